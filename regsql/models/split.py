"""Assignment of rows to the test set and to cross-validation folds."""

import hashlib
from abc import ABC, abstractmethod
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from msgspec import field

from regsql.engines import Dialect
from regsql.models.record import Record
from regsql.models.sentinels import DateRange, validate_date_range

FOLD_COUNT = 5
# The stored split codes. The views map them to `SPLIT_NAMES`.
TRAIN, TEST, UNLABELLED, APPLY = range(4)
# Added to the code of a training or test row whose label became NULL, to preserve its split membership.
MISSING_LABEL_OFFSET = 4
SPLIT_NAMES = {TRAIN: "train", TEST: "test", APPLY: "apply"}  # Any other code is shown as unlabelled.
HASH_MODULUS = 2**31 - 1


def build_split_hash_sql(integer: str, seed: str) -> str:
    """Return the SQL of a hash from 0 to HASH_MODULUS - 1 that is identical on every engine.

    It is a quadratic modulo a prime, since a linear hash preserves patterns in keys. No step overflows a BIGINT.
    """
    digest = hashlib.sha256(seed.encode()).digest()
    a, b, c = (2**29 + int.from_bytes(digest[i : i + 4]) % 2**30 for i in (0, 4, 8))
    key = f"({integer} % {HASH_MODULUS})"
    return f"(ABS(({key} * {a} + {b}) % {HASH_MODULUS} * {key} + {c}) % {HASH_MODULUS})"


class SplitExpressions(NamedTuple):
    """The SQL expressions from which a `SplitStrategy` assigns a row."""

    split_hash: str  # a pseudo-random integer derived from the identity of the row's split group
    time_order: str  # a double that increases with time
    is_holdout: str  # whether the row matches --test-where


class SplitStrategy(ABC):
    """A method of assigning rows to the test set and to folds."""

    selects_test_rows_by_hash = False

    @property
    def has_temporal_folds(self) -> bool:
        """Whether the folds are consecutive periods. Otherwise they depend on the split hash."""
        return False

    @property
    def holds_out_latest_rows(self) -> bool:
        return False

    @abstractmethod
    def build_is_test_sql(self, dialect: Dialect, row: SplitExpressions) -> str: ...

    @abstractmethod
    def build_fold_sql(self, dialect: Dialect, row: SplitExpressions) -> str: ...


@dataclass(frozen=True)
class HashStrategy(SplitStrategy):
    """A random or grouped split: the hash of a row's split group determines its assignment."""

    test_fraction: float
    selects_test_rows_by_hash = True

    def build_is_test_sql(self, dialect: Dialect, row: SplitExpressions) -> str:
        return f"{row.split_hash} < {round(self.test_fraction * HASH_MODULUS)}" if self.test_fraction else "FALSE"

    def build_fold_sql(self, dialect: Dialect, row: SplitExpressions) -> str:
        return f"{row.split_hash} % {FOLD_COUNT}"


@dataclass(frozen=True)
class TemporalStrategy(SplitStrategy):
    """Holds out the rows after `test_after`, if it is set, and divides the rest at `fold_boundaries`."""

    test_after: float | None
    fold_boundaries: tuple[float, ...]

    @property
    def has_temporal_folds(self) -> bool:
        return True

    @property
    def holds_out_latest_rows(self) -> bool:
        return self.test_after is not None

    def build_is_test_sql(self, dialect: Dialect, row: SplitExpressions) -> str:
        if self.test_after is None:
            return "FALSE"
        return f"COALESCE({row.time_order} > {dialect.format_double(self.test_after)}, FALSE)"

    def build_fold_sql(self, dialect: Dialect, row: SplitExpressions) -> str:
        cases = [
            f"WHEN {row.time_order} > {dialect.format_double(boundary)} THEN {fold}"
            for fold, boundary in enumerate(self.fold_boundaries, 1)
        ]
        return f"CASE {' '.join(reversed(cases))} ELSE 0 END"


@dataclass(frozen=True)
class ConditionStrategy(SplitStrategy):
    """Holds out the rows that match --test-where. `fold_strategy` assigns the folds."""

    fold_strategy: SplitStrategy

    @property
    def has_temporal_folds(self) -> bool:
        return self.fold_strategy.has_temporal_folds

    def build_is_test_sql(self, dialect: Dialect, row: SplitExpressions) -> str:
        return row.is_holdout

    def build_fold_sql(self, dialect: Dialect, row: SplitExpressions) -> str:
        return self.fold_strategy.build_fold_sql(dialect, row)


class SplitGroup(StrEnum):
    """The type of split group: a set of rows that share one split hash, and therefore one split."""

    ROW = "row"
    ENTITY = "entity"
    DUPLICATES = "copies"


class Split(Record, frozen=True):
    """The stored parameters of a split."""

    # The columns that identify a split group: for `SplitGroup.ROW`, the key, or the value columns if there is no key.
    hash_columns: tuple[str, ...] = field(name="hashed")
    seed: int = field(name="seed")
    test_fraction: float = field(name="fraction", default=0.0)
    test_where: str | None = field(name="test_where", default=None)
    time: str | None = field(name="time", default=None)
    test_after: float | None = field(name="test_after", default=None)
    fold_boundaries: tuple[float, ...] = field(name="fold_ends", default=())
    # The columns that are hashed instead where the first of `hash_columns` is NULL.
    null_key_fallback_columns: tuple[str, ...] = field(name="for_null_key", default=())
    # A row whose id exceeds `max_id` or whose time exceeds `max_time` is not a training row.
    max_id: int | None = field(name="last_id", default=None)
    max_time: float | None = field(name="last_time", default=None)
    group_type: SplitGroup = field(name="unit", default=SplitGroup.ROW)
    valid_date_range: DateRange | None = field(name="time_window", default=None)  # a time outside it is a sentinel
    # Whether keys beyond a double's precision hash differently. Preserved on refit for a stable split.
    exact_large_keys: bool = field(name="long_keys", default=True)

    def validate(self) -> None:
        validate_date_range(self.valid_date_range, "time_window")

    @property
    def strategy(self) -> SplitStrategy:
        strategy = (
            TemporalStrategy(self.test_after, self.fold_boundaries) if self.time else HashStrategy(self.test_fraction)
        )
        return ConditionStrategy(strategy) if self.test_where else strategy
