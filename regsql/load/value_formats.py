"""Text formats of numbers, dates and times. A SQL parser returns NULL for a cell that does not match its format."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from regsql.engines import LogicalType
from regsql.load.context import DIALECT
from regsql.models.numeric_text import (
    CURRENCIES,
    MISSING_VALUE_MARKERS,
    SPACES,
    build_normalized_number_sql,
    build_number_pattern,
)

PADDING = " \t\r\n\x1a\xa0\u2007\u2009\u202f\u3000\ufeff"
DECIMAL_SEPARATORS = {".": "decimal point", ",": "decimal comma"}
UNIT_SYMBOLS = CURRENCIES + "%"
# Patterns of cells that are not numbers.
NON_NUMERIC_PATTERNS = {
    "boolean": "(?i:true|false)",
    "duration": "-?[0-9]+:[0-5][0-9](?::[0-5][0-9])?",
    "measure": "-?[0-9][0-9.,]* [^0-9 ]{1,6}|-?[0-9]+[.,][0-9]+[A-Za-z]{1,3}|[A-Z]{3} -?[0-9][0-9.,]*",  # 12 kg, USD 5
}
# Patterns that lose information as numbers: 007, a telephone number, and a year with a month or week (2021.10).
IDENTIFIER_PATTERNS = {
    "code": r"0[0-9][0-9.,]*|\+[0-9]{10,}",
    "period": "(?:1[6-9]|20)[0-9]{2}[.,][1-5]?[0-9]",
    "short period": "[0-9]{4}[.,][1-9]",
    "round period": "[0-9]{4}[.,][1-5]0",
}
# East Asian keyboards type these full-width forms of digits and signs.
_FULL_WIDTH, _HALF_WIDTH = "０１２３４５６７８９．，－＋％＄￥￡￦／：（）ｅＥ", "0123456789.,-+%$¥£₩/:()eE"

_SPACE = f"[{SPACES}]"
_HOURS_MINUTES_SECONDS = r"[0-9]{1,2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?"
_AM_PM = f"{_SPACE}?[AaPp][Mm]"
TIME_ZONE = " ?(?:Z|UTC|[-+][0-9]{2}(?::?[0-9]{2})?)"
TIME_OF_DAY = f"{_HOURS_MINUTES_SECONDS}(?:{_AM_PM})?"
_TIME_SUFFIX = f"(?:T|,? +){TIME_OF_DAY}(?:{TIME_ZONE})?"
_DAY_OR_MONTH, _YEAR = "[0-9]{1,2}", "(?:[0-9]{4}|[0-9]{2})"
# A dot-separated date with a two-digit year needs a two-digit day and month: 1.2.10 is a version number.
_YEAR_LAST = (
    rf"{_DAY_OR_MONTH}[-/]{_DAY_OR_MONTH}[-/]{_YEAR}"
    rf"|{_DAY_OR_MONTH}\. ?{_DAY_OR_MONTH}\. ?[0-9]{{4}}"
    r"|[0-9]{2}\.[0-9]{2}\.[0-9]{2}"
)
_MONTH_NAME = r"[A-Za-z]{3,9}\.?"
_UNAMBIGUOUS_DATES = {
    f"[0-9]{{4}}[-/.]{_DAY_OR_MONTH}[-/.]{_DAY_OR_MONTH}": ["%Y-%m-%d"],
    rf"{_DAY_OR_MONTH}\.?[-/ ]{_MONTH_NAME},?[-/ ]{_YEAR}|{_MONTH_NAME} {_DAY_OR_MONTH},? {_YEAR}": [
        f"{day}-{year}" for year in ("%y", "%Y") for day in ("%d-%b", "%d-%B", "%b-%d", "%B-%d")
    ],
}
_ORDERED_DATES = {
    "dmy": (_YEAR_LAST, ["%d-%m-%y", "%d-%m-%Y"]),
    "mdy": (_YEAR_LAST, ["%m-%d-%y", "%m-%d-%Y"]),
    "ymd": (f"[0-9]{{2}}[-/.]{_DAY_OR_MONTH}[-/.]{_DAY_OR_MONTH}", ["%y-%m-%d"]),
}
ANY_DATE = f"(?:{'|'.join([*_UNAMBIGUOUS_DATES, _YEAR_LAST])})(?:{_TIME_SUFFIX})?"
_TYPE_PATTERNS = {
    "number": "|".join(map(build_number_pattern, DECIMAL_SEPARATORS)),
    "date": ANY_DATE,
    "boolean": NON_NUMERIC_PATTERNS["boolean"],
}


def classify_cell(cell: str) -> str | None:
    """Return "number", "date" or "boolean" if `cell` matches that type's pattern, else None.

    Runs in Python, not SQL.
    """
    return next(
        (name for name, pattern in _TYPE_PATTERNS.items() if re.fullmatch(pattern, normalize("NFKC", cell))), None
    )


def is_value(cell: str) -> bool:
    return cell.lower() in MISSING_VALUE_MARKERS or bool(classify_cell(cell))


def build_match_sql(cell: str, pattern: str) -> str:
    return f"regexp_full_match({cell}, {DIALECT.quote_text(pattern)})"


def build_extract_sql(cell: str, pattern: str, group: int = 0) -> str:
    return f"regexp_extract({cell}, {DIALECT.quote_text(pattern)}, {group})"


def build_trim_sql(cell: str, null_markers: Sequence[str] = ()) -> str:
    """Return SQL that trims `cell` and removes NUL, which PostgreSQL cannot store.

    '' and `null_markers` become NULL.
    """
    padded = DIALECT.match_regex(cell, rf"^[{PADDING}]|[{PADDING}]$|\x00")
    cell = f"CASE WHEN {padded} THEN trim(replace({cell}, chr(0), ''), {DIALECT.quote_text(PADDING)}) ELSE {cell} END"
    return f"CASE WHEN {cell} NOT IN ({', '.join(map(DIALECT.quote_text, ['', *null_markers]))}) THEN {cell} END"


def build_half_width_sql(cell: str) -> str:
    translated = f"translate({cell}, '{_FULL_WIDTH}', '{_HALF_WIDTH}')"
    return f"CASE WHEN strlen({cell}) > length({cell}) THEN {translated} ELSE {cell} END"


def build_is_missing_sql(cell: str) -> str:
    return f"lower({cell}) IN ({', '.join(map(DIALECT.quote_text, MISSING_VALUE_MARKERS))})"


def build_number_sql(cell: str, decimal: str) -> str:
    return f"TRY_CAST({build_normalized_number_sql(DIALECT, cell, decimal)} AS DOUBLE)"


def build_number_class_sql(text: str) -> str:
    """Return SQL that classifies `text`: whole (fits BIGINT and DOUBLE), long (BIGINT), fraction (DOUBLE) or huge."""
    return (
        f"CASE WHEN {text} IS NULL THEN NULL WHEN {build_match_sql(text, '-?[0-9]+')} THEN CASE "
        f"WHEN TRY_CAST({text} AS BIGINT) BETWEEN {-(2**53)} AND {2**53} THEN 'whole' "
        f"WHEN TRY_CAST({text} AS BIGINT) IS NULL THEN 'huge' ELSE 'long' END "
        f"WHEN isinf(TRY_CAST({text} AS DOUBLE)) AND {DIALECT.match_regex(text, '[0-9]')} THEN 'huge' "
        "ELSE 'fraction' END"
    )


def build_date_sql(cell: str, order: str) -> str:
    """Return SQL that parses the date in `cell`. `order` (dmy, mdy or ymd) resolves a date such as 01/02/24."""
    dashed = f"regexp_replace({DIALECT.remove_regex(cell, _TIME_SUFFIX + '$')}, '[-/., ]+', '-', 'g')"
    cases = (
        f"WHEN {build_match_sql(cell, f'(?:{pattern})(?:{_TIME_SUFFIX})?')} THEN try_strptime({dashed}, {formats})"
        for pattern, formats in [*_UNAMBIGUOUS_DATES.items(), _ORDERED_DATES[order]]
    )
    return f"CAST(CASE {' '.join(cases)} END AS DATE)"


def build_time_sql(cell: str, default: str = "TIME '00:00:00'") -> str:
    """Return SQL that parses the time of day in `cell`: `default` if the time is absent, and NULL if it is invalid."""
    time_text = build_extract_sql(cell, _HOURS_MINUTES_SECONDS)
    am_pm = build_extract_sql(cell, f"[0-9]{_SPACE}?([AaPp][Mm])", 1)
    twelve_hour_time = f"try_strptime({time_text} || {am_pm}, ['%I:%M%p', '%I:%M:%S%p', '%I:%M:%S.%f%p'])"
    return (
        f"CASE WHEN NOT contains({cell}, ':') THEN {default} WHEN {DIALECT.match_regex(cell, f'[0-9]{_AM_PM}')} "
        f"THEN CAST({twelve_hour_time} AS TIME) ELSE TRY_CAST({time_text} AS TIME) END"
    )


def build_datetime_sql(cell: str, order: str, kind: LogicalType) -> str:
    local = f"({build_date_sql(cell, order)} + {build_time_sql(cell)})"
    offset = build_extract_sql(cell, f"{TIME_OF_DAY} ?([-+][0-9:]+)$", 1)
    zoned = f"CAST(CAST({local} AS VARCHAR) || COALESCE(NULLIF({offset}, ''), '+00') AS TIMESTAMPTZ)"
    return {
        LogicalType.DATE: build_date_sql(cell, order),
        LogicalType.TIMESTAMP: local,
        LogicalType.TIMESTAMP_TZ: zoned,
    }[kind]
