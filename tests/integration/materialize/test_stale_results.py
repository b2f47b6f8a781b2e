"""A refresh never reports `ok` while a stored row, an output or a health status is out of date."""

import json

import numpy as np
import pytest

from regsql import RegsqlError
from regsql.commands import health_check
from regsql.engines.duckdb import DuckDBDialect
from regsql.materialize import changes
from tests.support import DAY, create_table, execute_sql, fetch_column, fetch_predictions, find_row, make_linear_data

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


def assert_matches_rescoring(db, relation, table="t", model="m"):
    expected = db.query(f"SELECT * FROM ({db.sql(model, table=table)}) AS scored ORDER BY id").to_pandas()
    actual = db.query(f"SELECT * FROM {relation} ORDER BY id").to_pandas()
    columns = ["id", "predicted_value", "lower_bound", "upper_bound"]
    np.testing.assert_allclose(actual[columns], expected[columns], rtol=1e-12)


@pytest.fixture
def scored(db):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    db.predict("m", table="t", into="scored")
    return db


def check_collision(db, sql_type, previous, current):
    create_table(db, "t", make_linear_data())
    execute_sql(db, f"ALTER TABLE t ADD COLUMN v {sql_type}", "UPDATE t SET v = id % 17, y = y + id % 17")
    execute_sql(db, f"UPDATE t SET v = {previous} WHERE id = 7")
    db.fit("m", **FIT)
    db.predict("m", table="t", into="scored")
    execute_sql(db, f"UPDATE t SET v = {current} WHERE id = 7")
    assert db.refresh(no_refit=True).runs[0].rows_written == 1
    assert_matches_rescoring(db, "scored")


@pytest.mark.only("postgresql")
@pytest.mark.parametrize("case", [("numeric", "5", "-5"), ("numeric", "NULL", "0"), ("bigint", "-1", "4294967295")])
def test_postgresql_checksum_separates_values_with_equal_hashes(db, case):
    check_collision(db, *case)


@pytest.mark.only("duckdb")
@pytest.mark.parametrize("case", [("HUGEINT", "0", "-1"), ("DECIMAL(38,2)", "0.00", "-0.01")])
def test_duckdb_checksum_separates_values_with_equal_hashes(db, case):
    check_collision(db, *case)


@pytest.mark.slow
@pytest.mark.only("postgresql")
def test_boosted_view_runs_with_memoize_plan(db, database):
    rng = np.random.default_rng(0)
    inputs = {name: rng.integers(0, 3, 2000).astype(float) for name in "abc"}
    create_table(
        db, "t", {"id": np.arange(2000), **inputs, "y": inputs["a"] * inputs["b"] + inputs["c"] + rng.normal(size=2000)}
    )
    db.fit("m", table="t", target="y", algorithm="boosting", param={"max_iter": 300, "max_leaf_nodes": 12})
    db.predict("m", table="t", into="scored", view="live")
    execute_sql(db, "ANALYZE t")
    expected = fetch_column(db, "SELECT predicted_value FROM scored ORDER BY id")
    for select in ("SELECT * FROM live", db.sql("m")):
        assert "Memoize" not in str(database.fetch_all(f"EXPLAIN {select}"))
        rows = database.fetch_all(f"SELECT predicted_value FROM ({select}) AS scored ORDER BY id")
        np.testing.assert_allclose(np.ravel(rows), expected, rtol=1e-12)


@pytest.mark.parametrize("new_type", ["BIGINT", "INTEGER"])
def test_view_reads_swapped_table(db, new_type):
    create_table(db, "t", make_linear_data())
    create_table(db, "o", make_linear_data(30, seed=1, start=1001))
    create_table(db, "o_new", make_linear_data(40, seed=2, start=2001))
    execute_sql(db, f"ALTER TABLE o_new ALTER COLUMN id TYPE {new_type}")
    db.fit("m", **FIT)
    db.predict("m", table="o", view="live")
    execute_sql(db, "ALTER TABLE o RENAME TO o_old", "ALTER TABLE o_new RENAME TO o")
    assert db.refresh().status == "ok"
    execute_sql(db, "DROP TABLE o_old")
    assert_matches_rescoring(db, "live", "o")


