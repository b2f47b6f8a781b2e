"""Derives a forecast's warnings. docs/forecasting.md gives the thresholds."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from regsql.catalog.checks import ErrorSums
from regsql.catalog.records import build_model_filter
from regsql.engines import Engine
from regsql.errors import ModelWarning
from regsql.forecasting.panel import Panel
from regsql.forecasting.pipeline import ForecastSummary
from regsql.formatting import format_count, format_number, format_percent

_FALSE_DISCOVERY_RATE = 0.01
_MIN_ASSESSED_ROWS = 30
_MAX_ERROR_RATIO = 1.05  # to seasonal naive, in both RMSE and MAE
_COVERAGE_TOLERANCE, _DEGRADED_COVERAGE_TOLERANCE = 0.05, 0.25
_MIN_DEGRADED_MISSES = 3


@dataclass(frozen=True)
class SplitMetrics:
    """The rows of `forecast_metrics` for one split, combined over horizons."""

    split: str
    n: int
    rmse: float
    mae: float
    mase: float | None
    coverage: float
    naive_rmse: float
    naive_mae: float


def read_split_metrics(engine: Engine, model: str) -> list[SplitMetrics]:
    """Returns the metrics of the backtests, and then those of the issued forecasts, if there are any."""
    return [SplitMetrics(*row) for row in engine.fetch_all(build_split_metrics_sql(engine, model))]


def build_split_metrics_sql(engine: Engine, model: str) -> str:
    return (
        "SELECT split, CAST(SUM(n) AS BIGINT) AS n, SQRT(SUM(n * rmse * rmse) / SUM(n)) AS rmse,\n"
        "  SUM(n * mae) / SUM(n) AS mae, SUM(n * mase) / SUM(CASE WHEN mase IS NOT NULL THEN n END) AS mase,\n"
        "  SUM(n * coverage) / SUM(n) AS coverage, SQRT(SUM(n * naive_rmse * naive_rmse) / SUM(n)) AS naive_rmse,\n"
        f"  SUM(n * naive_mae) / SUM(n) AS naive_mae\nFROM {engine.qualify_internal('forecast_metrics')}\n"
        f"WHERE {build_model_filter(engine, model)}\nGROUP BY split\nORDER BY split DESC"
    )


def check_backtests(backtest: SplitMetrics | None, level: float, horizon: int) -> Iterator[ModelWarning]:
    if backtest is None:
        yield ModelWarning("no_holdout", "The history is too short for a backtest, so the error is unknown.")
        return
    if backtest.n < _MIN_ASSESSED_ROWS:
        return
    if backtest.rmse > _MAX_ERROR_RATIO * backtest.naive_rmse and backtest.mae > _MAX_ERROR_RATIO * backtest.naive_mae:
        errors = f"{format_number(backtest.mae, 4)} against {format_number(backtest.naive_mae, 4)}"
        yield ModelWarning("weak", f"In the backtests, its MAE is worse than that of seasonal naive: {errors}.")
    standard_error = math.sqrt(level * (1 - level) * horizon / backtest.n)  # The errors of one origin are correlated.
    if level - backtest.coverage > max(_COVERAGE_TOLERANCE, 3 * standard_error):
        coverage = f"they target {format_percent(100 * level)} and cover {format_percent(100 * backtest.coverage)}"
        yield ModelWarning("coverage", f"In the backtests, the bounds are too narrow: {coverage}.")


def check_anomalies(panel: Panel, summary: ForecastSummary) -> Iterator[ModelWarning]:
    """Yields a warning if the Benjamini-Hochberg procedure rejects any of the latest periods of all series."""
    anomalies = sorted(summary.latest_anomalies)
    step = _FALSE_DISCOVERY_RATE / max(summary.latest_cell_count, 1)
    if count := max((rank for rank, each in enumerate(anomalies, 1) if each.p_value <= rank * step), default=0):
        worst = anomalies[0]
        yield ModelWarning(
            "anomaly",
            f"The latest periods have {format_count(count, 'anomalous value')}. For "
            f"{panel.calendar.format_period(worst.period)}, {panel.series.describe_series(worst.series)} has "
            f"{format_number(worst.actual, 4)}, where {format_number(worst.predicted, 4)} was expected. "
            "The view anomalies lists them.",
        )


def check_recent_errors(
    errors: ErrorSums, expected_rmse: float | None, ratio: float, level: float
) -> list[ModelWarning]:
    """Returns a warning if the issued forecasts have a high RMSE and more misses than one incident causes."""
    if errors.rmse is None or errors.coverage is None or expected_rmse is None or errors.rmse <= ratio * expected_rmse:
        return []
    if errors.coverage >= level - _DEGRADED_COVERAGE_TOLERANCE or errors.n - errors.n_covered < _MIN_DEGRADED_MISSES:
        return []
    message = (
        f"Degraded: the latest {format_count(errors.n, 'observed forecast')} had an RMSE of "
        f"{format_number(errors.rmse, 4)}, where {format_number(expected_rmse, 4)} was expected, and their bounds "
        f"covered {format_percent(100 * errors.coverage)}. Check the source for a level shift or missing rows."
    )
    return [ModelWarning("degraded", message)]
