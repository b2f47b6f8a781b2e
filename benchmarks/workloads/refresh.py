"""Incremental refresh: its time against a peer that repeats the end-to-end job, its WAL volume and its storage."""

import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path
from statistics import mean, median

import regsql
from benchmarks.config import BenchmarkError, Config
from benchmarks.databases import create_database, execute, fetch_all, fetch_scalar, time_queries
from benchmarks.implementations import MODEL, OUTPUT_TABLE, Job, get_engine_name
from benchmarks.results import Measurement
from benchmarks.synthetic import LINEAR_TABLES, TableSpec, build_random_integer_sql
from benchmarks.timing import time_in_subprocess

_MIN_ROW_COUNT = 150_000  # Below 100,000 rows, every change triggers a refit.
_APPEND_FRACTION = 0.005
# The number of evenly spaced refreshes after which the peer runs. Its time depends only on the table size.
_PEER_RUN_COUNT = 3
_SUMMARY_VIEWS = ("metrics", "predictive_confidence", "current_metrics", "models", "warnings")


def _append_rows(job: Job, spec: TableSpec, row_count: int) -> Job:
    """Append `row_count` rows of `spec` to the table, and return `job` with its new row count."""
    select_sql = spec.build_select_sql(job.url, job.row_count + 1, job.row_count + row_count)
    execute(job.url, f"INSERT INTO {job.table} {select_sql}")
    return replace(job, row_count=job.row_count + row_count)


def _fit_linear(job: Job) -> None:
    with regsql.connect(job.url) as db:
        db.fit(MODEL, table=job.table, target="y", algorithm="linear")


def _refresh_model(url: str) -> None:
    with regsql.connect(url) as db:
        if (status := db.refresh().status) != "ok":
            raise BenchmarkError(f"refresh returned the status {status!r}; expected 'ok'.")


def measure_appends(config: Config, engine: str) -> Iterator[Measurement]:
    return _time_refreshes(config, engine, "appends", 30)


def measure_updates(config: Config, engine: str) -> Iterator[Measurement]:
    return _time_refreshes(config, engine, "appends and updates", 10, has_updates=True)


def measure_text_key(config: Config, engine: str) -> Iterator[Measurement]:
    return _time_refreshes(config, engine, "appends with a text key", 10, has_text_key=True)


