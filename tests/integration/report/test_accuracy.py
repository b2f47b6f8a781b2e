"""Report accuracy: changed source rows, the summary panel, embedded SQL and restricted privileges."""

import math
import re
from pathlib import Path

import pyarrow as pa
import pytest

from regsql.catalog.schema import PUBLIC_RELATIONS
from regsql.formatting import describe_algorithm
from regsql.report import source_rows
from tests.support import execute_sql
from tests.support.reports import Page, duckdb_only, fit_sales, make_sales, parse_number, render_report


@pytest.mark.slow
@pytest.mark.parametrize("keyed", [True, False])
def test_rows_with_changed_features_are_excluded(db, keyed):
    table = make_sales(100).drop_columns(["region"] if keyed else ["region", "id"])
    fit_sales(db, table)
    moved = table["y"][6].as_py()
    execute_sql(db, f"UPDATE sales SET x = x + 1000 WHERE ABS(y - {moved}) < 1e-9 OR x < 5")
    [changed] = db.query("SELECT COUNT(*) AS n FROM sales WHERE x > 1000").column("n")
    page = render_report(db)
    [curve], points = page.get_series("curve", "curve"), [x for series in page.get_series("curve") for x in series["x"]]
    assert len(points) == 100 - changed and max(points + curve["x"]) < 51
    assert f"Left out: {changed} rows that changed in sales" in page.get_texts("curve", "p")[0]
    worst, *others = page.get_rows("extremes")
    assert parse_number(worst["Actual"]) == pytest.approx(moved, abs=0.1) and worst["x"] == ""
    assert 5 <= max(parse_number(row["x"]) for row in others if row["x"]) <= 50
    assert "The inputs are left out for" in page.get_texts("extremes", "p")[0]

    execute_sql(db, "UPDATE sales SET x = x + 1")
    page = render_report(db)
    assert not page.get_series("curve", "curve") and "100 rows that changed" in page.get_texts("curve", "p")[0]
    db.refresh(no_refit=True)
    assert "that changed" not in render_report(db).html


@pytest.mark.slow
@duckdb_only
def test_changed_category_and_external_prediction_are_detected(db):
    fit_sales(db, make_sales().append_column("guess", [[100.0] * 300]), features="x,region")
    db.evaluate("other", table="sales", predicted="guess", actual="y")
    key = render_report(db, "other").get_rows("extremes")[0]["Key"]
    execute_sql(db, "UPDATE sales SET region = CASE region WHEN 'north' THEN 'west' ELSE 'north' END WHERE id = 7")
    execute_sql(db, f"UPDATE sales SET guess = 5 WHERE id = {key}")
    for model in ("m", "other"):
        worst, *others = render_report(db, model).get_rows("extremes")
        assert worst["region"] == "" and all(row["region"] for row in others)


@duckdb_only
def test_features_are_joined_despite_duplicate_actuals(db, monkeypatch):
    monkeypatch.setattr(source_rows, "_MAX_MATCHES", 50)
    fit_sales(db, pa.table({"x": [i / 7 for i in range(200)], "y": [10.0 + 5 * (i > 90) for i in range(200)]}))
    assert [bool(row["x"]) for row in render_report(db).get_rows("extremes")] == [True] * 20


@duckdb_only
def test_summary_uses_plain_language_and_single_rating(db):
    fit_sales(db, pa.table({"id": range(200), "x": range(200), "y": [math.sin(i * i) for i in range(200)]}))
    page = render_report(db)
    page_text = re.sub("<.*?>", "", page.html)
    assert db.show("models").column("status") == ["ok"]
    assert page.get_verdict() == "Not useful" and not re.search(r"\bok\b", page_text)
    order = ["a straight-line model", "Not useful", "on average", "RMSE", "Root mean squared error", "degree=1"]
    assert sorted(order, key=page_text.index) == order


@pytest.mark.slow
@duckdb_only
def test_differing_training_errors_are_explained(db):
    fit_sales(db)
    assert "at the top of the page" not in render_report(db).panels["candidates"]
    db.fit("weighted", table="sales", target="y", features="x", weight="id", algorithm="linear")
    page = render_report(db, "weighted")
    [whole] = (row["RMSE"] for row in page.get_rows("verdict") if row["Split"] == "train")
    searched = page.get_rows("candidates")[0]["Training RMSE"]
    assert searched != whole and f"is {searched} here and {whole} at the top" in page.panels["candidates"]


@duckdb_only
@pytest.mark.parametrize("algorithm", ["splines", "kernel-ridge", "blend"])
def test_smoother_or_blend_shows_description_curve_and_candidate(db, algorithm):
    fit_sales(db, make_sales(80), features="x", algorithm=algorithm)
    page = render_report(db)
    assert describe_algorithm(algorithm) in page.html and "that changed" not in page.html
    [curve] = page.get_series("curve", "curve")
    assert curve["y"][60] == pytest.approx(db.predict("m", set={"x": curve["x"][60]}).predicted_value)
    assert page.get_rows("candidates")[0]["Algorithm"] == f"{algorithm} (chosen)"


