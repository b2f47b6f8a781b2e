"""DuckDB's `read_csv`, with type inference over all rows."""

import duckdb

from benchmarks.implementations import OUTPUT_TABLE, Job


def load_csv(job: Job, path: str) -> None:
    with duckdb.connect(job.url) as connection:
        connection.execute(f"CREATE TABLE {OUTPUT_TABLE} AS FROM read_csv(?, sample_size = -1)", [path])
