"""Prediction interval coverage, final models for time series, and residual quantiles."""

import numpy as np
import pandas as pd
import pytest

from regsql import RegsqlError, UsageError
from regsql.models.bounds import PREDICTION_COLUMNS
from tests.support import DAY, create_table, execute_sql, fetch_estimates, fetch_predictions, find_row

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


def make_additive_data(n, seed=0, start=0, correlation=0.0):
    """Return `n` rows with y = 100 + 10a + 10b + noise."""
    a, other, error = np.random.default_rng(seed).normal(size=(3, n))
    b = correlation * a + np.sqrt(1 - correlation**2) * other
    return pd.DataFrame({"id": start + np.arange(n), "a": a, "b": b, "y": 100 + 10 * a + 10 * b + error})


def measure_coverage(db, rows):
    create_table(db, "new", rows)
    db.predict("m", table="new")
    return find_row(db.show("predictive_confidence"), dataset="new")["coverage"]


@pytest.mark.trino
def test_inflated_intervals_match_across_outputs(db):
    frame = make_additive_data(600).assign(team=list("uvwxyz") * 100)
    create_table(db, "t", frame.assign(y=frame.y + np.arange(600) % 6))
    db.fit("m", **FIT)
    new = pd.DataFrame(
        {"id": range(5), "a": [0, 0, 0, 0, 30.0], "b": [0, None, 0, 0, 0], "team": ["u", "u", "?!", None, "u"]}
    )
    create_table(db, "new", new)
    db.predict("m", table="new", into="scored", view="live")
    stored = fetch_predictions(db, dataset="new")[list(PREDICTION_COLUMNS)]
    for sql in ("SELECT * FROM scored", "SELECT * FROM live", db.sql("m", table="new")):
        np.testing.assert_allclose(
            db.query(sql).to_pandas().sort_values("id")[list(PREDICTION_COLUMNS)], stored, rtol=1e-12
        )
    for i in (1, 2):
        estimate = db.predict("m", set=new.drop(columns="id").iloc[i])
        assert [getattr(estimate, name) for name in PREDICTION_COLUMNS] == pytest.approx(list(stored.iloc[i]))
    baseline, without_b, unseen, without_team, far = (stored.upper_bound - stored.lower_bound) / 2
    assert baseline == pytest.approx(2, rel=0.15) and without_b == pytest.approx(20, rel=0.15)
    assert 1.5 * baseline < without_team < unseen < 5 * baseline and far > 200
    assert find_row(db.show("warnings"), code="outside")["feature"] == "a"


@pytest.mark.only("duckdb")
@pytest.mark.parametrize(
    ("options", "correlation"),
    [({}, 0), ({}, 0.8), ({"algorithm": "tree"}, 0), ({"log": "y"}, 0), ({"sorted": "a,b"}, 0)],
)
def test_intervals_cover_rows_with_missing_features(db, options, correlation):
    create_table(db, "t", make_additive_data(2000, correlation=correlation))
    db.fit("m", **FIT | options)
    new_rows = make_additive_data(2000, seed=1, correlation=correlation)
    for names in (["b"], ["a", "b"]):
        assert 0.92 < measure_coverage(db, new_rows.assign(**dict.fromkeys(names, np.nan))) < 0.98


def test_missing_training_values_do_not_widen_complete_row_intervals(db):
    frame = make_additive_data(3000)
    create_table(db, "t", frame.assign(b=frame.b.mask(frame.id % 4 == 0)))
    db.fit("m", test_fraction=0.5, **FIT)
    test = db.query("SELECT * FROM residuals WHERE split = 'test'").to_pandas()
    lacks_b = test.row_id % 4 == 0
    assert all(0.92 < part.covered.mean() < 0.98 for _, part in test.groupby(lacks_b))
    assert (test.upper_bound - test.lower_bound)[~lacks_b].mean() < 6


