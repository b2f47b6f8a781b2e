"""Trino table metadata. All names are lower case, and tables have no primary keys."""

from regsql.engines.dialect import Table
from regsql.engines.tables import TableInspector


class TrinoTables(TableInspector):
    def list_schemas(self, catalog: str | None = None) -> list[str]:
        return [name for (name,) in self.engine.fetch_all(f"SHOW SCHEMAS FROM {self._quote_catalog(catalog)}")]

    def list_relations(self, schema: str, catalog: str | None = None) -> dict[str, bool]:
        rows = self.engine.fetch_all(
            f"SELECT table_name, table_type = 'VIEW' FROM {self._quote_catalog(catalog)}.information_schema.tables "
            f"WHERE table_schema = {self.dialect.quote_text(schema)}"
        )
        return dict(rows)

    def resolve_name(self, text: str) -> Table:
        return super().resolve_name(text.lower())

    def read_comment(self, table: Table) -> str | None:
        catalog, schema, name = map(
            self.dialect.quote_text, (table.catalog or self.engine.catalog, table.schema, table.name)
        )
        comment: str | None = self.engine.fetch_scalar(
            "SELECT comment FROM system.metadata.table_comments "
            f"WHERE catalog_name = {catalog} AND schema_name = {schema} AND table_name = {name}"
        )
        return comment

    def read_view_definition(self, view: Table) -> str:
        return str(self.engine.fetch_scalar(f"SHOW CREATE VIEW {self.dialect.quote_table(view)}"))

    def _quote_catalog(self, catalog: str | None) -> str:
        return self.dialect.quote_name(catalog or self.engine.catalog)
