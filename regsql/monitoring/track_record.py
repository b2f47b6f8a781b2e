"""The track record: archives the predictions of newly labelled rows before they are replaced."""

from collections.abc import Sequence
from dataclasses import replace

from sqlalchemy import select

from regsql.catalog.datasets import Dataset
from regsql.catalog.records import build_model_filter
from regsql.catalog.run import Run
from regsql.catalog.tables import prediction_sets, version_rows
from regsql.errors import DatabaseError, RegsqlError
from regsql.formatting import format_count
from regsql.models.bounds import PREDICTION_COLUMNS
from regsql.models.document import parse_stored_options
from regsql.models.inputs import FeatureType
from regsql.options import FitOptions
from regsql.source.keys import ALL_KEYS, NO_KEYS, KeyFilter
from regsql.source.split_membership import build_set_rows_sql, get_key_mismatch_reason
from regsql.source.table import Source, open_source

_COPIED_COLUMNS = ", ".join(
    ("model", "version", "dataset", "split", "segment", "period", "row_id", "row_key", *PREDICTION_COLUMNS)
)


def update_track_record(run: Run, dataset: Dataset, keys: KeyFilter = ALL_KEYS) -> list[str]:
    """Adds late actual values to the track record, corrects changed ones, and returns notices.

    Only the rows of `dataset` that `keys` selects may have changed.
    """
    engine = run.engine
    if dataset.selection.where:  # Change detection does not cover rows that no longer match --where.
        keys = ALL_KEYS
    if not dataset.actual or keys == NO_KEYS:
        return []
    unlabelled_rows = f"{build_set_rows_sql(engine, dataset, run.model, keys)} AND actual_value IS NULL"
    tracked = f"{engine.qualify_internal('track_rows')} WHERE {_build_dataset_filter(run, dataset, keys)}"
    [(has_unlabelled, has_tracked)] = engine.fetch_all(
        f"SELECT EXISTS (SELECT 1 FROM {unlabelled_rows}), EXISTS (SELECT 1 FROM {tracked})"
    )
    if not (has_unlabelled or has_tracked) or not engine.tables.has_table(dataset.table):
        return []
    options = _read_label_options(run, dataset)
    try:
        source = _open_actuals(run, dataset, options, keys)
        if not source.find_column(dataset.actual):
            return []
        actual = source.dialect.nullify_non_finite(source.read_as(dataset.actual, FeatureType.NUMBER))
        if (
            get_key_mismatch_reason(source, dataset) and dataset.selection.where
        ):  # The key may be unique only among the rows that match --where.
            source = open_source(engine, dataset.table, dataset.selection.where, options)
        reason = get_key_mismatch_reason(source, dataset)
    except DatabaseError:
        raise
    except RegsqlError as error:
        reason = str(error).rstrip(".")
    if reason:
        return [f"Nothing in {dataset.name} was matched for the track record: {reason}."] if has_unlabelled else []
    actuals = source.build_query().build_select({"k": source.build_key_sql(dataset.selection.key), "actual": actual})
    if options and options.derive:  # A condition on the actual value must not run before the row filter.
        actuals += engine.dialect.barrier
    if has_tracked:
        _correct_actuals(run, dataset, actuals, keys)
    if has_unlabelled and (added := _copy_newly_labelled_rows(run, dataset, actuals, keys)):
        return [f"{format_count(added, 'prediction')} of {dataset.name} matched an actual value: see track_record."]
    return []


def _open_actuals(run: Run, dataset: Dataset, options: FitOptions | None, keys: KeyFilter) -> Source:
    """Returns the source rows that may be newly labelled, including rows that no longer match --where."""
    engine, key, where = run.engine, dataset.selection.key, dataset.selection.where
    if not (options and options.derive):
        where = None
    elif where and (table := open_source(engine, dataset.table)).has_key(key):
        # --derive may fail on a row that --where excludes, so only the rows that have a prediction are added.
        stored = f"SELECT {dataset.key_column} FROM {build_set_rows_sql(engine, dataset, run.model)}"
        dataset_filter = _build_dataset_filter(run, dataset, ALL_KEYS)
        tracked = f"SELECT {dataset.key_column} FROM {engine.qualify_internal('track_rows')} WHERE {dataset_filter}"
        where = f"{table.build_key_sql(key)} IN ({stored} UNION ALL {tracked})"
    return open_source(engine, dataset.table, where, options).filter_by_keys(key, keys)


