"""Feature contributions and partial dependence, compared with brute-force evaluation of the model SQL."""

from itertools import permutations

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from regsql import RegsqlError
from tests.support import create_table, execute_sql, fetch_estimates, fetch_predictions, find_row, make_linear_data


def make_rows(n_inputs, n=300):
    rng = np.random.default_rng(n_inputs)
    frame = pd.DataFrame(rng.uniform(1, 3, (n, n_inputs - 1))).add_prefix("x").assign(team=rng.choice(list("abc"), n))
    mean = frame.x0 * frame.x1 * (1 + (frame.team == "b")) + frame.iloc[:, :-1].sum(axis=1)
    frame.loc[1, "x1"] = np.nan
    return frame.assign(id=range(n), y=rng.gamma(50, mean / 50))


def predict(db, frame):
    create_table(db, "trial", frame.assign(id=range(len(frame))))
    return db.query(db.sql("m", table="trial")).to_pandas().sort_values("id").predicted_value.to_numpy()


def compute_exact_contributions(db, row, names):
    orders = list(permutations(names)) if len(names) <= 5 else [names, names[::-1]]
    partly_filled = [{name: row[name] for name in order[:n]} for order in orders for n in range(len(names) + 1)]
    frame = pd.DataFrame(partly_filled, columns=names).astype({name: float for name in names if name != "team"})
    gains = np.diff(predict(db, frame).reshape(len(orders), -1), axis=1)
    return {
        name: np.mean([gain[order.index(name)] for order, gain in zip(orders, gains, strict=True)]) for name in names
    }


def fetch_explanations(db):
    return db.show("explanations").to_pandas()


def assert_contributions_sum_to_prediction(db, dataset="t", key="row_id"):
    by_row = fetch_explanations(db).query("dataset == @dataset").groupby(key)
    stored = fetch_predictions(db, dataset=dataset).set_index(key).predicted_value
    assert len(by_row) == len(stored)
    np.testing.assert_allclose((by_row.baseline.first() + by_row.contribution.sum())[stored.index], stored, rtol=1e-9)


@pytest.mark.trino
@pytest.mark.once
@pytest.mark.parametrize(
    ("n_inputs", "options"),
    [
        (4, {"algorithm": "boosting", "param": {"max_iter": 15}}),
        (7, {"algorithm": "forest", "param": {"n_estimators": 3, "max_features": 1}}),
        (3, {"algorithm": "linear", "family": "gamma"}),
        (6, {"algorithm": "kernel-ridge", "param": {"centres": 20}}),
        (3, {"algorithm": "splines", "log": "y"}),
        (4, {"algorithm": "polynomial", "degree": 3, "sorted": "x0,x1,x2"}),
        (3, {"absorb": "team", "interact": "x0:x1"}),
        (3, {"algorithm": "blend"}),
        (4, {"algorithm": "linear"}),
        (3, {"algorithm": "linear", "log": "y"}),
        (4, {"algorithm": "linear", "sorted": "x0,x1,x2"}),
    ],
    ids=lambda value: value.get("algorithm", "absorb") if isinstance(value, dict) else None,
)
def test_contributions_match_brute_force_in_view_row_and_set_modes(db, n_inputs, options):
    frame = make_rows(n_inputs)
    create_table(db, "t", frame)
    db.fit("m", table="t", target="y", **options)
    db.explain("m", table="t", top=n_inputs)
    names, stored = list(frame.columns[:n_inputs]), fetch_explanations(db)
    assert_contributions_sum_to_prediction(db)
    for key in (0, 1):
        expected = compute_exact_contributions(db, frame.loc[key], names)
        actual = stored[stored.row_id == key]
        assert dict(zip(actual.feature, actual.contribution, strict=True)) == pytest.approx(expected, abs=1e-9)
        assert list(actual.contribution.abs()) == sorted(actual.contribution.abs(), reverse=True)
        for single in (db.explain("m", row=key), db.predict("m", set=frame.loc[key, names])):
            assert dict.fromkeys(names, 0) | single.contributions == pytest.approx(expected, abs=1e-9)


