"""Reports for binary classification models."""

import numpy as np
import pyarrow as pa
import pytest
from scipy.stats import binomtest

from tests.support import fetch_predictions, find_row
from tests.support.classification import fit_churn, make_churn
from tests.support.reports import Page, duckdb_only, fit_sales, parse_number, render_report, strip_html


@pytest.mark.slow
@pytest.mark.trino
def test_binary_report_shows_probabilities_and_calibration(db):
    fit_churn(db, make_churn())
    page = render_report(db)
    assert list(page.panels)[:4] == ["verdict", "calibration", "curve", "extremes"]
    assert "Predicts the probability that y is left, in sales, with a logistic regression." in strip_html(page.html)
    assert "log-odds that y is left" in page.get_texts("coefficients", "p")[0]
    metrics, tiles = find_row(db.show("probability_metrics"), split="test"), page.get_tiles()
    displayed = [parse_number(tiles[f"Test {name}"]) for name in ("AUC", "log loss", "Brier score")]
    assert displayed == pytest.approx([metrics[name] for name in ("auc", "log_loss", "brier")], rel=5e-4)
    assert page.get_verdict() == "Looks sound" and "MAPE" not in page.html and "Deviation" not in page.html

    rows = fetch_predictions(db).query("split == 'test'").sort_values("predicted_value")
    [points], groups, start = page.get_series("calibration"), page.get_rows("calibration"), 0
    for group, predicted, observed in zip(groups, points["x"], points["y"], strict=True):
        part = rows[start : (start := start + int(group["Rows"]))]
        assert [predicted, observed] == pytest.approx(100 * part[["predicted_value", "actual_value"]].mean().to_numpy())
        interval = binomtest(int(part.actual_value.sum()), len(part)).proportion_ci(method="wilson")
        assert [parse_number(end) / 100 for end in group["95% interval"].split(" to ")] == pytest.approx(
            interval, abs=1e-3
        )
    assert start == len(rows) and len(groups) >= 3

    assert sum(len(series["x"]) for series in page.get_series("curve")) == 600
    worst = page.get_rows("extremes")[0]
    source = make_churn().to_pylist()[int(worst["Key"])]
    assert (worst["Actual"], parse_number(worst["x"])) == (source["y"], source["x"])
    assert all(len(db.query(sql)) for panel in page.panels for sql in page.get_texts(panel, "pre"))


@duckdb_only
def test_equal_probabilities_share_calibration_bin(db):
    fit_churn(db, make_churn(2000, 0, 1, whole_inputs=True), store="holdout")
    page = render_report(db)
    assert len(page.get_rows("calibration")) == 3 and "y is true" in page.html


@duckdb_only
def test_linear_probability_model_is_not_labelled_logistic(db):
    fit_sales(db, make_churn(no=False, yes=True))
    page = render_report(db)
    assert "with a straight-line model" in page.html and "calibration" in page.panels
    assert "The change in the probability that y is true" in page.get_texts("coefficients", "p")[0]


@duckdb_only
def test_single_class_test_set_has_no_auc(db):
    fit_churn(db, make_churn(), test_where="y = 'left' AND id < 100")
    page = render_report(db)
    assert page.get_tiles()["Test AUC"] == "–" and "have the same answer" in page.get_texts("verdict", "p")[1]


@duckdb_only
def test_fractional_target_is_not_binary(db):
    fit_churn(db, pa.table({"x": range(1, 100), "y": [x / 100 for x in range(1, 100)]}))
    page = render_report(db)
    assert "residuals" in page.panels and "The change in logit(y)" in page.get_texts("coefficients", "p")[0]


@duckdb_only
@pytest.mark.parametrize("slope", [0, 1])
def test_rare_class_verdict_reflects_ranking_quality(db, slope):
    rng = np.random.default_rng(0)
    x = rng.normal(size=20_000)
    fit_churn(db, pa.table({"id": range(len(x)), "x": x, "y": rng.random(len(x)) < 1 / (1 + np.exp(4 - slope * x))}))
    assert find_row(db.show("predictive_confidence"), split="test")["predictive_confidence_pct"] < 5
    assert ("Not useful" in strip_html(render_report(db).html)) == (slope == 0)


@pytest.mark.only("postgresql")
def test_summary_only_role_gets_metrics_without_calibration(db, create_role):
    role, reader = create_role()
    fit_churn(db, make_churn())
    db.grant(role, summaries=True)
    with reader.connect() as reader_db:
        reader_db.report("m", out="theirs.html")
    page = Page("theirs.html")
    assert page.get_tiles() == render_report(db).get_tiles() and "y is left" in page.html
    assert "calibration" not in page.panels and "single rows and calibration" in page.panels["verdict"]
