"""Compares a stored prediction set with a rescoring: selects the rows to compare, and computes their diff."""

from dataclasses import dataclass, replace

from regsql.catalog.activation import DatasetSplit
from regsql.catalog.datasets import Dataset
from regsql.catalog.tables import labelled_rows
from regsql.engines import Column, LogicalType
from regsql.materialize.dataset_binding import BoundDataset
from regsql.materialize.prediction_query import ROW_INTERVAL_COLUMNS, PredictionQuery
from regsql.materialize.row_diff import create_keyed_diff, create_multiset_diff
from regsql.models.split import SPLIT_NAMES, TRAIN
from regsql.source.aggregates import build_is_unique_sql
from regsql.source.keys import ALL_KEYS, DENSE_KEY_FRACTION, SPARSE_KEY_FRACTION, KeyBuckets, KeyFilter
from regsql.source.split_membership import build_stored_rows_sql, get_key_mismatch_reason, has_same_key
from regsql.source.table import Source

_VALUE_COLUMNS = ("split_code", "predicted_value", "actual_value", *ROW_INTERVAL_COLUMNS)


@dataclass(frozen=True)
class ChangeCounts:
    n_new: int = 0
    n_changed: int = 0
    n_deleted: int = 0

    @property
    def total(self) -> int:
        return self.n_new + self.n_changed + self.n_deleted


@dataclass(frozen=True)
class RowDiff:
    """The rows in which a stored set differs from a rescoring."""

    keys: KeyFilter  # Only rows with these keys were compared.
    rescored: PredictionQuery
    relation: str  # a FROM clause for the differing rows
    by_key: bool  # If False, a changed row is one deletion plus one insertion, and the set must be rebuilt.
    counts: ChangeCounts
    changed_splits: frozenset[DatasetSplit] = frozenset()

    def build_new_keys_sql(self) -> str:
        return f"SELECT _key_ FROM {self.relation} WHERE _is_new_"

    def build_changed_errors_sql(self) -> str:
        """Returns a FROM clause for the predictions that are new or whose error changed. `n` is their count."""
        if not self.by_key:
            return f"(SELECT *, _surplus_ AS n FROM {self.relation} WHERE _surplus_ > 0) AS changed_errors"
        differs = "predicted_value IS DISTINCT FROM _old_predicted_ OR actual_value IS DISTINCT FROM _old_actual_"
        return f"(SELECT *, 1 AS n FROM {self.relation} WHERE NOT _is_deleted_ AND ({differs})) AS changed_errors"


def has_same_layout(bound: BoundDataset, stored: Dataset) -> bool:
    """Returns whether `stored` has the version, the key and the storage options with which `bound` would be written."""
    expected = bound.dataset
    return (
        stored.version == bound.version.number
        and stored.selection.key == expected.selection.key
        and (stored.holdout_only, stored.has_row_hash) == (expected.holdout_only, expected.has_row_hash)
    )


def select_changed_rows(bound: BoundDataset, stored: Dataset, keys: KeyFilter) -> Source:
    """Returns the source rows that have `keys`, or all rows if they cannot be matched to `stored` by key."""
    if keys.fraction > DENSE_KEY_FRACTION or not _has_matching_key(bound, bound.source, stored):
        return bound.source
    rows = bound.source.filter_by_keys(stored.selection.key, keys)
    if keys.fraction < SPARSE_KEY_FRACTION or isinstance(keys, KeyBuckets):
        # Several queries read these rows and their stored predictions, so both are copied to temporary tables.
        stored_rows = f"SELECT * FROM {build_stored_rows_sql(rows, stored, bound.version.model)}"
        tracked = bound.tracked_columns
        rows = rows.copy_to_temp_table(f"rows_{stored.set_id}", [*tracked.key, *tracked.columns])
        rows.stored_copies = {
            stored.set_id: rows.engine.storage.create_temp_table(f"stored_{stored.set_id}", stored_rows)
        }
    return rows if _matches_one_to_one(bound, rows, stored) else bound.source


