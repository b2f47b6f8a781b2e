"""Measurements: their console format, their JSON file, and the comparison of two runs."""

import json
import os
import platform
import re
import subprocess
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from importlib.metadata import distributions
from pathlib import Path

REGSQL = "regsql"
_LIBRARIES = (
    *("duckdb", "numpy", "pyarrow", "scikit-learn", "xgboost", "psycopg", "trino", "pandas", "polars"),
    *("polars-ds", "adbc-driver-postgresql", "orbital", "pyfixest", "catboost"),
)

type MetricValue = float | str | None


@dataclass(frozen=True)
class Measurement:
    """The metrics of one implementation on one case. The name of every duration metric ends in `seconds`."""

    case: str
    metrics: dict[str, MetricValue]
    implementation: str = REGSQL


@dataclass(frozen=True)
class Run:
    environment: dict[str, str]
    scale: float
    seed: int
    measurements: dict[str, list[Measurement]] = field(default_factory=dict)  # keyed by "WORKLOAD on ENGINE"
    failures: list[str] = field(default_factory=list)


def describe_environment(checkout: Path) -> dict[str, str]:
    cpu_model = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    git = subprocess.run(["git", "-C", checkout, "describe", "--always", "--dirty"], capture_output=True, text=True)
    versions = {package.name.replace("_", "-"): package.version for package in distributions()}
    return {
        "started": datetime.now(UTC).isoformat(timespec="seconds"),
        "checkout": str(checkout),
        "commit": git.stdout.strip() or "unknown",
        "cpu": cpu_model[1] if cpu_model else platform.machine(),
        "cores": str(len(os.sched_getaffinity(0))),
        "memory": f"{os.sysconf('SC_PHYS_PAGES') * os.sysconf('SC_PAGE_SIZE') / 2**30:.0f} GiB",
        "python": platform.python_version(),
    } | {name: versions[name] for name in _LIBRARIES if name in versions}


def write_run(run: Run, path: Path) -> None:
    path.write_text(json.dumps(asdict(run), indent=2) + "\n")


def read_run(path: Path) -> Run:
    try:
        document = json.loads(path.read_text())
        measurements = {key: [Measurement(**item) for item in items] for key, items in document["measurements"].items()}
        return Run(**document | {"measurements": measurements})
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise ValueError(f"{path} was not written by --output: {error!r}") from error


def format_measurement(measurement: Measurement) -> str:
    metrics = "  ".join(f"{name}={_format_value(value)}" for name, value in measurement.metrics.items())
    return f"{measurement.case} / {measurement.implementation}:  {metrics}"


def _format_value(value: MetricValue) -> str:
    if isinstance(value, float):
        return f"{value:.0f}" if abs(value) >= 1000 else f"{value:.4g}"
    return str(value)


def _flatten_metrics(run: Run) -> dict[tuple[str, str, str, str], float]:
    """Map (workload, case, implementation, metric) to each numeric value in `run`."""
    return {
        (workload, measurement.case, measurement.implementation, name): value
        for workload, measurements in run.measurements.items()
        for measurement in measurements
        for name, value in measurement.metrics.items()
        if isinstance(value, int | float)
    }


def print_comparison(current: Run, previous: Run, threshold: float) -> int:
    """Print the ratio of each metric to its value in `previous`.

    Return the number of regsql durations whose ratio exceeds 1 + `threshold`.
    """
    current_values, previous_values = _flatten_metrics(current), _flatten_metrics(previous)
    print(f"\nCompared with commit {previous.environment['commit']}, measured at {previous.environment['started']}.\n")
    print("| workload | case | implementation | metric | previous | current | ratio | flag |\n" + "|---" * 8 + "|")
    slowdown_count = 0
    for key, value in current_values.items():
        _, _, implementation, metric = key
        previous_value = previous_values.get(key)
        ratio = value / previous_value if previous_value else None
        is_regsql_duration = implementation == REGSQL and metric.endswith("seconds")
        is_slower = is_regsql_duration and ratio is not None and ratio > 1 + threshold
        slowdown_count += is_slower
        flag = "SLOWER" if is_slower else "new" if previous_value is None else ""
        cells = (
            *key,
            _format_value(previous_value),
            _format_value(value),
            "" if ratio is None else f"{ratio:.2f}",
            flag,
        )
        print(f"| {' | '.join(cells)} |")
    print(f"\nregsql durations slower by more than the noise threshold of {threshold:.0%}: {slowdown_count}.")
    if unmatched_count := len(previous_values.keys() - current_values.keys()):
        print(f"Metrics of the previous run that this run did not measure: {unmatched_count}.")
    return slowdown_count
