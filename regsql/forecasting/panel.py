"""Applies the calendar rules to a source's cells, and yields its series in batches."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np

from regsql.errors import RegsqlError
from regsql.estimators.design import Array
from regsql.forecasting.arrays import divide_safely, fill_forward, fill_missing, find_observed_span
from regsql.forecasting.calendar import Calendar, to_datetime
from regsql.forecasting.cells import Cells, read_cells
from regsql.forecasting.origin import History
from regsql.forecasting.series_source import SeriesSource
from regsql.forecasting.time_profile import TimeProfile, check_time_range, choose_frequency, read_time_profile
from regsql.formatting import format_count

_CELLS_PER_BATCH = 800_000
_MAX_IRREGULAR_FRACTION = 0.1
_MIN_SPARSE_FRACTION, _MIN_SPARSE_COUNT_FRACTION = 0.35, 0.02


@dataclass(frozen=True)
class Batch:
    names: Sequence[str]
    history: History  # Its values are divided by `Panel.durations`.
    missing_regressors: Array  # (series, future periods, regressors of --features)


@dataclass(frozen=True)
class Panel:
    """All series over the same `periods`: `period_count` complete past periods, and then the future ones."""

    series: SeriesSource
    calendar: Calendar
    cells: Cells
    periods: Array
    period_count: int
    durations: Array  # 0 for a period that does not exist, 2 for a sum over a repeated hour, and otherwise 1
    fill: str
    row_count: int
    skipped_row_count: int
    notices: tuple[str, ...]

    @property
    def origin_period(self) -> int:
        """The last complete period."""
        return int(self.periods[self.period_count - 1])

    def iter_batches(self) -> Iterator[Batch]:
        options, horizon = self.series.options, len(self.periods) - self.period_count
        cycles, holidays = self.calendar.build_cycles(self.periods), np.zeros((len(self.periods), 0))
        if options.holidays:
            holidays = self.calendar.build_holiday_regressors(self.periods, options.holidays)
        width = (self.period_count + 4 * horizon) * (len(self.cells.sums) + holidays.shape[1] + 1) // 2
        size, offset = max(_CELLS_PER_BATCH // width, 1), self.periods[0] - self.cells.first_period
        for start in range(0, len(self.cells.names), size):
            cells = np.s_[..., start : start + size, offset : offset + len(self.periods)]
            sums, counts = self.cells.sums[cells], self.cells.counts[cells]
            values = self._compute_values(sums[0], counts[0], self.cells.has_unlabelled_rows[cells])
            features = divide_safely(sums[1:], counts[1:], np.nan)
            missing = np.moveaxis(np.isnan(features) & (self.durations > 0), 0, 2)[:, self.period_count :]
            filled = [fill_missing(fill_forward(each))[..., None] for each in features]
            regressors = np.concatenate([*filled, np.broadcast_to(holidays, (len(values), *holidays.shape))], axis=2)
            history = History(values, regressors, cycles, self.calendar.frequency, horizon, self.fill == "zero")
            yield Batch(self.cells.names[start : start + size], history, missing)

    def _compute_values(self, sums: Array, counts: Array, has_unlabelled_rows: Array) -> Array:
        is_known = counts > 0
        if self.fill == "zero":  # A series starts with its first row. A row with a NULL target is not a zero.
            is_known |= np.logical_or.accumulate(is_known, axis=1) & ~has_unlabelled_rows
        totals = sums if self.series.options.aggregate == "sum" else divide_safely(sums, counts)
        return divide_safely(totals, is_known * self.durations, np.nan)[:, : self.period_count]


def read_panel(series: SeriesSource, calendar: Calendar | None) -> Panel:
    """Reads the source. If `calendar` is None, it is inferred, as is the fill rule unless the options have one."""
    options, profile = series.options, read_time_profile(series)
    calendar = calendar or profile.create_calendar(choose_frequency(series, profile))
    check_time_range(series, profile, calendar)
    first, last = calendar.to_periods(np.array([profile.first_times[0], profile.last_times[-1]])).tolist()
    # One more period replaces an hour that daylight saving skips.
    cells = read_cells(series, calendar, range(first, last + options.horizon + 2), profile.row_count)
    fill = options.fill or _infer_fill(series, profile, calendar, cells)

    is_first_incomplete, is_last_incomplete = profile.find_incomplete_ends(calendar)
    now = datetime.now(ZoneInfo(options.time_zone)).replace(tzinfo=None)
    is_last_incomplete |= fill == "zero" and calendar.to_datetime(last) <= now < calendar.to_datetime(last + 1)
    start, stop = first + is_first_incomplete, last + 1 - is_last_incomplete
    if start >= stop:
        raise RegsqlError(
            f"{series.source.name} has no complete {calendar.frequency.name} between "
            f"{to_datetime(profile.first_times[0])} and {to_datetime(profile.last_times[-1])}. "
            "Use a shorter --frequency."
        )
    periods = np.arange(start, stop + options.horizon + 1)
    durations = calendar.measure_durations(periods, options.time_zone)
    count = len(periods) - bool(durations[stop - start : -1].all())
    durations = (durations if options.aggregate == "sum" else np.sign(durations))[:count]

    ends = (("first", first, is_first_incomplete), ("last", last, is_last_incomplete))
    notices = [
        f"The {name} {calendar.frequency.name}, {calendar.format_period(period)}, is incomplete and was not used."
        for name, period, is_incomplete in ends
        if is_incomplete
    ]
    if profile.untimed_row_count:
        notices.append(f'Skipped {format_count(profile.untimed_row_count, "row")} without a "{options.time}".')
    panel = Panel(
        series,
        calendar,
        cells,
        periods[:count],
        stop - start,
        durations,
        fill,
        profile.row_count,
        profile.untimed_row_count,
        tuple(notices),
    )
    return replace(panel, notices=(*panel.notices, *_describe_duplicates(panel)))


def _sample_cells(cells: Cells) -> tuple[Array, Array]:
    """Returns the target's sums and counts for a random sample of the series."""
    size = max(_CELLS_PER_BATCH // cells.sums.shape[2], 1)
    return cells.sums[0, :size], cells.counts[0, :size]


def _infer_fill(series: SeriesSource, profile: TimeProfile, calendar: Calendar, cells: Cells) -> str:
    """Returns "zero" for sums of transactions, and "missing" for regular series."""
    if series.options.aggregate == "mean":
        return "missing"
    sums, counts = _sample_cells(cells)
    sums, counts = sums[counts.any(axis=1)], counts[counts.any(axis=1)]
    is_present = counts > 0
    median_count = np.nanmedian(np.where(is_present, counts, np.nan), axis=1, keepdims=True)
    tolerance = (
        np.maximum(0.15 * median_count, 1) * (median_count > 3) * bool(calendar.frequency.months)
    )  # Months differ in length.
    is_interior = find_observed_span(np.where(is_present, 0, np.nan))
    irregular_count = (is_present & (np.abs(counts - median_count) > tolerance)).sum() - 2 * (median_count > 1).sum()
    if not profile.is_on_grid or irregular_count > _MAX_IRREGULAR_FRACTION * is_present.sum():
        return "zero"
    # A table of totals may omit its zeros. It then has no zero, and either many gaps or small counts.
    values, absent_fraction = sums[is_present], 1 - is_present.sum() / is_interior.sum()
    has_small_counts = values.min() == 1 and not (values % 1).any()
    min_fraction = _MIN_SPARSE_COUNT_FRACTION if has_small_counts else _MIN_SPARSE_FRACTION
    return "zero" if values.all() and absent_fraction > min_fraction else "missing"


def _describe_duplicates(panel: Panel) -> list[str]:
    """Returns a notice if a regular series with one row per period has a few periods with several rows."""
    counts, offset = panel.cells.counts[0], panel.periods[0] - panel.cells.first_period
    sample = _sample_cells(panel.cells)[1]
    if panel.fill == "zero" or (sample > 1).sum() > 0.5 * (sample > 0).sum():
        return []
    counts = counts[:, offset : offset + panel.period_count]
    rows = np.flatnonzero(counts.max(axis=1) > 1)
    is_repeated = panel.calendar.measure_durations(panel.periods, panel.series.options.time_zone) > 1
    for row in rows:
        for column in np.flatnonzero(counts[row] > 1 + is_repeated[: panel.period_count])[:1]:
            combined = "added" if panel.series.options.aggregate == "sum" else "averaged"
            return [
                f"Most periods have one row, but {panel.series.describe_series(panel.cells.names[int(row)])} has "
                f"{counts[row, column]} in {panel.calendar.format_period(panel.periods[column])}. Such rows were "
                f"{combined}. If they are duplicates, delete them."
            ]
    return []
