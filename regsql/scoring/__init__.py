"""Scoring: prediction SQL, feature contributions and input checks."""
