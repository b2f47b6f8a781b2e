"""Find the two class labels of a binary target that is not stored as 0 and 1, and which is the positive class."""

from collections.abc import Sequence

from regsql.engines import LogicalType
from regsql.errors import RegsqlError, format_names
from regsql.models.class_labels import build_casefold_sql
from regsql.models.inputs import FeatureType
from regsql.models.numeric_text import MISSING_VALUE_MARKERS, is_number
from regsql.source.numeric_text import peek_distinct_texts
from regsql.source.table import Source

_POSITIVE_LABELS = {
    "yes",
    "y",
    "true",
    "t",
    "1",
    "ja",
    "j",
    "oui",
    "si",
    "sí",
    "sim",
    "да",
    "on",
    "positive",
    "pos",
    "success",
}
_NEGATIVE_LABELS = {
    "no",
    "n",
    "false",
    "f",
    "0",
    "nein",
    "nee",
    "non",
    "não",
    "нет",
    "off",
    "negative",
    "neg",
    "failure",
    "none",
}
_MAX_DISTINCT_LABELS = 50


def find_class_labels(
    source: Source, target: str, positive: str | None, previous_labels: Sequence[str]
) -> tuple[str, ...]:
    """Return the (negative, positive) class labels of `target`, or () if it is not a binary text target.

    Without `positive`, the order of `previous_labels` is kept, because the model's callers depend on it.
    """
    if positive is None and not _is_non_numeric_text(source, target):
        return ()
    values = _list_frequent_values(source, target)
    if len(values) > 2:
        values = [value for value in values if value.lower() not in MISSING_VALUE_MARKERS]
    if len(values) != 2:
        if positive is None:
            return ()
        raise RegsqlError(
            f'--positive needs a target with two values, but "{target}" has {format_names(values, 5) or "none"}. '
            "Leave the other rows out with --where, or make a yes/no column in a view."
        )
    majority, minority = values
    if positive is None and {label.lower() for label in previous_labels} == {majority.lower(), minority.lower()}:
        positive = previous_labels[1]
    if positive is None:
        majority_is_positive = _is_positive_label(majority, minority) and not _is_positive_label(minority, majority)
    elif positive.strip().lower() in (majority.lower(), minority.lower()):
        majority_is_positive = positive.strip().lower() == majority.lower()
    else:
        raise RegsqlError(f'--positive must be one of the values of "{target}": {format_names(values)}.')
    return (minority, majority) if majority_is_positive else (majority, minority)


def find_unknown_label(source: Source, target: str, class_labels: Sequence[str]) -> str | None:
    """Return a value of `target` that is neither in `class_labels` nor a missing-value marker, or None."""
    if not class_labels or not source.find_column(target):
        return None
    text = source.read_as(target, FeatureType.TEXT)
    missing_markers = ", ".join(map(source.dialect.quote_text, ["", *sorted(MISSING_VALUE_MARKERS)]))
    number = source.read_as(target, FeatureType.NUMBER)
    is_unknown = f"{number} IS NULL AND {build_casefold_sql(text)} NOT IN ({missing_markers})"
    unknown_label: str | None = source.fetch_row_cached(
        source.build_query().build_select([f"MIN({text})"], f"WHERE {is_unknown}")
    )[0]
    return unknown_label


def _is_non_numeric_text(source: Source, target: str) -> bool:
    if source.get_column(target).kind is not LogicalType.TEXT:
        return False
    return not any(map(is_number, peek_distinct_texts(source, [target])[target]))


def _list_frequent_values(source: Source, target: str) -> list[str]:
    text = source.read_as(target, FeatureType.TEXT)
    clauses = (
        f"WHERE TRIM({text}) <> '' GROUP BY {build_casefold_sql(text)} ORDER BY 2 DESC, 1 LIMIT {_MAX_DISTINCT_LABELS}"
    )
    return [
        value
        for value, _ in source.engine.fetch_all(
            source.build_query().build_select([f"MIN(TRIM({text}))", "COUNT(*)"], clauses)
        )
    ]


def _is_positive_label(value: str, other: str) -> bool:
    """Return whether `value` is the positive label of the pair (`value`, `other`).

    A one-letter `other` is not matched against `_NEGATIVE_LABELS`, since F can mean female instead of false.
    """
    value, other = value.lower(), other.lower()
    return (
        value in _POSITIVE_LABELS
        or (len(other) > 1 and other in _NEGATIVE_LABELS)
        or other in (f"not {value}", f"no {value}", f"un{value}")
    )
