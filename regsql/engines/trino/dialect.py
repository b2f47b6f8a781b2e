"""The Trino dialect and type mapping."""

import json
import math
import re
from collections.abc import Callable, Sequence

from regsql.engines.dialect import Column, Dialect, LogicalType
from regsql.engines.trino.json_casts import cast_to_json

KINDS = {
    r"tinyint|smallint|integer|bigint|decimal\((\d|1[0-8]), ?0\)": LogicalType.INTEGER,
    r"real|double|number|decimal\(.*\)": LogicalType.NUMBER,
    r"boolean": LogicalType.BOOLEAN,
    r"(var)?char(\(\d+\))?|uuid": LogicalType.TEXT,
    r"date": LogicalType.DATE,
    r"timestamp(\(\d+\))?": LogicalType.TIMESTAMP,
    r"timestamp(\(\d+\))? with time zone": LogicalType.TIMESTAMP_TZ,
    r"time(\(\d+\))?": LogicalType.TIME,
}
# The JVM does not JIT-compile methods over 8 KB. This limit is empirical: longer lambdas slow down tree scoring.
_CHARS_PER_LAMBDA = 4_000


def _wrap_in_lambda(sql: str) -> str:
    """Wraps `sql` in a lambda, which compiles to a separate Java method. A method is limited to 64 KB."""
    return f"TRANSFORM(ARRAY[0], _z -> {sql})[1]"


class TrinoDialect(Dialect):
    name = "trino"
    types = Dialect.types | {
        LogicalType.NUMBER: "DOUBLE",
        LogicalType.TIMESTAMP: "TIMESTAMP(6)",
        LogicalType.TIMESTAMP_TZ: "TIMESTAMP(6) WITH TIME ZONE",
        LogicalType.TIME: "TIME(6)",
    }
    max_query_chars = 1_000_000
    # A column compiles to one Java class, whose constant pool overflows at about 9,000 tree leaves.
    chars_per_column = 150_000

    def to_exact_text(self, sql: str, column: Column) -> str:
        text = super().to_exact_text(sql, column)
        # Since Trino 482 the cast removes CHAR padding. RPAD restores it, so levels and keys are stable across
        # versions.
        fixed_width = re.fullmatch(r"char\((\d+)\)", column.type)
        return f"RPAD({text}, {fixed_width[1]}, ' ')" if fixed_width else text

    def build_update_from(self, table: str, assignments: str, other: str, condition: str) -> str:
        return f"MERGE INTO {table} AS updated USING {other} ON {condition} WHEN MATCHED THEN UPDATE SET {assignments}"

    def to_comparable(self, sql: str, column: Column) -> str:
        if column.type.startswith(("array", "map", "row", "json")):
            return f"JSON_FORMAT({cast_to_json(sql, column.type)})"
        if column.type == "varbinary":
            return f"TO_HEX({sql})"
        is_cast_to_json = column.kind not in (LogicalType.TIMESTAMP_TZ, LogicalType.TIME)
        return super().to_comparable(sql, column) if is_cast_to_json else self.cast_to(sql, LogicalType.TEXT)

    def to_number(self, sql: str, column: Column) -> str:
        if column.kind is LogicalType.TIME:
            return f"(DATE_DIFF('millisecond', TIME '00:00', {sql}) / 3.6e6)"
        return super().to_number(sql, column)

    def to_timestamp(self, sql: str, column: Column) -> str:
        return self.cast_to(
            f"{sql} AT TIME ZONE 'UTC'" if column.kind is LogicalType.TIMESTAMP_TZ else sql, LogicalType.TIMESTAMP
        )

    def convert_from_utc(self, sql: str, time_zone: str) -> str:
        zoned = f"AT_TIMEZONE(WITH_TIMEZONE({sql}, 'UTC'), {self.quote_text(time_zone)})"
        return self.cast_to(zoned, LogicalType.TIMESTAMP)

    def extract_epoch(self, sql: str) -> str:
        return f"TO_UNIXTIME(WITH_TIMEZONE({sql}, 'UTC'))"

    def extract_date_part(self, part: str, sql: str) -> str:
        return f"{'DAY_OF_WEEK' if part == 'weekday' else part.upper()}({sql})"

    def match_regex(self, sql: str, pattern: str) -> str:
        return f"REGEXP_LIKE({sql}, {self.quote_text(pattern)})"

    def remove_regex(self, sql: str, pattern: str) -> str:
        return f"REGEXP_REPLACE({sql}, {self.quote_text(pattern)})"

    def isolate_expression(self, sql: str) -> str:
        return _wrap_in_lambda(sql) if len(sql) > 2_500 else sql

    def prevent_inlining(self, column: str) -> str:
        return f"GREATEST({column}, {column})"  # Trino inlines only a column that is referenced once.

    def build_sum(self, terms: Sequence[str]) -> str:
        groups: list[list[str]] = [[]]
        for term in terms:
            if len(groups[-1]) == 110 or sum(map(len, groups[-1])) > _CHARS_PER_LAMBDA:
                groups.append([])
            groups[-1].append(term)
        sums = [Dialect.build_sum(self, group) for group in groups]
        if len(sums) == 1:
            return sums[0]
        calls = list(map(_wrap_in_lambda, sums))
        # Passing columns to a lambda adds bytecode, so over 16 calls may be nested one level. Deeper nesting plans
        # slowly.
        if len(calls) > 16 and len(set(re.findall(r"_r\d+_", "".join(sums)))) * len(calls) > 800:
            size = math.ceil(math.sqrt(len(calls)))
            calls = [_wrap_in_lambda(Dialect.build_sum(self, calls[i : i + size])) for i in range(0, len(calls), size)]
        return super().build_sum(calls)

    def build_sum_terms(self, rows: Sequence[Sequence[float]], term: Callable[[Sequence[str]], str]) -> list[str]:
        # A REDUCE is compiled once. Unrolled, a wide kernel model exhausts a worker's memory.
        if not rows:
            return []
        step = term([f"_c[{i}]" for i in range(1, len(rows[0]) + 1)])
        table = self.format_json_constant(rows, "ARRAY(ARRAY(DOUBLE))")
        return [f"REDUCE({table}, {self.format_double(0)}, (_s, _c) -> _s + {step}, _s -> _s)"]

    def build_hash(self, values: Sequence[str]) -> str:
        text = f"JSON_FORMAT(CAST(ROW({', '.join(values)}) AS JSON))"
        return f"BITWISE_AND(FROM_BIG_ENDIAN_64(XXHASH64(TO_UTF8({text}))), {2**63 - 1})"

    def format_json_constant(self, value: object, sql_type: str) -> str:
        """Returns `value` as a JSON literal cast to `sql_type`: parsed once, without the limits of ARRAY or VALUES."""
        return (
            f"CAST(JSON {self.quote_text(json.dumps(value, ensure_ascii=False, separators=(',', ':')))} AS {sql_type})"
        )

    def build_index_lookup(self, sql: str, keys: Sequence[str]) -> str:
        table = self.format_json_constant({key: i for i, key in enumerate(keys, 1)}, "MAP(VARCHAR, INTEGER)")
        return f"COALESCE(ELEMENT_AT({table}, {sql}), 0)"

    def build_array_lookup(self, index: str, values: Sequence[float]) -> str:
        return (
            f"ELEMENT_AT({self.format_json_constant([float(value) for value in values], 'ARRAY(DOUBLE)')}, {index} + 1)"
        )
