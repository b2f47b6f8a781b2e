"""Read the rows into pandas, fit with scikit-learn, and write the predictions back to DuckDB.

As a script, it takes a `Job` as JSON in its first argument.
"""

import json
import sys
from collections.abc import Callable

import duckdb
import numpy as np
import pandas as pd
from sklearn.linear_model import LinearRegression

from benchmarks.implementations import Job, write_to_duckdb

Predict = Callable[[Job, pd.DataFrame], np.ndarray]


def fit_and_predict(model, features, rows: pd.DataFrame) -> np.ndarray:
    train = ~rows["is_test"].to_numpy()
    return model.fit(features[train], rows["y"].to_numpy()[train]).predict(features)


def get_numeric_features(job: Job, rows: pd.DataFrame) -> np.ndarray:
    return rows[list(job.numeric_columns)].to_numpy()


def predict_linear(job: Job, rows: pd.DataFrame) -> np.ndarray:
    return fit_and_predict(LinearRegression(copy_X=False), get_numeric_features(job, rows), rows)


def score_rows(job: Job, rows: pd.DataFrame, predict: Predict) -> pd.DataFrame:
    return rows[["id", "is_test", "y"]].assign(predicted=predict(job, rows))


def compute_metrics(rows: pd.DataFrame) -> dict:
    error = (rows["predicted"] - rows["y"]).to_numpy()[rows["is_test"].to_numpy()]
    return {"rmse": np.sqrt(np.mean(error**2)), "mae": np.mean(np.abs(error))}


def run_end_to_end(job: Job, predict: Predict = predict_linear) -> dict:
    with duckdb.connect(job.url) as connection:
        rows = score_rows(job, connection.sql(job.select_sql).df(), predict)
        connection.register("scored", rows)
        write_to_duckdb(connection, "FROM scored")
    return compute_metrics(rows)


if __name__ == "__main__":
    print(run_end_to_end(Job(**json.loads(sys.argv[1]))))
