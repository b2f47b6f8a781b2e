"""Results do not depend on the locale, server settings, the storage of a source or the installed packages."""

import gzip
import json
import os
import re
import sqlite3
import subprocess
import sys
import time
import tomllib
from contextlib import closing
from pathlib import Path

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
import typer
from typer.testing import CliRunner

from regsql import DatabaseError, RegsqlError
from regsql.catalog.run import Run
from regsql.cli import app
from regsql.engines import Table
from regsql.estimators.boosting import Booster
from regsql.materialize.changes.checksums import ChecksumChangeDetector
from tests.support import DatabaseFixture, create_table, execute_sql, fetch_column, make_linear_data

FIT_OPTIONS = {"table": "t", "target": "y", "algorithm": "linear"}
on_duckdb = pytest.mark.only("duckdb")
on_postgresql = pytest.mark.only("postgresql")


def write_data_file(path, file_format):
    if file_format == "sqlite":
        with closing(sqlite3.connect(path)) as connection:
            connection.execute("CREATE TABLE t (x, y)")
    elif file_format == "parquet":
        pq.write_table(pa.table(make_linear_data()), path)
    else:
        content = {"csv": b"x,y\n1,2\n", "gzip": gzip.compress(b"x,y\n1,2\n"), "json": b'{"x": 1}\n', "empty": b""}
        path.write_bytes(content[file_format])


@pytest.mark.parametrize(
    ("name", "file_format"),
    [
        ("SALES.CSV", "csv"),
        ("Sales.Csv.GZ", "gzip"),
        ("sales.PARQUET", "parquet"),
        ("sales.NDJSON", "json"),
        ("regsql.CSV", "csv"),
        ("sales.txt", "csv"),
        ("sales.duckdb", "sqlite"),
        ("sales.db", "empty"),
    ],
)
def test_file_in_other_format_is_rejected_as_database(tmp_path, name, file_format):
    path = tmp_path / name
    write_data_file(path, file_format)
    content = path.read_bytes()
    with DatabaseFixture("duckdb", str(path)).connect() as db:
        for command in (db.init, db.show):
            with pytest.raises(RegsqlError, match=r"is a data file.*regsql load"):
                command()
    assert list(tmp_path.iterdir()) == [path] and path.read_bytes() == content


def test_data_suffix_is_rejected_only_for_new_database(tmp_path):
    path = tmp_path / "SALES.CSV"
    database = DatabaseFixture("duckdb", str(path))
    with pytest.raises(RegsqlError, match="is a data file"):
        database.execute_sql("CREATE TABLE t (x INT)")
    duckdb.connect(path).close()
    database.execute_sql("CREATE TABLE t AS SELECT 1 AS x")
    assert database.fetch_all("FROM t") == [(1,)]


@on_duckdb
def test_format_check_preserves_file_lock_of_other_connection(database):
    with duckdb.connect(database.url):
        database.execute_sql("CREATE TABLE t (x INT)")
        assert "is in use by" in database.run_cli("init", "--wait", 0, status=1).stderr


@on_duckdb
def test_windows_lock_error_is_retried(database, monkeypatch):
    database.execute_sql("CREATE TABLE t AS SELECT 1 AS x")
    connect, unlock_time = duckdb.connect, float("inf")

    def connect_with_windows_lock(*arguments, **options):
        if time.monotonic() < unlock_time:
            raise duckdb.IOException(
                'IO Error: Cannot open file "test.duckdb": Der Prozess kann nicht auf die Datei zugreifen.\r\n\n'
                "File is already open in \nC:\\Tools\\duckdb.exe (PID 4242)"
            )
        return connect(*arguments, **options)

    monkeypatch.setattr(duckdb, "connect", connect_with_windows_lock)
    with (
        database.connect(wait=0.2) as db,
        pytest.raises(DatabaseError, match=r"by C:.*exe \(PID 4242\)\. Waited 0.2 s"),
    ):
        db.init()
    unlock_time = time.monotonic() + 0.3
    assert database.fetch_all("FROM t") == [(1,)]


