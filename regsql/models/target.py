"""The transform between the target's units and a predictor's output."""

from typing import Annotated

from msgspec import Meta, field

from regsql.engines import Dialect
from regsql.models.family import FAMILIES, GAUSSIAN, LOG, Family
from regsql.models.formula import Value, clip, exp
from regsql.models.record import Record, require


class TargetTransform(Record, frozen=True):
    """A predictor outputs (y - centre) * scale, where y is the target, its logarithm, or the link of its mean."""

    centre: float = field(name="centre")
    scale: Annotated[float, Meta(gt=0)] = field(name="scale")
    log: bool = field(name="log", default=False)
    # Duan's factor: the mean of exp(residual), which corrects the retransformation bias of a log target
    smearing: float = field(name="smearing", default=1.0)
    limits: tuple[float, float] | None = field(name="limits", default=None)  # predictions are clipped to this range
    family_name: str = field(name="family", default=GAUSSIAN.name)
    # the target's natural range, such as 0 to 1 for a proportion
    support: tuple[float, float] | None = field(name="possible", default=None)
    is_binary: bool = field(name="is_yes_no", default=False)

    def validate(self) -> None:
        require(self.family_name in FAMILIES, f'"{self.family_name}" is not a family')

    @property
    def family(self) -> Family:
        return FAMILIES[self.family_name]

    @property
    def coefficient_scale(self) -> str:
        return LOG.scale if self.log else self.family.link.scale

    @property
    def is_multiplicative(self) -> bool:
        """Whether an input's effect multiplies the prediction, so that errors grow with it."""
        return self.log or self.family.link is LOG

    def build_scaled_sql(self, dialect: Dialect, actual: str) -> str:
        """Return the SQL of the training response: `actual`, log-transformed if `log`, centred and scaled."""
        value = f"CASE WHEN {actual} > 0 THEN LN({actual}) END" if self.log else actual
        return f"({value} - {dialect.format_double(self.centre)}) * {dialect.format_double(self.scale)}"

    def inverse_transform(self, scaled: Value) -> Value:
        """Convert a predictor's output `scaled`, an array or SQL, to the target's units."""
        linear_predictor = scaled * (1 / self.scale) + self.centre
        mean = exp(linear_predictor) * self.smearing if self.log else self.family.link.invert(linear_predictor)
        return self.clip_prediction(mean)

    def clip_prediction(self, mean: Value) -> Value:
        """Clip `mean` to both `limits` and `support`."""
        ranges = [endpoints for endpoints in (self.limits, self.support) if endpoints]
        return clip(mean, max(low for low, _ in ranges), min(high for _, high in ranges)) if ranges else mean
