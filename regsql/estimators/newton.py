"""Newton's method for in-memory linear predictors, under any family's loss and a ridge penalty."""

from collections.abc import Iterator, Sequence

import numpy as np

from regsql.estimators.design import Array, PreparedRows
from regsql.estimators.solvers import factorise_gram
from regsql.models.family import Family

MAX_NEWTON_STEPS = 60
_MAX_STEP_HALVINGS = 30
_NEGLIGIBLE_GAIN = 1e-6  # a statistically insignificant reduction in deviance
_DIVERGENT_STEP_SIZE = 0.1


def fit_null_model(rows: PreparedRows, family: Family) -> float:
    """Return the raw prediction of the intercept-only model for `rows`."""
    mean = float(np.average(rows.scaled_target, weights=rows.sample_weight))
    if family.is_least_squares:
        return mean
    rate = mean / np.average(np.exp(rows.offset), weights=rows.sample_weight)
    return float(family.link.apply(np.clip(rate, 1e-100, family.max_value - 1e-9)))


def has_converged(gain: float, max_change: float, tolerance: float) -> bool:
    """Return whether to stop, given the next step's deviance reduction `gain` and largest prediction change.

    Under perfect separation, `max_change` stays large while `gain` vanishes; the result is then also True.
    """
    return max_change < tolerance or (gain < _NEGLIGIBLE_GAIN and max_change > _DIVERGENT_STEP_SIZE)


def minimise_deviance(
    columns: Array,
    rows: PreparedRows,
    family: Family,
    penalties: Array,
    initial_weights: Array,
    tolerance: float = 1e-4,
) -> Array:
    """Return the weights that minimise the deviance plus `penalties @ weights**2`.

    A column that is collinear with preceding columns keeps its value from `initial_weights`.
    """

    def compute_objective(weights: Array) -> float:
        predicted = family.link.invert(columns @ weights + rows.offset)
        return float(rows.sample_weight @ family.loss(rows.scaled_target, predicted) + penalties @ weights**2)

    weights, current_objective = initial_weights, compute_objective(initial_weights)
    for _ in range(MAX_NEWTON_STEPS):
        linear_predictor = columns @ weights + rows.offset
        response, information = family.compute_irls_step(linear_predictor, rows.scaled_target)
        sqrt_weights = np.sqrt(information * rows.sample_weight)
        scaled = np.column_stack([columns, response - linear_predictor]) * sqrt_weights[:, None]
        factor = factorise_gram(add_ridge_penalty(scaled.T @ scaled, penalties, weights))
        step = factor.solve_weights()
        gain = factor.projection @ factor.projection / rows.sample_weight.mean()
        if has_converged(gain, np.abs(columns @ step).max(), tolerance):
            break
        for _ in range(_MAX_STEP_HALVINGS):
            if (new_objective := compute_objective(weights + step)) <= current_objective * (1 + 1e-12):
                break
            step /= 2
        weights, current_objective = weights + step, new_objective
    return weights


def add_ridge_penalty(gram: Array, penalties: Array, weights: Array) -> Array:
    """Return `gram` with ridge `penalties` for a step from `weights`. The residual is its last row and column."""
    penalty_gradient = np.append(penalties * weights, 0)
    penalised: Array = gram + np.diag(np.append(penalties, 0))
    penalised[-1] -= penalty_gradient
    penalised[:, -1] -= penalty_gradient
    return penalised


def iter_ridge_path(columns: Array, rows: PreparedRows, family: Family, alphas: Sequence[float]) -> Iterator[Array]:
    """Yield the weights for each of `alphas`. The first of `columns` is the unpenalised intercept."""
    if not family.is_least_squares:
        weights = np.zeros(columns.shape[1])
        weights[0] = fit_null_model(rows, family)
        information = np.mean(
            rows.sample_weight * family.compute_fisher_information(family.link.invert(weights[0] + rows.offset))
        )
        for alpha in alphas:
            penalties = np.r_[0, np.full(len(weights) - 1, alpha * information)]
            yield (weights := minimise_deviance(columns, rows, family, penalties, weights))
        return
    normalised_weights = rows.sample_weight / rows.sample_weight.mean()
    means, mean = normalised_weights @ columns[:, 1:] / len(rows), fit_null_model(rows, family)
    centred = (columns[:, 1:] - means) * np.sqrt(normalised_weights)[:, None]
    gram, moments = centred.T @ centred, centred.T @ ((rows.scaled_target - mean) * np.sqrt(normalised_weights))
    for alpha in alphas:
        slopes = np.linalg.solve(gram + alpha * np.eye(len(gram)), moments)
        yield np.r_[mean - means @ slopes, slopes]
