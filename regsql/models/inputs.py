"""Converts a column of any SQL type to a numeric, text or time feature."""

from collections.abc import Callable
from enum import StrEnum

from regsql.engines import Column, Dialect, LogicalType
from regsql.models.numeric_text import build_parse_number_sql

MISSING_LEVEL = "(missing)"

# Maps an input name to the SQL of its value.
InputReader = Callable[[str], str]


class FeatureType(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    TIME = "time"


def infer_feature_type(kind: LogicalType) -> FeatureType | None:
    if kind in (LogicalType.DATE, LogicalType.TIMESTAMP, LogicalType.TIMESTAMP_TZ):
        return FeatureType.TIME
    return {LogicalType.TEXT: FeatureType.TEXT, LogicalType.OTHER: None}.get(kind, FeatureType.NUMBER)


def can_read(column: Column, feature_type: FeatureType) -> bool:
    return feature_type in (FeatureType.TEXT, infer_feature_type(column.kind)) or (feature_type, column.kind) == (
        FeatureType.NUMBER,
        LogicalType.TEXT,
    )


def build_input_sql(dialect: Dialect, sql: str, column: Column, feature_type: FeatureType) -> str:
    """Returns SQL for a double, a string, or a timestamp in UTC. Strings compare byte by byte."""
    if feature_type is FeatureType.TIME:
        return dialect.to_timestamp(sql, column)
    text = dialect.to_exact_text(sql, column) if column.kind is LogicalType.TEXT else dialect.to_text(sql, column)
    if feature_type is FeatureType.TEXT and column.kind is LogicalType.NUMBER:
        # The code 3 is one level, whether it is stored as 3, 3.0 or 3.00.
        number = dialect.to_number(sql, column)
        integer_text = dialect.cast_to(dialect.cast_to(number, LogicalType.INTEGER), LogicalType.TEXT)
        return f"CASE WHEN ABS({number}) < 1e15 AND {number} = FLOOR({number}) THEN {integer_text} ELSE {text} END"
    if feature_type is FeatureType.TEXT:
        return text
    if column.kind is LogicalType.TEXT:
        return build_parse_number_sql(dialect, text)
    return dialect.to_number(sql, column)


def build_epoch_days_sql(dialect: Dialect, timestamp: str) -> str:
    """Returns SQL for the days from 1970-01-01 to `timestamp`."""
    return f"({dialect.extract_epoch(timestamp)} / 86400)"
