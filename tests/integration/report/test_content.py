"""Report content, parsed from the HTML without a browser."""

import math
import re
from datetime import date, timedelta
from pathlib import Path

import pyarrow as pa
import pytest

from regsql.errors import RegsqlError
from tests.support.reports import Page, duckdb_only, fit_sales, make_sales, parse_number, render_report, strip_html


@pytest.mark.slow
@pytest.mark.trino
def test_report_metrics_match_views_and_queries_execute(db):
    fit_sales(db, make_sales(4500), segment="region")
    page = render_report(db)
    panels = [
        "verdict",
        "residuals",
        "agreement",
        "extremes",
        "importance",
        "effects",
        "coefficients",
        "candidates",
        "segments",
    ]
    assert list(page.panels) == panels
    [metrics], [confidence] = (
        [row for row in db.show(view) if row["split"] == "test"] for view in ("metrics", "predictive_confidence")
    )
    tiles = {label: parse_number(displayed) for label, displayed in page.get_tiles().items()}
    assert [tiles["Test RMSE"], tiles["Test MAE"], tiles["Baseline RMSE"]] == pytest.approx(
        [metrics["rmse"], metrics["mae"], confidence["baseline_rmse"]], rel=5e-4
    )
    assert tiles["Coverage of bounds"] == pytest.approx(100 * confidence["coverage"], abs=0.05)
    assert page.get_warnings() == "" and page.get_verdict() == "Looks sound"
    worst, source = page.get_rows("extremes")[0], make_sales(4500).to_pylist()[6]
    assert (worst["Key"], parse_number(worst["x"]), worst["region"]) == ("7", source["x"], source["region"])
    [slope] = (row for row in page.get_rows("coefficients") if row["Term"] == "x")
    assert (
        2.98
        < parse_number(slope["Lower"])
        < parse_number(slope["Estimate"].removesuffix("***"))
        < parse_number(slope["Upper"])
        < 3.02
    )
    assert "Standard errors: classical" in strip_html(page.html) and 0 < parse_number(slope["Std. error"]) < 0.01
    assert [row["Input"] for row in page.get_rows("importance")] == ["x", "region", "id"]
    by_segment = {row["segment"]: row["rmse"] for row in db.show("segment_metrics") if row["split"] == "test"}
    assert {row["Segment"]: parse_number(row["RMSE"]) for row in page.get_rows("segments")} == pytest.approx(
        by_segment, rel=5e-4
    )
    for panel in panels:
        assert (queries := page.get_texts(panel, "pre")) and all(len(db.query(sql.rstrip(";"))) for sql in queries)


@pytest.mark.parametrize("keyed", [True, False])
def test_large_table_sample_includes_largest_residuals(db, keyed):
    fit_sales(db, make_sales(30_000) if keyed else make_sales(30_000).drop_columns("id"))
    page = render_report(db)
    train, test = page.get_series("residuals")[:2]
    assert 1700 < len(train["x"]) < 2400 and 1700 < len(test["x"]) < 2400
    assert f"sample of {len(train['x']) + len(test['x']):,} of the 30,000 rows" in page.get_texts("residuals", "p")[0]
    worst = db.query("SELECT error_pct FROM regsql.residuals ORDER BY abs_error_pct DESC LIMIT 50").column("error_pct")
    assert set(worst) <= {*train["y"], *test["y"]}


@pytest.mark.parametrize("key", ["none", "repeated", "composite"])
def test_features_are_joined_for_any_key_type(db, key):
    options = {"none": {}, "repeated": {"key": "half"}, "composite": {"key": "half,code"}}[key]
    table = make_sales().drop_columns("id").append_column("half", [[i % 2 for i in range(300)]])
    table = table.append_column("code", [[f"it's|{i}" for i in range(300)]])
    table = table.set_column(2, "y", [[float(round(y, -1)) for y in table["y"].to_pylist()]])
    fit_sales(db, table, features="x,region", **options)
    rows = render_report(db).get_rows("extremes")
    assert len(rows) == 20
    for row in rows[::5]:
        estimate = db.predict("m", set={"x": row["x"], "region": row["region"]})
        assert estimate.predicted_value == pytest.approx(parse_number(row["Predicted"]), abs=0.006)


