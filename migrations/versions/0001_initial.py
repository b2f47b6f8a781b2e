"""Create the internal tables. Only `metric_history` is public; the others are read through the views."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

Text, Int, Big, Small, Double = sa.String(), sa.Integer(), sa.BigInteger(), sa.SmallInteger(), sa.Double[float]()
Bool, Date, Time = sa.Boolean(), sa.Date(), sa.DateTime()

OF_VERSION: dict[str, Any] = {"model": Text, "version": Int, "run_id": Big}
PREDICTION: dict[str, Any] = {
    "set_id": Big,
    "split_code": Small,
    "row_id": Big,
    "predicted_value": Double,
    "actual_value": Double,
}
LABELS: dict[str, Any] = {"row_key": Text, "segment": Text, "period": Date}
TABLES: dict[str, dict[str, Any]] = {
    # One row per model. Updating `run_id` activates a run.
    "model_state": OF_VERSION
    | {"metrics_run_id": Big, "fence": Big, "pinned": Bool, "status": Text, "refreshed_at": Time},
    "run_log": OF_VERSION
    | {"command": Text, "started_at": Time, "finished_at": Time, "duration_seconds": Double}
    | {"rows_read": Big, "rows_skipped": Big, "rows_written": Big, "outcome": Text, "message": Text},
    "version_rows": OF_VERSION
    | {"algorithm": Text, "settings": Text, "source": Text, "target": Text, "options": Text, "n_train": Big}
    | {"cv_rmse": Double, "created_at": Time, "outcome": Text, "reason": Text, "notes": Text, "definition": Text},
    "coefficient_rows": OF_VERSION
    | {"segment": Text, "position": Int, "term": Text, "weight": Double, "estimate": Double, "std_error": Double}
    | {"t_value": Double, "p_value": Double, "lower_bound": Double, "upper_bound": Double, "scale": Text},
    "feature_rows": OF_VERSION
    | {"feature": Text, "kind": Text, "n_missing": Big, "treatment": Text, "importance": Double, "used": Bool},
    "candidate_rows": OF_VERSION
    | {"position": Int, "algorithm": Text, "settings": Text, "degree": Int, "train_rmse": Double, "cv_rmse": Double}
    | {"chosen": Bool, "reason": Text},
    # The prediction sets of each run, with the parameters from which the views compute interval bounds.
    "prediction_sets": OF_VERSION
    | {"set_id": Big, "dataset": Text, "definition": Text, "predicted_at": Time, "training_mean": Double}
    | dict.fromkeys(["level", "lowest", "below", "above", "spread"], Double)
    | {f"{name}_{i}": Double for name in ("knot", "slope") for i in range(1, 6)},
    "track_rows": OF_VERSION
    | {"dataset": Text, "split": Text, "row_id": Big, **LABELS, "predicted_at": Time, "load_id": Text}
    | dict.fromkeys(["predicted_value", "actual_value", "lower_bound", "upper_bound", "confidence_pct"], Double),
    "metric_history": {"model": Text, "version": Int, "dataset": Text, "split": Text, "n": Big}
    | dict.fromkeys(["rmse", "mae", "r2", "bias", "mape_pct"], Double)
    | {"n_mape": Big, "max_abs_error": Double, "run_id": Big, "recorded_at": Time},
    "row_numbers": {"table_name": Text, "column_name": Text, "load_id": Text},
}


def upgrade(schema: str, shard: str) -> None:
    def create(name: str, columns: dict[str, Any], **options: Any) -> None:
        op.create_table(name, *(sa.Column(*column) for column in columns.items()), schema=schema, **options)

    for name, columns in TABLES.items():
        create(name, columns)
    # Even an all-NULL column is slow to write, so rows without a text key, segment or period use `plain_rows`.
    for name, columns in {"plain_rows": PREDICTION, "labelled_rows": PREDICTION | LABELS}.items():
        if shard == "model":
            create(name, columns | {"model": Text}, postgresql_partition_by="LIST (model)")
        else:
            create(name, columns)
