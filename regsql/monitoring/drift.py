"""Detects input drift between new rows and training rows. It needs no labels."""

from collections.abc import Collection, Mapping
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np

from regsql.engines import LogicalType, Query
from regsql.errors import ModelWarning
from regsql.estimators.design import Array
from regsql.formatting import format_number
from regsql.models.distribution import Distribution
from regsql.models.inputs import FeatureType
from regsql.scoring.scorer import SqlScorer
from regsql.source.arrow_conversion import to_numpy
from regsql.source.table import Source

_SAMPLE_ROWS = 20_000
_SAMPLE_CELLS = 1_000_000
_LARGE_PSI = 0.25
# The false-positive rate per refresh, corrected for the number of inputs.
_FALSE_ALARM_RATE = 0.001
# Hysteresis: a warning clears with _MIN_RECOVERY_ROWS rows, if p >= _RECOVERY_P_VALUE or PSI <= _LARGE_PSI / 2.
_RECOVERY_P_VALUE, _MIN_RECOVERY_ROWS = 0.1, 30
_UNSEEN, _MISSING = -1, -2


@dataclass(frozen=True)
class FeatureDrift:
    """The drift statistics of one input, over one dataset's new rows."""

    dataset: str
    feature: str
    n: int
    psi: float
    p_value: float
    missing_pct: float
    unseen_pct: float | None  # categorical inputs only
    outside_pct: float | None  # numeric inputs only

    def to_row(self, was_flagged: bool, test_count: int) -> dict[str, object]:
        """Returns a row of the `drift` view. `test_count` is the number of tests, for the Bonferroni correction."""
        if was_flagged:
            is_flagged = self.n < _MIN_RECOVERY_ROWS or (self.psi > _LARGE_PSI / 2 and self.p_value < _RECOVERY_P_VALUE)
        else:
            is_flagged = self.psi > _LARGE_PSI and self.p_value < _FALSE_ALARM_RATE / test_count
        return {name: value for name, value in asdict(self).items() if name != "p_value"} | {"flagged": is_flagged}


def build_drift_warning(row: Mapping[str, Any]) -> ModelWarning:
    return ModelWarning(
        "drift",
        f'"{row["feature"]}" has drifted: the new rows of {row["dataset"]} differ in distribution from the '
        f"training rows (PSI {format_number(row['psi'], 2)} on the latest {row['n']:,}). "
        "Check their source, or run `fit` again.",
        row["feature"],
    )


def measure_drift(
    scorer: SqlScorer, source: Source, new_rows: Query, reference: Mapping[str, Distribution]
) -> list[FeatureDrift]:
    """Returns each input's drift from `reference` in `new_rows`, sampled down to about _SAMPLE_ROWS rows or fewer."""
    names = [name for name in scorer.model.used_inputs if name in reference]
    n = int(source.engine.fetch_scalar(new_rows.build_select(["COUNT(*)"]))) if names else 0
    if not n:
        return []
    fraction = min(_SAMPLE_ROWS, max(1000, _SAMPLE_CELLS // len(names))) / n
    columns = {f"c{i}": _build_observed_sql(scorer, source, name, reference[name]) for i, name in enumerate(names)}
    sampled = f"WHERE RANDOM() < {source.dialect.format_double(fraction)}" if fraction < 1 else ""
    sample = source.engine.fetch_arrow(new_rows.build_select(columns, sampled))
    return [
        _compute_feature_drift(
            source.name, name, n, to_numpy(values), reference[name], scorer.model.inputs[name].training_range
        )
        for name, values in zip(names, sample.columns, strict=True)
    ]


def _build_observed_sql(scorer: SqlScorer, source: Source, name: str, distribution: Distribution) -> str:
    """Returns non-NULL SQL for the input `name`: its numeric value, or its category's bin index."""
    dialect = source.dialect
    if not distribution.levels:
        not_a_number = dialect.cast_to("'NaN'", LogicalType.NUMBER)
        return f"COALESCE({dialect.nullify_non_finite(source.read_as(name, FeatureType.NUMBER))}, {not_a_number})"
    text = source.read_as(name, FeatureType.TEXT)
    category = next(each for each in scorer.model.preprocessor.categories if each.input == name)
    is_unseen = f"{category.build_level_index_sql(dialect, lambda _: text)} = 0"
    bin_ = dialect.build_index_lookup(text, distribution.levels)
    return f"CASE WHEN {text} IS NULL THEN {_MISSING} WHEN {is_unseen} THEN {_UNSEEN} ELSE {bin_} END"


def _compute_feature_drift(
    dataset: str, name: str, n: int, values: Array, distribution: Distribution, value_range: Collection[float] | None
) -> FeatureDrift:
    unseen_pct = outside_pct = None
    if distribution.levels:
        missing = values == _MISSING
        bins = np.maximum(values[~missing], 0)
        unseen_pct = 100 * float(np.mean(values == _UNSEEN))
    else:
        missing = np.isnan(values)
        bins = np.searchsorted(distribution.edges, values[~missing])
        outside_pct = (
            100 * float(np.mean((values < min(value_range)) | (values > max(value_range)))) if value_range else None
        )
    observed = np.append(np.bincount(bins, minlength=len(distribution.counts) - 1), missing.sum())
    psi, p_value = _compute_divergence(observed, np.array(distribution.counts))
    return FeatureDrift(dataset, name, n, psi, p_value, 100 * float(missing.mean()), unseen_pct, outside_pct)


def _compute_divergence(observed: Array, expected: Array) -> tuple[float, float]:
    """Returns the population stability index, and the p-value of the G-test of homogeneity."""
    from scipy.special import chdtrc, xlogy

    table = np.array([observed, expected], dtype=float)[:, (observed + expected) > 0]
    # A pseudocount of 0.5 keeps the PSI finite if a bin is empty.
    new, old = (table + 0.5) / (table + 0.5).sum(axis=1, keepdims=True)
    psi = float(np.sum((new - old) * np.log(new / old)))
    independent = np.outer(table.sum(axis=1), table.sum(axis=0)) / table.sum()
    statistic = 2 * xlogy(table, table / independent).sum()
    return psi, float(chdtrc(max(table.shape[1] - 1, 1), max(statistic, 0)))
