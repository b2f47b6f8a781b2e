"""Infer the type of each text column from all of its cells. An ambiguous column raises an error."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace

from regsql.engines import LogicalType
from regsql.errors import RegsqlError, format_names
from regsql.formatting import format_count
from regsql.load import value_formats
from regsql.load.column_names import make_column_names, normalize_name, resolve_text_columns
from regsql.load.context import DIALECT, Field, LoadContext, ParsedSource
from regsql.load.options import DATE_ORDERS
from regsql.load.profiling import ColumnProfile, profile_columns
from regsql.load.value_formats import DECIMAL_SEPARATORS
from regsql.models.numeric_text import build_normalized_number_sql

_FORMAT_DESCRIPTIONS = DECIMAL_SEPARATORS | DATE_ORDERS
# A column is categorical, not mistyped, if its distinct unparsable values and their cell fraction reach these limits.
_MIN_CATEGORICAL_VALUES, _MIN_CATEGORICAL_FRACTION = 10, 0.1


def infer_column_types(context: LoadContext, from_clause: str, header: Sequence[str]) -> ParsedSource:
    """Infer a field for each name in `header`. `from_clause` provides the cells as text, in columns c0, c1, ..."""
    names = make_column_names(context, header)
    kinds = {column.name.casefold(): column.kind for column in context.target_columns}
    as_text = resolve_text_columns(context, names) | {
        n for n in names if kinds.get(n.casefold()) in (LogicalType.TEXT, LogicalType.OTHER)
    }
    source, row_count, columns = profile_columns(context, from_clause, names)
    inferrer = TypeInferrer(
        context, source, row_count, _find_file_formats(context, [c for c in columns if c.name not in as_text])
    )
    # A trailing separator on each line produces a column with no name and no values.
    columns = [column for column in columns if column.non_null_count or normalize_name(header[column.index])]
    if any(header) and (unnamed := [column.name for column in columns if not normalize_name(header[column.index])]):
        context.notices.append(f"Empty names have become {format_names(unnamed)}.")
    fields, errors = [], []
    for column in columns:
        try:
            fields.append(
                inferrer.create_text_field(column) if column.name in as_text else inferrer.infer_field(column)
            )
        except RegsqlError as error:
            errors.append(str(error))
    if errors:
        summary = [f"Further errors in {format_count(len(errors) - 3, 'column')}."] if len(errors) > 3 else []
        raise RegsqlError(" ".join(errors[:3] + summary))
    return ParsedSource(source, _apply_numeric_null_markers(context, source, fields), row_count)


def _find_file_formats(context: LoadContext, columns: Sequence[ColumnProfile]) -> set[str]:
    """Return the decimal separators and date orders that at least one of `columns` determines unambiguously."""
    typed = [
        column for column in columns if column.index not in context.native_numeric_columns and not column.counts["code"]
    ]
    choices = [column.get_matching_formats(DATE_ORDERS) for column in columns]
    choices += [
        ["."] if column.castable_type is LogicalType.NUMBER else column.get_matching_formats(DECIMAL_SEPARATORS)
        for column in typed
    ]
    return {formats[0] for formats in choices if len(formats) == 1}


def _apply_numeric_null_markers(context: LoadContext, source: str, fields: list[Field]) -> list[Field]:
    """Replace the numbers given to --null with NULL, comparing by value: -200 also matches -200.0."""
    markers = [
        DIALECT.quote_text(mark) for mark in context.options.null if value_formats.classify_cell(mark) == "number"
    ]
    if not markers:
        return fields
    values = ", ".join(
        f"COALESCE({value_formats.build_number_sql(mark, '.')}, {value_formats.build_number_sql(mark, ',')})"
        for mark in markers
    )
    for i, field in enumerate(fields):
        if field.digits_sql:
            filtered_sql = f"CASE WHEN CAST({field.digits_sql} AS DOUBLE) NOT IN ({values}) THEN {field.digits_sql} END"
            fields[i] = replace(field, sql=DIALECT.cast_to(filtered_sql, field.kind), digits_sql=filtered_sql)
    counts = ", ".join(f"countif({field.sql} IS NULL)" for field in fields)
    [missing] = context.connection.sql(f"SELECT {counts} FROM {source}").fetchall()
    return [replace(field, missing_count=missing_count) for field, missing_count in zip(fields, missing, strict=True)]


@dataclass(frozen=True)
class TypeInferrer:
    context: LoadContext
    source: str
    row_count: int
    file_formats: set[str]

    def infer_field(self, column: ColumnProfile) -> Field:
        cell, counts, examples = f"n{column.index}", column.counts, column.examples
        if column.castable_type is LogicalType.TEXT or not (
            column.castable_type or counts["value"] or self.context.target_columns
        ):
            return self.create_text_field(column)
        if kind := column.castable_type:
            digits_sql = f"c{column.index}" if kind in (LogicalType.INTEGER, LogicalType.NUMBER) else None
            return Field(
                column.name,
                kind,
                DIALECT.cast_to(f"c{column.index}", kind),
                self.row_count - column.non_null_count,
                digits_sql=digits_sql,
            )
        if not counts["value"]:  # Only missing-value markers, appended to a numeric or date column.
            return self._create_field(column, LogicalType.TEXT, "CAST(NULL AS VARCHAR)")
        if column.get_matching_formats(DATE_ORDERS):
            return self._infer_date_field(column, cell)
        if column.get_matching_formats(["boolean"]):
            return self._create_field(column, LogicalType.BOOLEAN, f"TRY_CAST({cell} AS BOOLEAN)")
        if column.get_matching_formats(["clock"]):
            return self._create_field(column, LogicalType.TIME, value_formats.build_time_sql(cell, default="NULL"))
        if column.get_matching_formats(["duration"]):
            return self._create_field(
                column, LogicalType.NUMBER, f"epoch(TRY_CAST({cell} AS INTERVAL)) / 3600", "hours, from h:mm"
            )
        if counts["code"] and counts["number"] * 2 >= counts["value"]:
            return self.create_text_field(column, f'a number would not keep the start of "{examples["code"]}"')
        if column.get_matching_formats(["period"]) and counts["round period"] and counts["short period"]:
            return self.create_text_field(column, f'a number would not keep the end of "{examples["round period"]}"')
        if column.get_matching_formats(DECIMAL_SEPARATORS):
            return self._infer_numeric_field(column, cell)
        if counts["measure"] * 2 > counts["value"]:
            return self.create_text_field(column, f'its numbers have units, as in "{examples["measure"]}"')
        return (
            self._infer_mixed_field(column, cell)
            if counts["number"] or counts["date"]
            else self.create_text_field(column)
        )

    def create_text_field(self, column: ColumnProfile, reason: str = "") -> Field:
        field = Field(
            column.name, LogicalType.TEXT, f"nfc_normalize(c{column.index})", self.row_count - column.non_null_count
        )
        if reason:
            field = replace(field, text_reason=f'"{column.name}" is kept as text: {reason}.')
            self.context.notices.append(field.text_reason)
        return field

    def _create_field(self, column: ColumnProfile, kind: LogicalType, sql: str, format_note: str = "") -> Field:
        return Field(column.name, kind, sql, self.row_count - column.counts["value"], format_note)

    def _infer_numeric_field(self, column: ColumnProfile, cell: str) -> Field:
        decimal, examples = self._resolve_decimal_separator(column), column.examples
        kind = LogicalType.NUMBER if column.counts[f"fraction{decimal}"] else LogicalType.INTEGER
        if example := examples.get(f"huge{decimal}") or (kind is LogicalType.NUMBER and examples.get(f"long{decimal}")):
            return self.create_text_field(column, f'a number would not hold "{example[:40]}" exactly')
        unit, *others = [sign for sign in (*value_formats.UNIT_SYMBOLS, "bare") if sign in examples]
        if others and (others != ["bare"] or unit == "%"):
            return self.create_text_field(
                column, f'it mixes units, as in "{examples[unit]}" and "{examples[others[0]]}"'
            )
        notes = [] if unit == "bare" else [f"{unit} dropped"]
        if len(column.get_matching_formats(DECIMAL_SEPARATORS)) == 1 or column.counts["ambiguous"]:
            if kind is LogicalType.INTEGER:
                notes.append(f"{'commas' if decimal == '.' else 'points'} group thousands")
            elif decimal == ",":
                notes.append(DECIMAL_SEPARATORS[decimal])
        digits_sql = build_normalized_number_sql(DIALECT, cell, decimal)
        field = self._create_field(column, kind, DIALECT.cast_to(digits_sql, kind), ", ".join(notes))
        return replace(field, digits_sql=digits_sql, unit=None if unit == "bare" else unit, example=examples[unit])

    def _resolve_decimal_separator(self, column: ColumnProfile) -> str:
        formats, example = column.get_matching_formats(DECIMAL_SEPARATORS), column.examples.get("ambiguous", "")
        has_point = len(formats) > 1 and "." in example
        if has_point and column.index in self.context.native_numeric_columns:
            return "."
        if format_name := self._resolve_format(column, formats, self.context.options.decimal):
            return format_name
        # Points as thousands separators imply a decimal comma, which rules out the comma as a field separator.
        if has_point and self.context.separator == "," and "," not in self.file_formats:
            self.context.notices.append(
                f'"{example}" in "{column.name}" is read with a decimal point. If the point groups thousands, '
                'load again with --decimal ",".'
            )
            return "."
        mark, other = ".," if has_point else ",."
        raise RegsqlError(
            f'In column "{column.name}", "{example}" could have a {DECIMAL_SEPARATORS[mark]} or grouped thousands. '
            f'Give --decimal "{mark}" for the first, or --decimal "{other}" for the second.'
        )

    def _infer_date_field(self, column: ColumnProfile, cell: str) -> Field:
        formats, example = column.get_matching_formats(DATE_ORDERS), column.examples.get("ambiguous", "")
        order = self._resolve_format(column, formats, self.context.options.dates)
        if not order and "dmy" in formats and re.match(r"\d+\.", example):
            order = "dmy"  # no locale writes the month first in a dot-separated date
        if not order:
            date_options = " or ".join(f"--dates {name}" for name in formats)
            raise RegsqlError(
                f'In column "{column.name}", the date "{example}" could have the '
                f"{' or the '.join(DATE_ORDERS[name] for name in formats)}. "
                f"Give {date_options}, or {_format_list_option('--text', [column.name])}."
            )
        kind = (
            LogicalType.TIMESTAMP_TZ
            if column.counts["zoned"]
            else LogicalType.TIMESTAMP
            if column.counts["timed"]
            else LogicalType.DATE
        )
        if kind is LogicalType.TIMESTAMP_TZ and not column.get_matching_formats(["zoned"]):
            self.context.notices.append(f'Some times in "{column.name}" have no zone. They are taken as UTC.')
        format_note = DATE_ORDERS[order] if len(formats) < len(DATE_ORDERS) or example else ""
        return self._create_field(column, kind, value_formats.build_datetime_sql(cell, order, kind), format_note)

    def _resolve_format(self, column: ColumnProfile, formats: Sequence[str], requested: str | None) -> str | None:
        """Return one of the `formats` that parse `column`, or None if the format is ambiguous.

        Prefer `requested`, then a format that the column determines, then a format that other columns determine.
        """
        if requested in formats:
            return requested
        if len(formats) == 1 or not column.counts["ambiguous"]:
            if requested:
                self.context.notices.append(
                    f'"{column.name}" cannot be read as {_FORMAT_DESCRIPTIONS[requested]}, '
                    f"so it is read as {_FORMAT_DESCRIPTIONS[formats[0]]}."
                )
            return formats[0]
        candidates = self.file_formats.intersection(formats)
        return candidates.pop() if len(candidates) == 1 else None

    def _infer_mixed_field(self, column: ColumnProfile, cell: str) -> Field:
        """Return a text field for `column`, which mixes numbers or dates with unparsable cells.

        Raise `RegsqlError` if it mixes two formats, or if at least half of its values parse and it is not categorical
        according to `_MIN_CATEGORICAL_VALUES` and `_MIN_CATEGORICAL_FRACTION`.
        """
        counts, as_text = column.counts, f"keep the column as text with {_format_list_option('--text', [column.name])}"
        noun, formats = ("number", DECIMAL_SEPARATORS) if counts["number"] >= counts["date"] else ("date", DATE_ORDERS)
        format_name = max(formats, key=lambda way: counts[way])
        parsed_sql = (
            build_normalized_number_sql(DIALECT, cell, format_name)
            if format_name in DECIMAL_SEPARATORS
            else value_formats.build_datetime_sql(cell, format_name, LogicalType.TIMESTAMP)
        )
        unparsed = self.context.connection.sql(
            f"SELECT c{column.index}, min(n) FROM (SELECT *, row_number() OVER () AS n FROM {self.source}) "
            f"WHERE {parsed_sql} IS NULL AND NOT {value_formats.build_is_missing_sql(cell)} "
            f"GROUP BY 1 ORDER BY 2 LIMIT {_MIN_CATEGORICAL_VALUES}"
        ).fetchall()
        value, row = unparsed[0] if unparsed else (column.examples["value"], 1)
        location = f'row {row:,} of the data has "{value[:80]}"'
        if column.get_matching_formats([noun]):
            raise RegsqlError(
                f'Column "{column.name}" has {noun}s in two formats: {location}. Correct it, or {as_text}.'
            )
        fraction, has_many_values = counts[format_name] / counts["value"], len(unparsed) == _MIN_CATEGORICAL_VALUES
        if fraction >= 0.5 and not (has_many_values and 1 - fraction >= _MIN_CATEGORICAL_FRACTION):
            others = counts["value"] - counts[format_name] - 1
            others_note = f", and {format_count(others, 'other cell')} cannot be read either" if others else ""
            header_hint = (
                " If the header is lower down, give --header-line." if row == 1 and self.context.separator else ""
            )
            markers = _format_list_option("--null", [*self.context.options.null, *(value for value, _ in unparsed[:3])])
            raise RegsqlError(
                f'Column "{column.name}" holds {noun}s, but {location}{others_note}. '
                f"Correct the file, give {markers[:200]} to read that as missing, or {as_text}.{header_hint}"
            )
        reason = f'it mixes {noun}s, as "{column.examples[format_name]}", with words, as "{value[:80]}"'
        return self.create_text_field(
            column, reason if fraction >= _MIN_CATEGORICAL_FRACTION or not has_many_values else ""
        )


def _format_list_option(name: str, values: Sequence[str]) -> str:
    """Format the option `name` with the list `values`, quoted for a shell."""
    row = ",".join(DIALECT.quote_name(value) if re.search(r'[,"\r\n]', value) else value for value in values)
    return f"{name} {shlex.quote(row)}"
