import json

import pytest

from bot.workers.pool import Workers
from rules.text.phrases import Refusal
from tests.support.cast import FOX


def sheets(count, prefix="F", **fields):
    listed = [FOX | {"name": f"{prefix}{number}"} | fields for number in range(count)]
    return "sheets.json", json.dumps(listed, separators=(",", ":")).encode()


async def test_a_player_has_twenty_characters_and_a_gm_may_add_more(world):
    table = await world.table("sonne", "en")
    assert not (await table.do("sheet import", by=table.player, file=sheets(20))).private
    await table.do("sheet archive", by=table.player, character="F0")
    refused = await table.do("sheet import", by=table.player, file=sheets(1, "G"))
    assert refused.private
    assert "may have 20 characters" in refused.text
    assert not (await table.do("sheet import", file=sheets(1, "G"), owner=table.player)).private


THINGS = [f"t{number}" for number in range(500)]


@pytest.mark.parametrize(
    "items", [THINGS, ", ".join(THINGS), dict.fromkeys(THINGS, 1)], ids=["list", "text", "map"]
)
async def test_a_file_with_too_many_things_is_refused_by_its_limit(world, items):
    table = await world.table("sonne", "en")
    assert "Split the file" in (await table.do("sheet import", file=sheets(101, items=items))).text


async def test_a_picture_that_cannot_be_drawn_leaves_its_text(world, monkeypatch):
    async def stop(*_arguments, **_options):
        raise Refusal("work-stopped")

    table = await world.table("sonne", "en")
    monkeypatch.setattr(Workers, "run", stop)
    await table.do("map new", size="8x6")
    text = (await table.do("map show")).text
    assert "8×6" in text
    assert "could not draw the picture" in text
