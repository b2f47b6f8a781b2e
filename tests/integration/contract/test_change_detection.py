"""Property: after any update to a column of any type, the stored rows and outputs equal a full rescoring."""

import os
import random

import numpy as np
import pytest

from regsql.materialize import prediction_diff
from regsql.materialize.changes import blocks
from tests.support import execute_sql, fetch_predictions

INTEGERS = ["0", "1", "-1", "5", "-5", "100", "-100"]
INT32 = [*INTEGERS, "2147483647", "-2147483647"]
INT64 = [*INT32, "4294967295", "4294967296", "4294967297", "9223372036854775807", "-9223372036854775807"]
INT128 = [*INT64, "18446744073709551617", "-18446744073709551616"]
UNSIGNED = ["0", "1", "5", "100", "255"]
DECIMALS = ["0.00", "0.01", "-0.01", "1.25", "-1.25", "9999.99", "-9999.99"]
FLOATS = [*DECIMALS, "1e-30", "3e38", "-3e38", "NaN", "Infinity", "-Infinity"]
TEXTS = ["a", "A", "b", "", "a b", "NULL", "ü"]
UUIDS = [f"0000000{high}-0000-0000-0000-00000000000{low}" for high in "01" for low in "01"]
DATES = ["1970-01-01", "2000-01-01", "1999-12-31", "2024-02-29", "2024-03-01", "9999-12-31"]
# On PostgreSQL, elements 0 and 2 have the same hash: they are 0 and 2**32 + 1 microseconds after its epoch.
TIMESTAMPS = ["2000-01-01 00:00:00", "2000-01-01 00:00:01", "2000-01-01 01:11:34.967297", "2024-02-29 12:00:00"]
TIMES = [timestamp.split()[1] for timestamp in TIMESTAMPS]
COMMON_TYPES = {
    "INTEGER": INT32,
    "BIGINT": INT64,
    "DECIMAL(6,2)": DECIMALS,
    "DECIMAL(18,0)": INT32,
    "DECIMAL(38,2)": DECIMALS,
    "REAL": FLOATS,
    "DOUBLE PRECISION": [*FLOATS, "1e300"],
    "BOOLEAN": ["true", "false"],
    "VARCHAR": TEXTS,
    "UUID": UUIDS,
    "DATE": DATES,
    "TIMESTAMP(6)": TIMESTAMPS,
}
TYPES = {
    "duckdb": COMMON_TYPES
    | dict.fromkeys(["UTINYINT", "USMALLINT", "UINTEGER"], UNSIGNED)
    | dict.fromkeys(["UBIGINT", "UHUGEINT"], (*UNSIGNED, "18446744073709551615"))
    | dict.fromkeys(["HUGEINT", "BIGNUM"], INT128)
    | dict.fromkeys(["TIMESTAMP_S", "TIMESTAMP_MS", "TIMESTAMP_NS", "TIMESTAMPTZ"], TIMESTAMPS)
    | {"TINYINT": INTEGERS, "SMALLINT": INTEGERS, "TIME": TIMES, "grade": TEXTS, "INTERVAL": ["1 month", "30 days"]}
    | {"BLOB": TEXTS[:4], "INTEGER[]": ["[]", "[0]", "[NULL]", "[1, 2]", "[2, 1]"]},
    "postgresql": COMMON_TYPES
    | dict.fromkeys(["text", "char(5)", "name", "grade"], TEXTS)
    | {"numeric": [*INT128, "1.0", "1.00", "NaN"], "money": DECIMALS, "timestamptz": TIMESTAMPS, "time": TIMES}
    | {"smallint": INTEGERS}
    | {"interval": ["1 month", "30 days"], "jsonb": ["1", "-1", "null", "[]"], "numeric[]": ["{1}", "{-1}", "{}"]},
    "trino": COMMON_TYPES | {"TIMESTAMP(6) WITH TIME ZONE": TIMESTAMPS, "TIME(6)": TIMES},
}
GROUP_COUNT, ROW_COUNT = 3, 120


def build_literal(sql_type, value):
    return f"CAST({'NULL' if value is None else repr(value)} AS {sql_type})"


