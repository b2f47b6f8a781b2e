"""Compiles SQLAlchemy's statements for Iceberg tables on Trino."""

from typing import Any

from sqlalchemy import Table
from sqlalchemy.schema import CreateTable
from sqlalchemy.sql.compiler import DDLCompiler, GenericTypeCompiler

from regsql.engines.compiler import StandardCompiler


class _TrinoTypeCompiler(GenericTypeCompiler):
    def visit_small_integer(self, type_: Any, **options: Any) -> str:
        return "INTEGER"

    def visit_datetime(self, type_: Any, **options: Any) -> str:
        return "TIMESTAMP(6)"


class _TrinoDDLCompiler(DDLCompiler):
    def visit_create_table(self, create: CreateTable, **options: Any) -> str:
        # DDL must be idempotent, because an interrupted migration cannot be rolled back.
        repeatable = CreateTable(create.element, if_not_exists=True)
        return str(super().visit_create_table(repeatable, **options))  # type: ignore[no-untyped-call]

    def post_create_table(self, table: Table) -> str:
        # Partition by set as well as by model, since deleting a whole partition only changes metadata.
        is_partitioned = table.kwargs.get("postgresql_partition_by")
        return " WITH (partitioning = ARRAY['model', 'set_id'])" if is_partitioned else ""


class TrinoCompiler(StandardCompiler):
    ddl_compiler = _TrinoDDLCompiler
    type_compiler_cls = _TrinoTypeCompiler
