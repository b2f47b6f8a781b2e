"""Report rendering in headless Chromium."""

import math
import shutil
from contextlib import contextmanager

import pyarrow as pa
import pytest

import regsql
from tests.support import series
from tests.support.classification import fit_churn, make_churn
from tests.support.dependencies import skip_unless_ci
from tests.support.reports import duckdb_only, fit_sales, make_sales, parse_number

LONG_NAME = "customer_lifetime_value_forecast_quarterly"
PRINT_WIDTH_PX = 700  # width in pixels of an A4 page, excluding margins

PLOT_VIEW_JS = "plot => Bokeh.index.roots.find(view => plot.contains(view.el))"
# Returns the screen coordinates of the first point.
FIRST_POINT_JS = f"""plot => {{
  const view = ({PLOT_VIEW_JS})(plot), box = view.canvas_view.el.getBoundingClientRect()
  const {{x, y}} = view.model.renderers.find(r => r.name == "dots").data_source.data
  return [box.left + view.frame.x_scale.compute(x[0]), box.top + view.frame.y_scale.compute(y[0])]
}}"""
# Returns the counts of blue and orange pixels.
PIXEL_COUNTS_JS = f"""plot => {{
  const canvas = ({PLOT_VIEW_JS})(plot).export("png").canvas, found = [0, 0]
  const pixels = canvas.getContext("2d").getImageData(0, 80, canvas.width, canvas.height - 80).data
  for (let i = 0; i < pixels.length; i += 4) {{
    if (Math.abs(pixels[i] - pixels[i + 2]) > 100) found[+(pixels[i] > pixels[i + 2])]++
  }}
  return found
}}"""
# Select the elements whose text wraps, and those that overflow the right edge of the viewport.
WRAPPED_TEXT_JS = """found => found.filter(element => {
  const range = new Range()
  range.selectNodeContents(element)
  return new Set([...range.getClientRects()].map(box => box.top)).size > 1 || element.scrollWidth > element.offsetWidth
}).map(element => element.textContent)"""
OVERFLOWING_TEXT_JS = "found => found.filter(e => e.getBoundingClientRect().right > innerWidth).map(e => e.textContent)"


@pytest.fixture(scope="module")
def browser():
    if not (path := shutil.which("chromium") or shutil.which("chromium-browser")):
        skip_unless_ci("Chromium is not on PATH, so the report was not opened in a browser")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@contextmanager
def open_page(browser, path, width=1280):
    """Yield a browser page for `path`, and assert that it makes no network request and logs no error."""
    page = browser.new_page(viewport={"width": width, "height": 900}, offline=True, has_touch=width < 600)
    requests, console_errors = [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("console", lambda message: message.type in ("error", "warning") and console_errors.append(message.text))
    page.on("pageerror", lambda error: console_errors.append(str(error)))
    page.goto(path.as_uri())
    wait_for_plots(page)
    yield page
    page.close()
    assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()]
    assert console_errors == []


def wait_for_plots(page):
    page.wait_for_function(
        "[...document.querySelectorAll('.plot')].every(p => !p.checkVisibility() || p.matches('.drawn'))"
        " && Bokeh.documents.every(d => d.is_idle)"
    )


@pytest.fixture(scope="module")
def long_name_reports(tmp_path_factory):
    """Return a directory of reports for a model with long names, many features and errors above 1e9."""
    directory, table = tmp_path_factory.mktemp("awkward"), make_sales(100)
    actuals = [1e9 * y for y in table["y"].to_pylist()]
    more = {f"input_{i}": [math.sin(i * row * row) for row in range(100)] for i in range(1, 9)}
    keys = [f"order{key:037}" for key in range(1, 101)]
    columns = {"k": keys, LONG_NAME.upper()[::-1]: table["x"], "region": table["region"], **more, LONG_NAME: actuals}
    with regsql.connect(str(directory / "test.duckdb")) as db:
        db.load(pa.table(columns), table=LONG_NAME)
        db.fit(LONG_NAME, table=LONG_NAME, target=LONG_NAME, key="k", segment="region", algorithm="linear")
        db.report(LONG_NAME, out=directory / "one.html")
        db.report(out=directory / "all.html")
    return directory


@pytest.fixture(scope="module")
def phone(browser, long_name_reports):
    with open_page(browser, long_name_reports / "all.html", width=390) as page:
        yield page


@pytest.fixture(scope="module")
def desktop(browser, long_name_reports):
    with open_page(browser, long_name_reports / "one.html") as page:
        yield page


