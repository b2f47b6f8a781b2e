"""Finds the models whose outputs and functions another model reads, so that a refresh can run them first."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter

from regsql.catalog.datasets import read_datasets
from regsql.catalog.explained_tables import read_explained_tables
from regsql.catalog.functions import read_functions
from regsql.catalog.outputs import read_outputs
from regsql.catalog.records import read_current_version, read_state
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError
from regsql.materialize.functions import list_function_names

_IDENTIFIER = r'"(?:[^"]|"")+"|[^\W\d][\w$]*'
_TOKEN = re.compile(rf"--[^\n]*|/\*.*?\*/|'[^']*'|((?:{_IDENTIFIER})(?:\.(?:{_IDENTIFIER}))*)(\s*\()?|([(),])", re.S)
_CLAUSES = {"select", "from", "join", "where", "group", "having", "order", "limit", "window", "qualify", "into"}


@dataclass(frozen=True)
class RefreshOrder:
    models: list[str]  # in topological order, dependencies first
    cycles: dict[str, list[str]]  # the dependency cycle of each model that is part of one


def sort_models(engine: Engine, models: Sequence[str]) -> RefreshOrder:
    """Orders `models` by their dependencies, and otherwise keeps their order."""
    dependencies: dict[str, set[str]] = {model: set() for model in models}
    if len(models) > 1:
        finder = _DependencyFinder(engine)
        dependencies = {model: finder.find_producers(model).intersection(models) - {model} for model in models}
        # A model that reads regsql's views may depend on any other, so it is ordered as late as its dependents allow.
        models = sorted(models, key=finder.catalog_readers.__contains__)
    cycles: dict[str, list[str]] = {}
    while cycle := _find_cycle(dependencies):
        cycles |= dict.fromkeys(cycle, cycle)
        dependencies[cycle[1]].remove(cycle[0])
    ordered: dict[str, None] = {}

    def visit_model(model: str) -> None:
        for dependency in sorted(dependencies[model] - ordered.keys()):
            visit_model(dependency)
        ordered.setdefault(model)

    for model in models:
        visit_model(model)
    return RefreshOrder(list(ordered), cycles)


def _find_cycle(dependencies: dict[str, set[str]]) -> list[str]:
    """Returns a cycle in dependency order, with its first model repeated at the end, or [] if the graph is acyclic."""
    try:
        TopologicalSorter(dependencies).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def parse_references(sql: str) -> Iterator[tuple[str, bool]]:
    """Yields (name, is_function) for each relation that `sql` reads and each function that it calls."""
    clauses, expects_relation = [""], False  # the current clause at each depth of parentheses
    for match in _TOKEN.finditer(sql):
        name, call, punctuation = match.groups()
        keyword = (name or "").lower()
        if keyword in _CLAUSES:
            clauses[-1], expects_relation = keyword, keyword in ("from", "join")
        elif name and keyword not in ("only", "lateral"):
            if call or expects_relation:
                yield name, bool(call)
            expects_relation = False
        if call or punctuation == "(":
            clauses.append("from" if expects_relation else "")
        elif punctuation == ")" and len(clauses) > 1:
            clauses.pop()
        elif punctuation == ",":
            expects_relation = clauses[-1] in ("from", "join")


class _DependencyFinder:
    """Traverses the definitions of views and functions to find the objects that models write."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._table_producers = {output.table: output.model for output in read_outputs(engine) if output.model}
        self._function_producers = {
            name.name.casefold(): function.model
            for function in read_functions(engine)
            for name in list_function_names(function)
        }
        self.catalog_readers: set[str] = set()

    def find_producers(self, model: str) -> set[str]:
        engine, producers = self._engine, set[str]()
        tables, texts = self._list_inputs(model)
        seen_tables, seen_functions = set[Table](), set[str]()
        while tables or texts:
            functions = set()
            for sql, schema in texts:
                for name, is_function in set(parse_references(sql)):
                    if is_function:
                        functions.add(re.findall(_IDENTIFIER, name)[-1].strip('"').casefold())
                    else:
                        tables |= self._resolve_relation(name, schema)
            producers |= {self._function_producers[name] for name in functions & self._function_producers.keys()}
            functions -= seen_functions | self._function_producers.keys()
            texts = [(body, None) for body in engine.tables.read_function_bodies(functions)] if functions else []
            for table in tables - seen_tables:
                if table in self._table_producers:
                    producers.add(self._table_producers[table])
                elif table.schema == engine.schema:
                    self.catalog_readers.add(model)
                else:
                    with suppress(RegsqlError):  # The model's own refresh reports a table that cannot be read.
                        if engine.tables.is_view(table):
                            texts.append((engine.tables.read_view_definition(table), table.schema))
            seen_tables, seen_functions, tables = seen_tables | tables, seen_functions | functions, set()
        return producers

    def _list_inputs(self, model: str) -> tuple[set[Table], list[tuple[str, str | None]]]:
        """Returns the tables that `model` scores, and its user SQL fragments, which have no default schema."""
        engine = self._engine
        inputs = [(each.source, each.where) for each in read_outputs(engine, model)]
        inputs += [(each.table, each.where) for each in read_explained_tables(engine, model)]
        fragments: list[str | None] = []
        with suppress(RegsqlError):  # The model's own refresh reports a corrupt model.
            inputs += [(each.table, each.selection.where) for each in read_datasets(engine, read_state(engine, model))]
            if options := read_current_version(engine, model).options:
                fragments = [options.test_where, *options.derive.values()]
        fragments += [where for _, where in inputs]
        return {table for table, _ in inputs}, [(sql, None) for sql in fragments if sql]

    def _resolve_relation(self, name: str, schema: str | None) -> set[Table]:
        """Resolves an unqualified `name` in `schema` first, as DuckDB views do. Columns and CTEs do not resolve."""
        tables = self._engine.tables
        for text in (
            [name] if schema is None or "." in name else [f"{self._engine.dialect.quote_name(schema)}.{name}", name]
        ):
            with suppress(RegsqlError):
                if tables.has_table(table := tables.resolve_name(text)):
                    return {table}
        return set()
