"""Change detection. To add a detector, implement ChangeDetector in a new module and list it in CHANGE_DETECTORS."""

from collections.abc import Sequence
from dataclasses import replace

from regsql.catalog.datasets import ChangeState
from regsql.engines import Engine, Table
from regsql.materialize.changes.base import ChangeDetector, ChangeSet, TrackedColumns
from regsql.materialize.changes.checksums import ChecksumChangeDetector
from regsql.source.keys import ALL_KEYS

__all__ = ["ChangeDetector", "ChangeSet", "ChangeTracker", "TrackedColumns"]

# In order of preference. The last detector supports every source.
CHANGE_DETECTORS: tuple[type[ChangeDetector], ...] = (ChecksumChangeDetector,)


class ChangeTracker:
    """The change detectors of one run. Each source is dispatched to the first detector that supports it."""

    def __init__(self, engine: Engine, model: str, *, eager: bool = False) -> None:
        """With `eager`, `capture_state` never defers the initial scan of a source to the next refresh."""
        self._eager = eager
        self._detectors = [detector_type(engine, model) for detector_type in CHANGE_DETECTORS]

    def detect_changes(
        self, tracked: TrackedColumns, previous_state: ChangeState | None, *, verify: bool = False
    ) -> ChangeSet:
        """Returns the changes in `tracked` since `previous_state`. With `verify`, the result's `keys` is ALL_KEYS."""
        detector = self._select_detector(tracked)
        is_comparable = previous_state is not None and previous_state["detector"] == detector.name
        changes = detector.detect_changes(tracked, previous_state if is_comparable else None)
        state = changes.state | {"detector": detector.name}
        return replace(changes, state=state, keys=ALL_KEYS if verify else changes.keys)

    def capture_state(self, tracked: TrackedColumns, *, required: bool = False) -> ChangeState | None:
        """Returns the state of `tracked` before a write, or None if the scan is deferred.

        Without a stored state, the next refresh compares every row.
        """
        if self._eager or required or self._select_detector(tracked).should_capture_state(tracked):
            return self.detect_changes(tracked, None).state
        return None

    def save_state(self, active_states: Sequence[ChangeState]) -> list[Table]:
        return [
            table
            for detector in self._detectors
            for table in detector.save_state([state for state in active_states if state["detector"] == detector.name])
        ]

    def _select_detector(self, tracked: TrackedColumns) -> ChangeDetector:
        return next(detector for detector in self._detectors if detector.supports_columns(tracked))
