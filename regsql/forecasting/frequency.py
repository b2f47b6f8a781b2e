"""The period lengths, with the settings that depend on them."""

from dataclasses import dataclass

DAY_SECONDS = 86_400
_MONTH_SECONDS = 2_629_746  # the mean over the Gregorian calendar


@dataclass(frozen=True)
class Frequency:
    name: str
    seconds: int  # the mean length of a period
    months: int  # per period; 0 if every period has `seconds` on the wall clock
    season_length: int  # the lag of seasonal naive and of MASE
    lag_count: int  # the number of lags of the pooled regression
    recent_periods: int  # the window of the health check, and the shortest absence that ends a series
    backtest_window: int  # the number of periods that a backtest reads before its origin


FREQUENCIES = {
    each.name: each
    for each in (
        Frequency("hour", 3600, 0, 24, 192, 48, 35_000),
        Frequency("day", DAY_SECONDS, 0, 7, 56, 14, 1500),
        Frequency("week", 7 * DAY_SECONDS, 0, 52, 65, 8, 530),
        Frequency("month", _MONTH_SECONDS, 1, 12, 26, 4, 360),
        Frequency("quarter", 3 * _MONTH_SECONDS, 3, 4, 12, 3, 200),
        Frequency("year", 12 * _MONTH_SECONDS, 12, 1, 6, 2, 200),
    )
}
