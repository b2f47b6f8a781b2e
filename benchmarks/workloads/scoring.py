"""Workloads that apply a fitted model: batch scoring, SQL functions and explanations."""

import pickle
import time
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
import xgboost
from sklearn.compose import make_column_transformer
from sklearn.ensemble import GradientBoostingRegressor, HistGradientBoostingRegressor
from sklearn.pipeline import make_pipeline

import regsql
from benchmarks.comparison import Implementation, build_regsql_metrics_sql, run_comparison
from benchmarks.config import Config
from benchmarks.databases import create_database, create_temporary_directory, fetch_scalar, open_cursor, time_queries
from benchmarks.implementations import MODEL, OUTPUT_TABLE, Job, build_metrics_sql
from benchmarks.results import REGSQL, Measurement
from benchmarks.synthetic import DEFAULT_FIT_ROW_COUNT, DEFAULT_FIT_SPEC, INTERACTIONS_SQL, TableSpec
from benchmarks.timing import time_in_subprocess

_BOOSTING_SPEC = TableSpec(10, nonlinear_sql=INTERACTIONS_SQL)
_BOOSTING_ROW_COUNT = 20_000
_TREE_COUNT = 100
_CONTRIBUTION_COUNT = 5
_WARM_CALL_COUNTS = {"duckdb": 20, "postgresql": 200}
# XGBoost's name for each regsql hyperparameter.
_XGBOOST_NAMES = {
    "max_leaf_nodes": "max_leaves",
    "max_depth": "max_depth",
    "min_samples_leaf": "min_child_weight",
    "learning_rate": "eta",
    "max_features": "colsample_bynode",
    "l2_regularization": "lambda",
    "subsample": "subsample",
}


@dataclass(frozen=True)
class PretrainedModel:
    spec: TableSpec
    row_count: int
    document: str  # the output of `regsql save`
    algorithm: str
    boosting_settings: str  # the hyperparameters of the boosting candidate with the lowest `cv_rmse`

    def import_model_copy(self, url: str) -> None:
        with create_temporary_directory() as directory, regsql.connect(url) as db:
            path = directory / "model.json"
            path.write_text(self.document)
            db.import_model(MODEL, path)

    def save_xgboost_equivalent(self, path: Path) -> None:
        """Train XGBoost with `boosting_settings` on the same table, and save it to `path`."""
        settings = dict(setting.split("=") for setting in self.boosting_settings.split(", "))
        parameters = {_XGBOOST_NAMES[name]: settings[name] for name in _XGBOOST_NAMES} | {"grow_policy": "lossguide"}
        rows = _generate_training_rows(self.spec, self.row_count)
        matrix = xgboost.DMatrix(rows[list(self.spec.numeric_columns)].to_numpy(), rows["y"])
        xgboost.train(parameters, matrix, int(settings["max_iter"])).save_model(path)


def _generate_training_rows(spec: TableSpec, row_count: int) -> pd.DataFrame:
    with open_cursor(":memory:") as cursor:
        return cursor.sql(spec.build_select_sql(":memory:", 1, row_count, seed="train")).df()


@cache
def _pretrain_model(spec: TableSpec, row_count: int, algorithm: str) -> PretrainedModel:
    """Fit once on DuckDB. The workloads import the saved model into each engine."""
    with create_database("duckdb") as url, create_temporary_directory() as directory:
        job, path = spec.create_table(url, row_count, seed="train"), directory / "model.json"
        with regsql.connect(url) as db:
            result = db.fit(MODEL, table=job.table, target="y", algorithm=algorithm)
            db.save(MODEL, out=path)
        best_sql = "SELECT settings FROM regsql.candidates WHERE algorithm = 'boosting' ORDER BY cv_rmse LIMIT 1"
        return PretrainedModel(spec, row_count, path.read_text(), result.algorithm, fetch_scalar(url, best_sql))


def _pretrain_default_model(config: Config) -> PretrainedModel:
    return _pretrain_model(DEFAULT_FIT_SPEC, config.scale_count(DEFAULT_FIT_ROW_COUNT), "auto")


def _pretrain_boosted_model(config: Config) -> PretrainedModel:
    return _pretrain_model(_BOOSTING_SPEC, config.scale_count(_BOOSTING_ROW_COUNT), "boosting")


def _create_scoring_table(url: str, spec: TableSpec, row_count: int) -> Job:
    return replace(spec.create_table(url, row_count), is_test_sql="TRUE")


def measure_batch_score(config: Config, engine: str) -> Iterator[Measurement]:
    if not config.includes_case(case := "default model"):
        return
    model = _pretrain_default_model(config)
    # If `auto` selects a blend, the peer scores only a booster, and so does less work than regsql.
    yield Measurement(f"{case}, selection", {"algorithm": model.algorithm, "peer_settings": model.boosting_settings})
    with create_database(engine) as url, create_temporary_directory() as directory:
        job, path = _create_scoring_table(url, model.spec, config.scale_count(1_000_000)), directory / "model.ubj"
        if config.include_peers:
            model.save_xgboost_equivalent(path)
        verification_sql = build_metrics_sql(OUTPUT_TABLE, "predicted_value", "y", "TRUE")
        setup = partial(model.import_model_copy, url)
        implementations = (
            Implementation(REGSQL, "regsql_api:score_table", {"into": OUTPUT_TABLE}, verification_sql, setup),
            Implementation("Arrow and XGBoost", "xgboost_model:score_table", {"path": str(path)}),
        )
        yield from run_comparison(config, case, job, implementations, tolerance=None)


