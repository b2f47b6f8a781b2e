"""Text is compared bytewise in training, scoring, grouping and keys, regardless of column collation."""

import pytest

from tests.support import execute_sql, fetch_column, fetch_estimates, fetch_predictions

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


@pytest.fixture
def case_insensitive_db(db, database):
    """Create 400 rows with case-insensitive categories a, A, b and B, each with a different mean of y."""
    collation = "NOCASE"
    if database.engine == "postgresql":
        collation = "blind"
        execute_sql(db, "CREATE COLLATION blind (provider = icu, locale = 'und-u-ks-level2', deterministic = false)")
    execute_sql(
        db,
        f"CREATE TABLE t (id INTEGER, g TEXT COLLATE {collation}, code TEXT COLLATE {collation}, x FLOAT8, y FLOAT8)",
        "INSERT INTO t SELECT i, g, g || CAST(i - i % 4 AS TEXT), i % 7, i % 7 + 10 * (i % 4) FROM ("
        "SELECT i, SUBSTRING('aAbB', CAST(i % 4 + 1 AS INTEGER), 1) AS g FROM generate_series(0, 399) AS s(i)) AS r",
    )
    return db


@pytest.mark.parametrize("options", [{"by": "g", "features": "x"}, {"features": "x,g", "segment": "g"}])
def test_case_insensitive_column_scores_each_row_once(case_insensitive_db, options):
    db = case_insensitive_db
    result = db.fit("m", **FIT, **options)
    assert result.rows_written == 400 and max(row["rmse"] for row in result.metrics) < 1e-9
    db.predict("m", table="t", into="scored", view="live")
    for relation in ("scored", "live", f"({db.sql('m')}) AS alone"):
        errors = fetch_column(db, f"SELECT ABS(predicted_value - y) FROM {relation}")
        assert len(errors) == 400 and errors.max() < 1e-9
    assert db.predict("m", set={"g": "A", "x": 1}).predicted_value == pytest.approx(11)
    assert set(db.show("segment_metrics").column("segment")) == set("aAbB")


@pytest.mark.parametrize("key", ["code", "code,x"])
def test_keys_are_case_sensitive(case_insensitive_db, key):
    db = case_insensitive_db
    execute_sql(db, "UPDATE t SET y = NULL WHERE id < 8")
    assert "repeats" not in str(db.fit("m", key=key, features="g", **FIT))
    previous = fetch_predictions(db).set_index("row_key").split
    execute_sql(db, "UPDATE t SET y = id WHERE id < 8")
    assert db.refresh(no_refit=True).runs[0].rows_written == 8
    assert sorted(db.show("track_record").column("actual_value")) == list(range(8))
    current = fetch_predictions(db).set_index("row_key").split
    assert current[previous != "unlabelled"].equals(previous[previous != "unlabelled"])


def test_numeric_text_parses_under_any_collation(case_insensitive_db):
    db = case_insensitive_db
    execute_sql(db, "UPDATE t SET code = '$' || CAST(id AS TEXT) || '.50', y = 2 * id")
    db.fit("m", features="code", **FIT)
    assert fetch_estimates(db)["code"] == pytest.approx(2)


@pytest.mark.trino
@pytest.mark.only("trino")
def test_char_cast_preserves_padding(engine):
    [padded] = engine.describe_query("SELECT CAST('a' AS CHAR(3)) AS c")
    # The second value is the cast result in Trino 482 and later.
    values = [engine.dialect.to_exact_text(sql, padded) for sql in ("CAST('a' AS CHAR(3))", "'a'")]
    assert engine.fetch_all(f"SELECT {', '.join(values)}") == [("a  ", "a  ")]
