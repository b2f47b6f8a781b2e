"""Permutation importance: the increase in prediction error when one input is shuffled."""

from collections.abc import Callable

import numpy as np

from regsql.estimators.design import Array, PreparedRows, compute_error
from regsql.models.family import Family
from regsql.models.preprocessing import Preprocessor

_MAX_ROWS = 3000
_MIN_ROWS = 200
_COST_BUDGET = 3e6  # rows × inputs², for wide tables


def compute_permutation_importance(
    predict: Callable[[PreparedRows], Array],
    held_out: PreparedRows,
    preprocessor: Preprocessor,
    family: Family,
    seed: int,
) -> dict[str, float]:
    """Return the error increase on `held_out` for each input, with all of its derived columns permuted jointly."""
    column_inputs = [feature.input_name for feature in preprocessor.numeric_features]
    column_inputs += [levels.category.input for levels in preprocessor.one_hot_encodings]
    column_inputs += [effects.input for effects in preprocessor.fixed_effects]
    n_rows = int(min(_MAX_ROWS, max(_MIN_ROWS, _COST_BUDGET / len(column_inputs) ** 2)))
    # Repeat `held_out` up to `n_rows` rows, so that each row of a small set receives several permuted values.
    rows = held_out.select_rows(np.arange(n_rows) % len(held_out))
    columns = [*rows.numeric_features.T, *rows.codes.T, *rows.panel_codes.T[: len(preprocessor.fixed_effects)]]
    permutation = np.random.default_rng(seed).permutation(n_rows)

    def compute_current_error() -> float:
        return compute_error(family, predict(rows), rows) or 0.0

    baseline_error, error_increases = compute_current_error(), {}
    # Interaction features are not permuted: `predict` recomputes them from their factors.
    interactions = {feature.input_name for feature in preprocessor.numeric_features if feature.factors}
    for name in (name for name in dict.fromkeys(column_inputs) if name not in interactions):
        saved = [
            (column, column.copy())
            for column_input, column in zip(column_inputs, columns, strict=True)
            if column_input == name
        ]
        for column, original in saved:
            column[:] = original[permutation]
        error_increases[name] = compute_current_error() - baseline_error
        for column, original in saved:
            column[:] = original
    return error_increases
