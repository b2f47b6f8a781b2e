"""Models and assertions for tests of deployed SQL."""

import numpy as np
import pytest

from tests.support import create_table, fetch_predictions
from tests.support.datasets import make_table, resample_target

RESULTS = {"predicted_value": "", "lower_bound": "_lower", "upper_bound": "_upper"}
FEATURES = ["x", "size", "k", "flag", "team", "at"]
SMALL = {"boosting": {"max_iter": 20}, "forest": {"n_estimators": 4}, "kernel-ridge": {"centres": 30}}
MODELS = [
    *({"algorithm": name} for name in ("linear", "polynomial", "ridge", "lasso", "elastic-net", "huber", "svm")),
    *({"algorithm": name} for name in ("splines", "kernel-ridge", "tree", "forest", "boosting")),
    pytest.param({"algorithm": "blend"}, marks=pytest.mark.slow),
    *({"algorithm": "linear", "family": family} for family in ("poisson", "gamma", "tweedie", "logistic")),
    {"algorithm": "boosting", "family": "logistic"},
    {"algorithm": "linear", "by": "team"},
    {"absorb": "k", "interact": "x:team"},
    {"algorithm": "linear", "categorical": "k", "derive": {"odd": "k % 2 + x"}, "time": "at"},
]


def format_case_id(options):
    return "-".join(map(str, options.values()))[:30]


def fit_model(db, options):
    create_table(db, "t", resample_target(make_table(1, 200), options.get("family", "gaussian")))
    features = [name for name in FEATURES if name not in (options.get("by"), options.get("absorb"))]
    param = SMALL.get(options.get("algorithm"))
    db.fit("m", table="t", target="y", features=features, param=param, **{"time": "none"} | options)


def score_new_rows(db):
    """Score rows with missing values and an unseen category, and return the stored predictions."""
    create_table(db, "new", make_table(2, 40, teams=("api", "web", "{{ new }}")).drop(columns="y"))
    db.predict("m", table="new", view="live")
    return fetch_predictions(db, dataset="new")


def assert_predictions_match(actual, stored):
    for name in RESULTS:
        np.testing.assert_allclose(actual[name].astype(float), stored[name], rtol=1e-9, atol=1e-12)
