"""Manages user-callable SQL functions. The base class is for engines without stored functions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from regsql.engines.connection import Engine
from regsql.engines.dialect import Column, Dialect, Table
from regsql.engines.query import Query, format_select_list
from regsql.engines.scoring_views import ViewWriter
from regsql.errors import DatabaseError, LockTimeoutError, RegsqlError


@dataclass(frozen=True)
class FunctionBody:
    inputs: Mapping[str, str]  # the SQL of each input over the arguments, by the alias that `build_result` reads
    input_types: Sequence[str]
    signature: str  # an alias that identifies the body as regsql's
    build_result: Callable[[Query], str]

    def build_select(self, dialect: Dialect) -> str:
        query = Query(dialect, f"(SELECT {format_select_list(self.inputs)}) AS {self.signature}")
        return query.build_select([self.build_result(query)])


class FunctionManager:
    """Creates and drops SQL functions. A `Table` holds a function's qualified name."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.dialect = engine.dialect

    def _build_unsupported_error(self) -> RegsqlError:
        return RegsqlError(
            f"The Iceberg catalogs that regsql uses on {self.dialect.name} keep no stored routines, so there is no "
            "--function there. Use --view, or `regsql sql`."
        )

    def read_definitions(self, function: Table) -> list[str]:
        """Returns the body of every overload that a call of `function` could resolve to."""
        raise self._build_unsupported_error()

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
        """Creates or replaces `function`, which returns the value of `body`. Each argument defaults to NULL.

        `signature_changed` means that it exists with other arguments. Grants are preserved in both cases.
        """
        raise self._build_unsupported_error()

    def hides_constants(self, function: Table) -> bool:
        """Returns whether the existing function was written with `protected`."""
        return False

    def create_view_writer(self, view: Table, *, protected: bool = False) -> ViewWriter:
        return ViewWriter(self.engine, view, protected=protected)

    def pin_expression(self, sql: str, columns: Sequence[Column], option: str) -> str:
        """Returns the SQL of `option` over `columns` as a function's body needs it to ignore session settings."""
        return sql

    def find_referenced_columns(self, sql: str, columns: Sequence[Column], alias: str = "_row_") -> list[Column] | None:
        """Returns the `columns` without which the engine cannot bind `sql`, or None if it needs more than those."""

        def can_bind(available: Sequence[Column]) -> bool:
            try:
                with self.engine.begin_savepoint():
                    self.engine.describe_query(
                        f"SELECT ({sql}\n) AS _value_ FROM {self.build_null_row(available, alias)}"
                    )
            except LockTimeoutError:
                raise
            except DatabaseError:
                self.engine.check_timeout()
                return False
            return True

        # The substring test only saves round trips.
        candidates = [column for column in columns if column.name.casefold().replace('"', '""') in sql.casefold()]
        if not can_bind(candidates):
            return None
        return [column for column in candidates if not can_bind([other for other in candidates if other != column])]

    def build_null_row(self, columns: Sequence[Column], alias: str = "_row_") -> str:
        """Returns a FROM clause that has the names and types of `columns`."""
        values = {self.dialect.quote_name(column.name): f"CAST(NULL AS {column.type})" for column in columns}
        return f"(SELECT {format_select_list(values) or '1 AS _one_'}) AS {self.dialect.quote_name(alias)}"

    def drop_function(self, function: Table) -> None:
        """Drops a function, never with CASCADE."""
        self.engine.execute(f"DROP FUNCTION {self.dialect.quote_table(function)}")

    def revoke_default_execute(self, function: Table) -> None:
        """Revokes EXECUTE on `function` from roles that have it only by default."""
        return

    def revoke_all(self, function: Table) -> None:
        """Revokes EXECUTE from every role but the owner."""
        return

    def drop_helpers(self, function: Table) -> None:
        """Drops the objects that were created for a function, once the function is gone."""
        return
