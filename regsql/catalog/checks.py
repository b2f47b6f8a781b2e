"""Stores and reads the health checks and drift measurements of each refresh."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, astuple, dataclass
from datetime import datetime
from typing import Any

import sqlalchemy as sa

from regsql.catalog.records import ModelState
from regsql.catalog.run import Run, get_utc_now
from regsql.catalog.tables import check_rows, dataset_check_rows, drift_rows
from regsql.engines import Engine

_ERROR_COLUMNS = ("n_arrived", "sum_error", "sum_squared_error", "n_bounded", "n_covered")  # the fields of ErrorSums


@dataclass(frozen=True)
class ErrorSums:
    """Error sums over labelled predictions."""

    n: int = 0
    sum_error: float = 0.0
    sum_squared_error: float = 0.0
    n_bounded: int = 0
    n_covered: int = 0

    def __add__(self, other: ErrorSums) -> ErrorSums:
        return ErrorSums(
            self.n + other.n,
            self.sum_error + other.sum_error,
            self.sum_squared_error + other.sum_squared_error,
            self.n_bounded + other.n_bounded,
            self.n_covered + other.n_covered,
        )

    @property
    def rmse(self) -> float | None:
        return (self.sum_squared_error / self.n) ** 0.5 if self.n else None

    @property
    def bias(self) -> float | None:
        return self.sum_error / self.n if self.n else None

    @property
    def coverage(self) -> float | None:
        return self.n_covered / self.n_bounded if self.n_bounded else None


@dataclass(frozen=True)
class PreviousCheck:
    action: str
    max_row_count: int  # the maximum source row count since the error baseline was set


@dataclass(frozen=True)
class DatasetCheck:
    new_errors: ErrorSums  # over the labelled rows that are new or changed in this check
    is_degraded: bool


def read_previous_checks(engine: Engine, state: ModelState) -> list[PreviousCheck]:
    """Returns the health checks since the last `fit` or `promote`, newest first."""
    rows = engine.fetch_all(_select_since_baseline(check_rows, state, "action", "most_rows"))
    return [PreviousCheck(*row) for row in rows]


def read_dataset_checks(engine: Engine, state: ModelState) -> dict[str, list[DatasetCheck]]:
    """Returns the checks of each dataset since the last `fit` or `promote`, newest first."""
    checks = defaultdict(list)
    for dataset, is_degraded, *sums in engine.fetch_all(
        _select_since_baseline(dataset_check_rows, state, "dataset", "predicts_badly", *_ERROR_COLUMNS)
    ):
        checks[dataset].append(DatasetCheck(ErrorSums(*sums), is_degraded))
    return checks


def _select_since_baseline(table: sa.Table, state: ModelState, *names: str) -> sa.Select[Any]:
    since = table.c.run_id.between(state.standard_run_id, state.run_id)
    return (
        sa.select(*(table.c[name] for name in names))
        .where(table.c.model == state.model, since)
        .order_by(table.c.run_id.desc())
    )


@dataclass(frozen=True)
class HealthRecord:
    """A row of the `health` view, without the model and the timestamp."""

    status: str
    action: str  # none, scored, refitted or rejected
    source_rows: int
    latest_time: datetime | None
    n_new: int
    n_changed: int | None
    n_deleted: int
    n_judged: int
    rmse: float | None
    bias: float | None
    coverage: float | None
    expected_rmse: float | None
    judged_dataset: str | None  # the dataset that the five fields above describe


def record_check(
    run: Run, version: int, check: HealthRecord, max_row_count: int, datasets: Mapping[str, DatasetCheck]
) -> dict[str, Any]:
    """Stores `check` and the checks of `datasets`, and returns the new row of the `health` view."""
    health_row = {"checked_at": get_utc_now(), **asdict(check)}
    run.insert_rows(check_rows, version, [health_row | {"most_rows": max_row_count}])
    rows = [
        {"dataset": name, "predicts_badly": each.is_degraded}
        | dict(zip(_ERROR_COLUMNS, astuple(each.new_errors), strict=True))
        for name, each in datasets.items()
    ]
    run.insert_rows(dataset_check_rows, version, rows)
    return health_row


def read_flagged_drift(engine: Engine, state: ModelState) -> list[dict[str, Any]]:
    """Returns the latest drift row of each dataset and input since the baseline was set, if it is flagged."""
    c = drift_rows.c
    age = sa.func.row_number().over(partition_by=[c.dataset, c.feature], order_by=c.run_id.desc()).label("age")
    since = c.run_id.between(state.standard_run_id, state.run_id)
    ranked = sa.select(drift_rows, age).where(c.model == state.model, since).subquery()
    return engine.fetch_dicts(
        sa.select(ranked).where(ranked.c.age == 1, ranked.c.flagged).order_by(ranked.c.psi.desc())
    )


def record_drift(run: Run, version: int, rows: Sequence[Mapping[str, object]]) -> None:
    checked_at = get_utc_now()
    run.insert_rows(drift_rows, version, [{"checked_at": checked_at, **row} for row in rows])
