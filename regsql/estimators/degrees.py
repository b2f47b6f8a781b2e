"""Selection of the polynomial degrees to search, with the reason for excluding higher degrees."""

from dataclasses import dataclass

from regsql import limits
from regsql.errors import RegsqlError
from regsql.estimators.base import SearchConfig
from regsql.estimators.prepared_data import PreparedData
from regsql.models.linear import PolynomialBasis

_MAX_DEGREE_BY_FEATURE_COUNT = {1: 15, 2: 6}
_DEFAULT_MAX_DEGREE = 4
_MAX_PENALISED_DEGREE = 3
_MAX_GROUPED_DEGREE = 2
_MAX_IN_MEMORY_TERMS = 250
_MAX_SCAN_TERMS = 70
_MAX_TERMS_PER_ROW = 0.7  # without a penalty


@dataclass(frozen=True)
class DegreePlan:
    degrees: list[int]
    stop_reason: str | None = None


def plan_degrees(
    data: PreparedData, search_config: SearchConfig, *, min_degree: int, fixed_degree: int | None, penalised: bool
) -> DegreePlan:
    """Return the degrees to search. Raise RegsqlError if the first degree of an explicit algorithm is infeasible."""
    degrees: list[int] = []
    for degree in (
        [fixed_degree] if fixed_degree else range(min_degree, _get_max_degree(data, search_config, penalised) + 1)
    ):
        basis = PolynomialBasis(data.preprocessor, degree)
        if infeasibility_reason := _get_infeasibility_reason(data, basis, penalised):
            if not search_config.is_auto and not degrees:
                raise RegsqlError(infeasibility_reason)
            return DegreePlan(degrees, infeasibility_reason)
        if (
            not fixed_degree
            and degree > 1
            and basis.size > _get_max_search_terms(data, search_config, degree, penalised)
        ):
            reason = f"Degree {degree} has {basis.size:,} terms, too many to search here. Fix it with --degree."
            return DegreePlan(degrees, reason)
        degrees.append(degree)
    return DegreePlan(degrees)


def _get_max_degree(data: PreparedData, search_config: SearchConfig, penalised: bool) -> int:
    n_numeric_features = len(data.preprocessor.numeric_features)
    if not n_numeric_features:
        return 1
    if "max_degree" in search_config.fixed_settings:
        return int(search_config.fixed_settings["max_degree"])
    max_degree = (
        _MAX_PENALISED_DEGREE
        if penalised
        else _MAX_DEGREE_BY_FEATURE_COUNT.get(n_numeric_features, _DEFAULT_MAX_DEGREE)
    )
    if not data.target.family.is_least_squares:  # Each degree needs one iterative fit per fold.
        max_degree = min(max_degree, _MAX_PENALISED_DEGREE)
    return max_degree if data.group_names is None else min(max_degree, _MAX_GROUPED_DEGREE)


def _get_max_search_terms(data: PreparedData, search_config: SearchConfig, degree: int, penalised: bool) -> float:
    row_based_limit = data.n_train if penalised else _MAX_TERMS_PER_ROW * data.n_train
    if "max_degree" in search_config.fixed_settings:
        return row_based_limit
    # An explicit --algorithm polynomial should try at least degree 2.
    requires_quadratic = degree == 2 and not search_config.is_auto and not penalised
    in_memory = (data.is_fully_sampled or not search_config.full_scan) and data.target.family.is_least_squares
    return min(row_based_limit, _MAX_IN_MEMORY_TERMS if in_memory or requires_quadratic else _MAX_SCAN_TERMS)


def _get_infeasibility_reason(data: PreparedData, basis: PolynomialBasis, penalised: bool) -> str | None:
    """Return the reason why `basis` cannot be fitted, or None if it can."""
    problem = f"Degree {basis.degree} makes {basis.size:,} terms"
    hint = "Use fewer inputs with --features" + (", or a lower --degree." if basis.degree > 1 else ".")
    if basis.size > limits.MAX_TERMS:
        return f"{problem}; the limit is {limits.MAX_TERMS:,}. {hint}"
    if data.group_names is not None:
        n_groups = len(data.group_names)
        max_terms = min(limits.MAX_GROUP_TERMS, int((limits.MAX_GROUP_SUMS / max(n_groups, 1)) ** 0.5))
        if basis.size > max_terms:
            return f"{problem}; with {n_groups:,} groups the limit is {max_terms}. {hint}"
    n_free = len(basis.get_free_indexes(data.intercept, penalised=False))
    if not penalised and n_free > data.n_train:
        return (
            f"Least squares cannot fit {n_free:,} terms to {data.n_train:,} training rows. "
            "Use --algorithm ridge, or fewer inputs."
        )
    return None
