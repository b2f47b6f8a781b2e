"""The numerical method, on arrays."""

from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from statsmodels.tsa.holtwinters import ExponentialSmoothing

from regsql.forecasting import local
from regsql.forecasting.backtests import forecast_batch, plan_origins
from regsql.forecasting.calendar import Calendar
from regsql.forecasting.frequency import FREQUENCIES
from regsql.forecasting.origin import History

pytestmark = [pytest.mark.filterwarnings("error::RuntimeWarning"), pytest.mark.usefixtures("limit_backtests")]
BOUNDS = np.array([0.025, 0.975])


def make_history(values, frequency="day", horizon=7, regressors=None, fills_zero=False):
    count = values.shape[1] + horizon
    regressors = np.zeros((len(values), count, 0)) if regressors is None else regressors
    cycles = Calendar(FREQUENCIES[frequency]).build_cycles(np.arange(count))
    return History(values, regressors, cycles, FREQUENCIES[frequency], horizon, fills_zero)


def run_backtests(history):
    return forecast_batch(history, plan_origins(len(history.values), history), BOUNDS)


def generate_series(rng, series_count, period_count, season_length=7):
    """Return the means and the noise deviations of seasonal series with a trend."""
    shape, times = (series_count, 1), np.arange(period_count)
    season = rng.uniform(0.1, 0.3, shape) * np.sin(2 * np.pi * times / season_length + rng.uniform(0, 7, shape))
    means = rng.uniform(50, 500, shape) * (1 + rng.uniform(0, 0.5, shape) * times / period_count) * (1 + season)
    return means, rng.uniform(0.02, 0.06, shape) * means


def test_smoothing_filter_matches_statsmodels():
    values = np.cumsum(np.random.default_rng(0).normal(0.5, 1, 60))
    states = local.iter_smoothing_states(values[None], np.array([[0.4, 0.1, 0.9, 0]]))
    actual = [prediction.item() for prediction, _, _ in states]
    options = {"initialization_method": "known", "initial_level": actual[0], "initial_trend": 0}
    model = ExponentialSmoothing(values, trend="add", damped_trend=True, **options)
    fitted = model.fit(smoothing_level=0.4, smoothing_trend=0.25, damping_trend=0.9, optimized=False)
    np.testing.assert_allclose(actual, fitted.fittedvalues, rtol=1e-10)


