"""CatBoost with its default hyperparameters."""

import duckdb
import numpy as np
import pyarrow as pa
from catboost import CatBoostRegressor

from benchmarks.implementations import Job, write_to_duckdb
from benchmarks.implementations.arrow_io import compute_metrics, get_feature_matrix, transform_table


def run_end_to_end(job: Job) -> dict:
    def fit_and_predict(rows: pa.Table) -> pa.Table:
        features, is_train = get_feature_matrix(job, rows), ~rows["is_test"].to_numpy()
        model = CatBoostRegressor(verbose=0, allow_writing_files=False)
        predicted = model.fit(features[is_train], rows["y"].to_numpy()[is_train]).predict(features)
        return rows.select(["id", "is_test", "y"]).append_column("predicted", pa.array(predicted))

    return compute_metrics(transform_table(job, fit_and_predict))


def run_on_dataset(url: str, target: str) -> float:
    """Fit and score the table `data`, which has the columns `row_key` and `is_test`, and return the test RMSE."""
    with duckdb.connect(url) as connection:
        rows = connection.sql("FROM data").df()
        features, is_test = rows.drop(columns=[target, "row_key", "is_test"]), rows.is_test
        text_columns = list(features.select_dtypes(exclude=["number", "bool"]))
        features[text_columns] = features[text_columns].fillna("")
        model = CatBoostRegressor(verbose=0, allow_writing_files=False, cat_features=text_columns)
        predicted = model.fit(features[~is_test], rows[target][~is_test]).predict(features)
        connection.register("scored", rows[["row_key", "is_test", target]].assign(predicted=predicted))
        write_to_duckdb(connection, "FROM scored")
    return float(np.sqrt(np.mean((predicted - rows[target])[is_test] ** 2)))
