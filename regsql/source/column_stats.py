"""Column statistics from one scan of a source: row count, missing values, range and sentinel dates."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta

from regsql.engines import Query
from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.models import inputs
from regsql.models.inputs import FeatureType, build_epoch_days_sql
from regsql.models.numeric_text import build_unparsable_example_sql
from regsql.models.sentinels import VALID_DATE_RANGE, DateRange, mask_sentinel_dates
from regsql.source.aggregates import compute_aggregates
from regsql.source.table import COUNT_ROWS, PREVIEW_ROWS, Source


@dataclass(frozen=True)
class ColumnStats:
    """Statistics of one column over all rows of a source."""

    n_rows: int
    n_missing: int
    value_range: tuple[float, float] | None = None  # (min, max); for a time column, in days since 1970
    unparsable_value: str | None = None  # an example, if the column is text that is parsed as numbers
    window: DateRange | None = None  # the valid range of a time column; a value outside it is a missing-value sentinel

    @property
    def n_present(self) -> int:
        return self.n_rows - self.n_missing


@dataclass(frozen=True)
class KeyStats:
    """Statistics of the key over all rows of a source."""

    n_rows: int
    n_keyed: int  # rows with a non-NULL key; a composite key is never NULL
    min_id: int | None = None  # integer keys only
    max_id: int | None = None


def compute_key_stats(source: Source, key: Sequence[str]) -> KeyStats:
    return KeyStats(**source.compute_aggregates(_build_key_aggregates(source, key)))


def _build_key_aggregates(source: Source, key: Sequence[str]) -> dict[str, str]:
    aggregates = {
        "n_rows": COUNT_ROWS,
        "n_keyed": f"COUNT({source.get_column_sql(key[0])})" if len(key) == 1 else COUNT_ROWS,
    }
    if source.is_integer_key(key):
        aggregates |= {"min_id": f"MIN({source.build_key_sql(key)})", "max_id": f"MAX({source.build_key_sql(key)})"}
    return aggregates


def compute_column_stats(
    source: Source, feature_types: Mapping[str, FeatureType], key: Sequence[str] = ()
) -> dict[str, ColumnStats]:
    """Compute statistics for the columns in `feature_types`. The scan also caches the aggregates of `key`."""
    stats = _scan_columns(source, feature_types, finite_only=not source.engine.transactional, key=key)
    # NaN sorts above infinity, so MIN and MAX reveal the rare column that needs a slower, finite-only scan.
    non_finite = {
        name: feature_types[name]
        for name, column in stats.items()
        if not all(abs(e) < MAX_MAGNITUDE for e in column.value_range or ())
    }
    if non_finite:
        stats |= _scan_columns(source, non_finite, finite_only=True)
    for name in (name for name, feature_type in feature_types.items() if feature_type is FeatureType.TIME):
        stats[name] = _exclude_sentinels(source, name, stats[name])
    return stats


def _exclude_sentinels(source: Source, name: str, stats: ColumnStats) -> ColumnStats:
    if stats.value_range is None:
        return stats
    window = find_valid_date_range(source, name, stats.value_range)
    if stats.value_range[0] < window[0] or stats.value_range[1] > window[1]:
        stats = _scan_columns(source, {name: FeatureType.TIME}, finite_only=True, window=window)[name]
    return replace(stats, window=window)


def _scan_columns(
    source: Source,
    feature_types: Mapping[str, FeatureType],
    *,
    finite_only: bool,
    window: DateRange | None = None,
    key: Sequence[str] = (),
) -> dict[str, ColumnStats]:
    dialect = source.dialect
    aggregates = {("", name): sql for name, sql in _build_key_aggregates(source, key).items()}
    for name, feature_type in feature_types.items():
        value = source.read_as(name, feature_type)
        if feature_type is FeatureType.TEXT:
            value = source.get_column_sql(name)  # COUNT needs no cast.
        elif feature_type is FeatureType.TIME:
            value = inputs.build_epoch_days_sql(dialect, mask_sentinel_dates(dialect, value, window))
        elif feature_type is FeatureType.NUMBER and finite_only:
            value = dialect.nullify_non_finite(value)
        aggregates[name, "present"] = f"COUNT({value})"
        if feature_type is not FeatureType.TEXT:
            aggregates |= {(name, "min"): f"MIN({value})", (name, "max"): f"MAX({value})"}
        if feature_type is FeatureType.NUMBER and source.is_numeric_text(name):
            aggregates[name, "unparsable"] = build_unparsable_example_sql(
                dialect, source.read_as(name, FeatureType.TEXT)
            )
    result = source.compute_aggregates(aggregates)
    n_rows, stats = result["", "n_rows"], {}
    for name, feature_type in feature_types.items():
        n_present = result[name, "present"]
        value_range = (
            (result[name, "min"], result[name, "max"]) if n_present and feature_type is not FeatureType.TEXT else None
        )
        stats[name] = ColumnStats(n_rows, n_rows - n_present, value_range, result.get((name, "unparsable")))
    return stats


def find_nonconstant_columns(source: Source, names: Sequence[str]) -> tuple[str, ...]:
    """Return the columns in `names` with more than one distinct value.

    Only columns that are constant in the first PREVIEW_ROWS rows require a full scan.
    """
    all_rows = source.build_query()
    first_rows = Query(source.dialect, f"({all_rows.build_select(['*'], f'LIMIT {PREVIEW_ROWS}')}) AS _first_")
    constant = list(names)
    for query in (first_rows, all_rows):
        texts = {name: source.read_as(name, FeatureType.TEXT) for name in constant}
        differs = {name: f"MIN({text}) <> MAX({text})" for name, text in texts.items()}
        result = compute_aggregates(source.engine, query, differs)
        constant = [name for name in constant if not result[name]]
    return tuple(name for name in names if name not in constant)


_EPOCH = date(1970, 1, 1)
_NON_SENTINEL_YEARS = range(1971, 2038)
# A sentinel falls on a year boundary, allowing for time zones, and is at least this far from all other dates.
_MIN_SENTINEL_DISTANCE_DAYS = 10 * 365


def find_valid_date_range(source: Source, name: str, value_range: tuple[float, float]) -> DateRange:
    """Return the range of non-sentinel dates in column `name`.

    `source` is queried only if an end of `value_range` may be a sentinel.
    """
    low, high = VALID_DATE_RANGE
    if value_range[0] < low or value_range[1] > high:
        value_range = _query_date_range(source, name, low, high) or (0.5 * (low + high),) * 2
    min_day, max_day = value_range
    if (
        _is_sentinel_candidate(max_day)
        and (other_range := _query_date_range(source, name, low, max_day - 1))
        and _is_isolated(max_day, other_range)
    ):
        high = max_day - 1
    if (
        _is_sentinel_candidate(min_day)
        and (other_range := _query_date_range(source, name, min_day + 1, high))
        and _is_isolated(min_day, other_range)
    ):
        low = min_day + 1
    return low, high


def _is_sentinel_candidate(day: float) -> bool:
    result = _EPOCH + timedelta(days=day)
    is_year_boundary = (result.month, result.day) in ((12, 30), (12, 31), (1, 1))
    return is_year_boundary and result.year not in _NON_SENTINEL_YEARS


def _is_isolated(day: float, other_range: tuple[float, float]) -> bool:
    """Return whether `day` is more than `_MIN_SENTINEL_DISTANCE_DAYS` outside `other_range`.

    This distinguishes a sentinel from the first date of a yearly series, which is also 1 January.
    """
    return max(other_range[0] - day, day - other_range[1]) > _MIN_SENTINEL_DISTANCE_DAYS


def _query_date_range(source: Source, name: str, low: float, high: float) -> tuple[float, float] | None:
    dialect, query = source.dialect, source.build_query()
    day = build_epoch_days_sql(dialect, source.read_as(name, FeatureType.TIME))
    query.add_filter(f"{day} BETWEEN {dialect.format_double(low)} AND {dialect.format_double(high)}")
    result = compute_aggregates(source.engine, query, {"first": f"MIN({day})", "last": f"MAX({day})"})
    return None if result["first"] is None else (result["first"], result["last"])
