"""A PostgreSQL connection that leaves no session state.

Every statement runs in a transaction that applies regsql's settings with SET LOCAL. While an advisory lock is held,
each COMMIT is sent together with the next BEGIN. A transaction-mode pooler therefore never reassigns the session, and
its lock, to another client.
"""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext, suppress
from typing import Any

import pyarrow as pa
import sqlalchemy

from regsql.engines.compiler import Parameters, Statement
from regsql.engines.config import AccessMode, ConnectionConfig
from regsql.engines.connection import SELECT_ONLY_MESSAGE, Engine, compute_short_hash
from regsql.engines.dialect import Column
from regsql.engines.postgresql import csv_copy, login
from regsql.engines.postgresql.dialect import PostgreSQLDialect, get_logical_type
from regsql.engines.postgresql.drivers import DRIVERS
from regsql.engines.postgresql.functions import PostgreSQLFunctions
from regsql.engines.postgresql.loading import PostgreSQLLoader
from regsql.engines.postgresql.privileges import PostgreSQLPrivileges
from regsql.engines.postgresql.snapshots import open_stable_snapshot
from regsql.engines.postgresql.storage import PostgreSQLStorage
from regsql.engines.postgresql.tables import PostgreSQLTables
from regsql.errors import DatabaseError, LockTimeoutError, RegsqlError

_SETTINGS = {
    "jit": "off",  # Compiling a wide generated query takes longer than running it.
    "TimeZone": "'UTC'",
    "DateStyle": "'ISO'",
    "extra_float_digits": "3",
    "standard_conforming_strings": "on",
    "idle_in_transaction_session_timeout": "0",  # A run is idle while Python fits the model.
}
_HINTS_BY_SQLSTATE = {
    "22012": "If the divisor is in SQL of your own, write NULLIF(divisor, 0), which makes the value missing.",
    "42501": "docs/sharing.md lists the privileges that regsql needs.",
    "53100": "Free some space on the server's disk, and try again.",
    "54000": "PostgreSQL holds about 1,000 numbers in a row. Use fewer columns; for --into, name them in --columns.",
    "54011": "Use fewer columns; for --into or --view, name them in --columns.",
}
_LOCK_NOT_AVAILABLE = "55P03"
_DDL_LOCK_TIMEOUT_MS = 20
_WRITE_KEYWORDS = {"INSERT", "UPDATE", "DELETE", "CREATE", "DROP", "ALTER", "TRUNCATE"}


