"""Counts the rows that are scored with a fallback, or whose inputs are out of distribution."""

from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass

from regsql.catalog.datasets import Dataset
from regsql.engines import Dialect, Query
from regsql.errors import ModelWarning, format_names
from regsql.formatting import format_count, format_number
from regsql.models.inputs import FeatureType, InputReader, build_epoch_days_sql
from regsql.models.model import Model
from regsql.scoring.scorer import SqlScorer, build_is_inflated_sql
from regsql.source import split_membership
from regsql.source.aggregates import compute_aggregates
from regsql.source.table import Source


@dataclass(frozen=True)
class OutOfDistributionCounts:
    """Row counts. Each mapping omits names with a count of zero."""

    n_inflated: int
    n_pooled: int
    unseen: Mapping[str, int]  # by category
    missing: Mapping[str, int]  # by input
    far_outside: Mapping[str, int]

    def build_notices(self, label: str) -> list[str]:
        notices = [
            f'{format_count(n, "row")} of {label} had a level of "{name}" that training never saw, '
            "and got the average effect."
            for name, n in self.unseen.items()
        ]
        if self.n_pooled:
            rows = format_count(self.n_pooled, "row")
            notices.append(f"{rows} of {label} had a group too small or never seen, and got the pooled model.")
        if self.missing:
            notices.append(_format_row_counts("Missing, so imputed as in training", label, self.missing))
        return notices


def _format_row_counts(prefix: str, label: str, rows_by_input: Mapping[str, int]) -> str:
    max_count = format_count(max(rows_by_input.values()), "row")
    qualifier = "up to " if len(rows_by_input) > 1 else ""
    return f"{prefix}, in {qualifier}{max_count} of {label}: {format_names(rows_by_input)}."


def build_input_warnings(dataset: Dataset) -> list[ModelWarning]:
    def describe_expected_values(name: str) -> str:
        return format_names(dataset.outcomes) if name == dataset.actual else "numbers"

    warnings = [
        ModelWarning(
            "unreadable",
            f'"{name}" in {dataset.name} should hold {describe_expected_values(name)}, but has "{text}", '
            "which counts as missing. Fix the value.",
            name,
        )
        for name, text in dataset.strays
    ]
    if rows_by_input := dict(dataset.far_outside):
        feature = next(iter(rows_by_input)) if len(rows_by_input) == 1 else None
        message = _format_row_counts("Far outside the training range", dataset.name, rows_by_input)
        warnings.append(ModelWarning("outside", message, feature))
    return warnings


def count_out_of_distribution(
    scorer: SqlScorer, source: Source, rows: Query, in_distribution: Collection[str], is_new: str
) -> OutOfDistributionCounts:
    """Returns the out-of-distribution counts of `rows`. No scan is run if `in_distribution` covers every input.

    Missing inputs are counted only in rows that satisfy the SQL condition `is_new`.
    """
    model, dialect, query = scorer.model, source.dialect, copy(rows)
    read = model.create_reader(dialect, scorer.build_reader(source, query))
    conditions: dict[tuple[str, str], str] = {}
    if inflation := scorer.build_inflation_sql(source, query, in_distribution):
        conditions["widened", ""] = build_is_inflated_sql(inflation)
    if (by := scorer.options.by) and by not in in_distribution:
        weights = scorer.join_weights(query, source.read_as(by, FeatureType.TEXT), standalone=False)
        conditions["pooled", ""] = f"{weights[0]} IS NULL AND {is_new}"
        source.engine.disable_nested_loops()
    for category in (
        each
        for each in model.preprocessor.get_unverified_categories(in_distribution)
        if each.input in model.used_inputs
    ):
        conditions["unseen", category.name] = f"{category.build_level_index_sql(dialect, read)} = 0"
    for name in (each.input for each in model.preprocessor.fixed_effects if each.input not in in_distribution):
        conditions["unseen", name] = f"{read(name)} IS NULL AND {is_new}"
    for name in (name for name in model.used_inputs if name not in in_distribution):
        if model.inputs[name].training_range:
            conditions["missing", name] = f"{_build_numeric_sql(model, dialect, read, name)} IS NULL AND {is_new}"
            conditions["far_outside", name] = f"{build_far_out_of_range_sql(model, dialect, read, name)} AND {is_new}"
    counts = {key: f"COUNT(CASE WHEN {sql} THEN 1 END)" for key, sql in conditions.items()}
    found = compute_aggregates(source.engine, query, counts)

    def select_counts(requested: str) -> dict[str, int]:
        return {name: n for (count_type, name), n in found.items() if count_type == requested and n}

    return OutOfDistributionCounts(
        n_inflated=found.get(("widened", ""), 0),
        n_pooled=found.get(("pooled", ""), 0),
        unseen=select_counts("unseen"),
        missing=select_counts("missing"),
        far_outside=select_counts("far_outside"),
    )


def build_far_out_of_range_sql(model: Model, dialect: Dialect, read: InputReader, name: str) -> str:
    low, high = map(dialect.format_double, model.inputs[name].extended_range)
    return f"{_build_numeric_sql(model, dialect, read, name)} NOT BETWEEN {low} AND {high}"


def _build_numeric_sql(model: Model, dialect: Dialect, read: InputReader, name: str) -> str:
    return (
        dialect.nullify_non_finite(read(name))
        if model.inputs[name].feature_type is FeatureType.NUMBER
        else build_epoch_days_sql(dialect, read(name))
    )


def build_clipping_notices(scorer: SqlScorer, dataset: Dataset) -> list[str]:
    """Returns a notice with the number of predictions of `dataset` that were clipped to the limits of `auto`."""
    engine, limits = scorer.engine, scorer.model.target.limits
    if not limits or limits[0] == limits[1]:
        return []
    at_limit = f"predicted_value IN ({', '.join(map(engine.dialect.format_double, limits))})"
    stored_rows = split_membership.build_set_rows_sql(engine, dataset, scorer.version.model)
    n = engine.fetch_scalar(f"SELECT COUNT(*) FROM {stored_rows} AND {at_limit}")
    clipping_text = f"the prediction was clipped to the range {format_number(limits[0])} to {format_number(limits[1])}"
    return [f"{format_count(n, 'row')} of {dataset.name} had inputs so extreme that {clipping_text}."] if n else []
