"""An additive predictor: piecewise linear in each numeric feature, with an effect for each level."""

from msgspec import field

from regsql.models.linear import LinearModel
from regsql.models.preprocessing import FeatureSqlBuilder, Preprocessor
from regsql.models.record import Index, Record, require


class HingeTerm(Record, frozen=True):
    """Changes the slope of one numeric feature above `knot` if `above` is set, otherwise below it."""

    feature_index: Index = field(name="number")
    knot: float = field(name="knot")
    above: bool = field(name="above")
    weight: float = field(name="weight")


class SplineModel(Record, frozen=True, tag_field="kind", tag="splines"):
    linear_model: LinearModel = field(name="line")  # of degree 1
    hinge_terms: tuple[HingeTerm, ...] = field(name="bends")

    def validate_features(self, preprocessor: Preprocessor) -> None:
        self.linear_model.validate_features(preprocessor)
        in_range = all(hinge.feature_index < len(preprocessor.numeric_features) for hinge in self.hinge_terms)
        require(in_range, "the feature index of a hinge term is out of range")

    def build_sql(self, features: FeatureSqlBuilder) -> str:
        number = features.dialect.format_double
        columns = features.bind_features(sorted({hinge.feature_index for hinge in self.hinge_terms}))
        terms = [
            f"{'GREATEST' if hinge.above else 'LEAST'}({columns[hinge.feature_index]} - {number(hinge.knot)}, 0)"
            f" * {number(hinge.weight)}"
            for hinge in self.hinge_terms
        ]
        return features.query.build_sum([self.linear_model.build_sql(features), *terms])
