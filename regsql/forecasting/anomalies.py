"""Scores each period against a one-step forecast that does not depend on it, and replaces the anomalous values."""

from collections.abc import Sequence
from dataclasses import dataclass, fields

import numpy as np
from scipy import special

from regsql.estimators.design import Array
from regsql.forecasting.arrays import (
    compute_row_means,
    compute_window_sums,
    divide_safely,
    fill_missing,
    find_last_indexes,
    is_mostly_zero,
)
from regsql.forecasting.frequency import Frequency
from regsql.forecasting.local import iter_smoothing_states
from regsql.forecasting.seasonality import Cycle, Decomposition, Seasonality, decompose_series

ANOMALY_P_VALUE = 0.001
_ALPHAS = (0.03, 0.1, 0.25, 0.55, 1.0)
_MIN_ERRORS = 8  # With fewer one-step errors, a series has no p-values.
_MAX_PASSES = 3
_SCREENING_RATE = 0.5  # the expected number of normal periods per series that the first pass excludes
_MAX_UNCONFIRMED_RUN = 3  # More consecutive anomalies are a level shift, unless the series returns from them.
_VOLATILITY_WINDOW = 60


@dataclass(frozen=True)
class OneStepFit:
    """The arrays have one row per series, and either one column per past period or a single column."""

    predicted: Array
    deviation: Array  # the standard deviation of the error
    p_values: Array  # two-sided; 1 where the period is not tested or is clearly normal
    is_anomaly: Array
    cleaned: Array  # the values, with anomalies replaced
    error_count: Array
    alpha: Array  # the level smoothing parameter, which is near 1 for a random walk
    exponent: Array  # The deviation is proportional to the magnitude of the prediction to this power.
    magnitude: Array  # the mean absolute value

    @property
    def is_tested(self) -> Array:
        return self.error_count >= _MIN_ERRORS

    def scale_deviation(self, forecasts: Array) -> Array:
        """Returns the standard deviation of a one-step error at the magnitude of `forecasts`."""
        latest = self.deviation[:, -1:] / _scale_by_magnitude(self.predicted[:, -1:], self.magnitude, self.exponent)
        return np.asarray(latest * _scale_by_magnitude(forecasts, self.magnitude, self.exponent))


@dataclass(frozen=True)
class AnomalyDetector:
    cycles: Sequence[Cycle]
    frequency: Frequency
    period_count: int  # past and future
    tested_count: int  # the number of latest periods to test

    def detect_anomalies(
        self, values: Array, panel_indexes: Sequence[Array] | None
    ) -> tuple[OneStepFit, Decomposition]:
        """Returns the one-step fit of `values`, and the decomposition of the cleaned values.

        Each pass refits the series whose anomalies changed or are recent, on their cleaned values.
        """
        decomposition = decompose_series(values, self.cycles, self.period_count, panel_indexes)
        fit = _fit_one_step(self, values, values, decomposition.held_out, None)
        rows = np.flatnonzero(fit.is_anomaly.any(axis=1))
        for _ in range(_MAX_PASSES - 1):
            if not len(rows):
                break
            cleaned, was_anomaly = fit.cleaned[rows], fit.is_anomaly[rows]
            revised = decompose_series(cleaned, self.cycles, self.period_count, decomposition.panel_indexes)
            refit = _fit_one_step(self, values[rows], cleaned, revised.held_out, was_anomaly)
            for target, source in (
                (fit, refit),
                (decomposition.fitted, revised.fitted),
                (decomposition.of_dates, revised.of_dates),
            ):
                for each in fields(target):
                    getattr(target, each.name)[rows] = getattr(source, each.name)
            is_recent = refit.is_anomaly[:, -self.frequency.season_length :].any(axis=1)
            rows = rows[(refit.is_anomaly != was_anomaly).any(axis=1) | is_recent]
        fit.is_anomaly[:, 1:] &= ~(fit.is_anomaly[:, :-1] & (fit.alpha == 1))  # A random walk's jump is one anomaly.
        return fit, decomposition


