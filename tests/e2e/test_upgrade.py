"""`regsql init` upgrades the data of each released version without loss."""

import ast
import signal
from dataclasses import replace

import numpy as np
import pytest
import sqlalchemy as sa
from alembic.script import ScriptDirectory

from regsql import DatabaseError, RegsqlError
from regsql.assets import get_asset_directory
from regsql.catalog import tables, upgrade
from regsql.catalog.records import read_version
from regsql.engines import Table
from regsql.models.bounds import PREDICTION_COLUMNS
from regsql.scoring.scorer import SqlScorer
from regsql.source.table import Source
from tests import released
from tests.released import restore_fixture
from tests.support import execute_sql, fetch_predictions, find_row
from tests.support.crash import run_and_kill

VIEWS_0001 = (
    *("predictions", "residuals", "metrics", "segment_metrics", "predictive_confidence", "current_metrics", "models"),
    *("coefficients", "features", "candidates", "versions", "runs", "track_record", "track_record_metrics"),
    "metric_history",
)
VIEWS_0002 = (
    *VIEWS_0001,
    *("warnings", "health", "drift", "probability_metrics", "fit_statistics", "effects", "explanations"),
)
USER_RELATIONS = ("my_errors", "scored", "live", "sales", "offers")
RELATIONS = {
    "0001": [*(f"regsql.{view}" for view in VIEWS_0001), *USER_RELATIONS, "grouped_live"],
    "0002": [*(f"regsql.{view}" for view in VIEWS_0002), *USER_RELATIONS, "imported_live"],
}
SAVED_MODELS = ("logged", "grouped", "absorbed", "poisson", "logistic", "splines", "boosted", "kernel", "blend")
only_0001 = pytest.mark.parametrize("revision", ["0001"])
only_0002 = pytest.mark.parametrize("revision", ["0002"])
every_revision = pytest.mark.parametrize("revision", released.REVISIONS)


@pytest.fixture
def released_database(database, revision, request):
    """Restore the database fixture of the released schema `revision`."""
    if database.engine == "trino":
        request.getfixturevalue("trino_cluster").remove_schemas("regsql", "released")
        database = replace(database, url=f"{database.url.rpartition('/')[0]}/released")
    restore_fixture(database, revision)
    if revision == "0002":  # These rows have malformed prices, which cause a refresh of the model `poisson` to fail.
        database.execute_sql("UPDATE sales SET price = NULL WHERE id > 200")
    return database


def switch_role(database, role):
    return replace(database, url=database.url.replace("postgres@", f"{role}@"))


def round_value(value):
    """Round `value`, because summation order affects the last digits."""
    return f"{round(value, 9) + 0.0:.9g}" if isinstance(value, float) else value


def read_contents(database, revision, like=None):
    """Return the columns and rows of each relation. If `like` is set, read only the columns that `like` contains."""
    actual = {}
    with database.open_engine() as engine:
        for name in RELATIONS[revision]:
            columns = engine.describe_query(f"SELECT * FROM {name}")[: len(like[name][0]) if like else None]
            names = [
                engine.dialect.quote_name(column.name) for column in columns if column.name != "seconds_since_check"
            ]
            rows = engine.fetch_all(f"SELECT {', '.join(names)} FROM {name}")
            actual[name] = columns, sorted(repr(list(map(round_value, row))) for row in rows)
    return actual


def read_expected_scores(engine):
    return engine.fetch_arrow("SELECT * FROM expected ORDER BY id").to_pandas().groupby(["model", "version"])


def assert_scores(engine, model, number, expected, *, standalone=False):
    scorer = SqlScorer(engine, read_version(engine, model, int(number)))
    offers = Source(engine, engine.tables.resolve_name("offers"), derive=scorer.options.derive)
    scored = (
        engine.fetch_arrow(scorer.build_select(offers, ["id"], standalone=standalone)).to_pandas().sort_values("id")
    )
    np.testing.assert_allclose(
        scored[list(PREDICTION_COLUMNS)], expected[list(PREDICTION_COLUMNS)], rtol=1e-13, err_msg=model
    )


