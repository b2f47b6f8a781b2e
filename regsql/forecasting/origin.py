"""Runs every forecaster at one origin. It receives no value after that origin."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from regsql.estimators.design import Array
from regsql.forecasting import local
from regsql.forecasting.activity import find_closed_periods, find_ended_series
from regsql.forecasting.anomalies import AnomalyDetector, OneStepFit
from regsql.forecasting.arrays import (
    compute_row_means,
    divide_safely,
    fill_forward,
    fill_missing,
    find_observed_span,
    is_mostly_zero,
)
from regsql.forecasting.frequency import Frequency
from regsql.forecasting.pooled import fit_pooled_regression, forecast_pooled
from regsql.forecasting.regressors import EffectEstimator
from regsql.forecasting.seasonality import Cycle, Decomposition

# The forecasters, in the order of `OriginForecast.candidates`, with their weights before any backtest.
PRIOR_WEIGHTS = {
    "seasonal naive": 0.05,
    "theta": 0.25,
    "drift": 0.1,
    "damped trend": 0.25,
    "intermittent": 0.0,
    "pooled on adjusted values": 0.2,
    "pooled": 0.05,
    "pooled on seasonal differences": 0.1,
}


@dataclass(frozen=True)
class History:
    """A batch of series up to an origin, with what is known in advance about the `horizon` periods after it."""

    values: Array  # (series, past periods)
    regressors: Array  # (series, past and future periods, regressors)
    cycles: tuple[Cycle, ...]
    frequency: Frequency
    horizon: int
    fills_zero: bool  # whether a period without rows has the value 0

    def slice_periods(self, start: int, origin: int) -> History:
        stop = origin + self.horizon
        cycles = tuple(cycle.slice_periods(start, stop) for cycle in self.cycles)
        values, regressors = self.values[:, start:origin], self.regressors[:, start:stop]
        return History(values, regressors, cycles, self.frequency, self.horizon, self.fills_zero)


@dataclass(frozen=True)
class PooledModels:
    """What all series share at one origin. It is fitted on the first batch, which is a random sample."""

    seasonal_indexes: tuple[Array, ...]
    lag_coefficients: tuple[Array | None, ...]


@dataclass(frozen=True)
class OriginForecast:
    candidates: Array  # (series, forecasters, horizon); NaN for a series that has not started or has ended
    deviation: Array  # (series, horizon); a model-based standard deviation of the error, before calibration
    naive: Array  # (series, horizon); seasonal naive on the unadjusted values
    naive_error: Array  # (series, 1); the denominator of MASE
    minimum: Array  # (series, 1); 0 for a series without negative values, else -inf
    has_ended: Array  # (series,)
    is_intermittent: Array  # (series, 1)
    is_open: Array  # (series, horizon); False in a phase that is always zero or absent
    corrections: Array  # (series, past periods); the cleaned values less the actual values


def _mask_closed_periods(history: History) -> tuple[History, Array]:
    """Returns `history` without its closed periods, and a value per period: 0 or NaN if closed, else infinity."""
    count = history.values.shape[1]
    is_closed, has_zeros = find_closed_periods(history.values, history.cycles, count + history.horizon)
    fixed_values = np.where(is_closed, np.where(has_zeros, 0, np.nan), np.inf)
    return replace(history, values=np.where(is_closed[:, :count], np.nan, history.values)), fixed_values


def create_effect_estimator(history: History) -> EffectEstimator:
    values, cycles = (
        _mask_closed_periods(history)[0].values,
        [each for each in history.cycles if not each.follows_dates],
    )
    return EffectEstimator(values, history.regressors, cycles, 2 * history.frequency.recent_periods)


def forecast_from_origin(
    history: History, booster: Any, pooled: PooledModels | None, tested_count: int
) -> tuple[OriginForecast, OneStepFit, Array, PooledModels]:
    """Returns the forecasts, the one-step fit without the regressors' effect, that effect, and the pooled models.

    `booster` models the effect of the regressors. If `pooled` is None, it is fitted on `history`. The latest
    `tested_count` periods are tested for anomalies.
    """
    horizon, frequency, count = history.horizon, history.frequency, history.values.shape[1]
    open_history, fixed_values = _mask_closed_periods(history)
    values, is_open = open_history.values, np.isinf(fixed_values)
    minimum = np.where((values < 0).any(axis=1, keepdims=True), -np.inf, 0)
    effect = np.zeros((1, count + horizon))
    if history.regressors.shape[2]:
        effect = create_effect_estimator(history).estimate_effect(booster) * is_open
    residuals = np.maximum(values - effect[:, :count], minimum)
    detector = AnomalyDetector(history.cycles, frequency, count + horizon, tested_count)
    fit, decomposition = detector.detect_anomalies(residuals, pooled.seasonal_indexes if pooled else None)
    is_intermittent = is_mostly_zero(values)
    forecasts, pooled = _run_forecasters(history, fit.cleaned, decomposition, is_intermittent, pooled)

    candidates = np.maximum(np.stack(forecasts, axis=1) + effect[:, None, count:], minimum[..., None])
    candidates = np.where(is_open[:, None, count:], candidates, fixed_values[:, None, count:])
    deviation = _estimate_forecast_deviation(fit, np.mean(forecasts[1:4], axis=0), values) * is_open[:, count:]
    fit.predicted[~is_open[:, :count]], fit.deviation[~is_open[:, :count]] = (
        fixed_values[:, :count][~is_open[:, :count]],
        0,
    )
    has_ended = find_ended_series(history.values, frequency.recent_periods, fills_zero=history.fills_zero)
    candidates[has_ended], deviation[has_ended] = 0 if history.fills_zero else np.nan, 0
    candidates[np.isnan(values).all(axis=1)] = np.nan
    naive = local.forecast_seasonal_naive(history.values, horizon, frequency.season_length)
    naive_error = local.compute_naive_error(history.values, frequency.season_length)
    corrections = fill_missing(fit.cleaned - residuals)
    details = OriginForecast(
        candidates, deviation, naive, naive_error, minimum, has_ended, is_intermittent, is_open[:, count:], corrections
    )
    return details, fit, effect, pooled


def _run_forecasters(
    history: History, values: Array, decomposition: Decomposition, is_intermittent: Array, pooled: PooledModels | None
) -> tuple[list[Array], PooledModels]:
    """Returns the forecasts of the cleaned `values`, in the order of PRIOR_WEIGHTS."""
    horizon, frequency, count = history.horizon, history.frequency, values.shape[1]
    seasonality, of_dates = decomposition.fitted, decomposition.of_dates
    adjusted = seasonality.remove_from(values)
    # Lags cannot represent the cycles that follow dates, so those are removed. Missing lags are imputed by season.
    imputed = fill_missing(values, seasonality.apply_to(fill_forward(adjusted)))
    lags = fill_forward(of_dates.remove_from(imputed))
    inputs = [(adjusted, seasonality, 0), (lags, of_dates, 0), (lags, of_dates, frequency.season_length)]
    if pooled is None:
        # The pooled regressions are robust, so on mostly zeros they would predict less than the mean.
        is_used, fitted = find_observed_span(values) & ~is_intermittent, []
        for each, _, lag in inputs:
            fitted.append(fit_pooled_regression(np.where(is_used, each, np.nan), lag, frequency.lag_count, horizon))
        pooled = PooledModels(decomposition.panel_indexes, tuple(fitted))

    of_adjusted = [*local.forecast_by_smoothing(adjusted, horizon), local.forecast_intermittent(adjusted, horizon)]
    theta, *_, intermittent = local_forecasts = seasonality.apply_to(np.array(of_adjusted), count)
    naive = of_dates.apply_to(local.forecast_seasonal_naive(lags, horizon, frequency.season_length), count)
    forecasts = [naive, *local_forecasts]
    for (each, removed, lag), coefficients in zip(inputs, pooled.lag_coefficients, strict=True):
        forecast = theta if coefficients is None else removed.apply_to(forecast_pooled(each, coefficients, lag), count)
        forecasts.append(np.where(is_intermittent, intermittent, forecast))
    return forecasts, pooled


def _estimate_forecast_deviation(fit: OneStepFit, forecasts: Array, values: Array) -> Array:
    """Returns the one-step deviation, increased with the horizon as in simple exponential smoothing with drift."""
    is_observed = ~np.isnan(values)
    steps = np.arange(forecasts.shape[1]) + is_observed[:, ::-1].argmax(axis=1, keepdims=True)
    variance = fit.scale_deviation(forecasts) ** 2
    # A short series has too few errors, so the variance of its values, and for a single value its size, count too.
    fallback = compute_row_means((values - compute_row_means(values)) ** 2)
    fallback = np.where(fit.error_count < 2, np.maximum(fallback, (0.5 * fit.magnitude) ** 2), fallback)
    fallback_weight = np.exp(-fit.error_count / 2)
    variance += fallback_weight * (fallback - variance)
    growth = (1 + steps * np.maximum(fit.alpha, 0.15) ** 2) * (1 + divide_safely(steps + 1.0, fit.error_count, 1))
    deviation: Array = np.sqrt(variance * growth)
    return deviation
