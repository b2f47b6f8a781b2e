"""orbital: a fitted scikit-learn pipeline is compiled to SQL, and DuckDB scores the rows."""

import pickle
from pathlib import Path

import duckdb
from sklearn import linear_model

from benchmarks.implementations import OUTPUT_METRICS_SQL, Job, write_to_duckdb

# orbital's converter imports two estimators that scikit-learn 1.10 has removed. Tree models use neither.
for _removed in ("PassiveAggressiveClassifier", "PassiveAggressiveRegressor"):
    setattr(linear_model, _removed, type(_removed, (), {}))

import orbital  # noqa: E402
from orbital.types import DoubleColumnType, Int64ColumnType  # noqa: E402


def score_table(job: Job, path: str) -> dict:
    # The columns that the pipeline does not read, id and y, are passed through.
    columns = {"id": Int64ColumnType()} | dict.fromkeys([*job.numeric_columns, "y"], DoubleColumnType())
    parsed = orbital.parse_pipeline(pickle.loads(Path(path).read_bytes()), columns)
    # orbital's fastest settings: `optimize=True` adds more compile time than it saves in query time.
    select = orbital.export_sql(job.table, parsed, "duckdb", optimize=False, separate_trees=True)
    output_sql = f"SELECT id, {job.is_test_sql} AS is_test, y, variable AS predicted FROM ({select})"
    with duckdb.connect(job.url) as connection:
        write_to_duckdb(connection, output_sql)
        [(_, rmse, mae)] = connection.sql(OUTPUT_METRICS_SQL).fetchall()
    return {"rmse": rmse, "mae": mae}