@pytest.mark.slow
@pytest.mark.parametrize("change", ["DROP TABLE sales", "ALTER TABLE sales DROP COLUMN x", "DELETE FROM sales"])
def test_missing_source_omits_only_features(db, database, change):
    fit_sales(db, derive={"z": "x * x"})
    db.close()
    database.execute_sql(change)
    page = render_report(db)
    assert page.get_rows("extremes")[0]["Key"] == "7" and "region" not in page.get_rows("extremes")[0]
    assert "can no longer be read" in page.get_texts("extremes", "p")[0]


def test_single_feature_curve_matches_model(db):
    db.demo("salary")
    page = Page("regsql-salary.html")
    [curve], [points] = page.get_series("curve", "curve"), page.get_series("curve")
    assert sorted(zip(points["x"], points["y"], strict=True))[::9] == [(2, 7), (25, 52)]
    assert curve["y"][60] == pytest.approx(db.predict("salary", set={"experience": curve["x"][60]}).predicted_value)
    assert "No rows were held out" in page.get_warnings() and "Test RMSE" not in page.get_tiles()
    assert page.get_rows("candidates")[0]["Settings"] == "degree=2"


def test_time_series_report_has_time_curve_and_monthly_error(db):
    days = [date(2024, 1, 1) + timedelta(i) for i in range(200)]
    fit_sales(db, pa.table({"day": days, "y": [50 + i + math.sin(i * i) for i in range(200)]}))
    page = render_report(db)
    [curve] = page.get_series("curve", "curve")
    assert (curve["y"][0], curve["y"][-1]) == pytest.approx((50, 249), abs=2)
    assert page.get_texts("months", "h2") == ["Error by month"]


@duckdb_only
def test_near_zero_actuals_default_to_absolute_residuals(db):
    table = make_sales()
    fit_sales(db, table.set_column(3, "y", [[y - 180 for y in table["y"].to_pylist()]]))
    assert re.findall(r"checked>(.*?)<", render_report(db).panels["residuals"]) == ["Absolute residuals"]


def test_report_supports_external_predictions(db):
    db.load(pa.table({"guess": [1.0, 2.0, 7.0], "truth": [1.0, 2.0, 4.0], "who": ["a", "b", "c"]}), table="t")
    db.evaluate("m", table="t", predicted="guess", actual="truth")
    page = render_report(db)
    assert list(page.panels) == ["verdict", "residuals", "agreement", "extremes"]
    assert (page.get_tiles()["RMSE"], page.get_tiles()["MAE"]) == ("1.732", "1")
    assert (page.get_rows("extremes")[0]["who"], page.get_rows("extremes")[0]["Deviation"]) == ("c", "+75.00%")
    assert "no better than" in page.get_warnings()


@duckdb_only
def test_grouped_report_shows_coefficient_ranges(db):
    fit_sales(db, by="region")
    intercept = render_report(db).get_rows("coefficients")[0]
    assert intercept["Groups"] == "3"
    assert (parse_number(intercept["Lowest"]), parse_number(intercept["Highest"])) == pytest.approx((100, 120), abs=2)


@pytest.mark.slow
@duckdb_only
def test_report_shows_leakage_warning(db):
    fit_sales(db, make_sales().append_column("invoice", make_sales()["y"]))
    assert render_report(db).get_warnings().startswith('"invoice" almost determines the target')
    assert Page("page.html").get_verdict() == "Too good to be true"


@duckdb_only
def test_report_shows_train_test_shift_warning(db):
    fit_sales(db, pa.concat_tables([make_sales(), make_sales(100, 301, shift=15)]), test_where="id > 300")
    warning_text = render_report(db).get_warnings()
    assert Page("page.html").get_verdict() == "Use with care"
    assert "bounds are too narrow" in warning_text and "are too low" in warning_text and "overfits, or" in warning_text


