"""In-database regression."""

from typing import TYPE_CHECKING, Any

from regsql.errors import DatabaseError, RegsqlError, UsageError

if TYPE_CHECKING:
    from regsql.api import Database, connect

__all__ = ["Database", "DatabaseError", "RegsqlError", "UsageError", "connect"]


def __getattr__(name: str) -> Any:
    """Import the API lazily, so that `regsql --help` does not import DuckDB."""
    if name not in __all__:
        raise AttributeError(f"module 'regsql' has no attribute {name!r}")
    from regsql import api

    return getattr(api, name)
