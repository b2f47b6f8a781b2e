"""The `load` API on each engine."""

import csv
import io
import random
import struct
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet
import pytest

from regsql.catalog.row_numbers import read_row_number_columns
from regsql.commands.load import load
from regsql.errors import RegsqlError
from regsql.load.options import LoadOptions
from tests.support.files import MARCH_14, build_workbook


@pytest.fixture
def load_rows(engine):
    def load_rows(content, table="t", **options):
        if isinstance(content, str | bytes):
            Path("data").write_bytes(content.encode() if isinstance(content, str) else content)
            content = "data"
        load_rows.result = load(engine, content, LoadOptions(table=table, **options))
        return engine.fetch_all(f"SELECT * FROM {engine.dialect.quote_table(engine.tables.resolve_name(table))}")

    return load_rows


@pytest.mark.slow
def test_load_parses_formatted_numbers(load_rows):
    assert max(load_rows("x\n" + "1\n" * 30_000 + "2.4\n")) == (2.4,)
    for content in ["a;b\n1,5;2\n", "a\tb\n1.5\t2\n", "sep=;\na;b\n1,5;2\n"]:
        assert load_rows(content, replace=True) == [(1.5, 2)]
    for content in ["a;b\n1 234,5;2\n", "a;b\n1\xa0234,5;2\n", 'a,b\n"1,234.5",2\n', "a;b\n1.234,5;2\n"]:
        assert load_rows(content, replace=True) == [(1234.5, 2)]
    assert load_rows("code,n\n00123,1\n", replace=True) == [("00123", 1)]


@pytest.mark.slow
def test_load_parses_formatted_dates(load_rows):
    assert load_rows("a,b,c\n2024-03-14,14.03.2024,3/14/24\n") == [(MARCH_14,) * 3]


def test_missing_value_markers_load_as_null(load_rows):
    marks = ["NA", "N/A", "?", "null", "-", "#N/A", "", " "]
    rows = load_rows("x,region\n1,EU\n" + "".join(f"{mark},NA\n" for mark in marks))
    assert rows == [(1, "EU")] + [(None, "NA")] * 8
    assert (load_rows.result.columns, load_rows.result.missing) == (
        {"x": "integer", "region": "text"},
        {"x": 8, "region": 0},
    )


def test_rejected_file_has_no_side_effects(engine, load_rows):
    for content, message in [
        ('cost,n\n"1,234",1\n"2,500",2\n', r'"cost", "1,234".*--decimal'),
        ("day,n\n01/02/24,1\n", '"day", the date "01/02/24".*--dates dmy'),
        ("x\n12\nn.d.\n14\n", '"x".*row 2.*"n.d.".*--null n.d.'),
        ("a,b\n" + "1,2\n" * 30_000 + "1,2,3\n1,2\n", "Line 30,002 "),
        (b"PAR1\x15 cut short", "Cannot read data"),
    ]:
        with pytest.raises(RegsqlError, match=message):
            load_rows(content)
    assert not engine.tables.has_table(engine.tables.resolve_name("t"))
    assert engine.schema not in engine.tables.list_schemas()


def test_skipped_rows_and_renamed_columns_are_reported(load_rows):
    assert load_rows("Sales report,,,\n,,,\nx,x,,\n 12 ,a,b,\n,,,\n13,c,d,\nSource: the books,,,\n") == [
        (12, "a", "b"),
        (13, "c", "d"),
    ]
    displayed = repr(load_rows.result)
    for part in ["2 rows", "utf-8", "Sales report", "Source: the books", "2 empty rows", '"x_2"', '"column_3"']:
        assert part in displayed


def test_load_decodes_supported_encodings(load_rows):
    russian, french = ["Москва", "Нижний Новгород"], ["Besançon", "Saint-Étienne"]
    for encoding, cities in [("utf-8-sig", russian), ("utf-16", russian), ("cp1251", russian), ("cp1252", french)]:
        content = "city,n\r\n" + "".join(f"{city},1\r\n" for city in cities)
        assert load_rows(content.encode(encoding), replace=True) == [(city, 1) for city in cities]
        assert list(load_rows.result.columns) == ["city", "n"]
        assert load_rows.result.encoding == encoding.removesuffix("-sig")
    assert '"Besançon Étienne" looks wrong, give --encoding' in load_rows.result.notices[0]


def test_workbook_with_blank_first_cell_loads(load_rows):
    rows = [(None, 5), ("web", 8), ("api", 2.5)]
    assert load_rows(build_workbook(Hours=[("team", "hours"), *rows])) == rows


