"""Convert Arrow query results to Python values, for dicts and JSON."""

import math
from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import count
from typing import TYPE_CHECKING, Any

from regsql.errors import RegsqlError

if TYPE_CHECKING:
    import pyarrow as pa


def to_python_list(column: pa.Array | pa.ChunkedArray) -> list[Any]:
    try:
        return list(column.to_pylist())
    except OverflowError:
        raise RegsqlError(
            "A date in the result is infinite, or outside the years 1 to 9999. Cast its column to text."
        ) from None


def iter_row_tuples(rows: pa.Table | pa.RecordBatch) -> Iterator[tuple[Any, ...]]:
    return zip(*map(to_python_list, rows.columns), strict=True)


def deduplicate_names(names: Sequence[str]) -> list[str]:
    """Return `names` as unique dict keys. A duplicate gets the suffix _2, _3 and so on."""
    keys: list[str] = []
    for name in names:
        candidates = (f"{name}_{suffix}" for suffix in count(2))
        keys.append(next(key for key in candidates if key not in (*names, *keys)) if name in keys else name)
    return keys


def to_json_value(value: object) -> object:
    """Convert `value` to a JSON-serializable value. NaN and infinity become None, since JSON has neither."""
    match value:
        case float():
            return value if math.isfinite(value) else None
        case Decimal():
            return float(value)
        case list() | tuple():
            return list(map(to_json_value, value))
        case dict():
            return {name: to_json_value(item) for name, item in value.items()}
    return value if isinstance(value, str | int | None) else str(value)
