"""Read the rows of a training relation into NumPy arrays, raw or preprocessed."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow as pa

from regsql.engines import LogicalType, Query
from regsql.estimators.design import Array, PreparedRows
from regsql.estimators.prepared_data import FittedPreprocessor
from regsql.models.preprocessing import CrossFitEncodings, FeatureSqlBuilder
from regsql.models.split import FOLD_COUNT
from regsql.source.arrow_conversion import coalesce_batches, to_numpy
from regsql.training.relation import TrainingRelation
from regsql.training.value_counts import lookup_indexes

_TEST_FOLD = FOLD_COUNT + 1
_MIN_BATCH_ROWS = 250_000
_MAX_BATCH_CELLS = 8_000_000


def build_preprocessing_sql(
    relation: TrainingRelation, fitted_preprocessor: FittedPreprocessor, query: Query, fold: str
) -> FeatureSqlBuilder:
    return FeatureSqlBuilder(
        fitted_preprocessor.preprocessor,
        query,
        relation.get_column_sql,
        relation.non_null_columns,
        CrossFitEncodings(fold, fitted_preprocessor.encodings),
    )


def build_scaled_target_sql(relation: TrainingRelation, fitted_preprocessor: FittedPreprocessor) -> str:
    return fitted_preprocessor.target.build_scaled_sql(relation.dialect, relation.build_filled_sql(relation.target))


def alias_expressions(prefix: str, expressions: Sequence[str]) -> dict[str, str]:
    """Map the aliases `prefix`_0, `prefix`_1, ... to `expressions`, for a select list."""
    return {f"{prefix}_{i}": sql for i, sql in enumerate(expressions)}


def read_training_values(sample: TrainingRelation, expressions: Mapping[str, str]) -> dict[str, Array]:
    """Evaluate the numeric `expressions` on the training rows of the in-memory `sample`. Missing values are NaN."""
    query, dialect = sample.create_query(), sample.dialect
    fold = sample.build_fold_sql(query)
    nan_sql = dialect.cast_to("'nan'", LogicalType.NUMBER)
    columns = alias_expressions(
        "found", [f"COALESCE({dialect.nullify_non_finite(sql)}, {nan_sql})" for sql in expressions.values()]
    )
    # A pseudo-random order that does not depend on the engine's row order.
    order = f"{sample.split_expressions.split_hash}, {sample.get_column_sql(sample.target)}"
    table = sample.engine.fetch_arrow(query.build_select(columns, f"WHERE {fold} < {FOLD_COUNT} ORDER BY {order}"))
    return {name: to_numpy(table[alias]) for name, alias in zip(expressions, columns, strict=True)}


@dataclass(frozen=True)
class LevelDictionaries:
    """The dictionaries that map the group and panel codes of `PreparedRows` to values."""

    groups: pa.Array | None = None
    panel: Sequence[pa.Array] = ()  # one array per --absorb or --cluster column


def read_design(
    relation: TrainingRelation,
    fitted_preprocessor: FittedPreprocessor,
    dictionaries: LevelDictionaries,
    condition: str = "TRUE",
    masked_columns: Sequence[str] = (),
) -> tuple[PreparedRows, PreparedRows]:
    """Return the preprocessed (training, test) rows that satisfy `condition`, each in a deterministic random order.

    The numeric features in `masked_columns` are preprocessed as missing values.
    """
    query = relation.create_query()
    query.add_filter(f"{relation.build_is_present_sql(relation.target)} AND {condition}")
    [fold] = query.add_columns([relation.build_fold_sql(query)])
    nulls = dict.fromkeys(masked_columns, relation.dialect.cast_to("NULL", LogicalType.NUMBER))
    masked = replace(
        relation,
        expressions=relation.expressions | nulls,
        non_null_columns=relation.non_null_columns.difference(masked_columns),
    )
    columns = _build_design_columns(
        relation, fitted_preprocessor, build_preprocessing_sql(masked, fitted_preprocessor, query, fold)
    ) | {
        "row_actual": relation.get_column_sql(relation.target),
        "row_fold": f"CASE WHEN {relation.build_is_test_sql()} THEN {_TEST_FOLD} ELSE {fold} END",
        "row_draw": relation.split_expressions.split_hash,
    }
    if relation.group:
        columns["row_group"] = relation.dialect.cast_to(relation.get_column_sql(relation.group), LogicalType.TEXT)
    rows = _to_design(relation.engine.fetch_arrow(query.build_select(columns)), dictionaries)
    order = np.lexsort([rows.actual, rows.split_group])

    def select_rows(mask: Array) -> PreparedRows:
        selected = rows.select_rows(order[mask[order]])
        return replace(
            selected,
            numeric_features=np.asfortranarray(selected.numeric_features),
            codes=np.asfortranarray(selected.codes),
        )

    test = select_rows(rows.fold == _TEST_FOLD)
    return select_rows(rows.fold < FOLD_COUNT), replace(test, sample_weight=np.ones(len(test)))


def stream_design(
    relation: TrainingRelation,
    fitted_preprocessor: FittedPreprocessor,
    dictionaries: LevelDictionaries,
    batch_size: int,
    order_by: Sequence[str],
) -> Iterator[PreparedRows]:
    """Yield all preprocessed training rows in batches of up to `batch_size`, sorted by the panel columns `order_by`."""
    query = relation.create_query()
    fold = relation.build_fold_sql(query)
    query.add_filter(f"{fold} < {FOLD_COUNT}")
    columns = _build_design_columns(
        relation, fitted_preprocessor, build_preprocessing_sql(relation, fitted_preprocessor, query, fold)
    )
    positions = [str(1 + list(columns).index(f"panel_{list(relation.panel).index(name)}")) for name in order_by]
    # Each level lookup costs time proportional to the number of levels, so fetch large batches to amortize it.
    fetch_size = min(max([_MIN_BATCH_ROWS, *map(len, dictionaries.panel)]), _MAX_BATCH_CELLS // len(columns))
    with relation.engine.stream_batches(
        query.build_select(columns, f"ORDER BY {', '.join(positions)}" if order_by else "")
    ) as reader:
        for table in coalesce_batches(reader, fetch_size):
            relation.engine.check_timeout()
            rows = _to_design(table, dictionaries)
            yield from (rows.select_rows(slice(start, start + batch_size)) for start in range(0, len(rows), batch_size))


def _build_design_columns(
    relation: TrainingRelation, fitted_preprocessor: FittedPreprocessor, prepared: FeatureSqlBuilder
) -> dict[str, str]:
    columns = alias_expressions("number", prepared.build_all_features()) | alias_expressions(
        "code", prepared.build_all_codes()
    )
    columns |= alias_expressions("panel", list(relation.panel.values())) | {
        "row_scaled": build_scaled_target_sql(relation, fitted_preprocessor)
    }
    if relation.weight:
        columns["row_weight"] = relation.build_filled_sql(relation.weight)
    if fitted_preprocessor.preprocessor.exposure:
        columns["row_offset"] = prepared.add_offsets(relation.dialect.format_double(0))
    return columns


def _to_design(table: pa.Table, dictionaries: LevelDictionaries) -> PreparedRows:
    """Convert `table` to `PreparedRows`. An optional column absent from `table` is filled with its default."""
    column_names = table.column_names

    def get_column(name: str, default: float) -> Array:
        return to_numpy(table[name]) if name in column_names else np.broadcast_to(default, len(table))

    def stack_columns(columns: Sequence[Array], dtype: type) -> Array:
        return np.array(columns, dtype=dtype).reshape(len(columns), len(table)).T

    return PreparedRows(
        numeric_features=stack_columns(
            [to_numpy(table[name]) for name in column_names if name.startswith("number")], float
        ),
        codes=stack_columns([to_numpy(table[name]) for name in column_names if name.startswith("code")], np.intp),
        scaled_target=get_column("row_scaled", 0.0),
        actual=get_column("row_actual", np.nan),
        sample_weight=get_column("row_weight", 1.0),
        offset=get_column("row_offset", 0.0),
        fold=get_column("row_fold", 0).astype(np.intp, copy=False),
        group=np.broadcast_to(0, len(table))
        if dictionaries.groups is None
        else lookup_indexes(table["row_group"], dictionaries.groups),
        split_group=get_column("row_draw", 0),
        panel_codes=stack_columns(
            [lookup_indexes(table[f"panel_{i}"], levels) for i, levels in enumerate(dictionaries.panel)], np.intp
        ),
    )
