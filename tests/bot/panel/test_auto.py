import re

import pytest

from bot.services.panel import simulation
from tests.bot.panel.test_panel import HERO, SURE, TOUGH, attacks, raiders
from tests.support.cast import CASSIA, HERETIC


async def fight(world, system, hero, *foes):
    table = await world.table(system, "en")
    await table.add(hero, owner=table.player)
    await table.add(*foes)
    await table.do("fight start")
    await table.do("fight add", who="*")
    return table


async def test_a_side_is_one_post_and_one_entry_to_undo(world):
    table = await fight(world, "sonne", HERO, *raiders(3))
    assert "Up now: Nail" in (await table.do("fight auto")).text
    await table.do("fight done", by=table.player)
    assert (await table.do("fight auto", by=table.player)).private
    [post] = (await table.do("fight auto")).messages
    assert not post.ephemeral
    assert [who for who, _ in attacks(table)] == ["Raider-1", "Raider-2", "Raider-3"]
    await table.do("gm undo")
    assert await table.hp("Nail") == 900


async def test_the_hidden_and_players_are_played_only_by_name(world):
    table = await fight(world, "sonne", HERO, *raiders(1), TOUGH | {"name": "Lurker", "hidden": True})
    await table.do("fight auto", who="Nail")
    await table.do("fight auto")
    assert set(attacks(table)) == {("Nail", "Raider-1"), ("Raider-1", "Nail")}
    assert "Lurker" not in table.seen_by(table.player)


async def test_it_stops_for_a_question_and_goes_on_after_a_restart(world):
    sure = HERETIC | {"characteristics": HERETIC["characteristics"] | {"ws": 100}}
    foes = [sure | {"name": name} for name in ("Cutter", "Hacker")]
    table = await fight(world, "heresy", CASSIA | {"defence": "ask", "max_wounds": 200}, *foes)
    await table.do("fight done", by=table.player)
    await table.do("fight auto")
    assert "waiting" in (await table.do("fight auto")).text
    assert {who for who, _ in attacks(table)} == {"Cutter"}
    await world.restart()
    await table.press(table.player, "Dodge")
    assert {who for who, _ in attacks(table)} == {"Cutter", "Hacker"}
    assert "Round 2" in table.seen_by(table.player)


@pytest.mark.parametrize(("hero", "foe", "wins"), [(900, 1, 100), (1, 900, 0)])
async def test_simulating_a_foregone_fight_changes_nothing(world, hero, foe, wins):
    table = await fight(
        world,
        "sonne",
        HERO | {"weapons": [SURE], "fixed": {"max_hp": hero}},
        TOUGH | {"fixed": {"max_hp": foe, "evasion": 0}},
    )
    before = await table.sheet("*"), (await table.do("log")).text
    assert "GM" in (await table.do("fight simulate", by=table.player)).text
    reply = await table.do("fight simulate", runs=20)
    assert reply.private
    assert reply.messages[0].attachments
    assert re.search(rf"20 runs.*\n.*Players win: {wins}%\*\* ±15", reply.text)
    assert f"Nail: falls {100 - wins}%" in reply.text
    assert (await table.sheet("*"), (await table.do("log")).text) == before


async def test_a_crowd_is_not_simulated(world, monkeypatch):
    monkeypatch.setattr(simulation, "MOST_FIGHTERS", 2)
    table = await fight(world, "sonne", HERO, *raiders(2))
    assert "at most 2 fighters" in (await table.do("fight simulate")).text
