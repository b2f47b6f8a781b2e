"""Atomicity and isolation under crashes, concurrent runs and write failures."""

import os
import random
import signal
import threading

import pandas as pd
import pytest

from regsql import DatabaseError
from regsql.catalog import prune
from regsql.materialize.predictions import PredictionSet
from tests.support import create_table, execute_sql, fetch_predictions, make_linear_data, snapshot_state
from tests.support.crash import run_and_kill
from tests.support.faults import FIT, create_scored_model, inject_before_call

COMMANDS = {
    "load": ["load", "t.csv", "--table", "t", "--replace"],
    "fit": ["fit", "m", "--table", "t", "--target", "y", "--algorithm", "linear"],
    "predict": ["predict", "m", "--table", "new", "--into", "scored"],
    "refresh": ["refresh", "--force"],
    "night": ["refresh", "--no-refit"],
}


@pytest.mark.slow
@pytest.mark.parametrize("command", COMMANDS)
def test_sigkill_leaves_previous_or_new_state(database, command):
    """Inject SIGKILL at 13 seeded points in each of four commands and in an incremental refresh."""
    rng, n, arguments = random.Random(command), 3000, COMMANDS[command]
    rerun = {
        "load": lambda db: db.load("t.csv", table="t", replace=True),
        "fit": lambda db: db.fit("m", **FIT),
        "predict": lambda db: db.predict("m", table="new", into="scored"),
        "refresh": lambda db: db.refresh(force=True),
        "night": lambda db: db.refresh(no_refit=True),
    }[command]
    with database.connect() as db:
        create_scored_model(db, n)
    pd.DataFrame(make_linear_data(n)).to_csv("t.csv", index=False)
    some = "WHERE id % 10 = 0" if command == "night" else ""
    changes = [f"UPDATE t SET y = y + 0.01 {some}", f"UPDATE new SET x = x + 0.01 {some}"]
    database.execute_sql(*changes)
    status, statements = run_and_kill(database, 0, 0, *arguments)
    assert status == 0
    # Half of the kill points are in the last third of the statements, which contains the writes.
    points = [rng.randint(1 if i % 2 else 2 * statements // 3, statements) for i in range(12)]
    outcomes = set()
    for attempt, point in enumerate([*points, statements], 1):
        pd.DataFrame(make_linear_data(n, seed=attempt)).to_csv("t.csv", index=False)
        database.execute_sql(*changes)
        old = snapshot_state(database)
        status, _ = run_and_kill(database, point, rng.choice([0, 0.001, 0.004]), *arguments)
        actual = snapshot_state(database)
        with database.connect() as db:
            rerun(db)
            assert command == "load" or "running" not in db.show("runs").column("outcome")
        new = snapshot_state(database)
        assert new != old and actual in (old, new)
        assert database.fetch_all("SELECT COUNT(*) FROM regsql.stored_rows") == [(2 * n,)]
        outcomes.add((status, actual == old))
    assert (-signal.SIGKILL, True) in outcomes
    assert command == "load" or database.fetch_all("SELECT 1 FROM regsql.runs WHERE outcome = 'interrupted'")


@pytest.mark.only("postgresql")
def test_concurrent_reader_sees_consistent_state_during_refreshes(db, database):
    create_scored_model(db, 2000)
    done, snapshots = threading.Event(), []
    snapshot_sql = """SELECT (SELECT COUNT(*) FROM regsql.predictions), (SELECT COUNT(*) FROM scored), COUNT(*),
        MIN(version), MAX(version) FROM (
            SELECT DISTINCT version FROM regsql.predictions UNION ALL SELECT version FROM regsql.metrics
            UNION ALL SELECT version FROM regsql.current_metrics UNION ALL SELECT version FROM regsql.models
            UNION ALL SELECT version FROM regsql.coefficients) AS v"""

    def poll_snapshots():
        with database.open_engine() as engine:
            while not done.is_set():
                try:
                    snapshots.extend(engine.fetch_all(snapshot_sql))
                except DatabaseError as error:
                    snapshots.append(error)

    reader = threading.Thread(target=poll_snapshots)
    reader.start()
    statuses = {db.refresh(force=True).status for _ in range(20)}
    done.set()
    reader.join()
    assert statuses == {"ok"} and len(set(snapshots)) > 10
    assert set(snapshots) <= {(4000, 2000, 11, version, version) for version in range(1, 22)}


def test_concurrent_refreshes_leave_one_current_version(database):
    with database.connect() as db:
        create_scored_model(db)
    for process in [database.start_cli("refresh", "--force") for _ in range(2)]:
        assert process.communicate() and process.returncode == 0
    assert database.fetch_all("SELECT version, is_current FROM regsql.versions ORDER BY 1") == [
        (1, False),
        (2, False),
        (3, True),
    ]
    assert database.fetch_all("SELECT version, COUNT(*) FROM regsql.predictions GROUP BY 1") == [(3, 400)]


@pytest.mark.only("postgresql", "trino")
@pytest.mark.trino
def test_refresh_lock_is_per_model(db, database, monkeypatch):
    create_table(db, "t", make_linear_data())
    for model in ("m", "other"):
        db.fit(model, **FIT)
    inner = []

    def refresh_both():
        with database.connect(wait=0.2) as second:
            inner.extend(second.refresh(force=True).runs)

    inject_before_call(monkeypatch, prune, "prune_superseded", refresh_both)
    assert db.refresh("m", force=True).status == "ok"
    assert [run.status for run in inner] == ["failed", "ok"] and 'working on the model "m"' in inner[0].notices[0]
    assert [(m["version"], m["status"]) for m in db.show()] == [(2, "ok"), (2, "ok")]


def test_fit_is_isolated_from_concurrent_writes(db, database, monkeypatch):
    create_table(db, "t", make_linear_data())
    inject_before_call(
        monkeypatch,
        PredictionSet,
        "_write_all_rows",
        lambda: database.execute_sql("INSERT INTO t SELECT id + 200, NULL, z, y FROM t"),
    )
    result = db.fit("m", **FIT)
    [run] = db.show("runs")
    assert (
        run["rows_read"]
        == run["rows_written"]
        == len(fetch_predictions(db))
        == sum(m["n"] for m in result.metrics)
        == 200
    )
    assert db.show("versions")[0]["n_train"] == result.metrics[0]["n"] and len(db.query("SELECT * FROM t")) == 400


def test_failed_write_exits_1_and_preserves_results(database):
    with database.connect() as db:
        create_scored_model(db)
        execute_sql(db, "CREATE UNIQUE INDEX mine ON scored (id)", "INSERT INTO new SELECT * FROM new")
    previous = snapshot_state(database)
    for command in ("refresh", "predict"):
        assert "uplicate key" in database.run_cli(*COMMANDS[command], status=1).stderr
    assert snapshot_state(database) == previous
    assert database.fetch_all("SELECT status, last_outcome FROM regsql.models") == [("failed", "failed")]


@pytest.mark.only("postgresql")
def test_dropped_connection_exits_1_and_preserves_results(db, database):
    create_scored_model(db)
    previous = snapshot_state(database)
    disconnect_sql = "BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END"
    database.execute_sql(
        f"CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS '{disconnect_sql}'",
        "CREATE TRIGGER hang_up BEFORE INSERT ON scored EXECUTE FUNCTION hang_up()",
    )
    for command in ("fit", "refresh"):
        assert "terminating connection" in database.run_cli(*COMMANDS[command], status=1).stderr
    assert snapshot_state(database) == previous and db.show("runs").column("outcome")[-2:] == ["failed", "failed"]


@pytest.mark.only("duckdb")
def test_locked_file_allows_readers_and_reports_holder_to_writer(database):
    database.run_cli("demo", "salary")
    with database.connect() as reader:
        reader.show()
        assert "salary" in database.run_cli("show").stdout
        message = database.run_cli("refresh", "--force", "--wait", 0.3, status=1).stderr
    assert f"PID {os.getpid()}" in message and "Waited 0.3 s" in message
