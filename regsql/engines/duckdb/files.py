"""Opens and creates DuckDB's database files."""

import re
import threading
import uuid
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qsl

import duckdb
import sqlalchemy

from regsql.engines.config import require_path
from regsql.engines.duckdb.dialect import DuckDBDialect
from regsql.errors import RegsqlError

IN_MEMORY = ":memory:"
_DATA_SUFFIXES = {".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".parquet", ".xlsx"}
_DIALECT = DuckDBDialect()
_OPEN_LOCK = threading.Lock()  # The format check in one thread would conflict with opening the file in another.


@dataclass(frozen=True)
class Location:
    """A parsed path or duckdb:// URL."""

    path: str
    settings: dict[str, str]
    read_only: bool


def parse_location(db: str | sqlalchemy.URL) -> Location:
    if isinstance(db, sqlalchemy.URL):
        path = db.database or ""
        settings = {name: values[-1] for name, values in db.normalized_query.items()}
    elif db.startswith("duckdb://"):
        path, _, options = db.removeprefix("duckdb://").removeprefix("/").partition("?")
        settings = dict(parse_qsl(options))
    else:
        path, settings = db, {}
    require_path(path)
    # Access_mode cannot be set after the file is opened.
    read_only = settings.pop("access_mode", "").lower() == "read_only"
    return Location(path or IN_MEMORY, settings, read_only)


def prepare_file(path: Path, *, create: bool) -> None:
    """Ensures that `path` exists. With `create`, creates it in a storage format that older drivers can open."""
    if path.exists():
        return
    if _DATA_SUFFIXES & {suffix.lower() for suffix in path.suffixes}:
        raise RegsqlError(f"--db names the database, and {path} is a data file. Read it with `regsql load`.")
    if not create:
        raise RegsqlError(f"No database at {path}. Check --db, or create it with `regsql load` or `regsql demo`.")
    temporary_path = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    with duckdb.connect() as connection:
        connection.execute(
            f"ATTACH {_DIALECT.quote_text(str(temporary_path))} AS new_database (STORAGE_VERSION 'v1.2.0')"
        )
    if path.exists():
        temporary_path.unlink()
    else:
        temporary_path.rename(path)


def open_file(path: Path, schema: str, *, read_only: bool) -> duckdb.DuckDBPyConnection:
    with _OPEN_LOCK:
        _require_duckdb_format(path)
        return _connect_to_file(path, schema, read_only=read_only)


def _require_duckdb_format(path: Path) -> None:
    """Raises RegsqlError if `path` is not a DuckDB database file.

    DuckDB would open a CSV, JSON or Parquet file as an in-memory database, whose changes are lost, and a SQLite file
    through an extension. The duckdb: prefix disables both. The header is not read in Python, because closing the
    descriptor would release the POSIX lock of any connection that this process has to the file.
    """
    try:
        # The memory limit stops DuckDB after the header, before it loads the catalog or replays the WAL.
        duckdb.connect(f"duckdb:{path.absolute()}", read_only=True, config={"threads": 1, "max_memory": "1KB"}).close()
    except duckdb.Error as error:  # Other errors, such as a lock conflict, are handled when the file is opened.
        if "not a valid DuckDB database file" in str(error):
            raise RegsqlError(
                f"--db names the database, and {path} is a data file or another file that is not in DuckDB's format. "
                "Pass a DuckDB file as --db, and read data files with `regsql load`."
            ) from None


def _connect_to_file(path: Path, schema: str, *, read_only: bool) -> duckdb.DuckDBPyConnection:
    if path.stem.casefold() == schema.casefold():
        # With its default catalog name, the file would make `regsql.metrics` ambiguous between catalog and schema.
        connection = duckdb.connect()
        mode = " (READ_ONLY)" if read_only else ""
        return connection.execute(f"ATTACH {_DIALECT.quote_text(str(path))} AS _file{mode}; USE _file")
    try:
        return duckdb.connect(path, read_only=read_only)
    except duckdb.ConnectionException:  # This process already has the file open for writing.
        return duckdb.connect(path)


def parse_lock_holder(error: duckdb.IOException) -> str | None:
    """Returns the process that holds the file lock, or None if `error` is not a lock conflict."""
    if not re.search("Conflicting lock|File is already open in|being used by another process", str(error)):
        return None
    # A process in another container has no name or PID in the message.
    holder_match = re.search(r"(?:lock is held|already open) in\s+(.*?\(PID [1-9]\d*\))", str(error))
    return holder_match[1] if holder_match else "another process, perhaps in another container"
