"""The effect of regressors and holidays: pooled gradient boosting, then a ridge regression for each series."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from regsql.estimators.design import Array
from regsql.forecasting.arrays import compute_row_means, compute_window_sums, divide_safely, fill_missing, solve_ridge
from regsql.forecasting.seasonality import Cycle, decompose_series

_BACKFITTING_STEPS, _ROUNDS_PER_STEP = 4, 12
_MIN_BOOSTED_CELLS = 200
_BOOSTING_SETTINGS = {
    "max_depth": 5,
    "eta": 0.25,
    "lambda": 10,
    "min_child_weight": 5,
    "base_score": 0,
    "max_bin": 64,
    "nthread": 1,
}
_PENALTY = 2.0


class EffectEstimator:
    """Relates the regressors of a batch to the deviations of its values from their level and seasonality."""

    def __init__(self, values: Array, regressors: Array, cycles: Sequence[Cycle], level_window: int) -> None:
        """`regressors` has the shape (series, past and future periods, regressors)."""
        self._values, self._regressors, self._cycles = values, regressors, cycles
        self._half_window, self._count = level_window // 2, values.shape[1]
        self._is_observed = ~np.isnan(values)
        period_count = regressors.shape[1]
        self._profile = decompose_series(
            values, cycles, period_count, [np.zeros(each.length) for each in cycles]
        ).fitted
        magnitude = compute_row_means(np.abs(values))
        level = np.pad(
            self._average_nearby(np.abs(self._profile.remove_from(values))),
            ((0, 0), (0, period_count - self._count)),
            mode="edge",
        )
        self._scale = np.where(
            (values < 0).any(axis=1, keepdims=True),
            magnitude,
            np.maximum(level * self._profile.factor, 0.2 * magnitude),
        )
        self._target = divide_safely(values, self._scale[:, : self._count], np.nan)

    def train_booster(self) -> Any:
        """Returns an XGBoost model of the relative effect, or None if there are too few observations."""
        import xgboost

        cells = np.flatnonzero(~np.isnan(self._target))
        if len(cells) < _MIN_BOOSTED_CELLS:
            return None
        features = self._build_features()[:, : self._count].reshape(self._values.size, -1)
        all_rows, training_rows = (xgboost.DMatrix(each, nthread=1) for each in (features, features[cells]))
        effect, booster = np.zeros(self._values.shape), None
        for _ in range(_BACKFITTING_STEPS):
            residuals = self._remove_level_and_seasonality(self._values - effect * self._scale[:, : self._count])
            residuals = divide_safely(residuals, self._scale[:, : self._count])
            training_rows.set_label((effect + residuals).ravel()[cells])
            # A split must reduce the squared error by more than the best of many splits of pure noise would.
            settings = _BOOSTING_SETTINGS | {"gamma": 15 * float(np.mean(residuals.ravel()[cells] ** 2))}
            booster = xgboost.train(settings, training_rows, _ROUNDS_PER_STEP, xgb_model=booster)
            effect = booster.predict(all_rows).reshape(effect.shape)
        return booster

    def estimate_effect(self, booster: Any) -> Array:
        """Returns the effect on each past and future period, in the units of the values."""
        shape, scale = self._scale.shape, self._scale
        effect = np.zeros(shape)
        if booster:
            effect = booster.inplace_predict(self._build_features().reshape(scale.size, -1)).reshape(shape) * scale
        inputs = [effect, *(self._standardize_regressor(each) * scale for each in np.moveaxis(self._regressors, 2, 0))]
        design = np.stack([self._remove_level_and_seasonality(each[:, : self._count]) for each in inputs], axis=1)
        residuals = self._remove_level_and_seasonality(self._values - effect[:, : self._count])
        unit = np.maximum(scale.mean(axis=1, keepdims=True), 1e-100)
        design, residuals = design / unit[..., None], residuals / unit
        gram, moments = design @ design.transpose(0, 2, 1), (design @ residuals[..., None])[..., 0]
        # Each coefficient is shrunk by its own significance, so that an irrelevant regressor adds no noise.
        coefficients = solve_ridge(gram, moments, 1e-6)
        unexplained = (residuals**2).sum(axis=1) - (coefficients * moments).sum(axis=1)
        noise = divide_safely(np.maximum(unexplained, 0), self._is_observed.sum(axis=1) - 2 * len(inputs), 1e9)
        coefficients = solve_ridge(gram, moments, _PENALTY * noise[:, None] / (coefficients**2 + 1e-12) + 1e-6)
        return np.asarray(effect + np.einsum("sk,kst->st", coefficients, np.array(inputs)))

    def _standardize_regressor(self, regressor: Array) -> Array:
        past = np.where(self._is_observed, regressor[:, : self._count], np.nan)
        centre = compute_row_means(past)
        deviation = np.sqrt(compute_row_means((past - centre) ** 2))
        return fill_missing(divide_safely(regressor - centre, deviation - 1e-9 * np.abs(centre)))

    def _build_features(self) -> Array:
        """Returns the regressors, the same relative to each series, and the seasonal profile of each series."""
        regressors, factor = np.moveaxis(self._regressors, 2, 0), self._profile.factor
        varying = [each for each in regressors if len(each) > 1]
        phases = [np.broadcast_to(each.slots % each.length, factor.shape) for each in self._cycles[:1]]
        lowest = np.broadcast_to(factor.min(axis=1, keepdims=True), factor.shape)
        columns = [*regressors, *map(self._standardize_regressor, varying), *phases, factor, lowest]
        return np.stack(columns, axis=2, dtype=np.float32)

    def _average_nearby(self, values: Array) -> Array:
        half = self._half_window
        sums, counts = (compute_window_sums(each, half, half) for each in (fill_missing(values), ~np.isnan(values)))
        return divide_safely(sums, counts)

    def _remove_level_and_seasonality(self, values: Array) -> Array:
        """Returns the deviations of `values` from a moving average and from the mean of each phase, or 0 if missing."""
        deviations = self._remove_seasonality(np.where(self._is_observed, values, 0))
        deviations -= self._average_nearby(np.where(self._is_observed, deviations, np.nan)) * self._is_observed
        return self._remove_seasonality(deviations)

    def _remove_seasonality(self, values: Array) -> Array:
        scale = self._scale[:, : self._count] * self._is_observed
        for cycle in (cycle for cycle in self._cycles if self._count >= 3 * cycle.length):
            phases = cycle.slots[: self._count] % cycle.length
            indicators = np.eye(cycle.length)[phases]
            values = values - divide_safely(values @ indicators, scale @ indicators)[:, phases] * scale
        return values
