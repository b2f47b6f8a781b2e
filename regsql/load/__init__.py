"""Parse files and data frames into DuckDB queries: detect the header and infer the column types."""
