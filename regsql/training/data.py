"""`TrainingData`: the query interface to the source and its sample, used after planning."""

import logging
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pyarrow as pa

from regsql.engines.duckdb import InMemoryDuckDB
from regsql.errors import RegsqlError
from regsql.estimators.design import Array, PreparedRows
from regsql.estimators.moments import Moments, Residualization
from regsql.estimators.prepared_data import FittedPreprocessor, PanelColumn, Reweighting
from regsql.models.inputs import FeatureType, build_epoch_days_sql, infer_feature_type
from regsql.models.linear import PolynomialBasis, build_group_name_sql
from regsql.models.preprocessing import CategoricalFeature
from regsql.models.sentinels import mask_sentinel_dates
from regsql.models.split import FOLD_COUNT, HASH_MODULUS, Split, SplitGroup
from regsql.options import FitOptions
from regsql.source.aggregates import compute_aggregates
from regsql.source.arrow_conversion import to_numpy
from regsql.source.column_stats import ColumnStats, compute_column_stats, compute_key_stats
from regsql.source.table import PREVIEW_ROWS, Source
from regsql.training.design_reader import LevelDictionaries, read_design, read_training_values, stream_design
from regsql.training.relation import RowFilter, TrainingRelation
from regsql.training.sampling import Sample, Sampler, build_sample_condition
from regsql.training.splitting import create_grouped_split, create_row_split, create_temporal_split
from regsql.training.sufficient_statistics import GramSpec, sum_moments
from regsql.training.value_counts import (
    DuplicateStats,
    LevelCounts,
    count_duplicates,
    count_levels,
    count_panel_levels,
    list_groups,
)

log = logging.getLogger("regsql")


