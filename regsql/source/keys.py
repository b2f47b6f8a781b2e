"""Key filters: subsets of a table's keys, as SQL conditions on the source, the stored rows or an output."""

from dataclasses import dataclass

from regsql.engines import Dialect, LogicalType

_NULL_KEY_BUCKET = -(2**62)


@dataclass(frozen=True)
class KeyRanges:
    """Inclusive ranges of an integer key."""

    ranges: tuple[tuple[int, int], ...] = ()
    fraction: float = 0  # the approximate fraction of all keys

    def build_condition(self, key: str) -> str:
        return f"({' OR '.join(f'{key} BETWEEN {low} AND {high}' for low, high in self.ranges) or 'FALSE'})"


@dataclass(frozen=True)
class Bucketing:
    """Assigns keys to small buckets: integer keys by range, and text keys by hash."""

    dialect: Dialect
    has_integer_keys: bool
    size: int  # the bucket width for integer keys; the bucket count for text keys

    def build_bucket_sql(self, key: str) -> str:
        if self.has_integer_keys:
            quotient = self.dialect.divide_integer(self.dialect.cast_to(key, LogicalType.INTEGER), self.size)
            return f"COALESCE({quotient}, {_NULL_KEY_BUCKET})"
        return f"({self.dialect.build_hash([key])} % {self.size})"


@dataclass(frozen=True)
class KeyBuckets:
    """A filter that selects the keys in a set of buckets."""

    bucketing: Bucketing
    relation: str  # a FROM clause with the column `bucket`
    fraction: float

    def build_condition(self, key: str) -> str:
        return f"{self.bucketing.build_bucket_sql(key)} IN (SELECT bucket FROM {self.relation})"


@dataclass(frozen=True)
class AllKeys:
    fraction: float = 1

    def build_condition(self, key: str) -> str:
        return "TRUE"


type KeyFilter = KeyRanges | KeyBuckets | AllKeys
NO_KEYS, ALL_KEYS = KeyRanges(), AllKeys()
SPARSE_KEY_FRACTION = 0.2  # Below this fraction of all keys, copying the selected rows is faster than rescanning.
DENSE_KEY_FRACTION = 0.6  # Above this fraction, comparing every row is faster than selecting.


def merge_key_filters(first: KeyFilter, second: KeyFilter) -> KeyFilter:
    """Returns a filter that selects at least the keys of `first` and `second`."""
    if second in (first, NO_KEYS):
        return first
    if first == NO_KEYS:
        return second
    if isinstance(first, KeyRanges) and isinstance(second, KeyRanges):
        return KeyRanges(tuple(dict.fromkeys(first.ranges + second.ranges)), first.fraction + second.fraction)
    return ALL_KEYS
