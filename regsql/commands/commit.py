"""Commits a run: validates its outputs, activates it, and then updates metrics, warnings and dependent objects."""

import logging
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace

from sqlalchemy import select

from regsql.catalog import activation, prune
from regsql.catalog.activation import Metrics
from regsql.catalog.checks import read_flagged_drift
from regsql.catalog.datasets import Dataset, read_datasets
from regsql.catalog.explained_tables import read_explained_tables
from regsql.catalog.functions import read_functions
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.records import ModelState, read_expected_rmse
from regsql.catalog.run import Run, RunStats, get_utc_now
from regsql.catalog.tables import explanation_rows, version_rows
from regsql.catalog.versions import ModelVersion, Version
from regsql.commands.rescoring import ScoringResult
from regsql.engines import Table
from regsql.errors import DatabaseError, ModelWarning, RegsqlError
from regsql.formatting import format_count
from regsql.materialize.base import UpdateContext, UpdateMode
from regsql.materialize.explanations import Explanations, ExplanationUpdate
from regsql.materialize.functions import function_exists, write_function
from regsql.materialize.outputs import (
    OutputPlan,
    OutputSpec,
    build_replaced_warning,
    plan_output,
    record_grants,
    write_output,
)
from regsql.materialize.protection import protect_deployed_sql
from regsql.monitoring.assessment import Assessment, assess_metrics
from regsql.monitoring.drift import build_drift_warning
from regsql.monitoring.health import read_evaluated_rmse
from regsql.scoring.out_of_distribution import build_input_warnings
from regsql.scoring.scorer import SqlScorer

log = logging.getLogger("regsql")


@dataclass(frozen=True)
class HealthUpdate:
    """The model health that a run measured. If `commit_run` has `health=None`, the status is unchanged."""

    degradations: Sequence[ModelWarning] = ()
    resets_baseline: bool = False  # `fit` and `promote` discard the history of checks.

    @property
    def status(self) -> str:
        return "degraded" if self.degradations else "ok"


RESET_BASELINE = HealthUpdate(resets_baseline=True)


@dataclass(frozen=True)
class RunMetrics:
    algorithm: str
    cv_rmse: float | None
    metrics: list[Metrics]
    probability_metrics: list[Metrics]  # rows of the `probability_metrics` view; empty if not binary, or on refresh
    assessment: Assessment


@dataclass
class _DependentUpdates:
    notices: list[str] = field(default_factory=list)
    tables_to_reclaim: list[Table] = field(default_factory=list)
    differences: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class CommitResult:
    version: Version
    status: str
    measured: RunMetrics
    stats: RunStats
    outputs: list[OutputRecord]
    tables_to_reclaim: list[Table]  # Their deleted rows can be vacuumed once the transaction has committed.
    differences: dict[str, int]  # the number of rows that differed from a rescoring, by compared object


def commit_run(
    version: Version,
    scored: ScoringResult,
    protected: Collection[Table],
    *,
    output_specs: Sequence[OutputSpec] = (),
    pinned: bool | None = None,
    health: HealthUpdate | None = None,
) -> CommitResult:
    """Activates the prediction sets that the run registered. `output_specs` are the outputs that it requests."""
    run = scored.context.run
    # Without transactions, the previous run may have failed between its activation and `_complete_run`.
    is_resuming = run.state is not None and run.state.metrics_run_id != run.state.run_id
    if run.state and is_resuming:
        activation.record_metrics(run.engine, run.state, is_retry=True)
        scored = replace(scored, changed_splits=None)
    plans, output_warnings = _plan_outputs(version, scored, output_specs, include_all=is_resuming)
    state = activation.activate_run(
        run,
        version.number,
        pinned=pinned,
        status=health.status if health else None,
        has_changed=scored.has_changed,
        resets_baseline=bool(health and health.resets_baseline),
    )
    return _complete_run(version, state, scored, plans, output_warnings, protected, health)


