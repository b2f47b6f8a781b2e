"""SQLAlchemy declarations of the internal tables. The migrations create them, and a test checks that both agree.

The declarations have no schema: the engine substitutes the configured one. docs/architecture.md has a diagram.
"""

import math
from collections.abc import Mapping, Sequence
from enum import IntEnum
from typing import Any

import sqlalchemy as sa
from sqlalchemy import BigInteger, Boolean, Column, Date, DateTime, Double, Integer, SmallInteger, String

from regsql.engines import Engine

METADATA = sa.MetaData()
_ROWS_PER_INSERT = 500


def _declare_columns(type_: Any, *names: str) -> list[Column[Any]]:
    return [Column(name, type_) for name in names]


def _declare_versioned_table(name: str, *columns: Column[Any]) -> sa.Table:
    """Declares the table `name` with the key columns model, version and run_id, followed by `columns`."""
    key_values = Column("model", String), Column("version", Integer), Column("run_id", BigInteger)
    return sa.Table(name, METADATA, *key_values, *columns)


def _declare_prediction_table(name: str, *labels: Column[Any]) -> sa.Table:
    """Declares a table of predictions. It has the column `model` only on engines that shard by it."""
    identity = Column("set_id", BigInteger), Column("split_code", SmallInteger), Column("row_id", BigInteger)
    values = _declare_columns(Double, "predicted_value", "actual_value")
    return sa.Table(name, METADATA, *identity, *values, *labels, Column("model", String))


def _declare_label_columns() -> list[Column[Any]]:
    return [*_declare_columns(String, "row_key", "segment"), Column("period", Date)]


schema_version = sa.Table("regsql_version", METADATA, Column("version_num", String))

# One row per model. Updating its run_id activates a run.
model_state = _declare_versioned_table(
    "model_state",
    *_declare_columns(BigInteger, "metrics_run_id", "fence"),
    Column("pinned", Boolean),
    Column("status", String),
    *_declare_columns(DateTime, "refreshed_at", "checked_at"),
    # The last `fit` or `promote` run, and the baseline RMSE since then.
    Column("standard_run_id", BigInteger),
    Column("expected_rmse", Double),
)
run_log = _declare_versioned_table(
    "run_log",
    *_declare_columns(String, "command", "outcome", "message"),
    *_declare_columns(DateTime, "started_at", "finished_at"),
    *_declare_columns(BigInteger, "rows_read", "rows_skipped", "rows_written"),
    Column("duration_seconds", Double),
    Column("protected", Boolean),  # whether the run may have read protected rows; NULL is treated as true
)

version_rows = _declare_versioned_table(
    "version_rows",
    *_declare_columns(String, "algorithm", "settings", "source", "target", "options", "outcome", "reason", "notes"),
    *_declare_columns(String, "training_checksum", "test_checksum", "distributions", "family", "request"),
    Column(
        "hash_sample", String
    ),  # the engine's hash of fixed values at the fit, which reveals a changed hash function
    Column("n_train", BigInteger),
    Column("cv_rmse", Double),
    Column("created_at", DateTime),
    Column("protected", Boolean),  # whether it was trained on protected rows; permanent, and NULL is treated as true
    Column("source_protected", Boolean),  # whether its source was protected at the latest check
    Column("redacted_document", String),  # for roles without row access; NULL if the model cannot be disclosed to them
)
# A version's JSON document, split into parts that each fit within Trino's statement length limit.
document_parts = _declare_versioned_table("document_parts", Column("position", Integer), Column("part", String))
coefficient_rows = _declare_versioned_table(
    "coefficient_rows",
    *_declare_columns(String, "segment", "term", "scale"),
    *_declare_columns(Double, "weight", "estimate", "std_error", "t_value", "p_value", "lower_bound", "upper_bound"),
    Column("position", Integer),
    Column("vif", Double),
    Column("disclosable", Boolean),  # whether a role without access to the rows may read it
)
statistic_rows = _declare_versioned_table(
    "statistic_rows",
    *_declare_columns(String, "segment", "errors", "absorbed"),
    *_declare_columns(BigInteger, "n", "df", "n_clusters"),
    *_declare_columns(Double, "r2", "adjusted_r2", "within_r2", "f_value", "f_p_value", "aic", "bic"),
)
# The fixed effect of each absorbed level. For an integer column, level_id holds the level as an integer.
level_rows = _declare_versioned_table(
    "level_rows",
    *_declare_columns(String, "feature", "level"),
    Column("level_id", BigInteger),
    Column("effect", Double),
)
feature_rows = _declare_versioned_table(
    "feature_rows",
    *_declare_columns(String, "feature", "kind", "treatment"),
    Column("n_missing", BigInteger),
    Column("importance", Double),
    Column("used", Boolean),
)
candidate_rows = _declare_versioned_table(
    "candidate_rows",
    *_declare_columns(String, "algorithm", "settings", "reason"),
    *_declare_columns(Integer, "position", "degree"),
    *_declare_columns(Double, "train_rmse", "cv_rmse"),
    Column("chosen", Boolean),
)
effect_rows = _declare_versioned_table(
    "effect_rows",
    *_declare_columns(String, "feature", "level"),
    *_declare_columns(Double, "value", "mean_prediction"),
    Column("position", Integer),
)
# The curves of `effect_rows` interpolated at rounded values, for roles without row access.
coarse_effect_rows = effect_rows.to_metadata(METADATA, name="coarse_effect_rows")
# A training warning belongs to its version. Any other warning belongs to one run.
warning_rows = _declare_versioned_table(
    "warning_rows",
    *_declare_columns(String, "code", "feature", "message"),
    Column("of_fit", Boolean),
    Column("position", Integer),
)

