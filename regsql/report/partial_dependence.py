"""The panel of partial dependence curves for the most important inputs."""

from datetime import date
from itertools import groupby

from regsql.report.context import ReportContext, Row
from regsql.report.elements import Panel, ReportTable, format_metric, make_bar_cell, make_numeric_cell, make_text_cell
from regsql.report.plots import plot_lines

_MAX_INPUTS = 6


def build_partial_dependence_panel(context: ReportContext) -> Panel | None:
    result = context.query_view("effects", 'feature, "value", level, mean_prediction', '\nORDER BY "position"')
    curves = [(name, list(rows)) for name, rows in groupby(result.rows, key=lambda row: row["feature"])]
    if not curves:
        return None
    quantity = f"probability that {context.event_description}" if context.is_binary else f"predicted {context.target}"
    notes = [
        f"The mean {quantity} if every row had this value of one input, and kept its others. "
        "This is what the model does, and no proof of cause. Each plot has its own scale."
    ]
    if len(curves) > _MAX_INPUTS:
        notes.append(f"These are the {_MAX_INPUTS} most important inputs. The view effects has more.")
    plots, tables = [], []
    for name, rows in curves[:_MAX_INPUTS]:
        if rows[0]["value"] is None:
            tables.append(_build_levels_table(name, rows))
        else:
            x = [date.fromisoformat(row["level"]) if row["level"] else row["value"] for row in rows]
            plots.append(plot_lines(name, "mean prediction", x, {"mean": [row["mean_prediction"] for row in rows]}))
    return Panel("effects", "What if", notes, [result.sql], plots=plots, tables=tables)


def _build_levels_table(name: str, rows: list[Row]) -> ReportTable:
    """Tabulate the mean prediction by level of input `name`. Bars start at 0, so a negative mean has no bar."""
    max_prediction = max(row["mean_prediction"] for row in rows)
    table_rows = [
        {
            "Level": make_text_cell(row["level"]),
            "Mean prediction": make_numeric_cell(format_metric(row["mean_prediction"])),
            "": make_bar_cell(max_prediction, train=row["mean_prediction"]),
        }
        for row in sorted(rows, key=lambda row: -row["mean_prediction"])
    ]
    return ReportTable(table_rows, title=name)
