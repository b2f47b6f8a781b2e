"""Statistics and distributions of the inputs over the training rows, and the resulting input and row exclusions."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from regsql import limits
from regsql.errors import RegsqlError
from regsql.estimators.design import Array, to_float_tuple
from regsql.formatting import format_number
from regsql.models.distribution import Distribution
from regsql.models.family import LOGISTIC
from regsql.models.inputs import MISSING_LEVEL, FeatureType
from regsql.models.numeric_text import MISSING_VALUE_MARKERS
from regsql.models.preprocessing import CategoricalFeature
from regsql.source.numeric_text import classify_numeric_text, reject_unparsable_value
from regsql.training.data import TrainingData
from regsql.training.planning import TrainingPlan, describe_unparsable_value
from regsql.training.relation import RowFilter
from regsql.training.value_counts import LevelCounts

_ID_DISTINCT_FRACTION = 0.9
_MIN_DISTINCT_IDS = 4
_MAX_NUMERIC_TEXT_LEVELS = 20
# The minimum date range in days for each calendar field, so that its values recur.
_MIN_CALENDAR_DAYS = {"month": 540, "weekday": 21, "hour": 3}
_MIN_ROWS_PER_CALENDAR_LEVEL = 5  # on average
_MAX_LOGARITHM = 300


@dataclass(frozen=True)
class FeatureStats:
    """Training statistics of the inputs. `values` come from the sample; `levels` are counted over all rows."""

    inputs: dict[str, FeatureType]
    excluded: dict[str, str]  # input name to reason
    values: dict[str, Array]  # of numeric and time inputs (in days), with NaN for missing values
    actual: Array
    levels: dict[CategoricalFeature, LevelCounts]


def compute_outlier_limits(values: Array) -> tuple[float, float] | None:
    """Return Tukey's outer fences, three interquartile ranges beyond the quartiles, or None if that range is 0."""
    low, high = np.nanquantile(values, [0.25, 0.75]).tolist()
    return (low - 3 * (high - low), high + 3 * (high - low)) if high > low else None


def check_values(data: TrainingData, plan: TrainingPlan) -> None:
    """Raise RegsqlError if the target, weight, exposure, --sorted or --log columns have invalid values."""
    options, family = plan.options, plan.family
    for name in filter(
        None, (options.target, options.weight, options.exposure, *(() if plan.is_refit else options.sorted))
    ):
        reject_unparsable_value(name, data.columns[name].unparsable_value)
    for name in options.log:
        if (value_range := data.columns[name].value_range) and value_range[0] <= 0:
            raise RegsqlError(
                f'--log needs values above 0, but "{name}" goes down to {format_number(value_range[0])}. '
                "Leave those rows out with --where, or shift the column with --derive."
            )
    if options.weight and (value_range := data.columns[options.weight].value_range) and value_range[0] < 0:
        raise RegsqlError(
            f'Weights cannot be negative, but "{options.weight}" goes down to {format_number(value_range[0])}.'
        )
    if options.exposure and (value_range := data.columns[options.exposure].value_range) and value_range[0] < 0:
        raise RegsqlError(
            f'An exposure cannot be negative, but "{options.exposure}" goes down to {format_number(value_range[0])}.'
        )
    value_range = data.columns[options.target].value_range
    for extreme in value_range or ():
        if not family.is_in_support(extreme):
            alternative = "set the positive class with --positive" if family is LOGISTIC else "choose another family"
            raise RegsqlError(
                f'"{options.target}" reaches {format_number(extreme)}, which the {family.name} family cannot predict. '
                f"Leave those rows out with --where, or {alternative}."
            )
    if value_range and value_range[0] == value_range[1] and value_range[0] in (family.min_value, family.max_value):
        raise RegsqlError(
            f'"{options.target}" is {format_number(value_range[0])} in every row, so there is nothing to learn.'
        )


def find_unusable_inputs(data: TrainingData, plan: TrainingPlan) -> dict[str, str]:
    """Map each input that is uninformative under any split to the reason for its exclusion."""
    reasons = {name: _get_unusable_reason(data, name, feature_type, plan) for name, feature_type in plan.inputs.items()}
    return {name: reason for name, reason in reasons.items() if reason}


def _get_unusable_reason(data: TrainingData, name: str, feature_type: FeatureType, plan: TrainingPlan) -> str | None:
    column, options = data.columns[name], plan.options
    if column.unparsable_value and not plan.is_refit:
        return describe_unparsable_value(column.unparsable_value)
    if not column.n_present:
        return "it is missing in every row"
    if (
        column.value_range
        and column.value_range[0] == column.value_range[1]
        and name not in options.sorted
        and not options.no_intercept
    ):
        return "it has the same value in every row"
    if feature_type is FeatureType.TEXT and name not in options.categorical:
        n_distinct, n_rows = data.count_distinct(name)
        if n_distinct >= _MIN_DISTINCT_IDS and n_distinct > _ID_DISTINCT_FRACTION * n_rows:
            return "it has a different value in nearly every row, like an id"
    return None


def build_row_filter(data: TrainingData, plan: TrainingPlan) -> RowFilter:
    """Return the training row filter for --missing drop and --outliers drop."""
    options = plan.options
    required = plan.inputs if options.missing == "drop" else {}
    if options.outliers != "drop":
        return RowFilter(required)
    numeric_inputs = {
        name: feature_type for name, feature_type in plan.inputs.items() if feature_type is FeatureType.NUMBER
    }
    limits_by_input = {}
    for name, values in _fetch_sample_values(
        data.with_row_filter(RowFilter(required)), numeric_inputs, options.target
    ).items():
        if not np.isnan(values).all() and (fences := _compute_limits_in_original_units(values, name in options.log)):
            limits_by_input[name] = fences
    return RowFilter(required, limits_by_input)


