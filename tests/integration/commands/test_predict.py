import numpy as np
import pytest
import sqlalchemy

import regsql
from regsql import RegsqlError
from tests.support import (
    DAY,
    create_table,
    execute_sql,
    fetch_column,
    fetch_estimates,
    fetch_predictions,
    find_row,
    make_linear_data,
)


@pytest.fixture
def fitted_db(db):
    create_table(db, "t", make_linear_data())
    create_table(db, "new", make_linear_data(30, seed=1, start=1001))
    db.fit("m", table="t", target="y", algorithm="linear")
    return db


@pytest.mark.slow
@pytest.mark.trino
def test_outputs_match_public_views_and_update_after_refit(fitted_db):
    db = fitted_db
    db.predict("m", table="new", into="scored", view="live")
    execute_sql(db, "ALTER TABLE new ADD COLUMN extra INTEGER")
    db.fit("m", table="t", target="y", algorithm="linear", features="x")
    stored = fetch_predictions(db, dataset="new")
    assert set(stored.split) == {"apply"} and set(stored.version) == {2} and len(stored) == 30
    for name in ("scored", "live"):
        rows = db.query(f"SELECT * FROM {name} ORDER BY id").to_pandas()
        assert "extra" not in rows
        for value in ("predicted_value", "lower_bound", "upper_bound", "confidence_pct"):
            np.testing.assert_allclose(rows[value], stored[value])
    execute_sql(db, "INSERT INTO new (id, x) VALUES (1, 0)")
    assert fetch_column(db, "SELECT predicted_value FROM live WHERE id = 1")[0] == pytest.approx(
        fetch_estimates(db)["(intercept)"]
    )
    result = db.drop("m", dataset="new")
    assert (
        '30 predictions, their history, the view "live"' in str(result) and len(db.query("SELECT * FROM scored")) == 30
    )
    assert set(db.show("current_metrics").column("dataset")) == set(fetch_predictions(db).dataset) == {"t"}


def test_repeated_predict_replaces_rows_and_preserves_indexes(fitted_db, database):
    db = fitted_db
    db.predict("m", table="new", into="scored")
    execute_sql(db, "CREATE UNIQUE INDEX mine ON scored (id)", "DELETE FROM new WHERE id > 1010")
    db.predict("m", table="new", into="scored")
    assert len(fetch_predictions(db, dataset="new")) == len(db.query("SELECT * FROM scored")) == 10
    indexes = (
        "SELECT index_name FROM duckdb_indexes()" if database.engine == "duckdb" else "SELECT indexname FROM pg_indexes"
    )
    assert "mine" in fetch_column(db, indexes)
    assert fetch_column(db, "SELECT COUNT(*) FROM regsql.stored_rows")[0] == 210


@pytest.mark.slow
def test_outputs_never_replace_unmanaged_relations(fitted_db):
    db = fitted_db
    execute_sql(db, "CREATE TABLE mine AS SELECT 1 AS a", "CREATE VIEW my_view AS SELECT 1 AS a")
    for name in ("mine", "my_view", "new", "regsql.metrics"):
        for option in ("into", "view"):
            with pytest.raises(RegsqlError, match="Choose another name"):
                db.predict("m", table="new", **{option: name})
    db.predict("m", table="new", into="scored")
    db.fit("other", table="t", target="y", algorithm="linear")
    with pytest.raises(RegsqlError, match='by the model "m"'):
        db.predict("other", table="new", into="scored")
    execute_sql(db, "DROP TABLE scored", "CREATE TABLE scored AS SELECT 1 AS a")
    assert "was skipped: it was modified" in str(db.refresh("m"))
    assert list(db.query("SELECT * FROM scored")) == list(db.query("SELECT * FROM mine")) == [{"a": 1}]


@pytest.mark.slow
@pytest.mark.parametrize("store", ["all", "holdout"])
def test_predict_on_training_table_adds_only_new_keys(db, store):
    create_table(db, "t", make_linear_data())
    db.fit("m", table="t", target="y", algorithm="linear", store=store)
    previous = fetch_predictions(db)
    assert ("train" in set(previous.split)) == (store == "all")
    create_table(db, "t", make_linear_data(5, start=201), append=True)
    for _ in range(2):
        assert db.predict("m", table="t").rows_written == 5
    current = fetch_predictions(db)
    assert list(current[current.split == "apply"].row_id) == [201, 202, 203, 204, 205]
    assert current[current.split != "apply"].equals(previous)


