"""A fitted model: one SQL expression from a row's inputs to its prediction."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from msgspec import field

from regsql.engines import Dialect, Query
from regsql.engines.duckdb import DuckDBDialect
from regsql.models.blend import Blend, SinglePredictor, build_prediction_sql
from regsql.models.bounds import IntervalModel
from regsql.models.family import IDENTITY
from regsql.models.formula import SqlExpression
from regsql.models.inflation import IntervalInflation, RowExpressions
from regsql.models.inputs import FeatureType, InputReader
from regsql.models.linear import GroupWeights, LinearModel, build_group_name_sql
from regsql.models.preprocessing import FeatureSqlBuilder, Preprocessor
from regsql.models.record import Record
from regsql.models.sentinels import DateRange, mask_sentinel_dates, validate_date_range
from regsql.models.target import TargetTransform

Predictor = SinglePredictor | Blend


class InputSpec(Record, frozen=True):
    """An input's feature type and training statistics. Times are in days since 1970."""

    feature_type: FeatureType = field(name="use")
    training_mean: float | None = field(name="typical", default=None)  # the training mean
    training_range: tuple[float, float] | None = field(name="span", default=None)  # the minimum and maximum
    # For a time input: a value outside this range is a sentinel date, and is treated as missing.
    valid_date_range: DateRange | None = field(name="window", default=None)

    def validate(self) -> None:
        validate_date_range(self.valid_date_range, "window")

    @property
    def extended_range(self) -> tuple[float, float]:
        """The training range, extended by its width on each side. Values beyond it are out of distribution."""
        assert self.training_range
        low, high = self.training_range
        return 2 * low - high, 2 * high - low


@dataclass(frozen=True)
class Model:
    inputs: dict[str, InputSpec]
    preprocessor: Preprocessor
    predictor: Predictor
    target: TargetTransform
    training_mean: float
    bounds: IntervalModel | None = None
    inflation: IntervalInflation | None = None

    def build_sql(
        self, query: Query, read: InputReader, group_weights: Sequence[str] = (), non_null_inputs: Collection[str] = ()
    ) -> str:
        """Return the SQL of the prediction. It may add layers to `query`."""
        prepared = FeatureSqlBuilder(
            self.preprocessor, query, self.create_reader(query.dialect, read, non_null_inputs), non_null_inputs
        )
        if isinstance(self.predictor, Blend):
            mean: SqlExpression = self.target.clip_prediction(
                SqlExpression(self.predictor.build_sql(prepared), query.dialect)
            )
            return mean.text
        output = (
            self.predictor.build_sql(prepared, group_weights)
            if isinstance(self.predictor, LinearModel)
            else self.predictor.build_sql(prepared)
        )
        return build_prediction_sql(output, prepared, self.target).text

    def build_inflation_sql(
        self,
        query: Query,
        read: InputReader,
        group: str | None,
        weights: Sequence[str] | None,
        in_distribution_inputs: Collection[str] = (),
    ) -> str | None:
        """Return the SQL of a row's interval inflation. `weights` is None if no row uses the pooled model."""
        if self.inflation is None:
            return None
        dialect = query.dialect
        read = self.create_reader(dialect, read)
        row = RowExpressions(
            dialect,
            read,
            {name: each.feature_type for name, each in self.inputs.items()},
            FeatureSqlBuilder(self.preprocessor, query, read),
        )
        if group:
            is_pooled = "FALSE" if weights is None else f"{weights[0]} IS NULL" if weights else "TRUE"
            row = replace(row, group=build_group_name_sql(dialect, group), is_pooled=is_pooled)
        return self.inflation.build_sql(row, self.preprocessor, in_distribution_inputs)

    def create_reader(self, dialect: Dialect, read: InputReader, non_null_inputs: Collection[str] = ()) -> InputReader:
        """Wrap `read` so that it returns NULL for sentinel dates."""
        return lambda name: (
            read(name)
            if name in non_null_inputs
            else mask_sentinel_dates(dialect, read(name), self.inputs[name].valid_date_range)
        )

    @property
    def groups(self) -> GroupWeights | None:
        return self.predictor.groups if isinstance(self.predictor, LinearModel) else None

    @property
    def is_additive(self) -> bool:
        """Whether the prediction is an untransformed sum of one effect per input."""
        preparation, target = self.preprocessor, self.target
        is_linear = isinstance(self.predictor, LinearModel) and self.predictor.degree == 1
        has_interactions = preparation.sorted_imputed_values or any(
            number.factors for number in preparation.numeric_features
        )
        is_transformed = target.log or target.family.link is not IDENTITY or target.limits or target.support
        return is_linear and not (has_interactions or is_transformed)

    @property
    def error_tolerance(self) -> float:
        """The magnitude below which an error is floating-point noise."""
        return 1e-9 * (abs(self.training_mean) + 1 / self.target.scale)

    @property
    def is_grouped(self) -> bool:
        return self.groups is not None

    @property
    def group_weight_count(self) -> int:
        """The number of weights that each group has."""
        return len(self.predictor.weights) if self.is_grouped and isinstance(self.predictor, LinearModel) else 0

    @cached_property
    def used_inputs(self) -> list[str]:
        """The inputs that the SQL reads. Inputs with zero weight and no tree split are excluded."""
        seen: set[str] = set()

        def record_input(name: str) -> str:
            seen.add(name)
            return name

        self.build_sql(Query(DuckDBDialect(), ""), record_input, ["w"] * self.group_weight_count)
        return [name for name in self.inputs if name in seen]
