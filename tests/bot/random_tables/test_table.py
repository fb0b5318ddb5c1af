import pytest

from tests.bot.archives import exported, restore, stored
from tests.support.office import xlsx
from tests.support.posts import totals

ENCOUNTERS = "2d6; 2-6 пусто; 7–11 гули: [[1d4+10]]; 12 тайник: [[table: Добыча]] и [[таблица: добыча]]"


@pytest.fixture
async def table(world):
    table = await world.table("sonne")
    await table.do("table add", name="Добыча", rows="гайка; патрон; стимпак ×[[1d3]]")
    await table.do("table add", name="Встречи", rows=ENCOUNTERS)
    return table


async def rolled(table, faces, name="встречи", **options):
    return (await table.do("table roll", name=name, faces=faces, **options)).text


async def test_rows_roll_their_dice_and_tables_in_order(table):
    assert "гули: 13" in await rolled(table, "3 4 3")
    post = await rolled(table, "6 6 3 2 1")
    assert totals(post) == [12]
    assert "тайник: стимпак ×2 и гайка" in post
    assert totals((await table.press(table.player, "Подробнее")).text) == [3, 2, 1]


async def test_a_total_past_either_end_reads_the_end_row(table):
    assert "пусто" in await rolled(table, "6 6", modifier=-20)
    assert "тайник" in await rolled(table, "1 1", modifier=20)


async def test_players_roll_and_list_but_never_see_the_rows(table):
    for path, options in [
        ("show", {"name": "Встречи"}),
        ("delete", {"name": "Встречи"}),
        ("add", {"name": "Своя", "rows": "а; б"}),
        ("add", {"name": "Встречи"}),
        ("roll", {"name": "Встречи", "faces": "6 6"}),
    ]:
        assert "мастер" in (await table.do(f"table {path}", by=table.player, **options)).text
    assert "**Встречи** · 2d6 · 3 строки" in (await table.do("table list", by=table.player)).text
    await table.do("log", by=table.player)
    assert "гули" not in table.seen_by(table.player)
    assert await table.suggest("table roll", "name", "вс", by=table.player) == ["Встречи"]
    assert not (await table.do("table roll", by=table.player, name="Добыча")).private
    assert "**7–11** гули" in (await table.do("table show", name="Встречи")).text


@pytest.mark.parametrize(("secret", "roller_sees"), [("private", True), ("blind", False)])
async def test_a_secret_roll_hides_its_row(table, secret, roller_sees):
    await table.do("table add", name="Слухи", rows="шериф — гуль")
    await table.do("table roll", by=table.player, name="Слухи", secret=secret)
    assert ("шериф" in table.seen_by(table.player)) is roller_sees
    assert "шериф" not in table.seen_by(table.other)
    assert "шериф" in (await table.press(table.gm, "Подробнее")).text


async def test_a_circle_is_refused_with_its_path(table):
    reply = await table.do("table add", name="добыча", rows="а; [[table: Встречи]]")
    assert "добыча → Встречи → добыча" in reply.text
    assert (await table.do("table add", name="Я", rows="[[table: я]]")).private
    assert "гайка" in await rolled(table, "1", name="Добыча")


async def test_a_missing_table_is_named_when_it_goes_and_when_it_is_rolled(table):
    assert "Встречи" in (await table.do("table delete", name="Добыча")).text
    assert "Таблицы «Добыча» нет" in await rolled(table, "6 6")
    assert "пока нет: Клад" in (await table.do("table add", name="А", rows="[[table: Клад]]")).text


async def test_tables_that_multiply_are_stopped(table):
    await table.do("table add", name="А", rows="[[table: Добыча]] " * 10)
    await table.do("table add", name="Б", rows="[[table: А]] " * 10)
    assert (await table.do("table roll", name="Б")).private


async def test_the_form_keeps_refused_rows_and_offers_the_present_ones(table):
    refused = await table.fill(await table.do("table add", name="Погода: день"), "1-2 дождь\n4 снег")
    assert "пропущено: 3" in refused.text
    again = await table.press(table.gm, "Исправить")
    assert "пропущено: 3" in (await table.fill(again)).text
    await table.fill(await table.press(table.gm, "Исправить"), "1-2 дождь\n3-4 снег")
    assert "заменена" in (await table.fill(await table.do("table add", name="Погода: день"))).text
    assert "снег" in await rolled(table, "3", name="погода: день")


@pytest.mark.parametrize(
    "file",
    [
        ("t.xlsx", xlsx([["к6", "Погода"], ["1-5", "дождь"], [6, "снег, ветер"]])),
        ("t.csv", "к6;Погода\r\n1-5;дождь\r\n6;снег, ветер\r\n".encode("cp1251")),
    ],
    ids=["xlsx", "csv"],
)
async def test_a_spreadsheet(table, file):
    await table.do("table add", name="Погода", file=file)
    assert "\nснег, ветер" in await rolled(table, "6", name="Погода")


async def test_a_long_table_stays_out_of_the_campaign_and_is_shown_as_a_file(table):
    rows = "\n".join(f"находка {number}-я" for number in range(1, 1001))
    await table.do("table add", name="Хлам", file=("t.txt", rows.encode()))
    assert "находка" not in repr(await stored(table))
    await table.do(
        "table add", name="Копия", file=("t.txt", await (await table.do("table show", name="Хлам")).file())
    )
    assert "находка 1000-я" in await rolled(table, "1000", name="Копия")


async def test_a_row_stays_text(table):
    await table.do("table add", name="*Т*", rows="**@everyone** ||x||")
    assert "\\*\\*@\u200beveryone\\*\\* \\|\\|x\\|\\|" in await rolled(table, "1", name="*т*")


async def test_replacing_and_deleting_are_undone(world, table):
    await table.do("table add", name="ДОБЫЧА", rows="пыль")
    await table.do("table delete", name="Добыча")
    await world.restart()
    await table.do("gm undo")
    assert "пыль" in (await table.do("table show", name="Добыча")).text
    await table.do("gm undo")
    assert "патрон" in await rolled(table, "2", name="Добыча")


async def test_tables_move_with_the_campaign(world, table):
    await rolled(table, "6 6 3 2 1")
    moved = await world.table()
    await restore(moved, await exported(table))
    assert "тайник: патрон и гайка" in await rolled(moved, "6 6 2 1")
