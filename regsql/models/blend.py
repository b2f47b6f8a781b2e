"""A blend: the weighted mean of several predictors, each with its own preprocessor."""

from dataclasses import dataclass, replace

from msgspec import field

from regsql.models.formula import SqlExpression
from regsql.models.kernels import KernelModel
from regsql.models.linear import LinearModel
from regsql.models.preprocessing import FeatureSqlBuilder, Preprocessor
from regsql.models.record import Record
from regsql.models.splines import SplineModel
from regsql.models.target import TargetTransform
from regsql.models.trees import TreeEnsemble

SinglePredictor = LinearModel | SplineModel | TreeEnsemble | KernelModel


def build_prediction_sql(output: str, features: FeatureSqlBuilder, target: TargetTransform) -> SqlExpression:
    """Add the offsets to a predictor's `output`, and convert it to the target's units."""
    prediction: SqlExpression = target.inverse_transform(SqlExpression(features.add_offsets(output), features.dialect))
    return prediction


class BlendComponent(Record, frozen=True):
    weight: float = field(name="share")
    preprocessor: Preprocessor = field(name="preparation")
    predictor: SinglePredictor = field(name="form")
    target: TargetTransform = field(name="target")

    def validate(self) -> None:
        self.predictor.validate_features(self.preprocessor)

    def build_sql(self, features: FeatureSqlBuilder) -> str:
        prepared = features.with_preprocessor(self.preprocessor)
        return (build_prediction_sql(self.predictor.build_sql(prepared), prepared, self.target) * self.weight).text


@dataclass(frozen=True)
class Blend:
    components: tuple[BlendComponent, ...]  # in descending order of weight

    @property
    def preprocessor(self) -> Preprocessor:
        """The concatenated features of all components."""
        numbers = tuple(number for part in self.components for number in part.preprocessor.numeric_features)
        levels = tuple(levels for part in self.components for levels in part.preprocessor.one_hot_encodings)
        return replace(self.components[0].preprocessor, numeric_features=numbers, one_hot_encodings=levels)

    @property
    def target(self) -> TargetTransform:
        """The transform that the components share. It clips the mean to the target's support."""
        is_log = all(part.target.log for part in self.components)
        return replace(self.components[0].target, log=is_log, smearing=1.0, limits=None)

    def build_sql(self, features: FeatureSqlBuilder) -> str:
        """Return the SQL of the weighted mean, which is already in the target's units."""
        columns = features.query.add_columns([part.build_sql(features) for part in self.components])
        return features.dialect.build_sum([features.dialect.prevent_inlining(column) for column in columns])
