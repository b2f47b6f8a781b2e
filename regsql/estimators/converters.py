"""Conversion of fitted scikit-learn estimators to regsql predictors."""

from typing import Any

import numpy as np

from regsql.estimators.design import Array, to_float_tuple
from regsql.models.kernels import KernelModel
from regsql.models.linear import LinearModel
from regsql.models.trees import LEAF, Tree, TreeEnsemble


def convert_linear_model(estimator: Any) -> LinearModel:
    return LinearModel(1, to_float_tuple([*np.ravel(estimator.intercept_), *np.ravel(estimator.coef_)]))


def convert_kernel_model(estimator: Any) -> KernelModel:
    if hasattr(estimator, "steps"):
        nystroem, linear = estimator[0], estimator[1]
        base, gamma, centres = linear.intercept_, nystroem.gamma, nystroem.components_
        weights = nystroem.normalization_.T @ linear.coef_
    else:
        base, gamma = estimator.intercept_, estimator.gamma
        centres, weights = estimator.support_vectors_, estimator.dual_coef_[0]
    scales = (1.0,) * estimator.n_features_in_
    return KernelModel(
        float(base[0]), float(gamma), tuple(map(to_float_tuple, centres)), to_float_tuple(weights), scales
    )


def convert_forest(estimator: Any) -> TreeEnsemble:
    """Convert a fitted forest or a single decision tree to a tree ensemble."""
    fitted = [member.tree_ for member in getattr(estimator, "estimators_", [estimator])]
    trees = (
        build_tree(
            t.children_left < 0,
            t.feature,
            t.value[:, 0, 0] / len(fitted),
            _convert_thresholds_to_float64(t.threshold),
            t.children_left,
            t.children_right,
        )
        for t in fitted
    )
    return TreeEnsemble(0.0, tuple(trees))


def build_tree(is_leaf: Array, feature: Array, value: Array, threshold: Array, left: Array, right: Array) -> Tree:
    feature_index = np.where(is_leaf, LEAF, feature.astype(int))
    values = to_float_tuple(np.where(is_leaf, value, threshold))
    return Tree(tuple(feature_index.tolist()), values, tuple(left.tolist()), tuple(right.tolist()))


def _convert_thresholds_to_float64(thresholds: Array) -> Array:
    """Return the largest float64 x with float32(x) <= each threshold, so that SQL needs no cast to float32."""
    below = thresholds.astype(np.float32)
    below = np.where(below > thresholds, np.nextafter(below, np.float32(-np.inf)), below)
    midpoint: Array = (below.astype(float) + np.nextafter(below, np.float32(np.inf))) / 2
    return np.where(midpoint.astype(np.float32) <= thresholds, midpoint, np.nextafter(midpoint, -np.inf))
