"""Linear models with fixed effects. Least squares takes one pass of per-level sums; other families use IRLS."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np

from regsql import limits
from regsql.errors import RegsqlError, format_names
from regsql.estimators import fit_statistics
from regsql.estimators.base import FitResult
from regsql.estimators.candidate import ValidationResult, evaluate_predictions
from regsql.estimators.coefficients import Coefficients, UnscalingTransform
from regsql.estimators.design import Array, PreparedRows, build_term_matrix, fit_smearing_factor, to_float_tuple
from regsql.estimators.glm import DIVERGENCE_THRESHOLD
from regsql.estimators.informative_levels import InformativeLevels, find_informative_levels
from regsql.estimators.newton import MAX_NEWTON_STEPS, has_converged
from regsql.estimators.prepared_data import PreparedData
from regsql.estimators.sandwich import apply_sandwich_errors, compute_hessian_weights, needs_cluster_order
from regsql.estimators.solvers import CholeskyFactor, factorise_gram
from regsql.estimators.std_errors import build_whitening_matrix, compute_classical_errors, estimate_dispersion
from regsql.estimators.within_transform import LevelSumAccumulator, WithinTransform
from regsql.formatting import format_count
from regsql.models.linear import LinearModel, PolynomialBasis

_TOLERANCE = 1e-8
_MAX_LEVERAGE = 0.9

# Maps a batch of rows to its working response and working weights.
WorkingResponse = Callable[[PreparedRows], tuple[Array, Array]]


@dataclass(frozen=True)
class _FixedEffectsFit:
    basis: PolynomialBasis
    weights: Array
    effects: Sequence[Array]  # by absorbed column and level

    def predict_raw(self, rows: PreparedRows) -> Array:
        outputs = build_term_matrix(rows, self.basis) @ self.weights + rows.offset
        for effects, codes in zip(self.effects, rows.panel_codes.T, strict=False):
            outputs += effects[codes]
        return np.asarray(outputs)

    def __add__(self, step: _FixedEffectsFit) -> _FixedEffectsFit:
        effects = [
            column_effects + increment for column_effects, increment in zip(self.effects, step.effects, strict=True)
        ]
        return _FixedEffectsFit(self.basis, self.weights + step.weights, effects)


@dataclass(frozen=True)
class _LeastSquaresStep:
    """The solution of one weighted least-squares problem."""

    fit: _FixedEffectsFit
    within: WithinTransform
    factor: CholeskyFactor


def fit_fixed_effects(data: PreparedData, basis: PolynomialBasis) -> tuple[FitResult, ValidationResult]:
    """Fit and validate the fixed-effects model, cached on `data` so that the search and the final fit share it."""
    if "absorbed" not in data.fit_cache:
        data.fit_cache["absorbed"] = _FixedEffectsSolver(data, basis).fit()
    solution, validation = data.fit_cache["absorbed"]
    return solution, validation


class _FixedEffectsSolver:
    def __init__(self, data: PreparedData, basis: PolynomialBasis) -> None:
        self._data, self._basis, self._family = data, basis, data.target.family
        self._free_terms = basis.get_free_indexes(intercept=True, penalised=False)[
            1:
        ]  # The effects replace the intercept.
        self._absorbed_names = format_names([column.name for column in data.absorbed_columns])
        n_levels = sum(len(column.n_rows) for column in data.panel_columns)
        if n_levels * basis.size > limits.MAX_LEVEL_SUMS:
            raise RegsqlError(
                f"{n_levels:,} levels times {basis.size:,} terms are more than the limit of {limits.MAX_LEVEL_SUMS:,}. "
                "Absorb the inputs that have many levels too, or leave some out with --features."
            )
        self._informative_levels: InformativeLevels = find_informative_levels(data, basis)
        if not self._informative_levels.n_retained:
            raise RegsqlError(
                f"The fixed effects of {self._absorbed_names} fit every row exactly, so no coefficient can be "
                "estimated. Absorb a column whose values repeat, with a target that varies within them."
            )

    def fit(self) -> tuple[FitResult, ValidationResult]:
        fit, last_step, divergent_terms = self._run_irls()
        if not last_step.factor.is_estimable.any():
            raise RegsqlError(
                f"No input varies within the levels of {self._absorbed_names}. Add one that does, or shorten --absorb."
            )
        coefficients = self._build_coefficients(fit, last_step, divergent_terms)
        centred_fit, effects = self._centre_effects(fit, last_step.within)
        informative = self._informative_levels
        solution = FitResult(
            predictor=LinearModel(self._basis.degree, to_float_tuple(centred_fit.weights)),
            predict=centred_fit.predict_raw,
            n_train=informative.n_retained,
            coefficients=coefficients,
            weighted_mean=self._compute_target_mean(last_step)
            if self._family.is_least_squares and not self._data.target.log
            else None,
            notices=self._build_notices(),
            effects=effects,
            n_excluded=informative.n_singletons + informative.n_at_boundary,
        )
        return solution, self._validate_leave_one_out(centred_fit, last_step)

    def _run_irls(self) -> tuple[_FixedEffectsFit, _LeastSquaresStep, tuple[int, ...]]:
        """Run IRLS. Return the fit, the last step and the indexes of the terms whose estimate diverges."""
        family = self._family
        if family.is_least_squares:
            step = self._solve_step(lambda rows: (rows.scaled_target, rows.sample_weight))
            return step.fit, step, ()
        mean = float(np.clip(self._data.train.scaled_target.mean(), 1e-9, family.max_value - 1e-9))

        def get_initial_response(rows: PreparedRows) -> tuple[Array, Array]:
            response, information = family.compute_irls_step(
                family.link.apply((rows.scaled_target + mean) / 2), rows.scaled_target
            )
            return response - rows.offset, rows.sample_weight * information

        def get_working_residual(rows: PreparedRows) -> tuple[Array, Array]:
            linear_predictor = fit.predict_raw(rows)
            response, information = family.compute_irls_step(linear_predictor, rows.scaled_target)
            return response - linear_predictor, rows.sample_weight * information

        fit = self._solve_step(get_initial_response).fit
        for _ in range(2 * MAX_NEWTON_STEPS):
            step = self._solve_step(get_working_residual)
            gain = (
                max(step.within.original_gram[-1, -1] - float(step.factor.sse), 0)
                / self._data.train.sample_weight.mean()
            )
            max_change = max(np.abs(item).max() for item in (step.fit.weights, *step.fit.effects))
            if has_converged(gain, max_change, _TOLERANCE):
                return fit, step, tuple(np.flatnonzero(np.abs(step.fit.weights) > DIVERGENCE_THRESHOLD).tolist())
            fit += step.fit
        raise RegsqlError(
            f"The {family.name} fit with {self._absorbed_names} absorbed did not converge. Check for extreme values."
        )

    def _solve_step(self, working_response: WorkingResponse) -> _LeastSquaresStep:
        sums = LevelSumAccumulator(list(map(len, self._informative_levels.n_rows)), len(self._free_terms) + 1)
        for rows in self._informative_levels.iter_batches(self._data, self._basis):
            response, weight = working_response(rows)
            sums.add_batch(np.vstack([*self._build_free_terms(rows).T, response]), weight, rows.panel_codes)
        within = sums.solve_within_transform(self._data.check_deadline)
        factor = factorise_gram(within.gram, within.original_gram)
        weights = np.zeros(self._basis.size)
        weights[self._free_terms] = factor.solve_weights()
        effects = [item[:, -1] - item[:, :-1] @ weights[self._free_terms] for item in within.effects]
        return _LeastSquaresStep(_FixedEffectsFit(self._basis, weights, effects), within, factor)

    def _build_free_terms(self, rows: PreparedRows) -> Array:
        return build_term_matrix(rows, self._basis).T[self._free_terms].T

    def _compute_target_mean(self, step: _LeastSquaresStep) -> float:
        return float(self._data.target.inverse_transform(step.within.response_sum / step.within.level_weights[0].sum()))

    def _centre_effects(self, fit: _FixedEffectsFit, within: WithinTransform) -> tuple[_FixedEffectsFit, list[Array]]:
        """Move each absorbed column's mean effect into the intercept.

        Return the centred fit, and the effects with NaN for levels without an estimate. A level whose target is always
        at a boundary of the family's range has an infinite estimate, so it is assigned the most extreme finite effect.
        """
        weights, effects = fit.weights.copy(), []
        for column_effects, totals, boundary_side in zip(
            fit.effects, within.level_weights, self._informative_levels.boundary_side, strict=True
        ):
            mean = np.average(column_effects, weights=totals)
            weights[0] += mean
            centred = np.where(totals > 0, column_effects - mean, np.nan)
            effects.append(
                np.select([boundary_side < 0, boundary_side > 0], [np.nanmin(centred), np.nanmax(centred)], centred)
            )
        return _FixedEffectsFit(self._basis, weights, [np.nan_to_num(item) for item in effects]), effects

    def _build_coefficients(
        self, fit: _FixedEffectsFit, last_step: _LeastSquaresStep, divergent_terms: tuple[int, ...]
    ) -> Coefficients:
        data, basis, factor, free = self._data, self._basis, last_step.factor, self._free_terms
        unscaling = UnscalingTransform(basis, data.target)
        to_raw = unscaling.matrix[:, free]
        n_rows, n_slopes = np.array([self._informative_levels.n_retained]), factor.is_estimable.sum(keepdims=True)
        # As in fixest, subtract one parameter for each absorbed column after the first, for any number of connected
        # components.
        n_parameters = n_slopes + 1 + sum(np.count_nonzero(counts) - 1 for counts in self._informative_levels.n_rows)
        statistics = fit_statistics.compute_counts(n_rows, np.minimum(n_parameters, n_rows))
        sse = factor.sse[None]
        dispersion, degrees_of_freedom, overdispersion = estimate_dispersion(data, sse, n_rows, statistics["df"])
        if self._family.dispersion:
            dispersion *= (n_rows - 1) / np.where(statistics["df"] > 0, statistics["df"], np.nan)
        unit_errors = compute_classical_errors(factor, to_raw, np.ones(()))[None]
        std_errors = unit_errors * np.sqrt(dispersion)
        std_errors[:, [0, *divergent_terms]] = np.nan
        moments = np.zeros((basis.size, basis.size))
        moments[np.ix_(free, free)] = last_step.within.gram[:-1, :-1]
        if self._family.is_least_squares:
            statistics |= self._compute_least_squares_statistics(last_step, n_rows, n_parameters)
        classical = Coefficients(
            basis=basis,
            weights=fit.weights[None],
            estimates=unscaling.unscale_weights(fit.weights[None]),
            is_included=((to_raw != 0) @ factor.is_estimable & (np.arange(basis.size) > 0))[None],
            has_group_model=np.ones(1, dtype=bool),
            std_errors=std_errors,
            degrees_of_freedom=degrees_of_freedom,
            redundant_terms=tuple(
                index for index, is_estimated in zip(free, factor.is_estimable, strict=True) if not is_estimated
            ),
            divergent_terms=divergent_terms,
            overdispersion=overdispersion,
            std_error_type="classical",
            vif=fit_statistics.compute_variance_inflation(unit_errors, moments, unscaling.matrix),
            statistics=statistics,
        )
        return self._apply_sandwich_errors(classical, fit, last_step, to_raw) if data.robust else classical

    def _compute_least_squares_statistics(
        self, last_step: _LeastSquaresStep, n_rows: Array, n_parameters: Array
    ) -> dict[str, Array]:
        within, sse, degrees_of_freedom = last_step.within, last_step.factor.sse[None], n_rows - n_parameters
        total = within.original_gram[-1:, -1] - within.response_sum**2 / within.level_weights[0].sum()
        within_total = within.gram[-1:, -1]
        statistics = fit_statistics.compute_r2(sse, total, n_rows, degrees_of_freedom, intercept=True)
        statistics["within_r2"] = fit_statistics.compute_r2(
            sse, within_total, n_rows, degrees_of_freedom, intercept=True
        )["r2"]
        statistics |= fit_statistics.compute_f_test(
            sse, within_total, last_step.factor.is_estimable.sum(keepdims=True), degrees_of_freedom
        )
        return statistics | fit_statistics.compute_information_criteria(self._data, sse, n_rows, n_parameters)

    def _apply_sandwich_errors(
        self, classical: Coefficients, fit: _FixedEffectsFit, last_step: _LeastSquaresStep, to_raw: Array
    ) -> Coefficients:
        within, mapping = last_step.within, build_whitening_matrix(last_step.factor)
        if self._family.curvature:  # Demean with the same weights as the Hessian of the sandwich estimator.
            within = self._solve_step(
                lambda rows: (rows.scaled_target, compute_hessian_weights(rows, fit.predict_raw(rows), self._family))
            ).within
        term_effects = replace(within, effects=[effects[:, :-1] @ mapping for effects in within.effects])

        def evaluate_batch(rows: PreparedRows) -> tuple[Array, Array]:
            return fit.predict_raw(rows), term_effects.demean_columns(
                self._build_free_terms(rows) @ mapping, rows.panel_codes
            )

        batches = self._informative_levels.iter_batches(
            self._data, self._basis, by_cluster=needs_cluster_order(self._data)
        )
        return apply_sandwich_errors(classical, self._data, batches, evaluate_batch, to_raw @ mapping)

    def _validate_leave_one_out(self, fit: _FixedEffectsFit, last_step: _LeastSquaresStep) -> ValidationResult:
        """Approximate leave-one-out validation from each row's leverage, which avoids one fit per fold.

        The leverage of the fixed effects is exact for one absorbed column or a balanced panel, and approximate
        otherwise.
        """
        rows, within = self._data.train, last_step.within
        fitted, is_kept = fit.predict_raw(rows), self._informative_levels.get_row_mask(rows)
        response, information = self._family.compute_irls_step(fitted, rows.scaled_target)
        terms = within.demean_columns(np.column_stack([self._build_free_terms(rows), fitted]), rows.panel_codes)[:, :-1]
        leverage_per_weight = ((terms @ build_whitening_matrix(last_step.factor)) ** 2).sum(axis=1)
        leverage_per_weight -= (len(within.level_weights) - 1) / within.level_weights[0].sum()
        for totals, codes in zip(within.level_weights, rows.panel_codes.T, strict=False):
            leverage_per_weight += 1 / np.where(is_kept, totals[codes], np.nan)
        leverage = np.clip(leverage_per_weight * rows.sample_weight * information, 0, _MAX_LEVERAGE)
        held_out = fitted - (response - fitted) * leverage / (1 - leverage)
        return evaluate_predictions(fit_smearing_factor(self._data.target, rows, fitted), rows, fitted, held_out)

    def _build_notices(self) -> tuple[str, ...]:
        levels, notices = self._informative_levels, []
        if levels.n_singletons:
            notices.append(
                f"Excluded from training as the only row in a level of {self._absorbed_names}: "
                f"{format_count(levels.n_singletons, 'row')}."
            )
        if levels.n_at_boundary:
            notices.append(
                f"Excluded from training for being in a level of {self._absorbed_names} whose target never varies: "
                f"{format_count(levels.n_at_boundary, 'row')}. Such a level gets the most extreme effect of the others."
            )
        return tuple(notices)
