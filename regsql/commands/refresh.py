"""refresh: checks each model, refits it if needed, and writes the changed rows. A failure affects only one model."""

import traceback
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from regsql.catalog.records import list_model_names, read_request, read_state
from regsql.catalog.run import Run, RunStats
from regsql.catalog.versions import ForecastVersion, Version
from regsql.commands import health_check
from regsql.commands.commit import HealthUpdate, commit_run
from regsql.commands.dependencies import sort_models
from regsql.commands.export import export
from regsql.commands.rescoring import ScoringResult, rebuild_all_sets, update_changed_sets
from regsql.commands.runner import CommandResult, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Engine, Table
from regsql.errors import RegsqlError, UsageError
from regsql.formatting import format_count
from regsql.materialize.base import UpdateContext, UpdateMode
from regsql.monitoring.candidate_validation import CandidateValidator
from regsql.options import RefreshOptions
from regsql.results import RefreshResult, RunResult, Section
from regsql.scoring.input_profile import InputProfile
from regsql.source.table import Source
from regsql.training.pipeline import train_model
from regsql.training.planning import plan_refit
from regsql.training.store import build_run_stats, record_validation, store_version


@dataclass(frozen=True)
class _RefitResult:
    version: Version
    accepted: bool
    profile: InputProfile
    stats: RunStats


def refresh(engine: Engine, models: Sequence[str], options: RefreshOptions) -> RefreshResult:
    model_names = list_model_names(engine)
    for model in set(models) - set(model_names):
        read_state(engine, model)  # Raises RegsqlError for the unknown model.
    if options.verify and options.force:
        raise UsageError("--force rewrites every row without comparing it. Give --verify or --force, not both.")
    order = sort_models(engine, list(dict.fromkeys(models or model_names)))
    runs = [_refresh_model(engine, model, options, order.cycles.get(model)) for model in order.models]
    sections = [section for run in runs for section in run.sections] or [Section("There are no models to refresh.")]
    notices = [notice for run in runs for notice in run.named_notices]
    warnings = [warning for run in runs for warning in run.named_warnings]
    result = RefreshResult(runs=runs, sections=sections, notices=notices, warnings=warnings)
    if options.export:
        try:
            return replace(result, sections=[*sections, *export(engine, options.export).sections])
        except RegsqlError as error:
            failure = Section("The export failed.")
            return replace(result, sections=[*sections, failure], notices=[*notices, str(error)], export_failed=True)
    return result


def _refresh_model(engine: Engine, model: str, options: RefreshOptions, cycle: Sequence[str] | None) -> RunResult:
    steps = partial(_raise_cycle_error, cycle) if cycle else partial(_run_refresh, options)
    try:
        engine.ensure_connected()
        return execute_run(engine, model, "refresh", steps, timeout=options.timeout)
    except Exception as error:
        notices = [str(error)]
        if not isinstance(error, RegsqlError):
            lines = "".join(traceback.format_exception(error)).splitlines()
            notices = [f"Internal error: {lines[-1]}. Report it with this traceback.", *lines]
        failure = Section(f"{model}: failed, and its last good results stay.")
        return RunResult(model=model, status="failed", sections=[failure], notices=notices)


def _raise_cycle_error(cycle: Sequence[str], run: Run, protected: Collection[Table]) -> CommandResult:
    path = " -> ".join(f'"{model}"' for model in cycle)
    raise RegsqlError(
        f"The models form a dependency cycle, in which each writes an output that the next reads: {path}. "
        "Remove one dependency, with `regsql drop MODEL --dataset TABLE` or by changing a view."
    )


