"""Cast the columns of a source to the types of an existing table, losslessly."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

import duckdb

from regsql.engines import Column, LogicalType
from regsql.engines.duckdb import describe_query
from regsql.errors import RegsqlError, format_names, resolve_name, suggest_name
from regsql.load.context import DIALECT, Field, LoadContext, ParsedSource

_NUMERIC_TYPES = (LogicalType.INTEGER, LogicalType.NUMBER)
_MAX_DIGITS = 38  # the maximum DECIMAL precision in DuckDB


def cast_for_append(context: LoadContext, parsed: ParsedSource, table: str) -> ParsedSource:
    """Return `parsed` cast to the column types of `table`. Raise `RegsqlError` for an unknown column or lossy cast."""
    target = {column.name: column for column in context.target_columns}
    columns = {}
    for field in parsed.fields:
        if not (name := resolve_name(field.name, target)):
            suggestion = suggest_name(field.name, target)
            raise RegsqlError(
                f'{context.source_name} has a column "{field.name}" that "{table}" lacks. {suggestion} '
                "Rename or remove it, or load everything again with --replace."
            )
        columns[field.name] = target[name]
        if {field.kind, target[name].kind} == {LogicalType.TIMESTAMP, LogicalType.TIMESTAMP_TZ}:
            context.notices.append(f'"{name}" has time zones on one side only. The other is taken as UTC.')
    casts, lossy_values = _cast_fields(context, parsed, columns)
    for name, value in lossy_values.items():
        cause = "".join(f"{other.text_reason} " for other in parsed.fields if other.name == name and other.text_reason)
        raise RegsqlError(
            f'{cause}Column "{columns[name].name}" of "{table}" is {columns[name].type}, which cannot hold '
            f'"{value[:80]}" unchanged. Correct the file, change that type, or load everything again with --replace.'
        )
    if missing_columns := [name for name, column in target.items() if column not in columns.values()]:
        context.notices.append(
            f"{context.source_name} lacks {format_names(missing_columns)}. The new rows have no value there."
        )
    return replace(parsed, fields=list(casts.values()))


def cast_columns_for_replace(
    context: LoadContext, parsed: ParsedSource, existing_columns: Sequence[Column]
) -> tuple[ParsedSource, dict[str, str]]:
    """Cast each field of `parsed` to its type in `existing_columns`, if the cast is lossless.

    Return the resulting source, and the retained SQL types by column name.
    """
    by_name = {column.name: column for column in existing_columns}
    columns = {
        field.name: column
        for field in parsed.fields
        if (column := by_name.get(field.name)) and _can_keep_type(column, field, parsed.row_count)
    }
    casts, lossy_values = _cast_fields(context, parsed, columns)
    kept = {name: field for name, field in casts.items() if name not in lossy_values}
    fields = [kept.get(field.name, field) for field in parsed.fields]
    return replace(parsed, fields=fields), {name: columns[name].type for name in kept}


def _can_keep_type(column: Column, field: Field, row_count: int) -> bool:
    is_empty = field.missing_count == row_count
    is_compatible = field.kind is column.kind or (field.kind in _NUMERIC_TYPES and column.kind in _NUMERIC_TYPES)
    # An integer column that receives doubles becomes a double column, as the first fractional value would require.
    becomes_fractional = field.kind is LogicalType.NUMBER and column.type.upper() in ("BIGINT", "INTEGER", "SMALLINT")
    return column.kind is not LogicalType.OTHER and (is_empty or (is_compatible and not becomes_fractional))


def _cast_fields(
    context: LoadContext, parsed: ParsedSource, columns: dict[str, Column]
) -> tuple[dict[str, Field], dict[str, str]]:
    """Cast each field in `columns` to that column's type.

    Return the cast fields, and an example value for each lossy cast, both keyed by field name.
    """
    fields, loss_checks = {}, {}
    for field, source_column in zip(
        parsed.fields, describe_query(context.connection, parsed.build_select_sql()), strict=True
    ):
        if column := columns.get(field.name):
            sql, round_trip = _build_cast_sql(context, field, source_column.type, column)
            fields[field.name] = replace(field, name=column.name, kind=column.kind, sql=sql)
            if round_trip:
                loss_checks[field.name] = (
                    f"min(CASE WHEN {round_trip} IS DISTINCT FROM {field.sql} THEN {_build_text_sql(field)} END)"
                )
    if not loss_checks:
        return fields, {}
    [examples] = context.connection.sql(
        f"SELECT {', '.join(loss_checks.values())} FROM {parsed.from_clause}"
    ).fetchall()
    return fields, {name: value for name, value in zip(loss_checks, examples, strict=True) if value is not None}


def _build_text_sql(field: Field) -> str:
    return field.digits_sql or DIALECT.cast_to(field.sql, LogicalType.TEXT)


def _build_cast_sql(context: LoadContext, field: Field, source_type: str, column: Column) -> tuple[str, str | None]:
    """Return SQL that casts `field` to the type of `column` and, if that may be lossy, SQL for the round trip."""
    if column.kind is LogicalType.OTHER or (type_ := _get_duckdb_type(context, column)) == source_type:
        return field.sql, None
    if column.kind is LogicalType.TEXT or (column.type == "numeric" and field.kind in _NUMERIC_TYPES):
        return _build_text_sql(field), None  # the database rejects a value that does not fit these types
    # Casting through text makes 0.1 round-trip through REAL or DECIMAL.
    via_text = field.kind in _NUMERIC_TYPES and column.kind in _NUMERIC_TYPES
    value = f"TRY_CAST({_build_text_sql(field) if via_text else field.sql} AS {type_})"
    return value, f"TRY_CAST({DIALECT.cast_to(value, LogicalType.TEXT) if via_text else value} AS {source_type})"


def _get_duckdb_type(context: LoadContext, column: Column) -> str:
    """Return the DuckDB type for `column`. DuckDB accepts most type names of other engines, with their precision."""
    name = re.sub(r"\d+", lambda digits: str(min(int(digits[0]), _MAX_DIGITS)), column.type)
    with suppress(duckdb.Error):
        return str(context.connection.sqltype(name))
    return "DECIMAL(18,2)" if name == "money" else DIALECT.types[column.kind]
