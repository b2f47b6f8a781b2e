"""Calibration of prediction intervals from out-of-sample residuals."""

import math
from dataclasses import dataclass, replace

import numpy as np

from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.estimators.candidate import ValidationResult
from regsql.estimators.conformal import (
    Residuals,
    build_binary_intervals,
    calibrate_after_shift,
    calibrate_intervals,
    compute_coverage,
)
from regsql.estimators.design import Array, PreparedRows
from regsql.models.bounds import IntervalModel
from regsql.models.model import Model
from regsql.training.intervals.inflation import ResidualSample, compute_row_inflation, estimate_inflation
from regsql.training.model_fitting import UncalibratedModel
from regsql.training.planning import TrainingPlan
from regsql.training.target_type import TargetType

# A distribution shift is detected if the coverage shortfall exceeds both `_MAX_COVERAGE_SHORTFALL` and
# `_SHORTFALL_Z_SCORE` standard errors.
_MAX_COVERAGE_SHORTFALL = 0.05
_SHORTFALL_Z_SCORE = 3


@dataclass(frozen=True)
class CalibrationResult:
    model: Model
    residuals: Residuals  # from cross-validation, with each row's interval inflation subtracted


def calibrate_model(
    uncalibrated: UncalibratedModel, validation: ValidationResult, plan: TrainingPlan
) -> CalibrationResult:
    """Calibrate intervals on the out-of-fold predictions of `validation`, so test coverage is an independent check."""
    assert validation.predicted is not None
    residual_sample = _compute_residuals(uncalibrated, uncalibrated.training_rows, validation.predicted)
    if _predicts_probabilities(plan):
        return CalibrationResult(
            replace(uncalibrated.model, bounds=build_binary_intervals(plan.options.level)), residual_sample.residuals
        )
    if _calibrate_bounds(uncalibrated, residual_sample.residuals, plan) is None:
        return CalibrationResult(uncalibrated.model, residual_sample.residuals)
    inflation = estimate_inflation(uncalibrated, residual_sample.residuals, plan.options.level, residual_sample)
    residuals = residual_sample.residuals.subtract_inflation(
        compute_row_inflation(uncalibrated, inflation, residual_sample.rows)
    )
    return CalibrationResult(
        replace(uncalibrated.model, bounds=_calibrate_bounds(uncalibrated, residuals, plan), inflation=inflation),
        residuals,
    )


def calibrate_final_model(
    final: UncalibratedModel, holdout: UncalibratedModel, calibrated: CalibrationResult, plan: TrainingPlan
) -> Model:
    """Calibrate the `final` time-series model on the cross-validation and test residuals of the `holdout` model."""
    if _predicts_probabilities(plan):
        return replace(final.model, bounds=calibrated.model.bounds)
    coverage, test = plan.options.level, holdout.test_rows
    recent_residuals = _compute_residuals(holdout, test, holdout.predict(test)).residuals
    if calibrated.model.inflation:
        recent_residuals = recent_residuals.subtract_inflation(
            compute_row_inflation(holdout, calibrated.model.inflation, test)
        )
    residuals = calibrated.residuals + recent_residuals
    bounds = _calibrate_bounds(final, residuals, plan)
    if bounds is None:
        return final.model
    if calibrated.model.bounds and _is_undercovered(calibrated.model.bounds, recent_residuals, coverage):
        shifted = calibrate_after_shift(recent_residuals, coverage, log_scale=bounds.log_scale)
        bounds, residuals = replace(shifted, min_value=bounds.min_value, max_value=bounds.max_value), recent_residuals
    return replace(final.model, bounds=bounds, inflation=estimate_inflation(final, residuals, coverage))


def _is_undercovered(bounds: IntervalModel, recent_residuals: Residuals, coverage: float) -> bool:
    if not len(recent_residuals):
        return False
    standard_error = math.sqrt(coverage * (1 - coverage) / recent_residuals.n_split_groups)
    return coverage - compute_coverage(bounds, recent_residuals) > max(
        _MAX_COVERAGE_SHORTFALL, _SHORTFALL_Z_SCORE * standard_error
    )


def _compute_residuals(uncalibrated: UncalibratedModel, rows: PreparedRows, predicted: Array) -> ResidualSample:
    """Return the residuals of `rows`, omitting those without a prediction, such as a time series' first fold."""
    has_prediction = ~np.isnan(predicted)
    if not has_prediction.all():
        rows, predicted = rows.select_rows(has_prediction), predicted[has_prediction]
    centre = uncalibrated.to_interval_scale(predicted)
    n_split_groups = (
        len(np.unique(rows.split_group))
        if uncalibrated.data.has_split_groups and uncalibrated.data.has_complete_split_groups
        else len(rows)
    )
    return ResidualSample(rows, Residuals(centre, uncalibrated.to_interval_scale(rows.actual) - centre, n_split_groups))


def _calibrate_bounds(
    uncalibrated: UncalibratedModel, residuals: Residuals, plan: TrainingPlan
) -> IntervalModel | None:
    target = uncalibrated.model.target
    relative = target.is_multiplicative and not target.log
    bounds = calibrate_intervals(residuals, plan.options.level, log_scale=target.log, relative=relative)
    lowest, highest = plan.target_type.valid_range or (None, None)
    # An explicit algorithm may predict above a fraction's upper limit, so its intervals are not capped.
    is_capped = highest != MAX_MAGNITUDE and (
        plan.prediction_range or plan.family.max_value < MAX_MAGNITUDE or target.is_binary
    )
    return bounds and replace(
        bounds, min_value=None if target.log else lowest, max_value=highest if is_capped else None
    )


def _predicts_probabilities(plan: TrainingPlan) -> bool:
    return plan.target_type is TargetType.BINARY and (plan.is_auto or not plan.family.is_least_squares)
