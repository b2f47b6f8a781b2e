"""The SQL that --function and --view create: its attributes, its privileges, and its independence of the session."""

import subprocess

import duckdb
import numpy as np
import psycopg
import pyarrow as pa
import pytest

from regsql import RegsqlError
from tests.support import create_table, execute_sql, fetch_column, fetch_predictions, make_linear_data, postgres
from tests.support.deployment import (
    FEATURES,
    MODELS,
    RESULTS,
    assert_predictions_match,
    fit_model,
    format_case_id,
    score_new_rows,
)

READER_SETTINGS = {
    "duckdb": ["SET TimeZone = 'Asia/Tokyo'", "SET search_path = 'other'"],
    "postgresql": [
        "SET TimeZone = 'Asia/Tokyo'",
        "SET search_path = other",
        "SET DateStyle = 'German'",
        "SET IntervalStyle = 'iso_8601'",
        "SET extra_float_digits = -12",
    ],
}
DEFAULT_SCHEMA = {"duckdb": "main", "postgresql": "public"}
CATALOG_TEXT = """SELECT concat(
    (SELECT string_agg(concat(prosrc, proconfig, proargdefaults), ' ') FROM pg_proc WHERE oid >= 16384),
    (SELECT string_agg(pg_get_viewdef(oid), ' ') FROM pg_class WHERE relkind = 'v' AND oid >= 16384),
    (SELECT string_agg(s::text, ' ') FROM pg_stats AS s WHERE schemaname IN ('regsql', 'public')))"""
HELPER_COUNT = "SELECT COUNT(*) FROM pg_proc WHERE proname LIKE 'regsql%'"


def read_with_other_settings(db, database, *selects):
    db.close()
    with (duckdb.connect if database.engine == "duckdb" else psycopg.connect)(database.url) as connection:
        for setting in READER_SETTINGS[database.engine]:
            connection.execute(setting)
        if database.engine == "duckdb":
            return [connection.execute(select).fetchall() for select in selects]
        return [connection.execute(select, binary=True).fetchall() for select in selects]


def create_events(db):
    """Create `t` with a timestamptz column, and a lookup table `rates` in both the default schema and `other`."""
    rows = make_linear_data(240)
    hours = np.arange(240) * 7
    instants = np.datetime64("2024-03-01T00:00:00", "us") + hours * np.timedelta64(1, "h")
    create_table(
        db,
        "t",
        rows | {"ts": pa.array(instants, pa.timestamp("us", "UTC")), "k": hours % 3, "y": rows["y"] + hours % 24},
    )
    execute_sql(
        db,
        "CREATE SCHEMA other",
        "CREATE TABLE rates AS SELECT * FROM (VALUES (0, 1), (1, 5), (2, 7)) AS v (code, rate)",
        "CREATE TABLE other.rates AS SELECT code, rate * 100 AS rate FROM rates",
    )


def create_staff(db):
    rows = make_linear_data(200)
    emails = [f"secret{index % 20}@example.com" for index in range(200)]
    create_table(db, "t", rows | {"email": emails, "k": np.arange(200) % 3, "y": rows["y"] + np.arange(200) % 20 * 10})


def enable_row_security(db):
    execute_sql(db, "ALTER TABLE t ENABLE ROW LEVEL SECURITY", "CREATE POLICY first_rows ON t USING (id <= 5)")


def assert_denied(database, select):
    with pytest.raises(RegsqlError, match="permission denied"):
        database.fetch_all(select)


def test_function_arguments_match_derive_references(db):
    create_table(db, "t", make_linear_data() | {"a": np.arange(200) % 7, "Odd Name": np.arange(200) % 5})
    derive = {"d": """abs(x) + length('y z') + "Odd Name" /* id */"""}
    db.fit("m", table="t", target="y", algorithm="linear", features="d", derive=derive)
    assert 'They take "x", "Odd Name".' in str(db.predict("m", function="f")).replace(" and ", ", ").replace("\n", " ")


