"""The builder's dice beside the GM's undo."""

from tests.support.cast import HERETIC


async def test_a_bare_undo_passes_over_a_builders_roll(world):
    table = await world.table("heresy", "en")
    await table.add(HERETIC)
    await table.do("gm damage", target="Еретик", amount=3)
    await table.do("sheet build", by=table.player, name="Ann")
    await table.press(table.player, "Random")
    await table.do("gm undo")
    assert await table.hp("Еретик") == HERETIC["max_wounds"]
