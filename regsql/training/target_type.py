"""Inference of the target type, which determines the default family and the valid range of predictions."""

from enum import Enum

import numpy as np

from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.estimators.design import Array
from regsql.estimators.registry import AUTO
from regsql.models.family import GAMMA, GAUSSIAN, LOGISTIC, POISSON, TWEEDIE, Family
from regsql.options import FitOptions

_MIN_POINT_MASS_FRACTION = 0.01  # of the rows at a boundary value
_MAX_MEDIAN_COUNT = 20


class TargetType(Enum):
    """The type of a target, with its description for messages and its valid range."""

    BINARY = ("a yes or a no", (0.0, 1.0))
    FRACTION = ("a share", (0.0, 1.0))
    PERCENTAGE = ("a percentage", (0.0, 100.0))
    COUNT = ("a count", (0.0, MAX_MAGNITUDE))
    AMOUNT = ("an amount", (0.0, MAX_MAGNITUDE))
    NUMBER = ("a number", None)

    def __init__(self, description: str, valid_range: tuple[float, float] | None) -> None:
        self.description, self.valid_range = description, valid_range


def infer_target_type(values: Array, value_range: tuple[float, float], options: FitOptions) -> TargetType:
    """Infer the target type from the sampled `values` and the `value_range` of the full column."""
    if value_range[0] < 0:
        return TargetType.NUMBER
    is_integer = bool((values == np.round(values)).all())
    if options.exposure:
        return TargetType.COUNT if is_integer else TargetType.AMOUNT
    if value_range == (0, 1) and is_integer:
        return TargetType.BINARY
    if value_range[1] <= 1:
        return TargetType.FRACTION
    if value_range[1] == 100 and np.sum(values == 100) > max(1, _MIN_POINT_MASS_FRACTION * len(values)):
        return TargetType.PERCENTAGE
    has_zeros = np.sum(values == 0) > max(1, _MIN_POINT_MASS_FRACTION * len(values))
    is_count = is_integer and has_zeros and np.median(values) <= _MAX_MEDIAN_COUNT
    return TargetType.COUNT if is_count else TargetType.AMOUNT


def select_default_family(
    target_type: TargetType, value_range: tuple[float, float], options: FitOptions, *, allows_any_family: bool
) -> Family:
    """Return the family for `target_type`. `allows_any_family` is False if the algorithm implies least squares."""
    if options.exposure:
        return POISSON if target_type is TargetType.COUNT else GAMMA if value_range[0] > 0 else TWEEDIE
    if not allows_any_family or options.by or options.no_intercept or options.target in options.log:
        return GAUSSIAN
    if target_type is TargetType.BINARY:
        return LOGISTIC
    return POISSON if target_type is TargetType.COUNT and options.algorithm == AUTO else GAUSSIAN


def describe_target(target_type: TargetType, family: Family, options: FitOptions, *, is_clipped: bool) -> str | None:
    """Return a description of the target for the user, or None if its predictions are unbounded.

    `is_clipped` is True if predictions are clipped to `target_type.valid_range`.
    """
    name = f'"{options.target}"'
    if target_type is TargetType.BINARY:
        negative, positive = (
            (f'"{label}"' for label in options.outcomes) if options.outcomes else ("false or 0", "true or 1")
        )
        return (
            f"{name} is {target_type.description}. The prediction is the probability of {positive}, against {negative}."
        )
    if not target_type.valid_range or not (is_clipped or family is not GAUSSIAN):
        return None
    high = family.max_value if family is not GAUSSIAN else target_type.valid_range[1]
    rule = "no prediction is negative" if high == MAX_MAGNITUDE else f"predictions stay within 0 and {high:g}"
    family_sentence = "" if family is GAUSSIAN else f" It was fitted with the {family.name} family."
    return f"{name} is {target_type.description}, so {rule}.{family_sentence}"
