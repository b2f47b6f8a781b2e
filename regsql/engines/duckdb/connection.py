"""A connection to DuckDB: to a file, through a user's SQLAlchemy engine, or to an in-memory database."""

import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

import duckdb
import pyarrow as pa
import sqlalchemy

from regsql.engines.compiler import Parameters
from regsql.engines.config import AccessMode, ConnectionConfig
from regsql.engines.connection import BATCH_ROWS, SELECT_ONLY_MESSAGE, Engine
from regsql.engines.dialect import Column
from regsql.engines.duckdb import files
from regsql.engines.duckdb.compiler import DuckDBCompiler
from regsql.engines.duckdb.dialect import DuckDBDialect
from regsql.engines.duckdb.external_files import open_checked_transaction
from regsql.engines.duckdb.functions import DuckDBFunctions
from regsql.engines.duckdb.loading import DuckDBLoader
from regsql.engines.duckdb.storage import DuckDBStorage, register_arrow
from regsql.engines.duckdb.tables import DuckDBTables, describe_query
from regsql.engines.privileges import Privileges
from regsql.errors import RegsqlError

_SETTINGS = {"autoinstall_known_extensions": "false", "enable_progress_bar": "false", "TimeZone": "UTC"}
# The file lock excludes other processes. These locks exclude other threads of this process.
_THREAD_LOCKS: defaultdict[tuple[str, str, str], threading.Lock] = defaultdict(threading.Lock)


