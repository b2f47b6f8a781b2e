"""Feature contributions, shared by `predict --set` and `explain`.

Starting from a row with all inputs missing, inputs are added one at a time. An input's contribution is its marginal
effect on the prediction, averaged over permutations. With at most _MAX_EXACT_SHAPLEY_INPUTS inputs, all permutations
are used, which gives exact Shapley values. Otherwise the model's input order and its reverse are used, which is exact
for models with at most pairwise interactions.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from regsql.engines import Dialect
from regsql.estimators.design import Array
from regsql.models.inputs import InputReader
from regsql.models.model import Model

OTHER_INPUTS_LABEL = "(others)"
_MAX_EXACT_SHAPLEY_INPUTS = 5  # inputs


@dataclass(frozen=True)
class Coalitions:
    """The input subsets to predict, one per step. Step 0 has no input, and the last step has all inputs."""

    names: Sequence[str]
    is_filled: Array  # steps × inputs
    factors: Array  # inputs × steps: contributions are this matrix times the vector of step predictions

    def __len__(self) -> int:
        return len(self.is_filled)

    def build_masked_reader(self, dialect: Dialect, read: InputReader, step: str) -> InputReader:
        """Wraps `read` to return NULL for each input that is not in the coalition indexed by the column `step`."""

        def read_masked_input(name: str) -> str:
            if name not in self.names:
                return read(name)
            is_filled = dialect.build_array_lookup(step, self.is_filled[:, self.names.index(name)].tolist())
            return f"CASE WHEN {is_filled} = 1 THEN {read(name)} END"

        return read_masked_input


def _list_permutations(model: Model) -> list[tuple[int, ...]]:
    inputs = range(len(model.used_inputs))
    if model.is_additive:  # All permutations are equivalent.
        return [tuple(inputs)]
    return (
        list(permutations(inputs))
        if len(inputs) <= _MAX_EXACT_SHAPLEY_INPUTS
        else [tuple(inputs), tuple(reversed(inputs))]
    )


def build_coalitions(model: Model) -> Coalitions:
    names, orders = model.used_inputs, _list_permutations(model)
    starts = dict.fromkeys(frozenset(order[:length]) for order in orders for length in range(len(names) + 1))
    step_of = {filled: step for step, filled in enumerate(sorted(starts, key=len))}
    factors, is_filled = np.zeros((len(names), len(step_of))), np.zeros((len(step_of), len(names)))
    for filled, step in step_of.items():
        is_filled[step, list(filled)] = 1
    for order in orders:
        for rank, index in enumerate(order):
            factors[index, step_of[frozenset(order[:rank])]] -= 1
            factors[index, step_of[frozenset(order[: rank + 1])]] += 1
    return Coalitions(names, is_filled, factors / len(orders))
