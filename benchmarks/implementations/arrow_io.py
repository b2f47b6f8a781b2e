"""Read a table as Arrow, call a library's `predict`, and write the result back, on DuckDB or PostgreSQL."""

from collections.abc import Callable

import adbc_driver_postgresql.dbapi
import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.dataset  # Preloaded, because DuckDB would otherwise import this module inside the timed call.

from benchmarks.implementations import OUTPUT_TABLE, Job, get_engine_name, write_to_duckdb


def transform_table(job: Job, transform: Callable[[pa.Table], pa.Table]) -> pa.Table:
    """Apply `transform` to the rows of `job`, write its result to OUTPUT_TABLE, and return that result."""
    if get_engine_name(job.url) == "duckdb":
        with duckdb.connect(job.url) as connection:
            output = transform(connection.sql(job.select_sql).to_arrow_table())
            connection.register("transformed", output)
            write_to_duckdb(connection, "FROM transformed")
        return output
    with adbc_driver_postgresql.dbapi.connect(job.url) as connection, connection.cursor() as cursor:
        cursor.execute(job.select_sql)
        output = transform(cursor.fetch_arrow_table())
        cursor.adbc_ingest(OUTPUT_TABLE, output)
        connection.commit()
    return output


def get_feature_matrix(job: Job, rows: pa.Table) -> np.ndarray:
    return np.column_stack([rows[name].to_numpy() for name in job.numeric_columns])


def compute_metrics(rows: pa.Table) -> dict:
    residuals = (rows["predicted"].to_numpy() - rows["y"].to_numpy())[rows["is_test"].to_numpy()]
    return {"rmse": np.sqrt(np.mean(residuals**2)), "mae": np.mean(np.abs(residuals))}
