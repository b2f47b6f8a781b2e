"""regsql, through its public Python API."""

from importlib import import_module
from importlib.util import find_spec

import regsql
from benchmarks.implementations import MODEL, Job, get_engine_name

_DRIVER_MODULES = {
    "duckdb": [],
    "postgresql": ["psycopg", "sqlalchemy.dialects.postgresql.psycopg"],
    "trino": ["trino.sqlalchemy.dialect"],
}
_LOAD_MODULES = ["regsql.commands.load"]
_MODEL_MODULES = [
    *("regsql.commands.fit", "regsql.commands.predict", "regsql.commands.refresh", "regsql.commands.explain"),
    "regsql.commands.forecast",
    *("numpy.random", "pyarrow.compute", "scipy.sparse", "scipy.special"),
]
_ESTIMATOR_MODULES = ["sklearn.ensemble", "sklearn.kernel_approximation", "sklearn.svm", "xgboost"]
_NUMPY_ONLY_ALGORITHMS = ("linear", "polynomial", "ridge")


def preload_modules(job: Job, method: str = "fit", options: dict | None = None, **_) -> None:
    """Import the modules that regsql would import lazily inside the timed call.

    Modules that do not exist in the measured checkout are skipped.
    """
    engine = get_engine_name(job.url)
    modules = ["regsql.api", f"regsql.engines.{engine}", *_DRIVER_MODULES[engine]]
    modules += _LOAD_MODULES if method == "load" else _MODEL_MODULES
    if method == "fit" and options is not None and options.get("algorithm") not in _NUMPY_ONLY_ALGORITHMS:
        modules += _ESTIMATOR_MODULES
    for name in filter(find_spec, modules):
        import_module(name)


def run_end_to_end(job: Job, options: dict) -> dict:
    with regsql.connect(job.url) as db:
        return get_split_metrics(db.fit(MODEL, table=job.table, target="y", **options), "test")


def run_fixed_effects(job: Job, options: dict) -> dict:
    with regsql.connect(job.url) as db:
        result = db.fit(MODEL, table=job.table, target="y", **options)
        coefficient = db.show("coefficients")[0]
    return get_split_metrics(result, "train") | {name: coefficient[name] for name in ("estimate", "std_error")}


def score_table(job: Job, into: str | None = None) -> dict:
    with regsql.connect(job.url) as db:
        return get_split_metrics(db.predict(MODEL, table=job.table, into=into), "apply")


def run_forecast(job: Job, horizon: int) -> dict:
    with regsql.connect(job.url) as db:
        result = db.forecast(MODEL, table=job.table, target="y", time="period", by="series_id", horizon=horizon)
        return get_split_metrics(result, "test")


def call_method(job: Job, method: str, arguments: tuple, options: dict) -> None:
    with regsql.connect(job.url) as db:
        getattr(db, method)(*arguments, **options)


def get_split_metrics(result, split: str) -> dict:
    [row] = (row for row in result.metrics if row["split"] == split)
    return {"rmse": row["rmse"], "mae": row["mae"]}
