"""Incremental refresh cost and persistence of degraded health status."""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime

import numpy as np
import psycopg
import pytest

from regsql.materialize import prediction_diff as changes_module
from regsql.materialize.changes import blocks
from tests.support import (
    create_table,
    execute_sql,
    fetch_column,
    fetch_estimates,
    fetch_predictions,
    find_row,
    make_linear_data,
)
from tests.support.health import fetch_last_health_check, fetch_warning_codes
from tests.support.plans import count_scanned_rows

FIT = {"table": "t", "target": "y", "algorithm": "linear"}
on_postgresql = pytest.mark.only("postgresql")


def fetch_change_counts(db):
    check = fetch_last_health_check(db)
    return check["action"], check["n_new"], check["n_changed"], check["n_deleted"]


@pytest.mark.trino
@pytest.mark.in_ci
def test_noop_refresh_writes_nothing_and_append_writes_only_new_rows(db, force_large_table):
    create_table(db, "t", make_linear_data(2000))
    db.fit("m", **FIT)
    db.predict("m", table="t", into="scored")
    previous = db.show()[0]
    [idle] = db.refresh().runs
    assert (idle.rows_written, idle.version, fetch_change_counts(db)) == (0, 1, ("none", 0, 0, 0))
    current = db.show()[0]
    assert current["refreshed_at"] == previous["refreshed_at"] < current["checked_at"]
    assert current["test_rmse"] == previous["test_rmse"] == current["expected_rmse"]
    create_table(db, "t", make_linear_data(40, seed=1, start=2001), append=True)
    [grown] = db.refresh().runs
    assert (grown.rows_written, grown.version, fetch_change_counts(db)) == (40, 1, ("scored", 40, 0, 0))
    check = fetch_last_health_check(db)
    applied = find_row(db.show("current_metrics"), split="apply")
    assert (check["source_rows"], check["n_judged"], applied["n"]) == (2040, 40, 40)
    assert (check["rmse"], check["bias"]) == pytest.approx((applied["rmse"], applied["bias"]))
    assert check["coverage"] == find_row(db.show("predictive_confidence"), split="apply")["coverage"]
    assert len(db.query("SELECT * FROM scored")) == 2040


@on_postgresql
def test_output_table_writes_only_changed_rows(db, force_large_table):
    create_table(db, "t", make_linear_data(2000) | {"remark": ["a"] * 2000})
    db.fit("m", features="x,z", **FIT)
    db.predict("m", table="t", into="scored", view="live")
    db.refresh()
    versions = "SELECT COUNT(*) FROM scored GROUP BY xmin::text ORDER BY 1"
    execute_sql(db, "UPDATE t SET x = x + 1 WHERE id IN (5, 1500)", "UPDATE t SET remark = 'b' WHERE id = 7")
    execute_sql(db, "DELETE FROM t WHERE id = 900")
    [run] = db.refresh().runs
    assert (run.rows_written, fetch_change_counts(db)) == (2, ("scored", 0, 2, 1))
    assert list(fetch_column(db, versions)) == [3, 1996]
    assert run.notices[-2:] == [
        "Removed 1 prediction of rows that t no longer has.",
        "In scored, wrote 3 rows and removed 1.",
    ]


@pytest.fixture
def scored_rows(monkeypatch):
    """Record the number of source rows scored by each diff against the stored predictions."""
    counts, compare = [], changes_module.create_keyed_diff

    def count_scored_rows(engine, name, stored, new_rows, *rest):
        counts.append(engine.fetch_scalar(f"SELECT COUNT(*) FROM ({new_rows}) AS fresh"))
        return compare(engine, name, stored, new_rows, *rest)

    monkeypatch.setattr(changes_module, "create_keyed_diff", count_scored_rows)
    monkeypatch.setattr(blocks, "_ROWS_PER_BLOCK", 64)
    return counts


