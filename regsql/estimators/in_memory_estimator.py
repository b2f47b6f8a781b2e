"""Estimators that train on rows in memory. Each has a hyperparameter grid and a learner that yields checkpoints."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from regsql import limits
from regsql.errors import RegsqlError, UsageError
from regsql.estimators.base import Estimator, FitResult, SearchConfig
from regsql.estimators.candidate import Candidate, ValidationResult
from regsql.estimators.coefficients import Coefficients
from regsql.estimators.cross_validation import Checkpoint, find_best_checkpoint
from regsql.estimators.design import PreparedRows
from regsql.estimators.parallel import run_in_parallel
from regsql.estimators.prepared_data import PreparedData
from regsql.models.artifact import EstimatorConfig, Hyperparameters
from regsql.models.family import Family
from regsql.models.linear import LinearModel, PolynomialBasis

log = logging.getLogger("regsql")


class SearchPhase(Enum):
    """The phase of the `auto` search in which an estimator is tried."""

    SCREENING = 1  # tried on both the original and the log-transformed target
    PRIMARY = 2
    SECONDARY = 3  # pruned if its first-fold error exceeds the best candidate's by the pruning margin


@dataclass(frozen=True)
class TrainingContext:
    """The properties of the training problem that grids and learners may depend on."""

    n_train: int  # the size of the full training set, even if a fit uses a subset
    n_inputs: int
    seed: int
    family: Family
    basis: PolynomialBasis  # of degree 1
    max_leaves: int


# Takes settings, context, training rows and validation rows. Its checkpoints may vary a setting that is not fixed.
Learner = Callable[[Hyperparameters, TrainingContext, PreparedRows, PreparedRows], Iterator[Checkpoint]]


@dataclass(frozen=True, kw_only=True)
class InMemoryEstimator(Estimator):
    complexity: tuple[int, ...]  # a linear model of degree d is (0, d, 0) or (0, d, 1)
    grid: Callable[
        [TrainingContext, Hyperparameters], list[Hyperparameters]
    ]  # maps the context and the fixed settings to the grid points
    learner: Learner
    settings_filter: Callable[[Hyperparameters], bool] = lambda settings: (
        True
    )  # selects among estimators of one algorithm
    supports_all_families: bool = False  # if False, least squares only
    max_search_rows: int = 100_000  # training rows per fold
    max_rows: int = limits.MAX_TRAINING_ROWS
    # The policy of `auto`:
    auto_grid: Callable[[TrainingContext], list[Hyperparameters]] | None = None  # overrides `grid`
    auto_row_range: range = range(2**63)
    auto_max_inputs: int = limits.MAX_COLUMNS
    auto_phase: SearchPhase = SearchPhase.SECONDARY
    auto_skip_reason: str | None = None

    def matches_settings(self, settings: Hyperparameters) -> bool:
        return self.settings_filter(settings)

    def supports_family(self, family: Family) -> bool:
        return self.supports_all_families or family.is_least_squares

    def search_candidates(self, data: PreparedData, family: Family, search_config: SearchConfig) -> list[Candidate]:
        return run_in_parallel(self.build_trials(data, family, search_config))

    def build_trials(
        self, data: PreparedData, family: Family, search_config: SearchConfig, incumbent: ValidationResult | None = None
    ) -> list[Callable[[], Candidate]]:
        """Return one cross-validation callable for each grid point. The callables may run concurrently."""
        context = _build_context(data, family)
        fixed_settings = self._filter_learner_settings(search_config.fixed_settings)
        if self.predictor_type == "terms" and context.basis.size > limits.MAX_TERMS:
            raise RegsqlError(
                f"The inputs make {context.basis.size:,} terms; the limit is {limits.MAX_TERMS:,}. Use --features."
            )
        grid = (
            self.auto_grid(context)
            if self.auto_grid and search_config.is_auto and not fixed_settings
            else self.grid(context, fixed_settings)
        )
        distinct: list[Hyperparameters] = []
        for settings in (defaults | fixed_settings for defaults in grid):
            _check_leaf_limit(settings)
            if settings not in distinct:
                distinct.append(settings)
        return [partial(self._cross_validate, data, context, settings, incumbent) for settings in distinct]

    def fit(self, data: PreparedData, family: Family, settings: Hyperparameters) -> FitResult:
        context = _build_context(data, family)
        row_limit = settings.get("max_rows", min(self.max_rows, limits.MAX_TRAINING_CELLS // context.basis.size))
        rows = data.sample_training_rows(row_limit)
        [checkpoint] = self.learner(self._filter_learner_settings(settings), context, rows, rows.select_rows(slice(1)))
        predictor = checkpoint.export_predictor()
        coefficients = (
            Coefficients.from_linear_model(context.basis, predictor, data.target)
            if isinstance(predictor, LinearModel)
            else None
        )
        notice = (
            f"{self.algorithm} was trained on a repeatable sample of {len(rows):,} rows; every row is still scored. "
            f"The cap is {row_limit:,}: change it with --param max_rows=N."
        )
        return FitResult(
            predictor,
            checkpoint.predict,
            len(rows),
            coefficients,
            notices=(notice,) if data.n_train > row_limit else (),
        )

    def _filter_learner_settings(self, settings: Hyperparameters) -> Hyperparameters:
        """Return the subset of `settings` that is passed to the learner."""
        return {name: value for name, value in settings.items() if name in self.parameters and name != "max_rows"}

    def _cross_validate(
        self,
        data: PreparedData,
        context: TrainingContext,
        settings: Hyperparameters,
        incumbent: ValidationResult | None,
    ) -> Candidate:
        log.info("Trying %s", self.algorithm)
        config = EstimatorConfig(self.algorithm, settings, data.variant)
        # Tree and kernel predictions are bounded.
        target = data.get_limited_target(1) if self.predictor_type == "terms" else data.target
        path = partial(self.learner, settings, context)
        best = find_best_checkpoint(data, target, path, max_rows=self.max_search_rows, incumbent=incumbent)
        if best is None:
            return Candidate(config, reason="Its error on the first fold was far above the best.")
        return Candidate(
            replace(config, hyperparameters=best.settings), self.complexity, best.validation, None, best.n_leaves
        )


def _build_context(data: PreparedData, family: Family) -> TrainingContext:
    return TrainingContext(
        data.n_train,
        len(data.preprocessor.numeric_features),
        data.seed,
        family,
        PolynomialBasis(data.preprocessor, 1),
        data.max_leaves,
    )


def _check_leaf_limit(settings: Hyperparameters) -> None:
    n_trees = settings.get("n_estimators", settings.get("max_iter", 1))
    leaves = settings.get("max_leaf_nodes", 1) * n_trees
    if leaves > limits.MAX_LEAVES:
        raise UsageError(
            f"These settings allow {leaves:,} leaves; the limit is {limits.MAX_LEAVES:,}, past which the SQL is slow "
            "to plan. Use fewer trees, or a smaller max_leaf_nodes."
        )
