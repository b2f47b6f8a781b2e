"""Compares two sets of one forecast, for `refresh --verify`."""

from regsql.catalog.datasets import Dataset
from regsql.catalog.records import build_model_filter
from regsql.catalog.tables import forecast_rows, timeline_rows
from regsql.engines import Engine

_TOLERANCE = 1e-9  # The database may add the rows of a period in any order.
_VALUES = ("actual_value", "predicted_value", "lower_bound", "upper_bound")
_KEYS = {
    "forecasts": (forecast_rows, "series, forecast_time, origin_time, kind, quantile"),
    "timeline": (timeline_rows, "series, forecast_time"),
}


def count_differences(engine: Engine, model: str, previous: Dataset, current: Dataset) -> dict[str, int]:
    """Returns the number of keys whose rows differ between the two sets, by stored object."""
    differs = " OR ".join(
        f"COUNT({name}) = 1 OR MAX({name}) - MIN({name}) > {_TOLERANCE} * (ABS(MAX({name})) + ABS(MAX(upper_bound)))"
        for name in _VALUES
    )
    return {
        f"{name} of {current.name}": engine.fetch_scalar(
            f"SELECT COUNT(*) FROM (SELECT 1 AS one FROM {engine.qualify_internal(table.name)} "
            f"WHERE {build_model_filter(engine, model)} AND set_id IN ({previous.set_id}, {current.set_id}) "
            f"GROUP BY {keys} HAVING COUNT(*) <> 2 OR {differs}) AS differing"
        )
        for name, (table, keys) in _KEYS.items()
    }
