"""A connection to a database: statements, transactions, locks and deadlines."""

import hashlib
import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import TYPE_CHECKING, Any, ClassVar

import pyarrow as pa
import sqlalchemy

from regsql import limits
from regsql.engines.compiler import Parameters, Statement, compile_statement
from regsql.engines.config import AccessMode, ConnectionConfig
from regsql.engines.dialect import Column, Dialect, LogicalType, Table
from regsql.errors import DatabaseError, RegsqlError

if TYPE_CHECKING:
    from regsql.engines.functions import FunctionManager
    from regsql.engines.loading import Loader
    from regsql.engines.privileges import Privileges
    from regsql.engines.storage import Storage
    from regsql.engines.tables import TableInspector

BATCH_ROWS = 8192  # A batch of this many doubles fits in the CPU cache.
ARROW_TYPES = {
    LogicalType.INTEGER: pa.int64(),
    LogicalType.NUMBER: pa.float64(),
    LogicalType.BOOLEAN: pa.bool_(),
    LogicalType.TEXT: pa.string(),
    LogicalType.DATE: pa.date32(),
    LogicalType.TIMESTAMP: pa.timestamp("us"),
    LogicalType.TIMESTAMP_TZ: pa.timestamp("us", "UTC"),
    LogicalType.TIME: pa.time64("us"),
    LogicalType.OTHER: pa.string(),
}
SELECT_ONLY_MESSAGE = "`query` runs one SELECT. Change data with the database's own client."


def compute_short_hash(text: str) -> str:
    """Returns a 60-bit hexadecimal hash of `text`, for object names and lock keys."""
    return hashlib.sha256(text.encode()).hexdigest()[:15]


