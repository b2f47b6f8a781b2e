"""Estimators that need only the Gram matrix. All degrees, penalties and folds share one table scan."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import ClassVar

import numpy as np

from regsql.estimators.base import Estimator, FitResult, SearchConfig
from regsql.estimators.candidate import Candidate, ValidationResult, evaluate_predictions, make_skipped_candidate
from regsql.estimators.coefficients import Coefficients
from regsql.estimators.cross_validation import find_best_checkpoint
from regsql.estimators.degrees import DegreePlan, plan_degrees
from regsql.estimators.design import Array, PreparedRows, build_term_matrix, fit_smearing_factor, to_float_tuple
from regsql.estimators.fixed_effects import fit_fixed_effects
from regsql.estimators.glm import MAX_SEARCH_ROWS, Glm
from regsql.estimators.linear import LinearProblem, apply_weights
from regsql.estimators.moments import Moments
from regsql.estimators.parallel import run_in_parallel
from regsql.estimators.prepared_data import PreparedData, SufficientStatistics
from regsql.estimators.residualization import build_residualization_matrix, undo_residualization
from regsql.estimators.solvers import standardise_gram
from regsql.models.artifact import EstimatorConfig, Hyperparameters
from regsql.models.family import Family
from regsql.models.linear import GroupWeights, LinearModel, PolynomialBasis
from regsql.models.split import FOLD_COUNT
from regsql.models.target import TargetTransform

_ROWS_PER_TERM = 10
_GLM_PENALTY_MULTIPLIERS = (1000, 100, 10, 1, 0.1)  # multiples of one row's mean Fisher information


@dataclass(frozen=True, kw_only=True)
class GramEstimator(Estimator):
    uses_gram_matrix: ClassVar[bool] = True

    penalised: bool = False
    l1_ratio: float | None = None  # the default L1 fraction of the penalty
    min_auto_degree: int = 1  # `auto` covers lower degrees with another estimator

    def supports_family(self, family: Family) -> bool:
        return family.is_least_squares or self.l1_ratio is None

    def is_tried_by_auto(self, degree: int | None) -> bool:
        """Return whether `auto` tries this estimator. `degree` is the value of --degree, or None."""
        return degree is None or self.min_auto_degree <= degree <= (self.fixed_degree or degree)

    def search_candidates(self, data: PreparedData, family: Family, search_config: SearchConfig) -> list[Candidate]:
        if data.absorbed_columns:
            [degree] = self.get_degree_plan(data, search_config).degrees
            _, validation = fit_fixed_effects(data, PolynomialBasis(data.preprocessor, degree))
            return [
                Candidate(EstimatorConfig(self.algorithm, {"degree": degree}, data.variant), (0, degree), validation)
            ]
        return search_gram_estimators([self], data, family, search_config)

    def fit(self, data: PreparedData, family: Family, settings: Hyperparameters) -> FitResult:
        basis = PolynomialBasis(data.preprocessor, settings["degree"])
        if data.absorbed_columns:
            return fit_fixed_effects(data, basis)[0]
        alphas = [settings["alpha"]] if self.penalised else []
        problem = LinearProblem(basis, data.target, data.intercept, alphas, self._get_l1_ratio(settings))
        if family.is_least_squares:
            statistics, glm = data.get_sufficient_statistics(basis.degree, scan=True), None
        else:
            glm = Glm(basis, family, data.intercept).fit(data, settings.get("alpha") if self.penalised else None)
            statistics = glm.statistics
        coefficients = problem.estimate_coefficients(statistics, data, glm)

        def predict(rows: PreparedRows) -> Array:
            outputs = apply_weights(build_term_matrix(rows, basis), coefficients.weights[:, None], rows.group)[:, 0]
            return np.asarray(outputs + rows.offset)

        predictor = LinearModel(
            basis.degree, to_float_tuple(coefficients.weights[0]), _build_group_weights(data, coefficients)
        )
        n_train = int(statistics.moments.row_counts[0].sum())
        constants = (
            _find_group_constants(statistics, len(data.preprocessor.numeric_features)) if predictor.groups else None
        )
        return FitResult(
            predictor,
            predict,
            n_train,
            coefficients,
            _compute_weighted_target_mean(statistics, data.target),
            group_constants=constants,
        )

    def get_degree_plan(self, data: PreparedData, search_config: SearchConfig) -> DegreePlan:
        min_degree = self.min_auto_degree if search_config.is_auto else 1
        fixed_degree = self.fixed_degree or search_config.fixed_settings.get("degree")
        return plan_degrees(
            data, search_config, min_degree=min_degree, fixed_degree=fixed_degree, penalised=self.penalised
        )

    def cross_validate_penalties(
        self, data: PreparedData, folds: _GramCrossValidator, degree: int, fixed_settings: Hyperparameters
    ) -> list[Candidate]:
        """Return one cross-validated candidate for each penalty at `degree`."""
        basis, l1_ratio = PolynomialBasis(data.preprocessor, degree), self._get_l1_ratio(fixed_settings)
        problem = LinearProblem(basis, data.get_limited_target(degree), data.intercept, l1_ratio=l1_ratio)
        all_settings: list[Hyperparameters] = [{"degree": degree}]
        if self.penalised:
            alphas = (
                [fixed_settings["alpha"]]
                if "alpha" in fixed_settings
                else _build_penalty_path(problem, folds.get_total_moments())
            )
            problem = replace(problem, alphas=alphas)
            l1_settings = {"l1_ratio": l1_ratio} if "l1_ratio" in self.parameters else {}
            all_settings = [{"degree": degree, "alpha": alpha, **l1_settings} for alpha in alphas]
        validations = _keep_best_predictions(folds.cross_validate(problem), len(data.train))
        complexity = self._get_complexity(basis, folds.n_rows)
        return [
            Candidate(EstimatorConfig(self.algorithm, settings, data.variant), complexity, validation)
            for settings, validation in zip(all_settings, validations, strict=True)
        ]

    def cross_validate_glm(
        self, data: PreparedData, family: Family, degree: int, fixed_settings: Hyperparameters
    ) -> Candidate:
        """Cross-validate a GLM of `degree` on the sample, since each fold needs separate Newton iterations."""
        glm = Glm(PolynomialBasis(data.preprocessor, degree), family, data.intercept)
        all_settings: list[Hyperparameters] = [{"degree": degree}]
        if self.penalised:
            path = (
                float(f"{glm.compute_mean_information(data.train) * multiplier:.2g}")
                for multiplier in _GLM_PENALTY_MULTIPLIERS
            )
            alphas = [fixed_settings["alpha"]] if "alpha" in fixed_settings else path
            all_settings = [{"degree": degree, "alpha": alpha} for alpha in alphas]
        best = find_best_checkpoint(
            data, data.get_limited_target(degree), partial(glm.iter_checkpoints, all_settings), max_rows=MAX_SEARCH_ROWS
        )
        assert best
        config = EstimatorConfig(self.algorithm, best.settings, data.variant)
        return Candidate(config, self._get_complexity(glm.basis, data.n_train), best.validation)

    def _get_complexity(self, basis: PolynomialBasis, n_rows: int) -> tuple[int, ...]:
        """Return the complexity rank. Below `_ROWS_PER_TERM` rows per term, a penalised model ranks as simpler."""
        has_few_rows_per_term = bool(n_rows < _ROWS_PER_TERM * basis.size)
        return 0, basis.degree, self.penalised != has_few_rows_per_term

    def _get_l1_ratio(self, settings: Hyperparameters) -> float | None:
        return settings.get("l1_ratio", self.l1_ratio) if "l1_ratio" in self.parameters else self.l1_ratio


def search_gram_estimators(
    estimators: Sequence[GramEstimator], data: PreparedData, family: Family, search_config: SearchConfig
) -> list[Candidate]:
    """Cross-validate `estimators` from one set of sufficient statistics, computed at their maximum degree."""
    plans = [(estimator, estimator.get_degree_plan(data, search_config)) for estimator in estimators]
    candidates = [
        make_skipped_candidate(estimator.algorithm, plan.stop_reason) for estimator, plan in plans if plan.stop_reason
    ]
    trials = [(estimator, degree) for estimator, plan in plans for degree in plan.degrees]
    if not family.is_least_squares:
        return candidates + run_in_parallel(
            [partial(e.cross_validate_glm, data, family, d, search_config.fixed_settings) for e, d in trials]
        )
    if trials:
        statistics = data.get_sufficient_statistics(max(degree for _, degree in trials), scan=search_config.full_scan)
        folds = _GramCrossValidator(
            statistics,
            data.is_time_series,
            data.validation_folds if search_config.use_learner_folds else range(FOLD_COUNT),
        )
        for estimator, degree in trials:
            data.check_deadline()
            candidates += estimator.cross_validate_penalties(data, folds, degree, search_config.fixed_settings)
    return candidates


class _GramCrossValidator:
    """Cross-validates linear models from per-fold moments, and predicts the sample rows out of fold."""

    def __init__(self, statistics: SufficientStatistics, is_time_series: bool, requested_folds: range) -> None:
        self._statistics, self.residualization = statistics, statistics.residualization
        self._terms = build_term_matrix(statistics.rows, statistics.basis)
        self._training_sets = partial(Moments.build_training_sets, forward=is_time_series)
        rows_by_fold = statistics.moments.row_counts[0]
        self.n_rows = rows_by_fold.sum()
        rows_to_train_on = self._training_sets(statistics.moments.select_counts()).row_counts[0, :-1]
        self._validation_folds = np.flatnonzero((rows_to_train_on > 0) & (rows_by_fold > 0))
        self._uses_all_folds = len(requested_folds) == FOLD_COUNT
        if not self._uses_all_folds:
            self._validation_folds = np.intersect1d(self._validation_folds, requested_folds)

    def get_total_moments(self) -> Moments:
        return undo_residualization(self._statistics.moments.sum_folds(), self.residualization)

    def cross_validate(self, problem: LinearProblem) -> list[ValidationResult]:
        """Return one validation result for each penalty of `problem`."""
        rows, target = self._statistics.rows, problem.target
        weights, _ = problem.solve_weights(self._statistics.moments, self.residualization, self._training_sets)
        terms = self._terms[:, : problem.basis.size]
        fitted = apply_weights(terms, weights[:, -1], rows.group)
        held_out = np.full_like(fitted, np.nan)
        for fold in self._validation_folds:
            in_fold = rows.fold == fold
            held_out[in_fold] = apply_weights(terms[in_fold], weights[:, fold], rows.group[in_fold])
        # The Gram matrix gives the squared errors of all rows, not only those of the sample.
        use_gram_errors = not self._statistics.has_all_rows and not target.log and self._uses_all_folds
        validations = []
        for i in range(fitted.shape[1]):
            validation = evaluate_predictions(
                fit_smearing_factor(target, rows, fitted[:, i]), rows, fitted[:, i], held_out[:, i]
            )
            if use_gram_errors and len(weights) == 1:
                validation = self._recompute_errors_from_gram(validation, weights[0, :, i])
            validations.append(validation)
        return validations

    def _recompute_errors_from_gram(self, validation: ValidationResult, weights: Array) -> ValidationResult:
        """Return `validation` with RMSEs from the Gram matrices G: a fold's SSE is vᵀ G v, where v = [weights, -1]."""
        gram = self._statistics.moments.select_terms(range(weights.shape[1])).gram[0]
        if self.residualization:
            weights = np.linalg.solve(build_residualization_matrix(self.residualization, weights.shape[1]), weights.T).T
        vectors = np.column_stack([weights, np.full(len(weights), -1.0)])

        def compute_rmse(folds: Array, models: Array) -> float:
            sse = sum(v @ gram[fold] @ v for fold, v in zip(folds, vectors[models], strict=True))
            return float(np.sqrt(max(sse, 0) / gram[folds, 0, 0].sum()) / validation.target.scale)

        train_rmse = compute_rmse(np.arange(len(gram)), np.full(len(gram), -1))
        cv_rmse = compute_rmse(self._validation_folds, self._validation_folds) if len(self._validation_folds) else None
        return replace(validation, train_rmse=train_rmse, cv_rmse=cv_rmse, cv_error=cv_rmse)