@pytest.mark.slow
@pytest.mark.parametrize("key", ["id", "code", "code,part"])
def test_scattered_changes_rescore_only_affected_buckets(db, force_large_table, scored_rows, key):
    create_table(
        db, "t", make_linear_data(4000) | {"code": [f"k{i}" for i in range(4000)], "part": np.arange(4000) % 3}
    )
    db.fit("m", features="x,z", key=key, **FIT)
    db.predict("m", table="t", into="scored")
    db.explain("m", table="t")
    db.refresh()
    for refresh_index in range(5):
        execute_sql(
            db,
            f"UPDATE t SET x = x + 0.1 WHERE id % 200 = {refresh_index}",
            f"DELETE FROM t WHERE id = {3010 + refresh_index}",
        )
        scored_rows.clear()
        db.refresh(force=refresh_index == 2)
        if refresh_index in (1, 3, 4):  # The first refresh detected that the changes are scattered.
            assert fetch_change_counts(db) == ("scored", 0, 20, 1) and 20 <= scored_rows[0] < 500
    expected = fetch_column(db, f"SELECT predicted_value FROM ({db.sql('m')}) AS s ORDER BY 1")
    explained = "SELECT SUM(contribution) + MIN(baseline) AS predicted_value FROM explanations GROUP BY row_id, row_key"
    for rows in ("predictions", "scored", f"({explained}) AS explained"):
        np.testing.assert_allclose(
            fetch_column(db, f"SELECT predicted_value FROM {rows} ORDER BY 1"), expected, rtol=1e-9
        )


@pytest.mark.slow
@on_postgresql
@pytest.mark.parametrize("key", ["id", "code"])
@pytest.mark.parametrize("empty", ["DROP TABLE t; CREATE TABLE t (LIKE kept)", "DELETE FROM t"])
def test_repeated_reloads_converge_to_incremental_refresh(db, force_large_table, scored_rows, key, empty):
    create_table(db, "kept", make_linear_data(4000) | {"code": [f"k{i}" for i in range(4000)]})
    execute_sql(db, "CREATE TABLE t AS SELECT * FROM kept", "ANALYZE t")
    db.fit("m", features="x,z", key=key, **FIT)
    for refresh_index in range(1, 6):
        execute_sql(
            db,
            f"UPDATE kept SET x = x + 0.1 WHERE id = {refresh_index}",
            empty,
            "INSERT INTO t TABLE kept",
            "ANALYZE t",
        )
        db.refresh(force=refresh_index == 4)
        assert fetch_change_counts(db)[1:] == (0, 1, 0)
        assert refresh_index < 3 or scored_rows[-1] < 200


@pytest.mark.slow
def test_replaced_checksums_do_not_mask_changes(db, force_large_table):
    create_table(db, "t", make_linear_data(2000) | {"code": [f"k{i}" for i in range(2000)]})
    db.fit("m", features="x,z", key="code", **FIT)
    db.predict("m", table="t", into="scored")
    execute_sql(db, "UPDATE t SET x = x + 1 WHERE id = 5")
    db.predict("m", table="t", into="scored")  # Recomputes the checksums, but not the training rows.
    execute_sql(db, "UPDATE t SET x = x + 1 WHERE id = 9")
    db.refresh()
    assert fetch_change_counts(db) == ("scored", 0, 2, 0)
    db.drop("m")
    assert len(db.query("SELECT * FROM regsql.bucket_rows")) == 0


@pytest.mark.slow
def test_out_of_distribution_count_covers_table_without_rescoring(db, force_large_table, scored_rows):
    create_table(db, "t", make_linear_data(4000))
    db.fit("m", **FIT)
    db.refresh()
    for refresh_index, x in enumerate([1e3, 10, 1e3]):
        create_table(
            db,
            "t",
            make_linear_data(1, start=5000 + 500 * refresh_index) | {"x": [float(x)], "y": [np.nan]},
            append=True,
        )
        db.refresh()
    assert "in 2 rows" in find_row(db.show("warnings"), code="outside")["message"] and max(scored_rows[-3:]) < 200
    execute_sql(db, "DELETE FROM t WHERE x > 100")
    db.refresh()
    assert "outside" not in fetch_warning_codes(db)


