"""Trino, with the internal tables in an Iceberg catalog. There are no transactions: each statement autocommits."""

from regsql.engines.trino.connection import Trino

__all__ = ["Trino"]
