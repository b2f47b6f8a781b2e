"""Value counts: category levels, panel levels, the groups of --by, and duplicate values in a sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from regsql import limits
from regsql.errors import RegsqlError
from regsql.estimators.design import Array
from regsql.models.preprocessing import CategoricalFeature
from regsql.models.split import FOLD_COUNT
from regsql.source.arrow_conversion import to_numpy
from regsql.training.relation import TrainingRelation


@dataclass(frozen=True)
class LevelCounts:
    """The most frequent levels in the training rows, in alphabetical order."""

    levels: list[str]
    counts_by_fold: Array  # levels × folds
    sums_by_fold: Array  # target sums, levels × folds
    truncated: bool  # whether the number of levels exceeded `limits.MAX_LEVELS`
    covers_all_rows: bool  # whether every row, including non-training rows, has one of `levels`

    @property
    def row_counts(self) -> Array:
        return np.asarray(self.counts_by_fold.sum(axis=1))

    @property
    def target_sums(self) -> Array:
        return np.asarray(self.sums_by_fold.sum(axis=1))


def count_levels(relation: TrainingRelation, category: CategoricalFeature) -> LevelCounts:
    query = relation.create_query()
    fold = relation.build_fold_sql(query)
    level = category.build_level_sql(relation.dialect, relation.get_column_sql)
    rows = query.build_select({"level": level, "fold": fold, "y": relation.build_filled_sql(relation.target)})
    cells = f"SELECT level, fold, COUNT(*) AS n, SUM(y) AS total FROM ({rows}) AS r GROUP BY level, fold"
    by_fold = [
        f"SUM(CASE WHEN fold = {k} THEN {prefix} ELSE 0 END) AS {prefix}_{k}"
        for prefix in ("n", "total")
        for k in range(FOLD_COUNT)
    ]
    n_train = f"SUM(CASE WHEN fold < {FOLD_COUNT} THEN n ELSE 0 END)"
    result = relation.engine.fetch_arrow(
        f"SELECT level, {n_train} > 0 AS is_trained_on, {', '.join(by_fold)} FROM ({cells}) AS c "
        f"GROUP BY level ORDER BY {n_train} DESC, level LIMIT {limits.MAX_LEVELS + 1}"
    )
    n_levels = sum(result["is_trained_on"].to_pylist())
    levels = result["level"].to_pylist()[: min(n_levels, limits.MAX_LEVELS)]
    order = sorted(range(len(levels)), key=lambda i: _get_sort_key(levels[i]))

    def build_matrix(prefix: str) -> Array:
        return np.array([result[f"{prefix}_{k}"].to_pylist() for k in range(FOLD_COUNT)], dtype=float).T[order]

    return LevelCounts(
        [levels[i] for i in order],
        build_matrix("n"),
        build_matrix("total"),
        truncated=n_levels > limits.MAX_LEVELS,
        covers_all_rows=len(levels) == len(result),
    )


def _get_sort_key(level: str) -> tuple[int, str]:
    """Return a sort key for `level` that puts integers first, in numeric order."""
    return len(level) if level.isdecimal() else 99, level


def list_groups(relation: TrainingRelation) -> pa.Array:
    assert relation.group
    group = relation.get_column_sql(relation.group)
    distinct = relation.create_query().build_select(
        [f"DISTINCT {group} AS g"], f"WHERE {group} IS NOT NULL LIMIT {limits.MAX_GROUPS + 1}"
    )
    names = relation.engine.fetch_arrow(distinct)["g"].combine_chunks()
    if len(names) > limits.MAX_GROUPS:
        raise RegsqlError(
            f"--by {relation.group} makes more than {limits.MAX_GROUPS:,} groups, which is the limit. "
            "Group by a coarser column, or fit part of the table with --where."
        )
    return names.sort()


def count_panel_levels(relation: TrainingRelation, name: str) -> pa.Table:
    """Return each `level` of the --absorb or --cluster column `name`, sorted, with its training row count `n`."""
    query, level = relation.create_query(), relation.panel[name]
    clauses = f"WHERE {relation.build_fold_sql(query)} < {FOLD_COUNT} GROUP BY 1 LIMIT {limits.MAX_ABSORBED_LEVELS + 1}"
    result = relation.engine.fetch_arrow(query.build_select({"level": level, "n": "COUNT(*)"}, clauses))
    if len(result) > limits.MAX_ABSORBED_LEVELS:
        raise RegsqlError(
            f'"{name}" has more than {limits.MAX_ABSORBED_LEVELS:,} levels, which is the limit for --absorb and '
            "--cluster. Use a coarser column, or fit part of the table with --where."
        )
    return result.sort_by("level").combine_chunks()


def lookup_indexes(column: Any, names: pa.Array) -> Array:
    """Return the 1-based index in `names` of each value of `column`, or 0 for a value that is not in `names`."""
    import pyarrow.compute as pc

    result = pc.index_in(column, value_set=names).combine_chunks()
    if not result.null_count:
        return to_numpy(result).astype(np.intp) + 1
    indexes = np.zeros(len(result), dtype=np.intp)
    indexes[to_numpy(pc.indices_nonzero(result.is_valid()))] = to_numpy(result.drop_null()) + 1
    return indexes


_SIGNIFICANCE_LEVEL = 0.001


@dataclass(frozen=True)
class DuplicateStats:
    """The row count, target mean and target variance of each distinct value."""

    row_counts: Array
    means: Array  # of the target
    variances: Array

    @property
    def n_rows(self) -> int:
        return int(self.row_counts.sum())

    @property
    def n_distinct(self) -> int:
        return len(self.row_counts)

    @property
    def mean_duplicates(self) -> float:
        """The mean, over rows, of the number of other rows with the same value."""
        return float(self.row_counts @ (self.row_counts - 1)) / max(self.n_rows, 1)

    @property
    def collision_probability(self) -> float:
        """The probability that two rows have the same value."""
        return self.mean_duplicates / max(self.n_rows - 1, 1)

    def has_clustered_targets(self) -> bool:
        """Return whether the target mean differs significantly between the distinct values, by one-way ANOVA."""
        from scipy.special import fdtrc

        df_between, df_within = self.n_distinct - 1, self.n_rows - self.n_distinct
        if min(df_between, df_within) < 1:
            return False
        between = self.row_counts @ (self.means - np.average(self.means, weights=self.row_counts)) ** 2 / df_between
        within = self.row_counts @ self.variances / df_within
        if not within:
            return bool(between)
        return bool(fdtrc(df_between, df_within, between / within) < _SIGNIFICANCE_LEVEL)


def count_duplicates(sample: TrainingRelation, names: Sequence[str], *, skip_null: bool) -> DuplicateStats:
    values, target = [sample.get_column_sql(name) for name in names], sample.get_column_sql(sample.target)
    columns = {"n": "COUNT(*)", "mean": f"AVG({target})", "variance": f"VAR_POP({target})"}
    condition = " AND ".join(f"{value} IS NOT NULL" for value in values) if skip_null else "TRUE"
    result = sample.engine.fetch_arrow(
        sample.create_query().build_select(columns, f"WHERE {condition} GROUP BY {', '.join(values)}")
    )
    return DuplicateStats(to_numpy(result["n"]).astype(float), to_numpy(result["mean"]), to_numpy(result["variance"]))