@pytest.mark.slow
def test_degraded_report_leads_with_health_and_drift_until_refit(db):
    fit_sales(db)
    db.load(make_sales(60, 301), table="sales", append=True)
    db.refresh(no_refit=True)
    assert list(render_report(db).panels)[1] == "residuals"
    later = make_sales(60, 401)
    db.load(later.set_column(1, "x", [[x + 40 for x in later["x"].to_pylist()]]), table="sales", append=True)
    db.refresh(no_refit=True)
    page, checks = render_report(db), list(db.show("health"))
    assert page.get_verdict() == "Degraded" and list(page.panels)[:3] == ["verdict", "health", "drift"]
    ratio = re.fullmatch(r"On the latest 60 rows, its errors were (.*) times as .*", page.get_texts("verdict", "p")[1])[
        1
    ]
    assert parse_number(ratio) == pytest.approx(checks[-1]["rmse"] / checks[-1]["expected_rmse"], abs=0.5)
    assert parse_number(page.get_tiles()["Latest RMSE"]) == pytest.approx(checks[-1]["rmse"], rel=1e-3)
    assert "Predictive confidence" not in page.get_tiles()
    assert [row["Status"] for row in page.get_rows("health")] == ["degraded", "ok"]
    assert [(row["Input"], row["Finding"]) for row in page.get_rows("drift")] == [
        ("x", "drifted"),
        ("region", "no sign"),
    ]
    assert all(len(db.query(sql)) for panel in page.panels for sql in page.get_texts(panel, "pre"))

    db.fit("m", table="sales", target="y", algorithm="linear")
    page = render_report(db)
    assert page.get_verdict() != "Degraded" and "drift" not in page.panels
    assert "has cleared the status" in page.get_texts("health", "p")[0]


@pytest.mark.slow
def test_panel_sql_uses_actual_names_and_runs_from_file_or_stdin(db, database):
    fit_sales(db, make_sales(60).drop_columns("region").rename_columns(["id", "Größe $m", "y"]))
    page = render_report(db)
    assert db.query(page.get_texts("curve", "pre")[-1]).columns[:2] == ["Größe $m", "predicted_value"]
    sql = page.get_texts("extremes", "pre")[-1]
    db.close()
    Path("worst.sql").write_text(f"-- The worst rows\n{sql}\n", encoding="utf-8-sig")
    printed = database.run_cli("query", "--file", "worst.sql", "--format", "csv").stdout
    assert printed.replace('"', "").splitlines()[0] == "id,y,Größe $m" and len(printed.splitlines()) > 20
    assert database.run_cli("query", "--format", "csv", stdin=sql).stdout == printed


@pytest.mark.slow
@duckdb_only
def test_unreadable_query_is_rejected_with_cause(db, database):
    db.init()
    db.close()
    Path("wide.sql").write_text("SELECT 1", encoding="utf-16")
    assert "42" in database.run_cli("query", "-", stdin="SELECT 6 * 7 AS answer").stdout
    assert "not UTF-8" in database.run_cli("query", "--file", "wide.sql", status=1).stderr
    assert "No such file" in database.run_cli("query", "--file", "none.sql", status=1).stderr
    assert "use --file wide.sql" in database.run_cli("query", "wide.sql", status=2).stderr
    assert "not both" in database.run_cli("query", "SELECT 1", "--file", "wide.sql", status=2).stderr


@pytest.mark.slow
@pytest.mark.only("postgresql")
def test_report_adapts_to_role_privileges(db, create_role):
    role, reader = create_role()
    fit_sales(db, by="region")
    db.load(make_sales(60, 301, shift=30), table="sales", append=True)
    db.refresh(no_refit=True)

    def render_as_reader():
        with reader.connect() as reader_db:
            reader_db.report("m", out="theirs.html")
        page = Page("theirs.html")
        assert page.get_verdict() == "Degraded" and {"health", "drift", "coefficients"} <= set(page.panels)
        return page

    views = ", ".join(f"regsql.{view}" for view in PUBLIC_RELATIONS)
    execute_sql(db, f'GRANT USAGE ON SCHEMA regsql TO "{role}"', f'GRANT SELECT ON {views} TO "{role}"')
    assert "lacks the rights to show inputs" in render_as_reader().panels["verdict"]
    db.grant(role, summaries=True)
    assert "lacks the rights to show single rows" in render_as_reader().panels["verdict"]
    db.grant(role)
    assert "or not by you" in render_as_reader().get_texts("extremes", "p")[0]
    execute_sql(db, f'GRANT SELECT ON sales TO "{role}"')
    assert render_as_reader().get_rows("extremes") == render_report(db).get_rows("extremes")


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_drift_panel_is_removed_when_warning_clears(db):
    fit_sales(db)
    later = make_sales(60, 401)
    db.load(later.set_column(1, "x", [[x + 40 for x in later["x"].to_pylist()]]), table="sales", append=True)
    db.refresh(no_refit=True)
    assert "drift" in db.show("warnings").column("code") and "drift" in render_report(db).panels
    db.promote("m", 1)
    assert "drift" not in db.show("warnings").column("code") and "drift" not in render_report(db).panels


def test_unscored_imported_model_reports_no_privilege_error(db):
    fit_sales(db)
    db.save("m", out="m.json")
    db.drop("m")
    db.import_model("m", "m.json")
    assert not any("lacks the rights" in text for text in render_report(db).get_texts("verdict", "p"))
