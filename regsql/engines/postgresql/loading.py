"""Loads files into PostgreSQL with COPY."""

from collections.abc import Sequence

import pyarrow as pa

from regsql.engines.dialect import Column, Table
from regsql.engines.loading import LoadMode
from regsql.engines.server_loading import ServerLoader
from regsql.errors import DatabaseError, LockTimeoutError


class PostgreSQLLoader(ServerLoader):
    def _write_rows(self, table: Table, columns: Sequence[Column], rows: pa.RecordBatchReader, mode: LoadMode) -> int:
        if mode == "create":
            self.engine.storage.create_table(table, columns)
        elif mode == "replace":
            self._prepare_replacement(table, columns)
        return self.engine.storage.append_rows(table, rows)

    def _prepare_replacement(self, table: Table, columns: Sequence[Column]) -> None:
        """Truncates `table` and alters it to `columns` in place, preserving grants, indexes and dependent views."""
        engine = self.engine
        nulls = (f"CAST(NULL AS {column.type}) AS {self.dialect.quote_name(column.name)}" for column in columns)
        new_columns = engine.describe_query(f"SELECT {', '.join(nulls)}")  # This normalizes the type names.
        retained_names = {column.name for column in new_columns} | set(engine.tables.list_generated_columns(table))
        dropped = [column.name for column in engine.tables.list_columns(table) if column.name not in retained_names]
        try:
            engine.execute(f"TRUNCATE {self.dialect.quote_table(table)}")
            engine.storage.alter_columns(table, new_columns, dropped)
        except LockTimeoutError:
            raise
        except DatabaseError as error:
            raise self._build_replace_error(table, error) from None