@pytest.mark.slow
def test_report_shows_degradation_history_and_track_record(db, database):
    fit_sales(db)
    later = make_sales(100, 301, shift=30)
    db.load(later.set_column(3, "y", pa.nulls(100, pa.float64())), table="later")
    db.predict("m", table="later")
    assert not {"history", "track-record"} & set(render_report(db).panels)
    db.load(later, table="later", replace=True)
    db.load(later, table="sales", append=True)
    db.refresh(no_refit=True)
    db.refresh()
    page = render_report(db)
    assert "Degraded: the model" in page.get_warnings() and {"history", "health", "drift"} <= set(page.panels)
    [month] = page.get_rows("track-record")
    assert month["Rows"] == "100" and parse_number(month["Bias"]) == pytest.approx(-30, abs=1)


@pytest.mark.slow
@duckdb_only
def test_overview_lists_all_models_with_verdicts(db, database):
    fit_sales(db)
    db.demo("salary")
    db.close()
    database.execute_sql("DROP TABLE sales")
    db.refresh()
    page = render_report(db, None)
    verdicts = [(row["Model"], row["Verdict"]) for row in page.get_rows("models")]
    assert verdicts == [("m", "Refresh failed"), ("salary", "Use with care")]
    assert page.html.count('data-panel="verdict"') == 2 and "The last refresh did not finish" in page.html


@duckdb_only
def test_invalid_request_modifies_no_file(db, database, tmp_path):
    db.init()
    with pytest.raises(RegsqlError, match="no models"):
        db.report(out="page.html")
    fit_sales(db)
    Path("data.csv").write_text("precious")
    previous = set(tmp_path.iterdir())
    invalid_paths = {
        "no/page.html": "no directory",
        ".": "not a file",
        "data.csv": "ends in .html",
        "a.pdf": "ends in .html",
    }
    for out, message in invalid_paths.items():
        with pytest.raises(RegsqlError, match=message):
            db.report("m", out=out)
    with pytest.raises(RegsqlError, match='No model "n"'):
        db.report("n", out="page.html")
    assert set(tmp_path.iterdir()) == previous and Path("data.csv").read_text() == "precious"


@duckdb_only
def test_failure_preserves_previous_report(db, tmp_path, monkeypatch):
    fit_sales(db)
    Path("page.html").write_text("the last page")
    monkeypatch.setattr("regsql.report.page.render_page", lambda *_: "half a page \ud800")
    with pytest.raises(UnicodeError):
        db.report("m", out="page.html")
    assert Path("page.html").read_text() == "the last page" and not list(tmp_path.glob(".regsql-*"))


@pytest.mark.slow
@duckdb_only
def test_demo_overwrites_only_demo_report(db, tmp_path):
    Path("regsql-loe.html").write_text("mine")
    for version in (1, 2):
        assert db.demo().sections[-1].text.endswith(str(tmp_path / "regsql-loe-2.html"))
        assert f"Version {version}," in Page("regsql-loe-2.html").html
    assert Path("regsql-loe.html").read_text() == "mine"


@duckdb_only
def test_demo_succeeds_in_unwritable_directory(db, tmp_path, monkeypatch):
    db.init()
    (removed := tmp_path / "gone").mkdir()
    monkeypatch.chdir(removed)
    removed.rmdir()  # unlike file permissions, this also blocks root
    assert "regsql report salary --out FILE" in db.demo("salary").notices[-1]


@pytest.mark.slow
@duckdb_only
def test_report_command_prints_output_path(db, database, tmp_path):
    fit_sales(db)
    db.close()
    assert str(tmp_path / "m.html") in database.run_cli("report", "m", "--out", "m.html").stdout
    assert Page("m.html").get_rows("extremes")[0]["Key"] == "7"
