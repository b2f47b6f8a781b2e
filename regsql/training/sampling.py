"""Copy a deterministic sample of a source's labelled rows into memory."""

from dataclasses import dataclass

from regsql.engines.duckdb import InMemoryDuckDB
from regsql.models.split import HASH_MODULUS, SplitGroup, build_split_hash_sql
from regsql.source.table import Source
from regsql.training.relation import TrainingRelation
from regsql.training.splitting import list_hashable_columns

_MAX_UNSAMPLED_ROWS = 100_000
_MAX_SAMPLE_CELLS = 2_000_000
_MIN_SAMPLE_ROWS = 5_000
_SAMPLE_ROWS = {True: 20_000, False: 60_000}  # keyed by `Sampler.uses_gram_matrix`
_KEY_BLOCK_SIZE = 32
_MIN_SPLIT_GROUPS = 200


@dataclass(frozen=True)
class Sample:
    relation: TrainingRelation
    n_rows: int
    is_complete: bool  # whether the sample contains every labelled row
    has_complete_split_groups: bool  # whether it contains all rows of each sampled split group
    hash_sql: str  # a hash of each source row in [0, HASH_MODULUS); the rows with the lowest hashes were sampled


def build_sample_condition(hash_sql: str, fraction: float) -> str:
    """Return a SQL condition that selects the `fraction` of the rows with the lowest `hash_sql`."""
    return "TRUE" if fraction >= 1 else f"{hash_sql} < {round(fraction * HASH_MODULUS)}"


@dataclass(frozen=True)
class Sampler:
    source: Source
    memory_db: InMemoryDuckDB
    n_labelled: int
    n_columns: int
    uses_gram_matrix: bool

    def draw_sample(self, table: TrainingRelation) -> Sample:
        source, split, n_labelled = self.source, table.split, self.n_labelled
        max_rows = max(_MAX_SAMPLE_CELLS // self.n_columns, _MIN_SAMPLE_ROWS)
        is_complete = n_labelled <= min(_MAX_UNSAMPLED_ROWS, 2 * max_rows)
        sample_size = n_labelled if is_complete else min(_SAMPLE_ROWS[self.uses_gram_matrix], max_rows)
        group_identity = source.build_split_identity_sql(split)
        if split.group_type is SplitGroup.ROW and split.max_id is not None and n_labelled > 10 * _MAX_UNSAMPLED_ROWS:
            # Consecutive keys are stored together, so sampling blocks of keys avoids a full scan of a very large table.
            group_identity = source.dialect.divide_integer(group_identity, _KEY_BLOCK_SIZE)
        value_identity = source.build_identity_sql(
            list_hashable_columns(source)
        )  # the fallback if sampling by split group fails the size or group count check
        name = f"sample_by_{split.group_type}"
        for identity in (group_identity, value_identity):
            hash_sql = build_split_hash_sql(identity, f"sample {split.seed}")
            relation = table.copy_to(
                self.memory_db, name, build_sample_condition(hash_sql, sample_size / n_labelled), 2 * sample_size
            )
            n_rows = relation.count_rows()
            if is_complete or (
                sample_size / 2 < n_rows < 2 * sample_size
                and (identity is value_identity or _has_enough_split_groups(relation))
            ):
                return Sample(relation, n_rows, is_complete, identity is group_identity, hash_sql)
        relation = table.copy_to(self.memory_db, name, "TRUE", sample_size)  # duplicates prevent hash sampling
        return Sample(relation, relation.count_rows(), False, False, hash_sql)


def _has_enough_split_groups(sample: TrainingRelation) -> bool:
    """Return whether `sample` is split by row or has at least `_MIN_SPLIT_GROUPS` split groups.

    A lower group count would bias the sample and could leave folds empty.
    """
    if sample.split.group_type is SplitGroup.ROW:
        return True
    n_groups = sample.engine.fetch_scalar(
        sample.create_query().build_select([f"COUNT(DISTINCT {sample.split_expressions.split_hash})"])
    )
    return bool(n_groups >= _MIN_SPLIT_GROUPS)
