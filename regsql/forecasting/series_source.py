"""The SQL that reads a source's series, times, target and regressors."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cached_property
from zoneinfo import ZoneInfo

import numpy as np

from regsql import limits
from regsql.engines import LogicalType
from regsql.errors import RegsqlError
from regsql.forecasting.calendar import Calendar
from regsql.forecasting.period_labels import EXAMPLES, parse_period_label
from regsql.formatting import truncate_text
from regsql.models.inputs import FeatureType, infer_feature_type
from regsql.models.numeric_text import build_is_unparsable_sql
from regsql.options import ForecastOptions
from regsql.source.numeric_text import classify_numeric_text, peek_distinct_texts, require_numeric_columns
from regsql.source.table import Source

SINGLE_SERIES = "all"  # the value of `series` without --by


def build_series_sql(source: Source, by: Sequence[str]) -> str:
    """Returns SQL for the name of a row's series, which joins the columns `by` as `row_key` does."""
    for column in (column for column in map(source.get_column, by) if column.kind is LogicalType.OTHER):
        raise RegsqlError(f'--by cannot use "{column.name}", whose type is {column.type}. Cast it in a view.')
    if not by:
        return source.dialect.cast_to(source.dialect.quote_text(SINGLE_SERIES), LogicalType.TEXT)
    return rf"COALESCE({source.read_as(by[0], FeatureType.TEXT)}, '\N')" if len(by) == 1 else source.build_key_sql(by)


