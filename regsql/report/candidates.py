"""The panel of search candidates: training error and cross-validated error."""

from collections import defaultdict
from collections.abc import Sequence

from regsql.estimators.registry import LEAST_SQUARES, PENALISED_ALGORITHMS, POLYNOMIAL
from regsql.models.family import GAUSSIAN
from regsql.report.context import ReportContext, Row
from regsql.report.elements import (
    Panel,
    Plot,
    ReportTable,
    format_metric,
    make_bar_cell,
    make_numeric_cell,
    make_text_cell,
)
from regsql.report.plots import Chart

_MAX_LISTED_CANDIDATES = 8
_LOG_SCALE_RATIO = 30


def build_candidates_panel(context: ReportContext) -> Panel | None:
    result = context.query_view(
        "candidates",
        "algorithm, settings, degree, train_rmse, cv_rmse, chosen, reason",
        '\nORDER BY chosen DESC, cv_rmse NULLS LAST, "position"',
    )
    if not (evaluated := [row for row in result.rows if row["cv_rmse"] is not None]):
        return None
    algorithms = dict.fromkeys(row["algorithm"] for row in evaluated)
    per_algorithm = max(1, _MAX_LISTED_CANDIDATES // len(algorithms))
    displayed = [row for name in algorithms for row in [r for r in evaluated if r["algorithm"] == name][:per_algorithm]]
    displayed.sort(key=lambda row: (not row["chosen"], row["cv_rmse"]))
    notes = ["Training error falls as a model grows; where cross-validated error turns up instead, it overfits."]
    if len(displayed) < len(evaluated):
        notes.append(
            f"The table has the best of each algorithm: {len(displayed)} of the {len(evaluated):,} settings tried."
        )
    footnotes = [
        _explain_selection(context, displayed),
        _explain_training_rmse(context, evaluated[0]),
        *_describe_skipped(result.rows),
    ]
    errors = [row["cv_rmse"] for row in displayed]
    scale_max = min(max(errors), 4 * min(errors))  # Capped, so that one outlier does not shrink the other bars.
    table_rows = [
        {
            "Algorithm": make_text_cell(row["algorithm"] + " (chosen)" * row["chosen"], "chosen" * row["chosen"]),
            "Training RMSE": make_numeric_cell(format_metric(row["train_rmse"])),
            "Cross-validated": make_numeric_cell(format_metric(row["cv_rmse"])),
            "": make_bar_cell(scale_max, train=row["train_rmse"], test=row["cv_rmse"]),
            "Settings": make_text_cell(row["settings"], "remark"),
        }
        for row in displayed
    ]
    plots = _plot_error_by_degree(context, evaluated)
    return Panel("candidates", "Candidates", notes, [result.sql], plots, [ReportTable(table_rows)], footnotes=footnotes)


def _explain_selection(context: ReportContext, displayed: Sequence[Row]) -> str:
    """Return a note if the chosen candidate, `displayed[0]`, does not have the lowest cross-validated RMSE."""
    if all(row["cv_rmse"] >= displayed[0]["cv_rmse"] for row in displayed):
        return ""
    metric_name = "RMSE" if context.family is GAUSSIAN else "deviance"
    return f"The search prefers the simplest model whose cross-validated {metric_name} is within noise of the best."


def _describe_skipped(rows: Sequence[Row]) -> list[str]:
    by_reason = defaultdict[str, list[str]](list)
    for row in rows:
        if row["reason"]:
            by_reason[row["reason"]].append(row["algorithm"])
    return [f"Skipped {', '.join(dict.fromkeys(names))}: {reason}" for reason, names in by_reason.items()]


def _explain_training_rmse(context: ReportContext, chosen: Row) -> str:
    """Return a note if the training RMSE of `chosen` differs from that of the final model in the summary."""
    train = context.find_split_metrics("train")
    if not train or not chosen["chosen"] or chosen["train_rmse"] is None:  # None for a blend.
        return ""
    if format_metric(train["rmse"]) == format_metric(chosen["train_rmse"]):
        return ""
    search_rmse = format_metric(chosen["train_rmse"])
    final_rmse = format_metric(train["rmse"])
    return (
        f"The chosen training RMSE is {search_rmse} here and {final_rmse} at the top of "
        "the page. That one is of the finished model, on every training row. This one is from the search, which may "
        "train on only some of them, weight them, or encode categories from other folds."
    )


def _plot_error_by_degree(context: ReportContext, evaluated: Sequence[Row]) -> list[Plot]:
    """Plot the best candidate of each degree: of the chosen algorithm if it is penalised, else of least squares."""
    family = (
        [evaluated[0]["algorithm"]]
        if evaluated[0]["algorithm"] in PENALISED_ALGORITHMS
        else [LEAST_SQUARES, POLYNOMIAL]
    )
    measured = [row for row in evaluated if None not in (row["degree"], row["train_rmse"])]
    best = {row["degree"]: row for row in reversed(measured) if row["algorithm"] in family}
    if len(degrees := sorted(best)) < 2:
        return []
    errors = {name: [best[degree][name] for degree in degrees] for name in ("train_rmse", "cv_rmse")}
    min_error = min(map(min, errors.values()))
    is_log_scale = min_error > 0 and max(errors["cv_rmse"]) > _LOG_SCALE_RATIO * min_error
    chart = Chart(
        "Polynomial degree",
        f"RMSE of {context.target}{' (log scale)' * is_log_scale}",
        height=320,
        y_axis_type="log" if is_log_scale else "linear",
    )
    chart.figure.xaxis.ticker = degrees
    tooltips = {"Settings": [best[degree]["settings"] for degree in degrees]}
    for style, label, name in (("train", "training", "train_rmse"), ("test", "cross-validated", "cv_rmse")):
        values = errors[name]
        chart.add_points(
            style, degrees, values, tooltips | {"RMSE": list(map(format_metric, values))}, label=label, connected=True
        )
    for degree in (degree for degree in degrees if best[degree]["chosen"]):
        chart.add_vertical_line(degree, "chosen")
    return [chart.to_plot("Error by degree")]
