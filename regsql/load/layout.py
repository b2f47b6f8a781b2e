"""Detect the layout of delimited text or a sheet: the separator, header, preamble and footer."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise, takewhile
from statistics import mode, multimode
from typing import NamedTuple

from regsql.errors import RegsqlError
from regsql.formatting import truncate_text
from regsql.load.context import LoadContext
from regsql.load.value_formats import PADDING, classify_cell, is_value
from regsql.models.numeric_text import CURRENCIES, MISSING_VALUE_MARKERS

# In order of preference: a comma is the most likely to occur inside a value.
SEPARATORS = {"\t": "tabs", ";": "semicolons", "|": "bars", ",": "commas", " ": "spaces"}
NumberedRows = Iterable[tuple[int, Iterable[str]]]  # (line number, raw cells)
_MAX_HEAD_RECORDS, _MAX_PREAMBLE_RECORDS, _STRIPPED_CHARACTERS = 200, 50, PADDING + "\0"
_YEAR = re.compile(r"(19|20)\d\d")
_TOTAL = re.compile(r"((grand )?totals?|sum|summe|gesamt(summe)?|totale|totaal|итого|всего) ?:?", re.IGNORECASE)
_UNIT_LABEL = re.compile(r"[\[(].*[\])]|[Uu]nits?:?")
_UNIT = re.compile(
    rf"[\[(].*[\])]|\D*[%‰°℃²³{CURRENCIES}]\D*|\w+(/[\w^]+)+|(in )?([kMGhdcmµμu]?(m[23]?|[gslLVAWJNK]|Pa|Wh|Hz)|[htCF]"
    r"|ha|ft|lbs?|bar|min|sec|pp[mb]|rpm|mp[gh]|deg ?[CF]?|(second|minute|hour|day|year)s?|percent|USD|EUR|GBP|CHF)"
)
_COMMENT = re.compile(r"[*#©(]|```|.*:( |$)")


class Record(NamedTuple):
    """A non-empty row, with whitespace stripped from its cells."""

    line: int
    cells: list[str]
    follows_blank_line: bool

    @property
    def non_empty_cells(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def preview(self) -> str:
        return truncate_text(", ".join(self.non_empty_cells))


def iter_records(rows: NumberedRows, context: LoadContext | None = None) -> Iterator[Record]:
    """Yield the non-empty `rows`. Empty rows that contain separators are counted in `context.empty_row_count`."""
    follows_blank_line = False
    for line, raw_cells in rows:
        cells = [cell.strip(_STRIPPED_CHARACTERS) for cell in raw_cells]
        if any(cells):
            yield Record(line, cells, follows_blank_line)
        elif context and len(cells) > 1:
            context.empty_row_count += 1
        follows_blank_line = not any(cells)


def _read_first_records(context: LoadContext, rows: NumberedRows) -> list[Record]:
    return list(
        islice((row for row in iter_records(rows) if row.line >= (context.options.header_line or 0)), _MAX_HEAD_RECORDS)
    )


def find_header(context: LoadContext, rows: NumberedRows) -> tuple[Record, list[Record]]:
    """Return the header record and the first data records. If there is no header, its line number is 0."""
    header_line, first_records = context.options.header_line, _read_first_records(context, rows)
    if header_line and (not first_records or first_records[0].line != header_line):
        raise RegsqlError(f"Line {header_line:,} of {context.source_name} is empty. Check --header-line.")
    if not first_records:
        raise RegsqlError(f"{context.source_name} is empty. Check the export.")
    header, *body = (
        first_records if header_line else first_records[_find_header_index(first_records, context.separator) :]
    )
    if header_line == 0:  # Without a header, the first line is a title only if its width differs.
        body = first_records if len(first_records[0].cells) == len(header.cells) else [header, *body]
        return Record(0, [""] * len(header.cells), False), body
    if not header_line and _is_data_row(header, body, context.options.null):
        raise RegsqlError(
            f'Line {header.line:,} of {context.source_name} looks like data, not like names: "{header.preview}". Give '
            f"--header-line 0 if there is no header, or --header-line {header.line} if this is it."
        )
    if not body:
        raise RegsqlError(f"{context.source_name} has a header but no rows. Check the export.")
    return header, body[1:] if _is_units_row(body[0], body[1:]) else body


def detect_separator(context: LoadContext, parse_rows: Callable[[str], NumberedRows]) -> str:
    """Return the separator that splits the most rows into the same number of cells."""
    heads = {separator: _read_first_records(context, parse_rows(separator)) for separator in SEPARATORS}

    def score_separator(separator: str) -> float:
        widths = Counter(len(record.cells) for record in heads[separator] if len(record.cells) > 1)
        return max(widths.values(), default=0) / max(len(heads[separator]), 1)

    best = max("\t;|,", key=score_separator)
    rows = heads[best]
    multi_cell_rows = [row for row in rows if len(row.cells) > 1]
    # The separator occurs inside values.
    is_one_column = not multi_cell_rows or len(rows[_find_header_index(rows)].cells) == 1
    is_rare = len(multi_cell_rows) * 2 < len(rows)
    is_tabbed_text = best == "\t" and not any(is_value(cell) for row in rows for cell in row.non_empty_cells)
    if heads[" "] and (is_one_column or is_rare or is_tabbed_text) and _is_space_separated(heads[" "]):
        return " "
    if is_one_column and best == "," and all(is_value(",".join(row.cells)) for row in multi_cell_rows):
        return ";"
    return "," if is_one_column and is_rare else best


def _is_space_separated(rows: Sequence[Record]) -> bool:
    """Return whether `rows` is space-delimited, rather than a single column of names, amounts or times with spaces."""
    header, *body = rows[_find_header_index(rows, " ") :]
    numeric = [row.cells for row in body if any(map(classify_cell, row.cells))]
    is_below_one_name = header != rows[0] and rows[0].cells[0] != "#" and _get_value_cells(header)
    if len(header.cells) < 2 or len(numeric) * 2 <= len(body) or is_below_one_name:
        return False
    if all(is_value(" ".join(cells)) or (len(cells) == 2 and _UNIT.fullmatch(cells[1])) for cells in numeric):
        return all(list(map(classify_cell, cells)) == ["number"] * len(header.cells) for cells in numeric)
    return True


def _find_header_index(first_records: Sequence[Record], separator: str | None = None) -> int:
    """Return the header's index in `first_records`.

    The index is 0, unless a later record has more cells and contains column names, which makes record 0 a title.
    """
    if separator == " ":  # With this separator, each word of a title is a cell.
        widths = [len(record.cells) for record in first_records]
        comments = (
            record.cells[0] == "#" and not _get_value_cells(next_record)
            for record, next_record in pairwise(first_records)
        )
        start = sum(takewhile(bool, comments))
        return widths.index(mode(widths[start:]), start)
    header = max_cell_count = 0
    for i, record in enumerate(first_records[:_MAX_PREAMBLE_RECORDS]):
        if (
            i
            and len(record.non_empty_cells) > max_cell_count
            and _is_better_header(first_records[header], record, first_records[i + 1 :])
        ):
            header = i
        max_cell_count = max(
            max_cell_count, 1 if record.non_empty_cells[0].endswith(":") else len(record.non_empty_cells)
        )
    return header


def _is_better_header(current: Record, candidate: Record, body: Sequence[Record]) -> bool:
    widths = [len(row.cells) for row in body]
    if not body or any(candidate.cells[max(multimode(widths)) :]):
        return False  # a data row with too many cells
    values = _get_value_cells(candidate)
    if len(current.non_empty_cells) == 1 and (current.cells[0] or len(candidate.cells) > 2):
        return not values or (len(candidate.non_empty_cells) > 2 and not is_value(candidate.non_empty_cells[0]))
    unnamed_index = not current.cells[0] and len(current.non_empty_cells) == len(candidate.cells) - 1
    numbers_follow = any(is_value(cell) for row in body[:20] for cell in row.non_empty_cells)
    return not values and (candidate.follows_blank_line or (numbers_follow and not unnamed_index))


def _get_value_cells(record: Record) -> list[str]:
    """Return the cells of `record` that are data values. Years are excluded, because they are common column names."""
    return [cell for cell in record.non_empty_cells if is_value(cell) and not _YEAR.fullmatch(cell)]


def _pair_with_column_types(
    record: Record, body: Sequence[Record], null_markers: Sequence[str] = ()
) -> list[tuple[str, set[str]]]:
    """Return (cell, value types of its column in `body`) for each non-missing cell of `record`.

    The set of types is empty for a text column.
    """
    return [
        (cell, {cell_type for row in body[:20] if i < len(row.cells) and (cell_type := classify_cell(row.cells[i]))})
        for i, cell in enumerate(record.cells)
        if classify_cell(cell) or not (cell in ("", *null_markers) or cell.lower() in MISSING_VALUE_MARKERS)
    ]


def _is_data_row(header: Record, body: Sequence[Record], null_markers: Sequence[str]) -> bool:
    """Return whether `header` has values, other than years, that match the first and last non-text columns."""
    typed = [
        (name, column_types)
        for name, column_types in _pair_with_column_types(header, body, null_markers)
        if column_types
    ]
    matches_both_ends = all(classify_cell(name) in column_types for name, column_types in typed[:1] + typed[-1:])
    return matches_both_ends and any(classify_cell(name) and not _YEAR.fullmatch(name) for name, _ in typed)


def _is_units_row(record: Record, body: Sequence[Record]) -> bool:
    """Return whether `record` is a units row: no data, and a known unit or distinct words above non-text columns."""
    cells = _pair_with_column_types(record, body)
    has_data = any(
        classify_cell(cell) or not (column_types or _UNIT_LABEL.fullmatch(cell)) for cell, column_types in cells
    )
    words = {cell for cell, column_types in cells if column_types}
    return not has_data and (len(words) > 1 or any(map(_UNIT.fullmatch, words)))


def is_ambiguous_total(record: Record, body: Sequence[Record]) -> bool:
    """Return whether the footer `record` may be a data row, because its "Total" label is in a text column.

    The caller must then compare its values with the column sums.
    """
    is_name = any(
        _TOTAL.fullmatch(cell) and not column_types for cell, column_types in _pair_with_column_types(record, body)
    )
    return is_name and not record.follows_blank_line and any(map(classify_cell, record.non_empty_cells))


def count_footer_records(last_records: Sequence[Record], header: Record, body: Sequence[Record]) -> int:
    """Return how many of `last_records` are notes or totals. `body` contains the first data records."""
    if len(header.cells) == 1:
        return sum(record.cells == ["```"] for record in last_records[-1:])
    start = len(last_records)
    for i in reversed(range(len(last_records))):
        is_detached = any(record.follows_blank_line for record in last_records[max(0, i - 3) : i + 1])
        data = [row for row in body if row.line < last_records[i].line and len(row.non_empty_cells) > 1]
        if not data or not _is_footer_record(last_records[i], len(header.cells), data[:50], is_detached):
            break
        start = i
    return len(last_records) - start


def _is_footer_record(record: Record, width: int, data: Sequence[Record], is_detached: bool) -> bool:
    label, first_cells = record.non_empty_cells[0], [row.non_empty_cells[0] for row in data]
    if is_value(label):
        return False
    if _TOTAL.fullmatch(label):
        return all(map(is_value, record.non_empty_cells[1:])) and label not in first_cells
    is_sentence = len(label.split()) > 2 and not any(" " in first for first in first_cells)
    is_comment = is_sentence or (bool(_COMMENT.match(label)) and not any(map(_COMMENT.match, first_cells)))
    is_short = len(record.cells) < width and all(len(row.cells) >= width for row in data)
    if len(record.non_empty_cells) > 1:
        return (is_short and (is_comment or is_detached)) or (
            is_comment and is_detached and len(record.non_empty_cells) * 2 <= width
        )
    is_type_mismatch = label == record.cells[0] and all(not row.cells[0] or is_value(row.cells[0]) for row in data)
    return is_short or is_comment or is_type_mismatch or (record.follows_blank_line and " " in label)
