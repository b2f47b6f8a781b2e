"""Adapters for the two supported drivers: psycopg and psycopg2."""

import io
import tempfile
from abc import ABC, abstractmethod
from collections.abc import Generator, Iterator
from functools import partial
from typing import Any

from regsql.engines.compiler import Parameters

_BLOCK_BYTES = 1 << 20


class Driver(ABC):
    def __init__(self, connection: Any) -> None:
        self.connection = connection

    @property
    def in_transaction(self) -> bool:
        return bool(self.connection.info.transaction_status != 0)

    @abstractmethod
    def execute(self, sql: str, parameters: Parameters = None) -> Any:
        """Runs a statement, and returns its cursor."""

    @abstractmethod
    def describe_query(self, select: str) -> list[tuple[str, int, int]]:
        """Returns (name, type OID, type modifier) for each column of `select`, which must be a single statement."""

    @abstractmethod
    def copy_out(self, sql: str) -> Generator[bytes]:
        """Yields the output of the COPY statement `sql`, in chunks that end at row boundaries."""

    @abstractmethod
    def copy_in(self, sql: str, blocks: Iterator[bytes]) -> int: ...

    @abstractmethod
    def cancel_statement(self) -> None: ...


class Psycopg(Driver):
    def execute(self, sql: str, parameters: Parameters = None) -> Any:
        # Prepared statements are session state, which a connection pooler does not preserve.
        return self.connection.execute(sql, parameters, prepare=False)

    def describe_query(self, select: str) -> list[tuple[str, int, int]]:
        # Binary results require the extended query protocol, which accepts only a single statement.
        cursor = self.connection.execute(select, binary=True, prepare=False)
        return [(c.name, c.type_code, cursor.pgresult.fmod(i)) for i, c in enumerate(cursor.description)]

    def copy_out(self, sql: str) -> Generator[bytes]:
        with self.connection.cursor().copy(sql) as copy:
            yield from copy

    def copy_in(self, sql: str, blocks: Iterator[bytes]) -> int:
        with self.connection.cursor() as cursor:
            with cursor.copy(sql) as copy:
                for block in blocks:
                    copy.write(block)
            return int(cursor.rowcount)

    def cancel_statement(self) -> None:
        self.connection.cancel_safe()


class Psycopg2(Driver):
    """psycopg2 supports COPY only with files, so rows are spooled to a temporary file."""

    def execute(self, sql: str, parameters: Parameters = None) -> Any:
        cursor = self.connection.cursor()
        cursor.execute(sql, parameters)
        return cursor

    def describe_query(self, select: str) -> list[tuple[str, int, int]]:
        # psycopg2 allows multi-statement strings. A server-side cursor accepts only a single query.
        quoted = self.connection.cursor().mogrify("%s", [select]).decode(self._codec)
        opening = f"DECLARE c refcursor := '_regsql_'; BEGIN OPEN c FOR EXECUTE {quoted}; END"
        self.execute("DO %s", [opening])
        columns = self.execute("FETCH 0 FROM _regsql_").description
        self.execute("CLOSE _regsql_")
        return [(column.name, column.type_code, _get_type_modifier(column)) for column in columns]

    @property
    def _codec(self) -> str:
        from psycopg2.extensions import encodings

        return str(encodings[self.connection.encoding])

    def copy_out(self, sql: str) -> Generator[bytes]:
        with tempfile.TemporaryFile() as spool:
            self.connection.cursor().copy_expert(sql, spool)
            spool.seek(0)
            for block in iter(partial(spool.read, _BLOCK_BYTES), b""):
                yield _read_to_row_end(block, spool)

    def copy_in(self, sql: str, blocks: Iterator[bytes]) -> int:
        with tempfile.TemporaryFile() as spool, self.connection.cursor() as cursor:
            spool.writelines(blocks)
            spool.seek(0)
            cursor.copy_expert(sql, spool, _BLOCK_BYTES)
            return int(cursor.rowcount)

    def cancel_statement(self) -> None:
        self.connection.cancel()


def _read_to_row_end(block: bytes, rest: io.BufferedRandom) -> bytes:
    """Extends `block` from `rest` to the end of a CSV row: a line break after an even number of quotes."""
    block += rest.readline()
    while block.count(b'"') % 2:
        block += rest.readline()
    return block


def _get_type_modifier(column: Any) -> int:
    """Reconstructs the type modifier of `column` from psycopg2's precision, scale and size."""
    numeric, char, varchar, header = 1700, 1042, 1043, 4
    if column.type_code == numeric and 0 < column.precision <= 1000:
        return int(column.precision << 16 | column.scale) + header
    if column.type_code in (char, varchar) and column.internal_size > 0:
        return int(column.internal_size) + header
    return -1


DRIVERS: dict[str, type[Driver]] = {"psycopg": Psycopg, "psycopg2": Psycopg2}
