"""The time of each command and algorithm, of loading a large CSV file, and of querying the views of many models."""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

import regsql
from benchmarks.comparison import Implementation, run_comparison
from benchmarks.config import Config, get_checkout
from benchmarks.databases import (
    create_database,
    create_temporary_directory,
    execute,
    find_psql,
    reset_database,
    time_queries,
)
from benchmarks.implementations import MODEL, OUTPUT_TABLE, Job
from benchmarks.results import REGSQL, Measurement
from benchmarks.synthetic import CSV_CHECKSUM_SQL, CSV_COLUMNS_SQL, TableSpec, write_csv
from benchmarks.timing import Timing, time_in_subprocess

_ROW_COUNTS = {"duckdb": 1_000_000, "postgresql": 200_000, "trino": 200_000}
_MAX_TRINO_LOAD_ROW_COUNT = 200_000
_LINEAR_ALGORITHMS = ("linear", "polynomial", "ridge", "lasso", "elastic-net")
_OTHER_ALGORITHMS = ("auto", "huber", "svm", "splines", "kernel-ridge", "tree", "forest", "boosting", "blend")

_TRAINING_TABLE, _SCORING_TABLE, _VIEW, _CSV = "plain", "other", "plain_view", "csv"
_SOURCE_SPECS = {
    "wide": TableSpec(50),
    "text_heavy": TableSpec(2, text_count=6, level_count=20),
    "many_nulls": TableSpec(10, null_percent=40),
    "text_key": TableSpec(key_sql="'order ' || CAST(id AS VARCHAR)"),
    "keyless": TableSpec(key_sql=None),
}
_TABLE_SPECS = _SOURCE_SPECS | {
    _TRAINING_TABLE: TableSpec(),
    _SCORING_TABLE: TableSpec(),
    "small_groups": TableSpec(6, text_count=1, level_count=30_000),
    "panel": TableSpec(3, text_count=2, level_count=400),
}
_FIT_VARIANTS = {
    "by": ("small_groups", {"by": "t0"}),
    "absorb": ("panel", {"absorb": "t0,t1", "cluster": "t0"}),
    "robust": (_TRAINING_TABLE, {"robust": True}),
    "gamma": (_TRAINING_TABLE, {"family": "gamma"}),
    "time": (_TRAINING_TABLE, {"time": "x0"}),
}


@dataclass(frozen=True)
class Step:
    """One call of the `regsql.Database` method named `method`, or of the equivalent command."""

    name: str
    method: str
    arguments: tuple = ()
    options: dict = field(default_factory=dict)
    sources: tuple[str, ...] = (_TRAINING_TABLE,)  # prerequisites, in creation order
    needs_model: bool = False
    setup: Callable[[regsql.Database], object] | None = None  # runs untimed, after the model is fitted
    api_only: bool = False  # set if process startup is negligible relative to the step

    def build_command(self, url: str) -> list[str]:
        command = [sys.executable, "-m", "regsql", self.method.removesuffix("_model"), *map(str, self.arguments)]
        for name, value in self.options.items():
            flag, values = f"--{name.replace('_', '-')}", value if isinstance(value, list) else [value]
            command += [flag] if value is True else [f"{flag}={item}" for item in values]
        return [*command, "--db", url]


def _build_fit_options(table: str = _TRAINING_TABLE, algorithm: str = "linear") -> dict:
    return {"table": table, "target": "y", "algorithm": algorithm}


def _build_fit_step(name: str, table: str, algorithm: str = "linear", *, api_only: bool = False, **options) -> Step:
    sources = (_TRAINING_TABLE, _VIEW) if table == _VIEW else (table,)
    return Step(name, "fit", (name,), _build_fit_options(table, algorithm) | options, sources, api_only=api_only)


def _build_model_step(name: str, *arguments, setup: Callable | None = None, **options) -> Step:
    """Return a step that uses the shared model. Its method is the part of `name` before the first hyphen."""
    sources = (_TRAINING_TABLE, _SCORING_TABLE) if "table" in options else (_TRAINING_TABLE,)
    return Step(name, name.partition("-")[0], arguments, options, sources, needs_model=True, setup=setup)


