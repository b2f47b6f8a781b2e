"""A temporary Trino cluster on loopback: a coordinator, two workers and an Iceberg catalog named `lake`."""

import hashlib
import os
import shutil
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import trino

from tests.support.postgres import find_free_port

HOME = Path(os.environ.get("REGSQL_TRINO_HOME", "~/.cache/regsql/trino")).expanduser()
TLS_PASSWORD = "open sesame"
JVM = [
    "-Xmx4g",  # with a 2 GB heap, a worker can run out of memory while compiling 300 trees
    "-XX:+UseParallelGC",
    "-XX:+ExitOnOutOfMemoryError",
    "-Djdk.attach.allowAttachSelf=true",
    "-Dfile.encoding=UTF-8",
]


class Cluster:
    def __init__(self, directory, worker_jvm):
        self.worker_jvm = worker_jvm
        self.directory, self.port, self.nodes = Path(directory), find_free_port(), {}
        self.url = f"trino://regsql@127.0.0.1:{self.port}/lake"
        for name in ("plugin", "catalog", "lake"):
            (self.directory / name).mkdir()
        for plugin in ("iceberg", "tpch", "password-authenticators"):  # fewer plugins reduce startup time
            (self.directory / "plugin" / plugin).symlink_to(HOME / "opt/trino-server/plugin" / plugin)
        write_properties(self.directory / "log.properties", {"io": "WARN", "org": "WARN"})
        lake = {
            "connector.name": "iceberg",
            "iceberg.catalog.type": "TESTING_FILE_METASTORE",
            "iceberg.table-statistics-enabled": "false",
            "hive.metastore.catalog.dir": f"file://{self.directory}/lake",
        }
        write_properties(self.directory / "catalog/lake.properties", lake)
        write_properties(self.directory / "catalog/tpch.properties", {"connector.name": "tpch"})
        self.tls_port, self.certificate = find_free_port(), self.directory / "certificate.pem"
        self._prepare_login()

    def _prepare_login(self):
        """Create the TLS and password authentication files for the coordinator."""
        subject = ["-subj", "/CN=127.0.0.1", "-addext", "subjectAltName=IP:127.0.0.1"]
        request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key.pem", *subject]
        subprocess.run([*request, "-out", self.certificate], cwd=self.directory, check=True, capture_output=True)
        (self.directory / "tls.pem").write_text((self.directory / "key.pem").read_text() + self.certificate.read_text())
        salt = os.urandom(16)
        digest = hashlib.pbkdf2_hmac("sha1", TLS_PASSWORD.encode(), salt, 1000)
        (self.directory / "passwords").write_text(f"regsql:1000:{salt.hex()}:{digest.hex()}\n")
        login = {"password-authenticator.name": "file", "file.password-file": self.directory / "passwords"}
        write_properties(self.directory / "login.properties", login)

    def remove_schemas(self, *names):
        """Delete the schemas' files, which is faster than dropping each table."""
        for name in names:
            shutil.rmtree(self.directory / "lake" / name, ignore_errors=True)
            (self.directory / "lake" / f".{name}.trinoSchema").unlink(missing_ok=True)

    def start_node(self, name):
        is_coordinator = name == "coordinator"
        config = {
            "coordinator": str(is_coordinator).lower(),
            "http-server.http.port": self.port if is_coordinator else find_free_port(),
            "http-server.log.enabled": "false",
            "discovery.uri": f"http://127.0.0.1:{self.port}",
            "log.levels-file": self.directory / "log.properties",
            "node.environment": "test",
            "node.id": name,
            "node.bind-ip": "127.0.0.1",
            "node.internal-address": "127.0.0.1",
            "plugin.dir": self.directory / "plugin",
            "catalog.config-dir": self.directory / "catalog",
            "internal-communication.shared-secret": "only for this test cluster",
        }
        if is_coordinator:
            # A worker that is planning a large model may be unresponsive for 30 seconds.
            config |= {"node-scheduler.include-coordinator": "false", "query.remote-task.max-error-duration": "60s"}
            config |= {
                "http-server.https.enabled": "true",
                "http-server.https.port": self.tls_port,
                "http-server.https.keystore.path": self.directory / "tls.pem",
                "http-server.authentication.type": "PASSWORD",
                "http-server.authentication.allow-insecure-over-http": "true",
                "password-authenticator.config-files": self.directory / "login.properties",
            }
        write_properties(self.directory / f"{name}.properties", config)
        command = [
            HOME / "lib/jvm/bin/java",
            *JVM,
            *(() if is_coordinator else self.worker_jvm),
            "-cp",
            f"{HOME}/opt/trino-server/lib/*",
        ]
        command += [f"-Dconfig={name}.properties", "io.trino.server.TrinoServer"]
        with (self.directory / f"{name}.log").open("a") as log:
            self.nodes[name] = subprocess.Popen(command, cwd=self.directory, stdout=log, stderr=log)

    def kill_node(self, name):
        node = self.nodes.pop(name)
        node.kill()
        node.wait()

    def wait_for_nodes(self):
        """Wait until the set of active nodes equals the set of running nodes."""
        for _ in range(240):
            for name, node in self.nodes.items():
                assert node.poll() is None, (self.directory / f"{name}.log").read_text()[-3000:]
            with suppress(trino.exceptions.Error, trino.exceptions.HttpError, OSError):
                cursor = trino.dbapi.connect("127.0.0.1", self.port, "regsql", max_attempts=1).cursor()
                active = cursor.execute("SELECT node_id FROM system.runtime.nodes WHERE state = 'active'").fetchall()
                if sorted(row[0] for row in active) == sorted(self.nodes):
                    time.sleep(6)  # the scheduler caches its node list for 5 seconds
                    return
            time.sleep(1)
        raise TimeoutError("The Trino cluster did not come up.")


def write_properties(path, properties):
    path.write_text("".join(f"{name}={value}\n" for name, value in properties.items()))


@contextmanager
def run_cluster(*worker_jvm):
    with tempfile.TemporaryDirectory() as directory:
        started = Cluster(directory, worker_jvm)
        try:
            for name in ("coordinator", "worker1", "worker2"):
                started.start_node(name)
            started.wait_for_nodes()
            yield started
        finally:
            for name in list(started.nodes):
                started.kill_node(name)


@contextmanager
def serve_cluster():
    """Start a cluster and yield its URL."""
    with run_cluster() as started:
        yield started.url