class SeriesSource:
    """A source with resolved forecast options. The constructor validates the columns' types and values."""

    def __init__(self, source: Source, options: ForecastOptions) -> None:
        self.source, self.options, self.engine, self.dialect = source, options, source.engine, source.dialect
        self.series_sql = build_series_sql(source, options.by)
        self._time_kind = source.get_column(options.time).kind
        self._labels: dict[str, float] = {}  # the local time in seconds of each value of a text or numeric time column
        self.label_frequency: str | None = None
        if infer_feature_type(self._time_kind) is not FeatureType.TIME:
            self._read_labels()
        self.target_sql = self._build_number_sql(options.target)

    @property
    def has_dates(self) -> bool:
        """Whether the time column has no time of day."""
        return self._time_kind is LogicalType.DATE or self.label_frequency is not None

    def _read_labels(self) -> None:
        time, frequencies = self.options.time, dict[str | None, str]()
        text = self.source.read_as(time, FeatureType.TEXT)
        for label in self._fetch_distinct(text, limits.MAX_PERIODS, f'--time "{time}" is not a date column, and'):
            if not (parsed := parse_period_label(label)):
                location = self.describe_row(f"{text} = {self.dialect.quote_text(label)}", with_time=False)
                raise RegsqlError(
                    f'--time "{time}" has "{truncate_text(label)}" {location}, which is not a period. Write periods as '
                    f"{EXAMPLES}, convert the column to a date in a view, or skip the row with --where."
                )
            start, frequency = parsed
            frequencies[frequency] = label
            if frequency is None and ":" in label:
                start = start.replace(tzinfo=UTC).astimezone(ZoneInfo(self.options.time_zone)).replace(tzinfo=None)
            self._labels[label] = (start - datetime(1970, 1, 1)).total_seconds()
        if len(frequencies) > 1:
            first, second, *_ = frequencies.values()
            raise RegsqlError(
                f'--time "{time}" mixes periods of different lengths, such as "{first}" and "{second}". '
                "Keep one kind with --where."
            )
        if not self._labels:
            raise RegsqlError(f'--time "{time}" has no value in {self.source.name}. Check --time.')
        [self.label_frequency] = frequencies

    def _fetch_distinct(self, text: str, max_count: int, subject: str) -> list[str]:
        clauses = f"WHERE TRIM({text}) <> '' LIMIT {max_count + 1}"
        rows = self.engine.fetch_all(self.source.build_query().build_select([f"DISTINCT {text}"], clauses))
        if len(rows) > max_count:
            raise RegsqlError(f"{subject} has more than {max_count:,} distinct values. Convert it in a view.")
        return sorted(value for (value,) in rows)

    def _build_number_sql(self, name: str) -> str:
        source = self.source
        if source.is_numeric_text(name):
            text = source.read_as(name, FeatureType.TEXT)
            is_unparsable = build_is_unparsable_sql(self.dialect, text)
            for (value,) in self.engine.fetch_all(
                source.build_query().build_select([text], f"WHERE {is_unparsable} LIMIT 1")
            ):
                location = self.describe_row(f"{text} = {self.dialect.quote_text(value)}")
                raise RegsqlError(
                    f'"{name}" must hold numbers, but it has "{truncate_text(value)}" {location}. '
                    "Fix it, or skip it with --where."
                )
        require_numeric_columns(source, [name])
        return self.dialect.nullify_non_finite(source.read_as(name, FeatureType.NUMBER))

    def describe_row(self, condition: str, *, with_time: bool = True) -> str:
        """Returns the series and the time of one row that meets `condition`, for an error message."""
        columns = [self.series_sql, self.source.read_as(self.options.time, FeatureType.TEXT)]
        [(series, time)] = self.engine.fetch_all(
            self.source.build_query().build_select(columns, f"WHERE {condition} LIMIT 1")
        )
        return f"in {self.describe_series(series)}" + f" at {time}" * with_time

    def describe_series(self, series: str) -> str:
        return f'the series "{truncate_text(series)}"' if self.options.by else f"the series of {self.source.name}"

    @cached_property
    def regressors(self) -> list[tuple[str, str]]:
        """The (feature, SQL) of each regressor. A categorical feature has one indicator per level."""
        source, regressors = self.source, []
        texts = peek_distinct_texts(source, self.options.features)
        for name in self.options.features:
            if name in texts and classify_numeric_text(texts[name]) is False:
                text = source.read_as(name, FeatureType.TEXT)
                levels = self._fetch_distinct(text, limits.MAX_REGRESSORS, f'--features "{name}"')
                indicators = (
                    f"CASE WHEN {text} = {self.dialect.quote_text(each)} THEN 1 ELSE 0 END" for each in levels
                )
                regressors += [(name, self.dialect.cast_to(sql, LogicalType.NUMBER)) for sql in indicators]
            else:
                regressors.append((name, self._build_number_sql(name)))
        if len(regressors) > limits.MAX_REGRESSORS:
            raise RegsqlError(
                f"--features gives {len(regressors)} regressors, counting each level of a text column; the limit is "
                f"{limits.MAX_REGRESSORS}. Use fewer features."
            )
        return regressors

    def build_seconds_sql(self) -> str:
        """Returns SQL for the local time of a row in seconds since 1970, which is NULL if the row has no time."""
        if self._labels:
            return self._build_label_lookup(list(self._labels.values()))
        return self.dialect.cast_to(self.dialect.extract_epoch(self._build_local_time_sql()), LogicalType.NUMBER)

    def build_period_sql(self, calendar: Calendar) -> str:
        if self._labels:
            periods = calendar.to_periods(np.array(list(self._labels.values())))
            return self.dialect.cast_to(self._build_label_lookup(periods.tolist()), LogicalType.INTEGER)
        return calendar.build_period_sql(self.dialect, self._build_local_time_sql())

    def _build_local_time_sql(self) -> str:
        time, zone = self.source.read_as(self.options.time, FeatureType.TIME), self.options.time_zone
        return time if self.has_dates or zone == "UTC" else self.dialect.convert_from_utc(time, zone)

    def _build_label_lookup(self, values: Sequence[float]) -> str:
        text = self.source.read_as(self.options.time, FeatureType.TEXT)
        index = self.dialect.build_index_lookup(text, list(self._labels))
        return self.dialect.build_array_lookup(f"(NULLIF({index}, 0) - 1)", values)
