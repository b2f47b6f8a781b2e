"""A temporary PgBouncer for a test server, on a free loopback port."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from tests.support.postgres import find_free_port

MODES = ("session", "transaction", "statement")


def find_binary():
    return shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")


@contextmanager
def run_pooler(server_url, mode):
    """Start PgBouncer and yield its URL, without a database name."""
    user = "nobody" if os.geteuid() == 0 else None  # PgBouncer cannot run as root.
    port = find_free_port()
    with tempfile.TemporaryDirectory() as directory:
        if user:
            shutil.chown(directory, user)
        Path(directory, "users").write_text('"postgres" ""\n')
        Path(directory, "settings.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={server_url.rpartition(':')[2]} auth_user=postgres\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = users\npool_mode = {mode}\n"
            # Consecutive transactions then use different server connections, as under load.
            "server_round_robin = 1\n"
        )
        process = subprocess.Popen([find_binary(), "-q", "settings.ini"], cwd=directory, user=user)
        try:
            while process.poll() is None and not _is_listening(port):
                time.sleep(0.02)
            yield f"postgresql://postgres@127.0.0.1:{port}"
        finally:
            process.kill()
            process.wait()


def _is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
