"""Model JSON serialization: round trips and rejection of invalid documents."""

import json
import random
from dataclasses import replace

import numpy as np
import pytest

from regsql import RegsqlError
from regsql.catalog.records import read_current_version
from regsql.models.document import FORMAT_VERSION, read_document, write_document
from tests.support import DAY, create_table, execute_sql, fetch_predictions, make_linear_data

pytestmark = pytest.mark.only("duckdb")


def fit_artifact(db, **options):
    data = make_linear_data(120) | {
        "team": ["a", "b", "c"] * 40,
        "day": np.datetime64("2024-01-01") + DAY * np.arange(120),
    }
    create_table(db, "t", data | {"y": data["y"] + data["x"] * (np.arange(120) % 3)})
    db.fit("m", table="t", target="y", **options)
    return read_current_version(db._engine("read"), "m").artifact


def iter_paths(data, path=()):
    """Yield the path of every value in the JSON object `data`."""
    items = data.items() if isinstance(data, dict) else enumerate(data[:2]) if isinstance(data, list) else ()
    for key, value in items:
        yield (*path, key)
        yield from iter_paths(value, (*path, key))


@pytest.mark.slow
@pytest.mark.parametrize(
    "options",
    [
        {"algorithm": "linear", "by": "team", "sorted": "x,z"},
        {"algorithm": "tree", "log": "y"},
        {"algorithm": "svm", "param": {"gamma": 0.1, "C": 1, "epsilon": 0.1}},
    ],
    ids=["terms", "trees", "kernels"],
)
def test_document_round_trips_and_corruption_is_rejected_or_harmless(db, options):
    fitted = fit_artifact(db, **options)
    text = write_document(fitted)
    assert read_document(text) == fitted
    rng, n_refused, all_paths = random.Random(0), 0, list(iter_paths(json.loads(text)))
    for *parents, last in all_paths:
        document = part = json.loads(text)
        for key in parents:
            part = part[key]
        part[last] = rng.choice([None, "'; --", [], {}, -1, 10**400, [[]]])
        try:
            assert isinstance(
                read_document(json.dumps(document)).model.used_inputs, list
            )  # SQL generation must still succeed
        except RegsqlError as error:
            assert "The stored model" in str(error)
            n_refused += 1
    assert n_refused > len(all_paths) / 2


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('{"format": 1, "mod', "damaged: it is not valid JSON"),
        ("[]", "damaged"),
        ("{}", '"format" is absent'),
        (f'{{"format": {FORMAT_VERSION}}}', '"model" is absent'),
        (f'{{"format": {FORMAT_VERSION + 1}}}', f"has format {FORMAT_VERSION + 1}.*Upgrade"),
    ],
)
def test_corrupt_or_newer_document_raises_descriptive_error(text, message):
    with pytest.raises(RegsqlError, match=message):
        read_document(text)


def test_provenance_is_optional(db):
    fitted = fit_artifact(db, algorithm="linear")
    moved = read_document(write_document(replace(fitted, provenance=None)))
    assert moved.model == fitted.model
    with pytest.raises(RegsqlError, match="which table it was fitted on"):
        moved.require_provenance()


@pytest.mark.only("duckdb", "postgresql")
def test_sql_and_set_read_group_coefficients_from_document(db):
    fit_artifact(db, algorithm="linear", by="team", features="x")
    stored, first = fetch_predictions(db).predicted_value, db.query("SELECT x FROM t WHERE id = 1")[0]
    execute_sql(db, "DELETE FROM regsql.coefficient_rows")
    np.testing.assert_allclose(db.query(db.sql("m") + " ORDER BY 1").column("predicted_value"), stored)
    assert db.predict("m", set=first | {"team": "a"}).predicted_value == pytest.approx(stored[0])
