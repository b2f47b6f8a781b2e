"""Cross-validation folds."""

import numpy as np

from regsql.estimators.moments import Moments


def test_training_sets_aggregate_expected_folds():
    rows = np.array([[1.0, 10, 100]])
    moments = Moments(rows[..., None, None], rows)
    assert moments.build_training_sets(forward=False).row_counts.tolist() == [[110, 101, 11, 111]]
    assert moments.build_training_sets(forward=True).row_counts.tolist() == [[0, 1, 11, 111]]
