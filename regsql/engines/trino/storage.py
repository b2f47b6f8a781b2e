"""Trino storage. Each change is one atomic commit of an Iceberg table."""

import math
from collections.abc import Iterator, Sequence

import pyarrow as pa

from regsql.engines.connection import compute_short_hash
from regsql.engines.dialect import Table
from regsql.engines.storage import Storage
from regsql.engines.trino.dialect import TrinoDialect
from regsql.engines.trino.iceberg_types import cast_to_iceberg_types
from regsql.errors import DatabaseError, RegsqlError

_BATCH_CHARS = 400_000
_GLUE_VIEW_BYTES = 409_600
# Trino reformats a view's SQL and stores it as base64-encoded JSON, which increases its size by a factor below 4.
_SAFE_VIEW_BYTES = _GLUE_VIEW_BYTES // 4
_NON_FINITE_LITERALS = {"nan": "NaN", "inf": "Infinity", "-inf": "-Infinity"}


class TrinoStorage(Storage):
    dialect: TrinoDialect
    grace_seconds = 600

    def append_rows(self, table: Table, rows: pa.RecordBatchReader) -> int:
        types = {column.name: column.type for column in self.engine.tables.list_columns(table)}
        names = rows.schema.names
        casts = ", ".join(f"CAST(r[{i}] AS {types[name.lower()]})" for i, name in enumerate(names, 1))
        insert = f"INSERT INTO {self.dialect.quote_table(table)} ({', '.join(map(self.dialect.quote_name, names))})"
        written = 0
        for batch in _iter_text_batches(rows):
            values = self.dialect.format_json_constant(batch, "ARRAY(ARRAY(VARCHAR))")
            written += self.engine.execute_dml(f"{insert} SELECT {casts} FROM UNNEST({values}) AS batch (r)")
        return written

    def create_temp_table(self, name: str, select: str) -> str:
        """Returns `select` as a subquery, because creating a table on Trino costs more than rerunning it."""
        return f"({select}) AS {name}"

    def reclaim_space(self, tables: Sequence[Table]) -> None:
        retentions = {catalog: self._fetch_retention_seconds(catalog) for catalog in {each.catalog for each in tables}}
        for table in tables:
            if (seconds := retentions[table.catalog]) is not None:
                procedure = f"expire_snapshots(retention_threshold => '{seconds}s')"
                self.engine.execute(f"ALTER TABLE {self.dialect.quote_table(table)} EXECUTE {procedure}")

    def _fetch_retention_seconds(self, catalog: str | None) -> int | None:
        """Returns the minimum snapshot retention of `catalog` in seconds, at least `grace_seconds`.

        Returns None if `catalog` is not an Iceberg catalog.
        """
        name = f"{catalog or self.engine.catalog}.expire_snapshots_min_retention"
        settings = {
            row[0]: row[1] for row in self.engine.fetch_all(f"SHOW SESSION LIKE {self.dialect.quote_text(name)}")
        }
        if name not in settings:
            return None
        milliseconds = self.engine.fetch_scalar(
            f"SELECT TO_MILLISECONDS(PARSE_DURATION({self.dialect.quote_text(settings[name])}))"
        )
        return math.ceil(max(float(milliseconds) / 1000, self.grace_seconds))

    def write_table(self, table: Table, select: str, comment: str, dropped: Sequence[str] = ()) -> None:
        self.create_table_as(table, select, self.engine.tables.read_comment(table) or comment, replacing=True)

    def create_table_as(self, table: Table, select: str, comment: str | None, *, replacing: bool) -> int:
        """Creates `table` from `select` in one commit, widening each column to an Iceberg type."""
        self._ensure_default_schema(table)
        create = "CREATE OR REPLACE TABLE" if replacing else "CREATE TABLE"
        commented = f" COMMENT {self.dialect.quote_text(comment)}" if comment else ""
        rows = cast_to_iceberg_types(self.dialect, select, self.engine.describe_query(select))
        return self.engine.execute_dml(f"{create} {self.dialect.quote_table(table)}{commented} AS {rows}")

    def write_view(self, view: Table, select: str, comment: str, *, security_invoker: bool = False) -> None:
        self._ensure_default_schema(view)
        options = f"COMMENT {self.dialect.quote_text(comment)} SECURITY {'INVOKER' if security_invoker else 'DEFINER'}"
        rows = cast_to_iceberg_types(self.dialect, select, self.engine.describe_query(select))
        self.engine.execute(f"CREATE OR REPLACE VIEW {self.dialect.quote_table(view)} {options} AS {rows}")

    def check_view_size(self, view: Table, select: str) -> None:
        """Raises RegsqlError if `select` exceeds `_SAFE_VIEW_BYTES` and a trial CREATE VIEW fails.

        The trial uses a temporary name. It is needed because a catalog's metastore type cannot be queried in SQL.
        """
        size = len(select.encode())
        if size <= _SAFE_VIEW_BYTES:
            return
        probe = Table(view.schema, f"regsql_probe_{compute_short_hash(view.name)}", view.catalog)
        try:
            self.write_view(probe, select, "A size check by regsql. It can be dropped.", security_invoker=True)
        except DatabaseError as error:
            raise RegsqlError(
                f'Cannot create the view "{self.engine.tables.format_name(view)}", whose SQL has {size:,} bytes. '
                f"AWS Glue limits a view to {_GLUE_VIEW_BYTES:,} bytes after base64 encoding. If the size is the "
                f"cause, use --into in place of --view, or fit a model with fewer trees or leaves. {error}"
            ) from None
        self.drop_view(probe)

    def _ensure_default_schema(self, table: Table) -> None:
        tables = self.engine.tables
        if table.catalog is None and table.schema in tables.search_path and table.schema not in tables.list_schemas():
            self.engine.execute(f"CREATE SCHEMA IF NOT EXISTS {self.dialect.quote_name(table.schema)}")

    def _execute_all(self, statements: Sequence[str]) -> None:
        for sql in statements:
            self.engine.execute(sql)


def _iter_text_batches(rows: pa.RecordBatchReader) -> Iterator[list[list[str | None]]]:
    """Yields `rows` as strings that Trino can cast to the column types, in batches of about `_BATCH_CHARS`."""
    batch: list[list[str | None]] = []
    size = 0
    for part in rows:
        for row in zip(*(column.to_pylist() for column in part.columns), strict=True):
            texts = list(map(_format_value, row))
            batch.append(texts)
            size += sum(len(text or "") + 5 for text in texts)
            if size > _BATCH_CHARS:
                yield batch
                batch, size = [], 0
    if batch:
        yield batch


def _format_value(value: object) -> str | None:
    return value if value is None or isinstance(value, str) else _NON_FINITE_LITERALS.get(str(value), str(value))
