"""Split membership: training rows are never classified as unseen after the source changes."""

import numpy as np
import pytest

from tests.support import DAY, create_table, execute_sql, fetch_predictions, find_row, make_linear_data

FIT = {"table": "t", "target": "y", "algorithm": "linear"}


def make_time_series(n=400, key=int):
    data = make_linear_data(n)
    return data | {
        "id": list(map(key, data["id"])),
        "day": np.datetime64("2024-01-01") + DAY * np.arange(n),
        "n": data["id"],
    }


def drop_key(data):
    return {name: values for name, values in data.items() if name != "id"}


def fetch_targets(db, *splits):
    rows = fetch_predictions(db)
    return set(rows[rows.split.isin(splits)].actual_value)


@pytest.mark.parametrize("key", [int, "k{}".format])
@pytest.mark.parametrize("store", ["all", "holdout"])
def test_training_row_keeps_split_after_timestamp_update(db, key, store):
    create_table(db, "t", make_time_series(key=key))
    db.fit("m", features="x,z", time="day", store=store, **FIT)
    held_out = fetch_targets(db, "test")
    execute_sql(db, "UPDATE t SET day = DATE '2030-01-01' WHERE n <= 100")
    db.refresh(no_refit=True)
    assert fetch_targets(db, "test", "apply") == held_out
    db.refresh()
    db.promote("m", 1)
    assert fetch_targets(db, "test", "apply") == held_out


def test_appended_time_series_rows_are_new_to_previous_version(db):
    data = make_time_series(key="k{}".format)
    create_table(db, "t", {name: values[:300] for name, values in data.items()})
    db.fit("m", features="x,z", time="day", **FIT)
    held_out = fetch_targets(db, "test")
    create_table(db, "t", data)
    db.fit("m", features="x,z", time="day", **FIT)
    db.promote("m", 1)
    assert fetch_targets(db, "test") == held_out and fetch_targets(db, "apply") == set(data["y"][300:])


def test_training_row_matching_test_where_after_update_keeps_split(db):
    create_table(db, "t", make_linear_data() | {"held": np.arange(200) % 4 == 0})
    db.fit("m", features="x,z", test_where="held", **FIT)
    held_out = fetch_targets(db, "test")
    execute_sql(db, "UPDATE t SET held = TRUE WHERE id < 50")
    db.fit("m", features="x,z", **FIT)
    db.promote("m", 1)
    assert fetch_targets(db, "test", "apply") <= held_out


def test_key_type_change_preserves_training_membership(db):
    create_table(db, "t", make_linear_data())
    db.fit("m", **FIT)
    trained = fetch_targets(db, "train")
    create_table(db, "t", make_linear_data() | {"id": [str(i) for i in range(1, 201)]})
    db.refresh(no_refit=True)
    assert not trained & fetch_targets(db, "test", "apply")


@pytest.mark.trino
def test_updated_keyless_row_is_not_holdout_and_refit_is_accepted(db):
    create_table(db, "t", drop_key(make_linear_data(600)))
    db.fit("m", table="t", target="y", algorithm="tree", param={"max_leaf_nodes": 500})
    trained = fetch_targets(db, "train")
    execute_sql(db, "UPDATE t SET z = z + 1e-6 WHERE x < 10")
    db.refresh(no_refit=True)
    assert not trained & fetch_targets(db, "test", "apply") and len(fetch_targets(db, "test")) > 30
    db.refresh()
    assert find_row(db.show("versions"), version=2)["outcome"] == "accepted"


def test_appended_keyless_rows_are_new(db):
    create_table(db, "t", drop_key(make_linear_data()))
    db.fit("m", **FIT)
    added = drop_key(make_linear_data(60, seed=1, shift=9))
    create_table(db, "t", added, append=True)
    assert db.refresh(no_refit=True).status == "degraded" and fetch_targets(db, "apply") == set(added["y"])
