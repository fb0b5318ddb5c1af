"""Plain /sheet level."""

import pytest

from tests.support.builder import BuilderPage

AVERAGE = dict.fromkeys(
    ("strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck"), 5
)
ACOLYTE = {
    "name": "Кассия",
    "characteristics": dict.fromkeys(("ws", "bs", "s", "t", "ag", "int", "per", "wp", "fel"), 30),
    "max_wounds": 10,
    "skills": {"dodge": 0},
    "xp": 400,
}


async def level(table):
    return BuilderPage.of(table, table.player, await table.do("sheet level", by=table.player))


async def test_points_and_a_perk_in_one_entry(world):
    table = await world.table("sonne")
    await table.add(
        {"name": "Марта", "attributes": AVERAGE, "level": 3, "tagged": ["speech"]}, owner=table.player
    )
    page, posts = await level(table), len(table.public())
    assert "ничего не выбрали" in (await page.press("Готово")).text
    # Two levels of 5 + 2 × Intelligence. A tagged skill gains 2 for a point.
    assert "30 из 30" in page.text
    await page.choose("Красноречие")
    await page.choose("Красноречие 25 → 45", last_menu=True)
    await page.choose("Наука")
    assert page.menus[1].options[-1].label == "Наука 20 → 40 · останется очков: 0"
    await page.choose("Наука 20 → 25", last_menu=True)
    await world.restart()
    await page.press("Умения")
    await page.choose(page.menus[0].options[0].label)
    await page.press("Готово")
    sheet = await table.sheet("Марта")
    assert (sheet["skill_points"], len(sheet["perks"])) == ({"speech": 10, "science": 5}, 1)
    assert len(table.public()) == posts + 1
    await table.do("gm undo")
    assert "skill_points" not in await table.sheet("Марта")


@pytest.fixture
async def heresy(world):
    table = await world.table("heresy")
    await table.add(ACOLYTE, owner=table.player)
    return table


async def test_experience_and_the_advance_change_together(heresy):
    page, player = await level(heresy), heresy.player
    await heresy.fill(await page.choose("Стойкость · 30 → 35"), "250", by=player)
    assert "Свободного опыта: 150" in page.text
    assert (await heresy.fill(await page.choose("Уклонение · +10"), "200", by=player)).private
    await heresy.fill(await heresy.press(player, "Исправить"), "100", by=player)
    await heresy.fill(await page.choose("Другой талант"), "50", "Чуткий сон", by=player)
    sheet = await heresy.sheet("Кассия")
    assert (sheet["characteristics"]["t"], sheet["skills"], sheet["xp"]) == (35, {"dodge": 10}, 0)
    assert sheet["talents"] == ["Чуткий сон"]
    await heresy.do("gm undo")
    sheet = await heresy.sheet("Кассия")
    assert (sheet["xp"], sheet.get("talents")) == (50, None)


async def test_spending_waits_for_approval(heresy):
    await heresy.do("campaign set", option="sheet_edits", value="approved")
    await heresy.fill(await (await level(heresy)).choose("Снайпер"), "100", by=heresy.player)
    assert (await heresy.sheet("Кассия"))["xp"] == 400
    await heresy.press(heresy.gm, "Принять")
    sheet = await heresy.sheet("Кассия")
    assert (sheet["xp"], sheet["talents"]) == (300, ["marksman"])


async def test_a_game_with_no_levels_says_what_to_do(world):
    table = await world.table("duel")
    await table.do("sheet build", by=table.player, name="Марта")
    await table.press(table.player, "Готово")
    assert "не ведёт уровни" in (await table.do("sheet level", by=table.player)).text
