"""Conformal prediction intervals from out-of-sample residuals, normalised by a fitted spread."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from regsql.estimators.design import Array, to_float_tuple
from regsql.models.bounds import KNOT_COUNT, IntervalModel

_ROWS_PER_KNOT = 100
_MIN_ROWS_FOR_ASYMMETRY = 400
_SKEWNESS_THRESHOLD = 1.0
_STORED_SCORES = 399


@dataclass(frozen=True)
class Residuals:
    """Out-of-sample residuals and their predictions, both on the scale of the intervals."""

    predicted: Array
    values: Array  # actual minus predicted
    n_split_groups: int  # the number of independent observations

    def __len__(self) -> int:
        return len(self.values)

    def __add__(self, other: Residuals) -> Residuals:
        predicted = np.concatenate([self.predicted, other.predicted])
        return Residuals(
            predicted, np.concatenate([self.values, other.values]), self.n_split_groups + other.n_split_groups
        )

    def subtract_inflation(self, inflation: Array) -> Residuals:
        """Return the residuals with each row's squared interval `inflation` subtracted in quadrature."""
        return replace(self, values=np.sign(self.values) * np.sqrt(np.maximum(self.values**2 - inflation, 0)))


def calibrate_intervals(
    residuals: Residuals, coverage: float, *, log_scale: bool = False, relative: bool = False
) -> IntervalModel | None:
    """Return intervals calibrated on `residuals`, or None if their sample size cannot guarantee `coverage`.

    `relative` means that the residuals grow in proportion to the prediction.
    """
    if _compute_quantile_level(residuals.n_split_groups, coverage) > 1:
        return None
    order = np.argsort(residuals.predicted, kind="stable")
    predicted, errors = residuals.predicted[order], residuals.values[order]
    unit_bounds = _fit_spread(predicted, np.abs(errors), residuals.n_split_groups, relative)
    scores = errors / evaluate_spread(unit_bounds, predicted)
    if _should_use_asymmetric_intervals(scores, residuals.n_split_groups, coverage):
        below, above = (
            compute_conformal_quantile(side, (1 + coverage) / 2, residuals.n_split_groups) for side in (-scores, scores)
        )
    else:
        # The prediction is a mean, and the log of a mean exceeds the mean of the logs.
        centre = float(scores.mean()) if log_scale else 0.0
        half_width = compute_conformal_quantile(np.abs(scores - centre), coverage, residuals.n_split_groups)
        below, above = half_width - centre, half_width + centre
    return replace(
        unit_bounds,
        lower_multiplier=max(below, 0.0),
        upper_multiplier=max(above, 0.0),
        log_scale=log_scale,
        calibration_scores=_compress_scores(scores),
    )


def calibrate_after_shift(recent_residuals: Residuals, coverage: float, *, log_scale: bool) -> IntervalModel:
    """Return intervals for a time series whose `recent_residuals` show a distribution shift.

    The intervals are symmetric, because the bias of a model retrained on the recent rows may have either sign.
    """
    half_width = compute_conformal_quantile(np.abs(recent_residuals.values), coverage, recent_residuals.n_split_groups)
    unit_bounds = _build_piecewise_linear_spread(recent_residuals.predicted[:1], np.ones(1), last_slope=0.0)
    scores = _compress_scores(np.concatenate([recent_residuals.values, -recent_residuals.values]))
    return replace(
        unit_bounds,
        lower_multiplier=half_width,
        upper_multiplier=half_width,
        log_scale=log_scale,
        calibration_scores=scores,
    )


def build_binary_intervals(coverage: float) -> IntervalModel:
    """Return binary-target intervals that include each class whose probability exceeds 1 - `coverage`.

    No residuals are needed: the target is 0 or 1, and the prediction is itself the probability of each class.
    """
    tail_probability, ramp = min(1 - coverage, 0.49), 1e-6
    knots = np.array([0, tail_probability, tail_probability + ramp, 1 - tail_probability - ramp, 1 - tail_probability])
    spreads = np.array([0, tail_probability, 1, 1, tail_probability]) + 1e-9
    return replace(_build_piecewise_linear_spread(knots, spreads, last_slope=-1.0), min_value=0.0, max_value=1.0)


def compute_coverage(bounds: IntervalModel, residuals: Residuals) -> float:
    scores = residuals.values / evaluate_spread(bounds, residuals.predicted)
    return float(np.mean((-bounds.lower_multiplier <= scores) & (scores <= bounds.upper_multiplier)))


