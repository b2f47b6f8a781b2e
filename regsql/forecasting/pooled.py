"""The pooled forecaster: one ridge regression, shared by all series, from scaled lags to every horizon."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from regsql.estimators.design import Array
from regsql.forecasting.arrays import divide_safely, fill_forward, fill_missing

_MAX_WINDOWS, _MAX_WINDOW_CELLS = 5_000, 1_500_000
_MIN_WINDOWS = 20
_REWEIGHTING_STEPS = 3
_PENALTY = 60.0


def fit_pooled_regression(values: Array, difference_lag: int, lag_count: int, horizon: int) -> Array | None:
    """Returns the coefficients, one column per horizon, or None if `values` has too few windows of `lag_count` lags.

    If `difference_lag` is not 0, the regression predicts the error of seasonal naive from the differences at that lag.
    """
    count = values.shape[1]
    is_observed = ~np.isnan(values)
    origins = np.arange(1, count - horizon + 1)
    if not len(origins):
        return None
    has_history = origins >= is_observed.argmax(axis=1, keepdims=True) + max(lag_count // 2, 2)
    rows, columns = np.nonzero(has_history & is_observed[:, : len(origins)] & is_observed[:, horizon:])
    if len(rows) < _MIN_WINDOWS:
        return None
    max_windows = min(_MAX_WINDOWS, _MAX_WINDOW_CELLS // (lag_count + horizon))
    if len(rows) > max_windows:
        sample = np.random.default_rng(0).choice(len(rows), max_windows, replace=False, shuffle=False)
        rows, columns = rows[sample], columns[sample]
    padded = np.pad(fill_forward(values), ((0, 0), (lag_count - 1, 0)), mode="edge")
    windows = sliding_window_view(padded, lag_count + horizon, axis=1)[rows, columns]
    design, centre, scale = _standardize_lags(windows[:, :lag_count], horizon, difference_lag)
    targets = (windows[:, lag_count:] - centre) * divide_safely(1.0, scale)
    # Reweighting by the inverse error of each window makes the loss its RMSE, so that no window dominates.
    errors, penalty = targets, _PENALTY * np.eye(design.shape[1])
    for _ in range(_REWEIGHTING_STEPS):
        losses = np.sqrt(np.mean(errors**2, axis=1, keepdims=True))
        weighted = design / np.maximum(losses, 0.3 * np.median(losses) + 1e-3)
        coefficients = np.linalg.solve(weighted.T @ design + penalty, weighted.T @ targets)
        errors = targets - design @ coefficients
    return coefficients


def forecast_pooled(values: Array, coefficients: Array, difference_lag: int) -> Array:
    lag_count = len(coefficients) - 1 + difference_lag
    lags = fill_missing(fill_forward(values)[:, -lag_count:])
    design, centre, scale = _standardize_lags(
        np.pad(lags, ((0, 0), (lag_count - lags.shape[1], 0)), mode="edge"), coefficients.shape[1], difference_lag
    )
    forecasts: Array = centre + scale * (design @ coefficients)
    return forecasts


def _standardize_lags(lags: Array, horizon: int, difference_lag: int) -> tuple[Array, Array, Array]:
    """Returns the design matrix with an intercept, the baseline forecast, and the scale of each row of `lags`."""
    if difference_lag:
        centre = lags[:, -difference_lag:][:, np.arange(horizon) % difference_lag]
        deviations = lags[:, difference_lag:] - lags[:, :-difference_lag]
    else:
        centre = lags[:, -max(lags.shape[1] // 4, 1) :].mean(axis=1, keepdims=True)
        deviations = lags - centre
    scale = np.abs(deviations).mean(axis=1, keepdims=True)
    return np.column_stack([deviations * divide_safely(1.0, scale), np.ones(len(lags))]), centre, scale