def assert_scores_are_unchanged(database):
    with database.open_engine() as engine:
        expected = read_expected_scores(engine)
        versions = engine.fetch_all("SELECT model, version FROM regsql.versions WHERE model <> 'vendor'")
        assert len(versions) > 10 and set(expected.groups) == set(versions)
        for (model, number), rows in expected:
            for standalone in {False, model == "grouped"}:
                assert_scores(engine, model, number, rows, standalone=standalone)


@pytest.mark.trino
# The upgrade from 0001 runs every revision, and takes a third of the time on Trino.
@pytest.mark.parametrize("revision", [pytest.param("0001", marks=pytest.mark.in_ci), *released.REVISIONS[1:]])
def test_released_schema_upgrades_without_data_loss(released_database, revision):
    previous = read_contents(released_database, revision)
    assert all(rows for _, rows in previous.values())
    if released_database.engine == "trino":
        # Without transactions, the old schema must stay intact until the revision is stamped, and `init` must resume.
        assert run_and_kill(released_database, 'UPDATE "regsql"."regsql_version"', 0, "init")[0] == -signal.SIGKILL
        assert released_database.fetch_all("SELECT * FROM regsql.regsql_version") == [(revision,)]
        if revision == "0001":
            assert released_database.fetch_all("SELECT COUNT(definition) FROM regsql.version_rows") == [(14,)]
    with released_database.connect(wait=60) as db:
        assert f"upgraded from {revision}" in str(db.init())
    assert read_contents(released_database, revision, like=previous) == previous
    assert_scores_are_unchanged(released_database)

    with released_database.connect() as db:
        if revision == "0001":  # Schema 0001 stored these warnings as notes.
            actual = {(row["model"], row["code"], row["feature"]) for row in db.show("warnings")}
            assert {("leaky", "leak", "bill"), ("leaky", "no_holdout", None), ("gated", "rejected", None)} <= actual
        execute_sql(db, "UPDATE offers SET z = z + 1")
        models = ["logged"] if released_database.engine == "trino" else []
        assert "failed" not in {run.status for run in db.refresh(*models, force=True).runs}
        stored = fetch_predictions(db, "logged", "offers").sort_values("row_key")
        assert set(stored.version) == {3}
        for output in ("scored", "live"):
            rows = db.query(f"SELECT * FROM {output} ORDER BY code").to_pandas()
            np.testing.assert_allclose(rows.predicted_value, stored.predicted_value, rtol=1e-12)
        if revision == "0001":
            assert db.promote("gated", 2).version == 2
        assert len(db.show("track_record", model="logged")) == 3
        assert "Wrote the report" in str(db.report(*models, out="page.html"))


@only_0002
def test_function_and_view_results_are_stable_after_upgrade_and_refresh(released_database):
    models = ["logged", "absorbed", *["salary"] * (released_database.engine == "postgresql")]
    calls = [f"predict_{model}{suffix}(x, z, team)" for model in models for suffix in ("", "_lower", "_upper")]
    queries = [f"SELECT {', '.join(calls)} FROM offers ORDER BY id"]
    views = ["live", "imported_live", *["salary_live"] * (released_database.engine == "postgresql")]
    queries += [f"SELECT {', '.join(PREDICTION_COLUMNS)} FROM {view} ORDER BY id" for view in views]

    def read_values():
        return [[list(map(round_value, row)) for row in released_database.fetch_all(sql)] for sql in queries]

    previous = read_values()
    assert all(None not in rows[0] for rows in previous)
    for command in (lambda db: db.init(), lambda db: db.refresh(no_refit=True, force=True)):
        with released_database.connect() as db:
            command(db)
        assert read_values() == previous