def generate_transitions(rng, values):
    """Return (previous, new) value pairs. `values` starts with a zero and ends with extreme values."""
    flips = [(value, f"-{value}") for value in values if f"-{value}" in values]
    collisions = [(values[0], "-1"), (values[0], "-0.01"), ("-1", "4294967295"), (values[0], values[2 % len(values)])]
    pairs = [(None, values[0]), (values[0], None), (rng.choice(values), values[-1]), tuple(rng.sample(values, 2))]
    return [*pairs, *rng.sample(flips, min(len(flips), 1)), *(pair for pair in collisions if set(pair) <= set(values))]


@pytest.mark.slow
@pytest.mark.trino
@pytest.mark.parametrize("seed", range(int(os.environ.get("REGSQL_SEQUENCES", 1))))
@pytest.mark.parametrize("group", range(GROUP_COUNT))
def test_refresh_detects_every_update_of_every_type(db, database, monkeypatch, group, seed):
    monkeypatch.setattr(blocks, "_ROWS_PER_BLOCK", 1)
    monkeypatch.setattr(blocks, "_MAX_RANGES", ROW_COUNT)
    monkeypatch.setattr(prediction_diff, "DENSE_KEY_FRACTION", 1)
    rng = random.Random(seed)
    all_types = rng.sample(list(TYPES[database.engine].items()), len(TYPES[database.engine]))
    types = {f"c{index}": item for index, item in enumerate(all_types[group::GROUP_COUNT])}
    if database.engine != "trino":
        execute_sql(db, f"CREATE TYPE grade AS ENUM ({', '.join(map(repr, TEXTS))})")

    # Each update uses a separate row and checksum block, so that each change is detected independently.
    rows = [{name: rng.choice(values[:5]) for name, (_, values) in types.items()} for _ in range(ROW_COUNT)]
    free_rows, updates = rng.sample(range(ROW_COUNT), ROW_COUNT), {}
    for name, (_, values) in types.items():
        for previous, current in generate_transitions(rng, values):
            rows[index := free_rows.pop()][name] = previous
            updates.setdefault(name, {})[index] = current
    ids = [index * 10_000 for index in range(ROW_COUNT)]
    tuples = (
        ", ".join([f"{row_id}", *(build_literal(types[name][0], value) for name, value in row.items())])
        + f", {rng.gauss(0, 1):e}, {rng.gauss(0, 1):e}"
        for row_id, row in zip(ids, rows, strict=True)
    )
    values = ", ".join(f"({each})" for each in tuples)
    execute_sql(db, f"CREATE TABLE t AS SELECT * FROM (VALUES {values}) AS v (id, {', '.join(types)}, x, y)")
    db.fit("m", table="t", target="y", algorithm="ridge", degree=1, time="none", entity="none")
    db.predict("m", table="t", into="scored")
    assert sum(db.show("features").column("used")) > len(types) / 2

    def refresh_and_compare():
        [run] = db.refresh(no_refit=True).runs
        assert run.status != "failed", run.notices  # A rejected command would make the test vacuous.
        as_text = ", ".join(["id", *(f"CAST({name} AS VARCHAR) AS {name}" for name in types), "predicted_value"])
        expected = db.query(f"SELECT {as_text} FROM ({db.sql('m')}) AS rescored ORDER BY id").to_arrow()
        output = db.query(f"SELECT {as_text} FROM scored ORDER BY id").to_arrow()
        assert output.drop_columns("predicted_value").equals(expected.drop_columns("predicted_value"))
        for stored in (output["predicted_value"], fetch_predictions(db).predicted_value):
            np.testing.assert_allclose(stored, expected["predicted_value"], rtol=1e-9, atol=1e-12)

    def update_rows(new_values):
        assignments = (
            f"{name} = CASE id "
            + " ".join(f"WHEN {ids[i]} THEN {build_literal(types[name][0], value)}" for i, value in by_row.items())
            + f" ELSE {name} END"
            for name, by_row in new_values.items()
        )
        execute_sql(db, f"UPDATE t SET {', '.join(assignments)}")

    update_rows(updates)
    refresh_and_compare()
    # A swap within one block keeps the column's multiset of values.
    execute_sql(db, "UPDATE t SET id = id / 10000")
    ids = list(range(ROW_COUNT))
    refresh_and_compare()
    for name in rng.sample(list(types), 2):
        first = free_rows.pop()
        second = next(index for index in free_rows if rows[index][name] != rows[first][name])
        free_rows.remove(second)
        update_rows({name: {first: rows[second][name], second: rows[first][name]}})
        refresh_and_compare()
    assert not any(db.refresh(verify=True).runs[0].differences.values())
