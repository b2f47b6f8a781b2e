"""The residual rows to plot and list: a sample drawn in SQL, plus the rows with the largest errors."""

from collections import Counter
from dataclasses import dataclass
from statistics import median

from regsql.report.context import QueryResult, ReportContext, Row
from regsql.report.elements import Switch

_COLUMNS = "dataset, split, row_id, row_key, actual_value, predicted_value, error, error_pct"
BY_PERCENT, BY_ABSOLUTE_ERROR = "Percentage deviation", "Absolute residuals"
_ERROR_COLUMNS = {
    BY_PERCENT: "error_pct",
    BY_ABSOLUTE_ERROR: "error",
}  # Both are positive when a prediction is too high.
_WORST_ROW_COUNT = 50
MAX_LISTED_ROWS = 10
_HASH_BUCKETS = 1_000_000_000
_NEAR_ZERO_FRACTION = 0.02  # of the median absolute actual; smaller actuals produce extreme percentage errors


@dataclass(frozen=True)
class ResidualSample:
    rows: list[Row]
    queries: list[str]
    note: str  # describes the sampling; empty if all rows are included
    switch: Switch  # Defaults to percentage errors, unless actual values are near zero.
    worst: dict[str, QueryResult]  # keyed by switch option
    best: QueryResult  # ranked by the default switch option


def sample_residuals(context: ReportContext, sample_size: int) -> ResidualSample:
    """Sample about `sample_size` rows, equally from each split, so that training rows do not dominate the plots."""
    sizes = Counter[str]()
    for row in context.metrics.rows:
        sizes[row["split"]] += row["n"]
    total = sizes.total()
    fractions = {split: sample_size / len(sizes) / n for split, n in sizes.items() if total > sample_size}
    sample = context.query_view(
        "residuals", _COLUMNS, _build_sampling_clauses(context, fractions, sample_size) if fractions else ""
    )
    choices = [BY_ABSOLUTE_ERROR] if context.is_binary else list(_ERROR_COLUMNS)
    worst = {
        choice: _query_ranked_rows(context, _ERROR_COLUMNS[choice], "DESC", _WORST_ROW_COUNT) for choice in choices
    }
    worst = {choice: result for choice, result in worst.items() if result.rows}
    rows, queries, note = sample.rows, [sample.sql], ""
    if fractions:
        for result in worst.values():
            rows, queries = _union_rows(rows, result.rows), [*queries, result.sql]
        note = (
            f"A sample of {len(rows):,} of the {total:,} rows, drawn in SQL from each split alike. It includes the "
            f"{_WORST_ROW_COUNT} worst by each measure, so extremes look more common than they are."
        )
    default_choice = (
        BY_ABSOLUTE_ERROR
        if context.is_binary or _has_values_near_zero([row["actual_value"] for row in rows])
        else BY_PERCENT
    )
    best = _query_ranked_rows(context, _ERROR_COLUMNS[default_choice], "ASC", MAX_LISTED_ROWS)
    return ResidualSample(rows, queries, note, Switch(list(worst), default_choice), worst, best)


def get_row_key(row: Row) -> int | str | None:
    key: int | str | None = row["row_key"] if row["row_id"] is None else row["row_id"]
    return key


def build_sample_predicate(hash_sql: str | None, fraction: str) -> str:
    """Return a SQL condition that selects `fraction` of the rows: by `hash_sql` if given, or else at random."""
    return f"{hash_sql} % {_HASH_BUCKETS} < {_HASH_BUCKETS} * {fraction}" if hash_sql else f"RANDOM() < {fraction}"


def _build_sampling_clauses(context: ReportContext, fractions: dict[str, float], sample_size: int) -> str:
    dialect = context.engine.dialect
    keys = sorted({dataset.key_column for dataset in context.datasets})
    # Without a key, duplicate rows would have the same hash, and be sampled either all or none.
    has_keys = keys and all(dataset.selection.key for dataset in context.datasets)
    hash_sql = dialect.build_hash([*keys, "actual_value"]) if has_keys else None
    cases = " ".join(
        f"WHEN '{split}' THEN {dialect.format_double(min(fraction, 1))}" for split, fraction in fractions.items()
    )
    return f"\n  AND {build_sample_predicate(hash_sql, f'CASE split {cases} END')}\nLIMIT {2 * sample_size}"


def _query_ranked_rows(context: ReportContext, error_column: str, direction: str, limit: int) -> QueryResult:
    nonzero_filter = " AND actual_value <> 0" if error_column == "error_pct" else ""
    return context.query_view(
        "residuals", _COLUMNS, f"{nonzero_filter}\nORDER BY ABS({error_column}) {direction}\nLIMIT {limit}"
    )


def _union_rows(rows: list[Row], other_rows: list[Row]) -> list[Row]:
    seen = {tuple(row.values()) for row in rows}
    return rows + [row for row in other_rows if tuple(row.values()) not in seen]


def _has_values_near_zero(actuals: list[float]) -> bool:
    sizes = [abs(actual) for actual in actuals]
    return min(actuals) <= 0 <= max(actuals) or min(sizes) < _NEAR_ZERO_FRACTION * median(sizes)
