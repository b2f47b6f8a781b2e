"""scikit-learn with one-hot encoding, with a grid search, and with a pretrained model."""

import pickle
from pathlib import Path

import sklearn.ensemble  # noqa: F401 (unpickling would import it inside the timed call)
from joblib import parallel_config
from scipy import sparse
from sklearn.linear_model import LinearRegression, Ridge
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, PolynomialFeatures
from threadpoolctl import threadpool_limits

from benchmarks.implementations import Job, pandas_linear
from benchmarks.implementations.pandas_linear import fit_and_predict, get_numeric_features


def run_with_text_features(job: Job) -> dict:
    def predict(job, rows):
        levels = OneHotEncoder().fit_transform(
            rows[list(job.text_columns)].astype("category").apply(lambda c: c.cat.codes)
        )
        features = sparse.hstack([sparse.csr_matrix(get_numeric_features(job, rows)), levels], format="csr")
        return fit_and_predict(LinearRegression(tol=1e-8), features, rows)

    return pandas_linear.run_end_to_end(job, predict)


def run_grid_search(job: Job) -> dict:
    pipeline = make_pipeline(PolynomialFeatures(include_bias=False), Ridge(copy_X=False))
    grid = {"polynomialfeatures__degree": [1, 2, 3], "ridge__alpha": [0.01, 1, 100]}
    search = GridSearchCV(pipeline, grid, cv=5, scoring="neg_root_mean_squared_error", n_jobs=-1)
    # The threading backend shares the arrays and keeps all allocations in the measured process.
    with parallel_config(backend="threading"), threadpool_limits(1):
        return pandas_linear.run_end_to_end(
            job, lambda job, rows: fit_and_predict(search, get_numeric_features(job, rows), rows)
        )


def score_table(job: Job, path: str) -> dict:
    model = pickle.loads(Path(path).read_bytes())
    return pandas_linear.run_end_to_end(job, lambda job, rows: model.predict(get_numeric_features(job, rows)))