@pytest.mark.trino
@pytest.mark.in_ci
def test_special_characters_in_names_and_values_are_preserved(load_rows):
    header = ['size "kloc"', "order", "a.b", "50%", ":x", "цена"]
    row = ("O'Neil", "c:d", "a\\b", "\\.", 'say "hi",\nthen go', "%s")
    csv.writer(text := io.StringIO()).writerows([header, row])
    assert load_rows(text.getvalue()) == [row]
    assert list(load_rows.result.columns) == header


@pytest.mark.only("postgresql")
def test_long_column_names_are_truncated_and_reported(load_rows):
    load_rows(f"{'я' * 40}1,{'я' * 40}2\n1,2\n")
    assert list(load_rows.result.columns) == ["я" * 31, "я" * 30 + "_2"]
    assert "too long" in load_rows.result.notices[0]


@pytest.mark.slow
def test_typed_sources_preserve_values(load_rows):
    import pandas
    import polars

    row = (2**64 - 1, 0.1 + 0.2, Decimal("1.10"), "007", "", True, datetime(2024, 3, 14, 9, tzinfo=UTC), None)
    table = pa.table([pa.array(row[:1], pa.uint64()), *([value] for value in row[1:])], names=list("abcdefgA"))
    assert load_rows(table) == [row]
    pyarrow.parquet.write_table(table, "t.parquet")
    assert load_rows(Path("t.parquet"), replace=True) == [row]
    frame = pandas.DataFrame({"x": [1.5, None], "team": pandas.Categorical(["web", "api"])}, index=[7, 3])
    assert load_rows(frame, replace=True) == [(1.5, "web"), (None, "api")]
    assert load_rows(polars.DataFrame({"team": ["ops"], "x": [2]}), append=True)[-1] == (2.0, "ops")
    for bad in [pandas.DataFrame({"x": [1, "a"]}), [1, 2]]:
        with pytest.raises(RegsqlError, match="Cannot"):
            load_rows(bad, replace=True)


@pytest.mark.trino
def test_replace_and_append_update_table(engine, load_rows):
    load_rows("team,hours\nweb,8.5\n", row_number="id")
    with pytest.raises(RegsqlError, match="--replace or --append"):
        load_rows("x\n1\n")
    load_rows("HOURS,team\n3,007\n", append=True, row_number="id")
    assert sorted(load_rows("hours\nNA\n", append=True)) == [(1, "web", 8.5), (2, "007", 3.0), (3, None, None)]
    assert 'lacks "team"' in load_rows.result.notices[0]
    assert list(read_row_number_columns(engine, engine.tables.resolve_name("t"))) == ["id"]
    assert load_rows("x\n1\n", replace=True) == [(1,)]
    assert read_row_number_columns(engine, engine.tables.resolve_name("t")) == {}


@pytest.mark.slow
def test_append_rejects_lossy_cast(engine, load_rows):
    engine.execute("CREATE TABLE t (n SMALLINT, d DECIMAL(30,2), r REAL, x DOUBLE PRECISION, day DATE, ok BOOLEAN)")
    for name, value in [
        ("n", "2.4"),
        ("n", "40000"),
        ("n", "007"),
        ("n", "2024-03-14"),
        ("d", "1.2345"),
        ("r", "0.1234567891"),
        ("x", "9007199254740993"),
        ("day", "2024-03-14 10:30:00"),
        ("day", "soon"),
        ("ok", "2"),
    ]:
        with pytest.raises(RegsqlError, match=f'"{name}".*cannot hold "{value}"'):
            load_rows(f"{name}\n{value}\n", append=True)
    with pytest.raises(RegsqlError, match=r'"days".*Did you mean "day"'):
        load_rows("days\n1\n", append=True)
    assert load_rows("n,d,r,x,day,ok\n3.0,12345678901234567890.12,0.5,7,2024-03-14 00:00:00,1\n", append=True) == [
        (3, Decimal("12345678901234567890.12"), 0.5, 7.0, MARCH_14, True)
    ]


def test_failed_write_preserves_existing_rows(engine, load_rows):
    engine.execute("CREATE TABLE t (x BIGINT CHECK (x < 5))")
    load_rows("x\n1\n", append=True)
    with pytest.raises(RegsqlError, match=r"(?i)check constraint"):
        load_rows("x\n2\n9\n", append=True)
    pyarrow.parquet.write_table(pa.table({"x": range(99)}), file := io.BytesIO(), compression="gzip")
    with pytest.raises(RegsqlError):
        load_rows(file.getvalue()[:60] + bytes(60) + file.getvalue()[120:], replace=True)
    assert engine.fetch_all("SELECT x FROM t") == [(1,)]


