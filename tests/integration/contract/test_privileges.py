"""Model access control and operation under restricted PostgreSQL roles."""

from contextlib import closing
from dataclasses import replace
from pathlib import Path

import psycopg
import pytest

from regsql import DatabaseError, RegsqlError
from regsql.catalog.schema import PUBLIC_RELATIONS, SUMMARY_RELATIONS
from tests.support import create_table, execute_sql, make_linear_data

pytestmark = [pytest.mark.only("postgresql"), pytest.mark.without_schema]
FIT = {"target": "y", "algorithm": "linear"}
ROW_VIEWS = ("predictions", "residuals", "track_record")


@pytest.fixture
def payroll(db):
    """Fit the model `pay` on a table with row-level security, and `open` on an unprotected table."""
    for table in ("salaries", "t"):
        create_table(db, table, make_linear_data() | {"team": ["a", "b"] * 100})
        execute_sql(db, f"UPDATE {table} SET y = NULL WHERE id <= 12")
    execute_sql(db, "ALTER TABLE salaries ENABLE ROW LEVEL SECURITY")
    db.fit("pay", table="salaries", segment="team", **FIT)
    db.fit("open", table="t", **FIT)
    execute_sql(db, *(f"UPDATE {table} SET y = 20 WHERE id <= 12" for table in ("salaries", "t")))
    for table in ("salaries", "t"):  # Changing the keys produces enough new rows for `drift`.
        execute_sql(db, f"UPDATE {table} SET id = id + 1000 WHERE id BETWEEN 50 AND 55")
    db.refresh()
    return db


def list_readable_models(reader):
    [model_names] = {
        frozenset(m for (m,) in reader.fetch_all(f"SELECT model FROM regsql.{view}")) for view in ROW_VIEWS
    }
    return model_names


@pytest.mark.slow
def test_protected_model_exposes_only_summaries_until_granted(payroll, create_role):
    db, (role, reader) = payroll, create_role()
    assert '"pay"' in db.grant(role).notices[0]
    assert list_readable_models(reader) == {"open"}
    forecast_views = [view for view in PUBLIC_RELATIONS if view.startswith(("forecast", "anomalies"))]
    for view in set(PUBLIC_RELATIONS) - {
        *ROW_VIEWS,
        *forecast_views,
        "warnings",
        "probability_metrics",
        "explanations",
    }:
        assert {model for (model,) in reader.fetch_all(f"SELECT model FROM regsql.{view}")} == {"open", "pay"}, view
    # A reader's predicate must not be evaluated on a hidden row, because its error would expose the value.
    for view in ROW_VIEWS:
        assert not reader.fetch_all(f"SELECT 1 FROM regsql.{view} WHERE CAST(segment AS INTEGER) > 0")
    with reader.connect() as reader_db:
        with pytest.raises(RegsqlError, match="only the summaries"):
            reader_db.sql("pay")
        reader_db.report("pay", out="page.html")
        assert 'data-panel="coefficients"' in (page := Path("page.html").read_text()) and '"extremes"' not in page
    db.grant(role, model="pay")
    db.refresh(force=True)
    db.init()
    assert list_readable_models(reader) == {"open", "pay"}
    db.drop("pay")
    db.fit("pay", table="salaries", **FIT)
    assert {model for (model,) in reader.fetch_all("SELECT model FROM regsql.predictions")} == {"open"}