@on_duckdb
@pytest.mark.slow
@pytest.mark.parametrize(
    "locale_variables",
    [{"PYTHONIOENCODING": "cp1252"}, {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}],
    ids=["cp1252", "ascii"],
)
def test_console_streams_are_utf8_in_any_locale(database, locale_variables):
    rows = make_linear_data()
    with database.connect() as db:
        create_table(db, "t", {"Größe": rows["x"], "销量": rows["y"]})
        db.fit("m", table="t", target="销量", features="Größe", algorithm="linear")

    def run_cli(*arguments, stdin=b"", status=0):
        environment = os.environ | locale_variables | {"PYTHONPATH": str(Path(__file__).parents[2])}
        command = [sys.executable, "-m", "regsql", "--db", database.url, *arguments]
        process = subprocess.run(command, env=environment, input=stdin, capture_output=True)
        assert process.returncode == status, process.stderr
        return (process.stderr if status else process.stdout).decode()

    definitions = run_cli("dump")
    assert "Größe" in definitions and "销量" in definitions
    Path("regsql.toml").write_bytes(definitions.encode())
    run_cli("apply", "--check")
    assert "销量" in run_cli("show") and "Größe" in run_cli("sql", "m")
    select = 'SELECT "Größe", "销量" FROM t LIMIT 0'.encode()
    Path("query.sql").write_bytes(select)
    assert run_cli("query", "--format", "csv", stdin=select) == "Größe,销量\n"
    assert run_cli("query", "--file", "query.sql").split()[:2] == ["Größe", "销量"]
    assert '"Größe", "销量"' in run_cli("fit", "n", "--table", "t", "--target", "missing", status=1)


def test_help_shows_no_type_for_flags():
    for command in [[], *([name] for name in typer.main.get_command(app).commands)]:
        help_text = CliRunner().invoke(app, [*command, "--help"]).output
        assert "--help" in help_text and "SECONDS" in help_text and "bool" not in help_text.lower()


