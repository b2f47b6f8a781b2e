"""Updates a run's prediction sets: all of them, one of them, or only their changed rows."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace

from regsql.catalog.activation import DatasetSplit, copy_prediction_sets, get_dataset_splits
from regsql.catalog.datasets import Dataset
from regsql.catalog.run import Run, RunStats
from regsql.catalog.versions import Version
from regsql.engines import Table
from regsql.errors import DatabaseError, RegsqlError
from regsql.materialize.base import UpdateContext, UpdateMode
from regsql.materialize.dataset_binding import bind_dataset, bind_training_dataset
from regsql.materialize.output_signature import TableState
from regsql.materialize.outputs import inspect_tables
from regsql.materialize.predictions import PredictionSet, SetUpdate
from regsql.monitoring.track_record import update_track_record
from regsql.scoring.input_profile import InputProfile
from regsql.source.table import Source


@dataclass(frozen=True)
class ScoringResult:
    """The prediction sets that a run updated. Both these and the carried-forward sets are already registered."""

    context: UpdateContext
    datasets: Sequence[Dataset] = ()
    stats: RunStats = field(default_factory=RunStats)
    changed_splits: frozenset[DatasetSplit] | None = frozenset()  # None if every metric must be recomputed
    has_changed: bool = False
    table_states: Mapping[Table, TableState] = field(default_factory=dict)  # of --into tables, before the update
    differences: Mapping[str, int] = field(default_factory=dict)  # the number of differing rows, by set


def rebuild_all_sets(
    context: UpdateContext,
    version: Version,
    source: Source | None = None,
    *,
    profile: InputProfile | None = None,
    store: str | None = None,
    changed_since_fit: int = 0,
) -> ScoringResult:
    """Rescores every dataset. `source` and `profile` describe the training table, if this run fitted `version`."""
    run, context = context.run, replace(context, mode=UpdateMode.REBUILD)
    notices = [notice for dataset in run.datasets for notice in update_track_record(run, dataset)]
    updates, training_set = [], None
    if version.training_table:
        bound = bind_training_dataset(run.engine, version, store, source)
        training_set = PredictionSet(
            context, bound if run.command == "fit" else bound.with_unparsable_values(), profile=profile
        )
        training_set.set_changed_since_fit(changed_since_fit)
        update = training_set.update_rows()
        is_counted = profile or update.dataset.holdout_only  # The fit has counted the rows that it read.
        updates.append(replace(update, stats=replace(update.stats, rows_read=0)) if is_counted else update)
    for dataset in (dataset for dataset in run.datasets if dataset.role != "fit"):
        try:
            with add_drop_dataset_hint(run, dataset):
                bound = bind_dataset(run.engine, version, dataset).with_unparsable_values()
                updates.append(PredictionSet(context, bound, training_set=training_set).update_rows())
        except RegsqlError as error:
            if isinstance(error, DatabaseError) or run.command == "refresh" or dataset.role == "evaluate":
                raise
            # A table that is being reloaded must not fail a fit. Its predictions are kept; the next refresh retries.
            copy_prediction_sets(run, [dataset])
            stale = f"{dataset.name} and any table or view made from it keep the predictions of version"
            notices.append(f"{stale} {dataset.version}. {error}")
    return replace(_merge_updates(context, updates, notices), changed_splits=None, has_changed=True)


def rebuild_one_set(run: Run, version: Version, dataset: Dataset) -> ScoringResult:
    """Writes one set of `predict` or `evaluate`, and carries the other sets forward."""
    replaced = [stored for stored in run.datasets if (stored.role, stored.table) == (dataset.role, dataset.table)]
    notices = [notice for stored in replaced for notice in update_track_record(run, stored)]
    copy_prediction_sets(run, [stored for stored in run.datasets if stored not in replaced])
    bound, context = bind_dataset(run.engine, version, dataset).with_unknown_class_label(), UpdateContext.from_run(run)
    bound.reject_unparsable_values()
    update = PredictionSet(context, bound).update_rows()
    # The replaced set may have had another dataset name, as under another search path.
    changed_splits = update.changed_splits.union(*map(get_dataset_splits, replaced))
    return _merge_updates(context, [replace(update, changed_splits=changed_splits)], notices)


def update_changed_sets(context: UpdateContext, prediction_sets: Sequence[PredictionSet]) -> ScoringResult:
    """Writes the rows that have changed in each of `prediction_sets`, of which the training set must be the first."""
    run = context.run
    notices = [
        note for each in prediction_sets for note in update_track_record(run, each.dataset, each.changed_rows.keys)
    ]
    table_states = inspect_tables(run)
    result = _merge_updates(context, [each.update_rows() for each in prediction_sets], notices)
    changed_splits = None if context.mode is UpdateMode.VERIFY else result.changed_splits
    return replace(result, changed_splits=changed_splits, table_states=table_states)


def keep_all_sets(run: Run) -> ScoringResult:
    """Carries every set forward, for a run that writes no prediction."""
    copy_prediction_sets(run, run.datasets)
    return ScoringResult(UpdateContext.from_run(run))


@contextmanager
def add_drop_dataset_hint(run: Run, dataset: Dataset) -> Iterator[None]:
    """Appends the command that removes `dataset` to an error about a table of `predict`."""
    try:
        yield
    except RegsqlError as error:
        if isinstance(error, DatabaseError) or dataset.role != "predict":
            raise
        hint = f"To remove it and its track record, run: regsql drop {run.model} --dataset {dataset.name}"
        raise RegsqlError(f"{error} {hint}") from None


def _merge_updates(context: UpdateContext, updates: Sequence[SetUpdate], notices: Sequence[str]) -> ScoringResult:
    differences: Counter[str] = Counter()
    for update in updates:
        differences[f"predictions of {update.dataset.name}"] += update.difference_count
    return ScoringResult(
        context,
        datasets=[update.dataset for update in updates],
        stats=sum((update.stats for update in updates), RunStats(notices=tuple(notices))),
        changed_splits=frozenset(split for update in updates for split in update.changed_splits),
        has_changed=any(update.has_changed for update in updates),
        differences=differences,
    )
