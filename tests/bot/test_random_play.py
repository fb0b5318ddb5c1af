"""Every feature with every other: seeded random play meets no error, and what it leaves can be exported."""

from random import Random

import pytest

from rules.core import keyed_dice
from rules.registry import SYSTEMS, read_game
from tests.bot.archives import exported, restore
from tests.support.commands import BOOLEAN, INTEGER, TEXT, controls, every_command
from tests.support.own import LANTERN
from tests.support.table import Reply

STEPS = 150
# These end play, or take seconds.
LEFT_OUT = (
    "campaign",
    "privacy forget",
    "verify",
    "odds",
    "fight simulate",
    "sheet archive",
    "map off",
    "help",
    "rule",
)
OFTEN = ("attack", "act", "heal", "turn", "fight auto", "fight next", "gm undo", "gm amend", "bag")
TYPED = {
    "dice": ["2d6+1"],
    "span": ["2h", "3d", "0"],
    "size": ["6x5"],
    "at": ["A1", "C3", "D3", "E4", "-"],
    "area": ["C2", "B1-C4"],
    "effect": ["tests -10", "-"],
    "duration": ["2", "1h"],
    "within": ["1h"],
    "rows": ["a nut; [[1d4]] bolts"],
    "faces": [None],
}


async def seated(world, game):
    table, rules = await world.table(), {"rules": ("game.yaml", LANTERN.encode())} if game == "own" else {}
    await table.do("campaign create", name="Пустошь", system=game, **rules)
    party = (SYSTEMS.get(game) or read_game(LANTERN)).sample_party("ru")
    await table.do("sheet import", file=("party.yaml", party), owner=table.player)
    await table.do("gm award", who="*", money=30, item="Верёвка", count=3)
    await table.do("map new", size="6x5")
    await table.do("map place", who="*", at_="C3")
    await table.do("fight start")
    await table.do("fight add", who="*")
    return table


async def value_for(rng, table, by, path, option, filled):
    if option.get("choices"):
        return rng.choice(option["choices"])["value"]
    if option.get("autocomplete"):
        offered = await by.autocomplete(table.channel, path, option["name"], "", **filled)
        if offered and option["name"] not in ("at", "area"):
            return rng.choice(offered)["value"]
    typed = rng.choice(TYPED.get(option["name"], ["Верёвка", "7", "**_@everyone"]))
    return {TEXT: typed, INTEGER: rng.choice([1, 2, 9]), BOOLEAN: rng.random() < 0.5}.get(option["type"])


async def type_command(rng, table, by, path, options):
    filled = {}
    for option in sorted(options, key=lambda one: one["name"] != "as"):
        likely = 0.8 if option["name"] in ("as", "target", "to") else 0.2
        if option.get("required") or rng.random() < likely:
            value = await value_for(rng, table, by, path, option, filled)
            if value is None and option.get("required"):
                return None
            filled |= {} if value is None else {option["name"]: value}
    return await table.do(path, by=by, **{f"{name}_": value for name, value in filled.items()})


async def press_something(rng, table, by):
    shown = [(post, item) for post in table.channel.history(viewer=by) for item in controls(post)]
    post, item = rng.choice(shown[-7:])
    if options := getattr(item, "options", None):
        return Reply(await by.select(post, [rng.choice(options).value], custom_id=item.custom_id))
    return Reply(await by.click(post, custom_id=item.custom_id))


@pytest.mark.parametrize("game", [*SYSTEMS, "own"])
async def test_random_play_ends_in_a_campaign_that_moves_whole(world, monkeypatch, game):
    rng, dice = Random(game), Random(0)
    monkeypatch.setattr(keyed_dice, "draw", lambda _key, _slot, sides: dice.randrange(sides))
    table, commands = await seated(world, game), await every_command(without=LEFT_OUT)
    commands += 3 * [one for one in commands if one[0].startswith(OFTEN)]
    for _ in range(STEPS):
        path, options = rng.choice(commands)
        by = (
            table.gm
            if path.startswith(("gm", "fight", "map", "time")) or rng.random() < 0.6
            else table.player
        )
        if rng.random() < 0.3:
            reply = await press_something(rng, table, by)
        else:
            reply = await type_command(rng, table, by, path, options)
        if reply and reply.result.modal:
            await table.fill(reply, f"Имя {rng.randrange(99)}", by=by)
        if path == "fight end":
            await table.do("fight start")
            await table.do("fight add", who="*")

    home = await world.table()
    assert not (await restore(home, await exported(table))).private
    assert await home.sheet("*") == await table.sheet("*")