@pytest.mark.only("postgresql")
def test_function_attributes_derive_from_called_functions(db, database):
    create_table(db, "t", make_linear_data())
    execute_sql(
        db,
        "CREATE FUNCTION try_num(v text) RETURNS float8 LANGUAGE plpgsql AS "
        "'BEGIN RETURN v::float8; EXCEPTION WHEN others THEN RETURN NULL; END'",
    )
    attributes = "SELECT provolatile::text, proparallel::text, proargnames FROM pg_proc WHERE proname = 'f'"
    db.fit("m", table="t", target="y", algorithm="linear", features="d", derive={"d": "try_num(x::text)"})
    db.predict("m", function="f")
    assert database.fetch_all(attributes) == [("v", "u", ["x"])]
    with psycopg.connect(database.url) as connection:
        for name in ("parallel_setup_cost", "parallel_tuple_cost", "min_parallel_table_scan_size"):
            connection.execute(f"SET {name} = 0")
        assert connection.execute("SELECT COUNT(f(x)) FROM t").fetchall() == [(200,)]
    db.fit("m", table="t", target="y", algorithm="linear", features="d", derive={"d": "abs(x)"})
    assert database.fetch_all(attributes) == [("s", "s", ["x"])]


@pytest.mark.only("postgresql")
@pytest.mark.parametrize("options", MODELS, ids=format_case_id)
def test_protected_function_and_view_match_stored_rows(db, database, options):
    fit_model(db, options)
    enable_row_security(db)
    expected = score_new_rows(db)
    db.predict("m", function="f")
    assert "'::double precision" not in database.fetch_all("SELECT pg_get_viewdef('live')")[0][0].replace("'{}'::d", "")
    assert "'::float8" not in database.fetch_all("SELECT prosrc FROM pg_proc WHERE proname = 'f'")[0][0].replace(
        "'{}'::f", ""
    )
    arguments = ", ".join(f'"{name}" := "{name}"' for name in FEATURES)
    calls = ", ".join(f"f{suffix}({arguments}) AS {name}" for name, suffix in RESULTS.items())
    for select in ("SELECT * FROM live", f"SELECT id, {calls} FROM new"):
        assert_predictions_match(db.query(select).to_pandas().sort_values("id"), expected)


@pytest.mark.slow
@pytest.mark.only("postgresql")
@pytest.mark.parametrize(
    ("command", "options"),
    [("init", {"features": "x,email"}), ("grant", {"features": "x", "absorb": "email"}), ("refresh", {"by": "email"})],
)
def test_protection_removes_model_from_catalogs(db, database, create_role, command, options):
    (role, reader), (_, unprivileged_user) = create_role(), create_role()
    create_staff(db)
    db.fit("m", table="t", target="y", algorithm="linear", **{"features": "x"} | options)
    db.predict("m", function="f")
    db.predict("m", table="t", view="live", columns="id")
    execute_sql(db, f'GRANT SELECT ON t, live TO "{role}"', f'GRANT EXECUTE ON FUNCTION f TO "{role}"')
    call = "SELECT f(x := 9, email := 'secret3@example.com')"
    expected_rows, expected_value = (
        database.fetch_all("SELECT * FROM live WHERE id <= 5 ORDER BY id"),
        database.fetch_all(call),
    )
    assert "secret3" in unprivileged_user.fetch_all(CATALOG_TEXT)[0][0]

    enable_row_security(db)
    db.grant(role, summaries=True) if command == "grant" else getattr(db, command)()
    execute_sql(db, "ANALYZE")
    assert "secret" not in unprivileged_user.fetch_all(CATALOG_TEXT)[0][0]
    assert "secret" not in str(reader.fetch_all("EXPLAIN (VERBOSE, ANALYZE) SELECT * FROM live"))
    assert (
        reader.fetch_all("SELECT * FROM live ORDER BY id") == expected_rows and reader.fetch_all(call) == expected_value
    )
    for select in (call, "SELECT * FROM live"):
        assert_denied(unprivileged_user, select)
    assert_denied(reader, "SELECT * FROM regsql.scoring_parameters")
    execute_sql(db, f'REVOKE SELECT ON t FROM "{role}"')
    assert_denied(reader, "SELECT * FROM live")


