import math

import numpy as np
import pytest

from regsql.catalog.schema import PUBLIC_RELATIONS
from tests.support import DAY, create_table, fetch_column, fetch_predictions, find_row, make_linear_data


def evaluate_pairs(db, pairs, **options):
    actual, predicted = zip(*pairs, strict=True)
    create_table(db, "t", {"a": actual, "p": predicted})
    result = db.evaluate("m", table="t", predicted="p", actual="a", **options)
    return result, db.show("metrics")[0]


@pytest.mark.trino
@pytest.mark.in_ci
def test_metrics_match_numpy(db):
    create_table(db, "t", make_linear_data(400))
    db.fit("m", table="t", target="y", algorithm="linear")
    rows = fetch_predictions(db)
    views = {
        name: list(db.show(name)) for name in ("metrics", "current_metrics", "segment_metrics", "predictive_confidence")
    }
    for split, part in rows.groupby("split"):
        actual, error = part.actual_value.to_numpy(), (part.predicted_value - part.actual_value).to_numpy()
        rmse = np.sqrt(np.mean(error**2))
        expected = {
            "n": len(part),
            "rmse": rmse,
            "mae": np.abs(error).mean(),
            "r2": 1 - rmse**2 / actual.var(),
            "bias": error.mean(),
            "mape_pct": 100 * np.abs(error / actual).mean(),
            "max_abs_error": np.abs(error).max(),
        }
        for view in ("metrics", "current_metrics", "segment_metrics"):
            found = find_row(views[view], split=split)
            assert {name: found[name] for name in expected} == pytest.approx(expected, rel=1e-12, abs=1e-12)
        baseline = np.sqrt(np.mean((actual - rows[rows.split == "train"].actual_value.mean()) ** 2))
        confidence = find_row(views["predictive_confidence"], split=split)
        assert confidence["predictive_confidence_pct"] == pytest.approx(100 * (1 - rmse / baseline))
        assert confidence["coverage"] == pytest.approx(
            part.actual_value.between(part.lower_bound, part.upper_bound).mean()
        )
        assert confidence["within_5_pct"] == pytest.approx(100 * np.mean(np.abs(error / actual) <= 0.05))
    half = (rows.upper_bound - rows.lower_bound) / 2
    assert list(rows.confidence_pct) == pytest.approx(list(100 * (1 - half / rows.predicted_value.abs())))
    assert db.show()[0]["test_rmse"] == pytest.approx(find_row(views["metrics"], split="test")["rmse"])
    assert all(db.show(view).columns[0] == "model" for view in PUBLIC_RELATIONS)


def test_metrics_avoid_integer_division(db):
    assert evaluate_pairs(db, [(10, 8), (20, 25)])[1]["mape_pct"] == pytest.approx(22.5)
    assert [(r["error"], r["residual"], r["error_pct"]) for r in db.query("SELECT * FROM residuals ORDER BY 9")] == [
        (-2, 2, -20),
        (5, -5, 25),
    ]


def test_zero_actual_has_null_percentage_error(db):
    metrics = evaluate_pairs(db, [(0, 1), (10, 12)])[1]
    assert (metrics["mae"], metrics["mape_pct"], metrics["n_mape"]) == (1.5, 20, 1)


@pytest.mark.parametrize("pairs", [[(5, 4)], [(0.1, 1.1)] * 7])
def test_r2_is_null_without_variance(db, pairs):
    metrics = evaluate_pairs(db, pairs)[1]
    assert (metrics["rmse"], metrics["mae"], metrics["r2"]) == (pytest.approx(1), pytest.approx(1), None)


@pytest.mark.trino
def test_incomplete_pairs_are_skipped_and_counted(db):
    result, metrics = evaluate_pairs(db, [(10.0, 7.0), (20.0, None), (math.nan, 3.0)])
    assert (metrics["n"], metrics["rmse"], result.rows_skipped, db.show("runs")[0]["rows_skipped"]) == (1, 3, 2, 2)


def test_segment_and_period_metrics_aggregate_to_total(db):
    data = make_linear_data(300) | {
        "team": ["a", "b", None] * 100,
        "day": np.datetime64("2024-01-20") + DAY * (np.arange(300) // 5),
    }
    create_table(db, "t", data)
    db.evaluate("e", table="t", predicted="x", actual="y", segment="team", time="day")
    cells = db.show("segment_metrics").to_pandas()
    assert set(map(str, cells.period)) == {"2024-01-01", "2024-02-01", "2024-03-01"} and len(cells) == 9
    assert np.sqrt(cells.sum_squared_error.sum() / cells.n.sum()) == pytest.approx(db.show("metrics")[0]["rmse"])
    db.fit("m", table="t", target="y", algorithm="tree", segment="team")
    assert fetch_column(db, "SELECT SUM(n) FROM segment_metrics WHERE model = 'm' AND segment = 'a'")[0] == 100


def test_nonnegative_target_has_nonnegative_bounds(db):
    data = make_linear_data(300)
    create_table(db, "t", data | {"y": np.maximum(data["y"] - 20, 0)})
    db.fit("m", table="t", target="y", algorithm="linear")
    rows = fetch_predictions(db)
    assert rows.predicted_value.min() < 0 and rows.lower_bound.min() == 0 and rows.confidence_pct.min() == 0
