"""Ambiguous files either load correctly or raise an error whose suggested option loads them."""

import io
import re
import shlex
from datetime import date, timedelta
from pathlib import Path

import pytest

from regsql.commands.load import load
from regsql.errors import RegsqlError
from regsql.load.options import LoadOptions
from tests.support.files import build_column_csv, build_workbook


@pytest.fixture
def load_rows(engine):
    def load_rows(content, **options):
        Path("data").write_bytes(content.encode() if isinstance(content, str) else content)
        load_rows.result = load(engine, "data", LoadOptions(table="t", replace="append" not in options, **options))
        return engine.fetch_all("SELECT * FROM t")

    return load_rows


def capture_load_error(load_rows, content, **options):
    with pytest.raises(RegsqlError) as exc_info:
        load_rows(content, **options)
    return str(exc_info.value)


def parse_suggested_value(message, option):
    """Return the value that `message` suggests for `option`, after shell unquoting."""
    return shlex.split(re.search(rf"""{option} ("[^"]*"|'[^']*'|\S+)""", message)[1])[0]


def test_legacy_encodings_are_detected(load_rows):
    for encoding, words in [
        ("cp1250", ["Łódź", "Plzeň"]),
        ("cp1250", ["Plzeň"]),
        ("shift_jis", ["東京"]),
        ("cp1253", ["Αθήνα"]),
        ("cp1254", ["İzmir", "Muğla"]),
        ("cp949", ["서울", "부산"]),
        ("gbk", ["北京", "上海"]),
        ("cp1252", ["Málaga", "Logroño"]),
    ]:
        for cities in (words, ["London"] * 500 + words):
            content = "city,n\r\n" + "".join(f"{city},1\r\n" for city in cities)
            assert load_rows(content.encode(encoding)) == [(city, 1) for city in cities]


@pytest.mark.parametrize("amounts", [["£12", "£13"], ["12 €", "13 €"], ["€12", "€13"], ["¥12", "¥13"]])
def test_windows_1252_currency_symbols_are_parsed(load_rows, amounts):
    assert load_rows(build_column_csv(*amounts).encode("cp1252")) == [(12, 1), (13, 1)]


def test_windows_1252_thousands_separators_are_parsed(load_rows):
    assert load_rows("ville;ventes\nBesançon;1\xa0234,5\n".encode("cp1252")) == [("Besançon", 1234.5)]


def test_ambiguous_encoding_is_reported_and_overridable(load_rows):
    content = "shop,n\nMcDonald’s,1\n".encode("cp1252")
    [(shop, _)] = load_rows(content)
    assert f'If "{shop}" looks wrong, give --encoding' in load_rows.result.notices[0]
    assert load_rows(content, encoding="cp1252") == [("McDonald’s", 1)]


def test_text_without_bom_loads_with_suggested_encoding(load_rows):
    content = "a,b\n1,2\n".encode("utf-16-le")
    assert "--encoding, such as utf-16-le" in capture_load_error(load_rows, content)
    assert load_rows(content, encoding="utf-16-le") == [(1, 2)]


@pytest.mark.slow
def test_space_delimited_columns_are_parsed(load_rows):
    for content, rows in [
        ("a b c\n101 250 300\n", [(101, 250, 300)]),
        ("a b c\n101 250 300\n102 251 301\n", [(101, 250, 300), (102, 251, 301)]),
        ("  a    b   c \n  1  2.5  NA \n 10 -3.5   7\n", [(1, 2.5, None), (10, -3.5, 7)]),
        ("# made by\n# a script\na b c\n1 2 3\n4 5 6\n", [(1, 2, 3), (4, 5, 6)]),
        ("a b c\n1,5 2,5 3\n4,5 5,5 6\n", [(1.5, 2.5, 3), (4.5, 5.5, 6)]),
        ('a   b\tc\n18   8\t"ford torino"\n15   6\t"vw"\n', [(18, 8, "ford torino"), (15, 6, "vw")]),
        ("Hours of work, by team\na b c\nweb 1 2\napi 3 4\nops 5 6\n", [("web", 1, 2), ("api", 3, 4), ("ops", 5, 6)]),
    ]:
        assert load_rows(content) == rows
        assert list(load_rows.result.columns) == ["a", "b", "c"]


