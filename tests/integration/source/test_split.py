import hashlib

import numpy as np
import pytest

from regsql.models.split import HASH_MODULUS, build_split_hash_sql
from tests.support import DAY, create_table, execute_sql, fetch_estimates, fetch_predictions, find_row, make_linear_data


def fetch_holdout_targets(db, **options):
    db.fit("m", table="t", target="y", algorithm="linear", **options)
    rows = fetch_predictions(db)
    return set(rows[rows.split == "test"].actual_value)


@pytest.mark.parametrize("key", ["integer", "text", "none"])
def test_split_depends_only_on_row_and_seed(db, key):
    data = make_linear_data(400)
    ids = data.pop("id")
    data |= {"integer": {"id": ids}, "text": {"id": [f"k{i}" for i in ids]}, "none": {}}[key]
    create_table(db, "t", {name: values[:300] for name, values in data.items()})
    first = fetch_holdout_targets(db)
    assert 40 < len(first) < 80 and fetch_holdout_targets(db, seed=1) != first
    create_table(db, "t", {name: values[::-1] for name, values in data.items()})
    assert fetch_holdout_targets(db, features="x") & set(data["y"][:300]) == first


@pytest.mark.parametrize(
    "pattern", ["i", "2 * i", "5 * i", "1000 * i", "-i", "i * 4294967296", "9000000000000000000 + i"]
)
def test_patterned_keys_split_uniformly(engine, pattern):
    draw = build_split_hash_sql(f"({pattern})", "split 0")
    keys = "generate_series(CAST(1 AS BIGINT), 20000) AS s(i)"
    cells = engine.fetch_all(
        f"SELECT {draw} < {HASH_MODULUS // 5}, {draw} % 5, COUNT(*) FROM {keys} GROUP BY 1, 2 ORDER BY 1, 2"
    )
    assert [n for *_, n in cells] == pytest.approx([3200] * 5 + [800] * 5, rel=0.12)


@pytest.mark.only("postgresql", "trino")
@pytest.mark.trino
def test_integer_key_split_and_coefficients_match_duckdb(db, duckdb_database, force_sampling):
    data = make_linear_data(3000) | {"id": np.arange(3000) * 7919 - 10**6}
    with duckdb_database.connect() as duckdb_db:
        create_table(duckdb_db, "t", data)
        create_table(db, "t", data)
        assert fetch_holdout_targets(db) == fetch_holdout_targets(duckdb_db)
        assert fetch_estimates(db) == pytest.approx(fetch_estimates(duckdb_db), rel=1e-9)


def test_integer_key_split_hash_is_stable(engine):
    digest = hashlib.sha256(b"split 0").digest()
    a, b, c = (2**29 + int.from_bytes(digest[i : i + 4]) % 2**30 for i in (0, 4, 8))
    assert (
        engine.fetch_scalar(f"SELECT {build_split_hash_sql('CAST(12345 AS BIGINT)', 'split 0')}")
        == (a * 12345**2 + b * 12345 + c) % HASH_MODULUS
    )


def test_small_table_uses_cross_validation_without_holdout(db):
    create_table(db, "t", make_linear_data(49))
    result = db.fit("m", table="t", target="y", algorithm="linear")
    assert [m["split"] for m in result.metrics] == ["train"] and "trust this figure" in result.sections[1].text


def test_keys_are_detected_and_composite_keys_are_formatted(db):
    db.init()
    execute_sql(db, "CREATE TABLE t (a TEXT, b INTEGER, x FLOAT, y FLOAT, PRIMARY KEY (a, b))")
    execute_sql(db, r"INSERT INTO t VALUES ('p|q', 1, 1, 2), ('r\', 2, 2, 4), ('s', 3, 3, 6)")
    db.fit("m", table="t", target="y", algorithm="linear")
    assert set(fetch_predictions(db).row_key) == {r"p\|q|1", r"r\\|2", "s|3"}


@pytest.mark.trino
def test_date_column_selects_temporal_holdout(db):
    days = np.random.default_rng(0).permutation(700)
    day = np.datetime64("2022-01-03") + DAY * days
    create_table(db, "t", {"id": range(700), "day": day, "y": 0.5 * days + 10 * (days % 7 == 5)})
    assert 'time series ordered by "day"' in str(db.fit("m", table="t", target="y", algorithm="linear"))
    rows = fetch_predictions(db)
    assert sorted(days[rows.split == "test"]) == list(range(560, 700))
    assert list(map(str, rows.period)) == [f"{month}-01" for month in day.astype("datetime64[M]")]
    assert (fetch_estimates(db)["day"], fetch_estimates(db)["weekday(day)=6"]) == pytest.approx((0.5, 10))


@pytest.mark.parametrize("algorithm", ["linear", "tree"])
def test_temporal_folds_train_only_on_preceding_rows(db, algorithm):
    # Each period has a different mean of y, so forward-chaining folds have an error of at least that step.
    step = np.arange(500) // 100
    create_table(db, "t", {"id": range(500), "t": range(500), "x": np.arange(500) % 2, "y": 10.0 * step})
    db.fit("m", table="t", target="y", algorithm=algorithm, time="t", features="x", test_fraction=0)
    past_means = np.array([0, 5, 10, 15])
    assert find_row(db.show("candidates"), chosen=True)["cv_rmse"] == pytest.approx(
        np.sqrt(np.mean((np.arange(10, 50, 10) - past_means) ** 2))
    )


def test_sampling_handles_heavily_duplicated_keys(db, force_sampling):
    create_table(db, "t", make_linear_data(5000) | {"id": np.arange(5000) % 7})
    db.fit("m", table="t", target="y", algorithm="linear")
    assert fetch_estimates(db)["x"] == pytest.approx(2, abs=0.05)


def test_keyless_split_is_stable_after_load_timestamp_change(db):
    data = {name: values for name, values in make_linear_data(400).items() if name != "id"}
    create_table(db, "t", data | {"batch": ["monday"] * 400})
    first = fetch_holdout_targets(db)
    create_table(db, "t", data | {"batch": ["tuesday"] * 399 + ["late"], "added": np.arange(400)})
    assert db.refresh(force=True).status == "ok"
    rows = fetch_predictions(db)
    assert set(rows[rows.split == "test"].actual_value) == first


@pytest.mark.parametrize("format_key", [int, "k{}".format])
def test_null_key_rows_are_split_by_values(db, format_key):
    create_table(db, "t", make_linear_data(1000) | {"id": [format_key(i) if i < 100 else None for i in range(1000)]})
    assert 160 < len(fetch_holdout_targets(db)) < 240


def test_duplicate_key_and_train_test_shift_emit_warnings(db):
    data = make_linear_data() | {"team": np.arange(200) % 20}
    create_table(db, "t", data | {"y": data["y"] + 9 * (data["id"] > 160)})
    options = {"table": "t", "target": "y", "algorithm": "linear"}
    assert db.fit("m", **options).notices == []
    assert 'The key "team" repeats' in str(db.fit("m", key="team", **options))
    assert "the test rows differ from the training rows" in str(db.fit("m", test_where="id > 160", **options))