def _plan_outputs(
    version: Version, scored: ScoringResult, output_specs: Sequence[OutputSpec], *, include_all: bool
) -> tuple[list[OutputPlan], list[ModelWarning]]:
    """Validates the outputs to update. Returns their plans, and a warning per externally replaced output."""
    run = scored.context.run
    sources = {dataset.table for dataset in scored.datasets if dataset.role == "predict"}
    if include_all:
        sources |= {dataset.table for dataset in run.datasets if dataset.version == version.number}
    pending, requested_tables = list(output_specs), {spec.requested.table for spec in output_specs}
    for output in (output for output in run.outputs if output.table not in requested_tables):
        if output.source in sources:
            pending.append(OutputSpec(output, output))
        else:
            record_grants(run.engine, output)

    plans, warnings = [], []
    for spec in pending:
        datasets = (dataset for dataset in (*scored.datasets, *run.datasets) if dataset.role == "predict")
        key = next((dataset.selection.key for dataset in datasets if dataset.table == spec.requested.source), ())
        table_state = scored.table_states.get(spec.requested.table)
        if plan := plan_output(scored.context, SqlScorer(run.engine, version), spec, key, table_state):
            plans.append(plan)
        else:
            warnings.append(build_replaced_warning(run.engine, spec.requested))
    return plans, warnings


def _complete_run(
    version: Version,
    state: ModelState,
    scored: ScoringResult,
    plans: Sequence[OutputPlan],
    output_warnings: Sequence[ModelWarning],
    protected: Collection[Table],
    health: HealthUpdate | None,
) -> CommitResult:
    """Updates metrics, warnings and dependent objects. Without transactions, the next run retries after a failure."""
    run, engine = scored.context.run, scored.context.run.engine
    previous_warnings, datasets = activation.read_previous_warnings(run), read_datasets(engine, state)
    measured = _measure_run(run, version, state, scored, previous_warnings)
    if state.expected_rmse is None:
        state = replace(state, expected_rmse=_compute_expected_rmse(run, version, state, measured.metrics))
    is_verifying = scored.context.mode is UpdateMode.VERIFY
    output_warnings = [*output_warnings, *update_functions(run, version, rewrite=is_verifying)]
    warnings = [
        *(health.degradations if health else (each for each in previous_warnings if each.code == "degraded")),
        *measured.assessment.warnings,
        *map(build_drift_warning, [] if state.standard_run_id == run.id else read_flagged_drift(engine, state)),
        *(warning for dataset in datasets for warning in build_input_warnings(dataset)),
        *output_warnings,
    ]
    activation.record_warnings(engine, run.model, version.number, run.id, warnings, from_training=False)

    # In a transaction, prune first, because replacing a view blocks its readers until the commit.
    pruned = prune.prune_superseded(engine, run.model, run.id, get_utc_now()) if engine.transactional else None
    dependents = _update_dependents(version, scored, datasets, plans, protected)
    activation.finalize_run(engine, state)
    engine.storage.drop_temp_tables()
    pruned = pruned or prune.prune_superseded(engine, run.model, run.id, get_utc_now())

    new_warnings = (*(each for dataset in scored.datasets for each in build_input_warnings(dataset)), *output_warnings)
    return CommitResult(
        version,
        state.status,
        measured,
        scored.stats + RunStats(notices=tuple(dependents.notices), warnings=new_warnings),
        [plan.spec.requested for plan in plans],
        [*pruned.tables, *dependents.tables_to_reclaim],
        {**scored.differences, **dependents.differences},
    )


