"""Forecasters that use one series at a time: seasonal naive, exponential smoothing, and TSB for intermittent demand."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from regsql.estimators.design import Array
from regsql.forecasting.arrays import compute_row_means, compute_slopes, divide_safely, fill_forward, fill_missing

_WINDOW = 120  # the number of recent periods that exponential smoothing reads
_ALPHAS = (0.05, 0.15, 0.3, 0.5, 0.75, 1.0)
# Each row is (level smoothing, trend smoothing, damping, the initial trend as a fraction of the linear slope).
_FAMILIES: dict[str, list[tuple[float, float, float, float]]] = {
    "theta": [(alpha, 0, 1, 0.5) for alpha in _ALPHAS],
    "drift": [(alpha, 0, 1, 1) for alpha in _ALPHAS],
    "damped": [(a, a * b, phi, 1) for a, (b, phi) in product(_ALPHAS[1:], [(0.08, 0.97), (0.3, 0.88)])],
}


def forecast_seasonal_naive(values: Array, horizon: int, season_length: int) -> Array:
    """Repeats the latest observed value of each phase, or else the latest value of the series."""
    cycle_count = min(-(-values.shape[1] // season_length), 4)
    recent = values[:, -cycle_count * season_length :]
    recent = np.pad(recent, ((0, 0), (cycle_count * season_length - recent.shape[1], 0)), constant_values=np.nan)
    latest = fill_forward(values)[:, -1:]
    for cycle in np.split(recent, cycle_count, axis=1):
        latest = fill_missing(cycle, latest)
    return latest[:, np.arange(horizon) % season_length]


def iter_smoothing_states(values: Array, parameters: Array) -> Iterator[tuple[Array, Array, Array]]:
    """Runs Holt's damped trend filter for each row of `parameters` and each series.

    Yields, for each period, the one-step prediction, its error and the updated trend. The arrays have the shape
    (parameter sets, series), and are overwritten in the next step. The error of a missing value is 0.
    """
    alpha, beta, damping, slope_fraction = parameters.T[..., None]
    is_observed = ~np.isnan(values)
    starts = is_observed.argmax(axis=1)
    # The initial level is the mean of the first values, weighted like the filter's own memory.
    offsets = np.arange(min(10, values.shape[1]))
    first_values = np.take_along_axis(values, np.minimum(starts[:, None] + offsets, values.shape[1] - 1), axis=1)
    weights, has_value = (1 - alpha) ** offsets, ~np.isnan(first_values)
    initial_trend = slope_fraction * _estimate_slopes(values, alpha)
    sums = weights @ fill_missing(first_values).T - initial_trend * ((weights * offsets) @ has_value.T)
    level = divide_safely(sums, weights @ has_value.T)
    trend, start_set = np.zeros_like(level), set(starts.tolist())
    columns = zip(fill_missing(values).T.copy(), is_observed.T.copy(), strict=True)
    for period, (value, is_known) in enumerate(columns):
        trend *= damping
        prediction = level + trend
        error = value - prediction
        error *= is_known
        level = prediction + alpha * error
        trend += beta * error
        if period in start_set:
            trend += initial_trend * (starts == period)
        yield prediction, error, trend


def _estimate_slopes(values: Array, alpha: Array) -> Array:
    """Interpolates between the least squares slope and the mean change, which are optimal for `alpha` 0 and 1."""
    is_observed, rows = ~np.isnan(values), np.arange(len(values))
    first, last = is_observed.argmax(axis=1), values.shape[1] - 1 - is_observed[:, ::-1].argmax(axis=1)
    mean_changes = fill_missing(divide_safely(values[rows, last] - values[rows, first], last - first))
    slopes: Array = ((1 - alpha) * compute_slopes(values).T + alpha * mean_changes) * (is_observed.sum(axis=1) > 2)
    return slopes


def forecast_by_smoothing(adjusted: Array, horizon: int) -> list[Array]:
    """Returns one forecast for each of `_FAMILIES`: the mean over its parameters, weighted by likelihood."""
    recent = adjusted[:, -_WINDOW:].copy()
    is_empty = np.isnan(recent).all(axis=1)
    recent[is_empty, -1] = fill_forward(adjusted[is_empty])[:, -1]
    counts = (~np.isnan(recent)).sum(axis=1)
    parameters = np.array([row for family in _FAMILIES.values() for row in family], dtype=float)
    squared_errors = np.full((len(parameters), len(recent)), 1e-200)
    for prediction, error, trend in iter_smoothing_states(recent, parameters):  # noqa: B007
        squared_errors += error * error
    level = prediction + parameters[:, :1] * error
    trend_multipliers = np.cumsum(parameters[:, 2:3] ** np.arange(1, horizon + 1), axis=1)
    forecasts, stop = [], 0
    for family in _FAMILIES.values():
        rows, stop = slice(stop, stop + len(family)), stop + len(family)
        weights = (squared_errors[rows].min(axis=0) / squared_errors[rows]) ** (counts / 2)
        weights /= weights.sum(axis=0)
        levels = (weights * level[rows]).sum(axis=0)[:, None]
        forecasts.append(levels + (weights * trend[rows]).T @ trend_multipliers[rows])
    return forecasts


def forecast_intermittent(adjusted: Array, horizon: int) -> Array:
    """Returns the product of the smoothed probability of a nonzero value and its smoothed size (the TSB method)."""
    recent = adjusted[:, -3 * _WINDOW :]
    ages, is_nonzero = np.arange(recent.shape[1])[::-1], fill_missing(recent) != 0
    probability = divide_safely(is_nonzero @ 0.96**ages, ~np.isnan(recent) @ 0.96**ages)
    size = divide_safely(fill_missing(recent) @ 0.97**ages, is_nonzero @ 0.97**ages)
    return np.repeat((probability * size)[:, None], horizon, axis=1)


def compute_naive_error(values: Array, season_length: int) -> Array:
    """Returns each series' in-sample MAE of seasonal naive, the denominator of MASE. A short series uses the lag 1."""
    seasonal, consecutive = (np.abs(values[:, lag:] - values[:, :-lag]) for lag in (season_length, 1))
    return compute_row_means(seasonal, compute_row_means(consecutive))
