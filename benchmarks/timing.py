"""Time one function in a new process. The timer starts after its module's imports and `preload_modules`."""

import json
import os
import pickle
import pkgutil
import re
import resource
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from benchmarks.config import REPOSITORY_ROOT, BenchmarkError, get_checkout, import_regsql
from benchmarks.implementations import Job

# These environment variables would force OpenBLAS to use the kernels of another processor.
_EXCLUDED_VARIABLES = ("OPENBLAS_CORETYPE", "OPENBLAS_L2_SIZE")


@dataclass(frozen=True)
class Timing:
    seconds: float
    peak_mb: float
    result: dict[str, float] | None = None


def time_in_subprocess(function: str, job: Job, **arguments) -> Timing:
    """Time `function`, given as "module:name" in `benchmarks.implementations`, or as ":name" in the package itself."""
    os.sync()  # Flush pending writes, so that they do not compete with the timed call for the disk.
    process = subprocess.run(
        [sys.executable, "-m", "benchmarks.timing"],
        input=pickle.dumps((get_checkout(), function, job, arguments)),
        capture_output=True,
        cwd=REPOSITORY_ROOT,
        env={name: value for name, value in os.environ.items() if name not in _EXCLUDED_VARIABLES},
    )
    if process.returncode:
        raise BenchmarkError(f"{function} exited with status {process.returncode}:\n{process.stderr.decode()}")
    return Timing(*json.loads(process.stdout.splitlines()[-1]))


def _read_peak_mb() -> float:
    # RUSAGE_SELF would inherit the peak resident set size of the parent process.
    peak_kib = int(re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[1])
    return max(peak_kib, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss) * 1024 / 1e6


def main() -> None:
    checkout, qualified_name, job, arguments = pickle.load(sys.stdin.buffer)
    import_regsql(checkout)
    module_name, _, function_name = qualified_name.partition(":")
    module = pkgutil.resolve_name(f"benchmarks.implementations.{module_name}".rstrip("."))
    if hasattr(module, "preload_modules"):
        module.preload_modules(job, **arguments)
    start = time.perf_counter()
    result = getattr(module, function_name)(job, **arguments)
    seconds = time.perf_counter() - start
    print(f"\n{json.dumps([seconds, _read_peak_mb(), result])}")


if __name__ == "__main__":
    main()
