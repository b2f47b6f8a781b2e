"""Seasonal adjustment: classical decomposition with indexes that change slowly and are shrunk by their noise."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from regsql.estimators.design import Array
from regsql.forecasting.arrays import compute_row_means, compute_window_sums, divide_safely, fill_missing, solve_ridge

_MIN_FACTOR = 0.02  # A period with a smaller seasonal factor, such as a closing day, does not measure the level.
_MIN_PANEL_SERIES = 5
_MONTH_CYCLES, _MIN_PEAK_SCORE = (4, 12), 4
# By cycle length, the numbers of neighbouring phases on each side over which an index is also averaged.
_SMOOTHING_RADII = {12: (1,), 24: (1,), 52: (2,), 168: (7,), 365: (15,), 8760: (48, 360)}
_INDEX_PENALTY = 2.0


@dataclass(frozen=True)
class Cycle:
    """A seasonal cycle of `length` periods. A period's slot is its cycle number * `length` + its phase."""

    length: int
    slots: Array  # one per period, past and future
    decay: float  # the weight of an observation relative to the same phase one cycle closer
    follows_dates: bool = False  # whether it is a cycle of days of the month or the year, which lags cannot represent
    min_count: float = 1.5  # the number of cycles of history that its estimate needs

    def slice_periods(self, start: int, stop: int) -> Cycle:
        slots = self.slots[start:stop]
        return replace(self, slots=slots - slots[0] // self.length * self.length)


@dataclass(frozen=True)
class Seasonality:
    """value = adjusted value * `factor` + `offset`. Both arrays cover the past and the future periods."""

    factor: Array
    offset: Array

    def remove_from(self, values: Array) -> Array:
        factor, offset = self.factor[:, : values.shape[1]], self.offset[:, : values.shape[1]]
        return np.asarray(np.where(factor >= _MIN_FACTOR, (values - offset) / np.maximum(factor, _MIN_FACTOR), np.nan))

    def apply_to(self, adjusted: Array, start: int = 0) -> Array:
        periods = slice(start, start + adjusted.shape[-1])
        return np.asarray(adjusted * self.factor[:, periods] + self.offset[:, periods])

    def add_index(self, index: Array, is_multiplicative: Array) -> Seasonality:
        factor = self.factor * np.maximum(1 + index * is_multiplicative, 0)
        return Seasonality(factor, self.offset + index * ~is_multiplicative)


@dataclass(frozen=True)
class Decomposition:
    fitted: Seasonality
    of_dates: Seasonality  # the part of `fitted` from the cycles that follow dates
    held_out: Seasonality  # Each period's index is estimated without that period.
    panel_indexes: tuple[Array, ...]  # per cycle, the mean index of all series by phase


def decompose_series(
    values: Array, cycles: Sequence[Cycle], period_count: int, panel_indexes: Sequence[Array] | None = None
) -> Decomposition:
    """Estimates `cycles` in order, for `period_count` past and future periods.

    The indexes of a series without negative values are multiplicative. Short and noisy series borrow from
    `panel_indexes`, which are estimated from `values` if they are None.
    """
    shape = (len(values), period_count)
    fitted, of_dates, held_out = (Seasonality(np.ones(shape), np.zeros(shape)) for _ in range(3))
    is_multiplicative, used_panel_indexes = ~(values < 0).any(axis=1, keepdims=True), []
    for position, cycle in enumerate(cycles):
        if values.shape[1] <= (min_count := cycle.min_count * cycle.length):
            used_panel_indexes.append(np.zeros(cycle.length))
            continue
        adjusted = fitted.remove_from(values) if position else values
        trend = estimate_trend(adjusted, cycle.length)
        weights = np.where(is_multiplicative, divide_safely(trend, compute_row_means(np.abs(adjusted))), 1)
        # A series with too short a history to separate its trend from the cycle takes the panel's index.
        has_history = (~np.isnan(adjusted)).argmax(axis=1, keepdims=True) < values.shape[1] - min_count
        weights = np.where(np.isnan(adjusted), 0, np.maximum(weights, 0)) * has_history
        deviations = fill_missing(divide_safely(adjusted - trend, np.where(is_multiplicative, trend, 1)))
        used_panel_indexes.append(
            panel_indexes[position]
            if panel_indexes
            else _average_indexes(deviations, weights * is_multiplicative, cycle)
        )
        index, held_out_index = _estimate_index(deviations, weights, cycle, used_panel_indexes[-1])
        fitted = fitted.add_index(index, is_multiplicative)
        of_dates = of_dates.add_index(index, is_multiplicative) if cycle.follows_dates else of_dates
        held_out = held_out.add_index(held_out_index, is_multiplicative)
    return Decomposition(fitted, of_dates, held_out, tuple(used_panel_indexes))


def estimate_trend(values: Array, length: int) -> Array:
    """Returns the centred moving average of `length` periods, extrapolated linearly at both ends of each series."""
    is_observed, half, count = ~np.isnan(values), length // 2, values.shape[1]
    sums, counts = (compute_window_sums(each, half, length - 1 - half) for each in (fill_missing(values), is_observed))
    if length % 2 == 0:
        sums[:, :-1] += sums[:, 1:]
        counts[:, :-1] += counts[:, 1:]
    averages = divide_safely(sums, counts)
    last = np.full((len(values), 1), max(count - 1 - half, 0))
    first = np.minimum(is_observed.argmax(axis=1, keepdims=True) + half, last)
    span, times = np.minimum(length, last - first), np.arange(count)
    head, after_head, before_tail, tail = (
        np.take_along_axis(averages, index, axis=1) for index in (first, first + span, last - span, last)
    )
    trend = np.where(times < first, head + divide_safely(after_head - head, span) * (times - first), averages)
    trend[:, count - half :] = tail + divide_safely(tail - before_tail, span) * (times[count - half :] - last)
    return trend


def _average_indexes(deviations: Array, weights: Array, cycle: Cycle) -> Array:
    """Returns the mean deviation of all series in each phase of `cycle`."""
    if len(deviations) < _MIN_PANEL_SERIES:
        return np.zeros(cycle.length)
    phases = cycle.slots[: deviations.shape[1]] % cycle.length
    sums, totals = (np.bincount(phases, each.sum(axis=0), cycle.length) for each in (deviations * weights, weights))
    return divide_safely(sums, totals)


def _estimate_index(deviations: Array, weights: Array, cycle: Cycle, panel_index: Array) -> tuple[Array, Array]:
    """Returns the index of each period, with and without that period's own deviation.

    It combines the panel's index with the series' own. Their coefficients are those that predict held-out periods best.
    """
    count = deviations.shape[1]
    panel = np.broadcast_to(panel_index[cycle.slots % cycle.length], (len(deviations), len(cycle.slots)))
    sums, totals = (_sum_other_cycles(each, cycle) for each in (deviations * weights, weights))
    held_out = [panel, divide_safely(sums, totals, panel)]
    sums[:, :count] += deviations * weights
    totals[:, :count] += weights
    fitted = [panel, divide_safely(sums, totals, panel)]
    for half in _SMOOTHING_RADII.get(cycle.length, ()):
        period_terms = np.pad(
            np.stack([deviations * weights, weights]), ((0, 0), (0, 0), (0, len(cycle.slots) - count))
        )
        other_sums, other_totals = np.stack([sums, totals]) - period_terms
        smoothed = divide_safely(*(compute_window_sums(each, half, half) for each in (other_sums, other_totals)))
        held_out, fitted = [*held_out, smoothed], [*fitted, smoothed]

    design = np.stack([each[:, :count] for each in held_out], axis=1)
    weighted = design * weights[:, None]
    gram, moments = weighted @ design.transpose(0, 2, 1), (weighted @ deviations[..., None])[..., 0]
    total = (weights * deviations**2).sum(axis=1, keepdims=True)
    floor = 1e-9 * np.trace(gram, axis1=1, axis2=2)[:, None] + 1e-300
    explained = (solve_ridge(gram, moments, floor) * moments).sum(axis=1, keepdims=True)
    noise = divide_safely(np.maximum(total - explained, 0), (weights > 0).sum(axis=1, keepdims=True))
    # The prior favours the panel's index. A coefficient that is not positive is fixed at 0 for the second solution.
    penalty = _INDEX_PENALTY * noise + floor
    moments[:, :1] += penalty * np.where(weights.any(axis=1, keepdims=True), 0.5, 1)
    is_negative = solve_ridge(gram, moments, penalty) <= 0
    coefficients = np.maximum(solve_ridge(gram, moments, penalty * np.where(is_negative, 1e18, 1)), 0)
    coefficients[:, 1:] /= np.maximum(coefficients[:, 1:].sum(axis=1, keepdims=True), 1)
    index, held_out_index = (
        sum(coefficients[:, i : i + 1] * basis for i, basis in enumerate(bases)) for bases in (fitted, held_out)
    )
    if cycle.length in _MONTH_CYCLES and (is_peak := _find_single_peaks(deviations, weights, fitted[1], cycle)).any():
        index, held_out_index = (np.where(is_peak, fitted[1], each) for each in (index, held_out_index))
    return np.asarray(index), np.asarray(held_out_index)


def _find_single_peaks(deviations: Array, weights: Array, phase_means: Array, cycle: Cycle) -> Array:
    """Returns the periods whose phase was observed once, far from the trend. No other cycle can confirm such a peak."""
    phases, is_observed = cycle.slots % cycle.length, weights > 0
    counts = (is_observed @ np.eye(cycle.length)[phases[: weights.shape[1]]])[:, phases]
    repeated = np.where(is_observed & (counts[:, : weights.shape[1]] > 1), deviations, np.nan)
    return np.asarray((counts == 1) & (phase_means**2 > _MIN_PEAK_SCORE**2 * compute_row_means(repeated**2, np.inf)))


def _sum_other_cycles(values: Array, cycle: Cycle) -> Array:
    """Returns, for each period, the sum of `values` in its phase of the other cycles, weighted by `cycle.decay`."""
    cycle_count = int(cycle.slots[-1]) // cycle.length + 1
    grid = np.zeros((cycle_count * cycle.length, len(values)))
    grid[cycle.slots[: values.shape[1]]] = values.T
    grid = grid.reshape(cycle_count, -1)
    forward, backward = np.zeros_like(grid), np.zeros_like(grid)
    for i in range(1, cycle_count):
        forward[i] = cycle.decay * (forward[i - 1] + grid[i - 1])
        backward[-1 - i] = cycle.decay * (backward[-i] + grid[-i])
    return np.ascontiguousarray((forward + backward).reshape(-1, len(values))[cycle.slots].T)
