"""Leakage-free splits: duplicate rows, entity groups, and detection of key and time columns."""

import numpy as np
import pandas as pd
import pytest

from regsql import UsageError
from tests.support import DAY, create_table, execute_sql, fetch_estimates, fetch_predictions, find_row, make_linear_data

FIT = {"table": "t", "target": "y", "algorithm": "linear"}
TREE = FIT | {"algorithm": "tree"}


def make_noise(n, seed=0):
    return pd.DataFrame(np.random.default_rng(seed).normal(size=(n, 4)), columns=["a", "b", "c", "y"])


def make_orders(n_customers, seed=0):
    """Return five orders per customer, whose features and target are customer-level noise."""
    frame = make_noise(n_customers, seed).loc[np.repeat(range(n_customers), 5)].reset_index(drop=True)
    frame += 0.05 * make_noise(len(frame), seed + 1)
    return frame.assign(customer=np.arange(len(frame)) // 5, ord=np.arange(len(frame)) % 5)


def fetch_warning_codes(db):
    return db.show("warnings").column("code")


def count_groups_in_both_splits(db, split_groups):
    return int((fetch_predictions(db).split.groupby(np.asarray(split_groups)).nunique() > 1).sum())


def fetch_holdout_targets(db):
    rows = fetch_predictions(db)
    return set(rows[rows.split == "test"].actual_value)


@pytest.mark.parametrize("n", [pytest.param(150, marks=pytest.mark.trino), 1500])
def test_duplicate_rows_share_a_split(db, force_sampling, n):
    create_table(db, "t", pd.concat([make_noise(n)] * 3), row_number="id")
    result = db.fit("m", **TREE)
    assert find_row(result.metrics, split="test")["r2"] < 0.1 and result.cv_rmse > 0.85
    assert count_groups_in_both_splits(db, np.arange(3 * n) % n) == 0 and "duplicates" in fetch_warning_codes(db)
    db.refresh(force=True)
    assert count_groups_in_both_splits(db, np.arange(3 * n) % n) == 0
    db.fit("m", entity="none", **TREE)
    assert count_groups_in_both_splits(db, np.arange(3 * n) % n) > n / 3 and "duplicates" not in fetch_warning_codes(db)


@pytest.mark.only("duckdb")
def test_leave_one_out_excludes_duplicates(db):
    create_table(db, "t", make_noise(24), row_number="id")
    single = db.fit("m", test_fraction=0, **FIT).cv_rmse
    create_table(db, "t", pd.concat([make_noise(24)] * 3), row_number="id", replace=True)
    assert db.fit("m", test_fraction=0, **FIT).cv_rmse == pytest.approx(single)


@pytest.mark.parametrize(
    "options",
    [
        pytest.param({"key": "customer,ord"}, marks=pytest.mark.trino),
        {"entity": "customer"},
        {"features": "a,b,c"},
    ],
    ids=["composite key", "named", "repeated id"],
)
def test_entity_rows_share_a_split(db, options):
    frame = make_orders(80)
    create_table(db, "t", frame, row_number="id")
    result = db.fit("m", **TREE, **options)
    rows = fetch_predictions(db).merge(frame, left_on="actual_value", right_on="y")
    assert (rows.groupby("customer").split.nunique() == 1).all()
    assert find_row(result.metrics, split="test")["r2"] < 0.2 and result.cv_rmse > 0.85
    assert ("entities" in fetch_warning_codes(db)) == ("entity" not in options)


def test_entity_split_preserves_key_and_track_record(db):
    frame = make_orders(40)
    create_table(db, "t", frame.assign(y=frame.y.mask(frame.index >= 190)), row_number="id")
    db.fit("m", entity="CUSTOMER", **FIT)
    assert "customer" not in fetch_estimates(db) and list(fetch_predictions(db).row_id) == list(range(1, 201))
    execute_sql(db, "UPDATE t SET y = 0 WHERE y IS NULL")
    db.refresh(force=True)
    assert len(db.show("track_record")) == 10 and count_groups_in_both_splits(db, frame.customer) == 0
    with pytest.raises(UsageError, match="--entity or --time"):
        db.fit("m", entity="customer", time="ord", **FIT)


@pytest.mark.only("duckdb")
def test_numeric_identifier_feature_emits_warning(db):
    create_table(db, "t", make_orders(80).rename(columns={"customer": "customer_id"}), row_number="id")
    db.fit("m", **FIT)
    assert find_row(db.show("warnings"), code="entities")["feature"] == "customer_id"


def generate_ungrouped_tables():
    rng, n = np.random.default_rng(0), 600
    flags = dict(zip("abc", rng.random((3, n)) < 0.5, strict=True))
    digits = dict(zip("ab", rng.integers(0, 10, (2, n)), strict=True))
    yield "line", make_linear_data(n), {}
    yield "yes and no", flags | {"y": flags["a"] + 0.3 * rng.normal(size=n)}, {}
    yield "all yes and no", flags | {"y": 1.0 * (flags["a"] ^ (rng.random(n) < 0.1))}, {}
    yield "digits", digits | {"y": digits["a"] + digits["b"] + rng.integers(0, 2, n)}, {}
    yield "unused text", make_linear_data(n) | {"city": [f"c{i}" for i in rng.integers(0, 40, n)]}, {"exclude": "city"}
    yield "few tenants", make_linear_data(n) | {"tenant": np.arange(n) % 3}, {"key": "tenant,id"}


@pytest.mark.parametrize(
    ("columns", "options"), [pytest.param(*case, id=name) for name, *case in generate_ungrouped_tables()]
)
def test_ungrouped_tables_use_default_split_without_warning(db, columns, options):
    create_table(db, "t", {"id": np.arange(600)} | columns)
    db.fit("m", **FIT, **options)
    db.fit("by_row", entity="none", **FIT, **options)
    assert fetch_warning_codes(db) == [] and fetch_predictions(db).split.equals(fetch_predictions(db, "by_row").split)


@pytest.mark.parametrize("id_repeats", [False, True])
def test_primary_key_date_is_time_column_and_feature(db, id_repeats):
    db.init()
    execute_sql(db, "CREATE TABLE t (id INTEGER, day DATE, x FLOAT8, y FLOAT8, PRIMARY KEY (id, day))")
    data, days = make_linear_data(300), np.arange(300)
    ids = days % 3 if id_repeats else days
    create_table(
        db,
        "t",
        {"id": ids, "day": np.datetime64("2024-01-01") + DAY * days, "x": data["z"], "y": days + data["x"] / 2},
        append=True,
    )
    result = db.fit("m", **FIT)
    rows = fetch_predictions(db)
    assert find_row(result.metrics, split="test")["rmse"] < 1.3 and rows.period.notna().all()
    assert (rows.row_key if id_repeats else rows.row_id).notna().all()
    assert rows[rows.split == "test"].actual_value.min() > 240 and db.refresh(force=True).status == "ok"


@pytest.mark.parametrize(
    ("sentinel", "n_sentinels"),
    [
        pytest.param("9999-12-31", 950, marks=pytest.mark.trino),
        ("9999-12-31", 1),
        ("1900-01-01", 20),
        ("2999-12-31", 300),
    ],
)
def test_sentinel_dates_are_missing_values(db, sentinel, n_sentinels):
    days = np.datetime64("2022-01-01") + DAY * np.random.default_rng(0).permutation(1000)
    actual = []
    for placeholder in (np.datetime64(sentinel), np.datetime64("NaT", "D")):
        create_table(
            db, "t", make_linear_data(1000) | {"valid_to": np.where(np.arange(1000) < n_sentinels, placeholder, days)}
        )
        result = db.fit("m", **FIT)
        actual.append(
            (fetch_predictions(db).drop(columns="version"), result.cv_rmse, db.show("features").column("n_missing"))
        )
        assert db.show("versions")[-1]["n_train"] > 750 and find_row(result.metrics, split="test")["rmse"] < 1.3
    pd.testing.assert_frame_equal(actual[0][0], actual[1][0])
    assert actual[0][1] == pytest.approx(actual[1][1]) and actual[0][2] == actual[1][2]


@pytest.mark.only("duckdb")
@pytest.mark.parametrize("name", ["birth_date", "d"])
def test_birth_date_is_not_detected_as_time_column(db, name):
    born = np.datetime64("1950-01-01") + DAY * np.random.default_rng(0).integers(0, 18000, 600)
    create_table(
        db, "t", {"id": range(600), name: born, "y": 5 * (born > np.datetime64("1990-01-01")) + make_noise(600).y}
    )
    result = db.fit("m", **TREE)
    assert "time series" not in str(result) and find_row(result.metrics, split="test")["rmse"] < 1.3


@pytest.mark.only("duckdb")
@pytest.mark.parametrize("shape", ["months in any order", "events in order"])
def test_long_time_series_uses_temporal_split(db, shape):
    rng = np.random.default_rng(0)
    months = (np.datetime64("1970-01") + np.timedelta64(1, "M") * rng.permutation(600)).astype("datetime64[D]")
    events = np.datetime64("1970-01-01") + DAY * np.sort(rng.integers(0, 18000, 600))
    create_table(db, "t", make_linear_data(600) | {"d": months if shape.startswith("months") else events})
    assert "time series" in str(db.fit("m", **FIT))


@pytest.mark.parametrize("descending", [pytest.param(False, marks=pytest.mark.trino), True])
def test_type_inference_is_independent_of_row_order(db, descending):
    rng = np.random.default_rng(0)
    amount = np.sort(np.r_[rng.integers(0, 5, 2100), rng.integers(5, 3000, 900)])
    frame = pd.DataFrame({"id": range(3000), "amount": amount.astype(str), "y": 0.1 * amount + make_noise(3000).y})
    create_table(db, "t", frame[::-1] if descending else frame)
    db.fit("m", **FIT)
    assert fetch_estimates(db)["amount"] == pytest.approx(0.1, rel=0.01)


@pytest.mark.parametrize("diameters", [np.linspace(1, 9, 200), np.arange(200) % 4], ids=["fractions", "few values"])
def test_id_column_is_feature_unless_key_like(db, diameters):
    data = make_linear_data()
    create_table(db, "t", {"ID": diameters, "x": data["x"], "y": 5 * diameters + data["x"]})
    db.fit("m", **FIT)
    assert list(fetch_estimates(db).values()) == pytest.approx([0, 5, 1], abs=1e-9)
    create_table(db, "t", {"ID": data["id"], "x": data["x"], "y": 5 * data["id"] + data["x"]})
    assert db.refresh(force=True).status == "ok" and fetch_estimates(db)["ID"] == pytest.approx(5)
    db.drop("m")
    create_table(db, "t", data | {"id": data["id"].astype(float)})
    db.fit("m", **FIT)
    assert find_row(db.show("features"), feature="id")["treatment"] == "left out: it is the key"


def test_keyless_split_is_stable_after_add_column(db):
    data = {name: values for name, values in make_linear_data(300).items() if name != "id"}
    create_table(db, "t", data)
    db.fit("m", **FIT)
    first = fetch_holdout_targets(db)
    create_table(db, "t", {"early": make_noise(300).a} | data)
    db.fit("m", **FIT)
    assert fetch_holdout_targets(db) == first
    db.drop("m")
    create_table(db, "t", data | {"late": make_noise(300).a})
    db.fit("m", features="x,z", **FIT)
    assert fetch_holdout_targets(db) == first


@pytest.mark.trino
def test_nineteen_digit_keys_are_supported(db, database):
    create_table(db, "base", make_linear_data(300))
    long, short = ("UBIGINT", "UBIGINT") if database.engine == "duckdb" else ("DECIMAL(20, 0)", "DECIMAL(3, 0)")
    key = f"CAST('9300000000000000000' AS {long}) + CAST(id AS {short})"
    execute_sql(db, f"CREATE TABLE t AS SELECT {key} AS id, x, z, y FROM base")
    assert db.fit("m", **FIT).notices == []
    assert 40 < len(fetch_holdout_targets(db)) < 80 and fetch_predictions(db).row_key.nunique() == 300


@pytest.mark.slow
@pytest.mark.only("duckdb")
def test_text_key_hash_collisions_are_not_duplicates(db):
    """With 8,000,000 keys, some split hashes collide by chance."""
    rows = "SELECT 'k' || i AS id, SIN(i) AS x, SIN(i) + COS(3 * i) AS y FROM range(8000000) AS numbers (i)"
    execute_sql(db, f"CREATE VIEW t AS {rows}")
    assert "repeats" not in str(db.fit("m", test_fraction=0.01, store="holdout", **FIT))
