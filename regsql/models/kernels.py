"""A predictor that is a weighted sum of Gaussian kernels."""

from collections.abc import Sequence

from msgspec import field

from regsql.models.preprocessing import FeatureSqlBuilder, Preprocessor
from regsql.models.record import Record, require

# PostgreSQL raises an error if EXP underflows. At this exponent, a kernel adds less than 1e-43 of its weight.
_MIN_EXPONENT = -100
_MAX_FEATURE_MAGNITUDE = 1e6


class KernelModel(Record, frozen=True, tag_field="kind", tag="kernels"):
    intercept: float = field(name="base")
    gamma: float = field(name="gamma")
    centres: tuple[tuple[float, ...], ...] = field(name="centres")
    weights: tuple[float, ...] = field(name="weights")
    # A multiplier for each numeric feature. A feature whose multiplier is 0 is omitted from `centres`.
    scales: tuple[float, ...] = field(name="scales")

    def validate_features(self, preprocessor: Preprocessor) -> None:
        require(len(self.centres) == len(self.weights), "the kernels' weights do not match their centres")
        dimension = sum(scale != 0 for scale in self.scales)
        matches = dimension and all(len(centre) == dimension for centre in self.centres)
        require(
            matches and len(self.scales) == len(preprocessor.numeric_features),
            "a kernel's centre does not match the inputs",
        )

    def build_sql(self, features: FeatureSqlBuilder) -> str:
        """Return the SQL of the sum. Expanding -γ|z - c|² to 2γ c·z - γ|c|² - γ|z|² halves the operation count."""
        dialect, query, number = features.dialect, features.query, features.dialect.format_double
        scaled = (features.build_feature(index, multiplier=scale) for index, scale in enumerate(self.scales) if scale)
        columns = query.add_columns(
            [dialect.clamp_value(sql, -_MAX_FEATURE_MAGNITUDE, _MAX_FEATURE_MAGNITUDE) for sql in scaled]
        )
        [squared_norm] = query.add_columns(
            [f"{dialect.build_sum([f'{z} * {z}' for z in columns])} * {number(self.gamma)}"]
        )

        def build_kernel_sql(constants: Sequence[str]) -> str:
            weight, offset, *slopes = constants
            dot = [f"{z}*{slope}" for z, slope in zip(columns, slopes, strict=True)]
            exponent = dialect.build_sum([offset, *dot])
            return f"{weight} * EXP(GREATEST({exponent} - {squared_norm}, {_MIN_EXPONENT}))"

        rows = [
            [weight, -self.gamma * sum(c * c for c in centre), *(2 * self.gamma * c for c in centre)]
            for centre, weight in zip(self.centres, self.weights, strict=True)
        ]
        return query.build_sum([number(self.intercept), *dialect.build_sum_terms(rows, build_kernel_sql)])
