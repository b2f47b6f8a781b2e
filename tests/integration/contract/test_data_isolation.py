"""A role without access to a model's rows can read no cell, key or value of a single row."""

import json
import subprocess
import time
import uuid
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import numpy as np
import psycopg
import pytest

import regsql
from regsql import DatabaseError, RegsqlError
from tests import released
from tests.support import create_table, execute_sql, make_linear_data, postgres

pytestmark = pytest.mark.only("postgresql")
FIT = {"target": "y", "algorithm": "linear"}
TEAMS = {"team": ["a", "b"] * 100}


@pytest.fixture
def staff(db):
    """Create the table `staff` with row-level security, and `t` without it."""
    for table in ("staff", "t"):
        create_table(db, table, make_linear_data() | TEAMS)
    execute_sql(db, "ALTER TABLE staff ENABLE ROW LEVEL SECURITY")
    return db


def grant_new_role(db, create_role, **options):
    role, reader = create_role()
    db.grant(role, **options)
    return reader


def list_models_with_rows(reader):
    return {model for (model,) in reader.fetch_all("SELECT DISTINCT model FROM regsql.predictions")}


def can_execute(reader, function):
    return reader.fetch_all(f"SELECT has_function_privilege('{function}'::regproc, 'EXECUTE')") == [(True,)]


def read_visible_text(reader, *, catalogs=False):
    """Return the rows of each relation that `reader` can select from, as one string per relation."""
    texts = {}
    with psycopg.connect(reader.url, autocommit=True) as connection:
        relations = connection.execute(
            "SELECT oid::regclass::text FROM pg_class WHERE relkind IN ('r', 'p', 'v', 'm') "
            "AND has_table_privilege(oid, 'SELECT') AND has_schema_privilege(relnamespace, 'USAGE') "
            "AND (relnamespace = 'pg_catalog'::regnamespace) = %s "
            "AND relnamespace <> 'information_schema'::regnamespace",
            [catalogs],
        ).fetchall()
        for (name,) in relations:
            with suppress(psycopg.errors.InsufficientPrivilege):
                rows = connection.execute(f"SELECT r::text FROM {name} AS r").fetchall()
                texts[name] = "\n".join(text for (text,) in rows)
        if catalogs:  # pg_rewrite prints constants as bytes.
            definitions = connection.execute("SELECT pg_get_ruledef(oid) FROM pg_rewrite WHERE oid >= 16384")
            texts["pg_rewrite"] += "\n".join(text for (text,) in definitions)
    return texts


def find_markers(reader, markers, *, catalogs=False):
    texts = read_visible_text(reader, catalogs=catalogs)
    return {(name, marker) for name, text in texts.items() for marker in markers if marker in text}


@pytest.mark.slow
def test_previous_version_stays_protected(staff, create_role):
    db = staff
    db.fit("m", table="staff", target="y", absorb="team")
    db.fit("m", table="t", **FIT)
    db.refresh()
    reader = grant_new_role(db, create_role)
    assert list_models_with_rows(reader) == {"m"}
    with reader.connect() as connection:
        assert connection.predict("m@2", set="x=1").predicted_value
        with pytest.raises(RegsqlError, match="only the summaries"):
            connection.predict("m@1", set="team=a")
    assert reader.fetch_all("SELECT max_abs_error FROM regsql.metric_history WHERE version = 1") == [(None,)]
    db.promote("m", 1)
    assert list_models_with_rows(reader) == set()
    with grant_new_role(db, create_role, model="m").connect() as connection:
        assert connection.predict("m@1", set="team=a").predicted_value


def test_new_source_policy_protects_previous_version(staff, create_role):
    db = staff
    create_table(db, "later", make_linear_data())
    db.fit("m", table="later", **FIT)
    db.fit("m", table="t", **FIT)
    reader = grant_new_role(db, create_role)
    execute_sql(db, "ALTER TABLE later ENABLE ROW LEVEL SECURITY")
    db.refresh()
    with reader.connect() as connection, pytest.raises(RegsqlError, match="only the summaries"):
        connection.sql("m@1")


