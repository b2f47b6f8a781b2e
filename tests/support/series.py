"""Generated time series, and shortcuts for forecasting them."""

import numpy as np
import pandas as pd

from tests.support import create_table

FORECAST = {"table": "t", "target": "y", "time": "day", "by": "store", "horizon": 7}
WEEKDAY_FACTORS = np.array([0.8, 0.9, 1.0, 1.0, 1.2, 1.5, 0.6])


def make_sales(day_count=84, stores="abc", seed=0, start="2024-01-01"):
    """Return one row per store and day. Store i sells 100 * (i + 1) times a weekday factor, with 3% noise."""
    rng, days = np.random.default_rng(seed), pd.date_range(start, periods=day_count)
    frames = [
        pd.DataFrame({"store": store, "day": days.date, "y": 100 * (i + 1) * WEEKDAY_FACTORS[days.day_of_week]})
        for i, store in enumerate(stores)
    ]
    rows = pd.concat(frames, ignore_index=True)
    return rows.assign(y=rows.y * rng.normal(1, 0.03, len(rows)))


def select_days(rows, start, stop):
    """Return the rows whose day number, counted from the first day of `rows`, is in [start, stop)."""
    numbers = (pd.to_datetime(rows.day) - pd.Timestamp(rows.day.min())).dt.days
    return rows[(numbers >= start) & (numbers < stop)].reset_index(drop=True)


def append_rows(db, rows):
    db.load(rows, table="t", append=True)


def forecast_rows(db, rows, **options):
    """Load `rows` as the table t and forecast it as the model m, without --by if `rows` has no store."""
    create_table(db, "t", pd.DataFrame(rows).reset_index(drop=True))
    return db.forecast("m", **FORECAST | ({} if "store" in rows else {"by": None}) | options)


def fetch_view(db, view, model="m"):
    return db.show(view, model=model).to_pandas()


def fetch_actuals(db):
    """Return the timeline's past values of a single series by time."""
    timeline = fetch_view(db, "forecast_timeline")
    origin = fetch_view(db, "forecasts").origin_time[0]
    return timeline[timeline.forecast_time <= origin].set_index("forecast_time").actual_value
