"""A run: holds the model's lock, writes a log entry, and stages rows that are invisible until activation."""

import itertools
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property

import sqlalchemy as sa

from regsql.catalog import prune
from regsql.catalog.datasets import Dataset, read_datasets
from regsql.catalog.explained_tables import ExplainedTable, read_explained_tables
from regsql.catalog.outputs import OutputRecord, read_outputs
from regsql.catalog.records import ModelState, find_state, read_state, read_version
from regsql.catalog.tables import ROW_TABLES, insert_rows, model_state, run_log
from regsql.catalog.versions import Version
from regsql.engines import Engine
from regsql.errors import DatabaseError, ModelWarning, RegsqlError


def get_utc_now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def generate_id(previous_id: int) -> int:
    """Returns microseconds since the Unix epoch as an id, greater than `previous_id` even after a clock adjustment."""
    return max(time.time_ns() // 1000, previous_id + 1)


@dataclass(frozen=True)
class RunStats:
    """Row counts, notices and warnings that a run has accumulated."""

    rows_read: int = 0
    rows_skipped: int = 0
    rows_written: int = 0
    notices: tuple[str, ...] = ()
    warnings: tuple[ModelWarning, ...] = ()  # raised by this run, and copied to its log entry

    def __add__(self, other: RunStats) -> RunStats:
        return RunStats(
            self.rows_read + other.rows_read,
            self.rows_skipped + other.rows_skipped,
            self.rows_written + other.rows_written,
            self.notices + other.notices,
            self.warnings + other.warnings,
        )


@dataclass(frozen=True)
class Run:
    """The identity of a run, and the model's state at its start. The model lock prevents concurrent changes."""

    engine: Engine
    model: str
    command: str
    id: int
    started_at: datetime
    state: ModelState | None

    def require_state(self) -> ModelState:
        return self.state or read_state(self.engine, self.model)

    @cached_property
    def current_version(self) -> Version:
        return read_version(self.engine, self.model, self.require_state().version)

    @cached_property
    def datasets(self) -> list[Dataset]:
        return read_datasets(self.engine, self.state)

    @cached_property
    def outputs(self) -> list[OutputRecord]:
        return read_outputs(self.engine, self.model) if self.state else []

    @cached_property
    def explained_tables(self) -> list[ExplainedTable]:
        return read_explained_tables(self.engine, self.model) if self.state else []

    @property
    def training_dataset(self) -> Dataset | None:
        """The dataset of the training table; None for imported and external models."""
        return next((dataset for dataset in self.datasets if dataset.role == "fit"), None)

    @cached_property
    def _set_ids(self) -> Iterator[int]:
        return itertools.count(generate_id(max([self.id, *(max(dataset.set_ids) for dataset in self.datasets)])))

    def generate_set_id(self) -> int:
        """Returns a timestamp as a set id. It is unique across models, since runs start many microseconds apart."""
        return next(self._set_ids)

    def insert_rows(self, table: sa.Table, version: int, rows: Sequence[Mapping[str, object]]) -> None:
        key_values = {"model": self.model, "version": version, "run_id": self.id}
        insert_rows(self.engine, table, [{**key_values, **row} for row in rows])

    def record_completion(self, outcome: str, version: int | None, stats: RunStats) -> None:
        """Completes the run's row in the log. Call it inside the run's transaction."""
        counts = {"rows_read": stats.rows_read, "rows_skipped": stats.rows_skipped, "rows_written": stats.rows_written}
        _complete_log_entry(
            self,
            outcome,
            "\n".join([*stats.notices, *(each.message for each in stats.warnings)]),
            version=version,
            **counts,
        )


def check_model_name(model: str) -> None:
    if not model.strip() or not model.isprintable():
        raise RegsqlError("A model's name cannot be empty or hold control characters. Choose one such as sales.")


@contextmanager
def lock_model(engine: Engine, model: str) -> Iterator[None]:
    check_model_name(model)
    with engine.acquire_lock(f'the model "{model}"'):
        yield


@contextmanager
def start_run(engine: Engine, model: str, command: str) -> Iterator[Run]:
    """Acquires the lock of `model` and logs a run. An exception in the block is logged as a failure."""
    with lock_model(engine, model):
        run = open_run(engine, model, command)
        try:
            yield run
        except BaseException as error:
            with suppress(DatabaseError):  # If the connection is lost, the next run logs the interruption.
                _log_failure(run, error)
            raise


def open_run(engine: Engine, model: str, command: str) -> Run:
    """Cleans up after any interrupted run, and logs a new run. The caller must hold the model lock."""
    with engine.begin_transaction():
        state = find_state(engine, model)
        current_run_id = state.run_id if state else 0
        run_id = generate_id(current_run_id)
        latest = sa.select(run_log.c.outcome).where(run_log.c.model == model, run_log.c.run_id >= current_run_id)
        outcomes = {outcome for (outcome,) in engine.fetch_all(latest)}
        if "running" in outcomes:
            interrupted_values = {"outcome": "interrupted", "message": "The process ended before the run did."}
            engine.execute(run_log.update().filter_by(model=model, outcome="running").values(interrupted_values))
        if not engine.transactional and outcomes - {"ok", "rejected"}:
            engine.execute(model_state.update().filter_by(model=model).values(fence=run_id))
            state = find_state(engine, model)
            prune.discard_inactive_runs(engine, model, state.run_id if state else 0)
        for table in ROW_TABLES:
            engine.storage.add_partition(table.name, model)
        run = Run(engine, model, command, run_id, get_utc_now(), state)
        entry = {"model": model, "run_id": run_id, "command": command, "started_at": run.started_at}
        insert_rows(engine, run_log, [entry | {"outcome": "running"}])
    return run


def _complete_log_entry(run: Run, outcome: str, message: str, **counts: int | None) -> None:
    seconds = round((get_utc_now() - run.started_at).total_seconds(), 3)
    completion_values = {
        "outcome": outcome,
        "message": message or None,
        "finished_at": get_utc_now(),
        "duration_seconds": seconds,
    }
    run.engine.execute(run_log.update().filter_by(model=run.model, run_id=run.id).values(completion_values | counts))


def _log_failure(run: Run, error: BaseException) -> None:
    run.engine.ensure_connected()
    is_user_error = isinstance(error, RegsqlError) and not isinstance(error, DatabaseError)
    if is_user_error and run.command != "refresh":
        _delete_run(run)
    elif isinstance(error, Exception):
        _complete_log_entry(run, "failed", str(error))
        if run.command == "refresh":
            run.engine.execute(model_state.update().filter_by(model=run.model).values(status="failed"))
    else:
        _complete_log_entry(run, "interrupted", "The run was interrupted.")


def _delete_run(run: Run) -> None:
    """Deletes the log entry and staged rows of `run`, so that a user error leaves no state."""
    engine = run.engine
    state = find_state(engine, run.model)
    if not engine.transactional:
        prune.discard_inactive_runs(engine, run.model, state.run_id if state else 0)
    engine.execute(run_log.delete().filter_by(model=run.model, run_id=run.id))
    if state is None:
        for table in ROW_TABLES:
            engine.storage.drop_partition(table.name, run.model)
