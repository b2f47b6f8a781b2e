"""Probes: SELECTs that reference every table that a run reads, and return no row."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from regsql.catalog.access import list_protected_models, read_protected_sources
from regsql.catalog.datasets import Dataset
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.tables import FORECAST_TABLES, ROW_TABLES, explanation_rows, track_rows
from regsql.catalog.versions import Version
from regsql.engines import Engine, Table
from regsql.engines.privileges import Dependencies
from regsql.options import BaseFitOptions


@dataclass(frozen=True)
class Probe:
    """A table, with an optional `fragment` of user SQL that may read other tables."""

    table: Table
    fragment: str | None = None

    def build_select(self, engine: Engine) -> str:
        value = f"({self.fragment}\n)" if self.fragment else "1"
        return f"SELECT {value} FROM {engine.dialect.quote_table(self.table)} LIMIT 0"


def build_table_probes(table: Table, where: str | None, derive: Mapping[str, str]) -> list[Probe]:
    return [Probe(table, fragment) for fragment in (None, where, *derive.values())]


def build_model_probes(
    datasets: Sequence[Dataset],
    outputs: Sequence[OutputRecord],
    source: Table | None = None,
    options: BaseFitOptions | None = None,
) -> list[Probe]:
    """Returns the probes for scoring all of a model's datasets with a version that was fitted on `source`."""
    derive = options.derive if options else {}
    probes = [
        probe for dataset in datasets for probe in build_table_probes(dataset.table, dataset.selection.where, derive)
    ]
    probes += [Probe(output.source, output.where) for output in outputs]
    if source and options:
        probes += [*build_table_probes(source, options.where, derive), Probe(source, options.test_where)]
    return probes


def build_training_probes(version: Version) -> list[Probe]:
    """Returns the probes of the table that `version` was trained on, if it is in this database."""
    if not (table := version.training_table):
        return []
    if version.options:
        return build_model_probes([], [], table, version.options)
    return build_table_probes(table, version.training_filter, {})


class SourceInspector:
    """Finds which of a model's tables give access to protected rows. Each probe runs once."""

    def __init__(self, engine: Engine, model: str) -> None:
        self.engine, self.model = engine, model
        self._dependencies: dict[Probe, Dependencies | None] = {}

    @cached_property
    def _copies(self) -> list[Table]:
        return [output.table for output in read_outputs(self.engine) if output.protected]

    @cached_property
    def _protected_row_tables(self) -> list[Table]:
        """The internal tables that store rows of protected models other than `self.model`."""
        engine = self.engine
        models = [model for model in list_protected_models(engine) if model != self.model]
        partitions = [engine.storage.get_partition(table.name, model) for model in models for table in ROW_TABLES]
        shared = [Table(engine.schema, table.name) for table in (track_rows, explanation_rows, *FORECAST_TABLES)]
        return [*partitions, *shared] if models else []

    @cached_property
    def _recorded_sources(self) -> set[Table]:
        return read_protected_sources(self.engine, self.model)

    def _inspect_probe(self, probe: Probe) -> Dependencies | None:
        if probe not in self._dependencies:
            self._dependencies[probe] = self.engine.privileges.inspect_probe(
                probe.build_select(self.engine), [*self._copies, *self._protected_row_tables]
            )
        return self._dependencies[probe]

    def find_protected_tables(self, probes: Sequence[Probe]) -> dict[Table, bool | None]:
        """Maps each table in `probes` to whether it reads rows under row-level security; None if unreadable."""
        results = defaultdict[Table, set[bool | None]](set)
        for probe in probes:
            dependencies = self._inspect_probe(probe)
            results[probe.table].add(dependencies.is_protected if dependencies else None)
        return {
            table: True if True in found or table in self._recorded_sources else None if None in found else False
            for table, found in results.items()
        }

    def find_function_callers(self, probes: Sequence[Probe]) -> set[Table]:
        return {probe.table for probe in probes if (found := self._inspect_probe(probe)) and found.calls_functions}

    def has_read_protected_rows(self, ignored_copies: Collection[Table]) -> bool:
        return self.engine.privileges.has_read_protected_rows(
            [each for each in self._copies if each not in ignored_copies]
        )
