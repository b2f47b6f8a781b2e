"""SQL predictions equal the fitted estimator's `predict` for every algorithm and feature type.

Preprocessing is reimplemented here in pandas from the stored model parameters.
"""

import json

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import ElasticNet, Lasso, LinearRegression, Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler
from sklearn.tree import DecisionTreeRegressor

from regsql.catalog.records import read_current_version
from regsql.estimators.boosting import Booster
from regsql.estimators.design import PreparedRows
from regsql.estimators.in_memory_estimator import InMemoryEstimator
from regsql.estimators.registry import ESTIMATORS
from regsql.estimators.sklearn_learners import SklearnLearner
from regsql.models.trees import LEAF, TreeEnsemble
from regsql.training import pipeline
from tests.support import create_table, fetch_predictions
from tests.support.datasets import make_table, resample_target

IN_MEMORY_ESTIMATORS = [estimator for estimator in ESTIMATORS if isinstance(estimator, InMemoryEstimator)]
SKLEARN_ESTIMATORS = [estimator for estimator in IN_MEMORY_ESTIMATORS if isinstance(estimator.learner, SklearnLearner)]
FIXED = {
    "svm": {"C": 1, "epsilon": 0.1},
    "tree": {"max_leaf_nodes": 256},
    "forest": {"n_estimators": 8, "max_features": 0.5},
    "boosting": {"max_iter": 30, "learning_rate": 0.2, "max_leaf_nodes": 12, "min_samples_leaf": 3},
}
ORACLES = {
    "linear": ({}, LinearRegression()),
    "polynomial": ({}, LinearRegression()),
    "ridge": ({"alpha": 3}, Ridge(3)),
    "lasso": ({"alpha": 0.05}, Lasso(0.05, tol=1e-14, max_iter=10**5)),
    "elastic-net": ({"alpha": 0.05}, ElasticNet(0.05, tol=1e-14, max_iter=10**5)),
}


def preprocess_features(frame, preprocessor, degree=1):
    def get_category_labels(category):
        values = frame[category.input]
        values = (values.dt.day_of_week + 1).astype("Int64") if category.calendar_field == "weekday" else values
        return values.astype("string").fillna("(missing)")

    ranked = -np.sort(
        -frame[list(preprocessor.sorted_imputed_values)].fillna(preprocessor.sorted_imputed_values).to_numpy(float),
        axis=1,
    )
    columns = []
    for numeric_feature in preprocessor.numeric_features:
        if numeric_feature.category:
            values = get_category_labels(numeric_feature.category).map(
                dict(zip(numeric_feature.category.levels, numeric_feature.encoding[1:], strict=True))
            )
        elif numeric_feature.is_time:
            values = (frame[numeric_feature.input] - pd.Timestamp(0)) / pd.Timedelta(days=1)
        else:
            values = (
                frame[numeric_feature.input] if numeric_feature.input else pd.Series(ranked[:, numeric_feature.rank])
            )
        values = values.astype(float)
        values = (values if numeric_feature.log_floor is None else np.log(values)).fillna(numeric_feature.imputed_value)
        columns.append(
            ((values.clip(*numeric_feature.clip) if numeric_feature.clip else values) - numeric_feature.centre)
            * numeric_feature.scale
        )
    columns = list(PolynomialFeatures(degree, include_bias=False).fit_transform(np.column_stack(columns)).T)
    for levels in preprocessor.one_hot_encodings:
        values = get_category_labels(levels.category)
        for label, fraction in zip(levels.labels, levels.frequencies, strict=True):
            columns.append(np.where(values.isin(levels.labels), values == label, fraction))
    return np.column_stack(columns).astype(float)


def set_threshold_values(frame, model):
    """Set x in `frame` to values at, just below and just above the split thresholds of `model`."""
    if isinstance(model.predictor, TreeEnsemble):
        [(index, numeric_feature)] = [
            (i, n) for i, n in enumerate(model.preprocessor.numeric_features) if n.name == "x"
        ]
        cuts = [
            v
            for tree in model.predictor.trees
            for n, v in zip(tree.feature_index, tree.value, strict=True)
            if n == index != LEAF
        ]
        cuts = np.array(cuts[:40]) / numeric_feature.scale + numeric_feature.centre
        near = np.r_[cuts, np.nextafter(cuts, 9), np.nextafter(cuts, -9), cuts.astype(np.float32)]
        frame.loc[: len(near) - 1, "x"] = near
    return frame


