"""The model search of `auto`, run on the sample so that all estimators use the same rows and folds."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from regsql.estimators.base import SearchConfig
from regsql.estimators.candidate import Candidate, ValidationResult, make_skipped_candidate, rank_candidates
from regsql.estimators.design import Array
from regsql.estimators.gram_estimator import GramEstimator, search_gram_estimators
from regsql.estimators.in_memory_estimator import InMemoryEstimator, SearchPhase
from regsql.estimators.parallel import run_in_parallel
from regsql.estimators.prepared_data import PreparedData
from regsql.estimators.registry import ESTIMATORS
from regsql.models.artifact import Hyperparameters, PreprocessingVariant
from regsql.models.inputs import FeatureType
from regsql.models.linear import PolynomialBasis
from regsql.options import FitOptions
from regsql.training.data import TrainingData
from regsql.training.feature_stats import FeatureStats, compute_outlier_limits
from regsql.training.planning import TrainingPlan
from regsql.training.preprocessing import DataPreparer, can_log_target

log = logging.getLogger("regsql")

_SKEWNESS_THRESHOLD = 1.0
_MAX_ERROR_RATIO = 1.2
_MAX_SPARSE_TERMS, _ROWS_PER_TERM = 100, 3


def run_auto_search(
    data: TrainingData,
    features: FeatureStats,
    prepare: DataPreparer,
    plan: TrainingPlan,
    fixed_settings: Hyperparameters,
) -> list[Candidate]:
    options = plan.options
    tries_logs = can_log_target(data, plan) and not options.log and not options.no_intercept
    tries_clipping = options.outliers is None and not options.by and _has_outliers(features)
    variants = [
        PreprocessingVariant(logged, clipped)
        for logged in _list_flag_values(tries_logs)
        for clipped in _list_flag_values(tries_clipping)
    ]
    candidates = _search_linear_models(prepare, plan, fixed_settings, variants)
    best_linear = _find_best_candidate(candidates)
    linear_variant = best_linear.choice.variant if best_linear else PreprocessingVariant()
    learners = []
    for estimator in (item for item in ESTIMATORS if isinstance(item, InMemoryEstimator)):
        if reason := _get_skip_reason(estimator, plan, data.n_train, len(features.inputs)):
            candidates.append(make_skipped_candidate(estimator.algorithm, reason))
        else:
            learners.append(estimator)

    def build_estimator_trials(
        estimator: InMemoryEstimator, logged: bool, incumbent: ValidationResult | None = None
    ) -> list[Callable[[], Candidate]]:
        data = prepare(_select_variant(estimator, linear_variant, logged), estimator.predictor_type)
        return estimator.build_trials(data, plan.family, SearchConfig({}, is_auto=True), incumbent)

    # A fast estimator screens whether to log-transform the target.
    may_log = tries_logs and (linear_variant.logged or _is_skewed(features.actual))
    screening, primary, secondary = ([e for e in reversed(learners) if e.auto_phase == phase] for phase in SearchPhase)
    candidates += run_in_parallel(
        [
            trial
            for e in screening
            for is_logged in _list_flag_values(may_log)
            for trial in build_estimator_trials(e, is_logged)
        ]
    )
    scales = _select_target_scales(candidates) if may_log else [False]
    # If `scales` has two values, the primary grid is partitioned between them, which also diversifies the blend.
    trials_by_scale = [
        build_estimator_trials(e, is_logged)[i :: len(scales)] for e in primary for i, is_logged in enumerate(scales)
    ]
    candidates += run_in_parallel([trial for scale_trials in trials_by_scale for trial in scale_trials])
    if best := _find_best_candidate(candidates):
        candidates += run_in_parallel(
            [t for e in secondary for t in build_estimator_trials(e, best.choice.variant.logged, best.validation)]
        )
    return _deduplicate_skipped(candidates)


def _select_target_scales(candidates: Sequence[Candidate]) -> list[bool]:
    """Return the `logged` flags whose best error is at most `_MAX_ERROR_RATIO` times the minimum, best first."""
    best_by_scale = filter(
        None,
        (
            _find_best_candidate([c for c in candidates if c.choice.variant.logged == is_logged])
            for is_logged in (False, True)
        ),
    )
    errors = {best.choice.variant.logged: best.require_validation().cv_error or 0 for best in best_by_scale}
    return [
        is_logged
        for is_logged in sorted(errors, key=errors.__getitem__)
        if errors[is_logged] <= _MAX_ERROR_RATIO * min(errors.values())
    ]


def _list_flag_values(include_true: bool) -> list[bool]:
    return [False, True] if include_true else [False]


def _search_linear_models(
    prepare: DataPreparer, plan: TrainingPlan, fixed_settings: Hyperparameters, variants: Sequence[PreprocessingVariant]
) -> list[Candidate]:
    options = plan.options
    linear = [item for item in ESTIMATORS if isinstance(item, GramEstimator) and item.is_tried_by_auto(options.degree)]
    linear = [item for item in linear if item.supports_family(plan.family)]
    # Coordinate descent is slow, so lasso and elastic net are tried only at degree 1 on the best variant.
    sparse = [item for item in linear if item.l1_ratio is not None]
    direct = [item for item in linear if item.l1_ratio is None]
    # --by needs a full scan: the sample has too few rows per group.
    direct_config = SearchConfig(
        fixed_settings, is_auto=True, full_scan=bool(options.by), use_learner_folds=not _is_linear_only(options)
    )
    sparse_config = replace(direct_config, fixed_settings=fixed_settings | {"max_degree": 1}, full_scan=False)
    candidates = []
    for variant in variants:
        log.info("Trying linear models")
        data = prepare(variant, "terms")
        # Clipping can turn exact collinearity into near collinearity, which is unstable without a penalty.
        stable_estimators = [item for item in direct if item.penalised or not variant.clipped]
        candidates += search_gram_estimators(stable_estimators, data, plan.family, direct_config)
    best = _find_best_candidate(candidates)
    data = prepare(best.choice.variant if best else PreprocessingVariant(), "terms")
    if reason := _get_sparse_skip_reason(data, options):
        return candidates + [make_skipped_candidate(item.algorithm, reason) for item in sparse]
    return candidates + search_gram_estimators(sparse, data, plan.family, sparse_config)


def _get_sparse_skip_reason(data: PreparedData, options: FitOptions) -> str | None:
    n_terms = PolynomialBasis(data.preprocessor, 1).size
    if options.by:
        return "Under --by it runs only when named."
    if n_terms > _MAX_SPARSE_TERMS and data.n_train > _ROWS_PER_TERM * n_terms:
        return f"With enough rows for {n_terms:,} terms, it is slow and adds little to ridge; it runs when named."
    return None


def _deduplicate_skipped(candidates: Sequence[Candidate]) -> list[Candidate]:
    validated = [candidate for candidate in candidates if candidate.validation]
    skips = dict.fromkeys((c.choice.algorithm, c.reason) for c in candidates if c.reason)
    return [*validated, *(make_skipped_candidate(algorithm, reason) for algorithm, reason in skips)]


def _find_best_candidate(candidates: Sequence[Candidate]) -> Candidate | None:
    return next(iter(rank_candidates(candidates)), None)


def _is_linear_only(options: FitOptions) -> bool:
    return bool(options.by or options.degree or options.no_intercept)


def _get_skip_reason(estimator: InMemoryEstimator, plan: TrainingPlan, n_train: int, n_inputs: int) -> str | None:
    if _is_linear_only(plan.options):
        return "--by, --degree and --no-intercept are for linear models."
    if not estimator.supports_family(plan.family):
        return f"It cannot fit the {plan.family.name} family."
    if n_train < estimator.auto_row_range.start:
        return f"It needs {estimator.auto_row_range.start} training rows."
    if n_train >= estimator.auto_row_range.stop:
        return f"It rarely helps past {estimator.auto_row_range.stop:,} training rows; it runs when named."
    if n_inputs > estimator.auto_max_inputs:
        return f"It is slow past {estimator.auto_max_inputs} inputs; it runs when named."
    return estimator.auto_skip_reason


def _select_variant(
    estimator: InMemoryEstimator, linear_variant: PreprocessingVariant, logged: bool
) -> PreprocessingVariant:
    """Return the variant for `estimator`. It inherits the clipping of `linear_variant`, which trees do not need."""
    return PreprocessingVariant(logged, linear_variant.clipped and estimator.predictor_type != "trees")


def _is_skewed(values: Array) -> bool:
    return bool(np.mean((values - values.mean()) ** 3) > _SKEWNESS_THRESHOLD * values.std() ** 3)


def _has_outliers(features: FeatureStats) -> bool:
    """Return whether any numeric input has a value beyond Tukey's outer fences."""
    for values in (
        features.values[name] for name, feature_type in features.inputs.items() if feature_type is FeatureType.NUMBER
    ):
        fences = compute_outlier_limits(values)
        if fences and (np.nanmin(values) < fences[0] or np.nanmax(values) > fences[1]):
            return True
    return False
