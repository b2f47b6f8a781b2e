import numpy as np
import pyarrow.parquet as pq
import pytest

from regsql import RegsqlError
from regsql.catalog.schema import PUBLIC_RELATIONS
from tests.support import (
    DAY,
    create_table,
    execute_sql,
    fetch_column,
    fetch_estimates,
    fetch_predictions,
    find_row,
    make_linear_data,
)

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


def remove_labels(data):
    return data | {"y": np.full(len(data["y"]), np.nan)}


@pytest.mark.slow
@pytest.mark.trino
def test_concept_drift_degrades_model_until_refit(db):
    """Each day labels the previous day's rows and adds unlabelled rows. Concept drift starts on day 3."""
    days = [make_linear_data(150, seed=day, start=1000 * day) for day in range(6)]
    for data in days[3:]:
        data["y"] += 3 * (data["x"] - 4)

    def load_day(day):
        batches = [*days[max(0, day - 1) if day < 3 else 3 : day + 1], remove_labels(days[day + 1])]
        create_table(
            db, "t", {name: np.concatenate([data[name] for data in batches]) for name in ("id", "x", "z", "y")}
        )

    load_day(1)
    db.fit("m", **FIT)
    statuses = []
    for day in (2, 3, 4):
        load_day(day)
        statuses.append((db.refresh().status, db.show()[0]["status"]))
    assert statuses == [("ok", "ok"), ("degraded", "degraded"), ("ok", "ok")]
    record = db.show("track_record").to_pandas()
    errors = (record.predicted_value - record.actual_value).abs().groupby(record.row_id // 1000).median()
    assert list(errors.index) == [2, 3, 4] and errors[3] > 10 > 1.5 > max(errors[2], errors[4])
    assert list(record.groupby(record.row_id // 1000).version.max()) == [1, 2, 3] and len(record) == 450
    [tenure] = db.show("track_record_metrics")
    assert tenure["rmse"] == pytest.approx(np.sqrt(np.mean((record.predicted_value - record.actual_value) ** 2)))


@pytest.mark.slow
def test_refresh_reuses_estimator_config_and_rescores_all_rows(db):
    create_table(db, "t", make_linear_data(300))
    create_table(db, "new", make_linear_data(20, start=5000))
    db.fit("m", table="t", target="y", algorithm="ridge")
    db.predict("m", table="new", into="scored")
    db.evaluate("vendor", table="new", predicted="x", actual="y")
    create_table(db, "t", make_linear_data(600, seed=1) | {"later": np.arange(600) % 3})
    create_table(db, "new", make_linear_data(5, start=6000), append=True)
    assert db.refresh().status == "ok"
    old, new = db.show("versions", model="m")
    assert (new["settings"], new["outcome"], new["is_current"], old["is_current"]) == (
        old["settings"],
        "accepted",
        True,
        False,
    )
    assert "later" not in fetch_estimates(db) and len(db.show("candidates")) == 1
    assert len(db.query("SELECT * FROM scored")) == find_row(db.show("metrics"), model="vendor")["n"] == 25
    assert fetch_column(db, "SELECT COUNT(*) FROM regsql.stored_rows")[0] == 650
    assert len(db.show("metric_history", model="m")) == 2 + 3 + 3


@pytest.mark.slow
@pytest.mark.trino
def test_validation_rejects_worse_version_and_promote_pins_it(db):
    create_table(db, "t", make_linear_data(300))
    db.fit("m", test_where="id % 4 = 0", **FIT)
    previous_estimates = fetch_estimates(db)
    execute_sql(db, "UPDATE t SET y = y * 10 WHERE id % 4 = 1")
    assert db.refresh().status == "ok"
    rejected = find_row(db.show("versions"), version=2)
    assert (rejected["outcome"], rejected["is_current"]) == ("rejected", False) and "75 rows" in rejected["reason"]
    assert fetch_estimates(db) == previous_estimates and db.show()[0]["last_outcome"] == "rejected"
    db.promote("m", 2)
    db.refresh()
    assert (db.show()[0]["version"], db.show()[0]["pinned"], len(db.show("versions"))) == (2, True, 2)
    assert set(fetch_predictions(db).version) == {2} and fetch_estimates(db) != previous_estimates
    with pytest.raises(RegsqlError, match="no version 9"):
        db.promote("m", 9)
    assert db.fit("m", **FIT).version == 3 and not db.show()[0]["pinned"]


def test_version_without_holdout_rows_is_ungated(db):
    create_table(db, "t", make_linear_data(30))
    db.fit("m", **FIT)
    db.refresh(force=True)
    assert find_row(db.show("versions"), is_current=True)["outcome"] == "ungated"


@pytest.mark.parametrize("key", [int, str])
def test_no_refit_separates_training_and_new_rows(db, key):
    def convert_keys(data):
        return data | {"id": [key(i) for i in data["id"]]}

    create_table(db, "t", convert_keys(make_linear_data(200, start=1000)))
    db.fit("m", **FIT)
    previous = fetch_predictions(db).split.value_counts().to_dict()
    create_table(db, "t", convert_keys(make_linear_data(40, seed=1, shift=2)), append=True)
    assert db.refresh(no_refit=True, degraded_ratio=9).status == "ok"
    assert db.refresh(no_refit=True).status == "degraded"
    assert (
        fetch_predictions(db).split.value_counts().to_dict() == previous | {"apply": 40}
        and db.show()[0]["version"] == 1
    )


@pytest.mark.slow
def test_temporal_holdout_advances_and_holdout_storage_omits_training_rows(db):
    def make_time_series(n):
        return {
            k: v[:n]
            for k, v in (make_linear_data(400) | {"day": np.datetime64("2024-01-01") + DAY * np.arange(400)}).items()
        }

    create_table(db, "t", make_time_series(200))
    db.fit("m", **FIT)
    create_table(db, "t", make_time_series(400))
    db.refresh(store="holdout")
    assert list(fetch_predictions(db).row_id) == list(range(321, 401))
    assert db.refresh().runs[0].rows_written == 400


@pytest.mark.slow
def test_track_record_stores_last_prediction_once_and_permanently(db):
    create_table(db, "t", make_linear_data())
    create_table(db, "new", {"id": ["a", "b"], "x": [1.0, 2], "z": [0.0, 0]})
    db.fit("m", **FIT)
    db.predict("m", table="new")
    execute_sql(db, "UPDATE new SET x = 5")
    db.predict("m", table="new")
    last = fetch_predictions(db, dataset="new").predicted_value[0]
    execute_sql(db, "ALTER TABLE new ADD COLUMN y FLOAT", "UPDATE new SET y = 12, x = 9 WHERE id = 'a'")
    db.fit("m", **FIT)
    for change in ("y = NULL", "y = 13"):
        execute_sql(db, f"UPDATE new SET {change} WHERE id = 'a'")
        db.refresh()
    assert [(r["row_key"], r["version"], r["predicted_value"], r["actual_value"]) for r in db.show("track_record")] == [
        ("a", 1, last, 13)
    ]


@pytest.mark.parametrize(
    ("case", "reason"), [("absent", "no key"), ("repeated", "repeated"), ("numbered", "row number")]
)
def test_track_record_requires_reliable_key(db, case, reason):
    data = make_linear_data(60)
    ids = data.pop("id")
    data |= {"id": ids // 2} if case == "repeated" else {}
    options = {"replace": True, "row_number": "n" if case == "numbered" else None}
    create_table(db, "t", data | {"y": np.where(ids > 55, np.nan, data["y"])}, **options)
    db.fit("m", **FIT)
    create_table(db, "t", data, **options)
    db.refresh()
    assert len(db.show("track_record")) == 0 and reason in db.show("runs")[-1]["message"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("damage", "message"),
    [("ALTER TABLE t DROP COLUMN z", '"z"'), ("DELETE FROM t", "no rows"), ("DROP TABLE t", 'No table "t"')],
)
def test_invalid_source_fails_only_its_model_and_preserves_results(db, damage, message):
    for model, table in (("m", "t"), ("other", "u")):
        create_table(db, table, make_linear_data())
        db.fit(model, **FIT | {"table": table})
    previous = fetch_predictions(db)
    execute_sql(db, damage)
    assert [run.status for run in db.refresh(force=True).runs] == ["failed", "ok"]
    assert fetch_predictions(db).equals(previous) and message in db.show("runs", model="m")[-1]["message"]
    assert [(m["status"], m["last_outcome"], m["version"]) for m in db.show()] == [
        ("failed", "failed", 1),
        ("ok", "ok", 2),
    ]
    create_table(db, "t", make_linear_data())
    assert db.refresh().status == "ok"


def test_timeout_interrupts_statement(db):
    create_table(db, "base", make_linear_data())
    execute_sql(db, "CREATE VIEW t AS SELECT * FROM base")
    db.fit("m", **FIT)
    slow_query = "SELECT SUM(SIN(a * b)) FROM generate_series(1, 40000) s(a), generate_series(1, 40000) r(b)"
    execute_sql(db, f"CREATE OR REPLACE VIEW t AS SELECT * FROM base WHERE x > ({slow_query}) - 1e30")
    [run] = db.refresh(timeout=0.3, force=True).runs
    assert run.status == "failed" and "Timed out after 0.3 s" in run.notices[0] and len(fetch_predictions(db)) == 200


@pytest.mark.trino
def test_export_writes_all_views_and_preserves_other_files(db, tmp_path):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    db.export("out")
    (tmp_path / "out/predictions.parquet").chmod(0o600)
    db.refresh(export="out", force=True)
    assert (tmp_path / "out/predictions.parquet").stat().st_mode & 0o777 == 0o600
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == sorted(
        f"{name}.parquet" for name in PUBLIC_RELATIONS
    )
    assert pq.read_table("out/predictions.parquet")["version"].to_pylist() == [2] * 200
    pq.write_table(db.query("SELECT 1 AS mine").to_arrow(), "out/runs.parquet")
    with pytest.raises(RegsqlError, match="not written by regsql"):
        db.export("out")


@pytest.mark.slow
@pytest.mark.trino
def test_exported_residuals_match_view(db):
    create_table(db, "t", make_linear_data())
    execute_sql(db, "UPDATE t SET y = CASE id WHEN 1 THEN NULL ELSE 0 END WHERE id <= 2")
    db.init()
    db.export("empty")
    db.fit("m", **FIT)
    db.export("out")
    exported, displayed = pq.read_table("out/residuals.parquet"), db.show("residuals").to_arrow()
    assert len(exported) == 199 and exported.sort_by("row_id").equals(displayed.sort_by("row_id"))
    assert pq.read_schema("empty/residuals.parquet").equals(displayed.schema)


def test_temporarily_null_feature_is_restored(db):
    create_table(db, "t", make_linear_data(30))
    db.fit("m", **FIT)
    execute_sql(db, "UPDATE t SET z = NULL")
    assert '"z" is left out' in str(db.refresh())
    create_table(db, "t", make_linear_data(30))
    db.refresh()
    assert "z" in fetch_estimates(db)


def test_emptied_scored_table_fails_but_empty_queue_succeeds(db):
    create_table(db, "t", make_linear_data())
    create_table(db, "new", make_linear_data(20, start=5000))
    db.fit("m", **FIT)
    db.predict("m", table="new", where="id < 5005", into="scored")
    execute_sql(db, "DELETE FROM new")
    assert db.refresh().status == "failed" and len(db.query("SELECT * FROM scored")) == 5
    create_table(db, "new", make_linear_data(20, start=6000), append=True)
    assert db.refresh().status == "ok" and len(db.query("SELECT * FROM scored")) == 0


def test_failed_export_preserves_refresh_result(db, tmp_path):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    (tmp_path / "taken").touch()
    result = db.refresh(export=tmp_path / "taken", force=True)
    assert result.status == "failed" and "version 2 fitted" in str(result) and "Cannot export" in str(result)


def test_duplicate_training_keys_do_not_multiply_rows(db):
    create_table(db, "t", make_linear_data() | {"id": np.arange(200) // 2})
    db.fit("m", **FIT)
    create_table(db, "t", make_linear_data(100, start=0))
    assert db.refresh(no_refit=True).runs[0].rows_written == 100
