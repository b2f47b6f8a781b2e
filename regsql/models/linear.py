"""A linear or polynomial predictor: a weighted sum of terms."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement
from math import comb
from typing import Annotated

import numpy as np
from msgspec import Meta, field
from numpy.typing import NDArray

from regsql import limits
from regsql.engines import Dialect
from regsql.models.inputs import MISSING_LEVEL
from regsql.models.preprocessing import FeatureSqlBuilder, Preprocessor
from regsql.models.record import Record, require, require_doubles

# A monomial as feature indexes: (0, 0, 2) is the first feature squared times the third.
Monomial = tuple[int, ...]


@dataclass(frozen=True)
class PolynomialBasis:
    """The order of the terms: intercept, numeric features, indicators, then monomials by ascending degree.

    A lower degree is thus a prefix of a higher one, and one Gram matrix serves all degrees.
    """

    preprocessor: Preprocessor
    degree: int

    @cached_property
    def size(self) -> int:
        return comb(len(self.preprocessor.numeric_features) + self.degree, self.degree) + self._label_count

    @cached_property
    def _label_count(self) -> int:
        return sum(len(levels.labels) for levels in self.preprocessor.one_hot_encodings)

    @cached_property
    def monomial_indexes(self) -> dict[Monomial, int]:
        """The term index of each monomial. The empty monomial is the intercept."""
        indexes = range(len(self.preprocessor.numeric_features))
        products = (p for degree in range(self.degree + 1) for p in combinations_with_replacement(indexes, degree))
        return {product: i + self._label_count if len(product) > 1 else i for i, product in enumerate(products)}

    @cached_property
    def label_ranges(self) -> list[range]:
        """The term indexes of each one-hot encoding."""
        ranges, start = [], 1 + len(self.preprocessor.numeric_features)
        for levels in self.preprocessor.one_hot_encodings:
            ranges.append(range(start, start + len(levels.labels)))
            start += len(levels.labels)
        return ranges

    @cached_property
    def names(self) -> list[str]:
        names, numbers = [""] * self.size, self.preprocessor.numeric_features
        for product, position in self.monomial_indexes.items():
            factors = (
                numbers[i].term_name + (f"^{power}" if power > 1 else "") for i, power in Counter(product).items()
            )
            names[position] = "*".join(factors) or "(intercept)"
        for levels, positions in zip(self.preprocessor.one_hot_encodings, self.label_ranges, strict=True):
            for label, position in zip(levels.labels, positions, strict=True):
                names[position] = f"{levels.category.name}={label}"
        return names

    @cached_property
    def inputs(self) -> list[set[str]]:
        """The input names of each term."""
        inputs: list[set[str]] = [set() for _ in range(self.size)]
        numbers = self.preprocessor.numeric_features
        for product, position in self.monomial_indexes.items():
            inputs[position] = {name for i in product for name in self.preprocessor.get_input_names(numbers[i])}
        for levels, positions in zip(self.preprocessor.one_hot_encodings, self.label_ranges, strict=True):
            for position in positions:
                inputs[position] = {levels.category.input}
        return inputs

    def get_free_indexes(self, intercept: bool, penalised: bool) -> list[int]:
        """Return the indexes of the estimated terms. Unless `penalised`, each first label is a reference level."""
        references = [] if penalised else [positions.start for positions in self.label_ranges]
        if not intercept:
            references = references[1:]  # the first encoding's indicators replace the intercept
        return [i for i in range(0 if intercept else 1, self.size) if i not in references]

    def build_factors(self, features: FeatureSqlBuilder, monomials: Sequence[Monomial]) -> list[list[str]]:
        """Return the columns to multiply for each monomial.

        Features are clamped so that no power overflows or underflows, which is an error on PostgreSQL.
        """
        dialect = features.dialect
        unclamped = features.bind_features(sorted({i for product in monomials for i in product}))
        max_magnitude = 10.0 ** (60 // self.degree)
        min_magnitude = dialect.format_double(10.0 ** -(120 // self.degree))
        clamped_sql = [
            f"CASE WHEN ABS({z}) < {min_magnitude} THEN 0 "
            f"ELSE {dialect.clamp_value(z, -max_magnitude, max_magnitude)} END"
            for z in unclamped.values()
        ]
        clamped = dict(zip(unclamped, features.query.add_columns(clamped_sql), strict=True))
        return [[clamped[i] if len(product) > 1 else unclamped[i] for i in product] for product in monomials]


def build_group_name_sql(dialect: Dialect, text: str) -> str:
    """Return the SQL of a row's group name. NULL values form one group."""
    return f"COALESCE({text}, {dialect.quote_text(MISSING_LEVEL)})"


