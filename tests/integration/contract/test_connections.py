"""Connection handling: caller-supplied connections are used, and their state is restored."""

import fcntl
import os
import struct
import subprocess
import sys
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import psycopg
import pyarrow as pa
import pytest
import sqlalchemy as sa

import regsql
from regsql import DatabaseError, RegsqlError
from tests.support import DatabaseFixture, create_table, fetch_estimates, make_linear_data, pgbouncer, postgres
from tests.support.dependencies import skip_unless_ci

FIT = {"table": "t", "target": "y", "algorithm": "linear"}
SECRET = "s3cr3t hunter"
on_postgresql = pytest.mark.only("postgresql")
on_duckdb = pytest.mark.only("duckdb")
DRIVERS = pytest.mark.parametrize("driver", ["psycopg", "psycopg2"])

pytestmark = pytest.mark.without_schema


def create_sqlalchemy_engine(database, driver, **options):
    return sa.create_engine(database.url.replace("postgresql:", f"postgresql+{driver}:"), **options)


def fetch_all(external_engine, sql):
    with external_engine.connect() as connection:
        return connection.exec_driver_sql(sql).fetchall()


@on_postgresql
@pytest.mark.direct
@DRIVERS
@pytest.mark.parametrize("by", ["connect_args", "creator", "hook"])
def test_external_engine_preserves_search_path_and_settings(database, driver, by):
    database.execute_sql(
        "CREATE SCHEMA tenant", "CREATE TABLE public.t AS SELECT 'precious' AS v", "CREATE TABLE tenant.t (v TEXT)"
    )
    options = {"options": "-csearch_path=tenant -cTimeZone=Asia/Tokyo"}
    if by == "connect_args":
        external_engine = create_sqlalchemy_engine(database, driver, connect_args=options)
    elif by == "creator":
        external_engine = sa.create_engine(
            f"postgresql+{driver}://", creator=lambda: __import__(driver).connect(database.url, **options)
        )
    else:
        external_engine = create_sqlalchemy_engine(database, driver)

        @sa.event.listens_for(external_engine, "connect")
        def configure_session_in_transaction(connection, record):
            connection.cursor().execute("SET search_path = tenant; SET TimeZone = 'Asia/Tokyo'")

    with regsql.connect(external_engine) as db:
        create_table(db, "t", make_linear_data() | {"team": ['a "b"\nc', "100%"] * 100})
        db.fit("m", **FIT)
        db.predict("m", table="t", into="scored")
        assert db.refresh(force=True).status == "ok" and fetch_estimates(db)["x"] == pytest.approx(2, abs=0.1)
        with pytest.raises(RegsqlError):
            db.query("SELECT 1) AS a; COMMIT; DROP TABLE public.t; SELECT * FROM (SELECT 1")
    assert database.fetch_all("SELECT v FROM public.t") == [("precious",)]
    assert database.fetch_all("SELECT COUNT(*) FROM tenant.scored") == [(200,)]
    settings = "SELECT current_setting('TimeZone'), current_setting('jit'), current_setting('search_path')"
    assert fetch_all(external_engine, settings) == [("Asia/Tokyo", "on", "tenant")]
    with external_engine.connect() as connection:
        connection.exec_driver_sql("CREATE TABLE never_committed (x INT)")
    assert database.fetch_all("SELECT to_regclass('tenant.never_committed')") == [(None,)]
    external_engine.dispose()


@on_postgresql
@DRIVERS
def test_external_engine_enforces_required_tls(database, driver):
    external_engine = create_sqlalchemy_engine(database, driver, connect_args={"sslmode": "require"})
    with regsql.connect(external_engine) as db, pytest.raises(DatabaseError, match="SSL"):
        db.init()


@on_postgresql
def test_psycopg_drivers_report_identical_columns(database):
    database.execute_sql(
        "CREATE TABLE t (a NUMERIC(9, 0), b NUMERIC(9, 2), c NUMERIC, d VARCHAR(7), e CHAR(3), f TEXT, g INT[])"
    )
    with (
        regsql.connect(external_engine := create_sqlalchemy_engine(database, "psycopg2")) as db,
        database.open_engine() as internal_engine,
    ):
        assert db._engine("read").describe_query("SELECT * FROM t") == internal_engine.describe_query("SELECT * FROM t")
    external_engine.dispose()


@on_postgresql
def test_unsupported_driver_is_rejected(database):
    with (
        regsql.connect(create_sqlalchemy_engine(database, "psycopg_async")) as db,
        pytest.raises(RegsqlError, match="driver, psycopg"),
    ):
        db.init()


@on_postgresql
def test_external_connection_preserves_open_transaction(database):
    external_engine = create_sqlalchemy_engine(database, "psycopg", poolclass=sa.pool.SingletonThreadPool)
    with external_engine.connect() as connection:
        connection.exec_driver_sql("CREATE TABLE mine (x INT)")
        with regsql.connect(external_engine) as db, pytest.raises(RegsqlError, match="uncommitted changes"):
            db.init()
        assert database.fetch_all("SELECT to_regclass('mine')") == [(None,)]
        connection.commit()
    assert database.fetch_all("SELECT COUNT(*) FROM mine") == [(0,)]
    external_engine.dispose()


