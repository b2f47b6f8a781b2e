"""fit: plans, trains, stores the version, scores every row, and activates the run."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace

from regsql.catalog.regression_table import build_regression_table
from regsql.catalog.run import Run, RunStats
from regsql.commands.commit import RESET_BASELINE, commit_run
from regsql.commands.compare import check_for_regression
from regsql.commands.rescoring import rebuild_all_sets
from regsql.commands.runner import CommandResult, build_run_probes, ensure_schema_for_table, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError
from regsql.formatting import describe_algorithm, format_count
from regsql.materialize.base import UpdateContext
from regsql.models.artifact import ModelArtifact
from regsql.models.document import write_request
from regsql.models.forecast import FORECAST
from regsql.options import FitRequest
from regsql.results import RunResult, Section
from regsql.source.probes import Probe
from regsql.source.table import open_training_source
from regsql.training.pipeline import train_model
from regsql.training.planning import plan_fit
from regsql.training.store import build_run_stats, store_version


def fit(engine: Engine, model: str, options: FitRequest, command: str = "fit") -> RunResult:
    table = engine.tables.resolve_name(options.table)
    ensure_schema_for_table(engine, table, options.where)

    def build_probes(run: Run) -> list[Probe]:
        return build_run_probes(run, table, options)

    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        reject_external_model(run)
        source = open_training_source(engine, table, options)
        source.require_rows()
        previous = _find_previous_artifact(run)
        plan = plan_fit(source, options, previous_options=previous.options if previous else None)
        trained = train_model(
            source,
            plan,
            previous_split=previous.split if previous and run.current_version.training_table == table else None,
        )
        version = store_version(run, trained, source, write_request(options))
        regression_stats = RunStats(notices=check_for_regression(run, version, trained.summary.cv_rmse))
        # For a nonlinear model, one more scan is cheap relative to scoring, and it speeds up the first refresh.
        context = UpdateContext.from_run(run, eager=not trained.summary.coefficients)
        scored = rebuild_all_sets(context, version, source, profile=trained.input_profile)
        committed = commit_run(version, scored, protected, pinned=False, health=RESET_BASELINE)

        choice = trained.artifact.config
        algorithm_name = describe_algorithm(choice.algorithm, trained.artifact.options.family)
        row_count_text = format_count(trained.summary.n_train, "row")
        headline = (
            f"Fitted {model} version {version.number} on {row_count_text} of {source.name}: "
            f"{algorithm_name} ({choice.format_summary()})."
        )
        outcome = summarize_run(committed, headline, build_run_stats(trained.summary) + regression_stats, details=True)
        detail_sections = [Section(sentence) for sentence in trained.summary.descriptions]
        resolved_options = trained.artifact.options
        if trained.summary.statistics and (
            resolved_options.is_inferential or resolved_options.reference or resolved_options.interact
        ):
            target = (
                f"ln({resolved_options.target})"
                if resolved_options.target in resolved_options.log
                else resolved_options.target
            )
            detail_sections += build_regression_table(engine, model, target, resolved_options.level)
        first, *rest = outcome.result.sections
        return replace(outcome, result=replace(outcome.result, sections=[first, *detail_sections, *rest]))

    return execute_run(engine, model, command, run_command, build_probes)


def reject_external_model(run: Run) -> None:
    if any(dataset.role == "evaluate" for dataset in run.datasets):
        raise RegsqlError(f'"{run.model}" holds predictions from `evaluate`. Choose another name, or drop it first.')
    if any(dataset.role == FORECAST for dataset in run.datasets):
        raise RegsqlError(f'"{run.model}" is a forecast. Choose another name, or drop it first.')


def _find_previous_artifact(run: Run) -> ModelArtifact | None:
    """Returns the current version's artifact, or None if it is absent or corrupt, which must not block a fit."""
    with suppress(RegsqlError):
        return run.current_version.require_artifact() if run.state else None
    return None
