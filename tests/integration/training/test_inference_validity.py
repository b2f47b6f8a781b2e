"""Validity of standard errors, collinearity detection and inference warnings."""

import numpy as np
import pandas as pd
import pytest
import statsmodels.formula.api as smf
from scipy.stats import t

from tests.support import create_table, fetch_estimates, fetch_predictions, find_row, make_linear_data

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


def fit_and_fetch_training_rows(db, frame, **options):
    """Fit a model on `frame` and return its training rows."""
    create_table(db, "t", frame)
    db.fit("m", **FIT | options)
    return frame[(fetch_predictions(db).split == "train").to_numpy()]


def make_clustered_data(n_shops, seed=0):
    rng = np.random.default_rng(seed)
    shop = np.repeat(range(n_shops), 6)
    x, effect = rng.normal(size=(2, n_shops))[:, shop]
    z, error = rng.normal(size=(2, len(shop)))
    columns = {"shop": shop, "x": x, "z": z, "w": rng.uniform(0.5, 2, len(shop)), "y": z + effect + error}
    return pd.DataFrame({"id": range(len(shop))} | columns)


def test_entity_standard_errors_match_jackknife(db):
    frame = make_clustered_data(40).sample(200, random_state=0).sort_index()
    train = fit_and_fetch_training_rows(db, frame, entity="shop", weight="w")

    def fit_coefficients(rows):
        return smf.wls("y ~ x + z", rows, weights=rows.w).fit().params.to_numpy()

    shifts = np.array([fit_coefficients(train[train.shop != shop]) for shop in train.shop.unique()]) - fit_coefficients(
        train
    )
    errors = np.sqrt((shifts**2).sum(axis=0) * (len(shifts) - 1) / len(shifts))
    actual = db.show("coefficients")
    np.testing.assert_allclose(actual.column("std_error"), errors, rtol=1e-8)
    np.testing.assert_allclose(
        actual.column("p_value"), 2 * t.sf(abs(fit_coefficients(train)) / errors, len(shifts) - 1), rtol=1e-6
    )


def test_large_table_entity_errors_approximate_statsmodels_clustered_errors(db, force_sampling, monkeypatch):
    monkeypatch.setattr("regsql.training.sampling._SAMPLE_ROWS", {True: 3000})
    train = fit_and_fetch_training_rows(db, make_clustered_data(1500), entity="shop", weight="w")
    oracle = smf.wls("y ~ x + z", train, weights=train.w).fit(cov_type="cluster", cov_kwds={"groups": train.shop})
    np.testing.assert_allclose(db.show("coefficients").column("std_error"), oracle.bse, rtol=0.15)


@pytest.mark.only("duckdb")
def test_single_entity_term_has_null_standard_error(db):
    frame = make_clustered_data(40)
    fit_and_fetch_training_rows(
        db, frame.assign(pilot=1.0 * (frame.shop == 3)), entity="shop", exclude="w", test_fraction=0
    )
    assert [row["term"] for row in db.show("coefficients") if row["std_error"] is None] == ["pilot"]


@pytest.mark.only("duckdb")
def test_too_few_entities_yield_null_standard_errors(db):
    fit_and_fetch_training_rows(db, make_clustered_data(12), entity="shop")
    assert set(db.show("coefficients").column("p_value")) == {None}


@pytest.mark.only("duckdb")
@pytest.mark.parametrize("algorithm", ["linear", "tree"])
def test_target_encoded_feature_has_no_p_value_or_optimistic_error(db, algorithm):
    rng = np.random.default_rng(0)
    shop = [f"s{i}" for i in rng.integers(0, 300, 15_000)]
    frame = pd.DataFrame(
        {"id": range(15_000), "shop": shop, "x": rng.normal(size=15_000), "y": rng.normal(size=15_000)}
    )
    train = fit_and_fetch_training_rows(db, frame, algorithm=algorithm)
    assert db.show()[0]["cv_rmse"] > 0.998 * train.y.std()
    assert set(db.show("coefficients").column("p_value")) <= {None}


def test_imputed_features_emit_warning(db):
    frame = pd.DataFrame(make_linear_data())
    frame.loc[::4, "x"] = None
    fit_and_fetch_training_rows(db, frame)
    warning = find_row(db.show("warnings"), code="imputed")
    assert warning["feature"] == "x" and "--missing drop" in warning["message"]
    fit_and_fetch_training_rows(db, frame, missing="drop")
    assert "imputed" not in db.show("warnings").column("code")


