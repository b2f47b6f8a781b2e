"""A consistent snapshot of all tables that a run reads.

REPEATABLE READ is not sufficient. A table appears empty to a snapshot taken before a TRUNCATE committed, as does a
table that was swapped in by a rename or attached as a partition. LOCK TABLE would prevent that, but cannot lock a
materialized view or a table with only column grants. So probes acquire the locks, and the snapshot is kept only if no
locked relation has been replaced since the snapshot was taken.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from regsql.engines.connection import Engine
from regsql.errors import DatabaseError, LockTimeoutError

# The user-defined tables, views and indexes that this transaction has locked.
LOCKED_RELATIONS_SQL = "SELECT relation FROM pg_locks WHERE pid = pg_backend_pid() AND relation >= 16384"
# pg_class is read as of the snapshot, while these functions return the latest committed state.
_REWRITTEN = "c.relkind IN ('r', 'm') AND c.relfilenode <> pg_relation_filenode(c.oid)"
_SWAPPED = (
    "c.oid IS NULL OR c.relname <> (pg_identify_object_as_address('pg_class'::regclass, c.oid, 0)).object_names[2] "
    "OR (c.relkind = 'r' AND c.relispartition <> (pg_partition_root(c.oid) IS NOT NULL))"
)
_MAX_ATTEMPTS = 10


@contextmanager
def open_stable_snapshot(engine: Engine, probes: Sequence[str]) -> Iterator[None]:
    replaced = None
    for _ in range(_MAX_ATTEMPTS):
        # Running the probes before the snapshot waits for any reload in progress.
        valid_probes = [probe for probe in probes if try_probe(engine, probe)]
        with engine.begin_transaction():
            for probe in valid_probes:
                engine.execute(probe)
            if replaced := _find_locked_relation(engine, f"({_REWRITTEN}) OR {_SWAPPED}"):
                continue
            yield
            # A function may have read a table that no probe had locked.
            if replaced := _find_locked_relation(engine, _REWRITTEN):
                raise _build_reload_error(replaced)
            return
    raise _build_reload_error(replaced)


def _build_reload_error(table: str | None) -> DatabaseError:
    return DatabaseError(f"{table} was reloaded while the run was reading it. Nothing was changed; try again.")


def try_probe(engine: Engine, probe: str) -> bool:
    """Returns whether `probe` succeeds. If it fails, the step that reads the table reports the error."""
    try:
        engine.execute(probe)
    except LockTimeoutError:
        raise
    except DatabaseError:
        engine.check_timeout()
        return False
    return True


def _find_locked_relation(engine: Engine, condition: str) -> str | None:
    name: str | None = engine.fetch_scalar(
        f"SELECT relation::regclass::text FROM ({LOCKED_RELATIONS_SQL}) AS locked "
        f"LEFT JOIN pg_class AS c ON c.oid = relation WHERE {condition}"
    )
    return name
