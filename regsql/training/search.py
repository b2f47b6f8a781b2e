"""Model selection: cross-validates algorithms and hyperparameters on the training rows."""

from dataclasses import dataclass

from regsql.errors import RegsqlError
from regsql.estimators.base import Estimator, SearchConfig
from regsql.estimators.candidate import Candidate, select_candidate
from regsql.estimators.prepared_data import PreparedData
from regsql.estimators.registry import BLEND, find_estimators
from regsql.models.artifact import EstimatorConfig, PreprocessingVariant
from regsql.models.split import FOLD_COUNT
from regsql.training.auto_search import run_auto_search
from regsql.training.blending import build_blend_candidate, find_best_blend
from regsql.training.data import TrainingData
from regsql.training.feature_stats import FeatureStats
from regsql.training.planning import TrainingPlan
from regsql.training.preprocessing import DataPreparer


@dataclass(frozen=True)
class SearchResult:
    candidates: list[Candidate]  # validated candidates first, then skipped ones
    selected: Candidate


def get_estimator(config: EstimatorConfig) -> Estimator:
    [estimator] = find_estimators(config.algorithm, config.hyperparameters)
    return estimator


def search_models(
    data: TrainingData,
    features: FeatureStats,
    prepare: DataPreparer,
    plan: TrainingPlan,
    previous_config: EstimatorConfig | None,
) -> SearchResult:
    """Cross-validate the candidates and select one. If `previous_config` is set (a refresh), evaluate only it."""
    options = plan.options
    fixed_settings = plan.fixed_settings | ({"degree": options.degree} if options.degree else {})
    searches_all = plan.is_auto and previous_config is None
    if previous_config and previous_config.components:
        parts = [
            (weight, _select_best(_cross_validate_algorithm(part, prepare, plan), prepare, plan))
            for weight, part in previous_config.components
        ]
        selected = build_blend_candidate(parts, _prepare_for_candidate(parts[0][1], prepare).train)
        return SearchResult([*(part for _, part in parts), selected], selected)
    if not searches_all:
        candidates = _cross_validate_algorithm(
            previous_config or EstimatorConfig(options.algorithm, fixed_settings, PreprocessingVariant()), prepare, plan
        )
        return SearchResult(_sort_skipped_last(candidates), _select_best(candidates, prepare, plan))

    candidates = run_auto_search(data, features, prepare, plan, fixed_settings)
    selected = _select_best(candidates, prepare, plan)
    prepared = _prepare_for_candidate(selected, prepare)
    if any(candidate.validation and candidate.complexity[0] for candidate in candidates) or options.algorithm == BLEND:
        blend = find_best_blend(candidates, prepared)
        if len(blend.parts) > 1 or options.algorithm == BLEND:
            candidates.append(blend)
            selected = blend if options.algorithm == BLEND else _select_best(candidates, prepare, plan)
    validated_on_subset = not data.is_fully_sampled or len(prepared.validation_folds) < FOLD_COUNT
    is_least_squares = (
        not selected.parts and get_estimator(selected.choice).uses_gram_matrix and plan.family.is_least_squares
    )
    if is_least_squares and validated_on_subset and not options.by:
        # Sufficient statistics are cheap, so revalidate on the full table.
        [revalidated] = _cross_validate_algorithm(selected.choice, prepare, plan)
        candidates = [revalidated if candidate is selected else candidate for candidate in candidates]
        selected = revalidated
    return SearchResult(_sort_skipped_last(candidates), selected)


def _sort_skipped_last(candidates: list[Candidate]) -> list[Candidate]:
    return sorted(candidates, key=lambda candidate: candidate.validation is None)


def _prepare_for_candidate(candidate: Candidate, prepare: DataPreparer) -> PreparedData:
    """Return the prepared data for `candidate`. For a blend, use the first component: all have the same rows."""
    config = candidate.parts[0].choice if candidate.parts else candidate.choice
    return prepare(config.variant, get_estimator(config).predictor_type)


def _cross_validate_algorithm(config: EstimatorConfig, prepare: DataPreparer, plan: TrainingPlan) -> list[Candidate]:
    """Cross-validate the algorithm of `config`, searching the hyperparameters that it does not fix."""
    candidates = []
    for estimator in find_estimators(config.algorithm, config.hyperparameters):
        data = prepare(config.variant, estimator.predictor_type)
        candidates += estimator.search_candidates(
            data, plan.family, SearchConfig(config.hyperparameters, is_auto=plan.is_auto)
        )
    return candidates


def _select_best(candidates: list[Candidate], prepare: DataPreparer, plan: TrainingPlan) -> Candidate:
    validated = [candidate for candidate in candidates if candidate.validation]
    if not validated:
        raise RegsqlError(candidates[0].reason)
    data = _prepare_for_candidate(validated[0], prepare)
    return select_candidate(validated, plan.family, data.train, data.n_train)
