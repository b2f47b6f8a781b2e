"""DuckDB: the default engine, also used to evaluate SQL over in-memory samples."""

from regsql.engines.duckdb.connection import DuckDB, InMemoryDuckDB
from regsql.engines.duckdb.dialect import DuckDBDialect
from regsql.engines.duckdb.tables import describe_query

__all__ = ["DuckDB", "DuckDBDialect", "InMemoryDuckDB", "describe_query"]
