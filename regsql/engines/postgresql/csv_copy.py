"""Transfers rows between PostgreSQL's COPY and Arrow, as CSV."""

import io
from collections.abc import Iterator, Sequence

import pyarrow as pa
import pyarrow.csv

from regsql.engines.connection import ARROW_TYPES
from regsql.engines.dialect import Column
from regsql.errors import DatabaseError

FORMAT = "(FORMAT csv, ENCODING 'UTF8')"
_CHUNK_BYTES = 4 << 20


def read_csv(rows: Iterator[bytes], columns: Sequence[Column]) -> pa.RecordBatchReader:
    schema = pa.schema([(c.name, pa.string() if c.type == "money" else ARROW_TYPES[c.kind]) for c in columns])
    positions = list(map(str, range(len(columns))))  # The query's column names may contain duplicates.
    options = (
        pyarrow.csv.ReadOptions(column_names=positions, block_size=64 << 20, use_threads=False),
        pyarrow.csv.ParseOptions(newlines_in_values=True, ignore_empty_lines=False),
        pyarrow.csv.ConvertOptions(
            column_types=dict(zip(positions, schema.types, strict=True)),
            null_values=[""],
            strings_can_be_null=True,
            quoted_strings_can_be_null=False,
            true_values=["t"],
            false_values=["f"],
        ),
    )

    def iter_batches() -> Iterator[pa.RecordBatch]:
        for chunk in _iter_chunks(rows):
            try:
                table = pyarrow.csv.read_csv(pa.py_buffer(chunk), *options)
            except pa.ArrowInvalid as error:
                raise DatabaseError(f"A value cannot be read: {error}. Cast its column to text.") from None
            yield from table.rename_columns(schema.names).to_batches()

    return pa.RecordBatchReader.from_batches(schema, iter_batches())


def _iter_chunks(rows: Iterator[bytes]) -> Iterator[bytearray]:
    chunk = bytearray()
    for row in rows:
        chunk += row
        if len(chunk) > _CHUNK_BYTES:
            yield chunk
            chunk = bytearray()
    if chunk:
        yield chunk


def write_csv(rows: pa.RecordBatchReader) -> Iterator[bytes]:
    options = pyarrow.csv.WriteOptions(include_header=False)
    for batch in rows:
        text = io.BytesIO()
        pyarrow.csv.write_csv(batch, text, options)
        yield text.getvalue()
