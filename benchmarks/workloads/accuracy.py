"""Predictive accuracy of `auto` on public datasets, and numerical precision on the NIST reference datasets."""

import json
import math
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import geometric_mean

import numpy as np
import pandas as pd
from sklearn.compose import TransformedTargetRegressor, make_column_selector, make_column_transformer
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LinearRegression, RidgeCV
from sklearn.metrics import root_mean_squared_error
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from sklearn.svm import SVR

import regsql
from benchmarks.config import BenchmarkError, Config
from benchmarks.databases import create_database
from benchmarks.datasets import CSV_DATASETS, SUITES, CsvDataset, Dataset, get_reference_path
from benchmarks.implementations import MODEL
from benchmarks.implementations.regsql_api import get_split_metrics
from benchmarks.results import Measurement

_SMALL_ROW_COUNT = 200  # Up to this size, the RMSE ratio depends mostly on the split.
_MAX_MULTI_SPLIT_ROW_COUNT = 1_000
_MAX_SVR_ROW_COUNT = 6_000
_COVERAGE_DATASETS = ("california_housing", "diamonds")
_CERTIFIED_DIGITS = 15


@dataclass(frozen=True)
class CatBoostComparison:
    row_count: int
    rmse_ratio: float
    regsql_seconds: float
    catboost_seconds: float


def measure_auto_accuracy(config: Config, engine: str) -> Iterator[Measurement]:
    # A warm-up fit, which is not reported, imports the libraries of both implementations.
    _fit_dataset(config, engine, "warm-up", SUITES["holdout"]["Carseats"])
    comparisons: dict[str, list[CatBoostComparison]] = {}
    for suite, datasets in SUITES.items():
        for name, dataset in datasets.items():
            if not config.includes_case(case := f"{suite}/{name}"):
                continue
            measurements = _fit_dataset(config, engine, case, dataset)
            yield from measurements
            if config.include_peers:
                auto, catboost = (measurement.metrics for measurement in measurements)
                comparisons.setdefault(suite, []).append(
                    CatBoostComparison(auto["row_count"], catboost["rmse_ratio"], auto["seconds"], catboost["seconds"])
                )
    if len(comparisons) > 1:
        comparisons["all"] = [comparison for suite in comparisons.values() for comparison in suite]
    for suite, suite_comparisons in comparisons.items():
        yield Measurement(f"{suite}, summary", _summarize_comparisons(suite_comparisons))


def _fit_dataset(config: Config, engine: str, case: str, dataset: Dataset) -> list[Measurement]:
    """Fit `auto`, and CatBoost if peers are included, with a random quarter of `dataset` as the test set."""
    rows = dataset.read().dropna(subset=dataset.target)
    if (row_count := config.scale_count(len(rows), minimum=300)) < len(rows):
        rows = rows.sample(row_count, random_state=config.seed).sort_index()
    rows = rows.reset_index(drop=True)
    is_test = np.random.default_rng(config.seed).permutation(len(rows)) < len(rows) / 4
    with create_database(engine) as url:
        with regsql.connect(url) as db:
            db.load(rows.assign(row_key=rows.index, is_test=is_test), table="data")
        start = time.perf_counter()
        with regsql.connect(url) as db:
            options = {"key": "row_key", "exclude": "is_test", "test_where": "is_test"}
            result = db.fit(MODEL, table="data", target=dataset.target, **options)
        seconds, rmse = time.perf_counter() - start, get_split_metrics(result, "test")["rmse"]
        metrics = {"seconds": seconds, "rmse": rmse, "algorithm": result.algorithm, "row_count": len(rows)}
        if not config.include_peers:
            return [Measurement(case, metrics)]

        from benchmarks.implementations import catboost_default

        start = time.perf_counter()
        peer_rmse = catboost_default.run_on_dataset(url, dataset.target)
        peer_metrics = {"seconds": time.perf_counter() - start, "rmse": peer_rmse, "rmse_ratio": rmse / peer_rmse}
    return [Measurement(case, metrics), Measurement(case, peer_metrics, "CatBoost")]


def _summarize_comparisons(comparisons: Sequence[CatBoostComparison]) -> dict:
    """Summarize the regsql / CatBoost ratios. The geometric mean excludes the lowest ratio, a possible outlier."""
    ratios = sorted(comparison.rmse_ratio for comparison in comparisons)
    large_ratios = [comparison.rmse_ratio for comparison in comparisons if comparison.row_count > _SMALL_ROW_COUNT]
    return {
        "geometric_mean_rmse_ratio": geometric_mean(ratios[1:] or ratios),
        "max_rmse_ratio": ratios[-1],
        f"max_rmse_ratio_over_{_SMALL_ROW_COUNT}_rows": max(large_ratios, default=None),
        "total_time_ratio": sum(c.regsql_seconds for c in comparisons) / sum(c.catboost_seconds for c in comparisons),
        "dataset_count": len(comparisons),
    }


def measure_sklearn_accuracy(config: Config, engine: str) -> Iterator[Measurement]:
    with create_database(engine) as url, regsql.connect(url) as db:
        for dataset in CSV_DATASETS:
            if config.includes_case(dataset.name):
                yield from _fit_modulo_splits(config, db, dataset)


