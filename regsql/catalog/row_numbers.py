"""Records the row-number columns of loaded files, which are not stable keys across reloads."""

import uuid

from sqlalchemy import select

from regsql.catalog import tables
from regsql.engines import Engine, Table


def record_load(engine: Engine, table: Table, row_number: str | None) -> None:
    """Records that `table` was created or replaced. `row_number` names its row-number column, if any."""
    name = engine.dialect.quote_table(table)
    engine.execute(tables.row_numbers.delete().filter_by(table_name=name))
    if row_number:
        row = {"table_name": name, "column_name": row_number, "load_id": uuid.uuid4().hex}
        tables.insert_rows(engine, tables.row_numbers, [row])


def read_row_number_columns(engine: Engine, table: Table) -> dict[str, str]:
    """Maps the row-number column of `table`, if any, to the id of the load that generated it."""
    columns = tables.row_numbers.c
    return dict(
        engine.fetch_all(
            select(columns.column_name, columns.load_id).filter_by(table_name=engine.dialect.quote_table(table))
        )
    )
