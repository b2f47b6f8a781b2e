"""Health status, drift and the track record."""

import numpy as np
import pytest

from tests.support import DAY, create_table, execute_sql, fetch_column, find_row, make_linear_data
from tests.support.health import fetch_last_health_check, fetch_warning_codes

FIT = {"table": "t", "target": "y", "algorithm": "linear"}
START = np.datetime64("2024-01-01")


@pytest.mark.slow
def test_time_series_stays_degraded_until_new_rows_score_well(db):
    def append_rows(first, n, shift):
        create_table(
            db,
            "t",
            make_linear_data(n, first, first, shift) | {"day": START + DAY * (np.arange(first, first + n) // 10)},
            append=True,
        )

    append_rows(0, 600, 0)
    db.fit("m", features="x,z", time="day", **FIT)
    expected = db.show()[0]["expected_rmse"]
    for refresh_index in range(8):
        append_rows(600 + 10 * refresh_index, 10, 20)
        assert db.refresh().status == "degraded"
    assert db.refresh().status == "degraded" and "degraded" in fetch_warning_codes(db)
    assert (
        set(db.show("health").column("expected_rmse")) == {expected}
        and fetch_last_health_check(db)["latest_time"].month == 3
    )
    execute_sql(db, "UPDATE t SET y = y - 20 WHERE id >= 600")
    db.refresh()
    append_rows(700, 60, 0)
    assert db.refresh().status == "ok" and "degraded" not in fetch_warning_codes(db)


@pytest.mark.parametrize("row_number", ["id", None])
def test_reload_with_high_error_rows_is_degraded(db, row_number):
    old, new = make_linear_data(300), make_linear_data(100, seed=1, shift=50)
    create_table(db, "t", {name: old[name] for name in "xzy"}, replace=True, row_number=row_number)
    db.fit("m", **FIT)
    create_table(db, "t", {name: np.r_[new[name], old[name]] for name in "xzy"}, replace=True, row_number=row_number)
    assert db.refresh().status == "degraded" and fetch_last_health_check(db)["n_judged"] == 100
    assert find_row(db.show("versions"), version=2)["outcome"] != "ungated"


def test_changed_keyless_rows_can_trigger_degradation(db):
    create_table(db, "t", {name: make_linear_data()[name] for name in "xzy"})
    db.fit("m", **FIT)
    execute_sql(db, "UPDATE t SET y = y + 50")
    assert db.refresh().status == "degraded"


@pytest.mark.slow
def test_repeated_rejected_refits_degrade_until_acceptance(db):
    create_table(db, "t", make_linear_data(300))
    db.fit("m", test_where="id % 4 = 0", **FIT)
    statuses = []
    for _ in range(4):
        execute_sql(db, "UPDATE t SET y = y + 100 WHERE id % 4 = 1")
        statuses.append(db.refresh().status)
    assert statuses == ["ok", "ok", "degraded", "degraded"] and db.refresh().status == "degraded"
    execute_sql(db, "UPDATE t SET y = y - 400 WHERE id % 4 = 1")
    assert db.refresh().status == "ok"


@pytest.mark.slow
def test_shrunken_source_is_degraded_until_manual_fit(db):
    create_table(db, "t", make_linear_data(900))
    db.fit("m", **FIT)
    execute_sql(db, "DELETE FROM t WHERE id > 300")
    assert "300 rows, where it had 900" in str(db.refresh())
    create_table(db, "t", make_linear_data(40, seed=1, start=1000), append=True)
    assert [db.refresh().status for _ in range(2)] == ["degraded", "degraded"]
    db.fit("m", **FIT)
    assert db.refresh().status == "ok"


def test_failed_refresh_preserves_degraded_status(db):
    create_table(db, "t", make_linear_data(300))
    db.fit("m", **FIT)
    create_table(db, "t", make_linear_data(40, seed=1, start=1000, shift=30), append=True)
    db.refresh()
    execute_sql(db, "ALTER TABLE t RENAME TO away")
    db.refresh()
    execute_sql(db, "ALTER TABLE away RENAME TO t")
    db.refresh()
    assert db.show("health").column("status") == ["degraded", "failed", "degraded"]


@pytest.mark.trino
def test_corrected_actual_updates_track_record(db):
    create_table(db, "t", make_linear_data())
    execute_sql(db, "UPDATE t SET y = NULL WHERE id = 7")
    db.fit("m", **FIT)
    for actual in (2300, 23):
        execute_sql(db, f"UPDATE t SET y = {actual} WHERE id = 7")
        db.refresh(no_refit=True)
    assert [(row["row_id"], row["actual_value"]) for row in db.show("track_record")] == [(7, 23)]


def test_health_check_age_is_time_zone_independent(db, database):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    db.refresh()
    db.close()
    with database.open_engine() as engine, engine.begin_transaction():
        engine.execute("SET TimeZone = 'Asia/Tokyo'")
        assert 0 <= engine.fetch_scalar("SELECT seconds_since_check FROM regsql.models") < 1800


@pytest.mark.slow
def test_drift_is_reported_without_labels_until_features_recover(db, force_large_table):
    def append_offers(refresh_index, is_shifted):
        data = make_linear_data(200, seed=refresh_index, start=10_000 * refresh_index) | {"team": ["a", "b"] * 100}
        if is_shifted:
            data |= {"x": data["x"] + 3, "z": np.where(data["id"] % 4, data["z"], np.nan), "team": ["a", "new"] * 100}
        create_table(db, "offers", {name: values for name, values in data.items() if name != "y"}, append=True)

    create_table(db, "t", make_linear_data(2000) | {"team": ["a", "b"] * 1000})
    append_offers(1, is_shifted=False)
    db.fit("m", **FIT)
    db.predict("m", table="offers")
    append_offers(2, is_shifted=False)
    assert (
        db.refresh().status == "ok"
        and "drift" not in fetch_warning_codes(db)
        and max(db.show("drift").column("psi")) < 0.15
    )
    append_offers(3, is_shifted=True)
    db.refresh()
    x, z, team = (find_row(db.show("drift"), feature=name, flagged=True) for name in ("x", "z", "team"))
    assert (x["dataset"], x["n"], z["missing_pct"], team["unseen_pct"]) == ("offers", 200, 25, 50)
    trained = fetch_column(db, "SELECT x FROM t JOIN predictions ON row_id = id AND split = 'train'")
    new = fetch_column(db, "SELECT x FROM offers WHERE id >= 30000")
    edges = np.quantile(trained, np.arange(1, 10) / 10, method="lower")
    fractions = [np.bincount(np.searchsorted(edges, values), minlength=10) + 0.5 for values in (new, trained)]
    p, q = (counts / counts.sum() for counts in fractions)
    assert x["psi"] == pytest.approx(np.sum((p - q) * np.log(p / q)))
    assert x["outside_pct"] == pytest.approx(100 * np.mean(new > trained.max()))
    db.refresh()
    db.predict("m", table="t")
    assert fetch_warning_codes(db).count("drift") == 3
    append_offers(4, is_shifted=False)
    db.refresh()
    assert "drift" not in fetch_warning_codes(db)
