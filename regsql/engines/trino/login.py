"""Opens a connection to Trino through SQLAlchemy. Passwords and tokens are sent only over TLS."""

import copy
from functools import partial
from typing import Any

import sqlalchemy
from sqlalchemy.pool import NullPool

from regsql.engines.config import ConnectionTarget
from regsql.errors import RegsqlError

_CREDENTIAL_OPTIONS = {"access_token", "cert", "externalAuthentication", "extra_credential"}
_INVALID_URL_MESSAGE = "--db is not a valid URL. Write trino://user@host:8080/catalog, or .../catalog/schema."
_PLAINTEXT_MESSAGE = "regsql does not send a password or a token to Trino over plain HTTP."


def create_sqlalchemy_engine(db: ConnectionTarget) -> sqlalchemy.Engine:
    if isinstance(db, sqlalchemy.Engine):
        return db
    try:
        url = sqlalchemy.make_url(db)
    except ValueError, sqlalchemy.exc.ArgumentError:
        raise RegsqlError(_INVALID_URL_MESSAGE) from None
    if not url.database or not url.username or "@" in f"{url.host or '@'}{url.database}":
        raise RegsqlError(_INVALID_URL_MESSAGE)
    has_credentials = bool(
        url.password
        or _CREDENTIAL_OPTIONS & url.query.keys()
        or "authorization" in str(url.query.get("http_headers")).lower()
    )
    # The driver ignores http_scheme in a URL, so it is passed in `connect_args`.
    scheme = str(url.query.get("http_scheme", "https" if has_credentials or url.port == 443 else "http")).lower()
    if scheme not in ("http", "https"):
        raise RegsqlError("http_scheme in --db must be http or https.")
    if has_credentials and scheme == "http":
        raise RegsqlError(f"{_PLAINTEXT_MESSAGE} Leave http_scheme=http out.")
    options = {"http_scheme": scheme, "legacy_prepared_statements": False}
    try:
        return sqlalchemy.create_engine(url, connect_args=options, poolclass=NullPool)
    except sqlalchemy.exc.NoSuchModuleError:
        raise ModuleNotFoundError("No module named 'trino'") from None
    except ValueError:  # The error message could contain an option's value.
        raise RegsqlError(f"{_INVALID_URL_MESSAGE} Options such as verify and session_properties are JSON.") from None


def require_tls_for_credentials(connection: Any) -> None:
    """Raises RegsqlError if the unused `connection`, possibly the caller's, would send credentials over HTTP."""
    headers = {name.lower() for name in connection.http_headers or {}}
    has_credentials = connection.auth or connection.extra_credential or "authorization" in headers
    if has_credentials and connection.http_scheme != "https":
        raise RegsqlError(f'{_PLAINTEXT_MESSAGE} Make the engine with connect_args={{"http_scheme": "https"}}.')


def pin_ca_bundle(connection: Any) -> None:
    """Prevents `requests` from overriding the `verify` option of `connection` with REQUESTS_CA_BUNDLE."""
    http = connection._http_session = copy.copy(connection._http_session)
    http.request = partial(http.request, verify=http.verify)
