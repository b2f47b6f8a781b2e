"""Finds where a series is inactive: phases in which it is always closed, and series that have ended."""

from collections.abc import Sequence

import numpy as np
from scipy import special

from regsql.estimators.design import Array
from regsql.forecasting.arrays import divide_safely, fill_missing, find_last_indexes
from regsql.forecasting.seasonality import Cycle

_MAX_ENDED_PROBABILITY = 1e-4
_MAX_CLOSED_PROBABILITY = 1e-4
_MIN_CYCLES, _MAX_CYCLES = 3, 8
_MAX_ACTIVE_FRACTION = 0.2  # allows an occasional special opening


def find_closed_periods(values: Array, cycles: Sequence[Cycle], period_count: int) -> tuple[Array, Array]:
    """Returns two masks of `period_count` past and future periods: the closed phases, and those of them with zeros.

    A phase is closed if it was zero or absent in the latest cycles, although the other phases seldom are.
    """
    is_closed, has_zeros = np.zeros((2, len(values), period_count), bool)
    is_observed, count = ~np.isnan(values), values.shape[1]
    is_in_history = np.logical_or.accumulate(is_observed, axis=1)
    for cycle in (each for each in cycles if not each.follows_dates and count >= _MIN_CYCLES * each.length):
        recent, phases = np.s_[:, max(count - _MAX_CYCLES * cycle.length, 0) : count], cycle.slots % cycle.length
        indicators = np.eye(cycle.length)[phases[recent[1]]]
        trials, successes, zeros = (
            each @ indicators
            for each in (is_in_history[recent], fill_missing(values[recent]) != 0, values[recent] == 0)
        )
        is_rare = (successes <= _MAX_ACTIVE_FRACTION * trials) & (trials >= _MIN_CYCLES)
        if not is_rare.any():
            continue
        open_successes, open_trials = ((each * ~is_rare).sum(axis=1, keepdims=True) for each in (successes, trials))
        rate = divide_safely(open_successes, open_trials + 1)
        is_rare &= special.bdtr(successes, np.maximum(trials, 1).astype(int), rate) < _MAX_CLOSED_PROBABILITY
        is_closed |= is_rare[:, phases]
        has_zeros |= (is_rare & (zeros > 0))[:, phases]
    return is_closed, has_zeros


def find_ended_series(values: Array, min_absence: int, *, fills_zero: bool) -> Array:
    """Returns whether each series has been inactive for longer than `min_absence` and than its earlier gaps allow."""
    is_active = fill_missing(values) != 0 if fills_zero else ~np.isnan(values)
    last_indexes = find_last_indexes(is_active)
    gaps = np.where(last_indexes < 0, 0, np.arange(values.shape[1]) - last_indexes)
    longest_gap = (gaps[:, :-1] * is_active[:, 1:]).max(axis=1, initial=0)
    active_count, span = is_active.sum(axis=1), last_indexes[:, -1] - is_active.argmax(axis=1) + 1
    is_improbable = (1 - active_count / (np.maximum(span, active_count) + 2)) ** gaps[:, -1] < _MAX_ENDED_PROBABILITY
    is_long = gaps[:, -1] > np.maximum(min_absence, 1.5 * longest_gap)
    has_ended: Array = is_long & (is_improbable | (not fills_zero))
    return has_ended