def test_table_missing_a_feature_is_rejected(fitted_db):
    create_table(fitted_db, "other", {"x": [1]})
    with pytest.raises(RegsqlError, match='needs "z", which other lacks'):
        fitted_db.predict("m", table="other")
    with pytest.raises(RegsqlError, match='No model "n"'):
        fitted_db.predict("n", table="new")
    assert len(fitted_db.show("runs")) == 1


@pytest.mark.trino
def test_set_returns_interval_and_contributions_without_writes(fitted_db):
    db, slopes = fitted_db, fetch_estimates(fitted_db)
    estimate = db.predict("m", set={"X": 100, "z": "1"})
    assert estimate.predicted_value == pytest.approx(slopes["(intercept)"] + 100 * slopes["x"] + slopes["z"])
    assert estimate.lower_bound < estimate.predicted_value < estimate.upper_bound
    mean = fetch_column(db, "SELECT AVG(x) FROM t JOIN regsql.predictions ON row_id = id WHERE split = 'train'")[0]
    assert estimate.contributions["x"] == pytest.approx(slopes["x"] * (100 - mean))
    assert "In 95% of such cases it lies between" in str(estimate) and '"x" is outside the training range' in str(
        estimate
    )
    assert 'imputed as in training: "z"' in str(db.predict("m", set="x=10"))
    with pytest.raises(RegsqlError, match='"ten" is not a value for "x"'):
        db.predict("m", set="x=ten")
    assert len(db.show("runs")) == 1


@pytest.mark.parametrize("options", [{"algorithm": "tree"}, {"algorithm": "linear", "by": "team"}])
def test_set_matches_stored_prediction(db, options):
    data = make_linear_data() | {
        "team": ["a", "b"] * 100,
        "on": np.arange(200) % 3 == 0,
        "day": np.datetime64("2024-01-01") + DAY * np.arange(200),
    }
    data |= {"u": np.arange(200) % 5, "y": data["y"] + 9 * (np.arange(200) % 2)}
    create_table(db, "t", data)
    db.fit("m", table="t", target="y", time="none", **options)
    input_values = {name: str(values[7]) for name, values in data.items() if name not in ("id", "y")}
    estimate, stored = db.predict("m", set=input_values), find_row(db.show("predictions"), row_id=8)
    assert (estimate.predicted_value, estimate.upper_bound) == pytest.approx(
        (stored["predicted_value"], stored["upper_bound"])
    )
    assert estimate.baseline + sum(estimate.contributions.values()) == pytest.approx(estimate.predicted_value)
    assert "never" in str(db.predict("m", set=input_values | {"team": "c"}))


@pytest.mark.slow
@pytest.mark.only("postgresql", "trino")
@pytest.mark.trino
def test_sql_executes_on_requested_dialect(db, database, duckdb_database):
    data = make_linear_data() | {"team": ["a", "b"] * 100}
    create_table(db, "elsewhere", data)
    with duckdb_database.connect() as duckdb_db:
        create_table(duckdb_db, "t", data)
        duckdb_db.fit("m", table="t", target="y", algorithm="polynomial", degree=2)
        rows = db.query(duckdb_db.sql("m", table="elsewhere", dialect=database.engine)).to_pandas().sort_values("id")
        np.testing.assert_allclose(rows.predicted_value, fetch_predictions(duckdb_db).predicted_value)


@pytest.mark.trino
@pytest.mark.in_ci
def test_query_is_read_only(fitted_db):
    for sql in (
        "DELETE FROM t",
        "SELECT 1; DROP TABLE t",
        "COMMIT; DELETE FROM t",
        "WITH d AS (DELETE FROM t RETURNING 1) SELECT 1",
    ):
        with pytest.raises(RegsqlError):
            fitted_db.query(sql)
    assert fitted_db.query("SELECT COUNT(*) AS n FROM t;")[0] == {"n": 200}


def test_drop_deletes_all_data_of_one_model(fitted_db):
    db = fitted_db
    db.fit("other", table="t", target="y", algorithm="linear")
    db.predict("m", table="new")
    assert "1 version, 230 predictions, 2 runs" in str(db.drop("m"))
    for view in ("models", "runs", "versions", "metric_history", "coefficients", "predictions"):
        assert set(db.show(view).column("model")) == {"other"}
    assert fetch_column(db, "SELECT COUNT(*) FROM regsql.stored_rows")[0] == 200


