"""Detects changes to the external files that a run reads, such as the Parquet files under a view.

A DuckDB transaction does not cover those files: each statement lists and reads them again. No catalog function or query
plan lists them either, so their paths are taken from the syntax trees of the probes, views and macros.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from regsql.engines.connection import Engine
from regsql.errors import DatabaseError

type _Node = dict[str, Any]  # a node of the syntax tree that json_serialize_sql returns

_FILE_FUNCTION = re.compile(r"read|scan|parquet|glob")  # matches table functions whose first argument is a path
_CREATE_VIEW_PREFIX = re.compile(r'(?:"[^"]*"|[^"])*? AS ')


@contextmanager
def open_checked_transaction(engine: Engine, probes: Sequence[str]) -> Iterator[None]:
    """Opens a transaction that is rolled back if a file that `probes` read is added, modified or removed during it."""
    initial_versions = {}
    for pattern in _PatternCollector(engine).collect_patterns(probes):
        with suppress(DatabaseError):  # The step that reads an invalid path reports it with more context.
            initial_versions[pattern] = _read_file_versions(engine, pattern)
    with engine.begin_transaction():
        yield
        for pattern, versions in initial_versions.items():
            if changed := versions.items() ^ _read_file_versions(engine, pattern).items():
                raise DatabaseError(
                    f"{min(path for path, _ in changed)} was reloaded while the run was reading it. "
                    "Nothing was changed; try again."
                )


def _read_file_versions(engine: Engine, pattern: str) -> dict[str, tuple[object, ...]]:
    """Maps each file that matches the glob `pattern` to metadata that changes when the file is written or replaced."""
    pattern_sql = engine.dialect.quote_text(f"{pattern}/**" if Path(pattern).is_dir() else pattern)
    if "://" in pattern:
        rows = engine.fetch_all(f"SELECT filename, size, epoch_us(last_modified) FROM read_blob({pattern_sql})")
        return {path: tuple(version) for path, *version in rows}
    database_path = str(Path(engine.label).expanduser().resolve())
    versions: dict[str, tuple[object, ...]] = {}
    for (path,) in engine.fetch_all(f"SELECT file FROM glob({pattern_sql})"):
        if str(Path(path).resolve()) in (database_path, f"{database_path}.wal"):
            continue
        with suppress(FileNotFoundError):
            # Unlike mtime, ctime also changes when a file is restored together with its timestamps.
            stat = Path(path).stat()
            versions[path] = (stat.st_ino, stat.st_size, stat.st_mtime_ns, stat.st_ctime_ns)
    return versions


class _PatternCollector:
    """Collects the paths and globs that queries read, directly or through views and macros."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._patterns: set[str] = set()
        self._visited_views: set[tuple[str, ...]] = set()
        self._macro_stack: list[str] = []

    def collect_patterns(self, queries: Sequence[str]) -> set[str]:
        for sql in queries:
            self._visit_query(sql, {})
        return self._patterns

    def _parse_query(self, sql: str) -> str:
        """Returns the syntax tree of `sql` as JSON, or an error object without nodes if `sql` is invalid."""
        return str(self._engine.fetch_scalar(f"SELECT json_serialize_sql({self._engine.dialect.quote_text(sql)})"))

    def _visit_query(self, sql: str, macro_arguments: Mapping[str, _Node]) -> None:
        def visit_node(node: _Node) -> _Node:
            match node:
                case {"class": "COLUMN_REF", "column_names": [name]}:
                    return macro_arguments.get(name.lower(), node)
                case {"type": "BASE_TABLE"}:
                    self._visit_table(tuple(node["qualified_name"]["path"]))
                case {"type": "TABLE_FUNCTION"}:
                    self._visit_table_function(node["function"])
                case {"class": "FUNCTION"}:
                    self._visit_macro_call(node)
            return node

        json.loads(self._parse_query(sql), object_hook=visit_node)

    def _visit_table(self, name_parts: tuple[str, ...]) -> None:
        if "." in (name := ".".join(name_parts)):
            self._patterns.add(name)  # FROM 'sales.parquet'. The name of a real table matches no file.
        if name_parts in self._visited_views:
            return
        self._visited_views.add(name_parts)
        *qualifiers, view_name = (f"LOWER({self._engine.dialect.quote_text(part)})" for part in name_parts)
        conditions = [f"{qualifier} IN (LOWER(database_name), LOWER(schema_name))" for qualifier in qualifiers]
        where = " AND ".join(["NOT internal", f"LOWER(view_name) = {view_name}", *conditions])
        for (sql,) in self._engine.fetch_all(f"SELECT sql FROM duckdb_views() WHERE {where}"):
            self._visit_query(_CREATE_VIEW_PREFIX.sub("", sql, count=1), {})

    def _visit_table_function(self, call: _Node) -> None:
        name = call["function_name"].lower()
        if not call["arguments"] or not (name in ("query", "query_table") or _FILE_FUNCTION.search(name)):
            return
        for text in self._evaluate_strings(call["arguments"][0]["expression"]):
            if name == "query":
                self._visit_query(text, {})
            elif name == "query_table":
                self._visit_query(f"FROM {text}", {})
                self._patterns.add(text)
            else:
                self._patterns.add(text)

    def _visit_macro_call(self, call: _Node) -> None:
        name = call["function_name"].lower()
        if name in self._macro_stack:
            return
        self._macro_stack.append(name)
        for macro_name, parameters, select in self._macros:
            if macro_name == name:
                arguments = {
                    (argument["name"] or parameter).lower(): argument["expression"]
                    for parameter, argument in zip(parameters, call["arguments"], strict=False)
                }
                self._visit_query(select, arguments)
        self._macro_stack.pop()

    @cached_property
    def _macros(self) -> list[tuple[Any, ...]]:
        """The name, the parameters and the body, as a SELECT, of each user-defined macro."""
        return self._engine.fetch_all(
            "SELECT LOWER(function_name), parameters, IF(function_type = 'macro', 'SELECT ', '') || macro_definition "
            "FROM duckdb_functions() WHERE NOT internal AND macro_definition IS NOT NULL"
        )

    def _evaluate_strings(self, expression: _Node) -> list[str]:
        """Returns the strings in the value of a constant expression, which is a string or a list."""
        if expression["class"] == "COLUMN_REF":  # DuckDB reads an identifier in this position as a string.
            return [".".join(expression["column_names"])]
        tree = json.loads(self._parse_query("SELECT 1"))
        tree["statements"][0]["node"]["select_list"] = [expression]
        try:
            select = self._engine.fetch_scalar(
                f"SELECT json_deserialize_sql({self._engine.dialect.quote_text(json.dumps(tree))})"
            )
            value = self._engine.fetch_scalar(select)
        except DatabaseError:
            return []
        return [item for item in (value if isinstance(value, list) else [value]) if isinstance(item, str)]
