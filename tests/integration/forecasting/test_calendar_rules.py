"""How rows become series and periods."""

from datetime import date

import numpy as np
import pandas as pd
import pytest

from regsql import RegsqlError, UsageError, limits
from tests.support import create_table
from tests.support.series import fetch_actuals, fetch_view, forecast_rows, make_sales, select_days

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("limit_backtests")]


def make_transactions(seed=0, start="2024-01-01", end="2024-03-01", count=6000):
    rng, (first, last) = np.random.default_rng(seed), pd.to_datetime([start, end])
    times = pd.to_datetime(first + (last - first) * rng.random(count)).floor("s")
    return pd.DataFrame({"day": times, "y": rng.integers(1, 5, count)})


def test_month_ends_and_leap_day_belong_to_their_months(db):
    result = forecast_rows(db, {"day": pd.date_range("2023-01-01", "2024-03-30").date, "y": 1}, frequency="month")
    actuals = fetch_actuals(db)
    assert list(actuals) == list(actuals.index.days_in_month) and actuals["2024-02-01"] == 29
    assert "The last month, 2024-03, is incomplete" in str(result)
    assert fetch_view(db, "forecasts").forecast_time[0] == pd.Timestamp("2024-03-01")
    assert db.show("anomalies").to_arrow().num_rows == 0


def test_month_end_dates_are_monthly_and_complete(db):
    result = forecast_rows(db, {"day": pd.date_range("2022-01-31", periods=26, freq="ME").date, "y": np.arange(26)})
    assert "Frequency: month, inferred" in str(result) and len(fetch_actuals(db)) == 26


@pytest.mark.parametrize("as_label", [True, False])
def test_iso_week_53_is_one_period(db, as_label):
    days = pd.date_range("2020-09-07", "2021-01-31")
    weeks = [f"{year} W{week:02}" for year, week, _ in days.isocalendar().to_numpy()]
    forecast_rows(db, {"day": weeks if as_label else days.date, "y": 1}, frequency="week", horizon=2)
    actuals = fetch_actuals(db)
    assert set(actuals) == {7} and list(actuals.index) == list(pd.date_range("2020-09-07", "2021-01-25", freq="7D"))


def test_weeks_keep_weekday_of_weekly_rows(db):
    forecast_rows(db, {"day": pd.date_range("2024-01-05", periods=20, freq="W-FRI").date, "y": 3}, horizon=1)
    assert list(fetch_view(db, "forecasts").forecast_time) == [pd.Timestamp("2024-05-24")]


def test_incomplete_first_and_last_days_are_neither_used_nor_flagged(db):
    result = forecast_rows(db, make_transactions(start="2024-01-01 15:00", end="2024-03-01 09:00"))
    actuals = fetch_actuals(db)
    assert (actuals.index[0], actuals.index[-1]) == (pd.Timestamp("2024-01-02"), pd.Timestamp("2024-02-29"))
    assert "counts as zero" in str(result) and not result.warnings


def test_gap_is_zero_in_transactions_and_missing_in_regular_series(db):
    transactions, regular = make_transactions(), make_sales(60, "a")
    forecast_rows(db, transactions[transactions.day.dt.date != date(2024, 2, 1)])
    assert fetch_actuals(db)["2024-02-01"] == 0
    assert "is missing" in str(forecast_rows(db, regular[regular.day != date(2024, 2, 1)]))
    assert np.isnan(fetch_actuals(db)["2024-02-01"])
    forecast_rows(db, regular[regular.day != date(2024, 2, 1)], fill="zero")
    assert fetch_actuals(db)["2024-02-01"] == 0


def test_daily_counts_without_zero_rows_are_filled_with_zero(db):
    rows = make_sales(90, "a").assign(y=np.random.default_rng(0).poisson(1.5, 90))
    assert "counts as zero" in str(forecast_rows(db, rows[rows.y > 0]))


@pytest.mark.parametrize(("aggregate", "factor"), [("sum", 2), ("mean", 1)])
def test_duplicates_are_combined_and_reported(db, aggregate, factor):
    rows = make_sales(40, "a")
    result = forecast_rows(db, pd.concat([rows, rows[9:10]]), aggregate=aggregate)
    assert fetch_actuals(db)["2024-01-10"] == pytest.approx(factor * rows.y[9])
    assert 'the series "a" has 2 in 2024-01-10' in str(result)


def test_only_series_with_negative_totals_get_negative_bounds(db):
    rows = make_sales(70, "ab").assign(y=np.random.default_rng(0).normal(1, 2, 140))
    rows.loc[rows.store == "b", "y"] = rows.y.clip(lower=0)
    forecast_rows(db, rows)
    for view in ("forecasts", "forecast_timeline", "forecast_history"):
        lowest = fetch_view(db, view).groupby("series").lower_bound.min()
        assert lowest["a"] < 0 and lowest["b"] == 0


