"""PostgreSQL table and view metadata."""

from collections.abc import Collection

from regsql.engines.dialect import Dialect, Table
from regsql.engines.tables import RowVersions, TableInspector
from regsql.errors import RegsqlError


def build_oid_sql(dialect: Dialect, table: Table) -> str:
    """Returns a subquery for the OID of `table`, which is NULL if the table does not exist."""
    return (
        "(SELECT c.oid FROM pg_class AS c JOIN pg_namespace AS n ON n.oid = c.relnamespace "
        f"WHERE n.nspname = {dialect.quote_text(table.schema)} AND c.relname = {dialect.quote_text(table.name)})"
    )


class PostgreSQLTables(TableInspector):
    max_name_bytes = 63

    def list_schemas(self, catalog: str | None = None) -> list[str]:
        if catalog:
            raise RegsqlError(f'PostgreSQL cannot read from another database ("{catalog}"). Point --db at it.')
        return self._fetch_names("SELECT nspname FROM pg_namespace WHERE nspname !~ '^pg_'")

    def list_relations(self, schema: str, catalog: str | None = None) -> dict[str, bool]:
        rows = self.engine.fetch_all(
            "SELECT relname, relkind IN ('v', 'm') FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace "
            f"WHERE nspname = {self.dialect.quote_text(schema)} AND relkind IN ('r', 'p', 'f', 'v', 'm')"
        )
        return dict(rows)

    def read_comment(self, table: Table) -> str | None:
        comment: str | None = self.engine.fetch_scalar(
            f"SELECT obj_description({build_oid_sql(self.dialect, table)}, 'pg_class')"
        )
        return comment

    def read_view_definition(self, view: Table) -> str:
        return str(self.engine.fetch_scalar(f"SELECT pg_get_viewdef({build_oid_sql(self.dialect, view)})"))

    def read_view_binding(self, view: Table) -> str:
        # A view references objects by OID, and its definition prints their current names.
        return self.read_view_definition(view)

    def read_function_bodies(self, names: Collection[str]) -> list[str]:
        sql_list = ", ".join(map(self.dialect.quote_text, names))
        return self._fetch_names(
            "SELECT COALESCE(pg_get_function_sqlbody(oid), prosrc) FROM pg_proc WHERE "
            f"pronamespace <> 'pg_catalog'::regnamespace AND LOWER(proname) IN ({sql_list})"
        )

    def read_primary_key(self, table: Table) -> list[str]:
        table_oid = build_oid_sql(self.dialect, table)
        return self._fetch_names(
            "SELECT attname FROM pg_constraint JOIN pg_attribute ON attrelid = conrelid AND attnum = ANY(conkey) "
            f"WHERE conrelid = {table_oid} AND contype = 'p' ORDER BY array_position(conkey, attnum)"
        )

    def is_primary_key_enforced(self, table: Table) -> bool:
        # The index does not cover inheritance children. A partitioned index is valid once it covers all partitions.
        return not self.engine.fetch_all(
            "SELECT 1 FROM pg_index JOIN pg_class AS c ON c.oid = indrelid "
            f"WHERE c.oid = {build_oid_sql(self.dialect, table)} AND indisprimary "
            "AND (NOT indisvalid OR (c.relkind = 'r' AND c.relhassubclass))"
        )

    def list_generated_columns(self, table: Table) -> list[str]:
        return self._fetch_names(f"SELECT attname FROM {self._build_attributes_clause(table)} AND attgenerated <> ''")

    def list_cascading_references(self, table: Table) -> list[str]:
        return self._fetch_names(
            "SELECT DISTINCT conrelid::regclass::text FROM pg_constraint "
            f"WHERE confrelid = {build_oid_sql(self.dialect, table)} AND confdeltype IN ('c', 'n', 'd')"
        )

    def find_row_versions(self, table: Table, min_rows: int) -> RowVersions | None:
        # Changing an enum label, a column definition or a virtual column's expression alters values but not xmin. Only
        # the heap access method maintains xmin; Citus columnar and OrioleDB do not.
        salt = self.engine.fetch_scalar(
            f"""SELECT c.oid || ' ' || (SELECT string_agg(attnum || ':' || xmin, ' ' ORDER BY attnum)
                    FROM {self._build_attributes_clause(table)})
                || ' ' || (SELECT COALESCE(SUM(hashtext(enumlabel)), 0) FROM pg_enum)
                || ' ' || (SELECT COALESCE(SUM(oid::bigint), 0) FROM pg_attrdef WHERE adrelid = c.oid)
            FROM pg_class AS c
            WHERE c.oid = {build_oid_sql(self.dialect, table)} AND c.relkind = 'r'
                AND c.relam = (SELECT oid FROM pg_am WHERE amname = 'heap')
                AND NOT c.relhassubclass AND NOT c.relrowsecurity
                AND c.reltuples >= {min_rows} AND has_table_privilege(c.oid, 'SELECT')"""
        )
        return RowVersions("xmin", salt) if salt else None

    def build_readable_relation(self, table: Table) -> str:
        rights = dict(
            self.engine.fetch_all(
                "SELECT attname, has_column_privilege(attrelid, attnum, 'SELECT') "
                f"FROM {self._build_attributes_clause(table)} ORDER BY attnum"
            )
        )
        if all(rights.values()) or not any(rights.values()):
            return self.dialect.quote_table(table)
        readable = ", ".join(self.dialect.quote_name(name) for name, may_read in rights.items() if may_read)
        return f"(SELECT {readable} FROM {self.dialect.quote_table(table)}) AS {self.dialect.quote_name(table.name)}"

    def _build_attributes_clause(self, table: Table) -> str:
        return f"pg_attribute WHERE attrelid = {build_oid_sql(self.dialect, table)} AND attnum > 0 AND NOT attisdropped"

    def _fetch_names(self, sql: str) -> list[str]:
        return [name for (name,) in self.engine.fetch_all(sql)]
