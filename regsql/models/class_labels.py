"""Encodes the class labels of a binary target as 0 and 1."""

from collections.abc import Sequence

from regsql.engines import Column, Dialect, LogicalType


def build_class_index_sql(dialect: Dialect, text: str, class_labels: Sequence[str]) -> str:
    """Return SQL for the index of `text` in `class_labels`, or NULL, ignoring case and space padding."""
    # Case folding differs between engines, so the engine folds both operands.
    literals = (
        dialect.to_exact_text(dialect.quote_text(outcome), Column("", "", LogicalType.TEXT)) for outcome in class_labels
    )
    cases = (
        f"WHEN {build_casefold_sql(literal)} THEN {dialect.format_double(value)}"
        for value, literal in enumerate(literals)
    )
    return f"CASE {build_casefold_sql(text)} {' '.join(cases)} END"


def build_casefold_sql(text: str) -> str:
    return f"LOWER(TRIM({text}))"
