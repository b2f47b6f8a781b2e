"""Loads a file into a table. DuckDB parses the file for every target engine."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import ClassVar, Literal

import duckdb

from regsql.engines.connection import Engine
from regsql.engines.dialect import Table
from regsql.errors import RegsqlError

LoadMode = Literal["create", "replace", "append"]


class Loader(ABC):
    max_rows: ClassVar[int | None] = None

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.dialect = engine.dialect

    @property
    @abstractmethod
    def parser(self) -> duckdb.DuckDBPyConnection:
        """The DuckDB connection that reads files for this engine."""

    @abstractmethod
    def load(self, table: Table, select: str, mode: LoadMode, kept_types: Mapping[str, str]) -> int:
        """Loads the rows of `select`, executed on `parser`, into `table`, and returns the row count.

        Call it inside a transaction. If `mode` is "replace", `kept_types` maps each column whose existing type can
        store the new values losslessly to that type.
        """

    def _build_replace_error(self, table: Table, reason: object) -> RegsqlError:
        return RegsqlError(
            f'Cannot replace "{self.engine.tables.format_name(table)}": {reason}. Nothing was changed. '
            "Drop what depends on it, or load into another table."
        )
