"""Coefficients in the original units of their terms."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from math import comb

import numpy as np

from regsql.estimators.design import Array
from regsql.models.linear import LinearModel, PolynomialBasis
from regsql.models.target import TargetTransform


@dataclass(frozen=True)
class Coefficients:
    """The coefficients of a linear model. Arrays are indexed by group (pooled model first), then by term."""

    basis: PolynomialBasis
    weights: Array  # of the centred and scaled terms
    estimates: Array  # of the raw terms
    is_included: Array  # whether the raw term is part of the model
    has_group_model: Array  # by group; False if the group has too few rows and uses the pooled weights
    std_errors: Array | None = None
    degrees_of_freedom: Array | None = None  # by group, for the t distribution
    redundant_terms: tuple[int, ...] = ()  # the indexes of the terms that are collinear with preceding ones
    std_error_notice: str | None = None  # a notice for the user if the standard errors are not classical
    divergent_terms: tuple[int, ...] = ()  # the indexes of the terms whose estimate is infinite
    overdispersion: float | None = None  # observed over assumed variance, if the standard errors ignore it
    std_error_type: str | None = None  # a short description, such as "classical"
    vif: Array | None = None
    statistics: Mapping[str, Array] | None = None  # by column of the `fit_statistics` view

    @classmethod
    def from_linear_model(cls, basis: PolynomialBasis, predictor: LinearModel, target: TargetTransform) -> Coefficients:
        """Return the coefficients of a `predictor` that was fitted in memory, without standard errors."""
        weights = np.array([predictor.weights])
        return cls(
            basis,
            weights,
            UnscalingTransform(basis, target).unscale_weights(weights),
            np.ones((1, basis.size), bool),
            np.ones(1, bool),
        )

    def build_view_columns(self, coverage: float) -> dict[str, Array]:
        """Return the columns of the `coefficients` view, with t tests and `coverage` intervals if available."""
        columns = {"weight": self.weights, "estimate": self.estimates}
        if self.vif is not None:
            columns["vif"] = self.vif
        if self.std_errors is None or self.degrees_of_freedom is None:
            return columns
        from scipy.special import stdtr, stdtrit

        t = self.estimates / np.where(self.std_errors > 0, self.std_errors, np.nan)
        # `stdtrit` is slow, so evaluate it once for each distinct value of `degrees_of_freedom`.
        distinct, inverse = np.unique(self.degrees_of_freedom, return_inverse=True)
        margin = stdtrit(distinct, (1 + coverage) / 2)[inverse][..., None] * self.std_errors
        return columns | {
            "std_error": self.std_errors,
            "t_value": t,
            "p_value": 2 * stdtr(self.degrees_of_freedom[..., None], -np.abs(t)),
            "lower_bound": self.estimates - margin,
            "upper_bound": self.estimates + margin,
        }


class UnscalingTransform:
    """The linear map from the weights of centred, scaled terms to raw coefficients, by binomial expansion."""

    def __init__(self, basis: PolynomialBasis, target: TargetTransform) -> None:
        self._centre = target.centre
        target_scale = 1 / Fraction(target.scale)
        features = basis.preprocessor.numeric_features
        # Sparse matrix entries: (raw term index, scaled term index, coefficient of the raw term in the scaled term).
        self._entries = [
            (term_index, term_index, target_scale) for positions in basis.label_ranges for term_index in positions
        ]
        for factors, term_index in basis.monomial_indexes.items():
            powers = Counter(factors)
            for raw_powers in product(*(range(power + 1) for power in powers.values())):
                raw_term: list[int] = []
                coefficient = target_scale
                for (index, power), raw_power in zip(powers.items(), raw_powers, strict=True):
                    scale, shift = Fraction(features[index].scale), -Fraction(features[index].centre)
                    coefficient *= comb(power, raw_power) * scale**power * shift ** (power - raw_power)
                    raw_term += [index] * raw_power
                self._entries.append((basis.monomial_indexes[tuple(raw_term)], term_index, coefficient))
        self.matrix = np.zeros((basis.size, basis.size))
        for row, column, entry in self._entries:
            self.matrix[row, column] = entry

    def unscale_weights(self, weights: Array) -> Array:
        estimates: Array = weights @ self.matrix.T
        estimates[..., 0] += self._centre
        return estimates

    def unscale_weights_exactly(self, weights: Sequence[Fraction]) -> Array:
        estimates = [Fraction(self._centre)] + [Fraction()] * (len(weights) - 1)
        for row, column, entry in self._entries:
            estimates[row] += entry * weights[column]
        return np.array(estimates, dtype=float)
