"""Grants and ownership. The base class is for engines whose privileges regsql cannot manage."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from regsql.engines.connection import Engine
from regsql.engines.dialect import Table
from regsql.errors import RegsqlError


@dataclass(frozen=True)
class Grant:
    """One privilege on a table or view, or on one of its columns."""

    role: str | None  # None means PUBLIC.
    privilege: str
    grantable: bool
    column: str | None


@dataclass(frozen=True)
class Dependencies:
    """Properties of the relations and functions that a SELECT depends on."""

    is_protected: bool  # whether they include a table under row-level security, or a copy of such rows
    calls_functions: bool  # whether they include a user-defined function, which can read tables through dynamic SQL


class Privileges:
    supports_grants: ClassVar[bool] = False

    def __init__(self, engine: Engine, hint: str = "") -> None:
        """`hint` tells the user how to share the views on an engine without grants."""
        self.engine = engine
        self.dialect = engine.dialect
        self._hint = hint

    def require_role(self, role: str) -> None:
        raise RegsqlError(f"{self.dialect.name} has no grants that regsql can set. {self._hint}")

    def grant_select(self, role: str, names: Sequence[str]) -> None:
        """Grants `role` SELECT on the internal tables and views in `names`."""
        self.require_role(role)

    def revoke_select(self, role: str, names: Sequence[str]) -> None:
        self.require_role(role)

    def can_select(self, name: str, role: str | None = None) -> bool:
        """Returns whether `role`, by default the current role, can select from the internal relation `name`."""
        return True

    def list_grants(self, table: Table) -> list[Grant]:
        """Returns the grants on `table` to roles other than its owner."""
        return []

    def restore_grants(self, table: Table, grants: Sequence[Grant]) -> None:
        """Reapplies `grants` to the recreated `table`."""
        return

    def revoke_defaults(self, table: Table) -> list[str]:
        """Revokes the grants on `table` that came from default privileges, and returns the affected roles."""
        return []

    def inspect_probe(self, probe: str, protected_copies: Sequence[Table]) -> Dependencies | None:
        """Returns the dependencies of the SELECT `probe`, or None if it fails. Call it outside a transaction."""
        return Dependencies(is_protected=False, calls_functions=False)

    def track_reads(self) -> None:
        """Makes `has_read_protected_rows` detect every relation that a function reads in this transaction."""
        return

    def has_read_protected_rows(self, protected_copies: Sequence[Table]) -> bool:
        """Returns whether this transaction has read a table under row-level security, or a copy of such rows."""
        return False

    def set_security_barrier(self, view: Table) -> None:
        """Prevents a reader's predicates from being evaluated on rows that `view` filters out."""
        return

    def transfer_ownership(self, names: Sequence[str]) -> None:
        """Transfers the internal relations in `names` to the role that owns the other internal relations."""
        return
