"""The `load` command."""

import subprocess
import sys
from pathlib import Path

import pytest


@pytest.mark.trino
def test_load_reads_standard_input(database):
    content = "web;1,234;01/02/24;12\napi;n.d.;03/02/24;14\n"
    options = ["--separator", ";", "--decimal", ",", "--dates", "dmy", "--null", "n.d.", "--text", "column_4"]
    displayed = database.run_cli("load", "-", "--table", "t", "--header-line", 0, *options, stdin=content)
    assert '2 rows into "t" from standard input' in displayed.stdout
    [(team, cost, day, code), missing] = database.fetch_all("SELECT * FROM t ORDER BY column_3")
    assert (team, cost, str(day), code, missing[1]) == ("web", 1.234, "2024-02-01", "12", None)


@pytest.mark.only("duckdb")
def test_load_errors_set_exit_code(database):
    assert "--dates dmy" in database.run_cli("load", "-", "--table", "t", stdin="day\n01/02/24\n", status=1).stderr
    assert "contradict" in database.run_cli("load", "-", "--table", "t", "--replace", "--append", status=2).stderr


@pytest.mark.only("duckdb")
def test_plain_csv_load_skips_heavy_imports(database):
    Path("data.csv").write_text("x\n1\n")
    script = (
        f"import sys, regsql; regsql.connect({database.url!r}).load('data.csv', table='t'); "
        "assert not {'pandas', 'sklearn', 'python_calamine', 'chardet'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
