"""Compute sufficient statistics by fold and group: in SQL, or by streaming rows through BLAS where that is cheaper."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations, combinations_with_replacement, product

import numpy as np
import pyarrow as pa

from regsql.engines import Engine, LogicalType, Query
from regsql.estimators.moments import MomentAccumulator, Moments, Residualization
from regsql.estimators.prepared_data import FittedPreprocessor, Reweighting
from regsql.models.formula import SqlExpression
from regsql.models.linear import PolynomialBasis
from regsql.models.preprocessing import FeatureSqlBuilder
from regsql.models.split import FOLD_COUNT
from regsql.source.arrow_conversion import coalesce_batches, to_numpy
from regsql.training.design_reader import alias_expressions, build_preprocessing_sql, build_scaled_target_sql
from regsql.training.relation import TrainingRelation
from regsql.training.value_counts import lookup_indexes

# The server's cost of transferring one value, as a number of SUM aggregates.
_SUMS_PER_VALUE = 20
_MIN_CATEGORIES_TO_STREAM = 3  # In SQL, each pair of categories needs a grouping set.
_MAX_GROUPING_SETS = 64  # per query
_SUMS_PER_BATCH = 2_000_000
_MAX_SUMS_PER_QUERY = 5_000_000  # Above this sum count, each fold is queried separately.
_ONE = "1"


@dataclass(frozen=True)
class GramSpec:
    """The definition of a Gram matrix: weighted products of the terms of `basis` and a response."""

    fitted_preprocessor: FittedPreprocessor
    basis: PolynomialBasis
    reweighting: Reweighting | None
    residualization: Residualization

    def build_response_and_weight_sql(
        self, relation: TrainingRelation, prepared: FeatureSqlBuilder
    ) -> tuple[str, str | None]:
        response = build_scaled_target_sql(relation, self.fitted_preprocessor)
        weight = relation.build_filled_sql(relation.weight) if relation.weight else None
        if self.reweighting is None:
            return response, weight
        output, target = prepared.query.add_columns(
            [prepared.add_offsets(self.reweighting.model.build_sql(prepared)), response]
        )
        new_response, factor = self.reweighting.formula(
            SqlExpression(output, relation.dialect), SqlExpression(target, relation.dialect)
        )
        new_weight = SqlExpression(weight or relation.dialect.format_double(1), relation.dialect) * factor
        return new_response.text, new_weight.text


def sum_moments(relation: TrainingRelation, spec: GramSpec, groups: pa.Array | None) -> Moments:
    if groups is not None:
        return _sum_by_group(relation, spec, groups)
    accumulator = MomentAccumulator(spec.basis, FOLD_COUNT, spec.residualization)
    if relation.engine.in_process or (relation.engine.streams_rows and _is_costly_in_sql(spec.basis)):
        _accumulate_batches(relation, spec, accumulator)
    else:
        _sum_in_sql(relation, spec, accumulator)
    return accumulator.build_moments()


def _is_costly_in_sql(basis: PolynomialBasis) -> bool:
    width = len(basis.monomial_indexes) + 1
    n_sums = width * (width + 1) // 2
    n_values = len(basis.preprocessor.numeric_features) + 2  # with the target and the fold
    return n_sums > _SUMS_PER_VALUE * n_values or len(basis.label_ranges) >= _MIN_CATEGORIES_TO_STREAM


def _accumulate_batches(relation: TrainingRelation, spec: GramSpec, accumulator: MomentAccumulator) -> None:
    engine, query = relation.engine, relation.create_query()
    [fold] = query.add_columns([relation.build_fold_sql(query)])
    if not engine.in_process:  # in process, skipping a row is cheaper than filtering it out
        query.add_filter(f"{fold} < {FOLD_COUNT}")
    prepared = build_preprocessing_sql(relation, spec.fitted_preprocessor, query, fold)
    response, weight = spec.build_response_and_weight_sql(relation, prepared)
    values = alias_expressions("dense", [*prepared.build_all_features(), response])
    codes = alias_expressions("code", prepared.build_all_codes())
    columns = values | codes | {"row_fold": fold} | ({"row_weight": weight} if weight else {})
    with engine.stream_batches(query.build_select(columns)) as batches:
        for batch in batches:
            engine.check_timeout()
            arrays = dict(zip(columns, map(to_numpy, batch.columns), strict=True))
            accumulator.add_batch(
                values=[arrays[name] for name in values],
                codes=[arrays[name] for name in codes],
                fold=arrays["row_fold"].astype(np.int8),
                sample_weight=arrays.get("row_weight"),
            )


@dataclass(frozen=True)
class _TrainingQuery:
    """A query over the training rows, and the names of its columns."""

    query: Query
    fold: str
    dense: list[str]  # the intercept, the products, and then the response
    codes: list[str]
    weight: str
    factors: dict[str, list[str]]  # the factors of each column that is a product of several numeric features


def _build_training_query(relation: TrainingRelation, spec: GramSpec) -> _TrainingQuery:
    fitted_preprocessor, basis, query = spec.fitted_preprocessor, spec.basis, relation.create_query()
    fold = relation.build_fold_sql(query)
    query.add_filter(f"{fold} < {FOLD_COUNT}")
    prepared = build_preprocessing_sql(relation, fitted_preprocessor, query, fold)
    response, weight = spec.build_response_and_weight_sql(relation, prepared)
    if basis.degree == 1:
        all_factors = [[number] for number in prepared.build_all_features()]
    else:
        all_factors = basis.build_factors(prepared, list(basis.monomial_indexes)[1:])

    def prevent_underflow(sql: str, centre: float) -> str:
        # PostgreSQL raises an error if a product underflows. Centring, or adding 1e-100, removes such tiny values.
        return sql if centre else f"{sql} + {relation.dialect.format_double(1e-100)}"

    products = [" * ".join(factors) for factors in all_factors]
    original_terms = [_ONE, *products]
    for position, factors in spec.residualization.items():
        parts = zip(original_terms, factors, strict=False)
        products[position - 1] = relation.dialect.build_sum(
            [f"{sql} * {relation.dialect.format_double(k)}" for sql, k in parts if k]
        )
    for i, number in enumerate(fitted_preprocessor.preprocessor.numeric_features):
        products[i] = prevent_underflow(products[i], number.centre)
    dense = alias_expressions("dense", [*products, prevent_underflow(response, fitted_preprocessor.target.centre)])
    codes = alias_expressions("code", prepared.build_all_codes())
    expressions = {"fold": fold} | dense | codes | ({"weight": weight} if weight else {})
    column = dict(zip(expressions, query.add_columns(expressions.values()), strict=True))
    return _TrainingQuery(
        query=query,
        fold=column["fold"],
        dense=[_ONE, *(column[name] for name in dense)],
        codes=[column[name] for name in codes],
        weight=column.get("weight", _ONE),
        factors={
            column[name]: term_factors
            for name, term_factors in zip(dense, all_factors, strict=False)
            if len(term_factors) > 1
        },
    )


def _build_sum_sql(*factors: str) -> str:
    summand = " * ".join(factor for factor in factors if factor != _ONE)
    return f"SUM({summand})" if summand else "COUNT(*)"


def _build_distinct_sums(training: _TrainingQuery, columns: Sequence[str]) -> tuple[list[str], list[int]]:
    """Return the SQL aggregates, starting with the row count, and the index of the aggregate of each pair of `columns`.

    Pairs with the same product, such as x² · z² and xz · xz, share one aggregate.
    """
    aggregates, index_by_pair = ["COUNT(*)"], []
    index_by_product: dict[tuple[str, ...], int] = {}
    for pair in combinations_with_replacement(columns, 2):
        factors = (factor for column in pair if column != _ONE for factor in training.factors.get(column, [column]))
        sorted_factors = tuple(sorted(factors))
        if sorted_factors not in index_by_product:
            index_by_product[sorted_factors] = len(aggregates)
            aggregates.append(_build_sum_sql(training.weight, *pair))
        index_by_pair.append(index_by_product[sorted_factors])
    return aggregates, index_by_pair


def _sum_cross_products(
    engine: Engine,
    training: _TrainingQuery,
    columns: Sequence[str],
    group: str | None = None,
    groups: pa.Array | None = None,
) -> Moments:
    """Sum the product of each pair of `columns` by fold, and by the column `group` if its values `groups` are given."""
    aggregates, index_by_pair = _build_distinct_sums(training, columns)
    keys = {"row_fold": training.fold} | ({"row_group": group} if group else {})
    sums = np.zeros((1 if groups is None else len(groups) + 1, FOLD_COUNT, len(aggregates)))
    # The database keeps all sums of a query in memory, which for an in-process engine is the client's memory.
    is_large = engine.in_process and sums.size > _MAX_SUMS_PER_QUERY
    conditions = [f"{training.fold} = {fold}" for fold in range(FOLD_COUNT)] if is_large else ["TRUE"]
    for start, condition in product(range(0, len(aggregates), engine.max_aggregates), conditions):
        chunk = slice(start, start + engine.max_aggregates)
        totals = alias_expressions(
            "total", [engine.dialect.cast_to(sql, LogicalType.NUMBER) for sql in aggregates[chunk]]
        )
        select = training.query.build_select(keys | totals, f"WHERE {condition} GROUP BY {', '.join(keys.values())}")
        with engine.stream_batches(select) as reader:
            for result in coalesce_batches(reader, _SUMS_PER_BATCH // len(totals)):
                index = 0 if groups is None else lookup_indexes(result["row_group"], groups)
                values = np.column_stack([to_numpy(result[name]) for name in totals])
                np.add.at(sums[..., chunk], (index, to_numpy(result["row_fold"])), values)
    sums[0] = sums.sum(axis=0)  # the pooled model covers all rows
    left, right = np.triu_indices(len(columns))
    index_by_cell = np.empty((len(columns), len(columns)), dtype=np.intp)
    index_by_cell[left, right] = index_by_cell[right, left] = index_by_pair
    return Moments(sums.take(index_by_cell, axis=-1), sums[..., 0].copy())


def _sum_in_sql(relation: TrainingRelation, spec: GramSpec, accumulator: MomentAccumulator) -> None:
    training = _build_training_query(relation, spec)
    moments = _sum_cross_products(relation.engine, training, training.dense)
    accumulator.dense, accumulator.row_counts = moments.gram[0], moments.row_counts[0]
    categories = range(len(training.codes))
    grouping_sets = [*combinations(categories, 1), *combinations(categories, 2)]
    for start in range(0, len(grouping_sets), _MAX_GROUPING_SETS):
        _sum_by_level(relation.engine, training, grouping_sets[start : start + _MAX_GROUPING_SETS], accumulator)


def _sum_by_level(
    engine: Engine, training: _TrainingQuery, grouping_sets: Sequence[tuple[int, ...]], accumulator: MomentAccumulator
) -> None:
    """Sum the dense columns by level for each one-category grouping set, and the weights by level pair otherwise."""
    categories = sorted({i for members in grouping_sets for i in members})
    key_lists = [", ".join([training.fold, *(training.codes[i] for i in members)]) for members in grouping_sets]
    codes = {f"code_{i}": f"COALESCE({training.codes[i]}, -1)" for i in categories}
    sums = [_build_sum_sql(training.weight, column) for column in training.dense]
    totals = alias_expressions("total", [engine.dialect.cast_to(sql, LogicalType.NUMBER) for sql in sums])
    grouping = f"GROUP BY GROUPING SETS ({', '.join(f'({keys})' for keys in key_lists)})"
    result = engine.fetch_arrow(training.query.build_select({"row_fold": training.fold} | codes | totals, grouping))
    folds = to_numpy(result["row_fold"])
    level_codes = {i: to_numpy(result[f"code_{i}"]) for i in categories}
    values = np.column_stack([to_numpy(result[name]) for name in totals])
    for members in grouping_sets:
        in_set = np.all([(level_codes[i] >= 0) == (i in members) for i in categories], axis=0)
        cells = (folds[in_set], *(level_codes[i][in_set] for i in members))
        if len(members) == 1:
            accumulator.level_sums[members[0]][cells] = values[in_set]
        else:
            accumulator.pair_sums[members[0], members[1]][cells] = values[in_set, 0]


def _sum_by_group(relation: TrainingRelation, spec: GramSpec, groups: pa.Array) -> Moments:
    assert relation.group
    basis, training = spec.basis, _build_training_query(relation, spec)
    by_position = dict(zip([*basis.monomial_indexes.values(), basis.size], training.dense, strict=True))
    for code, positions in zip(training.codes, basis.label_ranges, strict=True):
        for level_code, position in enumerate(positions, 1):
            by_position[position] = f"CASE WHEN {code} = {level_code} THEN 1 ELSE 0 END"
    [group] = training.query.add_columns([relation.get_column_sql(relation.group)])
    columns = [by_position[position] for position in sorted(by_position)]
    return _sum_cross_products(relation.engine, training, columns, group, groups)
