"""The run wrapper: locking, a consistent snapshot, logging and space reclamation."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace

from regsql.catalog.access import record_protected_sources
from regsql.catalog.activation import read_warnings
from regsql.catalog.run import Run, RunStats, start_run
from regsql.catalog.schema import has_schema
from regsql.catalog.upgrade import upgrade_schema
from regsql.catalog.versions import Version
from regsql.commands.protection import RunProtection
from regsql.engines import Engine, Table
from regsql.errors import DatabaseError
from regsql.options import BaseFitOptions
from regsql.results import RunResult
from regsql.source.probes import Probe, build_model_probes, build_table_probes, build_training_probes
from regsql.source.table import open_source


@dataclass(frozen=True)
class CommandResult:
    """The return value of a run's body."""

    result: RunResult
    stats: RunStats
    tables_to_reclaim: Sequence[Table]  # tables whose space can be reclaimed
    version: int | None  # the version in the log entry
    log_outcome: str = "ok"  # "ok" or "rejected"


class _UndetectedSourcesError(Exception):
    """The run has read protected rows through `tables`, which its probes had found unprotected."""

    def __init__(self, tables: set[Table]) -> None:
        self.tables = tables


# The body receives the run, and its source tables that are under row-level security.
RunBody = Callable[[Run, Collection[Table]], CommandResult]


def build_version_probes(run: Run, version: Version) -> list[Probe]:
    """Returns the probes for scoring all of the model's datasets with a version."""
    return [*build_run_probes(run, None, version.options), *build_training_probes(version)]


def build_run_probes(run: Run, source: Table | None, options: BaseFitOptions | None) -> list[Probe]:
    derive = options.derive if options else {}
    explanation_probes = [
        probe for each in run.explained_tables for probe in build_table_probes(each.table, each.where, derive)
    ]
    return [*build_model_probes(run.datasets, run.outputs, source, options), *explanation_probes]


def build_current_probes(run: Run) -> list[Probe]:
    return build_version_probes(run, run.current_version)


def execute_run(
    engine: Engine,
    model: str,
    command: str,
    body: RunBody,
    build_probes: Callable[[Run], list[Probe]] = build_current_probes,
    timeout: float | None = None,
) -> RunResult:
    """Executes `body` as a logged run of `model`. On a transactional engine it is atomic, with one snapshot."""
    with start_run(engine, model, command) as run, engine.enforce_timeout(timeout):
        probes = build_probes(run) if engine.transactional else []
        while True:
            try:
                outcome, result = _attempt_run(run, body, probes)
                break
            except _UndetectedSourcesError as error:
                # The attempt wrote its outputs as unprotected, and was rolled back.
                record_protected_sources(engine, model, error.tables)
    try:
        engine.storage.reclaim_space(outcome.tables_to_reclaim)
    except DatabaseError as error:
        notice = f"The run is complete, but its old rows' space was not reclaimed. {error}"
        return replace(result, notices=[*result.notices, notice])
    return result


def _attempt_run(run: Run, body: RunBody, probes: Sequence[Probe]) -> tuple[CommandResult, RunResult]:
    engine, protection = run.engine, RunProtection(run, probes)
    with engine.open_snapshot([probe.build_select(engine) for probe in dict.fromkeys(probes)]):
        protection.record_sources()
        outcome = body(run, protection.protected_tables)
        if tables := protection.find_undetected_sources():
            raise _UndetectedSourcesError(tables)
        engine.cancel_timeout()  # The timeout must not interrupt the commit.
        protection.record_results()
        run.record_completion(outcome.log_outcome, outcome.version, outcome.stats)
        return outcome, replace(outcome.result, warnings=read_warnings(engine, run.model))


def ensure_schema_for_table(engine: Engine, table: Table, where: str | None) -> None:
    """Creates the internal schema if it is absent, after checking that `table` exists and has rows."""
    if not has_schema(engine):
        open_source(engine, table, where).require_rows()
        upgrade_schema(engine)
