"""The accuracy summary: sentences, metric tiles, and a table of the metrics of all splits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from regsql.estimators.error_comparison import should_prefer_cv_rmse
from regsql.report.context import ReportContext, Row, describe_rows
from regsql.report.elements import (
    Cell,
    ReportTable,
    Tile,
    format_at_rmse_precision,
    format_metric,
    format_optional_percent,
    make_numeric_cell,
    make_text_cell,
)

_SPLIT_PREFIXES = {"test": "Test ", "apply": "", "train": "Training "}


@dataclass(frozen=True)
class AccuracySummary:
    sentences: Sequence[str]
    tiles: Sequence[Tile]
    table: ReportTable
    legend: str  # Explains the table's column headings.


def summarize_accuracy(context: ReportContext, metrics: Row | None) -> AccuracySummary:
    """Summarize the model's accuracy. `metrics` has the metrics and predictive confidence of the primary split."""
    if metrics is None:
        return AccuracySummary(
            ["No scored row has an actual value yet, so there is no error to measure."], [], ReportTable([]), ""
        )
    return _summarize_classification(context, metrics) if context.is_binary else _summarize_regression(context, metrics)


def _summarize_regression(context: ReportContext, metrics: Row) -> AccuracySummary:
    mae_text = format_metric(metrics["mae"])
    sentences = [
        f"On {describe_rows(metrics)}, predictions of {context.target} are off by {mae_text} on average.",
        *_describe_improvement(metrics, "the average"),
    ]
    cv_rmse = context.model_row["cv_rmse"]
    test = None if metrics["split"] == "train" else metrics
    if cv_rmse is not None and should_prefer_cv_rmse(test, cv_rmse):
        held_out = "so few" if test else "no"
        sentences.append(
            f"With {held_out} rows held out, trust the cross-validated error of {format_metric(cv_rmse)} first."
        )
    legend = (
        "R² is the share of the variation that is explained, a bias above zero means predictions that are too high, "
        "and MAPE is the average miss in percent."
    )
    return AccuracySummary(
        sentences,
        _build_regression_tiles(metrics, cv_rmse),
        _build_metrics_table(context, _build_regression_cells),
        legend,
    )


def _build_regression_tiles(metrics: Row, cv_rmse: float | None) -> list[Tile]:
    prefix = _SPLIT_PREFIXES[metrics["split"]]
    tiles = [
        Tile(f"{prefix}MAE", format_metric(metrics["mae"]), "Mean absolute error: the average miss."),
        Tile(f"{prefix}RMSE", format_metric(metrics["rmse"]), "Root mean squared error: big misses weigh more."),
    ]
    if cv_rmse is not None:
        tiles.append(Tile("Cross-validated RMSE", format_metric(cv_rmse), "With training rows held out in turn."))
    if (baseline := metrics["baseline_rmse"]) is not None:
        tiles.append(Tile("Baseline RMSE", format_metric(baseline), "From always guessing the average."))
    if (improvement := metrics["predictive_confidence_pct"]) is not None:
        tiles.append(
            Tile(
                "Predictive confidence",
                format_optional_percent(improvement),
                "0% is the baseline, and 100% is perfect.",
            )
        )
    elif metrics["r2"] is not None:
        tiles.append(Tile("R²", _format_score(metrics["r2"]), "0 is guessing the average, and 1 is perfect."))
    if metrics["coverage"] is not None:
        label = "Training coverage" if metrics["split"] == "train" else "Coverage of bounds"
        description = f"Rows within their range; {format_optional_percent(100 * metrics['level'])} is promised."
        tiles.append(Tile(label, format_optional_percent(100 * metrics["coverage"]), description))
    return tiles


def _build_regression_cells(row: Row) -> dict[str, Cell]:
    return {
        "RMSE": make_numeric_cell(format_metric(row["rmse"])),
        "MAE": make_numeric_cell(format_metric(row["mae"])),
        "R²": make_numeric_cell(_format_score(row["r2"])),
        "Bias": make_numeric_cell(format_at_rmse_precision(row["bias"], row["rmse"])),
        "MAPE": make_numeric_cell(format_optional_percent(row["mape_pct"])),
    }


def _summarize_classification(context: ReportContext, metrics: Row) -> AccuracySummary:
    if metrics["auc"] is None:
        ranking = f"All {describe_rows(metrics)} have the same answer, so nothing shows whether it tells the two apart."
    else:
        negative, positive = context.class_labels
        ranking = (
            f'On {describe_rows(metrics)}, the model ranks a "{positive}" above a "{negative}" '
            f"{format_optional_percent(100 * metrics['auc'])} of the time. Chance would give 50%."
        )
    legend = (
        "A bias above zero means probabilities that are too high. "
        "RMSE, the root mean squared error, is the square root of the Brier score."
    )
    sentences = [ranking, *_describe_improvement(metrics, "the overall rate")]
    return AccuracySummary(
        sentences,
        _build_classification_tiles(metrics),
        _build_metrics_table(context, _build_classification_cells),
        legend,
    )


def _build_classification_tiles(metrics: Row) -> list[Tile]:
    prefix = _SPLIT_PREFIXES[metrics["split"]]
    log_loss = f"{prefix}log loss" if prefix else "Log loss"
    tiles = [
        Tile(f"{prefix}AUC", _format_score(metrics["auc"]), "Area under the ROC curve: 0.5 is chance, 1 is perfect."),
        Tile(log_loss, format_metric(metrics["log_loss"]), "Sure mistakes weigh most; 0 is perfect."),
        Tile(f"{prefix}Brier score", format_metric(metrics["brier"]), "The mean squared error; 0 is perfect."),
    ]
    if (baseline := metrics["baseline_rmse"]) is not None:
        tiles.append(Tile("Baseline Brier score", format_metric(baseline**2), "From always guessing the overall rate."))
    return tiles


def _build_classification_cells(row: Row) -> dict[str, Cell]:
    return {
        "AUC": make_numeric_cell(_format_score(row["auc"])),
        "Log loss": make_numeric_cell(format_metric(row["log_loss"])),
        "Brier": make_numeric_cell(format_metric(row["brier"])),
        "RMSE": make_numeric_cell(format_metric(row["rmse"])),
        "Bias": make_numeric_cell(format_at_rmse_precision(row["bias"], row["rmse"])),
    }


def _describe_improvement(metrics: Row, baseline: str) -> list[str]:
    improvement = metrics["predictive_confidence_pct"]
    return (
        [f"The errors are {format_optional_percent(improvement)} smaller than those of always guessing {baseline}."]
        if improvement
        else []
    )


def _build_metrics_table(context: ReportContext, build_cells: Callable[[Row], dict[str, Cell]]) -> ReportTable:
    return ReportTable(
        [
            ({"Dataset": make_text_cell(row["dataset"])} if context.has_other_datasets else {})
            | {"Split": make_text_cell(row["split"]), "Rows": make_numeric_cell(format_metric(row["n"]))}
            | build_cells(row)
            for row in context.metrics.rows
        ]
    )


def _format_score(value: float | None) -> str:
    return format_metric(value, 7 if value and value > 0.9999 else 4)  # avoid rounding up to 1
