from unittest.mock import ANY

import pytest
from discord.http import Route

from tests.support.cast import NAIL
from tests.support.posts import all_totals, answers

PORTRAIT = "https://example.com/nail.png"


def requests(world, method, ending):
    return [one for one in world.env.http_requests if one.method == method and one.path.endswith(ending)]


def spoken(world):
    """What was sent through channels' webhooks."""
    return [
        one
        for one in world.env.http_requests
        if "username" in ((isinstance(one.json, dict) and one.json) or {})
    ]


def forbid(world, path):
    world.env.inject_error("*", path, status=403, code=50013, times=None)


async def test_a_character_speaks_with_name_and_portrait_and_pings_nobody(world, table):
    await table.add(NAIL | {"portrait": PORTRAIT}, owner=table.player, replace=True)
    text = f"*Шёпотом*: @everyone {table.gm.mention}"
    assert (await table.do("say", by=table.player, text=text)).private
    post = table.public()[-1]
    assert (post.author.name, post.content) == ("Гвоздь", text)
    [request] = spoken(world)
    assert request.json["avatar_url"] == PORTRAIT
    assert request.json["allowed_mentions"]["parse"] == []


async def test_one_webhook_serves_a_channel_and_its_threads_across_restarts(world, table):
    thread = await table.thread()
    await table.do("say", by=table.player, text="Раз")
    await world.restart()
    await table.do("say", at=thread, text="Два", as_="Рейдер")
    assert len(requests(world, "POST", "/webhooks")) == 1
    assert [str(one.params.get("thread_id")) for one in spoken(world)] == ["None", str(thread.id)]


async def test_a_deleted_webhook_is_replaced(world, table):
    await table.do("say", by=table.player, text="Раз")
    [hook] = await world.bot.get_channel(table.channel.id).webhooks()
    await world.bot.http.request(Route("DELETE", f"/webhooks/{hook.id}"))
    await table.do("say", by=table.player, text="Два")
    assert (table.public()[-1].author.name, table.public()[-1].content) == ("Гвоздь", "Два")


@pytest.mark.parametrize(
    ("name", "sent"), [("Clyde Discord", "C\u200alyde D\u200aiscord"), ("here", "h\u200aere")]
)
async def test_a_name_that_discord_reserves_is_still_shown(world, table, name, sent):
    await table.add(NAIL | {"name": name})
    await table.do("say", text="Привет", as_=name)
    assert spoken(world)[0].json["username"] == sent


@pytest.mark.parametrize("webhooks", [True, False])
async def test_its_rolls_are_made_once_as_the_speaker(world, table, webhooks):
    if not webhooks:
        forbid(world, "/channels/*/webhooks")
    await table.do("say", text="Бьёт [[1d1+10]] [[Фехтование]]", as_="Рейдер")
    [answer] = answers(table, table.public()[-2])
    assert "Рейдер" in answer
    assert "Исправьте пост" not in answer
    assert all_totals(table) == [[11, ANY]]


@pytest.mark.settings(inline_rolls=False)
async def test_its_rolls_need_no_intent(table):
    await table.do("say", by=table.player, text="[[1d1+10]]")
    assert all_totals(table) == [[11]]


async def test_without_webhooks_the_bot_posts_the_whole_text_itself(world, table):
    forbid(world, "/channels/*/webhooks")
    assert "Управлять вебхуками" in (await table.do("say", by=table.player, text="*Тихо*")).text
    await table.do("say", by=table.player, text="я" * 2000)
    assert [post.content for post in table.public()[-3:]] == ["**Гвоздь**\n*Тихо*", "**Гвоздь**", "я" * 2000]


async def test_text_that_cannot_be_posted_is_handed_back(world, table):
    forbid(world, "/channels/*")
    reply = await table.do("say", by=table.player, text="Длинная **речь**")
    assert reply.private
    assert "право" in reply.text
    assert "Длинная **речь**" in reply.text


@pytest.mark.parametrize("actor", ["Лиса", "Рейдер", "Гвозд"])
async def test_a_player_speaks_only_as_their_own_and_keeps_the_text(world, table, actor):
    reply = await table.do("say", by=table.player, text="Моя речь", as_=actor)
    assert reply.private
    assert "Моя речь" in reply.text
    assert spoken(world) == []


async def test_without_a_campaign_the_text_is_handed_back(world):
    reply = await (await world.table(language="en")).do("say", text="My speech")
    assert "/campaign create" in reply.text
    assert "My speech" in reply.text


async def test_speaking_reveals_a_hidden_character(table):
    await table.do("gm hide", who="Рейдер")
    await table.do("say", as_="Рейдер", text="Стоять! [[1d1]]")
    assert "Рейдер" in await table.suggest("attack", "target", "Ре", by=table.player)
