"""export: the public views as Parquet files, for dashboards that cannot open the database."""

import logging
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import pyarrow as pa

from regsql.atomic_file import write_atomically
from regsql.catalog.schema import PUBLIC_RELATIONS
from regsql.catalog.views import build_residuals_sql
from regsql.engines import Engine
from regsql.engines.duckdb import InMemoryDuckDB
from regsql.errors import RegsqlError
from regsql.results import Result, Section
from regsql.source.arrow_conversion import coalesce_batches

log = logging.getLogger("regsql")
_METADATA_KEY = b"regsql"
_ROW_GROUP_SIZE = 250_000


def export(engine: Engine, directory: str | Path) -> Result:
    """Exports one snapshot of the public views to `directory`. Each file is replaced by an atomic rename."""
    import pyarrow.parquet as pq

    output_directory = Path(directory).expanduser()
    paths = {
        name: output_directory / f"{name}.parquet" for name in PUBLIC_RELATIONS if engine.privileges.can_select(name)
    }
    try:
        output_directory.mkdir(parents=True, exist_ok=True)
        for path in paths.values():
            if path.exists() and _METADATA_KEY not in (pq.read_schema(path).metadata or {}):
                raise RegsqlError(f"{path} was not written by regsql. Move it, or export to another directory.")
        with ExitStack() as temporary_files, engine.begin_transaction():
            written: dict[str, Path] = {}
            for name, path in paths.items():
                temporary_path = temporary_files.enter_context(write_atomically(path))
                log.info("Exporting %s", name)
                with (
                    _stream_view_rows(engine, name, written) as reader,
                    pq.ParquetWriter(temporary_path, reader.schema.with_metadata({_METADATA_KEY: name})) as writer,
                ):
                    for group in coalesce_batches(reader, _ROW_GROUP_SIZE):
                        writer.write_table(group)
                written[name] = temporary_path
    except (OSError, pa.ArrowInvalid) as error:
        raise RegsqlError(f"Cannot export to {output_directory}: {error}. Check the directory and its files.") from None
    return Result(sections=[Section(f"Exported {len(paths)} Parquet files to {output_directory}.")])


@contextmanager
def _stream_view_rows(engine: Engine, view: str, written: Mapping[str, Path]) -> Iterator[pa.RecordBatchReader]:
    """Streams `view`. On a server engine, residuals are computed locally from the exported predictions in `written`."""
    import pyarrow.parquet as pq

    if engine.in_process or view != "residuals" or "predictions" not in written:
        with engine.stream_batches(f"SELECT * FROM {engine.qualify_internal(view)}") as reader:
            yield reader
        return
    with pq.ParquetFile(written["predictions"]) as file, closing(InMemoryDuckDB()) as scratch:
        predictions = pa.RecordBatchReader.from_batches(file.schema_arrow, file.iter_batches())
        with scratch.query_batches("predictions", predictions, build_residuals_sql()) as reader:
            yield reader
