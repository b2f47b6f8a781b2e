"""PostgreSQL 15 and later."""

from regsql.engines.postgresql.connection import PostgreSQL

__all__ = ["PostgreSQL"]
