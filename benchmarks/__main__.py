"""Measure regsql and its peers. The exit status is 1 if a workload fails or if --compare flags a slowdown."""

import argparse
import pkgutil
import sys
import traceback
from contextlib import closing
from pathlib import Path

from benchmarks.config import REPOSITORY_ROOT, Config, import_regsql
from benchmarks.results import Run, describe_environment, format_measurement, print_comparison, read_run, write_run
from benchmarks.workloads import DEFAULT_ENGINES, DEFAULT_WORKLOADS, ENGINES, WORKLOADS


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    add = parser.add_argument
    add("workloads", nargs="*", metavar="WORKLOAD", help="Default: the workloads that --list marks with *.")
    add("--list", action="store_true", help="List the workloads and exit.")
    add("--engine", action="append", choices=ENGINES, help="Repeatable. Default: duckdb and postgresql.")
    add("--case", action="append", default=[], metavar="TEXT", help="Run only cases whose name contains TEXT.")
    add("--scale", type=float, default=1.0, help="Multiply row counts and simulation lengths. Default: 1.")
    add("--repeats", type=int, default=3, help="Runs per timed comparison; the median is reported. Default: 3.")
    add("--seed", type=int, default=0, help="Seed of the train/test split in auto-accuracy. Default: 0.")
    add("--no-peers", action="store_true", help="Measure regsql only.")
    add("--checkout", type=Path, default=REPOSITORY_ROOT, metavar="DIRECTORY", help="Measure the regsql in DIRECTORY.")
    add("--output", type=Path, metavar="FILE", help="Write the measurements as JSON.")
    add("--compare", type=Path, metavar="FILE", help="Compare with the --output of a previous run.")
    add(
        "--threshold", type=float, default=0.15, help="Relative slowdown that --compare treats as noise. Default: 0.15."
    )
    return parser


def validate_arguments(arguments: argparse.Namespace) -> None:
    for name in arguments.workloads:
        if name not in WORKLOADS:
            raise ValueError(f"Unknown workload {name!r}. Use --list to see the workloads.")
        if not select_engines(name, arguments):
            raise ValueError(f"Workload {name} requires --engine {' or '.join(WORKLOADS[name].engines)}.")
    if arguments.scale <= 0 or arguments.repeats < 1 or arguments.threshold < 0:
        raise ValueError("--scale and --repeats must be positive, and --threshold must not be negative.")
    if not (arguments.checkout / "regsql" / "__init__.py").is_file():
        raise ValueError(f"--checkout {arguments.checkout} does not contain regsql/__init__.py.")
    if arguments.output and not arguments.output.parent.is_dir():
        raise ValueError(f"The directory of --output {arguments.output} does not exist.")


def read_previous_run(arguments: argparse.Namespace) -> Run:
    previous = read_run(arguments.compare)
    if (previous.scale, previous.seed) != (arguments.scale, arguments.seed):
        raise ValueError(
            f"{arguments.compare} was measured with --scale {previous.scale:g} --seed {previous.seed}. "
            "Pass the same values."
        )
    return previous


def select_engines(name: str, arguments: argparse.Namespace) -> list[str]:
    return [engine for engine in WORKLOADS[name].engines if engine in (arguments.engine or DEFAULT_ENGINES)]


def print_workloads() -> None:
    for name, workload in WORKLOADS.items():
        marker = "*" if name in DEFAULT_WORKLOADS else " "
        print(f"{marker} {name:<22}{workload.description} [{', '.join(workload.engines)}]")


def run_workload(name: str, engine: str, config: Config, run: Run) -> None:
    """Print each measurement of workload `name` and add it to `run`. Record an exception in `run.failures`."""
    key = f"{name} on {engine}"
    print(f"\n{key}", flush=True)
    try:
        measure = pkgutil.resolve_name(f"benchmarks.workloads.{WORKLOADS[name].function}")
        with closing(measure(config, engine)) as measurements:
            for measurement in measurements:
                run.measurements.setdefault(key, []).append(measurement)
                print(f"  {format_measurement(measurement)}", flush=True)
    except Exception:
        traceback.print_exc()
        run.failures.append(key)


def main() -> int:
    parser = build_parser()
    arguments = parser.parse_intermixed_args()
    if arguments.list:
        print_workloads()
        return 0
    try:
        validate_arguments(arguments)
        previous = read_previous_run(arguments) if arguments.compare else None
    except (OSError, ValueError) as error:
        parser.error(str(error))

    checkout = arguments.checkout.resolve()
    import_regsql(checkout)
    config = Config(arguments.scale, arguments.repeats, not arguments.no_peers, tuple(arguments.case), arguments.seed)
    run = Run(describe_environment(checkout), config.scale, config.seed)
    print("; ".join(f"{name} {value}" for name, value in run.environment.items()))
    for name in dict.fromkeys(arguments.workloads or DEFAULT_WORKLOADS):
        for engine in select_engines(name, arguments):
            run_workload(name, engine, config, run)
            if arguments.output:
                write_run(run, arguments.output)

    slowdown_count = print_comparison(run, previous, arguments.threshold) if previous else 0
    if run.failures:
        print(f"Failed: {', '.join(run.failures)}.", file=sys.stderr)
    elif not run.measurements:
        parser.error("No case matches --case and --engine.")
    return int(bool(run.failures or slowdown_count))


if __name__ == "__main__":
    sys.exit(main())
