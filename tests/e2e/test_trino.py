"""Trino-specific behaviour: leases, node failures and writes without transactions."""

import base64
import json
import re
import signal
from dataclasses import replace
from pathlib import Path
from urllib.parse import quote

import numpy as np
import pytest
import requests
import sqlalchemy
from trino.exceptions import TrinoExternalError

import regsql
from regsql import DatabaseError, RegsqlError
from regsql.catalog import activation
from regsql.catalog.run import open_run
from regsql.engines.trino.connection import Trino
from regsql.engines.trino.storage import TrinoStorage
from regsql.materialize.predictions import PredictionSet
from tests.support import create_table, fetch_column, fetch_estimates, make_linear_data, snapshot_state
from tests.support.crash import run_and_kill
from tests.support.faults import FIT, create_scored_model, inject_before_call
from tests.support.trino import TLS_PASSWORD

pytestmark = [pytest.mark.trino, pytest.mark.only("trino")]


def test_source_may_be_in_another_catalog(db):
    options = {"target": "totalprice", "key": "orderkey", "features": "custkey,orderdate,orderpriority"}
    assert db.fit("m", table="tpch.tiny.orders", algorithm="linear", **options).rows_written == 15_000
    assert db.show()[0]["source"] == "tpch.tiny.orders" and "orderpriority=2-HIGH" in fetch_estimates(db)


def test_oversized_file_is_rejected_with_hint(db):
    with pytest.raises(RegsqlError, match="at most 200,000"):
        create_table(db, "t", {"x": np.arange(200_001)})


def test_kernel_with_100_features_compiles(db):
    x = np.random.default_rng(0).normal(size=(100, 140))
    create_table(db, "t", {f"x{i}": values for i, values in enumerate(x)} | {"y": x[0]})
    assert db.fit("m", table="t", target="y", algorithm="svm", param={"C": 1, "gamma": 0.01}).rows_written == 140


@pytest.mark.in_ci
def test_killed_client_leaves_consistent_results_and_refresh_cleans_up(db, database, monkeypatch):
    create_scored_model(db)
    database.execute_sql("UPDATE t SET y = y + 0.01")
    previous = snapshot_state(database)
    assert run_and_kill(database, 'UPDATE "regsql"."model_state" SET "version"', 0, "refresh")[0] == -signal.SIGKILL
    assert snapshot_state(database) == previous and db.show("versions").column("version") == [1]
    # This run is killed after activation and before it rewrites the --into table.
    assert run_and_kill(database, 'CREATE OR REPLACE TABLE "', 0, "refresh", "--wait", 60)[0] == -signal.SIGKILL
    halfway = snapshot_state(database)
    assert halfway["predictions"] != previous["predictions"] and halfway["scored"] == previous["scored"]
    monkeypatch.setattr(TrinoStorage, "grace_seconds", 0)
    with database.connect(wait=60) as waiting_db:
        assert waiting_db.refresh(no_refit=True).status == "ok"
    current = snapshot_state(database)
    assert current["predictions"] == halfway["predictions"] and current["scored"] != previous["scored"]
    assert db.show("runs").column("outcome")[-3:] == ["interrupted", "interrupted", "ok"]
    assert fetch_column(db, "SELECT COUNT(*) FROM regsql.stored_rows")[0] == 400


def test_run_with_expired_lease_cannot_activate(db, database, monkeypatch):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)

    def acquire_lease():
        with database.open_engine() as engine:
            open_run(engine, "m", "refresh")

    inject_before_call(monkeypatch, activation, "activate_run", acquire_lease)
    with pytest.raises(DatabaseError, match="took"):
        db.fit("m", **FIT)
    assert database.fetch_all("SELECT version, COUNT(*) FROM regsql.predictions GROUP BY 1") == [(1, 200)]


def test_killed_worker_leaves_consistent_results_and_refresh_succeeds(db, database, trino_cluster, monkeypatch):
    create_scored_model(db)
    database.execute_sql("UPDATE t SET y = y + 0.01")
    previous = snapshot_state(database)

    def replace_worker():
        trino_cluster.kill_node("worker2")
        trino_cluster.start_node("worker3")  # a reused node name may keep a stale address on the coordinator

    inject_before_call(monkeypatch, PredictionSet, "_write_all_rows", replace_worker)
    status = db.refresh().status
    trino_cluster.wait_for_nodes()
    actual = snapshot_state(database)
    with database.connect(wait=60) as waiting_db:
        assert waiting_db.refresh().status == "ok"
    current = snapshot_state(database)
    # The refresh may have succeeded on the other worker; if it failed, the state is unchanged.
    assert current != previous and actual == (previous if status == "failed" else current)


