"""Check the reported RMSE, prediction intervals and p-values against new rows from the same generating process."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.random import Generator

import regsql
from benchmarks.config import Config
from benchmarks.databases import create_database
from benchmarks.results import Measurement

_TRAINING_ROW_COUNT = 300
_NEW_ROW_COUNT = 400
_HORIZON_DAYS = 30
_NOISE_FEATURES = ["noise1", "noise2", "noise3"]  # independent of the target


@dataclass(frozen=True)
class Sample:
    training_rows: pd.DataFrame
    new_rows: pd.DataFrame
    # If set, coverage is measured on these rows. The RMSE is always measured on `new_rows`.
    out_of_distribution_rows: pd.DataFrame | None = None
    key: str | None = None  # the key columns, if not `id`


def _generate_rows(rng: Generator, row_count: int) -> pd.DataFrame:
    rows = pd.DataFrame(rng.normal(size=(row_count, 2 + len(_NOISE_FEATURES))), columns=["a", "b", *_NOISE_FEATURES])
    return rows.assign(y=100 + 3 * rows.a + 2 * rows.b + rng.normal(size=row_count))


def _generate_plain(rng: Generator) -> Sample:
    return Sample(_generate_rows(rng, _TRAINING_ROW_COUNT), _generate_rows(rng, _NEW_ROW_COUNT))


def _generate_duplicates(rng: Generator) -> Sample:
    rows = _generate_rows(rng, 150)
    return Sample(rows.loc[rows.index.repeat(rng.integers(1, 5, len(rows)))], _generate_rows(rng, _NEW_ROW_COUNT))


def _generate_entities(rng: Generator) -> Sample:
    def generate_orders(customer_count: int) -> pd.DataFrame:
        """Generate four orders per customer, with features and noise that vary mostly between customers."""
        rows = _generate_rows(rng, customer_count).loc[np.repeat(range(customer_count), 4)].reset_index(drop=True)
        rows += 0.3 * (_generate_rows(rng, len(rows)) - [0, 0, 0, 0, 0, 100])
        return rows.assign(customer=rows.index // 4, number=rows.index % 4)

    return Sample(generate_orders(100), generate_orders(_NEW_ROW_COUNT // 2), key="customer,number")


def _generate_time_series(rng: Generator, level: Callable[[np.ndarray], np.ndarray]) -> Sample:
    days = np.r_[np.arange(_TRAINING_ROW_COUNT), _TRAINING_ROW_COUNT + np.arange(_NEW_ROW_COUNT) % _HORIZON_DAYS]
    rows = _generate_rows(rng, len(days)).assign(day=np.datetime64("2024-01-01") + days.astype("timedelta64[D]"))
    rows["y"] += level(days)
    return Sample(rows[:_TRAINING_ROW_COUNT], rows[_TRAINING_ROW_COUNT:])


def _generate_trend(rng: Generator) -> Sample:
    return _generate_time_series(rng, lambda days: 0.05 * days)


def _generate_step(rng: Generator) -> Sample:
    day = rng.integers(0.1 * _TRAINING_ROW_COUNT, 0.95 * _TRAINING_ROW_COUNT)
    return _generate_time_series(rng, lambda days: 10.0 * (days >= day))


def _generate_skew(rng: Generator) -> Sample:
    def generate_lognormal_rows(row_count: int) -> pd.DataFrame:
        rows = _generate_rows(rng, row_count)
        return rows.assign(
            a=np.exp(0.5 * rows.a), y=np.exp(0.55 * rows.a + 0.2 * rows.b + rng.normal(0, 0.5, row_count))
        )

    return Sample(generate_lognormal_rows(_TRAINING_ROW_COUNT), generate_lognormal_rows(_NEW_ROW_COUNT))


def _generate_few_rows(rng: Generator) -> Sample:
    return Sample(_generate_rows(rng, 40), _generate_rows(rng, _NEW_ROW_COUNT))


def _generate_missing_inputs(rng: Generator) -> Sample:
    rows = _generate_rows(rng, _NEW_ROW_COUNT)
    missing_mask = rng.integers(1, 4, _NEW_ROW_COUNT)  # bit 0: a is missing; bit 1: b is missing
    return Sample(
        _generate_rows(rng, _TRAINING_ROW_COUNT),
        _generate_rows(rng, _NEW_ROW_COUNT),
        rows.assign(a=rows.a.mask(missing_mask != 2), b=rows.b.mask(missing_mask != 1)),
    )


def _generate_categorical_rows(
    rng: Generator, row_count: int, effects: np.ndarray, first_level: int = 0
) -> pd.DataFrame:
    rows, level = _generate_rows(rng, row_count), rng.integers(0, len(effects), row_count)
    return rows.assign(shop=[f"s{first_level + i}" for i in level], y=rows.y + effects[level])


def _generate_unseen_levels(rng: Generator) -> Sample:
    training_effects, unseen_effects = rng.normal(0, 3, 12), rng.normal(0, 3, _NEW_ROW_COUNT)
    tables = (
        _generate_categorical_rows(rng, row_count, training_effects)
        for row_count in (_TRAINING_ROW_COUNT, _NEW_ROW_COUNT)
    )
    return Sample(
        *tables, _generate_categorical_rows(rng, _NEW_ROW_COUNT, unseen_effects, first_level=len(training_effects))
    )


def _generate_many_levels(rng: Generator) -> Sample:
    effects = rng.normal(0, 1.5, 300)
    return Sample(
        _generate_categorical_rows(rng, 900, effects), _generate_categorical_rows(rng, _NEW_ROW_COUNT, effects)
    )


# The index of a scenario is part of its random seed.
_SCENARIOS = {
    "plain": _generate_plain,
    "duplicates": _generate_duplicates,
    "entities": _generate_entities,
    "trend": _generate_trend,
    "step": _generate_step,
    "skew": _generate_skew,
    "few rows": _generate_few_rows,
    "missing inputs": _generate_missing_inputs,
    "unseen levels": _generate_unseen_levels,
    "many levels": _generate_many_levels,
}


@dataclass(frozen=True)
class TrialResult:
    reported_rmse_ratio: float  # true RMSE / test RMSE, or true RMSE / `cv_rmse` if there is no test set
    cv_rmse_ratio: float
    coverage: float
    p_values: list[float]


def _run_trial(db: regsql.Database, sample: Sample, algorithm: str | None) -> TrialResult:
    def load_table(rows: pd.DataFrame, name: str) -> None:
        db.load(rows.reset_index(drop=True), table=name, replace=True, row_number=None if sample.key else "id")

    def score_rows(rows: pd.DataFrame) -> pd.DataFrame:
        load_table(rows, "new_rows")
        return db.query(db.sql("calibration", table="new_rows")).to_pandas()

    load_table(sample.training_rows, "calibration")
    fit = db.fit("calibration", table="calibration", target="y", key=sample.key, algorithm=algorithm)
    reported_rmse = next((row["rmse"] for row in fit.metrics if row["split"] == "test"), fit.cv_rmse)
    scored = score_rows(sample.new_rows)
    true_rmse = float(np.sqrt(np.mean((scored.predicted_value - scored.y) ** 2)))
    if sample.out_of_distribution_rows is not None:
        scored = score_rows(sample.out_of_distribution_rows)
    coverage = float(
        scored.y.between(scored.lower_bound, scored.upper_bound).mean()
    )  # A row with NULL bounds is classified as not covered.
    coefficients = db.show("coefficients", model="calibration")
    p_values = [row["p_value"] for row in coefficients if row["term"] in _NOISE_FEATURES and row["p_value"] is not None]
    db.drop("calibration")
    return TrialResult(true_rmse / reported_rmse, true_rmse / fit.cv_rmse, coverage, p_values)


def _summarize_trials(trials: list[TrialResult]) -> dict:
    p_values = np.array([p_value for trial in trials for p_value in trial.p_values])
    return {
        "reported_rmse_ratio": float(np.median([trial.reported_rmse_ratio for trial in trials])),
        "cv_rmse_ratio": float(np.median([trial.cv_rmse_ratio for trial in trials])),
        "coverage": float(np.mean([trial.coverage for trial in trials])),
        "false_positive_rate": float(np.mean(p_values < 0.05)) if len(p_values) else None,
        "p_value_count": len(p_values),
        "trial_count": len(trials),
    }


def _run_scenarios(config: Config, engine: str, algorithm: str | None) -> Iterator[Measurement]:
    trial_count = config.scale_count(100, minimum=1)
    for scenario_index, (case, generate_sample) in enumerate(_SCENARIOS.items()):
        if config.includes_case(case):
            samples = (generate_sample(np.random.default_rng([scenario_index, i])) for i in range(trial_count))
            with create_database(engine) as url, regsql.connect(url) as db:
                trials = [_run_trial(db, sample, algorithm) for sample in samples]
            yield Measurement(case, _summarize_trials(trials))


def measure_auto(config: Config, engine: str) -> Iterator[Measurement]:
    return _run_scenarios(config, engine, None)


def measure_linear(config: Config, engine: str) -> Iterator[Measurement]:
    return _run_scenarios(config, engine, "linear")
