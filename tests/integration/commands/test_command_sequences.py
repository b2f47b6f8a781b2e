"""Stateful property test: invariants hold after each step of a random command and mutation sequence.

To extend it, add a method to `Commands` or `SourceMutations`, or an assertion to `check_invariants`.
REGSQL_SEQUENCES sets the number of sequences per engine.
"""

import os
import random

import numpy as np
import pandas as pd
import pytest

from regsql import DatabaseError, RegsqlError
from tests.support import create_table, execute_sql

SEEDS = int(os.environ.get("REGSQL_SEQUENCES", 4))
STEPS = 16
ALGORITHMS = [{"algorithm": "linear"}, {"algorithm": "tree", "param": {"max_leaf_nodes": 8}}]


class SequenceState:
    """A database and the expected state that the public views do not expose."""

    def __init__(self, db, seed):
        self.db, self.rng, self.numpy_rng = db, random.Random(seed), np.random.default_rng(seed)
        self.issued = 0
        self.rows = self.generate_rows(90)
        self.trained = {}  # training targets by version; targets are unique, so they identify rows
        self.key = ["id", "code", "id,code", None][seed % 4]
        self.id_name, self.id_type = "id" if self.key else "number", "int64"
        self.save()
        execute_sql(db, "CREATE TABLE mine AS SELECT 1 AS precious")

    def generate_rows(self, n):
        ids = np.arange(self.issued, self.issued + n)
        self.issued += n
        x = self.numpy_rng.normal(size=n)
        rows = {
            "id": ids,
            "code": [f"k{i}" for i in ids],
            "day": pd.Timestamp("2024-01-01") + pd.to_timedelta(ids, "D"),
        }
        return pd.DataFrame(rows | {"x": x, "y": 5 + 2 * x + self.numpy_rng.normal(size=n)})

    def sample_index(self, n):
        return self.rows.sample(n, random_state=self.rng.randrange(999)).index

    def save(self):
        create_table(self.db, "t", self.rows.astype({"id": self.id_type}).rename(columns={"id": self.id_name}))

    def fetch_user_tables(self):
        return [self.db.query(f"SELECT * FROM {name} ORDER BY 1").to_arrow() for name in ("t", "mine")]


class SourceMutations:
    """Mutations applied to the source table between commands."""

    def append_rows(state):
        state.rows = pd.concat([state.rows, state.generate_rows(20)], ignore_index=True)

    def append_unlabelled(state):
        state.rows = pd.concat([state.rows, state.generate_rows(6).assign(y=np.nan)], ignore_index=True)

    def label_rows(state):
        missing = state.rows.y.isna()
        state.rows.loc[missing, "y"] = 5 + 2 * state.rows.x[missing] + state.numpy_rng.normal(size=missing.sum())

    def delete_rows(state):
        state.rows = state.rows.drop(state.sample_index(6))

    def update_inputs(state):
        state.rows.loc[state.sample_index(15), "x"] += 0.01

    def advance_timestamps(state):
        state.rows.loc[state.sample_index(15), "day"] += pd.Timedelta(days=400)

    def backdate_rows(state):
        state.rows.loc[state.sample_index(5), "day"] -= pd.Timedelta(days=50)

    def duplicate_key(state):
        state.rows = pd.concat([state.rows, state.rows.loc[state.sample_index(1)]], ignore_index=True)

    def change_key_type(state):
        state.id_type = "str" if state.id_type == "int64" else "int64"

    def toggle_extra_column(state):
        state.rows = state.rows.drop(columns="extra") if "extra" in state.rows else state.rows.assign(extra=1.5)


def raise_on_failure(result):
    assert "Error" not in str(result)
    if result.status == "failed":
        raise RegsqlError(str(result))


class Commands:
    def fit(state):
        options = state.rng.choice(ALGORITHMS) | {"time": state.rng.choice(["none", "day"])}
        options["store"] = state.rng.choice(["all", "all", "holdout"])
        state.db.fit("m", table="t", target="y", features="x", key=state.key, **options)

    def refresh(state):
        raise_on_failure(state.db.refresh())

    def refresh_without_refit(state):
        raise_on_failure(state.db.refresh(no_refit=True))

    def promote(state):
        state.db.promote("m", state.rng.choice(sorted(state.trained)))

    def predict(state):
        state.db.predict("m", table="t", into=state.rng.choice(["scored", "mine"]), columns="code,x")

    def explain(state):
        state.db.explain("m", table="t")

    def rename_round_trip(state):
        state.db.rename("m", "other")
        state.db.rename("other", "m")

    def drop_dataset(state):
        state.db.drop("m", dataset="t")


def list_steps(kind):
    return [step for name, step in vars(kind).items() if not name.startswith("_")]


def check_invariants(state):
    db = state.db
    rows = db.show("predictions").to_pandas().dropna(subset="actual_value")
    errors = (rows.predicted_value - rows.actual_value).groupby([rows.dataset, rows.split])
    expected = {group: (len(e), np.sqrt(np.mean(e**2)), np.mean(np.abs(e))) for group, e in errors}
    for view in ("metrics", "current_metrics"):
        actual = {(m["dataset"], m["split"]): (m["n"], m["rmse"], m["mae"]) for m in db.show(view)}
        assert actual.keys() == expected.keys()
        assert all(actual[group] == pytest.approx(expected[group], rel=1e-9) for group in expected)

    for version, part in rows.groupby("version"):
        unseen = set(part.actual_value[part.split != "train"])
        # A new version's training set is its labelled rows that are not classified as unseen.
        trained = state.trained.setdefault(version, set(state.rows.y.dropna()) - unseen)
        assert not trained & unseen


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(SEEDS))
def test_invariants_hold_after_every_step(db, database, seed):
    run_sequence(db, seed + SEEDS * (database.engine == "duckdb"))


def run_sequence(db, seed):
    state = SequenceState(db, seed)
    Commands.fit(state)
    check_invariants(state)
    success_count = 0
    for command in state.rng.sample(list_steps(Commands) * 2, STEPS):
        changes = state.rng.sample(list_steps(SourceMutations), state.rng.choice([0, 1, 1, 2]))
        for change in changes:
            change(state)
        if changes:
            state.save()
        previous = state.fetch_user_tables()
        print([change.__name__ for change in changes], command.__name__)
        is_rejected = False
        try:
            command(state)
        except DatabaseError as error:
            pytest.fail(f"The database failed a statement: {error}")
        except RegsqlError:  # A rejected command is valid if the invariants still hold.
            is_rejected = True
        success_count += not is_rejected
        assert state.fetch_user_tables() == previous
        check_invariants(state)
        if is_rejected:  # A duplicate key would cause every later command to be rejected too.
            state.rows = state.rows.drop_duplicates("id")
            state.save()
    assert success_count > STEPS / 2
