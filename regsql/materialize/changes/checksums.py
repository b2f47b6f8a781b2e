"""The default change detector. It needs no trigger: one scan computes a checksum for each block of keys.

If the blocks do not localize the changes, the scan also computes a checksum for each bucket of about 16 keys.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

import msgspec

from regsql.catalog.datasets import ChangeState
from regsql.catalog.tables import bucket_rows
from regsql.engines import Engine, LogicalType, Table
from regsql.engines.connection import compute_short_hash
from regsql.engines.tables import RowVersions
from regsql.materialize.changes.base import ChangeDetector, ChangeSet, TrackedColumns
from regsql.materialize.changes.blocks import MAX_BLOCKS, Block, Fingerprint, choose_block_width
from regsql.materialize.changes.buckets import BucketScan, delete_unused_buckets
from regsql.models.inputs import FeatureType, infer_feature_type
from regsql.models.sentinels import VALID_DATE_RANGE, mask_sentinel_dates
from regsql.source.keys import DENSE_KEY_FRACTION, SPARSE_KEY_FRACTION, KeyFilter
from regsql.source.table import Source

LARGE_TABLE_ROWS = 100_000


@dataclass(frozen=True)
class _ChecksumQuery:
    query_hash: str
    width: int  # of a block of integer keys; 0 if the whole table is one block
    columns: Mapping[str, str]  # the SQL of `block`, and of the aggregates `n`, `checksum` and `latest`
    by_value: bool


class ChecksumChangeDetector(ChangeDetector):
    name = "checksums"

    def __init__(self, engine: Engine, model: str) -> None:
        super().__init__(engine, model)
        self._block_rows: dict[str, list[tuple[int | None, int, object, datetime | None]]] = {}  # by SELECT
        self._widths: dict[str, int] = {}  # by the SELECT of the key
        self._bucket_scans: dict[str, BucketScan] = {}  # by query hash
        self._bucketed_tables: set[Table] = set()  # After a refit, new fingerprints of these tables include buckets.
        self._reloaded_tables: set[Table] = set()  # These are checksummed by value, even if they have row versions.

    def supports_columns(self, tracked: TrackedColumns) -> bool:
        return True

    def should_capture_state(self, tracked: TrackedColumns) -> bool:
        """Returns False if the source has an integer key, at least LARGE_TABLE_ROWS rows, and no row versions."""
        source = tracked.source
        return (
            not tracked.has_integer_key or source.has_fewer_rows(LARGE_TABLE_ROWS) or bool(_find_row_versions(source))
        )

    def detect_changes(self, tracked: TrackedColumns, previous_state: ChangeState | None) -> ChangeSet:
        stored = msgspec.convert(previous_state, Fingerprint | None)
        current, latest_time, keys = self._compare_fingerprints(tracked, stored)
        is_comparable = stored is not None and stored.query_hash == current.query_hash
        change_count = current.estimate_change_count(stored) if stored and is_comparable else None
        return ChangeSet(
            state=json.loads(msgspec.json.encode(current)),
            row_count=current.row_count,
            latest_time=latest_time,
            keys=keys,
            previous_row_count=stored.row_count if stored else None,
            estimated_change_count=change_count,
            has_changed_values=current.by_value and bool(change_count),
        )

    def save_state(self, active_states: Sequence[ChangeState]) -> list[Table]:
        if not self.engine.transactional:
            return []
        active = {state["recipe"] for state in active_states if state.get("buckets")}
        saved = [scan.save() for query_hash, scan in self._bucket_scans.items() if query_hash in active]
        has_deleted = delete_unused_buckets(self.engine, self.model, active) or any(saved)
        return [Table(self.engine.schema, bucket_rows.name)] if has_deleted else []

    def _compare_fingerprints(
        self, tracked: TrackedColumns, stored: Fingerprint | None
    ) -> tuple[Fingerprint, datetime | None, KeyFilter]:
        """Returns the current fingerprint, the latest time, and the keys that may differ from `stored`."""
        query = self._plan_query(tracked, stored)
        previous = stored if stored and stored.query_hash == query.query_hash else None
        if previous and previous.buckets:
            self._scan_buckets(tracked, query, previous)
        current, latest_time = self._scan_blocks(tracked, query)
        if len(current.blocks) == MAX_BLOCKS:
            self._widths.clear()
            return self._compare_fingerprints(tracked, None)

        ranges = current.find_changed_ranges(previous)
        is_localized = ranges.fraction < SPARSE_KEY_FRACTION
        if not is_localized and (
            tracked.source.table in self._bucketed_tables or current.has_scattered_changes(previous)
        ):
            self._scan_buckets(tracked, query, current)
        if not (scan := self._bucket_scans.get(query.query_hash)):
            return current, latest_time, ranges
        buckets = None if is_localized else scan.find_changed_buckets(previous.buckets if previous else None)
        if buckets and buckets.fraction > DENSE_KEY_FRACTION and not query.by_value:
            self._reloaded_tables.add(tracked.source.table)
            return self._compare_fingerprints(tracked, None)
        return msgspec.structs.replace(current, buckets=scan.summary), latest_time, buckets or ranges

    def _plan_query(self, tracked: TrackedColumns, stored: Fingerprint | None) -> _ChecksumQuery:
        """Returns the checksum query. It prefers row versions, but uses values if a reload changes every version."""
        source = tracked.source
        width = self._get_block_width(tracked, stored) if tracked.has_integer_key else 0
        versions = None if source.table in self._reloaded_tables else _find_row_versions(source)
        query = _build_query(tracked, width, versions)
        if stored is None or stored.row_count < LARGE_TABLE_ROWS or not source.has_no_user_sql:
            return query
        if stored.by_value or stored.query_hash != query.query_hash:
            self._reloaded_tables.add(source.table)
            return _build_query(tracked, width, None)
        return query

    def _get_block_width(self, tracked: TrackedColumns, stored: Fingerprint | None) -> int:
        source = tracked.source
        keys = source.build_query().build_select([source.build_key_sql(tracked.key)])
        width = (stored.width if stored else 0) or self._widths.get(keys) or choose_block_width(source, tracked.key)
        self._widths.setdefault(keys, width)
        return width

    def _scan_buckets(self, tracked: TrackedColumns, query: _ChecksumQuery, sized_by: Fingerprint) -> None:
        """Computes bucket checksums for a keyed source of at least LARGE_TABLE_ROWS rows.

        Skipped on non-transactional engines, which never update stored rows in place.
        """
        is_useful = tracked.has_key and sized_by.row_count >= LARGE_TABLE_ROWS and self.engine.transactional
        if is_useful and query.query_hash not in self._bucket_scans:
            self._bucketed_tables.add(tracked.source.table)
            scan = BucketScan(self.model, tracked, query.columns, query.query_hash, sized_by)
            self._bucket_scans[query.query_hash] = scan

    def _scan_blocks(self, tracked: TrackedColumns, query: _ChecksumQuery) -> tuple[Fingerprint, datetime | None]:
        """Returns the fingerprint and the latest time, from this run's bucket checksums or else a source scan."""
        if scan := self._bucket_scans.get(query.query_hash):
            select = scan.build_block_sums_sql()
        else:
            select = tracked.source.build_query().build_select(query.columns, "GROUP BY 1" if query.width else "")
        if select not in self._block_rows:
            self._block_rows[select] = self.engine.fetch_all(f"{select} LIMIT {MAX_BLOCKS}")
        rows = sorted(self._block_rows[select], key=lambda row: (row[0] is None, row[0]))
        blocks = [
            Block(number, row_count, compute_short_hash(str(checksum))) for number, row_count, checksum, _ in rows
        ]
        latest_time = max((time for *_, time in rows if time), default=None)
        return Fingerprint(query.query_hash, query.width, blocks, query.by_value), latest_time