def test_nested_values_of_every_type_have_distinct_checksums(engine):
    pairs = [
        ("CAST('a' AS CHAR(2))", "CAST('b' AS CHAR(2))"),
        ("TIME '01:02:03'", "TIME '01:02:04'"),
        ("TIME '01:02:03+01:00'", "TIME '01:02:04+01:00'"),
        ("DATE '2024-01-02'", "DATE '2024-01-03'"),
        ("TIMESTAMP '2024-01-02 03:04:05.000001'", "TIMESTAMP '2024-01-02 03:04:05.000002'"),
        ("TIMESTAMP '2024-01-02 03:04:05 UTC'", "TIMESTAMP '2024-01-02 03:04:06 UTC'"),
        ("X'00'", "X'01'"),
        ("UUID '12151fd2-7586-11e9-8f9e-2a86e4085a59'", "UUID '12151fd2-7586-11e9-8f9e-2a86e4085a50'"),
        ("IPADDRESS '127.0.0.1'", "IPADDRESS '127.0.0.2'"),
        ("INTERVAL '1' DAY", "INTERVAL '2' DAY"),
        ("INTERVAL '1' MONTH", "INTERVAL '2' MONTH"),
        ("DECIMAL '1.50'", "DECIMAL '-1.50'"),
        ("JSON '[1]'", "JSON '[2]'"),
    ]
    containers = ["ARRAY[{0}, NULL]", "MAP(ARRAY[{0}], ARRAY[1])", "MAP(ARRAY['k'], ARRAY[ROW(1, ARRAY[{0}])])"]
    containers += [
        "ROW({0}, {0})",
        '(SELECT CAST(ROW(v, 1) AS ROW("a, (b" {1}, "c d" INTEGER)) FROM (VALUES {0}) t(v))',
    ]
    for pair in pairs:
        [leaf] = engine.describe_query(f"SELECT {pair[0]} AS v")
        rows = [
            ", ".join(f"{each.format(value, leaf.type)} AS c{i}" for i, each in enumerate(containers)) for value in pair
        ]
        select = " UNION ALL ".join(f"SELECT {row}" for row in [rows[0], *rows])
        columns = engine.describe_query(select)
        hashes = [engine.dialect.build_hash([engine.dialect.to_comparable(each.name, each)]) for each in columns]
        counts = engine.fetch_all(f"SELECT {', '.join(f'COUNT(DISTINCT {each})' for each in hashes)} FROM ({select})")
        assert counts == [(2,) * len(containers)], leaf.type


def test_views_and_output_tables_have_only_iceberg_types(db, database):
    columns = {  # name: (expression, expected type, expected value as text)
        "tiny": ("TINYINT '1'", "bigint", "1"),
        "small": ("SMALLINT '2'", "bigint", "2"),
        "padded": ("CAST('a' AS CHAR(3))", "varchar", "a  "),
        "clock": ("TIME '01:02:03'", "time(6)", "01:02:03"),
        "millis": ("TIMESTAMP '2024-01-02 03:04:05.678'", "timestamp(6)", "2024-01-02 03:04:05.678000"),
        "zoned": ("TIMESTAMP '2024-01-02 03:04:05 UTC'", "timestamp(6) with time zone", "2024-01-02 03:04:05+00:00"),
        "document": ("JSON '[1]'", "varchar", "[1]"),
        "documents": ("ARRAY[JSON '[1]']", "varchar", "[[1]]"),
        "smalls": ("ARRAY[SMALLINT '3']", "array(bigint)", "[3]"),
        "nested": (
            "CAST(ROW(4, 'b') AS ROW(smallint smallint, c char(1)))",
            "row(smallint bigint, c varchar)",
            "(smallint: 4, c: 'b')",
        ),
    }
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    expressions = ", ".join(f"{expression} AS {name}" for name, (expression, _, _) in columns.items())
    database.execute_sql(f"CREATE VIEW typed AS SELECT id, x, z, {expressions} FROM t")
    db.predict("m", table="typed", view="live", into="scored")
    for output in ("live", "scored"):
        types = {row[0]: row[1] for row in database.fetch_all(f"DESCRIBE {output}")}
        [row] = database.fetch_all(f"SELECT {', '.join(columns)} FROM {output} WHERE id = 1")
        actual = [(types[name], str(value)) for name, value in zip(columns, row, strict=True)]
        assert actual == [(expected_type, expected_text) for _, expected_type, expected_text in columns.values()]
    internal_types = database.fetch_all(
        "SELECT DISTINCT data_type FROM information_schema.columns WHERE table_schema = 'regsql'"
    )
    iceberg_types = {"varchar", "varchar(10)", "integer", "bigint", "double", "boolean", "date", "timestamp(6)"}
    assert internal_types and {name for (name,) in internal_types} <= iceberg_types
    assert not db.refresh(no_refit=True).runs[0].warnings


