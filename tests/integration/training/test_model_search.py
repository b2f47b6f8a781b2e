import threading

import numpy as np
import pytest

from regsql.engines import Engine
from regsql.options import ALGORITHMS
from tests.support import create_table, fetch_predictions, find_row, make_linear_data

pytestmark = pytest.mark.only("duckdb")  # model search runs in memory on every engine


@pytest.mark.slow
def test_auto_prefers_linear_on_ties_and_lists_all_candidates(db):
    create_table(db, "t", make_linear_data(300) | {"noise": np.random.default_rng(9).normal(size=300)})
    assert db.fit("m", table="t", target="y").algorithm == "linear"
    candidates = db.show("candidates")
    assert candidates[0]["chosen"]
    assert set(candidates.column("algorithm")) == set(ALGORITHMS) - {"auto"}
    assert all((row["cv_rmse"] is None) == bool(row["reason"]) for row in candidates)
    features = db.show("features")
    assert features.column("feature") == ["x", "z", "noise", "id"] and abs(features[2]["importance"]) < 0.05


@pytest.mark.slow
@pytest.mark.only("duckdb", "postgresql")
def test_auto_selects_trees_for_step_function_deterministically(db, force_sampling):
    data = make_linear_data(1500)
    create_table(db, "t", data | {"y": 10.0 * ((data["x"] > 10) ^ (data["z"] > 1)) + np.sin(data["id"])})
    assert db.fit("m", table="t", target="y").algorithm in ("tree", "forest", "boosting", "blend")
    create_table(db, "t", db.query("SELECT * FROM t ORDER BY z").to_arrow())
    first = db.sql("m")
    db.fit("m", table="t", target="y")
    assert db.sql("m").partition("\n")[2] == first.partition("\n")[2]


def test_auto_log_transforms_power_law_and_clips_extreme_input(db):
    rng = np.random.default_rng(0)
    size, cost = rng.lognormal(3, 1, (2, 45))
    effort = 3 * size**1.2 * cost**0.5 * rng.lognormal(0, 0.05, 45)
    create_table(db, "t", {"size": size, "cost": cost, "effort": effort})
    db.fit("m", table="t", target="effort")
    assert find_row(db.show("coefficients"), term="ln(size)")["estimate"] == pytest.approx(1.2, abs=0.05)
    create_table(db, "new", {"size": [1e12, -5, 0], "cost": [20.0] * 3})
    assert "1 row of new had inputs so extreme" in db.predict("m", table="new").notices[0]
    assert fetch_predictions(db, dataset="new").predicted_value.between(0, 2 * effort.max()).all()


@pytest.mark.slow
def test_selected_linear_model_is_refitted_on_full_table(db, force_sampling):
    create_table(db, "t", make_linear_data(4000))
    result = db.fit("m", table="t", target="y")
    assert result.algorithm == "linear" and db.show("versions")[0]["n_train"] == result.metrics[0]["n"]
    assert find_row(db.show("candidates"), chosen=True)["train_rmse"] == pytest.approx(result.metrics[0]["rmse"])


def test_target_leakage_emits_warning(db):
    data = make_linear_data(100)
    create_table(db, "t", data | {"invoice": 1.2 * data["y"] + 0.01 * data["z"]})
    [warning] = (n for n in db.fit("m", table="t", target="y", algorithm="linear").notices if "almost determines" in n)
    assert warning.startswith('"invoice"') and db.show("versions")[0]["notes"] == warning


def test_capped_training_sample_is_reported_and_all_rows_are_scored(db, force_sampling):
    create_table(db, "t", make_linear_data(5000))
    result = db.fit("m", table="t", target="y", algorithm="tree", param={"max_rows": 2000})
    assert 1800 < db.show("versions")[0]["n_train"] <= 2000 and "repeatable sample" in str(result)
    assert result.rows_written == 5000


@pytest.mark.parametrize("algorithm", ["linear", "tree", "huber"])
def test_intervals_cover_heteroscedastic_errors(db, algorithm):
    rng = np.random.default_rng(1)
    x = rng.uniform(1, 10, 12_000)
    create_table(db, "t", {"id": range(12_000), "x": x, "y": 10 * x + x * rng.normal(size=12_000)})
    db.fit("m", table="t", target="y", algorithm=algorithm, level=0.9, test_fraction=0.5)
    test = db.query("SELECT * FROM residuals WHERE split = 'test' ORDER BY predicted_value").to_pandas()
    low, _, high = thirds = [test.iloc[part] for part in np.array_split(range(len(test)), 3)]
    assert all(0.87 < third.covered.mean() < 0.93 for third in thirds)
    assert (high.upper_bound - high.lower_bound).mean() > 2 * (low.upper_bound - low.lower_bound).mean()


@pytest.mark.slow
def test_temporal_blend_training_queries_from_one_thread(db, monkeypatch):
    data, threads, reporting = make_linear_data(300), set(), Engine.translate_errors
    create_table(db, "t", data | {"day": data["id"], "y": data["y"] + 3 * (data["x"] > 10) * (data["z"] > 2)})
    monkeypatch.setattr(
        Engine, "translate_errors", lambda *arguments: threads.add(threading.get_ident()) or reporting(*arguments)
    )
    assert " + " in str(db.fit("m", table="t", target="y", time="day", algorithm="blend"))
    assert threads == {threading.get_ident()}
