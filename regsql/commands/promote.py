"""promote: make a version current, rescore with it, and pin it."""

from collections.abc import Collection
from functools import cache

from regsql.catalog.records import read_version
from regsql.catalog.run import Run
from regsql.catalog.versions import ForecastVersion, Version
from regsql.commands.commit import RESET_BASELINE, commit_run
from regsql.commands.rescoring import rebuild_all_sets
from regsql.commands.runner import CommandResult, build_version_probes, execute_run
from regsql.commands.summary import summarize_run
from regsql.engines import Engine, Table
from regsql.materialize.base import UpdateContext
from regsql.results import RunResult
from regsql.source.probes import Probe


def promote(engine: Engine, model: str, number: int) -> RunResult:
    @cache
    def read_requested_version(run: Run) -> Version:
        run.require_state()
        return read_version(engine, model, number)

    def build_probes(run: Run) -> list[Probe]:
        return build_version_probes(run, read_requested_version(run))

    def run_command(run: Run, protected: Collection[Table]) -> CommandResult:
        version = read_requested_version(run)
        if isinstance(version, ForecastVersion):
            from regsql.commands.forecast import promote_forecast

            return promote_forecast(run, version, protected)
        committed = commit_run(
            version,
            rebuild_all_sets(UpdateContext.from_run(run), version),
            protected,
            pinned=True,
            health=RESET_BASELINE,
        )
        headline = f"{model} version {number} is current, and pinned: refresh only rescores it until the next fit."
        return summarize_run(committed, headline)

    return execute_run(engine, model, "promote", run_command, build_probes)
