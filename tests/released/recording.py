"""The sample data and the SQL dumps that the recorders share."""

import re
import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pyarrow as pa

from regsql.catalog.schema import INTERNAL_VIEWS, PUBLIC_VIEWS
from tests.released import SEPARATOR, get_directory


def generate_sales(n, seed, start=1):
    rng = np.random.default_rng(seed)
    ids = np.arange(start, start + n)
    x, z = rng.uniform(1, 9, n).round(2), rng.uniform(0, 5, n).round(2)
    team = rng.choice(["api", "web", "O'Neil"], n)
    y = (20 + 2 * x - z + 3 * (team == "web") + rng.normal(size=n)).round(2)
    return {
        "id": ids,
        "code": [f"k{i}" for i in ids],
        "day": np.datetime64("2024-01-01") + 2 * ids,
        "x": pa.array(x, mask=ids % 17 == 0),
        "z": z,
        "team": team,
        "flag": ids % 3 == 0,
        "price": [f"$1,{100 + 7 * i}.50" for i in ids],
        "w": 1 + ids % 2,
        "y": y,
    }


def dump_rows(engine, name):
    columns = engine.describe(f"SELECT * FROM {name}")
    if not (rows := engine.rows(f"SELECT * FROM {name}")):
        return []
    values = ",\n".join(f"({', '.join(map(engine.dialect.literal, row))})" for row in rows)
    names = [f"c{i}" for i in range(len(columns))]
    casts = ", ".join(f"CAST({alias} AS {column.type})" for alias, column in zip(names, columns, strict=True))
    return [f"INSERT INTO {name} SELECT {casts} FROM (VALUES\n{values}) AS v ({', '.join(names)})"]


def dump_duckdb(engine, url):
    statements, order = ["CREATE SCHEMA regsql"], [*INTERNAL_VIEWS, *PUBLIC_VIEWS]
    tables = engine.rows("SELECT 'TABLE', schema_name, table_name, sql, comment FROM duckdb_tables()")
    views = engine.rows("SELECT 'VIEW', schema_name, view_name, sql, comment FROM duckdb_views() WHERE NOT internal")
    views.sort(key=lambda view: order.index(view[2]) if view[2] in order else len(order))
    for kind, schema, name, sql, comment in [*tables, *views]:
        statements.append(sql.rstrip(";"))
        if comment:
            statements.append(f"COMMENT ON {kind} {schema}.{name} IS {engine.dialect.text(comment)}")
        if kind == "TABLE":
            statements += dump_rows(engine, f"{schema}.{name}")
    return statements + dump_macros(engine)


def dump_macros(engine):
    """Return the DDL and COMMENT statements of the DuckDB macros.

    The DDL is read from EXPORT DATABASE, because duckdb_functions() omits the default values of parameters.
    """
    with tempfile.TemporaryDirectory() as directory:
        engine.execute(f"EXPORT DATABASE '{directory}'")
        statements = re.findall(r"^(CREATE MACRO .*?);+$", Path(directory, "schema.sql").read_text(), re.M | re.S)
    comments = engine.rows("SELECT function_name, comment FROM duckdb_functions() WHERE NOT internal")
    return statements + [f"COMMENT ON MACRO {name} IS {engine.dialect.text(comment)}" for name, comment in comments]


def dump_postgresql(engine, url):
    dump = subprocess.check_output(["pg_dump", "--no-owner", "--rows-per-insert=1000", url], text=True)
    dump = re.sub(
        r"^(--|\\|SET (?!check_function_bodies)|SELECT pg_catalog|COMMENT ON COLUMN).*\n", "", dump, flags=re.M
    )
    return [re.sub(r"\n\n+", "\n", dump).strip()]


def dump_trino(engine, url):
    statements = ["CREATE SCHEMA released", "CREATE SCHEMA regsql"]
    objects = engine.rows(
        "SELECT table_schema, table_name, table_type = 'VIEW' FROM information_schema.tables "
        "WHERE table_schema IN ('regsql', 'released') ORDER BY 1, 2"
    )
    for schema, name, is_view in objects:
        if not is_view:
            created = engine.value(f"SHOW CREATE TABLE {schema}.{name}")
            statements += [re.sub(r"\n *location = '.*'", "", created).replace(",,", ",").replace(",\n)", "\n)")]
            statements += dump_rows(engine, f"{schema}.{name}")
    views = [f"regsql.{name}" for name in (*INTERNAL_VIEWS, *PUBLIC_VIEWS)]
    views += [f"released.{name}" for schema, name, is_view in objects if is_view and schema == "released"]
    return statements + [engine.value(f"SHOW CREATE VIEW {view}") for view in views]


def write_fixture(revision, engine, url):
    name = engine.dialect.name
    dump = {"duckdb": dump_duckdb, "postgresql": dump_postgresql, "trino": dump_trino}[name]
    (get_directory(revision) / f"{name}.sql").write_text(SEPARATOR.join(dump(engine, url)) + "\n", encoding="utf-8")
