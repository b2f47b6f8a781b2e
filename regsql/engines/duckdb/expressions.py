"""Rewrites an expression so that it evaluates as in regsql's session, for any reader's TimeZone and search_path.

DuckDB binds a view or macro in the reader's session. Each operation on a TIMESTAMPTZ is therefore replaced by the same
operation on its TIMESTAMP in UTC, and each table and macro gets its schema. Every node keeps its type.
"""

import json
from collections.abc import Iterator, Sequence
from copy import deepcopy
from functools import cached_property
from typing import Any

from regsql.engines.connection import Engine
from regsql.errors import DatabaseError, RegsqlError

Node = dict[str, Any]  # a node of the parse tree that json_serialize_sql returns

_ZONED = "TIMESTAMP WITH TIME ZONE"
_ZONE_INDEPENDENT_FUNCTIONS = {
    *("now", "get_current_timestamp", "transaction_timestamp", "to_timestamp", "strptime", "try_strptime"),
    *("epoch", "epoch_ms", "epoch_us", "epoch_ns", "isfinite", "isinf", "count", "hash", "typeof"),
}
_TEXT_FUNCTIONS = {"strftime", "dayname", "monthname"}
_LOCAL_CLOCKS = {
    **dict.fromkeys(["current_date", "today"], "DATE"),
    **dict.fromkeys(["localtimestamp", "current_localtimestamp"], "TIMESTAMP"),
    **dict.fromkeys(["localtime", "current_localtime"], "TIME"),
}


def pin_expression(engine: Engine, sql: str, relation: str, option: str) -> str:
    """Returns `sql` rewritten to be session-independent.

    `relation` is the FROM clause that `sql` is bound against. `option` is the option name for error messages.
    """
    rewriter = _Rewriter(engine, relation, option)
    tree = rewriter.parse_expression(sql)
    original = deepcopy(tree)
    rewriter.pin_time_zone(tree, [])
    rewriter.qualify_names(tree)
    return sql if tree == original else rewriter.format_expression(tree)


def _walk_tree(value: Any) -> Iterator[Node]:
    if isinstance(value, dict):
        yield value
    if isinstance(value, dict | list):
        for child in value.values() if isinstance(value, dict) else value:
            yield from _walk_tree(child)


def _find_operands(node: Node) -> Iterator[Node]:
    """Yields the nearest expressions and SELECT nodes below `node`."""
    for key, value in node.items():
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, dict) and key != "type_expr":
                is_operand = "class" in child or child.get("type") == "SELECT_NODE"
                yield from [child] if is_operand else _find_operands(child)


def _is_string_literal(node: Node) -> bool:
    return node.get("class") == "CONSTANT" and node["literal"]["kind"] == "STRING"


