"""Partial dependence: the mean prediction over sample rows when one input is set to each value of a grid."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from regsql.estimators.design import Array, PreparedRows
from regsql.models.inputs import FeatureType
from regsql.models.preprocessing import CategoricalFeature, NumericFeature, Preprocessor
from regsql.training.model_fitting import UncalibratedModel

_MAX_INPUTS = 20
_GRID_POINTS = 12
_MIN_ROWS_PER_LEVEL = 5  # A rarer level may identify a person.
_MAX_ROWS, _MIN_ROWS = 200, 20
_CELL_BUDGET = 6_000  # rows × columns


def compute_partial_dependence(
    uncalibrated: UncalibratedModel, importances: Mapping[str, float]
) -> list[dict[str, Any]]:
    """Return the `effects` rows for the top `_MAX_INPUTS` inputs by `importances`.

    Inputs of --sorted and --absorb are omitted.
    """
    model, preprocessor = uncalibrated.model, uncalibrated.model.preprocessor
    n_rows = min(
        _MAX_ROWS,
        max(_MIN_ROWS, _CELL_BUDGET // (len(preprocessor.numeric_features) + len(preprocessor.one_hot_encodings))),
    )
    sample, points = uncalibrated.training_rows.select_rows(slice(n_rows)), []
    names = [name for name in importances if name in uncalibrated.features.inputs and name in model.used_inputs]
    for name in sorted(names, key=lambda name: -importances[name])[:_MAX_INPUTS]:
        grid = _build_grid(uncalibrated, name)
        rows = sample.select_rows(np.tile(np.arange(len(sample)), len(grid)))
        if len(grid) > 1:
            predicted = uncalibrated.predict(_assign_grid_values(rows, preprocessor, name, grid))
            means = predicted.reshape(len(grid), -1).mean(axis=1).tolist()
            points += [
                _build_curve_point(name, model.inputs[name].feature_type, *point)
                for point in zip(grid, means, strict=True)
            ]
    return [row | {"position": position} for position, row in enumerate(points)]


def _build_grid(uncalibrated: UncalibratedModel, name: str) -> list[Any]:
    """Return the grid for input `name`: its most frequent levels, or quantiles from the 2nd to the 98th percentile."""
    if name in uncalibrated.features.values:
        quantiles = np.nanquantile(
            uncalibrated.features.values[name], np.linspace(0.02, 0.98, _GRID_POINTS), method="nearest"
        )
        return list(np.unique(quantiles).tolist())
    counts = uncalibrated.features.levels[CategoricalFeature(name, name)]
    top_indexes = np.argsort(-counts.row_counts, kind="stable")[:_GRID_POINTS]
    return [
        counts.levels[index]
        for index in sorted(top_indexes.tolist())
        if counts.row_counts[index] >= _MIN_ROWS_PER_LEVEL
    ]


def _build_curve_point(name: str, feature_type: FeatureType, point: Any, mean: float) -> dict[str, Any]:
    level = (
        point
        if feature_type is FeatureType.TEXT
        else str(np.datetime64(int(point // 1), "D"))
        if feature_type is FeatureType.TIME
        else None
    )
    return {
        "feature": name,
        "value": None if feature_type is FeatureType.TEXT else point,
        "level": level,
        "mean_prediction": mean,
    }


def _assign_grid_values(rows: PreparedRows, preprocessor: Preprocessor, name: str, grid: list[Any]) -> PreparedRows:
    """Set input `name` to one `grid` value in each block of `rows`. For a time input, only the trend changes."""
    numeric_features, codes, n_repeats = rows.numeric_features, rows.codes, len(rows) // len(grid)
    for i, feature in enumerate(preprocessor.numeric_features):
        if feature.input == name and not (feature.category and feature.category.calendar_field):
            numeric_features[:, i] = np.repeat(_preprocess_grid(feature, grid), n_repeats)
    for i, levels in enumerate(preprocessor.one_hot_encodings):
        if levels.category.name == name:
            codes[:, i] = np.repeat(
                np.minimum(_get_level_indexes(levels.category, grid), len(levels.labels)), n_repeats
            )
    return replace(rows, numeric_features=numeric_features, codes=codes)


def _get_level_indexes(category: CategoricalFeature, levels: list[str]) -> list[int]:
    return [category.levels.index(level) + 1 for level in levels]


def _preprocess_grid(feature: NumericFeature, grid: list[Any]) -> Array:
    """Return the preprocessed values of `feature` at `grid`. A test checks parity with the SQL version."""
    if feature.category:
        return np.array(feature.encoding)[_get_level_indexes(feature.category, grid)]
    values = np.array(grid) if feature.log_floor is None else np.log(grid)
    return np.asarray(((np.clip(values, *feature.clip) if feature.clip else values) - feature.centre) * feature.scale)
