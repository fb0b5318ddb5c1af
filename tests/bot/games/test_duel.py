"""Duel through its commands. Everyone has 12 health, armour 1, Endurance 50, Fencing 55 and a d8 sword."""

import re

import pytest

from tests.support.cast import ANSELM, BRUNO
from tests.support.table import text_of

MARTHA = ANSELM | {"name": "Марта", "kit": True}


@pytest.fixture
async def table(world):
    table = await world.table("duel", "en")
    await table.add(ANSELM, owner=table.player)
    await table.add(MARTHA, owner=table.other)
    await table.add(BRUNO)
    return table


async def begin(table):
    """Ансельм is the faster."""
    await table.do("fight start")
    await table.do("fight add", who="Ансельм", faces="initiative=70")
    await table.do("fight add", who="Бруно", faces="initiative=20")


async def strike(table, actor, faces, **options):
    target = "Ансельм" if actor == "Бруно" else "Бруно"
    return await table.do("attack", as_=actor, target=target, faces=faces, **options)


@pytest.mark.parametrize("declarations", ["in_turn", "together"])
async def test_a_duel_runs_from_declarations_to_full_recovery(table, declarations):
    await table.do("campaign set", option="declarations", value=declarations)
    await begin(table)
    await strike(table, "Бруно", "hit=50 damage=6 soak=90")
    assert await table.hp("Ансельм") == 12
    await table.world.restart()
    post = (await strike(table, "Ансельм", "hit=27 damage=2,7 soak=25")).text
    assert post.index("⚔️ Ансельм") < post.index("⚔️ Бруно")
    assert (await table.hp("Ансельм"), await table.hp("Бруно")) == (7, 8)

    # A legendary thrust: 8 + 1, less the armour.
    await strike(table, "Бруно", "hit=11 damage=1 soak=90")
    await strike(table, "Ансельм", "hit=56")
    assert await table.conditions("Ансельм") == {"dying", "serious_wound"}
    await table.do("fight end")

    await table.do("time advance", span="15m")
    # The kit turns 95 into 25, a hard success, which heals a d6.
    await table.do(
        "heal", as_="Марта", target="Ансельм", treatment="first_aid", faces="test=95 tens=2 amount=5"
    )
    assert (await table.hp("Ансельм"), await table.conditions("Ансельм")) == (5, set())
    await table.do("heal", by=table.other, target="Ансельм", treatment="care")
    rest = {"mode": "rest", "who": "Ансельм"}
    await table.do("time advance", span="2d", **rest, faces="test=90,90 tens=6,5 amount=4")
    assert await table.hp("Ансельм") == 9
    await table.do("time advance", span="1d", **rest, faces="test=10 tens=9 amount=6")
    assert (await table.hp("Ансельм"), await table.conditions("Ансельм")) == (12, set())


@pytest.mark.parametrize(("declarations", "refused"), [("in_turn", True), ("together", False)])
async def test_the_faster_waits_to_declare_unless_all_declare_together(table, declarations, refused):
    await table.do("campaign set", option="declarations", value=declarations)
    await begin(table)
    assert (await table.do("act", by=table.player, action="dodge")).private == refused


async def test_the_tracker_shows_a_declaration_with_its_target(table):
    await begin(table)
    await strike(table, "Бруно", "hit=50", move="disarm")
    [tracker] = [text for text in map(text_of, table.public()) if "✓" in text]
    assert "✓ **Бруно** · unhurt · disarm (Шпага) → Ансельм" in tracker


async def test_a_standing_declaration_covers_a_silent_player(table):
    await table.do("campaign set", option="declarations", value="together")
    await begin(table)
    await strike(table, "Ансельм", "hit=99", options="repeat")
    await table.do("act", as_="Бруно", action="wait")
    await table.do("fight round", faces="hit=55 damage=5 soak=90")
    assert await table.hp("Бруно") == 8


async def test_amending_a_declaration_replays_its_round_and_undo_reopens_it(table):
    await begin(table)
    declared = await strike(table, "Бруно", "hit=60 damage=5 soak=90")
    resolved = await strike(table, "Ансельм", "hit=55 damage=3 soak=90")
    await table.do("gm amend", entry=declared.entry, modifier=5)
    assert (await table.hp("Ансельм"), await table.hp("Бруно")) == (8, 10)
    await table.do("gm undo")
    await table.do("gm undo", entry=resolved.entry)
    assert (await table.hp("Ансельм"), await table.hp("Бруно")) == (12, 12)
    assert "Round 1 resolves" in (await table.do("act", by=table.player, action="wait")).text


async def test_a_parry_and_its_riposte_are_answered_across_restarts(table):
    await table.do("fight defend", by=table.player, defence="ask")
    await strike(table, "Бруно", "hit=50,40 defence=17 tens=2,5 damage=6 soak=90")
    for button in ("Parry", "Riposte now"):
        await table.world.restart()
        assert (await table.press(table.other, button)).private
        await table.press(table.player, button)
    assert (await table.hp("Ансельм"), await table.hp("Бруно")) == (12, 7)


async def test_the_beaten_wake_with_a_quarter_and_the_dying_die_once_the_gm_agrees(table):
    await table.do("gm damage", target="Ансельм", amount=12, type="blunt", faces="hours=2")
    await table.do("gm damage", target="Бруно", amount=12, type="ultimate")
    await table.do("time advance", span="2h")
    assert "dying" in await table.conditions("Бруно")
    await table.press(table.gm, "Proceed")
    assert await table.conditions("Бруно") == {"dead"}
    assert (await table.hp("Ансельм"), await table.conditions("Ансельм")) == (3, {"serious_wound"})


async def test_players_learn_none_of_an_npcs_numbers(table):
    giant = {"name": "Великан", "max_hp": 913, "skills": {"fencing": 87, "dodge": 79}, "defence": "dodge"}
    await table.add(BRUNO | giant)
    for actor, target in (("Ансельм", "Великан"), ("Великан", "Ансельм")):
        await table.do("attack", as_=actor, target=target, faces="hit=55 defence=99 damage=5 soak=90")
        await table.press(table.player, "Details")
        await table.press(table.gm, "Details")
    await table.do("time advance", span="1d", mode="rest", faces="test=90,90")
    await table.press(table.player, "Details")
    for command in ("log", "sheet list"):
        await table.do(command, by=table.player)
    secrets = re.compile(r"\b(79|87|909|913)\b")
    assert len(set(secrets.findall(table.seen_by(table.gm)))) == 4
    assert secrets.findall(table.seen_by(table.player)) == []
