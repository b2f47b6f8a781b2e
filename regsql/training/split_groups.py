"""Detection of dependent rows: repeated measurements of an entity, or duplicate rows.

Such rows form a split group, which is never divided between train and test or between folds.
"""

import re
from collections.abc import Sequence

import numpy as np

from regsql.engines import LogicalType
from regsql.errors import ModelWarning, format_names
from regsql.models.inputs import FeatureType
from regsql.models.split import Split, SplitGroup
from regsql.source.table import Source
from regsql.training.data import TrainingData
from regsql.training.planning import TrainingPlan

_ID_WORDS = {"id", "uuid", "guid", "key", "customer", "client", "patient", "subject", "user", "account", "person"}
_MAX_CANDIDATES = 8
# Below `_HIGH_ENTITY_COUNT` distinct values, an entity column must both be an identifier and have clustered targets.
# A column with fewer than `_MIN_ENTITIES` distinct values is never an entity.
_HIGH_ENTITY_COUNT = 20
_MIN_ENTITIES = 10
_MIN_ENTITY_MATCHES_PER_ROW = 0.2  # other rows of the same entity, per row
_MIN_DUPLICATES_PER_ROW = 0.02
_MIN_DISTINCT_ROWS = 20
_MIN_COLLISION_RATIO = 10
_MAX_DISCRETE_VALUES = 100


