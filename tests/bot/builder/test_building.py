"""/sheet build, and the ways to it."""

import json

import pytest

from tests.support.builder import BuilderPage
from tests.support.cast import NAIL
from tests.support.own import source
from tests.support.table import buttons_of

MAKE = "🧍 Создать персонажа"


async def build(table, name="Марта", by=None):
    by = by or table.player
    return BuilderPage.of(table, by, await table.do("sheet build", by=by, name=name))


@pytest.fixture
async def empty(world):
    return await world.table("sonne")


@pytest.mark.parametrize("game", ["sonne", "duel", "heresy"])
async def test_two_taps_outlive_a_restart_and_post_once(world, game):
    table = await world.table(game)
    page = await build(table)
    await page.press("Наугад")
    shown, posts = page.text, len(table.public())
    await world.restart()
    await page.press("Готово")
    sheet = await table.sheet("Марта")
    assert sheet["weapons"]
    assert f"Здоровье {sheet['derived']['max_hp']}" in shown
    assert len(table.public()) == posts + 1 == 2
    assert "Марта в игре" in page.text


async def test_a_considered_character(empty):
    page = await build(empty)
    await page.press("Характеристики")
    assert "Свободных очков: 0 из 40" in page.text
    assert [option.value for option in page.menus[1].options] == list("123456")
    await page.choose("Сила 4", last_menu=True)
    await page.choose("Удача 5")
    await page.choose("Удача 7", last_menu=True)
    await page.press("Особенности")
    assert (page.menus[0].min_values, page.menus[0].max_values) == (0, 2)
    await page.tick("Специалист", "Одарённый")
    await page.press("Специалист")
    await page.choose("Доктор")
    await page.choose("Разведчик", last_menu=True)
    await page.choose("Боец")
    await page.choose("Доктор")
    assert "Слабая боевая группа: Стрелок" in page.text
    await page.press("Избранные")
    await page.tick("Медицина", "Наука")
    # 15 + Strength 5 + 2 × Endurance 7, each with Gifted's +1.
    assert "Здоровье 34" in page.text
    await page.press("Готово")
    sheet = await empty.sheet("Марта")
    assert (sheet["attributes"]["strength"], sheet["attributes"]["luck"]) == (4, 7)
    assert set(sheet["tagged"]) == {"medicine", "science"}
    specialist = {"name": "specialist", "group": "doctor", "weaker": ["shooter", "scout"]}
    assert sheet["traits"] == [specialist, "gifted"]
    assert "⚠" not in empty.seen_by(empty.other)


async def test_drafts_do_not_mix_and_a_name_resumes_one(empty):
    marta, olga, theirs = await build(empty), await build(empty, "Ольга"), await build(empty, by=empty.other)
    await marta.press("Характеристики")
    await marta.choose("Сила 2", last_menu=True)
    assert "Сила 2" in (await build(empty, "марта")).text
    await olga.press("Готово")
    await theirs.press("Готово")
    assert [sheet["attributes"]["strength"] for sheet in await empty.sheet("*")] == [6, 6]
    assert "Марта" in (await marta.press("Готово")).text
    assert "Характеристики" in marta.text
    await empty.fill(await marta.press("Имя"), "Берта", by=empty.player)
    await marta.press("Готово")
    assert (await empty.sheet("Берта"))["attributes"]["strength"] == 2


async def test_a_second_done_makes_no_second_character(empty):
    first, second = await build(empty), await build(empty)
    await first.press("Готово")
    assert "черновик уже завершён" in (await second.press("Готово")).text


async def test_the_gm_sees_every_roll(world):
    table = await world.table("heresy")
    await build(table, "Проба")
    page = await build(table)
    await page.press("Характеристики")
    await page.press("Перебросить")
    await page.press("Наугад")
    assert "переброс 2" in (await table.do("log")).text
    assert "Марта" not in (await table.do("log", by=table.other)).text
    await page.press("Готово")
    assert "переброшены 2 раза. Бросков в других черновиках игрока: 1" in table.seen_by(table.gm)
    await table.do("gm undo")
    assert "Марта" not in (await table.do("sheet list")).text