def test_linear_contribution_equals_coefficient_times_centered_value(db):
    frame = make_rows(12).drop(columns="team").dropna()
    create_table(db, "t", frame)
    db.fit("m", table="t", target="y", algorithm="linear", test_fraction=0)
    db.explain("m", table="t", where="id < 10", top=3)
    expected = pd.Series(fetch_estimates(db)).drop("(intercept)") * (frame.loc[5] - frame.mean())
    expected = expected.dropna().sort_values(key=abs, ascending=False)
    actual = fetch_explanations(db).query("row_id == 5")
    assert list(actual.feature) == [*expected.index[:3], "(others)"] and list(actual.position) == [1, 2, 3, 4]
    assert list(actual.contribution) == pytest.approx([*expected[:3], expected[3:].sum()], rel=1e-10)
    assert (
        float(actual.value.iloc[0]) == frame.loc[5, expected.index[0]] and fetch_explanations(db).row_id.nunique() == 9
    )
    text = str(db.explain("m", row=5, top=3))
    assert text.startswith("Row 5 of t: y is estimated at") and len(text.splitlines()) == 7
    assert str(db.predict("m", set=frame.loc[5].drop(["id", "y"]))).count("\nx") == 8


@pytest.mark.slow
@pytest.mark.parametrize("key", ["id", "code"])
@pytest.mark.once
def test_refresh_updates_explanations(db, force_large_table, key):
    data = make_linear_data(9000)
    create_table(
        db, "t", data | {"code": [f"k{i}" for i in data["id"]], "day": data["id"] // 100, "team": list("abc") * 3000}
    )
    db.fit("m", table="t", target="y", algorithm="linear", features="x,z", key=key, by="team", time="day")
    db.explain("m", table="t", top=1)
    column = "row_id" if key == "id" else "row_key"
    execute_sql(db, "UPDATE t SET x = 0 WHERE id = 7", "DELETE FROM t WHERE id = 8")
    execute_sql(db, "INSERT INTO t SELECT 9001, x, z, NULL, 'new', day, team FROM t WHERE id = 9000")
    assert "has changed since" in str(db.explain("m", row=7 if key == "id" else "k7"))
    assert db.refresh().runs[0].version == 1
    assert_contributions_sum_to_prediction(db, key=column)
    db.fit("m", table="t", target="y", algorithm="ridge", features="x,z", key=key)
    assert_contributions_sum_to_prediction(db, key=column)
    assert db.query("SELECT COUNT(*) AS n FROM regsql.explanation_rows")[0]["n"] == 2 * 9000
    db.drop("m", explanations="t")
    assert not len(fetch_explanations(db))


@pytest.mark.only("duckdb")
def test_unsupported_explanation_is_rejected_with_hint(db):
    create_table(db, "t", make_linear_data())
    create_table(db, "new", {"x": [1.0, 2.0, 3.0], "z": [1.0, 1.0, 1.0], "code": list("abb")})
    db.fit("m", table="t", target="y", algorithm="linear")
    for options, reason in [({"row": "x"}, "no stored prediction"), ({"table": "new"}, "--key COLS"), ({}, "either")]:
        with pytest.raises(RegsqlError, match=reason):
            db.explain("m", **options)
    db.predict("m", table="new", key="code")
    assert "repeated or NULL" in str(db.explain("m", table="new")) and set(fetch_explanations(db).row_key) == {"a"}
    assert str(db.explain("m", row="a")).startswith("Row a of new")


@pytest.mark.only("postgresql")
def test_explanations_require_model_read_privilege(db, create_role):
    role, reader = create_role()
    create_table(db, "t", make_linear_data())
    create_table(db, "secret", make_linear_data(5))
    db.fit("m", table="t", target="y", algorithm="linear")
    db.grant(role)
    db.explain("m", table="t")
    assert len(reader.fetch_all("SELECT * FROM regsql.explanations")) == 400
    execute_sql(db, "ALTER TABLE secret ENABLE ROW LEVEL SECURITY")
    db.explain("m", table="secret")
    db.refresh()
    assert not reader.fetch_all("SELECT * FROM regsql.explanations")


@pytest.mark.only("duckdb")
@pytest.mark.parametrize(
    "options", [{"algorithm": "blend"}, {"log": "x0,y", "outliers": "clip", "interact": "x0:team"}]
)
def test_partial_dependence_equals_mean_prediction_with_fixed_feature(db, options):
    frame = make_rows(3, 150)
    create_table(db, "t", frame)
    db.fit("m", table="t", target="y", test_fraction=0, **options)
    curves = list(db.show("effects"))
    assert [row["level"] for row in curves if row["feature"] == "team"] == list("abc") and len(curves) == 27
    trials = pd.concat(frame.assign(**{row["feature"]: row["level"] or row["value"]}) for row in curves)
    expected = predict(db, trials).reshape(len(curves), -1).mean(axis=1)
    np.testing.assert_allclose([row["mean_prediction"] for row in curves], expected, rtol=1e-5)


@pytest.mark.trino
def test_compare_uses_paired_holdout_rows(db):
    create_table(db, "t", make_linear_data(1000))
    db.fit("m", table="t", target="y", algorithm="linear")
    accurate_model = fetch_predictions(db)
    result = db.fit("m", table="t", target="y", algorithm="linear", features="x", derive={"xx": "x * x"}, seed=1)
    assert "Version 2 is clearly worse than version 1" in str(result) and "regsql promote m 1" in str(result)
    baseline_model = fetch_predictions(db)
    is_unseen = (accurate_model.split == "test") & (baseline_model.split == "test")
    errors = [(item.predicted_value - item.actual_value)[is_unseen] for item in (baseline_model, accurate_model)]
    actual = db.compare("m", "m@1")
    interval = stats.ttest_rel(*map(np.abs, errors)).confidence_interval()
    assert [actual.measures["mae"][end] for end in ("lower_bound", "upper_bound")] == pytest.approx(list(interval))
    first, second = (np.sqrt(np.mean(item**2)) for item in errors)
    margin = stats.sem(errors[0] ** 2 / (2 * first) - errors[1] ** 2 / (2 * second)) * stats.t.ppf(0.975, actual.n - 1)
    assert list(actual.measures["rmse"].values()) == pytest.approx(
        [first, second, first - second, first - second - margin, first - second + margin]
    )
    assert (actual.n, actual.better) == (is_unseen.sum(), "m@1") and "m@1 is better" in str(actual)


@pytest.mark.slow
def test_compare_handles_noise_external_models_and_invalid_requests(db):
    data = make_linear_data(500)
    create_table(db, "t", data | {"guess": data["y"] + np.random.default_rng(5).normal(0, 3, 500), "day": data["id"]})
    for name, options in {"m": {}, "twin": {"derive": {"noise": "SIN(id)"}}, "all": {"test_fraction": 0}}.items():
        result = db.fit(name, table="t", target="y", features="x,z", time="day", **{"algorithm": "linear"} | options)
        assert "clearly worse" not in str(result)
    db.evaluate("vendor", table="t", predicted="guess", actual="y")
    assert db.compare("m", "twin").better is None and "the difference is noise" in str(db.compare("m", "m"))
    actual = db.compare("vendor", "m")
    assert actual.better == "m"
    assert actual.measures["rmse"]["second"] == pytest.approx(
        find_row(db.show("metrics"), model="m", split="test")["rmse"]
    )
    with pytest.raises(RegsqlError, match="unseen by both"):
        db.compare("m", "all")
    create_table(db, "new", make_linear_data(50, seed=3))
    assert db.compare("m", "all", table="new").n == 50
