"""An outside player gets the same from twin campaigns, one of which also has private play."""

import json
from itertools import cycle
from random import Random

import pytest

from tests.support.commands import every_command
from tests.support.twins import CASTS, LURKER, play_alike, roll_alike

SCHEMER = "Интриган"
GROUP, COPY = f"{LURKER}-*", f"{LURKER}-1"
# These need a file or another person. The dice files are compared apart.
LEFT_OUT = (
    "gm ",
    "campaign create",
    "campaign import",
    "campaign story",
    "campaign link",
    "campaign gm",
    "verify journal",
)
# None changes the party's sheets or pile, which the campaigns would really differ by.
PRIVATE_PLAY = [
    ("gm spawn", {"template": COPY, "count": 2}),
    ("gm spawn", {"template": COPY, "hidden": True}),
    ("gm reveal", {"who": GROUP}),
    ("gm damage", {"target": GROUP, "dice": "1d6"}),
    ("gm condition", {"target": COPY, "name": "Порча", "effect": "проверки -10"}),
    ("gm ask", {"check": "1d100", "who": f"{SCHEMER}, {COPY}"}),
    ("attack", {"as_": COPY, "target": f"{LURKER}-2"}),
    ("roll", {"dice": "1d100", "as_": GROUP}),
    ("table roll", {"name": "Козни"}),
    ("map place", {"who": GROUP, "at_": "C3"}),
    ("fight add", {"who": GROUP}),
    ("fight next", {}),
    ("say", {"text": "Тише! [[1d6]]", "as_": COPY}),
    ("gm resolve", {}),
]


async def prepare(table, foe, channel):
    await table.add(foe | {"name": LURKER}, at=channel)
    await table.do("table add", at=channel, name="Козни", file=("t.txt", b"1. poison\n2. dagger\n"))
    await table.do("map new", at=channel, size="6x6")
    await table.do("fight start", at=channel)


async def dice_file(table):
    """The number of entries, and each die without the id of its interaction."""
    head, *dice = map(
        json.loads, (await (await table.do("verify journal", by=table.player)).file()).splitlines()
    )
    return head["last_entry"], [die | {"origin": None} for die in dice]


@pytest.mark.parametrize("game", CASTS)
async def test_an_outside_player_cannot_tell_that_there_is_private_play(world, game, monkeypatch):
    roll_alike(monkeypatch)
    rng, (hero, foe) = Random(game), CASTS[game]
    tables = busy, quiet = [await world.table(game) for _ in range(2)]
    for table in tables:
        await table.add(hero, owner=table.player)
        await table.add(hero | {"name": SCHEMER}, owner=table.other)
        await table.add(foe)
    private = [await busy.closed_channel(busy.other), await busy.thread(private=True)]
    await quiet.thread(private=True)  # simcord announces even a private thread in its channel
    await prepare(busy, foe, private[0])
    await busy.do("fight start", at=private[1])
    await busy.do("gm spawn", at=private[1], template=LURKER, count=2)
    for table in tables:
        await table.do("map new", size="8x6")
        await table.do("map place", who=f"{hero['name']}, {foe['name']}", at_="A1")
        await table.do("fight start")
        await table.do("fight add", who=f"{hero['name']}, {foe['name']}")
    open_play = [
        ("fight next", {}),
        ("gm damage", {"target": "*", "amount": 1}),
        ("gm ask", {"check": "1d10"}),
        ("gm resolve", {}),
        ("say", {"text": "Сдавайтесь! [[1d6]]", "as_": foe["name"]}),
    ]
    in_private, in_the_open = (cycle(rng.sample(steps, len(steps))) for steps in (PRIVATE_PLAY, open_play))

    async def others_play():
        (path, options), place = next(in_private), rng.choice(private)
        if path == "gm resolve":  # with no question here, it would answer one of the open channel
            await busy.do("gm ask", at=place, check="1d100", who=SCHEMER)
        await busy.do(path, at=place, **options)
        if rng.random() < 0.3:
            await busy.do("roll", by=busy.other, at=rng.choice(private), dice="1d100 # яд")
        if rng.random() < 0.15:
            path, options = next(in_the_open)
            for table in tables:
                await table.do(path, **options)

    names = [LURKER, GROUP, "За*", "*", "#4", hero["name"], foe["name"]]
    await play_alike(rng, tables, names, await every_command(without=LEFT_OUT), others_play)
    assert await dice_file(busy) == await dice_file(quiet)
    assert "#s" in (await busy.do("log")).text