# The prediction sets of each run, with the interval parameters that the views need.
prediction_sets = _declare_versioned_table(
    "prediction_sets",
    Column("set_id", BigInteger),
    *_declare_columns(String, "dataset", "definition"),
    Column("predicted_at", DateTime),
    *_declare_columns(Double, "training_mean", "level", "lowest", "highest", "below", "above", "spread"),
    *_declare_columns(Double, *(f"{name}_{i}" for name in ("knot", "slope") for i in range(1, 6))),
    *_declare_columns(Boolean, "log_scale", "is_yes_no", "is_forecast"),
)
# Even a column of NULLs is costly to write, so rows with an integer key and no other label have their own table.
plain_rows = _declare_prediction_table("plain_rows")
labelled_rows = _declare_prediction_table(
    "labelled_rows",
    *_declare_label_columns(),
    Column("row_hash", BigInteger),
    # A per-row interval overrides the interval of the set. Its bounds may be NULL.
    Column("has_own_bounds", Boolean),
    *_declare_columns(Double, "own_lower", "own_upper"),
)
track_rows = _declare_versioned_table(
    "track_rows",
    *_declare_columns(String, "dataset", "split", "load_id"),
    Column("row_id", BigInteger),
    *_declare_label_columns(),
    *_declare_columns(Double, "predicted_value", "actual_value", "lower_bound", "upper_bound", "confidence_pct"),
    Column("predicted_at", DateTime),
)
metric_rows = _declare_versioned_table(
    "metric_rows",
    *_declare_columns(String, "dataset", "split"),
    *_declare_columns(BigInteger, "n", "n_mape"),
    *_declare_columns(Double, "rmse", "mae", "r2", "bias", "mape_pct", "max_abs_error"),
    Column("recorded_at", DateTime),
)


class ForecastKind(IntEnum):
    """The column `kind` of `forecast_rows`. The values of BACKTEST and ISSUED are those of `split_code`."""

    BACKTEST = 1
    CURRENT = 2
    ISSUED = 3
    QUANTILE = 4  # of a current forecast, in the column `predicted_value`


def _declare_series_table(name: str, *columns: Column[Any]) -> sa.Table:
    keys = Column("model", String), Column("set_id", BigInteger), Column("series", String)
    values = _declare_columns(Double, "actual_value", "predicted_value", "lower_bound", "upper_bound")
    return sa.Table(name, METADATA, *keys, Column("forecast_time", DateTime), *values, *columns)


# The past periods of each series, with their one-step forecasts. Only an anomaly has a p-value.
timeline_rows = _declare_series_table("timeline_rows", Column("p_value", Double))
forecast_rows = _declare_series_table(
    "forecast_rows",
    Column("version", Integer),
    Column("kind", SmallInteger),
    Column("origin_time", DateTime),
    Column("horizon", Integer),
    *_declare_columns(Double, "quantile", "naive_value", "naive_error"),
)
# One row for each refresh.
check_rows = _declare_versioned_table(
    "check_rows",
    *_declare_columns(DateTime, "checked_at", "latest_time"),
    *_declare_columns(String, "status", "action", "judged_dataset"),
    *_declare_columns(BigInteger, "source_rows", "most_rows", "n_new", "n_changed", "n_deleted", "n_judged"),
    *_declare_columns(Double, "rmse", "bias", "coverage", "expected_rmse"),
)
# One row for each refresh and dataset. The sums cover the labelled rows that are new or changed in that refresh.
dataset_check_rows = _declare_versioned_table(
    "dataset_check_rows",
    Column("dataset", String),
    *_declare_columns(Double, "sum_error", "sum_squared_error"),
    *_declare_columns(BigInteger, "n_arrived", "n_bounded", "n_covered"),
    Column("predicts_badly", Boolean),
)
drift_rows = _declare_versioned_table(
    "drift_rows",
    Column("checked_at", DateTime),
    *_declare_columns(String, "dataset", "feature"),
    Column("n", BigInteger),
    *_declare_columns(Double, "psi", "missing_pct", "unseen_pct", "outside_pct"),
    Column("flagged", Boolean),
)

