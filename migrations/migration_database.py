"""The database interface for migrations, available as `op.get_context().opts["database"]`.

Released revisions depend on this file, so methods may be added but never changed. It imports nothing from regsql.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

Statement = str | sa.ClauseElement
Record = dict[str, Any]
_INSERT_BATCH_ROWS = 200


@dataclass(frozen=True)
class MigrationDatabase:
    """SQL helpers for migrations.

    The `name` parameter is a table or view in the regsql schema, unless `schema` and optionally `catalog` are passed.
    """

    dialect_name: str  # duckdb, postgresql or trino
    schema: str
    execute: Callable[[Statement], None]
    fetch_rows: Callable[[Statement], list[tuple[Any, ...]]]

    @property
    def is_transactional(self) -> bool:
        return self.dialect_name != "trino"

    @staticmethod
    def quote_identifier(name: str) -> str:
        return '"' + name.replace('"', '""') + '"'

    @staticmethod
    def quote_text(value: str) -> str:
        return "'" + value.replace("'", "''") + "'"

    def qualify_name(self, name: str, schema: str | None = None, catalog: str | None = None) -> str:
        return ".".join(self.quote_identifier(part) for part in (catalog, schema or self.schema, name) if part)

    def build_table(self, name: str, *columns: str) -> sa.Table:
        return sa.Table(name, sa.MetaData(), *map(sa.Column, columns), schema=self.schema)

    def fetch_records(self, select: sa.Select[Any]) -> list[Record]:
        names = select.selected_columns.keys()
        return [dict(zip(names, row, strict=True)) for row in self.fetch_rows(select)]

    def read_records(self, name: str, *columns: str) -> list[Record]:
        return self.fetch_records(sa.select(self.build_table(name, *columns)))

    def insert_records(self, name: str, records: list[Record]) -> None:
        for start in range(0, len(records), _INSERT_BATCH_ROWS):
            insert = self.build_table(name, *records[0]).insert()
            self.execute(insert.values(records[start : start + _INSERT_BATCH_ROWS]))

    def fetch_column_names(self, name: str, schema: str | None = None, catalog: str | None = None) -> list[str]:
        """Return the column names of the relation `name`, or [] if it does not exist.

        Queries the system catalog, since a failed SELECT aborts the transaction.
        """
        if self.dialect_name == "trino":
            relation, key = "system.jdbc.columns", ("table_cat", "table_schem", "table_name")
        else:
            relation, key = "information_schema.columns", ("table_catalog", "table_schema", "table_name")
        condition = self._build_condition(key, name, schema, catalog)
        rows = self.fetch_rows(f"SELECT column_name FROM {relation} WHERE {condition} ORDER BY ordinal_position")
        return [column_name for (column_name,) in rows]

    def fetch_comment(self, name: str, schema: str | None = None, catalog: str | None = None) -> str | None:
        """Return the comment on the table or view `name`, or None if the relation or the comment does not exist."""
        relation = {
            "duckdb": "(SELECT database_name AS catalog_name, schema_name, table_name, comment FROM duckdb_tables() "
            "UNION ALL SELECT database_name, schema_name, view_name, comment FROM duckdb_views())",
            "postgresql": "(SELECT current_catalog AS catalog_name, nspname AS schema_name, relname AS table_name, "
            "obj_description(c.oid, 'pg_class') AS comment "
            "FROM pg_class AS c JOIN pg_namespace AS n ON n.oid = relnamespace)",
            "trino": "system.metadata.table_comments",
        }[self.dialect_name]
        condition = self._build_condition(("catalog_name", "schema_name", "table_name"), name, schema, catalog)
        rows = self.fetch_rows(f"SELECT comment FROM {relation} AS comments WHERE {condition}")
        return rows[0][0] if rows else None

    def ensure_replica_identity(self, name: str) -> None:
        """On PostgreSQL, set REPLICA IDENTITY FULL on the table `name` if it has no replica identity.

        UPDATE and DELETE fail on a published table that has neither a primary key nor this setting.
        """
        table = self.qualify_name(name)
        if self.dialect_name == "postgresql" and self.fetch_rows(
            f"SELECT 1 FROM pg_class WHERE oid = CAST({self.quote_text(table)} AS regclass) AND relreplident = 'd' "
            "AND pg_has_role(relowner, 'USAGE') "
            "AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary)"
        ):
            self.execute(f"ALTER TABLE {table} REPLICA IDENTITY FULL")

    def _build_condition(self, key: tuple[str, str, str], name: str, schema: str | None, catalog: str | None) -> str:
        """Return a SQL condition that matches the relation `name` in a system view, case-insensitively on DuckDB.

        `key` has the names of the view's catalog, schema and table columns.
        """
        values = [self.quote_text(catalog) if catalog else "current_catalog"]
        values += map(self.quote_text, (schema or self.schema, name))
        template = "LOWER({}) = LOWER({})" if self.dialect_name == "duckdb" else "{} = {}"
        return " AND ".join(map(template.format, key, values, strict=True))
