"""Writes rows to DuckDB tables."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress

import duckdb
import pyarrow as pa

from regsql.engines.connection import Engine
from regsql.engines.dialect import Table
from regsql.engines.duckdb.files import IN_MEMORY
from regsql.engines.storage import Storage

_WRITE_CACHE = "500 MiB"


@contextmanager
def register_arrow(connection: duckdb.DuckDBPyConnection, rows: pa.Table | pa.RecordBatchReader) -> Iterator[str]:
    """Registers `rows` as a view that can be scanned once, and yields its name."""
    # For a PyArrow object DuckDB imports pyarrow.dataset and pandas. An Arrow C stream needs neither.
    connection.register("_arrow_input", rows.__arrow_c_stream__())
    yield "_arrow_input"
    connection.unregister("_arrow_input")


class DuckDBStorage(Storage):
    # The rows of a set are contiguous, so DuckDB skips the row groups of other sets.
    shard = "set_id"

    def __init__(self, engine: Engine, connection: duckdb.DuckDBPyConnection) -> None:
        super().__init__(engine)
        self._connection = connection

    @property
    def view_prefix(self) -> str:
        """An empty prefix: a view resolves unqualified names in its own schema, regardless of the catalog name."""
        return ""

    def append_rows(self, table: Table, rows: pa.RecordBatchReader) -> int:
        with self.engine.translate_errors(), register_arrow(self._connection, rows) as view_name:
            return self.engine.execute_dml(
                f"INSERT INTO {self.dialect.quote_table(table)} BY NAME SELECT * FROM {view_name}"
            )

    def insert_unordered(self, table: Table, names: Iterable[str], select: str) -> int:
        with self._override_global_setting("preserve_insertion_order", "false"):
            return self.insert_select(table, names, select)

    def limit_write_cache(self) -> AbstractContextManager[None]:
        # An in-memory database has no disk, and a caller's own connection may be running other queries.
        if self.engine.label == IN_MEMORY or self.engine.config.is_borrowed:
            return nullcontext()
        is_lower = self.engine.fetch_scalar(
            f"SELECT parse_formatted_bytes(current_setting('memory_limit')) < parse_formatted_bytes('{_WRITE_CACHE}')"
        )
        return nullcontext() if is_lower else self._override_global_setting("memory_limit", _WRITE_CACHE)

    @contextmanager
    def _override_global_setting(self, name: str, value: str) -> Iterator[None]:
        previous_value = self.engine.fetch_scalar(f"SELECT current_setting('{name}')")
        # A second connection can restore the setting even if the transaction is aborted.
        with self._connection.cursor() as settings_cursor:
            with self.engine.translate_errors():
                settings_cursor.execute(f"SET {name} = '{value}'")
            try:
                yield
            finally:
                settings_cursor.execute(f"SET {name} = '{previous_value}'")

    def reclaim_space(self, tables: Sequence[Table]) -> None:
        # CHECKPOINT fails while another thread is writing. That thread's run executes it later.
        with self.engine.translate_errors(), suppress(duckdb.TransactionException):
            self._connection.execute("CHECKPOINT")
