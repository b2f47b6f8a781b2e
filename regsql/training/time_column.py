"""Detection of the default --time column: the event time of each row."""

import numpy as np

from regsql.estimators.design import Array
from regsql.models.inputs import FeatureType
from regsql.training.data import TrainingData
from regsql.training.planning import TrainingPlan
from regsql.training.split_groups import split_identifier

_MIN_DISTINCT_TIMES = 5
_ATTRIBUTE_DATE_WORDS = {"birth", "birthday", "birthdate", "dateofbirth", "born", "dob", "founded", "built"}
_MIN_ATTRIBUTE_RANGE_DAYS = 20 * 365
_ORDERED_CORRELATION = 0.5


def detect_time_column(data: TrainingData, plan: TrainingPlan) -> str:
    """Return the first date column that can order the rows, preferring key columns, or "none"."""
    key = plan.options.key
    dates = [name for name, feature_type in plan.inputs.items() if feature_type is FeatureType.TIME]
    for name in sorted(dates, key=lambda name: name not in key):
        repeats = data.count_sample_duplicates([name])  # NULL, including masked sentinel dates, is one group
        n_distinct_times = repeats.n_distinct - bool(data.columns[name].n_missing)
        has_majority_value = repeats.row_counts.max() > repeats.n_rows / 2
        if (
            n_distinct_times >= _MIN_DISTINCT_TIMES
            and not has_majority_value
            and (name in key or not _is_attribute_date(data, plan, name))
        ):
            return name
    return "none"


def _is_attribute_date(data: TrainingData, plan: TrainingPlan, name: str) -> bool:
    """Return whether column `name` is a static attribute, such as a birth date, rather than an event time.

    New rows can have old values of such a date. It is recognised by its name, or by a range of at least 20 years with
    irregular spacing and no correlation with the row order.
    """
    if _ATTRIBUTE_DATE_WORDS.intersection(split_identifier(name)):
        return True
    value_range = data.columns[name].value_range
    if not value_range or value_range[1] - value_range[0] < _MIN_ATTRIBUTE_RANGE_DAYS:
        return False
    days = data.read_sample_values({name: FeatureType.TIME})[name]
    if _is_regularly_spaced(days[~np.isnan(days)]):
        return False
    first_days = data.read_first_days(name, plan.options.key)
    if np.ptp(first_days) < (value_range[1] - value_range[0]) / 2:
        return False
    return bool(abs(np.corrcoef(np.arange(len(first_days)), first_days)[0, 1]) < _ORDERED_CORRELATION)


def _is_regularly_spaced(days: Array) -> bool:
    """Return whether `days` are evenly spaced. A median step below 7 days also requires unique values.

    Without that condition, any large table with rows on every date would be evenly spaced.
    """
    distinct = np.unique(days)
    steps = np.diff(distinct)
    if not len(steps):
        return False
    median_step = np.median(steps)
    # Omitted test rows make some steps multiples of `median_step`. The tolerance of 0.15 covers unequal month lengths.
    on_grid = np.abs(steps / median_step - np.round(steps / median_step)) < 0.15
    return bool(on_grid.all() and (median_step >= 7 or len(distinct) == len(days)))
