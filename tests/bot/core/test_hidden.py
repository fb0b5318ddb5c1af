"""What a player sees is the same whether or not a hidden character exists."""

from random import Random

import pytest

from tests.support.cast import BRUNO, RAIDER
from tests.support.commands import every_command
from tests.support.twins import CASTS, LURKER, play_alike, roll_alike

# These show keys or count entries, which differ between any two tables, or they need a file or a person.
LEFT_OUT = ("verify", "campaign")


@pytest.fixture(autouse=True)
def _same_dice(monkeypatch):
    roll_alike(monkeypatch)


async def twins(world, game):
    hero, foe = CASTS[game]
    tables = [await world.table(game) for _ in range(2)]
    for table in tables:
        await table.add(hero, owner=table.player)
        await table.add(foe)
    await tables[0].add(foe | {"name": LURKER, "hidden": True})
    await tables[0].do("gm damage", target=LURKER, amount=2)
    for table in tables:
        await table.do("map new", size="8x6")
        await table.do("map place", who=hero["name"], at_="A1")
        await table.do("map place", who=foe["name"], at_="B1")
    await tables[0].do("map place", who=LURKER, at_="H6")
    for table in tables:
        await table.do("fight start")
        await table.do("fight add", who="*")
    return tables, [LURKER, LURKER[:-1], "За*", "*", "#3", hero["name"], foe["name"]]


@pytest.mark.parametrize("game", CASTS)
async def test_a_player_cannot_tell_that_a_hidden_character_exists(world, game):
    rng, (tables, names) = Random(game), await twins(world, game)
    commands = await every_command(without=(*LEFT_OUT, "gm "))
    gm_steps = [
        ("fight next", {}),
        ("gm damage", {"target": "*", "amount": 1}),
        ("time advance", {"span": "1m"}),
    ]

    async def gm_plays():
        if rng.random() < 0.2:
            step, given = rng.choice(gm_steps)
            for table in tables:
                await table.do(step, **given)

    await play_alike(rng, tables, names, commands, gm_plays)


@pytest.fixture
async def ambush(table):
    await table.add(RAIDER | {"name": LURKER, "hidden": True})
    return table


async def test_the_gm_is_told_in_private_what_players_are_not(ambush):
    reply = await ambush.do("gm damage", target=LURKER, amount=7)
    assert reply.private
    assert "60 → 53" in reply.text
    assert (await ambush.do("gm undo")).private
    assert await ambush.hp(LURKER) == 60


@pytest.mark.parametrize(
    ("path", "options"),
    [
        ("attack", {"as_": LURKER, "target": "Гвоздь"}),
        ("roll", {"as_": LURKER, "dice": "1d6"}),
        ("gm reveal", {"who": LURKER}),
    ],
)
async def test_acting_openly_reveals_and_undo_hides_again(ambush, path, options):
    assert f"Появляется **{LURKER}**" in (await ambush.do(path, **options)).text
    assert await ambush.suggest("attack", "target", "Заса", by=ambush.player) == [LURKER]
    await ambush.do("gm undo")
    assert await ambush.suggest("attack", "target", "Заса", by=ambush.player) == []


async def test_a_secret_roll_reveals_nobody(ambush):
    await ambush.do("roll", as_=LURKER, dice="Скрытность", secret="blind")
    assert (await ambush.sheet(LURKER))["hidden"]
    assert LURKER not in ambush.seen_by(ambush.player)


async def test_someone_hidden_later_leaves_the_log(table):
    await table.do("attack", as_="Рейдер", target="Гвоздь", modifier=-200)
    assert (await table.do("gm hide", who="Рейдер")).private
    assert "Рейдер" not in (await table.do("log", by=table.player)).text


async def test_hidden_copies_are_spawned_and_their_dice_stay_out_of_the_dice_file(world):
    table = await world.table("duel")
    await table.add(BRUNO)
    await table.do("fight start")
    assert (await table.do("gm spawn", template="Бруно", count=2, hidden=True)).private
    assert (await table.do("fight add", who="Бруно-*")).private
    assert b"initiative" not in await (await table.do("verify journal", by=table.player)).file()


async def test_a_player_may_take_a_hidden_characters_name(ambush):
    assert not (await ambush.do("sheet rename", by=ambush.player, name=LURKER)).private
    assert f"{LURKER} 2" not in ambush.seen_by(ambush.player)
    assert (await ambush.sheet(f"{LURKER} 2"))["hidden"]


async def test_only_npcs_are_hidden(table):
    assert "только НИП" in (await table.do("gm hide", who="Гвоздь")).text
