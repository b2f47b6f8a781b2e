"""Storage growth is bounded, and queries for one model scan only its rows."""

from pathlib import Path

import pytest

from regsql.engines import Engine
from tests.support import execute_sql
from tests.support.plans import count_scanned_rows

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


def create_source_table(db, rows):
    execute_sql(
        db,
        f"CREATE TABLE t AS SELECT i AS id, SIN(i) AS x, SIN(i) + COS(3 * i) AS y FROM generate_series(1, {rows}) s(i)",
    )


@pytest.mark.slow
def test_storage_is_bounded_after_30_refreshes(database):
    def measure_size():
        if database.engine == "duckdb":
            return sum(path.stat().st_size for path in Path(database.url).parent.glob("test.duckdb*"))
        return database.fetch_all("SELECT pg_database_size(current_database())")[0][0]

    sizes = []
    with database.connect() as db:
        empty = measure_size() if database.engine == "postgresql" else 0
        create_source_table(db, 200_000)
        db.fit("m", **FIT)
        for _ in range(30):
            assert db.refresh(force=True).status == "ok"
            sizes.append(measure_size() - empty)
    assert max(sizes) <= 3 * sizes[0]


@pytest.mark.slow
@pytest.mark.parametrize("view", ["metrics", "predictions"])
def test_model_query_scans_only_its_rows(db, database, view):
    # DuckDB prunes whole row groups, and a model may share one row group at each boundary.
    rows, shared = (250_000, 2 * 122_880) if database.engine == "duckdb" else (5000, 0)
    create_source_table(db, rows)
    for i in range(12):
        db.evaluate(f"m{i}", table="t", predicted="x", actual="y")
    engine = db._engine("write")
    assert count_scanned_rows(engine, f"SELECT * FROM regsql.{view}") >= 12 * rows
    assert rows <= count_scanned_rows(engine, f"SELECT * FROM regsql.{view} WHERE model = 'm7'") <= rows + shared
    for summary in ("models", "current_metrics"):
        assert count_scanned_rows(engine, f"SELECT * FROM regsql.{summary}") == 0


@pytest.mark.only("duckdb")
def test_linear_fit_scans_source_once_per_step(db, force_sampling, monkeypatch):
    create_source_table(db, 3000)
    execute_sql(db, "CREATE TABLE sales AS SELECT *, 'team ' || id % 3 AS team FROM t")
    statements, reporting = [], Engine.translate_errors
    monkeypatch.setattr(Engine, "translate_errors", lambda self, sql="": statements.append(sql) or reporting(self, sql))
    db.fit("m", **FIT | {"table": "sales"})
    probe_clauses = ("LIMIT 0", "LIMIT 0')", "LIMIT 1", "LIMIT 2000")  # the second is parsed, and never executed
    scans = [
        sql for sql in statements if '."sales"' in sql and not sql.endswith(probe_clauses) and sql[:9] != "SELECT * "
    ]
    assert len(scans) == len(["profile", "sample", "levels", "sums", "checksums", "scoring"])


def test_predict_recomputes_metrics_only_for_scored_table(db):
    create_source_table(db, 300)
    execute_sql(db, "CREATE TABLE other AS SELECT * FROM t WHERE id <= 50")
    previous = {row["split"]: row["rmse"] for row in db.fit("m", **FIT).metrics}
    execute_sql(db, "UPDATE regsql.plain_rows SET predicted_value = 0")  # Recomputed metrics would differ.
    db.predict("m", table="other")
    current = {row["split"]: row["rmse"] for row in db.show("current_metrics")}
    assert current == previous | {"apply": pytest.approx(db.show("metrics")[0]["rmse"])}
    db.drop("m", dataset="other")
    assert {row["split"]: row["rmse"] for row in db.show("current_metrics")} == previous