# The tables of --into and the views of --view. An empty catalog means the connection's default catalog.
output_rows = sa.Table(
    "output_rows",
    METADATA,
    *_declare_columns(String, "table_catalog", "table_schema", "table_name", "model"),
    *_declare_columns(
        String, "source_catalog", "source_schema", "source_name", "condition", "columns", "signature", "grants"
    ),
    *_declare_columns(String, "quantiles", "basis", "fingerprint"),
    *_declare_columns(Boolean, "is_view", "protected", "names_columns"),
)
# The functions of --function. Each row represents three: prediction, lower bound and upper bound.
function_rows = sa.Table(
    "function_rows",
    METADATA,
    *_declare_columns(String, "function_schema", "function_name", "model", "arguments"),
    Column("version", Integer),
    Column("protected", Boolean),
)
# The tables of `explain`, each with the id of its current explanation set.
explained_tables = sa.Table(
    "explained_tables",
    METADATA,
    *_declare_columns(String, "model", "dataset", "definition"),
    Column("version", Integer),
    Column("set_id", BigInteger),
)
explanation_rows = sa.Table(
    "explanation_rows",
    METADATA,
    *_declare_columns(String, "model", "row_key", "feature", "value"),
    *_declare_columns(BigInteger, "set_id", "row_id"),
    Column("position", Integer),
    *_declare_columns(Double, "contribution", "baseline"),
)
# The keys of training rows deleted from the source. A reinserted key remains a training row of that version.
deleted_key_rows = _declare_versioned_table("deleted_key_rows", Column("row_id", BigInteger), Column("row_key", String))
bucket_rows = sa.Table(
    "bucket_rows", METADATA, Column("model", String), *_declare_columns(BigInteger, "recipe", "bucket", "checksum")
)
row_numbers = sa.Table("row_numbers", METADATA, *_declare_columns(String, "table_name", "column_name", "load_id"))
protected_models = sa.Table("protected_models", METADATA, Column("model", String))
# Tables through which a run has read protected rows that no probe detects, as with dynamic SQL in a function.
protected_sources = sa.Table(
    "protected_sources", METADATA, *_declare_columns(String, "model", "table_schema", "table_name")
)
# On PostgreSQL, `role` has the type regrole.
reader_rows = sa.Table("reader_rows", METADATA, *_declare_columns(String, "role", "scope", "model"))

ROW_TABLES = (plain_rows, labelled_rows)
FORECAST_TABLES = (timeline_rows, forecast_rows)
VERSION_TABLES = (
    coefficient_rows,
    statistic_rows,
    level_rows,
    effect_rows,
    coarse_effect_rows,
    feature_rows,
    candidate_rows,
    warning_rows,
    document_parts,
    version_rows,
)
CHECK_TABLES = (check_rows, dataset_check_rows, drift_rows)
# The tables keyed by model, except those of state, predictions, outputs and readers.
MODEL_TABLES = (
    *VERSION_TABLES,
    *CHECK_TABLES,
    *FORECAST_TABLES,
    track_rows,
    metric_rows,
    protected_sources,
    run_log,
    explained_tables,
    explanation_rows,
    bucket_rows,
    deleted_key_rows,
)


def declare_view(name: str, *columns: str) -> sa.Table:
    """Declares the internal view `name` with the `columns` that a query needs."""
    return sa.Table(name, sa.MetaData(), *map(Column, columns))


def insert_rows(engine: Engine, table: sa.Table, rows: Sequence[Mapping[str, object]]) -> None:
    """Inserts `rows`, which must all have the same keys, into `table`, in batches of `_ROWS_PER_INSERT`."""
    for start in range(0, len(rows), _ROWS_PER_INSERT):
        batch = rows[start : start + _ROWS_PER_INSERT]
        engine.execute(
            table.insert().values([{name: _replace_non_finite(v) for name, v in row.items()} for row in batch])
        )


def _replace_non_finite(value: object) -> object:
    """Returns None if `value` is NaN or infinite, since the views show undefined values as NULL."""
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    return value
