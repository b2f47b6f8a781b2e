"""The report section of a forecast: its verdict, and its errors by horizon."""

from dataclasses import replace

from regsql.forecasting.assessment import build_split_metrics_sql
from regsql.formatting import format_count, format_percent
from regsql.models.document import parse_forecast_options
from regsql.options import ForecastOptions
from regsql.report.context import ReportContext, Row, run_query
from regsql.report.elements import (
    Cell,
    ModelSection,
    Panel,
    ReportTable,
    Tile,
    Verdict,
    format_metric,
    make_numeric_cell,
    make_text_cell,
)
from regsql.report.monitoring import build_health_panel
from regsql.report.plots import plot_lines
from regsql.report.timeline import build_timeline_panels
from regsql.report.verdict import describe_last_run, describe_version, rate_model

_SPLIT_LABELS = {"test": "Backtests", "apply": "Issued forecasts"}


def build_forecast_section(context: ReportContext, model_count: int) -> ModelSection:
    options = parse_forecast_options(context.options_json or "")
    series = f" for each {' and '.join(options.by)}" if options.by else ""
    horizon = format_count(options.horizon, options.frequency or "")
    description = f'Forecasts "{options.target}" in {options.table}{series}, {horizon} ahead.'
    timeline_panels = build_timeline_panels(context, options, model_count)
    panels = [*timeline_panels, _build_horizon_panel(context, options), build_health_panel(context)]
    verdict = _build_verdict(context, options, shows_series=bool(timeline_panels))
    return ModelSection(context.model, description, verdict, [panel for panel in panels if panel])


def _build_verdict(context: ReportContext, options: ForecastOptions, *, shows_series: bool) -> Verdict:
    warnings = context.query_view("warnings", "code, message", '\nORDER BY "position"')
    last_run = context.query_view("runs", "command, outcome, message", "\nORDER BY run_id DESC\nLIMIT 1")
    splits = run_query(context.engine, build_split_metrics_sql(context.engine, context.model))
    codes, messages = {row["code"] for row in warnings.rows}, [row["message"] for row in warnings.rows]
    metrics = next(iter(splits.rows), None)
    rating = rate_model(context.model_row["status"], codes, metrics)
    if "weak" in codes and context.model_row["status"] == "ok":
        rating = replace(rating, description="Repeating the last season would do better.")
    return Verdict(
        rating=rating,
        headline=" ".join(map(_compare_with_naive, splits.rows)),
        tiles=_build_tiles(metrics, options.level) if metrics else [],
        warnings=messages,
        footnotes=[
            "A backtest forecasts from an earlier date, with only the data up to that date. Seasonal naive repeats the "
            "latest value of the same season. MASE is the error relative to that of seasonal naive in the history.",
            ""
            if shows_series
            else "The role that wrote this page lacks the rights to show series. See `regsql grant`.",
            describe_version(context),
            describe_last_run(last_run, messages),
        ],
        table=ReportTable(
            [{"Rows": make_text_cell(_SPLIT_LABELS[row["split"]])} | _build_cells(row) for row in splits.rows]
        ),
        queries=[splits.sql, warnings.sql],
    )


def _compare_with_naive(row: Row) -> str:
    subject = f"The {_SPLIT_LABELS[row['split']].lower()} missed by {format_metric(row['mae'])} on average"
    if not row["naive_mae"]:
        return f"{subject}."
    gain = 100 * (1 - row["mae"] / row["naive_mae"])
    return f"{subject}, {abs(gain):.0f}% {'less' if gain >= 0 else 'more'} than seasonal naive."


def _build_tiles(row: Row, level: float) -> list[Tile]:
    return [
        Tile("MAE", format_metric(row["mae"]), f"Seasonal naive: {format_metric(row['naive_mae'])}."),
        Tile("RMSE", format_metric(row["rmse"]), f"Seasonal naive: {format_metric(row['naive_rmse'])}."),
        Tile("Coverage", format_percent(100 * row["coverage"]), f"The intervals target {format_percent(100 * level)}."),
    ]


def _build_cells(row: Row) -> dict[str, Cell]:
    headings = {"n": "n", "mae": "MAE", "naive_mae": "Naive MAE", "rmse": "RMSE", "naive_rmse": "Naive RMSE"}
    cells = {heading: make_numeric_cell(format_metric(row[name])) for name, heading in headings.items()}
    cells["MASE"] = make_numeric_cell(format_metric(row["mase"], 3))
    return cells | {"Coverage": make_numeric_cell(format_percent(100 * row["coverage"]))}


def _build_horizon_panel(context: ReportContext, options: ForecastOptions) -> Panel | None:
    result = context.query_view("forecast_metrics", "split, horizon, mae, naive_mae", "\nORDER BY split DESC, horizon")
    plots = []
    for split, label in _SPLIT_LABELS.items():
        if rows := [row for row in result.rows if row["split"] == split]:
            horizons, errors, naive_errors = ([row[name] for row in rows] for name in ("horizon", "mae", "naive_mae"))
            x_label, naive = f"{(options.frequency or '').title()}s ahead", {"seasonal naive": naive_errors}
            lines = {label.lower(): errors}
            plots.append(plot_lines(x_label, "MAE", horizons, lines, reference_lines=naive, from_zero=True))
    notes = ["The mean absolute error by the number of periods ahead, beside that of seasonal naive on the same rows."]
    return Panel("horizons", "Error by horizon", notes, [result.sql], plots) if plots else None
