"""People are told who fell, who answered, how the party stands and how a hit was worked out."""

import pytest

from tests.bot.panel.test_auto import fight
from tests.bot.panel.test_panel import HERO, TOUGH, raiders
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER
from tests.support.table import text_of

HEROES = {"sonne": NAIL, "heresy": CASSIA, "duel": ANSELM}


async def table_of(world, game="sonne"):
    table = await world.table(game, "en")
    await table.add(HEROES[game] | {"name": "Hero"}, owner=table.player)
    return table


def pings(table, user, at=None):
    return sum(f"<@{user.id}>" in message.content for message in table.public(at))


@pytest.mark.parametrize("game", HEROES)
async def test_one_ping_for_going_down_and_one_for_dying(world, game):
    table = await table_of(world, game)
    await table.do("gm damage", target="Hero", amount=1)
    assert pings(table, table.player) == 0
    await table.do("gm condition", target="Hero", name="unconscious")
    await table.do("gm damage", target="Hero", amount=1)
    assert pings(table, table.player) == 1
    await table.do("gm condition", target="Hero", name="dead")
    assert pings(table, table.player) == 2


async def test_an_absent_player_and_their_delegate_are_pinged(world):
    table = await table_of(world)
    await table.do("away", by=table.player, span="3d", delegate=table.other)
    await table.do("gm damage", target="Hero", amount=57)
    assert (pings(table, table.player), pings(table, table.other)) == (1, 1)


async def test_a_fall_brings_nobody_into_a_private_thread(world):
    table = await table_of(world)
    await table.add(NAIL, owner=table.other)
    thread = await table.thread(private=True)
    await table.do("roll", by=table.other, at=thread, dice="Strength")
    await table.do("gm damage", at=thread, target="*", amount=57)
    assert [pings(table, user, thread) for user in (table.player, table.other)] == [0, 1]
    assert pings(table, table.player) == 0


@pytest.mark.parametrize(
    ("answerer", "words"),
    [
        ("player", "Кассия chooses"),
        ("gm", "The GM chooses for Кассия"),
        ("resolve", "The GM chooses for Кассия"),
    ],
)
async def test_an_answer_says_who_gave_it_even_when_amended(world, answerer, words):
    table = await world.table("heresy", "en")
    await table.add(CASSIA | {"defence": "ask"}, owner=table.player)
    await table.add(HERETIC)
    attack = await table.do("attack", as_="Еретик", target="Кассия", faces="hit=20")
    reply = await (
        table.do("gm resolve") if answerer == "resolve" else table.press(getattr(table, answerer), "Dodge")
    )
    assert words in reply.text
    assert words in (await table.do("gm amend", entry=attack.entry, modifier=10)).text


async def test_the_party_at_a_glance(world):
    table = await world.table("sonne", "en")
    await table.add(NAIL | {"name": "Hero", "state": {"limbs": {"left_leg": 60}}}, owner=table.player)
    await table.add(RAIDER, RAIDER | {"name": "Lurker", "hidden": True})
    await table.do("map new", size="9x9")
    await table.do("map place", who="Hero", at_="C4")
    await table.do("fight start")
    await table.do("fight add", who="*")
    await table.do("gm radiation", target="Hero", amount=900)
    await table.do("gm radiation", target="Рейдер", amount=300)
    await table.do("gm poison", target="Hero")
    await table.do("gm damage", target="Hero", amount=9, location="left_leg")
    await table.do("gm condition", target="Hero", name="prone")
    seen = (await table.do("sheet list", by=table.other)).text
    hero, _, npc = seen.partition("Рейдер")
    for words in ("46/", "774", "poisoned", "Left leg", "prone", f"<#{table.channel.id}>, C4"):
        assert words in hero
    assert "☢️" not in npc
    assert "Lurker" not in seen
    assert "hidden" in (await table.do("sheet list")).text.partition("Lurker")[2]


@pytest.mark.parametrize(
    ("game", "hero", "foe", "formula"),
    [
        ("sonne", NAIL, RAIDER, "− ? = ?%; base damage"),
        ("heresy", CASSIA | {"weapons": HERETIC["weapons"]}, HERETIC, "Soak: ?"),
        ("duel", ANSELM, BRUNO, "− ? (absorbed) →"),
    ],
)
async def test_a_players_details_give_the_formula_without_the_npcs_numbers(world, game, hero, foe, formula):
    table = await world.table(game, "en")
    await table.add(hero, owner=table.player)
    await table.add(foe)
    await table.do("attack", as_=hero["name"], target=foe["name"], faces="hit=30")
    assert formula in (await table.press(table.player, "Details")).text
    assert formula not in (await table.press(table.gm, "Details")).text


@pytest.mark.parametrize("count", [3, 20])
async def test_automatic_turns_are_a_block_each_and_end_with_who_is_hurt(world, count):
    table = await fight(world, "sonne", HERO, *raiders(count))
    await table.do("fight done", by=table.player)
    text = (await table.do("fight auto")).messages[0].embeds[0].description
    assert [block.count("⚔️") for block in text.split("\n\n")[:3]] == [1, 1, 1]
    assert text.splitlines()[-1].startswith(f"**Hurt:** Nail (❤️ {await table.hp('Nail')}/900")


async def test_linking_and_unlinking_a_private_channel_posts_nothing(world):
    table = await table_of(world)
    before = list(map(text_of, table.public()))
    closed = await table.closed_channel()
    await table.do("campaign link", channel=closed, remove=True)
    assert list(map(text_of, table.public())) == before
    assert str(closed.id) not in (await table.do("log", by=table.player)).text


async def test_exporting_everyone_takes_in_the_npcs_of_other_channels(world):
    table = await table_of(world)
    closed = await table.closed_channel()
    await table.add(TOUGH | {"name": "Boss"}, TOUGH | {"name": "Lurker", "hidden": True}, at=closed)
    await table.add(TOUGH | {"name": "Retired"})
    await table.do("sheet archive", character="Retired")
    assert [sheet["name"] for sheet in await table.sheet("*")] == ["Hero", "Boss", "Lurker"]
    assert "Retired" in (await table.do("sheet export", character="*")).text
    assert "Retired" not in (await table.do("sheet export", by=table.player, character="*")).text
