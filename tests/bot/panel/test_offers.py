"""What the panel offers, whom it aims at by itself, and what it tells of the time since."""

import pytest

from tests.bot.panel.test_panel import HERO, attacks, raiders
from tests.support.cast import ANSELM, CASSIA, FOX, NAIL
from tests.support.panel import Panel

FRIEND = FOX | {"name": "Fox", "fixed": {"max_hp": 900, "herbalism": 60}}


@pytest.fixture
async def table(world):
    table = await world.table("sonne", "en")
    await table.add(HERO | {"items": ["Twine", "Leather armour"], "money": 9}, owner=table.player)
    await table.add(FRIEND, owner=table.other)
    return table


async def start_fight(table):
    await table.add(*raiders(1))
    await table.do("fight start")
    await table.do("fight add", who="*")


def actions(panel):
    return [option.label for option in panel.menus[-1].options]


async def test_an_ally_who_was_picked_is_not_the_next_target(table):
    await (await Panel.open(table, table.player)).choose("Fox")
    await start_fight(table)
    assert "→ Raider-1" in (await Panel.open(table, table.player)).text


async def test_an_ally_who_was_attacked_is_not_attacked_again_unasked(table):
    await start_fight(table)
    panel = await Panel.open(table, table.player)
    await panel.choose("Fox")
    await panel.press("Attack")
    assert "→ Raider-1" in panel.text
    assert "→ Raider-1" in (await Panel.open(table, table.player)).text
    await table.do("fight auto", who="Nail")
    first, *later = attacks(table)
    assert (first, set(later)) == (("Nail", "Fox"), {("Nail", "Raider-1")})


async def test_giving_and_taking_come_first_and_armour_can_be_put_on(table):
    await table.do("bag drop", by=table.player, item="Twine")
    panel = await Panel.open(table, table.player)
    assert actions(panel)[:2] == ["Give…", "Take…"]
    await panel.choose("Put on")
    assert actions(panel) == ["Leather armour"]
    await panel.choose("Leather")
    assert (await table.sheet("Nail"))["items"][0]["worn"]
    assert "Take off…" in actions(panel)


async def test_only_a_herbalist_is_offered_brewing_and_nobody_the_backpack(table):
    assert "Make a remedy" in actions(await Panel.open(table, table.other))
    assert "Make a remedy" not in actions(await Panel.open(table, table.player))
    await start_fight(table)
    assert not [label for label in actions(await Panel.open(table, table.player)) if "ackpack" in label]


@pytest.mark.parametrize(
    ("game", "sheet", "never", "only_in_a_fight"),
    [
        ("sonne", NAIL, ("Backpack", "Lay a curse"), ("Walk", "Run")),
        ("heresy", CASSIA | {"fate": 2}, ("Cross", "Fear", "Spend Fate: reroll"), ("Aim", "Delay", "Run")),
        ("duel", ANSELM, (), ("Dodge", "Wait")),
    ],
)
async def test_nothing_pointless_is_offered(world, game, sheet, never, only_in_a_fight):
    table = await world.table(game, "en")
    await table.add(sheet | {"items": ["Twine"]}, owner=table.player)
    at_peace = actions(await Panel.open(table, table.player))
    assert not [label for label in at_peace if label.startswith((*never, *only_in_a_fight))]
    await table.do("fight start")
    await table.do("fight add", who="*")
    fighting = actions(await Panel.open(table, table.player))
    assert not [label for label in fighting if label.startswith(never)]
    assert all(any(label.startswith(name) for label in fighting) for name in only_in_a_fight)


async def test_a_treatment_names_each_part_once_and_all_wounds_plainly(table):
    await table.do("gm damage", target="Nail", amount=5, location="torso")
    panel = await Panel.open(table, table.other)
    await panel.choose("Dress wounds")
    assert actions(panel) == ["Nail · body"]
    await table.do("gm damage", target="Nail", amount=5, location="left_leg")
    panel = await Panel.open(table, table.other)
    await panel.choose("Dress wounds", "Nail")
    assert actions(panel) == ["Body", "Left leg", "All wounds"]


@pytest.mark.parametrize(("command", "options"), [("away", {"span": "0"}), ("roll", {"dice": "1d6"})])
async def test_however_a_player_comes_back_they_are_told_what_they_missed(table, command, options):
    await start_fight(table)
    await table.do("fight done", by=table.other)
    await table.do("away", by=table.player, span="3d", orders="fight")
    await table.do("gm damage", target="Nail", amount=123)
    await table.do(command, by=table.player, **options)
    missed = (await Panel.open(table, table.player)).text.partition("While you were away")[2]
    assert missed.index("the bot plays the turn") < missed.index("⚔️ Nail → Raider-1") < missed.index("123")


async def test_what_does_not_fit_the_panel_is_behind_a_button(table):
    await table.do("gm damage", target="Nail", amount=123)
    for number in range(31):
        await table.do("roll", dice=f"1d1+{7000 + number}")
    panel = await Panel.open(table, table.player)
    assert "123" in panel.text
    assert "7001" not in panel.text
    whole = await panel.press("All that happened")
    assert whole.private
    assert all(str(7001 + number) in whole.text for number in range(31))
