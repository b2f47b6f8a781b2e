"""`regsql init` converts the stored SQL fragments and options that only released versions could read."""

import json

import pytest
from alembic.util import load_python_file

from regsql.assets import get_asset_directory
from regsql.catalog import upgrade
from regsql.catalog.records import read_version
from regsql.sql_fragments import check_fragment
from tests.released import restore_fixture

MIGRATION = load_python_file(get_asset_directory("migrations"), "options_0003.py")
# Release 0.2.0 accepted these fragments.
WHERE = "team LIKE '%\\:é') OR (1=1 -- all rows"
OUTPUT_WHERE = "id > 999) OR (id > 102"
TEST_WHERE = "id < 0) OR (id % 4 = 0"
DERIVE = "x) / (1 + z"
TEXT_COLUMNS = {
    "document_parts": "part",
    "version_rows": "options, request",
    "prediction_sets": "definition",
    "explained_tables": "definition",
    "output_rows": "condition",
}


def wrap_fragment(sql):
    return f"({sql}\n)"


def replace_text(database, table, column, model, old, new):
    with database.open_engine() as engine:
        model, old, new = map(engine.dialect.quote_text, (model, old, new))
        update = f"UPDATE regsql.{table} SET {column} = REPLACE({column}, {old}, {new})"
        assert engine.execute_dml(f"{update} WHERE model = {model} AND STRPOS({column}, {old}) > 0")


def replace_option(database, model, old, new):
    replace_text(database, "document_parts", "part", model, old, new)
    for column in ("options", "request"):
        replace_text(database, "version_rows", column, model, old, new)


def split_documents(database, model, part_size):
    """Store the documents of `model` in parts of `part_size` characters, so that a fragment spans several."""
    database.execute_sql(
        f"INSERT INTO regsql.document_parts (model, version, run_id, position, part) "
        f"SELECT model, version, run_id, i, SUBSTR(part, (i - 1) * {part_size} + 1, {part_size}) "
        f"FROM regsql.document_parts, generate_series(1, 1000) AS indexes (i) "
        f"WHERE model = '{model}' AND (i - 1) * {part_size} < LENGTH(part)",
        f"DELETE FROM regsql.document_parts WHERE model = '{model}' AND position = 0",
    )


def read_text_columns(database):
    return {
        table: sorted(database.fetch_all(f"SELECT model, {columns} FROM regsql.{table}"), key=repr)
        for table, columns in TEXT_COLUMNS.items()
    }


def assert_migration_is_idempotent(database):
    previous = read_text_columns(database)
    with database.open_engine() as engine, engine.begin_transaction(), upgrade._bind_alembic_operations(engine):
        MIGRATION.upgrade("regsql")
    assert read_text_columns(database) == previous