def _fit_one_step(
    detector: AnomalyDetector, values: Array, cleaned: Array, seasonality: Seasonality, was_anomaly: Array | None
) -> OneStepFit:
    """Fits on `cleaned`, and tests `values`. `was_anomaly` is the result of the previous pass, if there was one."""
    start = max(values.shape[1] - detector.tested_count, 0)
    levels, alpha = _predict_levels(seasonality.remove_from(cleaned)[:, start:])
    predicted = np.concatenate([fill_missing(values[:, :start]), seasonality.apply_to(levels, start)], axis=1)
    is_nonnegative = ~(values < 0).any(axis=1, keepdims=True)
    predicted = np.where(is_nonnegative, np.maximum(predicted, 0), predicted)
    errors = values - predicted
    errors[:, :start] = np.nan
    errors[np.arange(len(values)), (~np.isnan(errors)).argmax(axis=1)] = np.nan  # The first value has no forecast.

    is_excluded = np.zeros(values.shape, bool) if was_anomaly is None else was_anomaly
    magnitude = compute_row_means(np.abs(cleaned))
    deviation, exponent, error_count = _estimate_deviation(np.where(is_excluded, np.nan, errors), predicted, magnitude)
    scores = fill_missing(divide_safely(errors, np.maximum(deviation, 1e-9 * magnitude))) * (error_count >= _MIN_ERRORS)
    # The zeros of intermittent demand say little about the size of its other values.
    sample_size = np.minimum(error_count, (fill_missing(values) != 0).sum(axis=1, keepdims=True))
    p_values = _compute_p_values(scores, divide_safely(deviation, predicted, np.inf), is_nonnegative, sample_size)
    # An outlier shifts the next prediction, which causes a smaller error of the opposite sign.
    previous = np.pad(np.where(is_excluded, 0, scores)[:, :-1], ((0, 0), (1, 0)))
    is_echo = (scores * previous < 0) & (np.abs(previous) > np.abs(scores))
    is_anomaly = (p_values < ANOMALY_P_VALUE) & ~is_echo
    if was_anomaly is None:  # An outlier inflates the other errors of a short series, so it is retested without them.
        is_largest = np.abs(scores) == np.abs(scores).max(axis=1, keepdims=True)
        is_anomaly |= is_largest & (p_values * error_count < _SCREENING_RATE) & (sample_size > 0.7 * error_count)

    is_anomaly &= ~_find_recurring_values(is_anomaly, scores, detector.cycles)
    cleaned, rows = values.copy(), np.flatnonzero(is_anomaly.any(axis=1))
    adjusted = seasonality.remove_from(values)[rows]
    for sign in (-1, 1):  # A run of anomalies has one sign.
        is_flagged = is_anomaly[rows] & (sign * scores[rows] > 0)
        fractions = _choose_removed_fractions(is_flagged, adjusted, alpha[rows], detector.frequency)
        cleaned[rows] -= fractions * fill_missing(errors[rows])
    return OneStepFit(predicted, deviation, p_values, is_anomaly, cleaned, error_count, alpha, exponent, magnitude)


def _find_recurring_values(is_anomaly: Array, scores: Array, cycles: Sequence[Cycle]) -> Array:
    """Returns the anomalies whose date had one of the same sign in an adjacent cycle. They are seasonal peaks."""
    is_recurring, (rows, columns) = np.zeros_like(is_anomaly), np.nonzero(is_anomaly)
    for cycle in (each for each in cycles if each.follows_dates):
        slots = cycle.slots[: is_anomaly.shape[1]]
        for shift in (-cycle.length, cycle.length):
            others = np.minimum(np.searchsorted(slots, slots[columns] + shift), len(slots) - 1)
            is_match = (slots[others] == slots[columns] + shift) & is_anomaly[rows, others]
            is_recurring[rows, columns] |= is_match & (scores[rows, others] * scores[rows, columns] > 0)
    return is_recurring


def _choose_removed_fractions(is_anomaly: Array, adjusted: Array, alpha: Array, frequency: Frequency) -> Array:
    """Returns the fraction of each period's error to remove: all of it in an incident, and none in a level shift."""
    count = is_anomaly.shape[1]
    starts, stops = find_last_indexes(~is_anomaly) + 1, count - 1 - find_last_indexes(~is_anomaly[:, ::-1])[:, ::-1]
    # A series has returned if the mean of the next three values is nearer to that before the run than to the run.
    padded = np.pad(adjusted, ((0, 0), (0, 1)), constant_values=np.nan)
    sums, counts = (compute_window_sums(each, 0, 2) for each in (fill_missing(padded), ~np.isnan(padded)))
    means = divide_safely(sums, counts, np.nan)
    before, during, after = (np.take_along_axis(means, each.clip(0, count), 1) for each in (starts - 3, starts, stops))
    has_returned = np.abs(after - before) < np.abs(after - during)
    is_incident = stops - starts <= np.where(
        has_returned, max(frequency.recent_periods, _MAX_UNCONFIRMED_RUN), _MAX_UNCONFIRMED_RUN
    )
    # In a random walk, a jump is permanent once it has lasted for two periods, or for one of a quarter or more.
    has_lasted = (np.arange(count) > starts) | (frequency.months >= 3)
    return np.asarray(is_anomaly * is_incident * (1 - np.clip(2 * alpha - 1, 0, 1) * has_lasted))