@pytest.mark.parametrize("assignment", ["predicted_value = -predicted_value", "upper_bound = 0"])
def test_edited_output_result_fails_refresh_until_verify(scored, assignment):
    execute_sql(scored, f"UPDATE scored SET {assignment} WHERE id = 3")
    [run] = scored.refresh().runs
    assert run.status == "failed" and "did not write" in run.notices[0]
    [run] = scored.refresh(verify=True).runs
    assert (run.status, run.differences["scored"]) == ("ok", 1)
    assert_matches_rescoring(scored, "scored")


@pytest.mark.parametrize("assignment", ["id = 201 - id", "x = -x"])
def test_edited_copied_output_column_is_rewritten(scored, assignment):
    execute_sql(scored, f"UPDATE scored SET {assignment}")
    assert "In scored, wrote 200 rows" in str(scored.refresh())
    assert_matches_rescoring(scored, "scored")
    assert list(fetch_column(scored, "SELECT x FROM scored ORDER BY id")) == list(make_linear_data()["x"])


@pytest.mark.parametrize("columns", [None, "id"])
@pytest.mark.parametrize("source_changes", [False, True])
def test_deleted_time_series_output_row_is_restored(db, columns, source_changes):
    create_table(db, "t", make_linear_data() | {"day": np.datetime64("2024-01-01") + np.arange(200) * DAY})
    db.fit("m", **FIT)
    db.predict("m", table="t", into="scored", columns=columns)
    execute_sql(db, "DELETE FROM scored WHERE id = 5")
    if source_changes:
        create_table(
            db,
            "t",
            make_linear_data(5, start=201) | {"day": np.datetime64("2025-01-01") + np.arange(5) * DAY},
            append=True,
        )
    assert db.refresh().status != "failed"
    assert_matches_rescoring(db, "scored")


def test_deleted_output_row_is_restored_with_multiple_output_filters(db):
    create_table(db, "t", make_linear_data())
    create_table(db, "new", make_linear_data(40, seed=1, start=1001))
    db.fit("m", **FIT)
    db.predict("m", table="new", into="low", where="id <= 1020")
    db.predict("m", table="new", into="high", where="id > 1020")
    execute_sql(db, "DELETE FROM low WHERE id = 1001", "UPDATE new SET x = x + 1 WHERE id = 1002")
    assert db.refresh().status == "ok"
    assert list(fetch_column(db, "SELECT id FROM low ORDER BY id")) == list(range(1001, 1021))


@pytest.mark.slow
@pytest.mark.parametrize("dependency", ["into", "view", "function"])
def test_models_refresh_in_dependency_order(db, dependency):
    create_table(db, "t", make_linear_data())
    create_table(db, "plan", make_linear_data(30, seed=1, start=1001))
    db.fit("volume", **FIT)
    db.fit("cost", features="x", **FIT)
    if dependency == "function":
        db.predict("volume", function="planned")
        execute_sql(db, "CREATE VIEW inner_view AS SELECT id, planned(x := x, z := z) AS x FROM plan")
    else:
        db.predict("volume", table="plan", **{dependency: "planned"})
        execute_sql(
            db, "CREATE VIEW inner_view AS SELECT p.id, predicted_value AS x FROM t, planned AS p WHERE t.id = 1"
        )
    execute_sql(db, "CREATE VIEW inputs AS SELECT * FROM inner_view")
    db.predict("cost", table="inputs", into="costs")
    execute_sql(db, "UPDATE plan SET x = x + 1", "UPDATE t SET y = y + 0.1")
    assert [run.model for run in db.refresh().runs] == ["volume", "cost"]
    assert_matches_rescoring(db, "costs", "inputs", "cost")


@pytest.mark.slow
def test_dependency_cycle_fails_only_its_models(db):
    create_table(db, "t", make_linear_data())
    for model in "abc":
        db.fit(model, **FIT)
        db.predict(model, table="t", into=f"from_{model}")
    db.predict("a", table="from_b")
    db.predict("b", table="from_a")
    runs = {run.model: run for run in db.refresh().runs}
    assert {model: run.status for model, run in runs.items()} == {"a": "failed", "b": "failed", "c": "ok"}
    assert "dependency cycle" in runs["a"].notices[0]


@pytest.mark.parametrize(
    "options",
    [
        {"derive": "y2=y*2", "target": "y2", "exclude": "y"},
        {"derive": "k=id+1000", "target": "y", "key": "k", "exclude": "id"},
        {"derive": "y2=y*2+0*SQRT(150-id)", "target": "y2", "exclude": "y", "where": "id < 150"},
    ],
)
def test_track_record_supports_derived_target_or_key(db, options):
    create_table(db, "t", make_linear_data())
    execute_sql(db, "UPDATE t SET y = NULL WHERE id <= 10")
    db.fit("m", table="t", algorithm="linear", **options)
    execute_sql(db, "UPDATE t SET y = 21 WHERE id <= 10")
    db.refresh()
    assert db.show("track_record").column("actual_value") == [42 if options["target"] == "y2" else 21] * 10


