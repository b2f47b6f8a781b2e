"""Connection configuration. It may contain a password or a token, which must never be displayed."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal
from urllib.parse import unquote_plus

import sqlalchemy

from regsql.errors import UsageError

AccessMode = Literal["read", "write", "create"]
ConnectionTarget = str | sqlalchemy.URL | sqlalchemy.Engine

_SCHEME = re.compile(r"(\w+)(\+\w+)?://")
_SECRET_OPTION = re.compile(r"[?&][^=&]*(?:password|token|secret|credential|key|headers)[^=&]*=([^&]+)", re.IGNORECASE)
# Matches a service prefix such as md:, query options or credentials. One letter and a colon is a Windows drive.
_NOT_A_PATH = re.compile(r"^\w{2,}:|\?.*=|(password|token)\s*=|:.*@|://", re.IGNORECASE)


@dataclass(frozen=True)
class ConnectionConfig:
    """The database, the internal schema name, and the lock timeout in seconds."""

    db: ConnectionTarget
    schema: str
    lock_wait_seconds: float

    def __repr__(self) -> str:
        return f"Address(schema={self.schema!r})"

    @property
    def is_borrowed(self) -> bool:
        """Whether `db` is a caller-supplied SQLAlchemy engine."""
        return isinstance(self.db, sqlalchemy.Engine)

    @property
    def engine_name(self) -> str:
        if isinstance(self.db, sqlalchemy.Engine):
            return self.db.name
        if isinstance(self.db, sqlalchemy.URL):
            return self.db.get_backend_name()
        scheme = _SCHEME.match(self.db)
        return scheme[1].lower() if scheme else "duckdb"

    def redact_secrets(self, message: str) -> str:
        """Returns `message` with the secret URL options masked, since some driver errors quote them."""
        url = self.db.url if isinstance(self.db, sqlalchemy.Engine) else self.db
        for secret in _SECRET_OPTION.findall(str(url)):
            message = message.replace(secret, "***").replace(unquote_plus(secret), "***")
        return message


def require_path(text: str) -> None:
    """Raises UsageError if `text` matches `_NOT_A_PATH` and is not an existing file.

    This prevents a connection string from being used as a file name or displayed.
    """
    if _NOT_A_PATH.search(text) and not Path(text).is_file():
        raise UsageError(
            "--db is neither a file's path nor a URL that regsql knows. Write a path, "
            "duckdb:///path?setting=value or postgresql://user@host:port/database. MotherDuck is not supported."
        )
