"""A forecast's history, future, intervals and anomalies: for the total, and for a series that the reader selects."""

import math
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime, timedelta

from scipy import special

from regsql.forecasting.frequency import FREQUENCIES
from regsql.formatting import format_count, format_percent, format_value
from regsql.options import ForecastOptions
from regsql.report.context import QueryResult, ReportContext, Row, run_query
from regsql.report.elements import Panel, Plot, ReportTable, format_metric, make_numeric_cell, make_text_cell
from regsql.report.plots import FOREGROUND_COLOUR, SPLIT_STYLES, Chart

_MAX_PAGE_SERIES, _MIN_MODEL_SERIES = 60, 6
_MIN_PAST_PERIODS, _MAX_PAST_PERIODS = 120, 500
_MAX_LISTED_ANOMALIES = 10
_VALUES = ("actual_value", "predicted_value", "lower_bound", "upper_bound")


def build_timeline_panels(context: ReportContext, options: ForecastOptions, model_count: int) -> list[Panel]:
    """Returns no panel if the role cannot read the model's rows."""
    engine, literal = context.engine, context.engine.dialect.format_literal
    if not engine.privileges.can_select("forecast_timeline"):
        return []
    if not (last_time := engine.fetch_scalar(context.build_select_sql("forecasts", "MAX(origin_time)"))):
        return []
    period_count = min(max(3 * options.horizon, _MIN_PAST_PERIODS), _MAX_PAST_PERIODS)
    span = timedelta(seconds=period_count * FREQUENCIES[options.frequency or ""].seconds)
    is_recent = f" AND forecast_time > {literal(last_time - min(span, last_time - datetime.min))}"
    anomalies = context.query_view(
        "anomalies",
        "series, forecast_time, actual_value, predicted_value, p_value",
        f"{is_recent}\nORDER BY p_value, series\nLIMIT {_MAX_LISTED_ANOMALIES}",
    )
    largest = context.query_view(
        "forecasts",
        "series, COUNT(*) OVER () AS series_count",
        f"\nGROUP BY series\nORDER BY SUM(ABS(predicted_value)) DESC, series\nLIMIT {_MAX_PAGE_SERIES}",
    ).rows
    listed = sorted(anomalies.rows, key=lambda row: row["forecast_time"], reverse=True)
    max_count = max(_MAX_PAGE_SERIES // model_count, _MIN_MODEL_SERIES)
    names = list(dict.fromkeys(row["series"] for row in (largest[0], *listed, *largest)))[:max_count]
    is_shown = f"{is_recent} AND series IN ({', '.join(map(literal, names))})"
    timeline = context.query_view(
        "forecast_timeline", f"series, forecast_time, {', '.join(_VALUES)}", f"{is_shown}\nORDER BY forecast_time"
    )
    flagged = context.query_view("anomalies", "series, forecast_time", is_shown).rows
    rows_by_series, times_by_series = defaultdict[str, list[Row]](list), defaultdict[str, set[datetime]](set)
    for row in timeline.rows:
        rows_by_series[row["series"]].append(row)
    for row in flagged:
        times_by_series[row["series"]].add(row["forecast_time"])
    plots = [
        _plot_timeline(name, options, rows_by_series[name], last_time, times_by_series[name]) for name in sorted(names)
    ]
    notes = [f"The band is the {format_percent(100 * options.level)} interval of the forecast."]
    if not options.by:
        panels = [Panel("forecast", "Forecast", notes, [timeline.sql], plots)]
    else:
        if (series_count := largest[0]["series_count"]) > len(names):
            notes.append(
                f"The list has {len(names)} of {series_count:,} series: the largest, and those with anomalies."
            )
        total_panel = _build_total_panel(
            context, options, is_recent, last_time, {row["forecast_time"] for row in listed}
        )
        panels = [total_panel, Panel("series", "Forecast by series", notes, [timeline.sql], plots, selector="Series")]
    return [*panels, *([_build_anomalies_panel(anomalies, listed)] if listed else [])]


def _build_total_panel(
    context: ReportContext, options: ForecastOptions, is_recent: str, last_time: datetime, anomaly_times: set[datetime]
) -> Panel:
    """The total's interval combines the series' margins, with the correlation of their backtest errors."""
    margin = "(upper_bound - lower_bound) / 2"
    margins = f"SUM({margin}) AS margin_sum, SUM({margin} * {margin}) AS squared_margin_sum"
    totals = context.query_view(
        "forecast_timeline",
        f"forecast_time, SUM(actual_value) AS actual_value, SUM(predicted_value) AS predicted_value,\n  {margins},"
        "\n  COUNT(*) AS n, MIN(lower_bound) AS lowest",
        f"{is_recent}\nGROUP BY forecast_time\nORDER BY forecast_time",
    )
    error = "(predicted_value - actual_value)"
    errors = f"SUM({error}) AS error_sum, SUM({error} * {error}) AS squared_error_sum, {margins}"
    by_period = context.build_select_sql(
        "forecast_history", errors, " AND split = 'test'\nGROUP BY origin_time, horizon"
    )
    backtests = run_query(
        context.engine,
        "SELECT SUM(error_sum * error_sum - squared_error_sum) / NULLIF(SUM(margin_sum * margin_sum - "
        f"squared_margin_sum), 0) AS ratio\nFROM ({by_period}) AS periods",
    )
    ratio = backtests.rows[0]["ratio"]
    correlation = 1 if ratio is None else min(max(ratio * special.ndtri((1 + options.level) / 2) ** 2, 0), 1)
    for row in totals.rows:
        variance = (1 - correlation) * (row["squared_margin_sum"] or 0) + correlation * (row["margin_sum"] or 0) ** 2
        divisor = row["n"] if options.aggregate == "mean" else 1
        predicted, half_width = (row["predicted_value"] or 0) / divisor, math.sqrt(variance) / divisor
        row |= {"predicted_value": predicted, "upper_bound": predicted + half_width}
        row["lower_bound"] = max(predicted - half_width, 0 if (row["lowest"] or 0) >= 0 else -math.inf)
        row["actual_value"] = row["actual_value"] and row["actual_value"] / divisor
    title = "Total" if options.aggregate == "sum" else "Mean of all series"
    notes = [
        "The band is an approximate interval, from those of the series and the correlation of their backtest errors.",
        "A marker shows a period in which a series had one of the anomalies listed below." if anomaly_times else "",
    ]
    plot = _plot_timeline(title, options, totals.rows, last_time, anomaly_times)
    return Panel("total", title, notes, [totals.sql, backtests.sql], [plot])


def _plot_timeline(
    title: str, options: ForecastOptions, rows: Sequence[Row], last_time: datetime, anomaly_times: set[datetime]
) -> Plot:
    chart = Chart(options.time, options.target, height=340, x_axis_type="datetime")
    past, future = ([row for row in rows if (row["forecast_time"] > last_time) == is_future] for is_future in (0, 1))
    times, predicted, lower, upper = ([row[name] for row in future] for name in ("forecast_time", *_VALUES[1:]))
    colour = SPLIT_STYLES["train"][0]
    if len(future) == 1:
        chart.figure.segment(times, lower, times, upper, color=colour, alpha=0.25, line_width=10)
    chart.figure.varea(times, lower, upper, color=colour, alpha=0.18)
    actual = [math.nan if row["actual_value"] is None else row["actual_value"] for row in past]
    chart.figure.line([row["forecast_time"] for row in past], actual, color=FOREGROUND_COLOUR, legend_label="actual")
    tooltips = _build_tooltips(future, {"Forecast": "predicted_value", "From": "lower_bound", "To": "upper_bound"})
    chart.add_points("train", times, predicted, tooltips, label="forecast", total_points=1000, connected=True)
    if anomalies := [row for row in past if row["forecast_time"] in anomaly_times and row["actual_value"] is not None]:
        tooltips = _build_tooltips(anomalies, {"Actual": "actual_value", "Expected": "predicted_value"})
        x, y = ([row[name] for row in anomalies] for name in ("forecast_time", "actual_value"))
        chart.add_points("test", x, y, tooltips, label="anomaly")
    return chart.to_plot(title)


def _format_time(time: datetime) -> str:
    return format_value(time).removesuffix(" 00:00:00")


def _build_tooltips(rows: Sequence[Row], columns: dict[str, str]) -> dict[str, list[str]]:
    values = {heading: [format_metric(row[name]) for row in rows] for heading, name in columns.items()}
    return {"Period": [_format_time(row["forecast_time"]) for row in rows], **values}


def _build_anomalies_panel(anomalies: QueryResult, listed: Sequence[Row]) -> Panel:
    rows = [
        {
            "Series": make_text_cell(row["series"]),
            "Period": make_text_cell(_format_time(row["forecast_time"])),
            "Actual": make_numeric_cell(format_metric(row["actual_value"])),
            "Expected": make_numeric_cell(format_metric(row["predicted_value"])),
            "p-value": make_numeric_cell(format_metric(row["p_value"], 2)),
        }
        for row in listed
    ]
    notes = [
        f"The {format_count(len(listed), 'most improbable value')} of the plotted periods, the latest first.",
        "About one normal value in a thousand is flagged by chance.",
    ]
    return Panel("anomalies", "Anomalies", notes, [anomalies.sql], tables=[ReportTable(rows)])