@pytest.mark.only("duckdb")
@pytest.mark.parametrize("options", [{}, {"algorithm": "tree"}, {"by": "shop"}], ids=["terms", "encoded", "groups"])
def test_intervals_cover_unseen_categories(db, options):
    def make_shops(n_shops, seed):
        frame, effects = make_additive_data(2000, seed), np.random.default_rng(seed + 9).normal(0, 15, n_shops)
        return frame.assign(shop=[f"{seed}-{i % n_shops}x" for i in frame.id], y=frame.y + effects[frame.id % n_shops])

    create_table(db, "t", make_shops(100, seed=0))
    db.fit("m", **FIT | options)
    assert 0.92 < measure_coverage(db, make_shops(2000, seed=1)) < 0.98


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_intervals_cover_new_entity_identified_by_other_features(db):
    def make_orders(n_customers, seed):
        a, b, y = np.random.default_rng(seed).normal(size=(3, n_customers)).repeat(5, axis=1)
        names = [f"{seed}-{i // 5}x" for i in range(len(y))]
        return {"id": range(len(y)), "customer": names, "a": a, "b": b, "y": y + 0.2 * np.sin(range(len(y)))}

    create_table(db, "t", make_orders(100, seed=0))
    db.fit("m", **FIT | {"algorithm": "boosting"})
    assert measure_coverage(db, make_orders(400, seed=1)) > 0.92


@pytest.mark.slow
def test_extrapolation_widens_or_omits_intervals(db):
    days = np.arange(40)
    create_table(db, "t", {"day": np.datetime64("2022-01-01") + DAY * days, "y": 50 + days + np.sin(days)})
    create_table(db, "new", {"day": np.array(["2999-01-01"], "datetime64[D]")})
    db.fit("m", **FIT)
    result = db.predict("m", table="new")
    assert fetch_predictions(db, dataset="new").confidence_pct[0] == 0 and "Warning: Far outside" in str(result)
    for options in ({"algorithm": "polynomial", "degree": 2}, {"log": "y"}):
        db.fit("m", **FIT | options)
        assert fetch_predictions(db, dataset="new")[list(PREDICTION_COLUMNS[1:])].isna().all(axis=None)
        assert "no range can be given" in str(db.predict("m", set="day=2999-01-01"))


@pytest.mark.parametrize("command", ["predict", "rescore", "refit"])
def test_out_of_distribution_source_rows_are_counted(db, force_sampling, command):
    create_table(db, "t", make_additive_data(1200))
    db.fit("m", **FIT)
    create_table(
        db, "t", make_additive_data(100, start=5000).assign(a=[np.nan] * 50 + [-999] * 50, y=np.nan), append=True
    )
    result = db.predict("m", table="t") if command == "predict" else db.refresh(no_refit=command == "rescore")
    assert 'imputed as in training, in 50 rows of t: "a"' in str(result)
    assert 'training range, in 50 rows of t: "a"' in find_row(db.show("warnings"), code="outside")["message"]
    rows = fetch_predictions(db)
    assert (rows.upper_bound - rows.predicted_value)[rows.row_id >= 5000].min() > 15


@pytest.mark.trino
def test_intervals_cover_skewed_target_on_small_sample(db):
    def make_projects(n, seed):
        size, error = np.random.default_rng(seed).normal(size=(2, n))
        return pd.DataFrame({"id": range(n), "kloc": np.exp(3 + size), "y": np.exp(1.1 * (3 + size) + error)})

    create_table(db, "t", make_projects(70, seed=0))
    db.fit("m", log="y,kloc", **FIT)
    rows = fetch_predictions(db)
    assert (rows.lower_bound > 0).all() and np.ptp(rows.upper_bound / rows.lower_bound) < 1e-6
    assert measure_coverage(db, make_projects(300, seed=1)) > 0.88


def make_time_series(n_days, step_day):
    days, error = np.arange(n_days), np.random.default_rng(0).normal(size=n_days)
    return pd.DataFrame(
        {"id": days, "day": np.datetime64("2022-01-01") + DAY * days, "y": 100 + 50 * (days >= step_day) + error}
    )


@pytest.mark.parametrize("algorithm", [pytest.param("linear", marks=pytest.mark.trino), "tree"])
def test_time_series_uses_holdout_model_for_metrics_and_final_model_for_scoring(db, algorithm):
    frame = make_time_series(501, step_day=400)
    create_table(db, "t", frame.assign(y=frame.y.mask(frame.id == 500)))
    result = db.fit("m", **FIT | {"algorithm": algorithm})
    assert find_row(result.metrics, split="test")["rmse"] > 45 and db.show("versions")[0]["n_train"] == 500
    next_day = db.predict("m", set={"day": "2023-05-16"})
    assert next_day.predicted_value > 125 and next_day.lower_bound < 147 and next_day.upper_bound > 153
    stored = find_row(db.show("predictions"), split="unlabelled")
    assert [stored[name] for name in PREDICTION_COLUMNS] == pytest.approx(
        [getattr(next_day, name) for name in PREDICTION_COLUMNS]
    )
    previous = fetch_predictions(db)
    db.refresh(no_refit=True)
    pd.testing.assert_frame_equal(fetch_predictions(db), previous)