class GroupWeights(Record, frozen=True):
    """The weights of each group that has a separate model."""

    names: tuple[str, ...] = field(name="names")
    packed_weights: bytes = field(name="weights")  # little-endian doubles, one group after another

    @classmethod
    def from_weights(cls, names: Sequence[str], weights: NDArray[np.float64]) -> GroupWeights:
        return cls(tuple(names), weights.astype("<f8").tobytes())

    def to_dict(self) -> dict[str, list[float]]:
        if not self.names:
            return {}
        weights = np.frombuffer(self.packed_weights, "<f8").reshape(len(self.names), -1)
        return dict(zip(self.names, weights.tolist(), strict=True))


class LinearModel(Record, frozen=True, tag_field="kind", tag="terms"):
    degree: Annotated[int, Meta(ge=1, le=limits.MAX_DEGREE)] = field(name="degree")
    # in the order of the basis; with --by, the weights of the pooled model
    weights: tuple[float, ...] = field(name="weights")
    groups: GroupWeights | None = field(name="groups", default=None)

    def validate_features(self, preprocessor: Preprocessor) -> None:
        require(
            len(self.weights) == PolynomialBasis(preprocessor, self.degree).size, "the weights do not match the terms"
        )
        if self.groups:
            require_doubles(self.groups.packed_weights, len(self.groups.names) * len(self.weights), "weights")

    def build_sql(self, features: FeatureSqlBuilder, group_weights: Sequence[str] = ()) -> str:
        """Return the weighted sum. The joined columns `group_weights` are NULL where the pooled model applies."""
        basis = PolynomialBasis(features.preprocessor, self.degree)
        terms = (
            self._build_group_terms(features, basis, group_weights)
            if group_weights
            else self._build_terms(features, basis)
        )
        return features.query.build_sum(terms)

    def _build_terms(self, features: FeatureSqlBuilder, basis: PolynomialBasis) -> list[str]:
        """Return the SQL of each term whose weight is not zero."""
        dialect = features.dialect
        weights = {
            product: self.weights[term_index]
            for product, term_index in basis.monomial_indexes.items()
            if product and self.weights[term_index]
        }
        terms = [dialect.format_double(self.weights[0])]
        if self.degree == 1:
            terms += [features.build_feature(index, multiplier=weight) for (index,), weight in weights.items()]
        else:
            for factors, weight in zip(basis.build_factors(features, list(weights)), weights.values(), strict=True):
                terms.append(" * ".join([*factors, dialect.format_double(weight)]))
        for index, (levels, positions) in enumerate(
            zip(basis.preprocessor.one_hot_encodings, basis.label_ranges, strict=True)
        ):
            effects = [self.weights[term_index] for term_index in positions]
            if any(effects):
                unseen = sum(frequency * effect for frequency, effect in zip(levels.frequencies, effects, strict=True))
                terms.append(dialect.build_array_lookup(features.build_code(index), [unseen, *effects]))
        return terms

    def _build_group_terms(
        self, features: FeatureSqlBuilder, basis: PolynomialBasis, group_weights: Sequence[str]
    ) -> list[str]:
        """Return the SQL of every term, with the weights of the row's group."""
        number = features.dialect.format_double
        pairs = zip(group_weights, self.weights, strict=True)
        weights = [f"COALESCE({group_weight}, {number(pooled)})" for group_weight, pooled in pairs]
        products = [product for product in basis.monomial_indexes if product]
        if self.degree == 1:
            all_factors = [[features.build_feature(index)] for (index,) in products]
        else:
            all_factors = basis.build_factors(features, products)
        terms = [weights[0]]
        for product, factors in zip(products, all_factors, strict=True):
            terms.append(" * ".join([*factors, weights[basis.monomial_indexes[product]]]))
        for index, (levels, positions) in enumerate(
            zip(basis.preprocessor.one_hot_encodings, basis.label_ranges, strict=True)
        ):
            shares = zip(levels.frequencies, positions, strict=True)
            unseen = " + ".join(f"{number(frequency)} * {weights[term_index]}" for frequency, term_index in shares)
            cases = " ".join(f"WHEN {code} THEN {weights[term_index]}" for code, term_index in enumerate(positions, 1))
            terms.append(f"CASE {features.build_code(index)} {cases} ELSE {unseen} END")
        return terms
