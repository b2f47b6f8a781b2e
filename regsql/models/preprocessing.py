"""Preprocessing of a model's inputs. This SQL is its only implementation."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import field

from regsql.engines import Dialect, LogicalType, Query
from regsql.models.fixed_effects import FixedEffects
from regsql.models.inputs import MISSING_LEVEL, InputReader, build_epoch_days_sql
from regsql.models.record import Index, Record, require
from regsql.models.split import FOLD_COUNT

CALENDAR_FIELDS = ("month", "weekday", "hour")


class CategoricalFeature(Record, frozen=True):
    """A text input, or the month, weekday or hour of a time, with its training levels."""

    name: str = field(name="name")
    input: str = field(name="input")
    levels: tuple[str, ...] = field(name="levels", default=())
    calendar_field: str | None = field(name="part", default=None)

    def validate(self) -> None:
        require(self.calendar_field in (None, *CALENDAR_FIELDS), f'"{self.calendar_field}" is not a calendar field')

    def build_level_sql(self, dialect: Dialect, read: InputReader) -> str:
        value = read(self.input)
        if self.calendar_field:
            value = dialect.cast_to(dialect.extract_date_part(self.calendar_field, value), LogicalType.TEXT)
        return f"COALESCE({value}, {dialect.quote_text(MISSING_LEVEL)})"

    def build_level_index_sql(self, dialect: Dialect, read: InputReader) -> str:
        return dialect.build_index_lookup(self.build_level_sql(dialect, read), self.levels)


class OneHotEncoding(Record, frozen=True):
    """One indicator for each label. Rare levels, whose index exceeds the label count, map to the last label."""

    category: CategoricalFeature = field(name="category")
    labels: tuple[str, ...] = field(name="labels")
    # Training frequencies. The effect of an unseen level is the frequency-weighted mean effect.
    frequencies: tuple[float, ...] = field(name="shares")

    def validate(self) -> None:
        matches = len(self.frequencies) == len(self.labels) <= len(self.category.levels)
        require(matches, "a category's labels do not match its levels")


class InteractionFactor(Record, frozen=True):
    """One factor of an interaction: an unscaled numeric feature, or the indicator of a label."""

    index: Index = field(name="index")  # into `numeric_features`, or with `label` into `one_hot_encodings`
    label: int | None = field(name="label", default=None)  # 1-based label index


class NumericFeature(Record, frozen=True):
    """A numeric feature: (clip(log(value), else imputed_value) - centre) * scale."""

    name: str = field(name="name")
    input: str | None = field(name="input")  # None for an order statistic of --sorted, and for an interaction
    imputed_value: float = field(name="fill")
    centre: float = field(name="centre")
    scale: float = field(name="scale")
    # Set for a log transform: the substitute for the logarithm of a non-positive value.
    log_floor: float | None = field(name="log_floor", default=None)
    clip: tuple[float, float] | None = field(name="clip", default=None)
    is_time: bool = field(name="is_time", default=False)
    rank: int | None = field(name="rank", default=None)
    category: CategoricalFeature | None = field(name="category", default=None)
    # the target encoding of an unseen level, then of each level of `category`
    encoding: tuple[float, ...] = field(name="encoding", default=())
    factors: tuple[InteractionFactor, ...] = field(
        name="factors", default=()
    )  # the factors whose product is the value of an interaction

    def validate(self) -> None:
        if self.category:
            require(len(self.encoding) == len(self.category.levels) + 1, "an encoding does not match its levels")

    @property
    def input_name(self) -> str:
        """The name under which the `features` view lists this feature."""
        return self.input or self.name

    @property
    def term_name(self) -> str:
        return self.name if self.log_floor is None else f"ln({self.name})"


class SortedInput(Record, frozen=True):
    """An input of --sorted, and the value that is imputed for it before sorting."""

    input: str = field(name="input")
    imputed_value: float = field(name="fill")


class Preprocessor(Record, frozen=True, dict=True):
    numeric_features: tuple[NumericFeature, ...] = field(name="numbers")
    one_hot_encodings: tuple[OneHotEncoding, ...] = field(name="levels")
    sorted_inputs: tuple[SortedInput, ...] = field(name="sorted", default=())
    # The log exposure is added as an offset to the predictor's output.
    exposure: NumericFeature | None = field(name="exposure", default=None)
    # For these inputs, the model's reader returns the row's fixed effect.
    fixed_effects: tuple[FixedEffects, ...] = field(name="absorbed", default=())

    def validate(self) -> None:
        ranks = [feature.rank for feature in self.numeric_features if feature.input is None and not feature.factors]
        require(ranks == list(range(len(self.sorted_imputed_values))), "the sorted values do not match their inputs")
        for factor in (factor for feature in self.numeric_features for factor in feature.factors):
            if factor.label is None:
                exists = factor.index < len(self.numeric_features) and not self.numeric_features[factor.index].factors
            else:
                exists = factor.index < len(self.one_hot_encodings) and 1 <= factor.label <= len(
                    self.one_hot_encodings[factor.index].labels
                )
            require(exists, "an interaction does not match the inputs")

    def validate_inputs(self, input_names: Collection[str]) -> None:
        names = {feature.input for feature in (*self.numeric_features, self.exposure) if feature and feature.input}
        names |= {category.input for category in self.categories} | {effects.input for effects in self.fixed_effects}
        require(
            names.union(self.sorted_imputed_values) <= set(input_names),
            "preprocessing reads a column that is not an input",
        )

    @cached_property
    def sorted_imputed_values(self) -> dict[str, float]:
        return {each.input: each.imputed_value for each in self.sorted_inputs}

    def get_input_names(self, feature: NumericFeature) -> set[str]:
        """Return the inputs of `feature`, as the `features` view names them."""
        of_factors = {
            self.numeric_features[factor.index].input_name
            if factor.label is None
            else self.one_hot_encodings[factor.index].category.input
            for factor in feature.factors
        }
        return of_factors or {feature.input_name}

    @property
    def categories(self) -> list[CategoricalFeature]:
        """The distinct categorical features. A blend's components may encode one in several ways."""
        found = [
            *(n.category for n in self.numeric_features if n.category),
            *(levels.category for levels in self.one_hot_encodings),
        ]
        return list({category.name: category for category in found}.values())

    def get_unverified_categories(self, in_distribution_inputs: Collection[str]) -> list[CategoricalFeature]:
        """Return the categorical features that may have an unseen level. Calendar fields are always included."""
        return [
            category
            for category in self.categories
            if category.calendar_field or category.input not in in_distribution_inputs
        ]