def _compute_limits_in_original_units(values: Array, logged: bool) -> tuple[float, float] | None:
    if not logged:
        return compute_outlier_limits(values)
    if (fences := compute_outlier_limits(np.log(values))) is None:
        return None
    low, high = np.exp(np.minimum(fences, _MAX_LOGARITHM)).tolist()
    return low, high


def _fetch_sample_values(data: TrainingData, inputs: Mapping[str, FeatureType], target: str) -> dict[str, Array]:
    feature_types = {
        name: feature_type for name, feature_type in inputs.items() if feature_type is not FeatureType.TEXT
    }
    values = data.read_sample_values(feature_types | {target: FeatureType.NUMBER})
    if len(values[target]) < 2:
        raise RegsqlError(
            f"Only {len(values[target])} of the {data.n_labelled:,} rows with a target are left to train on, "
            "and a fit needs 2. Add rows, or check --test-fraction, --test-where, --missing, --weight and --key."
        )
    return values


def compute_feature_stats(data: TrainingData, plan: TrainingPlan) -> FeatureStats:
    exposure = {plan.options.exposure: FeatureType.NUMBER} if plan.options.exposure else {}
    values = _fetch_sample_values(data, plan.inputs | exposure, plan.options.target)
    actual = values.pop(plan.options.target)
    excluded = dict(plan.excluded)
    excluded |= {name: "it is missing in every training row" for name, item in values.items() if np.isnan(item).all()}
    levels: dict[CategoricalFeature, LevelCounts] = {}
    for name, feature_type in plan.inputs.items():
        if feature_type is FeatureType.TIME and name not in excluded and not plan.options.is_inferential:
            levels |= _count_calendar_levels(data, name, values[name])
        elif feature_type is FeatureType.TEXT:
            category = CategoricalFeature(name, name)
            counts = data.count_all_levels(category)
            if reason := _get_unusable_levels_reason(counts, is_explicit=name in plan.options.categorical):
                excluded[name] = reason
            else:
                levels[category] = counts
    inputs = {name: feature_type for name, feature_type in plan.inputs.items() if name not in excluded}
    if not inputs or excluded.keys() & set(plan.options.sorted):
        reasons = "".join(f' "{name}" is left out: {reason}.' for name, reason in list(excluded.items())[:5])
        raise RegsqlError(f"{data.name} has no usable input.{reasons} Add one, or compute one with --derive.")
    return FeatureStats(inputs, excluded, values, actual, levels)


def _get_unusable_levels_reason(counts: LevelCounts, *, is_explicit: bool) -> str | None:
    # The rows sampled during planning may have contained only the non-numeric values of a numeric column.
    numeric_text = not is_explicit and classify_numeric_text(
        set(counts.levels) - {MISSING_LEVEL, "", *MISSING_VALUE_MARKERS}
    )
    if isinstance(numeric_text, str) and len(counts.levels) > _MAX_NUMERIC_TEXT_LEVELS:
        return describe_unparsable_value(numeric_text)
    if counts.truncated and counts.row_counts.mean() < 2:
        return f"it has more than {limits.MAX_LEVELS:,} levels; group them with --derive"
    return "it has the same value in every training row" if len(counts.levels) < 2 else None


def _count_calendar_levels(data: TrainingData, name: str, days: Array) -> dict[CategoricalFeature, LevelCounts]:
    days_spanned = np.nanmax(days) - np.nanmin(days)
    levels = {}
    for part in (part for part, days_needed in _MIN_CALENDAR_DAYS.items() if days_spanned >= days_needed):
        category = CategoricalFeature(f"{part}({name})", name, calendar_field=part)
        # Check on the sample first, to avoid a table scan for a constant field such as the hour of a DATE.
        n_values = len(set(data.count_sample_levels(category).levels) - {MISSING_LEVEL})
        if 1 < n_values <= len(days) / _MIN_ROWS_PER_CALENDAR_LEVEL:
            levels[category] = data.count_all_levels(category)
    return levels


_HISTOGRAM_BINS = 10


def describe_distributions(features: FeatureStats) -> dict[str, Distribution]:
    """Return the distribution of each input, except time inputs, which are expected to drift."""
    numeric = {
        name: _build_numeric_distribution(features.values[name])
        for name, feature_type in features.inputs.items()
        if feature_type is FeatureType.NUMBER
    }
    categorical = {
        category.input: _build_level_distribution(counts)
        for category, counts in features.levels.items()
        if not category.calendar_field
    }
    return numeric | categorical


def _build_numeric_distribution(values: Array) -> Distribution:
    present = values[~np.isnan(values)]
    edges = np.unique(np.quantile(present, np.arange(1, _HISTOGRAM_BINS) / _HISTOGRAM_BINS, method="lower"))
    counts = np.bincount(np.searchsorted(edges, present), minlength=len(edges) + 1)
    return Distribution(to_float_tuple(edges), (), (*counts.tolist(), len(values) - len(present)))


def _build_level_distribution(counts: LevelCounts) -> Distribution:
    rows = dict(zip(counts.levels, map(int, counts.row_counts.tolist()), strict=True))
    missing = rows.pop(MISSING_LEVEL, 0)
    top_levels = sorted(rows, key=rows.__getitem__, reverse=True)[:_HISTOGRAM_BINS]
    top_counts = [rows[level] for level in top_levels]
    return Distribution((), tuple(top_levels), (sum(rows.values()) - sum(top_counts), *top_counts, missing))
