"""Read delimited text. DuckDB reads a well-formed file directly, and a normalized copy of any other file."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice, product
from pathlib import Path

import duckdb

from regsql.errors import RegsqlError
from regsql.formatting import format_count
from regsql.load import layout, value_formats
from regsql.load.context import DIALECT, LoadContext, ParsedSource
from regsql.load.layout import NumberedRows, Record
from regsql.load.type_inference import infer_column_types

_MAX_LINE_BYTES = 2_000_000  # DuckDB's maximum line size
_MAX_FOOTER_RECORDS, BLOCK_SIZE = 30, 1 << 16
_TOTAL_TOLERANCE = 0.01  # the relative difference allowed between a total and the sum of its rounded values


def read_blocks(path: Path) -> Iterator[bytes]:
    """Yield the bytes of `path` in blocks that end at a line break, unless a line is longer than BLOCK_SIZE."""
    with path.open("rb") as file:
        yield from iter(lambda: file.read(BLOCK_SIZE) + file.readline(BLOCK_SIZE), b"")


def read_delimited_file(context: LoadContext, path: Path) -> ParsedSource:
    """Parse the delimited file `path`, which must be UTF-8 and in a temporary directory."""
    context.options.reject_options(["sheet"], "a text file")
    csv.field_size_limit(max(csv.field_size_limit(), _MAX_LINE_BYTES))

    def parse_rows(separator: str, source_name: str | None = None) -> NumberedRows:
        with path.open(encoding="utf-8-sig", newline="") as lines:
            yield from _parse_lines(lines, separator, source_name)

    declared = re.match(r'(?i)\ufeff?"?sep=(.)"?[^\w\n]*[\r\n]', next(read_blocks(path), b"").decode(errors="replace"))
    explicit_separator = context.options.separator or (declared and declared[1])
    context.separator = separator = explicit_separator or layout.detect_separator(context, parse_rows)
    header, body = layout.find_header(context, islice(parse_rows(separator, context.source_name), bool(declared), None))
    if len(header.cells) > 1:
        context.format_notes.append(f"separated by {layout.SEPARATORS.get(separator, repr(separator))}")
    if not explicit_separator and separator == " ":
        context.notices.append('Spaces are read as column separators. For a single column, give --separator ";".')
    elif not explicit_separator and len(header.cells) == 1 and re.search(r"\d \d{3}", body[0].cells[0]):
        context.notices.append('This is read as a single column. If spaces separate columns, give --separator " ".')
    if _is_well_formed(path, separator, header, body):
        with suppress(duckdb.InvalidInputException):  # `read_rows` fixes the row or reports its line number.
            csv_options = f"delim = {DIALECT.quote_text(separator)}, header = {header.line == 1}"
            return infer_column_types(context, _build_read_csv_sql(path, header, csv_options), header.cells)
    return read_rows(context, parse_rows(separator, context.source_name), header, body, path.with_name("tidy"))


def _build_read_csv_sql(path: Path, header: Record, csv_options: str) -> str:
    columns = ", ".join(f"'c{i}': 'VARCHAR'" for i in range(len(header.cells)))
    return (
        f"read_csv({DIALECT.quote_text(str(path))}, columns = {{{columns}}}, {csv_options}, auto_detect = false, "
        """quote = '"', escape = '"', strict_mode = true, compression = 'none', hive_partitioning = false)"""
    )


def _is_well_formed(path: Path, separator: str, header: Record, body: Sequence[Record]) -> bool:
    """Return whether DuckDB can read `path` directly: it has no preamble or footer. DuckDB validates the data rows."""
    # DuckDB infers the line terminator from the first line break, even a quoted one.
    if [row.line for row in (header, *body[:2]) if row.line][:2] != [1, 2]:
        return False
    # DuckDB would read a quote that follows several spaces as part of the value.
    padded_quote = re.compile(b"(^|" + re.escape(separator.encode()) + b') +"', re.MULTILINE)
    end: deque[bytes] = deque(maxlen=2)
    for block in read_blocks(path):
        if b'"' in block and b' "' in block and padded_quote.search(block):
            return False
        end.append(block)
    lines = [line.decode(errors="replace") for line in b"".join(end).splitlines(keepends=True)[-_MAX_FOOTER_RECORDS:]]
    last_records = [
        record._replace(line=body[-1].line) for record in layout.iter_records(_parse_lines(lines, separator))
    ]
    return bool(last_records) and not layout.count_footer_records(last_records, header, body)


def _parse_lines(lines: Iterable[str], separator: str, source_name: str | None = None) -> NumberedRows:
    """Yield (line number, cells) for each record in `lines`.

    A malformed quote raises `RegsqlError` if `source_name` is set, and is tolerated otherwise.
    """
    if separator == " ":
        lines = (text.replace("\t", " ").rstrip(" \r\n") + "\n" for text in lines)
    delimiter = re.escape(separator)
    padded_quote = re.compile(f'((?<!")"(?:"")*|(?:^|{delimiter}) *"") +(?={delimiter}|\r|$)')
    lines = (padded_quote.sub(r"\1", text) if '" ' in text else text for text in lines)
    reader, line = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=bool(source_name)), 1
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error:
        if source_name:
            raise RegsqlError(
                f"Line {line:,} of {source_name} has a quote that does not end where its cell does, or a cell of over "
                '2 MB. Close the quote, write a quote within a quoted cell as "", or check --separator.'
            ) from None


def read_rows(
    context: LoadContext, rows: NumberedRows, header: Record, body: Sequence[Record], copy_path: Path
) -> ParsedSource:
    """Write the data records of `rows`, without preamble or footer, to `copy_path`, and infer their column types."""
    from_clause = _build_read_csv_sql(copy_path, header, r"delim = ',', header = false, new_line = '\n'")
    last_records: deque[Record] = deque()
    with copy_path.open("w", encoding="utf-8", newline="") as output:
        writer = csv.writer(output, quoting=csv.QUOTE_ALL, lineterminator="\n")
        for record in layout.iter_records(rows, context):
            if record.line >= body[0].line:
                last_records.append(record)
            elif record.line != header.line:
                context.skipped_lines[record.line] = record.preview
            if len(last_records) > _MAX_FOOTER_RECORDS:
                writer.writerow(_normalize_width(context, last_records.popleft(), header))
        end = len(last_records) - layout.count_footer_records(list(last_records), header, body)
        writer.writerows(_normalize_width(context, record, header) for record in islice(last_records, end))
        output.flush()
        for record in islice(last_records, end, None):
            if layout.is_ambiguous_total(record, body) and not _matches_column_sum(
                context, record, header, from_clause
            ):
                writer.writerow(_normalize_width(context, record, header))
                context.notices.append(f'Line {record.line:,}, "{record.preview}", is not a sum, so it is data.')
            else:
                context.skipped_lines[record.line] = record.preview
    if context.short_row_count:
        context.notices.append(
            f"Fewer cells than the header in {format_count(context.short_row_count, 'row')}, first on line "
            f"{context.first_short_line:,}. The last columns are taken as missing there."
        )
    return infer_column_types(context, from_clause, header.cells)


def _normalize_width(context: LoadContext, record: Record, header: Record) -> list[str]:
    """Return the cells of `record`, padded or trimmed to the width of `header`.

    Raise `RegsqlError` if an extra cell is not empty.
    """
    cells, width = record.cells, len(header.cells)
    if any(cells[width:]):
        raise RegsqlError(
            f"Line {record.line:,} of {context.source_name} has {len(cells):,} cells, "
            f"but line {header.line or 1:,} has {width:,}. "
            "Put quotes around a value that contains the separator, or check --separator and --header-line."
        )
    if len(cells) < width and (any(header.cells[len(cells) :]) or not header.line):
        context.short_row_count += 1
        context.first_short_line = context.first_short_line or record.line
    return cells if len(cells) == width else (cells + [""] * width)[:width]


def _matches_column_sum(context: LoadContext, total: Record, header: Record, from_clause: str) -> bool:
    """Return whether any cell of `total` equals the sum of its column within `_TOTAL_TOLERANCE`.

    One match suffices, because the other cells may be means or percentages.
    """
    conditions = []
    for (i, cell), decimal in product(enumerate(total.cells[: len(header.cells)]), value_formats.DECIMAL_SEPARATORS):
        stated = value_formats.build_number_sql(value_formats.build_half_width_sql(DIALECT.quote_text(cell)), decimal)
        cell_value = value_formats.build_number_sql(
            value_formats.build_half_width_sql(value_formats.build_trim_sql(f"c{i}", context.options.null)), decimal
        )
        # The inequality is strict, so a total of 0 never matches.
        conditions.append(f"abs(sum({cell_value}) - {stated}) < {_TOTAL_TOLERANCE} * abs({stated})")
    return any(context.connection.sql(f"SELECT {', '.join(conditions)} FROM {from_clause}").fetchall()[0])
