"""GLM families: family-specific losses, and parity between NumPy training and SQL scoring."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from regsql import RegsqlError
from regsql.engines import Query
from regsql.estimators.conformal import Residuals, calibrate_intervals, evaluate_spread
from regsql.models.bounds import build_interval_sql
from regsql.models.family import FAMILIES, LOGISTIC, POISSON
from regsql.models.formula import SqlExpression
from regsql.models.target import TargetTransform
from tests.support import create_table, execute_sql, fetch_predictions, find_row

COUNTS = {"table": "t", "target": "y", "family": "poisson"}
ORACLES = {
    "poisson": sm.families.Poisson(),
    "gamma": sm.families.Gamma(sm.families.links.Log()),
    "tweedie": sm.families.Tweedie(var_power=1.5),
    "logistic": sm.families.Binomial(),
}
TERMS = ["(intercept)", "team=ops", "team=web", "x"]


def make_claims(n, family="poisson"):
    rng = np.random.default_rng(n)
    x, team, years = rng.normal(size=n), rng.choice(["api", "ops", "web"], n), rng.uniform(0.2, 3, n)
    mean = years * np.exp(0.3 + 0.7 * x + 0.5 * (team == "web"))
    y = {
        "poisson": rng.poisson(mean),
        "gamma": rng.gamma(3, mean / 3),
        "tweedie": rng.poisson(mean) * rng.gamma(2, 0.5, n),
        "logistic": (rng.random(n) < mean / (1 + mean)).astype(int),
    }[family]
    return pd.DataFrame({"id": range(n), "x": x, "team": team, "w": rng.uniform(0.5, 2, n), "years": years, "y": y})


def make_counts(n):
    rng = np.random.default_rng(n)
    x, team = rng.normal(size=n), rng.choice(["api", "ops", "web"], n)
    y = rng.poisson(np.exp(0.3 + 0.7 * x + 0.5 * (team == "web")))
    return pd.DataFrame({"id": range(n), "x": x, "team": team, "w": rng.uniform(0.5, 2, n), "y": y})


@pytest.mark.parametrize("family", ORACLES)
@pytest.mark.parametrize("n", [150, pytest.param(3000, marks=pytest.mark.trino)])
def test_glm_matches_statsmodels_with_weights_and_exposure(db, force_sampling, family, n):
    frame = make_claims(n, family)
    create_table(db, "t", frame)
    exposure = {} if family == "logistic" else {"exposure": "years"}
    db.fit("m", table="t", target="y", features="x,team", algorithm="linear", family=family, weight="w", **exposure)
    train = frame[(fetch_predictions(db).split == "train").to_numpy()]
    of_train, of_all = (dict.fromkeys(exposure, rows.years) for rows in (train, frame))
    oracle = smf.glm("y ~ team + x", train, family=ORACLES[family], var_weights=train.w, **of_train)
    oracle = oracle.fit(tol=1e-12, tol_criterion="params", use_t=family in ("gamma", "tweedie"))
    actual = db.show("coefficients").to_pandas().set_index("term").loc[TERMS]
    np.testing.assert_allclose(actual[["estimate", "std_error"]], np.c_[oracle.params, oracle.bse], rtol=1e-6)
    np.testing.assert_allclose(actual.p_value, oracle.pvalues, rtol=1e-4, atol=1e-12)
    np.testing.assert_allclose(fetch_predictions(db).predicted_value, oracle.predict(frame, **of_all), rtol=1e-7)
    standalone_result = db.query(db.sql("m")).to_pandas().sort_values("id")
    np.testing.assert_allclose(standalone_result.predicted_value, fetch_predictions(db).predicted_value, rtol=1e-12)
    assert set(actual.scale) == {"logit" if family == "logistic" else "log"}
    assert db.show("models")[0]["family"] == family


@pytest.mark.parametrize("n", [200, 3000])
def test_penalized_glm_matches_scikit_learn(db, n):
    frame = make_claims(n, "logistic")
    create_table(db, "t", frame)
    options = {"features": "x,w,years", "test_fraction": 0, "degree": 1, "param": {"alpha": 7}}
    db.fit("m", table="t", target="y", algorithm="ridge", family="logistic", **options)
    inputs = frame[["x", "w", "years"]]
    oracle = make_pipeline(StandardScaler(), LogisticRegression(alpha=7, solver="newton-cholesky", tol=1e-12))
    expected = oracle.fit(inputs, frame.y).predict_proba(inputs)[:, 1]
    np.testing.assert_allclose(fetch_predictions(db).predicted_value, expected, rtol=1e-7)


@pytest.mark.parametrize("n", [100, 3000])
@pytest.mark.parametrize("cause", ["x", "team=web", "team=ops"])
def test_separation_emits_warning_and_finite_estimates(db, force_sampling, n, cause):
    frame = make_claims(n, "logistic").drop(columns=["w", "years"])
    separating_team = "api" if cause == "team=ops" else "web"  # The reference level shifts all other coefficients.
    frame["y"] = (frame.x > 0.2).astype(int) if cause == "x" else frame.y.where(frame.team != separating_team, 0)
    create_table(db, "t", frame)
    result = db.fit("m", table="t", target="y", algorithm="linear", family="logistic")
    [warning] = (item for item in result.warnings if item.code == "separation")
    assert f'"{cause}"' in warning.message
    actual = db.show("coefficients").to_pandas().set_index("term")
    assert np.isfinite(actual.estimate).all() and pd.isna(actual.p_value[cause])
    assert fetch_predictions(db).predicted_value.between(0, 1).all()
    if cause != "x":
        rest = frame[(fetch_predictions(db).split == "train").to_numpy() & (frame.team != separating_team)]
        oracle = smf.glm("y ~ team + x", rest, family=sm.families.Binomial()).fit(tol=1e-12)
        np.testing.assert_allclose(
            actual.loc["x", ["estimate", "std_error"]].tolist(), [oracle.params.x, oracle.bse.x], rtol=1e-5
        )


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_search_intervals_and_validation_use_family_loss(db):
    create_table(db, "t", make_counts(400))
    db.fit("m", algorithm="boosting", **COUNTS)
    assert fetch_predictions(db).predicted_value.min() > 0 and find_row(db.show("metrics"), split="test")["r2"] > 0.2
    assert db.fit("m", **COUNTS).algorithm == "linear"
    assert find_row(db.show("candidates"), algorithm="forest")["reason"] == "It cannot fit the poisson family."
    assert fetch_predictions(db).lower_bound.min() == 0 and db.show("features")[0]["feature"] == "x"
    assert "accepted. Root mean deviance" in str(db.refresh(force=True))
    execute_sql(db, "UPDATE t SET y = -1 WHERE id = 0")
    with pytest.raises(RegsqlError, match="reaches -1, which the poisson family cannot predict"):
        db.fit("m", **COUNTS)


@pytest.mark.only("duckdb")
def test_overdispersion_emits_warning_or_inflates_standard_errors(db):
    rng = np.random.default_rng(0)
    x = rng.normal(size=1000)
    create_table(db, "t", {"x": x, "y": rng.negative_binomial(1, 1 / (1 + np.exp(1 + 0.5 * x)))})
    assert [item.code for item in db.fit("m", algorithm="linear", **COUNTS).warnings] == ["overdispersion"]
    naive = find_row(db.show("coefficients"), term="x")["std_error"]
    assert db.fit("m", table="t", target="y").warnings == []
    assert find_row(db.show("coefficients"), term="x")["std_error"] > 1.7 * naive


@pytest.mark.parametrize("algorithm", ["auto", "boosting", "blend"])
@pytest.mark.once
def test_prediction_is_proportional_to_exposure(db, algorithm):
    frame = make_claims(500).drop(columns="w")
    frame.loc[:2, "years"] = [0, np.nan, 0]
    create_table(db, "t", frame)
    result = db.fit("m", table="t", target="y", exposure="years", algorithm=algorithm)
    assert "is a count" in str(result) and find_row(result.metrics, split="test")["r2"] > 0.4
    one_year, ten_years, none = (db.predict("m", set={"x": 1, "team": "web", "years": years}) for years in (1, 10, 0))
    assert ten_years.predicted_value == pytest.approx(10 * one_year.predicted_value) and none.predicted_value < 1e-50
    assert one_year.predicted_value == pytest.approx(np.exp(1.5), rel=0.3)
    execute_sql(db, "UPDATE t SET years = 2 * years WHERE id = 7")
    previous = fetch_predictions(db).predicted_value[7]
    db.refresh(no_refit=True)
    assert fetch_predictions(db).predicted_value[7] == pytest.approx(2 * previous)


@pytest.mark.only("duckdb")
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"family": "gamma"}, "reaches 0, which the gamma family cannot predict"),
        ({"family": "logistic"}, "set the positive class with --positive"),
        ({"family": "poisson", "algorithm": "lasso"}, "lasso cannot fit the poisson family"),
        ({"family": "gaussian", "exposure": "id"}, "--exposure needs the poisson, gamma or tweedie family"),
        ({"exposure": "x"}, "An exposure cannot be negative"),
        ({"family": "poison"}, 'Did you mean "poisson"'),
        ({"positive": "1"}, "--positive needs a target with two values"),
    ],
)
def test_incompatible_family_is_rejected(db, options, message):
    create_table(db, "t", make_counts(60))
    with pytest.raises(RegsqlError, match=message):
        db.fit("m", table="t", target="y", **options)


@pytest.mark.trino
@pytest.mark.parametrize("family", FAMILIES.values(), ids=FAMILIES)
def test_loss_equals_deviance_in_numpy_and_sql(engine, family):
    actual = np.array([0.0 if family.is_in_support(0) else 0.01, 0.3, 1.0])
    oracle = ORACLES.get(family.name, sm.families.Gaussian())
    expected = [oracle.deviance(np.array([y]), np.array([0.4])) for y in actual]
    predicted = SqlExpression(engine.dialect.format_double(0.4), engine.dialect)
    found = evaluate_in_sql(
        engine, actual, lambda query, v: family.loss(SqlExpression(v, query.dialect), predicted).text
    )
    np.testing.assert_allclose([found, family.loss(actual, 0.4)], [expected, expected], rtol=1e-9)


def evaluate_in_sql(engine, values, formula):
    """Evaluate for each of `values` the SQL expression that `formula` builds from a query and a column."""
    rows = ", ".join(f"({i}, {engine.dialect.format_double(value)})" for i, value in enumerate(values))
    query = Query(engine.dialect, f"(VALUES {rows}) AS given (i, v)")
    sql = formula(query, "v")
    return [row[0] for row in engine.fetch_all(query.build_select([sql], "ORDER BY i"))]


@pytest.mark.trino
def test_inverse_target_transform_matches_in_numpy_and_sql(engine):
    outputs = np.r_[np.random.default_rng(0).normal(0, 3, 20), -1e9, 1e9]
    targets = [
        TargetTransform(3, 0.25),
        TargetTransform(1, 2, True, 1.1, (0.5, 9)),
        TargetTransform(1, 2, True),
        TargetTransform(0, 1, family_name=POISSON.name),
    ]
    for target in [
        *targets,
        TargetTransform(0, 1, family_name=LOGISTIC.name),
        TargetTransform(0, 1, limits=(-2, 0.5), support=(0, 1)),
    ]:
        actual = evaluate_in_sql(
            engine, outputs, lambda query, v, t=target: t.inverse_transform(SqlExpression(v, query.dialect)).text
        )
        np.testing.assert_allclose(actual, target.inverse_transform(outputs), rtol=1e-14)


@pytest.mark.parametrize(("n", "relative"), [(50, False), (50, True), (250, False), (2000, True)])
def test_interval_scale_matches_in_numpy_and_sql(engine, n, relative):
    rng = np.random.default_rng(n)
    predicted = rng.uniform(1, 10, n)
    bounds = calibrate_intervals(Residuals(predicted, predicted * rng.normal(0, 0.2, n), n), 0.9, relative=relative)
    values = np.r_[bounds.knots, rng.uniform(-5, 20, 30)]
    upper = evaluate_in_sql(engine, values, lambda query, v: build_interval_sql(query, v, bounds)["upper_bound"])
    np.testing.assert_allclose(upper, values + bounds.upper_multiplier * evaluate_spread(bounds, values), rtol=1e-12)