@pytest.mark.only("postgresql")
@pytest.mark.parametrize("sql", ["(SELECT rate FROM rates WHERE code = k)", "k * (SELECT MAX(rate) FROM rates)"])
def test_derive_of_protected_model_runs_with_callers_rights(db, database, create_role, sql):
    (role, reader), (_, unprivileged_user) = create_role(), create_role()
    create_events(db)
    enable_row_security(db)
    db.fit("m", table="t", target="y", algorithm="linear", features="x,d", derive={"d": sql}, time="none")
    db.predict("m", function="f")
    db.predict("m", table="t", view="live")
    execute_sql(db, f'GRANT SELECT ON t, live TO "{role}"', f'GRANT EXECUTE ON FUNCTION f TO "{role}"')
    selects = ["SELECT f(x := x, k := k) FROM t ORDER BY id", "SELECT predicted_value FROM live ORDER BY id"]
    for select in selects:
        assert_denied(reader, select)
    execute_sql(db, f'GRANT SELECT ON rates TO "{role}"')
    for select in selects:
        np.testing.assert_allclose(np.ravel(reader.fetch_all(select)), fetch_predictions(db).predicted_value[:5])
    helpers = unprivileged_user.fetch_all("SELECT proname, pronargs FROM pg_proc WHERE prosecdef AND oid >= 16384")
    assert len(helpers) == 3
    for name, argument_count in helpers:
        assert_denied(unprivileged_user, f"SELECT {name}({', '.join(['NULL'] * argument_count)})")


@pytest.mark.only("postgresql")
def test_protected_view_uses_indexes_and_keeps_column_types(db, database):
    create_staff(db)
    execute_sql(
        db, 'ALTER TABLE t ADD PRIMARY KEY (id), ALTER email TYPE varchar(30) COLLATE "C", ALTER z TYPE numeric(6, 2)'
    )
    db.fit("m", table="t", target="y", algorithm="linear")
    db.predict("m", table="t", view="live", where="x > 0")
    execute_sql(db, "CREATE VIEW report AS SELECT * FROM live")
    enable_row_security(db)
    [notice] = db.init().notices  # A view that could not be rewritten would add a warning.
    assert 'now protected: "m"' in notice
    assert "secret" not in database.fetch_all(CATALOG_TEXT.replace("'regsql', 'public'", "''"))[0][0]
    with psycopg.connect(database.url) as connection:
        connection.execute("SET enable_seqscan = off")
        assert "Index Cond: (id = 7)" in str(connection.execute("EXPLAIN SELECT * FROM report WHERE id = 7").fetchall())


@pytest.mark.direct
@pytest.mark.only("postgresql")
def test_parameters_survive_rename_and_restore_and_are_dropped_with_model(db, database):
    create_staff(db)
    enable_row_security(db)
    db.fit("m", table="t", target="y", algorithm="linear", features="x,email")
    db.predict("m", function="f")
    db.predict("m", table="t", view="live")
    db.predict("m", table="t", view="dropped_by_user")
    select = "SELECT predicted_value, f(x := x, email := email) FROM live ORDER BY id"
    expected = database.fetch_all(select)
    db.rename("m", "renamed")
    dump = subprocess.run(
        [postgres.find_bin_directory() / "pg_dump", "--clean", database.url], check=True, capture_output=True
    )
    restore = [postgres.find_bin_directory() / "psql", "-q", database.url]
    execute_sql(db, "DROP SCHEMA regsql, public CASCADE", "CREATE SCHEMA public")
    subprocess.run(restore, input=dump.stdout, check=True, capture_output=True)
    assert database.fetch_all(select) == expected
    execute_sql(db, "DROP VIEW dropped_by_user")
    db.drop("renamed")
    assert (
        database.fetch_all(HELPER_COUNT)
        == database.fetch_all("SELECT COUNT(*) FROM regsql.scoring_parameters")
        == [(0,)]
    )


@pytest.mark.direct
@pytest.mark.only("postgresql")
@pytest.mark.parametrize("select", ["SELECT f(x := 1)", "SELECT predicted_value FROM live"])
def test_older_snapshot_never_mixes_new_sql_with_old_parameters(db, database, select):
    create_staff(db)
    enable_row_security(db)
    db.fit("m", table="t", target="y", algorithm="linear", features="x")
    db.predict("m", function="f")
    db.predict("m", table="t", view="live")
    with psycopg.connect(database.url) as connection:
        connection.isolation_level = psycopg.IsolationLevel.REPEATABLE_READ
        connection.execute("SELECT 1")
        db.fit("m", table="t", target="y", algorithm="tree", features="x")
        with pytest.raises(psycopg.errors.SerializationFailure):
            connection.execute(select)


