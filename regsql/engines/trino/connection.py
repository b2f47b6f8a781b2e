"""A connection to Trino."""

import copy
import random
import re
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Any

import pyarrow as pa
import sqlalchemy

from regsql.engines.compiler import Parameters, Statement, compile_statement
from regsql.engines.config import AccessMode, ConnectionConfig
from regsql.engines.connection import ARROW_TYPES, BATCH_ROWS, Engine
from regsql.engines.dialect import Column, LogicalType, get_logical_type
from regsql.engines.functions import FunctionManager
from regsql.engines.privileges import Privileges
from regsql.engines.trino import login
from regsql.engines.trino.compiler import TrinoCompiler
from regsql.engines.trino.dialect import KINDS, TrinoDialect
from regsql.engines.trino.lease import Lease
from regsql.engines.trino.loading import TrinoLoader
from regsql.engines.trino.storage import TrinoStorage
from regsql.engines.trino.tables import TrinoTables
from regsql.errors import DatabaseError, RegsqlError

# An Iceberg commit conflict. Nothing was applied, so the statement can be retried.
_CONFLICT = re.compile(r"conflicting|missing data files|Cannot commit|CommitFailed|is not same as|does not match", re.I)
_MAX_ATTEMPTS = 8
_PYTHON_TYPES = {LogicalType.INTEGER: int, LogicalType.NUMBER: float, LogicalType.TEXT: str, LogicalType.OTHER: str}


class Trino(Engine):
    dialect = TrinoDialect()
    compiler = TrinoCompiler()
    transactional = False
    streams_rows = False
    max_aggregates = 500
    max_inputs = 100  # Each column that a lambda reads is passed to it as an argument.

    def __init__(self, address: ConnectionConfig, access: AccessMode) -> None:
        import requests
        from trino import exceptions

        super().__init__(replace(address, schema=address.schema.lower()), "create")
        self.driver_errors = (exceptions.Error, exceptions.HttpError, requests.RequestException)
        self.client_id = uuid.uuid4().hex
        self._cursor: Any = None
        try:
            self._pooled = login.create_sqlalchemy_engine(address.db).raw_connection()
        except (*self.driver_errors, sqlalchemy.exc.SQLAlchemyError) as error:
            raise DatabaseError(
                f"Cannot connect to Trino: {self._format_driver_error(getattr(error, 'orig', error))}"
            ) from None
        # The copy shares credentials and sockets, and isolates regsql's settings from the caller's engine.
        self.connection: Any = copy.copy(self._pooled.driver_connection)
        try:
            self._start_session()
        except BaseException:
            self.close()
            raise
        self.storage = TrinoStorage(self)
        self.loader = TrinoLoader(self)
        hint = f'Allow SELECT on the views in "{self.schema}" in Trino\'s access control.'
        self.functions = FunctionManager(self)
        self.privileges = Privileges(self, hint)

    def _start_session(self) -> None:
        connection = self.connection
        login.require_tls_for_credentials(connection)
        login.pin_ca_bundle(connection)
        session = connection._client_session = copy.copy(connection._client_session)
        self.catalog = session.catalog.lower()
        self.label = f"Trino at {connection.host}:{connection.port}/{self.catalog}"
        session.schema = (session.schema or "default").lower()
        session._timezone = "UTC"
        session._source = f"regsql/{self.client_id}"
        # A run writes one partition. By default a single worker writes it, and collects statistics on every column.
        default_properties = {
            "use_preferred_write_partitioning": "false",
            f"{self.catalog}.collect_extended_statistics_on_write": "false",
        }
        session.properties = default_properties | session.properties
        self.tables = TrinoTables(self, [session.schema])
        try:
            self.tables.list_schemas()
        except DatabaseError as error:
            raise DatabaseError(f"Cannot use {error}. Check --db and the cluster.") from None

    def close(self) -> None:
        self._cancel_statement()  # The last result may be only partially fetched.
        self._pooled.close()

    def execute(self, statement: Statement) -> None:
        self.fetch_all(statement)  # A statement runs only for as long as its results are fetched.

    def _execute_and_fetch(self, statement: Statement, fetch: Callable[[Any], Any]) -> Any:
        sql, parameters = compile_statement(statement, self.compiler, self.schema)
        for attempt in range(1, _MAX_ATTEMPTS + 1):
            with self.translate_errors(sql):
                try:
                    return fetch(self._execute_sql(sql, parameters))
                except self.driver_errors as error:
                    if attempt == _MAX_ATTEMPTS or not _is_commit_conflict(error):
                        raise
            time.sleep(random.random() * 0.3 * attempt)
        raise AssertionError("The last attempt returns or raises.")

    def _execute_sql(self, sql: str, parameters: Parameters = None) -> Any:
        self._cursor = self.connection.cursor()
        return self._cursor.execute(sql, parameters or None)

    def _format_driver_error(self, error: object) -> str:
        return super()._format_driver_error(getattr(error, "message", error))

    def _describe_columns(self, sql: str) -> list[Column]:
        cursor = self._execute_sql(f"SELECT * FROM ({sql}\n) LIMIT 0")
        cursor.fetchall()
        return _get_cursor_columns(cursor)

    def _open_stream(self, sql: str) -> pa.RecordBatchReader:
        cursor = self._execute_sql(sql)
        columns = _get_cursor_columns(cursor)
        schema = pa.schema([(column.name, ARROW_TYPES[column.kind]) for column in columns])

        def iter_batches() -> Iterator[pa.RecordBatch]:
            while rows := cursor.fetchmany(BATCH_ROWS):
                yield pa.record_batch(
                    list(map(_build_arrow_array, columns, zip(*rows, strict=True), strict=True)), schema
                )

        return pa.RecordBatchReader.from_batches(schema, iter_batches())

    def _cancel_statement(self) -> None:
        if self._cursor:
            with suppress(*self.driver_errors):
                self._cursor.cancel()

    @contextmanager
    def begin_transaction(self) -> Iterator[None]:
        try:
            yield
        except KeyboardInterrupt:
            self._cancel_statement()
            raise

    @contextmanager
    def begin_read_only(self, sql: str) -> Iterator[None]:
        try:
            self.describe_query(sql)  # Only a query is valid as a subquery.
        except DatabaseError as error:
            raise RegsqlError(f"`query` runs one SELECT. {error}") from None
        yield

    @contextmanager
    def acquire_lock(self, resource: str) -> Iterator[None]:
        if self.schema not in self.tables.list_schemas():
            yield  # Without the schema, no lease can be stored and there is no data to lock.
            return
        lease = Lease(self, resource)
        self._retry_until_timeout(lease.try_acquire, lambda: f"Another run is working on {resource}.")
        with lease.keep_alive():
            yield


def _is_commit_conflict(error: Exception) -> bool:
    is_user_error = getattr(error, "error_type", None) == "USER_ERROR"
    return not is_user_error and bool(_CONFLICT.search(str(getattr(error, "failure_info", ""))))


def _get_cursor_columns(cursor: Any) -> list[Column]:
    return [Column(name, type_, get_logical_type(type_, KINDS)) for name, type_, *_ in cursor.description]


def _build_arrow_array(column: Column, values: Sequence[Any]) -> pa.Array:
    if column.kind in _PYTHON_TYPES and column.type not in ("double", "bigint", "varchar"):
        values = [None if value is None else _PYTHON_TYPES[column.kind](value) for value in values]
    return pa.array(values, ARROW_TYPES[column.kind])
