"""What a player sees is the same whether or not a hidden character exists."""

import re
from random import Random

import pytest

from rules.core import keyed_dice
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER
from tests.support.commands import INTEGER, TEXT, controls, every_command
from tests.support.table import text_of

LURKER = "Засадник"
CASTS = {"sonne": (NAIL, RAIDER), "heresy": (CASSIA, HERETIC), "duel": (ANSELM, BRUNO)}
NAMING = ("target", "who", "character", "as", "against", "to")
# These show keys or count entries, which differ between any two tables, or they need a file or a person.
LEFT_OUT = ("verify", "campaign")


def view(table):
    """Keys, numbers of entries, people and links differ between any two tables."""
    shown = [
        " ".join(
            [
                text_of(message),
                *(str(file.size) for file in message.attachments),
                *(
                    str(getattr(item, "label", None) or [it.label for it in item.options])
                    for item in controls(message)
                ),
            ]
        )
        for message in table.channel.history(viewer=table.player)
    ]
    return [re.sub(r"[0-9a-f]{64}|#\d+|<@\d+>|\(https://\S+\)", "·", text) for text in shown]


@pytest.fixture(autouse=True)
def like_dice(monkeypatch):
    """A die depends on who throws it and why, but not on the table."""
    monkeypatch.setattr(
        keyed_dice, "draw", lambda _key, slot, sides: Random(repr(slot[1:5])).randrange(sides)
    )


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


async def typed(rng, tables, names, path, options):
    """Options as a player might fill them. Both tables must offer the same."""
    filled = {}
    for option in options:
        name = option["name"]
        if option.get("autocomplete"):
            first, second = [await one.suggest(path, name, by=one.player, **filled) for one in tables]
            assert first == second
        if not (option.get("required") or (name in NAMING and rng.random() < 0.4)):
            continue
        if name in NAMING:
            filled[f"{name}_"] = rng.choice(names)
        elif option.get("choices"):
            filled[f"{name}_"] = rng.choice(option["choices"])["value"]
        elif option["type"] == TEXT:
            filled[f"{name}_"] = rng.choice((option.get("autocomplete") and first) or ["1d6", LURKER])
        elif option["type"] == INTEGER:
            filled[f"{name}_"] = 1
        else:
            return None
    return filled


async def press_something(rng, tables):
    shown = [
        [(post, item) for post in one.channel.history(viewer=one.player) for item in controls(post)]
        for one in tables
    ]
    if not shown[0]:
        return
    place, pick = rng.randrange(max(0, len(shown[0]) - 8), len(shown[0])), rng.random()
    for table, (post, item) in zip(tables, (one[place] for one in shown), strict=True):
        if options := getattr(item, "options", None):
            await table.player.select(
                post, [options[int(pick * len(options))].value], custom_id=item.custom_id
            )
        else:
            await table.player.click(post, custom_id=item.custom_id)


@pytest.mark.parametrize("game", CASTS)
async def test_a_player_cannot_tell_that_a_hidden_character_exists(world, game):
    rng, (tables, names) = Random(game), await twins(world, game)
    commands = await every_command(without=(*LEFT_OUT, "gm "))
    rng.shuffle(commands)
    gm_steps = [
        ("fight next", {}),
        ("gm damage", {"target": "*", "amount": 1}),
        ("time advance", {"span": "1m"}),
    ]
    for path, options in commands:
        if (filled := await typed(rng, tables, names, path, options)) is not None:
            for table in tables:
                await table.do(path, by=table.player, **filled)
        assert view(tables[0]) == view(tables[1]), (path, filled)
        await press_something(rng, tables)
        if rng.random() < 0.2:
            step, given = rng.choice(gm_steps)
            for table in tables:
                await table.do(step, **given)
        assert view(tables[0]) == view(tables[1]), f"after {path}"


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
