"""Deletes unreferenced rows. Every step is idempotent and safe to interrupt."""

from dataclasses import dataclass
from datetime import datetime, timedelta

import sqlalchemy as sa

from regsql.catalog.tables import (
    CHECK_TABLES,
    FORECAST_TABLES,
    ROW_TABLES,
    VERSION_TABLES,
    ForecastKind,
    forecast_rows,
    prediction_sets,
    run_log,
    warning_rows,
)
from regsql.engines import Engine, Table


@dataclass(frozen=True)
class DeletionResult:
    rows: int
    tables: list[Table]  # the tables whose space can be reclaimed after the transaction commits


def delete_sets(engine: Engine, model: str, runs: range) -> DeletionResult:
    """Deletes the prediction sets and warnings of `runs`, and the rows that no other run references."""
    sets = prediction_sets.c
    set_runs = engine.fetch_all(sa.select(sets.set_id, sets.run_id, sets.is_forecast).filter_by(model=model))
    deleted_set_ids = {set_id for set_id, run_id, _ in set_runs if run_id in runs}
    unused = deleted_set_ids - {set_id for set_id, run_id, _ in set_runs if run_id not in runs}
    counts, row_tables = {}, FORECAST_TABLES if any(is_forecast for *_, is_forecast in set_runs) else ROW_TABLES
    for table in row_tables if unused else ():
        delete = table.delete().where(table.c.set_id.in_(sorted(unused)))
        if table is forecast_rows:  # Issued forecasts are kept for a later version with the same series.
            delete = delete.where(table.c.kind != ForecastKind.ISSUED.value)
        if engine.storage.shard == "model":
            delete = delete.filter_by(model=model)
        partition = engine.storage.get_partition(table.name, model)
        counts[partition if table in ROW_TABLES else Table(engine.schema, table.name)] = engine.execute_dml(delete)
    if deleted_set_ids:
        in_runs = prediction_sets.c.run_id.between(runs.start, runs.stop - 1)
        engine.execute(prediction_sets.delete().filter_by(model=model).where(in_runs))
        in_runs = warning_rows.c.run_id.between(runs.start, runs.stop - 1)
        engine.execute(warning_rows.delete().filter_by(model=model, of_fit=False).where(in_runs))
    return DeletionResult(sum(counts.values()), [table for table, count in counts.items() if count])


def get_later_run_ids(run_id: int) -> range:
    return range(run_id + 1, 2**63)


def prune_superseded(engine: Engine, model: str, run_id: int, now: datetime) -> DeletionResult:
    oldest_visible_run_id = run_id
    if grace := engine.storage.grace_seconds:
        is_past_grace_period = run_log.c.finished_at <= now - timedelta(seconds=grace)
        is_activated = run_log.c.outcome.in_(["ok", "rejected"])
        latest = sa.select(sa.func.max(run_log.c.run_id)).where(
            run_log.c.model == model, is_past_grace_period, is_activated
        )
        if (oldest_visible_run_id := engine.fetch_scalar(latest)) is None:
            return DeletionResult(0, [])
    return delete_sets(engine, model, range(oldest_visible_run_id))


def discard_inactive_runs(engine: Engine, model: str, run_id: int) -> None:
    """Deletes the rows written by runs of `model` after `run_id`. Such rows exist only on non-transactional engines."""
    delete_sets(engine, model, get_later_run_ids(run_id))
    for table in (*VERSION_TABLES, *CHECK_TABLES):
        engine.execute(table.delete().where(table.c.model == model, table.c.run_id > run_id))
