"""The interface of materializations, which store one result per source row."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property

from regsql.catalog.datasets import ChangeState
from regsql.catalog.run import Run
from regsql.materialize.changes import ChangeSet, ChangeTracker, TrackedColumns
from regsql.source.keys import NO_KEYS


class UpdateMode(Enum):
    REBUILD = auto()  # Write every row.
    INCREMENTAL = auto()  # Compare the rows that the change detector reports, and write those that differ.
    VERIFY = auto()  # Compare every row, and write those that differ.


@dataclass(frozen=True)
class UpdateContext:
    """The state that all materializations of one run share."""

    run: Run
    tracker: ChangeTracker
    mode: UpdateMode

    @classmethod
    def from_run(cls, run: Run, mode: UpdateMode = UpdateMode.REBUILD, *, eager: bool = False) -> UpdateContext:
        """Returns a context for `run` with a new ChangeTracker, to which `eager` is passed."""
        return cls(run, ChangeTracker(run.engine, run.model, eager=eager), mode)


class Materialization[Result](ABC):
    """Stored results that `update_rows` synchronizes with `tracked`, the source columns that they depend on."""

    def __init__(self, context: UpdateContext, tracked: TrackedColumns, previous_state: ChangeState | None) -> None:
        self.context, self.run, self.engine = context, context.run, context.run.engine
        self.tracked, self._previous_state = tracked, previous_state

    @cached_property
    def changes(self) -> ChangeSet:
        verify = self.context.mode is UpdateMode.VERIFY
        return self.context.tracker.detect_changes(self.tracked, self._previous_state, verify=verify)

    @property
    def needs_rebuild(self) -> bool:
        """Whether every stored row must be rewritten, regardless of changes in the source."""
        return self.context.mode is UpdateMode.REBUILD

    @property
    def is_current(self) -> bool:
        return not self.needs_rebuild and self.changes.keys == NO_KEYS

    def update_rows(self) -> Result:
        if self.needs_rebuild:
            return self.rebuild_rows(self.capture_state())
        return self.keep_rows() if self.is_current else self.apply_changes(self.changes)

    def capture_state(self) -> ChangeState | None:
        return self.context.tracker.capture_state(self.tracked)

    @abstractmethod
    def rebuild_rows(self, state: ChangeState | None) -> Result:
        """Writes every row, and records `state` with them."""

    @abstractmethod
    def apply_changes(self, changes: ChangeSet) -> Result:
        """Writes the rows among `changes.keys` that differ, or calls `rebuild_rows` if keys cannot be matched."""

    @abstractmethod
    def keep_rows(self) -> Result:
        """Returns the result for stored rows that are current."""
