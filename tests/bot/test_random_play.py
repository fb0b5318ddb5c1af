"""Every feature with every other: seeded random play meets no error, and what it leaves can be carried away.

For a longer search, set RANDOM_PLAY_SEEDS to a range such as `1-20`.
"""

import os
from functools import cache
from random import Random

import pytest

from bot.storage.before_images import changed_parts, take_images
from bot.storage.model.records import Kind
from rules.core import keyed_dice
from tests.bot.archives import exported, restore, stored
from tests.support.random_play import GAMES, SECRET, SLOW, RandomPlay, logged, new_campaign

SEARCH = os.environ.get("RANDOM_PLAY_SEEDS")
FIRST, LAST = map(int, (SEARCH or "0-0").split("-"))
STEPS = 120 if SEARCH else 50


def differences(one, other):
    """The parts that differ, apart from when a wait began."""
    parts = list(changed_parts(one, other))
    images = [take_images(campaign, parts) for campaign in (one, other)]
    for image in filter(None, (*images[0].values(), *images[1].values())):
        image.pop("since", None)
        image.pop("reminded", None)
    return {part: (images[0][part], images[1][part]) for part in parts if images[0][part] != images[1][part]}


async def entries_since(table, campaign):
    return await table.world.bot.runner.database.read(
        lambda store: store.journal(campaign.id).page(100, after=campaign.last_entry)
    )


async def correct(play, path, entry):
    label = (await stored(play.table)).entry_numbers.label(entry.number)
    at = play.thread if entry.channel_id == play.thread.id else None
    logged(f"checking /{path} {label}", await play.table.do(path, at=at, entry=label))


async def check_corrections(play, before):
    """Check that a step's only entry can be undone and brought back, and that a bare amendment repeats it."""
    table, after = play.table, await stored(play.table)
    entries = await entries_since(table, before)
    if len(entries) != 1 or not entries[0].before or entries[0].kind in (Kind.UNDO, Kind.AMEND):
        return
    if "orders" in entries[0].command and play.rng.random() < 0.5:
        await correct(play, "gm amend", entries[0])
        # An amendment asks its questions anew, under other numbers.
        changed = differences(after, await stored(table))
        assert not {part: pair for part, pair in changed.items() if not part.startswith("question:")}
    else:
        await correct(play, "gm undo", entries[0])
        assert not differences(before, await stored(table))
        await correct(play, "gm undo", (await entries_since(table, after))[0])
        assert not differences(after, await stored(table))


async def check_restart(table):
    await table.world.wait()
    kept = await stored(table)
    await table.world.restart()
    assert not differences(kept, await stored(table))


async def check_archive(table):
    home = await table.world.table()
    reply = await restore(home, await exported(table))
    assert not reply.private, reply.text
    old, new = await stored(table), await stored(home)
    moved = ("character:", "pile:", "shared:", "catalogue:", "table:", "condition:", "clock", "rules")
    assert not {part: pair for part, pair in differences(old, new).items() if part.startswith(moved)}
    for _ in range(STEPS // 20):
        logged("after the import /gm undo", await home.do("gm undo"))
    await home.do("gm amend")
    await home.do("log")


async def check_sheets(play):
    file = await (await play.table.do("sheet export", character="*")).file()
    other = await new_campaign(play.table.world, play.game)
    reply = await other.do("sheet import", file=("party.yaml", file))
    assert (await stored(other)).members, reply.text
    copies = {sheet["name"]: sheet for sheet in await other.sheet("*")}
    for sheet in await play.table.sheet("*"):
        assert copies[sheet["name"]] == sheet


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
async def test_random_play_ends_in_a_campaign_that_moves_whole(world, monkeypatch, game, seed):
    dice = Random(seed)
    monkeypatch.setattr(keyed_dice, "draw", cache(lambda _key, _slot, sides: dice.randrange(sides)))
    play = await RandomPlay.start(world, game, seed, without=() if seed % 5 == 1 else SLOW)
    table = play.table
    for _ in range(STEPS):
        before = await stored(table)
        await play.step()
        if play.rng.random() < 0.4:
            await check_corrections(play, before)

    story = await (await table.do("campaign story", by=table.player)).file()
    await table.do("log", by=table.player)
    assert SECRET not in story.decode() + table.seen_by(table.player)
    await check_restart(table)
    await check_archive(table)
    await check_sheets(play)
