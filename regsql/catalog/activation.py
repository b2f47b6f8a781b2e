"""Activates a run: registers its prediction sets, updates `model_state`, records metrics and finalizes."""

from collections.abc import Collection, Sequence
from dataclasses import asdict, replace
from typing import Any

import sqlalchemy as sa

from regsql.catalog.datasets import Dataset, serialize_dataset
from regsql.catalog.records import ModelState
from regsql.catalog.run import Run, get_utc_now
from regsql.catalog.tables import (
    ROW_TABLES,
    declare_view,
    insert_rows,
    metric_rows,
    model_state,
    prediction_sets,
    warning_rows,
)
from regsql.catalog.versions import Version
from regsql.engines import Engine, Table
from regsql.errors import DatabaseError, ModelWarning

Metrics = dict[str, Any]  # a row of the `metrics` view
DatasetSplit = tuple[str, str]  # a dataset, and a split of it whose rows have changed

_METRIC_COLUMNS = ("n", "rmse", "mae", "r2", "bias", "mape_pct", "n_mape", "max_abs_error")
_metrics = declare_view("metrics", "model", "version", "dataset", "split", *_METRIC_COLUMNS)
_current_metrics = declare_view("current_metrics", *_metrics.c.keys())
_probability_metrics = declare_view("probability_metrics", "model", "dataset", "split", "n", "log_loss", "brier", "auc")
_warnings = declare_view("warnings", "model", "code", "feature", "message", "position")
_SPLITS = ("train", "test", "apply")


def get_dataset_splits(dataset: Dataset) -> frozenset[DatasetSplit]:
    """Returns the (dataset, split) pairs of `metrics` that `dataset` can contribute to."""
    return frozenset((dataset.name, split) for split in (_SPLITS if dataset.role == "fit" else ["apply"]))


def register_set(run: Run, version: Version, dataset: Dataset) -> None:
    """Registers the new or changed prediction set of `dataset` for `run`."""
    row: dict[str, object] = {
        "set_id": dataset.set_id,
        "dataset": dataset.name,
        "definition": serialize_dataset(dataset),
    }
    row["predicted_at"] = get_utc_now()
    # In the training set of a temporal split, the rows that the final model predicts store their own intervals.
    row |= version.get_set_parameters(holdout=dataset.role == "fit")
    appended = [row | {"set_id": set_id, "definition": None} for set_id in dataset.appended]
    run.insert_rows(prediction_sets, version.number, [row, *appended])


def copy_prediction_sets(run: Run, datasets: Sequence[Dataset]) -> None:
    """Registers the unchanged sets of `datasets` for `run`, keeping their version and bounds."""
    if datasets:
        listings = sa.select(prediction_sets).filter_by(model=run.model, run_id=run.require_state().run_id)
        is_requested = prediction_sets.c.set_id.in_([set_id for dataset in datasets for set_id in dataset.set_ids])
        rows = run.engine.fetch_dicts(listings.where(is_requested))
        insert_rows(run.engine, prediction_sets, [row | {"run_id": run.id} for row in rows])


def update_set_definition(run: Run, dataset: Dataset) -> None:
    """Carries forward a set whose rows are unchanged, and stores `dataset` as its definition."""
    copy_prediction_sets(run, [dataset])
    if dataset not in run.datasets:
        listing = prediction_sets.update().filter_by(model=run.model, run_id=run.id, set_id=dataset.set_id)
        run.engine.execute(listing.values(definition=serialize_dataset(dataset)))


def activate_run(
    run: Run, version: int, *, pinned: bool | None, status: str | None, has_changed: bool, resets_baseline: bool
) -> ModelState:
    """Activates `run` by one compare-and-set on `model_state`, and returns the new state.

    If `pinned` or `status` is None, that field is unchanged.
    """
    previous_state = run.state or ModelState(run.model, version, run.id, None, run.id, False, "ok", run.id, None)
    new_state = replace(
        previous_state, version=version, run_id=run.id, fence=run.id, status=status or previous_state.status
    )
    if pinned is not None:
        new_state = replace(new_state, pinned=pinned)
    if resets_baseline:
        new_state = replace(new_state, standard_run_id=run.id, expected_rmse=None)
    times = {
        "refreshed_at": has_changed or version != previous_state.version or run.state is None,
        "checked_at": status is not None,
    }
    values = asdict(new_state) | {name: get_utc_now() for name, is_due in times.items() if is_due}
    if run.state is None:
        insert_rows(run.engine, model_state, [values])
    else:
        del values["model"], values["metrics_run_id"]
        unchanged = model_state.update().filter_by(model=run.model, fence=previous_state.fence)
        if not run.engine.execute_dml(unchanged.values(values)):
            raise DatabaseError(f'Another run took over "{run.model}". Its results are kept; try again.')
    return new_state


