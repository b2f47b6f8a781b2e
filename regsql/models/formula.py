"""Arithmetic formulas that either evaluate on NumPy arrays or compile to SQL.

A formula uses Python's operators and the functions below. It returns an array or a `SqlExpression`, like its operands.
"""

from dataclasses import dataclass
from typing import Any

import numpy as np

from regsql.engines import Dialect

# A NumPy array or a `SqlExpression`.
Value = Any

MAX_EXPONENT = 150
# PostgreSQL raises an error if a double overflows or underflows, and the variance of a square takes a fourth power.
MIN_SQUARE_OPERAND = 1e-60
_MAX_SQUARE_OPERAND = 1e60


@dataclass(frozen=True)
class SqlExpression:
    """The SQL of a double that is never NULL."""

    text: str
    dialect: Dialect

    def _apply_operator(
        self, left: SqlExpression | float, operator: str, right: SqlExpression | float
    ) -> SqlExpression:
        operands = [
            side.text if isinstance(side, SqlExpression) else self.dialect.format_double(side) for side in (left, right)
        ]
        return SqlExpression(f"({operands[0]} {operator} {operands[1]})", self.dialect)

    def __add__(self, other: SqlExpression | float) -> SqlExpression:
        return self._apply_operator(self, "+", other)

    def __sub__(self, other: SqlExpression | float) -> SqlExpression:
        return self._apply_operator(self, "-", other)

    def __mul__(self, other: SqlExpression | float) -> SqlExpression:
        return self._apply_operator(self, "*", other)

    def __truediv__(self, other: SqlExpression | float) -> SqlExpression:
        return self._apply_operator(self, "/", other)

    def __radd__(self, other: float) -> SqlExpression:
        return self._apply_operator(other, "+", self)

    def __rsub__(self, other: float) -> SqlExpression:
        return self._apply_operator(other, "-", self)

    def __rmul__(self, other: float) -> SqlExpression:
        return self._apply_operator(other, "*", self)

    def __rtruediv__(self, other: float) -> SqlExpression:
        return self._apply_operator(other, "/", self)


def clip(value: Value, low: float, high: float) -> Value:
    if isinstance(value, SqlExpression):
        return SqlExpression(value.dialect.clamp_value(value.text, low, high), value.dialect)
    return np.clip(value, low, high)


def exp(value: Value) -> Value:
    """Return e to the power `value`, which is first clipped to ±MAX_EXPONENT."""
    power = clip(value, -MAX_EXPONENT, MAX_EXPONENT)
    return SqlExpression(f"EXP({power.text})", power.dialect) if isinstance(power, SqlExpression) else np.exp(power)


def log(value: Value) -> Value:
    """Return the natural logarithm of a positive value."""
    return SqlExpression(f"LN({value.text})", value.dialect) if isinstance(value, SqlExpression) else np.log(value)


def square(value: Value) -> Value:
    if isinstance(value, SqlExpression):
        magnitude = value.dialect.clamp_value(f"ABS({value.text})", MIN_SQUARE_OPERAND, _MAX_SQUARE_OPERAND)
        return SqlExpression(f"POWER({magnitude}, 2)", value.dialect)
    return value * value


def sqrt(value: Value) -> Value:
    return SqlExpression(f"SQRT({value.text})", value.dialect) if isinstance(value, SqlExpression) else np.sqrt(value)
