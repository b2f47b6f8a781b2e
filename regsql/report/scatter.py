"""The residual panel and the predicted-against-actual panel."""

from collections.abc import Sequence

from regsql.formatting import format_value
from regsql.report.context import ReportContext, Row
from regsql.report.elements import Panel, Plot, format_deviation, format_metric
from regsql.report.plots import SPLIT_STYLES, Chart
from regsql.report.residual_sample import BY_ABSOLUTE_ERROR, BY_PERCENT, ResidualSample, get_row_key


def build_residuals_panel(context: ReportContext, sample: ResidualSample) -> Panel:
    target, plots = context.target, []
    notes = [
        "Each dot is a row, and lies above zero if its prediction is too high.",
        "A sound model leaves a level band around zero, no wider for unseen rows.",
    ]
    if defined := [row for row in sample.rows if row["error_pct"] is not None]:
        chart = Chart(f"Actual {target}", "Error, in % of the actual value", y_unit="%")
        plots.append(_plot_residuals(chart, context, defined, "actual_value", "error_pct", BY_PERCENT))
    chart = Chart(f"Predicted {target}", "Error (predicted − actual)")
    plots.append(_plot_residuals(chart, context, sample.rows, "predicted_value", "error", BY_ABSOLUTE_ERROR))
    if sample.switch.default == BY_ABSOLUTE_ERROR:
        notes.append("Actual values come near zero, where percentages mislead; one of exactly zero has none.")
    return Panel("residuals", "Residuals", [*notes, sample.note], sample.queries, plots, switch=sample.switch)


def build_predicted_vs_actual_panel(context: ReportContext, sample: ResidualSample) -> Panel:
    chart = Chart(f"Actual {context.target}", f"Predicted {context.target}")
    add_split_points(chart, context, sample.rows, "actual_value", "predicted_value")
    chart.add_diagonal()
    notes, title = ["A perfect prediction lies on the dashed line.", sample.note], "Predicted against actual"
    return Panel("agreement", title, notes, sample.queries, [chart.to_plot(title)])


def add_split_points(chart: Chart, context: ReportContext, rows: Sequence[Row], x: str, y: str) -> None:
    for split in SPLIT_STYLES:
        if split_rows := [row for row in rows if row["split"] == split]:
            chart.add_points(
                split,
                [row[x] for row in split_rows],
                [row[y] for row in split_rows],
                _build_tooltips(context, split_rows),
                total_points=len(rows),
            )


def _plot_residuals(chart: Chart, context: ReportContext, rows: Sequence[Row], x: str, y: str, choice: str) -> Plot:
    add_split_points(chart, context, rows, x, y)
    chart.add_zero_line()
    return chart.to_plot(choice, choice=choice)


def _build_tooltips(context: ReportContext, rows: Sequence[Row]) -> dict[str, list[str]]:
    tooltips = {}
    if any(get_row_key(row) is not None for row in rows):
        tooltips["Key"] = [format_value(get_row_key(row)) for row in rows]
    if context.has_other_datasets:
        tooltips["Dataset"] = [format_value(row["dataset"]) for row in rows]
    tooltips[f"Actual {context.target}"] = [format_metric(row["actual_value"], 6) for row in rows]
    tooltips["Predicted"] = [format_metric(row["predicted_value"], 6) for row in rows]
    if not context.is_binary:
        tooltips["Deviation"] = [format_deviation(row["error_pct"]) for row in rows]
    return tooltips
