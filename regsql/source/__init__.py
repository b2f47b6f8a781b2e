"""Queries on a source table: columns, samples, category levels and aggregates."""
