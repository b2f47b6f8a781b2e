"""Convert between Arrow and NumPy through buffers. PyArrow's built-in conversions import pandas, which is slow."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from regsql.estimators.design import Array


def to_numpy(column: pa.Array | pa.ChunkedArray) -> Array:
    """Convert `column`, which must be numeric and contain no NULL, to a NumPy array."""
    if not len(column):
        return np.empty(0, dtype=np.intp)
    return np.from_dlpack(pa.concat_arrays(column.chunks) if isinstance(column, pa.ChunkedArray) else column)


def coalesce_batches(batches: Iterable[pa.RecordBatch], min_rows: int) -> Iterator[pa.Table]:
    """Concatenate `batches` into tables of at least `min_rows` rows. The last table may be smaller."""
    pending: list[pa.RecordBatch] = []
    for batch in batches:
        pending.append(batch)
        if sum(map(len, pending)) >= min_rows:
            yield pa.Table.from_batches(pending)
            pending = []
    if pending:
        yield pa.Table.from_batches(pending)


def from_numpy(values: Array) -> pa.Array:
    """Convert `values` to an Arrow array in which NaN and infinity become NULL."""
    valid = pa.py_buffer(np.packbits(np.isfinite(values), bitorder="little"))
    data = pa.py_buffer(np.ascontiguousarray(values))
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [valid, data])


def take_strings(texts: Sequence[str], indexes: Array) -> pa.Array:
    """Return an Arrow string array of `texts[i]` for each i in `indexes`."""
    encoded = [text.encode() for text in texts]
    offsets = pa.py_buffer(np.cumsum([0, *map(len, encoded)], dtype=np.int32))
    distinct = pa.Array.from_buffers(pa.string(), len(texts), [None, offsets, pa.py_buffer(b"".join(encoded))])
    return distinct.take(from_numpy(indexes))


def from_values(values: Sequence[Any], value_type: type) -> pa.Array:
    """Convert `values` of `value_type` (str, float, int or bool) to an Arrow array in which None becomes NULL."""
    if value_type is str:
        indexes = from_numpy(np.array([np.nan if value is None else i for i, value in enumerate(values)], dtype=float))
        return take_strings([value or "" for value in values], np.arange(len(values))).take(indexes.cast(pa.int64()))
    numbers = from_numpy(np.array(values, dtype=float))
    return numbers if value_type is float else numbers.cast(pa.bool_() if value_type is bool else pa.int64())
