"""Record the fixtures of schema 0001. Requires the code of commit d1ca2c4, and documents the fixtures' provenance.

Usage: python -m tests.released.record_0001 URL, where URL names an empty database.
"""

import sys

import pyarrow as pa

import regsql
from tests.released import READER
from tests.released.recording import generate_sales, write_fixture

INPUTS = "x,z,team"
FITS = {
    "logged": {"key": "code", "features": INPUTS, "log": "y,x", "algorithm": "linear", "segment": "team"},
    "grouped": {"features": "x,z,flag", "by": "team", "algorithm": "linear", "weight": "w"},
    "history": {"features": "x,day,team", "algorithm": "ridge", "degree": 2, "param": {"alpha": 1}},
    "tree": {"features": INPUTS, "algorithm": "tree", "param": {"max_leaf_nodes": 6}, "store": "holdout"},
    "boosted": {"features": INPUTS, "algorithm": "boosting", "param": {"max_iter": 4, "max_leaf_nodes": 3}},
    "kernel": {"features": "x,price", "algorithm": "svm", "param": {"gamma": 0.5, "C": 1, "epsilon": 0.6}},
    "robust": {"sorted": "x,z", "features": "flag", "derive": "r=x / (1 + z)", "algorithm": "huber"},
    "automatic": {"features": INPUTS, "degree": 1, "outliers": "clip", "where": "id > 2"},
}


def build(db, engine):
    def run(sql):
        engine.execute(sql)

    db.load(pa.table(generate_sales(60, 0)), table="sales")
    offers = generate_sales(8, 1, start=101) | {
        "team": ["api", "web", "unseen", None] * 2,
        "y": pa.nulls(8, pa.float64()),
    }
    db.load(pa.table(offers), table="offers")
    for model, options in FITS.items():
        db.fit(model, table="sales", target="y", **options)
    db.evaluate("vendor", table="sales", predicted="x", actual="y", segment="team")

    plain = {name: generate_sales(56, 2)[name] for name in ("x", "z", "y")}
    db.load(pa.table(plain), table="keyless")
    db.fit("keyless", table="keyless", target="y", algorithm="lasso", degree=1, param={"alpha": 0.1})
    db.refresh("keyless")
    db.promote("keyless", 1)

    db.load(pa.table(plain), table="numbered", row_number="n")
    db.fit("gated", table="numbered", target="y", algorithm="linear", test_where="n % 4 = 0")
    run("UPDATE numbered SET y = y * 10 WHERE n % 4 = 1")
    db.refresh("gated")

    db.load(pa.table(generate_sales(40, 3)), table="leaky")
    db.fit("leaky", table="leaky", target="y", features="z", derive="bill=2 * y + z / 100", algorithm="linear")

    db.predict("logged", table="offers", into="scored", view="live")
    db.predict("grouped", table="offers", where="id > 102", view="grouped_live")
    run("UPDATE offers SET y = 30 + id - 100 WHERE id < 104")
    db.refresh("logged")
    run("CREATE VIEW my_errors AS SELECT model, split, rmse FROM regsql.metrics")
    if engine.dialect.name == "postgresql":
        run(f"CREATE ROLE {READER}; GRANT SELECT ON scored, live TO {READER}")
        db.grant(READER)


def record_predictions(db, engine):
    """Store every version's predictions for `offers` in the table `expected`."""
    from regsql.scan.source import Source

    from regsql.catalog.records import read_version
    from regsql.scoring.scorer import Scorer

    rows = []
    for model, number in engine.rows("SELECT model, version FROM regsql.versions WHERE model <> 'vendor'"):
        scorer = Scorer(engine, read_version(engine, model, number))
        offers = Source(engine, engine.locate("offers"), derive=scorer.options.derive)
        scored = engine.arrow(scorer.select(offers, ["id"], standalone=False)).to_pylist()
        rows += [{"model": model, "version": number} | row for row in scored]
    db.load(pa.Table.from_pylist(rows), table="expected")


if __name__ == "__main__":
    [url] = sys.argv[1:]
    with regsql.connect(url) as database:
        opened = database._engine("create")
        build(database, opened)
        record_predictions(database, opened)
        write_fixture("0001", opened, url)