@pytest.mark.slow
@pytest.mark.without_schema
def test_upgrade_protects_existing_versions(database):
    with suppress(DatabaseError):  # The role may exist from another test.
        database.execute_sql(f"CREATE ROLE {released.READER} LOGIN")
    database.execute_sql(*released.read_statements("0001", "postgresql"))
    database.execute_sql(
        "CREATE VIEW my_history AS SELECT * FROM regsql.metric_history",
        f"ALTER VIEW my_history OWNER TO {released.READER}",
        "ALTER TABLE sales ENABLE ROW LEVEL SECURITY",
    )
    reader = replace(database, url=database.url.replace("postgres@", f"{released.READER}@"))
    with database.connect() as db:
        db.init()
        execute_sql(db, "ALTER TABLE sales DISABLE ROW LEVEL SECURITY")
        db.init()
    with reader.connect() as connection, pytest.raises(RegsqlError, match="only the summaries"):
        connection.sql("logged@1")
    assert set(reader.fetch_all("SELECT max_abs_error FROM my_history WHERE model = 'logged'")) == {(None,)}
    assert reader.fetch_all("SELECT 1 FROM regsql.coefficients WHERE model = 'logged'")


@pytest.mark.parametrize("route", ["direct", "duckdb", "without_flag", "policy_after_fit"])
def test_transferred_model_stays_protected(staff, create_role, route):
    db = staff
    db.fit("m", table="staff" if route in ("direct", "duckdb") else "t", **FIT)
    if route == "policy_after_fit":
        execute_sql(db, "ALTER TABLE t ENABLE ROW LEVEL SECURITY")
    db.save("m", out="m.json")
    if route == "duckdb":
        with regsql.connect("other.duckdb") as other:
            other.import_model("m", "m.json")
            other.save("m", out="m.json")
    if route == "without_flag":
        content = json.loads(Path("m.json").read_text())
        content.pop("protected", None)
        Path("m.json").write_text(json.dumps(content))
    create_table(db, "new", make_linear_data() | TEAMS)
    db.import_model("copy", "m.json")
    db.predict("copy", function="score")
    db.predict("copy", table="new")
    db.refresh("copy")
    reader = grant_new_role(db, create_role)
    assert not can_execute(reader, "score") and "copy" not in list_models_with_rows(reader)


def test_import_applies_protection_only_to_protected_models(staff, create_role):
    db, reader = staff, grant_new_role(staff, create_role)
    for model, table in (("open", "t"), ("pay", "staff")):
        db.fit(model, table=table, **FIT)
        db.save(model, out=f"{model}.json")
    db.import_model("copy", "open.json")
    db.predict("copy", function="score")
    assert can_execute(reader, "score")
    db.import_model("copy", "pay.json")
    assert not can_execute(reader, "score")


# PostgreSQL 17 and later populate a materialized view with a restricted search_path, so table names are qualified.
_LOOKUP = "CREATE FUNCTION lookup(key bigint) RETURNS float8 LANGUAGE plpgsql AS $$ DECLARE r float8; BEGIN {} END $$"
_STATIC = _LOOKUP.format("RETURN (SELECT x FROM public.staff WHERE id = key);")
_DYNAMIC = _LOOKUP.format(
    "IF key <> 150 THEN RETURN key; END IF; EXECUTE 'SELECT MAX(x) FROM public.st' || 'aff' INTO r; RETURN r;"
)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("function", "source", "options"),
    [
        (_STATIC, "VIEW v AS SELECT id, lookup(id) AS x, y FROM t", {}),
        (_STATIC, "MATERIALIZED VIEW v AS SELECT id, lookup(id) AS x, y FROM t", {}),
        (_STATIC, "VIEW v AS SELECT id, x, y FROM t", {"where": "lookup(id) > 0"}),
        (_DYNAMIC, "VIEW v AS SELECT id, lookup(id) AS x, y FROM t", {}),
        (_DYNAMIC, "VIEW v AS SELECT id, x, y FROM t", {"derive": "w=lookup(id)"}),
        (_DYNAMIC, "MATERIALIZED VIEW v AS SELECT id, lookup(id) AS x, y FROM t", {}),
    ],
    ids=["view", "materialized", "where", "dynamic_view", "dynamic_derive", "dynamic_materialized"],
)
def test_source_read_through_function_is_protected(staff, create_role, function, source, options):
    db, reader = staff, grant_new_role(staff, create_role)
    execute_sql(db, function, f"CREATE {source}")
    db.fit("m", table="v", **FIT, **options)
    assert list_models_with_rows(reader) == set()
    db.predict("m", function="score")
    db.init()
    assert list_models_with_rows(grant_new_role(db, create_role)) == set() and not can_execute(reader, "score")
    db.predict("m", table="v", into="scored")
    db.fit("chained", table="scored", features="x", **FIT)
    assert list_models_with_rows(reader) == set()