def _has_matching_key(bound: BoundDataset, rows: Source, stored: Dataset) -> bool:
    return has_same_layout(bound, stored) and not stored.holdout_only and has_same_key(rows, stored)


def _matches_one_to_one(bound: BoundDataset, rows: Source, stored: Dataset) -> bool:
    """Returns whether the key is unique both in `rows` and in their stored predictions."""
    if not _has_matching_key(bound, rows, stored) or get_key_mismatch_reason(rows, stored):
        return False
    stored_rows = build_stored_rows_sql(rows, stored, bound.version.model)
    return rows.fetch_bool_cached(f"SELECT {build_is_unique_sql(stored.key_column)} FROM {stored_rows}")


def compute_diff(bound: BoundDataset, rows: Source, stored: Dataset, training_set: Dataset | None) -> RowDiff:
    """Scores `rows` and compares them with `stored`. `training_set` is the stored set of the version's fit, if any."""
    engine, is_partial = rows.engine, rows.keys != ALL_KEYS
    rescored = bound.build_prediction_query(training_set, subset=rows)
    if is_partial and (rescored.dataset.far_outside or stored.far_outside):
        # The warning counts the out-of-range rows of the whole set.
        far_outside = bound.build_prediction_query(
            training_set, subset=bound.filter_far_out_of_range()
        ).dataset.far_outside
        rescored = replace(rescored, dataset=replace(rescored.dataset, far_outside=far_outside))
    stored_rows = f"SELECT * FROM {build_stored_rows_sql(rows, stored, bound.version.model)}"
    name = f"changes_{stored.set_id}"
    fits_row_table = stored.row_table in (labelled_rows.name, rescored.dataset.row_table)
    if not (fits_row_table and _matches_one_to_one(bound, rows, stored)):
        if is_partial:
            return compute_diff(bound, bound.source, stored, training_set)
        sides = [stored_rows, rescored.build_select()]
        if stored.holdout_only != rescored.dataset.holdout_only:  # Only one side has the training rows.
            sides = [f"SELECT * FROM ({side}) AS side WHERE split_code <> {TRAIN}" for side in sides]
        relation = create_multiset_diff(engine, name, sides[0], sides[1], _VALUE_COLUMNS)
        [(added, removed)] = engine.fetch_all(
            f"SELECT SUM(GREATEST(_surplus_, 0)), SUM(LEAST(_surplus_, 0)) FROM {relation}"
        )
        counts = ChangeCounts(n_new=int(added or 0), n_deleted=-int(removed or 0))
        return RowDiff(ALL_KEYS, rescored, relation, False, counts)

    compared = [
        Column(name, "", LogicalType.NUMBER) for name in rescored.column_names
    ]  # These columns are comparable without a cast.
    old = {"_old_split_": "split_code", "_old_predicted_": "predicted_value", "_old_actual_": "actual_value"}
    relation = create_keyed_diff(engine, name, stored_rows, rescored.build_select(), stored.key_column, compared, old)
    grouping = "_is_new_, _is_deleted_, split_code, _old_split_"
    groups = engine.fetch_all(f"SELECT {grouping}, COUNT(*) FROM {relation} GROUP BY {grouping}")
    counts = ChangeCounts(
        n_new=sum(n for is_new, *_, n in groups if is_new),
        n_changed=sum(n for is_new, is_deleted, *_, n in groups if not (is_new or is_deleted)),
        n_deleted=sum(n for _, is_deleted, *_, n in groups if is_deleted),
    )
    codes = {code for _, _, new_code, old_code, _ in groups for code in (new_code, old_code)}
    changed_splits = frozenset((stored.name, SPLIT_NAMES[code]) for code in codes if code in SPLIT_NAMES)
    return RowDiff(rows.keys, rescored, relation, True, counts, changed_splits)
