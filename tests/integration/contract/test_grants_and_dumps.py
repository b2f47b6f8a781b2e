"""Grants, dump and restore, and password redaction."""

import subprocess
import uuid
from dataclasses import replace

import pytest

from regsql import DatabaseError, RegsqlError
from regsql.catalog.schema import PUBLIC_RELATIONS, SUPPORT_RELATIONS
from tests.support import PASSWORD, create_table, make_linear_data, postgres, snapshot_state

pytestmark = [pytest.mark.only("postgresql"), pytest.mark.without_schema]


@pytest.mark.slow
def test_unprivileged_owner_grants_only_public_views(db, database, create_role):
    create_table(db, "t", make_linear_data())
    (owner, as_owner), (reader, as_reader) = create_role(), create_role()
    database.execute_sql(f'CREATE SCHEMA ml AUTHORIZATION "{owner}"', f'GRANT SELECT ON t TO "{owner}"')
    with replace(as_owner, schema="ml").connect() as ml:
        ml.fit("m", table="t", target="y", algorithm="linear")
        ml.predict("m", table="t", into="ml.scored", view="ml.live")
        ml.grant(reader)
        as_owner.execute_sql(f'GRANT SELECT ON ml.scored, ml.live TO "{reader}"', "DROP VIEW ml.runs")
        ml.init()
        assert ml.refresh(force=True).status == "ok"
        with pytest.raises(RegsqlError, match='No role "nobody here"'):
            ml.grant("nobody here")
    readable = as_reader.fetch_all("SELECT table_name FROM information_schema.tables WHERE table_schema = 'ml'")
    assert {name for (name,) in readable} == {*PUBLIC_RELATIONS, *SUPPORT_RELATIONS, "scored", "live"}
    for name in (*PUBLIC_RELATIONS, "scored"):
        as_reader.fetch_all(f"SELECT * FROM ml.{name}")
    for sql in ("SELECT * FROM ml.live", "SELECT * FROM ml.version_rows", "DELETE FROM ml.metric_rows"):
        with pytest.raises(DatabaseError, match="permission denied"):
            as_reader.fetch_all(sql)
    assert "train" in replace(as_reader, schema="ml").run_cli("show", "metrics", "--model", "m").stdout


@pytest.mark.slow
def test_restored_dump_refreshes_and_contains_no_password(database, postgres_server):
    secret = replace(database, url=database.url.replace("postgres@", f"postgres:{PASSWORD}@"))
    with secret.connect() as db:
        create_table(db, "t", make_linear_data())
        create_table(db, "new", make_linear_data(start=500))
        outputs = [db.init(), db.fit("m", table="t", target="y", algorithm="linear"), db._address]
        outputs += [db.predict("m", table="new", into="scored"), db.refresh(timeout=1e-9)]
    dump = subprocess.check_output([postgres.find_bin_directory() / "pg_dump", database.url], text=True)
    assert "Timed out" in dump and PASSWORD not in dump + str(outputs)
    name = f"restored_{uuid.uuid4().hex}"
    database.run_outside_transaction(f"CREATE DATABASE {name}")
    restored = replace(database, url=f"{postgres_server}/{name}")
    psql = [postgres.find_bin_directory() / "psql", "-q", "-v", "ON_ERROR_STOP=1", restored.url]
    subprocess.run(psql, input=dump, text=True, check=True, capture_output=True)
    assert snapshot_state(restored) == snapshot_state(database)
    assert "was skipped: it was modified" not in restored.run_cli("refresh", "--force").stderr
    assert restored.fetch_all("SELECT version, status FROM regsql.models") == [(2, "ok")]


@pytest.mark.only("duckdb")
@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:{password}@127.0.0.1:{port}/db",
        "postgresql://me:x@{password}@127.0.0.1:{port}/db",
        "postgresql://me:%zz{password}@127.0.0.1:{port}/db",
        "postgresql://me@127.0.0.1:{port}/db?password={password}",
        "postgresql:/me:{password}@127.0.0.1:{port}/db",
        "host=127.0.0.1 port={port} password={password}",
        "mysql://me:{password}@127.0.0.1:{port}/db",
        "trino://me:{password}@127.0.0.1:{port}/lake",
    ],
)
def test_invalid_url_error_is_one_line_and_redacts_password(database, url):
    process = database.start_cli("init", "--db", url.format(password=PASSWORD, port=postgres.find_free_port()))
    out, err = process.communicate()
    assert process.returncode in (1, 2) and err.startswith("Error: ") and err.count("\n") == 1
    assert PASSWORD not in out + err


@pytest.mark.only("duckdb", "trino")
@pytest.mark.trino
def test_grant_is_rejected_on_other_engines(db):
    db.init()
    with pytest.raises(RegsqlError, match="no grants"):
        db.grant("dashboards")


def test_role_named_after_schema_uses_public_schema(database, create_role):
    role, as_role = create_role()
    with replace(as_role, schema=role).connect() as db, pytest.raises(DatabaseError, match="lists the privileges"):
        db.init()
    database.execute_sql(f'CREATE SCHEMA "{role}" AUTHORIZATION "{role}"', f'GRANT CREATE ON SCHEMA public TO "{role}"')
    with replace(as_role, schema=role).connect() as db:
        create_table(db, "t", make_linear_data())
        db.fit("m", table="t", target="y", algorithm="linear")
        db.predict("m", table="t", into="scored")
        assert db.show()[0]["source"] == "t"
    assert database.fetch_all("SELECT COUNT(*) FROM public.scored") == [(200,)]
