"""pandas and scikit-learn on a server, through SQLAlchemy."""

import pandas as pd
import psycopg  # noqa: F401 (SQLAlchemy would import both inside the timed call)
import sqlalchemy.dialects.postgresql

from benchmarks.implementations import OUTPUT_TABLE, Job
from benchmarks.implementations.pandas_linear import compute_metrics, predict_linear, score_rows


def run_end_to_end(job: Job) -> dict:
    with sqlalchemy.create_engine(job.url.replace("://", "+psycopg://")).begin() as connection:
        rows = score_rows(job, pd.read_sql(sqlalchemy.text(job.select_sql), connection), predict_linear)
        rows.to_sql(OUTPUT_TABLE, connection, index=False, chunksize=50_000)
    return compute_metrics(rows)
