"""Standard errors of a linear model: classical, clustered, or absent where neither would be valid."""

from dataclasses import replace

import numpy as np

from regsql.errors import format_names
from regsql.estimators.coefficients import Coefficients
from regsql.estimators.design import Array, PreparedRows, build_term_matrix
from regsql.estimators.prepared_data import PreparedData, index_split_groups
from regsql.estimators.solvers import CholeskyFactor

_MIN_CLUSTERS = 20
_MIN_CLUSTERS_PER_TERM = 2
_ROUNDING_TOLERANCE = 1e-9
_OVERDISPERSION_THRESHOLD = 1.2


def compute_classical_errors(factor: CholeskyFactor, to_raw: Array, dispersion: Array) -> Array:
    """Return √diag(σ² T (XᵀWX)⁻¹ Tᵀ), where σ² is `dispersion` and T is `to_raw`."""
    mapping = to_raw.T * factor.is_estimable[..., None]
    lengths = np.linalg.norm(np.linalg.solve(factor.lower, mapping), axis=-2)
    errors: Array = lengths * np.sqrt(dispersion)[..., None]
    return errors


def build_whitening_matrix(factor: CholeskyFactor) -> Array:
    """Return the matrix that orthonormalises the terms of a single model's `factor`, omitting redundant terms."""
    lower, kept = factor.lower.reshape(factor.lower.shape[-2:]), factor.is_estimable.ravel()
    return np.asarray(np.linalg.inv(lower).T[:, kept])


def estimate_dispersion(
    data: PreparedData, sse: Array, n_rows: Array, degrees_of_freedom: Array
) -> tuple[Array, Array, float | None]:
    """Return each group's dispersion (NaN without residual degrees of freedom) and its degrees of freedom.

    The third value is the observed dispersion if the family fixes the dispersion and the observed value exceeds
    max(`_OVERDISPERSION_THRESHOLD`, 1 + 5/√n), and None otherwise.
    """
    fixed, estimated = data.target.family.dispersion, sse / np.where(degrees_of_freedom > 0, degrees_of_freedom, np.nan)
    if fixed is None:
        return estimated, degrees_of_freedom, None
    observed_dispersion = float(estimated[0] / data.train.sample_weight.mean())
    is_overdispersed = not data.target.is_binary and observed_dispersion > max(
        _OVERDISPERSION_THRESHOLD, 1 + 5 / np.sqrt(n_rows[0])
    )
    if is_overdispersed and data.prediction_limits:  # `auto` guarantees valid standard errors, so it uses the estimate.
        return estimated, degrees_of_freedom, None
    return (
        np.full(len(n_rows), float(fixed)),
        np.full(len(n_rows), np.inf),
        observed_dispersion if is_overdispersed else None,
    )


def adjust_std_errors(
    classical: Coefficients, data: PreparedData, rows: PreparedRows, estimated_terms: Array, to_raw: Array
) -> Coefficients:
    """Cluster or drop the standard errors of `classical` if target encoding or dependent rows invalidate them."""
    if encoded := [feature.input_name for feature in data.preprocessor.numeric_features if feature.category]:
        names = format_names(dict.fromkeys(encoded))
        return _drop_std_errors(
            classical,
            f"the levels of {names} were replaced by their mean target, which was estimated "
            "from the same rows. Group the levels with --derive, or --absorb the input",
        )
    if not data.has_split_groups:
        return classical
    clusters = index_split_groups(rows, has_split_groups=True)
    n_clusters = int(clusters.max()) + 1
    can_cluster = data.has_complete_split_groups and data.group_names is None and data.target.family.is_least_squares
    if not can_cluster or n_clusters < max(_MIN_CLUSTERS, _MIN_CLUSTERS_PER_TERM * len(estimated_terms)):
        reason = "the rows are not independent, and the errors cannot be clustered here. --entity none ignores that"
        return _drop_std_errors(classical, reason)
    terms = build_term_matrix(rows, classical.basis)[:, estimated_terms]
    ratios = _compute_cluster_error_ratios(terms, rows, clusters, to_raw)
    assert classical.std_errors is not None
    return replace(
        classical,
        std_error_type="clustered by the split's units (CR3)",
        statistics={**_drop_f_test(classical), "n_clusters": np.array([n_clusters])},
        std_errors=classical.std_errors * ratios,
        degrees_of_freedom=np.array([n_clusters - 1.0]),
        std_error_notice="Standard errors are clustered, by the rows that stay together in the split.",
    )


