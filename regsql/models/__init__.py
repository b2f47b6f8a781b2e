"""Trained models as immutable data that serializes to JSON and compiles to SQL."""
