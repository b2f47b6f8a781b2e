"""Accuracy on NIST certified regressions and public datasets."""

import json
import subprocess
import sys

import numpy as np
import pytest

from tests.support import find_row, postgres

NIST = ["Norris", "Pontius", "NoInt1", "NoInt2", "Filip", "Longley", *(f"Wampler{i}" for i in range(1, 6))]
TRINO_NIST_DATASETS = ("Filip", "Longley", "Wampler2")  # Small datasets are solved in memory on every engine.
REFERENCE_DATASETS = {
    "auto_mpg": ("mpg", "name"),
    "cocomo81": ("actual", "num"),
    "desharnais": ("Effort", "id,Project"),
    "concrete": ("strength", None),
    "winequality-red": ("quality", None),
}


@pytest.mark.parametrize(
    "name", [pytest.param(name, marks=[pytest.mark.trino] * (name in TRINO_NIST_DATASETS)) for name in NIST]
)
def test_nist_results_match_to_ten_digits(db, reference_data, name):
    certified = json.loads((reference_data / "nist/certified.json").read_text())[name]
    db.load(reference_data / f"nist/{name}.csv", table="t")
    options = {"degree": certified["degree"], "no_intercept": not certified["intercept"], "test_fraction": 0}
    db.fit("m", table="t", target="y", algorithm="polynomial", **options)
    actual = db.show("coefficients")
    np.testing.assert_allclose(actual.column("estimate"), np.array(certified["coefficients"], float), rtol=1e-10)
    np.testing.assert_allclose(actual.column("std_error"), np.array(certified["std_errors"], float), rtol=1e-9)


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize("name", REFERENCE_DATASETS)
def test_reference_files_load_and_fit_with_defaults(db, reference_data, name):
    target, exclude = REFERENCE_DATASETS[name]
    db.load(reference_data / f"real/{name}.csv", table="t")
    result = db.fit("m", table="t", target=target, exclude=exclude)
    assert result.cv_rmse < 0.85 * np.std(db.show("predictions").column("actual_value"))


@pytest.mark.slow
@pytest.mark.once
@pytest.mark.parametrize(("name", "target"), [("california_housing", "median_house_value"), ("diamonds", "price")])
def test_intervals_cover_reference_data_and_psql_reads_rmse(database, reference_data, name, target):
    with database.connect() as db:
        db.load(reference_data / f"real/{name}.csv", table="t")
        rmse = find_row(db.fit("m", table="t", target=target).metrics, split="test")["rmse"]
        covered = db.query("SELECT covered FROM residuals WHERE split = 'test' ORDER BY predicted_value").column(
            "covered"
        )
    assert 0.93 <= np.mean(covered) <= 0.97
    assert all(0.90 <= third.mean() <= 0.99 for third in np.array_split(covered, 3))
    sql = "SELECT rmse FROM regsql.metrics WHERE split = 'test'"
    plain = f"import duckdb; print(duckdb.connect({database.url!r}).sql({sql!r}).fetchall()[0][0])"
    client = (
        [sys.executable, "-c", plain]
        if database.engine == "duckdb"
        else [postgres.find_bin_directory() / "psql", database.url, "-tc", sql]
    )
    assert float(subprocess.check_output(client)) == pytest.approx(rmse)
