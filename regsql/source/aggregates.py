"""Computes aggregates in batches of `engine.max_aggregates` per query."""

from collections.abc import Hashable, Mapping
from itertools import batched
from typing import Any

from regsql.engines import Engine, Query


def compute_aggregates[K: Hashable](engine: Engine, query: Query, aggregates: Mapping[K, str]) -> dict[K, Any]:
    """Returns the value of each of `aggregates` by key, with at most `engine.max_aggregates` per query."""
    values: list[Any] = []
    for part in batched(aggregates.values(), engine.max_aggregates, strict=False):
        [row] = engine.fetch_all(query.build_select(part))
        values += row
    return dict(zip(aggregates, values, strict=True))


def build_is_unique_sql(key: str) -> str:
    """Returns a boolean aggregate that is true if `key` is unique and never NULL."""
    return f"COUNT(*) = COUNT(DISTINCT {key})"