def _build_steps(engine: str, directory: Path) -> list[Step]:
    """Return the steps in execution order. Their input and output files are in `directory`."""
    model_path, definitions_path = str(directory / "model.json"), directory / "regsql.toml"
    role = "pg_monitor"  # a predefined role
    return [
        Step("init", "init", sources=()),
        _build_model_step("predict-set", MODEL, set=[f"{name}=0.25" for name in TableSpec().numeric_columns]),
        _build_model_step("explain-row", MODEL, row=7),
        _build_model_step("dump"),
        _build_model_step("save", MODEL, out=model_path),
        _build_model_step("show", "metrics"),
        _build_model_step("show-confidence", "predictive_confidence"),
        _build_model_step("query", "SELECT AVG(upper_bound - lower_bound) AS width FROM regsql.predictions"),
        _build_model_step("sql", MODEL),
        _build_model_step("report", MODEL, out=str(directory / "report.html")),
        _build_model_step("export", str(directory / "export")),
        *(_build_model_step(name, role) for name in ("grant", "revoke") if engine == "postgresql"),
        _build_model_step("refresh-first"),
        _build_model_step("refresh-idle", setup=lambda db: db.refresh()),
        _build_model_step("refresh-force", force=True),
        _build_model_step("apply", str(definitions_path), setup=lambda db: definitions_path.write_text(db.dump())),
        _build_model_step("promote", MODEL, 1),
        replace(
            _build_model_step("import", "copy", model_path, setup=lambda db: db.save(MODEL, out=model_path)),
            method="import_model",
        ),
        _build_model_step(
            "compare", MODEL, "second", setup=lambda db: db.fit("second", **_build_fit_options(algorithm="ridge"))
        ),
        _build_model_step("predict", MODEL, table=_SCORING_TABLE),
        _build_model_step("predict-into", MODEL, table=_SCORING_TABLE, into=OUTPUT_TABLE),
        _build_model_step("predict-view", MODEL, table=_SCORING_TABLE, view="live"),
        *([] if engine == "trino" else [_build_model_step("predict-function", MODEL, function="predicted")]),
        _build_model_step("explain-table", MODEL, table=_SCORING_TABLE),
        _build_model_step("drop", MODEL),
        _build_model_step("rename", MODEL, "renamed"),
        Step("evaluate", "evaluate", ("evaluated",), {"table": _TRAINING_TABLE, "predicted": "x0", "actual": "y"}),
        Step("demo", "demo", sources=()),
        Step("load", "load", (str(directory / "data.csv"),), {"table": "loaded"}, (_CSV,)),
        *(_build_fit_step(f"fit-{name}", _TRAINING_TABLE, name) for name in _LINEAR_ALGORITHMS),
        *(_build_fit_step(f"fit-{name}", _TRAINING_TABLE, name, api_only=True) for name in _OTHER_ALGORITHMS),
        *(_build_fit_step(f"source-{name}", name, api_only=name == "wide") for name in (*_SOURCE_SPECS, _VIEW)),
        *(_build_fit_step(f"option-{name}", table, **options) for name, (table, options) in _FIT_VARIANTS.items()),
    ]


