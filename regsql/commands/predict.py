"""predict: scores a table or view, or creates a scoring function."""

from collections.abc import Collection
from dataclasses import replace

from regsql.catalog.access import list_protected_models
from regsql.catalog.datasets import Dataset
from regsql.catalog.functions import read_functions, save_function
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.run import Run, RunStats
from regsql.catalog.schema import has_schema
from regsql.commands.commit import commit_run
from regsql.commands.rescoring import keep_all_sets, rebuild_one_set
from regsql.commands.runner import CommandResult, build_current_probes, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError, format_names
from regsql.formatting import format_count
from regsql.materialize.functions import list_function_names, reserve_function_name
from regsql.materialize.outputs import OutputSpec, resolve_output_spec
from regsql.options import FitOptions, OutputOptions, RowSelection
from regsql.results import RunResult
from regsql.scoring.scorer import SqlScorer
from regsql.source.probes import Probe, build_table_probes
from regsql.source.table import Source, open_source

_PROTECTED_FUNCTION_NOTICE = (
    "The model reads rows under row-level security, so PUBLIC may not call its functions. Use GRANT EXECUTE."
)


def predict(engine: Engine, model: str, selection: RowSelection, outputs: OutputOptions) -> RunResult:
    table = engine.tables.resolve_name(selection.table)

    def build_probes(run: Run) -> list[Probe]:
        derive = run.current_version.require_artifact().options.derive
        return [*build_current_probes(run), *build_table_probes(table, selection.where, derive)]

    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        version = run.current_version
        options = version.require_artifact().options
        source = open_source(engine, table, selection.where, options)
        SqlScorer(engine, version).check_quantiles(outputs.quantile)
        output_specs = resolve_output_specs(model, source, outputs)
        dataset = Dataset(
            "predict",
            table,
            source.resolve_selection(_inherit_selection(selection, options, source)),
            defaulted=selection.defaulted_options,
        )
        committed = commit_run(version, rebuild_one_set(run, version, dataset), protected, output_specs=output_specs)

        rows = format_count(committed.stats.rows_written, "new row" if table == version.training_table else "row")
        headline = f"Scored {rows} of {source.name} with {model} version {version.number}."
        for output in committed.outputs:
            headline += f" {'Made the view' if output.is_view else 'Wrote'} {engine.tables.format_name(output.table)}."
        if committed.outputs and table == version.training_table:
            headline += " An output also has the rows that the fit has scored."
        return summarize_run(committed, headline, dataset=source.name)

    return execute_run(engine, model, "predict", run_command, build_probes)


def _inherit_selection(selection: RowSelection, options: FitOptions, source: Source) -> RowSelection:
    """Fills the unset key, time and segment of `selection` from `options`, where `source` has those columns."""
    return replace(
        selection,
        key=selection.key or (options.key if source.has_key(options.key) else ()),
        time=selection.time or (options.time if source.find_column(options.time or "") else None),
        segment=selection.segment or (options.segment if source.find_column(options.segment or "") else None),
    )


def resolve_output_specs(model: str, source: Source, outputs: OutputOptions) -> list[OutputSpec]:
    engine = source.engine
    columns = tuple(dict.fromkeys(source.get_column(name).name for name in outputs.columns))
    requested = [
        OutputRecord(
            engine.tables.resolve_name(name),
            is_view,
            model,
            source.table,
            source.where,
            columns,
            quantiles=outputs.quantile,
            has_explicit_columns=bool(columns),
        )
        for name, is_view in ((outputs.into, False), (outputs.view, True))
        if name
    ]
    if len({output.table for output in requested}) < len(requested):
        raise RegsqlError("--into and --view need different names.")
    records = read_outputs(engine) if requested and has_schema(engine) else []
    return [resolve_output_spec(engine, output, source, records) for output in requested]


def create_function(engine: Engine, model: str, name: str) -> RunResult:
    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        run.current_version.require_artifact()
        save_function(engine, reserve_function_name(engine, model, name))
        committed = commit_run(run.current_version, keep_all_sets(run), protected)  # Writes all outdated functions.
        [function] = (each for each in read_functions(engine, model) if each.name == engine.tables.resolve_name(name))
        call, lower, upper = map(engine.tables.format_name, list_function_names(function))
        arguments = format_names(argument.name for argument in function.arguments)
        headline = f"Made the function {call}, with {lower} and {upper} for its bounds. They take {arguments}."
        notices = (_PROTECTED_FUNCTION_NOTICE,) if model in list_protected_models(engine) else ()
        return summarize_run(committed, headline, RunStats(notices=notices), with_metrics=False)

    return execute_run(engine, model, "predict", run_command)