@dataclass(frozen=True)
class TrainingData:
    """The labelled rows of a source and their split. Queries use the in-memory sample if it contains every row."""

    name: str
    columns: Mapping[str, ColumnStats]
    sampled_text_columns: Sequence[str]  # the columns that the sample stores as text
    _options: FitOptions
    _source: Source
    _sampler: Sampler
    _table: TrainingRelation
    _sample: Sample

    @property
    def split(self) -> Split:
        return self._table.split

    @property
    def non_null_columns(self) -> frozenset[str]:
        """The columns that are known to have no missing value for the duration of this run."""
        return self._table.non_null_columns

    @property
    def is_fully_sampled(self) -> bool:
        """Whether the sample contains every labelled row."""
        return self._sample.is_complete

    @property
    def sample_fraction(self) -> float:
        return self._sample.n_rows / self.n_labelled

    @property
    def has_split_groups(self) -> bool:
        """Whether rows are grouped by entity or as duplicates, and so are not independent."""
        return self.split.group_type is not SplitGroup.ROW

    @property
    def has_complete_split_groups(self) -> bool:
        """Whether the sample contains all rows of each sampled split group."""
        return self._sample.has_complete_split_groups

    @property
    def is_time_series(self) -> bool:
        return self.split.strategy.has_temporal_folds

    @property
    def n_rows(self) -> int:
        return self.columns[self._table.target].n_rows

    @property
    def n_labelled(self) -> int:
        return self.columns[self._table.target].n_present

    @cached_property
    def n_train(self) -> int:
        """The number of training rows: exact if the sample is complete, and otherwise estimated from the sample."""
        n_sampled = _aggregate_training_rows(self._sample.relation, "COUNT(*)")
        return round(n_sampled * self.n_labelled / self._sample.n_rows)

    @cached_property
    def _groups(self) -> pa.Array | None:
        return list_groups(self._full_relation) if self._table.group else None

    @cached_property
    def group_names(self) -> Sequence[str] | None:
        """The groups of --by, in the order of their indexes in sufficient statistics and designs."""
        return None if self._groups is None else list(self._groups.to_pylist())

    @cached_property
    def _panel_levels(self) -> dict[str, pa.Table]:
        return {name: count_panel_levels(self._full_relation, name) for name in self._table.panel}

    @cached_property
    def panel_columns(self) -> Sequence[PanelColumn]:
        absorbed, clusters = self._options.absorb, self._options.cluster
        return [
            PanelColumn(name, name in absorbed, name in clusters, np.r_[0, to_numpy(result["n"])])
            for name, result in self._panel_levels.items()
        ]

    def get_level_names(self, name: str) -> list[str]:
        """Return the levels of the absorbed column `name` as strings, in the order of their codes."""
        return list(map(str, self._panel_levels[name]["level"].to_pylist()))

    @property
    def _level_dictionaries(self) -> LevelDictionaries:
        return LevelDictionaries(
            self._groups, [result["level"].combine_chunks() for result in self._panel_levels.values()]
        )

    @property
    def _full_relation(self) -> TrainingRelation:
        return self._sample.relation if self.is_fully_sampled else self._table

    def with_row_filter(self, row_filter: RowFilter) -> TrainingData:
        """Return a copy whose training rows are restricted by `row_filter`."""
        sample = replace(self._sample, relation=replace(self._sample.relation, row_filter=row_filter))
        return replace(self, _table=replace(self._table, row_filter=row_filter), _sample=sample)

    def with_split(self, split: Split) -> TrainingData:
        """Return a copy that uses `split`, which must depend on the same columns as the current split."""
        sample = replace(self._sample, relation=replace(self._sample.relation, split=split))
        return replace(self, _table=replace(self._table, split=split), _sample=sample)

    def with_temporal_split(self, time_column: str) -> TrainingData:
        """Return a copy that is split by `time_column`, with the latest rows held out."""
        split = replace(self.split, time=time_column, valid_date_range=self.columns[time_column].window)
        table = replace(self._table, split=split, split_expressions=self._source.build_split_expressions(split))
        relation = replace(self._sample.relation, split=split)
        if not self.is_time_series:  # the sample has `time_column` as an input, but no time order column
            order = relation.dialect.extract_epoch(relation.get_column_sql(time_column))
            relation = replace(relation, split_expressions=relation.split_expressions._replace(time_order=order))
        max_time_sql = table.create_query().build_select(
            [f"MAX({table.split_expressions.time_order})"], f"WHERE {table.build_is_present_sql(table.target)}"
        )
        split = replace(create_temporal_split(relation), max_time=table.engine.fetch_scalar(max_time_sql))
        return replace(self, _table=table, _sample=replace(self._sample, relation=relation)).with_split(split)

    def with_grouped_split(self, names: Sequence[str], group_type: SplitGroup) -> TrainingData:
        """Return a resampled copy whose split keeps rows with equal values of the columns `names` together."""
        split = create_grouped_split(self.split, names, group_type)
        table = replace(self._table, split=split, split_expressions=self._source.build_split_expressions(split))
        return replace(self, _table=table, _sample=self._sampler.draw_sample(table))

    def check_deadline(self) -> None:
        self._table.engine.check_timeout()

    # Queries on the sample.

    def read_sample_values(self, feature_types: Mapping[str, FeatureType]) -> dict[str, Array]:
        """Read numeric and time columns (in days) from the sample's training rows. Missing values are NaN."""
        relation = self._sample.relation
        expressions = {
            name: build_epoch_days_sql(relation.dialect, relation.get_column_sql(name))
            if feature_type is FeatureType.TIME
            else relation.get_column_sql(name)
            for name, feature_type in feature_types.items()
        }
        return read_training_values(relation, expressions)

    def read_sample_targets(self) -> Array:
        """Read the target of all sample rows, including the test rows."""
        relation = self._sample.relation
        return to_numpy(
            relation.engine.fetch_arrow(
                relation.create_query().build_select({"y": relation.get_column_sql(relation.target)})
            )["y"]
        )

    def read_sample_design(self, fitted_preprocessor: FittedPreprocessor) -> tuple[PreparedRows, PreparedRows]:
        """Return the sample's preprocessed (training, test) rows."""
        return read_design(self._sample.relation, fitted_preprocessor, self._level_dictionaries)

    def read_masked_sample_design(self, fitted_preprocessor: FittedPreprocessor, names: Sequence[str]) -> PreparedRows:
        """Return the sample's training rows, preprocessed with the numeric features `names` set to missing."""
        return read_design(self._sample.relation, fitted_preprocessor, self._level_dictionaries, masked_columns=names)[
            0
        ]

    def count_sample_levels(self, category: CategoricalFeature) -> LevelCounts:
        return count_levels(self._sample.relation, category)

    def count_distinct(self, name: str) -> tuple[int, int]:
        """Return the distinct count and the non-NULL count of column `name` in the sample."""
        return self._count_distinct(self._sample.relation.get_column_sql(name))

    def count_sample_duplicates(self, names: Sequence[str], *, skip_null: bool = False) -> DuplicateStats:
        """Count the sample rows for each distinct combination of values of the columns `names`."""
        return count_duplicates(self._sample.relation, names, skip_null=skip_null)

    def count_split_groups(self) -> int:
        """Count the split groups in the sample's training rows."""
        relation = self._sample.relation
        return round(_aggregate_training_rows(relation, f"COUNT(DISTINCT {relation.split_expressions.split_hash})"))

    def has_duplicate_keys(self) -> bool:
        """Detect duplicate keys from the sample's split hashes.

        The threshold allows for hash collisions, which increase with the row count.
        """
        n_distinct, n_rows = self._count_distinct(self._sample.relation.split_expressions.split_hash)
        return n_distinct < (0.999 - self.n_labelled / HASH_MODULUS) * n_rows

    def _count_distinct(self, sql: str) -> tuple[int, int]:
        relation = self._sample.relation
        aggregates = {"distinct": f"COUNT(DISTINCT {sql})", "present": f"COUNT({sql})"}
        result = compute_aggregates(relation.engine, relation.create_query(), aggregates)
        return result["distinct"], result["present"]

    # Queries that may scan the source table.

    def read_first_days(self, name: str, key: Sequence[str]) -> Array:
        """Return the first `PREVIEW_ROWS` values of time column `name` in days, in integer `key` or storage order."""
        table = self._table
        day = build_epoch_days_sql(table.dialect, table.get_column_sql(name))
        order = f"ORDER BY {self._source.build_key_sql(key)}" if self._source.is_integer_key(key) else ""
        rows = table.engine.fetch_all(
            table.create_query().build_select([day], f"WHERE {day} IS NOT NULL {order} LIMIT {PREVIEW_ROWS}")
        )
        return np.array([row[0] for row in rows])

    def count_all_levels(self, category: CategoricalFeature) -> LevelCounts:
        return count_levels(self._full_relation, category)

    def compute_moments(
        self,
        fitted_preprocessor: FittedPreprocessor,
        basis: PolynomialBasis,
        *,
        scan: bool,
        reweighting: Reweighting | None,
        residualization: Residualization,
    ) -> Moments:
        """Sum the products of `basis` terms and a response by fold and group: on all rows if `scan`, else the sample.

        `reweighting` overrides the default response and weight, which are the target and the row weight.
        `residualization` replaces some terms by linear combinations of terms.
        """
        if scan:
            log.info("Summing %s terms over %s rows", f"{basis.size:,}", f"{self.n_rows:,}")
        relation = self._table if scan else self._sample.relation
        return sum_moments(relation, GramSpec(fitted_preprocessor, basis, reweighting, residualization), self._groups)

    def iter_batches(
        self, fitted_preprocessor: FittedPreprocessor, batch_size: int, *, by_cluster: bool
    ) -> Iterator[PreparedRows]:
        """Yield all preprocessed training rows in batches, sorted by the cluster columns if `by_cluster`."""
        return stream_design(
            self._full_relation,
            fitted_preprocessor,
            self._level_dictionaries,
            batch_size,
            self._options.cluster if by_cluster else (),
        )

    def sample_training_rows(self, fitted_preprocessor: FittedPreprocessor, fraction: float) -> PreparedRows:
        """Return a deterministic `fraction` of all training rows, preprocessed."""
        train, _ = read_design(
            self._table,
            fitted_preprocessor,
            LevelDictionaries(),
            build_sample_condition(self._sample.hash_sql, fraction),
        )
        return train

    def compute_labelled_ranges(self, feature_types: Mapping[str, FeatureType]) -> dict[str, tuple[float, float]]:
        """Return the (min, max) of each numeric or time column in `feature_types`, over the labelled rows."""
        table, dialect = self._table, self._table.dialect
        aggregates: dict[tuple[str, str], str] = {}
        query = table.create_query()
        query.add_filter(table.build_is_present_sql(table.target))
        for name, feature_type in feature_types.items():
            value = (
                build_epoch_days_sql(dialect, table.get_column_sql(name))
                if feature_type is FeatureType.TIME
                else dialect.nullify_non_finite(table.get_column_sql(name))
            )
            aggregates |= {(name, "min"): f"MIN({value})", (name, "max"): f"MAX({value})"}
        result = compute_aggregates(table.engine, query, aggregates)
        return {name: (result[name, "min"], result[name, "max"]) for name in feature_types}

    def compute_training_mean(self) -> float:
        return _aggregate_training_rows(self._table, f"AVG({self._table.get_column_sql(self._table.target)})")

    def count_dropped_rows(self) -> int:
        """Count the labelled rows that are in neither the training set nor the test set."""
        relation = self._full_relation
        if not relation.may_drop_rows:
            return 0
        query = relation.create_query()
        unused = (
            f"{relation.build_fold_sql(query)} = {FOLD_COUNT} AND {relation.build_is_present_sql(relation.target)} "
            f"AND NOT ({relation.build_is_test_sql()})"
        )
        return int(relation.engine.fetch_scalar(query.build_select(["COUNT(*)"], f"WHERE {unused}")))


