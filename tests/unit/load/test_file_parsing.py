"""File parsing. All engines share the DuckDB parser, so these tests run on DuckDB only."""

import gzip
import io
import math
from datetime import UTC, date, datetime, time, timedelta

import pytest

from regsql.catalog.upgrade import ensure_schema
from regsql.commands.load import load
from regsql.engines import ConnectionConfig, open_engine
from regsql.errors import RegsqlError, UsageError
from regsql.load.options import LoadOptions
from tests.support.files import MARCH_14, build_column_csv, build_workbook

TEAMS = [("web", 8.0), ("api", 2.5)]


@pytest.fixture(scope="module")
def memory_engine():
    engine = open_engine(ConnectionConfig(":memory:", "regsql", 0), "create")
    ensure_schema(engine)
    yield engine
    engine.close()


@pytest.fixture
def parse_file(memory_engine, tmp_path):
    def parse_file(content, name="data.csv", **options):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        parse_file.result = load(memory_engine, tmp_path / name, LoadOptions(table="t", replace=True, **options))
        return memory_engine.fetch_all("SELECT * FROM t")

    return parse_file


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["1,234,567", "12"], [1234567, 12]),
        (["1'234.5", "12,34,567.5", ".5", "+2", "1e3"], [1234.5, 1234567.5, 0.5, 2.0, 1000.0]),
        (["−1,5", "(2,5)", "3,5-", "1,5E+2"], [-1.5, -2.5, -3.5, 150.0]),
        (["$1,200.50", "-$3", "$-4", "0"], [1200.5, -3.0, -4.0, 0.0]),
        (["12 %", "7,5%"], [12.0, 7.5]),
        (["1.5", "-inf", "NaN", "#DIV/0!"], [1.5, -math.inf, None, None]),
        (["0.30000000000000004", "5e-324", "1.7976931348623157e308"], [0.1 + 0.2, 5e-324, 1.7976931348623157e308]),
        (["9007199254740993", "-9223372036854775808"], [2**53 + 1, -(2**63)]),
        (["9,007,199,254,740,993"], [2**53 + 1]),
        (["True", "FALSE", "NA"], [True, False, None]),
        (["14 Mar 2024", "March 14, 2024", "14-MAR-24", "2024/3/14"], [MARCH_14] * 4),
        (["01.02.2024"], [date(2024, 2, 1)]),
        (["03.14.2024", "01.02.2024"], [MARCH_14, date(2024, 1, 2)]),
        (["14/03/24", "01/02/69"], [MARCH_14, date(1969, 2, 1)]),
        (["3/14/24 2:05 PM", "3/15/24"], [datetime(2024, 3, 14, 14, 5), datetime(2024, 3, 15)]),
        (["2024-03-14T10:30+02:00", "2024-03-14 08:30:00Z"], [datetime(2024, 3, 14, 8, 30, tzinfo=UTC)] * 2),
        (["9:05", "12:00:01 AM"], [time(9, 5), time(0, 0, 1)]),
        (["Zu\u0308rich\0", " a b\xa0", " "], ["Zürich", "a b", None]),
    ],
)
def test_value_formats_are_parsed(parse_file, cells, expected):
    values = [row[0] for row in parse_file(build_column_csv(*cells))]
    assert values == expected
    assert list(map(type, values)) == list(map(type, expected))


@pytest.mark.parametrize(
    "cells",
    [
        ["9007199254740993", "0.5"],
        ["9223372036854775808", "1"],
        ["1e999", "1"],
        ["+4915112345678", "12"],
        ["007", "12", "n.d."],
        ["$5", "€5"],
        ["5%", "0.05"],
        ["12 kg", "3.5 kg"],
        ["12", "soon", "soon", "soon"],
        [*map(str, range(30)), *(f"PC {n}" for n in range(12))],
    ],
)
def test_lossy_numeric_conversion_stays_text_and_is_reported(parse_file, cells):
    assert [row[0] for row in parse_file(build_column_csv(*cells))] == cells
    assert '"x" is kept as text' in parse_file.result.notices[0]


@pytest.mark.parametrize("cells", [["1.2.10", "1.3.11"], ["0x10", "1_000"], ["yes", "no"], ["NA", "NA"], ["2024-03"]])
def test_number_and_date_like_strings_stay_text(parse_file, cells):
    assert [row[0] for row in parse_file(build_column_csv(*cells))] == cells


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ('a,b\n"1,234",0.5\n', (1234, 0.5)),
        ("a;b\n1,234;0,5\n", (1.234, 0.5)),
        ("a;b\n1.234;0,5\n", (1234, 0.5)),
        ("a,b\n1.234,5\n", (1.234, 5)),
        ("a,b\n01/02/24,14/03/24\n", (date(2024, 2, 1), MARCH_14)),
        ("a,b\n01/02/24,3/14/24\n", (date(2024, 1, 2), MARCH_14)),
    ],
)
def test_ambiguous_format_is_resolved_from_other_values(parse_file, content, expected):
    assert parse_file(content) == [expected]


