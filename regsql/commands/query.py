"""show and query: results of any size, as a stream."""

from collections.abc import Iterator
from contextlib import contextmanager

import pyarrow as pa
from sqlalchemy import select

from regsql.catalog.records import build_model_filter, read_state
from regsql.catalog.schema import PUBLIC_RELATIONS
from regsql.catalog.tables import declare_view as declare_view
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError, UsageError, resolve_name, suggest_name

_RUNS = declare_view("runs", "model", "run_id")
_SPLIT = "CASE split WHEN 'train' THEN 0 WHEN 'test' THEN 1 ELSE 2 END"
# The ORDER BY expression for each column. Columns absent from a view are skipped.
_ORDER = {"model": "model", "run_id": "run_id", "dataset": "dataset", "row_id": "row_id", "row_key": "row_key"}
_ORDER |= {
    "chosen": "chosen DESC, cv_rmse NULLS LAST",
    "split": _SPLIT,
    "segment": "segment NULLS FIRST",
    "period": "period",
    **{name: name for name in ("series", "origin_time", "forecast_time", "horizon")},
    "position": '"position"',
}
_ORDER |= {"importance": "importance DESC NULLS LAST", "feature": "feature"}


@contextmanager
def show(engine: Engine, view: str, model: str | None, limit: int | None) -> Iterator[pa.RecordBatchReader]:
    if not (name := resolve_name(view, PUBLIC_RELATIONS)):
        raise RegsqlError(f'No view "{view}". {suggest_name(view, PUBLIC_RELATIONS)}')
    if model and not engine.fetch_all(select(_RUNS.c.run_id).filter_by(model=model)):
        read_state(engine, model)
    columns = {column.name for column in engine.tables.list_columns(Table(engine.schema, name))}
    where = f"WHERE {build_model_filter(engine, model)}" if model else ""
    order = ", ".join(sql for column, sql in _ORDER.items() if column in columns)
    limit_clause = "" if limit is None else f"LIMIT {int(limit)}"
    with engine.stream_batches(
        f"SELECT * FROM {engine.qualify_internal(name)} {where} ORDER BY {order} {limit_clause}"
    ) as reader:
        yield reader


@contextmanager
def query(engine: Engine, sql: str) -> Iterator[pa.RecordBatchReader]:
    if not (sql := sql.strip().rstrip("; \t\n")):
        raise UsageError('The query is empty. Try: regsql query "SELECT * FROM regsql.metrics"')
    with engine.begin_read_only(sql), engine.stream_batches(sql) as reader:
        yield reader
