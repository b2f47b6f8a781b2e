"""Residualization, which preserves the precision of nearly collinear features.

The Gram matrix squares the condition number, so it loses relative differences below 1e-6, such as the seconds between
two timestamps that span years. A second pass accumulates such a feature's residual on the preceding features.
"""

import numpy as np

from regsql.estimators.design import Array
from regsql.estimators.moments import Moments, Residualization
from regsql.estimators.solvers import QR_RANK_TOLERANCE, factorise_gram

_COLLINEARITY_THRESHOLD = 1e-8  # residual sum of squares as a fraction of the feature's total


def find_residualization(moments: Moments, n_numeric_features: int, intercept: bool) -> Residualization:
    """Return the transform that replaces each nearly collinear feature by its residual on the preceding features."""
    positions = np.arange(0 if intercept else 1, 1 + n_numeric_features)
    if moments.row_counts[0].sum() <= len(positions):  # too few rows to detect collinearity
        return {}
    gram = moments.gram[0][:, positions[:, None], positions].sum(axis=0)
    factor = factorise_gram(np.pad(gram, (0, 1)))
    residual_squares = np.diag(factor.lower) ** 2 * factor.is_estimable
    is_independent = residual_squares > _COLLINEARITY_THRESHOLD * np.diag(gram)
    residualization = {}
    for i in np.flatnonzero(~is_independent & (np.diag(gram) > 0)):
        preceding = np.flatnonzero(is_independent[:i])
        coefficients = np.zeros(positions[i] + 1)
        coefficients[positions[preceding]] = -np.linalg.solve(gram[preceding[:, None], preceding], gram[preceding, i])
        coefficients[np.abs(coefficients) < 1e-30] = 0
        coefficients[-1] = 1
        residualization[int(positions[i])] = coefficients
    return residualization


def zero_negligible_residuals(
    residualized: Moments, original: Moments, residualization: Residualization
) -> Moments | None:
    """Return `residualized` with the residuals of redundant features set to 0, or None if all are redundant.

    A feature is redundant if its residual sum of squares is at most `QR_RANK_TOLERANCE` times its `original` one.
    """
    positions = np.array(list(residualization))
    residual_squares, total_squares = (
        moments.gram[0][:, positions, positions].sum(axis=0) for moments in (residualized, original)
    )
    negligible = positions[residual_squares <= QR_RANK_TOLERANCE * total_squares]
    if len(negligible) == len(positions):
        return None
    gram = residualized.gram.copy()
    gram[..., negligible, :] = gram[..., :, negligible] = 0
    return Moments(gram, residualized.row_counts)


def build_residualization_matrix(residualization: Residualization, size: int) -> Array:
    """Return T such that residualized terms = terms @ T, and original weights = T @ residualized weights."""
    matrix = np.eye(size)
    for position, coefficients in residualization.items():
        matrix[: position + 1, position] = coefficients
    return matrix


def undo_residualization(moments: Moments, residualization: Residualization) -> Moments:
    """Return the moments of the original terms, given the `moments` after `residualization`."""
    if not residualization:
        return moments
    inverse = np.linalg.inv(build_residualization_matrix(residualization, moments.gram.shape[-1]))
    return Moments(inverse.T @ moments.gram @ inverse, moments.row_counts)
