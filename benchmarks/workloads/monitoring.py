"""Detection delay and false alarm rate of the `degraded` and `drift` warnings, on a simulated time series."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass

import numpy as np
import pyarrow as pa

import regsql
from benchmarks.config import BenchmarkError, Config
from benchmarks.results import Measurement

_INITIAL_ROW_COUNT, _ROWS_PER_REFRESH = 4000, 50
_FAULT_START = 10
_REFRESHES_PER_SERIES = 100


@dataclass(frozen=True)
class Fault:
    """A shift of the target or of the feature `x`. The noise of the target has a standard deviation of 1."""

    warning_code: str
    target_shift: float = 0.0
    target_shift_per_refresh: float = 0.0
    feature_shift: float = 0.0


_FAULTS = {
    "step in the target": Fault("degraded", target_shift=5.0),
    "gradual concept drift": Fault("degraded", target_shift_per_refresh=0.1),
    "covariate shift": Fault("drift", feature_shift=3.0),
}


class Simulation:
    def __init__(self, seed: int) -> None:
        self._db, self._rng, self._row_count = regsql.connect(":memory:"), np.random.default_rng(seed), 0
        self._append_rows(_INITIAL_ROW_COUNT)
        self._db.fit("m", table="t", target="y", features="x,z,team", time="day", algorithm="linear")

    def _append_rows(self, count: int, target_shift: float = 0.0, feature_shift: float = 0.0) -> None:
        ids, rng = np.arange(self._row_count, self._row_count + count), self._rng
        x, z, team = rng.normal(feature_shift, 2, count), rng.uniform(0, 5, count), rng.choice(["a", "b", "c"], count)
        y = 50 + 2 * x - z + (team == "a") + target_shift + rng.normal(size=count)
        day = np.datetime64("2020-01-01") + (ids // _ROWS_PER_REFRESH).astype("timedelta64[D]")
        self._db.load(pa.table({"id": ids, "day": day, "x": x, "z": z, "team": team, "y": y}), table="t", append=True)
        self._row_count += count

    def append_and_refresh(self, target_shift: float = 0.0, feature_shift: float = 0.0) -> set[str]:
        """Append a batch of rows, refresh the model, and return the warning codes of the refresh."""
        self._append_rows(_ROWS_PER_REFRESH, target_shift, feature_shift)
        [run] = self._db.refresh().runs
        if run.status == "failed":
            raise BenchmarkError(f"refresh failed: {run.notices}")
        return {warning.code for warning in run.warnings}

    def delete_faulty_rows(self) -> None:
        valid_rows = self._db.query(
            f"SELECT * FROM t WHERE id < {_INITIAL_ROW_COUNT + _FAULT_START * _ROWS_PER_REFRESH}"
        )
        self._db.load(valid_rows.to_arrow(), table="t", replace=True)

    def close(self) -> None:
        self._db.close()


def measure_detection(config: Config, engine: str) -> Iterator[Measurement]:
    """Inject each fault from refresh 10, delete its rows at refresh 45, and continue to refresh 60."""
    fault_end = _FAULT_START + config.scale_count(35, minimum=3)
    refresh_count = fault_end + config.scale_count(15, minimum=2)
    for case in filter(config.includes_case, _FAULTS):
        fault, has_warning = _FAULTS[case], []
        with closing(Simulation(seed=1)) as simulation:
            for index in range(refresh_count):
                if index == fault_end:
                    simulation.delete_faulty_rows()
                target_shift = fault.target_shift + fault.target_shift_per_refresh * (index - _FAULT_START + 1)
                shifts = (target_shift, fault.feature_shift) if _FAULT_START <= index < fault_end else ()
                has_warning.append(fault.warning_code in simulation.append_and_refresh(*shifts))
        first_warning = has_warning.index(True) if any(has_warning) else None
        metrics = {
            "warning": fault.warning_code,
            "first_warning_refresh": first_warning,
            "persists_until_fixed": "yes"
            if first_warning is not None and all(has_warning[first_warning:fault_end])
            else "no",
            "fixed_refresh": fault_end,
            "cleared_refresh": next((i for i in range(fault_end, refresh_count) if not any(has_warning[i:])), None),
        }
        yield Measurement(case, metrics)


def measure_false_alarms(config: Config, engine: str) -> Iterator[Measurement]:
    """Yield the false alarm rates of the `degraded` and `drift` warnings.

    Each series has at most `_REFRESHES_PER_SERIES` refreshes, which share the sampling error of its baseline RMSE.
    """
    refresh_count, warning_codes = config.scale_count(1_000, minimum=5), []
    for series_index, start in enumerate(range(0, refresh_count, _REFRESHES_PER_SERIES)):
        with closing(Simulation(seed=100 + series_index)) as simulation:
            for _ in range(min(_REFRESHES_PER_SERIES, refresh_count - start)):
                warning_codes.append(simulation.append_and_refresh())
    for code in ("degraded", "drift"):
        rate = sum(code in codes for codes in warning_codes) / refresh_count
        yield Measurement(code, {"false_alarm_rate": rate, "refresh_count": refresh_count})
