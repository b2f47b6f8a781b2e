"""Handling of optional test dependencies."""

import os

import pytest


def skip_unless_ci(reason):
    """Skip the test with `reason`, or fail it in CI, where every dependency is required."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)
