"""Monitoring panels, from the `health` and `drift` views."""

from collections.abc import Sequence

from regsql.errors import format_names
from regsql.report.context import ReportContext, Row
from regsql.report.elements import (
    Panel,
    Plot,
    ReportTable,
    format_metric,
    format_optional_percent,
    make_bar_cell,
    make_numeric_cell,
    make_text_cell,
)
from regsql.report.plots import plot_lines

_MAX_PLOTTED_CHECKS = 90
_MAX_LISTED_CHECKS = 14
_MAX_INPUTS = 12


def build_health_panel(context: ReportContext) -> Panel | None:
    columns = "checked_at, status, action, source_rows, n_new, n_changed, n_deleted, n_judged, rmse, expected_rmse"
    result = context.query_view("health", columns, f"\nORDER BY run_id DESC\nLIMIT {_MAX_PLOTTED_CHECKS}")
    if not result.rows:
        return None
    table_rows = [
        {
            "Checked (UTC)": make_text_cell(f"{row['checked_at']:%Y-%m-%d %H:%M}"),
            "Status": make_text_cell(row["status"], "" if row["status"] == "ok" else "bad"),
            "RMSE": make_numeric_cell(format_metric(row["rmse"])),
            "Expected": make_numeric_cell(format_metric(row["expected_rmse"])),
            "Rows judged": make_numeric_cell(format_metric(row["n_judged"])),
            "Action": make_text_cell(row["action"]),
            "New": make_numeric_cell(format_metric(row["n_new"])),
            "Changed": make_numeric_cell(format_metric(row["n_changed"])),
            "Deleted": make_numeric_cell(format_metric(row["n_deleted"])),
        }
        for row in result.rows[:_MAX_LISTED_CHECKS]
    ]
    notes = ["Each refresh measures the error on the newest rows that the model had not trained on."]
    is_healthy = context.model_row["status"] == "ok"
    if is_healthy and result.rows[0]["status"] != "ok":
        notes.append("A fit or a promotion has cleared the status since the latest refresh.")
    plots = _plot_error_by_check(result.rows)
    return Panel("health", "Health", notes, [result.sql], plots, [ReportTable(table_rows)], is_urgent=not is_healthy)


def _plot_error_by_check(checks: Sequence[Row]) -> list[Plot]:
    measured = [row for row in reversed(checks) if None not in (row["rmse"], row["expected_rmse"])]
    if len(measured) < 2:
        return []
    times, errors, expected = ([row[name] for row in measured] for name in ("checked_at", "rmse", "expected_rmse"))
    table_rows, reference_lines = {"newest rows": errors}, {"expected": expected}
    return [plot_lines("Checked (UTC)", "RMSE", times, table_rows, reference_lines=reference_lines, from_zero=True)]


def build_drift_panel(context: ReportContext) -> Panel | None:
    # Like the drift warning, ignore measurements from before the latest manual activation of a version.
    activation_filter = " AND command IN ('fit', 'demo', 'promote', 'import') AND outcome = 'ok'"
    last_fit = context.build_select_sql("runs", "COALESCE(MAX(run_id), 0)", activation_filter)
    latest = context.build_select_sql(
        "drift", "dataset, MAX(run_id)", f" AND run_id > (\n{last_fit})\nGROUP BY dataset"
    )
    result = context.query_view(
        "drift",
        "dataset, feature, n, psi, missing_pct, unseen_pct, outside_pct, flagged",
        f" AND (dataset, run_id) IN (\n{latest})\nORDER BY flagged DESC, psi DESC\nLIMIT {_MAX_INPUTS}",
    )
    if not result.rows:
        return None
    scale_max = max(1, *(row["psi"] for row in result.rows))
    table_rows = [
        {
            "Input": make_text_cell(row["feature"]),
            "Finding": make_text_cell("drifted", "caution") if row["flagged"] else make_text_cell("no sign"),
            "PSI": make_numeric_cell(format_metric(row["psi"], 2)),
            "": make_bar_cell(scale_max, test=row["psi"])
            if row["flagged"]
            else make_bar_cell(scale_max, train=row["psi"]),
            "Missing": make_numeric_cell(format_optional_percent(row["missing_pct"])),
            "Unseen level": make_numeric_cell(format_optional_percent(row["unseen_pct"])),
            "Out of range": make_numeric_cell(format_optional_percent(row["outside_pct"])),
            "New rows": make_numeric_cell(format_metric(row["n"])),
            "Dataset": make_text_cell(row["dataset"]),
        }
        for row in result.rows
    ]
    drifted = dict.fromkeys(row["feature"] for row in result.rows if row["flagged"])
    notes = [
        f"The latest new rows differ from the training rows in {format_names(drifted)}."
        if drifted
        else "No input of the latest new rows clearly differs from the training rows.",
        "A population stability index (PSI) above 0.25 is a large shift, but few rows can reach that by chance.",
    ]
    return Panel(
        "drift", "Drift of the inputs", notes, [result.sql], tables=[ReportTable(table_rows)], is_urgent=bool(drifted)
    )
