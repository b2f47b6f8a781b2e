"""Weighted cross-products of the terms and the target: the sufficient statistics of a linear model."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from regsql.estimators.design import Array, PreparedRows, fill_product_terms
from regsql.models.linear import PolynomialBasis

_MAX_SMALL_PRODUCT_SIZE = 1_000_000  # the maximum multiplication count for the small-matrix kernel


# Replaces degree-1 terms by their residuals before accumulation. Maps a term's index to the coefficients of a linear
# combination of the terms up to and including it.
Residualization = Mapping[int, Array]


@dataclass(frozen=True)
class Moments:
    """Gram matrices by group and fold. Group 0 pools all rows. The target is the last row and column."""

    gram: Array  # groups × folds × (terms + 1) × (terms + 1)
    row_counts: Array  # groups × folds

    def select_terms(self, terms: Sequence[int]) -> Moments:
        """Return the moments restricted to `terms` and the target."""
        indexes = np.array([*terms, -1])
        return Moments(self.gram[..., indexes[:, None], indexes], self.row_counts)

    def select_groups(self, groups: Array) -> Moments:
        return Moments(self.gram[groups], self.row_counts[groups])

    def select_counts(self) -> Moments:
        """Return the row counts, with empty Gram matrices."""
        return Moments(self.gram[..., :0, :0], self.row_counts)

    def sum_folds(self) -> Moments:
        """Return the moments summed over all folds, as a single fold."""
        return Moments(self.gram.sum(axis=1, keepdims=True), self.row_counts.sum(axis=1, keepdims=True))

    def build_training_sets(self, forward: bool) -> Moments:
        """Return the moments of each fold's training set, followed by the total. `forward` uses only prior folds."""

        def sum_training_folds(sums: Array) -> Array:
            # Use prefix and suffix sums: subtracting a fold from the total would leave rounding error instead of exact
            # zeros.
            training_sums = np.concatenate([np.zeros_like(sums[:, :1]), sums.cumsum(axis=1)], axis=1)
            if not forward:
                training_sums[:, :-2] += sums[:, :0:-1].cumsum(axis=1)[:, ::-1]
            return training_sums

        return Moments(sum_training_folds(self.gram), sum_training_folds(self.row_counts))


class MomentAccumulator:
    """Accumulates moments over batches. Levels are aggregated by code, without one-hot encoding."""

    def __init__(self, basis: PolynomialBasis, folds: int, residualization: Residualization) -> None:
        self.basis, self.folds, self._residualization = basis, folds, residualization
        width = len(basis.monomial_indexes) + 1
        sizes = [len(indicator_range) + 1 for indicator_range in basis.label_ranges]
        self.row_counts = np.zeros(folds)
        self.dense = np.zeros((folds, width, width))
        self.level_sums = [np.zeros((folds, size, width)) for size in sizes]
        self.pair_sums = {(i, j): np.zeros((folds, sizes[i], sizes[j])) for i, j in combinations(range(len(sizes)), 2)}
        self._block = np.ones((width, 0))

    def add_batch(
        self, values: Sequence[Array], codes: Sequence[Array], fold: Array, sample_weight: Array | None
    ) -> None:
        """Accumulate one batch. `values` holds the numeric features, then the target. Fold `self.folds` is skipped."""
        members = [np.flatnonzero(fold == k) for k in range(self.folds)]
        counts, order = np.array(list(map(len, members))), np.concatenate(members)
        if self._block.shape[1] < len(fold):
            self._block = np.ones((len(self._block), len(fold)))
        block = self._block[:, : len(order)]
        for row, column in zip([*range(1, len(values)), -1], values, strict=True):
            column.take(order, out=block[row], mode="wrap")
        fill_product_terms(block, self.basis)
        # Iterate in descending order, so that each residual is computed from unmodified preceding terms.
        for position in sorted(self._residualization, reverse=True):
            block[position] = self._residualization[position] @ block[: position + 1]
        weighted = block if sample_weight is None else block * sample_weight[order]
        self.row_counts += counts
        for k, (end, count) in enumerate(zip(counts.cumsum(), counts, strict=True)):
            _add_products(self.dense[k], weighted[:, end - count : end], block[:, end - count : end])
        if codes:
            self._add_level_sums([column[order] for column in codes], fold[order].astype(np.intp), weighted)

    def _add_level_sums(self, codes: Sequence[Array], fold: Array, weighted: Array) -> None:
        cells = [fold * sums.shape[1] + column for column, sums in zip(codes, self.level_sums, strict=True)]
        for cell, sums in zip(cells, self.level_sums, strict=True):
            flat = sums.reshape(-1, len(weighted))
            for j, row_values in enumerate(weighted):
                flat[:, j] += np.bincount(cell, row_values, len(flat))
        for (i, j), sums in self.pair_sums.items():
            np.add.at(sums.reshape(-1), cells[i] * sums.shape[2] + codes[j], weighted[0])

    def build_moments(self) -> Moments:
        size = self.basis.size
        indicator_ranges = [np.array(indicator_range) for indicator_range in self.basis.label_ranges]
        dense = np.array([*self.basis.monomial_indexes.values(), size])
        gram = np.zeros((self.folds, size + 1, size + 1))
        for indicator_range, sums in zip(indicator_ranges, self.level_sums, strict=True):
            gram[:, indicator_range[:, None], dense] = sums[:, 1:]
        for (i, j), sums in self.pair_sums.items():
            gram[:, indicator_ranges[i][:, None], indicator_ranges[j]] = sums[:, 1:, 1:]
        gram = gram + gram.swapaxes(1, 2)
        for indicator_range, sums in zip(indicator_ranges, self.level_sums, strict=True):
            gram[:, indicator_range, indicator_range] = sums[:, 1:, 0]
        gram[:, dense[:, None], dense] = self.dense
        return Moments(gram[None], self.row_counts[None])


def _add_products(gram: Array, weighted: Array, block: Array) -> None:
    """Add `weighted @ block.T` to `gram` in place. The first row of `block` must be all ones."""
    if len(block) * block.size > _MAX_SMALL_PRODUCT_SIZE:
        gram += weighted @ block.T
        return
    # Omitting the row of ones bypasses NumPy's symmetric path for OpenBLAS's small-matrix kernel, which is twice as
    # fast.
    gram[:, 1:] += weighted @ block[1:].T
    gram[1:, 0] = gram[0, 1:]
    gram[0, 0] += weighted[0].sum()


def compute_moments(
    design: PreparedRows, basis: PolynomialBasis, folds: int, residualization: Residualization
) -> Moments:
    accumulator = MomentAccumulator(basis, folds, residualization)
    for start in range(0, len(design), 8192):
        batch = design.select_rows(slice(start, start + 8192))
        accumulator.add_batch(
            [*batch.numeric_features.T, batch.scaled_target], list(batch.codes.T), batch.fold, batch.sample_weight
        )
    return accumulator.build_moments()
