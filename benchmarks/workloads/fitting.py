"""End-to-end fit workloads."""

import json
import sys
from collections.abc import Iterator
from dataclasses import asdict, replace

from benchmarks.comparison import Implementation, build_regsql_fit, build_regsql_metrics_sql, run_comparison
from benchmarks.config import Config, get_checkout
from benchmarks.databases import create_database, execute, fetch_all, limit_bandwidth
from benchmarks.implementations import MODEL
from benchmarks.results import REGSQL, Measurement
from benchmarks.synthetic import (
    DEFAULT_FIT_ROW_COUNT,
    DEFAULT_FIT_SPEC,
    INTERACTIONS_SQL,
    LINEAR_TABLES,
    TableSpec,
    build_random_integer_sql,
)

_REGSQL_LINEAR = build_regsql_fit(algorithm="linear")
_POLARS = Implementation("polars-ds", "polars_linear:run_end_to_end")
_PANDAS = Implementation("pandas and scikit-learn", "pandas_linear:run_end_to_end")
_FLOOR = Implementation("floor", "floor:run_on_duckdb")

# Counts only tasks that read files for regsql's statements. No other statement quotes the table name.
_TRINO_ROWS_READ_SQL = """
    SELECT n.node_id, COALESCE(SUM(t.raw_input_rows), 0) AS row_count
    FROM system.runtime.nodes AS n
    LEFT JOIN (
        SELECT node_id, raw_input_rows
        FROM system.runtime.tasks JOIN system.runtime.queries USING (query_id)
        WHERE physical_input_bytes > 0 AND STRPOS(query, '"large"') > 0
    ) AS t ON t.node_id = n.node_id
    WHERE NOT n.coordinator
    GROUP BY n.node_id
    ORDER BY 1
"""


def _compare_on_new_table(
    config: Config, engine: str, case: str, spec: TableSpec, row_count: int, *implementations: Implementation, **options
) -> Iterator[Measurement]:
    """Create a table of `spec` with `row_count` rows before scaling, and pass `options` to `run_comparison`."""
    if config.includes_case(case):
        with create_database(engine) as url:
            job = spec.create_table(url, config.scale_count(row_count))
            yield from run_comparison(config, case, job, implementations, **options)


def _build_rmse_expectation(spec: TableSpec, row_count: int) -> dict:
    """Return `run_comparison` options that require the RMSE of the noise, within about six standard errors."""
    return {"expected": {"rmse": spec.noise_rmse}, "tolerance": 6 / row_count**0.5}


def measure_default_fit(config: Config, engine: str) -> Iterator[Measurement]:
    implementations = build_regsql_fit(), Implementation("CatBoost", "catboost_default:run_end_to_end")
    yield from _compare_on_new_table(
        config, engine, "nonlinear", DEFAULT_FIT_SPEC, DEFAULT_FIT_ROW_COUNT, *implementations, tolerance=None
    )


def measure_linear(config: Config, engine: str) -> Iterator[Measurement]:
    implementations = _REGSQL_LINEAR, _POLARS, _PANDAS, _FLOOR
    yield from _compare_on_new_table(config, engine, "20 features", *LINEAR_TABLES[engine], *implementations)


def _build_grouped_spec(config: Config, rows_per_group: int) -> TableSpec:
    group_count = config.scale_count(5_000_000) // rows_per_group
    return TableSpec(4, text_count=1, level_count=group_count, nonlinear_sql="n0 % 7 * x0")


def measure_linear_shapes(config: Config, engine: str) -> Iterator[Measurement]:
    numeric = _REGSQL_LINEAR, _POLARS, _PANDAS, _FLOOR
    text = _REGSQL_LINEAR, _POLARS, replace(_PANDAS, function="sklearn_models:run_with_text_features")
    grouped = (
        build_regsql_fit(algorithm="linear", by="t0"),
        replace(_POLARS, arguments={"by": "t0"}),
        replace(_FLOOR, function="floor:run_grouped", arguments={"by": "t0"}),
    )
    for case, spec, row_count, implementations in (
        ("narrow", TableSpec(4), 10_000_000, numeric),
        ("wide", TableSpec(100), 1_000_000, numeric),
        ("text features", TableSpec(4, text_count=2), 1_000_000, text),
        ("grouped", _build_grouped_spec(config, 500), 5_000_000, grouped),
    ):
        yield from _compare_on_new_table(config, engine, case, spec, row_count, *implementations)


def measure_many_groups(config: Config, engine: str) -> Iterator[Measurement]:
    spec, grouped_fit = _build_grouped_spec(config, 50), build_regsql_fit(algorithm="linear", by="t0")
    yield from _compare_on_new_table(config, engine, "50 rows per group", spec, 5_000_000, grouped_fit)