@on_duckdb
def test_external_duckdb_engine_preserves_database_and_settings(database):
    external_engine = sa.create_engine("duckdb:///:memory:")
    with external_engine.begin() as connection:
        connection.exec_driver_sql("CREATE TABLE t AS SELECT 'precious' AS v")
    with external_engine.begin() as connection:
        connection.exec_driver_sql("ATTACH ':memory:' AS b; USE b; SET SESSION TimeZone = 'Asia/Tokyo'")
    settings = "SELECT name, value FROM duckdb_settings()"
    previous = fetch_all(external_engine, settings)
    with regsql.connect(external_engine) as db:
        create_table(db, "t", make_linear_data())
        db.fit("m", **FIT)
        assert len(db.query("SELECT * FROM metrics")) == 2
        assert fetch_all(external_engine, settings) == previous
    assert (
        fetch_all(external_engine, "SELECT v FROM memory.t") == [("precious",)]
        and len(fetch_all(external_engine, "FROM b.regsql.metrics")) == 2
    )


@on_postgresql
def test_connect_accepts_url_object_and_password_with_space(database):
    url = sa.make_url(database.url).set(password=SECRET)
    for address in (url, database.url.replace("postgres@", f"postgres:{SECRET}@")):
        with regsql.connect(address) as db:
            assert db.query("SELECT 1 AS one")[0] == {"one": 1}


@on_duckdb
def test_duckdb_url_supports_read_only_mode(database):
    with database.connect() as db:
        create_table(db, "t", make_linear_data())
    url = f"duckdb:///{database.url}?access_mode=read_only"
    for address in (url, sa.make_url(url)):
        with regsql.connect(address) as db:
            assert len(db.query("SELECT * FROM t")) == 200
            with pytest.raises(RegsqlError, match="read-only"):
                db.fit("m", **FIT)


@on_duckdb
@pytest.mark.parametrize(
    "address",
    [
        "md:x?motherduck_token=T0KEN",
        "motherduck:x?token=T0KEN",
        "duckdb:///md:x?motherduck_token=T0KEN",
        "a.duckdb?s3_secret_access_key=T0KEN",
        "duckdb:///:memory:?threads=2&auth_token=T0KEN",
        "postgresql://me:1/T0KEN@127.0.0.1:1/db",
    ],
)
def test_token_is_redacted_and_not_used_as_file_name(database, address):
    with regsql.connect(address) as db, pytest.raises(RegsqlError) as exc_info:
        db.init()
    assert "T0KEN" not in str(exc_info.value) and not list(Path().iterdir())


@pytest.mark.only("duckdb")  # This test starts a dedicated server.
def test_cleartext_password_authentication_is_rejected(database):
    if not postgres.find_bin_directory():
        skip_unless_ci("PostgreSQL's initdb was not found")
    with postgres.run_server(hba="host all postgres 127.0.0.1/32 trust\nhost all all 127.0.0.1/32 password\n") as url:
        DatabaseFixture("postgresql", f"{url}/postgres").execute_sql("CREATE ROLE me LOGIN PASSWORD 'secret'")
        address = f"{url.replace('postgres@', 'me:secret@')}/postgres"
        with regsql.connect(address) as db, pytest.raises(RegsqlError, match=r"in the clear.*sslmode=disable"):
            db.query("SELECT 1")
        with regsql.connect(f"{address}?sslmode=disable") as db:
            assert db.query("SELECT current_user AS who")[0] == {"who": "me"}


def test_threads_sharing_connection_are_serialized(db):
    create_table(db, "t", {"n": [0]})
    done = threading.Event()

    def fail_repeatedly():
        for _ in range(300):
            if not done.is_set():
                with pytest.raises(RegsqlError, match="nowhere"):
                    db.query("SELECT * FROM nowhere")

    def append_rows(first):
        for n in range(first, first + 6):
            db.load(pa.table({"n": [n]}), table="t", append=True)

    with ThreadPoolExecutor(4) as pool:
        failing = pool.submit(fail_repeatedly)
        try:
            list(pool.map(append_rows, (1, 7, 13)))
        finally:
            done.set()
        failing.result()
    assert db.query("SELECT n FROM t ORDER BY n").column("n") == list(range(19))


def test_call_during_open_stream_is_rejected(db):
    create_table(db, "t", {"n": [0]})
    with db.stream_query("SELECT * FROM t") as rows:
        with pytest.raises(RegsqlError, match="stream is open"):
            create_table(db, "t", {"n": [1]}, append=True)
        assert rows.read_all().to_pylist() == [{"n": 0}]


