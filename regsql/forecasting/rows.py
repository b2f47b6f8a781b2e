"""Converts the results of a batch to the rows of `timeline_rows` and `forecast_rows`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy import special

from regsql.catalog.tables import ForecastKind
from regsql.estimators.design import Array
from regsql.forecasting.arrays import find_observed_span
from regsql.forecasting.backtests import BatchResult, Forecast
from regsql.forecasting.panel import Batch, Panel
from regsql.source.arrow_conversion import from_numpy, take_strings


@dataclass(frozen=True)
class RowBuilder:
    panel: Panel
    model: str
    version: int
    set_id: int
    quantiles: Sequence[float]  # They follow the two bounds in `Forecast.quantiles`.

    def build_timeline_rows(self, batch: Batch, result: BatchResult) -> pa.Table:
        """Returns the past periods of each series, from its first value to its last or, if it continues, the origin."""
        panel, fit, details = self.panel, result.one_step, result.forecasts[-1].details
        values, past = batch.history.values, np.s_[: self.panel.period_count]
        is_observed = ~np.isnan(values)
        has_started = np.logical_or.accumulate(is_observed, axis=1)
        is_stored = np.where(details.has_ended[:, None], find_observed_span(values), has_started)
        predicted = np.maximum(fit.predicted + result.effect[:, past], details.minimum)
        predicted[np.arange(len(values)), is_observed.argmax(axis=1)] = np.nan
        margin = special.ndtri((1 + panel.series.options.level) / 2) * np.where(fit.is_tested, fit.deviation, np.nan)
        amounts = {
            "actual_value": values,
            "predicted_value": predicted,
            "lower_bound": np.maximum(predicted - margin, details.minimum),
            "upper_bound": predicted + margin,
        }
        p_values = {"p_value": np.where(fit.is_anomaly, fit.p_values, np.nan)}
        return self._build_table(batch.names, is_stored, 0, amounts, p_values)

    def build_forecast_rows(self, batch: Batch, result: BatchResult, reported_origins: Sequence[int]) -> pa.Table:
        """Returns the backtest forecasts from `reported_origins`, the final forecasts, and their quantiles."""
        tables, final = [], result.forecasts[-1]
        for forecast in (each for each in result.forecasts if each.origin in reported_origins):
            actual = batch.history.values[:, forecast.origin : forecast.origin + batch.history.horizon]
            actual = np.pad(actual, ((0, 0), (0, batch.history.horizon - actual.shape[1])), constant_values=np.nan)
            # The zeros of a series that had already ended would only dilute the metrics.
            actual[forecast.details.has_ended] = np.nan
            tables.append(self._build_origin_table(batch, forecast, ForecastKind.BACKTEST, actual))
        tables.append(self._build_origin_table(batch, final, ForecastKind.CURRENT))
        for quantile, values in zip(self.quantiles, final.quantiles[2:], strict=True):
            tables.append(self._build_origin_table(batch, final, ForecastKind.QUANTILE, None, quantile, values))
        return pa.concat_tables(tables)

    def _build_origin_table(
        self,
        batch: Batch,
        forecast: Forecast,
        kind: ForecastKind,
        actual: Array | None = None,
        quantile: float = np.nan,
        quantile_values: Array | None = None,
    ) -> pa.Table:
        panel, predicted, origin = self.panel, forecast.predicted, forecast.origin
        horizons = np.cumsum(panel.durations[origin : origin + predicted.shape[1]] > 0)
        is_stored = ~np.isnan(predicted if actual is None else predicted + actual)
        amounts = {
            "predicted_value": predicted if quantile_values is None else quantile_values,
            "lower_bound": np.minimum(forecast.quantiles[0], predicted),
            "upper_bound": np.maximum(forecast.quantiles[1], predicted),
            "actual_value": np.array(np.nan) if actual is None else actual,
            "naive_value": forecast.details.naive,
        }
        others = {
            "version": np.array(self.version),
            "kind": np.array(kind.value),
            "origin_time": panel.calendar.to_seconds(panel.periods[origin - 1 : origin]),
            "horizon": horizons,
            "quantile": np.array(quantile),
            "naive_error": forecast.details.naive_error,
        }
        is_stored &= horizons <= panel.series.options.horizon
        return self._build_table(batch.names, is_stored, origin, amounts, others)

    def _build_table(
        self, names: Sequence[str], mask: Array, start: int, amounts: Mapping[str, Array], others: Mapping[str, Array]
    ) -> pa.Table:
        """Returns one row for each true element of `mask`, whose columns are the periods from the index `start`.

        The arrays of `amounts` and `others` broadcast to `mask`. Amounts are multiplied by their period's duration.
        """
        periods = np.s_[start : start + mask.shape[1]]
        durations = self.panel.durations[periods]
        mask = mask & (durations > 0)
        arrays = {name: values * durations for name, values in amounts.items()} | dict(others)
        arrays["forecast_time"] = self.panel.calendar.to_seconds(self.panel.periods[periods])
        arrays["set_id"] = np.array(self.set_id)
        columns = {}
        for name, values in arrays.items():
            selected = np.broadcast_to(values, mask.shape)[mask]
            is_time = name.endswith("_time")
            columns[name] = from_numpy(selected * 10**6).view(pa.timestamp("us")) if is_time else from_numpy(selected)
        rows = np.nonzero(mask)[0]
        columns |= {"series": take_strings(names, rows), "model": take_strings([self.model], np.zeros_like(rows))}
        return pa.Table.from_arrays(list(columns.values()), names=list(columns))
