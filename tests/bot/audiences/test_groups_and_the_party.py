"""Groups with hidden members, and a party that is split between channels."""

import pytest

from tests.support.cast import RAIDER
from tests.support.commands import controls

LURKER = "Засадник"


async def test_only_those_of_a_group_who_are_down_are_looted(table):
    await table.do("gm spawn", template="Рейдер", count=2)
    await table.do("gm damage", target="Рейдер-1", amount=99)
    reply = await table.do("gm loot", target="Рейдер-*")
    assert "без обыска: **Рейдер-2**" in reply.text
    assert [bool(sheet.get("weapons")) for sheet in await table.sheet("Рейдер-*")] == [False, True]


async def test_a_gm_is_told_what_a_post_did_to_a_hidden_npc(table):
    await table.add(RAIDER | {"name": LURKER, "hidden": True})
    post, aside = (await table.do("gm damage", target="*", amount=7)).messages
    assert LURKER not in post.embeds[0].description
    assert aside.ephemeral
    assert LURKER in aside.embeds[0].description


async def test_the_numbers_that_players_see_have_no_gaps(table):
    await table.do("gm spawn", template="Рейдер", count=2, hidden=True)
    await table.do("gm damage", target="Рейдер-2", amount=7)
    await table.do("gm reveal", who="Рейдер-2")
    assert await table.hp("Рейдер-1") == 53
    await table.do("gm spawn", template="Рейдер")
    seen = table.seen_by(table.player)
    assert seen.index("Рейдер-1") < seen.index("Рейдер-2")
    assert "Рейдер-3" not in seen
    assert (await table.sheet("Рейдер-3"))["hidden"]


async def test_an_ambush_is_sprung_when_every_npc_is_hidden(table):
    await table.do("gm hide", who="Рейдер")
    await table.do("fight start")
    await table.do("fight add", who="*")
    reply = await table.do("fight auto", who="Рейдер")
    assert not reply.private
    assert "Появляется **Рейдер**" in reply.text


async def test_a_delegate_is_not_offered_to_give_things_away(table):
    await table.do("bag add", by=table.other, item="Монета")

    async def offers(by):
        panel = (await table.do("turn", by=by, as_="Лиса")).messages[0].message
        return {option.label for item in controls(panel) for option in getattr(item, "options", ())}

    own = await offers(table.other)
    await table.do("away", by=table.other, span="2d", delegate=table.player)
    assert len(own - await offers(table.player)) == 2  # giving and dropping


@pytest.fixture
async def cellar(table):
    """A thread whose map Лиса stands on, while Гвоздь stands on the channel's."""
    thread = await table.thread()
    for who, channel in (("Гвоздь", table.channel), ("Лиса", thread)):
        await table.do("map new", at=channel, size="6x6")
        await table.do("map place", at=channel, who=who, at_="A1")
    return thread


async def test_a_request_leaves_out_those_elsewhere_until_they_act_here(table, cellar):
    post, aside = (await table.do("gm ask", check="1d6")).messages
    assert "Лиса" not in post.embeds[0].description
    assert "Лиса" in aside.embeds[0].description
    await table.do("say", by=table.other, text="Я тут")
    [post] = (await table.do("gm ask", check="1d6")).messages
    assert "Лиса" in post.embeds[0].description
    await table.do("roll", by=table.other, at=cellar, dice="Скрытность")
    assert len((await table.do("gm ask", check="1d6")).messages) == 2


async def test_a_player_is_refused_across_channels_and_a_gm_is_warned(table, cellar):
    refused = await table.do("attack", by=table.player, target="Лиса")
    assert refused.private
    assert "в другом канале" in refused.text
    warned = await table.do("attack", as_="Гвоздь", target="Лиса")
    assert not warned.private
    assert "в другом канале" in warned.text