def test_space_delimited_numbers_after_comment_load_with_suggested_options(load_rows):
    content = "# a b c\n101 250 300\n102 251 301\n"
    assert "--header-line 0" in capture_load_error(load_rows, content)
    assert load_rows(content, header_line=0) == [(101, 250, 300), (102, 251, 301)]


@pytest.mark.slow
def test_spaces_within_single_column_are_not_delimiters(load_rows):
    for content, values in [
        ("amount\n101 250 300\n102 251 301\n", [101250300, 102251301]),
        ("net sales\n999\n1 234\n12 500\n", [999, 1234, 12500]),
        ("full name\nAnn Lee\nBob Ray\n", ["Ann Lee", "Bob Ray"]),
        ("room\nRoom 5\nRoom 6\n", ["Room 5", "Room 6"]),
        ("net weight\n12 kg\n13 kg\n", ["12 kg", "13 kg"]),
        ("unit price\n12 €\n13 €\n", [12, 13]),
        ("day of sale\n14 Mar 2024\n", [date(2024, 3, 14)]),
    ]:
        assert load_rows(content) == [(value,) for value in values]


def test_ambiguous_space_delimiter_suggests_alternative(load_rows):
    content = "net sales\n1 234\n2 500\n"
    load_rows(content)
    assert load_rows(content, separator=parse_suggested_value(load_rows.result.notices[0], "--separator")) == [
        (1234,),
        (2500,),
    ]
    content = "a b c\n101 250 300\n102 251\n"
    load_rows(content)
    assert load_rows(content, separator=parse_suggested_value(load_rows.result.notices[0], "--separator")) == [
        (101, 250, 300),
        (102, 251, None),
    ]


@pytest.mark.slow
def test_missing_value_marker_variants_load_as_null(load_rows):
    for mark, cells in [
        ("-200", ["-200", "-200.0", "-200.000", "-2e2", "−200"]),
        ("-200.0", ["-200"]),
        ("-9999", ["-9,999.0"]),
    ]:
        assert load_rows(build_column_csv("1.5", *cells), null=[mark]) == [(1.5, 1)] + [(None, 1)] * len(cells)
        assert load_rows.result.missing == {"x": len(cells), "n": 0}
    assert load_rows("x;code\n-200,0;0200\n2,5;0201\n", null="-200,200") == [(None, "0200"), (2.5, "0201")]
    assert load_rows(build_column_csv("999", "999,000", "1,000,000"), null="999") == [
        (None, 1),
        (999_000, 1),
        (1_000_000, 1),
    ]


@pytest.mark.parametrize(("cell", "options"), [("", {}), ("NA", {}), ("?", {}), ("n.d.", {"null": "n.d."})])
def test_first_row_with_missing_value_is_not_header(load_rows, cell, options):
    content = f"1,{cell},52.5,180000\n2,7,60.5,200000\n"
    line = int(parse_suggested_value(capture_load_error(load_rows, content, **options), "--header-line"))
    assert load_rows(content, header_line=line, **options) == [(1, None, 52.5, 180000), (2, 7, 60.5, 200000)]


def test_first_row_with_unparsable_value_is_not_header(load_rows):
    content = "1,n.d.,52.5\n2,7,60.5\n"
    assert "--header-line 0" in capture_load_error(load_rows, content)
    assert load_rows(content, header_line=0, null="n.d.") == [(1, None, 52.5), (2, 7, 60.5)]
    assert load_rows("0,1,target\n5,6,7\n") == [(5, 6, 7)]


def test_title_above_headerless_data_is_skipped(load_rows):
    content = "Hours of work\nweb,8,2.5\napi,6,1.5\n"
    assert "--header-line 0" in capture_load_error(load_rows, content)
    assert load_rows(content, header_line=0) == [("web", 8, 2.5), ("api", 6, 1.5)]
    assert load_rows("web,,\napi,6,1.5\nops,7,1\n", header_line=0)[0] == ("web", None, None)


