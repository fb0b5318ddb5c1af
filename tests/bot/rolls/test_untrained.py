"""A skill that a sheet lacks is one that the character is not trained in."""

import pytest

from tests.support.cast import ANSELM, CASSIA, NAIL


@pytest.mark.parametrize(("game", "sheet"), [("sonne", NAIL), ("duel", ANSELM), ("heresy", CASSIA)])
async def test_a_skill_that_is_not_on_the_sheet_is_not_trained(world, game, sheet):
    table = await world.table(game)
    await table.add(sheet, owner=table.player)
    for command, option in (("roll", "dice"), ("odds", "dice")):
        reply = await table.do(command, by=table.player, **{option: "Жонглирование"})
        assert reply.private
        assert f"{sheet['name']} не владеет навыком «Жонглирование»" in reply.text


async def test_a_typo_still_gets_its_suggestion(table):
    assert "Может быть, «Медицина»?" in (await table.do("roll", by=table.player, dice="Медицына")).text


async def test_points_cannot_go_into_a_hobby_that_is_not_trained(table):
    assert (
        "не владеет навыком «Повар»" in (await table.do("sheet level", by=table.player, skill="Повар")).text
    )
