"""Prepared rows in memory, their term matrix, and their prediction error."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from regsql.models.family import Family
from regsql.models.formula import exp
from regsql.models.linear import PolynomialBasis
from regsql.models.preprocessing import InteractionFactor, Preprocessor
from regsql.models.target import TargetTransform

Array = NDArray[Any]


@dataclass(frozen=True)
class PreparedRows:
    numeric_features: Array  # rows × numeric features
    codes: Array  # rows × categorical features
    scaled_target: Array  # the transformed target that estimators train on
    actual: Array  # the target in its original units
    sample_weight: Array
    offset: Array  # added to the raw prediction: the log of the exposure, or 0
    fold: Array
    group: Array  # one-based; 0 for a row that uses the pooled model
    split_group: Array  # equal for rows of one entity and for duplicate rows; the sort key of the rows
    panel_codes: Array  # rows × absorbed or cluster columns: one-based level codes, 0 for unseen levels

    def __len__(self) -> int:
        return len(self.actual)

    def select_rows(self, rows: Array | slice) -> PreparedRows:
        return PreparedRows(*(getattr(self, field.name)[rows] for field in fields(self)))


def concatenate_features(designs: Sequence[PreparedRows]) -> PreparedRows:
    """Concatenate the feature columns of `designs`, which hold the same rows, as the input of a blend."""
    numbers = np.hstack([design.numeric_features for design in designs])
    codes = np.hstack([design.codes for design in designs])
    return replace(designs[0], numeric_features=numbers, codes=codes)


def recompute_interactions(rows: PreparedRows, preprocessor: Preprocessor) -> PreparedRows:
    """Recompute the interaction features of `rows` from their factors. A test checks parity with the SQL version."""

    def get_factor_values(factor: InteractionFactor) -> Array:
        if factor.label is None:
            feature = preprocessor.numeric_features[factor.index]
            return np.asarray(rows.numeric_features[:, factor.index] / feature.scale + feature.centre)
        codes = rows.codes[:, factor.index]
        return np.where(
            codes == 0,
            preprocessor.one_hot_encodings[factor.index].frequencies[factor.label - 1],
            codes == factor.label,
        )

    # Interaction features are the last columns of `numeric_features`.
    interactions = [feature for feature in preprocessor.numeric_features if feature.factors]
    if not interactions:
        return rows
    products = [(math.prod(map(get_factor_values, item.factors)) - item.centre) * item.scale for item in interactions]
    main_effects = rows.numeric_features[:, : len(preprocessor.numeric_features) - len(interactions)]
    return replace(rows, numeric_features=np.array([*main_effects.T, *products]).T)


def fill_product_terms(block: Array, basis: PolynomialBasis) -> None:
    """Fill the higher-degree rows of `block` (products of `basis` × data rows) in place from its degree-1 rows."""
    row_by_product = {product: row for row, product in enumerate(basis.monomial_indexes)}
    for product, row in row_by_product.items():
        if len(product) > 1:
            prefix_product, last = block[row_by_product[product[:-1]]], block[1 + product[-1]]
            np.multiply(prefix_product, last, out=block[row])


def build_term_matrix(design: PreparedRows, basis: PolynomialBasis) -> Array:
    """Return the rows × terms matrix. An unseen level is encoded as the training frequencies of all levels."""
    block = np.ones((len(basis.monomial_indexes), len(design)))
    block[1 : 1 + design.numeric_features.shape[1]] = design.numeric_features.T
    fill_product_terms(block, basis)
    if not basis.label_ranges:
        return block.T
    matrix = np.empty((basis.size, len(design)))
    matrix[list(basis.monomial_indexes.values())] = block
    for codes, levels, positions in zip(
        design.codes.T, basis.preprocessor.one_hot_encodings, basis.label_ranges, strict=True
    ):
        indicators_by_code = np.column_stack([levels.frequencies, np.eye(len(positions))])
        matrix[positions.start : positions.stop] = indicators_by_code[:, codes]
    return matrix.T


def fit_smearing_factor(target: TargetTransform, design: PreparedRows, predicted: Array) -> TargetTransform:
    """Return `target` with Duan's smearing factor, estimated from the raw predictions that are not NaN."""
    has_prediction = ~np.isnan(predicted)
    if not target.log or not has_prediction.any():
        return target
    residuals = (design.scaled_target - predicted)[has_prediction] / target.scale
    return replace(target, smearing=float(np.average(exp(residuals), weights=design.sample_weight[has_prediction])))


def compute_error(family: Family, predicted: Array, design: PreparedRows) -> float | None:
    """Return the error of `predicted` under `family`, ignoring NaN, or None if all predictions are NaN."""
    has_prediction = ~np.isnan(predicted)
    if not has_prediction.any():
        return None
    losses = family.loss(design.actual[has_prediction], predicted[has_prediction])
    return family.compute_error(float(np.average(losses, weights=design.sample_weight[has_prediction])))


def to_float_tuple(values: Array | Sequence[float]) -> tuple[float, ...]:
    return tuple(np.asarray(values, dtype=float).tolist())
