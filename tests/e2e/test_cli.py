import csv
import io
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from tests.support import create_table, make_linear_data


def test_load_fit_and_show_metrics(database):
    pd.DataFrame(make_linear_data()).rename(columns={"x": "a,b"}).to_csv("t.csv", index=False)
    database.run_cli("load", "t.csv", "--table", "t")
    fit = database.run_cli(
        "fit", "m", "--table", "t", "--target", "y", "--algorithm", "linear", "--features", '"a,b",z', "--seed", 0
    )
    [test] = json.loads(
        database.run_cli("query", "SELECT rmse FROM regsql.metrics WHERE split = 'test'", "--format", "json").stdout
    )
    assert f"{test['rmse']:.4f}"[:-1] in fit.stdout and not fit.stderr
    assert "y is estimated at" in database.run_cli("predict", "m", "--set", "a,b=10", "--set", "z=1").stdout
    assert len(database.fetch_all(database.run_cli("sql", "m").stdout)) == 200
    table = database.run_cli("show", "predictions")
    assert table.stdout.count("\n") == 101 and "Only the first 100 rows" in table.stderr
    assert database.run_cli("show", "predictions", "--format", "csv").stdout.count("\n") == 201
    database.run_cli("fit", "m", "--table", "t", "--target", "y", "--algorithm", "linear", "--test-fraction", 0)
    assert database.fetch_all("SELECT split FROM regsql.metrics") == [("train",)]


@pytest.mark.only("duckdb")
def test_refresh_exit_code_matches_status(database):
    with database.connect() as db:
        create_table(db, "t", make_linear_data())
        db.fit("m", table="t", target="y", algorithm="linear")
    database.run_cli("refresh", "m")
    database.execute_sql("UPDATE t SET y = y + 50")
    assert "Degraded" in database.run_cli("refresh", status=3).stderr
    database.run_cli("refresh", status=3)
    database.execute_sql("DELETE FROM t")
    assert "no rows" in database.run_cli("refresh", status=1).stderr


@pytest.mark.only("duckdb")
@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("fit m --table salry --target salary", 1, 'Did you mean "salary"?'),
        ("fit m --table salary --target salary --algorithm lineer", 2, 'Did you mean "linear"?'),
        ("fit m --table salary --target salary --degree 100", 2, "outside 1 to 20"),
        ("predict salary", 2, "either --table"),
        ("show metrix", 1, 'Did you mean "metrics"?'),
        ("show --model salry", 1, 'Did you mean "salary"?'),
        ("refresh salry", 1, 'No model "salry"'),
        ("query nonsense", 1, "syntax error"),
        ("--db missing.duckdb show", 1, "No database at missing.duckdb"),
        ("init --db sales.csv", 1, "is a data file"),
        ("show --schema other", 1, 'No regsql tables in the schema "other"'),
    ],
)
def test_usage_error_prints_single_message(database, arguments, status, message):
    with database.connect() as db:
        db.load(pd.DataFrame({"x": [1, 2, 3], "salary": [2, 4, 7]}), table="salary")
        db.fit("salary", table="salary", target="salary", algorithm="linear")
    result = database.run_cli(*arguments.split(), status=status)
    assert message in result.stderr and result.stderr.count("\n") == 1 and not result.stdout
    assert not Path("missing.duckdb").exists()


def test_output_escapes_terminal_codes_and_spreadsheet_formulas(database):
    texts = ["=1+1", "+x", "-x", "@SUM(A1)", " =x", "\x1b[31m[bold]red"]
    with database.connect() as db:
        create_table(db, "t", {"=name": texts, "n": [-1.5] * 6})
    header, *rows = csv.reader(io.StringIO(database.run_cli("query", "SELECT * FROM t", "--format", "csv").stdout))
    assert header == ["'=name", "n"] and rows == [[f"'{text}", "-1.5"] for text in texts[:5]] + [[texts[5], "-1.5"]]
    assert r"\x1b[31m[bold]red" in database.run_cli("query", "SELECT * FROM t").stdout
    assert [
        row["=name"] for row in json.loads(database.run_cli("query", "SELECT * FROM t", "--format", "json").stdout)
    ] == texts


@pytest.mark.only("duckdb")
def test_linear_fit_skips_heavy_imports(database):
    with database.connect() as db:
        create_table(db, "t", make_linear_data() | {"team": ["a", "b"] * 100})
    fit = f"import regsql, sys; regsql.connect({database.url!r}).fit('m', table='t', target='y', algorithm='linear')"
    imported = subprocess.check_output([sys.executable, "-c", f"{fit}; print(*sys.modules)"], text=True).split()
    assert "duckdb" in imported and not {"sklearn", "pandas", "alembic", "bokeh"} & set(imported)


def test_duplicate_column_names_are_preserved(database):
    database.run_cli("init")
    sql, row = "SELECT 1 AS a, 2 AS a, 3 AS a_2, 4 AS a", {"a": 1, "a_3": 2, "a_2": 3, "a_4": 4}
    assert json.loads(database.run_cli("query", sql, "--format", "json").stdout) == [row]
    with database.connect() as db:
        rows = db.query(sql)
    assert list(rows) == [rows[0]] == [row] and rows.column("a_4") == [4]


@pytest.mark.only("duckdb")
def test_json_output_contains_no_nested_nan(database):
    database.run_cli("init")
    printed = database.run_cli(
        "query", "SELECT [1, 'nan'::DOUBLE] AS l, {'v': 'inf'::DOUBLE} AS s", "--format", "json"
    ).stdout
    assert json.loads(printed) == [{"l": [1, None], "s": {"v": None}}]
