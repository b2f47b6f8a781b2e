"""Panels of the error by segment, by month, by refresh and in the track record."""

from collections.abc import Sequence
from datetime import datetime, time

from regsql.formatting import format_value
from regsql.models.inputs import MISSING_LEVEL
from regsql.report.context import ReportContext, Row
from regsql.report.elements import (
    Cell,
    Panel,
    Plot,
    ReportTable,
    format_at_rmse_precision,
    format_metric,
    make_bar_cell,
    make_numeric_cell,
    make_text_cell,
)
from regsql.report.plots import SPLIT_STYLES, Chart

_MAX_SEGMENTS = 20
_MAX_MONTHS = 12
_MAX_HISTORY_ROWS = 1500
_METRIC_AGGREGATES = (
    "CAST(SUM(n) AS BIGINT) AS n,\n  SQRT(SUM(sum_squared_error) / SUM(n)) AS rmse,\n"
    "  SUM(sum_abs_error) / SUM(n) AS mae,\n  SUM(bias * n) / SUM(n) AS bias"
)


def build_segments_panel(context: ReportContext) -> Panel | None:
    if not (names := dict.fromkeys(d.selection.segment for d in context.datasets if d.selection.segment)):
        return None
    segmented = [row for row in context.metrics.rows if (d := context.find_dataset(row)) and d.selection.segment]
    if not segmented:
        return None
    selected = [row for row in segmented if row["split"] != "train"] or segmented
    literal = context.engine.dialect.quote_text
    condition = " OR ".join(f"(dataset = {literal(row['dataset'])} AND split = '{row['split']}')" for row in selected)
    result = context.query_view(
        "segment_metrics",
        f"dataset, split, segment, {_METRIC_AGGREGATES},\n  COUNT(*) OVER () AS segments",
        f" AND ({condition})\nGROUP BY dataset, split, segment\nORDER BY 5 DESC, segment\nLIMIT {_MAX_SEGMENTS}",
    )
    if not (rows := result.rows):
        return None
    description = "training rows" if selected[0]["split"] == "train" else "rows that the model did not train on"
    notes = [f"By {', '.join(names)}, worst first{f', on {description}' if not context.is_external else ''}."]
    if rows[0]["segments"] > len(rows):
        notes.append(f"The worst {len(rows)} of {rows[0]['segments']:,}.")
    table_rows = [
        {"Segment": make_text_cell(MISSING_LEVEL if row["segment"] is None else row["segment"])}
        | _build_error_cells(row, rows)
        | (
            {"Dataset": make_text_cell(row["dataset"]), "Split": make_text_cell(row["split"])}
            if len(selected) > 1
            else {}
        )
        for row in rows
    ]
    return Panel("segments", "Error by segment", notes, [result.sql], tables=[ReportTable(table_rows)])


def build_months_panel(context: ReportContext) -> Panel | None:
    if not any(dataset.selection.time_column for dataset in context.datasets):
        return None
    result = context.query_view(
        "segment_metrics",
        f"split, period, {_METRIC_AGGREGATES}",
        " AND period IS NOT NULL\nGROUP BY split, period\nORDER BY period",
    )
    if len({row["period"] for row in result.rows}) < 2:
        return None
    notes = ["Error that climbs in the latest months means that the past is a poor guide to them."]
    return Panel(
        "months", "Error by month", notes, [result.sql], [_plot_rmse_over_time(context, result.rows, "period", "Month")]
    )


def build_history_panel(context: ReportContext) -> Panel | None:
    result = context.query_view(
        "metric_history",
        "recorded_at, version, dataset, split, n, rmse",
        f"\nORDER BY run_id DESC\nLIMIT {_MAX_HISTORY_ROWS}",
    )
    rows = result.rows[::-1]
    series = {(row["dataset"], row["split"]) for row in rows}
    # `predict` records the other datasets' metrics again. Omit the panel if no series has changed.
    if len({(row["dataset"], row["split"], row["version"], row["rmse"]) for row in rows}) == len(series):
        return None
    notes = ["The error as each run recorded it."]
    if len(rows) == _MAX_HISTORY_ROWS:
        notes.append(f"The latest {_MAX_HISTORY_ROWS:,} figures.")
    plot = _plot_rmse_over_time(context, rows, "recorded_at", "Recorded at (UTC)")
    return Panel("history", "Error over refreshes", notes, [result.sql], [plot])


def build_track_record_panel(context: ReportContext) -> Panel | None:
    result = context.query_view(
        "track_record_metrics", f"period, {_METRIC_AGGREGATES}", "\nGROUP BY period\nORDER BY period"
    )
    if not (rows := result.rows):
        return None
    notes = ["Predictions that were made before their actual value was known, from all versions."]
    if len(rows) > _MAX_MONTHS:
        notes.append(f"The table has the latest {_MAX_MONTHS} months.")
    table_rows = [
        {"Month": make_text_cell(format_value(row["period"])[:7])} | _build_error_cells(row, rows)
        for row in rows[-_MAX_MONTHS:]
    ]
    applied = [row | {"split": "apply"} for row in rows]
    plots = [_plot_rmse_over_time(context, applied, "period", "Month")] if len(rows) > 1 else []
    return Panel("track-record", "Track record", notes, [result.sql], plots, [ReportTable(table_rows)])


def _build_error_cells(row: Row, rows: Sequence[Row]) -> dict[str, Cell]:
    return {
        "Rows": make_numeric_cell(format_metric(row["n"])),
        "RMSE": make_numeric_cell(format_metric(row["rmse"])),
        "": make_bar_cell(max(other["rmse"] for other in rows), test=row["rmse"]),
        "MAE": make_numeric_cell(format_metric(row["mae"])),
        "Bias": make_numeric_cell(format_at_rmse_precision(row["bias"], row["rmse"])),
    }


def _plot_rmse_over_time(context: ReportContext, rows: Sequence[Row], time_column: str, label: str) -> Plot:
    """Plot the RMSE of `rows` against `time_column`, with one line per split and dataset."""
    chart = Chart(label, f"RMSE of {context.target}", height=300, x_axis_type="datetime")
    chart.figure.y_range.start = 0
    headings = {time_column: label, "dataset": "Dataset", "version": "Version", "n": "Rows", "rmse": "RMSE"}
    for split in SPLIT_STYLES:
        for dataset in dict.fromkeys(row.get("dataset") for row in rows if row["split"] == split):
            series_rows = [row for row in rows if (row["split"], row.get("dataset")) == (split, dataset)]
            tooltips = {
                heading: [format_value(row[name]) for row in series_rows]
                for name, heading in headings.items()
                if name in series_rows[0]
            }
            x = [
                t if isinstance(t := row[time_column], datetime) else datetime.combine(t, time()) for row in series_rows
            ]
            chart.add_points(
                split, x, [row["rmse"] for row in series_rows], tooltips, total_points=len(rows), connected=True
            )
    return chart.to_plot(f"RMSE by {label.lower()}")
