"""explain --table: stores the largest contributions of each row, and registers the table for refresh."""

from collections.abc import Collection
from dataclasses import replace

from regsql.catalog.explained_tables import ExplainedTable
from regsql.catalog.run import Run, RunStats
from regsql.catalog.tables import explanation_rows
from regsql.commands.commit import commit_run
from regsql.commands.rescoring import keep_all_sets
from regsql.commands.runner import CommandResult, build_current_probes, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Engine, Table
from regsql.formatting import format_count
from regsql.materialize.explanations import Explanations
from regsql.options import ExplainOptions
from regsql.results import RunResult
from regsql.source.probes import Probe, build_table_probes


def explain(engine: Engine, model: str, options: ExplainOptions) -> RunResult:
    table = engine.tables.resolve_name(options.table)
    requested = ExplainedTable(engine.tables.format_name(table), table, options.where, options.top)

    def build_probes(run: Run) -> list[Probe]:
        return [
            *build_current_probes(run),
            *build_table_probes(table, options.where, run.current_version.require_artifact().options.derive),
        ]

    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        scored = keep_all_sets(run)
        update = Explanations(scored.context, run.current_version, requested, run.datasets).update_rows()
        row_count_text = format_count(update.row_count, "row")
        headline = (
            f"Explained {row_count_text} of {requested.name} with {model} version {run.current_version.number}. "
            "The view explanations has the largest contributions of each."
        )
        stats = RunStats(rows_read=update.row_count, notices=update.notices)
        outcome = summarize_run(commit_run(run.current_version, scored, protected), headline, stats, with_metrics=False)
        return replace(outcome, tables_to_reclaim=[Table(engine.schema, explanation_rows.name)])

    return execute_run(engine, model, "explain", run_command, build_probes)