def measure_function_call(config: Config, engine: str) -> Iterator[Measurement]:
    """Time calls of the SQL scoring function.

    `new_session_seconds` includes connecting. `warm_seconds` is the median of the calls in one session.
    """
    for case, pretrain in (("default model", _pretrain_default_model), ("boosted model", _pretrain_boosted_model)):
        if not config.includes_case(case):
            continue
        model = pretrain(config)
        columns, call_count = model.spec.numeric_columns, config.scale_count(_WARM_CALL_COUNTS[engine], minimum=3)
        calls = [
            f"SELECT estimate({', '.join(map('{} := {}'.format, columns, values, strict=True))})"
            for values in np.random.default_rng(0).uniform(-0.5, 0.5, (call_count, len(columns)))
        ]
        with create_database(engine) as url:
            model.import_model_copy(url)
            with regsql.connect(url) as db:
                db.predict(MODEL, function="estimate")
            durations = []
            for _ in range(config.repeats):
                start = time.perf_counter()
                fetch_scalar(url, calls[0])
                durations.append(time.perf_counter() - start)
            metrics = {"new_session_seconds": float(np.median(durations)), "warm_seconds": time_queries(url, calls)}
        yield Measurement(case, metrics | {"algorithm": model.algorithm})


def measure_explain(config: Config, engine: str) -> Iterator[Measurement]:
    if not config.includes_case(case := "boosted model"):
        return
    model = _pretrain_boosted_model(config)
    with create_database(engine) as url, create_temporary_directory() as directory:
        job, path = _create_scoring_table(url, model.spec, config.scale_count(100_000)), directory / "model.ubj"
        model.import_model_copy(url)
        options = {"table": job.table, "top": _CONTRIBUTION_COUNT}
        timing = time_in_subprocess(
            "regsql_api:call_method", job, method="explain", arguments=(MODEL,), options=options
        )
        yield Measurement(
            case, {"seconds": timing.seconds, "peak_mb": timing.peak_mb, "settings": model.boosting_settings}
        )
        if config.include_peers:
            model.save_xgboost_equivalent(path)
            peer = time_in_subprocess("xgboost_model:explain_table", job, path=str(path), top=_CONTRIBUTION_COUNT)
            metrics = {
                "seconds": peer.seconds,
                "peak_mb": peer.peak_mb,
                "regsql_speedup": peer.seconds / timing.seconds,
            }
            yield Measurement(case, metrics, "XGBoost")


def measure_tree_score(config: Config, engine: str) -> Iterator[Measurement]:
    with create_database(engine) as url, create_temporary_directory() as directory:
        job = _create_scoring_table(url, _BOOSTING_SPEC, config.scale_count(1_000_000))
        path = directory / "model.pickle"
        training_job = _BOOSTING_SPEC.create_table(url, _BOOSTING_ROW_COUNT, "train", seed="train")
        # orbital's compile time grows with the leaf count, so it is compared on small trees.
        for peer_name, function, fit_peer, leaf_count in (
            ("scikit-learn", "sklearn_models:score_table", _fit_histogram_boosting, 31),
            ("orbital", "orbital_sql:score_table", _fit_exact_boosting, 8),
        ):
            if not config.includes_case(case := f"{leaf_count} leaves"):
                continue
            settings = {"max_depth": 20, "learning_rate": 0.1, "min_samples_leaf": 20, "max_features": 1.0}
            settings["max_leaf_nodes"] = leaf_count
            if config.include_peers:
                rows = _generate_training_rows(_BOOSTING_SPEC, _BOOSTING_ROW_COUNT)
                path.write_bytes(pickle.dumps(fit_peer(rows, list(job.numeric_columns), settings)))
            setup = partial(_fit_regsql_boosting, training_job, settings)
            implementations = (
                Implementation(REGSQL, "regsql_api:score_table", {}, build_regsql_metrics_sql("apply"), setup),
                Implementation(peer_name, function, {"path": str(path)}),
            )
            # Each library selects different split points, so the models are only approximately equal.
            yield from run_comparison(config, case, job, implementations, tolerance=0.02)


def _fit_regsql_boosting(job: Job, settings: dict) -> None:
    param = settings | {"max_iter": _TREE_COUNT, "subsample": 1.0, "l2_regularization": 0}
    with regsql.connect(job.url) as db:
        db.fit(MODEL, table=job.table, target="y", algorithm="boosting", param=param, test_fraction=0)


def _fit_histogram_boosting(rows: pd.DataFrame, columns: list[str], settings: dict):
    model = HistGradientBoostingRegressor(max_iter=_TREE_COUNT, early_stopping=False, **settings)
    return model.fit(rows[columns].to_numpy(), rows["y"])


def _fit_exact_boosting(rows: pd.DataFrame, columns: list[str], settings: dict):
    """Fit a pipeline for orbital, which cannot convert histogram boosting."""
    model = GradientBoostingRegressor(n_estimators=_TREE_COUNT, random_state=0, **settings)
    return make_pipeline(make_column_transformer(("passthrough", columns)), model).fit(rows, rows["y"])
