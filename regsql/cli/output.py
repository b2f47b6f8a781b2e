"""Prints results to standard output, and notices and warnings to standard error."""

import csv
import json
import re
import shutil
import sys
from collections.abc import Sequence
from enum import StrEnum
from itertools import chain, islice
from typing import TYPE_CHECKING

import typer

from regsql.formatting import escape_control_characters, format_table, format_value
from regsql.values import deduplicate_names, iter_row_tuples, to_json_value

if TYPE_CHECKING:
    import pyarrow as pa

    from regsql.results import Result

DEFAULT_ROW_LIMIT = 100
_MAX_EXPANDED_ROWS = 6  # Up to this many rows are printed one field per line if they exceed the terminal width.
_FORMULA_PREFIX = re.compile(r"\s*[=+\-@]|[\t\r]")


class Format(StrEnum):
    TABLE = "table"
    CSV = "csv"
    JSON = "json"


def print_result(result: Result) -> None:
    follows_table = False
    for section in result.sections:
        if follows_table or section.columns:
            print()
        if section.text:
            print(escape_control_characters(section.text))
        if follows_table := bool(section.columns):
            _print_table(section.columns, section.rows)
    print_diagnostics(result)


def print_diagnostics(result: Result) -> None:
    sys.stdout.flush()
    for diagnostic in result.remarks():
        _print_diagnostic(diagnostic)


def _print_notice(text: str) -> None:
    _print_diagnostic(f"Note: {text}")


def _print_diagnostic(text: str) -> None:
    typer.secho(escape_control_characters(text), err=True, fg="yellow")


def print_rows(reader: pa.RecordBatchReader, output_format: Format, limit: int | None) -> None:
    column_names, rows = reader.schema.names, chain.from_iterable(map(iter_row_tuples, reader))
    if output_format is Format.TABLE:
        _print_table(column_names, list(islice(rows, DEFAULT_ROW_LIMIT if limit is None else limit)))
        if limit is None and next(rows, None):
            _print_notice(f"Only the first {DEFAULT_ROW_LIMIT} rows are shown. Use --limit N, or --format csv for all.")
    elif output_format is Format.CSV:
        writer, is_terminal = csv.writer(sys.stdout, lineterminator="\n"), sys.stdout.isatty()
        writer.writerow(_format_csv_cell(name, is_terminal) for name in column_names)
        writer.writerows([_format_csv_cell(value, is_terminal) for value in row] for row in islice(rows, limit))
    else:
        separator, keys = "[", deduplicate_names(column_names)
        for row in islice(rows, limit):
            record = json.dumps(dict(zip(keys, map(to_json_value, row), strict=True)))
            print(f"{separator}\n{record}", end="")
            separator = ","
        print("[]" if separator == "[" else "\n]")


def _print_table(columns: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    header, *lines = format_table(columns, rows)
    is_too_wide = sys.stdout.isatty() and max(map(len, [header, *lines])) > shutil.get_terminal_size().columns
    if is_too_wide and 0 < len(rows) <= _MAX_EXPANDED_ROWS:
        records = (
            format_table(["", ""], [(name, format_value(value)) for name, value in zip(columns, row, strict=True)])[1:]
            for row in rows
        )
        print("\n\n".join("\n".join(record) for record in records))
        return
    typer.secho(header, bold=True)
    print(*lines or ["(no rows)"], sep="\n")


def _format_csv_cell(value: object, is_terminal: bool) -> object:
    """Prefixes an apostrophe to a `value` that a spreadsheet would evaluate as a formula."""
    if not isinstance(value, str):
        return str(value).lower() if isinstance(value, bool) else value
    return ("'" if _FORMULA_PREFIX.match(value) else "") + (escape_control_characters(value) if is_terminal else value)