@pytest.mark.parametrize("algorithm", ["linear", "tree"])
def test_multi_feature_leakage_emits_warning(db, algorithm):
    frame = pd.DataFrame(make_linear_data()).rename(columns={"y": "other"})
    fit_and_fetch_training_rows(db, frame.assign(y=frame.x + frame.z), algorithm=algorithm)
    message = find_row(db.show("warnings"), code="leak")["message"]
    assert '"x", "z"' in message and "other" not in message


@pytest.mark.only("duckdb")
def test_near_perfect_fit_emits_leakage_warning(db):
    frame = pd.DataFrame(make_linear_data()).assign(team=["a", "b"] * 100)
    fit_and_fetch_training_rows(db, frame.assign(y=frame.x * frame.z + 9 * (frame.team == "a")), algorithm="polynomial")
    assert "leak" in db.show("warnings").column("code")


@pytest.mark.parametrize("n", [800, pytest.param(3000, marks=pytest.mark.trino)], ids=["whole", "scanned"])
@pytest.mark.parametrize("options", [{}, {"algorithm": "polynomial", "degree": 1, "no_intercept": True}, {"by": "g"}])
def test_nearly_collinear_features_are_retained(db, force_sampling, n, options):
    rng = np.random.default_rng(0)
    started, duration = rng.integers(1_500_000_000, 1_660_000_000, n), rng.integers(0, 120, n)
    columns = {"started": started, "ended": started + duration, "twice": 2 * started, "g": np.arange(n) % 2}
    frame = pd.DataFrame({"id": range(n)} | columns | {"y": 0.1 * duration + rng.normal(size=n)})
    train = fit_and_fetch_training_rows(db, frame, features="started,ended,twice", **options)
    formula = "y ~ I(started / 1e9) + I(ended - started)" + " - 1" * ("no_intercept" in options)
    oracle = smf.ols(formula, train).fit()
    ended = find_row(db.show("coefficients"), term="ended", segment=None)
    assert (ended["estimate"], ended["std_error"]) == pytest.approx(
        (oracle.params.iloc[-1], oracle.bse.iloc[-1]), rel=1e-6
    )
    assert "twice" not in fetch_estimates(db) and db.show()[0]["cv_rmse"] == pytest.approx(1, abs=0.08)


@pytest.mark.parametrize("options", [{}, {"algorithm": "ridge", "degree": 1, "param": {"alpha": 1e-3}}])
def test_inestimable_group_coefficient_falls_back_to_pooled_model(db, options):
    rng, group = np.random.default_rng(0), np.arange(600) % 6
    z = np.where(group == 0, 1, rng.uniform(0, 10, 600))
    y = 20 + (3 + 0.1 * (group - 3)) * z + rng.normal(0, 0.15, 600)
    fit_and_fetch_training_rows(db, pd.DataFrame({"id": range(600), "g": group, "z": z, "y": y}), by="g", **options)
    pooled_row = find_row(db.show("coefficients"), segment="0", term="z")
    assert pooled_row["estimate"] == pytest.approx(fetch_estimates(db)["z"]) and pooled_row["std_error"] is None
    baseline, far = (db.predict("m", set={"g": 0, "z": z}) for z in (1, 8))
    assert baseline.upper_bound - baseline.lower_bound < 1 and far.lower_bound < 20 + 2.7 * 8 < far.upper_bound
    assert find_row(db.show("warnings"), code="borrowed")["feature"] == "z"


@pytest.mark.trino
def test_null_group_value_forms_a_group(db):
    frame = pd.DataFrame(make_linear_data(300)).assign(g=["a", "b", None] * 100)
    frame.y += 5 * frame.x * frame.g.isna()
    train = fit_and_fetch_training_rows(db, frame, by="g")
    oracle = smf.ols("y ~ x + z", train[train.g.isna()]).fit()
    assert find_row(db.show("coefficients"), segment="(missing)", term="x")["estimate"] == pytest.approx(
        oracle.params["x"]
    )
    for rows in (fetch_predictions(db), db.query(db.sql("m") + " ORDER BY 1").to_pandas()):
        np.testing.assert_allclose(rows.predicted_value[2::3], oracle.predict(frame[2::3]))
    estimate = db.predict("m", set={"x": frame.x[2], "z": frame.z[2]})
    assert estimate.predicted_value == pytest.approx(fetch_predictions(db).predicted_value[2])
