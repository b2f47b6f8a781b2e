"""Derives quality warnings from a run's metrics. docs/views.md lists the warnings and their thresholds."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import select

from regsql.catalog.activation import Metrics
from regsql.catalog.tables import declare_view
from regsql.engines import Engine
from regsql.errors import ModelWarning
from regsql.estimators.error_comparison import MIN_COMPARISON_ROWS, is_exact_fit, is_rmse_worse
from regsql.formatting import format_number, format_percent

_CONFIDENCE = declare_view(
    "predictive_confidence", "model", "dataset", "split", "predictive_confidence_pct", "level", "coverage"
)
_SPLITS = ("test", "apply", "train")  # in order of priority
_QUALITY_WARNING_CODES = ("no_holdout", "weak", "coverage", "bias")
_MAX_ROWS_ALWAYS_SCANNED = 200_000
_MIN_GAIN_PCT = 5
_MIN_BINARY_GAIN_PCT = 0.5  # With a rare positive class, a high AUC may give only a small RMSE gain.
_STANDARD_ERRORS = 3
_COVERAGE_TOLERANCE = 0.02
_MAX_BIAS_FRACTION = 0.25


@dataclass(frozen=True)
class Assessment:
    warnings: list[ModelWarning]
    confidence: dict[str, Any] | None = None  # the row of `predictive_confidence` for the primary split


def sort_by_split_priority(metrics: Sequence[Metrics]) -> list[Metrics]:
    return sorted(metrics, key=lambda row: (_SPLITS.index(row["split"]), -row["n"], row["dataset"]))


def assess_metrics(
    engine: Engine,
    model: str,
    metrics: Sequence[Metrics],
    cv_rmse: float | None,
    previous_warnings: Sequence[ModelWarning] | None = None,
    *,
    is_binary: bool = False,
) -> Assessment:
    """Returns the quality warnings for `metrics`. If no metric has changed, `previous_warnings` avoids a scan."""
    if not metrics:
        return Assessment([])
    if previous_warnings is not None:
        return Assessment(
            [
                *(each for each in previous_warnings if each.code in _QUALITY_WARNING_CODES),
                *_check_generalization(metrics, cv_rmse),
            ]
        )
    primary_metrics = sort_by_split_priority(metrics)[0]
    confidence = None
    if sum(row["n"] for row in metrics) <= _MAX_ROWS_ALWAYS_SCANNED or _needs_confidence_scan(primary_metrics, cv_rmse):
        row_filter = {"model": model, "dataset": primary_metrics["dataset"], "split": primary_metrics["split"]}
        [confidence] = engine.fetch_dicts(select(_CONFIDENCE).filter_by(**row_filter))
    return Assessment(
        [*_check_quality(primary_metrics | (confidence or {}), is_binary), *_check_generalization(metrics, cv_rmse)],
        confidence,
    )


def _needs_confidence_scan(primary_metrics: Metrics, cv_rmse: float | None) -> bool:
    """Returns whether `primary_metrics` justify scanning a large table for coverage and gain over the mean.

    With normal errors, 95% coverage drops by _COVERAGE_TOLERANCE only if RMSE rises by 8%. An R² of 0.1 implies a gain
    above _MIN_GAIN_PCT.
    """
    return cv_rmse is not None and (primary_metrics["rmse"] > 1.04 * cv_rmse or (primary_metrics["r2"] or 0) < 0.1)


def _check_quality(primary_metrics: Metrics, is_binary: bool) -> Iterator[ModelWarning]:
    n = primary_metrics["n"]
    gain = primary_metrics.get("predictive_confidence_pct")
    coverage = primary_metrics.get("coverage")
    if primary_metrics["split"] == "train":
        message = "No rows were held out, so the errors here are those on training rows, which are optimistic."
        yield ModelWarning("no_holdout", message)
    if gain is not None and gain < (_MIN_BINARY_GAIN_PCT if is_binary else _MIN_GAIN_PCT):
        yield ModelWarning("weak", f"It does {'little' if gain else 'no'} better than always guessing the mean.")
    elif gain is None and primary_metrics["r2"] is not None and primary_metrics["r2"] <= 0:
        yield ModelWarning("weak", "It does no better than always guessing the mean.")
    if is_exact_fit(primary_metrics) or n < MIN_COMPARISON_ROWS:
        return
    if coverage is not None:
        level = primary_metrics["level"]
        if level - coverage > max(_COVERAGE_TOLERANCE, _STANDARD_ERRORS * math.sqrt(level * (1 - level) / n)):
            coverage_text = f"they target {format_percent(100 * level)} and cover {format_percent(100 * coverage)}"
            yield ModelWarning("coverage", f"The bounds are too narrow: {coverage_text}.")
    bias = primary_metrics["bias"]
    if abs(bias) > primary_metrics["rmse"] * max(_MAX_BIAS_FRACTION, _STANDARD_ERRORS / math.sqrt(n)):
        direction = "high" if bias > 0 else "low"
        yield ModelWarning("bias", f"Predictions are too {direction}, by {format_number(abs(bias), 4)} on average.")


def _check_generalization(metrics: Sequence[Metrics], cv_rmse: float | None) -> Iterator[ModelWarning]:
    train, test = (next((row for row in metrics if row["split"] == split), None) for split in ("train", "test"))
    if train and test and is_rmse_worse(test, train["rmse"]):
        yield ModelWarning(
            "overfit",
            f"Test RMSE is {format_number(test['rmse'], 4)} against {format_number(train['rmse'], 4)} in training: "
            "the model overfits, or the test rows differ from the others.",
        )
    expected = test["rmse"] if test else cv_rmse
    for row in metrics:
        if expected is not None and row["split"] == "apply" and is_rmse_worse(row, expected):
            found = f"RMSE is {format_number(row['rmse'], 4)}, where {format_number(expected, 4)} was expected"
            yield ModelWarning("worse_dataset", f"On {row['dataset']}, {found}.")
