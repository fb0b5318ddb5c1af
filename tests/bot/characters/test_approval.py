import pytest

from tests.support.cast import NAIL

ATTRIBUTES = "Сила 7\nВосприятие 6\nВыносливость 7\nХаризма 3\nИнтеллект 4\nЛовкость 7\nУдача 6"


@pytest.fixture
async def table(table):
    await table.do("campaign set", option="sheet_edits", value="approved")
    return table


async def edit(table, field="armour", value="200"):
    return await table.do("sheet edit", by=table.player, field=field, value=value)


async def armour(table):
    return (await table.sheet("Гвоздь"))["armour"]


async def test_an_edit_shows_its_difference_and_waits_for_a_gm_across_a_restart(table):
    assert "20 → 200" in (await edit(table)).text
    assert (await table.press(table.player, "Принять")).private
    assert await armour(table) == 20
    await table.world.restart()
    await table.press(table.gm, "Принять")
    assert await armour(table) == 200


async def test_an_approval_is_undone_and_can_then_be_declined(table):
    await edit(table)
    await table.do("gm resolve", choice="принять")
    assert await armour(table) == 200
    await table.do("gm undo")
    assert "отклоняет" in (await table.press(table.gm, "Отклонить")).text
    assert await armour(table) == 20
    assert (await table.do("gm resolve")).private


async def test_what_happened_meanwhile_is_kept(table):
    await edit(table, "Сила", "8")
    await table.do("gm damage", target="Гвоздь", amount=5)
    await table.do("gm set", target="Гвоздь", field="Удача", value="2")
    await table.do("gm set", target="Гвоздь", field="gm_notes", value="синт")
    await table.press(table.gm, "Принять")
    sheet = await table.sheet("Гвоздь")
    assert (sheet["attributes"]["strength"], sheet["attributes"]["luck"], sheet["gm_notes"]) == (8, 2, "синт")
    assert sheet["derived"]["max_hp"] - sheet["derived"]["hp"] == 5


async def test_an_edit_of_a_value_that_has_changed_since_is_not_applied(table):
    await edit(table)
    await table.do("gm set", target="Гвоздь", field="armour", value="5")
    assert "изменилось уже после" in (await table.press(table.gm, "Принять")).text
    assert not (await table.do("gm resolve")).private
    assert await armour(table) == 5


async def test_edits_of_different_things_in_one_bag_all_apply(table):
    await edit(table, "вещи.Лом", "2")
    await edit(table, "вещи.Мел", "1")
    await table.do("gm set", target="Гвоздь", field="items", value="Ложка")
    for _ in range(2):
        await table.do("gm resolve", choice="approve")
    assert (await table.sheet("Гвоздь"))["items"] == [
        {"name": "Ложка"},
        {"name": "Лом", "count": 2},
        {"name": "Мел"},
    ]


async def test_a_new_sheet_is_its_senders_once_it_is_approved(table):
    newcomer = table.seat("newcomer")
    form = await table.do("sheet new", by=newcomer)
    asked = await table.fill(form, "Шуруп", ATTRIBUTES + "\nЗаметки: тайна", by=newcomer)
    assert "Харизма 3" in asked.text
    assert "Шуруп" not in (await table.do("sheet list")).text
    await table.press(table.gm, "Принять")
    assert "Шуруп" in (await table.do("sheet show", by=newcomer)).text
    assert (await table.sheet("Шуруп"))["notes"] == "тайна"
    assert "тайна" not in table.seen_by(table.other)


async def test_an_import_and_a_new_name_wait_too(table):
    await table.add(NAIL | {"armour": 99}, NAIL | {"name": "Дубль"}, by=table.player, replace=True)
    await table.do("sheet rename", by=table.player, name="Болт")
    assert [sheet["name"] for sheet in await table.sheet("*")] == ["Гвоздь", "Лиса", "Рейдер"]
    for _ in range(2):
        await table.do("gm resolve", choice="approve")
    assert [sheet["name"] for sheet in await table.sheet("*")] == ["Болт", "Лиса", "Рейдер", "Дубль"]
    assert (await table.sheet("Болт"))["armour"] == 99


async def test_what_needs_no_answer_asks_nothing(table):
    await table.do("sheet edit", character="Гвоздь", field="armour", value="7")
    await edit(table, "notes", "должен Лису")
    assert "занято" in (await table.do("sheet rename", by=table.player, name="Лиса")).text
    assert await armour(table) == 7
    assert (await table.do("gm resolve")).private
    await edit(table)
    assert "уже ждёт" in (await edit(table)).text


async def test_a_waiting_edit_holds_up_no_fight_and_outlives_it(table):
    await table.do("fight start")
    await table.do("fight add", who="*")
    await edit(table)
    for path in ("fight next", "fight round", "fight end"):
        assert not (await table.do(path)).private
    await table.press(table.gm, "Принять")
    assert await armour(table) == 200
