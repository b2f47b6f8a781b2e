"""Reads the sums of each series and period into arrays that are backed by temporary files."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from regsql import limits
from regsql.engines import LogicalType
from regsql.errors import RegsqlError
from regsql.estimators.design import Array
from regsql.forecasting.calendar import Calendar
from regsql.forecasting.series_source import SeriesSource
from regsql.source.arrow_conversion import coalesce_batches, take_strings, to_numpy

_ROWS_PER_BATCH = 500_000
_MAX_UNAGGREGATED_ROWS_PER_CELL = 2


@dataclass(frozen=True)
class Cells:
    """The measures are the target and then the regressors. The series are in a fixed random order."""

    names: Sequence[str]
    first_period: int
    sums: Array  # (measures, series, periods)
    counts: Array  # of non-NULL values, with the same shape
    has_unlabelled_rows: Array  # (series, periods)


def read_series_names(series: SeriesSource) -> list[str]:
    """Returns the series that have a target value, shuffled so that any leading part is a random sample."""
    clauses = f"WHERE {series.target_sql} IS NOT NULL LIMIT {limits.MAX_SERIES + 1}"
    select = series.source.build_query().build_select([f"DISTINCT {series.series_sql}"], clauses)
    names = sorted(name for (name,) in series.engine.fetch_all(select))
    if len(names) > limits.MAX_SERIES:
        raise RegsqlError(
            f"--by gives more than {limits.MAX_SERIES:,} series. Use fewer columns, or split the model with --where."
        )
    return [names[i] for i in np.random.default_rng(0).permutation(len(names))]


def read_cells(series: SeriesSource, calendar: Calendar, periods: range, row_count: int) -> Cells:
    """Reads `periods` of every series. `row_count` is the size of the source."""
    names, measures = read_series_names(series), [series.target_sql, *(sql for _, sql in series.regressors)]
    shape = (len(measures), len(names), len(periods))
    if (cell_count := len(measures) * len(names) * len(periods)) > limits.MAX_SERIES_CELLS:
        raise RegsqlError(
            f"{len(names):,} series × {len(periods):,} periods × {len(measures)} columns is {cell_count:,} values; the "
            f"limit is {limits.MAX_SERIES_CELLS:,}. Shorten the history or split the model with --where."
        )
    cells = Cells(
        names,
        periods.start,
        _allocate_array(shape, float),
        _allocate_array(shape, np.int32),
        _allocate_array(shape[1:], bool),
    )
    # With about one row per cell, GROUP BY would need memory for every cell, and would not reduce the transfer.
    is_grouped = row_count > _MAX_UNAGGREGATED_ROWS_PER_CELL * len(names) * len(periods)
    known_names = take_strings(names, np.arange(len(names)))
    with series.engine.stream_batches(_build_cells_sql(series, calendar, measures, is_grouped=is_grouped)) as reader:
        for table in coalesce_batches(reader, _ROWS_PER_BATCH):
            table = table.append_column("position", pc.index_in(table["series"], known_names)).drop_columns("series")
            columns = {
                name: to_numpy(column)
                for name, column in zip(table.column_names, table.drop_null().columns, strict=True)
            }
            offsets = columns["period"] - periods.start
            is_read = (offsets >= 0) & (offsets < len(periods))
            indexes = (columns["position"].astype(np.int64) * len(periods) + offsets)[is_read]
            for i in range(len(measures)):
                np.add.at(cells.sums[i].ravel(), indexes, columns[f"sum_{i}"][is_read])
                np.add.at(cells.counts[i].ravel(), indexes, columns[f"count_{i}"][is_read].astype(np.int32))
            cells.has_unlabelled_rows.ravel()[indexes[columns["count_0"][is_read] == 0]] = True
    return cells


def _build_cells_sql(series: SeriesSource, calendar: Calendar, measures: Sequence[str], *, is_grouped: bool) -> str:
    dialect, keys = series.dialect, {"series": series.series_sql, "period": series.build_period_sql(calendar)}
    rows = series.source.build_query().build_select(keys | {f"value_{i}": sql for i, sql in enumerate(measures)})
    columns = list(keys)
    for i, value in enumerate(f"value_{i}" for i in range(len(measures))):
        is_present = f"CASE WHEN {value} IS NULL THEN 0 ELSE 1 END"
        total, count = (f"SUM({value})", f"COUNT({value})") if is_grouped else (value, is_present)
        columns += [f"COALESCE({total}, 0) AS sum_{i}", f"{dialect.cast_to(count, LogicalType.INTEGER)} AS count_{i}"]
    return f"SELECT {', '.join(columns)} FROM ({rows}{dialect.barrier}) AS measured" + " GROUP BY 1, 2" * is_grouped


def _allocate_array(shape: tuple[int, ...], dtype: type) -> Array:
    """Returns zeros that the operating system can page out. The file has no name, and is deleted with the array."""
    with tempfile.TemporaryFile() as file:
        return np.asarray(np.memmap(file, dtype, "w+", shape=shape))
