"""Forecasts every series of a panel, batch by batch, and writes the rows of one set."""

import logging
from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import partial

import numpy as np
import pyarrow as pa
from threadpoolctl import threadpool_limits

from regsql.catalog.tables import forecast_rows, timeline_rows
from regsql.engines import Table
from regsql.errors import RegsqlError
from regsql.estimators.parallel import run_concurrently
from regsql.forecasting.backtests import BatchResult, SharedState, forecast_batch, plan_origins, select_reported_origins
from regsql.forecasting.panel import Batch, Panel
from regsql.forecasting.rows import RowBuilder

log = logging.getLogger("regsql")
_MAX_CACHED_ROWS = 5_000_000


@dataclass(frozen=True, order=True)
class Anomaly:
    p_value: float
    series: str
    period: int
    actual: float
    predicted: float


@dataclass
class ForecastSummary:
    """What the messages of a run need, accumulated over its batches."""

    rows_written: int = 0
    ended_series: list[str] = field(default_factory=list)
    late_series: list[str] = field(default_factory=list)  # without a value in the last period, but not ended
    latest_anomalies: list[Anomaly] = field(default_factory=list)
    latest_cell_count: int = 0  # the number of observed (series, period) pairs among the latest periods


def write_forecasts(builder: RowBuilder, latest_period_count: int) -> ForecastSummary:
    """Forecasts `builder.panel`. The database writes each batch while the next one is computed."""
    panel, summary = builder.panel, ForecastSummary()
    level, storage = panel.series.options.level, panel.series.engine.storage
    probabilities = np.array([(1 - level) / 2, (1 + level) / 2, *builder.quantiles])
    shared: Sequence[SharedState] | None = None

    def compute_rows(batch: Batch) -> dict[str, pa.Table]:
        nonlocal shared
        origins = plan_origins(len(panel.cells.names), batch.history)
        result = forecast_batch(batch.history, origins, probabilities, shared)
        shared = result.states
        _require_future_regressors(panel, batch, result)
        _add_to_summary(summary, panel, batch, result, latest_period_count)
        return {
            timeline_rows.name: builder.build_timeline_rows(batch, result),
            forecast_rows.name: builder.build_forecast_rows(batch, result, select_reported_origins(origins)),
        }

    def write_rows(tables: dict[str, pa.Table]) -> None:
        for name, rows in tables.items():
            summary.rows_written += storage.append_rows(Table(storage.engine.schema, name), rows.to_reader())

    pending, done_count = dict[str, pa.Table](), 0
    is_large = len(panel.cells.names) * len(panel.periods) > _MAX_CACHED_ROWS
    # The origins run in parallel, so each matrix product has one thread.
    with threadpool_limits(1, "blas"), storage.limit_write_cache() if is_large else nullcontext():
        for batch in panel.iter_batches():
            log.info("Forecasting: %s of %s series done", f"{done_count:,}", f"{len(panel.cells.names):,}")
            _, pending = run_concurrently(partial(write_rows, pending), partial(compute_rows, batch))
            done_count += len(batch.names)
    write_rows(pending)
    return summary


def _require_future_regressors(panel: Panel, batch: Batch, result: BatchResult) -> None:
    final, options = result.forecasts[-1], panel.series.options
    is_forecast = ~np.isnan(final.predicted) & ~final.details.has_ended[:, None] & final.details.is_open
    for row, step, index in np.argwhere(batch.missing_regressors & is_forecast[..., None])[:1].tolist():
        period = panel.calendar.format_period(panel.periods[panel.period_count + step])
        raise RegsqlError(
            f'--features "{panel.series.regressors[index][0]}" has no value for '
            f"{panel.series.describe_series(batch.names[row])} in {period}. Add a row for each future period, with its "
            f'features and a NULL "{options.target}", or shorten --horizon.'
        )


def _add_to_summary(summary: ForecastSummary, panel: Panel, batch: Batch, result: BatchResult, count: int) -> None:
    fit, values, start = result.one_step, batch.history.values, max(panel.period_count - count, 0)
    summary.ended_series += [
        batch.names[row] for row in np.flatnonzero(result.forecasts[-1].details.has_ended).tolist()
    ]
    is_late = np.isnan(values[:, -1]) & ~np.isnan(fit.predicted[:, -1]) & ~result.forecasts[-1].details.has_ended
    summary.late_series += [batch.names[row] for row in np.flatnonzero(is_late).tolist()]
    summary.latest_cell_count += int((~np.isnan(values[:, start:])).sum())
    effect = np.broadcast_to(result.effect[:, : panel.period_count], values.shape)
    for row, column in (np.argwhere(fit.is_anomaly[:, start:]) + np.array([0, start])).tolist():
        actual, predicted = values[row, column], fit.predicted[row, column] + effect[row, column]
        period, duration = int(panel.periods[column]), panel.durations[column]
        anomaly = Anomaly(fit.p_values[row, column], batch.names[row], period, actual * duration, predicted * duration)
        summary.latest_anomalies.append(anomaly)