def _fit_modulo_splits(config: Config, db: regsql.Database, dataset: CsvDataset) -> Iterator[Measurement]:
    """Fit on modulo splits: split k holds out the rows whose 1-based index is k modulo 4.

    A dataset with more than `_MAX_MULTI_SPLIT_ROW_COUNT` rows uses only split 0.
    """
    rows, table = dataset.read_rows(), dataset.name.replace("-", "_")
    db.load(dataset.path, table=table, row_number="file_row")
    options = {"key": "file_row", "exclude": dataset.excluded_columns}
    if (row_count := config.scale_count(len(rows))) < len(rows):
        rows, options["where"] = rows.head(row_count), f"file_row <= {row_count}"
    ratios = []
    for split in range(config.scale_count(4, minimum=1) if len(rows) <= _MAX_MULTI_SPLIT_ROW_COUNT else 1):
        model, case = f"{table}_{split}", f"{dataset.name}, split {split}"
        start = time.perf_counter()
        result = db.fit(model, table=table, target=dataset.target, test_where=f"file_row % 4 = {split % 4}", **options)
        seconds, rmse = time.perf_counter() - start, get_split_metrics(result, "test")["rmse"]
        test_rows_sql = f"regsql.predictions WHERE model = '{model}' AND split = 'test'"
        is_test = (rows.index + 1) % 4 == split % 4
        actual_values = db.query(f"SELECT actual_value FROM {test_rows_sql} ORDER BY row_id").column("actual_value")
        if actual_values != rows[dataset.target][is_test].tolist():
            raise BenchmarkError(f"{case}: regsql and scikit-learn have different test rows.")
        metrics = {"seconds": seconds, "rmse": rmse, "algorithm": result.algorithm, "row_count": len(rows)}
        yield Measurement(
            case, metrics | (_query_coverage(db, test_rows_sql) if dataset.name in _COVERAGE_DATASETS else {})
        )
        if config.include_peers:
            peer_rmse, algorithm = _fit_best_sklearn_default(rows[~is_test], rows[is_test], dataset.target)
            ratios.append(rmse / peer_rmse)
            yield Measurement(
                case, {"rmse": peer_rmse, "algorithm": algorithm, "rmse_ratio": ratios[-1]}, "scikit-learn"
            )
    if len(ratios) > 1:
        yield Measurement(f"{dataset.name}, summary", {"geometric_mean_rmse_ratio": geometric_mean(ratios)})


def _query_coverage(db: regsql.Database, test_rows_sql: str) -> dict[str, float]:
    """Return the interval coverage of `test_rows_sql`, overall and for each tercile of the predicted value."""
    rows = db.query(
        "SELECT tercile, AVG(CASE WHEN covered THEN 1.0 ELSE 0.0 END) AS coverage FROM ("
        "SELECT NTILE(3) OVER (ORDER BY predicted_value, row_id) AS tercile, "
        f"actual_value BETWEEN lower_bound AND upper_bound AS covered FROM {test_rows_sql}"
        ") AS terciles GROUP BY ROLLUP (tercile) ORDER BY tercile NULLS FIRST"
    )
    return {
        f"coverage_tercile_{row['tercile']}" if row["tercile"] else "coverage": float(row["coverage"]) for row in rows
    }


def _fit_best_sklearn_default(train: pd.DataFrame, test: pd.DataFrame, target: str) -> tuple[float, str]:
    """Return the lowest test RMSE and its algorithm. Selecting on the test set favours scikit-learn."""
    models = {
        "least squares": LinearRegression(),
        "ridge": RidgeCV(),
        "forest": RandomForestRegressor(random_state=0, n_jobs=-1),
        "boosting": HistGradientBoostingRegressor(random_state=0),
    }
    if len(train) + len(test) < _MAX_SVR_ROW_COUNT:
        models["SVR"] = TransformedTargetRegressor(SVR(), transformer=StandardScaler())
    preprocessor = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), make_column_selector(dtype_include="number")),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), make_column_selector(dtype_exclude="number")),
    )
    x_train, x_test = preprocessor.fit_transform(train.drop(columns=target)), preprocessor.transform(test)
    return min(
        (root_mean_squared_error(test[target], model.fit(x_train, train[target]).predict(x_test)), name)
        for name, model in models.items()
    )


def measure_nist_precision(config: Config, engine: str) -> Iterator[Measurement]:
    certified_results = json.loads(get_reference_path("nist", "certified.json").read_text())
    with create_database(engine) as url, regsql.connect(url) as db:
        for name in filter(config.includes_case, certified_results):
            model, certified = name.lower(), certified_results[name]
            db.load(get_reference_path("nist", f"{name}.csv"), table=model)
            options = {"degree": certified["degree"], "no_intercept": not certified["intercept"], "test_fraction": 0}
            db.fit(model, table=model, target="y", algorithm="polynomial", **options)
            rows = db.query(f"SELECT estimate FROM regsql.coefficients WHERE model = '{model}' ORDER BY \"position\"")
            pairs = zip(rows.column("estimate"), certified["coefficients"], strict=True)
            max_error = max(abs(Fraction(estimate) / Fraction(exact) - 1) for estimate, exact in pairs)
            yield Measurement(name, {"min_correct_digits": -math.log10(max(max_error, 10**-_CERTIFIED_DIGITS))})