def _find_row_versions(source: Source) -> RowVersions | None:
    return source.engine.tables.find_row_versions(source.table, LARGE_TABLE_ROWS) if source.has_no_user_sql else None


def _build_query(tracked: TrackedColumns, width: int, versions: RowVersions | None) -> _ChecksumQuery:
    """Checksums the row `versions` if they are given, and the values of the tracked columns otherwise."""
    source, dialect = tracked.source, tracked.source.dialect
    columns = [column for name in sorted({*tracked.key, *tracked.columns}) if (column := source.find_column(name))]
    values = [
        *(dialect.to_hashable(source.get_column_sql(column.name), column) for column in columns),
        *source.holdout_columns,
    ]
    block = (
        dialect.divide_integer(source.build_key_sql(tracked.key), width)
        if width
        else dialect.cast_to("0", LogicalType.INTEGER)
    )
    checksum = dialect.build_checksum([versions.sql] if versions else values or ["1"])
    aggregates = {"n": "COUNT(*)", "checksum": checksum, "latest": _build_latest_time_sql(tracked)}
    types = [(column.name, column.type) for column in columns]
    rows = [
        source.build_query().source,
        types,
        versions and versions.salt,
        tracked.key,
        source.get_load_id(tracked.key),
    ]
    query_hash = compute_short_hash(json.dumps([block, aggregates, rows]))
    return _ChecksumQuery(query_hash, width, {"block": block} | aggregates, by_value=not versions)


def _build_latest_time_sql(tracked: TrackedColumns) -> str:
    source = tracked.source
    column = source.find_column(tracked.time or "")
    if column is None or infer_feature_type(column.kind) is not FeatureType.TIME:
        return source.dialect.cast_to("NULL", LogicalType.TIMESTAMP)
    time = source.read_as(column.name, FeatureType.TIME)
    return f"MAX({mask_sentinel_dates(source.dialect, time, tracked.time_window or VALID_DATE_RANGE)})"
