"""GLM families: the link, deviance and variance function of each target distribution."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.models.formula import Value, clip, exp, log, sqrt, square

DEGRADATION_RATIO = 1.5
_MAX_LOGIT = 30  # for larger logits, the probability would round to 1
_MIN_POSITIVE = 1e-60


@dataclass(frozen=True)
class Link:
    """Maps the target's mean to the linear predictor. Each function is a formula (see formula.py)."""

    scale: str  # the name of the scale in the `coefficients` view
    apply: Callable[[Value], Value]
    invert: Callable[[Value], Value]
    inverse_derivative: Callable[[Value], Value]  # the derivative of `invert`, as a function of the mean


IDENTITY = Link("linear", apply=lambda mean: mean, invert=lambda linked: linked, inverse_derivative=lambda mean: 1.0)
LOG = Link("log", apply=log, invert=exp, inverse_derivative=lambda mean: mean)
LOGIT = Link(
    "logit",
    apply=lambda mean: log(mean / (1 - mean)),
    invert=lambda linked: 1 / (1 + exp(0 - clip(linked, -_MAX_LOGIT, _MAX_LOGIT))),
    inverse_derivative=lambda mean: mean * (1 - mean),
)


@dataclass(frozen=True)
class Family:
    name: str
    link: Link
    loss: Callable[[Value, Value], Value]  # the deviance of one row, from its actual and predicted values
    variance: Callable[[Value], Value]  # the target's variance at a given mean, divided by the dispersion
    boosting_loss: str  # XGBoost's name for `loss`
    error_name: str = "Root mean deviance"
    min_value: float = -MAX_MAGNITUDE  # the target's support, within which the link must keep predictions
    max_value: float = MAX_MAGNITUDE
    includes_min: bool = True
    dispersion: float | None = None  # None if it is estimated from the residuals
    # The ratio of observed to expected information, from an actual value and a mean.
    curvature: Callable[[Value, Value], Value] | None = None  # None if the ratio is always 1

    @property
    def is_least_squares(self) -> bool:
        """Whether sufficient statistics from one pass determine a linear model and its loss."""
        return self.link is IDENTITY and self.loss is squared_error

    def is_in_support(self, actual: float) -> bool:
        return self.min_value < actual <= self.max_value or (actual == self.min_value and self.includes_min)

    def compute_error(self, mean_loss: float) -> float:
        """Return the square root of `mean_loss`, used to rank models. Under squared error it is the RMSE."""
        return math.sqrt(max(mean_loss, 0.0))

    def is_error_worse(
        self, error: float, reference: float, *, ratio: float = DEGRADATION_RATIO, tolerance: float = 0.0
    ) -> bool:
        """Return whether `error` exceeds both `ratio * reference` and `tolerance`."""
        return error > max(ratio * reference, tolerance)

    def compute_irls_step(self, linear_predictor: Value, actual: Value) -> tuple[Value, Value]:
        """Return a row's working response and weight, for one step of iteratively reweighted least squares."""
        mean = self.link.invert(linear_predictor)
        return linear_predictor + (actual - mean) / self.link.inverse_derivative(mean), self.compute_fisher_information(
            mean
        )

    def compute_fisher_information(self, mean: Value) -> Value:
        """Return one row's Fisher information about the linear predictor at `mean`."""
        slope = self.link.inverse_derivative(mean)
        return slope * slope / self.variance(mean)


def squared_error(actual: Value, predicted: Value) -> Value:
    return square(predicted - actual)


def _clip_to_positive(value: Value) -> Value:
    return clip(value, _MIN_POSITIVE, MAX_MAGNITUDE)


def _compute_relative_entropy(actual: Value, predicted: Value) -> Value:
    """Return y ln(y / μ), for y = `actual` and μ = `predicted`, or 0 if y = 0."""
    return actual * log(_clip_to_positive(actual) / _clip_to_positive(predicted))


def _poisson_deviance(actual: Value, predicted: Value) -> Value:
    return 2 * (_compute_relative_entropy(actual, predicted) - actual + predicted)


def _gamma_deviance(actual: Value, predicted: Value) -> Value:
    ratio = clip(actual / _clip_to_positive(predicted), _MIN_POSITIVE, MAX_MAGNITUDE)
    return 2 * (ratio - 1 - log(ratio))


def _tweedie_deviance(actual: Value, predicted: Value) -> Value:
    """Return the Tweedie unit deviance for variance power 1.5."""
    root = sqrt(_clip_to_positive(predicted))
    return 4 * square(sqrt(_clip_to_positive(actual)) - root) / root


def _binomial_deviance(actual: Value, predicted: Value) -> Value:
    return 2 * (_compute_relative_entropy(actual, predicted) + _compute_relative_entropy(1 - actual, 1 - predicted))


GAUSSIAN = Family("gaussian", IDENTITY, squared_error, lambda mean: 1.0, "reg:squarederror", error_name="RMSE")
POISSON = Family("poisson", LOG, _poisson_deviance, lambda mean: mean, "count:poisson", min_value=0, dispersion=1)
GAMMA = Family(
    "gamma",
    LOG,
    _gamma_deviance,
    lambda mean: mean * mean,
    "reg:gamma",
    min_value=0,
    includes_min=False,
    curvature=lambda actual, mean: actual / mean,
)
TWEEDIE = Family(
    "tweedie",
    LOG,
    _tweedie_deviance,
    lambda mean: mean * sqrt(mean),
    "reg:tweedie",
    min_value=0,
    curvature=lambda actual, mean: (1 + actual / mean) / 2,
)
LOGISTIC = Family(
    "logistic",
    LOGIT,
    _binomial_deviance,
    LOGIT.inverse_derivative,
    "reg:logistic",
    min_value=0,
    max_value=1,
    dispersion=1,
)

FAMILIES = {family.name: family for family in (GAUSSIAN, POISSON, GAMMA, TWEEDIE, LOGISTIC)}