def test_dependent_view_reflects_reloaded_table(engine, load_rows):
    load_rows("x,y\n1,2\n")
    engine.execute("CREATE VIEW mine AS SELECT y FROM t")
    load_rows("y,z\n5,6\n", replace=True)
    assert engine.fetch_all("SELECT * FROM mine") == [(5,)]
    with pytest.raises(RegsqlError, match=r"Cannot replace.*mine"):
        load_rows("z\n7\n", replace=True)
    assert engine.fetch_all("SELECT * FROM mine") == [(5,)]


def test_load_rejects_invalid_destination(engine, load_rows, monkeypatch):
    load_rows("x\n1\n")
    engine.execute("CREATE VIEW mine AS SELECT x FROM t")
    with pytest.raises(RegsqlError, match="is a view"):
        load_rows("x\n2\n", "mine", replace=True)
    with pytest.raises(RegsqlError, match="reserved for regsql"):
        load_rows("x\n2\n", f"{engine.schema}.row_numbers", replace=True)
    with pytest.raises(RegsqlError, match='column "X" already'):
        load_rows("x\n2\n", replace=True, row_number="X")
    with pytest.raises(RegsqlError, match=r'No file "dat". Did you mean "data"'):
        load_rows(Path("dat"), replace=True)
    monkeypatch.setattr(engine.loader, "max_rows", 1)
    with pytest.raises(RegsqlError, match="at most 1 "):
        load_rows("x\n2\n3\n", replace=True)
    assert engine.fetch_all("SELECT x FROM t") == [(1,)]


def random_file(rng):
    """Return random rows and their serialization in a randomly selected file format."""
    decimal, group = rng.choice([(".", ""), (".", ","), (".", "'"), (",", ""), (",", "."), (",", " "), (",", "\xa0")])
    day = rng.choice(["%Y-%m-%d", "%d.%m.%Y", "%m/%d/%y", "%d/%m/%Y", "%d %b %Y", "%Y/%m/%d"])
    encoding, words = rng.choice(
        [
            ("utf-8", ["踩痹", "Köln", 'a "b"; c', "x,\ny"]),
            ("utf-16", ["Тверь", "Köln", "a|b"]),
            ("cp1251", ["Москва", "Нижний Новгород"]),
            ("cp1252", ["Besançon", "São Paulo"]),
        ]
    )

    def generate_double():
        return struct.unpack("d", struct.pack("Q", rng.randrange(0x7FF << 52)))[0] * rng.choice([1, -1])

    def format_value(value):
        match value:
            case None:
                return rng.choice(["", "NA", "N/A", "?", "null", "-", "#N/A"])
            case int() | float():
                return format(value, ",").translate({ord(","): group, ord("."): decimal})
            case date():
                return value.strftime(day)
        return value

    generators = [
        lambda: rng.randint(-(2**63), 2**63 - 1) >> rng.randrange(63),
        lambda: round(rng.uniform(-1e6, 1e6), 2),
        generate_double,
        lambda: MARCH_14 + timedelta(rng.randint(-9000, 9000)),
    ]
    rows = [(0, 1234.5, 0.25, MARCH_14, words[0], "007")]  # this row makes the value formats unambiguous
    for _ in range(rng.randint(3, 30)):
        values = (None if rng.random() < 0.1 else make() for make in generators)
        rows.append((*values, rng.choice([*words, "NA"]), f"{rng.randrange(999):05}"))
    rng.shuffle(rows)
    pad, end = rng.choice(["", " "]), rng.choice([[], [""]])
    lines = [[pad + format_value(value) + pad for value in row] + end for row in [tuple("abcdef"), *rows]]
    blank = rng.choice([[], [""] * len(lines[0])])
    if rng.random() < 0.4:
        lines.insert(rng.randint(1, len(lines)), blank)
    if rng.random() < 0.4:
        lines = [["Sales report", *blank[1:]], blank, *lines]
    if rng.random() < 0.4:
        lines += [blank, ["Source: the books", *blank[1:]]]
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    form = {"delimiter": rng.choice(",;\t|"), "lineterminator": rng.choice(["\n", "\r\n"]), "quoting": quoting}
    csv.writer(text := io.StringIO(), **form).writerows(lines)
    return rows, text.getvalue().encode(encoding)