@pytest.mark.slow
@pytest.mark.parametrize("is_imported", [True, False])
def test_health_covers_every_labelled_dataset(db, is_imported):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    if is_imported:
        db.save("m", out="m.json")
        db.drop("m")
        db.import_model("m", "m.json")
    for table in ("first", "second"):
        create_table(db, table, make_linear_data(50, seed=1, start=1001))
        db.predict("m", table=table)
    create_table(db, "second", make_linear_data(100, seed=2, start=2001, shift=70), append=True)
    assert db.refresh().status == "degraded"
    assert db.show("health")[-1]["judged_dataset"] == "second" and db.show("health")[-1]["rmse"] > 60
    create_table(db, "first", make_linear_data(100, seed=3, start=3001), append=True)
    assert db.refresh().status == "degraded"
    create_table(db, "second", make_linear_data(100, seed=4, start=4001), append=True)
    assert db.refresh().status == "ok"


@pytest.mark.slow
def test_health_check_includes_evaluated_model(db, database):
    def make_rows(start, error):
        actual = np.arange(start, start + 1000.0)
        return {"id": actual.astype(int), "actual": actual, "guess": actual + error * (-1) ** np.arange(1000)}

    create_table(db, "t", make_rows(0, 0.57))
    db.evaluate("vendor", table="t", predicted="guess", actual="actual")
    assert db.show()[0]["expected_rmse"] == pytest.approx(0.57)
    create_table(db, "t", make_rows(1000, 0.6), append=True)
    assert db.refresh().status == "ok"
    create_table(db, "t", make_rows(2000, 5000), append=True)
    db.close()
    assert "RMSE of 5" in database.run_cli("refresh", status=3).stderr
    db.evaluate("vendor", table="t", predicted="guess", actual="actual")
    assert db.refresh().status == "ok"


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_hash_function_change_preserves_training_membership(db, monkeypatch):
    create_table(db, "t", make_linear_data(300) | {"code": [f"k{i}" for i in range(300)]})
    options = {"table": "t", "target": "y", "key": "code", "features": "x,z", "algorithm": "tree"}
    db.fit("m", **options)
    training_keys = set(fetch_predictions(db).query("split == 'train'").row_key)
    db.fit("m", seed=1, **options)
    digest = DuckDBDialect.build_hash
    monkeypatch.setattr(DuckDBDialect, "build_hash", lambda dialect, values: digest(dialect, [*values, "1"]))
    db.promote("m", 1)
    assert training_keys.isdisjoint(fetch_predictions(db).query("split != 'train'").row_key)


@pytest.mark.slow
def test_force_rewrites_explanations(scored):
    scored.explain("m", table="t")
    expected = list(scored.show("explanations"))
    execute_sql(scored, "UPDATE regsql.explanation_rows SET contribution = 0")
    scored.refresh(force=True, no_refit=True)
    assert [row["contribution"] for row in scored.show("explanations")] == pytest.approx(
        [row["contribution"] for row in expected]
    )


@pytest.mark.slow
def test_source_columns_may_match_internal_aliases(db):
    names = ["_key_", "_is_new_", "_fresh_key_", "_r1_", "_r2_", "_d0_", "_held_", "row_key", "c0"]
    create_table(db, "t", make_linear_data() | dict.fromkeys(names, np.ones(200)))
    db.fit("m", features="x,z", derive="w=x*z", test_where="id % 5 = 0", **FIT)
    db.predict("m", table="t", into="scored", view="live")
    execute_sql(db, "UPDATE t SET x = x + 1 WHERE id = 1")
    assert db.refresh(no_refit=True).status == "ok"
    assert find_row(db.show("metrics"), split="test")["rmse"] < 1.5
    for output in ("scored", "live"):
        assert_matches_rescoring(db, output)


@pytest.mark.only("duckdb")
def test_refresh_reports_traceback_of_internal_error(scored, monkeypatch):
    def raise_internal_error(*arguments):
        raise KeyError("missing")

    monkeypatch.setattr(health_check, "check_drift", raise_internal_error)
    [run] = scored.refresh().runs
    assert run.status == "failed" and "in raise_internal_error" in "\n".join(run.notices)