class _Rewriter:
    def __init__(self, engine: Engine, relation: str, option: str) -> None:
        self._engine, self._relation, self._option = engine, relation, option
        self._template = self._parse_statement("SELECT 1")

    def _parse_statement(self, sql: str) -> Node:
        parsed: Node = json.loads(
            self._engine.fetch_scalar(f"SELECT json_serialize_sql({self._engine.dialect.quote_text(sql)})")
        )
        if parsed["error"]:
            raise RegsqlError(f"{self._option} cannot be used in a view or function: {parsed['error_message']}")
        return parsed

    def parse_expression(self, sql: str) -> Node:
        node: Node = self._parse_statement(f"SELECT ({sql}\n)")["statements"][0]["node"]["select_list"][0]
        return node

    def format_expression(self, node: Node, scopes: Sequence[Node] = ()) -> str:
        """Returns the SQL of `node`, as a scalar subquery of each SELECT node in `scopes`."""
        select = self._template["statements"][0]["node"]
        if scopes:
            select = select | {key: scopes[-1][key] for key in ("cte_map", "from_table")}
        statement = self._template["statements"][0] | {"node": select | {"select_list": [node | {"alias": ""}]}}
        tree = self._engine.dialect.quote_text(json.dumps(self._template | {"statements": [statement]}))
        sql: str = self._engine.fetch_scalar(f"SELECT json_deserialize_sql({tree})")
        return (
            self.format_expression(self.parse_expression(sql), scopes[:-1]) if scopes else sql.removeprefix("SELECT ")
        )

    def _get_type(self, node: Node, scopes: Sequence[Node]) -> str:
        """Returns the SQL type of `node`, or "" if it cannot be bound in isolation, such as a lambda parameter."""
        if "class" not in node:
            return ""
        try:
            return self._engine.describe_query(f"SELECT {self.format_expression(node, scopes)} FROM {self._relation}")[
                0
            ].type
        except DatabaseError:
            self._engine.check_timeout()
            return ""

    def _replace_node(self, node: Node, sql: str) -> None:
        replacement = self.parse_expression(sql) | {"alias": node.get("alias", "")}
        node.clear()
        node.update(replacement)

    def _build_error(self, sql: str) -> RegsqlError:
        return RegsqlError(
            f"{self._option} cannot be used in a view or function, because {sql} depends on the reader's TimeZone. "
            "Convert each TIMESTAMPTZ with AT TIME ZONE 'UTC', or use --into."
        )

    def pin_time_zone(self, node: Node, scopes: Sequence[Node]) -> None:
        """Rewrites `node` in place. `scopes` are the enclosing SELECT nodes, outermost first."""
        if node.get("class") == "FUNCTION":
            self._expand_method_call(node, scopes)
        operands = list(_find_operands(node))
        for operand in operands:
            self.pin_time_zone(operand, scopes if "class" in node else [*scopes, node])
        if node.get("class") in (None, "CONSTANT", "LAMBDA", "STAR"):
            return
        name = node.get("function_name", ".".join(node.get("column_names", []))).lower()
        if name in _LOCAL_CLOCKS:
            self._replace_node(node, f"CAST(timezone('UTC', now()) AS {_LOCAL_CLOCKS[name]})")
        elif name in ("current_time", "get_current_time") or (name == "age" and len(operands) == 1):
            raise self._build_error(self.format_expression(node))
        elif node["class"] == "SUBQUERY":
            self._check_subquery(node, scopes)
        elif node["class"] == "FUNCTION" and name in self._macros:
            self._check_macro(node, name, scopes)
        elif node["class"] != "COLUMN_REF" and name not in _ZONE_INDEPENDENT_FUNCTIONS:
            self._rewrite_operation_in_utc(node, name, operands, scopes)

    def _expand_method_call(self, node: Node, scopes: Sequence[Node]) -> None:
        """Rewrites `column.f()` as `f(column)`."""
        *qualifier, name = node["qualified_name"]["path"]
        if qualifier:
            receiver = self.parse_expression(".".join(map(self._engine.dialect.quote_name, qualifier)))
            if self._get_type(receiver, scopes):
                node.update(schema="", catalog="", qualified_name={"path": [name]})
                node["arguments"].insert(0, {"name": "", "expression": receiver})

    def _rewrite_operation_in_utc(
        self, node: Node, name: str, operands: Sequence[Node], scopes: Sequence[Node]
    ) -> None:
        result_type, types = self._get_type(node, scopes), [self._get_type(each, scopes) for each in operands]
        if name == "timezone" and len(operands) == 2:
            if result_type == "TIMESTAMP" and types[1] != _ZONED:  # The operand is cast implicitly.
                self._replace_node(operands[1], f"CAST({self.format_expression(operands[1])} AS TIMESTAMPTZ)")
                self.pin_time_zone(operands[1], scopes)
            return
        zoned_types = {each for each in (result_type, *types) if "WITH TIME ZONE" in each}
        is_function, is_cast = node["class"] in ("FUNCTION", "WINDOW"), node["class"] == "CAST"
        if not zoned_types or (not is_function and {result_type, *types} <= {_ZONED, "BOOLEAN"}):
            return
        original = self.format_expression(node)
        if is_cast and _is_string_literal(operands[0]) and result_type == _ZONED:
            self._replace_node(node, f"timezone('UTC', {self._fold_to_utc(original)})")
            return
        if zoned_types != {_ZONED} or (is_cast and types == ["VARCHAR"]):
            raise self._build_error(original)
        if is_cast and result_type in (_ZONED, "VARCHAR"):
            value = self.format_expression(operands[0])
            to_text = f"CASE WHEN isfinite({value}) THEN timezone('UTC', {value}) || '+00' ELSE {original} END"
            self._replace_node(
                node, f"timezone('UTC', CAST({value} AS TIMESTAMP))" if result_type == _ZONED else to_text
            )
            return
        prints_zone = name == "strftime" and "%z" in original.lower()
        if _ZONED not in types or prints_zone or (result_type in ("VARCHAR", "JSON") and name not in _TEXT_FUNCTIONS):
            raise self._build_error(original)
        for operand, operand_type in zip(operands, types, strict=True):
            if operand_type == _ZONED:
                self._replace_node(operand, f"timezone('UTC', {self.format_expression(operand)})")
            elif _is_string_literal(operand) and operand["literal"]["text"].strip()[:1].isdigit():
                # A literal that is not a timestamp is a date part, a format or an interval.
                literal = f"TRY_CAST({self.format_expression(operand)} AS TIMESTAMPTZ)"
                if self._engine.fetch_scalar(f"SELECT {literal} IS NOT NULL"):
                    self._replace_node(operand, self._fold_to_utc(literal))
        if result_type == _ZONED and self._get_type(node, scopes) == "TIMESTAMP":
            self._replace_node(node, f"timezone('UTC', {self.format_expression(node)})")
        if not result_type or self._get_type(node, scopes) != result_type:
            raise self._build_error(original)

    def _fold_to_utc(self, constant: str) -> str:
        """Returns a TIMESTAMP literal for a constant TIMESTAMPTZ, as regsql's session evaluates it."""
        text = self._engine.fetch_scalar(f"SELECT CAST(timezone('UTC', {constant}) AS VARCHAR)")
        return f"CAST({self._engine.dialect.format_literal(text)} AS TIMESTAMP)"

    def _check_subquery(self, node: Node, scopes: Sequence[Node]) -> None:
        """Raises RegsqlError if only one operand of IN or ANY is a TIMESTAMPTZ, which causes an implicit cast."""
        if node["subquery_type"] == "ANY":
            scalar = node | {"subquery_type": "SCALAR", "child": None, "comparison_type": "INVALID"}
            if [self._get_type(each, scopes) for each in (node["child"], scalar)].count(_ZONED) == 1:
                raise self._build_error(self.format_expression(node))

    def _check_macro(self, node: Node, name: str, scopes: Sequence[Node]) -> None:
        """Raises RegsqlError if the body of the macro `name` depends on TimeZone.

        The body is not inlined, because a user-defined macro can be replaced at any time.
        """
        for _, parameters, definition in self._macros[name]:
            body = self.parse_expression(definition)
            arguments = {
                (argument["name"] or parameter).lower(): self.format_expression(argument["expression"])
                for parameter, argument in zip(parameters, node["arguments"], strict=False)
            }
            for reference in [each for each in _walk_tree(body) if each.get("class") == "COLUMN_REF"]:
                if argument := arguments.get(".".join(reference["column_names"]).lower()):
                    self._replace_node(reference, argument)
            expanded = self.format_expression(body)
            self.pin_time_zone(body, scopes)
            if self.format_expression(body) != expanded:
                raise self._build_error(f'the macro "{name}"')

    @cached_property
    def _macros(self) -> dict[str, list[tuple[str, list[str], str]]]:
        """The schema, parameters and body of each overload of the user-defined scalar macros, by name."""
        macros: dict[str, list[tuple[str, list[str], str]]] = {}
        for name, schema, parameters, definition in self._engine.fetch_all(
            "SELECT LOWER(function_name), schema_name, parameters, macro_definition FROM duckdb_functions() "
            "WHERE NOT internal AND function_type = 'macro' AND database_name = current_database()"
        ):
            macros.setdefault(name, []).append((schema, parameters, definition))
        return macros

    def qualify_names(self, tree: Node) -> None:
        tables = self._engine.tables
        schema = tables.search_path[0]
        cte_names = {
            entry["key"].lower() for node in _walk_tree(tree) for entry in node.get("cte_map", {}).get("map", [])
        }
        for node in _walk_tree(tree):
            match node.get("qualified_name"):
                case {"path": [name]} if node["type"] == "BASE_TABLE" and name.lower() not in cte_names:
                    if name.lower() in map(str.lower, tables.list_relations(schema)):
                        node.update(schema_name=schema, qualified_name={"path": [schema, name]})
                case {"path": [name]} if node["type"] == "FUNCTION":
                    if any(overload[0] == schema for overload in self._macros.get(name.lower(), [])):
                        node.update(schema=schema, qualified_name={"path": [schema, name]})
