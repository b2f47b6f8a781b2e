"""Analyzes a SELECT by creating a view from it in a savepoint that is rolled back."""

import re
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from regsql.engines.connection import Engine
from regsql.engines.dialect import Table
from regsql.engines.postgresql.tables import build_oid_sql

# Nodes of a parse tree that depend on the session or call functions, but have no function OID in the tree.
_OPAQUE_NODES = re.compile(r"\{(COERCEVIAIO|COERCETODOMAIN|SQLVALUEFUNCTION|ROWCOMPAREEXPR|XMLEXPR|JSON\w+) ")
# Built-in STABLE functions whose result depends on the clock or on settings, but not on the role.
_FORMATTING_FUNCTIONS = (
    "^(timestamp|date|time|interval)|^(extract|to_char|to_date|to_number|to_timestamp|now|age|concat|concat_ws|format"
    "|textanycat|anytextcat)$"
)


@dataclass(frozen=True)
class ExpressionTraits:
    attributes: str  # the volatility and parallel safety clauses of CREATE FUNCTION for the expression
    depends_on_settings: bool
    depends_on_role: bool  # whether SECURITY DEFINER could change its result or its privileges
    has_subquery: bool
    is_correlated: bool  # whether a subquery reads a column of the outer row
    needs_relation: bool  # whether it has a window function, a set-returning function or a whole-row reference


def analyze_select(engine: Engine, select: str, source: Table | None = None) -> ExpressionTraits:
    """Returns the traits of the expressions in `select`. The definition of the relation `source` is not analyzed."""
    with _create_probe_view(engine, select) as view:
        [(tree, has_user_objects)] = engine.fetch_all(
            "SELECT ev_action::text, EXISTS (SELECT FROM pg_depend WHERE classid = 'pg_rewrite'::regclass "
            f"AND objid = r.oid AND refobjid <> ev_class) FROM pg_rewrite AS r WHERE ev_class = {view}"
        )
        reads_views = engine.fetch_scalar(
            f"SELECT bool_or(relkind IN ('v', 'f')) FROM pg_class WHERE oid IN ({_list_oids(tree, 'relid')}) "
            f"AND oid <> {view} AND oid IS DISTINCT FROM {build_oid_sql(engine.dialect, source) if source else 'NULL'}"
        )
    # The body of an SQL or PL/pgSQL function resolves names by the caller's search_path, even if it is IMMUTABLE.
    [(is_volatile, is_mutable, is_privileged, parallel_safety)] = engine.fetch_all(
        "SELECT bool_or(provolatile = 'v'), "
        "bool_or(provolatile <> 'i' OR (lanname NOT IN ('internal', 'c') AND p.oid >= 16384)), "
        f"bool_or(provolatile <> 'i' AND proname !~ '{_FORMATTING_FUNCTIONS}'), "
        "COALESCE(string_agg(proparallel::text, ''), '') FROM pg_proc AS p JOIN pg_language AS l ON l.oid = prolang "
        f"WHERE p.oid IN ({_list_oids(tree, 'funcid|opfuncid|aggfnoid|winfnoid')})"
    )
    opaque_nodes, has_subquery = set(_OPAQUE_NODES.findall(tree)), "{SUBLINK " in tree
    # A row-level security policy added later to a subquery's relation, or a domain constraint, can call any function.
    is_unsafe = (
        "u" in parallel_safety or has_subquery or not opaque_nodes.isdisjoint({"COERCETODOMAIN", "ROWCOMPAREEXPR"})
    )
    parallel = "UNSAFE" if is_unsafe else "RESTRICTED" if "r" in parallel_safety else "SAFE"
    return ExpressionTraits(
        attributes=f"{'VOLATILE' if is_volatile else 'STABLE'} PARALLEL {parallel}",
        depends_on_settings=bool(is_mutable or opaque_nodes or reads_views),
        depends_on_role=bool(is_privileged or has_user_objects or has_subquery or opaque_nodes - {"COERCEVIAIO"}),
        has_subquery=has_subquery,
        is_correlated=bool(re.search(r":varlevelsup [1-9]", tree)),
        needs_relation=bool(re.search(r"\{WINDOWFUNC |:funcretset true|:varattno 0 ", tree)),
    )


def list_column_definitions(engine: Engine, select: str) -> str:
    """Returns the column definition list of `select`, with type modifiers, domains and collations."""
    with _create_probe_view(engine, select) as view:
        definitions: str = engine.fetch_scalar(
            "SELECT string_agg(quote_ident(attname) || ' ' || format_type(atttypid, atttypmod) "
            "|| COALESCE(' COLLATE ' || NULLIF(attcollation, 0)::regcollation, ''), ', ' ORDER BY attnum) "
            f"FROM pg_attribute WHERE attrelid = {view}"
        )
    return definitions


@contextmanager
def _create_probe_view(engine: Engine, select: str) -> Iterator[str]:
    """Creates a view of `select` in a savepoint that is rolled back, and yields a subquery for its OID."""
    view = Table(engine.schema, f"probe_{uuid.uuid4().hex}")
    with engine.begin_savepoint(rollback=True):
        engine.execute(f"CREATE VIEW {engine.dialect.quote_table(view)} AS {select}")
        yield build_oid_sql(engine.dialect, view)


def _list_oids(tree: str, fields: str) -> str:
    return ", ".join({"0", *re.findall(rf":(?:{fields}) (\d+)", tree)})
