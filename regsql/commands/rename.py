"""rename: renames a model, with all its versions, predictions, outputs and grants.

Rows are copied before the originals are deleted, so the model stays complete on a non-transactional engine.
"""

import sqlalchemy as sa

from regsql.catalog import tables
from regsql.catalog.datasets import read_datasets
from regsql.catalog.records import find_state, read_state
from regsql.catalog.run import lock_model
from regsql.commands.grant import lock_grants
from regsql.engines import Engine
from regsql.errors import RegsqlError
from regsql.results import Result, Section
from regsql.source.split_membership import build_set_rows_sql, list_storage_tables

_REFERENCING_TABLES = (
    tables.model_state,
    tables.output_rows,
    tables.function_rows,
    tables.protected_models,
    tables.reader_rows,
)


def rename(engine: Engine, old: str, new: str) -> Result:
    if old == new:
        raise RegsqlError(f'The model is called "{new}" already. Give another name.')
    first, second = sorted([old, new])  # A fixed lock order prevents deadlock.
    with lock_model(engine, first), lock_model(engine, second):
        read_state(engine, old)
        if find_state(engine, new):
            raise RegsqlError(f'A model "{new}" exists. Choose another name, or drop it first.')
        # The partitions are committed first: a reader's plan may be older than its snapshot.
        for table in tables.ROW_TABLES:
            with engine.begin_transaction():
                engine.storage.add_partition(table.name, new)
        with lock_grants(engine), engine.begin_transaction():
            _move_model_rows(engine, old, new)
        for table in tables.ROW_TABLES:
            engine.storage.drop_partition(table.name, old)
    return Result(sections=[Section(f"Renamed {old} to {new}.")])


def _move_model_rows(engine: Engine, old: str, new: str) -> None:
    datasets = read_datasets(engine, read_state(engine, old))
    by_model = tables.ROW_TABLES if engine.storage.shard == "model" else ()
    moved = (*tables.MODEL_TABLES, tables.prediction_sets, *by_model)
    for table in moved:
        engine.execute(table.delete().filter_by(model=new))  # orphaned rows from a failed fit or rename
        columns = [column for column in table.c if column.name != "model"]
        copies = sa.select(sa.cast(sa.literal(new), sa.String), *columns).where(table.c.model == old)
        engine.execute(table.insert().from_select(["model", *columns], copies))
    for table in _REFERENCING_TABLES:
        engine.execute(table.update().filter_by(model=old).values(model=new))
    for table in moved:
        engine.execute(table.delete().filter_by(model=old))
    for dataset in (dataset for dataset in datasets if by_model and dataset.selection.key):
        n_rows = engine.fetch_scalar(f"SELECT COUNT(*) FROM {build_set_rows_sql(engine, dataset, new)}")
        engine.storage.ensure_key_index(list_storage_tables(engine, dataset, new)[0], dataset.key_column, n_rows)