def _drop_std_errors(coefficients: Coefficients, reason: str) -> Coefficients:
    notice = f"There are no standard errors or p-values: {reason}."
    return replace(
        coefficients,
        std_errors=None,
        degrees_of_freedom=None,
        std_error_notice=notice,
        std_error_type=None,
        statistics=_drop_f_test(coefficients),
    )


def _drop_f_test(coefficients: Coefficients) -> dict[str, Array]:
    """Return the fit statistics without the F test, which shares the assumptions of classical standard errors."""
    return {name: values for name, values in (coefficients.statistics or {}).items() if not name.startswith("f_")}


def _compute_cluster_error_ratios(terms: Array, rows: PreparedRows, clusters: Array, to_raw: Array) -> Array:
    """Return each raw term's ratio of cluster jackknife (CR3) to classical standard error on `rows`.

    CR1 underestimates at low cluster counts: with 50 clusters of duplicates and six terms, 8.5% of null p-values
    were below 0.05. `rows` may be a sample of complete clusters.
    """
    root_weight = np.sqrt(rows.sample_weight)
    basis, triangle = np.linalg.qr(terms * root_weight[:, None])
    diagonal = np.abs(np.diag(triangle))
    if diagonal.min() <= 1e-12 * diagonal.max():  # the sample lacks a rare level
        return np.full(len(to_raw), np.nan)
    target = rows.scaled_target * root_weight
    residuals = target - basis @ (basis.T @ target)
    mapping = np.linalg.solve(triangle.T, to_raw.T)
    shifts, inestimable = _compute_jackknife_shifts(basis, residuals, clusters)
    n_rows, n_terms = terms.shape
    lengths = (mapping**2).sum(axis=0)
    jackknife = ((shifts @ mapping) ** 2).sum(axis=0) * (len(shifts) - 1) / len(shifts)
    classical = lengths * (residuals @ residuals) / (n_rows - n_terms)
    depends_on_one_cluster = ((inestimable @ mapping) ** 2).sum(axis=0) > _ROUNDING_TOLERANCE * lengths
    ratios: Array = np.sqrt(jackknife / np.where((classical > 0) & ~depends_on_one_cluster, classical, np.nan))
    return ratios


def _compute_jackknife_shifts(basis: Array, residuals: Array, clusters: Array) -> tuple[Array, Array]:
    """Return the change in the weights of the orthonormal `basis` when each cluster is omitted.

    Also return the directions that only one cluster can estimate. The rows must be sorted by cluster.
    """
    sizes = np.bincount(clusters)
    starts = sizes.cumsum() - sizes
    shifts, inestimable = [], []
    for size in np.unique(sizes):  # clusters of one size are solved together
        members = starts[sizes == size][:, None] + np.arange(size)
        left, singular, right = np.linalg.svd(basis[members], full_matrices=False)
        remaining_information = 1 - singular**2
        is_inestimable = remaining_information < _ROUNDING_TOLERANCE
        projection = (
            np.einsum("crd,cr->cd", left, residuals[members])
            * singular
            / np.where(is_inestimable, np.inf, remaining_information)
        )
        shifts.append(np.einsum("cd,cdt->ct", projection, right))
        inestimable.append(right[is_inestimable])
    return np.concatenate(shifts), np.concatenate(inestimable)
