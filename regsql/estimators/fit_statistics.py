"""The statistics of the `fit_statistics` view, and variance inflation factors. Arrays are indexed by group."""

import numpy as np

from regsql.estimators.design import Array
from regsql.estimators.prepared_data import PreparedData


def centre_gram(gram: Array, intercept: bool) -> Array:
    """Return `gram` centred on the means, or unchanged for a model without an intercept."""
    totals = gram[..., 0, :]
    mean_products = totals[..., :, None] * totals[..., None, :] / np.maximum(gram[..., :1, :1], 1e-300)
    return np.asarray(gram - mean_products) if intercept else gram


def compute_counts(n_rows: Array, n_parameters: Array) -> dict[str, Array]:
    return {"n": n_rows.astype(np.int64), "df": (n_rows - n_parameters).astype(np.int64)}


def compute_r2(sse: Array, total: Array, n_rows: Array, degrees_of_freedom: Array, intercept: bool) -> dict[str, Array]:
    unexplained = sse / _mask_nonpositive(total)
    return {
        "r2": 1 - unexplained,
        "adjusted_r2": 1 - unexplained * (n_rows - intercept) / _mask_nonpositive(degrees_of_freedom),
    }


def compute_information_criteria(
    data: PreparedData, sse: Array, n_rows: Array, n_parameters: Array
) -> dict[str, Array]:
    """Return AIC and BIC, or an empty dict under sample weights, where the moments do not determine them.

    As in statsmodels and Stata, the variance is excluded from the parameter count.
    """
    if (data.train.sample_weight != 1).any():
        return {}
    sse = sse / data.target.scale**2
    deviance = n_rows * (np.log(2 * np.pi * _mask_nonpositive(sse) / _mask_nonpositive(n_rows)) + 1)
    return {"aic": deviance + 2 * n_parameters, "bic": deviance + np.log(_mask_nonpositive(n_rows)) * n_parameters}


def compute_f_test(sse: Array, total: Array, n_slopes: Array, degrees_of_freedom: Array) -> dict[str, Array]:
    """Return the F test that all slopes are 0. `total` is the sum of squared errors of the null model."""
    value = (
        np.maximum(total - sse, 0)
        / _mask_nonpositive(n_slopes)
        / _mask_nonpositive(sse / _mask_nonpositive(degrees_of_freedom))
    )
    return _build_test_result(value, n_slopes, degrees_of_freedom)


def compute_wald_test(slopes: Array, covariance: Array, degrees_of_freedom: float) -> dict[str, Array]:
    """Return the Wald test that all `slopes` are 0. The statistic is NaN if `covariance` is singular.

    Clustered `covariance` is singular if the cluster count does not exceed the number of `slopes`.
    """
    value, errors = np.nan, np.sqrt(_mask_nonpositive(covariance.diagonal()))
    if len(slopes) and np.isfinite(errors).all():
        values, vectors = np.linalg.eigh(covariance / errors / errors[:, None])
        if values[0] > 1e-10:
            value = np.mean((vectors.T @ (slopes / errors)) ** 2 / values)
    return _build_test_result(np.array([value]), np.array([len(slopes)]), np.array([degrees_of_freedom]))


def _build_test_result(value: Array, n_slopes: Array, degrees_of_freedom: Array) -> dict[str, Array]:
    from scipy.special import chdtrc, fdtrc

    p_value = np.where(
        np.isinf(degrees_of_freedom), chdtrc(n_slopes, value * n_slopes), fdtrc(n_slopes, degrees_of_freedom, value)
    )
    return {"f_value": value, "f_p_value": p_value}


def compute_variance_inflation(unit_errors: Array, gram: Array, to_raw: Array) -> Array:
    """Return each raw term's variance inflation factor, from its standard error at a dispersion of 1.

    `gram` holds the centred moments of the scaled terms, and `to_raw` is `UnscalingTransform.matrix`.
    """
    with np.errstate(all="ignore"):
        if np.count_nonzero(to_raw[1:]) == len(to_raw) - 1:  # Each raw term is one scaled term.
            squares = np.einsum("...ii->...i", gram) / to_raw.diagonal() ** 2
        else:
            from_raw = np.linalg.inv(to_raw) if to_raw.diagonal().all() else to_raw * np.nan
            squares = np.einsum("...ij,ij->...j", gram @ from_raw, from_raw)
        inflation: Array = _mask_nonpositive(unit_errors**2 * squares)
    inflation[..., 0] = np.nan
    return inflation


def _mask_nonpositive(values: Array) -> Array:
    return np.where(values > 0, values, np.nan)