class StepRunner:
    """Times steps in one database, and creates the prerequisites of each step before its timer starts."""

    def __init__(self, url: str, engine: str, directory: Path, row_count: int) -> None:
        self._url, self._engine, self._directory, self._row_count = url, engine, directory, row_count
        self._created_sources: set[str] = set()
        self._has_model = False

    def reset_database(self, first_step: Step) -> None:
        execute(self._url, "DROP TABLE IF EXISTS loaded")
        reset_database(self._url, initialize=first_step.method != "init")
        self._has_model = False

    def time_step(self, step: Step, interface: str) -> Timing:
        self._create_prerequisites(step)
        job = Job(self._url, _TRAINING_TABLE, self._row_count)
        if interface == "CLI":
            command = step.build_command(self._url)
            return time_in_subprocess(":run_command", job, command=command, directory=str(get_checkout()))
        call = {"method": step.method, "arguments": step.arguments, "options": step.options}
        return time_in_subprocess("regsql_api:call_method", job, **call)

    def _create_prerequisites(self, step: Step) -> None:
        for source in step.sources:
            if source not in self._created_sources:
                self._create_source(source)
                self._created_sources.add(source)
        if step.needs_model:
            with regsql.connect(self._url) as db:
                if not self._has_model:
                    db.fit(MODEL, **_build_fit_options())
                if step.setup:
                    step.setup(db)
            self._has_model = step.method not in ("drop", "rename")

    def _create_source(self, source: str) -> None:
        if source == _CSV:
            max_row_count = _MAX_TRINO_LOAD_ROW_COUNT if self._engine == "trino" else self._row_count
            write_csv(self._directory / "data.csv", min(self._row_count, max_row_count))
        elif source == _VIEW:
            select_sql = f"SELECT id, x0, x1, x2, x2 * x3 AS x3, y FROM {_TRAINING_TABLE} WHERE y > 6"
            execute(self._url, f"CREATE VIEW {_VIEW} AS {select_sql}")
        else:
            _TABLE_SPECS[source].create_table(self._url, self._row_count, source, seed=source)


def measure_commands(config: Config, engine: str) -> Iterator[Measurement]:
    with create_database(engine) as url, create_temporary_directory() as directory:
        runner = StepRunner(url, engine, directory, config.scale_count(_ROW_COUNTS[engine]))
        for interface in ("API", "CLI"):
            steps = {
                case: step
                for step in _build_steps(engine, directory)
                if config.includes_case(case := f"{step.name}, {interface}")
                and (interface == "API" or not step.api_only)
            }
            for index, (case, step) in enumerate(steps.items()):
                if index == 0:
                    runner.reset_database(step)
                timing = runner.time_step(step, interface)
                yield Measurement(case, {"seconds": timing.seconds, "peak_mb": timing.peak_mb})


def measure_csv_load(config: Config, engine: str) -> Iterator[Measurement]:
    with create_database(engine) as url, create_temporary_directory() as directory:
        job, path = Job(url, OUTPUT_TABLE, config.scale_count(12_700_000)), directory / "data.csv"
        write_csv(path, job.row_count)
        checksum_sql = f"SELECT {CSV_CHECKSUM_SQL} FROM {OUTPUT_TABLE}"
        if engine == "duckdb":
            peer = Implementation("read_csv", "duckdb_csv:load_csv", {"path": str(path)}, checksum_sql)
        else:
            command = [str(find_psql()), url, "--no-psqlrc", "--single-transaction", "-v", "ON_ERROR_STOP=1"]
            command += ["-c", f"CREATE TABLE {OUTPUT_TABLE} ({CSV_COLUMNS_SQL})"]
            command += ["-c", rf"\copy {OUTPUT_TABLE} FROM '{path}' CSV HEADER"]
            peer = Implementation(r"\copy", ":run_command", {"command": command}, checksum_sql)
        call = {"method": "load", "arguments": (str(path),), "options": {"table": OUTPUT_TABLE}}
        implementations = Implementation(REGSQL, "regsql_api:call_method", call, checksum_sql), peer
        yield from run_comparison(config, "7 columns", job, implementations, tolerance=1e-9)


def measure_many_models(config: Config, engine: str) -> Iterator[Measurement]:
    with create_database(engine) as url:
        job = TableSpec().create_table(url, config.scale_count(200_000))
        with regsql.connect(url) as db:
            for index in range(config.scale_count(100, minimum=3)):
                db.fit(f"m{index}", **_build_fit_options(job.table))
        for source in ("models", "current_metrics", "metrics WHERE model = 'm0'", "metrics"):
            yield Measurement(
                source, {"seconds": time_queries(url, [f"SELECT * FROM regsql.{source}"] * config.repeats)}
            )