@pytest.mark.trino
def test_plots_render_offline_and_rmse_matches_view(db, browser, tmp_path):
    fit_sales(db, features="x", algorithm="polynomial")
    db.report("m", out="m.html")
    [rmse] = db.query("SELECT rmse FROM regsql.metrics WHERE split = 'test'").column("rmse")
    with open_page(browser, tmp_path / "m.html") as page:
        assert parse_number(page.locator("dt:text-is('Test RMSE') + dd").inner_text()) == float(f"{rmse:.4g}")
        plots = page.locator(".plot:visible")
        assert plots.count() == 5
        of_splits = [plot.evaluate(PIXEL_COUNTS_JS) for plot in plots.all()]
        what_if = of_splits.pop(3)  # The plot uses a single colour.
        assert all(min(colours) > 100 for colours in of_splits) and max(what_if) > 100
        assert plots.first.get_attribute("aria-label") == "Percentage deviation"
        page.get_by_role("radio", name="Absolute residuals").first.check()
        wait_for_plots(page)
        assert plots.first.get_attribute("aria-label") == "Absolute residuals"
        assert min(plots.first.evaluate(PIXEL_COUNTS_JS)) > 100


@duckdb_only
def test_names_are_escaped_on_mobile_viewport(db, browser, tmp_path):
    model, target, level = "</script><script>alert(1)</script>", "$$@{x}<b>$$", "<img src=x>{{7*7}}"
    table = make_sales(60)
    regions = [level if region == "north" else "@{x}" for region in table["region"].to_pylist()]
    keys = [f"<script>@{{x}} $x {key}</script>" for key in range(60)]
    db.load(pa.table({"k": keys, "<script>": table["x"], "@{x}": regions, target: table["y"]}), table="t")
    db.fit(model, table="t", target=target, key="k", segment="@{x}", algorithm="linear")
    db.report(out="all.html")
    with open_page(browser, tmp_path / "all.html", width=390) as page:
        assert page.locator(".name").inner_text() == model
        assert sorted(page.locator("[data-panel=segments] td:first-child").all_inner_texts()) == [level, "@{x}"]
        assert page.locator("[data-panel=importance] td:first-child").all_inner_texts() == ["<script>", "@{x}", "k"]
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        plot = page.locator(".plot").first
        plot.scroll_into_view_if_needed()
        assert plot.evaluate(f"plot => ({PLOT_VIEW_JS})(plot).model.below[0].axis_label.text") == f"Actual {target}"
        page.mouse.move(*plot.evaluate(FIRST_POINT_JS))
        tip = page.locator(".bk-tooltip-content:visible").first.inner_text()
        assert "<script>@{x} $x " in tip and f"Actual {target}" in tip


@duckdb_only
def test_link_navigates_to_model(db, browser, tmp_path):
    db.demo("loe")
    db.demo("salary")
    db.report(out="all.html")
    with open_page(browser, tmp_path / "all.html") as page:
        assert page.locator(".plot:visible").count() == 0
        page.get_by_role("link", name="salary").click()
        wait_for_plots(page)
        assert page.locator("#model-2 [data-panel=curve] .plot").evaluate(PIXEL_COUNTS_JS)[0] > 100


@pytest.mark.trino
def test_calibration_bin_tap_shows_rates(db, browser, tmp_path):
    fit_churn(db, make_churn())
    db.report("m", out="m.html")
    with open_page(browser, tmp_path / "m.html", width=390) as page:
        assert page.evaluate("document.documentElement.scrollWidth") == 390
        panel = page.locator("[data-panel=calibration]")
        panel.locator(".plot").scroll_into_view_if_needed()
        page.touchscreen.tap(*panel.locator(".plot").evaluate(FIRST_POINT_JS))
        panel.locator("figcaption b").first.wait_for()
        first_group = panel.locator("tbody tr").first.locator("td").all_inner_texts()
        assert panel.locator("figcaption b").all_inner_texts() == first_group[1:4]


@pytest.mark.parametrize("screen", ["phone", "desktop"])
def test_large_numbers_do_not_wrap(screen, request):
    page = request.getfixturevalue(screen)
    assert parse_number(page.locator("dt:text-is('Test RMSE') + dd").inner_text()) > 1e9
    assert page.locator(".value, td.number span").evaluate_all(WRAPPED_TEXT_JS) == []
    assert page.locator(".value").evaluate_all(OVERFLOWING_TEXT_JS) == []


def test_long_names_wrap_without_overflowing_viewport(phone):
    assert len(LONG_NAME) == 42 and phone.evaluate("document.documentElement.scrollWidth") == 390
    assert phone.locator("[data-panel=models] td:first-child span").evaluate_all(WRAPPED_TEXT_JS) == [LONG_NAME]
    assert phone.locator("[data-panel=models] td:nth-child(-n+3) span").evaluate_all(OVERFLOWING_TEXT_JS) == []
    assert phone.locator("td:nth-child(-n+2) span").evaluate_all(OVERFLOWING_TEXT_JS) == []
    label = phone.locator(".plot").first.evaluate(f"plot => ({PLOT_VIEW_JS})(plot).model.below[0].axis_label.text")
    assert label == "Actual customer_lifetime_value_\nforecast_quarterly"


