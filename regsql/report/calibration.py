"""The calibration panel of a binary model: predicted probability against observed rate."""

import math
from collections.abc import Sequence

from regsql.report.context import QueryResult, ReportContext, Row, describe_rows, run_query
from regsql.report.elements import (
    Panel,
    Plot,
    ReportTable,
    format_metric,
    format_optional_percent,
    make_numeric_cell,
    make_text_cell,
)
from regsql.report.plots import SPLIT_STYLES, Chart

_MAX_BINS = 10
_ROWS_PER_BIN = 30
_Z_SCORE = 1.96  # for a 95% interval


def build_calibration_panel(context: ReportContext) -> Panel:
    metrics = context.metrics.rows[0]
    result = _query_bins(context, metrics)
    bins = [row | _compute_wilson_interval(row["observed_pct"] / 100, row["n"]) for row in result.rows]
    notes = [
        f'Of the rows that are given a probability of 30%, about 30% should turn out "{context.class_labels[1]}".',
        f"Each dot is a group of the {describe_rows(metrics)}, with similar probabilities.",
        "The bars are 95% intervals, so about 19 in 20 should reach the dashed line.",
    ]
    table_rows = [
        {
            "Probabilities": make_text_cell(
                f"{format_optional_percent(bin_row['lowest_pct'])} to {format_optional_percent(bin_row['highest_pct'])}"
            ),
            "Rows": make_numeric_cell(format_metric(bin_row["n"])),
            "Predicted": make_numeric_cell(format_optional_percent(bin_row["predicted_pct"])),
            "Observed": make_numeric_cell(format_optional_percent(bin_row["observed_pct"])),
            "95% interval": make_numeric_cell(
                f"{format_optional_percent(bin_row['lower_pct'])} to {format_optional_percent(bin_row['upper_pct'])}"
            ),
        }
        for bin_row in bins
    ]
    return Panel(
        "calibration",
        "Calibration",
        notes,
        [result.sql],
        [_plot_calibration(bins, metrics["split"])],
        [ReportTable(table_rows)],
    )


def _query_bins(context: ReportContext, metrics: Row) -> QueryResult:
    """Bin the rows of the split in `metrics` by probability rank, which suits a rare class. Ties share a bin."""
    n_bins = min(_MAX_BINS, max(2, metrics["n"] // _ROWS_PER_BIN))
    # The exponent makes the literal a double: Trino would round a decimal quotient before FLOOR.
    bin_index = f"FLOOR({n_bins}e0 * (RANK() OVER (ORDER BY predicted_value) - 1) / COUNT(*) OVER ())"
    ranked = context.build_select_sql(
        "residuals", f"predicted_value, actual_value,\n  {bin_index} AS place", context.build_split_filter(metrics)
    )
    return run_query(
        context.engine,
        "SELECT COUNT(*) AS n, 100 * MIN(predicted_value) AS lowest_pct, 100 * MAX(predicted_value) AS highest_pct,\n"
        "  100 * AVG(predicted_value) AS predicted_pct, 100 * AVG(actual_value) AS observed_pct\n"
        f"FROM (\n{ranked}) AS ranked\nGROUP BY place\nORDER BY place",
    )


def _compute_wilson_interval(rate: float, n: int) -> Row:
    """Return the Wilson score interval of `rate` over `n` rows, in percent.

    It has a nonzero width at a rate of 0 or 1.
    """
    adjustment = _Z_SCORE**2 / n
    centre = (rate + adjustment / 2) / (1 + adjustment)
    half_width = math.sqrt(adjustment * rate * (1 - rate) + adjustment**2 / 4) / (1 + adjustment)
    return {"lower_pct": 100 * (centre - half_width) if rate > 0 else 0, "upper_pct": 100 * min(centre + half_width, 1)}


def _plot_calibration(bins: Sequence[Row], split: str) -> Plot:
    chart = Chart("Predicted probability", "Observed rate", x_unit="%", y_unit="%")
    predicted, observed, lower, upper = (
        [bin_row[f"{name}_pct"] for bin_row in bins] for name in ("predicted", "observed", "lower", "upper")
    )
    colour, _ = SPLIT_STYLES[split]
    chart.figure.segment(predicted, lower, predicted, upper, color=colour, alpha=0.5, width=2)
    tooltips = {
        "Rows": [format_metric(bin_row["n"]) for bin_row in bins],
        "Predicted": list(map(format_optional_percent, predicted)),
        "Observed": list(map(format_optional_percent, observed)),
    }
    chart.add_points(split, predicted, observed, tooltips)
    chart.add_diagonal()
    return chart.to_plot("Calibration")
