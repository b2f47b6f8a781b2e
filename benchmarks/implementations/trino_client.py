"""Read the training rows with the Trino client and fit them with scikit-learn.

INSERT ... VALUES writes about 1,000 rows a second, so the cluster computes the predictions from the fitted formula.
"""

from urllib.parse import urlsplit

import numpy as np
import trino
from sklearn.linear_model import LinearRegression

from benchmarks.implementations import OUTPUT_METRICS_SQL, OUTPUT_TABLE, Job


def run_end_to_end(job: Job) -> dict:
    url = urlsplit(job.url)
    _, catalog, schema = url.path.split("/")
    with trino.dbapi.connect(
        host=url.hostname, port=url.port, user=url.username, catalog=catalog, schema=schema
    ) as connection:

        def fetch_all(sql: str) -> list:
            return connection.cursor().execute(sql).fetchall()

        train = np.array(
            fetch_all(f"SELECT y, {', '.join(job.numeric_columns)} FROM {job.table} WHERE NOT ({job.is_test_sql})")
        )
        model = LinearRegression().fit(train[:, 1:], train[:, 0])
        terms = (f"{weight:.17e} * {name}" for name, weight in zip(job.numeric_columns, model.coef_, strict=True))
        formula = " + ".join([f"{model.intercept_:.17e}", *terms])
        fetch_all(
            f"CREATE TABLE {OUTPUT_TABLE} AS SELECT id, is_test, y, {formula} AS predicted FROM ({job.select_sql})"
        )
        [(_, rmse, mae)] = fetch_all(OUTPUT_METRICS_SQL)
    return {"rmse": rmse, "mae": mae}
