"""Blending: the weighted mean of candidates that minimises the out-of-fold error."""

from collections.abc import Sequence

import numpy as np

from regsql.estimators.candidate import Candidate, ValidationResult, rank_candidates
from regsql.estimators.design import Array, PreparedRows, compute_error
from regsql.estimators.prepared_data import PreparedData
from regsql.estimators.registry import BLEND
from regsql.models.artifact import EstimatorConfig, PreprocessingVariant
from regsql.models.family import GAUSSIAN, Family

_COMPLEXITY = (3,)
_MIN_WEIGHT = 0.08
_MAX_COMPONENTS = 4
_MAX_LINEAR_COMPONENTS = 2


def find_best_blend(candidates: Sequence[Candidate], data: PreparedData) -> Candidate:
    """Return the best blend of up to `_MAX_COMPONENTS` candidates. A blend may have a single component."""
    pool = _select_blend_pool(candidates)
    products = _compute_error_products(pool, data.train, data.target.family)
    selected = np.arange(len(pool))
    while True:
        weights = _solve_blend_weights(products[np.ix_(selected, selected)])
        selected, weights = selected[weights > 0], weights[weights > 0]
        leaves = np.array([pool[index].n_leaves for index in selected])
        if len(selected) > 1 and (weights.min() < _MIN_WEIGHT or len(selected) > _MAX_COMPONENTS):
            selected = np.delete(selected, weights.argmin())
        elif np.count_nonzero(leaves) > 1 and leaves.sum() > data.max_leaves:
            selected = np.delete(selected, np.where(leaves > 0, weights, np.inf).argmin())
        else:
            break
    order = np.argsort(-weights, kind="stable")
    rounded = weights[order].round(2)
    rounded[0] = round(1 - rounded[1:].sum(), 2)
    return build_blend_candidate(
        [(float(weight), pool[selected[rank]]) for weight, rank in zip(rounded, order, strict=True)], data.train
    )


def build_blend_candidate(parts: Sequence[tuple[float, Candidate]], rows: PreparedRows) -> Candidate:
    validations = [(weight, candidate.require_validation()) for weight, candidate in parts]
    predicted = np.sum([weight * np.asarray(validation.predicted) for weight, validation in validations], axis=0)
    target = validations[0][1].target
    errors = compute_error(GAUSSIAN, predicted, rows), compute_error(target.family, predicted, rows)
    validation = ValidationResult(target, None, *errors, predicted)
    config = EstimatorConfig(
        BLEND, {}, PreprocessingVariant(), tuple((weight, candidate.choice) for weight, candidate in parts)
    )
    return Candidate(config, _COMPLEXITY, validation, parts=tuple(candidate for _, candidate in parts))


def _select_blend_pool(candidates: Sequence[Candidate]) -> list[Candidate]:
    """Return the ranked `candidates` with at most `_MAX_LINEAR_COMPONENTS` linear models, which are correlated."""
    ranked = rank_candidates(candidates)
    linear = [candidate for candidate in ranked if candidate.complexity[0] == 0]
    return [candidate for candidate in ranked if candidate not in linear[_MAX_LINEAR_COMPONENTS:]]


def _compute_error_products(pool: Sequence[Candidate], rows: PreparedRows, family: Family) -> Array:
    """Return the cross-product matrix of the out-of-fold Pearson residuals of the candidates in `pool`."""
    predicted = np.column_stack([np.asarray(item.require_validation().predicted) for item in pool])
    has_prediction = ~np.isnan(predicted).any(axis=1)
    predicted, rows = predicted[has_prediction], rows.select_rows(has_prediction)
    variance = family.variance(np.median(predicted, axis=1)) + np.zeros(len(rows))
    errors = (predicted - rows.actual[:, None]) * np.sqrt(rows.sample_weight / (variance + 1e-300))[:, None]
    errors /= np.linalg.norm(errors[:, 0]) or 1
    products: Array = errors.T @ errors
    # On small samples the optimal weights overfit, so shrink them towards equal weights.
    products += np.diag(products.diagonal() * 3 / max(len(rows), 1) ** 0.75 + 1e-9)
    return products


def _solve_blend_weights(products: Array) -> Array:
    """Minimise wᵀ `products` w over non-negative weights w that sum to 1.

    The constraint is added as one more equation, which changes only the scale of the solution.
    """
    from scipy.optimize import nnls

    equations = np.vstack([np.linalg.cholesky(products).T, np.ones(len(products))])
    weights = nnls(equations, np.r_[np.zeros(len(products)), 1])[0]
    return np.asarray(weights / weights.sum())