@pytest.mark.slow
@pytest.mark.only("postgresql")
def test_external_sqlalchemy_engine_state_is_preserved(database):
    external_engine = sqlalchemy.create_engine(database.url.replace("postgresql:", "postgresql+psycopg:"))
    with regsql.connect(external_engine, schema="Odd Schema") as db:
        db.demo("salary")
    with external_engine.connect() as connection:
        assert connection.exec_driver_sql('SELECT n FROM "Odd Schema".metrics').scalar() == 10
        assert connection.exec_driver_sql("SHOW jit").scalar() == "on"
    external_engine.dispose()


@pytest.mark.slow
def test_database_file_may_share_schema_name(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with regsql.connect("regsql.duckdb") as db:
        db.demo("salary")
    (tmp_path / "regsql.duckdb").rename("moved.duckdb")
    with regsql.connect("moved.duckdb") as db:
        assert db.query("SELECT n FROM regsql.metrics")[0] == {"n": 10}


@pytest.mark.slow
def test_where_filter_is_stored_per_output(fitted_db):
    db = fitted_db
    db.predict("m", table="new", where="id <= 1010", into="a")
    db.predict("m", table="new", where="id > 1010", into="b")
    db.predict("m", table="new", where="id = 1003")
    db.refresh()
    assert [len(db.query(f"SELECT * FROM {name}")) for name in "ab"] == [10, 20]
    db.predict("m", table="new", into="a")
    assert len(db.query("SELECT * FROM a")) == 30


def test_self_referencing_output_is_not_rewritten(fitted_db):
    fitted_db.predict("m", table="new", into="scored")
    execute_sql(fitted_db, "CREATE VIEW v AS SELECT id, x, z FROM scored")
    with pytest.raises(RegsqlError, match="the view v may read it"):
        fitted_db.predict("m", table="v", into="scored")
    assert len(fitted_db.query("SELECT * FROM scored")) == 30


@pytest.mark.parametrize("texts", [["9,500"], ["9,5"], ["9.5 kg"], ["true"], ["9.5"] * 2500 + ["soon"]])
def test_ambiguous_numeric_text_is_not_scored(fitted_db, texts):
    create_table(fitted_db, "other", {"x": texts, "z": [1] * len(texts)})
    with pytest.raises(RegsqlError, match=f'"x" must hold numbers.*"{texts[-1]}"'):
        fitted_db.predict("m", table="other")


@pytest.mark.trino
def test_numeric_text_is_scored_and_invalid_inputs_are_counted(fitted_db):
    create_table(fitted_db, "other", {"id": [1, 2, 3], "x": ["9.5", "#DIV/0!", None], "z": [0, 0, 3000]})
    assert fitted_db.predict("m", table="other").notices == [
        'Missing, so imputed as in training, in 2 rows of other: "x".',
        'Far outside the training range, in 1 row of other: "z".',
    ]
    slopes = fetch_estimates(fitted_db)
    assert fetch_predictions(fitted_db, dataset="other").predicted_value[0] == pytest.approx(
        slopes["(intercept)"] + 9.5 * slopes["x"]
    )


def test_out_of_range_prediction_has_no_confidence(fitted_db):
    create_table(fitted_db, "other", {"x": [-100], "z": [0]})
    fitted_db.predict("m", table="other", into="scored")
    stored, [written] = (
        find_row(fitted_db.show("predictions"), dataset="other"),
        fitted_db.query("SELECT * FROM scored"),
    )
    for row in (stored, written):
        assert row["predicted_value"] < row["lower_bound"] == row["confidence_pct"] == 0 < row["upper_bound"]
    assert stored["upper_bound"] == pytest.approx(written["upper_bound"])


@pytest.mark.only("duckdb")
def test_pandas_option_values_are_accepted_or_rejected(fitted_db):
    frame = fitted_db.query("SELECT x, z FROM t").to_pandas()
    fitted_db.fit("m", table="t", target="y", features=frame.columns, algorithm="linear")
    assert 'imputed as in training: "z"' in str(fitted_db.predict("m", set=frame.assign(z=np.nan).iloc[0]))
    with pytest.raises(RegsqlError, match="Store a data frame with `load` first"):
        fitted_db.predict("m", table=frame)
    with pytest.raises(RegsqlError, match="its own argument"):
        fitted_db.refresh(["m"])