def _run_refresh(options: RefreshOptions, run: Run, protected: Collection[Table]) -> CommandResult:
    current_version, pinned = run.current_version, run.require_state().pinned
    if isinstance(current_version, ForecastVersion):
        from regsql.commands.forecast import refresh_forecast

        outcome = refresh_forecast(run, current_version, options, protected)
        return _add_differences(outcome, outcome.result.differences or {}) if options.verify else outcome
    context = UpdateContext.from_run(run, UpdateMode.VERIFY if options.verify else UpdateMode.INCREMENTAL, eager=True)
    if not run.datasets:
        committed = commit_run(current_version, ScoringResult(context), protected, health=HealthUpdate())
        return summarize_run(
            committed, f"{run.model}: ok; imported version {current_version.number} has no table to score."
        )
    prediction_sets = health_check.open_prediction_sets(context, options.store)
    checked = health_check.check_health(run, prediction_sets, options.degraded_ratio)
    health_check.check_drift(run, prediction_sets)
    source = prediction_sets[0].bound.source
    may_refit = current_version.training_table and not (options.no_refit or options.verify or pinned)
    refit = _refit_model(run, source) if may_refit and (options.force or checked.needs_refit) else None

    if refit and refit.accepted:
        version, action, summary = refit.version, "refitted", "fitted"
        scored = rebuild_all_sets(context, version, source, profile=refit.profile, store=options.store)
    else:
        version, changed_since_fit = current_version, 0 if refit else checked.changed_since_fit
        if options.force:
            scored = rebuild_all_sets(context, version, store=options.store, changed_since_fit=changed_since_fit)
        else:
            prediction_sets[0].set_changed_since_fit(changed_since_fit)
            scored = update_changed_sets(context, prediction_sets)
        action = "rejected" if refit else "scored" if scored.has_changed else "none"
        summary = "rescored" if scored.has_changed else "is up to date"

    health = HealthUpdate(checked.list_degradations(action))
    check = health_check.record_health_check(run, version.number, checked, health.status, action)
    committed = commit_run(version, scored, protected, health=health)

    stats = RunStats(warnings=tuple(health.degradations))
    summary = f"{'pinned ' if pinned else ''}version {version.number} {summary}"
    if refit:
        stats += refit.stats
        summary = summary if refit.accepted else f"version {refit.version.number} rejected, {summary}"
    headline = f"{run.model}: {health.status}; {summary}, {format_count(committed.stats.rows_written, 'row')} written."
    outcome = summarize_run(committed, headline, stats)
    outcome = replace(outcome, result=replace(outcome.result, check=check))
    if options.verify:
        return _add_differences(outcome, committed.differences)
    if refit and not refit.accepted:
        return replace(outcome, log_outcome="rejected", version=refit.version.number)
    return outcome


def _add_differences(outcome: CommandResult, differences: dict[str, int]) -> CommandResult:
    """Returns `outcome` with `differences`: per stored object, the row count that differed from a full rescoring."""
    repaired = ", ".join(f"{format_count(n, 'row')} in {name}" for name, n in differences.items() if n)
    verdict = f"Verified, and repaired {repaired}." if repaired else "Verified: everything equals a full rescoring."
    section = Section(verdict, ("object", "differing rows"), list(differences.items()))
    result = replace(outcome.result, sections=[*outcome.result.sections, section], differences=differences)
    return replace(outcome, result=result, stats=outcome.stats + RunStats(notices=(verdict,)))


def _refit_model(run: Run, source: Source) -> _RefitResult:
    """Refits the current version on `source` with the same settings, and validates the candidate version."""
    fitted = run.current_version.require_artifact()
    trained = train_model(source, plan_refit(source, fitted.options), fitted)
    candidate = store_version(run, trained, source, read_request(run.engine, run.model, run.current_version.number))
    outcome, reason = CandidateValidator(source, run.current_version, run.datasets[0]).validate_candidate(candidate)
    record_validation(run, candidate, outcome, reason)
    accepted = outcome != "rejected"
    stats = build_run_stats(trained.summary)
    if not accepted:
        # The counts and the warnings of the run describe the retained version.
        stats = RunStats(notices=(*stats.notices, *(warning.message for warning in stats.warnings)))
    verdict = RunStats(notices=(f"Version {candidate.number} was {outcome}. {reason}",))
    return _RefitResult(candidate, accepted, trained.input_profile, stats + verdict)
