"""Numbers the periods of a frequency in wall-clock time, and derives their seasonal cycles and holidays."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import numpy as np

from regsql.engines import Dialect, LogicalType
from regsql.errors import UsageError
from regsql.estimators.design import Array
from regsql.forecasting.frequency import DAY_SECONDS, Frequency
from regsql.forecasting.seasonality import Cycle

_DAYS_BEFORE_MONTH = np.array([0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334])
_TIME_FORMATS = {"hour": "%Y-%m-%d %H:%M", "month": "%Y-%m", "year": "%Y"}
_ANNUAL_DECAY = 0.85


@dataclass(frozen=True)
class Calendar:
    """Period 0 starts on 1970-01-01, or `offset_days` later. Times are seconds since then, on the local wall clock."""

    frequency: Frequency
    offset_days: int = 0  # selects the first day of a week

    def to_periods(self, seconds: Array) -> Array:
        if months := self.frequency.months:
            return np.floor(seconds).astype(np.int64).astype("M8[s]").astype("M8[M]").astype(np.int64) // months
        periods: Array = ((seconds - self.offset_days * DAY_SECONDS) // self.frequency.seconds).astype(np.int64)
        return periods

    def build_period_sql(self, dialect: Dialect, timestamp: str) -> str:
        """Returns the SQL equivalent of `to_periods` for the local time `timestamp`."""
        if months := self.frequency.months:
            year, month = (dialect.extract_date_part(part, timestamp) for part in ("year", "month"))
            period = f"(({year} - 1970) * 12 + {month} - 1) / {dialect.format_double(months)}"
        else:
            seconds = f"{dialect.extract_epoch(timestamp)} - {self.offset_days * DAY_SECONDS}"
            period = f"({seconds}) / {dialect.format_double(self.frequency.seconds)}"
        return dialect.cast_to(f"FLOOR({period})", LogicalType.INTEGER)

    def to_seconds(self, periods: Array) -> Array:
        """Returns the start of each of `periods`."""
        if months := self.frequency.months:
            return (periods * months).astype("M8[M]").astype("M8[s]").astype(np.int64)
        return np.asarray(periods * self.frequency.seconds + self.offset_days * DAY_SECONDS)

    def to_datetime(self, period: int) -> datetime:
        return to_datetime(self.to_seconds(np.array([period]))[0])

    def format_period(self, period: int) -> str:
        start = self.to_datetime(period)
        if self.frequency.name == "quarter":
            return f"{start.year} Q{(start.month + 2) // 3}"
        return start.strftime(_TIME_FORMATS.get(self.frequency.name, "%Y-%m-%d"))

    def build_cycles(self, periods: Array) -> tuple[Cycle, ...]:
        """Returns the seasonal cycles of the consecutive `periods`, the shortest first."""
        positions = np.arange(len(periods))
        match self.frequency.name:
            case "hour":
                hours_of_year = 24 * self._count_days(periods) + periods % 24
                return (
                    Cycle(24, positions, 0.9),
                    Cycle(168, positions, 0.85),
                    Cycle(8760, hours_of_year, _ANNUAL_DECAY, True),
                )
            case "day":
                return (
                    Cycle(7, positions, 0.95),
                    Cycle(31, self._count_days_of_month(periods), 0.97, True, min_count=5),
                    Cycle(365, self._count_days(periods), _ANNUAL_DECAY, True),
                )
            case "week":
                return (Cycle(52, (self._count_days(periods) + 3) * 52 // 365, _ANNUAL_DECAY),)
            case "year":
                return ()
        return (Cycle(self.frequency.season_length, positions, _ANNUAL_DECAY),)

    def _count_days_of_month(self, periods: Array) -> Array:
        """Returns day numbers with 31 per month. The days after the 20th are counted back from the month's end."""
        days = self.to_seconds(periods).astype("M8[s]").astype("M8[D]")
        months = days.astype("M8[M]")
        elapsed, remaining = (days - months).astype(np.int64), (months + np.timedelta64(1, "M") - days).astype(np.int64)
        return np.asarray(31 * months.astype(np.int64) + np.where(elapsed < 20, elapsed, 31 - remaining))

    def _count_days(self, periods: Array) -> Array:
        """Returns the day numbers of `periods` in a calendar without leap days, so that each date has one phase."""
        days = self.to_seconds(periods).astype("M8[s]").astype("M8[D]")
        months = days.astype("M8[M]")
        years, month_indexes = np.divmod(months.astype(np.int64), 12)
        day_numbers: Array = 365 * years + _DAYS_BEFORE_MONTH[month_indexes] + (days - months).astype(np.int64)
        return day_numbers

    def measure_durations(self, periods: Array, time_zone: str) -> Array:
        """Returns how often each of `periods` occurs: 0 or 2 for an hour that daylight saving skips or repeats."""
        if self.frequency.name != "hour" or time_zone == "UTC":
            return np.ones(len(periods))
        zone, hour = ZoneInfo(time_zone), timedelta(hours=1)
        times = (to_datetime(seconds + 1800).replace(tzinfo=zone) for seconds in self.to_seconds(periods))
        return np.array([1 + (time.replace(fold=1).astimezone(UTC) - time.astimezone(UTC)) / hour for time in times])

    def build_holiday_regressors(self, periods: Array, code: str) -> Array:
        """Returns one row per period, with its number of holidays on working days and on other days.

        For hours and days, further columns mark the day before and the day after a holiday, and give its date.
        """
        starts, stops = (self.to_seconds(periods + shift) for shift in (0, 1))
        first_days, last_days = starts // DAY_SECONDS, (stops - 1) // DAY_SECONDS
        years = range(to_datetime(starts[0]).year, to_datetime(starts[-1]).year + 2)
        days = np.array(sorted(load_holidays(code, years)), "M8[D]").astype(np.int64)
        is_weekday = (days + 3) % 7 < 5
        groups = [days[is_weekday], days[~is_weekday]]
        if self.frequency.seconds <= DAY_SECONDS:
            groups += [np.setdiff1d(days - 1, days), np.setdiff1d(days + 1, days)]
        columns = [np.searchsorted(each, last_days, "right") - np.searchsorted(each, first_days) for each in groups]
        return np.column_stack(columns).astype(float)


def to_datetime(seconds: float) -> datetime:
    return datetime(1970, 1, 1) + timedelta(seconds=float(seconds))


def load_holidays(code: str, years: range = range(0)) -> list[date]:
    """Returns the public holidays of `code`, which is a country with an optional subdivision, such as US or AU-VIC."""
    import holidays

    country, _, subdivision = code.upper().replace("_", "-").partition("-")
    supported = holidays.list_supported_countries()
    if country not in supported:
        raise UsageError(f'--holidays takes an ISO 3166 country code, such as US, GB or AU-VIC, not "{code}".')
    if subdivision and subdivision not in supported[country]:
        raise UsageError(f'{country} has no subdivision "{subdivision}". Choose from: {", ".join(supported[country])}.')
    return list(holidays.country_holidays(country, subdivision or None, years))
