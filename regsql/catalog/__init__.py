"""The internal tables: schema, versions, runs, activation and pruning."""
