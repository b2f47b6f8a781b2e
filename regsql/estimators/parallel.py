"""Parallel execution of independent training tasks.

Each task is single-threaded, so its result does not depend on the machine. Library thread pools also busy-wait, which
severely reduces their throughput under CPU contention.
"""

import os
import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor

_MAX_THREADS = 8
# Libraries are imported lazily. Concurrent imports can expose a partially initialised module.
import_lock = threading.Lock()


def run_in_parallel[T](tasks: Sequence[Callable[[], T]]) -> list[T]:
    if len(tasks) < 2:
        return [run_task() for run_task in tasks]
    pool = ThreadPoolExecutor(min(_MAX_THREADS, os.cpu_count() or 1))
    try:
        return list(pool.map(lambda run_task: run_task(), tasks))
    finally:
        pool.shutdown(cancel_futures=True)


def run_concurrently[A, B](foreground: Callable[[], A], background: Callable[[], B]) -> tuple[A, B]:
    """Return the results of both callables. `foreground` runs in the calling thread and may use its connections."""
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(background)
        return foreground(), future.result()
