"""The estimator registry."""

from regsql.estimators.registry import ESTIMATORS
from regsql.models.family import FAMILIES
from regsql.options import ALGORITHMS, FAMILY_NAMES


def test_help_lists_registered_algorithms():
    assert ("auto", *dict.fromkeys(estimator.algorithm for estimator in ESTIMATORS), "blend") == ALGORITHMS
    assert ("auto", *FAMILIES) == FAMILY_NAMES