def _measure_run(
    run: Run, version: Version, state: ModelState, scored: ScoringResult, previous_warnings: Sequence[ModelWarning]
) -> RunMetrics:
    engine = run.engine
    log.info("Measuring")
    metrics = activation.record_metrics(engine, state, changed_splits=scored.changed_splits)
    details = select(version_rows.c.algorithm, version_rows.c.cv_rmse).filter_by(
        model=run.model, version=version.number
    )
    [(algorithm, cv_rmse)] = engine.fetch_all(details)
    is_binary = version.is_binary
    reusable_warnings = previous_warnings if scored.changed_splits == frozenset() else None
    assessment = assess_metrics(engine, run.model, metrics, cv_rmse, reusable_warnings, is_binary=is_binary)
    probabilities = (
        activation.read_probability_metrics(engine, run.model) if is_binary and run.command != "refresh" else []
    )
    return RunMetrics(algorithm, cv_rmse, metrics, probabilities, assessment)


def _compute_expected_rmse(run: Run, version: Version, state: ModelState, metrics: Sequence[Metrics]) -> float | None:
    if isinstance(version, ModelVersion):
        return read_expected_rmse(run.engine, version)
    return read_evaluated_rmse(run.engine, state, metrics[0]["dataset"]) if metrics else None


def _update_dependents(
    version: Version,
    scored: ScoringResult,
    datasets: Sequence[Dataset],
    plans: Sequence[OutputPlan],
    protected: Collection[Table],
) -> _DependentUpdates:
    """Updates the explanations and the outputs, and stores the state of the change detectors."""
    context, engine, model = scored.context, scored.context.run.engine, version.model
    result = _DependentUpdates()
    for name, explained in update_explanations(context, version, datasets).items():
        result.notices += explained.notices
        result.differences[f"explanations of {name}"] = explained.difference_count
        result.tables_to_reclaim += [Table(engine.schema, explanation_rows.name)] * explained.has_deleted
    for plan in sorted(plans, key=lambda plan: plan.spec.requested.is_view):  # Replacing a view blocks its readers.
        update = write_output(plan, source_is_protected=plan.spec.requested.source in protected)
        result.notices += update.notices
        result.differences[engine.tables.format_name(update.output.table)] = update.difference_count
        result.tables_to_reclaim += [update.output.table] * update.is_rebuilt
    if engine.transactional:  # Detectors store separate state rows only on transactional engines.
        states = [dataset.fingerprint for dataset in datasets]
        states += [output.fingerprint for output in read_outputs(engine, model)]
        states += [explained.fingerprint for explained in read_explained_tables(engine, model)]
        result.tables_to_reclaim += context.tracker.save_state([state for state in states if state])
    return result


def update_functions(run: Run, version: Version, *, rewrite: bool) -> list[ModelWarning]:
    engine = run.engine
    if not isinstance(version, ModelVersion) or run.state is None:
        return []
    functions = read_functions(engine, run.model)
    outdated = [
        each for each in functions if rewrite or each.version != version.number or not function_exists(engine, each)
    ]
    warnings = [warning for each in outdated for warning in write_function(SqlScorer(engine, version), each)]
    return [*warnings, *protect_deployed_sql(engine, run.model)]


def update_explanations(
    context: UpdateContext, version: Version, datasets: Sequence[Dataset]
) -> dict[str, ExplanationUpdate]:
    """Returns the update of each explained table, by its name.

    If a table cannot be explained, a refresh raises RegsqlError. Other commands add a notice, and the `explanations`
    view omits that table's rows.
    """
    run, updates = context.run, {}
    for explained in run.explained_tables:
        if run.command != "refresh" and (explained.version == version.number or run.command == "explain"):
            continue
        try:
            update = Explanations(context, version, explained, datasets).update_rows()
            notices = [f"Updated the explanations of {format_count(update.row_count, 'row')} of {explained.name}."]
            updates[explained.name] = (
                replace(update, notices=(*notices, *update.notices)) if update.row_count else update
            )
        except DatabaseError:
            raise
        except RegsqlError as error:
            hint = f"{error} To stop explaining it, run: regsql drop {run.model} --explanations {explained.name}"
            if run.command == "refresh":
                raise RegsqlError(hint) from None
            notice = f"{explained.name} has no explanations for now. {hint}"
            updates[explained.name] = ExplanationUpdate(notices=(notice,))
    return updates
