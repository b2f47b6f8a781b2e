"""A pretrained XGBoost model: batch scoring and feature contributions."""

import numpy as np
import pyarrow as pa
import xgboost

from benchmarks.implementations import Job
from benchmarks.implementations.arrow_io import compute_metrics, get_feature_matrix, transform_table


def score_table(job: Job, path: str) -> dict:
    """Write the source columns and the prediction, as `predict --into` does."""
    booster = xgboost.Booster(model_file=path)

    def append_predictions(rows: pa.Table) -> pa.Table:
        predicted = booster.inplace_predict(get_feature_matrix(job, rows))
        return rows.append_column("predicted", pa.array(predicted, pa.float64()))

    return compute_metrics(transform_table(job, append_predictions))


def explain_table(job: Job, path: str, top: int) -> None:
    """Write the `top` largest absolute contributions of each row."""
    booster = xgboost.Booster(model_file=path)

    def compute_contributions(rows: pa.Table) -> pa.Table:
        features = get_feature_matrix(job, rows)
        contributions = booster.predict(xgboost.DMatrix(features), pred_contribs=True)[:, :-1]
        indexes = np.argsort(-np.abs(contributions), axis=1)[:, :top]
        return pa.table(
            {
                "id": np.repeat(rows["id"].to_numpy(), top),
                "feature": indexes.ravel(),
                "value": np.take_along_axis(features, indexes, axis=1).ravel(),
                "contribution": np.take_along_axis(contributions, indexes, axis=1).ravel(),
            }
        )

    transform_table(job, compute_contributions)
