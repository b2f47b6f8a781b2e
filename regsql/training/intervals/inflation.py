"""Estimates the interval inflation for missing inputs, unseen levels and extrapolation.

Each condition is simulated on training rows, and the resulting prediction shifts are added to observed residuals.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from regsql.estimators.conformal import Residuals, compute_conformal_quantile
from regsql.estimators.design import Array, PreparedRows
from regsql.models.blend import Blend
from regsql.models.inflation import ExtrapolationInflation, IntervalInflation, PooledSlopeInflation
from regsql.models.linear import LinearModel
from regsql.models.preprocessing import CategoricalFeature
from regsql.training.feature_masking import find_missing_rows, mask_as_missing, mask_as_unseen
from regsql.training.model_fitting import EXTRAPOLATION_MARGIN, UncalibratedModel

_MAX_ROWS = 2_000
_MIN_ROWS = 200
_COST_BUDGET = 3e6  # rows × inputs², for wide tables
_MIN_LEVELS_FOR_PROXIES = 20
_SIMULATION_SIZE = 4_000  # pairs of a prediction shift and a residual
_MIN_MISSING_ROWS = 100  # minimum rows with, and without, an input to use observed residuals
_MAX_EXTRAPOLATION_WIDTHS = 1e9
_MAX_LOG_INFLATION = 20  # in log units; a larger inflation makes the interval uninformative


@dataclass(frozen=True)
class ResidualSample:
    """Out-of-sample residuals with their prepared rows."""

    rows: PreparedRows
    residuals: Residuals


def estimate_inflation(
    uncalibrated: UncalibratedModel,
    residuals: Residuals,
    coverage: float,
    residual_sample: ResidualSample | None = None,
) -> IntervalInflation:
    """Estimate the inflation that maintains `coverage`. `residual_sample` must use this model's preprocessor."""
    simulation = _MaskingSimulation(uncalibrated, residuals, coverage)
    model = uncalibrated.model
    shifts = {name: simulation.compute_missing_shift(name) for name in model.used_inputs}
    missing = {name: simulation.estimate_shift_inflation(shift) for name, shift in shifts.items()}
    correlation = simulation.estimate_correlation(missing)
    if residual_sample:
        missing |= _estimate_observed_missing_inflation(uncalibrated, residual_sample, coverage)
    extrapolations = {name: simulation.estimate_extrapolation(name, shift) for name, shift in shifts.items()}
    categories = [category for category in model.preprocessor.categories if category.input in model.used_inputs]
    return IntervalInflation(
        missing=missing,
        correlation=correlation,
        extrapolation={name: item for name, item in extrapolations.items() if item},
        unseen={category.name: simulation.estimate_unseen_level_inflation(category) for category in categories},
        pooled=simulation.estimate_pooled_model_inflation() if model.is_grouped else 0.0,
        pooled_slopes=_estimate_pooled_slope_inflation(uncalibrated, coverage),
    )


def compute_row_inflation(uncalibrated: UncalibratedModel, inflation: IntervalInflation, rows: PreparedRows) -> Array:
    """Return each row's squared inflation for missing inputs, unseen levels and pooled groups, matching the SQL."""
    preprocessor = uncalibrated.model.preprocessor
    missing_masks = {
        name: find_missing_rows(rows, preprocessor, name)
        for name in inflation.missing
        if _has_missing_values(uncalibrated, name)
    }
    amounts = np.array(
        [np.zeros(len(rows)), *(missing_mask * inflation.missing[name] for name, missing_mask in missing_masks.items())]
    )
    total = (1 - inflation.correlation) * (amounts**2).sum(axis=0) + inflation.correlation * amounts.sum(axis=0) ** 2
    by_category = {
        item[0].category.name: item for item in zip(preprocessor.one_hot_encodings, rows.codes.T, strict=True)
    }
    for levels, codes in by_category.values():
        is_unseen = (codes == 0) & ~missing_masks.get(levels.category.input, np.False_)
        total += is_unseen * (inflation.unseen.get(levels.category.name) or 0) ** 2
    if uncalibrated.model.is_grouped and (coefficients := uncalibrated.fit_result.coefficients):
        total += ~coefficients.has_group_model[rows.group] * (inflation.pooled or 0) ** 2
    return np.asarray(total)


def _has_missing_values(uncalibrated: UncalibratedModel, name: str) -> bool:
    return uncalibrated.data.columns[name].n_missing > 0


def _estimate_observed_missing_inflation(
    uncalibrated: UncalibratedModel, residual_sample: ResidualSample, coverage: float
) -> dict[str, float]:
    """Estimate each input's inflation from its observed missing values, which may not be missing at random."""
    absolute_errors, amounts = np.abs(residual_sample.residuals.values), {}
    for name in (name for name in uncalibrated.model.used_inputs if _has_missing_values(uncalibrated, name)):
        missing_mask = find_missing_rows(residual_sample.rows, uncalibrated.model.preprocessor, name)
        if min(missing_mask.sum(), (~missing_mask).sum()) >= _MIN_MISSING_ROWS:
            missing_quantile, present_quantile = (
                compute_conformal_quantile(part, coverage, len(part))
                for part in (absolute_errors[missing_mask], absolute_errors[~missing_mask])
            )
            amounts[name] = math.sqrt(max(missing_quantile**2 - present_quantile**2, 0))
    return amounts


