"""Determines which of a model's tables and versions are protected, and records it."""

from collections.abc import Callable, Iterable
from functools import partial

from regsql.catalog import access
from regsql.catalog.disclosure import record_disclosure
from regsql.catalog.records import read_version
from regsql.catalog.run import Run
from regsql.catalog.versions import ModelVersion, Version
from regsql.engines import Engine, Table
from regsql.errors import DatabaseError, RegsqlError
from regsql.source.probes import Probe, SourceInspector, build_training_probes


def check_version_source(inspector: SourceInspector, version: Version) -> bool | None:
    """Returns whether the source of `version` is protected now; None if the source is absent or unreadable."""
    if not (table := version.training_table):
        return None
    return inspector.find_protected_tables(build_training_probes(version))[table]


def check_version_sources(
    inspector: SourceInspector, serving_number: int | None, load_version: Callable[[int], Version]
) -> list[tuple[list[int], bool | None]]:
    """Returns each group of versions with the same source and options, and whether that source is protected now."""
    results = []
    for numbers in access.group_unprotected_versions(inspector.engine, inspector.model):
        version = _try_load_version(load_version, serving_number if serving_number in numbers else max(numbers))
        results.append((numbers, check_version_source(inspector, version) if version else None))
    return results


def _try_load_version(load_version: Callable[[int], Version], number: int) -> Version | None:
    """Loads a version. Returns None if its document is corrupt, so that other versions are still checked."""
    try:
        return load_version(number)
    except DatabaseError:
        raise
    except RegsqlError:
        return None


def classify_upgraded_versions(engine: Engine, model: str, serving_number: int) -> None:
    """Backfills the `protected` flag of the versions and runs of `model`. Must be called outside a transaction."""
    if not (pending := access.list_unclassified_versions(engine, model)):
        return
    load_version = partial(read_version, engine, model)
    sources = check_version_sources(SourceInspector(engine, model), serving_number, load_version)
    with engine.begin_transaction():
        for number in pending:
            if isinstance(version := _try_load_version(load_version, number), ModelVersion):
                record_disclosure(engine, version)
        access.classify_versions(engine, model, serving_number, sources)


class RunProtection:
    """Tracks the protection of the sources that one attempt of a run reads. Instantiate outside a transaction."""

    def __init__(self, run: Run, probes: Iterable[Probe]) -> None:
        self._run, self._probes = run, list(probes)
        self._inspector = SourceInspector(run.engine, run.model)
        self._found: dict[Table, bool | None] = {}
        self._version_sources: list[tuple[list[int], bool | None]] = []
        if not run.engine.privileges.supports_grants:
            return
        self._found = self._inspector.find_protected_tables(self._probes)
        serving_number = run.state.version if run.state else None
        self._version_sources = check_version_sources(
            self._inspector,
            serving_number,
            lambda number: (
                run.current_version if number == serving_number else read_version(run.engine, run.model, number)
            ),
        )
        # If the run fails, its error message can contain any source value.
        is_unprotected = set(self._found.values()) == {False} and not self._inspector.find_function_callers(
            self._probes
        )
        is_unprotected = is_unprotected and not access.list_protected_versions(run.engine, run.model)
        access.record_run_protection(run.engine, run.model, run.id, is_protected=not is_unprotected)

    @property
    def protected_tables(self) -> set[Table]:
        return {table for table, is_protected in self._found.items() if is_protected}

    def record_sources(self) -> None:
        """Records the protection of the run's sources. Must be called in the transaction, before the run's body."""
        engine, model = self._run.engine, self._run.model
        if engine.privileges.supports_grants:
            access.record_version_sources(engine, model, self._version_sources)
            if self._inspector.find_function_callers(self._probes) - self.protected_tables:
                engine.privileges.track_reads()
            if self.protected_tables:
                access.protect_model(engine, model)

    def find_undetected_sources(self) -> set[Table]:
        """Returns the tables through which the transaction may have read protected rows, undetected by the probes."""
        model_outputs = {output.table for output in self._run.outputs}
        if not (self._found and self._inspector.has_read_protected_rows(ignored_copies=model_outputs)):
            return set()
        callers = self._inspector.find_function_callers(self._probes)
        return callers - self.protected_tables if callers or self.protected_tables else set(self._found)

    def record_results(self) -> None:
        """Records the protection of the run's results. Must be called in the transaction, after the run's body."""
        engine, model = self._run.engine, self._run.model
        if not engine.privileges.supports_grants:
            return
        for number in access.list_run_versions(engine, model, self._run.id):
            if isinstance(version := read_version(engine, model, number), ModelVersion):
                record_disclosure(engine, version)
            if version.training_table in self.protected_tables:
                access.protect_version(engine, model, number)
        if self.protected_tables or access.shows_protected_version(engine, model):
            access.protect_model(engine, model)
        elif None not in self._found.values():
            access.unprotect_model(engine, model)
        is_protected = model in access.list_protected_models(engine)
        access.record_run_protection(engine, model, self._run.id, is_protected=is_protected)
