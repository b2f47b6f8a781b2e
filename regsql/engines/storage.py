"""Creates and writes tables and views, and reclaims their space."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import ClassVar

import pyarrow as pa

from regsql.engines.connection import Engine
from regsql.engines.dialect import Column, Table


class Storage(ABC):
    # The shard key: the column by which scans skip other models' prediction rows.
    shard: ClassVar[str] = "model"
    # How long superseded rows are retained for queries that began before activation.
    grace_seconds: ClassVar[float] = 0
    # The internal tables that only this engine has.
    extra_tables: ClassVar[tuple[str, ...]] = ()

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.dialect = engine.dialect
        self._temp_tables: set[str] = set()

    @property
    def view_prefix(self) -> str:
        """The schema qualifier with which one internal view references another."""
        return f"{self.dialect.quote_name(self.engine.schema)}."

    # Rows

    @abstractmethod
    def append_rows(self, table: Table, rows: pa.RecordBatchReader) -> int:
        """Bulk-inserts `rows` into `table`, matching columns by name, and returns the row count."""

    def insert_select(self, table: Table, names: Iterable[str], select: str) -> int:
        """Inserts the rows of `select` into the quoted columns `names` of `table`. Call it in a transaction."""
        return self.engine.execute_dml(f"INSERT INTO {self.dialect.quote_table(table)} ({', '.join(names)}) {select}")

    def insert_unordered(self, table: Table, names: Iterable[str], select: str) -> int:
        return self.insert_select(table, names, select)

    def limit_write_cache(self) -> AbstractContextManager[None]:
        """Returns a context in which an engine in this process writes appended rows to disk instead of caching them."""
        return nullcontext()

    def create_temp_table(self, name: str, select: str) -> str:
        """Materializes `select` for repeated reads, and returns its FROM clause. Call it in a transaction."""
        self.engine.execute(f"CREATE OR REPLACE TEMPORARY TABLE {name} AS {select}")
        self._temp_tables.add(name)
        return name

    def drop_temp_tables(self) -> None:
        while self._temp_tables:
            self.engine.execute(f"DROP TABLE IF EXISTS {self._temp_tables.pop()}")

    def ensure_key_index(self, table: Table, column: str, row_count: int) -> None:
        """Indexes the key `column` of `table`, if needed, after this transaction has written `row_count` rows."""
        return

    def analyze_tables(self, tables: Sequence[Table]) -> None:
        """Updates the planner statistics of `tables`."""
        return

    @abstractmethod
    def reclaim_space(self, tables: Sequence[Table]) -> None:
        """Frees the space of deleted rows. Call it outside any transaction or lock."""

    # Tables and views

    def create_table(self, table: Table, columns: Sequence[Column]) -> None:
        sql_list = ", ".join(f"{self.dialect.quote_name(column.name)} {column.type}" for column in columns)
        self.engine.execute(f"CREATE TABLE {self.dialect.quote_table(table)} ({sql_list})")

    def alter_columns(self, table: Table, columns: Sequence[Column], dropped: Sequence[str] = ()) -> None:
        """Alters the empty `table` to `columns` in place, preserving its grants, indexes and dependent views."""
        types = {column.name: column.type for column in self.engine.tables.list_columns(table)}
        alter = f"ALTER TABLE {self.dialect.quote_table(table)}"
        for column in columns:
            name = self.dialect.quote_name(column.name)
            if column.name not in types:
                self.engine.execute(f"{alter} ADD COLUMN {name} {column.type}")
            elif types[column.name].casefold() != column.type.casefold():
                self.engine.execute(f"{alter} ALTER COLUMN {name} TYPE {column.type} USING NULL")
        for name in dropped:
            self.engine.execute(f"{alter} DROP COLUMN {self.dialect.quote_name(name)}")

    def write_table(self, table: Table, select: str, comment: str, dropped: Sequence[str] = ()) -> None:
        """Replaces the rows of `table` with `select`. Sets `comment` only on creation. Call it in a transaction."""
        columns = self.engine.describe_query(select)
        is_new = not self.engine.tables.has_table(table)
        if is_new:
            self.create_table(table, columns)
            self.set_comment(table, comment)
        self.set_replica_identity(table)
        if not is_new:
            self.engine.execute(f"DELETE FROM {self.dialect.quote_table(table)}")
            self.engine.run_exclusive_ddl(lambda: self.alter_columns(table, columns, dropped))
        self.insert_select(table, [self.dialect.quote_name(column.name) for column in columns], select)

    def write_view(self, view: Table, select: str, comment: str, *, security_invoker: bool = False) -> None:
        """Creates or replaces `view`. With `security_invoker`, it reads its sources with the caller's privileges."""
        self.engine.execute(f"CREATE OR REPLACE VIEW {self.dialect.quote_table(view)} AS {select}")
        self.set_comment(view, comment, "VIEW")

    def check_view_size(self, view: Table, select: str) -> None:
        """Raises RegsqlError if `select`, as the definition of `view`, exceeds the catalog's size limit."""
        return

    def drop_view(self, view: Table) -> None:
        """Drops `view` without CASCADE, so that it fails if a user's view depends on it."""
        self.engine.execute(f"DROP VIEW {self.dialect.quote_table(view)}")

    def set_comment(self, table: Table, comment: str | None, object_type: str = "TABLE") -> None:
        self.engine.execute(
            f"COMMENT ON {object_type} {self.dialect.quote_table(table)} IS {self.dialect.format_literal(comment)}"
        )

    def comment_columns(self, table: Table, comments: Mapping[str, str]) -> None:
        """Sets the comment of each column of `table` to its entry in `comments`."""
        prefix = f"COMMENT ON COLUMN {self.dialect.quote_table(table)}"
        self._execute_all(
            [
                f"{prefix}.{self.dialect.quote_name(column.name)} IS {self.dialect.quote_text(comments[column.name])}"
                for column in self.engine.tables.list_columns(table)
            ]
        )

    def set_replica_identity(self, table: Table) -> None:
        """Allows UPDATE and DELETE on `table` under logical replication."""
        return

    def _execute_all(self, statements: Sequence[str]) -> None:
        self.engine.execute("; ".join(statements))

    # Partitions of the prediction tables

    def get_partition(self, table: str, model: str) -> Table:
        """Returns the physical table that holds the rows of `model` in the prediction table `table`."""
        return Table(self.engine.schema, table)

    def list_partitions(self, table: str) -> list[str]:
        return []

    def add_partition(self, table: str, model: str) -> None:
        return

    def drop_partition(self, table: str, model: str) -> None:
        return
