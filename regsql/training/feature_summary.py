"""The rows of the `features` view: each input's preprocessing, or the reason for its exclusion."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import permutations
from typing import Any

import numpy as np

from regsql.engines import LogicalType
from regsql.estimators.coefficients import Coefficients
from regsql.formatting import format_count, format_number
from regsql.models.artifact import ModelArtifact
from regsql.models.blend import Blend
from regsql.models.model import Model
from regsql.models.preprocessing import CategoricalFeature, NumericFeature, OneHotEncoding
from regsql.options import FitOptions
from regsql.source.column_stats import ColumnStats
from regsql.training.feature_stats import FeatureStats
from regsql.training.relation import RowFilter

ZERO_WEIGHT_REASON = "it got no weight"
_REDUNDANT_REASON = "it is redundant, because the inputs before it determine it"
_ABSORBED_REASON = "it is redundant, because the absorbed effects and the inputs before it determine it"


def find_excluded_inputs(features: FeatureStats, model: Model, coefficients: Coefficients | None) -> dict[str, str]:
    """Map each candidate input that `model` does not use to the reason for its exclusion."""
    redundant = [coefficients.basis.inputs[index] for index in coefficients.redundant_terms] if coefficients else []
    unused = [name for name in features.inputs if name not in model.used_inputs]
    redundancy_reason = _ABSORBED_REASON if model.preprocessor.fixed_effects else _REDUNDANT_REASON
    return features.excluded | {
        name: redundancy_reason if {name} in redundant else ZERO_WEIGHT_REASON for name in unused
    }


def find_identifier_columns(options: FitOptions, features: FeatureStats) -> dict[str, str]:
    """Map each key, entity or cluster column that is not an input to the reason for its exclusion."""
    reasons = dict.fromkeys(options.key, "it is the key")
    if options.entity_column:
        reasons.setdefault(options.entity_column, "it is the entity")
    reasons = dict.fromkeys(options.cluster, "it is the cluster") | reasons
    return {name: reason for name, reason in reasons.items() if name not in (*features.inputs, *options.absorb)}


@dataclass(frozen=True)
class FeatureTable:
    artifact: ModelArtifact
    columns: Mapping[str, ColumnStats]
    row_filter: RowFilter
    excluded: Mapping[str, str]
    importances: Mapping[str, float]

    def build_rows(self) -> list[dict[str, Any]]:
        """Return the rows of the `features` view in descending order of importance."""
        steps = _describe_preprocessing(self.artifact.model)
        column_types = {column.name: column.kind for column in self.artifact.columns}
        rows = [
            self._build_row(name, column_types.get(name), steps.get(name, [])) for name in {**steps, **self.excluded}
        ]
        return sorted(rows, key=lambda row: math.inf if row["importance"] is None else -row["importance"])

    def _build_row(self, name: str, stored_type: LogicalType | None, steps: list[str]) -> dict[str, Any]:
        used = name not in self.excluded
        return {
            "feature": name,
            "kind": self._get_type_name(name, stored_type),
            "n_missing": self.columns[name].n_missing if name in self.columns else None,
            "treatment": "; ".join([*steps, *self._describe_row_filters(name)])
            if used
            else f"left out: {self.excluded[name]}",
            "importance": self.importances.get(name) if used else None,
            "used": used,
        }

    def _get_type_name(self, name: str, stored_type: LogicalType | None) -> str:
        inputs = self.artifact.model.inputs
        if name in inputs and stored_type is not LogicalType.BOOLEAN:
            return inputs[name].feature_type.value
        return (stored_type or LogicalType.NUMBER).value

    def _describe_row_filters(self, name: str) -> list[str]:
        descriptions = ["training rows without it dropped"] if self.row_filter.required else []
        if name in self.row_filter.bounds:
            descriptions.append("training rows with extreme values dropped")
        return descriptions


def _describe_preprocessing(model: Model) -> dict[str, list[str]]:
    """Map each input of `model` to its preprocessing steps. For a blend, use the highest-weight component."""
    preprocessor = (
        model.predictor.components[0].preprocessor if isinstance(model.predictor, Blend) else model.preprocessor
    )
    steps: dict[str, list[str]] = {name: [] for name in model.inputs}
    n_sorted = len(preprocessor.sorted_imputed_values)
    for name, fill in preprocessor.sorted_imputed_values.items():
        steps[name] = [f"sorted into sorted_1 to sorted_{n_sorted}", f"missing becomes {format_number(fill)}"]
    for feature in (item for item in preprocessor.numeric_features if not item.factors):
        steps.setdefault(feature.input_name, []).extend(_describe_numeric_feature(feature))
    for levels in preprocessor.one_hot_encodings:
        steps[levels.category.input].append(_describe_one_hot_encoding(levels))
    for inputs in dict.fromkeys(
        frozenset(preprocessor.get_input_names(item)) for item in preprocessor.numeric_features if item.factors
    ):
        for name, other in permutations(inputs):
            steps[name].append(f"interacts with {other}")
    for effects in preprocessor.fixed_effects:
        steps[effects.input] = [f"absorbed: a fixed effect for each of {format_count(len(effects.levels), 'level')}"]
    if preprocessor.exposure:
        steps[preprocessor.exposure.input_name] = ["the exposure: the prediction is proportional to it"]
    return steps


def _describe_numeric_feature(feature: NumericFeature) -> list[str]:
    if feature.category:
        return [f"{_describe_level_count(feature.category)}, each replaced by its mean target"]
    if feature.is_time:
        return ["a trend in days since 1970"]
    logged = feature.log_floor is not None

    def format_original_value(value: float) -> str:
        with np.errstate(over="ignore"):
            return format_number(np.exp(value) if logged else value)

    steps = ["logged"] if logged else []
    if feature.clip:
        steps.append(f"clipped to {format_original_value(feature.clip[0])} to {format_original_value(feature.clip[1])}")
    steps.append("scaled")
    if feature.input is not None:
        steps.append(f"missing becomes {format_original_value(feature.imputed_value)}")
    return steps


def _describe_one_hot_encoding(levels: OneHotEncoding) -> str:
    n_pooled = len(levels.category.levels) - len(levels.labels) + 1
    rare = f", {n_pooled:,} rare ones pooled as (other)" if n_pooled > 1 else ""
    return f"{_describe_level_count(levels.category)}, a term each{rare}"


def _describe_level_count(category: CategoricalFeature) -> str:
    part = f"{category.calendar_field}: " if category.calendar_field else ""
    return part + format_count(len(category.levels), "level")