def _aggregate_training_rows(relation: TrainingRelation, aggregate_sql: str) -> float:
    query = relation.create_query()
    fold = relation.build_fold_sql(query)
    return float(relation.engine.fetch_scalar(query.build_select([aggregate_sql], f"WHERE {fold} < {FOLD_COUNT}")))


def read_training_data(
    source: Source,
    memory_db: InMemoryDuckDB,
    options: FitOptions,
    feature_types: Mapping[str, FeatureType],
    *,
    extra_columns: Sequence[str],
    uses_gram_matrix: bool,
    previous_split: Split | None,
    reuse_grouping: bool,
) -> TrainingData:
    """Compute column statistics, split and sample `source`. A temporal split needs `with_temporal_split` afterwards.

    `feature_types` covers the inputs, the target, and any weight and group. `previous_split` is the split of the
    model's previous version; a refresh sets `reuse_grouping` to keep its split groups.
    """
    log.info("Reading %s", source.name)
    time = options.time_column
    time_type = {time: infer_feature_type(source.get_column(time).kind) or FeatureType.NUMBER} if time else {}
    columns = compute_column_stats(
        source,
        dict.fromkeys(options.fixed_effect_and_cluster_columns, FeatureType.TEXT) | time_type | dict(feature_types),
        options.key,
    )
    n_labelled = columns[options.target].n_present
    if not n_labelled:
        raise RegsqlError(f'"{options.target}" is missing in every row of {source.name}, so there is nothing to learn.')
    # Without transactions, a later scan may return rows inserted after this scan.
    has_snapshot = source.engine.transactional
    non_null_columns = frozenset(name for name, stats in columns.items() if has_snapshot and not stats.n_missing)
    values = {name: source.read_as(name, FeatureType.TEXT) for name in extra_columns}
    for name, feature_type in feature_types.items():
        window = None if name in non_null_columns else columns[name].window
        values[name] = mask_sentinel_dates(source.dialect, source.read_as(name, feature_type), window)
    if options.by:
        values[options.by] = build_group_name_sql(source.dialect, values[options.by])
    labelled = source
    if columns[options.target].n_missing:
        labelled = source.filter_rows(source.dialect.is_finite(values[options.target]))
    split = create_row_split(
        source, options, list(feature_types), compute_key_stats(labelled, options.key), previous_split
    )
    if previous_split and reuse_grouping:
        split = replace(split, exact_large_keys=previous_split.exact_large_keys)
    if options.entity_column:
        split = create_grouped_split(split, [options.entity_column], SplitGroup.ENTITY)
    elif previous_split and reuse_grouping and previous_split.group_type is not SplitGroup.ROW:
        split = create_grouped_split(
            split, [source.get_column(name).name for name in previous_split.hash_columns], previous_split.group_type
        )
    if time:
        split = replace(split, time=time, valid_date_range=columns[time].window)
    table = TrainingRelation(
        engine=source.engine,
        from_clause=source.build_query().source,
        expressions=values,
        target=options.target,
        weight=options.weight,
        group=options.by,
        split=split,
        split_expressions=source.build_split_expressions(split),
        non_null_columns=non_null_columns,
        exposure=options.exposure,
        panel={name: source.build_level_sql(name) for name in options.fixed_effect_and_cluster_columns},
    )
    sampler = Sampler(source, memory_db, n_labelled, len(feature_types), uses_gram_matrix)
    text_columns = [name for name in values if feature_types.get(name, FeatureType.TEXT) is FeatureType.TEXT]
    return TrainingData(source.name, columns, text_columns, options, source, sampler, table, sampler.draw_sample(table))
