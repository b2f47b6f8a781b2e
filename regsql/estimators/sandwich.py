"""Robust (HC1) and clustered (CR1) standard errors, from one additional pass over the rows.

The covariance is H⁻¹ M H⁻¹, where H is the Hessian of the loss and M sums the outer products of the row or cluster
scores. Two-way clustering adds the M of each column and subtracts that of their intersection. The small-sample
corrections are the defaults of pyfixest; see docs/inference.md.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

import numpy as np

from regsql.errors import RegsqlError
from regsql.estimators.coefficients import Coefficients
from regsql.estimators.design import Array, PreparedRows
from regsql.estimators.fit_statistics import compute_wald_test
from regsql.estimators.prepared_data import PanelColumn, PreparedData
from regsql.models.family import Family

# Maps a batch to its linear predictor and its terms, approximately orthonormalised for numerical stability.
BatchEvaluator = Callable[[PreparedRows], tuple[Array, Array]]


def needs_cluster_order(data: PreparedData) -> bool:
    """Return whether batches must be sorted by cluster: two-way clustering streams its pairs, up to one per row."""
    return sum(column.is_cluster for column in data.panel_columns) > 1


def compute_hessian_weights(rows: PreparedRows, linear_predictor: Array, family: Family) -> Array:
    """Return each row's second derivative of the loss at `linear_predictor`, up to the dispersion."""
    mean = family.link.invert(linear_predictor)
    expected = rows.sample_weight * family.compute_fisher_information(mean)
    return np.asarray(expected * family.curvature(rows.scaled_target, mean) if family.curvature else expected)


def apply_sandwich_errors(
    classical: Coefficients,
    data: PreparedData,
    batches: Iterable[PreparedRows],
    evaluate: BatchEvaluator,
    to_raw: Array,
) -> Coefficients:
    """Return `classical` with robust or clustered standard errors computed over `batches`.

    `to_raw` maps the weights of the terms returned by `evaluate` to raw coefficients.
    """
    assert classical.std_errors is not None and classical.statistics
    family, n_terms = data.target.family, to_raw.shape[1]
    hessian, score_accumulator = np.zeros((n_terms, n_terms)), _ScoreAccumulator(data.panel_columns, n_terms)
    for rows in filter(len, batches):
        linear_predictor, terms = evaluate(rows)
        response, information = family.compute_irls_step(linear_predictor, rows.scaled_target)
        hessian += terms.T @ (terms * compute_hessian_weights(rows, linear_predictor, family)[:, None])
        score_accumulator.add_batch(
            terms.T * (rows.sample_weight * information * (response - linear_predictor)), rows.panel_codes
        )
    n_rows, degrees_of_freedom = (float(classical.statistics[name][0]) for name in ("n", "df"))
    n_clusters = score_accumulator.count_clusters()
    names = [column.name for column in data.panel_columns if column.is_cluster]
    if names:
        # Effects nested within a cluster use no degrees of freedom, since clusters are the independent observations.
        correction = (
            (n_rows - 1)
            / (degrees_of_freedom + score_accumulator.count_nested_effects() or np.nan)
            * n_clusters
            / (n_clusters - 1)
        )
        degrees_of_freedom = n_clusters - 1
    else:
        correction = n_rows / (degrees_of_freedom or np.nan)
    inverse_hessian = to_raw @ np.linalg.pinv(hessian, hermitian=True)
    covariance = correction * inverse_hessian @ score_accumulator.compute_score_covariance() @ inverse_hessian.T
    variances = covariance.diagonal()
    errors = np.sqrt(np.where((variances >= 0) & ~np.isnan(classical.std_errors[0]), variances, np.nan))
    degrees_of_freedom = np.inf if family.dispersion else degrees_of_freedom
    slopes = np.flatnonzero(classical.is_included[0][1:]) + 1
    # A NaN standard error makes the Wald test NaN.
    estimates = np.where(np.isnan(errors), np.nan, classical.estimates[0])
    test = compute_wald_test(estimates[slopes], covariance[slopes[:, None], slopes], degrees_of_freedom)
    return replace(
        classical,
        std_errors=errors[None],
        degrees_of_freedom=np.array([degrees_of_freedom]),
        overdispersion=None,
        std_error_type=f"clustered by {' and '.join(names)}" if names else "robust (HC1)",
        statistics={**classical.statistics, **test, **({"n_clusters": np.array([n_clusters])} if names else {})},
    )


