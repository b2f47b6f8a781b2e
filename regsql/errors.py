"""Exceptions and the model warning record. Each message names the object, the cause and the next step."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class RegsqlError(Exception):
    """A rejected request. Nothing was changed."""


class UsageError(RegsqlError):
    """An option is malformed, or two options conflict."""


class DatabaseError(RegsqlError):
    """A statement failed in the database, or the connection timed out."""


class LockTimeoutError(DatabaseError):
    """Waiting for a table lock that another session holds exceeded the lock timeout."""


def suggest_name(requested: str, available: Iterable[str]) -> str:
    """Return a hint for a "not found" error: the closest match to `requested`, or else a list of `available` names."""
    by_casefold = {name.casefold(): name for name in available}
    if close_matches := get_close_matches(requested.casefold(), by_casefold, n=1):
        return f'Did you mean "{by_casefold[close_matches[0]]}"?'
    return f"Choose from: {format_names(by_casefold.values())}." if by_casefold else "There are none yet."


def format_names(names: Iterable[str], max_count: int = 12) -> str:
    """Return `names` quoted and comma-separated, truncated after `max_count`."""
    quoted = [f'"{name}"' for name in names]
    return ", ".join(quoted[:max_count]) + (f" and {len(quoted) - max_count:,} more" if len(quoted) > max_count else "")


def resolve_name(requested: str, available: Iterable[str]) -> str | None:
    """Return the exact match for `requested` in `available`, else its unique case-insensitive match, else None."""
    matches = [name for name in available if name.casefold() == requested.casefold()]
    if requested in matches:
        return requested
    if len(matches) > 1:
        raise RegsqlError(f'"{requested}" could be any of {format_names(matches)}. Give it in its exact letter case.')
    return matches[0] if matches else None


@dataclass(frozen=True)
class ModelWarning:
    """One row of the `warnings` view. `code` is a stable identifier for programs; `message` is human-readable."""

    code: str
    message: str
    feature: str | None = None
