import ssl

from bot.storage import libpq
from bot.storage.engines import database_url


def connection(query):
    url, arguments = libpq.for_asyncpg(database_url(f"postgres://gm@db.example/rentgen?{query}"))
    return dict(url.query), arguments


def test_certificates_and_the_timeout_reach_the_driver():
    assert connection(
        "sslmode=verify-full&sslrootcert=/my%20ca.pem&connect_timeout=7&channel_binding=require"
    ) == (
        {"ssl": "verify-full"},
        {"timeout": 7, "dsn": "postgresql://?sslrootcert=%2Fmy+ca.pem"},
    )


def test_the_systems_certificates_verify_the_server():
    context = connection("sslrootcert=system&connect_timeout=0")[1]["ssl"]
    assert (context.verify_mode, context.check_hostname) == (ssl.CERT_REQUIRED, True)


def test_a_socket_is_named_as_before():
    assert connection("host=/run/postgresql&ssl=disable") == (
        {"host": "/run/postgresql", "ssl": "disable"},
        {},
    )
