"""Read the rows as Arrow, fit with polars-ds, and write the predictions back."""

import polars as pl
import polars_ds

from benchmarks.implementations import Job
from benchmarks.implementations.arrow_io import transform_table


def run_end_to_end(job: Job, by: str | None = None) -> dict:
    output = transform_table(job, lambda rows: _score_rows(job, pl.from_arrow(rows, rechunk=False), by).to_arrow())
    return _compute_metrics(pl.from_arrow(output, rechunk=False))


def _score_rows(job: Job, rows: pl.DataFrame, by: str | None) -> pl.DataFrame:
    if text_columns := [name for name in job.text_columns if name != by]:
        rows = rows.to_dummies(text_columns, drop_first=True)
    features = [name for name in rows.columns if name not in ("id", "y", "is_test", by)]
    train = rows.lazy().filter(~pl.col("is_test"))
    # With its default tolerance, polars-ds treats a wide design matrix as singular and returns NULL.
    fit = polars_ds.lin_reg(*map(pl.col, features), target="y", add_bias=True, singular_x_tol=0.0).alias("weights")
    if by:
        weights = [pl.col(f"w{i}") for i in range(len(features) + 1)]
        weight_columns = (pl.col("weights").list.get(i).alias(f"w{i}") for i in range(len(weights)))
        source = rows.lazy().join(train.group_by(by).agg(fit).select(by, *weight_columns), on=by)
    else:
        weights, source = train.select(fit).collect().item().to_list(), rows.lazy()
    predicted = sum((pl.col(name) * weight for name, weight in zip(features, weights[:-1], strict=True)), weights[-1])
    return source.select("id", "is_test", "y", predicted=predicted).collect()


def _compute_metrics(rows: pl.DataFrame) -> dict:
    error = pl.col("predicted") - pl.col("y")
    errors = rows.lazy().filter("is_test").select(rmse=error.pow(2).mean().sqrt(), mae=error.abs().mean())
    return errors.collect().row(0, named=True)
