"""The estimator registry: the only module that maps algorithm names to implementations."""

from regsql import limits
from regsql.estimators import boosting, converters, sklearn_learners, smoothers
from regsql.estimators.base import AllowedValues, Estimator, NumericRange, Parameters
from regsql.estimators.gram_estimator import GramEstimator
from regsql.estimators.in_memory_estimator import InMemoryEstimator, SearchPhase
from regsql.estimators.sklearn_learners import SklearnLearner
from regsql.models.artifact import Hyperparameters

_ALPHA: Parameters = {"alpha": NumericRange(float, 0, 1e30)}
_MAX_DEGREE: Parameters = {"max_degree": NumericRange(int, 1, limits.MAX_DEGREE)}
_MAX_ROWS: Parameters = {"max_rows": NumericRange(int, 10, 10**9)}
_N_TREES = NumericRange(int, 1, limits.MAX_LEAVES // 2)
_POSITIVE_ALPHA: Parameters = {"alpha": NumericRange(float, 1e-9, 1e30)}
_GAMMA: Parameters = {"gamma": NumericRange(float, 1e-9, 1e6)}
_SVM_SKIP_REASON = "It adds nothing to ridge, huber and kernel-ridge; it runs under --algorithm svm."
_UNLIMITED_ROWS = 2**63
_SVM_PARAMETERS: Parameters = {
    "kernel": AllowedValues(("linear", "rbf")),
    "C": NumericRange(float, 1e-9, 1e6),
    "epsilon": NumericRange(float, 0, 1e6),
}
_TREE_PARAMETERS: Parameters = {
    "max_leaf_nodes": NumericRange(int, 2, limits.MAX_LEAVES),
    "max_depth": NumericRange(int, 1, 30),
    "min_samples_leaf": NumericRange(int, 1, 10**9),
    "max_features": NumericRange(float, 0.001, 1),
}

# `auto` evaluates the estimators in this order.
ESTIMATORS: tuple[Estimator, ...] = (
    GramEstimator(algorithm="linear", fixed_degree=1),
    GramEstimator(algorithm="polynomial", parameters=_MAX_DEGREE, min_auto_degree=2),
    GramEstimator(algorithm="ridge", parameters={**_ALPHA, **_MAX_DEGREE}, penalised=True),
    GramEstimator(algorithm="lasso", parameters={**_ALPHA, **_MAX_DEGREE}, penalised=True, l1_ratio=1.0),
    GramEstimator(
        algorithm="elastic-net",
        parameters={**_ALPHA, "l1_ratio": NumericRange(float, 0.001, 1), **_MAX_DEGREE},
        penalised=True,
        l1_ratio=0.5,
    ),
    InMemoryEstimator(
        algorithm="huber",
        parameters={"epsilon": NumericRange(float, 1, 1e6), **_ALPHA, **_MAX_ROWS},
        complexity=(0, 1, 2),
        grid=sklearn_learners.build_huber_grid,
        learner=SklearnLearner(sklearn_learners.make_huber, converters.convert_linear_model),
        max_search_rows=20_000,
        auto_row_range=range(10, 5_000),
        auto_max_inputs=20,
    ),
    InMemoryEstimator(
        algorithm="svm",
        settings_filter=lambda settings: sklearn_learners.get_kernel(settings) != "rbf",
        parameters={**_SVM_PARAMETERS, **_MAX_ROWS},
        complexity=(0, 1, 2),
        grid=sklearn_learners.build_linear_svm_grid,
        learner=SklearnLearner(sklearn_learners.make_linear_svm, converters.convert_linear_model),
        max_search_rows=10_000,
        max_rows=100_000,
        auto_skip_reason=_SVM_SKIP_REASON,
    ),
    InMemoryEstimator(
        algorithm="svm",
        settings_filter=lambda settings: sklearn_learners.get_kernel(settings) != "linear",
        predictor_type="kernels",
        parameters={**_SVM_PARAMETERS, **_GAMMA, **_MAX_ROWS},
        complexity=(3,),
        grid=sklearn_learners.build_rbf_svm_grid,
        learner=SklearnLearner(sklearn_learners.make_rbf_svm, converters.convert_kernel_model),
        max_search_rows=4_000,
        max_rows=50_000,
        auto_skip_reason=_SVM_SKIP_REASON,
    ),
    InMemoryEstimator(
        algorithm="splines",
        parameters={"knots": NumericRange(int, 1, 30), **_POSITIVE_ALPHA, **_MAX_ROWS},
        complexity=(2,),
        grid=smoothers.build_splines_grid,
        learner=smoothers.train_splines,
        supports_all_families=True,
        max_search_rows=20_000,
        max_rows=100_000,
        auto_row_range=range(20, _UNLIMITED_ROWS),
        auto_max_inputs=200,
        auto_phase=SearchPhase.SCREENING,
    ),
    InMemoryEstimator(
        algorithm="kernel-ridge",
        predictor_type="kernels",
        parameters={"centres": NumericRange(int, 2, 2_000), **_GAMMA, **_POSITIVE_ALPHA, **_MAX_ROWS},
        complexity=(3,),
        grid=smoothers.build_kernel_ridge_grid,
        learner=smoothers.train_kernel_ridge,
        max_search_rows=15_000,
        max_rows=50_000,
        auto_row_range=range(20, _UNLIMITED_ROWS),
    ),
    InMemoryEstimator(
        algorithm="tree",
        predictor_type="trees",
        parameters={**_TREE_PARAMETERS, **_MAX_ROWS},
        complexity=(1,),
        grid=sklearn_learners.build_tree_grid,
        learner=SklearnLearner(sklearn_learners.make_tree, converters.convert_forest),
        max_search_rows=20_000,
        auto_grid=sklearn_learners.build_tree_auto_grid,
        auto_row_range=range(30, _UNLIMITED_ROWS),
    ),
    InMemoryEstimator(
        algorithm="forest",
        predictor_type="trees",
        parameters={
            **_TREE_PARAMETERS,
            "n_estimators": _N_TREES,
            "splitter": AllowedValues(("best", "random")),
            **_MAX_ROWS,
        },
        complexity=(3,),
        grid=sklearn_learners.build_forest_grid,
        learner=SklearnLearner(sklearn_learners.make_forest, converters.convert_forest),
        max_search_rows=10_000,
        auto_grid=sklearn_learners.build_forest_auto_grid,
        auto_row_range=range(30, 4_000),
        auto_max_inputs=200,
    ),
    InMemoryEstimator(
        algorithm="boosting",
        predictor_type="trees",
        parameters={
            **_TREE_PARAMETERS,
            "max_iter": _N_TREES,
            "learning_rate": NumericRange(float, 1e-6, 1),
            "l2_regularization": NumericRange(float, 0, 1e30),
            "subsample": NumericRange(float, 0.01, 1),
            **_MAX_ROWS,
        },
        complexity=(3,),
        grid=boosting.build_boosting_grid,
        learner=boosting.train_boosting,
        supports_all_families=True,
        auto_row_range=range(50, _UNLIMITED_ROWS),
        auto_phase=SearchPhase.PRIMARY,
    ),
)

LEAST_SQUARES, POLYNOMIAL = "linear", "polynomial"  # The only algorithms with standard errors.
AUTO, BLEND = "auto", "blend"  # Both search all of ESTIMATORS, and may blend the candidates.
GRAM_ALGORITHMS = tuple(entry.algorithm for entry in ESTIMATORS if entry.uses_gram_matrix)
PENALISED_ALGORITHMS = tuple(
    entry.algorithm for entry in ESTIMATORS if isinstance(entry, GramEstimator) and entry.penalised
)


def find_estimators(algorithm: str, settings: Hyperparameters) -> list[Estimator]:
    """Return the estimators of `algorithm` that match `settings`. Complete settings match exactly one."""
    return [entry for entry in ESTIMATORS if entry.algorithm == algorithm and entry.matches_settings(settings)]


def get_parameters(algorithm: str) -> Parameters:
    if algorithm in (AUTO, BLEND):
        return {**_MAX_DEGREE, **_MAX_ROWS}
    entries = find_estimators(algorithm, {})
    return {name: parameter for entry in entries for name, parameter in entry.parameters.items()}
