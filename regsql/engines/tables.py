"""Read-only metadata of a database's tables and views."""

import csv
from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar

from regsql.engines.connection import Engine
from regsql.engines.dialect import Column, Table
from regsql.errors import RegsqlError, resolve_name, suggest_name


@dataclass(frozen=True)
class RowVersions:
    """A SQL expression for the row version, which changes on every write to a row."""

    sql: str
    salt: str  # changes when the table's values change without any row being written


class TableInspector(ABC):
    max_name_bytes: ClassVar[int | None] = None

    def __init__(self, engine: Engine, search_path: list[str]) -> None:
        """`search_path` lists the schemas that resolve unqualified names. The first is the default schema."""
        self.engine = engine
        self.dialect = engine.dialect
        self.search_path = search_path

    @abstractmethod
    def list_schemas(self, catalog: str | None = None) -> list[str]: ...

    @abstractmethod
    def list_relations(self, schema: str, catalog: str | None = None) -> dict[str, bool]:
        """Maps each relation name in `schema` to whether it is a view."""

    @abstractmethod
    def read_comment(self, table: Table) -> str | None: ...

    @abstractmethod
    def read_view_definition(self, view: Table) -> str:
        """Returns the SQL definition of `view`, as formatted by the database."""

    def read_view_binding(self, view: Table) -> str:
        """Returns a string that changes when the objects that `view` references are renamed or rebound."""
        return ""

    def read_function_bodies(self, names: Collection[str]) -> list[str]:
        """Returns the SQL of the user-defined functions that have one of these lower-case `names`, in any schema."""
        return []

    def read_primary_key(self, table: Table) -> list[str]:
        return []

    def is_primary_key_enforced(self, table: Table) -> bool:
        """Returns False if a SELECT from `table` can return rows that its primary key constraint does not cover."""
        return True

    def list_generated_columns(self, table: Table) -> list[str]:
        """Returns the names of the generated columns of `table`."""
        return []

    def list_cascading_references(self, table: Table) -> list[str]:
        """Returns the tables whose foreign keys to `table` have ON DELETE CASCADE, SET NULL or SET DEFAULT."""
        return []

    def find_row_versions(self, table: Table, min_rows: int) -> RowVersions | None:
        """Returns the row versions of `table`.

        Returns None if `table` has fewer than `min_rows` rows, or its row versions are unreliable or expensive to
        read.
        """
        return None

    def list_columns(self, table: Table) -> list[Column]:
        return self.engine.describe_query(f"SELECT * FROM {self.build_readable_relation(table)}")

    def build_readable_relation(self, table: Table) -> str:
        """Returns a FROM clause with the columns of `table` that the current role can read."""
        return self.dialect.quote_table(table)

    def has_table(self, table: Table) -> bool:
        return table.name in self.list_relations(table.schema, table.catalog)

    def is_view(self, table: Table) -> bool:
        return self.list_relations(table.schema, table.catalog).get(table.name, False)

    def format_name(self, table: Table) -> str:
        """Returns the display name of `table`, which omits the default schema."""
        if table.catalog is None and [table.schema] == self.search_path[:1]:
            return table.name
        return ".".join(part for part in (table.catalog, table.schema, table.name) if part)

    def resolve_name(self, text: str) -> Table:
        """Resolves the user-supplied name `text` to a table, which need not exist."""
        parts = next(csv.reader([text], delimiter="."), [])
        if not parts or not all(parts):
            raise RegsqlError(f'"{text}" is not a table name. Write it as table or schema.table.')
        bare_name = parts[0] if len(parts) == 1 else text
        for schema in self.search_path:
            if found := resolve_name(bare_name, self.list_relations(schema)):
                return Table(schema, found)
        *outer, name = parts
        self.check_name(name)
        if not outer:
            if not self.search_path:
                raise RegsqlError(f'There is no default schema for "{name}". Write it as schema.table.')
            return Table(self.search_path[0], name)
        *catalogs, requested = outer
        catalog = None if catalogs in ([], [self.engine.catalog]) else ".".join(catalogs)
        schemas = self.list_schemas(catalog)
        if not (found := resolve_name(requested, schemas)):
            hint = (
                "A file must be loaded first: `regsql load`."
                if Path(text).is_file()
                else suggest_name(requested, schemas)
            )
            raise RegsqlError(f'No schema "{requested}" in {self.engine.label}. {hint}')
        return Table(found, resolve_name(name, self.list_relations(found, catalog)) or name, catalog)

    def require_table(self, table: Table) -> None:
        known = self.list_relations(table.schema, table.catalog)
        if table.name not in known:
            raise RegsqlError(
                f'No table "{self.format_name(table)}" in {self.engine.label}. {suggest_name(table.name, known)}'
            )

    def check_name(self, name: str) -> None:
        if self.max_name_bytes and len(name.encode()) > self.max_name_bytes:
            raise RegsqlError(f'"{name}" is longer than the {self.max_name_bytes} bytes that a name can have here.')