def test_constant_short_new_and_ended_series(db):
    rows = make_sales(70, ["usual", "zero", "constant", "two", "new", "ended", "late"])
    rows.loc[rows.store == "zero", "y"], rows.loc[rows.store == "constant", "y"] = 0, 12.5
    ages = (pd.Timestamp("2024-03-10") - pd.to_datetime(rows.day)).dt.days
    min_ages, max_ages = rows.store.map({"ended": 30, "late": 2}), rows.store.map({"two": 1, "new": 9})
    result = forecast_rows(db, rows[~(ages < min_ages) & ~(ages > max_ages)])
    forecasts = fetch_view(db, "forecasts")
    means = forecasts.groupby("series").predicted_value.mean()
    assert 'are not forecast: "ended".' in str(result)
    assert "ended" not in means and set(forecasts.groupby("series").size()) == {7}
    assert (means["zero"], means["constant"]) == (0, pytest.approx(12.5))
    assert dict(means[["two", "new", "late"]]) == pytest.approx({"two": 400, "new": 500, "late": 700}, rel=0.2)
    assert (forecasts.lower_bound <= forecasts.predicted_value).all() and forecasts.upper_bound.notna().all()


def test_ended_series_of_transactions_is_forecast_as_zero(db):
    forecast_rows(db, pd.concat([make_sales(70, "a"), make_sales(40, "b")]), fill="zero")
    assert fetch_view(db, "forecasts").groupby("series").upper_bound.max()["b"] == 0


def test_table_of_two_rows_is_forecast(db):
    result = forecast_rows(db, {"day": [2020, 2021], "y": [10, 12]}, horizon=2)
    forecasts = fetch_view(db, "forecasts")
    assert list(forecasts.forecast_time.dt.year) == [2022, 2023] and forecasts.predicted_value.between(10, 14).all()
    assert [warning.code for warning in result.warnings] == ["no_holdout"]


@pytest.mark.slow
def test_regressors_and_holidays_reduce_error(db):
    rows, rng = make_sales(730, "a", start="2023-01-01"), np.random.default_rng(0)
    rows["promotion"] = rng.choice(["none", "flyer"], len(rows), p=[0.8, 0.2])
    is_holiday = pd.to_datetime(rows.day).dt.strftime("%m-%d").isin(["01-01", "06-19", "07-04", "11-11", "12-25"])
    rows["y"] *= np.where(rows.promotion == "flyer", 1.5, 1) * np.where(is_holiday, 0.5, 1)
    history, errors = rows.assign(y=rows.y[:-14]), []
    for options in ({}, {"features": "promotion", "holidays": "US"}):
        forecast_rows(db, history, horizon=14, **options)
        errors.append(np.sqrt(np.mean((fetch_view(db, "forecasts").predicted_value - rows.y[-14:].to_numpy()) ** 2)))
    assert errors[1] < 0.5 * errors[0]


@pytest.mark.slow
def test_invalid_rows_are_named_and_previous_forecast_is_kept(db):
    rows = make_sales(40, "ab").assign(price=1.0)
    forecast_rows(db, rows)
    expected = fetch_view(db, "forecasts")
    future = select_days(make_sales(47, "ab"), 40, 47).assign(y=np.nan, price=2.0)
    is_changed = (rows.store == "b") & (rows.day == date(2024, 1, 9))
    cases = [
        (
            pd.concat([rows, future[:-1]]),
            {"features": "price"},
            '"price" has no value for the series "b" in 2024-02-16',
        ),
        (rows.assign(y=rows.y.astype(str).mask(is_changed, "1O")), {}, '"1O" in the series "b" at 2024-01-09'),
        (rows.assign(day=rows.day.mask(is_changed, date(2204, 1, 9))), {}, 'series "b" at 2204-01-09 is .* after'),
        (rows.assign(day=rows.day.mask(is_changed, date(1900, 1, 1))), {}, 'series "b" at 1900-01-01 is .* before'),
        (rows.assign(day=np.where(is_changed, "2021 W53", "2020 W53")), {}, '"2021 W53" in the series "b"'),
        (rows.assign(day=np.where(is_changed, "2021 Q1", "2020 W53")), {}, "mixes periods"),
        (rows.assign(day=date(2024, 1, 1)), {}, "Give --frequency"),
        (rows.assign(y=np.nan), {}, "No row of t has both"),
        (rows, {"frequency": "hour"}, "no time of day"),
        (rows, {"frequency": "year"}, "no complete year"),
        (rows, {"by": "day"}, "given for two of"),
    ]
    for table, options, message in cases:
        with pytest.raises(RegsqlError, match=message):
            forecast_rows(db, table, **options)
    pd.testing.assert_frame_equal(fetch_view(db, "forecasts"), expected)


def test_options_and_limits_are_checked(db, monkeypatch):
    create_table(db, "t", make_sales(40))
    options = {"table": "t", "target": "y", "time": "day", "by": "store", "horizon": 7}
    for invalid in ({"horizon": 0}, {"horizon": 2001}, {"holidays": "US-XX"}, {"time_zone": "Mars"}, {"quantile": 0.8}):
        with pytest.raises(UsageError):
            db.forecast("m", **options | invalid)
    for name, value in (("MAX_SERIES", 2), ("MAX_PERIODS", 39), ("MAX_SERIES_CELLS", 99)):
        with monkeypatch.context() as patch, pytest.raises(RegsqlError, match=rf"(limit is|more than) {value}\b"):
            patch.setattr(limits, name, value)
            db.forecast("m", **options)
