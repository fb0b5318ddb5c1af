"""Posts that the simulated Discord cannot make, given to the story as Discord sends them."""

import asyncio
import re

import pytest

from bot.cogs import chronicle

PROXY = {
    "author": {"id": "7", "username": "Osric", "discriminator": "0", "avatar": None, "bot": True},
    "webhook_id": "7",
}


@pytest.fixture
def story_with(table, monkeypatch):
    """Gives the story of one post by a player, after `change` has altered what Discord sends for it."""
    http = table.world.bot.http
    history = http.logs_from

    async def story(change):
        async def altered(*arguments, **options):
            newest = (await history(*arguments, **options))[0]
            return [newest | change(newest)]

        await table.other.send(table.channel, "Кто идёт?")
        monkeypatch.setattr(http, "logs_from", altered)
        reply = await table.do("campaign story")
        return (await reply.file()).decode().partition("<main>")[2]

    return story


async def test_a_proxied_reply_is_speech_under_its_quote(story_with):
    quote = {"type": "rich", "author": {"name": "Mirabel"}, "description": "Стой!"}
    page = await story_with(lambda _post: PROXY | {"embeds": [quote]})
    assert re.search('(?s)"character">.*Osric.*<blockquote>.*Mirabel.*Стой!.*</blockquote>.*Кто идёт', page)


async def test_a_webhook_with_only_an_embed_is_mechanics(story_with):
    page = await story_with(lambda _post: PROXY | {"content": "", "embeds": [{"description": "d20: 7"}]})
    assert re.search('(?s)"mechanics">.*d20: 7', page)


@pytest.mark.parametrize("sent_along", [True, False])
async def test_a_thread_begins_with_the_post_that_it_was_started_from(story_with, sent_along):
    def starter(post):
        source = {"channel_id": post["channel_id"], "message_id": post["id"]}
        original = {"referenced_message": post} if sent_along else {}
        return {"type": 21, "content": "", "message_reference": source, **original}

    assert "Кто идёт?" in await story_with(starter)


async def test_a_poll_has_its_votes_and_a_sticker_its_name(story_with):
    poll = {
        "question": {"text": "Куда?"},
        "answers": [{"answer_id": n, "poll_media": {"text": text}} for n, text in ((1, "Брод"), (2, "Мост"))],
        "results": {"is_finalized": True, "answer_counts": [{"id": 2, "count": 3, "me_voted": False}]},
        "expiry": "2026-01-02T00:00:00+00:00",
        "allow_multiselect": False,
        "layout_type": 1,
    }
    page = await story_with(
        lambda _post: {"poll": poll, "sticker_items": [{"id": "1", "name": "Гуль", "format_type": 1}]}
    )
    assert re.search("Куда.*<li>Брод — 0 голосов</li><li>Мост — 3 голоса</li>.*Стикер: Гуль", page)


async def test_a_story_that_waits_too_long_is_given_up_while_discord_still_listens(table, monkeypatch):
    monkeypatch.setattr(table.world.bot.get_cog("ChronicleCog"), "_writing", asyncio.Semaphore(0))
    monkeypatch.setattr(chronicle, "_LONGEST_WAIT_SECONDS", 0)
    await table.do("campaign story")
    await table.world.env.advance_time(1)
    assert "через несколько минут" in table.channel.history(viewer=table.gm)[-1].embeds[0].description
