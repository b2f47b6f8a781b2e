"""The interface for scoring stored predictions and --into tables."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from regsql.catalog.versions import Version
from regsql.engines import Engine, Query
from regsql.scoring.input_profile import InputProfile
from regsql.source.table import Source


@dataclass(frozen=True)
class ScoredRelation:
    query: Query  # has every column of the relation that was scored
    results: Mapping[str, str]  # the SQL of each result column, by its name
    has_inflated_interval: str = "FALSE"  # a condition for the rows whose interval is wider than that of their set


class Scorer(ABC):
    def __init__(self, engine: Engine, version: Version, *, holdout: bool = False) -> None:
        """With `holdout`, the scorer uses the holdout model, trained without the test rows of a temporal split."""
        self.engine, self.version, self.holdout = engine, version, holdout

    @abstractmethod
    def supports_source(self, source: Source) -> bool: ...

    @abstractmethod
    def score(
        self, source: Source, rows: Query, profile: InputProfile, *, intervals: bool, quantiles: Sequence[float] = ()
    ) -> ScoredRelation:
        """Adds `predicted_value` to `rows`, a query over `source`, and with `intervals` the other result columns."""
