"""PostgreSQL storage. Prediction rows are partitioned by model."""

import time
import uuid
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

import pyarrow as pa

from regsql.engines.connection import compute_short_hash
from regsql.engines.dialect import Table
from regsql.engines.postgresql import csv_copy
from regsql.engines.postgresql.parameters import PARAMETER_TABLE
from regsql.engines.postgresql.tables import build_oid_sql
from regsql.engines.storage import Storage
from regsql.errors import DatabaseError

if TYPE_CHECKING:
    from regsql.engines.postgresql.connection import PostgreSQL

_MIN_INDEXED_ROWS = 20_000  # A sequential scan of a smaller table takes 1 to 2 ms.
_SNAPSHOT_TIMEOUT_SECONDS = 0.5
_MIN_PARALLEL_QUERY_CHARS = 20_000  # Above this length, evaluating a query costs much more than copying its rows.


class PostgreSQLStorage(Storage):
    engine: PostgreSQL
    extra_tables = (PARAMETER_TABLE,)

    def append_rows(self, table: Table, rows: pa.RecordBatchReader) -> int:
        names = ", ".join(map(self.dialect.quote_name, rows.schema.names))
        copy = f"COPY {self.dialect.quote_table(table)} ({names}) FROM STDIN {csv_copy.FORMAT}"
        with self.engine.translate_errors(), self.engine.enter_statement():
            return self.engine.driver.copy_in(copy, csv_copy.write_csv(rows))

    def insert_select(self, table: Table, names: Iterable[str], select: str) -> int:
        if len(select) < _MIN_PARALLEL_QUERY_CHARS:
            return super().insert_select(table, names, select)
        # An INSERT runs on one core, but CREATE TABLE AS may use several.
        computed = self.create_temp_table("computed", select)
        n_rows = super().insert_select(table, names, f"SELECT * FROM {computed}")
        self.engine.execute(f"DROP TABLE {computed}")
        self._temp_tables.remove(computed)
        return n_rows

    def create_temp_table(self, name: str, select: str) -> str:
        # A temporary table needs the TEMP privilege. This unlogged table is dropped before the commit.
        table = self.engine.qualify_internal(f"{name}_{uuid.uuid4().hex}")
        self.engine.execute(f"CREATE UNLOGGED TABLE {table} AS {select}")
        self._temp_tables.add(table)
        return table

    def ensure_key_index(self, table: Table, column: str, row_count: int) -> None:
        name = self.dialect.quote_table(table)
        index = Table(table.schema, f"{table.name}_{column}")
        index_oid = build_oid_sql(self.dialect, index)
        method = self.engine.fetch_scalar(
            f"SELECT amname FROM pg_class JOIN pg_am a ON a.oid = relam WHERE pg_class.oid = {index_oid}"
        )
        if method == "brin":
            self.engine.execute(f"SELECT brin_summarize_new_values({build_oid_sql(self.dialect, index)})")
        elif method is None and row_count >= _MIN_INDEXED_ROWS:
            # Unlike DROP INDEX, CREATE INDEX does not block readers.
            using = self._choose_index_method(table, column)
            self.engine.execute(f"CREATE INDEX {self.dialect.quote_name(index.name)} ON {name} USING {using}")

    def _choose_index_method(self, table: Table, column: str) -> str:
        if column == "row_key":
            return "hash (row_key)"  # A B-tree index limits the key size.
        # For physically ordered keys, BRIN costs a third as much to build as a B-tree, and little to maintain.
        spread = self.engine.fetch_scalar(
            "SELECT AVG(width) / NULLIF(MAX(high)::numeric - MIN(low), 0) FROM ("
            "SELECT MIN(row_id) AS low, MAX(row_id) AS high, MAX(row_id)::numeric - MIN(row_id) AS width "
            f"FROM {self.dialect.quote_table(table)} TABLESAMPLE SYSTEM (2) GROUP BY (ctid::text::point)[0]) AS pages"
        )
        return "brin (row_id) WITH (pages_per_range = 16)" if spread is not None and spread < 0.01 else "btree (row_id)"

    def analyze_tables(self, tables: Sequence[Table]) -> None:
        # Without statistics the planner estimates one row. Even with statistics, it can underestimate sort costs.
        settings = "SET LOCAL default_statistics_target = 10; SET LOCAL enable_sort = off"
        self.engine.execute(f"{settings}; ANALYZE (SKIP_LOCKED) {', '.join(map(self.dialect.quote_table, tables))}")

    def reclaim_space(self, tables: Sequence[Table]) -> None:
        if tables:
            # The next run refills the freed pages. Truncating them would wait for, and then block, readers.
            vacuum = f"VACUUM (TRUNCATE false, SKIP_LOCKED) {', '.join(map(self.dialect.quote_table, tables))}"
            with self.engine.translate_errors(vacuum):
                self.engine.driver.execute(vacuum)  # VACUUM cannot run inside a transaction.

    def write_view(self, view: Table, select: str, comment: str, *, security_invoker: bool = False) -> None:
        options = " WITH (security_invoker = true)" if security_invoker else ""
        self.engine.execute(f"CREATE OR REPLACE VIEW {self.dialect.quote_table(view)}{options} AS {select}")
        self.set_comment(view, comment, "VIEW")

    def set_replica_identity(self, table: Table) -> None:
        # A published table rejects UPDATE and DELETE without a primary key or REPLICA IDENTITY FULL.
        lacks_identity = self.engine.fetch_scalar(
            "SELECT relreplident = 'd' AND pg_has_role(relowner, 'USAGE') "
            "AND NOT EXISTS (SELECT FROM pg_index WHERE indrelid = pg_class.oid AND indisprimary) "
            f"FROM pg_class WHERE oid = {build_oid_sql(self.dialect, table)}"
        )
        if lacks_identity:
            alter = f"ALTER TABLE {self.dialect.quote_table(table)} REPLICA IDENTITY FULL"
            self.engine.run_exclusive_ddl(lambda: self.engine.execute(alter))

    def get_partition(self, table: str, model: str) -> Table:
        return Table(self.engine.schema, f"{table}_{compute_short_hash(model)}")

    def list_partitions(self, table: str) -> list[str]:
        parent = build_oid_sql(self.dialect, Table(self.engine.schema, table))
        names = f"SELECT relname FROM pg_inherits JOIN pg_class AS p ON p.oid = inhrelid WHERE inhparent = {parent}"
        return [name for (name,) in self.engine.fetch_all(names)]

    def add_partition(self, table: str, model: str) -> None:
        partition = self.get_partition(table, model)
        name, parent = self.dialect.quote_table(partition), self.engine.qualify_internal(table)
        if not self.engine.tables.has_table(partition):
            # Unlike CREATE TABLE ... PARTITION OF, ATTACH does not wait for readers of the parent.
            self.engine.execute(
                f"CREATE TABLE {name} (LIKE {parent}); ALTER TABLE {name} REPLICA IDENTITY FULL; "
                f"ALTER TABLE {parent} ATTACH PARTITION {name} FOR VALUES IN ({self.dialect.quote_text(model)})"
            )
            self.engine.privileges.revoke_defaults(partition)
        self.engine.privileges.transfer_ownership([partition.name])

    def drop_partition(self, table: str, model: str) -> None:
        # The partition is empty. If a long-running query locks it, it is kept, since a pending DROP would block
        # readers.
        with suppress(DatabaseError):
            name = self.dialect.quote_table(self.get_partition(table, model))
            if self._wait_for_older_snapshots():
                self.engine.execute(f"SET LOCAL lock_timeout = 200; DROP TABLE {name}")

    def _wait_for_older_snapshots(self) -> bool:
        """Returns whether all older snapshots ended within `_SNAPSHOT_TIMEOUT_SECONDS`.

        DROP TABLE is not MVCC-safe, so those snapshots would no longer see the table's rows.
        """
        select = (
            "SELECT pid, backend_xmin::text FROM pg_stat_activity WHERE datname = current_database() "
            "AND pid <> pg_backend_pid() AND usesysid IS NOT NULL AND age(backend_xmin) > 0"
        )
        snapshots, deadline = set(self.engine.fetch_all(select)), time.monotonic() + _SNAPSHOT_TIMEOUT_SECONDS
        while snapshots and time.monotonic() < deadline:
            time.sleep(0.02)
            snapshots &= set(self.engine.fetch_all(select))
        return not snapshots
