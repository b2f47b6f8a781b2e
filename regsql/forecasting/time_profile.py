"""Infers the frequency and the complete periods from the times of the rows that have a target value."""

from dataclasses import dataclass

import numpy as np

from regsql import limits
from regsql.errors import RegsqlError
from regsql.estimators.design import Array
from regsql.forecasting.calendar import Calendar, to_datetime
from regsql.forecasting.frequency import DAY_SECONDS, FREQUENCIES, Frequency
from regsql.forecasting.series_source import SeriesSource
from regsql.source.arrow_conversion import to_numpy

_HOUR_SECONDS = 3600
_MAJORITY = 0.9
_MONDAY_OFFSET_DAYS = 4  # 1970-01-05 is a Monday.
_COMPARED_PERIODS = 12
_MAX_UNCOVERED_FRACTION = 0.02  # of a period, beyond the usual time without rows at its start or end
_MAX_ISOLATED_PERIODS, _MIN_ISOLATING_GAP = 3, 30


@dataclass(frozen=True)
class TimeProfile:
    """The first and the last time in each hour that has a labelled row, in ascending order of local seconds."""

    first_times: Array
    last_times: Array
    row_count: int
    untimed_row_count: int

    @property
    def is_on_grid(self) -> bool:
        """Whether the rows are readings at fixed times of the hour, as opposed to events at arbitrary times."""
        offsets = np.column_stack([self.first_times, self.last_times]) % _HOUR_SECONDS
        return bool(np.unique(offsets, axis=0, return_counts=True)[1].max() >= _MAJORITY * len(offsets))

    def infer_frequency(self) -> Frequency | None:
        """Returns the longest period that separates the times, or None if there is only one time."""
        days = np.unique(self.first_times // DAY_SECONDS) * DAY_SECONDS
        if self.is_on_grid and len(self.first_times) > 1 and np.median(np.diff(self.first_times)) <= _HOUR_SECONDS:
            return FREQUENCIES["hour"]
        if len(days) < 2:
            return None
        typical_gap = np.quantile(np.diff(days), 1 - _MAJORITY, method="lower")
        return [each for each in FREQUENCIES.values() if 0.85 * each.seconds <= typical_gap][-1]

    def create_calendar(self, frequency: Frequency) -> Calendar:
        """Weeks start on Monday, unless every row is on the same other weekday."""
        if frequency.name != "week":
            return Calendar(frequency)
        weekdays = np.unique(self.first_times // DAY_SECONDS % 7)
        return Calendar(frequency, int(weekdays[0]) if len(weekdays) == 1 else _MONDAY_OFFSET_DAYS)

    def find_incomplete_ends(self, calendar: Calendar) -> tuple[bool, bool]:
        """Returns whether the first and the last period have clearly more time without rows than similar periods."""
        periods, starts = np.unique(calendar.to_periods(self.first_times), return_index=True)
        first_times, last_times = self.first_times[starts], self.last_times[np.append(starts[1:], 0) - 1]
        if np.mean(last_times > first_times) < 0.5:  # The rows are as coarse as the periods.
            return False, False
        leading, trailing = first_times - calendar.to_seconds(periods), calendar.to_seconds(periods + 1) - last_times
        resolution = float(np.diff(np.union1d(self.first_times, self.last_times)).min())
        return (
            _is_gap_excessive(leading, periods - periods[0], calendar.frequency, resolution),
            _is_gap_excessive(trailing[::-1], periods[-1] - periods[::-1], calendar.frequency, resolution),
        )


def _is_gap_excessive(gaps: Array, distances: Array, frequency: Frequency, resolution: float) -> bool:
    """Compares `gaps[0]` with the gaps of the nearest periods; for days, of those on the same weekday."""
    others = gaps[1:-1][distances[1:-1] % 7 == 0]
    if frequency.name != "day" or len(others) < 3:
        others = gaps[1:-1]
    max_gap = others[:_COMPARED_PERIODS].max(initial=resolution if len(others) < 3 else 0)
    return bool(gaps[0] > max(1.25 * max_gap, max_gap + _MAX_UNCOVERED_FRACTION * frequency.seconds))


def read_time_profile(series: SeriesSource) -> TimeProfile:
    engine, options, rows = series.engine, series.options, series.source.build_query()
    timed_rows = rows.build_select({"seconds": series.build_seconds_sql(), "target": series.target_sql})
    labelled_time = "CASE WHEN target IS NOT NULL THEN seconds END"
    table = engine.fetch_arrow(
        f"SELECT COUNT(*) AS row_count, COUNT(seconds) AS timed_count, MIN({labelled_time}) AS first_time, "
        f"MAX({labelled_time}) AS last_time FROM ({timed_rows}{series.dialect.barrier}) AS timed_rows "
        f"GROUP BY FLOOR(seconds / {_HOUR_SECONDS})"
    )
    row_count, timed_count = (int(to_numpy(table[name]).sum()) for name in ("row_count", "timed_count"))
    first_times, last_times = (np.sort(to_numpy(table[name].drop_null())) for name in ("first_time", "last_time"))
    if not len(first_times):
        raise RegsqlError(
            f'No row of {series.source.name} has both a "{options.time}" and a "{options.target}". '
            "Check --time and --target."
        )
    return TimeProfile(first_times, last_times, row_count, row_count - timed_count)


def choose_frequency(series: SeriesSource, profile: TimeProfile) -> Frequency:
    """Returns the requested frequency, or else the inferred one. Rejects one that is finer than the rows."""
    options = series.options
    native = FREQUENCIES[series.label_frequency] if series.label_frequency else profile.infer_frequency()
    if options.frequency is None:
        if native is None:
            raise RegsqlError(
                f'Every "{options.time}" is on {to_datetime(profile.first_times[0]):%Y-%m-%d}, so the frequency cannot '
                "be inferred. Give --frequency."
            )
        return native
    requested = FREQUENCIES[options.frequency]
    if series.label_frequency and native and requested.seconds < native.seconds:
        raise RegsqlError(f'"{options.time}" has whole {native.name}s. Use --frequency {native.name} or a longer one.')
    if series.has_dates and requested.name == "hour":
        raise RegsqlError(f'"{options.time}" has no time of day. Use --frequency day or a longer one.')
    return requested


def check_time_range(series: SeriesSource, profile: TimeProfile, calendar: Calendar) -> None:
    """Rejects a few rows far after or before all others, as with a mistyped year, and too many periods."""
    periods = np.unique(calendar.to_periods(profile.first_times))
    gaps, span = np.diff(periods), int(periods[-1] - periods[0] + 1)
    if len(gaps) > 2 * _MAX_ISOLATED_PERIODS:
        index = int(gaps.argmax())
        is_last = index >= len(gaps) - _MAX_ISOLATED_PERIODS
        min_gap = (span - gaps[index]) * (0.25 if is_last else 3)
        is_isolated = gaps[index] > max(_MIN_ISOLATING_GAP, min_gap, 10 * np.quantile(gaps, 0.8))
        if is_isolated and (is_last or index < _MAX_ISOLATED_PERIODS):
            condition = f"{series.build_period_sql(calendar)} = {periods[index + is_last]}"
            raise RegsqlError(
                f"A row {series.describe_row(condition)} is {gaps[index]:,} {calendar.frequency.name}s "
                f"{'after' if is_last else 'before'} the other rows, which would leave every period between them "
                f'empty. Correct its "{series.options.time}", or skip it with --where.'
            )
    if span > limits.MAX_PERIODS:
        raise RegsqlError(
            f"The history from {calendar.format_period(periods[0])} to {calendar.format_period(periods[-1])} has "
            f"{span:,} {calendar.frequency.name}s; the limit is {limits.MAX_PERIODS:,}. "
            "Shorten it with --where, or use a longer --frequency."
        )