def test_grouped_final_model_trains_on_all_rows_except_test_where(db):
    frame = make_time_series(200, step_day=160).assign(g=["a", "b"] * 100, day=range(200))
    create_table(db, "t", frame)
    db.fit("m", time="day", by="g", **FIT)
    rows, is_a = fetch_predictions(db), frame.g == "a"
    past = np.polyfit(frame.day[is_a][:80], frame.y[is_a][:80], 1)
    np.testing.assert_allclose(rows.predicted_value[is_a], np.polyval(past, frame.day[is_a]))
    slope = find_row(db.show("coefficients"), segment="a", term="day")["estimate"]
    assert slope == pytest.approx(np.polyfit(frame.day[is_a], frame.y[is_a], 1)[0])
    db.fit("m", time="day", test_where="day >= 160", **FIT)
    assert abs(fetch_estimates(db)["day"]) < 0.01


def test_time_series_validation_excludes_final_model_training_rows(db):
    create_table(db, "t", make_time_series(500, step_day=400))
    db.fit("m", **FIT | {"algorithm": "tree"})
    execute_sql(db, "UPDATE t SET y = y + 30 WHERE id >= 400")  # 30 from the final model, and 80 from the holdout model
    assert db.refresh(no_refit=True).status == "degraded"


@pytest.mark.slow
@pytest.mark.trino
def test_quantiles_use_calibration_residuals(db):
    def make_tasks(n, seed):
        frame = make_additive_data(n, seed)
        return frame.assign(
            y=np.exp(frame.a / 2 + frame.b / 2 + np.random.default_rng(seed + 9).normal(0, 0.5, n)), p80=1
        )

    create_table(db, "t", make_tasks(2000, seed=0))
    new_rows = make_tasks(2000, seed=1)
    create_table(db, "new", new_rows.assign(b=new_rows.b.mask(new_rows.id >= 1000)))
    db.fit("m", log="y", features="a,b", **FIT)
    db.predict("m", table="new", into="scored", view="live", quantile="0.8,0.5,0.025")
    db.refresh(force=True)
    scored, live = (db.query(f"SELECT * FROM {name} ORDER BY id").to_pandas() for name in ("scored", "live"))
    pd.testing.assert_frame_equal(scored, live, check_dtype=False)
    assert list(scored.columns[-8:]) == ["source_p80", *PREDICTION_COLUMNS, "p2_5", "p50", "p80"]
    for half in (scored[:1000], scored[1000:]):
        assert [(half.y < half[name]).mean() for name in ("p2_5", "p50", "p80")] == pytest.approx(
            [0.025, 0.5, 0.8], abs=0.04
        )
    estimate = db.predict("m", set=new_rows[["a", "b"]].iloc[0], quantile=0.8)
    assert estimate.quantiles == pytest.approx({"p80": scored.p80[0]}) and "P80 is" in str(estimate)
    db.predict("m", table="new", into="scored", view="live", quantile=[0.8, 0.9])
    assert [db.query(f"SELECT * FROM {name}").columns[-3:] for name in ("scored", "live")] == [
        [PREDICTION_COLUMNS[-1], "p80", "p90"]
    ] * 2


@pytest.mark.only("duckdb")
def test_unsupported_quantile_is_rejected(db):
    create_table(db, "t", make_additive_data(30))
    db.fit("m", **FIT)
    with pytest.raises(RegsqlError, match=r"too few calibration residuals for --quantile 0\.99"):
        db.predict("m", set="a=1", quantile=0.99)
    for options in (
        {"set": "a=1", "quantile": "80"},
        {"set": "a=1", "quantile": "p80"},
        {"table": "t", "quantile": 0.8},
    ):
        with pytest.raises(UsageError, match="--quantile"):
            db.predict("m", **options)


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_cli_prints_warnings_from_view(database):
    with database.connect() as db:
        create_table(
            db,
            "t",
            pd.concat([make_additive_data(40).assign(y=np.sin(np.arange(40)))] * 2).drop(columns="id"),
            row_number="id",
        )
    printed = database.run_cli("fit", "m", "--table", "t", "--target", "y", "--algorithm", "linear").stderr.splitlines()
    with database.connect() as db:
        warnings = db.show("warnings")
    assert {"duplicates", "weak"} <= set(warnings.column("code"))
    assert [line for line in printed if line.startswith("Warning")] == [
        f"Warning: {m}" for m in warnings.column("message")
    ]
