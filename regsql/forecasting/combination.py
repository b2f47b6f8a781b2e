"""Weights for combining the forecasters, from their backtest errors."""

import numpy as np

from regsql.estimators.design import Array
from regsql.forecasting.arrays import fill_missing

_PANEL_PENALTY, _SERIES_PENALTY = 4.0, 32.0  # the evidence that is equivalent to the prior weights
_PANEL_PENALTY_PER_SERIES = 1.0
_MIN_RMSE = 0.3  # relative to the model-based deviation


def compute_error_products(errors: Array, prior: Array, horizon: int, is_intermittent: Array) -> Array:
    """Returns, for each series, the cross products of one origin's `errors`: (series, forecasters, observed horizons).

    They are relative to the squared error of the combination `prior`, so that one bad origin cannot dominate. The
    errors of one origin are correlated, so they count as the square root of their number.
    """
    errors = fill_missing(errors)
    products = errors @ errors.transpose(0, 2, 1) / horizon
    rmse = np.sqrt(np.maximum(products @ prior @ prior, 0) * horizon / errors.shape[2])
    rmse[is_intermittent[:, 0]] = 1  # Otherwise the origins that were followed by zeros would count the most.
    scaled: Array = products * (np.sqrt(horizon) / (_MIN_RMSE + rmse) ** 2)[:, None, None]
    return scaled


def fit_panel_weights(products: Array, prior: Array) -> Array:
    # Series share shocks, so more series do not make up for few origins.
    penalty = _PANEL_PENALTY + _PANEL_PENALTY_PER_SERIES * len(products)
    return _minimize_on_simplex(products.sum(axis=0, keepdims=True), prior, penalty).ravel()


def fit_series_weights(products: Array, panel_weights: Array) -> Array:
    return _minimize_on_simplex(products, panel_weights, _SERIES_PENALTY)


def _minimize_on_simplex(products: Array, prior: Array, penalty: float) -> Array:
    """Returns, for each matrix P of `products`, the weights w that minimize w'Pw + `penalty` * |w - `prior`|².

    It alternates between solving with the sum constrained to 1, and fixing the negative weights at 0.
    """
    count = len(prior)
    is_free = np.ones((len(products), count), bool)
    for _ in range(3):
        matrix = products + np.eye(count) * np.where(is_free, penalty, 1e12)[..., None]
        sides = np.stack([penalty * prior * is_free, np.ones(is_free.shape)], axis=2)
        unconstrained, correction = np.moveaxis(np.linalg.solve(matrix, sides), 2, 0)
        weights = unconstrained + correction * ((1 - unconstrained.sum(axis=1)) / correction.sum(axis=1))[:, None]
        is_free &= weights > 0
    weights = weights * is_free
    result: Array = weights / weights.sum(axis=1, keepdims=True)
    return result
