"""Writes a prediction set. The rows are copied from the source to the internal tables inside the database."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from regsql.catalog.activation import DatasetSplit, get_dataset_splits, register_set, update_set_definition
from regsql.catalog.datasets import ChangeState, Dataset
from regsql.catalog.run import RunStats
from regsql.catalog.tables import labelled_rows
from regsql.catalog.versions import ModelVersion
from regsql.engines import Query
from regsql.errors import RegsqlError
from regsql.formatting import format_count
from regsql.materialize.base import Materialization, UpdateContext
from regsql.materialize.changes import ChangeSet
from regsql.materialize.dataset_binding import BoundDataset
from regsql.materialize.prediction_diff import RowDiff, compute_diff, has_same_layout, select_changed_rows
from regsql.materialize.prediction_query import ROW_INTERVAL_COLUMNS, PredictionQuery
from regsql.models.inputs import FeatureType
from regsql.scoring.input_profile import InputProfile
from regsql.scoring.out_of_distribution import build_clipping_notices
from regsql.scoring.scorer import SqlScorer
from regsql.source.keys import ALL_KEYS, NO_KEYS, KeyFilter, merge_key_filters
from regsql.source.split_membership import build_set_filter, list_storage_tables
from regsql.source.table import Source

log = logging.getLogger("regsql")
_MAX_APPENDED_SETS = 60


@dataclass(frozen=True)
class SetUpdate:
    dataset: Dataset
    stats: RunStats
    changed_splits: frozenset[DatasetSplit]
    has_changed: bool = True
    difference_count: int = 0  # the number of stored rows that differed from a rescoring; 0 if not compared


class PredictionSet(Materialization[SetUpdate]):
    def __init__(
        self,
        context: UpdateContext,
        bound: BoundDataset,
        stored: Dataset | None = None,
        training_set: PredictionSet | None = None,
        profile: InputProfile | None = None,
    ) -> None:
        """`stored` is required unless the mode is REBUILD.

        `training_set` is the set of the version's training table, if this run updates it before this one.
        `profile` is given only for the training table of a version that this run has fitted.
        """
        super().__init__(context, bound.tracked_columns, stored.fingerprint if stored else None)
        self.bound, self._training_set, self._profile = bound, training_set, profile
        self.dataset = stored or bound.dataset  # describes the stored rows, and so changes in `update_rows`

    @property
    def is_current(self) -> bool:
        return not self.needs_rebuild and self.changed_keys == NO_KEYS and has_same_layout(self.bound, self.dataset)

    @cached_property
    def changed_keys(self) -> KeyFilter:
        """The changed keys. A `predict` set on the training table also includes those of the training set."""
        training_set = self._training_set
        if training_set and training_set.dataset.table == self.dataset.table:
            return merge_key_filters(self.changes.keys, training_set.changed_rows.keys)
        return self.changes.keys

    @cached_property
    def changed_rows(self) -> Source:
        """The source rows that must be rescored and compared."""
        if self.is_current:
            return self.bound.source.filter_by_keys(self.dataset.selection.key, NO_KEYS)
        self.bound = self.bound.with_unparsable_values()
        return select_changed_rows(self.bound, self.dataset, self.changed_keys)

    @cached_property
    def diff(self) -> RowDiff:
        rows, training_dataset = self.changed_rows, self._get_training_dataset()
        if training_dataset and self.dataset.role == "fit" and self.changes.is_source_unchanged:
            # The source is unchanged, so an unstored row is lost, not new. Its split is inferred, as for holdout_only.
            training_dataset = replace(training_dataset, holdout_only=True)
        return compute_diff(self.bound, rows, self.dataset, training_dataset)

    def _get_training_dataset(self) -> Dataset | None:
        stored = self._training_set.dataset if self._training_set else self.run.training_dataset
        return stored if stored and stored.version == self.bound.version.number else None

    def set_changed_since_fit(self, row_count: int) -> None:
        self.dataset = replace(self.dataset, changed_since_fit=row_count)

    def capture_state(self) -> ChangeState | None:
        return self.context.tracker.capture_state(self.tracked, required=self.bound.dataset.holdout_only)

    def keep_rows(self) -> SetUpdate:
        self.dataset = replace(self.dataset, fingerprint=self.changes.state)
        update_set_definition(self.run, self.dataset)
        return SetUpdate(self.dataset, RunStats(), frozenset(), has_changed=False)

    def rebuild_rows(self, state: ChangeState | None) -> SetUpdate:
        return self._write_all_rows(
            self.bound.build_prediction_query(self._get_training_dataset(), profile=self._profile), state
        )

    def apply_changes(self, changes: ChangeSet) -> SetUpdate:
        diff = self.diff
        if self._can_update_incrementally(diff):
            update = self._write_diff(diff, changes.state)
        elif diff.keys == ALL_KEYS:
            update = self._write_all_rows(diff.rescored, changes.state)
        else:
            update = self.rebuild_rows(changes.state)
        return replace(update, difference_count=diff.counts.total)

    def _can_update_incrementally(self, diff: RowDiff) -> bool:
        """Returns whether `diff` is keyed and changes or deletes at most half the rows; else a rebuild is faster.

        Without transactions, `diff` must also be insert-only, and the set below _MAX_APPENDED_SETS appends.
        """
        counts = diff.counts
        if not diff.by_key or 2 * (counts.n_changed + counts.n_deleted) > self.changes.row_count:
            return False
        can_append = counts.total == counts.n_new and len(self.dataset.appended) < _MAX_APPENDED_SETS
        return self.engine.transactional or can_append

    def _describe_rows(self, rows: PredictionQuery, state: ChangeState | None) -> Dataset:
        return replace(rows.dataset, fingerprint=state, changed_since_fit=self.dataset.changed_since_fit)

    def _write_all_rows(self, rows: PredictionQuery, state: ChangeState | None) -> SetUpdate:
        run, engine, version = self.run, self.engine, self.bound.version
        dataset = replace(self._describe_rows(rows, state), set_id=run.generate_set_id(), appended=())
        self.dataset = dataset = replace(dataset, row_table=labelled_rows.name) if rows.has_row_intervals else dataset
        register_set(run, version, dataset)  # Register before inserting, to prevent orphaned rows.
        if version.options and version.options.by:
            engine.disable_nested_loops()
        log.info("Scoring %s", rows.source.name)
        row_count = sum(self._insert_rows(dataset.row_table, batch.query, batch.columns) for batch in rows.branches)
        if dataset.selection.key:
            engine.storage.ensure_key_index(
                list_storage_tables(engine, dataset, run.model)[0], dataset.key_column, row_count
            )
        if not isinstance(version, ModelVersion):
            return SetUpdate(
                dataset, _count_evaluated_rows(rows.source, dataset, row_count), get_dataset_splits(dataset)
            )
        notices = (*build_clipping_notices(SqlScorer(engine, version), dataset), *rows.notices)
        stats = RunStats(rows_read=row_count, rows_written=row_count, notices=notices)
        return SetUpdate(dataset, stats, get_dataset_splits(dataset))

    def _write_diff(self, diff: RowDiff, state: ChangeState) -> SetUpdate:
        """Applies `diff`. Without transactions, inserted rows use a new set id, which is hidden until activation."""
        run, engine, stored, counts = self.run, self.engine, self.dataset, diff.counts
        new_ids = (run.generate_set_id(),) if counts.total and not engine.transactional else ()
        self.dataset = replace(
            self._describe_rows(diff.rescored, state),
            set_id=stored.set_id,
            appended=(*stored.appended, *new_ids),
            row_table=stored.row_table,
        )
        if counts.total:
            register_set(run, self.bound.version, self.dataset)
        else:
            update_set_definition(run, self.dataset)
        if counts.n_changed or counts.n_deleted:
            is_outdated = f"{stored.key_column} IN (SELECT _key_ FROM {diff.relation} WHERE NOT _is_new_)"
            for table in map(engine.dialect.quote_table, list_storage_tables(engine, stored, run.model)):
                engine.execute(f"DELETE FROM {table} WHERE {build_set_filter(stored, diff.keys)} AND {is_outdated}")
        row_count = self._insert_diff(diff) if counts.n_new or counts.n_changed else 0
        notices = tuple(diff.rescored.notices) if row_count else ()
        if counts.n_deleted:
            notices += (
                f"Removed {format_count(counts.n_deleted, 'prediction')} of rows that {stored.name} no longer has.",
            )
        stats = RunStats(rows_read=row_count, rows_written=row_count, notices=notices)
        return SetUpdate(self.dataset, stats, diff.changed_splits, has_changed=counts.total > 0)

    def _insert_diff(self, diff: RowDiff) -> int:
        """Inserts the new and changed rows. A row with a per-row interval is always stored in `labelled_rows`."""
        engine, dataset, names = self.engine, self.dataset, diff.rescored.column_names
        is_inserted = "NOT _is_deleted_" if engine.transactional else "_is_new_"
        parts = [(dataset.row_table, is_inserted, names)]
        if dataset.row_table != labelled_rows.name:
            plain_names = [name for name in names if name not in ROW_INTERVAL_COLUMNS]
            parts = [(dataset.row_table, f"{is_inserted} AND has_own_bounds IS NULL", plain_names)]
            if diff.rescored.has_row_intervals:
                parts.append((labelled_rows.name, f"{is_inserted} AND has_own_bounds", names))
        row_count = 0
        for row_table, condition, columns in parts:
            query = Query(engine.dialect, diff.relation)
            query.add_filter(condition)
            if engine.transactional:  # Rows in key order keep zone maps and BRIN indexes selective.
                query.source = f"({query.build_select(['*'], 'ORDER BY _key_')}) AS in_order"
            row_count += self._insert_rows(row_table, query, {name: name for name in columns})
        table = list_storage_tables(engine, dataset, self.run.model)[0]
        engine.storage.ensure_key_index(table, dataset.key_column, self.changes.row_count)
        return row_count

    def _insert_rows(self, row_table: str, query: Query, columns: Mapping[str, str]) -> int:
        storage, model = self.engine.storage, self.run.model
        columns = {"set_id": str(self.dataset.set_ids[-1]), **columns}
        if storage.shard == "model":
            columns["model"] = self.engine.dialect.quote_text(model)
        return storage.insert_unordered(storage.get_partition(row_table, model), columns, query.build_select(columns))


def _count_evaluated_rows(source: Source, dataset: Dataset, rows_written: int) -> RunStats:
    assert dataset.predicted and dataset.actual
    if not rows_written:
        raise RegsqlError(f'"{dataset.predicted}" holds no number in any row of {source.name}. Check --predicted.')
    predicted, actual = (
        source.dialect.is_finite(source.read_as(name, FeatureType.NUMBER))
        for name in (dataset.predicted, dataset.actual)
    )
    rows_read, usable_count = source.fetch_row_cached(
        source.build_query().build_select(["COUNT(*)", f"COUNT(CASE WHEN {predicted} AND {actual} THEN 1 END)"])
    )
    rows_skipped = rows_read - usable_count
    notice = f"Skipped {format_count(rows_skipped, 'row')} of {source.name} without both a prediction and an actual."
    return RunStats(rows_read, rows_skipped, rows_written, (notice,) if rows_skipped else ())
