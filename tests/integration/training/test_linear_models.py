"""Linear models against statsmodels and scikit-learn, in memory and through a scan."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from sklearn.linear_model import ElasticNet, Lasso, LinearRegression, Ridge
from sklearn.model_selection import LeaveOneOut, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regsql import RegsqlError
from regsql.estimators import linear
from regsql.training import sufficient_statistics
from tests.support import create_table, execute_sql, fetch_estimates, fetch_predictions, find_row, make_linear_data

pytestmark = pytest.mark.usefixtures("force_sampling")
SIZES = pytest.mark.parametrize("n", [300, 3000], ids=["whole", "scanned"])
SCANNED_ON_TRINO = pytest.mark.parametrize(
    "n", [300, pytest.param(3000, marks=pytest.mark.trino)], ids=["whole", "scanned"]
)


def make_mixed_data(n):
    rng, data = np.random.default_rng(n), make_linear_data(n)
    team, site = rng.choice(["api", "ops", "web"], n), rng.choice(["north", "south"], n)
    y = data["y"] + 2 * (team == "web") - (site == "south") + 0.05 * data["x"] ** 2
    return pd.DataFrame(data | {"team": team, "site": site, "w": rng.uniform(0.2, 3, n), "y": y})


def fit_and_fetch_training_rows(db, frame, **options):
    """Fit a model on `frame` and return its training rows."""
    create_table(db, "t", frame)
    db.fit("m", table="t", target="y", **options)
    return frame[(fetch_predictions(db).split == "train").to_numpy()]


def assert_same_inference(rows, oracle):
    names = {"Intercept": "(intercept)", "I(x ** 2)": "x^2", "I(z ** 2)": "z^2", "x:z": "x*z", "np.log(x)": "ln(x)"}
    terms = [names.get(t, t.replace("[T.", "=").replace("]", "")) for t in oracle.params.index]
    rows = rows.set_index("term")
    assert sorted(rows.index) == sorted(terms)
    bounds = oracle.conf_int()
    expected = [oracle.params, oracle.bse, oracle.tvalues, oracle.pvalues, bounds[0], bounds[1]]
    actual = rows.loc[terms, ["estimate", "std_error", "t_value", "p_value", "lower_bound", "upper_bound"]]
    np.testing.assert_allclose(actual.to_numpy(float), np.column_stack(expected), rtol=1e-7, atol=1e-12)


@SCANNED_ON_TRINO
def test_weighted_polynomial_with_categoricals_matches_statsmodels(db, n):
    frame = make_mixed_data(n)
    train = fit_and_fetch_training_rows(db, frame, algorithm="polynomial", degree=2, weight="w")
    oracle = smf.wls("y ~ x * z + I(x**2) + I(z**2) + team + site", train, weights=train.w).fit()
    assert_same_inference(db.show("coefficients").to_pandas(), oracle)
    np.testing.assert_allclose(fetch_predictions(db).predicted_value, oracle.predict(frame), rtol=1e-10)


def test_three_categorical_features_match_statsmodels(db):
    """At this category count, PostgreSQL streams rows to the client and looks up the offsets in JSON."""
    frame = make_mixed_data(3000).assign(shift=[f"s{i % 13:02}" for i in range(3000)])
    frame.loc[::50, "y"] = None
    train = fit_and_fetch_training_rows(db, frame, algorithm="linear", weight="w")
    oracle = smf.wls("y ~ x + z + team + site + shift", train, weights=train.w).fit()
    assert_same_inference(db.show("coefficients").to_pandas(), oracle)
    np.testing.assert_allclose(fetch_predictions(db).predicted_value, oracle.predict(frame), rtol=1e-10)


@SIZES
@pytest.mark.parametrize(("options", "formula"), [({}, "y ~ x + z"), ({"no_intercept": True}, "y ~ 0 + x + z")])
def test_least_squares_matches_statsmodels(db, n, options, formula):
    train = fit_and_fetch_training_rows(db, pd.DataFrame(make_linear_data(n)), algorithm="linear", **options)
    assert_same_inference(db.show("coefficients").to_pandas(), smf.ols(formula, train).fit())


@SIZES
@pytest.mark.parametrize(
    ("algorithm", "param", "oracle"),
    [
        ("ridge", {"alpha": 40}, Ridge(40)),
        ("lasso", {"alpha": 0.3}, Lasso(0.3, tol=1e-13)),
        ("elastic-net", {"alpha": 0.2, "l1_ratio": 0.3}, ElasticNet(0.2, l1_ratio=0.3, tol=1e-13)),
    ],
)
def test_penalties_match_scikit_learn(db, n, algorithm, param, oracle):
    frame = make_mixed_data(n)
    train = fit_and_fetch_training_rows(
        db, frame, algorithm=algorithm, param=param, degree=1, weight="w", exclude="site"
    )
    x = pd.get_dummies(frame[["x", "z", "team"]]).astype(float)
    scaler = StandardScaler().fit(x.loc[train.index], sample_weight=train.w)
    oracle.fit(scaler.transform(x.loc[train.index]), train.y, sample_weight=train.w)
    np.testing.assert_allclose(fetch_predictions(db).predicted_value, oracle.predict(scaler.transform(x)), rtol=1e-8)
    slope = find_row(db.show("coefficients"), term="x")
    assert slope["estimate"] == pytest.approx(oracle.coef_[0] / scaler.scale_[0]) and slope["std_error"] is None


def test_small_penalized_fit_uses_leave_one_out(db):
    frame = pd.DataFrame(make_linear_data(25))
    fit_and_fetch_training_rows(db, frame, algorithm="ridge", degree=1)
    chosen = find_row(db.show("candidates"), chosen=True)
    oracle = make_pipeline(StandardScaler(), Ridge(float(chosen["settings"].split("alpha=")[1])))
    errors = cross_val_predict(oracle, frame[["x", "z"]], frame.y, cv=LeaveOneOut()) - frame.y
    assert chosen["cv_rmse"] == pytest.approx(np.sqrt(np.mean(errors**2)))


def test_scan_selects_degree_and_reports_full_table_metrics(db):
    data = make_linear_data(6000)
    fit_and_fetch_training_rows(
        db, pd.DataFrame(data | {"y": data["y"] + 0.1 * (data["x"] - 10) ** 3}), algorithm="polynomial"
    )
    chosen = find_row(db.show("candidates"), chosen=True)
    assert chosen["degree"] == 3
    assert chosen["train_rmse"] == pytest.approx(find_row(db.show("metrics"), split="train")["rmse"], rel=1e-9)
    assert chosen["train_rmse"] < chosen["cv_rmse"] < 1.05


@SIZES
def test_log_target_uses_smearing_retransformation(db, n):
    data = make_linear_data(n)
    frame = pd.DataFrame(data | {"y": np.exp(data["y"] / 5)})
    train = fit_and_fetch_training_rows(db, frame, algorithm="linear", log="y,x")
    oracle = smf.ols("np.log(y) ~ np.log(x) + z", train).fit()
    rows = db.show("coefficients").to_pandas()
    assert_same_inference(rows, oracle)
    assert set(rows.scale) == {"log"}
    expected = np.exp(oracle.predict(frame)) * np.exp(oracle.resid).mean()
    # On a large table the smearing factor is estimated from the sample.
    np.testing.assert_allclose(fetch_predictions(db).predicted_value, expected, rtol=1e-9 if n == 300 else 0.03)


@SCANNED_ON_TRINO
def test_groups_match_statsmodels_and_small_groups_use_pooled_model(db, n):
    frame = make_mixed_data(n).drop(columns="w")
    frame.loc[:2, "team"] = "tiny"
    frame.loc[3, "team"] = None
    frame.y += frame.x * (frame.team == "ops")
    train = fit_and_fetch_training_rows(db, frame, algorithm="linear", by="team")
    rows, actual = db.show("coefficients").to_pandas(), fetch_predictions(db)
    pooled = smf.ols("y ~ x + z + site", train).fit()
    assert set(rows.segment.dropna()) == {"api", "ops", "web"}
    assert_same_inference(rows[rows.segment.isna()], pooled)
    expected = pooled.predict(frame)
    for team in ("api", "ops", "web"):
        oracle = smf.ols("y ~ x + z + site", train[train.team == team]).fit()
        assert_same_inference(rows[rows.segment == team], oracle)
        expected[frame.team == team] = oracle.predict(frame[frame.team == team])
    np.testing.assert_allclose(actual.predicted_value, expected, rtol=1e-10)
    np.testing.assert_allclose(db.query(db.sql("m") + " ORDER BY 1").column("predicted_value"), expected, rtol=1e-10)
    create_table(db, "new", frame[4:6].assign(team=["never seen", "ops"]))
    assert "1 row of new had a group too small or never seen" in db.predict("m", table="new").notices[0]


@pytest.mark.only("duckdb")
def test_per_fold_group_aggregation_matches_single_pass(db, monkeypatch):
    frame = make_mixed_data(3000).drop(columns="w")
    train = fit_and_fetch_training_rows(db, frame, algorithm="linear", by="team")
    cv_rmse = db.show("models")[0]["cv_rmse"]
    monkeypatch.setattr(sufficient_statistics, "_MAX_SUMS_PER_QUERY", 0)
    assert db.fit("m", table="t", target="y", algorithm="linear", by="team").cv_rmse == pytest.approx(cv_rmse, 1e-12)
    rows = db.show("coefficients").to_pandas()
    assert_same_inference(rows[rows.segment == "ops"], smf.ols("y ~ x + z + site", train[train.team == "ops"]).fit())


def test_grouped_fit_supports_penalty(db):
    frame = make_mixed_data(300)
    train = fit_and_fetch_training_rows(
        db, frame, algorithm="lasso", by="team", features="x,z", degree=1, param={"alpha": 0.2}
    )
    part = train[train.team == "ops"]
    oracle = make_pipeline(StandardScaler(), Lasso(0.2, tol=1e-13)).fit(part[["x", "z"]], part.y)
    np.testing.assert_allclose(
        fetch_predictions(db).predicted_value[part.index], oracle.predict(part[["x", "z"]]), rtol=1e-8
    )


@pytest.mark.only("postgresql")
def test_streamed_wide_table_matches_in_memory_fit(db):
    x = np.random.default_rng(0).normal(size=(2500, 60))
    frame = pd.DataFrame(x).add_prefix("x").assign(id=range(2500), y=x @ np.arange(60) + np.sin(np.arange(2500)))
    train = fit_and_fetch_training_rows(db, frame, algorithm="linear")
    oracle = LinearRegression().fit(train.iloc[:, :60], train.y)
    np.testing.assert_allclose(list(fetch_estimates(db).values())[1:], oracle.coef_, atol=1e-10)


def test_collinear_features_are_dropped_and_reported(db):
    create_table(db, "t", {"days": [1, 2, 3, 4], "hours": [8, 16, 24, 32], "k": [7] * 4, "y": [5, 8, 11, 14]})
    result = db.fit("m", table="t", target="y", algorithm="linear")
    assert fetch_estimates(db) == {"(intercept)": 2, "days": 3}
    assert {row["feature"] for row in db.show("features") if row["treatment"].startswith("left out")} == {"hours", "k"}
    assert '"hours" is left out' in str(result) and '"k" is left out' in str(result)
    assert db.predict("m", set={"days": 10}).predicted_value == 32


def test_underdetermined_fit_suggests_ridge(db):
    create_table(db, "t", dict(zip("abcdefghy", np.random.default_rng(0).normal(size=(9, 5)), strict=True)))
    with pytest.raises(RegsqlError, match=r"9 terms to 5 .*ridge"):
        db.fit("m", table="t", target="y", algorithm="linear")
    assert db.fit("m", table="t", target="y", algorithm="ridge").version == 1


def test_long_literal_is_not_parsed_as_decimal(db):
    execute_sql(db, "CREATE TABLE new AS SELECT CAST(50000 AS INTEGER) AS x")
    create_table(db, "t", {"x": [1, 2, 4], "y": [1234.5678901234567 * x for x in (1, 2, 4)]})
    db.fit("m", table="t", target="y", algorithm="linear")
    db.predict("m", table="new")
    assert fetch_predictions(db, dataset="new").predicted_value[0] == pytest.approx(61728394.506172836, rel=1e-15)


def test_integer_square_does_not_overflow(db):
    execute_sql(
        db,
        "CREATE TABLE t AS SELECT CAST(x AS INTEGER) AS x, 1e0 * x * x AS y "
        "FROM (VALUES (1), (2), (3), (9), (50000)) v(x)",
    )
    db.fit("m", table="t", target="y", algorithm="polynomial", degree=2)
    assert fetch_predictions(db).predicted_value.max() == pytest.approx(2.5e9)


def test_polynomial_in_years_preserves_precision(db):
    y = np.random.default_rng(0).normal(size=11)
    for model, start in (("years", 2015), ("small", 0)):
        create_table(db, model, {"id": range(11), "x": range(start, start + 11), "y": y})
        db.fit(model, table=model, target="y", algorithm="polynomial", degree=6)
    np.testing.assert_allclose(
        fetch_predictions(db, "years").predicted_value, fetch_predictions(db, "small").predicted_value, atol=1e-12
    )


@SIZES
def test_degree_20_polynomial_is_accurate_at_central_and_extreme_values(db, n):
    x = np.r_[np.linspace(-1, 1, n), 1e-200]
    fit_and_fetch_training_rows(
        db, pd.DataFrame({"id": range(n + 1), "x": x, "y": np.sin(4 * x)}), algorithm="polynomial", degree=20
    )
    assert find_row(db.show("metrics"), split="test")["rmse"] < 1e-5
    create_table(db, "new", {"x": [1e50], "y": [1.0]})
    assert np.isfinite(db.predict("m", table="new").metrics[0]["rmse"])


@pytest.mark.slow
@pytest.mark.trino
def test_sql_with_1200_terms_executes(db):
    x = np.random.default_rng(0).normal(size=(60, 48))
    create_table(db, "t", pd.DataFrame(x).add_prefix("x").assign(y=x[:, 0] * x[:, 1]))
    result = db.fit("m", table="t", target="y", algorithm="ridge", degree=2, param={"alpha": 1e-6}, test_fraction=0)
    assert len(db.show("coefficients")) == 1225 and result.metrics[0]["rmse"] < 1e-6


@pytest.mark.slow
def test_fit_supports_1200_columns(db):
    x = np.random.default_rng(0).random((30, 1200)) < 0.5  # 1,200 doubles exceed PostgreSQL's maximum row size
    create_table(db, "t", pd.DataFrame(x).add_prefix("x").assign(y=np.arange(30)))
    assert db.fit("m", table="t", target="y", algorithm="ridge", param={"alpha": 1e-6}).metrics[0]["rmse"] < 1e-6
    assert db.predict("m", table="t", into="scored").version == 1


def test_batched_group_solve_fits_each_group_separately(db, monkeypatch):
    monkeypatch.setattr(linear, "_BATCH_CELLS", 250)
    rng, sizes = np.random.default_rng(0), [12, 2, 9, 30, 1, 8, 15, 3, 7, 20, 11]
    team = np.repeat(np.arange(len(sizes)), sizes)
    x = rng.normal(size=len(team))
    y = team * x + rng.normal(size=len(team))
    create_table(db, "t", {"id": np.arange(len(team)), "team": team.astype(str), "x": x, "y": y})
    db.fit("m", table="t", target="y", by="team", algorithm="linear", test_fraction=0)
    stored = fetch_predictions(db).predicted_value
    for number, size in enumerate(sizes):
        is_training_row = team == number if size > 3 else team >= 0
        expected = np.polyval(np.polyfit(x[is_training_row], y[is_training_row], 1), x[team == number])
        np.testing.assert_allclose(stored[team == number], expected, rtol=1e-9)
