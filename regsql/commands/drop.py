"""drop: deletes a model, or one of its datasets, functions or explained tables."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from sqlalchemy import func, select

from regsql.catalog import access, prune, tables
from regsql.catalog.activation import copy_prediction_sets, get_dataset_splits
from regsql.catalog.explained_tables import delete_explained_table, read_explained_tables
from regsql.catalog.functions import read_functions
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.records import list_model_names, read_state
from regsql.catalog.run import Run, lock_model
from regsql.commands.commit import commit_run
from regsql.commands.rescoring import ScoringResult
from regsql.commands.runner import CommandResult, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError, format_names, resolve_name, suggest_name
from regsql.formatting import format_count
from regsql.materialize.base import UpdateContext
from regsql.materialize.functions import drop_managed_functions
from regsql.materialize.outputs import release_output
from regsql.models.forecast import FORECAST
from regsql.results import Result, Section
from regsql.source.split_membership import build_set_rows_sql

_PER_MODEL_TABLES = (tables.model_state, *tables.MODEL_TABLES)


def drop_model(engine: Engine, model: str) -> Result:
    with lock_model(engine, model):
        # A model whose first fit failed has logged runs, but no state.
        has_runs = engine.fetch_scalar(select(func.count()).where(tables.run_log.c.model == model))
        if not has_runs and model not in list_model_names(engine):
            read_state(engine, model)  # Raises RegsqlError for the unknown model.
        with engine.begin_transaction():
            outputs = [output for output in read_outputs(engine, model) if release_output(engine, output)]
            functions = read_functions(engine, model)
            for function in functions:
                drop_managed_functions(engine, function)
            deleted_counts = {
                table.name: engine.execute_dml(table.delete().filter_by(model=model)) for table in _PER_MODEL_TABLES
            }
            predictions = prune.delete_sets(engine, model, prune.get_later_run_ids(0))
            if engine.privileges.supports_grants:
                access.delete_model_access(engine, model)
        for table in tables.ROW_TABLES:
            engine.storage.drop_partition(table.name, model)
    emptied = [Table(engine.schema, table.name) for table in tables.FORECAST_TABLES if deleted_counts[table.name]]
    engine.storage.reclaim_space([table for table in predictions.tables if engine.tables.has_table(table)] + emptied)
    removed = [
        format_count(deleted_counts["version_rows"], "version"),
        format_count(predictions.rows + deleted_counts["forecast_rows"], "prediction"),
        format_count(deleted_counts["run_log"], "run"),
        format_count(deleted_counts["track_rows"], "track record row"),
        *(f'the function "{engine.tables.format_name(function.name)}"' for function in functions),
    ]
    return _build_drop_result(engine, model, removed, outputs)


def drop_dataset(engine: Engine, model: str, name: str) -> Result:
    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        version = run.current_version
        names = dict.fromkeys(dataset.name for dataset in run.datasets)
        if not (dataset_name := resolve_name(name, names)):
            raise RegsqlError(f'"{model}" has no dataset "{name}". {suggest_name(name, names)}')
        dropped_dataset = next(
            (
                dataset
                for dataset in run.datasets
                if dataset.name == dataset_name and dataset.role not in ("fit", FORECAST)
            ),
            None,
        )
        if dropped_dataset is None:
            raise RegsqlError(f'{dataset_name} is what "{model}" was fitted on. To drop the model, omit --dataset.')
        rows = engine.fetch_scalar(f"SELECT COUNT(*) FROM {build_set_rows_sql(engine, dropped_dataset, model)}")
        copy_prediction_sets(run, [dataset for dataset in run.datasets if dataset != dropped_dataset])
        n_explanations = 0
        if dropped_dataset.table != version.training_table:
            n_explanations = delete_explained_table(engine, model, dataset_name)
            for table in (tables.drift_rows, tables.dataset_check_rows):
                engine.execute(table.delete().filter_by(model=model, dataset=dataset_name))
        committed = commit_run(
            version,
            ScoringResult(
                UpdateContext.from_run(run), changed_splits=get_dataset_splits(dropped_dataset), has_changed=True
            ),
            protected,
        )
        dataset_outputs = [output for output in read_outputs(engine, model) if output.source == dropped_dataset.table]
        outputs = [output for output in dataset_outputs if release_output(engine, output)]
        applied = {"model": model, "dataset": dataset_name, "split": "apply"}
        # The training set may also have rows of this dataset and split, so this run's metrics are kept.
        is_previous_run = tables.metric_rows.c.run_id < run.id
        engine.execute(tables.metric_rows.delete().filter_by(**applied).where(is_previous_run))
        tracked = engine.execute_dml(tables.track_rows.delete().filter_by(**applied))
        removed = [format_count(tracked, "track record row"), format_count(rows, "prediction"), "their history"]
        removed += ["their explanations"] * bool(n_explanations)
        drop_result = _build_drop_result(engine, f"{dataset_name} from {model}", removed, outputs)
        outcome = summarize_run(committed, "")
        return replace(
            outcome, result=replace(outcome.result, sections=drop_result.sections, notices=drop_result.notices)
        )

    return execute_run(engine, model, "drop", run_command)


def drop_function(engine: Engine, model: str, name: str) -> Result:
    with lock_model(engine, model), engine.begin_transaction():
        read_state(engine, model)
        functions = {engine.tables.format_name(function.name): function for function in read_functions(engine, model)}
        if not (found := resolve_name(engine.tables.format_name(engine.tables.resolve_name(name)), functions)):
            raise RegsqlError(f'"{model}" has no function "{name}". {suggest_name(name, functions)}')
        drop_managed_functions(engine, functions[found])
    return Result(sections=[Section(f"Dropped the function {found} of {model}, and those of its bounds.")])


def drop_explanations(engine: Engine, model: str, name: str) -> Result:
    with lock_model(engine, model), engine.begin_transaction():
        read_state(engine, model)
        names = [explained.name for explained in read_explained_tables(engine, model)]
        if not (found := resolve_name(name, names)):
            raise RegsqlError(f'"{model}" has no explanations of "{name}". {suggest_name(name, names)}')
        removed = format_count(delete_explained_table(engine, model, found), "contribution")
    return _build_drop_result(engine, f"the explanations of {found} from {model}", [removed], [])


def _build_drop_result(
    engine: Engine, description: str, removed: Sequence[str], outputs: Sequence[OutputRecord]
) -> Result:
    views = [f'the view "{engine.tables.format_name(output.table)}"' for output in outputs if output.is_view]
    retained_tables = [engine.tables.format_name(output.table) for output in outputs if not output.is_view]
    notices = [f"Left in place, and no longer refreshed: {format_names(retained_tables)}."] if retained_tables else []
    return Result(sections=[Section(f"Dropped {description}: {', '.join([*removed, *views])}.")], notices=notices)
