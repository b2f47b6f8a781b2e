"""Operations on arrays with one row per series and one column per period. NaN marks a missing value."""

import numpy as np

from regsql.estimators.design import Array

_MIN_INTERMITTENT_FRACTION = 0.3


def divide_safely(numerator: Array | float, denominator: Array, default: Array | float = 0.0) -> Array:
    """Returns `numerator / denominator`, or `default` where `denominator` is not positive."""
    with np.errstate(all="ignore"):
        return np.where(denominator > 0, numerator / denominator, default)


def fill_missing(values: Array, default: Array | float = 0.0) -> Array:
    return np.where(np.isnan(values), default, values)


def compute_row_means(values: Array, default: Array | float = 0.0) -> Array:
    """Returns the mean of each row as a column vector, or `default` for a row without values."""
    is_observed = ~np.isnan(values)
    sums = np.where(is_observed, values, 0).sum(axis=1, keepdims=True)
    return divide_safely(sums, is_observed.sum(axis=1, keepdims=True), default)


def compute_window_sums(values: Array, before: int, after: int) -> Array:
    """Returns, for each column t, the sum of the columns from t - `before` to t + `after`. `values` has no NaN."""
    sums = np.cumsum(np.pad(values, ((0, 0), (before + 1, after))), axis=1, dtype=float)
    return np.asarray(sums[:, before + after + 1 :] - sums[:, : values.shape[1]])


def find_last_indexes(mask: Array) -> Array:
    """Returns, for each element, the last column at or before it where `mask` is true, or -1."""
    return np.maximum.accumulate(np.where(mask, np.arange(mask.shape[1]), -1), axis=1)


def find_observed_span(values: Array) -> Array:
    """Returns a mask of the columns from the first to the last value of each row."""
    is_observed = ~np.isnan(values)
    return np.logical_or.accumulate(is_observed, axis=1) & np.logical_or.accumulate(is_observed[:, ::-1], 1)[:, ::-1]


def is_mostly_zero(values: Array) -> Array:
    """Returns, as a column vector, whether each row has enough zeros to count as intermittent demand."""
    zero_count, count = ((values == 0).sum(axis=1, keepdims=True), (~np.isnan(values)).sum(axis=1, keepdims=True))
    return np.asarray(zero_count > _MIN_INTERMITTENT_FRACTION * count)


def fill_forward(values: Array) -> Array:
    """Replaces each NaN with the previous value of its row, and a leading NaN with the first value."""
    is_observed = ~np.isnan(values)
    if is_observed.all():
        return values
    indexes = np.maximum(find_last_indexes(is_observed), is_observed.argmax(axis=1, keepdims=True))
    return np.take_along_axis(values, indexes, axis=1)


def compute_slopes(values: Array) -> Array:
    """Returns the least squares slope per period of each row, as a column vector."""
    times = np.where(np.isnan(values), np.nan, np.arange(values.shape[1]))
    times = times - compute_row_means(times)
    return divide_safely(compute_row_means(times * values), compute_row_means(times * times))


def solve_ridge(gram: Array, moments: Array, penalty: Array | float) -> Array:
    """Solves (`gram` + diag(`penalty`)) x = `moments` for each series, which is the first axis."""
    diagonal = np.eye(gram.shape[-1]) * np.asarray(penalty)[..., None]
    return np.linalg.solve(gram + diagonal, moments[..., None])[..., 0]
