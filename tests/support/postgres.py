"""A temporary PostgreSQL server from the system binaries, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path


def find_bin_directory():
    """Return the directory that contains initdb, or None."""
    on_path = shutil.which("initdb")
    candidates = [Path(on_path).resolve()] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return candidates[-1].parent if candidates else None


def find_free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


@contextmanager
def run_server(*settings, hba=None):
    """Start a server and yield its URL, without a database name. `hba` replaces pg_hba.conf."""
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL cannot run as root.
    with tempfile.TemporaryDirectory() as directory:
        if user:
            shutil.chown(directory, user)

        def run_program(program, *arguments):
            command = [find_bin_directory() / program, "-D", f"{directory}/data", *arguments]
            subprocess.run(command, user=user, cwd=directory, check=True, stdout=subprocess.DEVNULL)

        port = find_free_port()
        settings = ("listen_addresses=127.0.0.1", f"port={port}", "unix_socket_directories=", *settings)
        run_program("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        if hba:
            Path(directory, "data/pg_hba.conf").write_text(hba)
        run_program(
            "pg_ctl", "-w", "-l", f"{directory}/log", "-o", " ".join(f"-c {setting}" for setting in settings), "start"
        )
        try:
            yield f"postgresql://postgres@127.0.0.1:{port}"
        finally:
            run_program("pg_ctl", "-m", "immediate", "stop")
