"""The SQL of prediction intervals and quantiles, for the views and all outputs."""

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import NormalDist

import numpy as np
from msgspec import field

from regsql.engines import Dialect, LogicalType, Query
from regsql.models.formula import SqlExpression, exp, square
from regsql.models.record import Record, require

KNOT_COUNT = 5
PREDICTION_COLUMNS = ("predicted_value", "lower_bound", "upper_bound", "confidence_pct")
_PARAMETERS = (
    "log_scale",
    "lowest",
    "highest",
    "below",
    "above",
    "spread",
    *(f"{p}_{i}" for p in ("knot", "slope") for i in range(1, KNOT_COUNT + 1)),
)


class IntervalModel(Record, frozen=True):
    """The interval from c - lower_multiplier * s to c + upper_multiplier * s, with s piecewise linear in c.

    c is the prediction. With `log_scale`, c is its logarithm, and the endpoints are exponentiated.
    """

    lower_multiplier: float = field(name="below")
    upper_multiplier: float = field(name="above")
    base_scale: float = field(name="spread")  # s up to the first knot
    knots: tuple[float, ...] = field(name="knots")
    slopes: tuple[float, ...] = field(name="slopes")  # of s after each knot
    min_value: float | None = field(name="lowest", default=None)  # 0 for a target that is never negative
    max_value: float | None = field(name="highest", default=None)  # 1 for a proportion
    log_scale: bool = field(name="log_scale", default=False)
    # Sorted residuals divided by s: the i-th of n is the quantile i / (n + 1).
    calibration_scores: tuple[float, ...] = field(name="scores", default=())

    def validate(self) -> None:
        require(
            len(self.knots) == len(self.slopes) == KNOT_COUNT, f"the bounds do not have {KNOT_COUNT} knots and slopes"
        )

    def to_columns(self) -> dict[str, float | None]:
        """Return the parameters by the names of their columns in `prediction_sets`."""
        ends = (self.min_value, self.max_value)
        values = (
            self.log_scale,
            *ends,
            self.lower_multiplier,
            self.upper_multiplier,
            self.base_scale,
            *self.knots,
            *self.slopes,
        )
        return dict(zip(_PARAMETERS, values, strict=True))

    def interpolate_score(self, quantile: float) -> float | None:
        """Interpolate the calibration score at `quantile`. Return None if its rank is outside 1 to the score count."""
        rank = round(quantile * (len(self.calibration_scores) + 1), 9)
        if not 1 <= rank <= len(self.calibration_scores):
            return None
        return float(np.interp(rank, np.arange(1, len(self.calibration_scores) + 1), self.calibration_scores))


@dataclass(frozen=True)
class QuantileRequest:
    probabilities: Sequence[float] = ()
    coverage: float = 0.95  # the coverage at which interval inflation was estimated


def format_quantile_name(quantile: float) -> str:
    """Return p80 for 0.8, and p97_5 for 0.975."""
    return f"p{100 * quantile:.10g}".replace(".", "_")


def build_interval_sql(
    query: Query,
    prediction: str,
    bounds: IntervalModel | None,
    inflation: str | None = None,
    quantiles: QuantileRequest | None = None,
) -> dict[str, str]:
    """Return the SQL of each of PREDICTION_COLUMNS and each quantile, with the parameters as literals.

    `inflation` is the SQL of a row's addition to the squared half-width. If it is NULL, the bounds are NULL.
    """
    dialect, quantiles = query.dialect, quantiles or QuantileRequest()
    null = dialect.cast_to("NULL", LogicalType.NUMBER)
    results = dict.fromkeys([*PREDICTION_COLUMNS, *map(format_quantile_name, quantiles.probabilities)], null) | {
        "predicted_value": prediction
    }
    if bounds is None:
        return results
    parameters = {
        name: dialect.format_literal(value)
        for name, value in bounds.to_columns().items()
        if value is not None and (value or not name.startswith("slope"))
    }
    predicted, *inflation_columns = query.add_columns([prediction, *filter(None, [inflation])])
    interval = _IntervalSqlBuilder(
        dialect, predicted, parameters, bounds.log_scale, query.add_columns, *inflation_columns
    )
    has_bounds = _build_not_null_condition(predicted, *inflation_columns)
    ends = query.add_columns(_build_conditional_bound(has_bounds, end) for end in interval.build_endpoints())
    results |= build_prediction_columns(predicted, ends, has_bounds, parameters.get("lowest"))
    for quantile in quantiles.probabilities:
        score, median = bounds.interpolate_score(quantile), bounds.interpolate_score(0.5)
        if score is not None and median is not None:
            # Inflation is assumed normal, so it scales with the normal quantile.
            fraction = NormalDist().inv_cdf(quantile) / NormalDist().inv_cdf((1 + quantiles.coverage) / 2)
            results[format_quantile_name(quantile)] = _build_conditional_bound(
                has_bounds, interval.build_quantile(score, median, fraction)
            )
    return results


