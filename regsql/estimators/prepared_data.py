"""The input of an estimator: prepared sample rows, with access to more rows and to sufficient statistics."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Protocol

import numpy as np

from regsql import limits
from regsql.estimators.design import Array, PreparedRows, build_term_matrix
from regsql.estimators.moments import Moments, Residualization, compute_moments
from regsql.estimators.residualization import find_residualization, zero_negligible_residuals
from regsql.models.artifact import PreprocessingVariant
from regsql.models.formula import Value
from regsql.models.linear import LinearModel, PolynomialBasis
from regsql.models.preprocessing import Preprocessor
from regsql.models.split import FOLD_COUNT
from regsql.models.target import TargetTransform

SMALL_DATASET_ROWS = 200  # up to this size, folds are balanced and linear models use leave-one-out validation
_MAX_LEAVE_ONE_OUT_COST = 2e7  # rows × terms³
_MAX_TERM_CELLS = 10_000_000
_TARGET_VALIDATION_ROWS = 2_000
_BATCH_CELLS = 2_000_000


@dataclass(frozen=True)
class FittedPreprocessor:
    """The feature and target transformations learned from the training rows."""

    preprocessor: Preprocessor
    target: TargetTransform
    encodings: Mapping[str, Sequence[float]]  # out-of-fold target encodings by category, level and fold


@dataclass(frozen=True)
class Reweighting:
    """A request for sufficient statistics whose response and weights depend on a previous `model`, as in IRLS."""

    model: LinearModel
    # Maps the linear predictor (offset included) and the scaled target to a response and a weight multiplier.
    formula: Callable[[Value, Value], tuple[Value, Value]]


@dataclass(frozen=True)
class SufficientStatistics:
    moments: Moments
    basis: PolynomialBasis
    rows: PreparedRows  # a sample of the rows that `moments` summarises, with the same folds
    has_all_rows: bool  # whether `rows` contains every training row
    residualization: Residualization  # applied to the terms before `moments` was computed


@dataclass(frozen=True)
class PanelColumn:
    """A column of --absorb, of --cluster, or of both."""

    name: str
    is_absorbed: bool
    is_cluster: bool
    n_rows: Array  # by level code; code 0 (unseen levels) has a count of 0


class RowSource(Protocol):
    """The subset of the `TrainingData` interface that estimators use."""

    @property
    def is_fully_sampled(self) -> bool: ...

    @property
    def is_time_series(self) -> bool: ...

    @property
    def has_split_groups(self) -> bool: ...

    @property
    def has_complete_split_groups(self) -> bool: ...

    @property
    def group_names(self) -> Sequence[str] | None: ...

    def compute_moments(
        self,
        fitted_preprocessor: FittedPreprocessor,
        basis: PolynomialBasis,
        *,
        scan: bool,
        reweighting: Reweighting | None,
        residualization: Residualization,
    ) -> Moments: ...

    @property
    def panel_columns(self) -> Sequence[PanelColumn]: ...

    def iter_batches(
        self, preprocessor: FittedPreprocessor, batch_size: int, *, by_cluster: bool
    ) -> Iterator[PreparedRows]: ...

    def sample_training_rows(self, preprocessor: FittedPreprocessor, fraction: float) -> PreparedRows: ...

    def check_deadline(self) -> None: ...


@dataclass(frozen=True)
class PredictionLimits:
    """The prediction ranges of `auto`, which bound a linear model's extrapolation on outlying inputs."""

    linear: tuple[float, float]
    nonlinear: tuple[float, float]