def test_first_row_of_dates_and_text_is_not_header(load_rows):
    assert "--header-line 0" in capture_load_error(load_rows, "2024-03-14,web\n2024-03-15,api\n")
    assert load_rows("team,2024-03-14,2024-03-15\nweb,1,2\n") == [("web", 1, 2)]


@pytest.mark.slow
def test_total_row_is_dropped_only_when_it_equals_column_sum(load_rows):
    firms = "firm,sales\nShell,380\nBP,240\n"
    assert load_rows(firms + "Total,260\nSource: the books,\n") == [("Shell", 380), ("BP", 240), ("Total", 260)]
    assert load_rows.result.skipped_lines == [5] and "is not a sum" in load_rows.result.notices[0]
    assert load_rows(build_workbook(Firms=[("firm", "sales"), ("Shell", 380), ("Total", 260)])) == [
        ("Shell", 380),
        ("Total", 260),
    ]
    assert load_rows("firm,sales,fines\nShell,380,0\nTotal,260,0\n") == [("Shell", 380, 0), ("Total", 260, 0)]
    for content, rows in [
        (firms + "Total,620\n", 2),
        (firms + "Total,621\n", 2),
        ("firm;sales;margin\nShell;1.380,5;4\nBP;240;6\nSumme;1.620,5;5\n", 2),
        ("year,rate\n2020,4\n2021,6\nTotal,5\n", 2),
        ("firm,sales\n" + "Shell,2\n" * 1000 + "Total,2000\n", 1000),
    ]:
        assert len(load_rows(content)) == rows
        assert load_rows.result.skipped_lines == [rows + 2]


@pytest.mark.parametrize("units", [",[h],[kg]", ",h,kg", "-,(hours),", "Unit,%,°C", "[text],m/s,in EUR", ",Tage,Stück"])
def test_units_row_is_skipped_and_reported(load_rows, units):
    assert load_rows(f"team,time,mass\n{units}\nweb,8,2.5\n") == [("web", 8, 2.5)]
    assert load_rows.result.skipped_lines == [2]


def test_first_row_of_unparsable_values_is_not_units_row(load_rows):
    for first, expected in [("ops,n.d.", ("ops", None)), (",n.d.", (None, None)), ("ops,[c]", ("ops", None))]:
        content = f"team,time\n{first}\nweb,8\napi,2\n"
        assert load_rows(content, null=parse_suggested_value(capture_load_error(load_rows, content), "--null")) == [
            expected,
            ("web", 8),
            ("api", 2),
        ]


def test_durations_are_converted_to_hours(load_rows):
    for hours in ([1, 23.5, 35], [1.125, 2], [1 / 3, -2]):
        rows = load_rows(build_workbook(Work=[("x", "n"), *((timedelta(hours=value), 1) for value in hours)]))
        assert rows == [(value, 1) for value in hours]
        assert load_rows.result.notices == ["Durations are read as hours."]
    assert load_rows(build_column_csv("1:00", "35:30", "NA", "120:15:00")) == [
        (1, 1),
        (35.5, 1),
        (None, 1),
        (120.25, 1),
    ]


def test_opendocument_durations_are_parsed(load_rows):
    from odf.opendocument import OpenDocumentSpreadsheet
    from odf.table import Table, TableCell, TableRow

    book, sheet = OpenDocumentSpreadsheet(), Table(name="Work")
    for value in ("PT01H30M00S", "PT35H00M00S"):
        sheet.addElement(row := TableRow())
        row.addElement(TableCell(valuetype="time", timevalue=value))
    book.spreadsheet.addElement(sheet)
    book.save(file := io.BytesIO())
    assert load_rows(file.getvalue(), header_line=0) == [(1.5,), (35,)]


