import pytest
import yaml

from rules.registry import SYSTEMS
from tests.support.cast import FOX, NAIL, RAIDER
from tests.support.office import word

ATTRIBUTES = "Сила 7\nВосприятие 6\nВыносливость 7\nХаризма 3\nИнтеллект 4\nЛовкость 7\nУдача 6"


async def test_a_player_creates_a_character_in_a_form(table):
    newcomer = table.seat("newcomer")
    form = await table.do("sheet new", by=newcomer)
    assert not (await table.fill(form, "Шуруп", ATTRIBUTES, by=newcomer)).private
    assert await table.hp("Шуруп") == 15 + 7 + 2 * 7
    assert "Шуруп" in (await table.do("sheet show", by=newcomer)).text


async def test_a_refused_form_comes_back_as_it_was_typed(table):
    form = await table.do("sheet new", by=table.player)
    refusal = await table.fill(form, "Шуруп", ATTRIBUTES.replace("Удача 6", "Удача много"), by=table.player)
    assert refusal.private
    assert "Удача" in refusal.text
    again = await table.press(table.player, "Исправить")
    assert "Удача много" in again.result.modal["components"][1]["component"]["value"]
    assert not (await table.fill(again, None, ATTRIBUTES, by=table.player)).private


@pytest.mark.parametrize("system", ["sonne", "duel", "heresy"])
@pytest.mark.parametrize("language", ["ru", "en"])
async def test_every_games_sample_party_is_shown_edited_and_exported_whole(world, system, language):
    table = await world.table(system, language)
    party = (SYSTEMS[system].folder / f"data/party-{language}.yaml").read_bytes()
    assert not (await table.do("sheet import", file=("party.yaml", party))).private
    sheets = await table.sheet("*")
    for name in (sheet["name"] for sheet in sheets):
        assert name in (await table.do("sheet show", character=name)).text
        assert (await table.fill(await table.do("sheet edit", character=name))).private
    copy = await world.table(system, language)
    await copy.add(*sheets)
    assert await copy.sheet("*") == sheets == await table.sheet("*")


async def test_a_players_edit_is_announced(table):
    reply = await table.do("sheet edit", by=table.player, field="сила", value="8")
    assert not reply.private
    assert "7 → 8" in reply.text


@pytest.mark.parametrize(
    ("field", "value"), [("hp", "55"), ("npc", "да"), ("fixed.max_hp", "99"), ("radiation", "0")]
)
async def test_a_player_cannot_edit_the_gms_fields(table, field, value):
    await table.do("gm damage", target="Гвоздь", amount=5)
    assert "только мастер" in (await table.do("sheet edit", by=table.player, field=field, value=value)).text


async def test_a_form_does_not_take_back_what_changed_while_it_was_open(table):
    form = await table.do("sheet edit", by=table.player)
    await table.do("gm set", target="Гвоздь", field="armour", value="5")
    assert "лист изменился" in (await table.fill(form, by=table.player)).text


async def test_a_player_who_imports_their_own_export_keeps_their_wounds(table):
    exported = yaml.safe_load(
        await (await table.do("sheet export", by=table.player, character="Гвоздь")).file()
    )
    await table.do("gm damage", target="Гвоздь", amount=5)
    cheat = exported | {"armour": 25, "fixed": {"max_hp": 999}, "npc": True}
    assert "уже занято" in (await table.add(cheat, by=table.player)).text
    assert "остались прежними" in (await table.add(cheat, by=table.player, replace=True)).text
    sheet = await table.sheet("Гвоздь")
    assert (sheet["armour"], sheet["npc"], sheet["derived"]["hp"]) == (25, False, 50)


async def test_a_gms_file_that_is_silent_about_state_keeps_it(table):
    await table.do("gm damage", target="Рейдер", amount=5)
    await table.add(NAIL | {"name": "Рейдер", "armour": 9}, replace=True)
    sheet = await table.sheet("Рейдер")
    assert (sheet["armour"], sheet["npc"], sheet["derived"]["hp"]) == (9, True, 50)


async def test_a_player_replaces_and_gives_away_nothing_of_others(table):
    assert (await table.add(FOX, by=table.player, replace=True)).private
    assert (await table.add(NAIL | {"name": "Дар"}, by=table.player, owner=table.other)).private
    for path, options in [
        ("rename", {"name": "Ы"}),
        ("archive", {}),
        ("use", {}),
        ("owner", {"owner": table.player}),
    ]:
        assert (await table.do(f"sheet {path}", by=table.player, character="Лиса", **options)).private
    assert [sheet["name"] for sheet in await table.sheet("*")] == ["Гвоздь", "Лиса", "Рейдер"]


async def test_one_bad_sheet_imports_none(table):
    reply = await table.add(NAIL | {"name": "Первый"}, NAIL | {"name": "Второй", "levle": 3})
    assert reply.private
    assert "levle" in reply.text
    assert len(await table.sheet("*")) == 3


