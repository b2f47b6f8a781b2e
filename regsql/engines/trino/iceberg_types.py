"""Casts columns to Iceberg types. Iceberg tables, and views in REST and JDBC catalogs, support no other types."""

import re
from collections.abc import Sequence

from regsql.engines.dialect import Column, Dialect, LogicalType
from regsql.engines.trino.json_casts import cast_to_json

_SUPPORTED = re.compile(
    r"boolean|integer|bigint|real|double|decimal\(.*\)|varchar(\(\d+\))?|varbinary|uuid|date"
    r"|time\(6\)|timestamp\(6\)( with time zone)?"
)
# Patterns for types nested in an array, map or row. They skip field names, which are quoted or precede a space.
_QUOTED_NAME = r'"[^"]*"'
_WIDENED = re.compile(rf"{_QUOTED_NAME}|\b(?:(tinyint|smallint)(?=[,)])|(char|time|timestamp)\(\d+\))")
_UNSUPPORTED = re.compile(r"\b(json|ipaddress|number|unknown|time\(6\) with time zone|to month|to second)[,)]")


def cast_to_iceberg_types(dialect: Dialect, select: str, columns: Sequence[Column]) -> str:
    """Returns `select` with `columns` cast to Iceberg types, or unchanged if no cast is required."""
    names = [dialect.quote_name(column.name) for column in columns]
    values = [_cast_column(dialect, name, column) for name, column in zip(names, columns, strict=True)]
    if values == names:
        return select
    return f"SELECT {', '.join(map('{} AS {}'.format, values, names, strict=True))} FROM ({select})"


def _cast_column(dialect: Dialect, name: str, column: Column) -> str:
    if _SUPPORTED.fullmatch(column.type):
        return name
    if column.kind is LogicalType.TEXT:
        return dialect.to_exact_text(name, column)
    if column.kind is not LogicalType.OTHER:
        return dialect.cast_to(name, column.kind)
    is_nested = column.type.startswith(("array(", "map(", "row("))
    widened = _WIDENED.sub(_widen_type, column.type)
    if is_nested and not _UNSUPPORTED.search(re.sub(_QUOTED_NAME, "", widened)):
        return name if widened == column.type else f"CAST({name} AS {widened})"
    return (
        f"JSON_FORMAT({cast_to_json(name, column.type)})"
        if is_nested or column.type == "json"
        else dialect.cast_to(name, LogicalType.TEXT)
    )


def _widen_type(match: re.Match[str]) -> str:
    if match[1]:
        return "bigint"
    if match[2]:
        return "varchar" if match[2] == "char" else f"{match[2]}(6)"
    return match[0]
