"""Cross-validation with early stopping along a training path, such as boosting rounds or decreasing penalties."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import tee

import numpy as np

from regsql.estimators.candidate import ValidationResult, evaluate_predictions
from regsql.estimators.design import Array, PreparedRows, compute_error, fit_smearing_factor
from regsql.estimators.prepared_data import PreparedData
from regsql.models.artifact import Hyperparameters
from regsql.models.blend import SinglePredictor
from regsql.models.target import TargetTransform

_TRAIN_ERROR_ROWS = 1_000
_EARLY_STOPPING_CHECKPOINTS = 2  # consecutive checkpoints without improvement that stop training
_MIN_RELATIVE_IMPROVEMENT = 0.0005


@dataclass(frozen=True)
class Checkpoint:
    """A model at one point of its training path. Its callables are valid only until the next checkpoint."""

    settings: Hyperparameters  # the settings that reproduce this checkpoint
    validation_outputs: Array  # raw predictions for the validation rows
    predict: Callable[[PreparedRows], Array]
    export_predictor: Callable[[], SinglePredictor]
    n_leaves: int = 0  # an upper bound on the total leaf count


# Takes the training rows and the validation rows, and yields checkpoints.
TrainingPath = Callable[[PreparedRows, PreparedRows], Iterator[Checkpoint]]


@dataclass(frozen=True)
class BestCheckpoint:
    settings: Hyperparameters
    validation: ValidationResult
    n_leaves: int


@dataclass(frozen=True)
class _Fold:
    validation_indexes: Array  # the rows of this fold
    training_indexes: Array  # a subset of the training rows, for the training error
    checkpoints: Iterator[Checkpoint]


def find_best_checkpoint(
    data: PreparedData,
    target: TargetTransform,
    path: TrainingPath,
    *,
    max_rows: int,
    incumbent: ValidationResult | None = None,
) -> BestCheckpoint | None:
    """Train each fold on at most `max_rows` rows, with joint early stopping, and return the best checkpoint.

    Return None if the first fold's error exceeds that of `incumbent` by the margin of `_is_clearly_worse`.
    """
    folds = list(_iter_folds(data, path, max_rows))
    if not folds:  # No validation is possible, so use the first checkpoint.
        first_checkpoint, no_predictions = next(path(data.train, data.train)), np.full(len(data.train), np.nan)
        return BestCheckpoint(
            first_checkpoint.settings,
            evaluate_predictions(target, data.train, first_checkpoint.validation_outputs, no_predictions),
            first_checkpoint.n_leaves,
        )
    if incumbent and len(folds) > 1:
        trial, replay = tee(folds[0].checkpoints)
        if _is_clearly_worse(
            _train_with_early_stopping(
                data, target, [_Fold(folds[0].validation_indexes, folds[0].training_indexes, trial)]
            ),
            incumbent,
            data.train,
        ):
            return None
        folds[0] = _Fold(folds[0].validation_indexes, folds[0].training_indexes, replay)
    return _train_with_early_stopping(data, target, folds)


def _iter_folds(data: PreparedData, path: TrainingPath, max_rows: int) -> Iterator[_Fold]:
    rows, n_train_error_rows = data.train, _TRAIN_ERROR_ROWS
    for fold in data.validation_folds:
        train = np.flatnonzero(rows.fold < fold if data.is_time_series else rows.fold != fold)[:max_rows]
        validation_indexes = np.flatnonzero(rows.fold == fold)
        if len(train) and len(validation_indexes):
            train_error_indexes, n_train_error_rows = train[:n_train_error_rows], 0
            yield _Fold(
                validation_indexes,
                train_error_indexes,
                path(rows.select_rows(train), rows.select_rows(np.r_[validation_indexes, train_error_indexes])),
            )


def _train_with_early_stopping(data: PreparedData, target: TargetTransform, folds: Sequence[_Fold]) -> BestCheckpoint:
    rows, best, n_without_improvement = data.train, None, 0
    for checkpoints in zip(*(fold.checkpoints for fold in folds), strict=False):
        data.check_deadline()
        fitted, held_out = np.full((2, len(rows)), np.nan)
        for fold, checkpoint in zip(folds, checkpoints, strict=True):
            held_out[fold.validation_indexes], fitted[fold.training_indexes] = np.split(
                checkpoint.validation_outputs, [len(fold.validation_indexes)]
            )
        # A flexible model's in-sample residuals would underestimate the smearing factor.
        validation = evaluate_predictions(fit_smearing_factor(target, rows, held_out), rows, fitted, held_out)
        n_without_improvement += 1
        if best is None or (validation.cv_error or 0) < (1 - _MIN_RELATIVE_IMPROVEMENT) * (
            best.validation.cv_error or 0
        ):
            best = BestCheckpoint(checkpoints[0].settings, validation, checkpoints[0].n_leaves)
            n_without_improvement = 0
        if n_without_improvement == _EARLY_STOPPING_CHECKPOINTS:
            break
    assert best
    return best


def _is_clearly_worse(trial: BestCheckpoint, incumbent: ValidationResult, rows: PreparedRows) -> bool:
    """Return whether the error of `trial` exceeds that of `incumbent` by a fraction above 0.1 + 2/√n.

    n is the number of predicted rows. The margin covers sampling noise, and retains models that may improve a blend.
    """
    trial_predictions = trial.validation.predicted
    incumbent_predictions = incumbent.predicted
    family = incumbent.target.family
    assert trial_predictions is not None and incumbent_predictions is not None
    has_prediction = ~np.isnan(trial_predictions)
    incumbent_error = compute_error(family, np.where(has_prediction, incumbent_predictions, np.nan), rows)
    return incumbent_error is not None and (trial.validation.cv_error or 0) > incumbent_error * (
        1.1 + 2 / int(has_prediction.sum()) ** 0.5
    )
