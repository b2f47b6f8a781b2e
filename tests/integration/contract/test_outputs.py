"""Managed outputs: --into tables and --view views are tracked in the catalog, and user additions are preserved."""

from dataclasses import replace

import pyarrow as pa
import pytest

from regsql import RegsqlError
from tests.support import create_table, execute_sql, fetch_column, fetch_predictions, make_linear_data

FIT = {"table": "t", "target": "y", "algorithm": "linear"}
RESULTS = ["predicted_value", "lower_bound", "upper_bound", "confidence_pct"]


@pytest.fixture
def scored(db):
    create_table(db, "t", make_linear_data())
    create_table(db, "new", make_linear_data(30, seed=1, start=1001))
    db.fit("m", **FIT)
    db.predict("m", table="new", into="scored", view="live")
    return db


def assert_current(db, *outputs):
    stored = list(fetch_predictions(db, dataset="new").predicted_value)
    for output in outputs:
        assert list(fetch_column(db, f"SELECT predicted_value FROM {output} ORDER BY id")) == pytest.approx(
            stored, rel=1e-12
        )


def capture_refresh_failure(db):
    [run] = db.refresh("m", force=True).runs
    assert run.status == "failed"
    return run.notices[0]


@pytest.mark.slow
def test_new_source_column_is_excluded_until_requested(scored):
    db = scored
    execute_sql(db, "ALTER TABLE new ADD COLUMN ssn TEXT", "UPDATE new SET ssn = 'secret', x = x + 1")
    db.refresh()
    db.predict("m", table="new", into="scored", view="live")
    execute_sql(db, "DROP TABLE scored", "DROP VIEW live")
    db.refresh()
    for output in ("scored", "live"):
        assert db.query(f"SELECT * FROM {output}").columns == ["id", "x", "z", "y", *RESULTS]
    db.predict("m", table="new", into="scored", view="live", columns="ID,ssn")
    db.refresh()
    for output in ("scored", "live"):
        assert set(db.query(f"SELECT * FROM {output}").columns) == {"id", "ssn", *RESULTS}
    assert_current(db, "scored", "live")
    with pytest.raises(RegsqlError, match="--into or --view"):
        db.predict("m", table="new", columns="id")


@pytest.mark.slow
def test_another_schema_cannot_overwrite_output(scored, database):
    scored.close()
    with replace(database, schema="second").connect() as other:
        other.fit("m", features="x", **FIT)
        for option, name in {"into": "scored", "view": "live"}.items():
            with pytest.raises(RegsqlError, match="Choose another name"):
                other.predict("m", table="new", **{option: name})
        execute_sql(other, "DROP TABLE scored", "DROP VIEW live")
        other.predict("m", table="new", into="scored", view="live")
        other_rows = [list(other.query(f"SELECT * FROM {name}")) for name in ("scored", "live")]
    assert "did not write" in capture_refresh_failure(scored)
    assert [list(scored.query(f"SELECT * FROM {name}")) for name in ("scored", "live")] == other_rows
    execute_sql(scored, "DROP TABLE scored")
    assert '"live" was skipped: it was modified' in str(scored.refresh())
    assert list(scored.query("SELECT * FROM live")) == other_rows[1] and "output" in scored.show("warnings").column(
        "code"
    )


@pytest.mark.slow
@pytest.mark.trino
def test_output_with_edited_comment_is_refreshed_and_keeps_comment(scored):
    db = scored
    execute_sql(db, "COMMENT ON TABLE scored IS 'Gold tier'", "COMMENT ON VIEW live IS 'Gold tier'")
    execute_sql(db, "UPDATE t SET y = y + 0.1", "DELETE FROM scored WHERE id < 1005")
    assert db.refresh(force=True).status == "ok"
    assert_current(db, "scored", "live")
    tables = db._engine("read").tables
    assert {tables.read_comment(tables.resolve_name(name)) for name in ("scored", "live")} == {"Gold tier"}


