"""Whatever stops `rentgen run` says what to do. The fixture fails on a traceback or the token in a log."""

import base64
import sqlite3
import ssl
from contextlib import closing
from types import SimpleNamespace

import aiohttp
import pytest
import yarl
from discord import Permissions

from bot.hosting.connecting import explain_discord_errors
from bot.settings import Settings
from bot.text.renderer import Renderer
from rules.text.phrases import Phrase, Refusal
from tests.support.cast import RAIDER
from tests.support.loopback import Table, free_port
from tests.support.loopback.models import APP_ID
from tests.support.loopback.process import RENTGEN

DOCTOR = f"{RENTGEN} doctor"


def refusal(bot):
    assert bot.launch().exit_code() == 1
    return bot.log


def nowhere(scheme="http"):
    return f"{scheme}://127.0.0.1:{free_port()}"


def test_a_missing_token_is_explained_in_the_hosts_language(new_bot):
    bot = new_bot(DISCORD_TOKEN="", LC_ALL="ru_RU.UTF-8")
    assert "Не задан DISCORD_TOKEN" in refusal(bot)
    assert not (bot.home / "bot.db").exists()


def test_a_refused_token_is_not_repeated(new_bot):
    said = refusal(new_bot(DISCORD_TOKEN="an.outdated.token"))
    assert "Reset Token" in said
    assert "outdated" not in said


@pytest.mark.parametrize(("setting", "scheme"), [("DISCORD_API_URL", "http"), ("DISCORD_GATEWAY_URL", "ws")])
def test_with_no_route_a_proxy_is_suggested(new_bot, setting, scheme):
    assert "DISCORD_PROXY=http://" in refusal(new_bot(**{setting: nowhere(scheme)}))


def test_a_dead_proxy_is_named_without_its_password(new_bot):
    said = refusal(new_bot(DISCORD_PROXY=nowhere().replace("//", "//gm:hunter2@")))
    assert "proxy in DISCORD_PROXY" in said
    assert "hunter2" not in said


def test_everything_goes_through_the_proxy(discord, new_bot):
    # The stand-in serves a request whatever host it names, so it is its own proxy.
    discord.gateway_url = f"{nowhere('ws')}/gateway"
    bot = new_bot(DISCORD_PROXY=f"127.0.0.1:{discord.port}", DISCORD_API_URL=f"{nowhere()}/api/v10").start()
    table = Table(discord, "sonne")
    table.add(RAIDER)
    table.do("say", as_="Рейдер", text="Стой!")
    assert table.public()[-1].text == "Стой!"
    discord.held_up = 600
    assert not table.do("gm damage", target="Рейдер", amount=1).private
    assert "WARNING bot" not in bot.log


def test_inline_rolls_need_their_intent(discord, new_bot):
    discord.allows_message_content = False
    assert "Message Content Intent" in refusal(new_bot())
    assert discord.gateway.identified == 0


def test_too_few_shards(discord, new_bot):
    discord.least_shards = 2
    assert "Raise SHARD_COUNT" in refusal(new_bot(SHARD_COUNT="1"))


def test_a_newer_database_is_refused_untouched(new_bot):
    bot = new_bot()
    file = bot.home / "bot.db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript("CREATE TABLE alembic_version AS SELECT '9999' AS version_num")
    before = file.read_bytes()
    assert "newer release" in refusal(bot)
    assert [(found, found.read_bytes()) for found in bot.home.glob("*.db*")] == [(file, before)]


def test_a_file_that_is_no_database_is_refused_untouched(new_bot):
    bot = new_bot()
    (bot.home / "bot.db").write_text("Заметки мастера\n" * 100)
    assert "not a SQLite database" in refusal(bot)
    assert (bot.home / "bot.db").read_text() == "Заметки мастера\n" * 100


def test_a_postgresql_that_is_down_is_named_without_its_password(new_bot):
    said = refusal(new_bot(DATABASE_URL=f"postgresql://gm:hunter2@127.0.0.1:{free_port()}/rentgen"))
    assert "server is running" in said
    assert "hunter2" not in said


def test_a_certificate_that_cannot_be_verified_is_named():
    failure = aiohttp.ClientConnectorCertificateError(
        SimpleNamespace(host="discord.com", port=443, is_ssl=True),
        ssl.SSLCertVerificationError("unable to get local issuer certificate"),
    )
    with pytest.raises(Refusal) as refused, explain_discord_errors(Settings()):
        raise failure
    on_macos = Phrase(refused.value.phrase.key, {**refused.value.phrase.args, "platform": "darwin"})
    said = Renderer("en", plain=True).say(on_macos)
    assert "local issuer certificate" in said
    assert "Install Certificates.command" in said
    assert "no route" not in said


def invitation(bot):
    return yarl.URL(bot.log.splitlines()[-1]).query


def test_the_doctor_changes_nothing_and_asks_for_the_least(new_bot):
    doctor = new_bot(DOCTOR)
    assert doctor.launch().exit_code() == 0
    link = invitation(doctor)
    assert (link["client_id"], link["scope"]) == (str(APP_ID), "bot applications.commands")
    assert {name for name, asked in Permissions(int(link["permissions"])) if asked} == {
        *("read_messages", "send_messages", "send_messages_in_threads"),
        *("embed_links", "attach_files", "read_message_history", "manage_webhooks"),
    }
    assert not (doctor.home / "bot.db").exists()


def test_the_doctor_lists_every_problem_and_still_gives_the_link(new_bot):
    token = f"{base64.b64encode(b'1234567890123456789').decode().rstrip('=')}.second.third"
    doctor = new_bot(DOCTOR, DISCORD_TOKEN=token, DISCORD_API_URL=nowhere(), DATABASE_URL="mysql://x/y")
    assert refusal(doctor).count("PROBLEM") == 2
    assert invitation(doctor)["client_id"] == "1234567890123456789"