def _keep_best_predictions(validations: Sequence[ValidationResult], n_rows: int) -> list[ValidationResult]:
    """Return `validations` with predictions only for the lowest `cv_error`, padded with NaN to `n_rows`."""
    best = min(validations, key=lambda validation: validation.cv_error or 0)
    assert best.predicted is not None
    padded = np.append(best.predicted, np.full(n_rows - len(best.predicted), np.nan))
    return [replace(validation, predicted=padded if validation is best else None) for validation in validations]


def _build_penalty_path(problem: LinearProblem, total: Moments) -> list[float]:
    """Return a decreasing regularisation path, from a nearly constant model to a nearly unpenalised one."""
    n_models = len(total.row_counts)
    if problem.l1_ratio is None:
        n_rows = total.row_counts[0, 0]
        mean_weight = total.gram[0, 0, 0, 0] / n_rows
        largest_power = np.ceil(np.log10(n_rows / n_models)) + 1
        alphas = mean_weight * 10.0 ** np.arange(largest_power, -3.1, -0.5 if n_models == 1 else -1.5)
    else:
        gram = total.select_terms(range(problem.basis.size)).gram[:, 0]
        covariance = standardise_gram(gram, problem.intercept)[0]
        max_alpha = max(np.abs(covariance[:, :-1, -1]).max(), 1e-12) / problem.target.scale
        alphas = max_alpha * np.logspace(0, -4, 13 if n_models == 1 else 4)
    return [float(f"{alpha:.2g}") for alpha in alphas]


def _build_group_weights(data: PreparedData, coefficients: Coefficients) -> GroupWeights | None:
    if data.group_names is None:
        return None
    fitted_groups = np.flatnonzero(coefficients.has_group_model[1:])
    return GroupWeights.from_weights(
        [data.group_names[i] for i in fitted_groups.tolist()], coefficients.weights[1:][fitted_groups]
    )


def _find_group_constants(statistics: SufficientStatistics, n_numeric_features: int) -> Array:
    total = undo_residualization(
        statistics.moments.sum_folds().select_terms(range(1 + n_numeric_features)), statistics.residualization
    )
    _, means, scales = standardise_gram(total.gram[:, 0], intercept=True)
    return np.where(scales == 0, means, np.nan)[:, :-1]


def _compute_weighted_target_mean(statistics: SufficientStatistics, target: TargetTransform) -> float | None:
    """Return the weighted mean of the training targets, or None for a log target or a GLM."""
    totals = statistics.moments.gram[0, :, 0].sum(axis=0)
    total_weight, total_target = totals[0], totals[-1]
    if target.log or not target.family.is_least_squares:
        return None
    return float(target.inverse_transform(total_target / total_weight))
