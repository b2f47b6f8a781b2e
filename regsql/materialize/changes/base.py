"""The interface of change detection."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import ClassVar

from regsql.catalog.datasets import ChangeState
from regsql.engines import Engine, Table
from regsql.models.sentinels import DateRange
from regsql.source.keys import ALL_KEYS, KeyFilter
from regsql.source.table import Source


@dataclass(frozen=True)
class TrackedColumns:
    """The key and the columns of `source` that a materialization depends on."""

    source: Source
    key: tuple[str, ...]
    columns: tuple[str, ...]
    time: str | None = None
    time_window: DateRange | None = None

    @property
    def has_key(self) -> bool:
        return self.source.has_key(self.key)

    @property
    def has_integer_key(self) -> bool:
        return self.has_key and self.source.is_integer_key(self.key)


@dataclass(frozen=True, kw_only=True)
class ChangeSet:
    """The changes in the tracked columns since a previous state."""

    state: ChangeState  # to store with the updated rows, and to pass to the next `detect_changes`
    row_count: int
    latest_time: datetime | None  # the maximum of the time column
    keys: KeyFilter = ALL_KEYS  # Rows outside this filter are unchanged.
    previous_row_count: int | None = None
    estimated_change_count: int | None = None  # None if the previous state is absent or not comparable
    has_changed_values: bool = False  # False also if rows may only have been rewritten with the same values

    @property
    def is_source_unchanged(self) -> bool:
        return self.estimated_change_count == 0


class ChangeDetector(ABC):
    """Finds the changed keys of a source. An instance serves one run of `model`, and may cache scans for that run.

    Detection must precede reading the rows. Without a snapshot, the next run then detects a concurrent change.
    """

    name: ClassVar[str]  # stored with each state, so that a detector receives only states that it has written

    def __init__(self, engine: Engine, model: str) -> None:
        self.engine, self.model = engine, model

    @abstractmethod
    def supports_columns(self, tracked: TrackedColumns) -> bool: ...

    @abstractmethod
    def detect_changes(self, tracked: TrackedColumns, previous_state: ChangeState | None) -> ChangeSet:
        """Returns the changes in `tracked` since `previous_state`. Writes only temporary tables."""

    def should_capture_state(self, tracked: TrackedColumns) -> bool:
        """Returns False if the initial scan of `tracked` should be deferred to the next refresh."""
        return True

    def save_state(self, active_states: Sequence[ChangeState]) -> list[Table]:
        """Stores state that is too large for a ChangeState, and deletes state rows unreferenced by `active_states`.

        Returns the tables from which it deleted rows.
        """
        return []