async def test_approval_applies(empty):
    await empty.do("campaign set", option="sheet_edits", value="approved")
    page = await build(empty)
    await page.press("Готово")
    assert "на одобрение" in page.text
    assert "Марта" not in (await empty.do("sheet list")).text
    await empty.press(empty.gm, "Принять")
    assert (await empty.sheet("Марта"))["weapons"]


async def test_a_budget_cut_meanwhile_is_shown_before_saving(empty):
    page = await build(empty)
    await empty.do("campaign set", option="attribute_points", value="30")
    assert "изменились" in (await page.press("Готово")).text
    await page.press("Готово")
    assert sum((await empty.sheet("Марта"))["attributes"].values()) == 30


async def test_a_gms_kit_in_any_spelling_and_no_secret_one(world):
    table = await world.table("duel")
    kits = [
        {"name": "Лучница", "skills": {"Фехтование": 75}, "items": ["Рапира"]},
        {"name": "Наследник", "secret": True, "money": 9000},
    ]
    await table.do("catalogue add", file=("kits.json", json.dumps({"kits": kits}).encode()))
    page = await build(table)
    assert "Наследник" not in page.labels
    await page.choose("Лучница")
    await page.press("Готово")
    skills = (await table.sheet("Марта"))["skills"]
    assert (skills["fencing"], sum(skills.values())) == (75, 300)


async def test_the_button_is_wherever_a_newcomer_needs_it(empty):
    player = empty.player
    assert MAKE in buttons_of(empty.public()[0])
    for command in ("help", "sheet show", "turn"):
        assert MAKE in buttons_of((await empty.do(command, by=player)).messages[0])
    refused = await empty.fill(await empty.do("sheet new", by=player), "Марта", "сила много", by=player)
    assert MAKE in buttons_of(refused.messages[0])
    opened = await empty.fill(await empty.press(player, MAKE), "Марта", by=player)
    assert opened.private
    assert "✅ Готово" in buttons_of(opened.messages[0])


async def test_a_taken_name_is_refused_at_once(empty):
    await empty.add(NAIL)
    assert not buttons_of((await empty.do("sheet build", by=empty.player, name="гвоздь")).messages[0])


async def test_a_refused_name_can_be_corrected(empty):
    player = empty.player
    await empty.fill(await empty.do("sheet build", by=player), "Марта, дочь Ганса", by=player)
    form = await empty.press(player, "Исправить")
    assert form.result.modal["components"][0]["component"]["value"] == "Марта, дочь Ганса"
    assert "Марта · Обзор" in (await empty.fill(form, "Марта", by=player)).text


async def test_a_refused_form_outlives_a_restart_until_privacy_removes_it(world, empty):
    player = empty.player

    async def reopened():
        form = (await empty.press(player, "Исправить")).result.modal
        return form["components"][1]["component"].get("value")

    await empty.fill(await empty.do("sheet new", by=player), "Марта", "сила много", by=player)
    page = await build(empty, "Ольга")
    await world.restart()
    assert await reopened() == "сила много"
    await empty.do("privacy forget", by=player)
    await empty.press(player, "Забыть меня")
    assert "много" not in await reopened()
    assert "больше не хранится" in (await page.press("Готово")).text


@pytest.mark.parametrize("creation", ["{points: 12, stats: [might, mail]}", "{might: 1d1+6}", None])
async def test_an_uploaded_game_with_no_kits(world, creation):
    table, text = await world.table(), source("[{hurt: 1}]", **({"creation": creation} if creation else {}))
    await table.do("campaign create", name="Тест", system="own", rules=("game.yaml", text.encode()))
    page = await build(table)
    await page.press("Наугад")
    await page.press("Готово")
    sheet = await table.sheet("Марта")
    stats = {"might": 3, "mail": 0} | sheet.get("stats", {})
    assert sum(stats.values()) == (3 if creation is None else 12 if "points" in creation else 7)
    assert sheet["derived"]["hp"] == 10 + stats["might"]
