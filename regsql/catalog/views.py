"""Installs the views from the files in sql/."""

import re

from regsql.assets import get_asset_directory
from regsql.catalog.access_sql import build_access_placeholders
from regsql.catalog.schema import INTERNAL_VIEWS, PUBLIC_RELATIONS, PUBLIC_VIEWS
from regsql.engines import Engine, Query, Table
from regsql.models.bounds import build_stored_interval_sql

# These views filter rows by the current role.
_SECURITY_BARRIER_VIEWS = (
    "predictions",
    "track_record",
    "explanations",
    "readable_documents",
    "metrics",
    "segment_metrics",
    "predictive_confidence",
    "probability_metrics",
    "current_metrics",
    "metric_history",
    "track_record_metrics",
    "coefficients",
    "fit_statistics",
    "candidates",
    "effects",
    "drift",
    "forecasts",
    "forecast_timeline",
    "forecast_metrics",
    "forecast_history",
    "anomalies",
)


def install_views(engine: Engine) -> None:
    placeholders = _build_placeholders(engine)
    for name in (*INTERNAL_VIEWS, *PUBLIC_VIEWS):
        comment, select = _read_view(name, engine.dialect.name)
        engine.storage.write_view(Table(engine.schema, name), select.format_map(placeholders), comment)
    for name in _SECURITY_BARRIER_VIEWS:
        engine.privileges.set_security_barrier(Table(engine.schema, name))
    comments = read_column_comments()
    for name in PUBLIC_RELATIONS:
        engine.storage.comment_columns(Table(engine.schema, name), comments)


def _build_placeholders(engine: Engine) -> dict[str, object]:
    dialect, prefix, shard = engine.dialect, engine.storage.view_prefix, engine.storage.shard
    # No optimization barriers, so that a reader's filter is pushed down to the stored rows.
    bounded = Query(dialect, f"{prefix}current_rows", barriers=False)
    results = build_stored_interval_sql(bounded)
    now = dialect.extract_epoch(dialect.build_utc_now())
    return {
        "schema": prefix,
        "shard": shard,
        "seconds_since_check": f"{now} - {dialect.extract_epoch('m.checked_at')}",
        # If set_id is the shard key, joining on that key alone is faster.
        "same_set": "s.shard = r.shard" + (" AND s.set_id = r.set_id" if shard != "set_id" else ""),
        "metric_aggregates": read_metric_aggregates(),
        "rows_with_bounds": bounded.source,
        **results,
        **build_access_placeholders(engine),
    }


def read_metric_aggregates() -> str:
    """Returns the SQL of the aggregates from `n` to `max_abs_error`, extracted from metrics.sql."""
    [aggregates] = re.findall(r"COUNT\(\*\) AS n,.* AS max_abs_error", _read_view("metrics", "views")[1], re.DOTALL)
    return str(aggregates)


def build_residuals_sql() -> str:
    """Returns the SELECT of the view `residuals`, which references only the unqualified relation `predictions`."""
    return _read_view("residuals", "views")[1].format(schema="")


def _read_view(name: str, engine_name: str) -> tuple[str, str]:
    """Returns the comment (the first line of the file) and the SELECT of the view `name`.

    A file in the directory `engine_name` takes precedence.
    """
    paths = (get_asset_directory("sql") / directory / f"{name}.sql" for directory in (engine_name, "internal", "views"))
    comment, _, select = next(path for path in paths if path.exists()).read_text(encoding="utf-8").partition("\n")
    return comment.removeprefix("-- "), select.strip()


def read_column_comments() -> dict[str, str]:
    """Returns the comment of each public column by name. A name has the same meaning in every view."""
    lines = (get_asset_directory("sql") / "columns.tsv").read_text(encoding="utf-8").splitlines()
    return dict(line.split("\t") for line in lines)
