"""Comparison of a row of the `metrics` view with an expected error."""

from collections.abc import Mapping
from typing import Any

from regsql.models.family import GAUSSIAN

MIN_COMPARISON_ROWS = 10
_MIN_RELIABLE_TEST_ROWS = 40
_EXACT_FIT_R2 = 1 - 1e-12  # above this R², errors are floating-point noise and their ratios are meaningless


def is_rmse_worse(metrics: Mapping[str, Any], expected_rmse: float | None) -> bool:
    """Return whether the RMSE in `metrics` is worse than `expected_rmse`, by the Gaussian family's criterion."""
    if expected_rmse is None or metrics["n"] < MIN_COMPARISON_ROWS or is_exact_fit(metrics):
        return False
    return GAUSSIAN.is_error_worse(metrics["rmse"], expected_rmse)


def should_prefer_cv_rmse(test_metrics: Mapping[str, Any] | None, cv_rmse: float) -> bool:
    """Return whether `test_metrics` is None, or has n < `_MIN_RELIABLE_TEST_ROWS` and is no worse than `cv_rmse`."""
    return test_metrics is None or (
        test_metrics["n"] < _MIN_RELIABLE_TEST_ROWS and not is_rmse_worse(test_metrics, cv_rmse)
    )


def is_exact_fit(metrics: Mapping[str, Any]) -> bool:
    return bool(metrics["r2"] is not None and metrics["r2"] > _EXACT_FIT_R2)