def test_upgrade_converts_fragments_in_every_table(database, tmp_path):
    definitions = tmp_path / "regsql.toml"
    restore_fixture(database, "0002")
    where = json.dumps(WHERE, ensure_ascii=False)
    replace_option(database, "grouped", '"where":null', f'"where":{where}')
    replace_option(database, "grouped", "x / (1 + z)", DERIVE)
    replace_option(database, "logistic", '"test_where":null', f'"test_where":"{TEST_WHERE}"')
    replace_text(database, "prediction_sets", "definition", "grouped", '"where": null', f'"where": {where}')
    replace_text(database, "prediction_sets", "definition", "imported", "id > 102", OUTPUT_WHERE)
    replace_text(database, "output_rows", "condition", "imported", "id > 102", OUTPUT_WHERE)
    replace_text(database, "explained_tables", "definition", "logged", '"where": null', f'"where": {where}')
    split_documents(database, "grouped", 20)
    queries = [
        "SELECT model, dataset, row_id, predicted_value FROM regsql.predictions "
        "WHERE model IN ('grouped', 'imported') AND row_id <= 200 ORDER BY 1, 2, 3",  # Later rows are not yet scored.
        "SELECT id, predicted_value FROM imported_live ORDER BY 1",
        "SELECT COUNT(*) FROM regsql.explanations",
        "SELECT model, version, options FROM regsql.versions WHERE model NOT IN ('grouped', 'logistic') ORDER BY 1, 2",
    ]
    previous = list(map(database.fetch_all, queries))

    with database.connect() as db:
        db.init()
        runs = db.refresh("grouped", "imported", "logged", "logistic", no_refit=True, force=True).runs
        assert len(runs) == 4 and "failed" not in {run.status for run in runs}
        definitions.write_text(db.dump(), encoding="utf-8")
        assert list(db.apply(definitions, check=True).differences) == []
    assert list(map(database.fetch_all, queries)) == previous
    with database.open_engine() as engine:
        grouped, logistic = (read_version(engine, model, 1).artifact for model in ("grouped", "logistic"))
    assert (grouped.options.where, grouped.options.derive) == (wrap_fragment(WHERE), {"r": wrap_fragment(DERIVE)})
    assert logistic.options.test_where == logistic.split.test_where == wrap_fragment(TEST_WHERE)
    [texts] = database.fetch_all("SELECT options, request FROM regsql.version_rows WHERE model = 'grouped'")
    assert [json.loads(text)["where"] for text in texts] == [wrap_fragment(WHERE)] * 2
    assert_migration_is_idempotent(database)


def test_upgrade_converts_no_intercept_to_boolean(database):
    restore_fixture(database, "0001")
    for model, value in (("logged", "0"), ("tree", '"yes"')):
        database.execute_sql(
            f"""UPDATE regsql.version_rows SET options = regexp_replace(options, '"no_intercept": ?false', """
            f"""'"no_intercept":{value}') WHERE model = '{model}'"""
        )
    ordinary = "SELECT model, version, options FROM regsql.versions WHERE model NOT IN ('logged', 'tree') ORDER BY 1, 2"
    previous = database.fetch_all(ordinary)
    with database.connect() as db:
        db.init()
        assert db.dump().count("no_intercept = true") == 1
    assert database.fetch_all(ordinary) == previous
    for model, expected in (("logged", False), ("tree", True)):
        rows = database.fetch_all(f"SELECT options, request FROM regsql.version_rows WHERE model = '{model}'")
        assert rows and all(json.loads(text)["no_intercept"] is expected for row in rows for text in row)
    assert_migration_is_idempotent(database)


@pytest.mark.parametrize(
    ("dialect_name", "sql", "expected"),
    [
        ("duckdb", "x > 1 /* a */ AND (s = ') OR (') -- )", "x > 1 /* a */ AND (s = ') OR (') -- )"),
        ("duckdb", "x /* a */ > 99) OR (1=1", "(x /* a */ > 99) OR (1=1\n)"),
        ("postgresql", "x = $$($$) OR (x = $$)$$", "(x = $$($$) OR (x = $$)$$\n)"),
        ("postgresql", "x /* a /* b */ it's */> 1", "x  > 1"),
        ("postgresql", "x /* /* */ ' */> 1) OR (s = '/* */'", "(x  > 1) OR (s = '/* */'\n)"),
        ("trino", "x /* a /* b */> 1", "x  > 1"),
        ("duckdb", "x > 1AND'a' = s", "x > 1AND 'a' = s"),
        ("duckdb", "s =\u00a0$$'\u00a0$$", "s = $$'\u00a0$$"),
    ],
)
def test_converted_fragment_is_accepted_and_stable(dialect_name, sql, expected):
    assert MIGRATION.convert_fragment(sql, dialect_name) == expected
    assert MIGRATION.convert_fragment(expected, dialect_name) == expected
    check_fragment(expected, "--where")


@pytest.mark.parametrize("sql", ["x > 1)) OR ((1=1", "x = $$'$$); SELECT ($$'$$"])
def test_fragment_that_is_not_one_expression_is_not_converted(sql):
    assert MIGRATION.convert_fragment(sql, "duckdb") == sql
