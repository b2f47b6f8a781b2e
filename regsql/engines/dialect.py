"""SQL generation. Every identifier and literal in a query is quoted in this module."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum
from typing import ClassVar

# Larger magnitudes are treated as missing, like NaN and infinity: PostgreSQL's AVG of a squared error computes the
# fourth power of the error, which must not overflow a double.
MAX_MAGNITUDE = 1e60


class LogicalType(StrEnum):
    """The engine-independent category of a SQL type."""

    INTEGER = "integer"  # fits a BIGINT
    NUMBER = "number"
    BOOLEAN = "boolean"
    TEXT = "text"
    DATE = "date"
    TIMESTAMP = "timestamp"
    TIMESTAMP_TZ = "timestamp with zone"
    TIME = "time of day"
    OTHER = "other"


def get_logical_type(sql_type: str, patterns: Mapping[str, LogicalType]) -> LogicalType:
    return next(
        (kind for pattern, kind in patterns.items() if re.fullmatch(pattern, sql_type, re.S)), LogicalType.OTHER
    )


@dataclass(frozen=True)
class Column:
    name: str
    type: str  # the engine's type name
    kind: LogicalType


@dataclass(frozen=True)
class Table:
    """A table or view. `catalog` is None for the connection's default catalog."""

    schema: str
    name: str
    catalog: str | None = None