@on_postgresql
def test_fit_succeeds_despite_idle_transaction_timeout(database):
    database.execute_sql(
        "CREATE TABLE t AS SELECT i AS id, SIN(i) AS x, SIN(i) + COS(i) AS y FROM generate_series(1, 400) i"
    )
    database.execute_sql(
        f"ALTER DATABASE {database.url.rpartition('/')[2]} SET idle_in_transaction_session_timeout = '60ms'"
    )
    with database.connect() as db:
        assert db.fit("m", table="t", target="y", algorithm="boosting").rows_written == 400


@pytest.mark.slow
@on_postgresql
@pytest.mark.direct
@pytest.mark.parametrize("mode", pgbouncer.MODES)
def test_pooler_retains_no_session_state_or_is_rejected(database, postgres_server, mode):
    if not pgbouncer.find_binary():
        skip_unless_ci("PgBouncer was not found")
    with pgbouncer.run_pooler(postgres_server, mode) as pooled_server:
        pooled = replace(database, url=database.url.replace(postgres_server, pooled_server))
        if mode == "statement":
            with pooled.connect() as db, pytest.raises(DatabaseError, match="session or transaction mode"):
                db.init()
            return
        with psycopg.connect(pooled.url) as first, psycopg.connect(pooled.url) as second:
            for client in (first, second):  # The pool now alternates between two server connections.
                client.execute("SELECT 1")
        with pooled.connect(wait=1) as db:
            create_table(db, "t", make_linear_data())
            db.fit("m", **FIT)
            with pytest.raises(RegsqlError, match="No column"):
                db.fit("m", features="nope", **FIT)
            assert [db.refresh(force=True).status for _ in range(2)] == ["ok", "ok"]
            lock_query = "SELECT 1 FROM pg_locks JOIN pg_database d ON d.oid = database WHERE locktype = 'advisory'"
            assert not database.fetch_all(f"{lock_query} AND datname = current_database()")
        with psycopg.connect(pooled.url) as client:
            assert client.execute("SHOW jit").fetchall() == [("on",)]


@on_duckdb
@pytest.mark.skipif(sys.platform != "linux", reason="It takes a kind of lock that only Linux has.")
def test_connect_waits_for_lock_holder_without_pid(database):
    """The kernel reports no PID for this lock type, as for a lock holder in another container."""
    with database.connect() as db:
        db.init()
    with Path(database.url).open("r+b") as file:
        fcntl.fcntl(file, fcntl.F_OFD_SETLK, struct.pack("hhqqi4x", fcntl.F_WRLCK, os.SEEK_SET, 0, 0, 0))
        with database.connect(wait=0.2) as db, pytest.raises(DatabaseError, match=r"another process.*Waited 0.2 s"):
            db.refresh()


@pytest.mark.slow
@on_postgresql
@pytest.mark.direct
def test_numeric_text_parses_in_latin1_database(database, postgres_server):
    name = f"latin_{uuid.uuid4().hex}"
    database.run_outside_transaction(f"CREATE DATABASE {name} ENCODING 'LATIN1' TEMPLATE template0")
    latin = replace(database, url=f"{postgres_server}/{name}")
    data = make_linear_data() | {"city": ["Köln", "Besançon"] * 100}
    for address in (latin.url, external_engine := create_sqlalchemy_engine(latin, "psycopg2")):
        with regsql.connect(address) as db:
            create_table(db, "t", data | {"x": [f"£{x:.6f}" for x in data["x"]]})
            db.fit("m", **FIT)
            assert fetch_estimates(db)["x"] == pytest.approx(2, abs=0.1) and "city=Köln" in fetch_estimates(db)
            assert db.refresh(force=True).status == "ok"
    external_engine.dispose()


@pytest.mark.slow
@on_postgresql
@pytest.mark.parametrize("table", ["t", "scored"])
def test_lock_timeout_error_identifies_lock(db, database, table):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    db.predict("m", table="t", into="scored")
    with psycopg.connect(database.url) as etl:
        etl.execute(f"LOCK TABLE {table}")
        [run] = db.refresh(timeout=1.5).runs
    assert run.status == "failed" and "waiting for a lock" in run.notices[0] and "fewer rows" not in run.notices[0]


@pytest.mark.slow
@on_duckdb
@pytest.mark.skipif(not Path("/dev/full").exists(), reason="It needs a device that is always full.")
def test_disk_full_prints_single_error(database):
    with database.connect() as db:
        create_table(db, "t", make_linear_data(3000))
        db.fit("m", **FIT)
    for view in ("models", "predictions"):  # The first output fits in the write buffer; the second exceeds it.
        with Path("/dev/full").open("w") as full:
            command = [sys.executable, "-m", "regsql", "show", view, "--format", "csv", "--db", database.url]
            done = subprocess.run(command, stdout=full, stderr=subprocess.PIPE, text=True)
        assert done.returncode == 1 and done.stderr.count("\n") == 1 and "No space left" in done.stderr


@on_postgresql
def test_oversized_row_error_includes_hint(db):
    with pytest.raises(RegsqlError, match="Use fewer columns"):
        create_table(db, "t", {f"x{i}": [0.5] for i in range(1100)})
