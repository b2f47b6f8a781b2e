"""Temporary databases, and untimed SQL. Statements use the engines' drivers, so they work with any regsql checkout."""

import asyncio
import os
import tempfile
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from statistics import median
from urllib.parse import urlsplit

import duckdb
import psycopg

import regsql
from benchmarks.implementations import OUTPUT_TABLE, get_engine_name

os.environ.pop("REGSQL_SCHEMA", None)  # All benchmark SQL refers to the default schema.


@contextmanager
def create_temporary_directory() -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix="regsql-bench-") as name:
        yield Path(name)


@contextmanager
def create_database(engine: str) -> Iterator[str]:
    """Yield the `--db` value of a new database without source tables."""
    if engine == "duckdb":
        with create_temporary_directory() as directory:
            path = str(directory / "bench.duckdb")
            with regsql.connect(path) as db:
                db.init()  # regsql chooses the storage version of the file.
            yield path
    elif engine == "trino":
        from tests.support import trino

        with trino.serve_cluster() as url:
            execute(f"{url}/bench", "CREATE SCHEMA bench")
            yield f"{url}/bench"
    else:
        from tests.support import postgres

        with postgres.run_server() as url:
            yield f"{url}/postgres"


def find_psql() -> Path:
    from tests.support import postgres

    return postgres.find_bin_directory() / "psql"


@contextmanager
def open_cursor(url: str) -> Iterator:
    """Yield a DB-API cursor in autocommit mode. While it is open, other processes cannot open a DuckDB file."""
    parts = urlsplit(url)
    match get_engine_name(url):
        case "duckdb":
            connection = duckdb.connect(parts.path.removeprefix("/") if parts.scheme else url)
        case "postgresql":
            connection = psycopg.connect(url, autocommit=True)
        case _:
            import trino

            _, catalog, schema = parts.path.split("/")
            connection = trino.dbapi.connect(parts.hostname, parts.port, parts.username, catalog=catalog, schema=schema)
    with closing(connection), closing(connection.cursor()) as cursor:
        yield cursor


def execute(url: str, *statements: str) -> None:
    with open_cursor(url) as cursor:
        for sql in statements:
            if cursor.execute(sql).description:
                cursor.fetchall()  # Trino completes a statement only when its result is consumed.


def fetch_all(url: str, sql: str) -> list[dict]:
    with open_cursor(url) as cursor:
        rows = cursor.execute(sql).fetchall()
        names = [column[0] for column in cursor.description]
    return [dict(zip(names, row, strict=True)) for row in rows]


def fetch_scalar(url: str, sql: str):
    with open_cursor(url) as cursor:
        [[value]] = cursor.execute(sql).fetchall()
    return value


def time_queries(url: str, queries: Sequence[str]) -> float:
    """Return the median seconds of `queries` in one session with default settings. Each must return a row."""
    durations = []
    with open_cursor(url) as cursor:
        for sql in queries:
            start = time.perf_counter()
            rows = cursor.execute(sql).fetchall()
            durations.append(time.perf_counter() - start)
            assert rows, f"The query returned no rows: {sql}"
    return median(durations)


def reset_database(url: str, *, initialize: bool = True) -> None:
    """Remove all models and outputs, and keep the source tables. With `initialize`, leave an empty regsql schema."""
    is_trino = get_engine_name(url) == "trino"
    with regsql.connect(url) as db:
        db.init()
        for model in db.show("models").column("model"):
            db.drop(model)  # This also drops the model's views and functions outside the regsql schema.
    execute(url, f"DROP TABLE IF EXISTS {OUTPUT_TABLE}")
    if is_trino and initialize:
        return  # Recreating the schema takes longer on Trino than most jobs.
    execute(url, "DROP SCHEMA regsql CASCADE")
    if initialize:
        with regsql.connect(url) as db:
            db.init()
    if not is_trino:
        execute(url, "CHECKPOINT")


@contextmanager
def limit_bandwidth(url: str, bits_per_second: float) -> Iterator[str]:
    """Yield the URL of a loopback TCP proxy for `url` that limits each direction of a connection."""
    upstream = urlsplit(url)

    async def copy_stream(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        deadline = 0.0
        with closing(writer), suppress(ConnectionError):
            while chunk := await reader.read(2**18):
                # A burst allowance of 5 ms compensates for the resolution of `asyncio.sleep`.
                deadline = max(deadline, time.monotonic() - 0.005) + 8 * len(chunk) / bits_per_second
                await asyncio.sleep(deadline - time.monotonic())
                writer.write(chunk)
                await writer.drain()

    async def proxy_connection(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        upstream_reader, upstream_writer = await asyncio.open_connection(upstream.hostname, upstream.port)
        await asyncio.gather(copy_stream(reader, upstream_writer), copy_stream(upstream_reader, writer))

    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        server = runner.run(asyncio.start_server(proxy_connection, "127.0.0.1", 0))
        loop = runner.get_loop()
        thread = threading.Thread(target=loop.run_forever)
        thread.start()
        try:
            yield url.replace(f":{upstream.port}", f":{server.sockets[0].getsockname()[1]}")
        finally:
            loop.call_soon_threadsafe(loop.stop)
            thread.join()
            server.close()
