"""Profile every cell: a fast scan confirms the directly castable columns, and a second classifies the other cells."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from regsql.engines import LogicalType
from regsql.load import value_formats
from regsql.load.context import DIALECT, LoadContext
from regsql.load.options import DATE_ORDERS
from regsql.load.value_formats import PADDING, build_match_sql, classify_cell, is_value
from regsql.models.numeric_text import build_normalized_number_sql, build_number_pattern

_SAMPLE_CELLS = 50_000
_INTEGER_PART = "-?(?:0|[1-9][0-9]{0,14})"
_ISO_DATE = "[0-9]{4}-[0-9]{2}-[0-9]{2}"
_ISO_TIMESTAMP = _ISO_DATE + r"[ T][0-9]{2}:[0-9]{2}:[0-9]{2}(?:\.[0-9]+)?"
_NON_PADDING = rf"[^{PADDING}\x00]"
# Formats that a plain CAST parses correctly. The patterns are valid in both Python and DuckDB.
_CASTABLE_PATTERNS = {
    LogicalType.INTEGER: "-?(?:0|[1-9][0-9]{0,17})",
    LogicalType.NUMBER: _INTEGER_PART + r"(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?",
    LogicalType.BOOLEAN: value_formats.NON_NUMERIC_PATTERNS["boolean"],
    LogicalType.DATE: _ISO_DATE,
    LogicalType.TIMESTAMP: _ISO_TIMESTAMP,
    LogicalType.TIMESTAMP_TZ: _ISO_TIMESTAMP + "(?:Z|[-+][0-9]{2}(?::[0-9]{2})?)",
    LogicalType.TEXT: rf"(?:{_NON_PADDING}[^\x00]*)?[A-Za-zÀ-῿ぁ-힣](?:[^\x00]*{_NON_PADDING})?",
}
_AMBIGUOUS_NUMBER = re.compile(
    f"{build_number_pattern(',')}|{value_formats.IDENTIFIER_PATTERNS['period']}"
)  # 1.234 or 2021.10


@dataclass
class ColumnProfile:
    """Statistics of the cells of one column."""

    index: int
    name: str
    non_null_count: int
    castable_type: LogicalType | None  # set if a plain CAST parses every cell
    # If the column is not directly castable: the cell count and an example cell for each trait in `_count_traits`.
    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, str] = field(default_factory=dict)

    def get_matching_formats(self, formats: Iterable[str]) -> list[str]:
        """Return the `formats` that parse every value of the column."""
        return [format_name for format_name in formats if 0 < self.counts[format_name] == self.counts["value"]]


def profile_columns(
    context: LoadContext, from_clause: str, names: Sequence[str]
) -> tuple[str, int, list[ColumnProfile]]:
    """Return a cleaned FROM clause, its row count, and a profile of each column in `names`.

    The new clause omits empty rows, padding and --null markers. It has the cells in c0, c1, ..., and copies with
    full-width digits converted to ASCII in n0, n1, ...
    """
    cells = [f"c{i}" for i in range(len(names))]
    trimmed = [value_formats.build_trim_sql(cell, context.options.null) for cell in cells]
    raw = trimmed if context.options.null else cells
    sample = context.connection.sql(
        f"SELECT {', '.join(raw)} FROM {from_clause} LIMIT {_SAMPLE_CELLS // max(len(raw), 50)}"
    )
    guesses = [_guess_type(set(column) - {None}) for column in zip(*sample.fetchall(), strict=True)]

    blank = rf"[{PADDING}\x00]*"
    all_blank = build_match_sql(f"concat({', '.join(cells)})", blank) if context.separator else "false"
    empty = f"CASE WHEN c0 IS NULL OR {build_match_sql('c0', blank)} THEN {all_blank} ELSE false END"
    counts = (
        f"[count({cell}), {_build_castable_count_sql(cell, guess)}]" for cell, guess in zip(cells, guesses, strict=True)
    )
    [(row_count, empty_row_count, *column_counts)] = context.connection.sql(
        f"SELECT count(*), count(CASE WHEN empty THEN 1 END), {', '.join(counts)} "
        f"FROM (SELECT {_alias_cells('c', raw)}, {empty} AS empty FROM {from_clause})"
    ).fetchall()
    context.empty_row_count += empty_row_count

    profiles = [
        ColumnProfile(i, names[i], non_null_count, guesses[i] or LogicalType.TEXT)
        if non_null_count == castable_count
        else ColumnProfile(i, names[i], 0, None)
        for i, (non_null_count, castable_count) in enumerate(column_counts)
    ]
    select_list = _alias_cells(
        "c", [raw[i] if profile.castable_type else trimmed[i] for i, profile in enumerate(profiles)]
    )
    source = f"(SELECT {select_list} FROM {from_clause}{f' WHERE NOT {empty}' if empty_row_count else ''})"
    if mixed := {profile.index: profile for profile in profiles if not profile.castable_type}:
        source = f"(SELECT *, {_alias_cells('n', map(value_formats.build_half_width_sql, cells))} FROM {source})"
        _count_traits(context, source, mixed)
    return source, row_count - empty_row_count, profiles


def _alias_cells(prefix: str, cells: Iterable[str]) -> str:
    return ", ".join(f"{cell} AS {prefix}{i}" for i, cell in enumerate(cells))


def _guess_type(sample: set[str]) -> LogicalType | None:
    """Return the type to which every cell of `sample` can be cast directly, or None if it needs full profiling."""
    matching_types = (
        kind for kind, pattern in _CASTABLE_PATTERNS.items() if all(map(re.compile(pattern).fullmatch, sample))
    )
    kind = next(matching_types, None) if sample else None
    if kind is LogicalType.NUMBER and all(map(_AMBIGUOUS_NUMBER.fullmatch, sample)):
        return None
    if kind is LogicalType.TEXT and any(
        classify_cell(cell) or re.fullmatch(value_formats.NON_NUMERIC_PATTERNS["measure"], cell) for cell in sample
    ):
        return None
    return None if kind is LogicalType.TEXT and all(map(is_value, sample)) else kind


def _build_castable_count_sql(cell: str, kind: LogicalType | None) -> str:
    value = (
        f"TRY_CAST({cell} AS {DIALECT.types[kind]})"
        if kind in (LogicalType.DATE, LogicalType.TIMESTAMP, LogicalType.TIMESTAMP_TZ)
        else "1"
    )
    return f"count(CASE WHEN {build_match_sql(cell, _CASTABLE_PATTERNS[kind])} THEN {value} END)" if kind else "0"


def _count_traits(context: LoadContext, source: str, columns: dict[int, ColumnProfile]) -> None:
    """Populate `counts` and `examples` of each profile in `columns`.

    The columns are unpivoted, so that the query size does not grow with the column count.
    """
    stacked = f"SELECT unnest({list(columns)}) AS i, unnest([{', '.join(f'n{i}' for i in columns)}]) AS v FROM {source}"
    time_sql = value_formats.build_time_sql("v")
    is_datetime = f"CASE WHEN {build_match_sql('v', value_formats.ANY_DATE)} THEN {time_sql} IS NOT NULL END"
    days = (
        f"CASE WHEN is_moment THEN {value_formats.build_date_sql('v', order)} END AS {order}" for order in DATE_ORDERS
    )
    point_number = build_normalized_number_sql(DIALECT, "v", ".")
    comma_number = build_normalized_number_sql(DIALECT, "v", ",")
    parsed_sql = (
        f"SELECT *, {', '.join(days)}, COALESCE(point, comma) IS NOT NULL AS is_number "
        f"FROM (SELECT *, {point_number} AS point, {comma_number} AS comma, "
        f"{is_datetime} AS is_moment FROM ({stacked}) WHERE v IS NOT NULL)"
    )
    # Without --dates ymd, a leading two-digit year is accepted only in a dash-separated date.
    excludes_ymd = "false" if context.options.dates == "ymd" else DIALECT.match_regex("v", "^[0-9]{2}[/.]")
    traits = {
        "value": f"CASE WHEN is_number THEN true ELSE NOT {value_formats.build_is_missing_sql('v')} END",
        **{
            name: f"NOT is_number AND {build_match_sql('v', pattern)}"
            for name, pattern in value_formats.NON_NUMERIC_PATTERNS.items()
        },
        **{
            name: f"is_number AND {build_match_sql('v', pattern)}"
            for name, pattern in value_formats.IDENTIFIER_PATTERNS.items()
        },
        "clock": f"CASE WHEN {build_match_sql('v', value_formats.TIME_OF_DAY)} THEN {time_sql} IS NOT NULL END",
        "number": "is_number",
        "date": f"COALESCE(dmy, mdy) IS NOT NULL OR (ymd IS NOT NULL AND NOT {excludes_ymd})",
        "timed": "is_moment AND contains(v, ':')",
        "zoned": f"is_moment AND {DIALECT.match_regex('v', value_formats.TIME_OF_DAY + value_formats.TIME_ZONE + '$')}",
        "dmy": "dmy IS NOT NULL",
        "mdy": "mdy IS NOT NULL",
        "ymd": f"ymd IS NOT NULL AND NOT {excludes_ymd}",
        ".": "point IS NOT NULL",
        ",": "comma IS NOT NULL",
        "ambiguous": "point <> comma OR dmy <> mdy OR dmy <> ymd OR mdy <> ymd",
    }
    bits = " + ".join(
        f"CASE WHEN {condition} THEN {1 << bit} ELSE 0 END" for bit, condition in enumerate(traits.values())
    )
    # A number has three more traits: its unit symbol or "bare", and its class per decimal separator, such as "huge.".
    unit_symbol = value_formats.build_extract_sql("v", f"[{value_formats.UNIT_SYMBOLS}]")
    point_class = value_formats.build_number_class_sql("point")
    comma_class = value_formats.build_number_class_sql("comma")
    sign = f"CASE WHEN is_number THEN COALESCE(NULLIF({unit_symbol}, ''), 'bare') END"
    sizes = f"{point_class} || '.', {comma_class} || ','"
    query = f"SELECT count(*), min(v), i, {bits}, {sign}, {sizes} FROM ({parsed_sql}) GROUP BY ALL ORDER BY 1 DESC, 2"
    for count, example, i, mask, *numeric_traits in context.connection.sql(query).fetchall():
        columns[i].non_null_count += count
        for trait in [name for bit, name in enumerate(traits) if mask >> bit & 1] + numeric_traits:
            columns[i].counts[trait] += count
            columns[i].examples.setdefault(trait, example)
