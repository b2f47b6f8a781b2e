"""Linear solvers, vectorised over stacks of Gram matrices whose last row and column are the target."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from regsql.estimators.design import Array

# A term is redundant if its residual on the preceding terms has less than this fraction of its sum of squares. QR on
# the rows resolves twice as many digits as the Gram matrix.
_GRAM_RANK_TOLERANCE = 1e-11
QR_RANK_TOLERANCE = 1e-18
_MAX_REFINEMENT_CELLS = 50_000
_FIXED_POINT_BITS = 120


@dataclass(frozen=True)
class CholeskyFactor:
    """The factor L of a Gram matrix L Lᵀ. A redundant term has the row and column of the identity matrix."""

    lower: Array  # ... × terms × terms
    projection: Array  # L⁻¹ Xᵀy
    sse: Array
    is_estimable: Array

    def solve_weights(self) -> Array:
        weights = np.zeros_like(self.projection)
        for j in reversed(range(weights.shape[-1])):
            solved_sum = np.einsum("...k,...k->...", self.lower[..., j + 1 :, j], weights[..., j + 1 :])
            weights[..., j] = (self.projection[..., j] - solved_sum) / self.lower[..., j, j]
        return weights


def factorise_gram(gram: Array, original_gram: Array | None = None) -> CholeskyFactor:
    """Return the Cholesky factor of `gram` without pivoting, so that the later of two collinear terms is dropped.

    If the terms were demeaned, `original_gram` holds their moments before demeaning, and scales the rank tolerance.
    """
    size, reference_gram = gram.shape[-1] - 1, gram if original_gram is None else original_gram
    lower, is_estimable = np.zeros_like(gram), np.zeros((*gram.shape[:-2], size), dtype=bool)
    for j in range(size):
        column = gram[..., j:, j] - np.einsum("...ik,...k->...i", lower[..., j:, :j], lower[..., j, :j])
        is_independent = column[..., 0] > _GRAM_RANK_TOLERANCE * reference_gram[..., j, j]
        is_estimable[..., j] = is_independent
        lower[..., j:, j] = column * (is_independent / np.sqrt(np.where(is_independent, column[..., 0], 1)))[..., None]
        lower[..., j, :j] *= is_independent[..., None]
        lower[..., j, j] += ~is_independent
    projection = lower[..., -1, :-1]
    return CholeskyFactor(
        lower[..., :-1, :-1], projection, np.maximum(gram[..., -1, -1] - (projection**2).sum(-1), 0), is_estimable
    )


def factorise_rows(terms: Array, target: Array, sample_weight: Array) -> CholeskyFactor:
    """Return the Cholesky factor of the weighted `terms` by QR, which does not square the condition number."""
    triangle = np.asarray(np.linalg.qr(np.column_stack([terms, target]) * np.sqrt(sample_weight)[:, None], mode="r"))
    size = terms.shape[1]
    directions, lower, is_estimable = np.zeros((size, len(triangle))), np.eye(size + 1), np.zeros(size, dtype=bool)
    for j, column in enumerate(triangle.T):
        projection = directions[:j] @ column
        projection += directions[:j] @ (column - projection @ directions[:j])  # Gram-Schmidt needs a second pass
        residual = column - projection @ directions[:j]
        if j == size:
            lower[j, :j] = projection
        elif residual @ residual > QR_RANK_TOLERANCE * (column @ column):
            is_estimable[j], lower[j, :j], lower[j, j] = True, projection, np.linalg.norm(residual)
            directions[j] = residual / lower[j, j]
    return CholeskyFactor(lower[:-1, :-1], lower[-1, :-1], np.array(residual @ residual), is_estimable)


def refine_weights(
    factor: CholeskyFactor, terms: Array, target: Array, sample_weight: Array
) -> tuple[list[Fraction], float]:
    """Return extended-precision weights and their SSE, by iterative refinement on exact residuals.

    The extra digits compensate for the cancellation in converting centred weights to coefficients of raw powers.
    """
    if terms.size > _MAX_REFINEMENT_CELLS:
        return list(map(Fraction, factor.solve_weights())), float(factor.sse)

    def to_fixed_point(values: Array) -> Array:
        return np.array(np.frompyfunc(int, 1, 1)(np.ldexp(values, _FIXED_POINT_BITS)))

    max_weight = sample_weight.max()
    x = to_fixed_point(terms)
    y = to_fixed_point(target) << _FIXED_POINT_BITS
    w = to_fixed_point(sample_weight / max_weight)
    weights = to_fixed_point(factor.solve_weights())
    for _ in range(3):
        gradient = (
            ((w * (y - x @ weights)) @ x / 2 ** (4 * _FIXED_POINT_BITS)).astype(float)
            * max_weight
            * factor.is_estimable
        )
        weights += to_fixed_point(np.linalg.solve(factor.lower.T, np.linalg.solve(factor.lower, gradient)))
    sse = (w @ (y - x @ weights) ** 2) / 2 ** (5 * _FIXED_POINT_BITS) * max_weight
    exact_fit = sse <= 1e-29 * (sample_weight @ target**2)  # the remaining error is rounding in the data
    # Drop the low bits, which are the refinement's rounding error, so that a true zero weight is exactly 0.
    return [Fraction((k + 2**23) >> 24, 2 ** (_FIXED_POINT_BITS - 24)) for k in weights], 0.0 if exact_fit else sse


def standardise_gram(gram: Array, intercept: bool) -> tuple[Array, Array, Array]:
    """Return the covariance matrix with unit-variance terms, the subtracted means, and the scale factors."""
    means = np.zeros(gram.shape[:-1])[..., 1:]
    total = np.maximum(gram[..., :1, :1], 1e-300)
    squares = gram[..., 1:, 1:] / total
    if intercept:
        means = gram[..., 0, 1:] / total[..., 0]
    covariance = squares - means[..., :, None] * means[..., None, :]
    variance = np.einsum("...ii->...i", covariance)
    varies = variance > _GRAM_RANK_TOLERANCE * np.einsum("...ii->...i", squares)
    scales = varies / np.sqrt(np.where(varies, variance, 1))
    scales[..., -1] = 1
    return covariance * scales[..., :, None] * scales[..., None, :], means, scales


def solve_penalised(gram: Array, alphas: Sequence[float], l1_ratio: float | None, intercept: bool) -> Array:
    """Return weights (... × alphas × terms) that match scikit-learn's ElasticNet, or Ridge if `l1_ratio` is None.

    The penalty applies to standardised terms.
    """
    covariance, means, scales = standardise_gram(gram, intercept)
    if l1_ratio is None:
        values, vectors = np.linalg.eigh(covariance[..., :-1, :-1])
        projection = np.einsum("...ij,...i->...j", vectors, covariance[..., :-1, -1]) * (values > _GRAM_RANK_TOLERANCE)
        shrink = np.array(alphas)[:, None] / np.maximum(gram[..., :1, :1], 1e-100)
        slopes = projection[..., None, :] / (np.maximum(values, _GRAM_RANK_TOLERANCE)[..., None, :] + shrink)
        slopes = slopes @ vectors.swapaxes(-1, -2)
    else:
        slopes = _solve_elastic_net(covariance, alphas, l1_ratio)
    slopes = slopes * scales[..., None, :-1]
    offsets = means[..., -1:] - np.einsum("...ak,...k->...a", slopes, means[..., :-1])
    return np.concatenate([offsets[..., None], slopes], axis=-1)


def _solve_elastic_net(covariance: Array, alphas: Sequence[float], l1_ratio: float) -> Array:
    """Return elastic-net slopes. A matrix square root of `covariance` is an equivalent design matrix."""
    from sklearn import config_context
    from sklearn.linear_model import enet_path

    size = covariance.shape[-1]
    values, vectors = np.linalg.eigh(covariance)
    roots = vectors * np.sqrt(np.maximum(values, 0) * size)[..., None, :]
    slopes = np.zeros((*covariance.shape[:-2], len(alphas), size - 1))
    solver_options = {"tol": 1e-12, "max_iter": 20_000} if len(alphas) == 1 else {"tol": 1e-5, "max_iter": 500}
    with config_context(skip_parameter_validation=True):
        for index in np.ndindex(covariance.shape[:-2]):
            if roots[index][-1].any():
                x, y = np.asfortranarray(roots[index][:-1].T), roots[index][-1].copy()
                path = enet_path(
                    x,
                    y,
                    l1_ratio=l1_ratio,
                    alphas=np.array(alphas),
                    precompute=False,
                    check_input=False,
                    **solver_options,
                )
                slopes[index] = path[1].T
    return slopes
