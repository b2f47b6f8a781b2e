"""Profiles the rows to be scored, so that the scoring SQL can omit unnecessary per-row checks."""

import math
from collections.abc import Collection, Mapping
from dataclasses import dataclass

from regsql.models.inputs import FeatureType
from regsql.models.model import Model
from regsql.source.column_stats import ColumnStats, compute_column_stats
from regsql.source.table import Source


@dataclass(frozen=True)
class InputProfile:
    complete: Collection[str] = ()  # columns that are never missing
    in_distribution: Collection[str] = ()  # inputs, and the group, that need no interval inflation


def profile_inputs(model: Model, source: Source) -> InputProfile:
    """Returns the complete and the in-distribution numeric inputs of `model`. This is faster than per-row checks."""
    if not source.engine.transactional:  # A later scan may read different rows.
        return InputProfile()
    numbers = (name for name in model.used_inputs if model.inputs[name].feature_type is FeatureType.NUMBER)
    uses = {
        name: FeatureType.NUMBER
        for name in numbers
        if model.inputs[name].training_range and not source.is_numeric_text(name)
    }
    columns = compute_column_stats(source, uses) if uses else {}
    complete = {name for name, stats in columns.items() if not stats.n_missing}
    in_distribution = {
        name
        for name in find_in_distribution_inputs(model, columns)
        if _is_within(columns[name].value_range, model.inputs[name].extended_range)
    }
    return InputProfile(complete, in_distribution)


def find_in_distribution_inputs(model: Model, columns: Mapping[str, ColumnStats]) -> set[str]:
    """Returns the inputs of `model` among `columns` that have no value which causes interval inflation."""
    outside = model.inflation.extrapolation if model.inflation else {}
    found = set()
    for name, column in columns.items():
        if name not in model.inputs or column.value_range is None or column.n_missing:
            continue
        value_range, extrapolation = column.value_range, outside.get(name)
        if extrapolation and extrapolation.logged:
            value_range = (_log_or_negative_infinity(value_range[0]), _log_or_negative_infinity(value_range[1]))
        if extrapolation is None or _is_within(value_range, (extrapolation.low, extrapolation.high)):
            found.add(name)
    return found


def _log_or_negative_infinity(value: float) -> float:
    return math.log(value) if value > 0 else -math.inf


def _is_within(value_range: tuple[float, float] | None, limits: tuple[float, float]) -> bool:
    return value_range is not None and limits[0] <= value_range[0] <= value_range[1] <= limits[1]
