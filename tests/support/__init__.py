"""Shared test helpers and data generators."""

import os
import subprocess
import sys
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import psycopg
import pyarrow as pa

import regsql

DAY = np.timedelta64(1, "D")
PASSWORD = "s3cr3t-hunter"


@dataclass
class DatabaseFixture:
    """Connection details and helpers for one test's database."""

    engine: str
    url: str
    schema: str = "regsql"

    def connect(self, **options):
        return regsql.connect(self.url, schema=self.schema, **options)

    def open_engine(self):
        # The benchmarks import this package beside an older checkout, which has other internal names.
        from regsql.engines import ConnectionConfig, open_engine

        return closing(open_engine(ConnectionConfig(self.url, self.schema, 5), "create"))

    def execute_sql(self, *statements):
        """Execute `statements` on a separate connection."""
        with self.open_engine() as engine:
            for sql in statements:
                engine.execute(sql)

    def run_outside_transaction(self, sql):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(sql)

    def fetch_all(self, sql):
        with self.open_engine() as engine:
            return engine.fetch_all(sql)

    def start_cli(self, *arguments, **options):
        """Start the CLI in a subprocess and return the `Popen` object."""
        environment = os.environ | {"REGSQL_DB": self.url, "REGSQL_SCHEMA": self.schema, "COLUMNS": "200"}
        environment["PYTHONPATH"] = str(Path(__file__).parents[2])
        pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
        command = [sys.executable, "-m", "regsql", *map(str, arguments)]
        return subprocess.Popen(command, env=environment, text=True, **pipes, **options)

    def run_cli(self, *arguments, status=0, stdin=None):
        """Run the CLI, and assert that it exits with `status` and prints no traceback."""
        process = self.start_cli(*arguments)
        out, err = process.communicate(stdin)
        assert "Traceback" not in err and process.returncode == status, err
        return subprocess.CompletedProcess(arguments, status, out, err)


def create_table(db, table, columns, **options):
    """Create or replace `table` from the dict `columns`."""
    db.load(pa.table(columns), table=table, **(options or {"replace": True}))


def execute_sql(db, *statements):
    """Execute `statements` on the connection of `db`, because a DuckDB file allows only one writer."""
    for sql in statements:
        db._engine("create").execute(sql)


def fetch_column(db, sql):
    return np.array(db.query(sql).to_arrow()[0].to_pylist())


def find_row(rows, **criteria):
    """Return the only element of `rows` that matches the keyword arguments."""
    [row] = (row for row in rows if all(row[name] == value for name, value in criteria.items()))
    return row


def fetch_predictions(db, model="m", dataset=None):
    """Return the predictions of `model` as a DataFrame ordered by key."""
    frame = db.show("predictions", model=model).to_pandas()
    return frame[frame.dataset == dataset].reset_index(drop=True) if dataset else frame


def fetch_estimates(db, model="m"):
    return {row["term"]: row["estimate"] for row in db.show("coefficients", model=model) if row["segment"] is None}


def make_linear_data(n=200, seed=0, start=1, shift=0.0):
    """Return `n` keyed rows with y = 3 + shift + 2x - z + noise."""
    rng = np.random.default_rng(seed)
    x, z = rng.normal(10, 2, n), rng.uniform(0, 5, n)
    return {"id": np.arange(start, start + n), "x": x, "z": z, "y": 3 + shift + 2 * x - z + rng.normal(0, 1, n)}


def snapshot_state(database):
    """Return aggregates of the tables t and scored and of the public views, excluding version numbers."""
    queries = {
        "t": "SELECT COUNT(*), SUM(y) FROM t",
        "scored": "SELECT COUNT(*), SUM(predicted_value) FROM scored",
        "predictions": "SELECT COUNT(*), COUNT(DISTINCT version), SUM(predicted_value) FROM regsql.predictions",
        "metrics": "SELECT COUNT(*), SUM(rmse) FROM regsql.metrics",
        "current_metrics": "SELECT COUNT(*), SUM(rmse) FROM regsql.current_metrics",
        "coefficients": "SELECT COUNT(*), SUM(estimate) FROM regsql.coefficients",
    }
    with database.open_engine() as engine:
        return {name: [f"{value:.9g}" for value in engine.fetch_all(sql)[0]] for name, sql in queries.items()}
