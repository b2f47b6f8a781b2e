"""Ridge regression on per-feature linear splines, or on Gaussian kernels over all features."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from regsql import limits
from regsql.estimators.boosting import Booster
from regsql.estimators.cross_validation import Checkpoint
from regsql.estimators.design import Array, PreparedRows, build_term_matrix, to_float_tuple
from regsql.estimators.in_memory_estimator import TrainingContext
from regsql.estimators.newton import iter_ridge_path
from regsql.models.artifact import Hyperparameters
from regsql.models.blend import SinglePredictor
from regsql.models.kernels import KernelModel
from regsql.models.linear import LinearModel
from regsql.models.splines import HingeTerm, SplineModel

_MAX_HINGES = 400
_HINGE_SCALE = 0.7  # A hinge term is penalised twice as much as a linear term.
_SPLINE_ALPHAS = (3000, 300, 100, 30, 10, 3, 1, 0.3, 0.1, 0.01)
_KERNEL_ALPHAS = (10, 3, 1, 0.3, 0.1, 0.03, 0.01, 0.003, 0.001, 0.0003, 0.0001)
_MAX_KERNEL_FEATURES = 24
_KERNEL_BATCH_ROWS = 2_000
_RELEVANCE_SETTINGS = {
    "max_leaf_nodes": 16,
    "max_depth": 6,
    "learning_rate": 0.2,
    "min_samples_leaf": 3,
    "max_features": 0.35,
    "subsample": 0.8,
    "l2_regularization": 5,
}
_RELEVANCE_ROUNDS, _RELEVANCE_ROWS = 30, 10_000


def _iter_ridge_checkpoints(
    settings: Hyperparameters,
    context: TrainingContext,
    rows: PreparedRows,
    validation_rows: PreparedRows,
    alphas: Sequence[float],
    expand_features: Callable[[PreparedRows], Array],
    build_predictor: Callable[[Array], SinglePredictor],
) -> Iterator[Checkpoint]:
    """Yield a checkpoint for each of the decreasing `alphas`, or a single one if `settings` has `alpha`.

    `expand_features` returns the design matrix, whose first column is the intercept.
    """

    def predict(weights: Array, rows: PreparedRows) -> Array:
        return np.asarray(expand_features(rows) @ weights + rows.offset)

    alphas = [settings["alpha"]] if "alpha" in settings else alphas
    validation_columns = expand_features(validation_rows)
    for alpha, weights in zip(
        alphas, iter_ridge_path(expand_features(rows), rows, context.family, alphas), strict=True
    ):
        outputs = validation_columns @ weights + validation_rows.offset
        yield Checkpoint(
            settings | {"alpha": alpha}, outputs, partial(predict, weights), partial(build_predictor, weights)
        )


def build_splines_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    return [{"knots": max(1, min(7, context.n_train // 20, _MAX_HINGES // max(context.n_inputs, 1)))}]


def train_splines(
    settings: Hyperparameters, context: TrainingContext, rows: PreparedRows, validation_rows: PreparedRows
) -> Iterator[Checkpoint]:
    hinges = [
        hinge
        for index, values in enumerate(rows.numeric_features.T)
        for hinge in _build_hinges(index, values, settings["knots"])
    ]
    indexes, knots = [hinge.feature_index for hinge in hinges], np.array([hinge.knot for hinge in hinges])
    signs = np.array([1 if hinge.above else -1 for hinge in hinges])

    def expand_features(rows: PreparedRows) -> Array:
        hinge_values = signs * np.maximum(signs * (rows.numeric_features[:, indexes] - knots), 0)
        return np.hstack([build_term_matrix(rows, context.basis), _HINGE_SCALE * hinge_values])

    def build_predictor(weights: Array) -> SplineModel:
        linear_weights = weights[: context.basis.size]
        hinge_weights = to_float_tuple(_HINGE_SCALE * weights[context.basis.size :])
        weighted = (replace(hinge, weight=weight) for hinge, weight in zip(hinges, hinge_weights, strict=True))
        return SplineModel(LinearModel(1, to_float_tuple(linear_weights)), tuple(weighted))

    return _iter_ridge_checkpoints(
        settings, context, rows, validation_rows, _SPLINE_ALPHAS, expand_features, build_predictor
    )


def _build_hinges(index: int, values: Array, n_knots: int) -> list[HingeTerm]:
    """Return hinge terms with knots at quantiles of `values`. Every hinge term is 0 at the median."""
    knots = np.unique(np.quantile(values, np.arange(1, n_knots + 1) / (n_knots + 1), method="lower"))
    median = float(np.median(values))
    return [
        HingeTerm(index, knot, knot > median, 0.0)
        for knot in to_float_tuple(knots)
        if values.min() < knot < values.max()
    ]


def build_kernel_ridge_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    return [{"centres": 400, "gamma": 0.25}]


def train_kernel_ridge(
    settings: Hyperparameters, context: TrainingContext, rows: PreparedRows, validation_rows: PreparedRows
) -> Iterator[Checkpoint]:
    """Yield kernel ridge checkpoints. The leading `rows` are the centres, since the rows are shuffled."""
    scales, gamma = _compute_feature_scales(context, rows), settings["gamma"]
    feature_indexes = np.flatnonzero(scales)
    n_centres = min(settings["centres"], limits.DEFAULT_KERNEL_CELLS // len(feature_indexes))
    centres = np.unique((rows.numeric_features[:n_centres, feature_indexes] * scales[feature_indexes]).round(3), axis=0)

    def evaluate_kernels(points: Array) -> Array:
        exponents = points @ (2 * gamma * centres.T) - gamma * (centres**2).sum(axis=1)
        exponents -= gamma * (points**2).sum(axis=1, keepdims=True)
        return np.asarray(np.exp(np.maximum(exponents, -100, out=exponents), out=exponents))

    # Whitening turns the RKHS norm into the sum of squared weights.
    values, vectors = np.linalg.eigh(evaluate_kernels(centres))
    whitening = vectors[:, values > 1e-5] / np.sqrt(values[values > 1e-5])

    def expand_features(rows: PreparedRows) -> Array:
        columns = np.ones((len(rows), 1 + whitening.shape[1]))
        for start in range(0, len(rows), _KERNEL_BATCH_ROWS):
            batch = slice(start, start + _KERNEL_BATCH_ROWS)
            columns[batch, 1:] = (
                evaluate_kernels(rows.numeric_features[batch, feature_indexes] * scales[feature_indexes]) @ whitening
            )
        return columns

    def build_predictor(weights: Array) -> KernelModel:
        centre_weights = to_float_tuple(whitening @ weights[1:])
        return KernelModel(
            float(weights[0]), gamma, tuple(map(to_float_tuple, centres)), centre_weights, to_float_tuple(scales)
        )

    return _iter_ridge_checkpoints(
        settings, context, rows, validation_rows, _KERNEL_ALPHAS, expand_features, build_predictor
    )


def _compute_feature_scales(context: TrainingContext, rows: PreparedRows) -> Array:
    """Return a unit-norm vector of feature scales, from the split gains of a small boosted model."""
    booster = Booster(_RELEVANCE_SETTINGS, context, rows.select_rows(slice(_RELEVANCE_ROWS)))
    booster.train_to_round(_RELEVANCE_ROUNDS)
    gains = booster.get_feature_gains()
    scales = np.cbrt(gains) if gains.any() else np.ones(len(gains))
    scales[np.argsort(-scales, kind="stable")[_MAX_KERNEL_FEATURES:]] = 0
    return np.asarray((scales / np.linalg.norm(scales)).round(3))
