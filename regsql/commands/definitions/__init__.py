"""Declarative model definitions, read from the database or from a TOML file."""