def split_identifier(name: str) -> list[str]:
    """Split `name` into lowercase words. customer_id, CustomerId and "Customer ID" give the same result."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name)]


def _is_named_like_id(name: str) -> bool:
    last = (split_identifier(name) or [""])[-1]
    return last in _ID_WORDS or last.removesuffix("id") in _ID_WORDS


def list_entity_candidates(source: Source, plan: TrainingPlan) -> list[str]:
    """Return the possible entity columns that the sample would not otherwise include."""
    options = plan.options
    if options.entity or options.time_column:
        return []
    unread = [column for column in source.stored if column.name not in (*plan.column_types, *options.key)]
    ids = [
        c.name
        for c in unread
        if c.kind in (LogicalType.INTEGER, LogicalType.NUMBER, LogicalType.TEXT) and _is_named_like_id(c.name)
    ]
    texts = [column.name for column in unread if column.kind is LogicalType.TEXT and column.name not in ids]
    return [*options.key[:-1], *[*ids, *texts][:_MAX_CANDIDATES]]


def detect_split_groups(data: TrainingData, plan: TrainingPlan) -> TrainingData:
    """Return `data` split by entity or by duplicate rows if either is detected, and otherwise unchanged."""
    options = plan.options
    if options.entity:
        return data
    if not data.is_time_series and (entity := _find_entity(data, plan)):
        return data.with_grouped_split(entity, SplitGroup.ENTITY)
    if options.key and data.has_duplicate_keys():
        return data.with_grouped_split(options.key, SplitGroup.ENTITY)
    content = list(plan.column_types)
    if _has_duplicate_rows(data, plan, data.sample_fraction):
        by_content = data.with_grouped_split(content, SplitGroup.DUPLICATES)
        # The regrouped sample contains all duplicates of its rows, so it confirms the first estimate.
        if data.is_fully_sampled or _has_duplicate_rows(by_content, plan, 1.0):
            return by_content
    return data


def _find_entity(data: TrainingData, plan: TrainingPlan) -> tuple[str, ...] | None:
    key = plan.options.key
    for key_prefix in (key[:length] for length in range(1, len(key))):
        if _is_entity(data, key_prefix, is_id=True):
            return key_prefix
    for name in data.sampled_text_columns:
        if name not in (*plan.column_types, *key) and _is_entity(data, [name], is_id=_is_named_like_id(name)):
            return (name,)
    return None


def _is_entity(data: TrainingData, names: Sequence[str], *, is_id: bool) -> bool:
    repeats = data.count_sample_duplicates(names, skip_null=True)
    if (
        repeats.mean_duplicates / data.sample_fraction < _MIN_ENTITY_MATCHES_PER_ROW
        or repeats.n_distinct < _MIN_ENTITIES
    ):
        return False
    if repeats.row_counts.max() > repeats.n_rows / 2:  # one value, such as "guest", would dominate the split
        return False
    if repeats.n_distinct < _HIGH_ENTITY_COUNT:
        return is_id and repeats.has_clustered_targets()
    return is_id or repeats.has_clustered_targets()


def _has_duplicate_rows(data: TrainingData, plan: TrainingPlan, sampled_fraction: float) -> bool:
    """Return whether the row collision probability exceeds `_MIN_COLLISION_RATIO` times that of independent columns."""
    target = plan.options.target
    for names in ([target], list(plan.column_types)):  # checking the target first is fast, and rules out most tables
        rows = data.count_sample_duplicates(names)
        if rows.mean_duplicates / sampled_fraction < _MIN_DUPLICATES_PER_ROW or rows.n_rows - rows.n_distinct < 3:
            return False
    if rows.n_distinct < _MIN_DISTINCT_ROWS:
        return False
    collision_probability, all_discrete = 1.0, True
    for name in (name for name in plan.column_types if name != target):
        column = data.count_sample_duplicates([name])
        collision_probability *= column.collision_probability
        if rows.collision_probability > _MIN_COLLISION_RATIO * collision_probability:
            return True
        all_discrete = all_discrete and (column.n_distinct < _MIN_DISTINCT_ROWS or _is_discrete(data, plan, name))
    # Duplicate rows are expected if all inputs are discrete and the target is a function of the inputs.
    return (
        not all_discrete
        and rows.collision_probability
        > _MIN_COLLISION_RATIO * collision_probability * data.count_sample_duplicates([target]).collision_probability
    )


def _is_discrete(data: TrainingData, plan: TrainingPlan, name: str) -> bool:
    feature_type = plan.column_types[name]
    if feature_type is FeatureType.TEXT:
        return True
    values = data.read_sample_values({name: feature_type})[name]
    distinct = np.unique(values[~np.isnan(values)])
    return len(distinct) <= _MAX_DISCRETE_VALUES and bool((distinct.round(2) == distinct).all())


def build_split_group_warnings(data: TrainingData, plan: TrainingPlan) -> list[ModelWarning]:
    """Return warnings about automatically detected split groups. A duplicate key has a separate notice."""
    split: Split = data.split
    if plan.options.entity or (split.group_type is SplitGroup.ENTITY and split.hash_columns == plan.options.key):
        return []
    if split.group_type is SplitGroup.DUPLICATES:
        rows = data.count_sample_duplicates(list(plan.column_types))
        message = (
            f"{1 - rows.n_distinct / rows.n_rows:.0%} of the rows are copies of another, apart from their key. Copies "
            "were held out together, but each counts in training. Remove them, or use --entity none if they are real."
        )
        return [ModelWarning("duplicates", message)]
    if split.group_type is SplitGroup.ENTITY:
        message = (
            f"Rows that share {format_names(split.hash_columns)} were held out together, so the errors are those of "
            "values that training never saw. To split by row, use --entity none."
        )
        return [ModelWarning("entities", message, split.hash_columns[-1])]
    return [] if data.is_time_series else _check_numeric_ids(data, plan)


def _check_numeric_ids(data: TrainingData, plan: TrainingPlan) -> list[ModelWarning]:
    """Return a warning for each id used as a numeric input, since a new id triggers no unseen-level inflation."""
    warnings = []
    for name, feature_type in plan.inputs.items():
        if (
            feature_type is FeatureType.NUMBER
            and split_identifier(name)[-1:] == ["id"]
            and _is_entity(data, [name], is_id=False)
        ):
            message = (
                f'"{name}" looks like an id, and is an input, so the errors and bounds hold only for values that '
                "training saw. Name it in --entity to predict for new ones, or in --categorical."
            )
            warnings.append(ModelWarning("entities", message, name))
    return warnings