def measure_linear_postgresql(config: Config, engine: str) -> Iterator[Measurement]:
    spec, row_count = LINEAR_TABLES[engine]
    adbc = replace(_POLARS, name="ADBC and polars-ds")
    read_sql = Implementation("read_sql and to_sql", "pandas_read_sql:run_end_to_end")
    floor = replace(_FLOOR, function="floor:run_on_postgresql")
    with create_database(engine) as url:
        job = spec.create_table(url, config.scale_count(row_count))
        yield from run_comparison(config, "loopback", job, [_REGSQL_LINEAR, adbc, read_sql, floor])
        with limit_bandwidth(url, 1e9) as proxy_url:
            yield from run_comparison(config, "1 Gbit/s", replace(job, url=proxy_url), [_REGSQL_LINEAR, adbc])


def measure_linear_trino(config: Config, engine: str) -> Iterator[Measurement]:
    spec = TableSpec(4)
    with create_database(engine) as url:
        if config.includes_case("large"):
            job = spec.create_table(url, config.scale_count(20_000_000), "large")
            options = _build_rmse_expectation(spec, job.row_count)
            yield from run_comparison(replace(config, repeats=1), "large", job, [_REGSQL_LINEAR], **options)
            workers = fetch_all(url, _TRINO_ROWS_READ_SQL)  # Trino retains finished tasks only briefly.
            yield Measurement("large, rows read", {worker["node_id"]: worker["row_count"] for worker in workers})
        if config.includes_case("small"):
            job = spec.create_table(url, config.scale_count(10_000_000), "small")
            peer = Implementation("Trino client and scikit-learn", "trino_client:run_end_to_end")
            yield from run_comparison(config, "small", job, [_REGSQL_LINEAR, peer])


def measure_memory_limit(config: Config, engine: str) -> Iterator[Measurement]:
    spec = TableSpec(4)
    for case, row_count in (("small", 10_000_000), ("large", 100_000_000)):
        if config.includes_case(case):
            with create_database(engine) as path:
                job = spec.create_table(path, config.scale_count(row_count))
                job = replace(job, url=f"duckdb:///{path}?memory_limit=512MB")
                yield from run_comparison(
                    config, case, job, [_REGSQL_LINEAR], **_build_rmse_expectation(spec, job.row_count)
                )


def measure_ridge_search(config: Config, engine: str) -> Iterator[Measurement]:
    implementations = (
        build_regsql_fit(algorithm="ridge", param={"max_degree": 3}),
        Implementation("GridSearchCV", "sklearn_models:run_grid_search"),
        replace(_FLOOR, arguments={"degree": 3}),
    )
    # The selected penalties differ slightly. Omitting the cubic term would increase the RMSE by a third.
    spec = TableSpec(4, nonlinear_sql=INTERACTIONS_SQL)
    yield from _compare_on_new_table(config, engine, "cubic", spec, 1_000_000, *implementations, tolerance=0.005)


def measure_fixed_effects(config: Config, engine: str) -> Iterator[Measurement]:
    row_count = config.scale_count(5_000_000, minimum=20_000)  # A lower `minimum` would produce singleton firms.
    person, firm = build_random_integer_sql("person", row_count // 50), build_random_integer_sql("firm", 1000)
    options = {"absorb": ["person", "firm"], "cluster": "person"}
    implementations = (
        Implementation(
            REGSQL,
            "regsql_api:run_fixed_effects",
            {"options": options | {"algorithm": "linear"}},
            build_regsql_metrics_sql("train"),
        ),
        Implementation("pyfixest", "pyfixest_panel:run_fixed_effects", options),
    )
    with create_database(engine) as url:
        job = TableSpec(4).create_table(url, row_count, "base")
        execute(
            url,
            "CREATE TABLE data AS SELECT * REPLACE (y + SIN(person) + COS(firm) AS y, x0 + SIN(person) / 2 AS x0) "
            f"FROM (SELECT *, {person} AS person, {firm} AS firm FROM base)",
            "DROP TABLE base",
        )
        job = replace(job, table="data", is_test_sql="TRUE")
        yield from run_comparison(config, "two-way", job, implementations, tolerance=1e-6)


def measure_startup(config: Config, engine: str) -> Iterator[Measurement]:
    with create_database(engine) as url:
        job = TableSpec(4).create_table(url, 1_000)
        fit = [sys.executable, "-m", "regsql", "fit", MODEL, "--db", url, "--table", job.table, "--target", "y"]
        arguments = {"command": [*fit, "--algorithm", "linear"], "directory": str(get_checkout())}
        script = [sys.executable, "-m", "benchmarks.implementations.pandas_linear", json.dumps(asdict(job))]
        implementations = (
            Implementation(REGSQL, ":run_command", arguments, build_regsql_metrics_sql("test")),
            Implementation(_PANDAS.name, ":run_command", {"command": script}),
        )
        yield from run_comparison(config, "whole process", job, implementations)