@pytest.mark.trino
@only_0002
def test_released_definitions_and_saved_models_remain_compatible(released_database, revision):
    directory = released.get_directory(revision) / released_database.engine
    definitions = directory / "regsql.toml"
    assert all(f"[models.{model}]" in definitions.read_text(encoding="utf-8") for model in SAVED_MODELS)
    with released_database.connect() as db:
        db.init()
        assert list(db.apply(definitions, check=True).differences) == []
        for model in SAVED_MODELS:
            db.import_model(f"copy_of_{model}", directory / f"{model}.json", trust_sql=model == "grouped")
    with released_database.open_engine() as engine:
        expected = read_expected_scores(engine)
        for model in SAVED_MODELS:
            assert_scores(engine, f"copy_of_{model}", 1, expected.get_group((model, 1)))


@only_0002
@pytest.mark.parametrize("no_refit", [False, True])
def test_first_refresh_repairs_rows_stale_from_checksum_collision(released_database, no_refit):
    [(x,)] = released_database.fetch_all("SELECT CAST(x AS DOUBLE PRECISION) FROM ledger WHERE id = 1")
    queries = (
        "SELECT predicted_value FROM regsql.predictions WHERE dataset = 'ledger' AND row_id = 1",
        "SELECT predicted_value FROM ledger_scored WHERE id = 1",
    )
    stale = [released_database.fetch_all(sql)[0][0] for sql in queries]
    with released_database.connect() as db:
        db.init()
        expected = pytest.approx(db.predict("collided", set={"x": x}).predicted_value, rel=1e-12)
        assert all(value != expected for value in stale)
        assert db.refresh("collided", no_refit=no_refit).status == "ok"
    assert [released_database.fetch_all(sql)[0][0] for sql in queries] == [expected, expected]
    assert released_database.fetch_all("SELECT * FROM ledger EXCEPT SELECT id, x FROM ledger_scored") == []


@every_revision
@pytest.mark.parametrize("force", [False, True])
def test_rescoring_after_upgrade_preserves_splits_and_predictions(released_database, revision, force):
    sql = "SELECT model, dataset, split, row_id, row_key, predicted_value, upper_bound FROM regsql.predictions"
    sql += " WHERE dataset <> 'ledger'"  # The dataset `ledger` has a stale row.
    previous = set(released_database.fetch_all(sql))
    with released_database.connect() as db:
        db.init()
        assert "failed" not in {run.status for run in db.refresh(no_refit=True, force=force).runs}
        assert revision != "0001" or find_row(db.show(), model="keyless")["pinned"]
    current = released_database.fetch_all(sql)
    # In fixture 0002, 40 rows were appended to `sales` after the last run of these models.
    outdated_models = ("grouped", "absorbed", "poisson", "logistic", "splines", "boosted", "blend")
    appended = [(model, "sales", "apply", row_id) for model in outdated_models for row_id in range(201, 241)]
    assert previous <= set(current)
    assert sorted(row[:4] for row in current if row not in previous) == (sorted(appended) if revision == "0002" else [])


@pytest.mark.only("postgresql")
@every_revision
def test_upgrade_preserves_grants_and_extends_them_to_new_views(released_database, revision):
    reader = switch_role(released_database, released.READER)
    assert "regsql init" in reader.run_cli("show", status=1).stderr
    released_database.execute_sql("CREATE PUBLICATION everything FOR ALL TABLES")
    with released_database.connect() as db:
        db.init()
        execute_sql(db, "DROP VIEW live")
        assert db.refresh("logged").status == {"0001": "ok", "0002": "degraded"}[revision]  # the status in the fixture
    with reader.connect() as db:
        assert len(db.show("warnings")) and len(db.show("predictions")) and "boosted" in db.sql("boosted")
    assert released_database.fetch_all(f"SELECT has_table_privilege('{released.READER}', 'live', 'SELECT')") == [
        (True,)
    ]


