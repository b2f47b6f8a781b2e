"""Property: after any sequence of changes, refreshes and kills, stored rows equal a full rescoring."""

import os
import random

import numpy as np
import pandas as pd
import pytest

from regsql.materialize.changes import blocks, buckets
from tests.support import create_table, execute_sql, fetch_predictions
from tests.support.crash import run_and_kill

KEYS = {"integer": "id", "text": "code", "composite": "code,part", "absent": None}
RESULTS = ["predicted_value", "lower_bound", "upper_bound", "confidence_pct"]
REFRESH_COUNT = 6


class SourceTable:
    """In-memory copy of the source table. Mutations are applied here and then written to the database."""

    def __init__(self, db, seed, keyed):
        self.db, self.rng, self.keyed = db, np.random.default_rng(seed), keyed
        self.issued = -300  # The first keys are negative.
        self.rows = self.generate_rows(1500)

    def generate_rows(self, n):
        ids = np.arange(self.issued, self.issued + n)
        self.issued += n
        x, team = self.rng.normal(size=n), self.rng.choice(["a", "b"], n)
        y = np.where(self.rng.random(n) < 0.1, np.nan, 9 + 2 * x + (team == "a") + self.rng.normal(size=n))
        keys = {"id" if self.keyed else "number": ids, "code": [f"k{i}" for i in ids], "part": ids % 3}
        return pd.DataFrame(keys | {"x": x, "team": team, "remark": "none", "y": y}, index=ids)

    def sample_index(self, n):
        return self.rng.choice(self.rows.index, n, replace=False)

    def store_rows(self):
        create_table(self.db, "base", self.rows.reset_index(drop=True))

    def insert_rows(self):
        self.rows = pd.concat([self.rows, self.generate_rows(12)])

    def update_rows(self):
        self.rows.loc[self.sample_index(4), self.rng.choice(["x", "y"])] += 0.5

    def swap_values(self):
        pair, name = self.sample_index(2), self.rng.choice(["x", "y"])
        self.rows.loc[pair, name] = self.rows.loc[pair[::-1], name].to_numpy()

    def set_null(self):
        self.rows.loc[self.sample_index(2), self.rng.choice(["x", "team"])] = None

    def delete_rows(self):
        self.rows = self.rows.drop(self.sample_index(5))

    def add_delayed_labels(self):
        unlabelled = self.rows.index[self.rows.y.isna()][:6]
        self.rows.loc[unlabelled, "y"] = (
            9.5 + 2 * self.rows.x[unlabelled].fillna(0) + self.rng.normal(size=len(unlabelled))
        )

    def update_unused_column(self):
        self.rows.loc[self.sample_index(3), "remark"] = "seen"

    def reload_rows(self):
        self.rows = self.rows.sample(frac=1, random_state=self.rng)


CHANGES = [
    SourceTable.insert_rows,
    SourceTable.update_rows,
    SourceTable.swap_values,
    SourceTable.set_null,
    SourceTable.delete_rows,
    SourceTable.add_delayed_labels,
    SourceTable.update_unused_column,
]


def sort_rows(frame, names):
    return frame[names].astype(float).round(9).sort_values(names).to_numpy()


def assert_matches_full_rescoring(db, table, key):
    scored = db.query(db.sql("m")).to_pandas().set_index("code").sort_index()
    stored = fetch_predictions(db).rename(columns={"actual_value": "y"})
    if key == "id":
        assert list(stored.row_id) == sorted(scored.id)
        np.testing.assert_allclose(stored[RESULTS], scored.sort_values("id")[RESULTS], rtol=1e-12)
    elif key:
        by_code = stored.set_index(stored.row_key.str.split("|").str[0]).sort_index()
        np.testing.assert_allclose(by_code[RESULTS], scored[RESULTS], rtol=1e-12)
    np.testing.assert_allclose(sort_rows(stored, [*RESULTS, "y"]), sort_rows(scored, [*RESULTS, "y"]), atol=2e-9)
    assert len(scored) == len(table.rows) and (stored.split == "unlabelled").equals(stored.y.isna())
    for output in ("scored", "live"):
        rows = db.query(f"SELECT * FROM {output}").to_pandas().set_index("code").sort_index()
        pd.testing.assert_frame_equal(rows, scored, rtol=1e-12)
    recorded, computed = (db.show(view).to_pandas().set_index("split") for view in ("current_metrics", "metrics"))
    pd.testing.assert_frame_equal(recorded[computed.columns], computed, rtol=1e-9, atol=1e-9)


@pytest.mark.parametrize("seed", range(int(os.environ.get("REGSQL_SEQUENCES", 1))))
@pytest.mark.parametrize("source", ["base", "over_base"])
@pytest.mark.parametrize("kind", KEYS)
@pytest.mark.once
def test_random_refresh_sequence_matches_full_rescoring(
    db, database, force_large_table, monkeypatch, kind, source, seed
):
    monkeypatch.setattr(blocks, "_ROWS_PER_BLOCK", 64)
    monkeypatch.setattr(buckets, "_ROWS_PER_BUCKET", 4)
    key, rng = KEYS[kind], random.Random(f"{kind} {source} {seed}")
    table = SourceTable(db, rng.randrange(2**32), keyed=bool(key))
    table.store_rows()
    execute_sql(db, "CREATE VIEW over_base AS SELECT * FROM base")
    algorithm = rng.choice([{"algorithm": "linear"}, {"algorithm": "tree", "param": {"max_leaf_nodes": 8}}])
    db.fit("m", table=source, target="y", features="x,team", key=key, **algorithm)
    db.predict("m", table=source, into="scored", view="live")
    late = {}
    for refresh_index in range(REFRESH_COUNT):
        unlabelled = table.rows.index[table.rows.y.isna()]
        for change in [SourceTable.reload_rows, *rng.sample(CHANGES, 3)]:
            change(table)
        table.store_rows()
        if refresh_index == 2:
            db.close()
            run_and_kill(database, rng.randint(30, 90), 0, "refresh", "--no-refit")
        [run] = db.refresh(force=refresh_index == 4, degraded_ratio=100).runs
        assert run.status != "failed", run.notices
        if key and refresh_index != 4:
            assert run.version == db.show("health")[-1]["version"] and run.rows_written < 40
        assert_matches_full_rescoring(db, table, key)
        late |= dict.fromkeys(table.rows.y.dropna().index.intersection(unlabelled))
        track = db.show("track_record").to_pandas()
        tracked = track.row_id if key == "id" else [int(text[1:].split("|")[0]) for text in track.row_key]
        assert sorted(tracked) == sorted(late if key else [])
        for number, actual in zip(tracked, track.actual_value, strict=True):
            current_value = table.rows.y.get(number, np.nan)
            assert np.isnan(current_value) or actual == current_value
