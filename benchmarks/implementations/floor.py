"""The lower bound of regsql's method: one scan for the Gram matrix, one INSERT, and one query for RMSE and MAE.

It omits cross-validation, sampling, prediction intervals, validation and catalog writes, and does not handle NULLs.
"""

from collections.abc import Sequence
from itertools import combinations_with_replacement

import duckdb
import numpy as np
import psycopg
import pyarrow as pa
from threadpoolctl import threadpool_limits

from benchmarks.implementations import OUTPUT_METRICS_SQL, OUTPUT_TABLE, Job


def run_on_duckdb(job: Job, degree: int = 1) -> dict:
    """Stream the training rows and accumulate the Gram matrix of all terms up to `degree` with BLAS."""
    feature_indexes = range(len(job.numeric_columns))
    products = [p for d in range(degree + 1) for p in combinations_with_replacement(feature_indexes, d)]
    gram, block = np.zeros((len(products) + 1,) * 2), np.ones((len(products) + 1, 8192))
    parent_indexes = [products.index(product[:-1]) for product in products]
    with duckdb.connect(job.url) as connection, threadpool_limits(1, "blas"):
        select = f"SELECT {', '.join(job.numeric_columns)}, y FROM {job.table} WHERE NOT {job.is_test_sql}"
        for batch in connection.sql(select).to_arrow_reader(block.shape[1]):
            columns, rows = list(map(np.from_dlpack, batch.columns)), block[:, : len(batch)]
            for i, product in enumerate(products[1:], 1):
                np.multiply(rows[parent_indexes[i]], columns[product[-1]], out=rows[i])
            rows[-1] = columns[-1]
            gram += rows @ rows.T
        terms = [" * ".join(job.numeric_columns[i] for i in product) or "1" for product in products]
        return _write_to_duckdb(connection, job, _build_prediction_sql(terms, _solve_normal_equations(gram)), job.table)


def run_grouped(job: Job, by: str) -> dict:
    terms = ["1", *job.numeric_columns]
    with duckdb.connect(job.url) as connection:
        group_sums = connection.sql(
            f"SELECT {by}, {_build_sums_sql(terms)} FROM {job.table} WHERE NOT {job.is_test_sql} GROUP BY 1"
        )
        groups, *sums = group_sums.to_arrow_table().combine_chunks().to_batches()[0].columns
        weights = _solve_normal_equations(
            _unpack_gram(np.column_stack(list(map(np.from_dlpack, sums))), len(terms) + 1)
        ).T.copy()
        columns = [pa.Array.from_buffers(pa.float64(), len(w), [None, pa.py_buffer(w)]) for w in weights]
        names = [f"w{i}" for i in range(len(terms))]
        connection.register("weights", pa.Table.from_arrays([groups, *columns], [by, *names]).__arrow_c_stream__())
        predicted = " + ".join(map("{} * {}".format, names, terms, strict=True))
        return _write_to_duckdb(connection, job, predicted, f"{job.table} JOIN weights USING ({by})")


def run_on_postgresql(job: Job) -> dict:
    terms = ["1", *job.numeric_columns]
    with psycopg.connect(job.url, options="-c jit=off") as connection:
        sums = connection.execute(
            f"SELECT {_build_sums_sql(terms)} FROM {job.table} WHERE NOT {job.is_test_sql}"
        ).fetchone()
        return _write_predictions(
            connection,
            job,
            _build_prediction_sql(terms, _solve_normal_equations(_unpack_gram(np.array(sums), len(terms) + 1))),
            job.table,
        )


def _build_sums_sql(terms: Sequence[str]) -> str:
    pairs = combinations_with_replacement([*terms, "y"], 2)
    return ", ".join(f"CAST(SUM({b if a == '1' else f'{a} * {b}'}) AS FLOAT8)" for a, b in pairs)


def _unpack_gram(sums: np.ndarray, size: int) -> np.ndarray:
    gram, (left, right) = np.empty((*sums.shape[:-1], size, size)), np.triu_indices(size)
    gram[..., left, right] = gram[..., right, left] = sums
    return gram


def _solve_normal_equations(gram: np.ndarray) -> np.ndarray:
    return np.linalg.solve(gram[..., :-1, :-1], gram[..., :-1, -1:])[..., 0]


def _build_prediction_sql(terms: Sequence[str], weights: np.ndarray) -> str:
    return " + ".join(f"{term} * CAST('{w}' AS FLOAT8)" for term, w in zip(terms, weights.tolist(), strict=True))


def _write_to_duckdb(connection, job: Job, predicted: str, source: str) -> dict:
    connection.execute("SET preserve_insertion_order = false")
    return _write_predictions(connection, job, predicted, source, " USING COMPRESSION uncompressed")


def _write_predictions(connection, job: Job, predicted: str, source: str, storage: str = "") -> dict:
    columns = ("id BIGINT", "is_test BOOLEAN", "y FLOAT8", "predicted FLOAT8")
    connection.execute(f"CREATE TABLE {OUTPUT_TABLE} ({', '.join(column + storage for column in columns)})")
    connection.execute(f"INSERT INTO {OUTPUT_TABLE} SELECT id, {job.is_test_sql}, y, {predicted} FROM {source}")
    _, rmse, mae = connection.execute(OUTPUT_METRICS_SQL).fetchone()
    return {"rmse": rmse, "mae": mae}
