"""Factories and hyperparameter grids for scikit-learn estimators."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from regsql import limits
from regsql.estimators.cross_validation import Checkpoint
from regsql.estimators.design import Array, PreparedRows, build_term_matrix
from regsql.estimators.in_memory_estimator import TrainingContext
from regsql.estimators.parallel import import_lock
from regsql.models.artifact import Hyperparameters
from regsql.models.blend import SinglePredictor

_MAX_EXACT_SVM_ROWS = 2_000
_MAX_BOOTSTRAP_ROWS = 30_000


@dataclass(frozen=True)
class SklearnLearner:
    """A learner that fits a scikit-learn estimator and yields a single checkpoint."""

    make_estimator: Callable[
        [Hyperparameters, TrainingContext, int], Any
    ]  # the last argument is the training row count
    convert_estimator: Callable[[Any], SinglePredictor]

    def __call__(
        self, settings: Hyperparameters, context: TrainingContext, rows: PreparedRows, validation_rows: PreparedRows
    ) -> Iterator[Checkpoint]:
        def build_feature_matrix(rows: PreparedRows) -> Array:
            return build_term_matrix(rows, context.basis)[:, 1:]

        def predict(rows: PreparedRows) -> Array:
            return np.asarray(fitted.predict(build_feature_matrix(rows)))

        with import_lock:
            estimator = self.make_estimator(settings, context, len(rows))
        fitted = self.fit(estimator, build_feature_matrix(rows), rows)
        n_leaves = settings.get("n_estimators", 1) * min(settings.get("max_leaf_nodes", 0), len(rows))
        yield Checkpoint(settings, predict(validation_rows), predict, lambda: self.convert_estimator(fitted), n_leaves)

    def fit(self, estimator: Any, matrix: Array, rows: PreparedRows) -> Any:
        fit_parameters = {}
        if (rows.sample_weight != 1).any():
            last_step = f"{estimator.steps[-1][0]}__" if hasattr(estimator, "steps") else ""
            fit_parameters[f"{last_step}sample_weight"] = rows.sample_weight / rows.sample_weight.mean()
        return estimator.fit(matrix, rows.scaled_target, **fit_parameters)


def make_huber(settings: Hyperparameters, context: TrainingContext, n_rows: int) -> Any:
    from sklearn.linear_model import HuberRegressor

    return HuberRegressor(max_iter=300, **settings)


def build_huber_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    return [{"epsilon": 1.35}]


def get_kernel(settings: Hyperparameters) -> str | None:
    """Return the kernel that `settings` specify or imply, or None if unspecified."""
    kernel: str | None = settings.get("kernel", "rbf" if "gamma" in settings else None)
    return kernel


def _make_approximate_svr(settings: Hyperparameters, context: TrainingContext) -> Any:
    from sklearn.svm import LinearSVR

    # The squared loss has a primal solver, whose run time is linear in the row count.
    loss = "squared_epsilon_insensitive"
    return LinearSVR(C=settings["C"], epsilon=settings["epsilon"], loss=loss, dual=False, random_state=context.seed)


def make_linear_svm(settings: Hyperparameters, context: TrainingContext, n_rows: int) -> Any:
    from sklearn.svm import SVR

    return SVR(**settings) if context.n_train <= _MAX_EXACT_SVM_ROWS else _make_approximate_svr(settings, context)


def build_linear_svm_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    return [{"kernel": "linear", "C": c, "epsilon": 0.1} for c in (0.1, 1)]


def make_rbf_svm(settings: Hyperparameters, context: TrainingContext, n_rows: int) -> Any:
    from sklearn.kernel_approximation import Nystroem
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import SVR

    max_centres = max(10, limits.DEFAULT_KERNEL_CELLS // context.n_inputs)
    if context.n_train <= min(_MAX_EXACT_SVM_ROWS, max_centres):
        return SVR(**settings)
    nystroem = Nystroem(gamma=settings["gamma"], n_components=min(300, max_centres, n_rows), random_state=context.seed)
    return make_pipeline(nystroem, _make_approximate_svr(settings, context))


def build_rbf_svm_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    grid_points = [(1, 1, 0.1), (1, 0.25, 0.1), (4, 2, 0.1), (10, 0.5, 0.1), (10, 0.08, 0.1), (100, 0.25, 0.03)]
    return [
        {"kernel": "rbf", "C": c, "gamma": float(f"{width / context.n_inputs:.2g}"), "epsilon": epsilon}
        for c, width, epsilon in grid_points
    ]


def make_tree(settings: Hyperparameters, context: TrainingContext, n_rows: int) -> Any:
    from sklearn.tree import DecisionTreeRegressor

    return DecisionTreeRegressor(random_state=context.seed, **settings)


def build_tree_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    # A fixed `max_depth` or `min_samples_leaf` already limits the tree size.
    if fixed_settings.keys() & {"max_depth", "min_samples_leaf"}:
        sizes = [4096]
    else:
        sizes = [4, *(leaves for leaves in (16, 64, 256, 1024) if leaves < context.n_train)]
    return [{"max_leaf_nodes": leaves, "max_depth": 20} for leaves in sizes]


def make_forest(settings: Hyperparameters, context: TrainingContext, n_rows: int) -> Any:
    from sklearn.ensemble import ExtraTreesRegressor, RandomForestRegressor

    settings = {"max_leaf_nodes": max(2, limits.DEFAULT_LEAVES // settings["n_estimators"])} | settings
    forest_class = ExtraTreesRegressor if settings.pop("splitter") == "random" else RandomForestRegressor
    bootstrap_settings = {"bootstrap": True, "max_samples": _MAX_BOOTSTRAP_ROWS} if n_rows > _MAX_BOOTSTRAP_ROWS else {}
    return forest_class(random_state=context.seed, **bootstrap_settings, **settings)


def build_forest_grid(context: TrainingContext, fixed_settings: Hyperparameters) -> list[Hyperparameters]:
    return [
        {"splitter": splitter, "n_estimators": n_trees, "max_features": feature_fraction, "max_depth": 20}
        for splitter, n_trees, feature_fraction in (("best", 50, 0.4), ("random", 30, 0.9))
    ]


def build_forest_auto_grid(context: TrainingContext) -> list[Hyperparameters]:
    """Return extra-trees settings: random splits decorrelate the forest from boosting, which improves a blend."""
    return [{"splitter": "random", "n_estimators": 24, "max_leaf_nodes": 200, "max_features": 0.5, "max_depth": 20}]


def build_tree_auto_grid(context: TrainingContext) -> list[Hyperparameters]:
    """Return settings for small trees only, since `auto` selects a single tree only for interpretability."""
    return [{"max_leaf_nodes": leaves, "max_depth": 20} for leaves in (4, 16)]
