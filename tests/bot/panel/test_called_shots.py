"""Dark Heresy's called shots in the panel's menu of moves."""

import pytest

from tests.support.cast import CASSIA, HERETIC
from tests.support.panel import Panel


@pytest.mark.parametrize("last_attack", [None, {"aim": "голова"}, {"aim": "голова", "move": "called"}])
async def test_each_called_shot_is_listed_once(world, last_attack):
    table = await world.table("heresy")
    await table.add(CASSIA, owner=table.player)
    await table.add(HERETIC)
    if last_attack:
        await table.do("attack", by=table.player, target="Еретик", faces="hit=90", **last_attack)
    labels = [label.lower() for label in (await Panel.open(table, table.player)).labels]
    for location in ("голова", "левая рука", "правая нога"):
        assert sum(location in label for label in labels) == 1, labels
