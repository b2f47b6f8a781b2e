"""Read the rows into pandas, fit with pyfixest, and write the fitted values back."""

import pandas as pd
import pyfixest

from benchmarks.implementations import Job, pandas_linear


def preload_modules(job: Job, **_) -> None:
    """Fit a small model, because the first call to `feols` imports and compiles code."""
    rows = pd.DataFrame(
        {"y": [1.0, 3, 2, 5, 4, 9], "x": [1.0, 2, 4, 3, 8, 5], "a": [1, 1, 1, 2, 2, 2], "b": [1, 2, 3] * 2}
    )
    pyfixest.feols("y ~ x | a + b", rows, {"CRV1": "a"})


def run_fixed_effects(job: Job, absorb: list[str], cluster: str) -> dict:
    coefficients = {}

    def predict(job: Job, rows: pd.DataFrame):
        formula = f"y ~ {' + '.join(job.numeric_columns)} | {' + '.join(absorb)}"
        model = pyfixest.feols(formula, rows, {"CRV1": cluster}, copy_data=False, store_data=False)
        coefficients.update(estimate=model.coef().iloc[0], std_error=model.se().iloc[0])
        return rows["y"].to_numpy() - model.resid()

    return pandas_linear.run_end_to_end(job, predict) | coefficients
