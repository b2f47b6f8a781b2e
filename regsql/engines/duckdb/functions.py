"""SQL functions on DuckDB, implemented as macros."""

from collections.abc import Sequence
from dataclasses import replace

from regsql.engines.dialect import Column, Table
from regsql.engines.duckdb.expressions import pin_expression
from regsql.engines.functions import FunctionBody, FunctionManager
from regsql.engines.scoring_views import ViewSource, ViewWriter


class DuckDBViewWriter(ViewWriter):
    def pin_source(self, source: ViewSource) -> ViewSource:
        def pin_fragment(sql: str, option: str) -> str:
            return pin_expression(self.engine, sql, source.relation, option)

        where = source.where and pin_fragment(source.where, f"--where {source.where}")
        derive = {name: pin_fragment(sql, f"--derive {name}={sql}") for name, sql in source.derive.items()}
        return replace(source, where=where, derive=derive)


class DuckDBFunctions(FunctionManager):
    def create_view_writer(self, view: Table, *, protected: bool = False) -> ViewWriter:
        return DuckDBViewWriter(self.engine, view, protected=protected)

    def pin_expression(self, sql: str, columns: Sequence[Column], option: str) -> str:
        return pin_expression(self.engine, sql, self.build_null_row(columns), option)

    def read_definitions(self, function: Table) -> list[str]:
        text = self.dialect.quote_text
        schema_filter = (
            f"database_name = {text(self.engine.catalog)} AND LOWER(schema_name) = LOWER({text(function.schema)})"
        )
        rows = self.engine.fetch_all(
            "SELECT COALESCE(macro_definition, '') FROM duckdb_functions() "
            f"WHERE LOWER(function_name) = LOWER({text(function.name)}) AND (internal OR {schema_filter})"
        )
        return [body for (body,) in rows]

    def create_or_replace(
        self,
        function: Table,
        arguments: Sequence[Column],
        body: FunctionBody,
        comment: str,
        *,
        signature_changed: bool,
        protected: bool,
    ) -> None:
        name = self.dialect.quote_table(function)
        sql_list = ", ".join(f"{self.dialect.quote_name(each.name)} := CAST(NULL AS {each.type})" for each in arguments)
        self.engine.execute(f"CREATE OR REPLACE MACRO {name}({sql_list}) AS ({body.build_select(self.dialect)})")
        self.engine.storage.set_comment(function, comment, "MACRO")