def _read_options(run: Run) -> dict[int, FitOptions]:
    """Returns the resolved options of each fitted version, by its number."""
    columns = version_rows.c
    fitted = select(columns.version, columns.options).filter_by(model=run.model).where(columns.options.is_not(None))
    return {version: parse_stored_options(options) for version, options in run.engine.fetch_all(fitted)}


def _read_label_options(run: Run, dataset: Dataset) -> FitOptions | None:
    """Returns the options of the dataset's version, with only the --derive columns that are its target or key."""
    if not (options := _read_options(run).get(dataset.version)):
        return None
    derive = {name: sql for name, sql in options.derive.items() if name in (dataset.actual, *dataset.selection.key)}
    return replace(options, derive=derive)


def _build_dataset_filter(run: Run, dataset: Dataset, keys: KeyFilter) -> str:
    condition = (
        f"{build_model_filter(run.engine, run.model)} AND dataset = {run.engine.dialect.quote_text(dataset.name)}"
    )
    return condition if keys == ALL_KEYS else f"{condition} AND {keys.build_condition(dataset.key_column)}"


def _quote_load_id(run: Run, dataset: Dataset) -> str:
    """Returns the load id of `dataset` as a SQL literal. Row numbers identify rows only within one load."""
    return run.engine.dialect.quote_text(dataset.load_id or "")


def _correct_actuals(run: Run, dataset: Dataset, actuals: str, keys: KeyFilter) -> None:
    """Updates tracked actual values that differ from `actuals`. A value that became NULL is not updated."""
    engine = run.engine
    condition = (
        f"{_build_dataset_filter(run, dataset, keys)} AND load_id = {_quote_load_id(run, dataset)} "
        f"AND a.k = {dataset.key_column} AND a.actual <> actual_value"
    )
    if others := _list_other_target_versions(run, dataset):
        condition += f" AND version NOT IN ({', '.join(map(str, others))})"
    engine.disable_nested_loops()
    track = engine.qualify_internal("track_rows")
    engine.execute(engine.dialect.build_update_from(track, "actual_value = a.actual", f"({actuals}) AS a", condition))


def _list_other_target_versions(run: Run, dataset: Dataset) -> list[int]:
    """Returns the versions whose target is another column, another --derive expression, or the other class."""
    targets = {
        version: (options.target, options.derive.get(options.target), _lowercase_labels(options.outcomes))
        for version, options in _read_options(run).items()
    }
    return [version for version, target in targets.items() if target != targets[dataset.version]]


def _lowercase_labels(outcomes: Sequence[str]) -> list[str]:
    return [outcome.lower() for outcome in outcomes]


def _copy_newly_labelled_rows(run: Run, dataset: Dataset, actuals: str, keys: KeyFilter) -> int:
    engine, dialect, key = run.engine, run.engine.dialect, dataset.key_column
    set_key = {"model": run.model, "run_id": run.require_state().run_id, "set_id": dataset.set_id}
    predicted_at = dialect.format_literal(
        engine.fetch_scalar(select(prediction_sets.c.predicted_at).filter_by(**set_key))
    )
    dataset_filter, load = _build_dataset_filter(run, dataset, keys), _quote_load_id(run, dataset)
    split = "unlabelled" if dataset.role == "fit" else "apply"  # The training table can have a set of each split.
    track = engine.qualify_internal("track_rows")
    engine.disable_nested_loops()
    return engine.execute_dml(
        f"""INSERT INTO {track} ({_COPIED_COLUMNS}, actual_value, predicted_at, run_id, load_id)
        SELECT {_COPIED_COLUMNS}, a.actual, {predicted_at}, {run.id}, {load}
        FROM (
            SELECT *, COUNT(*) OVER (PARTITION BY {key}) AS copies FROM {engine.qualify_internal("bounded_rows")}
            WHERE {dataset_filter} AND actual_value IS NULL AND split = '{split}'
        ) AS p
        JOIN ({actuals}) AS a ON a.k = p.{key}
        LEFT JOIN (SELECT {key} AS k FROM {track} WHERE {dataset_filter} AND load_id = {load}) AS t ON t.k = p.{key}
        WHERE a.actual IS NOT NULL AND p.copies = 1 AND t.k IS NULL"""
    )