@pytest.mark.slow
def test_refit_triggers_at_ten_percent_change_or_force(db, force_large_table):
    create_table(db, "t", make_linear_data(2000))
    db.fit("m", **FIT)
    for refresh_index in range(3):
        create_table(
            db, "t", make_linear_data(70, seed=refresh_index + 1, start=3000 + 100 * refresh_index), append=True
        )
        db.refresh()
    assert db.show("health").column("action") == ["scored", "scored", "refitted"]
    assert [db.refresh(force=force).runs[0].version for force in (False, True)] == [2, 3]


def test_small_table_refits_on_any_input_change(db):
    create_table(db, "t", make_linear_data() | {"remark": ["a"] * 200})
    db.fit("m", table="t", target="y", features="x,z", algorithm="tree", param={"max_leaf_nodes": 4})
    execute_sql(db, "UPDATE t SET remark = 'b'")
    assert db.refresh().runs[0].version == 1
    execute_sql(db, "UPDATE t SET x = x + 1e-9 WHERE id = 3")  # The tree's predictions are unchanged.
    assert db.refresh().runs[0].version == 2


@pytest.mark.parametrize(
    "change",
    [
        "x = CASE id WHEN 1 THEN 2 ELSE 1 END",
        "x = z, z = x",
        "z = NULLIF(z, 0)",
        "team = CASE team WHEN 'a' THEN 'b' ELSE 'a' END",
    ],
)
def test_sum_preserving_update_is_detected_through_view(db, force_large_table, change):
    create_table(db, "base", make_linear_data(2000) | {"team": ["a", "b"] * 1000})
    execute_sql(db, "UPDATE base SET x = id, z = 0 WHERE id <= 2", "CREATE VIEW t AS SELECT * FROM base")
    db.fit("m", **FIT)
    db.refresh()
    execute_sql(db, f"UPDATE base SET {change} WHERE id <= 2")
    db.refresh(no_refit=True)
    assert fetch_change_counts(db) == ("scored", 0, 2, 0)


@on_postgresql
def test_change_without_row_writes_is_detected_in_large_table(db, force_large_table):
    execute_sql(db, "CREATE TYPE mood AS ENUM ('sad', 'glad')")
    create_table(db, "t", make_linear_data(2000) | {"mood": ["sad", "glad"] * 1000})
    execute_sql(db, "ALTER TABLE t ALTER mood TYPE mood USING mood::mood", "ANALYZE t")
    db.fit("m", **FIT)
    db.refresh()
    for change, rows in {
        "ALTER TYPE mood RENAME VALUE 'sad' TO 'blue'": 1000,
        "ALTER TABLE t DROP z, ADD z FLOAT8 DEFAULT 1": 2000,
        "UPDATE t SET x = x": 0,
    }.items():
        execute_sql(db, change)
        assert db.refresh(no_refit=True).runs[0].rows_written == rows


def test_reduced_storage_mode_is_not_a_source_change(db, force_large_table):
    create_table(db, "t", make_linear_data(2000))
    db.fit("m", **FIT)
    for store in ("holdout", None):
        assert db.refresh(store=store).status == "ok" and fetch_change_counts(db) == ("scored", 0, 0, 0)


def test_single_unparsable_numeric_text_is_missing(db):
    data = make_linear_data(300)
    create_table(db, "t", data | {"x": [f"{x:.4f}" for x in data["x"]]})
    db.fit("m", **FIT)
    execute_sql(db, "UPDATE t SET x = 'n.d.' WHERE id = 5")
    assert db.refresh().runs[0].version == 2 and fetch_estimates(db)["x"] == pytest.approx(2, abs=0.1)
    db.refresh()
    assert '"n.d."' in find_row(db.show("warnings"), code="unreadable", feature="x")["message"]
    assert find_row(db.show("features"), feature="x")["n_missing"] == 1


