"""Detection of absorbed levels whose rows carry no information about the coefficients.

A fixed effect fits a singleton level exactly, and also a level whose targets are all at a boundary of the family's
range, such as all-zero counts. Such rows would only inflate the observation and cluster counts.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from regsql.engines.dialect import MAX_MAGNITUDE
from regsql.estimators.design import Array, PreparedRows
from regsql.estimators.prepared_data import PreparedData
from regsql.models.linear import PolynomialBasis


@dataclass(frozen=True)
class InformativeLevels:
    """The absorbed levels retained for training. Lists are indexed by absorbed column, and arrays by level."""

    n_rows: list[Array]  # retained rows
    boundary_side: list[Array]  # -1 or 1 for a level excluded because its target is always the minimum or maximum
    n_singletons: int
    n_at_boundary: int  # the number of rows in levels with a nonzero `boundary_side`

    @property
    def n_retained(self) -> int:
        return int(self.n_rows[0].sum())

    def get_row_mask(self, rows: PreparedRows) -> Array:
        return np.asarray(
            np.all([n[codes] > 0 for n, codes in zip(self.n_rows, rows.panel_codes.T, strict=False)], axis=0)
        )

    def iter_batches(
        self, data: PreparedData, basis: PolynomialBasis, *, by_cluster: bool = False
    ) -> Iterator[PreparedRows]:
        for rows in data.iter_batches(basis, by_cluster=by_cluster):
            yield rows.select_rows(self.get_row_mask(rows)) if self.n_singletons or self.n_at_boundary else rows


def find_informative_levels(data: PreparedData, basis: PolynomialBasis) -> InformativeLevels:
    n_rows = [column.n_rows.copy() for column in data.absorbed_columns]
    n_all = int(n_rows[0].sum())
    if any((counts == 1).any() for counts in n_rows):
        _remove_singletons(n_rows, _sum_level_codes(data, basis))
    informative = InformativeLevels(
        n_rows, [np.zeros(len(counts)) for counts in n_rows], n_all - int(n_rows[0].sum()), 0
    )
    family = data.target.family
    if family.min_value == -MAX_MAGNITUDE or not family.includes_min:
        return informative
    while True:
        counts, above, below = _count_level_rows(data, basis, informative)
        boundary_sides = [
            (n > 0) * ((n_below_max == 0) * 1.0 - (n_above_min == 0))
            for n, n_above_min, n_below_max in zip(counts, above, below, strict=True)
        ]
        n_at_boundary = n_all - informative.n_singletons - int(counts[0].sum())
        if not any(side.any() for side in boundary_sides):
            return InformativeLevels(counts, informative.boundary_side, informative.n_singletons, n_at_boundary)
        remaining = [n * (side == 0) for n, side in zip(counts, boundary_sides, strict=True)]
        informative = InformativeLevels(
            remaining,
            [old + new for old, new in zip(informative.boundary_side, boundary_sides, strict=True)],
            informative.n_singletons,
            1,
        )


def _count_level_rows(data: PreparedData, basis: PolynomialBasis, informative: InformativeLevels) -> list[list[Array]]:
    """Count each level's rows: in total, above the family's minimum, and below its maximum."""
    family, totals = data.target.family, [np.zeros((3, len(counts))) for counts in informative.n_rows]
    for rows in informative.iter_batches(data, basis):
        for total, codes in zip(totals, rows.panel_codes.T, strict=False):
            for count, mask in zip(
                total, (None, rows.scaled_target > family.min_value, rows.scaled_target < family.max_value), strict=True
            ):
                count += np.bincount(codes, mask, len(count))
    return [list(item) for item in zip(*totals, strict=True)]


def _sum_level_codes(data: PreparedData, basis: PolynomialBasis) -> list[Array]:
    """Sum, for each level, its rows' codes in every absorbed column. For a singleton, the sums are its row's codes."""
    sums = [np.zeros((len(data.absorbed_columns), len(column.n_rows))) for column in data.absorbed_columns]
    for rows in data.iter_batches(basis) if len(sums) > 1 else ():
        for column_sums, codes in zip(sums, rows.panel_codes.T, strict=False):
            for total, other_codes in zip(column_sums, rows.panel_codes.T, strict=False):
                total += np.bincount(codes, other_codes, len(total))
    return sums


def _remove_singletons(n_rows: Sequence[Array], sums: Sequence[Array]) -> None:
    """Remove singleton rows from `n_rows` and `sums` in place, repeating until no removal creates a new singleton."""
    while any((counts == 1).any() for counts in n_rows):
        for column, counts in enumerate(n_rows):
            singletons = np.flatnonzero(counts == 1)
            rows = sums[column][:, singletons].astype(np.intp)
            rows[column] = singletons
            for other, codes in enumerate(rows):
                np.subtract.at(n_rows[other], codes, 1)
                np.subtract.at(sums[other].T, codes, rows.T)