@pytest.mark.only("postgresql")
@pytest.mark.parametrize("action", ["CASCADE", "SET NULL"])
def test_rows_referencing_output_are_preserved(scored, action):
    execute_sql(
        scored,
        "ALTER TABLE scored ADD PRIMARY KEY (id)",
        f"CREATE TABLE notes (id BIGINT REFERENCES scored ON DELETE {action})",
        "INSERT INTO notes SELECT id FROM scored",
    )
    assert '"notes", through a foreign key' in capture_refresh_failure(scored)
    assert fetch_column(scored, "SELECT COUNT(id) FROM notes")[0] == 30


@pytest.mark.slow
def test_user_added_column_is_preserved(scored):
    db = scored
    execute_sql(db, "ALTER TABLE scored ADD COLUMN remark TEXT")
    assert db.refresh(force=True).status == "ok"
    execute_sql(db, "UPDATE scored SET remark = 'checked' WHERE id = 1001")
    assert 'values in "remark"' in capture_refresh_failure(db)
    with pytest.raises(RegsqlError, match="would delete"):
        db.fit("m", **FIT)
    assert fetch_column(db, "SELECT COUNT(remark) FROM scored")[0] == 1


def test_user_added_rows_are_preserved(scored):
    db = scored
    for mode in ("append", "replace"):
        with pytest.raises(RegsqlError, match=r'would erase these rows.*"new"'):
            db.load(pa.table({"id": [1]}), table="scored", **{mode: True})
    execute_sql(db, "INSERT INTO scored (id, predicted_value) VALUES (1, 5)", "DELETE FROM scored WHERE id = 1001")
    assert "would erase them" in capture_refresh_failure(db) and 1 in fetch_column(db, "SELECT id FROM scored")
    execute_sql(db, "DELETE FROM scored")
    assert db.refresh(force=True).status == "ok"
    assert_current(db, "scored")


def test_orphaned_output_table_can_be_reused_or_loaded(scored):
    db = scored
    db.drop("m")
    db.fit("other", **FIT)
    db.predict("other", table="new", into="scored")
    db.drop("other", dataset="new")
    create_table(db, "scored", {"id": [1]}, append=True)
    with pytest.raises(RegsqlError, match="Choose another name"):
        db.predict("other", table="new", into="scored")


@pytest.mark.slow
def test_fit_preserves_dataset_with_empty_scored_table(scored):
    db = scored
    execute_sql(db, "DELETE FROM new")
    assert "keep the predictions of version 1" in str(db.fit("m", features="x", **FIT))
    assert set(fetch_predictions(db, dataset="new").version) == {1} and len(db.query("SELECT * FROM scored")) == 30
    create_table(db, "new", make_linear_data(40, seed=2, start=2001), append=True)
    assert db.refresh(force=True).status == "ok"
    assert len(fetch_predictions(db, dataset="new")) == 40
    assert_current(db, "scored", "live")


@pytest.mark.only("postgresql")
def test_dropped_output_is_recreated_with_grants(scored, create_role):
    db, (role, reader) = scored, create_role()
    execute_sql(db, f'GRANT SELECT ON new, live TO "{role}"', f'GRANT SELECT (id) ON scored TO "{role}"')
    db.refresh()
    execute_sql(db, "DROP VIEW live", "DROP TABLE scored")
    db.refresh()
    assert len(reader.fetch_all("SELECT * FROM live")) == len(reader.fetch_all("SELECT id FROM scored")) == 30
    with pytest.raises(RegsqlError, match="permission denied"):
        reader.fetch_all("SELECT x FROM scored")
    db.predict("m", table="new", view="live", columns="id")
    assert len(reader.fetch_all("SELECT * FROM live")) == 30


def test_renamed_source_column_error_has_working_hint(scored):
    db = scored
    execute_sql(db, "ALTER TABLE new ADD COLUMN city TEXT", "UPDATE new SET city = 'Leeds'")
    db.predict("m", table="new", into="scored", columns="id,city")
    execute_sql(db, "ALTER TABLE new RENAME COLUMN city TO town")
    assert 'includes "city"' in capture_refresh_failure(db) and set(fetch_column(db, "SELECT city FROM scored")) == {
        "Leeds"
    }
    db.predict("m", table="new", into="scored", columns="id,town")
    assert db.refresh().status == "ok" and "city" not in db.query("SELECT * FROM scored").columns
