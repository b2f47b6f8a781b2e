"""A binary classification dataset and model."""

import numpy as np
import pyarrow as pa

from tests.support.reports import fit_sales


def make_churn(n=600, no="stayed", yes="left", *, whole_inputs=False):
    rng = np.random.default_rng(0)
    x = rng.integers(-1, 2, n) if whole_inputs else rng.normal(size=n).round(3)
    is_positive = rng.random(n) < 1 / (1 + np.exp(1 - 2.5 * x))
    return pa.table({"id": range(n), "x": x, "y": np.where(is_positive, yes, no)})


def fit_churn(db, table, **options):
    fit_sales(db, table, family="logistic", **options)