def _find_proxy_inputs(uncalibrated: UncalibratedModel, category: CategoricalFeature) -> list[str]:
    """Return the numeric inputs that nearly identify a level of `category`, as a birth date identifies a customer.

    Trees and kernels can memorise levels through such proxies, which does not generalise to unseen levels.
    """
    if (
        isinstance(uncalibrated.model.predictor, LinearModel)
        or category.calendar_field
        or len(category.levels) < _MIN_LEVELS_FOR_PROXIES
    ):
        return []
    n_levels, proxies = len(category.levels), []
    for name in (name for name in uncalibrated.model.used_inputs if name in uncalibrated.features.values):
        if n_levels / 2 <= len(np.unique(uncalibrated.features.values[name])) <= n_levels:
            n_pairs = uncalibrated.data.count_sample_duplicates([category.input, name]).n_distinct
            if n_pairs == uncalibrated.data.count_sample_duplicates([category.input]).n_distinct:
                proxies.append(name)
    return proxies


def _compute_prediction_factor(n_effects: int, coverage: float) -> float:
    """Return the t prediction half-width for a new effect, in RMS deviations of the `n_effects` observed ones."""
    from scipy.special import stdtrit

    return float(stdtrit(n_effects - 1, (1 + coverage) / 2)) * math.sqrt((n_effects + 1) / (n_effects - 1))


