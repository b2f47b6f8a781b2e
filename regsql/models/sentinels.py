"""Reads sentinel dates, such as 9999-12-31, as missing."""

from datetime import datetime, timedelta

from regsql.engines import Dialect
from regsql.models.record import require

# The inclusive range of a column's valid dates, in days since 1970.
DateRange = tuple[float, float]

_EPOCH = datetime(1970, 1, 1)
VALID_DATE_RANGE: DateRange = (float((datetime(101, 1, 1) - _EPOCH).days), float((datetime(9000, 1, 1) - _EPOCH).days))


def validate_date_range(date_range: DateRange | None, key: str) -> None:
    """Require that `date_range`, which is stored under `key`, is None or a range of valid dates."""
    is_valid = date_range is None or VALID_DATE_RANGE[0] <= date_range[0] <= date_range[1] <= VALID_DATE_RANGE[1]
    require(is_valid, f'"{key}" is not a range of dates')


def mask_sentinel_dates(dialect: Dialect, timestamp: str, date_range: DateRange | None) -> str:
    """Return SQL for `timestamp` that is NULL outside `date_range`."""
    if date_range is None:
        return timestamp
    first, last = (dialect.format_literal(_EPOCH + timedelta(days=round(day))) for day in date_range)
    return f"CASE WHEN {timestamp} BETWEEN {first} AND {last} THEN {timestamp} END"