@pytest.mark.slow
def test_model_grant_is_scoped_to_model_and_inherited_by_members(payroll, create_role):
    (group, _), (member, reader) = create_role(), create_role()
    execute_sql(payroll, f'GRANT "{group}" TO "{member}"')
    payroll.grant(group, model="pay")
    assert list_readable_models(reader) == {"pay"}
    assert "still has rights" in payroll.revoke(member).notices[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup_sql", "options"),
    [
        ("CREATE VIEW inner_view AS SELECT * FROM salaries; CREATE VIEW v AS SELECT * FROM inner_view", {}),
        ("CREATE MATERIALIZED VIEW v AS SELECT * FROM salaries", {}),
        ("CREATE VIEW v AS SELECT * FROM t", {"derive": "pay=(SELECT s.x + 1 FROM salaries s WHERE s.id = v.id)"}),
        ("CREATE VIEW v AS SELECT id, x, y FROM scored", {}),
        ("CREATE VIEW v AS SELECT predicted_value x, actual_value y FROM regsql.predictions WHERE model = 'pay'", {}),
    ],
)
def test_protection_propagates_through_indirect_sources(payroll, create_role, setup_sql, options):
    db, (role, reader) = payroll, create_role()
    db.grant(role)
    db.predict("pay", table="salaries", into="scored")
    execute_sql(db, setup_sql)
    db.fit("indirect", table="v", **FIT, **options)
    assert not reader.fetch_all("SELECT 1 FROM regsql.predictions WHERE model = 'indirect'")


@pytest.mark.slow
def test_new_policy_or_protected_scored_table_protects_model(payroll, create_role):
    db, (role, reader) = payroll, create_role()
    execute_sql(db, "ALTER TABLE t ENABLE ROW LEVEL SECURITY")
    db.grant(role)
    assert list_readable_models(reader) == set()
    execute_sql(db, "ALTER TABLE t DISABLE ROW LEVEL SECURITY")
    db.refresh(force=True)
    assert list_readable_models(reader) == {"open"}
    db.predict("open", table="salaries")
    assert list_readable_models(reader) == set()


@pytest.mark.slow
def test_default_privileges_do_not_expose_protected_rows(database, create_role):
    role, reader = create_role()
    database.execute_sql(f'ALTER DEFAULT PRIVILEGES GRANT SELECT ON TABLES TO "{role}"')
    with database.connect() as db:
        create_table(db, "salaries", make_linear_data())
        create_table(db, "t", make_linear_data())
        execute_sql(db, "ALTER TABLE salaries ENABLE ROW LEVEL SECURITY")
        db.fit("pay", table="salaries", **FIT)
        db.predict("pay", table="t", into="open_copy")
        assert "were revoked" in str(db.predict("pay", table="salaries", into="scored", view="live"))
        db.grant(role)
        assert not reader.fetch_all("SELECT * FROM live") and len(reader.fetch_all("SELECT * FROM open_copy")) == 200
        readable = "SELECT table_schema || '.' || table_name FROM information_schema.columns WHERE column_name = "
        names = {name for (name,) in reader.fetch_all(f"{readable}'predicted_value'")} - {"public.open_copy"}
        assert "regsql.predictions" in names and not any(reader.fetch_all(f"SELECT 1 FROM {name}") for name in names)
        execute_sql(db, f'GRANT SELECT ON scored TO "{role}"')
        db.refresh(force=True)
        assert len(reader.fetch_all("SELECT * FROM scored")) == 200


@pytest.mark.slow
def test_summary_grant_exposes_no_rows_and_revoke_removes_access(payroll, database, create_role):
    db, (role, reader) = payroll, create_role()
    db.fit("kernel", table="t", target="y", algorithm="svm", param={"C": 1, "gamma": 1})
    db.grant(role, model="pay")
    database.run_cli("grant", role, "--summaries")
    db.init()
    for view in ROW_VIEWS:
        with pytest.raises(DatabaseError, match="permission denied"):
            reader.fetch_all(f"SELECT * FROM regsql.{view}")
    with reader.connect() as reader_db:
        assert len(reader_db.show("predictive_confidence")) and reader_db.predict("open", set="x=1").upper_bound
        with pytest.raises(RegsqlError, match="only the summaries"):
            reader_db.sql("kernel")  # The kernel centres are source rows.
        reader_db.report(out="page.html")
        assert f"Exported {len(SUMMARY_RELATIONS)} " in str(reader_db.export("out"))
        with pytest.raises(RegsqlError, match="Only the owner"):
            reader_db.grant(role)
    database.run_cli("revoke", role)
    assert not reader.fetch_all("SELECT 1 FROM information_schema.tables WHERE table_schema = 'regsql'")
    db.grant(role)
    assert {model for (model,) in reader.fetch_all("SELECT model FROM regsql.predictions")} == {"open", "kernel"}


