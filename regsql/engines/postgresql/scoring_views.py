"""Writes a --view view on PostgreSQL.

A view has no SET clause, so an expression that depends on session settings moves into a function that has them.

The view of a protected model has its owner's rights, to read `scoring_parameters`. It reads no other table itself: the
source and every subquery are inside functions, which have the reader's rights and row-level security policies.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from regsql.engines.connection import Engine
from regsql.engines.dialect import Column, LogicalType, Table
from regsql.engines.postgresql.expressions import analyze_select, list_column_definitions
from regsql.engines.postgresql.helpers import HelperFunctions, build_set_clauses
from regsql.engines.postgresql.parameters import (
    RAISE_MISSING_PARAMETERS,
    ParameterizedDialect,
    delete_parameters,
    has_parameters,
)
from regsql.engines.postgresql.tables import build_oid_sql
from regsql.engines.query import Query, format_select_list
from regsql.engines.scoring_views import ViewSource, ViewWriter

_KINDS_WITH_FIXED_TEXT = (LogicalType.TEXT, LogicalType.INTEGER, LogicalType.BOOLEAN, LogicalType.TIME)


class PostgreSQLViewWriter(ViewWriter):
    def __init__(self, engine: Engine, view: Table, *, protected: bool) -> None:
        super().__init__(engine, view, protected=protected)
        self._helpers = HelperFunctions(engine, view, is_view=True)

    def pin_source(self, source: ViewSource) -> ViewSource:
        pinned: dict[str, str] = {}
        required = set(source.required_columns)
        for sql in filter(None, [source.where, *source.derive.values()]):
            traits = analyze_select(self.engine, f"SELECT ({sql}\n) AS v FROM {source.relation}", source.table)
            needs_function = traits.depends_on_settings or (self.protected and traits.has_subquery)
            if not (needs_function or self.protected):
                continue
            columns = self.engine.functions.find_referenced_columns(sql, source.columns, source.table.name)
            # A per-row function would re-execute a subquery that the planner otherwise runs once or converts to a
            # join.
            repeats_subquery = traits.has_subquery and (sql == source.where or not traits.is_correlated)
            if columns is None or traits.needs_relation or repeats_subquery:
                return self._pin_whole_query(source)
            required |= {column.name for column in columns}
            if needs_function:
                pinned[sql] = self._pin_expression(source, sql, columns, traits.attributes)
        return replace(
            source,
            relation=self._read_as_invoker(source, required) if self.protected else source.relation,
            where=source.where and pinned.get(source.where, source.where),
            derive={name: pinned.get(sql, sql) for name, sql in source.derive.items()},
        )

    def _pin_expression(self, source: ViewSource, sql: str, columns: Sequence[Column], attributes: str) -> str:
        """Returns the call of a function that evaluates `sql` for one row."""
        quote, engine = self.dialect.quote_name, self.engine
        names = [quote(column.name) for column in columns]
        [result] = engine.describe_query(f"SELECT ({sql}\n) AS v FROM {source.relation}")
        # An argument has neither its column's type modifier nor, with multiple arguments, its collation.
        collations = dict(
            engine.fetch_all(
                "SELECT attname, ' COLLATE ' || attcollation::regcollation FROM pg_attribute "
                f"WHERE attrelid = {build_oid_sql(self.dialect, source.table)} AND attcollation <> 0"
            )
        )
        row = ", ".join(
            f"CAST(${number} AS {column.type}){collations.get(column.name, '')} AS {quote(column.name)}"
            for number, column in enumerate(columns, 1)
        )
        body = self.dialect.quote_text(f"SELECT ({sql}\n) FROM (SELECT {row}) AS {quote(source.table.name)}")
        function = self._helpers.create_function(
            ", ".join(column.type for column in columns),
            f"RETURNS {result.type} LANGUAGE sql {attributes} {build_set_clauses(engine)} AS {body}",
        )
        return f"CAST({function}({', '.join(names)}) AS {result.type})"

    def _pin_whole_query(self, source: ViewSource) -> ViewSource:
        """Moves --where and --derive into one set-returning function. Filters on the view then cannot use indexes."""
        aliases = {name: f"_e{index}_" for index, name in enumerate(source.derive)}
        values = {name: name for name in map(self.dialect.quote_name, sorted(source.required_columns))}
        values |= {aliases[name]: f"({sql}\n)" for name, sql in source.derive.items()}
        where = f" WHERE ({source.where}\n)" if source.where else ""
        select = f"SELECT {format_select_list(values) or '1 AS _one_'} FROM {source.relation}{where}"
        relation = self._create_table_function(source, select, build_set_clauses(self.engine))
        return replace(source, relation=relation, where=None, derive=aliases)

    def _read_as_invoker(self, source: ViewSource, names: set[str]) -> str:
        """Returns a FROM clause that reads the columns `names` of `source` with the invoker's privileges.

        The function has no SET clause, so the planner inlines it. Its body does not depend on search_path.
        """
        columns = ", ".join(map(self.dialect.quote_name, sorted(names))) or "1 AS _one_"
        return self._create_table_function(source, f"SELECT {columns} FROM {source.relation}")

    def _create_table_function(self, source: ViewSource, select: str, set_clauses: str = "") -> str:
        """Creates a set-returning function for `select`, and returns a FROM clause that calls it.

        The body is a string literal, so the function does not block DROP TABLE.
        """
        definition = f"RETURNS SETOF record LANGUAGE sql STABLE {set_clauses} AS {self.dialect.quote_text(select)}"
        function = self._helpers.create_function("", definition)
        column_definitions = list_column_definitions(self.engine, select)
        return f"{function}() AS {self.dialect.quote_name(source.table.name)} ({column_definitions})"

    def pin_text(self, sql: str, column: Column, build_text: Callable[[str], str]) -> str:
        if column.kind in _KINDS_WITH_FIXED_TEXT or column.type.startswith("numeric"):
            return build_text(sql)
        body = self.dialect.quote_text(f"SELECT {build_text('$1')}")
        definition = f"RETURNS text LANGUAGE sql STABLE PARALLEL SAFE {build_set_clauses(self.engine)} AS {body}"
        return f"{self._helpers.create_function(column.type, definition)}({sql})"

    def add_scores(self, query: Query, build_scoring_select: Callable[[Query], dict[str, str]]) -> dict[str, str]:
        if not self.protected:
            delete_parameters(self.engine, self._helpers.object_id)
            return super().add_scores(query, build_scoring_select)
        # The arrays stay inside one lateral subquery, so that no sort or hash table holds a copy for each row.
        dialect = ParameterizedDialect()
        scoring = Query(dialect, "_parameters_")
        scores = build_scoring_select(scoring)
        aliases = {name: f"_s{index}_" for index, name in enumerate(scores)}
        select = scoring.build_select({aliases[name]: sql for name, sql in scores.items()}, dialect.barrier)
        parameters = dialect.save_parameters(self.engine, self._helpers.object_id, select)
        body = self.dialect.quote_text(f"BEGIN {RAISE_MISSING_PARAMETERS} END")
        raise_error = self._helpers.create_function("", f"RETURNS float8[] LANGUAGE plpgsql STABLE AS {body}")
        parameters["_numbers_"] = f"COALESCE({parameters['_numbers_']}, {raise_error}())"
        parameter_row = f"_parameters_ AS NOT MATERIALIZED (SELECT {format_select_list(parameters)}{dialect.barrier})"
        query.source += f"\nCROSS JOIN LATERAL (WITH {parameter_row}\n{select}) AS _scores_"
        return aliases

    def write_view(self, select: str, comment: str) -> None:
        self.engine.storage.write_view(self.view, select, comment, security_invoker=not self.protected)
        owner = f"SELECT relowner::regrole::text FROM pg_class WHERE oid = {build_oid_sql(self.dialect, self.view)}"
        self._helpers.finalize_helpers(self.engine.fetch_scalar(owner))

    def hides_constants(self) -> bool:
        return has_parameters(self.engine, self._helpers.object_id)

    def drop_helper_objects(self) -> None:
        self._helpers.drop_all()
