"""Converts a value of any Trino type to JSON. `CAST(value AS JSON)` rejects most nested types, such as array(char)."""

import re

_QUOTED_NAME = r'"(?:[^"]|"")*"'
_NESTED_TYPE = re.compile(r"(array|map|row)\((.*)\)", re.DOTALL)
# A row field has an optional name, followed by its type.
_ROW_FIELD = re.compile(rf"(?:({_QUOTED_NAME}|(?!interval (?:day|year) to )[^(]+?) )?(\S.*)", re.DOTALL)
_CASTABLE_TYPE = re.compile(r"boolean|tinyint|smallint|integer|bigint|real|double|json|(decimal|varchar)(\(.*\))?")


def cast_to_json(sql: str, sql_type: str, depth: int = 0) -> str:
    """Returns a lossless JSON expression for `sql`, whose type is `sql_type`. `depth` names the lambda parameters."""
    nested = _NESTED_TYPE.fullmatch(sql_type)
    if not nested:
        return f"CAST({sql if _CASTABLE_TYPE.fullmatch(sql_type) else _cast_to_text(sql, sql_type, depth)} AS JSON)"
    arguments = _split_type_arguments(nested[2])
    key, value = f"_k{depth}", f"_v{depth}"
    if nested[1] == "array":
        converted = f"TRANSFORM({sql}, {value} -> {cast_to_json(value, arguments[0], depth + 1)})"
    elif nested[1] == "map":
        text_keys = f"TRANSFORM_KEYS({sql}, ({key}, {value}) -> {_cast_to_text(key, arguments[0], depth + 1)})"
        converted = f"TRANSFORM_VALUES({text_keys}, ({key}, {value}) -> {cast_to_json(value, arguments[1], depth + 1)})"
    else:
        fields = [_parse_row_field(field, index) for index, field in enumerate(arguments, 1)]
        values = [cast_to_json(f"{sql}[{index}]", type_, depth) for index, (_, type_) in enumerate(fields, 1)]
        row_type = ", ".join(f"{name} JSON" for name, _ in fields)
        converted = f"IF({sql} IS NOT NULL, CAST(ROW({', '.join(values)}) AS ROW({row_type})))"
    return f"CAST({converted} AS JSON)"


def _cast_to_text(sql: str, sql_type: str, depth: int) -> str:
    if sql_type == "json" or _NESTED_TYPE.fullmatch(sql_type):
        return f"JSON_FORMAT({cast_to_json(sql, sql_type, depth)})"
    return f"TO_HEX({sql})" if sql_type == "varbinary" else f"CAST({sql} AS VARCHAR)"


def _split_type_arguments(text: str) -> list[str]:
    """Splits `text` at the commas that are outside parentheses and quoted names."""
    arguments, depth = [""], 0
    for token in re.findall(rf"{_QUOTED_NAME}|.", text, re.DOTALL):
        depth += (token == "(") - (token == ")")
        if token == "," and depth == 0:
            arguments.append("")
        else:
            arguments[-1] += token
    return [argument.strip() for argument in arguments]


def _parse_row_field(field: str, index: int) -> tuple[str, str]:
    """Returns the quoted name and the type of a row field. An anonymous field is named after its `index`."""
    match = _ROW_FIELD.fullmatch(field)
    assert match, field
    name = match[1] or f"field{index}"
    return name if name.startswith('"') else f'"{name}"', match[2]