def test_function_over_unprotected_tables_does_not_protect_model(staff, create_role):
    execute_sql(staff, _STATIC.replace("staff", "t"))
    staff.fit("m", table="t", derive="w=lookup(id + 1)", **FIT)
    assert list_models_with_rows(grant_new_role(staff, create_role)) == {"m"}


@pytest.mark.slow
@pytest.mark.parametrize(("table", "options"), [("t", {"summaries": True}), ("staff", {})])
def test_messages_contain_no_cell_values(staff, database, create_role, table, options):
    db, reader = staff, grant_new_role(staff, create_role, **options)
    execute_sql(db, f"ALTER TABLE {table} ADD COLUMN amount text", f"UPDATE {table} SET amount = round(z * 1000)::text")
    db.fit("stray", table=table, where="team <> 'marker_where'", **FIT)
    db.fit("cast", table=table, derive="a=CAST(amount AS float8)", exclude="amount", **FIT)
    execute_sql(db, f"UPDATE {table} SET amount = 'marker_cell' WHERE id = 7")
    assert [run.status for run in db.refresh("cast", "stray").runs] == ["failed", "ok"]
    db.fit("left_out", table=table, **FIT)
    for view in ("warnings", "runs", "features"):
        assert "marker_cell" in str(database.fetch_all(f"SELECT * FROM regsql.{view}"))
    assert find_markers(reader, ["marker_"]) == set()
    assert ("cast", "failed") in reader.fetch_all("SELECT model, code FROM regsql.warnings")


def test_error_on_protected_table_contains_no_cell_values(staff, database, create_role):
    db, reader = staff, grant_new_role(staff, create_role)
    db.fit("m", table="t", **FIT)
    execute_sql(db, "UPDATE staff SET team = 'marker_cell'")
    with pytest.raises(DatabaseError):
        db.predict("m", table="staff", where="CAST(team AS integer) > 0")
    assert "marker_cell" in str(database.fetch_all("SELECT message FROM regsql.runs"))
    assert list_models_with_rows(reader) == {"m"} and find_markers(reader, ["marker_"]) == set()


@pytest.mark.slow
def test_summaries_cover_at_least_five_rows(db, database, create_role):
    teams = ["marker_team"] + ["small"] * 30 + ["a", "b"] * 84 + ["a"]
    create_table(db, "t", make_linear_data() | {"team": teams, "is_chief": [False] * 199 + [True]})
    create_table(db, "few", make_linear_data(3, start=500) | {"team": ["a"] * 3})
    db.fit("m", table="t", segment="team", features="x,z,team", robust=True, **FIT)
    db.fit("flag", table="t", features="x,is_chief", robust=True, **FIT)
    db.fit("tiny", table="few", features="x", **FIT)
    db.predict("m", table="few")
    execute_sql(db, "INSERT INTO t (id, x, z, y, team, is_chief) VALUES (900, 1, 1, 1, 'a', false)")
    db.refresh("m", no_refit=True)
    reader = grant_new_role(db, create_role, summaries=True)

    for view in ("metrics", "current_metrics", "metric_history", "segment_metrics", "predictive_confidence"):
        sql = f"SELECT MIN(n) FROM regsql.{view}"
        assert database.fetch_all(sql)[0][0] < 5 <= reader.fetch_all(sql)[0][0], view
    assert reader.fetch_all("SELECT MIN(n) >= 5 FROM regsql.fit_statistics") == [(True,)]
    assert set(reader.fetch_all("SELECT max_abs_error FROM regsql.metrics")) == {(None,)}
    assert reader.fetch_all("SELECT n_judged, rmse, bias FROM regsql.health") == [(1, None, None)]
    assert not reader.fetch_all("SELECT 1 FROM regsql.drift WHERE n < 5")
    # `small` is also suppressed, or subtracting the other segments from the total would reveal the `marker_team` row.
    assert set(reader.fetch_all("SELECT segment FROM regsql.segment_metrics WHERE model = 'm'")) == {("a",), ("b",)}
    assert not reader.fetch_all(
        "SELECT 1 FROM regsql.segment_metrics WHERE CASE WHEN segment LIKE 'marker%' THEN segment::int > 0 END"
    )
    terms = set(reader.fetch_all("SELECT model, term FROM regsql.coefficients"))
    assert {("m", "x"), ("m", "team=b"), ("flag", "x")} <= terms and ("flag", "is_chief") not in terms
    assert "tiny" not in dict(terms) and find_markers(reader, ["marker_"]) == set()
    with reader.connect() as connection:
        connection.report(out="page.html")
        connection.export("out")
        for model in ("m", "flag", "tiny"):
            with pytest.raises(RegsqlError, match="only the summaries"):
                connection.sql(model)


