"""The within transformation: removes fixed effects, given only per-level sums and the weights of level pairs.

In the normal equations, the block of each absorbed column is diagonal. The column with the most levels is eliminated
exactly, and conjugate gradients solve for the others. No iteration reads the rows again.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from regsql.errors import RegsqlError
from regsql.estimators.design import Array

_TOLERANCE = 1e-11
_MAX_ITERATIONS = 20_000
_MAX_UNMERGED_PAIRS = 8_000_000


@dataclass(frozen=True)
class WithinTransform:
    original_gram: Array  # the Gram matrix before demeaning
    gram: Array  # the Gram matrix after demeaning
    effects: list[Array]  # by absorbed column: levels × columns
    level_weights: list[Array]  # by absorbed column: each level's total weight
    response_sum: float  # the weighted sum of the last column

    def demean_columns(self, columns: Array, panel_codes: Array) -> Array:
        """Return `columns` (rows × columns) minus the fixed effects of the levels in `panel_codes`."""
        for effects, codes in zip(self.effects, panel_codes.T, strict=False):
            columns = columns - effects.take(codes, axis=0)
        return columns


class LevelSumAccumulator:
    """Accumulates the Gram matrix, per-level sums and level-pair weights over batches."""

    def __init__(self, n_levels: Sequence[int], n_columns: int) -> None:
        self._gram = np.zeros((n_columns, n_columns))
        self._weights = [np.zeros(level_count) for level_count in n_levels]
        self._sums = [np.zeros((n_columns, level_count)) for level_count in n_levels]
        self._pairs = {(i, j): _PairWeights(n_levels[i], n_levels[j]) for i, j in combinations(range(len(n_levels)), 2)}

    def add_batch(self, columns: Array, weight: Array, panel_codes: Array) -> None:
        """Accumulate one batch. `columns` has the shape columns × rows."""
        weighted = columns * weight
        self._gram += weighted @ columns.T
        for weights, sums, codes in zip(self._weights, self._sums, panel_codes.T, strict=False):
            weights += np.bincount(codes, weight, len(weights))
            for total, column in zip(sums, weighted, strict=True):
                total += np.bincount(codes, column, len(weights))
        for (i, j), pairs in self._pairs.items():
            pairs.add_batch(panel_codes[:, i], panel_codes[:, j], weight)

    def solve_within_transform(self, check_deadline: Callable[[], None]) -> WithinTransform:
        sums = [np.ascontiguousarray(item.T) for item in self._sums]
        largest = int(np.argmax(list(map(len, sums))))
        others = [i for i in range(len(sums)) if i != largest]
        starts = np.cumsum([len(sums[i]) for i in others])[:-1]
        cross_weights = {pair: pairs.pop_sparse_matrix() for pair, pairs in self._pairs.items()}
        cross_weights |= {(j, i): matrix.T for (i, j), matrix in cross_weights.items()}

        def compute_level_means(totals: Array) -> Array:
            return np.asarray(totals * _invert_positive(self._weights[largest])[:, None])

        def sum_cross_effects(stacked: Array) -> Any:
            return sum(
                cross_weights[largest, i] @ part for i, part in zip(others, np.split(stacked, starts), strict=True)
            )

        def multiply_schur_complement(stacked: Array) -> Array:
            """Multiply `stacked` by the Schur complement that results from eliminating the largest absorbed column."""
            check_deadline()
            parts = dict(zip(others, np.split(stacked, starts), strict=True))
            means = compute_level_means(sum_cross_effects(stacked))
            blocks = [self._weights[i][:, None] * parts[i] - cross_weights[i, largest] @ means for i in others]
            for block, i in zip(blocks, others, strict=True):
                block += sum(cross_weights[i, j] @ parts[j] for j in others if j != i)
            return np.vstack(blocks)

        means = compute_level_means(sums[largest])
        gram, effects = self._gram - sums[largest].T @ means, [means]
        if others:
            right_hand_side = np.vstack([sums[i] - cross_weights[i, largest] @ means for i in others])
            preconditioner = _invert_positive(np.concatenate([self._weights[i] for i in others]))
            solution, residual = _solve_conjugate_gradients(
                multiply_schur_complement, right_hand_side, preconditioner, self._gram.diagonal()
            )
            # The second term makes the error quadratic in the solver's error.
            gram -= right_hand_side.T @ solution + solution.T @ residual
            effects = np.split(solution, starts)
            effects.insert(largest, means - compute_level_means(sum_cross_effects(solution)))
        return WithinTransform(self._gram, (gram + gram.T) / 2, effects, self._weights, float(sums[0][:, -1].sum()))


class _PairWeights:
    """The total weight of each observed pair of levels. Duplicates are merged when the entry count doubles."""

    def __init__(self, n_first: int, n_second: int) -> None:
        self._shape = n_first, n_second
        self._parts: list[tuple[Array, Array, Array]] = []
        self._n_merged = 0

    def add_batch(self, first: Array, second: Array, weight: Array) -> None:
        self._parts.append((weight, first.astype(np.int32), second.astype(np.int32)))
        if sum(len(part[0]) for part in self._parts) > max(_MAX_UNMERGED_PAIRS, 2 * self._n_merged):
            merged = self.pop_sparse_matrix().tocsr().tocoo()
            self._parts, self._n_merged = [(merged.data, merged.row, merged.col)], merged.nnz

    def pop_sparse_matrix(self) -> Any:
        from scipy.sparse import coo_array

        weight, first, second = map(np.concatenate, zip(*self._parts, strict=True))
        self._parts = []
        return coo_array((weight, (first, second)), shape=self._shape)


def _invert_positive(values: Array) -> Array:
    return np.divide(1, values, out=np.zeros(len(values)), where=values > 0)


def _solve_conjugate_gradients(
    multiply: Callable[[Array], Array], right_hand_side: Array, preconditioner: Array, squared_norms: Array
) -> tuple[Array, Array]:
    """Solve for all columns of `right_hand_side`, and return the solution and the residual.

    `squared_norms` scales each column's tolerance. Each column stops independently, because the system is singular and
    iterating beyond rounding error would diverge.
    """
    solution, residual = np.zeros_like(right_hand_side), right_hand_side.copy()
    direction = residual * preconditioner[:, None]
    residual_norm = (residual * direction).sum(axis=0)
    for _ in range(_MAX_ITERATIONS):
        is_active = residual_norm > _TOLERANCE**2 * squared_norms
        if not is_active.any():
            return solution, residual
        product = multiply(direction)
        step_size = residual_norm * _invert_positive((direction * product).sum(axis=0)) * is_active
        solution += step_size * direction
        residual -= step_size * product
        scaled = residual * preconditioner[:, None]
        previous_norm, residual_norm = residual_norm, (residual * scaled).sum(axis=0) * (step_size > 0)
        direction = scaled + residual_norm * _invert_positive(previous_norm) * direction
    raise RegsqlError("The fixed effects did not converge: the --absorb columns are weakly connected. Absorb fewer.")