class Engine(ABC):
    """An open connection. A statement is SQL text, or a SQLAlchemy statement on the internal tables."""

    dialect: Dialect
    tables: TableInspector
    storage: Storage
    loader: Loader
    privileges: Privileges
    functions: FunctionManager

    # Whether the database runs in this process.
    in_process: ClassVar[bool] = False
    # Whether transactions are atomic and have snapshot isolation.
    transactional: ClassVar[bool] = True
    # Whether rows may be streamed to Python for aggregation, when that is cheaper for the server.
    streams_rows: ClassVar[bool] = True
    max_aggregates: ClassVar[int] = 1600  # in one query
    max_inputs: ClassVar[int] = limits.MAX_COLUMNS

    label: str  # the display name of the database, without credentials
    catalog: str  # the connection's default catalog
    compiler: sqlalchemy.Dialect
    driver_errors: tuple[type[Exception], ...]

    def __init__(self, address: ConnectionConfig, access: AccessMode) -> None:
        self.config = address
        self.schema = address.schema
        self.access = access
        self._timeout: float | None = None
        self._deadline: float | None = None

    def qualify_internal(self, name: str) -> str:
        """Returns the quoted, schema-qualified name of the internal table or view `name`."""
        return self.dialect.quote_table(Table(self.schema, name))

    # Statements

    def execute(self, statement: Statement) -> None:
        self._execute_and_fetch(statement, lambda result: None)

    def execute_dml(self, statement: Statement) -> int:
        """Executes an INSERT, UPDATE or DELETE, and returns the affected row count."""
        return int(self.fetch_scalar(statement) or 0)

    def fetch_all(self, statement: Statement) -> list[tuple[Any, ...]]:
        return list(map(tuple, self._execute_and_fetch(statement, lambda result: result.fetchall())))

    def fetch_dicts(self, select: sqlalchemy.Select[Any]) -> list[dict[str, Any]]:
        """Returns each row as a dictionary by column name."""
        names = select.selected_columns.keys()
        return [dict(zip(names, row, strict=True)) for row in self.fetch_all(select)]

    def fetch_scalar(self, statement: Statement) -> Any:
        """Returns the first value of the first row, or None if there is no row."""
        rows = self.fetch_all(statement)
        return rows[0][0] if rows else None

    @contextmanager
    def stream_batches(self, sql: str) -> Iterator[pa.RecordBatchReader]:
        """Yields a reader that streams the result of `sql` in bounded memory."""
        with self.translate_errors(sql), self._open_stream(sql) as reader:
            yield reader

    def fetch_arrow(self, sql: str) -> pa.Table:
        with self.stream_batches(sql) as reader:
            return reader.read_all()

    def describe_query(self, sql: str) -> list[Column]:
        """Returns the result columns of the SELECT `sql`, without executing it."""
        with self.translate_errors(sql):
            return self._describe_columns(sql)

    @contextmanager
    def translate_errors(self, sql: str = "") -> Iterator[None]:
        """Checks the timeout and the length of `sql`, and translates driver errors to DatabaseError."""
        self.check_timeout()
        if len(sql) > self.dialect.max_query_chars:
            raise RegsqlError(
                f"The generated SQL has {len(sql):,} characters; the limit on {self.dialect.name} is "
                f"{self.dialect.max_query_chars:,}. Use fewer inputs, groups or trees."
            )
        try:
            yield
        except self.driver_errors as error:
            if isinstance(error, OSError) and error.errno:
                raise  # A broken pipe or a full disk in the stream's consumer is not a database error.
            raise self._translate_error(error) from None

    def _execute_and_fetch(self, statement: Statement, fetch: Callable[[Any], Any]) -> Any:
        sql, parameters = compile_statement(statement, self.compiler, self.schema)
        with self.translate_errors(sql):
            return fetch(self._execute_sql(sql, parameters))

    def _translate_error(self, error: Exception) -> DatabaseError:
        self.check_timeout()
        return DatabaseError(f"{self.label}: {self._format_driver_error(error)}")

    def _format_driver_error(self, error: object) -> str:
        """Returns the driver's message on one line, without the generated SQL that it quotes."""
        message = self.config.redact_secrets(str(error)).split("\nLINE ")[0]
        return " ".join(message.split())[:600]

    @abstractmethod
    def _execute_sql(self, sql: str, parameters: Parameters = None) -> Any:
        """Executes `sql`, and returns a cursor that has `fetchall`."""

    @abstractmethod
    def _open_stream(self, sql: str) -> AbstractContextManager[pa.RecordBatchReader]: ...

    @abstractmethod
    def _describe_columns(self, sql: str) -> list[Column]: ...

    @abstractmethod
    def _cancel_statement(self) -> None: ...

    @abstractmethod
    def close(self) -> None:
        """Closes the connection. A caller-supplied connection is restored and returned to its pool."""

    def ensure_connected(self) -> None:
        """Reconnects if the connection was lost."""
        return

    # Transactions and locks

    @abstractmethod
    def begin_transaction(self) -> AbstractContextManager[None]:
        """Returns a context that commits or rolls back atomically, if the engine supports transactions."""

    def begin_savepoint(self, *, rollback: bool = False) -> AbstractContextManager[None]:
        """Opens a savepoint, if supported, so that an error does not abort the transaction.

        If `rollback` is True, the savepoint is also rolled back on success.
        """
        return nullcontext()

    def open_snapshot(self, probes: Sequence[str]) -> AbstractContextManager[None]:
        """Opens a transaction with a consistent snapshot of all tables that `probes` read.

        A probe is a SELECT that references tables and returns no row.
        """
        return self.begin_transaction()

    @abstractmethod
    def begin_read_only(self, sql: str) -> AbstractContextManager[None]:
        """Opens a read-only context for the user's query `sql`."""

    @abstractmethod
    def acquire_lock(self, resource: str) -> AbstractContextManager[None]:
        """Holds the cross-process lock on `resource`. The lock must expire soon after its process is killed."""

    def run_exclusive_ddl[T](self, operation: Callable[[], T]) -> T:
        """Runs `operation`, which needs an exclusive lock, without making readers queue behind the lock request."""
        return operation()

    def disable_nested_loops(self) -> None:
        """Disables nested loops for this transaction, which joins large relations that have no planner statistics."""
        return

    # Timeouts

    @contextmanager
    def enforce_timeout(self, seconds: float | None) -> Iterator[None]:
        """Cancels the running statement after `seconds`, and rejects subsequent statements."""
        if seconds is None:
            yield
            return
        self._timeout = seconds
        self._deadline = time.monotonic() + seconds
        self._timer = threading.Timer(seconds, self._cancel_statement)
        self._timer.start()
        try:
            yield
        finally:
            self.cancel_timeout()

    def cancel_timeout(self) -> None:
        if self._deadline is not None:
            self._timer.cancel()
            self._timer.join()
            self._deadline = None

    def check_timeout(self) -> None:
        if self._deadline is not None and time.monotonic() >= self._deadline:
            raise DatabaseError(f"Timed out after {self._timeout:g} s. Raise --timeout, or fit on fewer rows.")

    def _retry_until_timeout(self, attempt: Callable[[], bool], build_busy_message: Callable[[], str]) -> None:
        """Retries `attempt` until it returns True.

        Raises DatabaseError with `build_busy_message()` after `config.lock_wait_seconds`.
        """
        deadline = time.monotonic() + self.config.lock_wait_seconds
        while not attempt():
            if time.monotonic() >= deadline:
                raise DatabaseError(
                    f"{build_busy_message()} Waited {self.config.lock_wait_seconds:g} s; "
                    "try again later, or raise --wait."
                )
            time.sleep(0.1)
