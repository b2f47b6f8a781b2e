"""statsforecast's whole job, as a script for its own environment: it needs an older pandas than regsql's tests.

Usage: statsforecast_script.py DATABASE FREQUENCY SEASON_LENGTH HORIZON MODEL... It prints the seconds of the job.
"""

import sys
import time

import duckdb
from statsforecast import StatsForecast, models


def main() -> None:
    database, frequency, season_length, horizon, *names = sys.argv[1:]
    start = time.perf_counter()
    with duckdb.connect(database) as connection:
        rows = connection.sql("SELECT series_id AS unique_id, period AS ds, y FROM history").df()
        forecasters = [getattr(models, name)(season_length=int(season_length)) for name in names]
        forecasts = StatsForecast(forecasters, frequency, n_jobs=-1).forecast(df=rows, h=int(horizon), level=[95])
        connection.register("forecasts", forecasts)
        connection.execute("CREATE OR REPLACE TABLE benchmark_output AS FROM forecasts")
    print(time.perf_counter() - start)


if __name__ == "__main__":
    main()