def test_all_platforms_require_xgboost_distribution():
    project = tomllib.loads((Path(__file__).parents[2] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    [requirement] = [name for name in project["dependencies"] if "xgboost" in name]
    assert re.fullmatch(r"xgboost>=[\d.]+", requirement)


@on_duckdb
@pytest.mark.parametrize("family", ["poisson", "gamma", "tweedie"])
def test_boosting_counts_leaf_rows_and_recovers_group_means(db, monkeypatch, family):
    """`min_samples_leaf` is scaled by the Hessian per row, which depends on XGBoost's objective."""
    rng = np.random.default_rng(0)
    x = np.arange(3000) % 3
    means = np.array([20.0, 40.0, 80.0])
    y = rng.gamma(20, means[x] / 20) if family == "gamma" else rng.poisson(means[x])
    create_table(db, "t", {"id": np.arange(len(x)), "x": x + 0.5, "y": y})
    row_counts, export_trees = [], Booster.export_predictor

    def record_row_counts(booster):
        learner = json.loads(booster.xgboost.save_config())["learner"]
        hessian_per_row = float(learner["gradient_booster"]["tree_train_param"]["min_child_weight"]) / 10
        root = json.loads(booster.xgboost.get_dump(with_stats=True, dump_format="json")[0])
        row_counts.append((root["cover"] / hessian_per_row, booster._training_matrix.num_row()))
        return export_trees(booster)

    monkeypatch.setattr(Booster, "export_predictor", record_row_counts)
    parameters = ["min_samples_leaf=10", "subsample=1"]
    db.fit("m", table="t", target="y", algorithm="boosting", family=family, param=parameters)
    counted_rows, training_rows = row_counts[-1]
    assert counted_rows == pytest.approx(training_rows, rel=0.01)
    predicted = fetch_column(db, "SELECT AVG(predicted_value) FROM predictions GROUP BY row_id % 3 ORDER BY row_id % 3")
    assert predicted == pytest.approx(means, rel=0.03)


@on_duckdb
@pytest.mark.parametrize("algorithm", ["boosting", "auto"])
def test_xgboost_import_failure_error_includes_hint(db, tmp_path, monkeypatch, algorithm):
    (tmp_path / "xgboost.py").write_text("raise ValueError('XGBoost Library (libxgboost.dylib) could not be loaded.')")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.delitem(sys.modules, "xgboost", raising=False)
    create_table(db, "t", make_linear_data(400))
    with pytest.raises(RegsqlError, match=r"libxgboost\.dylib.*brew install libomp"):
        db.fit("m", table="t", target="y", algorithm=algorithm)


@on_postgresql
def test_server_transaction_timeouts_do_not_end_run_or_its_lock(db, database, monkeypatch):
    """PostgreSQL has `transaction_timeout` from version 17 on. On older servers only the idle timeout applies."""
    create_table(db, "t", make_linear_data())
    names = ("transaction_timeout", "idle_in_transaction_session_timeout")
    supported = database.fetch_all(f"SELECT name FROM pg_settings WHERE name IN {names}")
    [(database_name,)] = database.fetch_all("SELECT current_database()")
    database.execute_sql(*(f"ALTER DATABASE {database_name} SET {name} = 500" for (name,) in supported))
    finish_run = Run.record_completion

    def finish_run_slowly(*arguments):
        time.sleep(1)
        finish_run(*arguments)

    monkeypatch.setattr(Run, "record_completion", finish_run_slowly)
    with database.connect() as limited_db:
        assert limited_db.fit("m", **FIT_OPTIONS).status == "ok"
    with database.open_engine() as engine, engine.acquire_lock("the test"):
        time.sleep(1)
        assert (
            engine.fetch_scalar("SELECT COUNT(*) FROM pg_locks WHERE locktype = 'advisory' AND pid = pg_backend_pid()")
            == 1
        )


@on_postgresql
def test_row_versions_require_heap_access_method(engine):
    engine.execute("CREATE ACCESS METHOD other TYPE TABLE HANDLER heap_tableam_handler")
    for method in ("heap", "other"):
        engine.execute(f"CREATE TABLE {method}_rows USING {method} AS SELECT generate_series(1, 100) AS id")
        engine.execute(f"ANALYZE {method}_rows")
    assert engine.tables.find_row_versions(Table("public", "heap_rows"), 10).sql == "xmin"
    assert engine.tables.find_row_versions(Table("public", "other_rows"), 10) is None


@on_postgresql
@pytest.mark.parametrize("duplicates_before_fit", [True, False])
@pytest.mark.parametrize("child_type", ["inheritance", "partition"])
def test_rows_outside_primary_key_index_are_all_scored(db, child_type, duplicates_before_fit):
    columns = "id INT NOT NULL, x FLOAT8, y FLOAT8"
    if child_type == "inheritance":
        execute_sql(db, f"CREATE TABLE t ({columns}, PRIMARY KEY (id))", "CREATE TABLE child () INHERITS (t)")
    else:
        execute_sql(
            db,
            f"CREATE TABLE t ({columns}) PARTITION BY RANGE (id)",
            "CREATE TABLE child PARTITION OF t DEFAULT",
            "ALTER TABLE ONLY t ADD PRIMARY KEY (id)",
        )

    def insert_rows(table, row_count, phase):
        values = f"i, SIN(i + {phase}), 3 * SIN(i + {phase}) + COS(7 * i)"
        execute_sql(db, f"INSERT INTO {table} SELECT {values} FROM generate_series(1, {row_count}) AS i")

    def assert_row_count(expected):
        for relation in ("t", "predictions", "scored"):
            assert fetch_column(db, f"SELECT COUNT(*) FROM {relation}")[0] == expected, relation
        source_values = fetch_column(db, "SELECT y FROM t ORDER BY 1")
        assert np.array_equal(fetch_column(db, "SELECT actual_value FROM predictions ORDER BY 1"), source_values)
        assert np.array_equal(fetch_column(db, "SELECT y FROM scored ORDER BY 1"), source_values)

    insert_rows("t", 300, 0)
    if duplicates_before_fit:
        insert_rows("child", 50, 1)
    db.fit("m", **FIT_OPTIONS)
    db.predict("m", table="t", into="scored")
    assert_row_count(350 if duplicates_before_fit else 300)
    if not duplicates_before_fit:
        insert_rows("child", 50, 1)
    for no_refit in (True, False):
        execute_sql(db, "UPDATE child SET y = y + 0.01 WHERE id <= 5")
        assert db.refresh(no_refit=no_refit).status == "ok"
        assert_row_count(350)
    assert fetch_column(db, "SELECT COUNT(DISTINCT row_id) FROM predictions")[0] == 300


def write_parquet(path, **options):
    Path(path).parent.mkdir(exist_ok=True)
    pq.write_table(pa.table(make_linear_data(**options)), path)


def run_after_fingerprint(monkeypatch, action):
    """Call `action` once, between the next run's fingerprint scan and its subsequent reads."""
    detect_changes, pending = ChecksumChangeDetector.detect_changes, [action]

    def detect_changes_then_act(*arguments):
        changes = detect_changes(*arguments)
        if pending:
            pending.pop()()
        return changes

    monkeypatch.setattr(ChecksumChangeDetector, "detect_changes", detect_changes_then_act)


FILE_VIEWS = {
    "path": ["CREATE VIEW t AS FROM 'data/a.parquet'"],
    "list": ["CREATE VIEW t AS FROM read_parquet(['data/' || 'a.parquet'], union_by_name = true)"],
    "directory": ["CREATE VIEW t AS FROM read_parquet('data')"],
    "nested view": ["CREATE VIEW \"a AS b\" AS FROM 'data/*.parquet'", 'CREATE VIEW t AS FROM main."A as B"'],
    "macro": [
        "CREATE MACRO load_rows(directory) AS TABLE FROM read_parquet(directory || '/*.parquet')",
        "CREATE VIEW t AS FROM load_rows('data')",
    ],
    "query_table": ["CREATE VIEW u AS FROM 'data/a.parquet'", "CREATE VIEW t AS FROM query_table('u')"],
}


@on_duckdb
@pytest.mark.parametrize("view", FILE_VIEWS)
def test_fit_fails_on_concurrent_external_file_modification(db, monkeypatch, view):
    write_parquet("data/a.parquet")
    execute_sql(db, *FILE_VIEWS[view])
    run_after_fingerprint(monkeypatch, lambda: write_parquet("data/a.parquet", shift=1))
    with pytest.raises(DatabaseError, match=r"a\.parquet was reloaded while the run was reading it"):
        db.fit("m", **FIT_OPTIONS)
    assert len(db.show("predictions")) == 0
    assert db.fit("m", **FIT_OPTIONS).status == "ok"


@on_duckdb
@pytest.mark.parametrize("change", ["add", "remove", "restore", "unrelated"])
def test_refresh_fails_only_if_its_external_files_change(db, monkeypatch, change):
    write_parquet("data/a.parquet")
    write_parquet("data/b.parquet", n=20, start=201)
    execute_sql(db, "CREATE VIEW t AS FROM 'data/*.parquet'")
    db.fit("m", **FIT_OPTIONS)
    write_parquet("data/a.parquet", seed=1)

    def modify_and_restore():
        stat = Path("data/a.parquet").stat()
        write_parquet("data/a.parquet", seed=2)
        write_parquet("data/a.parquet", seed=1)
        os.utime("data/a.parquet", ns=(stat.st_atime_ns, stat.st_mtime_ns))

    actions = {
        "add": lambda: write_parquet("data/c.parquet", start=401),
        "remove": Path("data/b.parquet").unlink,
        "restore": modify_and_restore,
        "unrelated": Path("data/notes.txt").touch,
    }
    run_after_fingerprint(monkeypatch, actions[change])
    stored_values = "SELECT actual_value FROM predictions ORDER BY row_id"
    previous_values = fetch_column(db, stored_values)
    [run] = db.refresh().runs
    if change == "unrelated":
        assert run.status == "ok"
    else:
        assert run.status == "failed" and "was reloaded" in run.notices[0]
        assert np.array_equal(fetch_column(db, stored_values), previous_values)
        assert db.refresh().status == "ok"
    assert np.array_equal(fetch_column(db, stored_values), fetch_column(db, "SELECT y FROM t ORDER BY id"))
