"""Interval inflation for missing inputs, extrapolation, unseen levels and pooled groups.

Each cause adds a half-width on the interval's scale, and the half-widths add in quadrature. A half-width of None could
not be estimated, and makes the bounds NULL.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, field

from regsql.engines import Dialect, LogicalType
from regsql.models.formula import SqlExpression, square
from regsql.models.inputs import FeatureType, InputReader, build_epoch_days_sql
from regsql.models.preprocessing import CategoricalFeature, FeatureSqlBuilder, Preprocessor
from regsql.models.record import Index, Record, require


class ExtrapolationInflation(Record, frozen=True):
    """Inflation that is proportional to an input's distance outside the range from `low` to `high`."""

    low: float = field(name="low")
    high: float = field(name="high")
    logged: bool = field(name="logged")  # whether the range and distances are on the log scale
    slope: float = field(name="per_unit")
    max_distance: float = field(name="farthest")  # above this distance, the bounds are NULL


class PooledSlopeInflation(Record, frozen=True):
    """Inflation for a numeric feature that was constant in `groups`, which use the pooled model's slope."""

    feature_index: Index = field(name="number")  # into `Preprocessor.numeric_features`
    groups: tuple[str, ...] = field(name="groups")
    constants: tuple[float, ...] = field(name="constants")  # the feature's preprocessed value in each group
    slope: float | None = field(name="per_unit")

    def validate(self) -> None:
        require(0 < len(self.groups) == len(self.constants), "a pooled slope does not match its groups")


@dataclass(frozen=True)
class RowExpressions:
    """The SQL expressions of one row that interval inflation reads."""

    dialect: Dialect
    read: InputReader
    feature_types: Mapping[str, FeatureType]
    features: FeatureSqlBuilder
    group: str | None = None
    is_pooled: str = "FALSE"

    def build_numeric_sql(self, name: str) -> str:
        return (
            build_epoch_days_sql(self.dialect, self.read(name))
            if self.feature_types[name] is FeatureType.TIME
            else self.read(name)
        )

    def build_is_present_sql(self, name: str) -> str:
        is_number = self.feature_types[name] is FeatureType.NUMBER
        return self.dialect.is_finite(self.read(name)) if is_number else f"{self.read(name)} IS NOT NULL"


class IntervalInflation(Record, frozen=True):
    missing: Mapping[str, float] = field(name="missing")  # by input
    # The correlation between the errors caused by two missing inputs, from 0 to 1.
    correlation: Annotated[float, Meta(ge=0, le=1)] = field(name="correlation")
    extrapolation: Mapping[str, ExtrapolationInflation] = field(name="outside")  # by input
    unseen: Mapping[str, float | None] = field(name="unseen")  # by category
    pooled: float | None = field(name="pooled", default=0.0)  # for a row whose group uses the pooled model
    pooled_slopes: tuple[PooledSlopeInflation, ...] = field(name="borrowed", default=())

    def validate_inputs(self, input_names: Collection[str], preprocessor: Preprocessor) -> None:
        require(
            {*self.missing, *self.extrapolation} <= set(input_names),
            "interval inflation reads a column that is not an input",
        )
        in_range = all(slope.feature_index < len(preprocessor.numeric_features) for slope in self.pooled_slopes)
        require(in_range, "the feature index of a pooled slope is out of range")

    def build_sql(
        self, row: RowExpressions, preprocessor: Preprocessor, in_distribution_inputs: Collection[str] = ()
    ) -> str | None:
        """Return the SQL of the sum of a row's squared half-widths, or None if it is always 0.

        `in_distribution_inputs` are known to be present, and within the training range or levels.
        """
        dialect = row.dialect
        squares = self._build_missing_terms(
            row, [name for name in self.missing if name not in in_distribution_inputs and self.missing[name]]
        )
        squares += [
            _build_extrapolation_term(row, name, each)
            for name, each in self.extrapolation.items()
            if name not in in_distribution_inputs
        ]
        for category in (
            each
            for each in preprocessor.get_unverified_categories(in_distribution_inputs)
            if self.unseen.get(each.name, 0) != 0
        ):
            squares.append(
                _build_conditional_term(dialect, _build_is_unseen_sql(row, category), self.unseen[category.name])
            )
        if self.pooled != 0 and row.is_pooled != "FALSE":
            squares.append(_build_conditional_term(dialect, row.is_pooled, self.pooled))
        squares += [_build_pooled_slope_term(row, each) for each in self.pooled_slopes]
        return row.features.query.build_sum(squares) if squares else None

    def _build_missing_terms(self, row: RowExpressions, names: list[str]) -> list[str]:
        """Return the SQL terms of (1 - r) Σ a² + r (Σ a)², for missing-input half-widths a and `correlation` r."""
        dialect, correlation = row.dialect, self.correlation if len(names) > 1 else 0

        def build_missing_term(name: str, value: float) -> str:
            is_present = row.build_is_present_sql(name)
            return f"CASE WHEN {is_present} THEN {dialect.format_double(0)} ELSE {dialect.format_double(value)} END"

        squares = [build_missing_term(name, (1 - correlation) * self.missing[name] ** 2) for name in names]
        if correlation:
            half_widths = row.features.query.build_sum([build_missing_term(name, self.missing[name]) for name in names])
            squares.append(f"POWER({half_widths}, 2) * {dialect.format_double(correlation)}")
        return squares


def _build_conditional_term(dialect: Dialect, condition: str, half_width: float | None) -> str:
    squared = (
        dialect.cast_to("NULL", LogicalType.NUMBER) if half_width is None else dialect.format_double(half_width**2)
    )
    return f"CASE WHEN {condition} THEN {squared} ELSE {dialect.format_double(0)} END"


def _build_is_unseen_sql(row: RowExpressions, category: CategoricalFeature) -> str:
    return f"{row.build_is_present_sql(category.input)} AND {category.build_level_index_sql(row.dialect, row.read)} = 0"


def _build_extrapolation_term(row: RowExpressions, name: str, extrapolation: ExtrapolationInflation) -> str:
    dialect, number, raw = row.dialect, row.dialect.format_double, row.build_numeric_sql(name)
    value = f"CASE WHEN {raw} > 0 THEN LN({raw}) END" if extrapolation.logged else raw
    low, high = number(extrapolation.low), number(extrapolation.high)
    distance = f"GREATEST({low} - {value}, {value} - {high})"
    amount = SqlExpression(distance, dialect) * extrapolation.slope
    is_present = row.build_is_present_sql(name)
    return (
        f"CASE WHEN {value} BETWEEN {low} AND {high} OR NOT COALESCE({is_present}, FALSE) THEN {number(0)} "
        f"WHEN {distance} <= {number(extrapolation.max_distance)} THEN {square(amount).text} END"
    )


def _build_pooled_slope_term(row: RowExpressions, pooled_slope: PooledSlopeInflation) -> str:
    assert row.group
    dialect = row.dialect
    position = dialect.build_index_lookup(row.group, pooled_slope.groups)
    feature = row.features.build_feature(pooled_slope.feature_index)
    constant = dialect.build_array_lookup(position, [0.0, *pooled_slope.constants])
    distance = f"ABS({feature} - {constant})"
    branch = f"WHEN {position} > 0 AND {distance} > 1e-6"
    if pooled_slope.slope is None:
        return f"CASE {branch} THEN NULL ELSE {dialect.format_double(0)} END"
    variance = square(SqlExpression(distance, dialect) * pooled_slope.slope).text
    return f"CASE {branch} THEN {variance} ELSE {dialect.format_double(0)} END"
