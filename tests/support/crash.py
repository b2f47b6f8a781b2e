"""Fault injection: run the CLI and send it SIGKILL during a given SQL statement."""

import multiprocessing
import os
import signal
import sys
import threading
from pathlib import Path

from regsql.cli import main
from regsql.engines import Engine
from regsql.engines.trino import lease

# Fork from a server with preloaded modules, because the imports take longer than the commands.
_PROCESSES = multiprocessing.get_context("forkserver")
_PROCESSES.set_forkserver_preload(
    [
        __name__,
        "regsql.api",
        "scipy.special",
        *(f"regsql.commands.{job}" for job in ("load", "fit", "predict", "refresh")),
    ]
)


def run_and_kill(database, statement, delay, *arguments):
    """Run the CLI, kill it `delay` seconds into `statement`, and return the exit code and statement count.

    `statement` is a 1-based index or a substring of the SQL. With 0 the process is not killed.
    """
    statement_count = _PROCESSES.Value("i", 0, lock=False)
    command = [*map(str, arguments), "--db", database.url, "--schema", database.schema]
    process = _PROCESSES.Process(target=_run_cli, args=(Path.cwd(), statement, delay, command, statement_count))
    process.start()
    process.join()
    return process.exitcode, statement_count.value


def _run_cli(directory, kill_statement, delay, command, statement_count):
    reporting = Engine.translate_errors

    def count_statement(engine, sql=""):
        statement_count.value += 1
        if kill_statement == statement_count.value or (isinstance(kill_statement, str) and kill_statement in sql):
            timer = threading.Timer(delay, os.kill, (os.getpid(), signal.SIGKILL))
            timer.start()
            if not delay:
                timer.join()
        return reporting(engine, sql)

    os.chdir(directory)
    Engine.translate_errors = count_statement
    lease.LEASE_SECONDS = 8  # A short lease reduces the next run's wait for its expiry.
    sys.argv[1:] = command
    main()