@pytest.mark.slow
def test_derive_and_where_ignore_readers_settings(db, database):
    create_events(db)
    assert_derive_and_where_are_pinned(db, database)


@pytest.mark.only("postgresql")
def test_derive_and_where_of_protected_model_ignore_readers_settings(db, database):
    create_events(db)
    enable_row_security(db)
    assert_derive_and_where_are_pinned(db, database)


def assert_derive_and_where_are_pinned(db, database):
    derive = {
        "utc_hour": "EXTRACT(hour FROM ts)",
        "local_hour": "EXTRACT(hour FROM ts AT TIME ZONE 'America/New_York')",
        "day_number": "CAST(ts AS DATE) - DATE '2024-01-01'",
        "since_midnight": "EXTRACT(epoch FROM ts - date_trunc('week', ts))",
        "is_late": "CASE WHEN ts > '2024-03-20 03:00' AND ts < now() - INTERVAL '1 day' THEN 1 ELSE 0 END",
        "printed_hour": "CAST(substr(CAST(ts AS VARCHAR), 12, 1) AS INTEGER)",
        "rate": "(SELECT rate FROM rates WHERE code = k)",
    }
    db.fit("m", table="t", target="y", algorithm="ridge", features=["x", *derive], derive=derive, time="none")
    db.predict("m", function="f")
    db.predict("m", table="t", view="live", where="EXTRACT(hour FROM ts) < 12 AND ts >= DATE '2024-03-03'")
    stored, schema = fetch_predictions(db), DEFAULT_SCHEMA[database.engine]
    expected_ids = [index + 1 for index in range(240) if index * 7 % 24 < 12 and index * 7 >= 48]
    from_view, from_function = read_with_other_settings(
        db,
        database,
        f"SELECT id, predicted_value FROM {schema}.live ORDER BY id",
        f"SELECT {schema}.f(x := x, ts := ts, k := k) FROM {schema}.t ORDER BY id",
    )
    assert [row[0] for row in from_view] == expected_ids
    np.testing.assert_allclose([row[1] for row in from_view], stored.predicted_value[np.array(expected_ids) - 1])
    np.testing.assert_allclose(np.ravel(from_function), stored.predicted_value)


@pytest.mark.parametrize(
    "sql",
    [
        "COALESCE(LAG(EXTRACT(hour FROM ts)) OVER (ORDER BY id), 0)",
        "(SELECT AVG(EXTRACT(hour FROM u.ts)) FROM t AS u WHERE u.k = t.k) + EXTRACT(hour FROM t.ts)",
    ],
    ids=["window", "subquery"],
)
def test_view_with_multirow_derive_ignores_session_settings(db, database, sql):
    create_events(db)
    db.fit("m", table="t", target="y", algorithm="linear", features="x,d", derive={"d": sql}, time="none")
    db.predict("m", table="t", view="live")
    expected, select = (
        fetch_predictions(db),
        f"SELECT predicted_value FROM {DEFAULT_SCHEMA[database.engine]}.live ORDER BY id",
    )
    [rows] = read_with_other_settings(db, database, select)
    np.testing.assert_allclose(np.ravel(rows), expected.predicted_value)


def test_date_and_float_categories_ignore_session_settings(db, database):
    create_events(db)
    execute_sql(
        db,
        "CREATE TABLE levels AS SELECT id, x, y + 9 * (id % 2) + 5 * (id % 5) + 3 * k AS y, "
        "TIMESTAMPTZ '2024-01-01 00:00+00' + INTERVAL '1 hour' * (id % 2) AS slot, "
        "DATE '2024-01-01' + CAST(id % 5 AS INTEGER) AS batch, k / CAST(7 AS FLOAT8) AS dose FROM t",
    )
    db.fit("m", table="levels", target="y", algorithm="linear", categorical="slot,batch,dose", time="none")
    db.predict("m", function="f")
    db.predict("m", table="levels", view="live")
    expected, schema = fetch_predictions(db).predicted_value, DEFAULT_SCHEMA[database.engine]
    call = f"{schema}.f(x := x, slot := slot, batch := batch, dose := dose)"
    [rows] = read_with_other_settings(db, database, f"SELECT predicted_value, {call} FROM {schema}.live ORDER BY id")
    np.testing.assert_allclose(rows, np.column_stack([expected, expected]))


