"""Mapping of engine types to logical types."""

from regsql.engines import get_engine_class
from regsql.engines.dialect import Column, LogicalType, get_logical_type


def test_trino_number_type_is_numeric():
    from regsql.engines.trino.dialect import KINDS

    number = Column("n", "number", get_logical_type("number", KINDS))
    assert (
        number.kind is LogicalType.NUMBER
        and get_engine_class("trino").dialect.to_number("n", number) == "CAST(n AS DOUBLE)"
    )