def record_calls(monkeypatch, owner, name):
    """Patch `owner.name` and return a list that records each call's first argument and result."""
    calls, function = [], getattr(owner, name)

    def record_call(*arguments):
        calls.append((arguments[0], function(*arguments)))
        return calls[-1][1]

    monkeypatch.setattr(owner, name, record_call)
    return calls


def predict_with_xgboost(booster, feature_matrix):
    """Sum the leaf values that `booster` selects in double precision, because XGBoost sums in float32."""
    zeros = np.zeros(len(feature_matrix))
    matrix = booster.build_dmatrix(PreparedRows(feature_matrix, *[zeros] * 9))
    trees = json.loads(booster.xgboost.save_raw("json"))["learner"]["gradient_booster"]["model"]["trees"]
    leaves = booster.xgboost.predict(matrix, pred_leaf=True).astype(int).T
    outputs = booster._base_margin + sum(
        np.array(tree["split_conditions"])[at] for tree, at in zip(trees, leaves, strict=True)
    )
    np.testing.assert_allclose(outputs, booster.predict_margin(matrix), atol=1e-4)
    return outputs


def assert_sql_parity(db, monkeypatch, algorithm, param, n=300, seed=0, **options):
    estimators, boosters = (
        record_calls(monkeypatch, SklearnLearner, "fit"),
        record_calls(monkeypatch, Booster, "export_predictor"),
    )
    old = make_table(seed, n)
    create_table(db, "t", old)
    options = {"sorted": "a,b,c", "log": "size", "outliers": "clip", "time": "none", "test_fraction": 0} | options
    db.fit("m", table="t", target="y", algorithm=algorithm, param=param, seed=seed, **options)
    model = read_current_version(db._engine("read"), "m").artifact.model
    new = set_threshold_values(make_table(seed + 100, 200, teams=("api", "O'Neil", "never seen")), model)
    degree = options.get("degree", 1)
    if estimators or boosters:
        feature_matrix = preprocess_features(new, model.preprocessor)
        outputs = (
            predict_with_xgboost(boosters[-1][0], feature_matrix)
            if boosters
            else estimators[-1][1].predict(feature_matrix)
        )
        expected = outputs / model.target.scale + model.target.centre
    else:
        oracle = make_pipeline(StandardScaler(), ORACLES[algorithm][1]).fit(
            preprocess_features(old, model.preprocessor, degree), old.y
        )
        expected = oracle.predict(preprocess_features(new, model.preprocessor, degree))
    create_table(db, "new", new)
    db.predict("m", table="new")
    stored = fetch_predictions(db, dataset="new")
    standalone_result = db.query(db.sql("m", table="new")).to_pandas().sort_values("id")
    np.testing.assert_allclose(stored.predicted_value, expected, rtol=0, atol=1e-9 * old.y.std())
    for name in ("predicted_value", "lower_bound", "upper_bound", "confidence_pct"):
        np.testing.assert_allclose(standalone_result[name], stored[name], rtol=1e-12, equal_nan=False)
    return model


@pytest.mark.trino
@pytest.mark.parametrize("algorithm", ORACLES)
def test_gram_estimator_sql_matches_reference(db, monkeypatch, algorithm):
    assert_sql_parity(
        db, monkeypatch, algorithm, ORACLES[algorithm][0], degree=2 if algorithm in ("polynomial", "ridge") else 1
    )


def build_case(learner, seed):
    """Build a test parameter. Separate tests cover full-size forests and boosting on Trino."""
    on_trino = seed == 1 and learner.algorithm not in ("forest", "boosting")
    name = f"{learner.algorithm}-{learner.predictor_type}-{seed}"
    return pytest.param(
        learner,
        seed,
        id=name,
        marks=[pytest.mark.trino] * on_trino + [pytest.mark.in_ci] * (learner.predictor_type == "trees"),
    )


@pytest.mark.parametrize(
    ("learner", "seed"),
    [build_case(learner, seed) for learner in (*SKLEARN_ESTIMATORS, IN_MEMORY_ESTIMATORS[-1]) for seed in (1, 2)],
)
def test_in_memory_estimator_sql_matches_predict(db, monkeypatch, learner, seed):
    kernel = (
        {"kernel": "rbf" if learner.predictor_type == "kernels" else "linear"} if "kernel" in learner.parameters else {}
    )
    model = assert_sql_parity(db, monkeypatch, learner.algorithm, FIXED.get(learner.algorithm, {}) | kernel, seed=seed)
    assert type(model.predictor).__struct_config__.tag == learner.predictor_type