@pytest.mark.only("duckdb")
@pytest.mark.parametrize("sql", ["hour(CAST(strftime(ts, '%Y-%m-%d %H:%M') AS TIMESTAMPTZ))", "local_hour(ts)"])
def test_duckdb_rejects_session_dependent_expression(db, sql):
    create_events(db)
    execute_sql(db, "CREATE MACRO local_hour(v) AS hour(v)")
    db.fit("m", table="t", target="y", algorithm="linear", features="x,d", derive={"d": sql}, time="none")
    for options in ({"function": "f"}, {"table": "t", "view": "live"}):
        with pytest.raises(RegsqlError, match="AT TIME ZONE 'UTC'"):
            db.predict("m", **options)


@pytest.mark.only("postgresql")
@pytest.mark.parametrize("protected", [False, True])
def test_recreated_function_gets_no_grant(db, database, create_role, protected):
    role, caller = create_role()
    create_table(db, "t", make_linear_data())
    execute_sql(db, f'ALTER DEFAULT PRIVILEGES GRANT EXECUTE ON FUNCTIONS TO "{role}"')
    db.fit("m", table="t", target="y", algorithm="linear")
    db.predict("m", function="f")
    db.refresh()
    if protected:
        enable_row_security(db)
    execute_sql(db, f'REVOKE ALL ON FUNCTION f FROM PUBLIC, "{role}"', "DROP FUNCTION f")
    assert "with no grants" in " ".join(str(db.refresh()).split())
    assert_denied(caller, "SELECT f()")
    assert fetch_column(db, "SELECT f()")[0] > 0


@pytest.mark.slow
@pytest.mark.without_schema
@pytest.mark.only("postgresql")
def test_owner_without_superuser_keeps_parameters_from_default_privileges(db, database, create_role):
    (owner_role, owner), (role, reader) = create_role(), create_role()
    database.execute_sql(
        "CREATE TABLE t AS SELECT id, id % 7 AS x, 'e' || id % 5 AS email, id % 7 + id % 5 + sin(id) AS y "
        "FROM generate_series(1, 200) AS id",
        "ALTER TABLE t ENABLE ROW LEVEL SECURITY",
        "CREATE POLICY first_rows ON t USING (id <= 5)",
        f'CREATE SCHEMA regsql AUTHORIZATION "{owner_role}"',
        f'GRANT USAGE ON SCHEMA regsql TO "{role}"',
        f'GRANT CREATE ON SCHEMA public TO "{owner_role}"',
        f'ALTER TABLE t OWNER TO "{owner_role}"',
        f'GRANT SELECT ON t TO "{role}"',
        f'ALTER DEFAULT PRIVILEGES FOR ROLE "{owner_role}" GRANT SELECT ON TABLES TO "{role}"',
        f'ALTER DEFAULT PRIVILEGES FOR ROLE "{owner_role}" REVOKE EXECUTE ON FUNCTIONS FROM PUBLIC',
    )
    options = {"table": "t", "target": "y", "features": "x,email"}
    with owner.connect() as owner_db:
        owner_db.fit("m", algorithm="linear", **options)
        owner_db.predict("m", function="f")
        owner_db.predict("m", table="t", view="live")
        # Helper objects that a superuser creates must be transferred to the owner.
        db.fit("m", algorithm="tree", **options)
        owner_db.fit("m", algorithm="ridge", **options)
        execute_sql(db, f'GRANT SELECT ON live TO "{role}"')
        rows = reader.fetch_all("SELECT predicted_value FROM live ORDER BY id")
        np.testing.assert_allclose(np.ravel(rows), fetch_predictions(db).predicted_value[:5])
        assert_denied(reader, "SELECT * FROM regsql.scoring_parameters")
        owner_db.drop("m")
    assert database.fetch_all(HELPER_COUNT) == [(0,)]