@pytest.mark.parametrize(
    ("content", "message", "options", "first"),
    [
        ("a;b\n1.234;5\n", r'"a", "1\.234".*--decimal', {"decimal": ","}, 1234),
        ('a,b,c\n"1,234",0.5,"0,5"\n', '"a", "1,234".*--decimal', {"decimal": "."}, 1234),
        ("a\n24-03-14\n", "--dates dmy or --dates ymd", {"dates": "ymd"}, MARCH_14),
        ("a;b\n1,5;1\n2.5;1\n", 'two formats.*"1,5".*--text a', {"text": "A"}, "1,5"),
        ("a\n14/03/24\n3/14/24\n", "dates in two formats", {"text": ["a"]}, "14/03/24"),
        ("a\n30.02.2024\n01.03.2024\n02.03.2024\n", 'row 1 .*"30.02.2024"', {"null": "30.02.2024"}, None),
        ("5.1,3.5,setosa\n4.9,3,setosa\n", "--header-line 0", {"header_line": 0}, 5.1),
        ("name,1,2\nweb,5,6\n", "--header-line 1", {"header_line": 1}, "web"),
        ("a,b\nby,me\nweb,1\napi,2\n", '"me"', {"header_line": 2}, "web"),
        ("a,b\n" + "é,1\n" * 3, None, {"encoding": "cp1252"}, "Ã©"),
        ("a b\n1 2\n", None, {"separator": " "}, 1),
        ("a,b\n-999,1\n5,1\n", None, {"null": ["-999"]}, None),
    ],
)
def test_options_resolve_ambiguous_format(parse_file, content, message, options, first):
    if message:
        with pytest.raises(RegsqlError, match=message):
            parse_file(content)
    assert parse_file(content, **options)[0][0] == first


@pytest.mark.parametrize(
    ("content", "skipped"),
    [
        ("team|hours\rweb|8\rapi|2.5", []),
        ("team,hours\r\nweb,8\n   \napi,2.5\r\n\n\n", []),
        ('"team" , "hours"\n  "web" , 8\n"api",   "2.5"\n', []),
        ("Dept:,IT\nDate:,2024-01-01\n\nteam,hours\nweb,8\napi,2.5\n", [1, 2]),
        ("team,hours\nweb,8,,\napi,2.5,\n", []),
        ("Hours; by team\nteam,hours\nweb,8\napi,2.5\n", [1]),
        ('"Hours\nby team",\n\nteam,hours\nweb,8\napi,2.5\nTotal,10.5\n', [1, 7]),
        ("team,hours\nweb,8\napi,2.5\n,\nSource: payroll,\n* estimated,\n", [5, 6]),
        ("team,hours\nweb,8\napi,2.5\n(2 rows)\n", [4]),
        ("```csv\nteam,hours\nweb,8\napi,2.5\n```\n", [1, 5]),
    ],
)
def test_file_layouts_are_detected(parse_file, content, skipped):
    assert parse_file(content) == TEAMS
    assert list(parse_file.result.columns) == ["team", "hours"]
    assert parse_file.result.skipped_lines == skipped


@pytest.mark.parametrize(
    ("content", "names", "rows"),
    [
        (",a\n0,x\n", ["column_1", "a"], [(0, "x")]),
        (",a,b\np,x,NA\nq,y,1\n", ["column_1", "a", "b"], [("p", "x", None), ("q", "y", 1)]),
        (",a,b\np,x,u\nq,y,1\nr,z,v\n", ["column_1", "a", "b"], [("p", "x", "u"), ("q", "y", "1"), ("r", "z", "v")]),
        ("x,X,,x_2\na,b,c,d\n", ["x", "X_3", "column_3", "x_2"], [("a", "b", "c", "d")]),
        ("Sales\nland,2020,2021\nfr,1,2\n", ["land", "2020", "2021"], [("fr", 1, 2)]),
        ("who,n\nAnn Lee,8\nMary Jo Kim,\n", ["who", "n"], [("Ann Lee", 8), ("Mary Jo Kim", None)]),
        ("By,me,\nMade,2024-01-01,\n,,\na,b,c\n1,2,3\n", ["a", "b", "c"], [(1, 2, 3)]),
        ("x\n1,5\n2\n", ["x"], [(1.5,), (2,)]),
        ("note\nfoo\na;b\nbar\n", ["note"], [("foo",), ("a;b",), ("bar",)]),
        ("price, EUR;kg, net\n1,5;2,5\n", ["price, EUR", "kg, net"], [(1.5, 2.5)]),
        ('"a\nb",c\n"say ""hi""\nthere",5" nail\n', ["a b", "c"], [('say "hi"\nthere', '5" nail')]),
    ],
)
def test_header_is_distinguished_from_data(parse_file, content, names, rows):
    assert parse_file(content) == rows
    assert list(parse_file.result.columns) == names


def test_short_rows_are_padded_and_reported(parse_file):
    assert parse_file("a,b\n1,2\n3\n5,6\n") == [(1, 2), (3, None), (5, 6)]
    assert "1 row, first on line 3" in parse_file.result.notices[0]


