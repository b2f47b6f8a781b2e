"""Look up the source rows of stored predictions, if those rows are unchanged since they were scored."""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from operator import itemgetter
from statistics import median
from typing import Any

from regsql.catalog.datasets import Dataset
from regsql.engines import Query
from regsql.errors import DatabaseError, RegsqlError
from regsql.formatting import format_count
from regsql.models.inputs import FeatureType
from regsql.report.context import ReportContext, Row, run_query
from regsql.source.table import Source

_MAX_MATCHES = 20_000
_RELATIVE_TOLERANCE = 1e-12  # The last digits of a prediction may differ between releases or machines.
_get_prediction = itemgetter("predicted_value")


@dataclass(frozen=True)
class SourceRows:
    rows: list[Row]  # An entry is empty if its source row was changed or deleted.
    queries: list[str]


def find_source_rows(
    context: ReportContext, dataset: Dataset, rows: Sequence[Row], input_columns: Mapping[str, str]
) -> SourceRows:
    """Return the source values of `input_columns` (name -> SQL) for each of `rows`.

    A source row matches if it has the same key and actual value, and the model still gives it the same prediction.
    """
    fit_rows = [row for row in rows if row["split"] != "apply"]
    if not (context.artifact and context.artifact.holdout_model and 0 < len(fit_rows) < len(rows)):
        return _find_if_compatible(context, dataset, rows, input_columns)
    # With a temporal split, the holdout model scored `fit_rows`, and the final model scored later rows.
    fit_inputs = _find_if_compatible(context, dataset, fit_rows, input_columns)
    apply_inputs = _find_if_compatible(
        context, dataset, [row for row in rows if row["split"] == "apply"], input_columns
    )
    iterators = {False: iter(fit_inputs.rows), True: iter(apply_inputs.rows)}
    return SourceRows(
        [next(iterators[row["split"] == "apply"]) for row in rows], fit_inputs.queries + apply_inputs.queries
    )


def _find_if_compatible(
    context: ReportContext, dataset: Dataset, rows: Sequence[Row], input_columns: Mapping[str, str]
) -> SourceRows:
    source, key = context.sources[dataset.selection], dataset.selection.key
    no_matches = SourceRows([{} for _ in rows], [])
    if not all(map(source.find_column, [*key, dataset.actual or ""])) or source.get_load_id(key) != dataset.load_id:
        return no_matches
    if source.is_integer_key(key) != dataset.integer_key:
        return no_matches
    try:
        return _query_source_rows(context, dataset, rows, input_columns)
    except DatabaseError:
        raise
    except RegsqlError:
        return no_matches  # a column was dropped or changed its type


def _query_source_rows(
    context: ReportContext, dataset: Dataset, rows: Sequence[Row], input_columns: Mapping[str, str]
) -> SourceRows:
    source, key, actual = context.sources[dataset.selection], dataset.selection.key, dataset.actual or ""
    match_columns = {"actual_value": source.read_as(actual, FeatureType.NUMBER)}
    match_columns |= {dataset.key_column: source.build_key_sql(key)} if key else {}
    query = source.build_query()
    query.add_filter(
        "\n  AND ".join(
            _build_in_condition(source, sql, (row[name] for row in rows)) for name, sql in match_columns.items()
        )
    )
    select_list = {
        source.dialect.quote_name(name): source.get_column_sql(name) for name in (*key, actual, *input_columns)
    }
    # The report shows the query without the model's SQL, which for a forest would be larger than the rest of the page.
    display_sql = query.build_select(select_list)

    predicted = _build_prediction_sql(context, dataset, query, rows[0]["split"])
    aliases = {name: f"input_{i}" for i, name in enumerate(input_columns, 1)}
    columns = (
        match_columns | {"predicted_value": predicted} | {aliases[name]: sql for name, sql in input_columns.items()}
    )
    limit = f"\nLIMIT {_MAX_MATCHES}"
    candidates = run_query(source.engine, query.build_select(columns, limit)).rows
    if len(candidates) == _MAX_MATCHES:  # Without a unique key, many rows can share an actual value.
        query.add_filter(_build_in_condition(source, predicted, map(_get_prediction, rows)))
        display_sql = query.build_select(select_list, limit)
        candidates = run_query(source.engine, query.build_select(columns, limit)).rows
    matches = _match_candidates(rows, candidates, list(match_columns))
    values = [{name: match[alias] for name, alias in aliases.items()} if match else {} for match in matches]
    return SourceRows(values, [display_sql])


def _build_prediction_sql(context: ReportContext, dataset: Dataset, query: Query, split: str) -> str:
    """Return SQL for the current prediction of the source rows of `dataset`, by the model that scores `split`.

    The SQL is standalone, since a granted role may lack access to the table of group coefficients.
    """
    source = context.sources[dataset.selection]
    if not context.predictor:
        return source.read_as(dataset.predicted or "", FeatureType.NUMBER)
    predictor = context.predictor.for_split(split)
    predictor.check_columns(source)
    [predicted] = query.add_columns([predictor.build_prediction_sql(source, query, standalone=True)])
    return predicted


def _build_in_condition(source: Source, sql: str, values: Iterable[object]) -> str:
    return f"({sql}) IN ({', '.join(sorted(set(map(source.dialect.format_literal, values))))})"


def _match_candidates(rows: Sequence[Row], candidates: Sequence[Row], match_columns: Sequence[str]) -> list[Row | None]:
    """Assign each of `rows` a distinct candidate with equal `match_columns` and the same prediction, or None."""
    get_match_key = itemgetter(*match_columns)
    by_match_key: dict[Any, list[Row]] = defaultdict(list)
    for candidate in sorted(filter(_has_prediction, candidates), key=_get_prediction):
        by_match_key[get_match_key(candidate)].append(candidate)
    tolerance = _RELATIVE_TOLERANCE * median(abs(_get_prediction(row)) for row in rows)
    return [_pop_candidate(by_match_key[get_match_key(row)], _get_prediction(row), tolerance) for row in rows]


def _has_prediction(candidate: Row) -> bool:
    return _get_prediction(candidate) is not None and math.isfinite(_get_prediction(candidate))


def _pop_candidate(candidates: list[Row], prediction: float, min_tolerance: float) -> Row | None:
    """Remove and return a candidate that matches `prediction`, or None. `candidates` must be sorted by prediction."""
    tolerance = max(min_tolerance, _RELATIVE_TOLERANCE * abs(prediction))
    index = bisect_left(candidates, prediction - tolerance, key=_get_prediction)
    if index < len(candidates) and _get_prediction(candidates[index]) <= prediction + tolerance:
        return candidates.pop(index)
    return None


def describe_changed_rows(dataset: Dataset, n_rows: int) -> str:
    """Return a phrase for the `n_rows` rows of `dataset` that `find_source_rows` could not match."""
    return f"{format_count(n_rows, 'row')} that changed in {dataset.name}, or left it, since the last run"
