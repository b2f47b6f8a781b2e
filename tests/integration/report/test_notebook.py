"""Notebook rendering and DataFrame conversion of results."""

from datetime import date

import pytest

from tests.support.reports import fit_sales, make_sales


def test_rows_convert_to_arrow_pandas_and_polars(db):
    db.init()
    rows = db.query("SELECT * FROM (VALUES (1, 'a', DATE '2024-02-29'), (2, NULL, NULL)) AS t (n, s, d) ORDER BY n")
    expected = [{"n": 1, "s": "a", "d": date(2024, 2, 29)}, {"n": 2, "s": None, "d": None}]
    assert rows.to_arrow().to_pylist() == rows.to_polars().to_dicts() == expected
    frame = rows.to_pandas()
    assert frame.iloc[0].to_dict() == expected[0] and frame.iloc[1].isna().tolist() == [False, True, True]


@pytest.mark.only("duckdb")
def test_fit_result_renders_compact_summary(db):
    result = fit_sales(db, make_sales().append_column("<script>", [[1] * 300]))
    html = result._repr_html_()
    assert "Fitted m version 1" in html and html.count("<tr>") == 3
    assert f"<td>{result.metrics[1]['rmse']:.6g}</td>" in html
    assert "&lt;script&gt;" in html and "<script>" not in html


@pytest.mark.only("duckdb")
def test_long_results_are_truncated(db):
    fit_sales(db)
    html = db.show("predictions")._repr_html_()
    assert html.count("<tr>") == 21 and html.endswith("280 more rows")
