"""Build the train/test split of a fit: the columns that identify a row, and the cutoffs of a temporal split."""

from collections.abc import Collection
from dataclasses import replace

import numpy as np

from regsql.engines import LogicalType
from regsql.errors import RegsqlError
from regsql.estimators.design import to_float_tuple
from regsql.models.split import FOLD_COUNT, Split, SplitGroup
from regsql.options import FitOptions
from regsql.source.arrow_conversion import to_numpy
from regsql.source.column_stats import KeyStats, find_nonconstant_columns
from regsql.source.table import Source
from regsql.training.relation import TrainingRelation

_DEFAULT_TEST_FRACTION = 0.2
_MIN_ROWS_FOR_HOLDOUT = 50


def list_hashable_columns(source: Source) -> tuple[str, ...]:
    return tuple(column.name for column in source.stored if column.kind is not LogicalType.OTHER)


def create_row_split(
    source: Source,
    options: FitOptions,
    used_columns: Collection[str],
    labelled_stats: KeyStats,
    previous_split: Split | None,
) -> Split:
    """Return a split that assigns each row independently. `labelled_stats` covers the rows that have a target."""
    key = options.key
    lacks_keys = not key or labelled_stats.n_keyed < labelled_stats.n_rows
    identity_columns = _choose_identity_columns(source, bool(key), used_columns, previous_split) if lacks_keys else ()
    return Split(
        hash_columns=key or identity_columns,
        seed=options.seed,
        test_fraction=_resolve_test_fraction(options, labelled_stats.n_rows),
        test_where=options.test_where,
        null_key_fallback_columns=identity_columns if key else (),
        max_id=labelled_stats.max_id,
    )


def create_grouped_split(row_split: Split, names: Collection[str], group_type: SplitGroup) -> Split:
    """Return `row_split` changed to keep rows with equal values of `names` together. NULL entities are not grouped."""
    names = tuple(names)
    if names == row_split.hash_columns:
        return replace(row_split, group_type=group_type)
    null_fallback = (
        (*row_split.hash_columns, *row_split.null_key_fallback_columns) if group_type is SplitGroup.ENTITY else ()
    )
    return replace(row_split, hash_columns=names, group_type=group_type, null_key_fallback_columns=null_fallback)


def _resolve_test_fraction(options: FitOptions, labelled_count: int) -> float:
    if options.test_fraction is not None:
        return options.test_fraction
    return 0 if labelled_count < _MIN_ROWS_FOR_HOLDOUT or options.test_where else _DEFAULT_TEST_FRACTION


def _choose_identity_columns(
    source: Source, has_key: bool, used_columns: Collection[str], previous_split: Split | None
) -> tuple[str, ...]:
    """Return the columns whose values identify a row that has no key.

    The result is the columns of `previous_split`, or else the columns up to the last one in `used_columns`, so that
    adding a column does not change any row's split assignment.
    """
    if previous_split and previous_split.group_type is SplitGroup.ROW:
        previous_columns = previous_split.null_key_fallback_columns if has_key else previous_split.hash_columns
        if existing_columns := tuple(filter(source.find_column, previous_columns)):
            return existing_columns
    columns = list_hashable_columns(source)
    if set(used_columns) <= set(columns):  # a derived input may read any column
        columns = columns[: 1 + max(map(columns.index, used_columns))]
    # A constant column, such as a load timestamp, identifies no row, and a new value would change every split hash.
    return find_nonconstant_columns(source, columns) or columns


def create_temporal_split(sample: TrainingRelation) -> Split:
    """Return a split that holds out the latest rows of `sample`, and divides the rest into consecutive folds."""
    split, (_, time_order, is_holdout) = sample.split, sample.split_expressions
    select = sample.create_query().build_select(
        {"time_order": time_order}, f"WHERE {time_order} IS NOT NULL AND NOT {is_holdout} ORDER BY 1"
    )
    times = to_numpy(sample.engine.fetch_arrow(select)["time_order"])
    if not len(times) or times[0] == times[-1]:
        raise RegsqlError(f'"{split.time}" has fewer than two values, so it cannot order the rows. Use --time none.')
    test_after = None
    if split.test_fraction:
        # Rows with equal times have the same split assignment, and the latest time is always held out.
        training_count = max(round(len(times) * (1 - split.test_fraction)), 1)
        penultimate_time = times[times < times[-1]][-1]
        test_after = float(min(times[training_count - 1], penultimate_time))
        times = times[times <= test_after]
    fold_boundaries = np.quantile(times, np.arange(1, FOLD_COUNT) / FOLD_COUNT, method="lower")
    return replace(split, test_after=test_after, fold_boundaries=to_float_tuple(fold_boundaries))
