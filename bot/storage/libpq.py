"""Translating a PostgreSQL URL's libpq parameters for asyncpg."""

import ssl
from typing import Any
from urllib.parse import urlencode

import sqlalchemy as sa

# SQLAlchemy and asyncpg take these by the same names.
_KEYWORDS = ("host", "port", "user", "password", "database", "ssl")
# These tune libpq or another client. asyncpg has no counterpart, and the server would refuse them.
_UNSUPPORTED = (
    *("channel_binding", "require_auth", "gssencmode", "sslcompression", "sslsni", "sslcertmode"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("load_balance_hosts", "hostaddr", "fallback_application_name", "client_encoding"),
    *("connection_limit", "pool_timeout", "supa"),
)
# These ask for what every connection does anyway.
_FOR_POOLERS = ("pgbouncer", "prepared_statement_cache_size", "statement_cache_size")


def unsupported(url: sa.URL) -> list[str]:
    return [name for name in url.query if name in _UNSUPPORTED]


def for_asyncpg(url: sa.URL) -> tuple[sa.URL, dict[str, Any]]:
    """Return the URL for SQLAlchemy, and the arguments to connect with.

    asyncpg reads the rest as libpq would: it handles `sslrootcert` and the like, and sends any other, such
    as `application_name`, to the server.
    """
    rest = {name: values[-1] for name, values in url.normalized_query.items() if name not in _KEYWORDS}
    arguments: dict[str, Any] = {}
    if (seconds := float(rest.pop("connect_timeout", 0))) > 0:
        arguments["timeout"] = seconds
    if rest.get("sslrootcert") == "system":
        del rest["sslrootcert"]
        arguments["ssl"] = ssl.create_default_context()
    ignored = (*_UNSUPPORTED, *_FOR_POOLERS)
    if query := urlencode({name: value for name, value in rest.items() if name not in ignored}):
        arguments["dsn"] = f"postgresql://?{query}"
    return url.difference_update_query(url.query.keys() - _KEYWORDS), arguments