def test_training_row_keeps_split_after_target_is_nulled_and_restored(db):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    previous = fetch_predictions(db).split
    for actual in ("NULL", "x"):
        execute_sql(db, f"UPDATE t SET y = {actual} WHERE id <= 20")
        db.refresh(no_refit=True)
    assert fetch_predictions(db).split.equals(previous)


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_json_output_has_one_result_per_model(database):
    with database.connect() as db:
        for model, table in (("m", "t"), ("other", "u")):
            create_table(db, table, make_linear_data())
            db.fit(model, **FIT | {"table": table})
        create_table(db, "t", make_linear_data(40, seed=1, start=1000, shift=30), append=True)
        execute_sql(db, "DROP TABLE u")
    first, second = json.loads(database.run_cli("refresh", "--format", "json", status=1).stdout)
    assert (first["model"], first["status"], first["n_new"], first["action"]) == ("m", "degraded", 40, "refitted")
    assert first["warnings"][0]["code"] == "degraded" and datetime.fromisoformat(first["checked_at"]).tzinfo
    assert second.keys() == first.keys() and second["status"] == "failed" and 'No table "u"' in second["notices"][0]


@on_postgresql
def test_view_replacement_does_not_block_readers(db, database):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    db.predict("m", table="t", into="scored", view="live")
    writing = "SELECT 1 FROM pg_locks WHERE relation = 'scored'::regclass AND mode = 'RowExclusiveLock'"
    with ThreadPoolExecutor(1) as pool, psycopg.connect(database.url) as slow_dashboard:
        slow_dashboard.execute("SELECT * FROM live, scored, regsql.predictions LIMIT 1")
        assert db.refresh().status == "ok"  # A no-op refresh does not lock the view.
        refreshing = pool.submit(db.refresh, force=True)
        while not refreshing.done() and not database.fetch_all(writing):
            time.sleep(0.02)
        for _ in range(20):
            database.execute_sql("SET LOCAL lock_timeout = '2s'; SELECT * FROM live, scored, regsql.metrics LIMIT 1")
        assert not refreshing.done()
        slow_dashboard.commit()
        assert refreshing.result().runs[0].version == 2


@on_postgresql
@pytest.mark.parametrize(
    ("key", "label"), [("i", "row_id = 777"), ("i * 7919 % 50021", "row_id = 777"), ("'k' || i", "row_key = 'k777'")]
)
def test_prediction_lookup_avoids_full_scan(db, key, label):
    rows = f"SELECT {key} AS id, SIN(i) AS x, SIN(i) + COS(3 * i) AS y FROM generate_series(1, 50020) AS i"
    execute_sql(db, f"CREATE TABLE t AS {rows}", "ALTER TABLE t ADD PRIMARY KEY (id)", "ANALYZE t")
    db.fit("m", **FIT)
    db.predict("m", table="t", view="live")
    engine = db._engine("read")
    assert 1 <= count_scanned_rows(engine, f"SELECT * FROM regsql.predictions WHERE model = 'm' AND {label}") < 5000
    assert count_scanned_rows(engine, f"SELECT * FROM live WHERE id {label.partition(' ')[2]}", ["t"]) == 1


@on_postgresql
def test_lookup_plan_limits_interval_expression_copies(db):
    """Planning time dominates a single-row lookup and grows with each copy of the interval expression."""
    execute_sql(db, "CREATE TABLE t AS SELECT i AS id, SIN(i) AS x, COS(i) AS y FROM generate_series(1, 100) AS i")
    db.fit("m", **FIT)
    [(outputs,)] = db._engine("read").fetch_all("EXPLAIN (VERBOSE, FORMAT JSON) SELECT * FROM regsql.predictions")
    assert 1 <= str(outputs).count("slope_5 *") <= 8
