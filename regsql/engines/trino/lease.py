"""A lease-based lock for Trino: a view that holds the lease's expiry time, by the cluster's clock."""

import random
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from regsql.engines.connection import compute_short_hash
from regsql.errors import DatabaseError

if TYPE_CHECKING:
    from regsql.engines.trino.connection import Trino

LEASE_SECONDS = 25
_RENEWAL_SECONDS = 5


class Lease:
    def __init__(self, engine: Trino, resource: str) -> None:
        self.engine = engine
        self._prefix = f"lease_{compute_short_hash(resource)}_"
        self._name = self._prefix + engine.client_id

    def try_acquire(self) -> bool:
        """Returns whether the lease was acquired.

        Each client creates its view before listing the others, so one of two concurrent clients detects the conflict.
        """
        engine = self.engine
        with engine.translate_errors():
            self._renew_lease()
        views = engine.tables.list_relations(engine.schema)
        others = [name for name in views if name.startswith(self._prefix) and name != self._name]
        if not any(map(self._is_live, others)):
            return True
        engine.execute(f"DROP VIEW {engine.qualify_internal(self._name)}")
        time.sleep(random.random())
        return False

    @contextmanager
    def keep_alive(self) -> Iterator[None]:
        """Renews the lease in a background thread, and releases it when the context exits."""
        ended = threading.Event()

        def renew_lease_periodically() -> None:
            while not ended.wait(_RENEWAL_SECONDS):
                with suppress(*self.engine.driver_errors):
                    self._renew_lease()

        renewer = threading.Thread(target=renew_lease_periodically, daemon=True)
        renewer.start()
        try:
            yield
        finally:
            ended.set()
            renewer.join()
            with suppress(DatabaseError):
                self.engine.execute(f"DROP VIEW IF EXISTS {self.engine.qualify_internal(self._name)}")

    def _renew_lease(self) -> None:
        """Extends the lease. It uses a separate cursor, so that it can run concurrently with other statements."""
        cursor = self.engine.connection.cursor()
        [(now,)] = cursor.execute("SELECT TO_UNIXTIME(NOW())").fetchall()
        is_live = f"SELECT TO_UNIXTIME(NOW()) < {now + LEASE_SECONDS:.0f} AS live"
        cursor.execute(f"CREATE OR REPLACE VIEW {self.engine.qualify_internal(self._name)} AS {is_live}").fetchall()

    def _is_live(self, name: str) -> bool:
        """Returns whether the lease `name` is unexpired. An expired lease is dropped, and its queries are killed."""
        engine, text = self.engine, self.engine.dialect.quote_text
        try:
            if engine.fetch_scalar(f"SELECT live FROM {engine.qualify_internal(name)}"):
                return True
        except DatabaseError:  # The lease is being renewed or released, so the caller must retry.
            return True
        source = text(f"regsql/{name.removeprefix(self._prefix)}")
        running = f'SELECT query_id FROM system.runtime.queries WHERE source = {source} AND "end" IS NULL'
        with suppress(DatabaseError):
            for (query,) in engine.fetch_all(running):
                engine.execute(f"CALL system.runtime.kill_query({text(query)}, 'Its regsql run has terminated.')")
        engine.execute(f"DROP VIEW IF EXISTS {engine.qualify_internal(name)}")
        return False