class DuckDB(Engine):
    dialect = DuckDBDialect()
    compiler = DuckDBCompiler()
    in_process = True
    # Arrow raises errors that occur during streaming as OSError.
    driver_errors = (duckdb.Error, OSError)
    connection: duckdb.DuckDBPyConnection

    def __init__(self, address: ConnectionConfig, access: AccessMode) -> None:
        super().__init__(address, access)
        with ExitStack() as self._cleanup_stack:
            if isinstance(address.db, sqlalchemy.Engine):
                self._borrow_connection(address.db)
            else:
                self._open_location(files.parse_location(address.db))
            [(self.catalog, default_schema)] = self.fetch_all("SELECT current_database(), current_schema()")
            self._cleanup_stack = self._cleanup_stack.pop_all()
        self.tables = DuckDBTables(self, [default_schema])
        self.storage = DuckDBStorage(self, self.connection)
        self.loader = DuckDBLoader(self, self.connection)
        self.functions = DuckDBFunctions(self)
        self.privileges = Privileges(self, "Share the views with `regsql export DIR`.")

    def _open_location(self, location: files.Location) -> None:
        self.label = location.path
        if location.read_only and self.access != "read":
            raise RegsqlError(f"This command writes, but {self.label} is read-only. Remove access_mode from --db.")
        with self.translate_errors():
            self._connect()
        self._cleanup_stack.callback(self.connection.close)
        for name, value in (_SETTINGS | location.settings).items():
            self._set_option(name, value)

    def _connect(self) -> None:
        if self.label == files.IN_MEMORY:
            self.connection = duckdb.connect()
            self.access = "create"
            return
        path = Path(self.label).expanduser()
        files.prepare_file(path, create=self.access == "create")
        lock_holders = []

        def try_connect() -> bool:
            try:
                self.connection = files.open_file(path, self.schema, read_only=self.access == "read")
            except duckdb.IOException as error:
                if not (holder := files.parse_lock_holder(error)):
                    raise
                lock_holders.append(holder)
                return False
            return True

        self._retry_until_timeout(try_connect, lambda: f"{self.label} is in use by {lock_holders[-1]}.")

    def _borrow_connection(self, db: sqlalchemy.Engine) -> None:
        """Checks out a connection from `db`, keeping its default database, temporary tables and variables."""
        self.label = (db.url.database or files.IN_MEMORY).partition("?")[0]
        wrapper: Any = self._cleanup_stack.enter_context(db.connect()).connection.driver_connection
        self.connection = wrapper.execute("SELECT 1")  # execute() returns the unwrapped DuckDB connection.
        if self.fetch_scalar("SELECT txid_current()") == self.fetch_scalar("SELECT txid_current()"):
            raise RegsqlError("The engine's connection is inside a transaction. Commit it or roll it back first.")
        for name, value in _SETTINGS.items():
            self._cleanup_stack.enter_context(self._override_option(name, value))

    def _set_option(self, name: str, value: str) -> None:
        scope = "SESSION " if name == "TimeZone" else ""
        self.execute(f"SET {scope}{self.dialect.quote_name(name)} = {self.dialect.quote_text(value)}")

    @contextmanager
    def _override_option(self, name: str, value: str) -> Iterator[None]:
        previous_value = self.fetch_scalar(f"SELECT current_setting({self.dialect.quote_text(name)})")
        self._set_option(name, value)
        try:
            yield
        finally:
            self._set_option(name, str(previous_value))

    def close(self) -> None:
        self._cleanup_stack.close()

    def _execute_sql(self, sql: str, parameters: Parameters = None) -> Any:
        return self.connection.execute(sql, parameters)

    def _open_stream(self, sql: str) -> pa.RecordBatchReader:
        return self.connection.sql(sql).to_arrow_reader(BATCH_ROWS)

    def _describe_columns(self, sql: str) -> list[Column]:
        return describe_query(self.connection, sql)

    def _cancel_statement(self) -> None:
        self.connection.interrupt()

    def begin_transaction(self) -> AbstractContextManager[None]:
        return self._open_transaction("BEGIN")

    def open_snapshot(self, probes: Sequence[str]) -> AbstractContextManager[None]:
        return open_checked_transaction(self, probes)

    @contextmanager
    def _open_transaction(self, begin_sql: str) -> Iterator[None]:
        self.execute(begin_sql)
        try:
            yield
            self.execute("COMMIT")
        except BaseException:
            with suppress(*self.driver_errors):
                self._execute_sql("ROLLBACK")
            raise

    @contextmanager
    def begin_read_only(self, sql: str) -> Iterator[None]:
        with self.translate_errors():
            statement_types = [statement.type for statement in self.connection.extract_statements(sql)]
        if statement_types != [duckdb.StatementType.SELECT]:
            raise RegsqlError(SELECT_ONLY_MESSAGE)
        quote = self.dialect.quote_name
        schemas = [f"{quote(self.catalog)}.{quote(schema)}" for schema in (*self.tables.search_path, self.schema)]
        with (
            self._override_option("search_path", ",".join(schemas)),
            self._open_transaction("BEGIN TRANSACTION READ ONLY"),
        ):
            yield

    @contextmanager
    def acquire_lock(self, resource: str) -> Iterator[None]:
        lock = _THREAD_LOCKS[str(Path(self.label).resolve()), self.schema, resource]
        self._retry_until_timeout(
            lambda: lock.acquire(blocking=False), lambda: f"Another thread is working on {resource}."
        )
        try:
            yield
        finally:
            lock.release()


class InMemoryDuckDB(DuckDB):
    """An in-memory session that preprocesses samples in temporary tables, with the same SQL that the model uses."""

    def __init__(self, host_engine: Engine | None = None) -> None:
        """Reuses the DuckDB instance of `host_engine`, which is faster than starting a new one."""
        self._host_engine = None if host_engine is None or host_engine.config.is_borrowed else host_engine
        super().__init__(ConnectionConfig(files.IN_MEMORY, "regsql", 0), "create")

    def _connect(self) -> None:
        self.connection = self._host_engine.loader.parser.cursor() if self._host_engine else duckdb.connect()

    @contextmanager
    def query_batches(self, name: str, rows: pa.RecordBatchReader, select: str) -> Iterator[pa.RecordBatchReader]:
        """Streams the result of `select`, which may scan `rows` once as the table `name`."""
        with (
            register_arrow(self.connection, rows) as view_name,
            self.stream_batches(f"WITH {name} AS (FROM {view_name}) {select}") as result,
        ):
            yield result

    def create_temp_table(self, name: str, rows: pa.Table) -> None:
        with self.translate_errors(), register_arrow(self.connection, rows) as view_name:
            self.execute(f"CREATE OR REPLACE TEMPORARY TABLE {name} AS SELECT * FROM {view_name}")
