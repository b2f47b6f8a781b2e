"""Generalised linear models: a warm start on the sample, then one pass of sufficient statistics per Newton step."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from regsql.estimators.cross_validation import Checkpoint
from regsql.estimators.design import Array, PreparedRows, build_term_matrix, to_float_tuple
from regsql.estimators.newton import (
    MAX_NEWTON_STEPS,
    add_ridge_penalty,
    fit_null_model,
    has_converged,
    minimise_deviance,
)
from regsql.estimators.prepared_data import PreparedData, Reweighting, SufficientStatistics
from regsql.estimators.residualization import build_residualization_matrix, undo_residualization
from regsql.estimators.solvers import factorise_gram
from regsql.models.artifact import Hyperparameters
from regsql.models.family import Family
from regsql.models.formula import Value
from regsql.models.linear import LinearModel, PolynomialBasis

MAX_SEARCH_ROWS = 20_000
_MAX_WARM_START_CELLS = 5_000_000
_TOLERANCE = 1e-8
_MAX_STEP_SIZE = 3.0
DIVERGENCE_THRESHOLD = 0.01


@dataclass(frozen=True)
class GlmResult:
    weights: Array
    statistics: SufficientStatistics  # of the working residual at `weights`
    divergent_terms: tuple[int, ...]  # the indexes of the terms whose estimate is infinite


@dataclass(frozen=True)
class Glm:
    basis: PolynomialBasis
    family: Family
    intercept: bool

    def iter_checkpoints(
        self, all_settings: Sequence[Hyperparameters], rows: PreparedRows, validation_rows: PreparedRows
    ) -> Iterator[Checkpoint]:
        """Fit `rows` in memory and yield a checkpoint for each of `all_settings`, ordered by decreasing penalty."""
        terms, weights = build_term_matrix(rows, self.basis), self._get_initial_weights(rows)
        for settings in all_settings:
            free = self.basis.get_free_indexes(self.intercept, penalised="alpha" in settings)
            penalties = self._compute_penalties(terms, rows, settings.get("alpha", 0))
            weights = weights.copy()
            weights[free] = minimise_deviance(terms[:, free], rows, self.family, penalties[free], weights[free])
            predict = partial(self.predict_raw, weights)
            yield Checkpoint(
                settings,
                predict(validation_rows),
                predict,
                partial(LinearModel, self.basis.degree, to_float_tuple(weights)),
            )

    def predict_raw(self, weights: Array, rows: PreparedRows) -> Array:
        return np.asarray(build_term_matrix(rows, self.basis) @ weights + rows.offset)

    def compute_mean_information(self, rows: PreparedRows) -> float:
        """Return the mean Fisher information per row under the null model, which sets the scale of the penalties."""
        mean = self.family.link.invert(fit_null_model(rows, self.family) + rows.offset)
        return float(np.mean(rows.sample_weight * self.family.compute_fisher_information(mean)))

    def fit(self, data: PreparedData, alpha: float | None) -> GlmResult:
        """Fit all training rows by Newton's method, with the ridge penalty `alpha` unless it is None."""
        rows = data.train.select_rows(slice(_MAX_WARM_START_CELLS // self.basis.size))
        terms = build_term_matrix(rows, self.basis)
        free = self.basis.get_free_indexes(self.intercept, penalised=alpha is not None)
        penalties = self._compute_penalties(terms, rows, alpha or 0)
        has_all_rows = data.is_fully_sampled and len(rows) == len(data.train)
        weights = self._fit_sample(terms, rows, free, penalties * len(rows) / data.n_train, has_all_rows)
        for _ in range(MAX_NEWTON_STEPS):
            data.check_deadline()
            reweighting = Reweighting(
                LinearModel(self.basis.degree, to_float_tuple(weights)), self._compute_working_residual
            )
            statistics = data.get_sufficient_statistics(self.basis.degree, scan=True, reweighting=reweighting)
            step, gain = self._compute_newton_step(statistics, free, penalties, weights)
            indicator_indexes = [position for positions in self.basis.label_ranges for position in positions]
            max_change = np.abs(np.r_[terms @ step, step[indicator_indexes]]).max()  # The sample may lack a rare level.
            if has_converged(gain / rows.sample_weight.mean(), max_change, _TOLERANCE):
                break
            weights = weights + step * min(1, _MAX_STEP_SIZE / max_change)
        divergent_terms = (
            np.flatnonzero(np.abs(step) > DIVERGENCE_THRESHOLD).tolist() if max_change > DIVERGENCE_THRESHOLD else []
        )
        return GlmResult(weights if divergent_terms else weights + step, statistics, tuple(divergent_terms))

    def _get_initial_weights(self, rows: PreparedRows) -> Array:
        weights = np.zeros(self.basis.size)
        weights[0] = fit_null_model(rows, self.family) if self.intercept else 0
        return weights

    def _compute_penalties(self, terms: Array, rows: PreparedRows, alpha: float) -> Array:
        """Return per-term penalties that apply `alpha` to standardised terms, as under least squares."""
        means = np.average(terms, axis=0, weights=rows.sample_weight) * self.intercept
        variances = np.average((terms - means) ** 2, axis=0, weights=rows.sample_weight)
        return np.asarray(alpha * np.r_[0, variances[1:]])

    def _fit_sample(
        self, terms: Array, rows: PreparedRows, free: Sequence[int], penalties: Array, has_all_rows: bool
    ) -> Array:
        weights = self._get_initial_weights(rows)
        if not has_all_rows and not penalties.any():
            # The sample may be separable when the table is not. A small penalty keeps the warm start near the full
            # solution.
            with_target = np.column_stack([terms[:, free], rows.scaled_target])
            free = np.array(free)[factorise_gram(with_target.T @ with_target).is_estimable].tolist()
            penalties = np.r_[0, np.full(len(weights) - 1, self.compute_mean_information(rows))]
        weights[free] = minimise_deviance(terms[:, free], rows, self.family, penalties[free], weights[free], _TOLERANCE)
        return weights

    def _compute_working_residual(self, linear_predictor: Value, actual: Value) -> tuple[Value, Value]:
        response, information = self.family.compute_irls_step(linear_predictor, actual)
        return response - linear_predictor, information

    def _compute_newton_step(
        self, statistics: SufficientStatistics, free: Sequence[int], penalties: Array, weights: Array
    ) -> tuple[Array, float]:
        """Return the Newton step for `weights` and its expected reduction in deviance."""
        total, step = statistics.moments.sum_folds(), np.zeros(self.basis.size)
        if penalties.any():
            factor = factorise_gram(
                add_ridge_penalty(
                    undo_residualization(total, statistics.residualization).select_terms(free).gram[0, 0],
                    penalties[free],
                    weights[free],
                )
            )
            step[free] = factor.solve_weights()
        else:
            factor = factorise_gram(total.select_terms(free).gram[0, 0])
            step[free] = factor.solve_weights()
            step = build_residualization_matrix(statistics.residualization, self.basis.size) @ step
        return step, float(factor.projection @ factor.projection)
