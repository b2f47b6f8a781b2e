"""Public time series, as their publishers wrote them."""

import numpy as np
import pytest

from tests.support import execute_sql
from tests.support.series import fetch_view

pytestmark = [pytest.mark.slow, pytest.mark.only("duckdb")]
VIC_ELEC = {"target": "Demand", "time": "Time", "frequency": "day", "time_zone": "Australia/Melbourne", "horizon": 28}


def measure_held_out_rmse(db, path, held_out, options):
    """Return the RMSE of the forecast and of seasonal naive on the rows of `path` that meet `held_out`."""
    db.load(path, table="full_table", replace=True)
    target = options["target"]
    execute_sql(
        db,
        f"CREATE OR REPLACE TABLE t AS SELECT * REPLACE (IF({held_out}, NULL, {target}) AS {target}) FROM full_table",
    )
    db.forecast("m", table="t", **options)
    expected = fetch_view(db, "forecasts")
    execute_sql(db, "CREATE OR REPLACE TABLE t AS FROM full_table")
    db.forecast("m", table="t", **options | {"features": None})
    issued = fetch_view(db, "forecast_history").query("split == 'apply'").dropna(subset="actual_value")
    assert len(issued) == len(expected)
    db.drop("m")
    return [np.sqrt(np.mean((issued[name] - issued.actual_value) ** 2)) for name in ("predicted_value", "naive_value")]


@pytest.mark.parametrize(
    ("name", "held_out", "options"),
    [
        (
            "ansett",
            "Week > '1992 W34'",
            {"target": "Passengers", "time": "Week", "by": "Airports,Class", "horizon": 13},
        ),
        (
            "tourism_trips",
            "Quarter > '2016'",
            {"target": "Trips", "time": "Quarter", "by": "Region,Purpose", "horizon": 8},
        ),
        ("m5_sample", "ds > '2016-05-22'", {"target": "y", "time": "ds", "by": "unique_id", "horizon": 28}),
    ],
)
def test_forecast_beats_seasonal_naive(db, reference_data, name, held_out, options):
    rmse, naive_rmse = measure_held_out_rmse(db, reference_data / "series" / f"{name}.csv", held_out, options)
    assert rmse < naive_rmse


def test_temperature_and_holidays_reduce_error_of_electricity_demand(db, reference_data):
    (plain, naive), (with_temperature, _), (with_holidays, _) = (
        measure_held_out_rmse(db, reference_data / "series/vic_elec.csv", "Date > '2014-12-03'", VIC_ELEC | options)
        for options in ({}, {"features": "Temperature"}, {"holidays": "AU-VIC"})
    )
    assert max(with_temperature, with_holidays) < 0.9 * plain < 0.9 * naive
