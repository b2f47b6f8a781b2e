"""The DuckDB dialect and type mapping."""

import re
from collections.abc import Sequence

from regsql.engines.dialect import Column, Dialect, LogicalType

KINDS = {
    r"U?(TINYINT|SMALLINT|INTEGER)|BIGINT|DECIMAL\((\d|1[0-8]),0\)": LogicalType.INTEGER,
    r"UBIGINT|U?HUGEINT|BIGNUM|FLOAT|DOUBLE|DECIMAL\(\d+,\d+\)": LogicalType.NUMBER,
    r"BOOLEAN": LogicalType.BOOLEAN,
    r"VARCHAR|UUID|ENUM\(.*\)": LogicalType.TEXT,
    r"DATE": LogicalType.DATE,
    r"TIMESTAMP(_[A-Z]+)?": LogicalType.TIMESTAMP,
    r"TIMESTAMP WITH TIME ZONE": LogicalType.TIMESTAMP_TZ,
    r"TIME": LogicalType.TIME,
}
_WIDE_NUMBERS = re.compile(r"U?HUGEINT|BIGNUM|DECIMAL\((19|[23]\d),\d+\)")


class DuckDBDialect(Dialect):
    name = "duckdb"
    # DuckDB's optimizer traverses an expression again at each nesting level, so planning time grows with depth.
    chars_per_column = 6_000

    def to_exact_text(self, sql: str, column: Column) -> str:
        return f'({super().to_exact_text(sql, column)} COLLATE "C")'

    def to_text(self, sql: str, column: Column) -> str:
        text = super().to_text(sql, column)
        if column.kind is not LogicalType.TIMESTAMP_TZ:
            return text
        # A plain cast would use the reader's TimeZone.
        return f"CASE WHEN ISFINITE({sql}) THEN CAST(TIMEZONE('UTC', {sql}) AS VARCHAR) || '+00' ELSE {text} END"

    def divide_integer(self, sql: str, divisor: int) -> str:
        return f"({sql} // {divisor})"

    def match_regex(self, sql: str, pattern: str) -> str:
        return f"REGEXP_MATCHES({sql}, {self.quote_text(pattern)})"

    def build_hash(self, values: Sequence[str]) -> str:
        return f"CAST(HASH({', '.join(values)}) >> 1 AS BIGINT)"

    def build_checksum(self, values: Sequence[str]) -> str:
        # HASH() combines the last value's hash by XOR only, so the row hash is hashed again.
        return f"SUM(HASH(HASH({', '.join(values)})))"

    def to_hashable(self, sql: str, column: Column) -> str:
        # HASH() combines the two halves of a 128-bit number by XOR, so that 0 and -1 collide.
        is_128_bit = _WIDE_NUMBERS.fullmatch(column.type)
        return self.cast_to(sql, LogicalType.TEXT) if is_128_bit else super().to_hashable(sql, column)

    def build_index_lookup(self, sql: str, keys: Sequence[str]) -> str:
        # A cast to ENUM is a hash lookup, whereas CASE and MAP are linear searches.
        levels = ", ".join(map(self.quote_text, keys))
        return f"COALESCE(CAST(ENUM_CODE(TRY_CAST({sql} AS ENUM({levels}))) AS INTEGER) + 1, 0)"

    def build_array_lookup(self, index: str, values: Sequence[float]) -> str:
        return f"(CAST('{[float(value) for value in values]}' AS DOUBLE[]))[{index} + 1]"
