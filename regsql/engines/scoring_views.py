"""Writes the view of --view. The base class uses the SQL of --where and --derive unchanged."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from regsql.engines.connection import Engine
from regsql.engines.dialect import Column, Table
from regsql.engines.query import Query


@dataclass(frozen=True)
class ViewSource:
    table: Table
    relation: str  # a FROM clause
    columns: Sequence[Column]
    required_columns: Collection[str]  # the columns that the view reads outside `where` and `derive`
    where: str | None
    derive: Mapping[str, str]


class ViewWriter:
    def __init__(self, engine: Engine, view: Table, *, protected: bool) -> None:
        """With `protected`, the view's definition must not contain a constant of the model."""
        self.engine, self.dialect = engine, engine.dialect
        self.view, self.protected = view, protected

    def pin_source(self, source: ViewSource) -> ViewSource:
        """Returns a source that has the same rows and values under any reader's session settings."""
        return source

    def pin_text(self, sql: str, column: Column, build_text: Callable[[str], str]) -> str:
        """Returns `build_text(sql)`, the conversion of `column` to text, independent of the session settings."""
        return build_text(sql)

    def add_scores(self, query: Query, build_scoring_select: Callable[[Query], dict[str, str]]) -> dict[str, str]:
        """Adds the model to `query` with filter pushdown enabled, and returns the SQL of each result column."""
        query.enable_filter_pushdown()
        return build_scoring_select(query)

    def write_view(self, select: str, comment: str) -> None:
        self.engine.storage.write_view(self.view, select, comment, security_invoker=True)

    def hides_constants(self) -> bool:
        """Returns whether the existing view was written with `protected`."""
        return False

    def drop_helper_objects(self) -> None:
        """Drops the helper objects of the view. Call it after the view has been dropped."""
        return