@pytest.mark.only("postgresql")
@only_0002
def test_upgrade_preserves_access_for_each_grant_type(released_database):
    def read_access():
        queries = {
            "rows": "SELECT DISTINCT model FROM regsql.predictions",
            "summaries": "SELECT model FROM regsql.models",
            "function": "SELECT predict_salary(1, 1, 'api') IS NOT NULL",
            "view": "SELECT DISTINCT team FROM salary_live",
        }
        access = {}
        for role in released.ROLES:
            for name, sql in queries.items():
                try:
                    access[role, name] = {value for (value,) in switch_role(released_database, role).fetch_all(sql)}
                except DatabaseError as error:
                    assert "permission denied" in str(error)
        return access

    models = {model for (model,) in released_database.fetch_all("SELECT model FROM regsql.models")}
    scored = {model for (model,) in released_database.fetch_all("SELECT DISTINCT model FROM regsql.predictions")}
    expected = {(role, "summaries"): models for role in released.ROLES} | {
        (released.READER, "rows"): scored - {"salary"},
        (released.MODEL_READER, "rows"): {"salary"},
        (released.MODEL_READER, "function"): {True},
        (released.MODEL_READER, "view"): {"api"},
    }
    assert read_access() == expected
    with released_database.connect() as db:
        # Schema 0002 did not record whether an imported model was trained on protected rows.
        assert 'now protected: "imported"' in str(db.init())
        assert read_access() == expected | {(released.READER, "rows"): scored - {"salary", "imported"}}
        db.grant(released.READER, model="imported")
        db.refresh("salary", force=True)
    assert read_access() == expected


@every_revision
def test_commands_on_outdated_schema_require_init(released_database, revision, tmp_path):
    (tmp_path / "t.csv").write_text("x\n1\n")
    previous = read_contents(released_database, revision)
    with released_database.connect() as db:
        for command in (
            db.demo,
            db.refresh,
            db.show,
            lambda: db.load("t.csv", table="t"),
            lambda: db.fit("m", table="sales", target="y"),
            lambda: db.predict("logged", table="offers"),
            lambda: db.predict("logged", set="x=1"),
            lambda: db.evaluate("e", table="sales", predicted="x", actual="y"),
            lambda: db.promote("gated", 2),
            lambda: db.drop("logged"),
            lambda: db.grant(released.READER),
            lambda: db.revoke(released.READER),
            lambda: db.export("out"),
            lambda: db.report(out="page.html"),
            lambda: db.sql("logged"),
            lambda: db.query("SELECT 1"),
        ):
            with pytest.raises(RegsqlError, match="Run `regsql init`"):
                command()
    assert read_contents(released_database, revision) == previous


@every_revision
def test_sigkill_during_upgrade_leaves_previous_or_new_schema(released_database, revision):
    previous = read_contents(released_database, revision)
    names = "SELECT table_name, column_name FROM information_schema.columns WHERE table_schema = 'regsql' ORDER BY 1, 2"
    layout = released_database.fetch_all(names)
    statements = {
        "0001": ("ADD PRIMARY KEY (model, version)", '"warnings" AS', "DROP COLUMN"),
        "0002": ("ADD COLUMN", '"warnings" AS'),
    }
    for statement in statements[revision]:
        assert run_and_kill(released_database, statement, 0, "init")[0] == -signal.SIGKILL
        assert released_database.fetch_all(names) == layout and released_database.fetch_all(
            "SELECT * FROM regsql.regsql_version"
        ) == [(revision,)]
    assert read_contents(released_database, revision) == previous
    with released_database.connect() as db:
        db.init()
    assert read_contents(released_database, revision, like=previous) == previous


@only_0001
def test_upgrade_deduplicates_twice_restored_schema(released_database, revision):
    previous = read_contents(released_database, revision)
    doubled = ["model_state", "version_rows", "coefficient_rows", "prediction_sets", "track_rows", "regsql_version"]
    released_database.execute_sql(*(f"INSERT INTO regsql.{name} SELECT * FROM regsql.{name}" for name in doubled))
    with released_database.connect() as db:
        db.init()
    assert read_contents(released_database, revision, like=previous) == previous
    assert_scores_are_unchanged(released_database)


@only_0001
def test_conflicting_user_table_aborts_upgrade(released_database):
    released_database.execute_sql("CREATE VIEW regsql.warnings AS SELECT 1 AS mine")
    with (
        released_database.connect() as db,
        pytest.raises(RegsqlError, match=r'"warnings", which regsql did not create'),
    ):
        db.init()
    assert released_database.fetch_all("SELECT mine FROM regsql.warnings") == [(1,)]