@pytest.mark.slow
def test_random_tables_round_trip(load_rows):
    for seed in range(25):
        rows, content = random_file(random.Random(seed))
        assert load_rows(content, replace=True) == rows, seed


@pytest.mark.slow
def test_reference_files_load(load_rows, reference_data):
    for name, rows, text, missing in [
        ("auto_mpg", 398, ["name"], 6),
        ("california_housing", 20_640, ["ocean_proximity"], 207),
        ("cocomo81", 63, ["dev_mode"], 0),
        ("concrete", 1030, [], 0),
        ("desharnais", 81, [], 0),
        ("diamonds", 53_940, ["cut", "color", "clarity"], 0),
        ("winequality-red", 1599, [], 0),
    ]:
        assert len(load_rows(reference_data / "real" / f"{name}.csv", replace=True)) == rows
        assert [
            column for column, kind in load_rows.result.columns.items() if kind not in ("integer", "number")
        ] == text
        assert (sum(load_rows.result.missing.values()), load_rows.result.notices) == (missing, [])


def test_replace_preserves_primary_key_and_indexes(engine, load_rows):
    engine.execute("CREATE TABLE t (code INTEGER PRIMARY KEY, a INTEGER, b INTEGER)")
    engine.execute("CREATE UNIQUE INDEX on_a ON t (a); CREATE INDEX on_b ON t (b)")
    load_rows("code,a\n1,1\n2,2\n", replace=True)
    for repeated in ("code,a\n1,1\n1,2\n", "code,a\n1,1\n2,1\n"):
        with pytest.raises(RegsqlError, match=r"(?i)duplicate"):
            load_rows(repeated, replace=True)
    assert engine.fetch_all("SELECT * FROM t ORDER BY 1") == [(1, 1), (2, 2)]


@pytest.mark.parametrize("more", ["", ",added"], ids=["same columns", "a new column"])
def test_replace_preserves_constraints_and_column_definitions(engine, load_rows, more):
    generated = "twice INTEGER GENERATED ALWAYS AS (2 * n)" + " STORED" * (engine.dialect.name == "postgresql")
    engine.execute(
        "CREATE TABLE t (code TEXT UNIQUE, n INTEGER NOT NULL CHECK (n > 0), price DECIMAL(9, 2) DEFAULT 1.5, "
        f"{generated}); COMMENT ON TABLE t IS 'Gold tier'"
    )

    def replace_table(*lines):
        return load_rows("".join(f"{line}{more}\n" for line in ("code,n,price", *lines)), replace=True)

    for _ in range(2):
        replace_table("a,1,19.99")
    for lines in (["a,1,1", "a,2,1"], ["a,,1", "b,1,1"], ["a,-1,1"]):
        with pytest.raises(RegsqlError, match=r"(?i)constraint"):
            replace_table(*lines)
    engine.execute("INSERT INTO t (code, n) VALUES ('b', 4)")
    assert engine.fetch_all("SELECT price, twice FROM t ORDER BY n") == [(Decimal("19.99"), 2), (Decimal("1.50"), 8)]
    assert engine.tables.read_comment(engine.tables.resolve_name("t")) == "Gold tier"
    replace_table("a,1,0.125")  # The column type changes instead of rounding the value.
    assert engine.fetch_all("SELECT price FROM t") == [(0.125,)]


@pytest.mark.only("duckdb")
def test_replace_preserves_collation(engine, load_rows):
    engine.execute("CREATE TABLE t (code TEXT COLLATE NOCASE)")
    load_rows("code,n\nABC,1\n", replace=True)
    assert engine.fetch_all("SELECT n FROM t WHERE code = 'abc'") == [(1,)]


def test_pandas_only_types_are_rejected_and_datetime_index_is_preserved(load_rows):
    import pandas

    months = pandas.DataFrame({"odd": pandas.period_range("2024-01", periods=3, freq="M")})
    months.to_parquet("months.parquet")
    for source in (months, Path("months.parquet"), pandas.DataFrame({"odd": pandas.cut(range(9), 3)})):
        with pytest.raises(RegsqlError, match=r'"odd".*astype'):
            load_rows(source)
    day = datetime(2024, 3, 14)
    assert load_rows(pandas.DataFrame({"x": [1]}, index=[day])) == [(1, day)] and list(load_rows.result.columns) == [
        "x",
        "index",
    ]
