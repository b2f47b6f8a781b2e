"""Connects to PostgreSQL through SQLAlchemy, without displaying a password or sending it in cleartext."""

import os
import re
from typing import Any

import sqlalchemy
from sqlalchemy.pool import NullPool

from regsql.engines.config import ConnectionTarget
from regsql.errors import RegsqlError

_MIN_LIBPQ_FOR_REQUIRE_AUTH = 160000  # libpq 16


def parse_connection_settings(db: ConnectionTarget) -> dict[str, Any]:
    """Returns the libpq settings for `db`. A URL string is parsed by libpq, so it is interpreted as in psql."""
    if isinstance(db, sqlalchemy.Engine):
        return dict(db.dialect.create_connect_args(db.url)[1])
    import psycopg
    from psycopg.conninfo import conninfo_to_dict

    if isinstance(db, sqlalchemy.URL):
        return parse_connection_settings(
            sqlalchemy.create_engine(db.set(drivername="postgresql+psycopg"), poolclass=NullPool)
        )
    try:
        settings: dict[str, Any] = conninfo_to_dict("postgresql://" + db.partition("://")[2].replace(" ", "%20"))
    except psycopg.Error:  # The driver's error message would contain the URL.
        settings = {"host": "@"}
    # An unescaped @ or / moves part of the password into the host, port or database name, which error messages
    # include.
    has_unescaped_password = "@" in settings.get("host", "") or re.match(r"[^/]*//[^/@]*:[^/@]*/[^?]*@", db)
    if has_unescaped_password or not re.fullmatch(r"[\d,]*", settings.get("port", "")):
        raise RegsqlError(
            "--db is not a valid URL. Write postgresql://user:password@host:port/database, "
            "with any @, / or % in the password percent-encoded, or set PGPASSWORD."
        )
    return settings


def format_connection_label(settings: dict[str, Any]) -> str:
    endpoint = ":".join(str(settings[part]) for part in ("host", "port") if part in settings)
    return f"PostgreSQL at {endpoint or 'the default host'}/{settings.get('dbname', '')}"


def open_connection(settings: dict[str, Any]) -> sqlalchemy.Connection:
    """Connects with psycopg. Cleartext password authentication is allowed only over TLS."""
    import psycopg

    defaults = {"connect_timeout": os.environ.get("PGCONNECT_TIMEOUT", "10"), "fallback_application_name": "regsql"}
    settings = defaults | settings | {"client_encoding": "UTF8", "prepare_threshold": None}
    sslmode = settings.get("sslmode", os.environ.get("PGSSLMODE", "prefer"))
    has_auth_settings = {"require_auth", "service"} & settings.keys() or {
        "PGREQUIREAUTH",
        "PGSERVICE",
    } & os.environ.keys()
    if sslmode not in ("allow", "prefer") or has_auth_settings or psycopg.pq.version() < _MIN_LIBPQ_FOR_REQUIRE_AUTH:
        return _create_connection(settings)
    try:
        return _create_connection(settings | {"require_auth": "!password"})
    except sqlalchemy.exc.OperationalError as error:
        if '"!password"' not in str(error.orig):
            raise
    try:
        return _create_connection(settings | {"sslmode": "require"})  # libpq ignores this on a Unix socket.
    except sqlalchemy.exc.OperationalError as error:
        if "SSL" not in str(error.orig):
            raise
        raise RegsqlError(
            f"{format_connection_label(settings)} asks for the password in the clear, and offers no TLS. "
            "Turn on TLS or SCRAM there. If the network is private, add ?sslmode=disable to --db."
        ) from None


def _create_connection(settings: dict[str, Any]) -> sqlalchemy.Connection:
    options = {"connect_args": settings, "poolclass": NullPool, "use_native_hstore": False}
    return sqlalchemy.create_engine("postgresql+psycopg://", **options).connect()