def test_point_tap_pins_key_tooltip(phone):
    figure = phone.locator("[data-panel=agreement] figure")
    plot, caption = figure.locator(".plot"), figure.locator("figcaption")
    plot.scroll_into_view_if_needed()
    key = plot.evaluate(f"plot => ({PLOT_VIEW_JS})(plot).model.renderers[0].data_source.data.tip0[0]")
    phone.touchscreen.tap(*plot.evaluate(FIRST_POINT_JS))
    caption.wait_for()
    phone.locator("[data-panel=agreement] h2").tap()
    assert key.startswith("order") and f"Key: {key}" in caption.inner_text()
    assert caption.locator("span").evaluate_all(OVERFLOWING_TEXT_JS) == []
    phone.wait_for_timeout(350)  # A shorter delay would make Bokeh detect a double tap.
    plot.tap(position={"x": 130, "y": 80})
    caption.wait_for(state="hidden")


def test_key_column_is_sticky_in_residuals_table(phone):
    table = phone.locator("[data-panel=extremes] .scroll").first
    table.scroll_into_view_if_needed()
    assert table.evaluate("table => (table.scrollLeft = table.scrollWidth, table.scrollLeft)") > 390
    cells = table.locator("tbody tr").first.locator("td")
    key, last = cells.first.bounding_box(), cells.last.bounding_box()
    assert cells.first.inner_text() == f"order{7:037}"
    assert key["x"] >= 0 and key["x"] + key["width"] <= last["x"] and last["x"] + last["width"] <= 390


def test_residual_toggle_preserves_sign_and_reorders_rows(desktop, long_name_reports):
    with regsql.connect(str(long_name_reports / "test.duckdb")) as db:
        errors = "SELECT row_key, error FROM regsql.residuals ORDER BY ABS({}) DESC LIMIT 10"
        by_percent, by_size = (db.query(errors.format(measure)) for measure in ("error_pct", "error"))
    assert by_percent.column("row_key") != by_size.column("row_key")
    signs = []
    for choice, expected in (("Absolute residuals", by_size), ("Percentage deviation", by_percent)):
        desktop.get_by_role("radio", name=choice).first.check()
        wait_for_plots(desktop)
        assert desktop.get_by_role("radio", name=choice).last.is_checked()
        table = desktop.locator("[data-panel=extremes] table:visible").first
        assert table.locator("td:first-child").all_inner_texts() == expected.column("row_key")
        listed = list(map(parse_number, table.locator("td:nth-child(5)").all_inner_texts()))
        assert listed == pytest.approx(expected.column("error"), abs=1)
        points = desktop.locator(".plot:visible").first.evaluate(
            f"plot => ({PLOT_VIEW_JS})(plot).model.renderers.filter(r => r.name == 'dots').map(r => r.data_source.data)"
        )
        signs.append({key: y > 0 for split in points for key, y in zip(split["tip0"], split["y"], strict=True)})
        assert all(signs[-1][row["row_key"]] == (row["error"] > 0) for row in expected)
    assert signs[0] == signs[1]


def test_print_layout_has_no_overflow(browser, long_name_reports):
    with open_page(browser, long_name_reports / "one.html") as page:
        assert page.pdf(format="A4").startswith(b"%PDF")
        page.emulate_media(media="print")
        page.set_viewport_size({"width": PRINT_WIDTH_PX, "height": 900})
        assert page.locator("figure > canvas:visible").count() == 2 + 5  # includes the partial dependence plots
        assert page.locator("[data-panel=extremes] tbody tr").first.locator("td:visible").count() == 16
        assert page.locator("td, td span, th, .value, figure > canvas").evaluate_all(OVERFLOWING_TEXT_JS) == []
        assert page.locator(".value, td.number span").evaluate_all(WRAPPED_TEXT_JS) == []


def test_forecast_report_shows_selected_series_on_phone(browser, tmp_path, limit_backtests):
    names = ["</option><b>a", "b" * 80]
    with regsql.connect(":memory:") as db:
        series.forecast_rows(db, series.make_sales(60, names))
        db.report("m", out=tmp_path / "page.html")
    with open_page(browser, tmp_path / "page.html", width=390) as page:
        assert page.locator(".selector option").all_text_contents() == names
        visible_plot = page.locator("[data-panel=series] .plot:visible")
        for index, name in reversed(list(enumerate(names))):
            page.select_option(".selector select", index=index)
            wait_for_plots(page)
            assert visible_plot.get_attribute("aria-label") == name and visible_plot.evaluate(PIXEL_COUNTS_JS)[0] > 50
        assert page.locator("[data-panel=total] .drawn, [data-panel=horizons] .drawn").count() == 2
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