def _predict_levels(adjusted: Array) -> tuple[Array, Array]:
    """Returns the one-step predictions of exponential smoothing with drift, and each series' smoothing parameter."""
    parameters = np.array([(alpha, 0, 1, 1) for alpha in _ALPHAS])
    predictions = np.empty((adjusted.shape[1], len(parameters), len(adjusted)))
    # The absolute error ignores incidents, but on mostly zeros it would favour repeating the last value.
    losses, is_intermittent = np.zeros(predictions.shape[1:]), is_mostly_zero(adjusted)[:, 0]
    for period, (prediction, error, _) in enumerate(iter_smoothing_states(adjusted, parameters)):
        predictions[period] = prediction
        losses += np.where(is_intermittent, error * error, np.abs(error))
    best = losses.argmin(axis=0)
    return predictions[:, best, np.arange(len(adjusted))].T, parameters[best, :1]


def _scale_by_magnitude(predicted: Array, magnitude: Array, exponent: Array) -> Array:
    ratio = np.maximum(divide_safely(np.abs(predicted), magnitude, 1), 0.1)
    return np.where(exponent == 1, ratio, np.where(exponent == 0, 1, np.sqrt(ratio)))


def _estimate_deviation(errors: Array, predicted: Array, magnitude: Array) -> tuple[Array, Array, Array]:
    """Returns each period's error deviation without its own error, the variance exponent, and the error count."""
    is_used = ~np.isnan(errors)
    squares, count = fill_missing(errors) ** 2, is_used.sum(axis=1, keepdims=True)
    ratio = _scale_by_magnitude(predicted, magnitude, np.ones(1))
    log_ratio = (np.log(ratio) * is_used).sum(axis=1)
    # The Gaussian deviance of errors that are constant, Poisson-like or proportional to the prediction.
    deviances = [
        count[:, 0] * np.log(scaled.sum(axis=1) + 1e-300) + power * log_ratio
        for power, scaled in enumerate([squares, squares / ratio, squares / ratio**2])
    ]
    exponent = np.argmin(deviances, axis=0)[:, None] / 2
    scale = _scale_by_magnitude(predicted, magnitude, exponent)
    squares /= scale**2
    overall = divide_safely(np.maximum(squares.sum(axis=1, keepdims=True) - squares, 0), count - is_used)
    # The variance follows the surrounding periods, shrunk towards that of the whole series.
    sums, counts = (compute_window_sums(each, _VOLATILITY_WINDOW, _VOLATILITY_WINDOW) for each in (squares, is_used))
    variance = (np.maximum(sums - squares, 0) + _VOLATILITY_WINDOW * overall) / (counts - is_used + _VOLATILITY_WINDOW)
    return np.sqrt(variance) * scale, exponent, count


def _compute_p_values(scores: Array, variation: Array, is_nonnegative: Array, sample_size: Array) -> Array:
    """Returns two-sided p-values of Student's t. `variation` is the coefficient of variation of each period.

    The upper tail of a series without negative values is log-normal, since counts and amounts are skewed.
    """
    p_values, cells = np.ones(scores.shape), np.nonzero(np.abs(scores) > 2.5)
    score, variation = scores[cells], np.clip(variation[cells], 1e-6, 1e3)
    log_deviation = np.sqrt(np.log1p(variation**2))
    log_score = np.log1p(variation * np.abs(score)) / log_deviation + log_deviation / 2
    score = np.where((score > 0) & is_nonnegative[cells[0], 0], np.minimum(log_score, score), np.abs(score))
    p_values[cells] = 2 * special.stdtr(np.clip(sample_size[cells[0], 0] - 2, 1, 2 * _VOLATILITY_WINDOW), -score)
    return p_values