@pytest.mark.slow
@pytest.mark.trino
@pytest.mark.once
@pytest.mark.parametrize(
    ("algorithm", "family"),
    [
        ("blend", "gaussian"),
        *(("blend", family) for family in ("poisson", "gamma", "tweedie", "logistic")),
        *(("boosting", family) for family in ("poisson", "gamma", "tweedie", "logistic")),
        ("splines", "gaussian"),
        ("splines", "logistic"),
        ("kernel-ridge", "gaussian"),
    ],
)
def test_blend_smoother_and_glm_sql_match_predict(db, monkeypatch, algorithm, family):
    solved = record_calls(monkeypatch, pipeline, "fit_selected_model")
    create_table(db, "t", resample_target(make_table(3, 400), family))
    db.fit("m", table="t", target="y", algorithm=algorithm, family=family, sorted="a,b,c", time="none")
    [(_, in_memory)] = solved
    stored, standalone_result = fetch_predictions(db), db.query(db.sql("m")).to_pandas().sort_values("id")
    tested = stored[stored.split == "test"].predicted_value
    has_xgboost = algorithm in ("blend", "boosting")  # The estimator sums in single precision.
    np.testing.assert_allclose(
        np.sort(tested), np.sort(in_memory.predict(in_memory.test_rows)), rtol=2e-5 if has_xgboost else 1e-9
    )
    for name in ("predicted_value", "lower_bound", "upper_bound"):
        np.testing.assert_allclose(standalone_result[name], stored[name], rtol=1e-11, atol=1e-12)
    assert algorithm != "blend" or family != "gaussian" or len(in_memory.components) > 1
    first = stored.predicted_value
    assert db.refresh(force=True).status == "ok" and db.show("models")[0]["version"] == 2
    np.testing.assert_allclose(fetch_predictions(db).predicted_value, first, rtol=1e-9)


@pytest.mark.parametrize("param", [{"kernel": "linear"}, {"gamma": 0.1}])
def test_approximate_svm_sql_matches_predict(db, monkeypatch, param):
    model = assert_sql_parity(db, monkeypatch, "svm", FIXED["svm"] | param, n=2100)
    assert len(getattr(model.predictor, "centres", ())) <= 300


@pytest.mark.slow
@pytest.mark.trino
def test_sql_for_300_boosted_trees_matches_predict(db, monkeypatch):
    param = FIXED["boosting"] | {"max_iter": 300, "max_leaf_nodes": 31, "learning_rate": 0.05}
    assert len(assert_sql_parity(db, monkeypatch, "boosting", param).predictor.trees) == 300


@pytest.mark.slow
@pytest.mark.trino
def test_sql_for_large_trees_matches_predict(db, monkeypatch):
    """The constant count exceeds the limit of one compiled Trino class."""
    param = {"splitter": "random", "n_estimators": 10, "max_leaf_nodes": 1024, "max_features": 0.9, "max_depth": 30}
    trees = assert_sql_parity(db, monkeypatch, "forest", param | {"min_samples_leaf": 2}, n=6000).predictor.trees
    assert [tree.feature_index.count(LEAF) for tree in trees] == [1024] * 10


def test_float32_threshold_is_compared_exactly(db):
    create_table(db, "t", {"x": [0.1, 0.2], "y": [10, 20]})
    db.fit("m", table="t", target="y", algorithm="tree")
    oracle = DecisionTreeRegressor().fit([[0.1], [0.2]], [10, 20])
    for x in (0.15, 0.149999995, 0.149999999, 0.15000001):
        assert db.predict("m", set={"x": x}).predicted_value == oracle.predict([[x]])[0]


@pytest.mark.parametrize(
    "algorithm", ["auto", "linear", "huber", "svm", "splines", "kernel-ridge", "tree", "forest", "boosting", "blend"]
)
def test_constant_target_is_predicted(db, algorithm):
    create_table(db, "t", {"x": range(12), "y": [7] * 12})
    db.fit("m", table="t", target="y", algorithm=algorithm)
    assert list(fetch_predictions(db).predicted_value) == pytest.approx([7] * 12, abs=1e-12)


def test_distant_row_predicts_kernel_intercept(db):
    create_table(db, "t", {"x": range(30), "y": np.sin(np.arange(30))})
    db.fit("m", table="t", target="y", algorithm="svm", param={"kernel": "rbf"})
    model = read_current_version(db._engine("read"), "m").artifact.model
    create_table(db, "new", {"x": [900.0, 1e50], "y": [0, 0]})
    db.predict("m", table="new")
    intercept = model.predictor.intercept / model.target.scale + model.target.centre
    assert list(fetch_predictions(db, dataset="new").predicted_value) == pytest.approx([intercept] * 2, abs=1e-15)