def test_effects_and_linear_document_contain_no_row_values(db, database, create_role):
    columns = make_linear_data()
    create_table(db, "t", columns)
    db.fit("m", table="t", **FIT)
    reader = grant_new_role(db, create_role, summaries=True)
    values = [repr(value)[:10] for name in "xzy" for value in columns[name].tolist()]
    assert {"regsql.effects", "regsql.readable_documents"} <= {name for name, _ in find_markers(database, values)}
    assert find_markers(reader, values) == set()
    sql = "SELECT value, mean_prediction FROM regsql.effects WHERE feature = 'x' ORDER BY position"
    exact, coarse = np.array(database.fetch_all(sql)), np.array(reader.fetch_all(sql))
    assert len(coarse) >= 4
    np.testing.assert_allclose(coarse[:, 1], np.polyval(np.polyfit(*exact.T, 1), coarse[:, 0]))
    with reader.connect() as connection:
        actual, expected = (item.predict("m", set={"x": 9, "z": 1}) for item in (connection, db))
    assert actual.predicted_value == expected.predicted_value
    assert actual.upper_bound == pytest.approx(expected.upper_bound, rel=0.01)


@pytest.mark.slow
@pytest.mark.direct
def test_grant_survives_role_rename_and_restore(staff, database, create_role, postgres_server):
    db, (role, reader), suffix = staff, create_role(), uuid.uuid4().hex
    for model in ("named", "other"):
        db.fit(model, table="t", **FIT)
    db.grant(role, model="named")
    execute_sql(db, f'ALTER ROLE "{role}" RENAME TO renamed_{suffix}')
    reader = replace(database, url=database.url.replace("postgres@", f"renamed_{suffix}@"))
    assert list_models_with_rows(reader) == {"named"}

    dump = subprocess.check_output([postgres.find_bin_directory() / "pg_dump", database.url], text=True)
    execute_sql(
        db, f"DROP OWNED BY renamed_{suffix}", f"DROP ROLE renamed_{suffix}", f"CREATE ROLE renamed_{suffix} LOGIN"
    )
    db.grant(f"renamed_{suffix}", model="other")
    assert list_models_with_rows(reader) == {"other"}
    database.run_outside_transaction(f"CREATE DATABASE restored_{suffix}")
    url = f"{postgres_server}/restored_{suffix}"
    psql = [postgres.find_bin_directory() / "psql", "-q", "-v", "ON_ERROR_STOP=1", url]
    subprocess.run(psql, input=dump, text=True, check=True, capture_output=True)
    assert list_models_with_rows(replace(database, url=url.replace("postgres@", f"renamed_{suffix}@"))) == {"named"}


@pytest.mark.without_schema
@pytest.mark.parametrize("is_upgrade", [False, True])
def test_default_privileges_expose_no_internal_table_or_row_view(database, create_role, is_upgrade):
    role, reader = create_role()
    database.execute_sql(f'ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO "{role}"')
    if is_upgrade:
        with suppress(DatabaseError):  # The role may exist from another test.
            database.execute_sql(f"CREATE ROLE {released.READER} LOGIN")
        database.execute_sql(*released.read_statements("0001", "postgresql"))
    with database.connect() as db:
        db.init()
        execute_sql(db, f'GRANT USAGE ON SCHEMA regsql TO "{role}"')
        create_table(db, "t", make_linear_data())
        db.fit("m", table="t", **FIT)
        db.fit("old_name", table="t", **FIT)
        db.rename("old_name", "new_name")
    names = {name.removeprefix("regsql.") for name in read_visible_text(reader) if name.startswith("regsql.")}
    assert "metrics" in names and not names & {"predictions", "residuals", "track_record", "explanations"}
    assert not [name for name in names if "_rows" in name or name in ("document_parts", "run_log", "prediction_sets")]


