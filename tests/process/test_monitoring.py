"""Health, metrics and the log."""

import json
import logging
import sys
from contextlib import closing
from http.client import HTTPConnection

import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.hosting.logs import Formatter
from bot.settings import Settings
from tests.support.loopback import Table, free_port, until


def get(port, path):
    with closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        return response.status, response.read().decode()


def metrics(port):
    families = text_string_to_metric_families(get(port, "/metrics")[1])
    return {(one.name, *one.labels.values()): one.value for family in families for one in family.samples}


def test_health_and_metrics_follow_the_bot(discord, new_bot):
    port = free_port()
    new_bot(METRICS_PORT=str(port)).start()
    Table(discord, "sonne").do("fight start")
    expected = {
        ("rentgen_command_seconds_count", "answered"): 2,
        ("rentgen_posts_total", "sent"): 1,
        ("rentgen_campaigns_with_unsent_posts",): 0,
        ("rentgen_connected",): 1,
        ("rentgen_servers",): 2,
    }
    until(lambda: expected.items() <= metrics(port).items(), "the metrics count what was done")
    until(lambda: get(port, "/health")[0] == 200, "it is healthy")

    reconnecting = discord.trouble("CONNECT", held=True)
    discord.drop_gateway()
    down = (503, json.dumps({"discord": False, "database": True}))
    until(lambda: get(port, "/health") == down, "it reports the lost gateway")
    reconnecting.held = False
    until(lambda: get(port, "/health")[0] == 200, "it is healthy again")


def test_a_taken_port_is_explained(discord, new_bot):
    bot = new_bot(METRICS_PORT=str(discord.port))
    assert bot.launch().exit_code() == 1
    assert "free METRICS_PORT" in bot.log


@pytest.mark.parametrize(
    ("text", "secret"),
    [
        ("Authorization: Bot MTIz.abc.def", "MTIz.abc.def"),
        ("no such password: p@ss/word", "p@ss/word"),
        ("proxy http://gm:hunter2@127.0.0.1:3128 said no", "hunter2"),
        ("POST /api/v10/interactions/12/some-token/callback", "some-token"),
        ("PATCH /api/v10/webhooks/12/some-token?wait=1", "some-token"),
        ("{'token': 'aW50ZXJhY3Rpb246MTIz'}", "aW50ZXJhY3Rpb246MTIz"),
        (f"key {'0f' * 32}", "0f0f"),
    ],
)
def test_a_secret_is_hidden_in_a_message_and_in_a_traceback(text, secret):
    settings = Settings(discord_token="MTIz.abc.def", database_url="postgresql://gm:p%40ss%2Fword@db/rentgen")
    try:
        raise RuntimeError(text)
    except RuntimeError:
        record = logging.LogRecord("bot", logging.ERROR, "", 0, "Failed: %s", (text,), sys.exc_info())
    logged = Formatter(settings).format(record)
    assert secret not in logged
    assert logged.count("***") == 2