async def test_with_two_characters_a_player_chooses_the_active_one(table):
    await table.do("sheet owner", character="Лиса", owner=table.player)
    assert "несколько персонажей" in (await table.do("roll", by=table.player, dice="Медицина")).text
    await table.do("sheet use", by=table.player, character="лиса")
    await table.world.restart()
    assert "Лиса" in (await table.do("roll", by=table.player, dice="Медицина")).text


async def test_an_archived_character_is_out_of_play_and_comes_back_whole(table):
    before = await table.sheet("Лиса")
    await table.do("sheet archive", by=table.other, character="Лиса")
    assert (await table.do("gm damage", target="Лиса", amount=1)).private
    await table.do("sheet archive", by=table.other, character="Лиса", restore=True)
    assert await table.sheet("Лиса") == before


async def test_a_thousand_characters_are_listed_in_pages_and_suggested_by_the_few(table):
    await table.add(*(RAIDER | {"name": f"Толпа-{n}"} for n in range(1000)))
    assert "Гвоздь" in (await table.do("sheet list")).text
    assert (await table.press(table.gm, "Дальше")).result.acknowledged
    assert await table.suggest("attack", "target", "па-99") == [f"Толпа-{n}" for n in (99, *range(990, 1000))]


async def test_spawning_numbers_fresh_copies_after_those_that_exist(table):
    await table.do("gm damage", target="Рейдер", amount=5)
    await table.do("gm spawn", template="Рейдер", count=2)
    await table.do("gm spawn", template="Рейдер-1")
    copies = await table.sheet("Рейдер-*")
    assert [(one["name"], one["derived"]["hp"]) for one in copies] == [(f"Рейдер-{n}", 60) for n in (1, 2, 3)]


async def test_a_form_asks_for_what_the_bestiary_leaves_open(table):
    form = await table.do("gm spawn", template="mummy", count=2)
    assert "целое число" in (await table.fill(form, "много")).text
    await table.fill(await table.press(table.gm, "Исправить"), "44")
    assert [one["derived"]["hp"] for one in await table.sheet("Мумия-*")] == [44, 44]


async def test_a_new_character_is_the_one_that_is_shown(table):
    await table.do("sheet use", by=table.player, character="Гвоздь")
    await table.fill(await table.do("sheet new", by=table.player), "Шуруп", ATTRIBUTES, by=table.player)
    assert (await table.do("sheet show", by=table.player)).text.startswith("Шуруп")
    await table.add(NAIL | {"name": "Болт"}, by=table.player)
    assert (await table.do("sheet show", by=table.player)).text.startswith("Болт")


async def test_a_form_tells_every_fault_at_once_and_offers_nothing_that_it_lacks(table):
    form = await table.do("sheet new", by=table.player)
    skills = "Избранные навыки: жжжжж, ююююю"
    text = (
        await table.fill(form, "Шуруп", ATTRIBUTES.replace("Удача 6", "Удача много"), skills, by=table.player)
    ).text
    assert [word in text for word in ("много", "жжжжж", "ююююю", "подсказ")] == [True, True, True, False]
    form = await table.do("sheet new", by=table.player)
    assert "заменить" not in (await table.fill(form, "Гвоздь", ATTRIBUTES, by=table.player)).text


async def test_ones_own_unchanged_export_changes_nothing_and_says_so(table):
    await table.do("gm damage", target="Гвоздь", amount=5)
    exported = await (await table.do("sheet export", by=table.player, character="Гвоздь")).file()
    reply = await table.do("sheet import", by=table.player, file=("sheet.yaml", exported), replace=True)
    assert reply.text == "Ничего не изменилось: в листе **Гвоздь** уже те же значения."


async def test_a_file_that_is_silent_about_belongings_keeps_them(table):
    await table.add(NAIL | {"items": ["Ошейник"], "money": 7, "xp": 9}, replace=True)
    unarmed = {key: value for key, value in NAIL.items() if key != "weapons"}
    await table.add(unarmed | {"armour": 1}, by=table.player, replace=True)
    sheet = await table.sheet("Гвоздь")
    assert (sheet["items"], sheet["money"], sheet["xp"]) == ([{"name": "Ошейник"}], 7, 9)
    assert len(sheet["weapons"]) == len(NAIL["weapons"])
    await table.add(NAIL | {"items": []}, by=table.player, replace=True)
    assert "items" not in await table.sheet("Гвоздь")


async def test_a_document_is_read_and_its_skipped_lines_are_named(table):
    file = word("Раса гуль", "Имя: Шуруп", [line.split() for line in ATTRIBUTES.splitlines()])
    reply = await table.do("sheet import", file=("sheet.docx", file))
    assert "Строка 1: «Раса гуль»" in reply.text
    assert await table.hp("Шуруп") == 15 + 7 + 2 * 7


@pytest.mark.parametrize("above", ["Засада у моста\nnpc", "Анкета\nУровень 1\n# Засада у моста"])
async def test_an_npcs_title_and_anyones_comment_are_named_in_private(table, above):
    reply = await table.do("sheet import", file=("sheet.txt", f"{above}\nИмя: Шуруп\n{ATTRIBUTES}".encode()))
    assert "Засада" in reply.text
    assert "Засада" not in table.seen_by(table.player)