def test_reader_concurrent_with_rename_sees_predictions(staff, database):
    staff.fit("m", table="t", **FIT)
    with psycopg.connect(database.url) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        connection.execute("SELECT * FROM regsql.models")
        staff.rename("m", "n")
        assert connection.execute("SELECT model, COUNT(*) FROM regsql.predictions GROUP BY 1").fetchall() == [
            ("m", 200)
        ]


@pytest.mark.slow
def test_grant_blocks_on_concurrent_rename(staff, database, create_role):
    (role, reader), db = create_role(), staff
    db.fit("m", table="staff", **FIT)
    db.predict("m", table="t", into="scored")

    def wait_for_blocked_session():
        deadline = time.monotonic() + 30
        while not database.fetch_all("SELECT 1 FROM pg_locks WHERE NOT granted"):
            assert time.monotonic() < deadline
            time.sleep(0.05)

    with ThreadPoolExecutor() as pool, database.connect() as other, psycopg.connect(database.url) as blocker:
        blocker.execute("LOCK regsql.function_rows IN SHARE MODE")
        rename = pool.submit(db.rename, "m", "n")
        wait_for_blocked_session()
        grant = pool.submit(other.grant, role)
        time.sleep(1.5)  # Wait until the grant blocks on the rows that the rename has updated.
        blocker.rollback()
        rename.result()
        assert '"n"' in grant.result().notices[0]
    assert list_models_with_rows(reader) == set()


@pytest.mark.slow
def test_no_command_leaks_marker(db, database, create_role):
    row_count, rng = 120, np.random.default_rng(0)
    columns = make_linear_data(row_count, start=918273000) | {
        "email": [f"marker_{index // 3}@example.com" for index in range(row_count)],
        "team": ["marker_team"] + ["a", "b"] * 59 + ["a"],
        "amount": [str(value) for value in rng.integers(1, 10**4, row_count)],
    }
    columns["x"][0], columns["y"][0] = 31.41592653, 77.18281828
    markers = ["marker_", "918273", "31.41592", "77.18281", *(repr(value)[:10] for value in columns["x"].tolist())]
    create_table(db, "staff", columns)
    create_table(
        db, "t", make_linear_data(row_count, seed=1) | {"team": ["a", "b"] * 60, "email": ["none"] * row_count}
    )
    execute_sql(db, "ALTER TABLE staff ENABLE ROW LEVEL SECURITY", "UPDATE staff SET y = NULL WHERE id % 100 = 9")
    readers = [create_role()[1], grant_new_role(db, create_role), grant_new_role(db, create_role, summaries=True)]

    db.fit("linear", table="staff", segment="email", features="x,z,team,email,amount", **FIT)
    db.fit("grouped", table="staff", by="team", features="x", derive="a=CAST(amount AS float8)", **FIT)
    db.fit("absorbed", table="staff", target="y", absorb="email", features="x,team", where="email <> 'marker_9'")
    db.fit("tree", table="staff", target="y", algorithm="tree", features="x,email")
    db.fit("kernel", table="staff", target="y", algorithm="svm", features="x,z", param={"C": 1, "gamma": 1})
    db.predict("linear", table="staff", into="scored", view="live")
    db.predict("absorbed", function="score")
    db.explain("linear", table="staff")
    db.evaluate("external", table="staff", predicted="x", actual="y", segment="email")
    execute_sql(db, "UPDATE staff SET y = 20 WHERE y IS NULL")
    db.refresh("linear", "grouped", force=True)
    execute_sql(db, "UPDATE staff SET amount = 'marker_cell' WHERE id % 100 = 7", "ANALYZE")
    assert db.refresh("grouped", "linear").runs[0].status == "failed"
    db.promote("linear", 1)
    db.save("absorbed", out="absorbed.json")
    db.import_model("imported", "absorbed.json", trust_sql=True)
    db.predict("imported", table="t")
    db.fit("absorbed", table="t", features="x", **FIT)
    db.refresh("absorbed")
    db.predict("tree", function="score_tree")
    db.rename("tree", "renamed")
    db.init()

    assert {"marker_", "918273", "31.41592", "77.18281"} <= {marker for _, marker in find_markers(database, markers)}
    for catalogs in (False, True):
        for reader in readers:
            assert find_markers(reader, markers, catalogs=catalogs) == set()
