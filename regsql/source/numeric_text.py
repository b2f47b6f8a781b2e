"""Detect and validate numbers that are stored in text columns."""

import re
from collections.abc import Sequence

from regsql.engines import LogicalType
from regsql.errors import RegsqlError
from regsql.models.inputs import FeatureType, infer_feature_type
from regsql.models.numeric_text import (
    MISSING_VALUE_MARKERS,
    build_is_unparsable_sql,
    build_unparsable_example_sql,
    is_number,
)
from regsql.source.table import PREVIEW_ROWS, Source

_MAX_CATEGORY_CODES = 10
_MAX_UNPARSABLE_FRACTION = 0.05  # A larger fraction indicates that the column's format has changed.


def peek_distinct_texts(source: Source, names: Sequence[str]) -> dict[str, set[str]]:
    """Return the distinct values in the first rows of each text column in `names`, without missing-value markers."""
    names = [name for name in names if source.get_column(name).kind is LogicalType.TEXT]
    if not names:
        return {}
    rows = source.engine.fetch_all(
        source.build_query().build_select([source.read_as(n, FeatureType.TEXT) for n in names], f"LIMIT {PREVIEW_ROWS}")
    )
    return {
        name: {row[i] for row in rows if (row[i] or "").strip().lower() not in ("", *MISSING_VALUE_MARKERS)}
        for i, name in enumerate(names)
    }


def classify_numeric_text(texts: set[str], must_be_number: bool = False) -> bool | str:
    """Return True if `texts` are numbers, and False if they are non-numeric text or category codes.

    If at least 80% match a numeric pattern but a value is unparsable or ambiguous, return that value instead.
    """
    numberlike = {
        text for text in texts if re.fullmatch(r"[-+(]?\W{0,2}\d[\d.,'\s]*([eE][-+]?\d+)?\W{0,3}", text.strip())
    }
    if not texts or len(numberlike) < 0.8 * len(texts):
        return False
    all_integers = all(text.strip().isdecimal() for text in numberlike)
    is_categorical = all_integers and (
        len(texts) <= _MAX_CATEGORY_CODES or any(re.match(r"0\d", text) for text in texts)
    )
    if is_categorical and not must_be_number:
        return False
    if unparsable := [text for text in texts if not is_number(text)]:
        return min(unparsable) if len(texts) > _MAX_CATEGORY_CODES or must_be_number or not all_integers else False
    if 0 < len(percentages := [text for text in texts if "%" in text]) < len(texts):
        return min(percentages)  # In a column that also has 0.2, 15% could mean 15 or 0.15.
    # The comma in 1,234 may be a decimal separator, unless a value has a decimal point, a second comma, $ or £.
    grouped = [text for text in texts if "," in text]
    is_unambiguous = any(re.search(r"[$£]|,.*[.,]|\.(\d{1,2}|\d{4,})\b", text) for text in texts)
    return min(grouped) if grouped and not is_unambiguous else True


def require_numeric_columns(source: Source, names: Sequence[str], error_prefix: str = "The column") -> None:
    peeked = peek_distinct_texts(source, names)
    for name in names:
        column, texts = source.get_column(name), peeked.get(name)
        classification = (
            classify_numeric_text(texts, must_be_number=True)
            if texts
            else infer_feature_type(column.kind) is FeatureType.NUMBER
        )
        if classification is not True and texts != set():  # A text column with only missing values is accepted.
            actual_type = f'text, such as "{classification or min(texts)}"' if texts else column.type
            raise RegsqlError(
                f'{error_prefix} "{name}" must hold numbers, but it is {actual_type}. '
                "Use a numeric column, or convert this one in a view."
            )


def require_parsable_inputs(source: Source, names: Sequence[str]) -> None:
    """Raise RegsqlError if a text column among the numeric inputs `names` contains an unparsable value."""
    texts = [name for name in names if source.get_column(name).kind is LogicalType.TEXT]
    require_numeric_columns(source, texts, "The input")
    examples = {
        name: build_unparsable_example_sql(source.dialect, source.read_as(name, FeatureType.TEXT)) for name in texts
    }
    for name, example in source.compute_aggregates(examples).items():
        reject_unparsable_value(name, example)


def find_unparsable_values(source: Source, names: Sequence[str]) -> dict[str, str]:
    """Return one unparsable value for each text column in `names` that contains any.

    Raise RegsqlError if a column's number format is ambiguous, or if it has more than one unparsable value and their
    fraction of the rows exceeds `_MAX_UNPARSABLE_FRACTION`.
    """
    dialect, examples = source.dialect, {}
    for name, texts in peek_distinct_texts(source, names).items():
        text = source.read_as(name, FeatureType.TEXT)
        aggregates = [
            build_unparsable_example_sql(dialect, text),
            f"COUNT(CASE WHEN {build_is_unparsable_sql(dialect, text)} THEN 1 END)",
            "COUNT(*)",
        ]
        example, n_unparsable, n_rows = source.fetch_row_cached(source.build_query().build_select(aggregates))
        numbers = set(filter(is_number, texts))
        if n_unparsable > max(1, _MAX_UNPARSABLE_FRACTION * n_rows) or (
            numbers and classify_numeric_text(numbers, True) is not True
        ):
            require_parsable_inputs(source, [name])
        if example:
            examples[name] = example
    return examples


def reject_unparsable_value(name: str, value: str | None) -> None:
    if value:
        raise RegsqlError(f'"{name}" must hold numbers, but it has "{value}". Fix it, or skip it with --where.')


def sample_distinct_texts(source: Source, names: Sequence[str]) -> dict[str, set[str]]:
    """Return a sample of the distinct values of each text column in `names`.

    Only a column whose first rows may be numeric is scanned, so that its sample does not depend on row order.
    """
    texts = peek_distinct_texts(source, names)
    for name, peeked in texts.items():
        if not peeked or any(classify_numeric_text({text}, must_be_number=True) for text in peeked):
            texts[name] = _scan_distinct_texts(source, name)
    return texts


def _scan_distinct_texts(source: Source, name: str) -> set[str]:
    text = source.read_as(name, FeatureType.TEXT)
    distinct = source.build_query().build_select([f"DISTINCT {text} AS v"], f"WHERE {text} IS NOT NULL")
    hash_order = source.dialect.build_hash(["v"])
    rows = source.engine.fetch_all(f"SELECT v FROM ({distinct}) AS d ORDER BY {hash_order} LIMIT {PREVIEW_ROWS}")
    return {value for (value,) in rows if value.strip().lower() not in ("", *MISSING_VALUE_MARKERS)}
