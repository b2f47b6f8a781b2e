"""Feature masking: sets an input of prepared rows to a missing value or an unseen level."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from regsql.estimators.design import Array, PreparedRows
from regsql.models.inputs import MISSING_LEVEL
from regsql.models.preprocessing import CategoricalFeature, NumericFeature, OneHotEncoding, Preprocessor


def _find_missing_level_index(category: CategoricalFeature) -> int:
    return category.levels.index(MISSING_LEVEL) + 1 if MISSING_LEVEL in category.levels else 0


def _get_imputed_value(feature: NumericFeature) -> float:
    if feature.category:
        return feature.encoding[_find_missing_level_index(feature.category)]
    return (feature.imputed_value - feature.centre) * feature.scale


def _get_missing_code(levels: OneHotEncoding) -> int:
    return min(_find_missing_level_index(levels.category), len(levels.labels))


def mask_as_missing(rows: PreparedRows, preprocessor: Preprocessor, names: Collection[str]) -> PreparedRows:
    numeric_features, codes = rows.numeric_features.copy(order="K"), rows.codes.copy(order="K")
    for i, feature in enumerate(preprocessor.numeric_features):
        if feature.input_name in names:
            numeric_features[:, i] = _get_imputed_value(feature)
    for i, levels in enumerate(preprocessor.one_hot_encodings):
        if levels.category.input in names:
            codes[:, i] = _get_missing_code(levels)
    for i, effects in enumerate(preprocessor.fixed_effects):
        if effects.input in names:
            rows = replace(rows, panel_codes=rows.panel_codes * (np.arange(rows.panel_codes.shape[1]) != i))
    if preprocessor.exposure and preprocessor.exposure.input in names:
        rows = replace(rows, offset=np.full(len(rows), preprocessor.exposure.imputed_value))
    return replace(rows, numeric_features=numeric_features, codes=codes)


def mask_as_unseen(rows: PreparedRows, preprocessor: Preprocessor, category: CategoricalFeature) -> PreparedRows:
    numeric_features, codes = rows.numeric_features.copy(order="K"), rows.codes.copy(order="K")
    for i, feature in enumerate(preprocessor.numeric_features):
        if feature.category and feature.category.name == category.name:
            numeric_features[:, i] = feature.encoding[0]
    for i, levels in enumerate(preprocessor.one_hot_encodings):
        if levels.category.name == category.name:
            codes[:, i] = 0
    return replace(rows, numeric_features=numeric_features, codes=codes)


def find_missing_rows(rows: PreparedRows, preprocessor: Preprocessor, name: str) -> Array:
    """Return a mask of the rows where input `name` has its imputed value. The input must have missing values."""
    for i, effects in enumerate(preprocessor.fixed_effects):
        if effects.input == name:
            return np.asarray(rows.panel_codes[:, i] == 0)
    for i, feature in enumerate(preprocessor.numeric_features):
        if feature.input == name:
            return np.asarray(rows.numeric_features[:, i] == _get_imputed_value(feature))
    for i, levels in enumerate(preprocessor.one_hot_encodings):
        if levels.category.input == name:
            return np.asarray(rows.codes[:, i] == _get_missing_code(levels))
    return np.zeros(len(rows), dtype=bool)  # `name` is in --sorted
