"""Parses periods that are written as text or as integers, such as 1998 Q1, 1989 W28, Jan 2020 and 202001."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime

_YEAR = r"(?P<year>[12]\d{3})"
_SEPARATOR = r"[-/., _]*"
_MONTH_NAMES = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
_PARTS = {
    "quarter": r"q(?P<number>[1-4])",
    "week": r"(?:w|wk|week ?)(?P<number>\d\d?)",
    "month": r"(?P<number>[a-z]{3,9})",
}
_PATTERNS = [
    *((name, f"{_YEAR}{_SEPARATOR}{part}") for name, part in _PARTS.items()),
    *((name, f"{part}{_SEPARATOR}{_YEAR}") for name, part in _PARTS.items()),
    ("month", rf"{_YEAR}(?:[-/. _]?m|[-/ _])(?P<number>\d\d?)"),
    ("month", rf"{_YEAR}\.?(?P<number>\d\d)"),
    ("month", rf"(?P<number>\d\d?)[-/.]{_YEAR}"),
    ("year", _YEAR),
]
EXAMPLES = "2024-01-31, 2024 W05, 2024-01, Jan 2024, 2024 Q1 or 2024"


def parse_period_label(label: str) -> tuple[datetime, str | None] | None:
    """Returns the start of the period `label` and its frequency, which is None for a date or a timestamp.

    Returns None if `label` is not a period.
    """
    text = " ".join(label.lower().split())
    for frequency, pattern in _PATTERNS:
        if match := re.fullmatch(pattern, text, re.ASCII):
            with suppress(ValueError):
                start = _find_period_start(frequency, int(match["year"]), match.groupdict().get("number", "1"))
                return datetime(start.year, start.month, start.day), frequency
    with suppress(ValueError):
        time = datetime.fromisoformat(text.upper().replace("/", "-"))
        return (time.astimezone(UTC).replace(tzinfo=None) if time.tzinfo else time), None
    return None


def _find_period_start(frequency: str, year: int, number: str) -> date:
    if frequency == "week":
        return date.fromisocalendar(year, int(number), 1)
    if not number.isdecimal():
        return date(year, [name.startswith(number) for name in _MONTH_NAMES].index(True) + 1, 1)
    return date(year, 3 * int(number) - 2 if frequency == "quarter" else int(number), 1)
