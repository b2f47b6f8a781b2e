"""Loads files into Trino through a staging table, so that the target table changes in one commit."""

from collections.abc import Sequence
from contextlib import suppress

import pyarrow as pa

from regsql.engines.connection import compute_short_hash
from regsql.engines.dialect import Column, Table
from regsql.engines.loading import LoadMode
from regsql.engines.server_loading import ServerLoader
from regsql.engines.trino.storage import TrinoStorage
from regsql.errors import DatabaseError


class TrinoLoader(ServerLoader):
    max_rows = 200_000

    def _write_rows(self, table: Table, columns: Sequence[Column], rows: pa.RecordBatchReader, mode: LoadMode) -> int:
        engine, storage = self.engine, TrinoStorage(self.engine)
        stage = Table(engine.schema, f"loading_{compute_short_hash(self.dialect.quote_table(table))}")
        staged = self.dialect.quote_table(stage)
        with engine.acquire_lock(f'the table "{engine.tables.format_name(table)}"'):
            engine.execute(f"DROP TABLE IF EXISTS {staged}")
            storage.create_table(stage, columns)
            try:
                storage.append_rows(stage, rows)
                if mode == "append":
                    return self._append_staged_rows(table, columns, staged)
                comment = engine.tables.read_comment(table) if mode == "replace" else None
                return storage.create_table_as(table, f"SELECT * FROM {staged}", comment, replacing=mode == "replace")
            finally:
                with suppress(DatabaseError):
                    engine.execute(f"DROP TABLE {staged}")

    def _append_staged_rows(self, table: Table, columns: Sequence[Column], staged: str) -> int:
        types = {column.name: column.type for column in self.engine.tables.list_columns(table)}
        casts = {self.dialect.quote_name(column.name): types[column.name.lower()] for column in columns}
        values = ", ".join(f"CAST({name} AS {type_})" for name, type_ in casts.items())
        insert = f"INSERT INTO {self.dialect.quote_table(table)} ({', '.join(casts)})"
        return self.engine.execute_dml(f"{insert} SELECT {values} FROM {staged}")
