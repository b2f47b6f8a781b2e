"""Record the golden model documents. Run it with the release that introduced the format, never with later code.

cd CHECKOUT_OF_RELEASE && PYTHONPATH=. python PATH/TO/record_documents.py
"""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pyarrow as pa

import regsql

OUTPUT_DIRECTORY = Path(__file__).parent / "documents"
ROW_COUNT = 120
FIT_OPTIONS = {
    "groups": {"by": "team", "features": "x,z,size", "level": 0.9, "seed": 3, "test_fraction": 0.25},
    "sorted": {"sorted": "x,z", "algorithm": "polynomial", "degree": 2, "outliers": "clip", "log": "y"},
    "interactions": {"features": "x,z,team", "interact": ["x:team", "x:z"], "reference": {"team": "b"}, "robust": True},
    "absorbed": {"absorb": "shop", "cluster": "team", "weight": "size"},
    "temporal": {"time": "day", "features": "x,day", "algorithm": "ridge", "segment": "team", "store": "holdout"},
    "derived": {
        "features": None,
        "exclude": "day,shop,count,churned",
        "categorical": "size",
        "derive": {"größe": "x * z"},
        "where": "id > 2",
        "test_where": "id % 4 = 0",
        "no_intercept": True,
        "missing": "drop",
    },
    "splines": {"algorithm": "splines", "entity": "shop", "log": "z"},
    "tree": {"algorithm": "tree", "features": "x,z,shop", "param": {"max_depth": 3}},
    "boosting": {"algorithm": "boosting", "param": {"max_iter": 3, "max_depth": "2"}},
    "kernels": {"algorithm": "svm", "param": {"gamma": 0.1, "C": 1, "epsilon": 0.5}},
    "blend": {"algorithm": "blend"},
    "poisson": {"target": "count", "family": "poisson", "exposure": "size"},
    "gamma": {"family": "gamma"},
    "tweedie": {"target": "count", "family": "tweedie"},
    "logistic": {"target": "churned", "positive": "yes"},
}
# A row within the training data, and one with a missing input, an unseen level and a value out of range.
INPUT_ROWS = [
    {"x": 2.5, "z": 4.0, "size": 2, "team": "b", "shop": "s3", "day": "2024-03-05"},
    {"x": 5.5, "size": 2, "team": "c", "shop": "new", "day": "2024-03-06"},
]


def create_training_table():
    rng, index = np.random.default_rng(0), np.arange(ROW_COUNT)
    x, z = rng.uniform(1, 5, (2, ROW_COUNT)).round(2)
    return pa.table(
        {
            "id": index + 1,
            "x": x,
            "z": z,
            "size": np.where(index % 3 == 2, 1, rng.integers(1, 4, ROW_COUNT)),
            "team": np.array(["a", "b", "c"])[index % 3],
            "shop": [f"s{shop}" for shop in index // 4],
            "day": np.datetime64("2024-01-01") + index * np.timedelta64(7, "D"),
            "y": 10 + x * (1 + index % 3) + 3 * np.abs(z - 3) + index % 3 + rng.normal(size=ROW_COUNT),
            "count": rng.poisson(x),
            "churned": np.where(x + rng.normal(size=ROW_COUNT) > 3, "yes", "no"),
        }
    )


def record_model(db, name, options):
    defaults = {"table": "t", "target": "y", "key": "id", "time": "none", "features": "x,z", "algorithm": "linear"}
    db.fit(name, **defaults | options)
    [row] = db.query(f"SELECT options, request, distributions FROM regsql.version_rows WHERE model = '{name}'")
    parts = db.query(f"SELECT part FROM regsql.document_parts WHERE model = '{name}' ORDER BY position")
    row["document"] = "".join(parts.column("part"))
    estimates = [db.predict(name, set=inputs) for inputs in INPUT_ROWS]
    golden = {column: json.loads(text) for column, text in row.items()}
    golden["estimates"] = [
        [inputs, [estimate.predicted_value, estimate.lower_bound, estimate.upper_bound]]
        for inputs, estimate in zip(INPUT_ROWS, estimates, strict=True)
    ]
    text = json.dumps(golden, separators=(",", ":"), ensure_ascii=False)
    (OUTPUT_DIRECTORY / f"{name}.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    with TemporaryDirectory() as directory, regsql.connect(Path(directory) / "golden.duckdb") as database:
        database.load(create_training_table(), table="t")
        for model_name, fit_options in FIT_OPTIONS.items():
            record_model(database, model_name, fit_options)