def evaluate_spread(bounds: IntervalModel, predicted: Array) -> Array:
    """Evaluate the piecewise-linear spread of `bounds` at `predicted`. A test checks parity with the SQL version."""
    spread = np.full(len(predicted), bounds.base_scale)
    for knot, end, slope in zip(bounds.knots, [*bounds.knots[1:], np.inf], bounds.slopes, strict=True):
        spread += slope * (np.clip(predicted, knot, end) - knot)
    return spread


def compute_conformal_quantile(values: Array, coverage: float, n_split_groups: int) -> float:
    """Return the conformal quantile of `values` at `coverage`, or their maximum if the sample is too small."""
    rank = min(math.ceil(_compute_quantile_level(n_split_groups, coverage) * len(values) - 1e-9), len(values))
    return float(np.partition(values, rank - 1)[rank - 1])


def _compute_quantile_level(n: int, coverage: float) -> float:
    """Return the finite-sample quantile level ⌈(n + 1) × `coverage`⌉ / n for `n` residuals."""
    return math.ceil((n + 1) * coverage - 1e-9) / n if n else math.inf


def _should_use_asymmetric_intervals(scores: Array, n_split_groups: int, coverage: float) -> bool:
    """Return whether to estimate each tail separately.

    Requires `n_split_groups` >= `_MIN_ROWS_FOR_ASYMMETRY`, or an absolute skewness above `_SKEWNESS_THRESHOLD`.
    """
    if _compute_quantile_level(n_split_groups, (1 + coverage) / 2) > 1:
        return False
    third_moment = np.mean((scores - scores.mean()) ** 3)
    return n_split_groups >= _MIN_ROWS_FOR_ASYMMETRY or bool(
        abs(third_moment) > _SKEWNESS_THRESHOLD * scores.std() ** 3
    )


def _compress_scores(scores: Array) -> tuple[float, ...]:
    n_stored = min(len(scores), _STORED_SCORES)
    quantiles = np.quantile(scores, np.arange(1, n_stored + 1) / (n_stored + 1), method="weibull")
    return tuple(float(f"{score:.6g}") for score in quantiles)


def _fit_spread(predicted: Array, absolute_errors: Array, n_split_groups: int, relative: bool) -> IntervalModel:
    """Fit the spread to the 90th percentile of `absolute_errors` in bins of `predicted`, which must be sorted."""
    n_bins = min(KNOT_COUNT, n_split_groups // _ROWS_PER_KNOT)
    if n_bins < 2 and relative and predicted[0] > 0:
        return _build_piecewise_linear_spread(predicted[:1], predicted[:1], last_slope=1.0)
    if n_bins < 2 or not absolute_errors.any():
        return _build_piecewise_linear_spread(predicted[:1], np.ones(1), last_slope=0.0)
    # Bins are narrower at both ends, where the error magnitude changes fastest.
    uniform_grid = np.linspace(0, 1, n_bins + 1)
    cosine_grid = (1 - np.cos(np.pi * uniform_grid)) / 2
    edges = np.round((uniform_grid + cosine_grid) / 2 * len(absolute_errors)).astype(int)
    bin_medians = [predicted[(start + end) // 2] for start, end in pairwise(edges)]
    error_quantiles = np.array([np.quantile(absolute_errors[start:end], 0.9) for start, end in pairwise(edges)])
    knots, distinct = np.unique(bin_medians, return_index=True)
    spreads = np.maximum(error_quantiles[distinct], absolute_errors.mean() / 1000)
    if len(knots) == 1:
        return _build_piecewise_linear_spread(knots, spreads, last_slope=0.0)
    # Beyond the last knot, the spread grows no faster than its average slope.
    overall_slope, final_slope = ((spreads[-1] - spreads[i]) / (knots[-1] - knots[i]) for i in (0, -2))
    return _build_piecewise_linear_spread(knots, spreads, last_slope=max(0.0, min(overall_slope, final_slope)))


def _build_piecewise_linear_spread(knots: Array, spreads: Array, last_slope: float) -> IntervalModel:
    n_padding = KNOT_COUNT - len(knots)
    slopes = np.diff(spreads) / np.diff(knots)
    return IntervalModel(
        lower_multiplier=1.0,
        upper_multiplier=1.0,
        base_scale=float(spreads[0]),
        knots=to_float_tuple([*knots, *[knots[-1]] * n_padding]),
        slopes=to_float_tuple([*slopes, *[0] * n_padding, last_slope]),
        min_value=None,
    )
