"""Keeps every issued forecast, records its actual value when that arrives, and measures the recent errors."""

from datetime import datetime

import sqlalchemy as sa
from scipy import special

from regsql.catalog.checks import ErrorSums
from regsql.catalog.datasets import Dataset
from regsql.catalog.records import build_model_filter
from regsql.catalog.tables import ForecastKind, forecast_rows, timeline_rows
from regsql.engines import Engine, Table

_rows = forecast_rows.c


def get_track_set_id(dataset: Dataset) -> int:
    """Returns the id of the set of issued forecasts, which continues from run to run."""
    return dataset.appended[0]


def update_track_record(engine: Engine, model: str, dataset: Dataset) -> None:
    """Copies actual values to the issued forecasts, and adds the current forecasts of `dataset`. It is idempotent.

    A forecast from the same origin replaces the earlier one, which was made from data that has since been revised.
    """
    track_id = get_track_set_id(dataset)
    is_issued = (_rows.model == model) & (_rows.set_id == track_id)
    is_current = (_rows.model == model) & (_rows.set_id == dataset.set_id) & (_rows.kind == ForecastKind.CURRENT.value)
    origin = engine.fetch_scalar(sa.select(_rows.origin_time).where(is_current).limit(1))
    first_origin, last_origin = engine.fetch_all(
        sa.select(sa.func.min(_rows.origin_time), sa.func.max(_rows.origin_time)).where(is_issued)
    )[0]
    if first_origin is not None:
        _copy_actual_values(engine, model, dataset, first_origin)
    if origin is None:
        return
    if last_origin is not None and last_origin >= origin:
        engine.execute(forecast_rows.delete().where(is_issued, _rows.origin_time == origin))
    if last_origin is not None and last_origin > origin:  # The latest periods were deleted from the source.
        engine.execute(forecast_rows.update().where(is_issued, _rows.forecast_time > origin).values(actual_value=None))
    table = Table(engine.schema, forecast_rows.name)
    copied = ", ".join(engine.dialect.quote_name(each.name) for each in _rows if each.name not in ("set_id", "kind"))
    # DuckDB can fail with an internal error if an INSERT reads many uncommitted rows of its own table.
    current = engine.storage.create_temp_table(
        "current_forecasts",
        f"SELECT {copied} FROM {engine.dialect.quote_table(table)} WHERE {build_model_filter(engine, model)} "
        f"AND set_id = {dataset.set_id} AND kind = {ForecastKind.CURRENT}",
    )
    issued = f"SELECT {track_id}, {ForecastKind.ISSUED}, {copied} FROM {current}"
    engine.storage.insert_select(table, ["set_id", "kind", copied], issued)


def _build_actuals_sql(engine: Engine, model: str, dataset: Dataset, after: datetime) -> str:
    return (
        f"(SELECT series, forecast_time, actual_value FROM {engine.qualify_internal(timeline_rows.name)} "
        f"WHERE {build_model_filter(engine, model)} AND set_id = {dataset.set_id} "
        f"AND forecast_time > {engine.dialect.format_literal(after)}) AS observed"
    )


def _build_join_condition(engine: Engine, model: str, dataset: Dataset, alias: str) -> str:
    return (
        f"{alias}.{build_model_filter(engine, model)} AND {alias}.set_id = {get_track_set_id(dataset)} "
        f"AND {alias}.series = observed.series AND {alias}.forecast_time = observed.forecast_time"
    )


def _copy_actual_values(engine: Engine, model: str, dataset: Dataset, first_origin: datetime) -> None:
    """A period that has left the source, as under a retention policy, keeps its recorded value."""
    condition = _build_join_condition(engine, model, dataset, "updated")
    engine.execute(
        engine.dialect.build_update_from(
            engine.qualify_internal(forecast_rows.name),
            "actual_value = observed.actual_value",
            _build_actuals_sql(engine, model, dataset, first_origin),
            f"{condition} AND updated.actual_value IS DISTINCT FROM observed.actual_value",
        )
    )


def measure_recent_errors(
    engine: Engine, model: str, dataset: Dataset, after: datetime, level: float
) -> tuple[ErrorSums, float | None]:
    """Returns the errors of the latest issued forecast of each period after `after`, and their expected RMSE.

    The expected RMSE is that of normal errors with the forecasts' own intervals at `level`.
    """
    latest = (
        "SELECT issued.predicted_value - observed.actual_value AS error, (upper_bound - lower_bound) / 2 AS margin, "
        "CASE WHEN observed.actual_value BETWEEN lower_bound AND upper_bound THEN 1 END AS covered, "
        "ROW_NUMBER() OVER (PARTITION BY issued.series, issued.forecast_time ORDER BY horizon) AS age "
        f"FROM {engine.qualify_internal(forecast_rows.name)} AS issued "
        f"JOIN {_build_actuals_sql(engine, model, dataset, after)} "
        f"ON {_build_join_condition(engine, model, dataset, 'issued')} WHERE observed.actual_value IS NOT NULL"
    )
    [(count, total, squares, covered_count, mean_squared_margin)] = engine.fetch_all(
        "SELECT COUNT(*), SUM(error), SUM(error * error), COUNT(covered), AVG(margin * margin) "
        f"FROM ({latest}) AS errors WHERE age = 1"
    )
    if not count:
        return ErrorSums(), None
    expected_rmse = float(mean_squared_margin**0.5 / special.ndtri((1 + level) / 2))
    return ErrorSums(count, total, squares, count, covered_count), expected_rmse