@dataclass(frozen=True)
class CrossFitEncodings:
    """Out-of-fold target encodings for the training rows, by level and fold."""

    fold: str
    encodings: Mapping[str, Sequence[float]]


class FeatureSqlBuilder:
    """Builds the SQL of a preprocessor's features. Only requested features read their input."""

    def __init__(
        self,
        preprocessor: Preprocessor,
        query: Query,
        read: InputReader,
        non_null_inputs: Collection[str] = (),
        cross_fit: CrossFitEncodings | None = None,
    ) -> None:
        """`non_null_inputs` are known to be finite in every row of `query`."""
        self.preprocessor, self.query, self.dialect = preprocessor, query, query.dialect
        self._read, self._complete, self._cross_fit = read, non_null_inputs, cross_fit
        self._sorted: list[str] = []

    def build_feature(self, index: int, multiplier: float = 1.0) -> str:
        return self._transform_feature(self.preprocessor.numeric_features[index], multiplier)

    def add_offsets(self, output: str) -> str:
        """Add the log exposure and the fixed effects to a predictor's `output`."""
        exposure, zero = self.preprocessor.exposure, self.dialect.format_double(0)
        offsets = [f"COALESCE({self._read(effects.input)}, {zero})" for effects in self.preprocessor.fixed_effects]
        offsets += [self._transform_feature(exposure)] if exposure else []
        return f"({' + '.join([output, *offsets])})" if offsets else output

    def with_preprocessor(self, preprocessor: Preprocessor) -> FeatureSqlBuilder:
        """Return a builder for the same query with another preprocessor."""
        return FeatureSqlBuilder(preprocessor, self.query, self._read, self._complete)

    def _transform_feature(self, feature: NumericFeature, multiplier: float = 1.0) -> str:
        literal, sql = self.dialect.format_double, self.build_raw_feature(feature)
        if feature.log_floor is not None:
            sql = (
                f"CASE WHEN {self.dialect.is_finite(sql)} THEN CASE WHEN {sql} > 0 THEN LN({sql}) "
                f"ELSE {literal(feature.log_floor)} END ELSE {literal(feature.imputed_value)} END"
            )
        elif feature.input is not None and not feature.category:
            sql = self._impute_value(feature.input, sql, feature.imputed_value)
        if feature.clip:
            sql = self.dialect.clamp_value(sql, *feature.clip)
        if feature.centre:
            sql = f"({sql} - {literal(feature.centre)})"
        return sql if feature.scale * multiplier == 1 else f"{sql} * {literal(feature.scale * multiplier)}"

    def build_all_features(self) -> list[str]:
        return [self.build_feature(index) for index in range(len(self.preprocessor.numeric_features))]

    def build_all_codes(self) -> list[str]:
        return [self.build_code(index) for index in range(len(self.preprocessor.one_hot_encodings))]

    def bind_features(self, indexes: Collection[int]) -> dict[int, str]:
        """Bind the numeric features at `indexes` to columns that are computed once per row."""
        return dict(zip(indexes, self.query.add_columns([self.build_feature(index) for index in indexes]), strict=True))

    def build_code(self, index: int) -> str:
        """Return the SQL of a row's 1-based label index, or 0 for an unseen level."""
        levels = self.preprocessor.one_hot_encodings[index]
        position = levels.category.build_level_index_sql(self.dialect, self._read)
        pooled = len(levels.labels) < len(levels.category.levels)
        return f"LEAST({position}, {len(levels.labels)})" if pooled else position

    def build_raw_feature(self, feature: NumericFeature) -> str:
        """Return the SQL of `feature` before the log transform, imputation and scaling."""
        if feature.category:
            position = feature.category.build_level_index_sql(self.dialect, self._read)
            if self._cross_fit and (by_fold := self._cross_fit.encodings.get(feature.category.name)):
                return self.dialect.build_array_lookup(
                    f"{position} * {FOLD_COUNT + 1} + {self._cross_fit.fold}", by_fold
                )
            return self.dialect.build_array_lookup(position, feature.encoding)
        if feature.factors:
            return f"({' * '.join(map(self._build_factor, feature.factors))})"
        if feature.input is None:
            if not self._sorted:
                self._sorted = self._sort_inputs()
            return self._sorted[feature.rank or 0]
        return (
            build_epoch_days_sql(self.dialect, self._read(feature.input))
            if feature.is_time
            else self._read(feature.input)
        )

    def _build_factor(self, factor: InteractionFactor) -> str:
        """Return the SQL of `factor`. For an unseen level, its value is the label's training frequency."""
        literal = self.dialect.format_double
        if factor.label is None:
            unscaled = replace(self.preprocessor.numeric_features[factor.index], centre=0.0, scale=1.0)
            # PostgreSQL raises an error if a product underflows.
            return f"({self._transform_feature(unscaled)} + {literal(1e-100)})"
        [code] = self.query.add_columns([self.build_code(factor.index)])
        frequency = literal(self.preprocessor.one_hot_encodings[factor.index].frequencies[factor.label - 1])
        return f"CASE {code} WHEN {factor.label} THEN {literal(1)} WHEN 0 THEN {frequency} ELSE {literal(0)} END"

    def _impute_value(self, name: str, sql: str, imputed_value: float) -> str:
        if name in self._complete:
            return sql
        return (
            f"CASE WHEN {self.dialect.is_finite(sql)} THEN {sql} ELSE {self.dialect.format_double(imputed_value)} END"
        )

    def _sort_inputs(self) -> list[str]:
        """Return the --sorted inputs as columns in descending order, using an n-pass odd-even transposition sort."""
        fills = self.preprocessor.sorted_imputed_values
        values = self.query.add_columns(
            [self._impute_value(name, self._read(name), fill) for name, fill in fills.items()]
        )
        for step in range(len(values)):
            for i in range(step % 2, len(values) - 1, 2):
                pair = ", ".join(values[i : i + 2])
                values[i : i + 2] = f"GREATEST({pair})", f"LEAST({pair})"
            values = self.query.add_columns(values)
        return values
