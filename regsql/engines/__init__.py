"""The database engines. The SQL and the behaviour that differ between them are defined here.

An `Engine` is a connection with six components: `dialect` generates SQL, `tables` reads metadata, `storage` writes,
`loader` loads files, `functions` manages SQL functions, and `privileges` manages grants. Each engine's subpackage
overrides the base classes in this package.
"""

from importlib import import_module

from regsql.engines.config import AccessMode, ConnectionConfig
from regsql.engines.connection import Engine
from regsql.engines.dialect import Column, Dialect, LogicalType, Table
from regsql.engines.query import Query
from regsql.errors import RegsqlError, UsageError, suggest_name

__all__ = [
    "AccessMode",
    "Column",
    "ConnectionConfig",
    "Dialect",
    "Engine",
    "LogicalType",
    "Query",
    "Table",
    "engine_named",
    "open_engine",
]

# Each key is the name of the subpackage, of the URL scheme and of the pip extra.
ENGINES = {"duckdb": "DuckDB", "postgresql": "PostgreSQL", "trino": "Trino"}


def get_engine_class(name: str) -> type[Engine]:
    name = "postgresql" if name == "postgres" else name
    if name not in ENGINES:
        raise UsageError(f'regsql does not run on "{name}". {suggest_name(name, ENGINES)}')
    engine: type[Engine] = getattr(import_module(f"regsql.engines.{name}"), ENGINES[name])
    return engine


def open_engine(address: ConnectionConfig, access: AccessMode) -> Engine:
    engine = get_engine_class(address.engine_name)
    try:
        return engine(address, access)
    except ModuleNotFoundError as error:
        raise RegsqlError(f'{error}. Install the driver with: pip install ".[{engine.dialect.name}]"') from None
