"""evaluate: stores external predictions, so that the views report on them."""

from collections.abc import Collection

from regsql.catalog.datasets import Dataset
from regsql.catalog.run import Run
from regsql.catalog.versions import ExternalVersion, ForecastVersion
from regsql.commands.commit import RESET_BASELINE, commit_run
from regsql.commands.rescoring import rebuild_one_set
from regsql.commands.runner import CommandResult, ensure_schema_for_table, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError
from regsql.formatting import format_count
from regsql.options import RowSelection
from regsql.results import RunResult
from regsql.source.numeric_text import require_numeric_columns
from regsql.source.probes import Probe, build_model_probes, build_table_probes
from regsql.source.table import open_source
from regsql.training.store import store_external_version


def evaluate_column(engine: Engine, model: str, selection: RowSelection, predicted: str, actual: str) -> RunResult:
    table = engine.tables.resolve_name(selection.table)
    ensure_schema_for_table(engine, table, selection.where)

    def build_probes(run: Run) -> list[Probe]:
        return [*build_model_probes(run.datasets, []), *build_table_probes(table, selection.where, {})]

    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        if run.state and not isinstance(run.current_version, ExternalVersion):
            kind = "forecast" if isinstance(run.current_version, ForecastVersion) else "fitted model"
            raise RegsqlError(f'"{model}" is a {kind}. Give these predictions another name.')
        source = open_source(engine, table, selection.where)
        predicted_name, actual_name = source.get_column(predicted).name, source.get_column(actual).name
        source.require_rows()
        require_numeric_columns(source, [predicted_name, actual_name])
        dataset = Dataset(
            "evaluate",
            table,
            source.resolve_selection(selection),
            actual_name,
            predicted_name,
            defaulted=selection.defaulted_options,
        )
        version = run.current_version if run.state else store_external_version(run, source.name, actual_name)
        committed = commit_run(version, rebuild_one_set(run, version, dataset), protected, health=RESET_BASELINE)
        evaluated = format_count(committed.stats.rows_read - committed.stats.rows_skipped, "row")
        return summarize_run(committed, f"Evaluated {evaluated} of {source.name} as {model}.", dataset=source.name)

    return execute_run(engine, model, "evaluate", run_command, build_probes)
