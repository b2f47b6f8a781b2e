"""Time regsql and its peers on one job, and verify that their results agree."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from statistics import median

from benchmarks.config import BenchmarkError, Config
from benchmarks.databases import fetch_all, reset_database
from benchmarks.implementations import OUTPUT_METRICS_SQL, Job, build_metrics_sql
from benchmarks.results import REGSQL, Measurement
from benchmarks.timing import Timing, time_in_subprocess

_MAX_REPEATED_PEER_SECONDS = 10  # A peer that exceeds this duration runs only once.
_SAME_MODEL_TOLERANCE = 1e-7


@dataclass(frozen=True)
class Implementation:
    name: str
    function: str  # "module:name", the `function` argument of `time_in_subprocess`
    arguments: dict = field(default_factory=dict)
    verification_sql: str = OUTPUT_METRICS_SQL  # computes `row_count` and the result from the written rows
    setup: Callable[[], object] = lambda: None  # runs untimed before each repeat


def build_regsql_metrics_sql(split: str) -> str:
    predictions = "regsql.predictions" + (" WHERE split = 'apply'" if split == "apply" else "")
    return build_metrics_sql(predictions, "predicted_value", "actual_value", f"split = '{split}'")


def build_regsql_fit(**options) -> Implementation:
    """Return regsql's end-to-end job, with `options` passed to `fit`."""
    return Implementation(REGSQL, "regsql_api:run_end_to_end", {"options": options}, build_regsql_metrics_sql("test"))


def run_comparison(
    config: Config,
    case: str,
    job: Job,
    implementations: Sequence[Implementation],
    tolerance: float | None = _SAME_MODEL_TOLERANCE,
    expected: dict[str, float] | None = None,
) -> Iterator[Measurement]:
    """Yield the median time and memory of each of `implementations`, the first of which is regsql.

    All results, and `expected`, must agree within the relative `tolerance`. Pass `tolerance=None` if the models
    differ by design.
    """
    if not config.includes_case(case):
        return
    implementations = implementations if config.include_peers else implementations[:1]
    timings: dict[str, list[Timing]] = {implementation.name: [] for implementation in implementations}
    results = {"expected": expected or {}}
    for _ in range(config.repeats):
        for implementation in implementations:
            name = implementation.name
            if name != REGSQL and timings[name] and timings[name][0].seconds > _MAX_REPEATED_PEER_SECONDS:
                continue
            timing, results[name] = _run_implementation(implementation, job)
            timings[name].append(timing)
            if tolerance is not None:
                _assert_results_agree(results, tolerance)

    regsql_seconds = median(timing.seconds for timing in timings[REGSQL])
    for name, samples in timings.items():
        seconds = median(timing.seconds for timing in samples)
        metrics = {"seconds": seconds, "peak_mb": median(timing.peak_mb for timing in samples)}
        if "rmse" in results[name]:
            metrics["rmse"] = results[name]["rmse"]
        if name != REGSQL:
            metrics["regsql_speedup"] = seconds / regsql_seconds
        yield Measurement(case, metrics | {"row_count": job.row_count, "run_count": len(samples)}, name)


def _run_implementation(implementation: Implementation, job: Job) -> tuple[Timing, dict]:
    """Return the timing and the result, after checking the returned result against the written rows."""
    name = implementation.name
    reset_database(job.url)
    implementation.setup()
    timing = time_in_subprocess(implementation.function, job, **implementation.arguments)
    [stored] = fetch_all(job.url, implementation.verification_sql)
    if (row_count := stored.pop("row_count")) != job.row_count:
        raise BenchmarkError(f"{name} wrote {row_count:,} rows; expected {job.row_count:,}.")
    returned = timing.result or {}
    _assert_results_agree({f"returned by {name}": returned, f"written by {name}": stored}, _SAME_MODEL_TOLERANCE)
    return timing, returned | stored


def _assert_results_agree(results: dict[str, dict], tolerance: float) -> None:
    for metric in {metric for result in results.values() for metric in result}:
        values = {name: result[metric] for name, result in results.items() if metric in result}
        first, *others = values.values()
        if None in values.values() or not all(math.isclose(value, first, rel_tol=tolerance) for value in others):
            raise BenchmarkError(f"{metric} differs by more than the relative tolerance {tolerance:g}: {values}")
