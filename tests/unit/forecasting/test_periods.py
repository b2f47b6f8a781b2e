"""Period labels, frequencies and calendars."""

from datetime import datetime

import numpy as np
import pandas as pd
import pytest

from regsql.forecasting.calendar import Calendar
from regsql.forecasting.frequency import FREQUENCIES
from regsql.forecasting.period_labels import parse_period_label
from regsql.forecasting.time_profile import TimeProfile
from regsql.options import FREQUENCY_NAMES


def to_seconds(times):
    return np.asarray(times, "M8[s]").astype(float)


def test_option_lists_every_frequency():
    assert tuple(FREQUENCIES) == FREQUENCY_NAMES


@pytest.mark.parametrize(
    ("labels", "start", "frequency"),
    [
        (["1998 Q2", "1998Q2", "1998-q2", "Q2 1998", " Q2/1998 ", "1998\xa0Q2"], "1998-04-01", "quarter"),
        (["2020 W53", "2020-W53", "2020w53", "Week 53 2020"], "2020-12-28", "week"),
        (["2020 W01", "2020-W1"], "2019-12-30", "week"),
        (["2020-09", "2020/9", "202009", "2020M09", "2020.09", "09/2020"], "2020-09-01", "month"),
        (["2020 Sep", "Sept 2020", "September, 2020", "SEP-2020"], "2020-09-01", "month"),
        (["1998"], "1998-01-01", "year"),
        (["2024-02-29", "20240229", "2024/02/29", "2024-02-29T01:00+01:00"], "2024-02-29", None),
    ],
)
def test_period_labels_are_parsed(labels, start, frequency):
    assert {parse_period_label(label) for label in labels} == {(datetime.fromisoformat(start), frequency)}


@pytest.mark.parametrize("label", ["2021 W53", "2020-13", "2020 Q5", "2023-02-29", "Jan-20", "2020.1", "17", "Total"])
def test_invalid_or_ambiguous_labels_are_rejected(label):
    assert parse_period_label(label) is None


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        *[("30min", "hour"), ("h", "hour"), ("D", "day"), ("B", "day"), ("W-FRI", "week"), ("MS", "month")],
        *[("ME", "month"), ("BME", "month"), ("QE", "quarter"), ("YS", "year"), ("YE", "year"), ("307min", "day")],
    ],
)
def test_frequency_is_inferred(code, expected):
    times = pd.Series(to_seconds(pd.date_range("2019-01-01", periods=60, freq=code)))
    hours = times.groupby(times // 3600)
    assert TimeProfile(hours.min().to_numpy(), hours.max().to_numpy(), 60, 0).infer_frequency().name == expected


@pytest.mark.parametrize(
    ("name", "code"), [("hour", "h"), ("week", "W"), ("month", "M"), ("quarter", "Q"), ("year", "Y")]
)
def test_period_starts_match_pandas(name, code):
    times = pd.to_datetime(np.random.default_rng(0).integers(-(2**31), 2**32, 500), unit="s")
    calendar = Calendar(FREQUENCIES[name], 4 * (name == "week"))
    actual = calendar.to_seconds(calendar.to_periods(to_seconds(times)))
    np.testing.assert_array_equal(actual, to_seconds(times.to_period(code).start_time))


def test_date_has_same_annual_phase_in_leap_years():
    calendar = Calendar(FREQUENCIES["day"])
    christmas = calendar.to_periods(to_seconds([f"{year}-12-25" for year in range(2019, 2026)]))
    periods = np.arange(christmas[0], christmas[-1] + 1)
    *_, annual = calendar.build_cycles(periods)
    assert list(np.diff(annual.slots[christmas - periods[0]])) == [365] * 6