def _time_refreshes(
    config: Config, engine: str, case: str, full_count: int, *, has_updates: bool = False, has_text_key: bool = False
) -> Iterator[Measurement]:
    """Time `full_count` refreshes. A scaled run has fewer and larger appends, so that it triggers the same refits."""
    if not config.includes_case(case):
        return
    spec, row_count = LINEAR_TABLES[engine]
    refresh_count = config.scale_count(full_count, minimum=5)
    refresh_seconds, peer_seconds, insert_seconds = [], [], []
    with create_database(engine) as url:
        spec = replace(spec, key_sql="'k' || CAST(id AS VARCHAR)") if has_text_key else spec
        job = spec.create_table(url, config.scale_count(row_count, _MIN_ROW_COUNT))
        if has_text_key:  # The peer cannot apply the integer hash to this key.
            job = replace(job, is_test_sql="x0 * 1e6 - FLOOR(x0 * 1e6) < 0.2")
        _fit_linear(job)
        append_count = round(job.row_count * _APPEND_FRACTION * full_count / refresh_count)
        peer_indexes = {(2 * i + 1) * refresh_count // (2 * _PEER_RUN_COUNT) for i in range(_PEER_RUN_COUNT)}
        for index in range(refresh_count):
            job = _append_rows(job, spec, append_count)
            if has_updates:
                condition = f"{build_random_integer_sql(f'update {index}', 1000)} = 0"
                execute(url, f"UPDATE {job.table} SET x0 = x0 + 1e-3 WHERE {condition}")
            timing = time_in_subprocess("regsql_api:call_method", job, method="refresh", arguments=(), options={})
            refresh_seconds.append(timing.seconds)
            if config.include_peers and index in peer_indexes:
                peer_seconds.append(time_in_subprocess("polars_linear:run_end_to_end", job).seconds)
                if not has_updates and not has_text_key:
                    insert_seconds.append(_time_append_only_insert(job, append_count))
                execute(url, f"DROP TABLE {OUTPUT_TABLE}")
        actions = [row["action"] for row in fetch_all(url, "SELECT action FROM regsql.health WHERE status = 'ok'")]
    if len(actions) != refresh_count:
        raise BenchmarkError(f"{len(actions)} of {refresh_count} refreshes have the status 'ok'.")
    durations = {"mean_seconds": mean(refresh_seconds), "median_seconds": median(refresh_seconds)}
    yield Measurement(case, durations | {"refresh_count": refresh_count, "refit_count": actions.count("refitted")})
    for name, samples in (("polars-ds", peer_seconds), ("append-only INSERT", insert_seconds)):
        if samples:
            metrics = {"mean_seconds": mean(samples), "regsql_speedup": mean(samples) / mean(refresh_seconds)}
            yield Measurement(case, metrics, name)


def _time_append_only_insert(job: Job, append_count: int) -> float:
    """Time an INSERT that scores the last `append_count` ids, without detecting updates, deletes or drift."""
    execute(job.url, f"DELETE FROM {OUTPUT_TABLE} WHERE id > {job.row_count - append_count}")
    prediction_sql = " + ".join(f"0.5 * {name}" for name in job.numeric_columns)
    select_sql = (
        f"SELECT id, FALSE, y, {prediction_sql} FROM {job.table} WHERE id > (SELECT MAX(id) FROM {OUTPUT_TABLE})"
    )
    start = time.perf_counter()
    execute(job.url, f"INSERT INTO {OUTPUT_TABLE} {select_sql}")
    return time.perf_counter() - start


def measure_wal(config: Config, engine: str) -> Iterator[Measurement]:
    spec, row_count = LINEAR_TABLES[engine]
    with create_database(engine) as url:
        job = spec.create_table(url, config.scale_count(row_count, _MIN_ROW_COUNT))
        execute(url, f"ALTER TABLE {job.table} ADD PRIMARY KEY (id)")

        def measure_wal_mb(operation: Callable[[], object]) -> float:
            start_lsn = fetch_scalar(url, "SELECT pg_current_wal_insert_lsn()::text")
            operation()
            return fetch_scalar(url, f"SELECT (pg_current_wal_insert_lsn() - '{start_lsn}')::float8 / 1e6")

        fit_mb = measure_wal_mb(lambda: _fit_linear(job))
        yield Measurement("fit", {"wal_mb": fit_mb})
        with regsql.connect(url) as db:
            db.predict(MODEL, table=job.table, view="live")
        idle_mb = max(measure_wal_mb(lambda: _refresh_model(url)) for _ in range(2))
        yield Measurement("refresh without changes", {"wal_mb": idle_mb})
        _append_rows(job, spec, round(job.row_count * _APPEND_FRACTION))
        append_mb = measure_wal_mb(lambda: _refresh_model(url))
        yield Measurement("refresh after an append", {"wal_mb": append_mb, "fraction_of_fit": append_mb / fit_mb})
        lookups = {"predictions": f"regsql.predictions WHERE model = '{MODEL}' AND row_id", "--view": "live WHERE id"}
        for name, prefix in lookups.items():
            queries = [f"SELECT * FROM {prefix} = {job.row_count * i // 51}" for i in range(1, 51)]
            yield Measurement(f"key lookup in {name}", {"seconds": time_queries(url, queries)})


def measure_storage(config: Config, engine: str) -> Iterator[Measurement]:
    """Compare a database after 365 refreshes with a baseline that has one fit on the same rows."""
    spec = TableSpec(4)
    with create_database(engine) as url, create_database(engine) as baseline_url:
        job = spec.create_table(url, config.scale_count(200_000, _MIN_ROW_COUNT))
        _fit_linear(job)
        for _ in range(config.scale_count(365, minimum=5)):
            job = _append_rows(job, spec, 100)
            _refresh_model(url)
        _fit_linear(spec.create_table(baseline_url, job.row_count))
        size, baseline_size = _get_size_bytes(url), _get_size_bytes(baseline_url)
        yield Measurement("storage", {"size_mb": size / 1e6, "ratio_to_baseline": size / baseline_size})
        for view in _SUMMARY_VIEWS:
            queries = [f"SELECT COUNT(*), MAX(CAST(v AS VARCHAR)) FROM regsql.{view} AS v"] * 15
            seconds = time_queries(url, queries)
            yield Measurement(
                view, {"seconds": seconds, "ratio_to_baseline": seconds / time_queries(baseline_url, queries)}
            )


def _get_size_bytes(url: str) -> int:
    """Return the size of the regsql schema, or of the whole DuckDB file, whose tables share blocks."""
    if get_engine_name(url) == "duckdb":
        return Path(url).stat().st_size
    tables = "pg_class WHERE relnamespace = 'regsql'::regnamespace AND relkind = 'r'"
    return int(fetch_scalar(url, f"SELECT SUM(pg_total_relation_size(oid)) FROM {tables}"))