@pytest.mark.only("postgresql")
def test_recreated_output_reports_grants_and_omits_them_for_protected_data(db, create_role):
    (role, reader), (default_role, _) = create_role(), create_role()
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    db.predict("m", table="t", into="scored")
    execute_sql(db, f'GRANT SELECT ON scored TO "{role}"')
    db.refresh()
    execute_sql(db, "DROP TABLE scored", f'ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO "{default_role}"')
    assert f"at the last run: SELECT to {role}." in str(db.refresh())
    assert fetch_column(db, f"SELECT has_table_privilege('{default_role}', 'scored', 'SELECT')").tolist() == [False]
    execute_sql(db, "DROP TABLE scored", "ALTER TABLE t ENABLE ROW LEVEL SECURITY")
    assert "recreated without grants" in str(db.refresh())
    with pytest.raises(RegsqlError, match="permission denied"):
        reader.fetch_all("SELECT * FROM scored")


@pytest.mark.slow
@pytest.mark.trino
def test_verify_reports_and_repairs_each_kind_of_stored_row(scored, database):
    db = scored
    db.predict("m", table="t", view="live")
    db.explain("m", table="t")
    expected = fetch_predictions(db)
    [run] = db.refresh(verify=True).runs
    assert run.differences == {"predictions of t": 0, "scored": 0, "live": 0, "explanations of t": 0}
    execute_sql(
        db,
        "UPDATE regsql.plain_rows SET predicted_value = 0 WHERE row_id IN (1, 2)",
        "DELETE FROM regsql.plain_rows WHERE row_id = 3",
        "UPDATE regsql.explanation_rows SET contribution = contribution + 1 WHERE row_id = 4",
        "DELETE FROM scored WHERE id = 5",
    )
    db.close()
    [run] = json.loads(database.run_cli("refresh", "--verify", "--format", "json").stdout)
    assert run["differences"] == {"predictions of t": 3, "scored": 1, "live": 0, "explanations of t": 1}
    assert fetch_predictions(db).equals(expected)
    assert not any(db.refresh(verify=True).runs[0].differences.values())


@pytest.mark.slow
def test_verify_repairs_keyless_output_and_preserves_added_rows(scored):
    db = scored
    db.predict("m", table="t", into="keyless", columns="x")
    execute_sql(db, "UPDATE keyless SET lower_bound = 0 WHERE x = (SELECT MIN(x) FROM t)")
    assert db.refresh(verify=True).runs[0].differences["keyless"] == 2
    assert fetch_column(db, "SELECT COUNT(*) FROM keyless WHERE lower_bound = 0")[0] == 0
    execute_sql(db, "UPDATE scored SET id = 1000, predicted_value = 5 WHERE id = 1")
    assert "would erase them" in db.refresh(verify=True).runs[0].notices[0]


@pytest.mark.parametrize("key", ["id", "code"])
def test_training_row_that_is_deleted_and_inserted_again_is_not_unseen(db, key):
    create_table(db, "t", make_linear_data() | {"code": [f"k{i}" for i in range(200)]})
    db.fit("m", key=key, features="x,z", **FIT)
    training_count = find_row(db.show("metrics"), split="train")["n"]
    execute_sql(db, "CREATE TABLE archive AS SELECT * FROM t WHERE id <= 40", "DELETE FROM t WHERE id <= 40")
    db.refresh(no_refit=True)
    execute_sql(db, "INSERT INTO t SELECT * FROM archive")
    db.refresh(no_refit=True)
    assert find_row(db.show("metrics"), split="train")["n"] == training_count


def test_registered_detector_takes_over_and_hands_back_without_losing_a_change(scored, monkeypatch):
    class FullScanDetector(changes.ChangeDetector):
        name = "full_scan"

        def supports_columns(self, tracked):
            return True

        def detect_changes(self, tracked, previous_state):
            assert previous_state in (None, {"detector": self.name})
            return changes.ChangeSet(state={}, row_count=200, latest_time=None)

    default_detectors = changes.CHANGE_DETECTORS
    for row_id, detectors in enumerate([(FullScanDetector, *default_detectors), default_detectors], 1):
        monkeypatch.setattr(changes, "CHANGE_DETECTORS", detectors)
        execute_sql(scored, f"UPDATE t SET x = x + 1 WHERE id = {row_id}")
        assert scored.refresh(no_refit=True).runs[0].rows_written == 1
        assert_matches_rescoring(scored, "scored")
