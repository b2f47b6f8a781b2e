"""Block checksums: a row count and a checksum for each fixed-width range of an integer key.

They localize changes that are clustered in the key, such as appended rows. A non-integer key has one block.
"""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec

from regsql.source.column_stats import compute_key_stats
from regsql.source.keys import ALL_KEYS, NO_KEYS, KeyFilter, KeyRanges
from regsql.source.table import Source

_ROWS_PER_BLOCK = 4096
_INITIAL_MAX_BLOCKS = 1024
MAX_BLOCKS = 8 * _INITIAL_MAX_BLOCKS  # Once the keys span this many blocks, a new width is chosen.
_MAX_RANGES = 32
_MIN_KEY, MAX_KEY = -(2**63) + 1, 2**63 - 1


class Block(NamedTuple):
    number: int | None  # None for the rows whose key is NULL
    row_count: int
    checksum: str


class BucketSummary(NamedTuple):
    """Identifies the bucket checksums in the table `bucket_rows`."""

    size: int
    total: str


class Fingerprint(msgspec.Struct, frozen=True):
    """The ChangeState of the checksum detector."""

    query_hash: str = msgspec.field(name="recipe")  # Only fingerprints of the same query are comparable.
    width: int  # of a block of integer keys; 0 if the whole table is one block
    blocks: list[Block]
    by_value: bool  # If False, the checksums cover row versions, which every UPDATE changes.
    buckets: BucketSummary | None = None

    @property
    def row_count(self) -> int:
        return sum(block.row_count for block in self.blocks)

    def find_changed_blocks(self, previous: Fingerprint) -> set[int | None]:
        return {block.number for block in set(self.blocks) ^ set(previous.blocks)}

    def estimate_change_count(self, previous: Fingerprint) -> int:
        """Sums over changed blocks the absolute row count difference, or the row count if that difference is 0."""
        current_counts, previous_counts = (
            {block.number: block.row_count for block in each.blocks} for each in (self, previous)
        )
        return sum(
            abs(current_counts.get(number, 0) - previous_counts.get(number, 0)) or current_counts.get(number, 0)
            for number in self.find_changed_blocks(previous)
        )

    def has_scattered_changes(self, previous: Fingerprint | None) -> bool:
        """Returns whether `width` is 0, or more than 2 blocks of `previous` changed (inserts at the ends change 2)."""
        if not self.width:
            return True
        if previous is None:
            return False
        return len(self.find_changed_blocks(previous) & {block.number for block in previous.blocks}) > 2

    def find_changed_ranges(self, previous: Fingerprint | None) -> KeyFilter:
        """Returns key ranges outside which no row differs from `previous`."""
        if previous is None:
            return ALL_KEYS
        changed = self.find_changed_blocks(previous)
        if not changed:
            return NO_KEYS
        if None in changed or not self.width:
            return ALL_KEYS
        ranges: list[tuple[int, int]] = []
        for number in sorted(number for number in changed if number is not None):
            # Integer division truncates towards zero, so block 0 extends to both sides.
            low = number * self.width - (self.width - 1 if number <= 0 else 0)
            high = number * self.width + (self.width - 1 if number >= 0 else 0)
            if ranges and ranges[-1][1] + 1 == low:
                low = ranges.pop()[0]
            ranges.append((max(low, _MIN_KEY), min(high, MAX_KEY)))
        if len(ranges) > _MAX_RANGES:
            ranges = [(ranges[0][0], ranges[-1][1])]
        fraction = sum(high - low + 1 for low, high in ranges) / (self.width * max(len(self.blocks), 1))
        return ALL_KEYS if ranges[0][0] == _MIN_KEY else KeyRanges(tuple(ranges), fraction)


def choose_block_width(source: Source, key: Sequence[str]) -> int:
    """Returns a width at which uniformly distributed keys fill blocks of at least _ROWS_PER_BLOCK rows."""
    keys = compute_key_stats(source, key)
    block_count = min(_INITIAL_MAX_BLOCKS, max(1, keys.n_rows // _ROWS_PER_BLOCK))
    key_range = (keys.max_id or 0) - (keys.min_id or 0)
    return min(max(_ROWS_PER_BLOCK, key_range // block_count + 1), MAX_KEY)