class Dialect:
    """The standard SQL dialect, which each engine subclasses. It requires no connection and no driver."""

    name: ClassVar[str]
    types: ClassVar[dict[LogicalType, str]] = {
        LogicalType.INTEGER: "BIGINT",
        LogicalType.NUMBER: "DOUBLE PRECISION",
        LogicalType.BOOLEAN: "BOOLEAN",
        LogicalType.TEXT: "VARCHAR",
        LogicalType.DATE: "DATE",
        LogicalType.TIMESTAMP: "TIMESTAMP",
        LogicalType.TIMESTAMP_TZ: "TIMESTAMP WITH TIME ZONE",
        LogicalType.TIME: "TIME",
    }
    # Optimization barrier: a subquery suffix that prevents inlining of the subquery's columns.
    barrier: ClassVar[str] = ""
    # Whether to put the barrier in a lateral subquery, which still allows filter pushdown.
    has_lateral_barrier: ClassVar[bool] = False
    # Whether constants are emitted as references to stored parameters instead of literals.
    is_parameterized: ClassVar[bool] = False
    max_query_chars: ClassVar[int] = 20_000_000
    chars_per_column: ClassVar[float] = math.inf  # A longer sum is computed as several columns.

    def quote_name(self, name: str) -> str:
        return '"' + name.replace('"', '""') + '"'

    def quote_table(self, table: Table) -> str:
        return ".".join(self.quote_name(part) for part in (table.catalog, table.schema, table.name) if part)

    def quote_text(self, value: str) -> str:
        return "'" + value.replace("'", "''") + "'"

    def format_double(self, value: float) -> str:
        """Returns a lossless double literal for `value`. Without an exponent it would parse as DECIMAL."""
        digits = repr(float(value))
        return digits if "e" in digits else digits + "e0"

    def format_literal(self, value: object) -> str:
        match value:
            case None:
                return "NULL"
            case bool() | int():
                return str(value).upper()
            case float():
                return self.format_double(value) if math.isfinite(value) else "NULL"
            case datetime():
                return f"TIMESTAMP '{value.isoformat(' ')}'"
            case date():
                return f"DATE '{value}'"
        return self.quote_text(str(value))

    def cast_to(self, sql: str, kind: LogicalType) -> str:
        return f"CAST({sql} AS {self.types[kind]})"

    def can_encode(self, text: str) -> bool:
        """Returns whether the database's encoding can represent `text`."""
        return True

    def to_exact_text(self, sql: str, column: Column) -> str:
        """Casts `sql` to text with binary comparison, regardless of the collation of `column`."""
        return self.cast_to(sql, LogicalType.TEXT)

    def to_text(self, sql: str, column: Column) -> str:
        """Casts `sql`, a value of the non-text `column`, to text."""
        return self.cast_to(sql, LogicalType.TEXT)

    def to_number(self, sql: str, column: Column) -> str:
        if column.kind is LogicalType.TIME:
            return f"({self.extract_epoch(sql)} / 3600)"
        return self.cast_to(
            self.cast_to(sql, LogicalType.INTEGER) if column.kind is LogicalType.BOOLEAN else sql, LogicalType.NUMBER
        )

    def to_timestamp(self, sql: str, column: Column) -> str:
        """Converts `sql` to a UTC timestamp. Infinite dates become NULL."""
        timestamp = (
            f"({sql} AT TIME ZONE 'UTC')"
            if column.kind is LogicalType.TIMESTAMP_TZ
            else self.cast_to(sql, LogicalType.TIMESTAMP)
        )
        return f"CASE WHEN {timestamp} BETWEEN DATE '0001-01-01' AND DATE '9999-12-31' THEN {timestamp} END"

    def convert_from_utc(self, sql: str, time_zone: str) -> str:
        """Returns the wall-clock time in `time_zone` of the UTC timestamp `sql`."""
        return f"((({sql}) AT TIME ZONE 'UTC') AT TIME ZONE {self.quote_text(time_zone)})"

    def is_finite(self, sql: str) -> str:
        """Returns a single comparison that is not true if `sql` is NULL, NaN or infinite."""
        return f"ABS({sql}) < {self.format_double(MAX_MAGNITUDE)}"

    def nullify_non_finite(self, sql: str) -> str:
        return f"CASE WHEN {self.is_finite(sql)} THEN {sql} END"

    def clamp_value(self, sql: str, low: float, high: float) -> str:
        """Clamps `sql` to [`low`, `high`]. `sql` must not be NULL: NULL handling in GREATEST is engine-specific."""
        return f"LEAST(GREATEST({sql}, {self.format_double(low)}), {self.format_double(high)})"

    def extract_epoch(self, sql: str) -> str:
        return f"DATE_PART('epoch', {sql})"

    def extract_date_part(self, part: str, sql: str) -> str:
        """Extracts `part` from the timestamp `sql`: year, month (1 to 12), weekday (Monday is 1) or hour."""
        return self.cast_to(
            f"EXTRACT({'ISODOW' if part == 'weekday' else part.upper()} FROM {sql})", LogicalType.INTEGER
        )

    def truncate_to_month(self, sql: str) -> str:
        return self.cast_to(f"DATE_TRUNC('month', {sql})", LogicalType.DATE)

    def divide_integer(self, sql: str, divisor: int) -> str:
        return f"({sql} / {divisor})"

    def match_regex(self, sql: str, pattern: str) -> str:
        return f"({sql} ~ {self.quote_text(pattern)})"

    def remove_regex(self, sql: str, pattern: str) -> str:
        return f"REGEXP_REPLACE({sql}, {self.quote_text(pattern)}, '', 'g')"

    def isolate_expression(self, sql: str) -> str:
        """Wraps `sql` so that the engine can compile it as a separate unit."""
        return sql

    def prevent_inlining(self, column: str) -> str:
        """Returns a reference to `column` that prevents the engine from inlining its expression."""
        return column

    def build_sum(self, terms: Sequence[str]) -> str:
        """Sums `terms` in nested groups, since expression depth is limited and increases DuckDB's planning time."""
        while len(terms) > 8:
            terms = ["(" + "\n + ".join(terms[i : i + 8]) + ")" for i in range(0, len(terms), 8)]
        return "(" + "\n + ".join(terms) + ")"

    def build_sum_terms(self, rows: Sequence[Sequence[float]], term: Callable[[Sequence[str]], str]) -> list[str]:
        """Returns expressions whose sum equals the sum of `term(row)` over the constant `rows`."""
        return [term(list(map(self.format_double, row))) for row in rows]

    def build_hash(self, values: Sequence[str]) -> str:
        """Returns a non-negative BIGINT hash of `values`. The hash function differs between engines."""
        raise NotImplementedError

    def build_checksum(self, values: Sequence[str]) -> str:
        """Returns an order-independent checksum of `to_hashable` values. It changes if two rows swap a value."""
        return f"SUM(CAST({self.build_hash(values)} AS DECIMAL(38, 0)))"

    def to_hashable(self, sql: str, column: Column) -> str:
        """Returns `sql` converted so that its hash depends on every bit, since some types' native hashes collide."""
        return self.to_comparable(sql, column)

    def to_comparable(self, sql: str, column: Column) -> str:
        """Returns `sql` in a lossless form that supports equality, for any type of `column`."""
        if column.kind is LogicalType.TEXT:
            return self.to_exact_text(sql, column)
        is_native = column.kind is not LogicalType.OTHER and column.type != "money"
        return sql if is_native else self.cast_to(sql, LogicalType.TEXT)

    def build_disjunction(self, conditions: Sequence[str]) -> str:
        """Joins `conditions` with OR in nested groups of 32, since parsers limit expression depth."""
        while len(conditions) > 1:
            conditions = [f"({' OR '.join(conditions[i : i + 32])})" for i in range(0, len(conditions), 32)]
        return conditions[0] if conditions else "FALSE"

    def build_update_from(self, table: str, assignments: str, other: str, condition: str) -> str:
        """Returns an UPDATE of `table`, aliased `updated`, joined to the relation `other` on `condition`."""
        return f"UPDATE {table} AS updated SET {assignments} FROM {other} WHERE {condition}"

    def build_utc_now(self) -> str:
        """Returns SQL for the current UTC timestamp, independent of the session's time zone."""
        return self.cast_to("CURRENT_TIMESTAMP AT TIME ZONE 'UTC'", LogicalType.TIMESTAMP)

    def build_index_lookup(self, sql: str, keys: Sequence[str]) -> str:
        """Returns SQL for the 1-based index of the text `sql` in `keys`, or 0 if absent. Constant time per row."""
        raise NotImplementedError

    def build_array_lookup(self, index: str, values: Sequence[float]) -> str:
        """Returns SQL for the element of `values` at the 0-based `index`. Constant time per row."""
        raise NotImplementedError
