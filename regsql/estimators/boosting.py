"""Gradient-boosted trees, trained by XGBoost.

XGBoost compares in single precision and databases in double precision. XGBoost is therefore trained on integer bin
indexes, and its split thresholds are converted back to bin edges.
"""

import json
from collections.abc import Iterator
from types import ModuleType
from typing import Any

import numpy as np

from regsql.errors import RegsqlError
from regsql.estimators import converters
from regsql.estimators.cross_validation import Checkpoint
from regsql.estimators.design import Array, PreparedRows
from regsql.estimators.in_memory_estimator import TrainingContext
from regsql.estimators.newton import fit_null_model
from regsql.estimators.parallel import import_lock
from regsql.models.artifact import Hyperparameters
from regsql.models.trees import Tree, TreeEnsemble

_BINS = 256
_SMALL_DATA_BINS, _SMALL_DATA_MAX_ROWS = 64, 4_000
_BIN_EDGE_SAMPLE_ROWS = 50_000
_ROUNDS_PER_CHECKPOINT = 20
_MAX_ROUNDS = 600
_MIN_ROWS_FOR_LARGE_TREES, _HIGH_LEARNING_RATE_ROWS = 200, 4_000


def build_boosting_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    """Return settings for large and small trees, whose weakly correlated errors improve a blend."""
    n = context.n_train
    rate, leaf_rows = 0.1 if n > _HIGH_LEARNING_RATE_ROWS else 0.06, max(1, min(10, n // 400))
    large = (32, 10, rate, leaf_rows, 0.5, 0.7, 5.0)
    small = (12, 5, rate * 1.25, max(1, leaf_rows // 2), 0.3, 0.7, 10.0)
    names = (
        *("max_leaf_nodes", "max_depth", "learning_rate", "min_samples_leaf"),
        *("max_features", "subsample", "l2_regularization"),
    )
    grid = [
        dict(zip(names, values, strict=True))
        for values in ([small] if n < _MIN_ROWS_FOR_LARGE_TREES else [large, small])
    ]
    return [settings | {"max_depth": 20} for settings in grid] if "max_leaf_nodes" in fixed_settings else grid


def train_boosting(
    settings: Hyperparameters, context: TrainingContext, rows: PreparedRows, validation_rows: PreparedRows
) -> Iterator[Checkpoint]:
    """Yield a checkpoint every `_ROUNDS_PER_CHECKPOINT` rounds, or a single one if `settings` has `max_iter`."""
    booster = Booster(settings, context, rows)
    # XGBoost caches the predictions of a DMatrix, and evaluates only new trees.
    validation_matrix = booster.build_dmatrix(validation_rows)
    max_rounds = min(_MAX_ROUNDS, max(context.max_leaves // settings["max_leaf_nodes"], 1))
    all_rounds = range(min(_ROUNDS_PER_CHECKPOINT, max_rounds), max_rounds + 1, _ROUNDS_PER_CHECKPOINT)
    for rounds in [settings["max_iter"]] if "max_iter" in settings else all_rounds:
        booster.train_to_round(rounds)
        outputs, n_leaves = booster.predict_margin(validation_matrix), rounds * settings["max_leaf_nodes"]
        yield Checkpoint(settings | {"max_iter": rounds}, outputs, booster.predict, booster.export_predictor, n_leaves)


def _import_xgboost() -> ModuleType:
    try:
        with import_lock:
            import xgboost
    except (ImportError, OSError, ValueError) as error:  # XGBoostError is a ValueError.
        raise RegsqlError(
            f"XGBoost cannot be loaded: {' '.join(str(error).split())[:300].rstrip('.')}. "
            "On macOS, install its OpenMP runtime with `brew install libomp`. Otherwise run "
            "`pip install --force-reinstall --no-deps xgboost`. --algorithm linear does not need XGBoost."
        ) from error
    return xgboost


class Booster:
    def __init__(self, settings: Hyperparameters, context: TrainingContext, rows: PreparedRows) -> None:
        xgboost = _import_xgboost()
        n_bins = _BINS if context.n_train > _SMALL_DATA_MAX_ROWS else _SMALL_DATA_BINS
        self._edges = [_compute_bin_edges(column[:_BIN_EDGE_SAMPLE_ROWS], n_bins) for column in rows.numeric_features.T]
        self._base_margin, self._rounds = fit_null_model(rows, context.family), 0
        self._training_matrix = self.build_dmatrix(rows)
        self._training_matrix.set_label(rows.scaled_target)
        if (rows.sample_weight != 1).any():
            self._training_matrix.set_weight(rows.sample_weight / rows.sample_weight.mean())
        # XGBoost measures leaf size by the Hessian sum, which equals the row count only under least squares.
        hessian_per_row = float(
            np.mean(
                context.family.compute_fisher_information(context.family.link.invert(self._base_margin + rows.offset))
            )
        )
        parameters = {
            "objective": context.family.boosting_loss,
            "grow_policy": "lossguide",
            "max_leaves": settings["max_leaf_nodes"],
            "max_depth": settings["max_depth"],
            "eta": settings["learning_rate"],
            "min_child_weight": settings["min_samples_leaf"] * hessian_per_row,
            "colsample_bynode": settings["max_features"],
            "subsample": settings["subsample"],
            "lambda": settings["l2_regularization"] * hessian_per_row,
            "max_bin": 2 * _BINS,
            "base_score": 0.5,  # Overridden by each DMatrix's base margin.
            "seed": context.seed,
            "seed_per_iteration": True,
            "nthread": 1,
            "verbosity": 0,
        }
        self.xgboost = xgboost.Booster(parameters, [self._training_matrix])

    def build_dmatrix(self, rows: PreparedRows) -> Any:
        bins = np.empty(rows.numeric_features.shape, dtype=np.float32)
        for index, edges in enumerate(self._edges):
            bins[:, index] = np.searchsorted(edges, rows.numeric_features[:, index])
        return _import_xgboost().DMatrix(bins, base_margin=self._base_margin + rows.offset, nthread=1)

    def train_to_round(self, rounds: int) -> None:
        for round_index in range(self._rounds, rounds):
            self.xgboost.update(self._training_matrix, round_index)
        self._rounds = rounds

    def predict_margin(self, matrix: Any) -> Array:
        return np.asarray(self.xgboost.predict(matrix, output_margin=True), dtype=float)

    def predict(self, rows: PreparedRows) -> Array:
        return self.predict_margin(self.build_dmatrix(rows))

    def get_feature_gains(self) -> Array:
        """Return the total loss reduction of the splits on each feature."""
        by_name = self.xgboost.get_score(importance_type="total_gain")
        return np.array([by_name.get(f"f{index}", 0.0) for index in range(len(self._edges))])

    def export_predictor(self) -> TreeEnsemble:
        model = json.loads(self.xgboost.save_raw("json"))["learner"]["gradient_booster"]["model"]
        return TreeEnsemble(self._base_margin, tuple(map(self._convert_tree, model["trees"])))

    def _convert_tree(self, nodes: dict[str, Any]) -> Tree:
        """Convert an XGBoost JSON tree. `split_conditions` holds a leaf's value or a split's first right-hand bin."""
        left, right, feature_indexes, values = (
            np.array(nodes[name]) for name in ("left_children", "right_children", "split_indices", "split_conditions")
        )
        thresholds = np.zeros(len(left))
        for node in np.flatnonzero(left >= 0).tolist():
            edges, last_left_bin = self._edges[feature_indexes[node]], int(np.ceil(values[node])) - 1
            thresholds[node] = edges[min(max(last_left_bin, 0), len(edges) - 1)]
        return converters.build_tree(left < 0, feature_indexes, values, thresholds, left, right)


def _compute_bin_edges(values: Array, n_bins: int) -> Array:
    """Return bin edges as short decimals between adjacent `values`. Bins include their upper edge."""
    distinct, counts = np.unique(values, return_counts=True)
    lower_indexes = np.arange(len(distinct) - 1)
    if len(distinct) > n_bins:
        quantiles = np.searchsorted(counts.cumsum(), np.arange(1, n_bins) * len(values) / n_bins)
        lower_indexes = np.unique(np.minimum(quantiles, len(distinct) - 2))
    lower, upper = distinct[lower_indexes], distinct[lower_indexes + 1]
    decimal_scale = 10.0 ** np.clip(np.ceil(-np.log10((upper - lower) / 4 + 1e-300)), 0, 20)
    edges: Array = np.clip(
        np.round((lower + upper) / 2 * decimal_scale) / decimal_scale, lower, np.nextafter(upper, -np.inf)
    )
    return edges
