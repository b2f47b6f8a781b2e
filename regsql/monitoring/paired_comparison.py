"""A paired comparison of two versions' errors, on the rows of one table that neither has trained on."""

import math
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np

from regsql.catalog.datasets import Dataset
from regsql.catalog.versions import ModelVersion, Version
from regsql.engines import Engine, Query, Table
from regsql.errors import RegsqlError
from regsql.estimators.design import Array
from regsql.models.formula import SqlExpression, square
from regsql.models.inputs import FeatureType
from regsql.models.split import TEST, TRAIN, SplitGroup
from regsql.scoring.scorer import SqlScorer
from regsql.source.split_membership import build_split_code_sql
from regsql.source.table import open_source

MIN_SPLIT_GROUPS = 5
_COVERAGE = 0.95


@dataclass(frozen=True)
class MetricDifference:
    """One error metric of both models, and the confidence interval of `first` minus `second`."""

    first: float
    second: float
    low: float
    high: float

    @property
    def is_insignificant(self) -> bool:
        return self.low <= 0 <= self.high or math.isclose(self.first, self.second, rel_tol=1e-9)


@dataclass(frozen=True)
class PairedComparison:
    n_rows: int
    rmse: MetricDifference
    mae: MetricDifference


class ComparedModel:
    """One of the two compared versions, bound to the comparison table."""

    def __init__(
        self,
        engine: Engine,
        version: Version,
        table: Table,
        datasets: list[Dataset],
        prefix: str,
        *,
        is_new: bool = False,
    ) -> None:
        """`datasets` belong to the model of `version`. `is_new` means that this run fitted `version`."""
        self.version, self._is_training_table, self._is_new = version, version.training_table == table, is_new
        stored = [each for each in datasets if each.table == table and each.version == version.number]
        self._stored = next((each for each in stored if each.role != "predict"), None)
        if options := version.options:
            self.target, where = options.target, options.where if self._is_training_table else None
            self.source = open_source(engine, table, where, options, with_split=self._is_training_table, prefix=prefix)
            SqlScorer(engine, version).check_columns(self.source)
        elif self._stored and self._stored.actual:
            self.target, self.source = self._stored.actual, open_source(engine, table, self._stored.selection.where)
        else:
            raise RegsqlError(
                f'"{version.model}" has no predictions for {engine.tables.format_name(table)}. Evaluate it first.'
            )

    @property
    def actual(self) -> str:
        return self.source.read_as(self.target, FeatureType.NUMBER)

    @property
    def split_group_sql(self) -> str | None:
        """The SQL of the split group, which identifies dependent rows; None if rows are independent."""
        split = self.version.require_artifact().split if self._is_training_table else None
        return self.source.build_split_identity_sql(split) if split and split.group_type is not SplitGroup.ROW else None

    def filter_unseen_rows(self, query: Query) -> str | None:
        """Filters `query` to rows that the version was not trained on, and returns a condition for its test rows."""
        if not self._is_training_table:
            return None
        if self._is_new:
            query.add_filter(self.source.build_is_test_sql(self.version.require_artifact().split))
            return "TRUE"
        code = build_split_code_sql(self.source, query, self.version, self._stored)
        query.add_filter(f"{code} <> {TRAIN}")
        return f"{code} = {TEST}"

    def build_prediction_sql(self, query: Query, is_test: str | None) -> str:
        """Returns the prediction SQL. In a time series, the holdout model scores the rows that meet `is_test`."""
        engine, source = self.source.engine, self.source
        if not isinstance(self.version, ModelVersion):
            assert self._stored and self._stored.predicted
            return source.dialect.nullify_non_finite(source.read_as(self._stored.predicted, FeatureType.NUMBER))
        final_sql = SqlScorer(engine, self.version).build_prediction_sql(source, query)
        if is_test is None or self.version.artifact.holdout_model is None:
            return final_sql
        holdout_sql = SqlScorer(engine, self.version, holdout=True).build_prediction_sql(source, query)
        return f"CASE WHEN {is_test} THEN {holdout_sql} ELSE {final_sql} END"


def compare_models(first: ComparedModel, second: ComparedModel) -> PairedComparison | None:
    """Compares the errors of `first` and `second`, or returns None below MIN_SPLIT_GROUPS out-of-sample groups."""
    engine, dialect = first.source.engine, first.source.dialect
    query = first.source.build_joint_query(second.source)
    query.add_filter(f"{dialect.is_finite(first.actual)} AND {first.actual} = {second.actual}")
    test_rows = [side.filter_unseen_rows(query) for side in (first, second)]
    errors = query.add_columns(
        [
            f"{side.build_prediction_sql(query, is_test)} - {first.actual}"
            for side, is_test in zip((first, second), test_rows, strict=True)
        ]
    )
    query.add_filter(" AND ".join(f"{error} IS NOT NULL" for error in errors))
    squares = [square(SqlExpression(error, dialect)).text for error in errors]
    absolute_errors = [f"SQRT({each})" for each in squares]
    # Sum the per-row differences, to avoid cancellation when the models are nearly identical.
    terms = [
        dialect.format_double(1),
        f"{squares[0]} - {squares[1]}",
        squares[1],
        f"{absolute_errors[0]} - {absolute_errors[1]}",
        absolute_errors[1],
    ]
    split_group = first.split_group_sql or second.split_group_sql
    group_sums = query.build_select(
        {f"t{i}": f"SUM({term})" if split_group else term for i, term in enumerate(terms)},
        f"GROUP BY {split_group}" if split_group else "",
    )
    pairs = list(combinations_with_replacement(range(len(terms)), 2))
    sums = ["COUNT(*)", *(f"SUM(t{i})" for i in range(len(terms))), *(f"SUM(t{i} * t{j})" for i, j in pairs)]
    [(n_split_groups, *found)] = engine.fetch_all(f"SELECT {', '.join(sums)} FROM ({group_sums}) AS units")
    if n_split_groups < MIN_SPLIT_GROUPS:
        return None
    products = np.zeros((len(terms), len(terms)))
    for (i, j), value in zip(pairs, found[len(terms) :], strict=True):
        products[i, j] = products[j, i] = value
    return _compute_paired_comparison(n_split_groups, np.array(found[: len(terms)]), products)


def _compute_paired_comparison(n_split_groups: int, totals: Array, products: Array) -> PairedComparison:
    """Computes the RMSE and MAE differences from `totals` and `products`, with delta-method standard errors."""
    from scipy.special import stdtrit

    n_rows, means = totals[0], totals / totals[0]

    def build_difference(first: float, second: float, slopes: list[float]) -> MetricDifference:
        influence = np.array([-(means[1:] @ slopes), *slopes])
        variance = max(influence @ products @ influence, 0) / n_rows**2 * n_split_groups / (n_split_groups - 1)
        margin = float(stdtrit(n_split_groups - 1, (1 + _COVERAGE) / 2) * math.sqrt(variance))
        return MetricDifference(first, second, first - second - margin, first - second + margin)

    _, mse_difference, mse, mae_difference, mae = means.tolist()
    first, second = math.sqrt(max(mse + mse_difference, 1e-120)), math.sqrt(mse)
    rmse = build_difference(first, second, [1 / (2 * first), 1 / (2 * first) - 1 / (2 * second), 0, 0])
    return PairedComparison(round(n_rows), rmse, build_difference(mae + mae_difference, mae, [0, 0, 1, 0]))
