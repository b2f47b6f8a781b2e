"""Validation of API arguments and values."""

import pytest

from regsql import RegsqlError, UsageError
from tests.support import create_table, make_linear_data


def test_infinite_date_is_rejected_with_hint(db):
    db.init()
    with pytest.raises(RegsqlError, match="Cast its column to text"):
        list(db.query("SELECT CAST('infinity' AS DATE) AS valid_to"))


@pytest.mark.only("duckdb")
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"degree": "2"}, "`degree` takes a whole number"),
        ({"test_fraction": "0.2"}, "`test_fraction` takes a number"),
        ({"by": ["x", "z"]}, "`by` takes one text, not a list"),
        ({"outcomes": "a,b"}, "`positive`"),
    ],
)
def test_wrong_option_type_raises_descriptive_error(db, options, message):
    create_table(db, "t", make_linear_data())
    with pytest.raises(UsageError, match=message):
        db.fit("m", table="t", target="y", **options)


@pytest.mark.only("duckdb")
def test_column_list_accepts_newline_separators(db):
    create_table(db, "t", make_linear_data() | {"other": make_linear_data(seed=3)["x"]})
    db.fit("m", table="t", target="y", algorithm="linear", features="x\r\nz\n")
    assert db.show("coefficients").column("term") == ["(intercept)", "x", "z"]
    for option in ("degraded_ratio", "timeout"):
        with pytest.raises(UsageError, match="must be above"):
            db.refresh(**{option: float("nan")})
