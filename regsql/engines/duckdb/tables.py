"""DuckDB table and view metadata."""

from collections.abc import Collection

import duckdb

from regsql.engines.dialect import Column, Table, get_logical_type
from regsql.engines.duckdb.dialect import KINDS
from regsql.engines.tables import TableInspector

_RELATIONS_SQL = """(
    SELECT database_name, schema_name, table_name, internal, false AS is_view, comment FROM duckdb_tables()
    UNION ALL SELECT database_name, schema_name, view_name, internal, true, comment FROM duckdb_views()
)"""


def describe_query(connection: duckdb.DuckDBPyConnection, sql: str) -> list[Column]:
    relation = connection.sql(sql)
    types = map(str, relation.types)
    return [
        Column(name, type_, get_logical_type(type_, KINDS)) for name, type_ in zip(relation.columns, types, strict=True)
    ]


class DuckDBTables(TableInspector):
    def list_schemas(self, catalog: str | None = None) -> list[str]:
        database = self.dialect.quote_text(catalog or self.engine.catalog)
        rows = self.engine.fetch_all(f"SELECT schema_name FROM duckdb_schemas() WHERE database_name = {database}")
        return [name for (name,) in rows]

    def list_relations(self, schema: str, catalog: str | None = None) -> dict[str, bool]:
        where = f"{self._build_schema_filter(schema, catalog)} AND NOT internal"
        return dict(self.engine.fetch_all(f"SELECT table_name, is_view FROM {_RELATIONS_SQL} WHERE {where}"))

    def read_comment(self, table: Table) -> str | None:
        comment: str | None = self.engine.fetch_scalar(
            f"SELECT comment FROM {_RELATIONS_SQL} WHERE {self.build_catalog_filter(table)}"
        )
        return comment

    def read_view_definition(self, view: Table) -> str:
        views = "(SELECT *, view_name AS table_name FROM duckdb_views())"
        return str(self.engine.fetch_scalar(f"SELECT sql FROM {views} WHERE {self.build_catalog_filter(view)}"))

    def read_function_bodies(self, names: Collection[str]) -> list[str]:
        is_named = f"LOWER(function_name) IN ({', '.join(map(self.dialect.quote_text, names))})"
        macros = f"SELECT macro_definition FROM duckdb_functions() WHERE NOT internal AND {is_named}"
        return [body for (body,) in self.engine.fetch_all(macros) if body]

    def read_primary_key(self, table: Table) -> list[str]:
        where = f"{self.build_catalog_filter(table)} AND constraint_type = 'PRIMARY KEY'"
        return list(
            self.engine.fetch_scalar(f"SELECT constraint_column_names FROM duckdb_constraints() WHERE {where}") or []
        )

    def list_generated_columns(self, table: Table) -> list[str]:
        rows = self.engine.fetch_all(
            f"SELECT column_name FROM duckdb_columns() WHERE {self.build_catalog_filter(table)} AND is_generated"
        )
        return [name for (name,) in rows]

    def build_catalog_filter(self, table: Table) -> str:
        """Returns a WHERE condition that selects the rows for `table` from a DuckDB catalog function."""
        schema_filter = self._build_schema_filter(table.schema, table.catalog)
        return f"{schema_filter} AND table_name = {self.dialect.quote_text(table.name)}"

    def _build_schema_filter(self, schema: str, catalog: str | None) -> str:
        text = self.dialect.quote_text
        return f"database_name = {text(catalog or self.engine.catalog)} AND LOWER(schema_name) = LOWER({text(schema)})"
