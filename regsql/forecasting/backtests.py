"""Forecasts a batch of series from a sequence of rolling origins, the last of which is the end of the history.

The weights and the intervals at an origin use only the errors that were observable at that origin, so every backtest
forecast is out of sample.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from regsql.estimators.design import Array
from regsql.estimators.parallel import run_in_parallel
from regsql.forecasting import combination, intervals
from regsql.forecasting.anomalies import OneStepFit
from regsql.forecasting.arrays import divide_safely
from regsql.forecasting.origin import (
    PRIOR_WEIGHTS,
    History,
    OriginForecast,
    PooledModels,
    create_effect_estimator,
    forecast_from_origin,
)

_MIN_BACKTESTS, _MAX_BACKTESTS = 4, 24
_BACKTEST_CELL_BUDGET = 1_200_000  # Series × periods × backtests, above which there are only `_MIN_BACKTESTS`.
_LOOP_COST_IN_SERIES = 3
_SUFFICIENT_BACKTESTS = 4_000  # over all series
_BACKTEST_TESTED_PERIODS = 300
_MIN_PARALLEL_SERIES = 100  # With fewer, array operations are too short to release the interpreter lock.
_MAX_BOOSTERS = 3
_PRIOR = np.array(list(PRIOR_WEIGHTS.values()))


@dataclass(frozen=True)
class SharedState:
    """What the first batch learned at one origin, and the other batches reuse."""

    booster: Any
    pooled: PooledModels
    weights: Array
    horizon_factors: Array
    quantiles: Array


@dataclass(frozen=True)
class Forecast:
    """The forecasts of a batch from one origin. The arrays have the shape (series, horizon)."""

    origin: int  # the number of periods that were observed
    predicted: Array
    quantiles: Array  # with a first axis for the requested probabilities
    series_factors: Array  # (series, 1); the calibration of `details.deviation`
    details: OriginForecast


@dataclass(frozen=True)
class _Errors:
    """The errors that are observable at one origin. Each list has one (series, horizons) array per earlier origin."""

    scaled: list[Array]  # divided by the model-based deviation
    calibrated: list[Array]  # also divided by the series factors of their origin
    candidate_products: Array  # (series, forecasters, forecasters)
    horizon: int


@dataclass(frozen=True)
class BatchResult:
    forecasts: list[Forecast]  # one per origin
    one_step: OneStepFit  # of the values less `effect`
    effect: Array  # of the regressors
    states: list[SharedState]


def plan_origins(series_count: int, history: History) -> list[int]:
    """Returns the backtest origins in ascending order, and then the final origin. Fewer series get more backtests."""
    period_count, horizon, frequency = history.values.shape[1], history.horizon, history.frequency
    cell_count = (series_count + _LOOP_COST_IN_SERIES) * min(period_count, frequency.backtest_window)
    count = min(_BACKTEST_CELL_BUDGET // cell_count, _SUFFICIENT_BACKTESTS // series_count)
    count = min(max(count, _MIN_BACKTESTS), _MAX_BACKTESTS)
    span = max(2 * horizon, min(period_count // 4, count * max(horizon, 3) // 3))
    step = math.ceil(min(span, period_count * 2 / 3) / count)
    while math.gcd(step, frequency.season_length) > 1 and step > 1:  # Otherwise a horizon would fall on few phases.
        step += 1
    return [origin for origin in range(period_count - count * step, period_count + 1, step) if origin >= 2] or [
        period_count
    ]


def select_reported_origins(origins: Sequence[int]) -> Sequence[int]:
    """Returns the later half of the backtest origins. The earlier half only initializes weights and intervals."""
    return origins[(len(origins) - 1) // 2 : -1]


def forecast_batch(
    history: History, origins: Sequence[int], probabilities: Array, shared: Sequence[SharedState] | None = None
) -> BatchResult:
    """Forecasts `history` from each of `origins`. If `shared` is None, it is fitted on this batch."""
    boosters = [state.booster for state in shared] if shared else _train_boosters(history, origins)
    fits: list[tuple[OneStepFit, Array]] = []

    def run_forecasters(position: int) -> tuple[OriginForecast, PooledModels]:
        origin, is_final = origins[position], position == len(origins) - 1
        window = history.slice_periods(0 if is_final else max(origin - history.frequency.backtest_window, 0), origin)
        pooled = shared[position].pooled if shared else None
        tested_count = origin if is_final else _BACKTEST_TESTED_PERIODS
        details, one_step, effect, pooled = forecast_from_origin(window, boosters[position], pooled, tested_count)
        fits.extend([(one_step, effect)] * is_final)
        return details, pooled

    # The final origin has the longest history, so it starts first.
    tasks = [partial(run_forecasters, position) for position in reversed(range(len(origins)))]
    results = (run_in_parallel(tasks) if len(history.values) >= _MIN_PARALLEL_SERIES else [task() for task in tasks])[
        ::-1
    ]
    forecasts, states = list[Forecast](), list[SharedState]()
    for position, (origin, booster, (details, pooled)) in enumerate(zip(origins, boosters, results, strict=True)):
        # Anomalies are replaced in the actual values too, so that they affect neither the weights nor the intervals.
        corrections = np.pad(details.corrections, ((0, 0), (origin - details.corrections.shape[1], 0)))
        errors = _measure_errors(forecasts, history.values[:, :origin] + corrections, corrections != 0, history.horizon)
        state = shared[position] if shared else _fit_shared_state(errors, probabilities, booster, pooled)
        weights = combination.fit_series_weights(errors.candidate_products, state.weights)
        predicted = (weights[:, None] @ details.candidates)[:, 0]
        series_factors = intervals.estimate_series_factors(errors.scaled, state.horizon_factors, len(predicted))
        margins = state.quantiles[:, None, None] * details.deviation * series_factors * state.horizon_factors
        quantiles = np.maximum(predicted + margins, details.minimum)
        forecasts.append(Forecast(origin, predicted, quantiles, series_factors, details))
        states.append(state)
    return BatchResult(forecasts, *fits[0], states)


def _measure_errors(forecasts: Sequence[Forecast], values: Array, is_replaced: Array, horizon: int) -> _Errors:
    """Returns the errors of the earlier `forecasts` in the periods that `values` covers."""
    errors = _Errors([], [], np.zeros((len(values), len(_PRIOR), len(_PRIOR))), horizon)
    for forecast in forecasts:
        actual, details = values[:, forecast.origin : forecast.origin + horizon], forecast.details
        # An origin within a long incident took it for a level shift, so its errors do not describe other origins.
        is_distorted = is_replaced[:, forecast.origin - 1] & (details.corrections[:, -1] == 0)
        actual = np.where(is_distorted[:, None], np.nan, actual)
        observed = np.s_[..., : actual.shape[1]]
        errors.scaled.append(divide_safely(actual - forecast.predicted[observed], details.deviation[observed], np.nan))
        errors.calibrated.append(errors.scaled[-1] / forecast.series_factors)
        inverse_scale = divide_safely(1.0, np.sqrt(np.mean(details.deviation**2, axis=1)))[:, None, None]
        candidate_errors = (actual[:, None] - details.candidates[observed]) * inverse_scale
        errors.candidate_products[:] += combination.compute_error_products(
            candidate_errors, _PRIOR, horizon, details.is_intermittent
        )
    return errors


def _fit_shared_state(errors: _Errors, probabilities: Array, booster: Any, pooled: PooledModels) -> SharedState:
    weights = combination.fit_panel_weights(errors.candidate_products, _PRIOR)
    horizon_factors = intervals.estimate_horizon_factors(errors.scaled, errors.horizon)
    quantiles = intervals.estimate_quantiles(errors.calibrated, horizon_factors, probabilities)
    return SharedState(booster, pooled, weights, horizon_factors, quantiles)


def _train_boosters(history: History, origins: Sequence[int]) -> list[Any]:
    """Returns the model of the regressors for each origin. To save time, most origins reuse that of an earlier one."""
    boosters, interval = list[Any](), max(len(origins) // _MAX_BOOSTERS + 1, 2)
    for position, origin in enumerate(origins):
        if not history.regressors.shape[2]:
            boosters.append(None)
        elif position and (len(origins) - 1 - position) % interval:
            boosters.append(boosters[-1])
        else:
            boosters.append(create_effect_estimator(history.slice_periods(0, origin)).train_booster())
    return boosters