@pytest.mark.parametrize("seed", range(8))
def test_backtests_do_not_depend_on_values_after_their_origin(seed):
    rng = np.random.default_rng(seed)
    frequency, horizon, count = list(FREQUENCIES)[seed % 6], int(rng.integers(1, 15)), int(rng.integers(30, 110))
    values = rng.normal(*generate_series(rng, 8, count))
    values[rng.random(values.shape) < 0.03] *= 4
    values[rng.random(values.shape) < 0.05] = np.nan
    values[0, : count // 2], values[1, -count // 3 :] = np.nan, np.nan
    regressors = rng.normal(size=(8, count + horizon, seed % 2))
    history = make_history(values, frequency, horizon, regressors, fills_zero=seed % 3 == 0)
    expected = run_backtests(history).forecasts
    cut = expected[rng.integers(len(expected) // 2, len(expected) - 1)].origin
    changed = values.copy()
    changed[:, cut:] = rng.normal(0, 1000, changed[:, cut:].shape)
    actual = run_backtests(replace(history, values=changed)).forecasts
    for first, second in zip(actual, expected, strict=True):
        is_same = all(
            np.array_equal(getattr(first, name), getattr(second, name), equal_nan=True)
            for name in ("predicted", "quantiles")
        )
        assert is_same == (first.origin <= cut)


def test_intervals_are_calibrated_and_drops_are_flagged_without_distortion():
    rng = np.random.default_rng(0)
    means, deviations = generate_series(rng, 200, 150)
    values = rng.normal(means, deviations)
    normal = run_backtests(make_history(values[:, :-7]))
    lower, upper = normal.forecasts[-1].quantiles
    assert 0.92 < np.mean((lower <= values[:, -7:]) & (values[:, -7:] <= upper)) < 0.97
    assert normal.one_step.is_anomaly.mean() <= 0.002

    values[:, -8] = means[:, -8] - 6 * deviations[:, -8]
    dropped = run_backtests(make_history(values[:, :-7]))
    assert dropped.one_step.is_anomaly[:, -1].mean() >= 0.95
    shifts = (dropped.forecasts[-1].predicted - normal.forecasts[-1].predicted) / deviations[:, -7:]
    assert np.abs(shifts.mean(axis=0)).max() < 0.1


def test_intervals_of_random_walks_widen_with_horizon():
    walks = 1000 + np.cumsum(np.random.default_rng(0).normal(size=(100, 100)), axis=1)
    lower, upper = run_backtests(make_history(walks, horizon=16)).forecasts[-1].quantiles
    widths = (upper - lower).mean(axis=0)
    assert (np.diff(widths) > 0).all() and widths[-1] / widths[0] == pytest.approx(4, rel=0.3)


def test_level_shift_is_followed():
    values = np.random.default_rng(0).normal(100, 2, (10, 120))
    values[:, -20:] += 50
    np.testing.assert_allclose(run_backtests(make_history(values)).forecasts[-1].predicted, 150, rtol=0.06)


@pytest.mark.parametrize("rate", [0.3, 3])
def test_small_counts_are_forecast_near_their_mean_and_rarely_flagged(rate):
    result = run_backtests(make_history(np.random.default_rng(0).poisson(rate, (100, 150)).astype(float)))
    assert result.forecasts[-1].predicted.mean() == pytest.approx(rate, rel=0.1)
    assert result.forecasts[-1].quantiles.min() >= 0 and result.one_step.is_anomaly.mean() <= 0.002


def test_short_series_borrows_seasonality_of_other_series():
    factors = np.tile([0.5, 1, 1, 1, 1, 1, 1.5], 13)
    values = 100 * factors[:-7] * np.random.default_rng(0).normal(1, 0.02, (20, 84))
    values[0, :-4] = np.nan
    np.testing.assert_allclose(
        run_backtests(make_history(values)).forecasts[-1].predicted[0], 100 * factors[-7:], rtol=0.2
    )


@pytest.mark.parametrize("seed", range(12))
def test_degenerate_series_get_finite_ordered_forecasts(seed):
    rng = np.random.default_rng(seed)
    count, scale = [1, 2, 3, 5, 11, 40][seed // 2], 10.0 ** rng.integers(-30, 55)
    kinds = [np.zeros(count), np.ones(count), np.arange(count), -np.arange(count), rng.random(count) < 0.1]
    values = scale * np.array([*kinds, rng.normal(size=count), rng.standard_cauchy(count)], float)
    values[:, :-1][rng.random((7, count - 1)) < 0.2 * (seed % 2)] = np.nan
    regressors = rng.integers(0, 2, (7, count + 7, seed % 3)).astype(float)
    forecast = run_backtests(make_history(values, list(FREQUENCIES)[seed % 6], 7, regressors)).forecasts[-1]
    assert np.isfinite(forecast.predicted).all() and (forecast.quantiles[0] <= forecast.quantiles[1]).all()
    np.testing.assert_allclose(forecast.predicted[:2], scale * np.array([[0] * 7, [1] * 7]), rtol=1e-6)


def test_closed_hours_are_zero_and_do_not_disturb_open_hours():
    hours = np.arange(71 * 24)
    is_open = (hours // 24 % 7 != 6) & (hours % 24 >= 9) & (hours % 24 < 18)
    values = np.random.default_rng(0).poisson(100, (1, len(hours))) * is_open.astype(float)
    result = run_backtests(make_history(values[:, :-48], "hour", 48))
    forecast = result.forecasts[-1]
    np.testing.assert_allclose(forecast.predicted[0], 100 * is_open[-48:], rtol=0.1)
    assert np.ptp(forecast.quantiles[:, 0, is_open[-48:]], axis=0).min() > 30 and result.one_step.is_anomaly.sum() <= 2


def test_weekdays_that_never_occur_are_not_forecast():
    values = np.where(np.arange(70) % 7 < 5, np.random.default_rng(0).normal(100, 5, (1, 70)), np.nan)
    predicted = run_backtests(make_history(values)).forecasts[-1].predicted
    np.testing.assert_allclose(predicted[0], [100] * 5 + [np.nan] * 2, rtol=0.1)


@pytest.mark.parametrize(
    ("frequency", "count", "pattern"),
    [("day", 1085, "12-(1[89]|2[0-4])"), ("day", 361, "..-01"), ("month", 22, "12-01")],
)
def test_peaks_on_recurring_dates_are_forecast(frequency, count, pattern):
    dates = pd.date_range("1970-01-01", periods=count + 7, freq={"day": "D", "month": "MS"}[frequency])
    means = np.where(dates.strftime("%m-%d").str.fullmatch(pattern), 300, 100)
    values = np.random.default_rng(0).normal(means[None, :count], 5)
    predicted = run_backtests(make_history(values, frequency)).forecasts[-1].predicted
    assert means[count:].max() == 300
    np.testing.assert_allclose(predicted[0], means[count:], rtol=0.25)


def test_outage_of_five_days_affects_neither_forecast_nor_interval():
    values = np.random.default_rng(0).normal(100, 10, (1, 200))
    values[:, 185:190] = 0
    result = run_backtests(make_history(values))
    assert result.one_step.is_anomaly[0, 185:190].all()
    np.testing.assert_allclose(result.forecasts[-1].quantiles[:, 0], [[80] * 7, [120] * 7], rtol=0.12)
