"""Prediction intervals from the scaled errors of earlier origins."""

from collections.abc import Sequence

import numpy as np
from scipy import special

from regsql.estimators.design import Array
from regsql.forecasting.arrays import fill_missing

_PRIOR_DEGREES_OF_FREEDOM = 7
_PRIOR_MEAN_ERROR = 0.9  # the mean absolute value of that t distribution
_PRIOR_BACKTESTS = 3.0
_HALF_LIFE_BACKTESTS = 300  # over all series
_PRIOR_TAIL_ERRORS = 3  # The empirical quantile has half the weight when this many errors lie beyond it.


def estimate_series_factors(errors: Sequence[Array], horizon_factors: Array, series_count: int) -> Array:
    """Returns the size of each series' scaled `errors` relative to all series, shrunk towards 1.

    Each item of `errors` is one origin, with the shape (series, observed horizons).
    """
    sums, counts = np.zeros((2, series_count, 1))
    for each in errors:
        sizes = np.minimum(np.abs(each) / horizon_factors[: each.shape[1]] / _PRIOR_MEAN_ERROR, 10)
        sums += fill_missing(sizes).sum(axis=1, keepdims=True)
        counts += (~np.isnan(sizes)).sum(axis=1, keepdims=True)
    prior_count = _PRIOR_BACKTESTS * len(horizon_factors)
    factors: Array = (sums + prior_count) / (counts + prior_count)
    return factors


def estimate_horizon_factors(errors: Sequence[Array], horizon: int) -> Array:
    """Returns the size of the scaled `errors` at each horizon, as a power function of the horizon."""
    sums, counts = np.zeros((2, horizon))
    for each in errors:
        sums[: each.shape[1]] += np.minimum(np.abs(fill_missing(each)), 10).sum(axis=0)
        counts[: each.shape[1]] += (~np.isnan(each)).sum(axis=0)
    sizes = (sums + _PRIOR_BACKTESTS * _PRIOR_MEAN_ERROR) / (counts + _PRIOR_BACKTESTS) / _PRIOR_MEAN_ERROR
    design = np.column_stack([np.ones(horizon), np.log(np.arange(1, horizon + 1))])
    weighted = design * (counts + 1)[:, None]
    intercept, exponent = np.linalg.solve(weighted.T @ design + np.diag([0, 10]), weighted.T @ np.log(sizes))
    factors: Array = np.exp(intercept + exponent * design[:, 1])
    return factors


def estimate_quantiles(errors: Sequence[Array], horizon_factors: Array, probabilities: Array) -> Array:
    """Returns the quantiles of the scaled `errors`, pooled over horizons, shrunk towards those of Student's t."""
    prior: Array = special.stdtrit(_PRIOR_DEGREES_OF_FREEDOM, probabilities)
    by_origin = [(each / horizon_factors[: each.shape[1]])[~np.isnan(each)] for each in errors]
    if not sum(map(len, by_origin)):
        return prior
    # A later origin had more history, and is more like the current one. Few series need all origins.
    half_life = max(_HALF_LIFE_BACKTESTS / len(errors[0]), 1)
    weights = np.repeat(0.5 ** (np.arange(len(errors))[::-1] / half_life), list(map(len, by_origin)))
    empirical = np.quantile(np.concatenate(by_origin), probabilities, weights=weights, method="inverted_cdf")
    # The errors of one origin are correlated, so they count as the square root of their number.
    tail_count = weights.sum() / np.sqrt(len(horizon_factors)) * np.minimum(probabilities, 1 - probabilities)
    quantiles: Array = prior + tail_count / (tail_count + _PRIOR_TAIL_ERRORS) * (empirical - prior)
    order = np.argsort(probabilities)
    quantiles[order] = np.sort(quantiles)
    return quantiles