@pytest.mark.slow
def test_granted_role_runs_sql_set_and_report_without_source_access(payroll, create_role):
    db, (role, reader) = payroll, create_role()
    db.fit("open", table="t", by="team", **FIT)
    db.grant(role)
    input_values = {"x": 9, "z": 1, "team": "b"}
    with reader.connect() as reader_db:
        assert (
            reader_db.predict("open", set=input_values).predicted_value
            == db.predict("open", set=input_values).predicted_value
        )
        assert db.query(reader_db.sql("open")).column("predicted_value") == db.query(db.sql("open")).column(
            "predicted_value"
        )
        reader_db.report("open", out="page.html")
    assert 'data-panel="extremes"' in Path("page.html").read_text()


@pytest.mark.slow
def test_fit_requires_privileges_only_on_used_columns(db, database, create_role):
    create_table(db, "t", make_linear_data() | {"ssn": [f"s{i}" for i in range(200)]})
    owner, as_owner = create_role()
    database.execute_sql(f'CREATE SCHEMA ml AUTHORIZATION "{owner}"', f'GRANT SELECT (id, x, y) ON t TO "{owner}"')
    with replace(as_owner, schema="ml").connect() as ml:
        ml.fit("m", table="t", features="x", where="t.x > 0", **FIT)
        ml.predict("m", table="t", into="ml.scored", view="ml.live")
        assert (
            ml.refresh(force=True).status == "ok"
            and len(ml.query(ml.sql("m"))) == len(ml.query("SELECT * FROM live")) == 200
        )


@pytest.mark.slow
@pytest.mark.parametrize("superuser_first", [True, False])
def test_superuser_fit_objects_belong_to_schema_owner(db, database, create_role, superuser_first):
    create_table(db, "t", make_linear_data())
    owner, as_owner = create_role()
    database.execute_sql(f'CREATE SCHEMA ml AUTHORIZATION "{owner}"', f'GRANT SELECT ON t TO "{owner}"')
    with replace(as_owner, schema="ml").connect() as reader_db, replace(database, schema="ml").connect() as superuser:
        if not superuser_first:
            reader_db.init()
        superuser.fit("m", table="t", **FIT)
        assert reader_db.refresh(force=True).status == "ok" and "200 predictions" in str(reader_db.drop("m"))
    assert not database.fetch_all("SELECT 1 FROM pg_inherits JOIN pg_class ON oid = inhrelid WHERE relkind = 'r'")


@pytest.mark.slow
def test_commands_succeed_with_publication_for_all_tables(db, database):
    database.execute_sql("CREATE PUBLICATION everything FOR ALL TABLES")
    for _ in range(2):
        create_table(db, "t", make_linear_data(), replace=True, row_number="n")
        db.fit("m", table="t", **FIT)
        db.predict("m", table="t", into="scored")
    assert db.refresh(force=True).status == "ok"
    db.promote("m", 1)
    db.drop("m", dataset="t")
    db.drop("m")


@pytest.mark.only("duckdb", "postgresql")
def test_duplicate_schema_restore_fails(db):
    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", **FIT)
    for table in ("model_state", "prediction_sets", "metric_rows", "version_rows", "document_parts"):
        with pytest.raises(DatabaseError, match=r"(?i)duplicate key"):
            execute_sql(db, f"INSERT INTO regsql.{table} SELECT * FROM regsql.{table}")


def test_documented_uninstall_leaves_only_user_tables(db, database):
    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", **FIT)
    db.predict("m", table="t", into="scored", view="live")
    db.drop("m")
    with closing(psycopg.connect(database.url, autocommit=True)) as admin:
        admin.execute("DROP SCHEMA regsql CASCADE")
    left = "SELECT table_name FROM information_schema.tables WHERE table_schema !~ '^pg_|^information' ORDER BY 1"
    assert database.fetch_all(left) == [("scored",), ("t",)]
