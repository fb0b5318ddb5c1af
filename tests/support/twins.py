"""Play one player through twin campaigns, to compare all that they get from each."""

import re
from itertools import zip_longest
from random import Random

from rules.core import keyed_dice
from tests.support.cast import ANSELM, BRUNO, CASSIA, HERETIC, NAIL, RAIDER
from tests.support.commands import INTEGER, TEXT, controls
from tests.support.table import text_of

LURKER = "Засадник"
CASTS = {"sonne": (NAIL, RAIDER), "heresy": (CASSIA, HERETIC), "duel": (ANSELM, BRUNO)}
NAMING = ("target", "who", "character", "as", "against", "to")


def view(table):
    """Only keys, people, channels and links differ between any two tables."""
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
    return [re.sub(r"[0-9a-f]{64}|<[@#]\d+>|\(https://\S+\)", "·", text) for text in shown]


def roll_alike(monkeypatch):
    """A die depends on who throws it and why, but not on the table."""
    monkeypatch.setattr(
        keyed_dice, "draw", lambda _key, slot, sides: Random(repr(slot[1:5])).randrange(sides)
    )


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


def first_difference(tables):
    return next((pair for pair in zip_longest(*map(view, tables)) if pair[0] != pair[1]), None)


async def play_alike(rng, tables, names, commands, between):
    """Give each command as the player in both campaigns, press something, and run `between`."""
    rng.shuffle(commands)
    for path, options in commands:
        if (filled := await typed(rng, tables, names, path, options)) is not None:
            for table in tables:
                await table.do(path, by=table.player, **filled)
        assert first_difference(tables) is None, (path, filled, first_difference(tables))
        await press_something(rng, tables)
        await between()
    assert first_difference(tables) is None