@dataclass(frozen=True)
class PreparedData:
    """The training data after one preprocessor has been applied."""

    source: RowSource
    fitted_preprocessor: FittedPreprocessor
    variant: PreprocessingVariant
    train: PreparedRows  # the sample's training rows, deterministically shuffled
    test: PreparedRows  # the sample's test rows
    n_train: int  # the full table's training row count; precomputed, because threads must not share the connection
    intercept: bool
    seed: int
    prediction_limits: PredictionLimits | None
    robust: bool = False  # whether --robust or --cluster requests sandwich errors
    fit_cache: dict[str, Any] = field(default_factory=dict, init=False)  # search results that the final fit reuses
    # The latest result for each value of `scan`.
    _statistics_cache: dict[bool, SufficientStatistics] = field(default_factory=dict, init=False)

    @property
    def preprocessor(self) -> Preprocessor:
        return self.fitted_preprocessor.preprocessor

    @property
    def target(self) -> TargetTransform:
        return self.fitted_preprocessor.target

    @property
    def is_fully_sampled(self) -> bool:
        """Whether the sample contains every training row."""
        return self.source.is_fully_sampled

    @property
    def is_time_series(self) -> bool:
        """Whether validation is forward-chaining: each fold is predicted from the preceding folds only."""
        return self.source.is_time_series

    @property
    def group_names(self) -> Sequence[str] | None:
        return self.source.group_names

    @property
    def has_split_groups(self) -> bool:
        """Whether rows are grouped by entity or as duplicates, and so are not independent."""
        return self.source.has_split_groups

    @property
    def has_complete_split_groups(self) -> bool:
        return self.source.has_complete_split_groups

    @property
    def validation_folds(self) -> range:
        """The folds that validate an in-memory estimator, last first. `auto` uses fewer on large i.i.d. data."""
        needs_all = self.is_time_series or self.has_split_groups or self.prediction_limits is None
        n_folds = FOLD_COUNT if needs_all else math.ceil(_TARGET_VALIDATION_ROWS * FOLD_COUNT / len(self.train))
        return range(FOLD_COUNT)[::-1][:n_folds]

    @property
    def panel_columns(self) -> Sequence[PanelColumn]:
        """The columns of --absorb, followed by the other columns of --cluster."""
        return self.source.panel_columns

    @property
    def absorbed_columns(self) -> list[PanelColumn]:
        return [column for column in self.panel_columns if column.is_absorbed]

    def iter_batches(self, basis: PolynomialBasis, *, by_cluster: bool = False) -> Iterator[PreparedRows]:
        """Iterate over all training rows, in batches whose term matrix for `basis` fits in memory."""
        return self.source.iter_batches(self.fitted_preprocessor, _BATCH_CELLS // basis.size, by_cluster=by_cluster)

    @property
    def max_leaves(self) -> int:
        """The default leaf budget. One statement may contain both the holdout and final model of a time series."""
        return (
            limits.DEFAULT_LEAVES
            if self.is_time_series or self.prediction_limits is None
            else limits.DEFAULT_BLEND_LEAVES
        )

    def check_deadline(self) -> None:
        self.source.check_deadline()

    def get_limited_target(self, degree: int) -> TargetTransform:
        """Return the target transform with the prediction limits for a linear model of `degree`."""
        if self.prediction_limits is None:
            return self.target
        is_nonlinear = degree > 1 or self.target.is_multiplicative
        return replace(
            self.target, limits=self.prediction_limits.nonlinear if is_nonlinear else self.prediction_limits.linear
        )

    def sample_training_rows(self, max_rows: int) -> PreparedRows:
        """Return a deterministic sample of at most `max_rows` training rows."""
        rows = self.train
        if not self.is_fully_sampled and max_rows > len(rows):
            rows = self.source.sample_training_rows(self.fitted_preprocessor, max_rows / self.n_train)
        return rows.select_rows(slice(max_rows))

    def get_sufficient_statistics(
        self, degree: int, *, scan: bool, reweighting: Reweighting | None = None
    ) -> SufficientStatistics:
        """Return sufficient statistics of at least `degree`: of the full table if `scan`, else of the sample."""
        scan = scan and not self.is_fully_sampled
        if reweighting:
            return self._compute_sufficient_statistics(PolynomialBasis(self.preprocessor, degree), scan, reweighting)
        if scan not in self._statistics_cache or self._statistics_cache[scan].basis.degree < degree:
            self._statistics_cache[scan] = self._compute_sufficient_statistics(
                PolynomialBasis(self.preprocessor, degree), scan, None
            )
        return self._statistics_cache[scan]

    def _compute_sufficient_statistics(
        self, basis: PolynomialBasis, scan: bool, reweighting: Reweighting | None
    ) -> SufficientStatistics:
        rows, folds = self.train, FOLD_COUNT
        in_memory = not scan and self.group_names is None
        if in_memory and self._can_leave_one_out(basis):
            rows = replace(rows, fold=index_split_groups(rows, self.has_split_groups))
            folds = int(rows.fold.max()) + 1

        def accumulate_moments(residualization: Residualization) -> Moments:
            if in_memory:
                return compute_moments(
                    _apply_reweighting(rows, basis, reweighting) if reweighting else rows, basis, folds, residualization
                )
            return self.source.compute_moments(
                self.fitted_preprocessor, basis, scan=scan, reweighting=reweighting, residualization=residualization
            )

        moments = accumulate_moments({})
        residualization = find_residualization(moments, len(self.preprocessor.numeric_features), self.intercept)
        residualized = (
            zero_negligible_residuals(accumulate_moments(residualization), moments, residualization)
            if residualization
            else None
        )
        retained_rows = rows.select_rows(slice(_MAX_TERM_CELLS // basis.size))
        has_all_rows = not scan and len(retained_rows) == len(rows)
        return SufficientStatistics(
            residualized or moments, basis, retained_rows, has_all_rows, residualization if residualized else {}
        )

    def _can_leave_one_out(self, basis: PolynomialBasis) -> bool:
        """Return whether leave-one-out is within its size limits and valid. Target encodings require k folds."""
        n_rows = len(self.train)
        is_small = n_rows <= SMALL_DATASET_ROWS and n_rows * basis.size**3 <= _MAX_LEAVE_ONE_OUT_COST
        return is_small and not self.is_time_series and not self.fitted_preprocessor.encodings


def index_split_groups(rows: PreparedRows, has_split_groups: bool) -> Array:
    """Return a zero-based index for each row: of its split group if `has_split_groups`, else of the row."""
    return np.unique(rows.split_group, return_inverse=True)[1] if has_split_groups else np.arange(len(rows))


def _apply_reweighting(rows: PreparedRows, basis: PolynomialBasis, reweighting: Reweighting) -> PreparedRows:
    model = reweighting.model
    output = build_term_matrix(rows, PolynomialBasis(basis.preprocessor, model.degree)) @ model.weights
    response, factor = reweighting.formula(output + rows.offset, rows.scaled_target)
    return replace(rows, scaled_target=response, sample_weight=rows.sample_weight * factor)