class PostgreSQL(Engine):
    dialect = PostgreSQLDialect()

    def __init__(self, address: ConnectionConfig, access: AccessMode) -> None:
        super().__init__(address, "create")
        self._settings = dict(_SETTINGS)
        self._locks_held = 0
        self._in_transaction = False
        self._connect()
        try:
            self._inspect_server()
        except BaseException:
            self.close()
            raise
        self.storage = PostgreSQLStorage(self)
        self.loader = PostgreSQLLoader(self)
        self.functions = PostgreSQLFunctions(self)
        self.privileges = PostgreSQLPrivileges(self)

    def _connect(self) -> None:
        db = self.config.db
        if isinstance(db, sqlalchemy.Engine) and (db.driver not in DRIVERS or db.dialect.is_async):
            raise RegsqlError(
                f"regsql cannot work through this engine's driver, {db.driver}. "
                "Make the engine with postgresql+psycopg:// or postgresql+psycopg2://."
            )
        settings = login.parse_connection_settings(db)
        self.label = login.format_connection_label(settings)
        try:
            self._pooled = db.connect() if isinstance(db, sqlalchemy.Engine) else login.open_connection(settings)
        except sqlalchemy.exc.SQLAlchemyError as error:
            reason = self._format_driver_error(getattr(error, "orig", error)).rstrip(".")
            hint = "Check --db and the server."
            if "statement pooling" in reason:
                hint = "regsql needs transactions: use a pool in session or transaction mode."
            raise DatabaseError(f"Cannot connect to {self.label}: {reason}. {hint}") from None
        self.compiler = self._pooled.dialect
        self.driver_errors = (self.compiler.loaded_dbapi.Error, UnicodeEncodeError)
        self.driver = DRIVERS[self.compiler.driver](self._pooled.connection.driver_connection)
        self._commit_inherited_transaction()
        self._had_autocommit = self.driver.connection.autocommit
        self.driver.connection.autocommit = True  # regsql sends BEGIN and COMMIT itself.

    def _commit_inherited_transaction(self) -> None:
        """Commits a transaction that an engine hook left open. Raises RegsqlError if it contains writes."""
        if not self.driver.in_transaction:
            return
        with self.translate_errors():
            [(has_written,)] = self.driver.execute("SELECT pg_current_xact_id_if_assigned() IS NOT NULL").fetchall()
            if has_written:
                raise RegsqlError("The engine's connection has uncommitted changes. Commit them or roll them back.")
            self.driver.connection.commit()

    def _inspect_server(self) -> None:
        [(version, encoding, self.catalog, path, has_default_work_mem, self._lock_timeout_ms)] = self.fetch_all(
            "SELECT current_setting('server_version_num')::int, current_setting('server_encoding'), "
            "current_database(), current_schemas(false)::text[], current_setting('work_mem') = '4MB', "
            "EXTRACT(epoch FROM current_setting('lock_timeout')::interval)::float8 * 1000"
        )
        if version < 150000:
            raise RegsqlError(f"{self.label} is older than PostgreSQL 15, which regsql needs.")
        if version >= 170000:  # SET LOCAL stops the running timer. A run can hold its lock for hours.
            self._settings["transaction_timeout"] = "0"
        if has_default_work_mem:  # The default spills joins and aggregates to disk. A configured value is kept.
            self._settings["work_mem"] = "'64MB'"
        with suppress(DatabaseError):  # This platform-dependent setting releases a killed client's locks promptly.
            self.execute("SET LOCAL client_connection_check_interval = 1000")
            self._settings["client_connection_check_interval"] = "1000"
        self.dialect = PostgreSQLDialect(encoding)
        # For a role named like regsql's schema, "$user" would make that the default schema.
        self.tables = PostgreSQLTables(self, sorted(path, key=lambda schema: schema == self.schema))

    def close(self) -> None:
        if self._pooled.closed:
            return
        try:
            self.driver.connection.autocommit = self._had_autocommit
        except self.driver_errors:  # The connection was lost, or is busy.
            self._pooled.invalidate()
        self._pooled.close()

    def ensure_connected(self) -> None:
        try:
            self.driver.execute("SELECT 1")
        except self.driver_errors:
            self.close()
            self._connect()

    # Statements

    def execute_dml(self, statement: Statement) -> int:
        return int(self._execute_and_fetch(statement, lambda cursor: cursor.rowcount))

    def _execute_sql(self, sql: str, parameters: Parameters = None) -> Any:
        with self.enter_statement():
            return self.driver.execute(sql, parameters)

    @contextmanager
    def enter_statement(self) -> Iterator[None]:
        """Wraps each driver call. Outside a transaction, it opens one for that call."""
        with nullcontext() if self._in_transaction else self._run_transaction("ISOLATION LEVEL READ COMMITTED"):
            if self._deadline is not None:
                # The lock timeout expires just before the deadline, so that the error reports the lock wait.
                remaining_ms = max(1, 950 * (self._deadline - time.monotonic()))
                self.driver.execute(f"SET LOCAL lock_timeout = {min(remaining_ms, self._lock_timeout_ms or 2e9):.0f}")
            yield

    def _describe_columns(self, sql: str) -> list[Column]:
        with self.enter_statement():
            fields = self.driver.describe_query(f"SELECT * FROM ({sql}\n) AS q LIMIT 0")
            types = self.driver.execute(
                "SELECT format_type(t.oid, f.modifier), CASE WHEN t.typtype = 'e' THEN 'enum' ELSE t.typname END "
                "FROM unnest(%s::oid[], %s::int[]) WITH ORDINALITY AS f(oid, modifier, n) "
                "JOIN pg_type t ON t.oid = f.oid ORDER BY n",
                [[oid for _, oid, _ in fields], [modifier for _, _, modifier in fields]],
            ).fetchall()
        return [
            Column(name, sql_type, get_logical_type(sql_type, base_type))
            for (name, _, _), (sql_type, base_type) in zip(fields, types, strict=True)
        ]

    @contextmanager
    def _open_stream(self, sql: str) -> Iterator[pa.RecordBatchReader]:
        copy = f"COPY ({sql}\n) TO STDOUT {csv_copy.FORMAT}"
        with self.enter_statement():
            columns = self._describe_columns(sql)
            with closing(self.driver.copy_out(copy)) as rows:  # An unfinished COPY would block the connection.
                yield csv_copy.read_csv(rows, columns)

    def _cancel_statement(self) -> None:
        self.driver.cancel_statement()

    def _translate_error(self, error: Exception) -> DatabaseError:
        code = getattr(error, "sqlstate", None) or getattr(error, "pgcode", None)
        if code == _LOCK_NOT_AVAILABLE:
            return LockTimeoutError(
                f"{self.label}: timed out waiting for a lock that another session holds on a table. Let that session "
                "finish, or raise --timeout and the role's lock_timeout. The view pg_locks shows who holds what."
            )
        translated = super()._translate_error(error)
        return DatabaseError(f"{translated}. {_HINTS_BY_SQLSTATE[code]}") if code in _HINTS_BY_SQLSTATE else translated

    # Transactions and locks

    def begin_transaction(self) -> AbstractContextManager[None]:
        return self._run_transaction("ISOLATION LEVEL REPEATABLE READ")

    def open_snapshot(self, probes: Sequence[str]) -> AbstractContextManager[None]:
        return open_stable_snapshot(self, probes)

    @contextmanager
    def _run_transaction(self, mode: str) -> Iterator[None]:
        ending = "COMMIT; " if self.driver.in_transaction else ""
        self._execute_control_sql(f"{ending}{self._build_begin_sql(mode)}")
        self._in_transaction = True
        try:
            yield
            # A failed COMMIT would skip the following BEGIN, so deferred constraints are checked first.
            self._execute_control_sql(f"SET CONSTRAINTS ALL IMMEDIATE; COMMIT; {self._build_session_pin_sql()}")
        except BaseException:
            with suppress(*self.driver_errors):
                self.driver.execute(f"ROLLBACK; {self._build_session_pin_sql()}")
            raise
        finally:
            self._in_transaction = False

    def _execute_control_sql(self, sql: str) -> None:
        with self.translate_errors():
            self.driver.execute(sql)

    def _build_begin_sql(self, mode: str = "") -> str:
        return "; ".join([f"BEGIN {mode}", *(f"SET LOCAL {name} = {value}" for name, value in self._settings.items())])

    def _build_session_pin_sql(self) -> str:
        return self._build_begin_sql() if self._locks_held else ""

    @contextmanager
    def begin_read_only(self, sql: str) -> Iterator[None]:
        if sql.split(None, 1)[0].upper() in _WRITE_KEYWORDS:
            raise RegsqlError(SELECT_ONLY_MESSAGE)
        path = ", ".join(map(self.dialect.quote_name, [*self.tables.search_path, self.schema]))
        with self._run_transaction("READ ONLY"):
            self.execute(f"SET LOCAL search_path = {path}; SET LOCAL jit = DEFAULT")
            yield

    @contextmanager
    def begin_savepoint(self, *, rollback: bool = False) -> Iterator[None]:
        undo = "ROLLBACK TO regsql; RELEASE regsql"
        with self.enter_statement():
            self._execute_control_sql("SAVEPOINT regsql")
            try:
                yield
            except BaseException:
                with suppress(*self.driver_errors):
                    self.driver.execute(undo)
                raise
            self._execute_control_sql(undo if rollback else "RELEASE regsql")

    def run_exclusive_ddl[T](self, operation: Callable[[], T]) -> T:
        # A pending exclusive lock blocks all later readers, so each attempt has a short lock timeout.
        results: list[T] = []
        original_timeout = self._lock_timeout_ms

        def try_operation() -> bool:
            self._execute_control_sql(f"SAVEPOINT attempt; SET LOCAL lock_timeout = {_DDL_LOCK_TIMEOUT_MS}")
            self._lock_timeout_ms = _DDL_LOCK_TIMEOUT_MS
            try:
                results.append(operation())
            except LockTimeoutError:
                self._execute_control_sql("ROLLBACK TO attempt; RELEASE attempt")
                return False
            finally:
                self._lock_timeout_ms = original_timeout
            self._execute_control_sql(f"RELEASE attempt; SET LOCAL lock_timeout = {original_timeout:.0f}")
            return True

        with self.enter_statement():
            self._retry_until_timeout(
                try_operation, lambda: "Another session is reading a table or view that regsql must alter."
            )
        return results[0]

    def disable_nested_loops(self) -> None:
        self.execute("SET LOCAL enable_nestloop = off")

    @contextmanager
    def acquire_lock(self, resource: str) -> Iterator[None]:
        key = int(compute_short_hash(f"{self.schema}/{resource}"), 16)

        def build_busy_message() -> str:
            holder = self.fetch_scalar(
                "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND granted "
                f"AND classid = {key >> 32} AND objid = {key & 0xFFFFFFFF}"
            )
            return f"Another run (server process {holder}) is working on {resource}."

        self._locks_held += 1
        try:
            self._retry_until_timeout(
                lambda: bool(self.fetch_scalar(f"SELECT pg_try_advisory_lock({key})")), build_busy_message
            )
            yield
        finally:
            self._locks_held -= 1
            # Releasing a lock that is not held is harmless, and a lost connection has already released it.
            with suppress(*self.driver_errors):
                self.driver.execute(f"SELECT pg_advisory_unlock({key}); COMMIT; {self._build_session_pin_sql()}")
