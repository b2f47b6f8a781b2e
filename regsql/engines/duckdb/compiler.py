"""Compiles SQLAlchemy's statements for DuckDB 2, which no maintained dialect supports."""

from typing import Any

from sqlalchemy import Column
from sqlalchemy.sql.compiler import DDLCompiler

from regsql.engines.compiler import StandardCompiler

# Automatic codec selection takes up to half of the write time, and predictions compress poorly.
_COMPRESSION_BY_COLUMN = {
    **dict.fromkeys(["predicted_value", "actual_value", "row_key", "segment"], "uncompressed"),
    **dict.fromkeys(["split_code", "row_id"], "bitpacking"),
    "set_id": "rle",
}


class _DuckDBDDLCompiler(DDLCompiler):
    def get_column_specification(self, column: Column[Any], **options: Any) -> str:
        specification: str = super().get_column_specification(column, **options)
        method = _COMPRESSION_BY_COLUMN.get(column.name)
        return f"{specification} USING COMPRESSION {method}" if method else specification


class DuckDBCompiler(StandardCompiler):
    ddl_compiler = _DuckDBDDLCompiler
