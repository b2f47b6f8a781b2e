"""Loads files into DuckDB with its native file readers."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress

import duckdb

from regsql.engines.connection import Engine
from regsql.engines.dialect import Column, Table
from regsql.engines.duckdb.tables import DuckDBTables, describe_query
from regsql.engines.loading import Loader, LoadMode
from regsql.errors import DatabaseError, format_names


class DuckDBLoader(Loader):
    def __init__(self, engine: Engine, connection: duckdb.DuckDBPyConnection) -> None:
        super().__init__(engine)
        self._connection = connection

    @property
    def parser(self) -> duckdb.DuckDBPyConnection:
        return self._connection

    def load(self, table: Table, select: str, mode: LoadMode, kept_types: Mapping[str, str]) -> int:
        if mode == "create":
            return self.engine.execute_dml(f"CREATE TABLE {self.dialect.quote_table(table)} AS {select}")
        if mode == "replace":
            self._prepare_replacement(table, self.engine.describe_query(select), kept_types)
        return self.engine.execute_dml(f"INSERT INTO {self.dialect.quote_table(table)} BY NAME {select}")

    def _prepare_replacement(self, table: Table, columns: Sequence[Column], kept_types: Mapping[str, str]) -> None:
        """Empties `table` and changes its columns to `columns`.

        Preserves declarations that do not depend on a dropped column.
        """
        tables = self.engine.tables
        old_types = {column.name: column.type for column in tables.list_columns(table)}
        new_types = {column.name: kept_types.get(column.name, column.type) for column in columns}
        for name in tables.list_generated_columns(table):
            new_types.setdefault(name, old_types[name])
        # Unlike other engines, DuckDB raises no error when a change invalidates a dependent view.
        valid_views = self._list_valid_views() if old_types.items() - new_types.items() else set()
        try:
            if old_types == new_types:
                self.engine.execute(f"DELETE FROM {self.dialect.quote_table(table)}")
            else:
                for sql in self._build_recreate_statements(table, old_types, new_types):
                    self.engine.execute(sql)
        except DatabaseError as error:
            raise self._build_replace_error(table, error) from None
        if valid_views and (invalid_views := valid_views - self._list_valid_views()):
            raise self._build_replace_error(
                table, f"its old columns are needed by {format_names(sorted(invalid_views))}"
            )

    def _build_recreate_statements(
        self, table: Table, old_types: Mapping[str, str], new_types: Mapping[str, str]
    ) -> list[str]:
        """Returns the statements that recreate `table`. DuckDB cannot alter a column that is in a constraint."""
        assert isinstance(self.engine.tables, DuckDBTables)
        catalog_filter = self.engine.tables.build_catalog_filter(table)
        name, quote, literal = self.dialect.quote_table(table), self.dialect.quote_name, self.dialect.format_literal
        dropped_columns = old_types.keys() - new_types.keys()
        column_definitions = {column: f"{quote(column)} {type_}" for column, type_ in new_types.items()}
        comments = [f"COMMENT ON TABLE {name} IS {literal(self.engine.tables.read_comment(table))}"]
        for column, nullable, default, is_generated, comment in self.engine.fetch_all(
            "SELECT column_name, is_nullable, column_default, is_generated, comment "
            f"FROM duckdb_columns() WHERE {catalog_filter}"
        ):
            if column in dropped_columns:
                continue
            if old_types[column] == new_types[column] == "VARCHAR" and not is_generated:
                column_definitions[column] += self._get_collation_clause(table, column)
            if default is not None:
                column_definitions[column] += f" AS ({default})" if is_generated else f" DEFAULT ({default})"
            if not nullable:
                column_definitions[column] += " NOT NULL"
            comments.append(f"COMMENT ON COLUMN {name}.{quote(column)} IS {literal(comment)}")
        constraints = self.engine.fetch_all(
            "SELECT constraint_text, constraint_column_names FROM duckdb_constraints() "
            f"WHERE {catalog_filter} AND constraint_type <> 'NOT NULL'"
        )
        retained_constraints = [sql for sql, columns in constraints if dropped_columns.isdisjoint(columns)]
        indexes = [
            sql
            for sql, keys in self.engine.fetch_all(
                f"SELECT sql, expressions::VARCHAR FROM duckdb_indexes() WHERE {catalog_filter}"
            )
            if not any(re.search(rf"\b{re.escape(column)}\b", keys, re.IGNORECASE) for column in dropped_columns)
        ]
        return [
            f"DROP TABLE {name}",
            f"CREATE TABLE {name} ({', '.join([*column_definitions.values(), *retained_constraints])})",
            *indexes,
            *comments,
        ]

    def _get_collation_clause(self, table: Table, column: str) -> str:
        """Returns the COLLATE clause of `column`, or "" if it has the default collation.

        The clause is parsed from the DDL of a temporary copy, since no catalog function lists collations.
        """
        self.engine.execute(
            f"CREATE TEMPORARY TABLE _collation AS SELECT {self.dialect.quote_name(column)} AS c "
            f"FROM {self.dialect.quote_table(table)} LIMIT 0"
        )
        sql = self.engine.fetch_scalar("SELECT sql FROM duckdb_tables() WHERE temporary AND table_name = '_collation'")
        self.engine.execute("DROP TABLE temp._collation")
        return match[0] if (match := re.search(r" COLLATE [^)]+", sql)) else ""

    def _list_valid_views(self) -> set[str]:
        valid_views = set()
        for catalog, schema, name in self.engine.fetch_all(
            "SELECT database_name, schema_name, view_name FROM duckdb_views() WHERE NOT internal AND NOT temporary"
        ):
            with suppress(duckdb.Error):
                describe_query(self._connection, f"FROM {self.dialect.quote_table(Table(schema, name, catalog))}")
                valid_views.add(f"{schema}.{name}")
        return valid_views
