"""Loads files into a database server. An in-memory DuckDB parses them, and the rows are streamed."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property

import duckdb
import pyarrow as pa

from regsql.engines.connection import BATCH_ROWS
from regsql.engines.dialect import Column, Dialect, LogicalType, Table
from regsql.engines.duckdb import InMemoryDuckDB, describe_query
from regsql.engines.loading import Loader, LoadMode


class ServerLoader(Loader):
    @cached_property
    def parser(self) -> duckdb.DuckDBPyConnection:
        return InMemoryDuckDB().connection

    def load(self, table: Table, select: str, mode: LoadMode, kept_types: Mapping[str, str]) -> int:
        columns, values = [], []
        for column in describe_query(self.parser, select):
            self.engine.tables.check_name(column.name)
            kind = LogicalType.TEXT if column.kind is LogicalType.OTHER else column.kind
            # Cast to the standard types. Only DECIMAL has the same name on every engine.
            is_decimal = column.type.startswith("DECIMAL")
            new_type = column.type if is_decimal else self.dialect.types[kind]
            columns.append(Column(column.name, kept_types.get(column.name, new_type), kind))
            name = self.dialect.quote_name(column.name)
            values.append(name if is_decimal else f"CAST({name} AS {Dialect.types[kind]}) AS {name}")
        rows = self.parser.sql(f"SELECT {', '.join(values)} FROM ({select})").to_arrow_reader(BATCH_ROWS * 4)
        return self._write_rows(table, columns, rows, mode)

    @abstractmethod
    def _write_rows(
        self, table: Table, columns: Sequence[Column], rows: pa.RecordBatchReader, mode: LoadMode
    ) -> int: ...