def build_stored_interval_sql(query: Query) -> dict[str, str]:
    """Return the SQL of PREDICTION_COLUMNS for stored rows, from parameter columns or a per-row interval.

    PostgreSQL inlines a subexpression at every reference, so the branch on `log_scale` encloses the whole formula.
    """
    predicted, parameters = "predicted_value", {name: name for name in _PARAMETERS}
    logged, plain = (
        _IntervalSqlBuilder(query.dialect, predicted, parameters, is_log, _inline_expressions).build_endpoints()
        for is_log in (True, False)
    )
    has_bounds = _build_not_null_condition(predicted, "spread")
    ends = query.add_columns(
        f"CASE WHEN has_own_bounds THEN {row_bound} WHEN NOT ({has_bounds}) THEN NULL "
        f"WHEN log_scale THEN {if_logged} ELSE {if_plain} END"
        for row_bound, if_logged, if_plain in zip(("own_lower", "own_upper"), logged, plain, strict=True)
    )
    has_any_bounds = f"CASE WHEN has_own_bounds THEN own_upper IS NOT NULL ELSE {has_bounds} END"
    return build_prediction_columns(predicted, ends, has_any_bounds, "lowest")


def _inline_expressions(expressions: Iterable[str]) -> list[str]:
    return [f"({sql})" for sql in expressions]


def _build_not_null_condition(*values: str) -> str:
    return " AND ".join(f"{value} IS NOT NULL" for value in values)


def _build_conditional_bound(has_bounds: str, bound: str) -> str:
    """Return `bound` where `has_bounds` holds. GREATEST and LEAST would not propagate NULL."""
    return f"CASE WHEN {has_bounds} THEN {bound} END"


def build_prediction_columns(
    predicted: str, endpoints: Sequence[str], has_bounds: str, min_value: str | None
) -> dict[str, str]:
    lower, upper = endpoints
    outside_support = f"WHEN {predicted} < {min_value} THEN 0 " if min_value else ""
    width = f"LEAST({upper} - {lower}, 2 * ABS({predicted}))"
    confidence = (
        f"CASE WHEN NOT ({has_bounds}) THEN NULL {outside_support}"
        f"WHEN {predicted} <> 0 THEN 100 * (1 - {width} / 2 / ABS({predicted})) END"
    )
    return dict(zip(PREDICTION_COLUMNS, (predicted, lower, upper, confidence), strict=True))


class _IntervalSqlBuilder:
    """Builds the SQL of one prediction's interval. Parameters that are 0 or NULL may be omitted."""

    def __init__(
        self,
        dialect: Dialect,
        predicted: str,
        parameters: Mapping[str, str],
        log_scale: bool,
        let: Callable[[Iterable[str]], list[str]],
        widening: str | None = None,
    ) -> None:
        """`let` binds subexpressions to names, like `Query.add_columns`."""
        self._dialect, self._parameters, self._log_scale = dialect, parameters, log_scale
        self._widening, self._centre = widening, predicted
        if log_scale:
            [self._centre] = let([f"LN(GREATEST({predicted}, {dialect.format_double(1e-300)}))"])
        [self._spread] = let([self._build_scale_sql()])

    def build_endpoints(self) -> list[str]:
        below, above = (
            self._inflate_width(f"{self._parameters[side]} * {self._spread}") for side in ("below", "above")
        )
        # A prediction outside the support still gets an interval of positive width.
        centre = self._centre if self._log_scale else self._clip_to_support(self._centre)
        return [self._to_target_scale(f"{self._centre} - {below}"), self._to_target_scale(f"{centre} + {above}")]

    def build_quantile(self, score: float, median: float, inflation_fraction: float) -> str:
        number = self._dialect.format_double
        distance = self._inflate_width(f"{number(abs(score - median))} * {self._spread}", inflation_fraction)
        sign = "+" if score >= median else "-"
        return self._to_target_scale(f"{self._centre} + {number(median)} * {self._spread} {sign} {distance}")

    def _inflate_width(self, width: str, fraction: float = 1.0) -> str:
        """Add the inflation to `width` in quadrature, as for independent errors."""
        if self._widening is None:
            return width
        total = square(SqlExpression(width, self._dialect)) + SqlExpression(self._widening, self._dialect) * fraction**2
        return f"CASE WHEN {self._widening} = 0 THEN {width} ELSE SQRT({total.text}) END"

    def _to_target_scale(self, on_scale: str) -> str:
        """Convert `on_scale` to the target's units, and clip it to the support."""
        return self._clip_to_support(exp(SqlExpression(on_scale, self._dialect)).text if self._log_scale else on_scale)

    def _clip_to_support(self, sql: str) -> str:
        for clamp, name, sign in (("GREATEST", "lowest", -1), ("LEAST", "highest", 1)):
            if end := self._parameters.get(name):
                if end == name:  # `end` is a column, which is NULL if the model has no such limit.
                    end = f"COALESCE({end}, {self._dialect.format_double(sign * sys.float_info.max)})"
                sql = f"{clamp}({sql}, {end})"
        return sql

    def _build_scale_sql(self) -> str:
        parameters, terms = self._parameters, [self._parameters["spread"]]
        for i in range(1, KNOT_COUNT + 1):
            if slope := parameters.get(f"slope_{i}"):
                knot = parameters[f"knot_{i}"]
                clamped = f"GREATEST({self._centre}, {knot})"
                if next_knot := parameters.get(f"knot_{i + 1}"):
                    clamped = f"LEAST({clamped}, {next_knot})"
                terms.append(f"{slope} * ({clamped} - {knot})")
        return self._dialect.build_sum(terms)
