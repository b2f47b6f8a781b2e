"""Part of revision 0003: the tables of forecasts."""

from typing import Any

import sqlalchemy as sa
from alembic import op

Text, Int, Big, Double, Time = sa.String(), sa.Integer(), sa.BigInteger(), sa.Double[float](), sa.DateTime()
_SERIES_PERIOD: dict[str, Any] = {"model": Text, "set_id": Big, "series": Text, "forecast_time": Time} | dict.fromkeys(
    ["actual_value", "predicted_value", "lower_bound", "upper_bound"], Double
)
TABLES: dict[str, dict[str, Any]] = {
    "timeline_rows": _SERIES_PERIOD | {"p_value": Double},
    "forecast_rows": _SERIES_PERIOD
    | {"version": Int, "kind": sa.SmallInteger(), "origin_time": Time, "horizon": Int}
    | dict.fromkeys(["quantile", "naive_value", "naive_error"], Double),
}


def upgrade(schema: str) -> None:
    database = op.get_context().opts["database"]
    for name, columns in TABLES.items():
        op.create_table(name, *(sa.Column(*column) for column in columns.items()), schema=schema)
    if "is_forecast" not in database.fetch_column_names("prediction_sets"):
        op.add_column("prediction_sets", sa.Column("is_forecast", sa.Boolean()), schema=schema)
    if database.dialect_name == "postgresql":
        timeline, forecasts = map(database.qualify_name, TABLES)
        database.execute(f"CREATE INDEX ON {forecasts} (model, set_id, kind)")
        database.execute(f"CREATE INDEX ON {timeline} (set_id)")
        database.execute(f"CREATE INDEX ON {timeline} (set_id) WHERE p_value IS NOT NULL")
