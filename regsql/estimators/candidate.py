"""Search candidates, their cross-validation results, and model selection."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from regsql.estimators.design import Array, PreparedRows, compute_error
from regsql.models.artifact import EstimatorConfig, PreprocessingVariant
from regsql.models.family import GAUSSIAN, Family
from regsql.models.target import TargetTransform


@dataclass(frozen=True, eq=False)
class ValidationResult:
    """The cross-validation result of one candidate."""

    target: TargetTransform  # includes the candidate's smearing factor and prediction limits
    train_rmse: float | None
    cv_rmse: float | None
    cv_error: float | None  # under the family's loss; the ranking criterion
    # Out-of-fold predictions for the sample's training rows, with NaN for rows that no fold predicted. None if another
    # penalty of the same path scored better, which makes this candidate ineligible.
    predicted: Array | None


@dataclass(frozen=True, eq=False)
class Candidate:
    """A row of the `candidates` view: either `validation` or the `reason` for skipping is set."""

    choice: EstimatorConfig
    complexity: tuple[int, ...] = ()  # candidates of equal complexity are ranked by error alone
    validation: ValidationResult | None = None
    reason: str | None = None
    n_leaves: int = 0  # an upper bound on the total leaf count
    parts: tuple[Candidate, ...] = ()  # the components of a blend

    def require_validation(self) -> ValidationResult:
        assert self.validation, "a skipped candidate has no validation result"
        return self.validation


def make_skipped_candidate(algorithm: str, reason: str) -> Candidate:
    return Candidate(EstimatorConfig(algorithm, {}, PreprocessingVariant()), reason=reason)


def rank_candidates(candidates: Iterable[Candidate]) -> list[Candidate]:
    """Return the eligible `candidates` in ascending order of cross-validation error."""
    errors = {c: c.validation.cv_error or 0 for c in candidates if c.validation and c.validation.predicted is not None}
    return sorted(errors, key=errors.__getitem__)


def evaluate_predictions(
    target: TargetTransform, rows: PreparedRows, fitted: Array, held_out: Array
) -> ValidationResult:
    """Compute error metrics from raw in-sample (`fitted`) and out-of-fold (`held_out`) predictions for `rows`."""
    predicted = target.inverse_transform(held_out)
    cv_rmse = compute_error(GAUSSIAN, predicted, rows)
    return ValidationResult(
        target=target,
        train_rmse=compute_error(GAUSSIAN, target.inverse_transform(fitted), rows),
        cv_rmse=cv_rmse,
        cv_error=cv_rmse if target.family is GAUSSIAN else compute_error(target.family, predicted, rows),
        predicted=predicted,
    )


def select_candidate(candidates: Sequence[Candidate], family: Family, rows: PreparedRows, n_train: int) -> Candidate:
    """Return the simplest candidate whose error is within one standard error of the best.

    The standard error is that of the paired loss difference, clamped to between 1/(4√n) and 1/√n of the best error.
    Without the lower bound, negligible differences between similar models are significant; without the upper bound, one
    outlier makes any difference insignificant.
    """
    validations = {c: c.validation for c in candidates if c.validation and c.validation.predicted is not None}
    error_floor = 1e-7 * (compute_error(family, np.full(len(rows), rows.actual.mean()), rows) or 0.0)
    errors = {candidate: _get_ranking_error(validation, error_floor) for candidate, validation in validations.items()}
    best = min(validations, key=errors.__getitem__)
    lower_threshold = errors[best] * (1 + n_train**-0.5 / 4)
    upper_threshold = errors[best] * (1 + n_train**-0.5)
    for candidate in sorted(validations, key=lambda candidate: (candidate.complexity, errors[candidate])):
        if errors[candidate] <= lower_threshold:
            return candidate
        if errors[candidate] <= upper_threshold:
            loss_difference = errors[candidate] ** 2 - errors[best] ** 2
            if loss_difference <= _compute_paired_standard_error(
                validations[candidate], validations[best], family, rows, n_train
            ):
                return candidate
    return best


def _get_ranking_error(validation: ValidationResult, error_floor: float) -> float:
    error = validation.cv_error
    return np.inf if error is None or np.isnan(error) else max(error, error_floor)


def _compute_paired_standard_error(
    first: ValidationResult, second: ValidationResult, family: Family, rows: PreparedRows, n_train: int
) -> float:
    """Return the standard error of the mean loss difference on `rows`, rescaled to `n_train` rows."""
    loss_differences = family.loss(rows.actual, first.predicted) - family.loss(rows.actual, second.predicted)
    weighted = (loss_differences * rows.sample_weight / rows.sample_weight.mean())[~np.isnan(loss_differences)]
    if not len(weighted):
        return 0.0
    return float(weighted.std() / np.sqrt(n_train * len(weighted) / len(rows)))
