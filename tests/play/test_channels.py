"""Channels and threads at the local table, and who sees them."""

import re
from datetime import UTC, datetime

import pytest

from bot.play.suggestions import suggest_words
from rules.text.phrases import Refusal


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_a_private_one_is_seen_by_those_who_are_let_in(session, play, kind):
    assert "#plot is seen by: GM, Nail." in await play(f"private {kind} Plot")
    assert "777" in await play("/roll 1d1+776")
    assert await play("seat Fox") == ""
    assert session.prompt == "Fox #game> "
    assert [item.label for item in suggest_words(session.table, "channel ")] == ["game"]
    with pytest.raises(Refusal, match="play-channel-closed"):
        await play("channel plot")

    await play("seat Nail", "channel plot", "invite Fox", "seat Fox")
    assert session.prompt == "Fox #plot> "
    await play("dismiss Fox")
    assert session.prompt == "Fox #game> "


async def test_the_bot_sees_the_permissions_also_after_a_restart(session, play):
    await play("приватный канал prep", "channel game", "приватная ветка plot", "restart")
    table, bot = session.table, session.host.bot
    prep, plot = (bot.get_channel(table.channels.all[name].id) for name in ("prep", "plot"))
    members = [await prep.guild.fetch_member(seat.id) for seat in table.seats]
    assert [prep.permissions_for(member).view_channel for member in members] == [True, True, False]
    assert plot.is_private()
    assert "55/55" in await play("channel prep", "/sheet show")


async def test_a_thread_is_as_open_as_its_channel(session, play):
    await play("thread open", "private channel prep", "thread inner", "private thread plot")
    with pytest.raises(Refusal, match="play-channel-closed"):
        await play("invite Fox")
    assert list(session.table.channels.seen_by(session.table.seat_named("Fox"))) == ["game", "open"]


async def test_mistakes_make_nothing(session, play):
    mistakes = {
        "private plot": "usage",
        "private channel game": "open",
        "invite Fox": "not-private",
        "thread #": "nameless",
    }
    for line, key in mistakes.items():
        with pytest.raises(Refusal, match=key):
            await play(line)
    assert list(session.table.channels.all) == ["game"]


async def test_posts_are_dated_by_the_clock_of_the_deadlines(session, play):
    await play("wait 72h", "> Three days on.")
    sent = session.table.channel.last_message.created_at
    assert sent.timestamp() == pytest.approx(session.host.now(), abs=60)
    assert round((sent - datetime.now(UTC)).total_seconds() / 3600) == 72


@pytest.mark.parametrize("kind", ["channel", "thread"])
async def test_private_play_stays_out_of_another_seats_log(session, play, kind):
    await play(f"private {kind} plot", "/roll 1d20 # the poison")
    assert "poison" not in await play("seat Fox", "/log")
    assert "poison" in await play("seat GM", "/log")
    assert "poison" in await play("channel plot", "invite Fox", "seat Fox", "/log")


async def test_a_fight_is_in_the_story_whichever_series_numbers_it(session, play, tmp_path):
    await play("seat GM", "private channel prep", "/fight start", "/campaign story", "save prep.html")
    await play("/fight end", "channel game", "/fight start", "/campaign story", "save game.html")
    for name, anchor in (("prep", "es"), ("game", "e")):
        page = (tmp_path / f"{name}.html").read_text()
        assert re.search(rf'id="f1">.*\s*<article class="mechanics">\s*<a [^>]*id="{anchor}\d', page)


async def test_speech_in_a_private_thread_stays_there(session, play):
    await play("private thread Plot")
    assert "The key is under the mat" in await play("/say The key is under the mat")
    assert "under the mat" not in await play("channel game", "seat Fox")
    assert not [post for post in session.table.channels.first.history() if "under the mat" in post.content]
