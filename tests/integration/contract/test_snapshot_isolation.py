"""Snapshot isolation: a run reads one committed state while another session reloads the source."""

import time
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest

from tests.support import execute_sql, fetch_column

pytestmark = pytest.mark.only("postgresql")
ROWS = "SELECT i AS id, SIN(i) AS x, 3 * SIN(i) + COS(7 * i) AS y FROM generate_series(1, 3000) AS i"
LATE = f"{ROWS} WHERE i > 1500"
REFILL = ["TRUNCATE late", f"INSERT INTO late {LATE}"]
# Each case is (training table, fit options, statements of the concurrent transaction).
CASES = {
    "partition": ("parts", {}, REFILL),
    "view": ("over_both", {}, REFILL),
    "subquery": ("everything", {"where": "id <= 1500 OR id IN (SELECT id FROM late)"}, REFILL),
    "materialized view": ("over_summary", {}, ["REFRESH MATERIALIZED VIEW summary"]),
    "swapped partition": (
        "parts",
        {},
        [
            "ALTER TABLE parts DETACH PARTITION late",
            f"INSERT INTO staging {LATE}",
            "ALTER TABLE parts ATTACH PARTITION staging FOR VALUES FROM (1501) TO (9999)",
        ],
    ),
}


@pytest.fixture
def warehouse(db):
    execute_sql(
        db,
        f"CREATE TABLE everything AS {ROWS}",
        "CREATE TABLE parts (LIKE everything) PARTITION BY RANGE (id)",
        "CREATE TABLE early PARTITION OF parts FOR VALUES FROM (1) TO (1501)",
        "CREATE TABLE late PARTITION OF parts FOR VALUES FROM (1501) TO (9999)",
        "CREATE TABLE staging (LIKE everything)",
        f"INSERT INTO parts {ROWS}",
        "CREATE VIEW over_both AS SELECT * FROM early UNION ALL SELECT * FROM late",
        f"CREATE MATERIALIZED VIEW summary AS {LATE}",
        "CREATE VIEW over_summary AS SELECT * FROM early UNION ALL SELECT * FROM summary",
    )
    return db


def run_during_reload(database, statements, command):
    """Start `command`, and commit the reload `statements` once the command is blocked on their lock."""
    waiting = "SELECT 1 FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    with ThreadPoolExecutor(1) as pool, psycopg.connect(database.url) as etl:
        for sql in statements:
            etl.execute(sql)
        started = pool.submit(command)
        while not started.done() and not database.fetch_all(waiting):
            time.sleep(0.02)
        etl.commit()
        return started.result()


@pytest.mark.parametrize("case", CASES)
def test_refresh_during_reload_trains_and_scores_all_rows(warehouse, database, case):
    table, options, statements = CASES[case]
    warehouse.fit("m", table=table, target="y", algorithm="linear", **options)
    [run] = run_during_reload(database, statements, lambda: warehouse.refresh(force=True)).runs
    assert (run.status, run.rows_written) == ("ok", 3000)
    assert len(set(warehouse.show("versions").column("n_train"))) == 1


def test_scored_table_and_output_are_complete_during_reload(warehouse, database):
    db = warehouse
    db.fit("m", table="everything", target="y", algorithm="linear")
    for command in (lambda: db.predict("m", table="parts", into="scored"), db.refresh, lambda: db.promote("m", 1)):
        run_during_reload(database, REFILL, command)
        assert fetch_column(db, "SELECT COUNT(*) FROM scored")[0] == 3000
        assert fetch_column(db, "SELECT COUNT(*) FROM predictions WHERE dataset = 'parts'")[0] == 3000


def test_reload_of_indirect_function_dependency_fails_run(warehouse, database):
    db = warehouse
    body = "BEGIN RETURN QUERY SELECT * FROM parts; END"
    execute_sql(
        db,
        f"CREATE FUNCTION hidden() RETURNS SETOF parts STABLE LANGUAGE plpgsql AS '{body}'",
        "CREATE VIEW opaque AS SELECT * FROM hidden()",
    )
    db.fit("m", table="opaque", target="y", algorithm="linear")
    [run] = run_during_reload(database, REFILL, db.refresh).runs
    assert run.status == "failed" and "late was reloaded" in run.notices[0]
    assert len(db.show("predictions")) == 3000