class _ScoreAccumulator:
    """Accumulates the middle matrix M of the sandwich estimator from batches of scores."""

    def __init__(self, panel: Sequence[PanelColumn], n_terms: int) -> None:
        self._panel = panel
        self._clusters = [i for i, column in enumerate(panel) if column.is_cluster]
        self._by_cluster = {i: np.zeros((n_terms, len(panel[i].n_rows))) for i in self._clusters}
        self._outer_products = np.zeros((n_terms, n_terms))  # of the scores of rows, or of cluster pairs
        self._pending_pair, self._pending_score = -1, np.zeros((n_terms, 1))
        self._is_seen = [np.zeros(len(column.n_rows), dtype=bool) for column in panel]
        absorbed = [i for i, column in enumerate(panel) if column.is_absorbed]
        # The cluster of each level, for each (absorbed, cluster) pair of columns that is nested in the batches so far.
        self._nested_clusters = {
            (i, j): np.zeros(len(panel[i].n_rows), dtype=np.intp) for i in absorbed for j in self._clusters
        }

    def add_batch(self, scores: Array, panel_codes: Array) -> None:
        """Accumulate one batch. `scores` has the shape terms × rows."""
        if not self._clusters:
            self._outer_products += scores @ scores.T
            return
        for i, sums in self._by_cluster.items():
            for total, score in zip(sums, scores, strict=True):
                total += np.bincount(panel_codes[:, i], score, len(total))
        for is_seen, codes in zip(self._is_seen, panel_codes.T, strict=True):
            is_seen[codes] = True
        for i, j in [pair for pair in self._nested_clusters if pair[0] != pair[1]]:
            cluster_by_level, levels, clusters = self._nested_clusters[i, j], panel_codes[:, i], panel_codes[:, j]
            is_new = cluster_by_level[levels] == 0
            cluster_by_level[levels[is_new]] = clusters[is_new]
            if (cluster_by_level[levels] != clusters).any():
                del self._nested_clusters[i, j]
        if len(self._clusters) > 1:
            self._add_pairs(scores, panel_codes[:, self._clusters[0]] * 2**31 + panel_codes[:, self._clusters[1]])

    def _add_pairs(self, scores: Array, pairs: Array) -> None:
        """Accumulate `scores` by sorted cluster pair. The last pair stays pending, as the next batch may extend it."""
        starts = np.flatnonzero(np.diff(np.r_[-2, self._pending_pair, pairs]))
        sums = np.add.reduceat(np.hstack([self._pending_score, scores]), starts, axis=1)
        self._outer_products += sums[:, :-1] @ sums[:, :-1].T
        self._pending_pair, self._pending_score = pairs[-1], sums[:, -1:]

    def compute_score_covariance(self) -> Array:
        squares = self._outer_products + self._pending_score @ self._pending_score.T
        by_cluster = [sums @ sums.T for sums in self._by_cluster.values()]
        return np.asarray(sum(by_cluster) - squares if by_cluster else squares)

    def count_clusters(self) -> int:
        """Return the smallest cluster count among the cluster columns. Raise RegsqlError if it is below 2."""
        counts = {self._panel[i].name: int(self._is_seen[i].sum()) for i in self._clusters}
        for name in (name for name, n in counts.items() if n < 2):
            raise RegsqlError(f'"{name}" has one value in the training rows, so it cannot cluster them. Use --robust.')
        return min(counts.values(), default=0)

    def count_nested_effects(self) -> int:
        return sum(int(self._is_seen[i].sum()) - 1 for i in {i for i, _ in self._nested_clusters})