@pytest.mark.parametrize(
    ("late", "expected"),
    [
        ("007,x", ("007", "x")),
        ("NA,x", (None, "x")),
        (" 2 , y\r", (2, "y")),
        ('2,   "y"', (2, "y")),
        ("2,Besançon", (2, "Besançon")),
    ],
)
def test_type_inference_uses_all_rows(parse_file, late, expected):
    assert parse_file(("a,b\n" + "1,x\n" * 20_000 + late + "\n1,x\n").encode("cp1252"))[-2] == expected


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "is empty"),
        ("a,b\n", "no rows"),
        ("a,b\nx,y,z\np,q\nr,s\n", "Line 2 .* 3 cells"),
        ("a,b\n1,2,3\n4,5,6\n", "Line 2 .* 3 cells"),
        ('a,b\n1,"x\n2,y\n', "Line 2 .* quote"),
        ("a,b\n" + "1,x\n" * 20_000 + '1,"x\n2,y\n', "Line 20,002 .* quote"),
        ("a,b\n1,2\n".encode("utf-16-le"), "--encoding"),
        (bytes(range(256)) * 4, "--encoding"),
        (("a\n" + "é\n" * 40_000).encode() + b"\xe9\n", "not all utf-8.*--encoding"),
        (gzip.compress(b"a,b\n1,2\n" * 99, mtime=0)[:-12], "Cannot read"),
        (b"PK\x03\x04 cut short", "as a workbook"),
        (b"PAR1\x15 cut short", "Cannot read .*data.csv"),
        ('{"a": 1}\n{"a": \n{"a": 3}\n', "Cannot read .*data.csv"),
        ('{"a": 1}\n[2]\n', "must be an object"),
        ("<html><table>", "not a table"),
        (",".join(f"c{i}" for i in range(1501)) + "\n1\n", "1,501 columns"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_malformed_files_are_rejected(parse_file, content, message):
    with pytest.raises(RegsqlError, match=message):
        parse_file(content)


@pytest.mark.parametrize(
    "text", ["é", "Тоту Мибеба", "踩痹帝碟", "👨‍🔧 ✅", "28 ℃, µm, ㎡, № 1", "±§¶•ªº≠", "\x1b[32mü"]
)
def test_valid_utf8_is_never_misdetected(parse_file, text):
    assert parse_file(build_column_csv(text)) == [(text, 1)]


@pytest.mark.parametrize("name", ["a[1].csv", "*.csv", "it's ?.gz", "x=1.xlsx"])
def test_file_name_is_treated_as_literal(parse_file, name):
    parse_file("team,hours\nother,1\n", "a1.csv")
    assert parse_file(gzip.compress(b"team,hours\nweb,8\napi,2.5\n"), name) == TEAMS


def test_json_lines_file_loads(parse_file):
    lines = (
        '\ufeff{"id": 9007199254740993, "x": 1.234, "day": "2024-03-14", "a/b": {"k": 1}}\n'
        '{"x": 2, "id": null, "X": "00123", "big": 123456789012345678901234567890}\n'
    )
    assert parse_file(lines) == [
        (2**53 + 1, 1.234, MARCH_14, '{"k":1}', None, None),
        (None, 2.0, None, None, "00123", "123456789012345678901234567890"),
    ]
    assert parse_file('[\n {"x": 0.30000000000000004},\n {"x": 1e-7}\n]') == [(0.1 + 0.2,), (1e-7,)]


def test_excel_workbook_loads(parse_file):
    rows = [
        ["Hours"],
        [],
        [None, "code", "x", "typed", "day", "at", "took", "done"],
        [None, "007", 1.234, "1,5", MARCH_14, datetime(2024, 3, 14, 9, 30), timedelta(hours=1.5), True],
        [None, 12, "n/a", "2,250", MARCH_14, datetime(2024, 3, 14), None, False],
    ]
    book = build_workbook(Cover=[["Read me"]], Data=rows, More=[["a"], [1e20]])
    assert parse_file(book) == [
        ("007", 1.234, 1.5, MARCH_14, datetime(2024, 3, 14, 9, 30), 1.5, True),
        ("12", None, 2.25, MARCH_14, datetime(2024, 3, 14), None, False),
    ]
    assert '--sheet chooses another: "Cover", "More"' in parse_file.result.notices[0]
    assert parse_file(book, sheet="more") == [(1e20,)]
    with pytest.raises(RegsqlError, match='Did you mean "Data"'):
        parse_file(book, sheet="Date")
    with pytest.raises(UsageError, match="--separator does not apply"):
        parse_file(book, separator=";")


def test_opendocument_spreadsheet_loads(parse_file):
    import pandas

    pandas.DataFrame(TEAMS, columns=["team", "hours"]).to_excel(file := io.BytesIO(), engine="odf", index=False)
    assert parse_file(file.getvalue()) == TEAMS


@pytest.mark.parametrize(
    "options",
    [
        {"replace": True, "append": True},
        {"decimal": ";"},
        {"dates": "dym"},
        {"separator": ";;"},
        {"encoding": "klingon"},
        {"encoding": "base64"},
        {"header_line": -1},
        {"row_number": ""},
    ],
)
def test_invalid_options_are_rejected(options):
    with pytest.raises(UsageError):
        LoadOptions(table="t", **options)
