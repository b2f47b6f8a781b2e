"""The PostgreSQL dialect and type mapping."""

import json
import re
from collections.abc import Sequence

from regsql.engines.dialect import Column, Dialect, LogicalType

_KINDS = {
    **dict.fromkeys(["int2", "int4", "int8"], LogicalType.INTEGER),
    **dict.fromkeys(["float4", "float8", "numeric", "money"], LogicalType.NUMBER),
    **dict.fromkeys(["text", "varchar", "bpchar", "name", "citext", "uuid", "enum"], LogicalType.TEXT),
    "bool": LogicalType.BOOLEAN,
    "date": LogicalType.DATE,
    "timestamp": LogicalType.TIMESTAMP,
    "timestamptz": LogicalType.TIMESTAMP_TZ,
    "time": LogicalType.TIME,
}
_SEND_FUNCTIONS = {
    "bigint": "int8send",
    "timestamp without time zone": "timestamp_send",
    "timestamp with time zone": "timestamptz_send",
    "time without time zone": "time_send",
}
_INTEGER_NUMERIC_TYPES = {f"numeric({digits},0)" for digits in range(1, 19)}


def get_logical_type(sql_type: str, base_type: str) -> LogicalType:
    return LogicalType.INTEGER if sql_type in _INTEGER_NUMERIC_TYPES else _KINDS.get(base_type, LogicalType.OTHER)


class PostgreSQLDialect(Dialect):
    name = "postgresql"
    types = Dialect.types | {LogicalType.TEXT: "TEXT"}
    barrier = " OFFSET '0'"  # An unquoted 0 requires a cast, which disables parallel plans.
    has_lateral_barrier = True

    def __init__(self, server_encoding: str = "UTF8") -> None:
        self._codec = server_encoding.replace("WIN", "cp")

    def can_encode(self, text: str) -> bool:
        try:
            text.encode(self._codec)
        except UnicodeError, LookupError:
            return text.isascii()
        return True

    def to_exact_text(self, sql: str, column: Column) -> str:
        return f'({super().to_exact_text(sql, column)} COLLATE "C")'

    def format_double(self, value: float) -> str:
        return f"'{float(value)!r}'::float8"

    def to_number(self, sql: str, column: Column) -> str:
        intermediate_type = {"money": "NUMERIC", "boolean": "INTEGER"}.get(column.type.lower())
        return super().to_number(f"CAST({sql} AS {intermediate_type})" if intermediate_type else sql, column)

    def build_hash(self, values: Sequence[str]) -> str:
        return f"(hash_record_extended(ROW({', '.join(values)}), 0) & {2**63 - 1})"

    def build_checksum(self, values: Sequence[str]) -> str:
        # A row hash is linear in its value hashes, so it is hashed again. With seed 0, NULL and 0 collide.
        row_hash = f"hash_record_extended(ROW({', '.join(values)}), 1)"
        return f"SUM(hashint8extended({row_hash}, 1))"

    def to_hashable(self, sql: str, column: Column) -> str:
        # The hash of a 64-bit integer or time folds its two halves, so that -1 and 4294967295 collide.
        if send := _SEND_FUNCTIONS.get(re.sub(r"\(\d+\)", "", column.type)):
            return f"{send}({sql})"
        return super().to_hashable(sql, column)

    def to_comparable(self, sql: str, column: Column) -> str:
        # The hash of a numeric ignores its sign, and its equality ignores its scale.
        return (
            self.cast_to(sql, LogicalType.TEXT)
            if column.type.startswith("numeric")
            else super().to_comparable(sql, column)
        )

    def build_index_lookup(self, sql: str, keys: Sequence[str]) -> str:
        if len(keys) <= 10:
            branches = " ".join(f"WHEN {self.quote_text(k)} THEN {i}" for i, k in enumerate(keys, 1))
            return f"CASE {sql} {branches} ELSE 0 END"
        # Casting a JSON string is twice as fast as casting a JSON number.
        table = json.dumps({key: str(i) for i, key in enumerate(keys, 1)}, ensure_ascii=False)
        return f"COALESCE(CAST({self.quote_text(table)}::jsonb ->> {sql} AS INTEGER), 0)"

    def build_array_lookup(self, index: str, values: Sequence[float]) -> str:
        return f"('{{{','.join(repr(float(value)) for value in values)}}}'::float8[])[{index} + 1]"