@only_0001
def test_corrupt_version_does_not_block_upgrade_and_refit_repairs_it(released_database):
    released_database.execute_sql("UPDATE regsql.version_rows SET definition = '{\"model\"' WHERE model = 'tree'")
    with released_database.connect() as db:
        db.init()
        assert [run.status for run in db.refresh("tree", "logged").runs] == ["failed", "ok"]
        with pytest.raises(RegsqlError, match='Cannot read version 1 of "tree"'):
            db.sql("tree")
        assert db.fit("tree", table="sales", target="y", algorithm="linear").version == 2


def test_released_migrations_do_not_import_regsql():
    directory = get_asset_directory("migrations")
    paths = [path for revision in released.REVISIONS for path in directory.rglob(f"*{revision}*.py")]
    assert len(paths) > len(released.REVISIONS)
    for path in [*paths, directory / "migration_database.py"]:
        nodes = list(ast.walk(ast.parse(path.read_text(encoding="utf-8"))))
        modules = [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        modules += [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        assert "regsql" not in {module.partition(".")[0] for module in modules}, path
        context_keys = {
            node.slice.value
            for node in nodes
            if isinstance(node, ast.Subscript) and getattr(node.value, "attr", None) == "opts"
        }
        assert context_keys <= {"database"}, path


def read_layout(database):
    """Return the columns and keys of the internal tables, excluding per-model partitions."""
    columns = (
        "SELECT table_name, column_name, data_type, is_nullable FROM information_schema.columns "
        "JOIN information_schema.tables USING (table_schema, table_name) "
        "WHERE table_schema = 'regsql' AND table_type = 'BASE TABLE' ORDER BY table_name, ordinal_position"
    )
    if database.engine == "duckdb":
        keys = "SELECT table_name, constraint_text FROM duckdb_constraints() WHERE schema_name = 'regsql' ORDER BY 1, 2"
        partitions = set()
    else:
        keys = "SELECT tablename, indexdef FROM pg_indexes WHERE schemaname = 'regsql' ORDER BY 1, 2"
        partitions = {name for (name,) in database.fetch_all("SELECT relname FROM pg_class WHERE relispartition")}
    return [row for row in database.fetch_all(columns) + database.fetch_all(keys) if row[0] not in partitions]


@only_0001
def test_revision_0002_produces_released_table_layout(released_database, tmp_path):
    migration = ScriptDirectory(str(get_asset_directory("migrations"))).get_revision("0002").module
    with (
        released_database.open_engine() as engine,
        engine.begin_transaction(),
        upgrade._bind_alembic_operations(engine),
    ):
        migration.upgrade(schema="regsql", shard=engine.storage.shard)
        migration.clean_up(schema="regsql")
    actual = read_layout(released_database)
    if released_database.engine == "duckdb":
        released_database = replace(released_database, url=str(tmp_path / "0002.duckdb"))
    else:
        released_database.execute_sql("DROP SCHEMA regsql, public CASCADE", "CREATE SCHEMA public")
    restore_fixture(released_database, "0002")
    assert len(actual) > 200 and actual == read_layout(released_database)


@pytest.mark.trino
@pytest.mark.in_ci
def test_migrations_produce_declared_tables(db):
    db.init()
    engine = db._engine("read")
    kinds = {sa.String: "text", sa.Integer: "integer", sa.Double: "number", sa.Boolean: "boolean"}
    kinds |= {sa.DateTime: "timestamp", sa.Date: "date"}
    for table in tables.METADATA.tables.values():
        declared = {c.name: next(kind for type_, kind in kinds.items() if isinstance(c.type, type_)) for c in table.c}
        if table in tables.ROW_TABLES and engine.storage.shard != "model":
            del declared["model"]
        if table is tables.reader_rows and engine.dialect.name == "postgresql":
            declared["role"] = "other"  # regrole
        assert {c.name: c.kind for c in engine.tables.list_columns(Table("regsql", table.name))} == declared