def record_metrics(
    engine: Engine, state: ModelState, *, changed_splits: Collection[DatasetSplit] | None = None, is_retry: bool = False
) -> list[Metrics]:
    """Copies the `metrics` view to `metric_history`. `is_retry` first deletes the rows of an interrupted attempt.

    If `changed_splits` is given, only those are recomputed, and the others are copied from the previous run.
    """
    if changed_splits is None:
        metrics = _compute_metrics(engine, state.model, [sa.true()])
    else:
        previous = engine.fetch_dicts(sa.select(_current_metrics).filter_by(model=state.model))
        metrics = [row for row in previous if (row["dataset"], row["split"]) not in changed_splits]
        conditions = [
            (_metrics.c.dataset == dataset) & (_metrics.c.split == split) for dataset, split in sorted(changed_splits)
        ]
        metrics += _compute_metrics(engine, state.model, conditions) if changed_splits else []
    metrics.sort(key=_get_split_sort_key)
    if is_retry:
        engine.execute(metric_rows.delete().filter_by(model=state.model, run_id=state.run_id))
    insert_rows(engine, metric_rows, [row | {"run_id": state.run_id, "recorded_at": get_utc_now()} for row in metrics])
    return metrics


def read_probability_metrics(engine: Engine, model: str) -> list[Metrics]:
    return sorted(engine.fetch_dicts(sa.select(_probability_metrics).filter_by(model=model)), key=_get_split_sort_key)


def _get_split_sort_key(row: Metrics) -> tuple[int, str]:
    return _SPLITS.index(row["split"]), row["dataset"]


def _compute_metrics(engine: Engine, model: str, conditions: Sequence[sa.ColumnElement[bool]]) -> list[Metrics]:
    listings = [Table(engine.schema, table.name) for table in (model_state, prediction_sets)]
    engine.storage.analyze_tables(
        [*listings, *(engine.storage.get_partition(table.name, model) for table in ROW_TABLES)]
    )
    # PostgreSQL runs a SELECT in parallel only if it is not part of an INSERT.
    return engine.fetch_dicts(sa.select(_metrics).filter_by(model=model).where(sa.or_(*conditions)))


def record_warnings(
    engine: Engine, model: str, version: int, run_id: int, warnings: Sequence[ModelWarning], *, from_training: bool
) -> None:
    key_values = {"model": model, "version": version, "run_id": run_id, "of_fit": from_training}
    rows = [
        key_values
        | {"position": position, "code": warning.code, "feature": warning.feature, "message": warning.message}
        for position, warning in enumerate(warnings)
    ]
    insert_rows(engine, warning_rows, rows)


def read_previous_warnings(run: Run) -> list[ModelWarning]:
    """Returns the warnings of the previous run, excluding training warnings."""
    if run.state is None:
        return []
    columns = warning_rows.c
    statement = sa.select(columns.code, columns.message, columns.feature).order_by(columns.position)
    row_filter = {"model": run.model, "run_id": run.state.metrics_run_id, "of_fit": False}
    return [ModelWarning(*row) for row in run.engine.fetch_all(statement.filter_by(**row_filter))]


def read_warnings(engine: Engine, model: str) -> list[ModelWarning]:
    columns = _warnings.c
    statement = sa.select(columns.code, columns.message, columns.feature).filter_by(model=model)
    return [ModelWarning(*row) for row in engine.fetch_all(statement.order_by(columns.position))]


def finalize_run(engine: Engine, state: ModelState) -> None:
    """Marks the post-activation steps complete, which makes the run's metrics and warnings current."""
    values = {"metrics_run_id": state.run_id, "expected_rmse": state.expected_rmse}
    engine.execute(model_state.update().filter_by(model=state.model).values(values))
