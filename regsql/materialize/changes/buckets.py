"""Bucket checksums: one for about every 16 keys. They localize scattered changes, and changes under a text key.

They are stored in `bucket_rows` to keep a Fingerprint small. All fingerprints of one model and query share those
rows, and `BucketSummary.total` identifies whether the rows match a given fingerprint.
"""

from collections.abc import Collection, Mapping

from regsql.catalog.records import build_model_filter
from regsql.catalog.tables import bucket_rows
from regsql.engines import Engine, LogicalType
from regsql.materialize.changes.base import TrackedColumns
from regsql.materialize.changes.blocks import MAX_KEY, BucketSummary, Fingerprint
from regsql.source.keys import Bucketing, KeyBuckets

_ROWS_PER_BUCKET = 16


class BucketScan:
    """The current bucket checksums in a temporary table, compared with the stored ones."""

    def __init__(
        self, model: str, tracked: TrackedColumns, columns: Mapping[str, str], query_hash: str, sized_by: Fingerprint
    ) -> None:
        """`columns` has the SQL of `block`, and of the aggregates `n`, `checksum` and `latest`."""
        source = tracked.source
        self._engine = engine = source.engine
        self._model, self._query_id = model, int(query_hash, 16)
        self._bucketing = _choose_bucketing(tracked, sized_by)
        select = source.build_query().build_select(
            {"bucket": self._bucketing.build_bucket_sql(source.build_key_sql(tracked.key)), **columns}
        )
        engine.disable_nested_loops()
        self._table = engine.storage.create_temp_table(f"buckets_{query_hash}", f"{select} GROUP BY 1, 2")

        checksum = engine.dialect.cast_to(f"checksum % {2**62}", LogicalType.INTEGER)
        self._current = f"(SELECT bucket, {checksum} AS checksum FROM {self._table}) AS current_buckets"
        model_filter = build_model_filter(engine, model)
        self._stored = f"{engine.qualify_internal(bucket_rows.name)} WHERE {model_filter} AND recipe = {self._query_id}"
        [(stored_total, total, bucket_count)] = engine.fetch_all(
            f"SELECT (SELECT SUM(checksum) FROM {self._stored}), SUM(checksum), COUNT(*) FROM {self._current}"
        )
        self._stored_summary = BucketSummary(self._bucketing.size, str(stored_total))
        self.summary = BucketSummary(self._bucketing.size, str(total))

        signed = f"SELECT bucket, checksum FROM {self._current} UNION ALL SELECT bucket, -checksum FROM {self._stored}"
        differing = f"SELECT bucket FROM ({signed}) AS signed GROUP BY bucket HAVING SUM(checksum) <> 0"
        self._changed = KeyBuckets(self._bucketing, f"({differing}) AS differing", 0)
        if total != stored_total:
            changed = engine.storage.create_temp_table(f"changed_{query_hash}", differing)
            changed_count = engine.fetch_scalar(f"SELECT COUNT(*) FROM {changed}")
            self._changed = KeyBuckets(self._bucketing, changed, min(changed_count / max(bucket_count, 1), 1))

    def find_changed_buckets(self, previous: BucketSummary | None) -> KeyBuckets | None:
        """Returns the changed buckets, or None if the stored checksums do not match the summary `previous`."""
        return self._changed if previous == self._stored_summary else None

    def build_block_sums_sql(self) -> str:
        """Returns a SELECT that sums the buckets by block, which saves a second scan of the source."""
        row_count = self._engine.dialect.cast_to("SUM(n)", LogicalType.INTEGER)
        return f"SELECT block, {row_count}, SUM(checksum), MAX(latest) FROM {self._table} GROUP BY 1"

    def save(self) -> bool:
        """Writes the checksums that differ from the stored ones, and returns whether there were any."""
        engine = self._engine
        if self.summary == self._stored_summary:
            return False
        has_changed = f"bucket IN (SELECT bucket FROM {self._changed.relation})"
        engine.execute(f"DELETE FROM {self._stored} AND {has_changed}")
        values = f"{engine.dialect.quote_text(self._model)}, {self._query_id}, bucket, checksum"
        engine.execute(
            f"INSERT INTO {engine.qualify_internal(bucket_rows.name)} (model, recipe, bucket, checksum) "
            f"SELECT {values} FROM {self._current} WHERE {has_changed}"
        )
        return True


def _choose_bucketing(tracked: TrackedColumns, fingerprint: Fingerprint) -> Bucketing:
    """Returns a Bucketing for _ROWS_PER_BUCKET rows per bucket. Reuses the size in `fingerprint` if within 3x."""
    bucket_count = max(fingerprint.row_count // _ROWS_PER_BUCKET, 1)
    size = max(fingerprint.width * len(fingerprint.blocks) // bucket_count, 1) if fingerprint.width else bucket_count
    if fingerprint.buckets and size / 3 < fingerprint.buckets.size < size * 3:
        size = fingerprint.buckets.size
    return Bucketing(tracked.source.dialect, bool(fingerprint.width), min(size, MAX_KEY))


def delete_unused_buckets(engine: Engine, model: str, active_query_hashes: Collection[str]) -> int:
    """Deletes the bucket checksums of `model` that belong to no active query, and returns the deleted row count."""
    is_unused = bucket_rows.c.recipe.not_in([int(query_hash, 16) for query_hash in active_query_hashes])
    return engine.execute_dml(bucket_rows.delete().filter_by(model=model).where(is_unused))