def test_year_month_value_loads_as_text(load_rows):
    for cells in (["2021.1", "2021.2", "2021.10"], ["1871,2", "1871,20"], ["2021.1"] * 2000 + ["2021.10"]):
        assert load_rows(build_column_csv(*cells)) == [(cell, 1) for cell in cells]
        assert f'would not keep the end of "{cells[-1]}"' in load_rows.result.notices[0]
    assert load_rows(build_column_csv("2.5", "2.50", "2021.10")) == [(2.5, 1), (2.5, 1), (2021.1, 1)]
    assert load_rows(build_column_csv("1950.10", "2001.50")) == [(1950.1, 1), (2001.5, 1)]
    assert 'keep the end of "2021.10"' in capture_load_error(
        load_rows, build_column_csv("2021.1", "2021.10"), append=True
    )


@pytest.mark.trino
@pytest.mark.parametrize(
    ("old", "new", "converted", "stored"),
    [
        (["0.15", "0.2"], "15%", "0.15", 0.15),
        (["15.5%", "20%"], "0.25", "25%", 25),
        (["$10", "$20"], "¥1500", "$11", 11),
        (["10 €", "20 €"], "15%", "12 €", 12),
    ],
)
def test_append_rejects_different_unit(engine, load_rows, old, new, converted, stored):
    load_rows(build_column_csv(*old))
    assert f'has "{new}". Convert' in capture_load_error(load_rows, build_column_csv(new), append=True)
    assert engine.fetch_scalar("SELECT count(*) FROM t") == 2
    assert (stored, 2) in load_rows(f"X,n\n{converted},2\n", append=True)


def test_append_reports_cells_with_mixed_units(load_rows):
    load_rows(build_column_csv("$10"))
    assert re.search(
        '"¥1500".* Correct the file', capture_load_error(load_rows, build_column_csv("$5", "¥1500"), append=True)
    )
    assert load_rows(build_column_csv("$5", "$11"), append=True) == [(10, 1), (5, 1), (11, 1)]


def test_unit_metadata_tracks_table_and_preserves_comment(engine, load_rows):
    load_rows(build_column_csv("$10"))
    table = engine.tables.resolve_name("t")
    engine.storage.set_comment(table, "Gold tier")
    load_rows(build_column_csv("¥10"))
    assert load_rows(build_column_csv("¥20", "30"), append=True) == [(10, 1), (20, 1), (30, 1)]
    assert '"$40"' in capture_load_error(load_rows, build_column_csv("$40"), append=True)
    load_rows(build_column_csv("10"))
    assert engine.tables.read_comment(table) == "Gold tier"
    assert load_rows(build_column_csv("15%"), append=True) == [(10, 1), (15, 1)]
    assert '"15%". Its sign is dropped' in load_rows.result.notices[0]


def test_full_width_digits_are_parsed(load_rows):
    content = "x,y,day,address\n１２．５,－１，２３４，５６７,２０２４／３／１４,１丁目\n3,￥５,2024-03-14,２丁目\n"
    assert load_rows(content) == [(12.5, -1234567, date(2024, 3, 14), "１丁目"), (3, 5, date(2024, 3, 14), "２丁目")]


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("ARFF", '% A comment, with a quote: "\n' * 99 + "\n@RELATION cars\n@attribute mpg real\n@data\n18\n"),
        ("SPSS", b"$FL2@(#) SPSS DATA FILE" + bytes(99)),
        ("SAS", bytes(12) + bytes.fromhex("c2ea8160b31411cfbd92080009c7318c181f1011")),
        ("SAS", "HEADER RECORD*******LIBRARY HEADER RECORD!!!!!!!" + "0" * 30),
    ],
    ids=["arff", "sav", "sas7bdat", "xpt"],
)
def test_unsupported_format_error_names_format(load_rows, name, content):
    assert f" {name} file. Save its data as CSV" in capture_load_error(load_rows, content)


@pytest.mark.parametrize("version", [114, 118])
def test_stata_file_is_rejected_and_csv_export_loads(load_rows, version):
    import pandas

    pandas.DataFrame({"mpg": [18.5]}).to_stata("cars.dta", version=version, write_index=False)
    assert "a Stata file. Save its data as CSV" in capture_load_error(load_rows, Path("cars.dta").read_bytes())
    assert load_rows(pandas.read_stata("cars.dta").to_csv(index=False)) == [(18.5,)]