def test_view_over_glue_size_limit_is_rejected_before_activation(db, database, monkeypatch):
    create_table(db, "t", make_linear_data(2000))
    create_table(db, "u", make_linear_data(5))
    db.fit("m", **FIT)
    db.predict("m", table="u", view="live")
    forest = FIT | {"algorithm": "forest", "param": {"n_estimators": 30, "max_leaf_nodes": 250}, "store": "holdout"}
    run_statement = Trino._execute_sql

    def run_with_glue_limit(engine, sql, parameters=None):
        """Simulate Glue's view size limit of 409,600 bytes, because the test cluster's file metastore has no limit."""
        if sql.startswith("CREATE OR REPLACE VIEW") and len(base64.b64encode(sql.encode())) > 409_600:
            raise TrinoExternalError({"message": "Member must have length less than or equal to 409600"})
        return run_statement(engine, sql, parameters)

    previous = database.fetch_all("SELECT * FROM live ORDER BY id")
    with monkeypatch.context() as patch:
        patch.setattr(Trino, "_execute_sql", run_with_glue_limit)
        with pytest.raises(RegsqlError, match=r'"live", whose SQL has \d{3},\d{3} bytes.*409,600 bytes.*--into'):
            db.fit("m", **forest)
    assert database.fetch_all("SELECT DISTINCT version FROM regsql.predictions") == [(1,)]
    assert database.fetch_all("SELECT * FROM live ORDER BY id") == previous

    db.fit("m", **forest)  # A catalog without the limit stores the same view.
    assert database.fetch_all("SELECT * FROM live ORDER BY id") != previous
    assert sorted(database.fetch_all("SHOW TABLES")) == [("live",), ("t",), ("u",)]


@pytest.mark.parametrize(
    ("retention", "grace_seconds", "snapshot_count"), [("30d", 0, 2), ("0s", 0, 1), ("0s", 600, 2)]
)
def test_snapshots_expire_after_minimum_retention_of_catalog(
    database, monkeypatch, retention, grace_seconds, snapshot_count
):
    monkeypatch.setattr(TrinoStorage, "grace_seconds", grace_seconds)
    properties = quote(json.dumps({"lake.expire_snapshots_min_retention": retention}))
    database.execute_sql("CREATE TABLE t AS SELECT 1 AS x", "INSERT INTO t VALUES 2")
    with replace(database, url=f"{database.url}?session_properties={properties}").open_engine() as engine:
        engine.storage.reclaim_space([engine.tables.resolve_name("t")])
    assert database.fetch_all('SELECT COUNT(*) FROM "t$snapshots"') == [(snapshot_count,)]


def test_documented_maintenance_sql_executes(db, database):
    db.demo("salary")
    [query] = re.findall(r"```sql\n(.*?)```", (Path(__file__).parents[2] / "docs/trino.md").read_text(), re.S)
    previous, statements = list(db.show("coefficients")), [sql for (sql,) in database.fetch_all(query)]
    database.execute_sql(*statements)
    assert "ALTER TABLE regsql.run_log EXECUTE optimize" in statements and list(db.show("coefficients")) == previous


@pytest.mark.in_ci
def test_password_requires_tls_on_any_port(database, trino_cluster, monkeypatch):
    monkeypatch.setenv("REQUESTS_CA_BUNDLE", requests.certs.where())  # The CA certificate in the URL takes precedence.
    verify = quote(json.dumps(str(trino_cluster.certificate)))
    secure = f"trino://regsql:{quote(TLS_PASSWORD)}@127.0.0.1:{trino_cluster.tls_port}/lake?verify={verify}"
    for url in (secure, f"{secure}&http_scheme=https"):
        with regsql.connect(url) as db:
            assert db.query("SELECT current_user AS who")[0] == {"who": "regsql"}
    with regsql.connect(secure.replace(quote(TLS_PASSWORD), "wrong")) as db, pytest.raises(DatabaseError, match="401"):
        db.query("SELECT 1")
    plain = database.url.replace("regsql@", "regsql:secret@")
    external_engine = sqlalchemy.create_engine(database.url, connect_args={"extra_credential": [("token", "secret")]})
    for address in (
        f"{plain}?http_scheme=http",
        f"{database.url}?access_token=secret&http_scheme=http",
        external_engine,
    ):
        with regsql.connect(address) as db, pytest.raises(RegsqlError, match="over plain HTTP"):
            db.query("SELECT 1")


def test_external_engine_state_is_preserved(database):
    external_engine = sqlalchemy.create_engine(database.url, connect_args={"timezone": "Asia/Tokyo"})
    with regsql.connect(external_engine) as db:
        assert db.query("SELECT current_timezone() AS zone")[0] == {"zone": "UTC"}
    with external_engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT current_timezone()").scalar() == "Asia/Tokyo"


def test_model_with_duplicate_state_rows_is_rejected(db, database):
    columns = "(model, version, run_id, fence, pinned, status)"
    database.execute_sql(
        f"INSERT INTO regsql.model_state {columns} VALUES ('m', 1, 1, 1, false, 'ok'), ('m', 1, 1, 1, false, 'ok')"
    )
    assert "restored twice" in db.refresh().runs[0].notices[0]