class _MaskingSimulation:
    """Simulates masked inputs on a sample of training rows, and pairs the prediction shifts with residuals."""

    def __init__(self, uncalibrated: UncalibratedModel, residuals: Residuals, coverage: float) -> None:
        self._uncalibrated, self._coverage, self._preprocessor = uncalibrated, coverage, uncalibrated.model.preprocessor
        n_columns = len(self._preprocessor.numeric_features) + len(self._preprocessor.one_hot_encodings)
        self._rows = uncalibrated.training_rows.select_rows(
            slice(int(min(_MAX_ROWS, max(_MIN_ROWS, _COST_BUDGET / n_columns**2))))
        )
        self._predicted = self._predict_rows(self._rows)
        self._residuals = np.random.default_rng(uncalibrated.seed).permutation(
            np.resize(residuals.values, _SIMULATION_SIZE)
        )
        self._n_split_groups = min(residuals.n_split_groups, len(self._rows))
        self._half_width = compute_conformal_quantile(np.abs(self._residuals), coverage, self._n_split_groups)

    def _predict_rows(self, rows: PreparedRows) -> Array:
        return self._uncalibrated.to_interval_scale(self._uncalibrated.predict(rows))

    def compute_missing_shift(self, name: str) -> Array:
        """Return the prediction shifts from masking input `name`, for the rows where it is present."""
        shift = self._predicted - self._predict_rows(self._mask_inputs([name]))
        if not _has_missing_values(self._uncalibrated, name):
            return np.asarray(shift)
        is_present = ~find_missing_rows(self._rows, self._preprocessor, name)
        return np.asarray(shift[is_present] if is_present.any() else shift)

    def _mask_inputs(self, names: list[str]) -> PreparedRows:
        rows, uncalibrated = self._rows, self._uncalibrated
        if sorted_inputs := [name for name in names if name in self._preprocessor.sorted_imputed_values]:
            # Masking a --sorted input changes the ranks of the others, so the preprocessing SQL must run again.
            rows = uncalibrated.prepare_masked_rows(sorted_inputs).select_rows(slice(len(rows)))
        return mask_as_missing(rows, self._preprocessor, names)

    def estimate_shift_inflation(self, shift: Array) -> float:
        """Return the inflation that keeps the coverage when `shift` is added to the residuals."""
        required_half_width = compute_conformal_quantile(
            np.abs(self._residuals + np.resize(shift, _SIMULATION_SIZE)), self._coverage, self._n_split_groups
        )
        return math.sqrt(max(required_half_width**2 - self._half_width**2, 0))

    def estimate_correlation(self, amounts: dict[str, float]) -> float:
        """Return the correlation at which the per-input `amounts` combine to the inflation for all inputs missing."""
        if len(amounts) < 2:
            return 0.0
        joint_amount = self.estimate_shift_inflation(
            self._predicted - self._predict_rows(self._mask_inputs(list(amounts)))
        )
        independent = sum(amount**2 for amount in amounts.values())
        cross_terms = sum(amounts.values()) ** 2 - independent
        return float(np.clip((joint_amount**2 - independent) / cross_terms, 0, 1)) if cross_terms > 0 else 0.0

    def estimate_unseen_level_inflation(self, category: CategoricalFeature) -> float | None:
        rows = mask_as_missing(self._rows, self._preprocessor, _find_proxy_inputs(self._uncalibrated, category))
        shift = self._predicted - self._predict_rows(mask_as_unseen(rows, self._preprocessor, category))
        # A target-encoded effect is already shrunk, so no estimation noise is subtracted.
        is_single = not isinstance(self._uncalibrated.model.predictor, Blend)
        n_terms = sum(
            len(item.labels) for item in self._preprocessor.one_hot_encodings if is_single and item.category is category
        )
        return self._estimate_new_effect_inflation(shift, len(category.levels), n_terms)

    def estimate_pooled_model_inflation(self) -> float | None:
        coefficients = self._uncalibrated.fit_result.coefficients
        assert coefficients
        n_groups = int(coefficients.has_group_model[1:].sum())
        has_group_model = coefficients.has_group_model[self._rows.group]
        if not n_groups or not has_group_model.any():
            return 0.0  # all residuals come from the pooled model
        shift = self._predicted - self._predict_rows(replace(self._rows, group=np.zeros_like(self._rows.group)))
        return self._estimate_new_effect_inflation(shift[has_group_model], n_groups, n_groups * coefficients.basis.size)

    def _estimate_new_effect_inflation(self, shift: Array, n_effects: int, n_estimated: int) -> float | None:
        """Return the inflation for a new level or group, treating the `n_effects` observed ones as a sample."""
        if n_effects < 2:
            return None
        # Subtract the estimation variance twice: it is in both `shift` and the residuals, but not in a new effect.
        noise = 2 * min(n_estimated / self._uncalibrated.data.n_train, 0.25) * np.mean(self._residuals**2)
        return _compute_prediction_factor(n_effects, self._coverage) * math.sqrt(max(np.mean(shift**2) - noise, 0))

    def estimate_extrapolation(self, name: str, shift: Array) -> ExtrapolationInflation | None:
        """Return the inflation for values of input `name` beyond its training range, or None if not applicable.

        The inflation covers a linear or a constant continuation of the effect, and a statistically undetectable effect.
        """
        model = self._uncalibrated.model
        value_range = model.inputs[name].training_range
        exposure = self._preprocessor.exposure
        if value_range is None or value_range[0] == value_range[1] or (exposure and exposure.input == name):
            return None
        values = self._uncalibrated.features.values[name]
        is_sorted = name in self._preprocessor.sorted_imputed_values
        features = [
            item
            for item in self._preprocessor.numeric_features
            if (item.rank is not None if is_sorted else item.input == name)
        ]
        logged = any(feature.log_floor is not None for feature in features) and value_range[0] > 0
        low, high = (math.log(value_range[0]), math.log(value_range[1])) if logged else value_range
        width = high - low
        deviation = float(np.nanstd(np.log(values) if logged else values)) or width
        slope = math.sqrt(np.mean(shift**2)) / deviation
        is_polynomial = isinstance(model.predictor, LinearModel) and model.predictor.degree > 1
        # At one range width beyond the range, the inflation equals the input's total effect over the range.
        per_unit = math.hypot(slope, self._half_width / 2 / width) / (1 - EXTRAPOLATION_MARGIN)
        # A polynomial's extrapolation error is unknown.
        max_distance = width * (1 - EXTRAPOLATION_MARGIN if is_polynomial else _MAX_EXTRAPOLATION_WIDTHS)
        if model.target.log and per_unit:
            max_distance = min(max_distance, _MAX_LOG_INFLATION / per_unit)
        return ExtrapolationInflation(
            low - EXTRAPOLATION_MARGIN * width, high + EXTRAPOLATION_MARGIN * width, logged, per_unit, max_distance
        )


def _estimate_pooled_slope_inflation(
    uncalibrated: UncalibratedModel, coverage: float
) -> tuple[PooledSlopeInflation, ...]:
    """Estimate the inflation for groups that use a pooled slope, from the spread of the other groups' slopes."""
    coefficients = uncalibrated.fit_result.coefficients
    constants = uncalibrated.fit_result.group_constants
    names = uncalibrated.data.group_names
    if coefficients is None or constants is None or names is None:
        return ()
    pooled_slopes = []
    for index, feature in enumerate(uncalibrated.model.preprocessor.numeric_features):
        is_constant = ~np.isnan(constants[:, index])
        constant_groups = np.flatnonzero(is_constant & coefficients.has_group_model)
        if is_constant[0] or not len(constant_groups) or feature.category:
            continue
        slopes = coefficients.weights[:, 1 + index]
        slope_differences = (
            slopes[~is_constant & coefficients.has_group_model][1:] - slopes[0]
        ) / uncalibrated.model.target.scale
        per_unit = (
            _compute_prediction_factor(len(slope_differences), coverage) * math.sqrt(np.mean(slope_differences**2))
            if len(slope_differences) > 1
            else None
        )
        groups = tuple(names[group - 1] for group in constant_groups.tolist())
        pooled_slopes.append(
            PooledSlopeInflation(index, groups, tuple(constants[constant_groups, index].tolist()), per_unit)
        )
    return tuple(pooled_slopes)
