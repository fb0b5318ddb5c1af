"""A higher maximum of health revives nobody, and a lower one asks before it takes the last of it."""

import pytest

from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER

# With 57 damage Гвоздь has 2 health less than none. Each change raises his maximum of 55.
RISES = {
    "level": lambda table: table.do("gm level", target="Гвоздь"),
    "set": lambda table: table.do("gm set", target="Гвоздь", field="fixed.max_hp", value="90"),
    "edit": lambda table: table.do("sheet edit", by=table.player, field="Выносливость", value="10"),
    "file": lambda table: table.add(NAIL | {"level": 9}, replace=True),
}
# With 50 damage he has 5 health. Each change lowers his maximum by more than that.
FALLS = {
    "level": lambda table: table.do("gm set", target="Гвоздь", field="level", value="2"),
    "set": lambda table: table.do("gm set", target="Гвоздь", field="fixed.max_hp", value="45"),
    "edit": lambda table: table.do("sheet edit", by=table.player, field="Выносливость", value="4"),
    "file": lambda table: table.add(NAIL | {"level": 2}, replace=True),
}


@pytest.mark.parametrize("route", RISES)
async def test_a_higher_maximum_revives_nobody(table, route):
    await table.do("gm damage", target="Гвоздь", amount=57)
    await RISES[route](table)
    sheet = await table.sheet("Гвоздь")
    assert sheet["derived"]["max_hp"] > 57
    assert sheet["derived"]["hp"] == -2
    assert await table.conditions("Гвоздь") >= {"dying", "unconscious"}


async def test_a_level_costs_the_dying_no_more_endurance(table):
    await table.do("gm damage", target="Гвоздь", amount=77)
    await table.do("gm level", target="Гвоздь")
    sheet = await table.sheet("Гвоздь")
    assert (sheet["derived"]["hp"], sheet["state"]["lost_endurance"]) == (-22, 2)


async def test_a_level_gives_health_to_someone_who_is_only_wounded(table):
    await table.do("gm damage", target="Гвоздь", amount=20)
    await table.do("gm level", target="Гвоздь")
    assert await table.hp("Гвоздь") == 62 - 20


async def test_a_gms_file_that_heals_the_wounds_does_revive(table):
    await table.do("gm damage", target="Гвоздь", amount=57)
    await table.add(NAIL | {"level": 5, "state": {"radiation": 1}}, replace=True)
    assert (await table.hp("Гвоздь"), await table.conditions("Гвоздь")) == (62, set())


async def test_a_higher_maximum_revives_nobody_in_duel(world):
    table = await world.table("duel")
    await table.add(ANSELM, owner=table.player)
    await table.do("gm set", target="Ансельм", field="hp", value="0")
    await table.do("gm set", target="Ансельм", field="max_hp", value="20")
    assert await table.hp("Ансельм") == 0
    assert "dying" in await table.conditions("Ансельм")


@pytest.mark.parametrize("route", FALLS)
async def test_a_lower_maximum_waits_for_a_yes(table, route):
    await table.do("gm damage", target="Гвоздь", amount=50)
    assert "останется без здоровья" in (await FALLS[route](table)).text
    assert await table.hp("Гвоздь") == 5
    await table.press(table.player if route == "edit" else table.gm, "Продолжить")
    assert await table.hp("Гвоздь") <= 0
    assert "dying" in await table.conditions("Гвоздь")


@pytest.mark.parametrize(
    ("game", "npc", "field"),
    [("sonne", RAIDER, "fixed.max_hp"), ("duel", BRUNO, "max_hp"), ("heresy", HERETIC, "max_wounds")],
)
async def test_every_game_asks_and_a_no_changes_nothing(world, game, npc, field):
    table, name = await world.table(game), npc["name"]
    await table.add(npc)
    await table.do("gm set", target=name, field="hp", value="3")
    before = await table.sheet(name)
    await table.do("gm set", target=name, field=field, value="7")
    assert (await table.press(table.player, "Продолжить")).private
    await table.press(table.gm, "Отменить")
    assert await table.sheet(name) == before


async def test_the_post_says_that_an_npc_dies_and_keeps_its_numbers_secret(table):
    await table.do("gm damage", target="Рейдер", amount=30)
    asked = (await table.do("gm set", target="Рейдер", field="fixed.max_hp", value="14")).text
    done = await table.press(table.gm, "Продолжить")
    assert "погибнет" in asked
    assert "Рейдер погибает" in table.seen_by(table.player)
    assert "14" not in asked + done.text
    assert await table.conditions("Рейдер") == {"dead"}


async def test_a_hidden_npc_is_not_named_to_players(table):
    await table.add(RAIDER | {"name": "Снайпер", "hidden": True})
    await table.do("gm damage", target="Снайпер", amount=30)
    await table.do("gm set", target="Снайпер", field="fixed.max_hp", value="14")
    await table.press(table.gm, "Продолжить")
    assert await table.conditions("Снайпер") == {"dead"}
    assert "Снайпер" not in table.seen_by(table.player)


async def test_a_lower_maximum_that_leaves_some_health_asks_nothing(world):
    table = await world.table("heresy")
    await table.add(CASSIA, owner=table.player)
    await table.do("gm set", target="Кассия", field="hp", value="3")
    await table.do("gm set", target="Кассия", field="max_wounds", value="10")
    assert await table.hp("Кассия") == 1


async def test_an_approval_asks_again_if_the_character_was_wounded_meanwhile(table):
    await table.do("campaign set", option="sheet_edits", value="approved")
    await FALLS["edit"](table)
    await table.do("gm damage", target="Гвоздь", amount=50)
    await table.do("gm resolve", choice="approve")
    assert await table.hp("Гвоздь") == 5
    await table.press(table.gm, "Продолжить")
    assert "dying" in await table.conditions("Гвоздь")
