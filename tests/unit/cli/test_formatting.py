"""Number formatting in terminal output."""

from regsql.formatting import format_number, format_table


def test_numbers_are_rounded_and_aligned():
    assert list(map(format_number, [46530.123456, 0.000123456789, 1e-15, 2.5, -0.0])) == [
        "46,530.1",
        "0.000123457",
        "1e-15",
        "2.5",
        "0",
    ]
    assert format_table(["名前", "rmse"], [["a", 12.5], ["bb", 3.25]]) == ["名前   rmse", "a     12.50", "bb     3.25"]
