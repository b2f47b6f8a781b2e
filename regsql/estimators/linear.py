"""The weights and coefficients of a linear model, from its sufficient statistics."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from regsql.estimators import fit_statistics
from regsql.estimators.coefficients import Coefficients, UnscalingTransform
from regsql.estimators.design import Array, PreparedRows, build_term_matrix
from regsql.estimators.glm import GlmResult
from regsql.estimators.moments import Moments, Residualization
from regsql.estimators.prepared_data import PreparedData, SufficientStatistics
from regsql.estimators.residualization import build_residualization_matrix, undo_residualization
from regsql.estimators.sandwich import apply_sandwich_errors, needs_cluster_order
from regsql.estimators.solvers import (
    CholeskyFactor,
    factorise_gram,
    factorise_rows,
    refine_weights,
    solve_penalised,
    standardise_gram,
)
from regsql.estimators.std_errors import (
    adjust_std_errors,
    build_whitening_matrix,
    compute_classical_errors,
    estimate_dispersion,
)
from regsql.models.linear import PolynomialBasis
from regsql.models.target import TargetTransform

_MAX_QR_CELLS = 2_000_000
_BATCH_CELLS = 500_000
_MIN_RESIDUAL_DEGREES_OF_FREEDOM = 2  # minimum rows minus terms for a group to have a separate model


@dataclass(frozen=True)
class LinearProblem:
    """A least-squares problem on one basis, unpenalised or with each penalty in `alphas`."""

    basis: PolynomialBasis
    target: TargetTransform
    intercept: bool
    alphas: Sequence[float] = ()  # empty for no penalty
    l1_ratio: float | None = None  # None for ridge

    def solve_weights(
        self, moments: Moments, residualization: Residualization, aggregate_folds: Callable[[Moments], Moments]
    ) -> tuple[Array, Array]:
        """Return the weights (group × training set × penalty × term) and a mask (group × set) of separate fits.

        `aggregate_folds` maps per-fold moments to training sets. It is called on batches of groups to bound memory.
        """
        n_rows = aggregate_folds(moments.select_counts()).row_counts
        has_group_model = (
            n_rows
            >= len(self.basis.get_free_indexes(self.intercept, penalised=False)) + _MIN_RESIDUAL_DEGREES_OF_FREEDOM
        )
        has_group_model[0] = True
        weights = np.empty((*has_group_model.shape, len(self.alphas) or 1, self.basis.size))
        weights[:] = self._solve_training_sets(aggregate_folds(moments.select_groups(np.array([0]))), residualization)
        fitted_groups = 1 + np.flatnonzero(has_group_model[1:].any(axis=1))
        batch_size = max(_BATCH_CELLS // moments.gram[0].size, 1)
        for groups in (fitted_groups[start : start + batch_size] for start in range(0, len(fitted_groups), batch_size)):
            set_weights = self._solve_training_sets(
                aggregate_folds(moments.select_groups(np.r_[0, groups])), residualization
            )
            weights[groups] = np.where(has_group_model[groups][..., None, None], set_weights[1:], set_weights[:1])
        return weights, has_group_model

    def _solve_training_sets(self, sets: Moments, residualization: Residualization) -> Array:
        """Return the weights for `sets`. Group 0 is the pooled model, the fallback for inestimable weights."""
        if self.alphas:
            return self._solve_penalised(
                undo_residualization(sets.select_terms(range(self.basis.size)), residualization).gram
            )
        free = self.basis.get_free_indexes(self.intercept, penalised=False)
        weights = np.zeros((*sets.row_counts.shape, 1, self.basis.size))
        weights[:, :, 0, free] = _solve_least_squares(sets.select_terms(free).gram)
        return (
            weights @ build_residualization_matrix(residualization, self.basis.size).T if residualization else weights
        )

    def _solve_penalised(self, gram: Array) -> Array:
        # The L1 penalty is not scale-invariant: solve in the target's original units, as scikit-learn does.
        target_scaling = np.array([*[1.0] * self.basis.size, 1 / self.target.scale])
        weights = (
            solve_penalised(gram * target_scaling * target_scaling[:, None], self.alphas, self.l1_ratio, self.intercept)
            * self.target.scale
        )
        if len(gram) > 1:
            # A term that is constant in a group takes the pooled weight, and the group's intercept compensates.
            _, means, scales = standardise_gram(gram, self.intercept)
            pooled_weights = weights[:1, ..., 1:] * (scales[..., None, :-1] == 0)
            weights[..., 1:] += pooled_weights
            weights[..., 0] -= np.einsum("...at,...t->...a", pooled_weights, means[..., :-1])
        return weights

    def estimate_coefficients(
        self, sufficient_statistics: SufficientStatistics, data: PreparedData, glm: GlmResult | None = None
    ) -> Coefficients:
        """Estimate the coefficients on all training rows, or use `glm.weights`. Requires `len(alphas) <= 1`."""
        total = sufficient_statistics.moments.sum_folds()
        set_weights, has_model_by_set = self.solve_weights(
            total, sufficient_statistics.residualization, Moments.sum_folds
        )
        weights, has_group_model = glm.weights[None] if glm else set_weights[:, 0, 0], has_model_by_set[:, 0]
        free = self.basis.get_free_indexes(self.intercept, penalised=bool(self.alphas))
        unscaling = UnscalingTransform(self.basis, self.target)
        to_raw = unscaling.matrix[:, free]
        contributes_to = to_raw.T != 0  # free terms × the raw terms that they contribute to
        estimates = unscaling.unscale_weights(weights)
        n_rows = total.row_counts[:, 0]
        gram = undo_residualization(
            total.select_terms(range(self.basis.size)), sufficient_statistics.residualization
        ).gram[:, 0]
        centred_gram = fit_statistics.centre_gram(gram, self.intercept)
        if self.alphas:
            is_included = np.broadcast_to(contributes_to.any(axis=0), weights.shape)
            statistics = {"n": n_rows.astype(np.int64)}
            if not glm:
                vectors = np.column_stack([weights, np.full(len(weights), -1.0)])
                sse = np.einsum("gi,gij,gj->g", vectors, gram, vectors)
                statistics["r2"] = fit_statistics.compute_r2(sse, centred_gram[:, -1, -1], n_rows, n_rows, False)["r2"]
            return Coefficients(self.basis, weights, estimates, is_included, has_group_model, statistics=statistics)
        can_use_qr = (
            sufficient_statistics.has_all_rows
            and len(weights) == 1
            and len(sufficient_statistics.rows) * sufficient_statistics.basis.size <= _MAX_QR_CELLS
        )
        residualization: Residualization = {}
        if can_use_qr and not glm:
            factor, exact = self._solve_by_qr(sufficient_statistics, free)
            weights, estimates = np.array([exact], dtype=float), unscaling.unscale_weights_exactly(exact)[None]
        else:
            factor = factorise_gram(total.select_terms(free).gram[:, 0])
            residualization = sufficient_statistics.residualization
        to_factored = build_residualization_matrix(residualization, self.basis.size)[:, free]
        factor_to_raw = unscaling.matrix @ to_factored if residualization else to_raw
        statistics = self._compute_fit_statistics(data, factor, n_rows, centred_gram[:, -1, -1])
        dispersion, degrees_of_freedom, overdispersion = estimate_dispersion(data, factor.sse, n_rows, statistics["df"])
        unit_errors = compute_classical_errors(factor, factor_to_raw, np.ones(len(n_rows)))
        std_errors = unit_errors * np.sqrt(dispersion)[:, None]
        uses_pooled_weight = factor.is_estimable[:1] & ~factor.is_estimable
        std_errors[uses_pooled_weight.astype(float) @ contributes_to > 0] = np.nan
        divergent_terms = glm.divergent_terms if glm else ()
        std_errors[:, contributes_to[np.isin(free, divergent_terms)].any(axis=0)] = np.nan
        classical = Coefficients(
            basis=self.basis,
            weights=weights,
            estimates=estimates,
            is_included=(factor.is_estimable | uses_pooled_weight).astype(float) @ contributes_to > 0,
            has_group_model=has_group_model,
            std_errors=std_errors,
            degrees_of_freedom=degrees_of_freedom,
            redundant_terms=tuple(index for index, kept in zip(free, factor.is_estimable[0], strict=True) if not kept),
            divergent_terms=divergent_terms,
            overdispersion=overdispersion,
            std_error_type="classical",
            vif=fit_statistics.compute_variance_inflation(unit_errors, centred_gram[:, :-1, :-1], unscaling.matrix),
            statistics=statistics,
        )
        if data.robust:
            return self._apply_sandwich_errors(classical, data, to_factored @ build_whitening_matrix(factor), unscaling)
        kept = np.array(free)[factor.is_estimable[0]]
        return adjust_std_errors(classical, data, sufficient_statistics.rows, kept, unscaling.matrix[:, kept])

    def _compute_fit_statistics(
        self, data: PreparedData, factor: CholeskyFactor, n_rows: Array, total: Array
    ) -> dict[str, Array]:
        n_parameters = factor.is_estimable.sum(axis=1)
        statistics = fit_statistics.compute_counts(n_rows, n_parameters)
        if self.target.family.is_least_squares:
            statistics |= fit_statistics.compute_r2(factor.sse, total, n_rows, statistics["df"], self.intercept)
            statistics |= fit_statistics.compute_f_test(
                factor.sse, total, n_parameters - self.intercept, statistics["df"]
            )
            statistics |= fit_statistics.compute_information_criteria(data, factor.sse, n_rows, n_parameters)
        return statistics

    def _apply_sandwich_errors(
        self, classical: Coefficients, data: PreparedData, mapping: Array, unscaling: UnscalingTransform
    ) -> Coefficients:
        def evaluate_batch(rows: PreparedRows) -> tuple[Array, Array]:
            terms = build_term_matrix(rows, self.basis)
            return terms @ classical.weights[0] + rows.offset, terms @ mapping

        batches = data.iter_batches(self.basis, by_cluster=needs_cluster_order(data))
        return apply_sandwich_errors(classical, data, batches, evaluate_batch, unscaling.matrix @ mapping)

    def _solve_by_qr(
        self, sufficient_statistics: SufficientStatistics, free: Sequence[int]
    ) -> tuple[CholeskyFactor, list[Fraction]]:
        """Solve by QR on the rows, which keeps twice as many significant digits as the normal equations."""
        rows = sufficient_statistics.rows
        terms = build_term_matrix(rows, self.basis)[:, free]
        factor = factorise_rows(terms, rows.scaled_target, rows.sample_weight)
        refined, sse = refine_weights(factor, terms, rows.scaled_target, rows.sample_weight)
        by_position = dict(zip(free, refined, strict=True))
        weights = [by_position.get(index, Fraction()) for index in range(self.basis.size)]
        return CholeskyFactor(
            factor.lower[None], factor.projection[None], np.array([sse]), factor.is_estimable[None]
        ), weights


def _solve_least_squares(gram: Array) -> Array:
    """Return weights by group, training set and term. A term inestimable in a group uses the pooled weight."""
    factor = factorise_gram(gram)
    weights = factor.solve_weights()
    groups, sets = np.nonzero((factor.is_estimable[:1] & ~factor.is_estimable).any(axis=-1))
    if len(groups):
        # Fit the pooled model's residuals, so that an inestimable term gets a correction of 0.
        pooled, residual_gram = weights[0, sets], gram[groups, sets]
        residual_gram[:, -1, :-1] -= np.einsum("gij,gj->gi", residual_gram[:, :-1, :-1], pooled)
        weights[groups, sets] = pooled + factorise_gram(residual_gram).solve_weights()
    return weights


def apply_weights(terms: Array, weights: Array, group: Array) -> Array:
    """Return raw predictions (rows × penalties) from `weights` indexed by group, penalty and term."""
    outputs: Array = terms @ weights[0].T if len(weights) == 1 else np.einsum("rt,rat->ra", terms, weights[group])
    return outputs
