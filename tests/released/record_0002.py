"""Record the fixtures of schema 0002. Requires the code of commit 3487e2d, and documents the fixtures' provenance.

Usage: python -m tests.released.record_0002 URL, where URL names an empty database (on Trino, the schema `released`).
"""

import sys
from unittest.mock import patch

import numpy as np
import pyarrow as pa
from regsql.predict.scorer import Scorer

import regsql
from regsql.catalog.records import read_version
from regsql.source import fingerprint
from regsql.source.table import Source
from tests.released import MODEL_READER, READER, ROLES, SUMMARY_READER, get_directory
from tests.released.recording import generate_sales, write_fixture

INPUTS = "x,z,team"
LINEAR = {"algorithm": "linear", "time": "none"}
HOLDOUT = {"store": "holdout", "time": "none"}
FITS = {
    "logged": LINEAR | {"key": "code", "features": INPUTS, "log": "y,x", "segment": "team"},
    "grouped": LINEAR | HOLDOUT | {"features": "x,flag", "derive": "r=x / (1 + z)", "by": "team", "weight": "w"},
    "absorbed": LINEAR | {"features": "x,z", "absorb": "team", "robust": True},
    "poisson": LINEAR | HOLDOUT | {"target": "claims", "features": "x,price", "family": "poisson", "exposure": "w"},
    "logistic": LINEAR | HOLDOUT | {"target": "won", "features": INPUTS, "family": "logistic"},
    "splines": {"features": "x,day", "algorithm": "splines", "family": "gamma", "time": "day", "param": {"knots": 2}},
    "boosted": HOLDOUT
    | {"features": INPUTS, "algorithm": "boosting", "family": "tweedie"}
    | {"param": {"max_iter": 4, "max_leaf_nodes": 3}},
    "kernel": HOLDOUT | {"features": "x,z", "algorithm": "kernel-ridge", "param": {"centres": 4}},
    "blend": HOLDOUT | {"target": "wave", "features": "x,z", "algorithm": "blend", "param": {"max_degree": 1}},
}


def generate_rows(row_count, seed, start=1):
    """Return the columns of `generate_sales`, plus a target column for each GLM family."""
    columns, rng = generate_sales(row_count, seed, start), np.random.default_rng(seed + 100)
    y, z = columns["y"], columns["z"]
    return columns | {
        "claims": rng.poisson(columns["w"] * y / 10),
        "won": y + rng.normal(0, 4, row_count) > 28,
        "wave": (y + 6 * (z > 2.5) + 2 * np.sin(2 * z)).round(2),
    }


def record_models(db, engine, output_directory):
    db.load(pa.table(generate_rows(60, 0)), table="sales")
    offers = generate_rows(8, 1, start=101) | {"team": ["api", "web", "unseen", None] * 2}
    db.load(pa.table(offers | {"y": pa.nulls(8, pa.float64())}), table="offers")
    for model, options in FITS.items():
        db.fit(model, **{"table": "sales", "target": "y"} | options)
        db.save(model, out=output_directory / f"{model}.json")
    db.evaluate("vendor", table="sales", predicted="x", actual="y", segment="team")
    db.import_model("imported", output_directory / "boosted.json")


def record_outputs(db, engine):
    db.predict("logged", table="offers", into="scored", view="live", quantile=0.8)
    db.predict("imported", table="offers", where="id > 102", view="imported_live", columns="id,x")
    db.explain("logged", table="offers", top=2)
    engine.execute("CREATE VIEW my_errors AS SELECT model, split, rmse FROM regsql.metrics")
    if engine.dialect.name != "trino":
        db.predict("logged", function="predict_logged")
        db.predict("absorbed", function="predict_absorbed")


def record_refresh(db, engine):
    """Run refreshes that store a track record (late labels), drift (shifted rows) and bucket checksums (text key)."""
    engine.execute("UPDATE offers SET y = 30 + id - 100 WHERE id < 104")
    shifted = generate_rows(40, 2, start=201)
    db.load(pa.table(shifted | {"z": shifted["z"] + 4}), table="sales", append=True)
    with patch.object(fingerprint, "SMALL_ROWS", 50):
        db.refresh("logged", "vendor")
    db.refresh("kernel")


def record_collision(db, engine):
    """Cause a checksum collision, which leaves one stored prediction and one row of `ledger_scored` stale."""
    column_type, old_value, new_value = {
        "duckdb": ("DECIMAL(38, 2)", "0.00", "-0.01"),
        "postgresql": ("NUMERIC", "5.25", "-5.25"),
    }[engine.dialect.name]
    engine.execute(f"CREATE TABLE ledger (id BIGINT PRIMARY KEY, x {column_type})")
    engine.execute(f"INSERT INTO ledger VALUES (1, {old_value}), (2, 3.5), (3, 7.75)")
    db.fit("collided", table="sales", target="y", features="x", **LINEAR | HOLDOUT)
    db.predict("collided", table="ledger", into="ledger_scored")
    db.refresh("collided")
    engine.execute(f"UPDATE ledger SET x = {new_value} WHERE id = 1")
    assert db.refresh("collided").runs[0].rows_written == 0
    assert float(engine.value("SELECT x FROM ledger_scored WHERE id = 1")) == float(old_value)


def record_access(db, engine):
    for role in ROLES:
        engine.execute(f"CREATE ROLE {role}")
    engine.execute("CREATE TABLE staff AS SELECT id, x, z, team, y FROM sales WHERE id <= 40")
    engine.execute("ALTER TABLE staff ENABLE ROW LEVEL SECURITY")
    engine.execute("CREATE POLICY one_team ON staff USING (team = 'api')")
    db.fit("salary", table="staff", target="y", features=INPUTS, algorithm="linear")
    db.predict("salary", table="staff", view="salary_live")
    db.predict("salary", function="predict_salary")
    engine.execute(f"GRANT SELECT ON scored, live TO {READER}")
    engine.execute(f"GRANT SELECT ON staff, salary_live TO {MODEL_READER}")
    engine.execute(f"GRANT EXECUTE ON FUNCTION predict_salary TO {MODEL_READER}")
    db.grant(READER)
    db.grant(MODEL_READER, model="salary")
    db.grant(SUMMARY_READER, summaries=True)


def record_predictions(db, engine):
    """Store every version's predictions for `offers` in the table `expected`."""
    rows = []
    for model, number in engine.rows("SELECT model, version FROM regsql.versions WHERE model <> 'vendor'"):
        scorer = Scorer(engine, read_version(engine, model, number))
        offers = Source(engine, engine.tables.locate("offers"), derive=scorer.options.derive)
        scored = engine.arrow(scorer.select(offers, ["id"], standalone=False)).to_pylist()
        rows += [{"model": model, "version": number} | row for row in scored]
    db.load(pa.Table.from_pylist(rows), table="expected")


def record_fixture(url):
    with regsql.connect(url) as db:
        engine = db._engine("create")
        output_directory = get_directory("0002") / engine.dialect.name
        output_directory.mkdir(parents=True, exist_ok=True)
        record_models(db, engine, output_directory)
        record_outputs(db, engine)
        record_refresh(db, engine)
        if engine.dialect.name != "trino":
            record_collision(db, engine)
        if engine.dialect.name == "postgresql":
            record_access(db, engine)
        record_predictions(db, engine)
        (output_directory / "regsql.toml").write_text(db.dump(), encoding="utf-8")
        write_fixture("0002", engine, url)


if __name__ == "__main__":
    record_fixture(*sys.argv[1:])
