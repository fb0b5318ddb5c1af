import json
from pathlib import Path

import pytest
import yaml

from rules.sheets.reading import MAX_SHEETS, read_mapping, read_sheets
from tests.rules.sheets.samples import ANSELM, CASSIA, DUEL, HERESY, NAIL, SONNE, read, read_all, refusal

LAYOUTS = yaml.safe_load(Path(__file__).with_name("layouts.yaml").read_text(encoding="utf-8"))
DATA = yaml.safe_load(ANSELM)
LAYOUTS |= {
    "clean": ANSELM,
    "stray signs": ANSELM.replace("max_hp: 12\narmour: 1", "max_hp: 12, armour 1").replace("55", "55."),
    "tabs": ANSELM.replace("  ", "\t"),
    "non-breaking spaces": ANSELM.replace(" ", "\u00a0").replace("50", "\u200b50"),
    "fenced under a title": f"Моя анкета\n\n```yaml\n{ANSELM}```\n",
    "quoted": "".join(f"> {line}\n" for line in ANSELM.splitlines()),
    "double spaced": ANSELM.replace("\n", "  \n\n"),
    "JSON": json.dumps(DATA, indent="\t"),
    "JSON with comments": "// my sheet\n" + json.dumps(DATA, indent=2).replace("{\n", "{\n  // note\n"),
    "bold cells": "Игра: Дуэль\n"
    + LAYOUTS["spreadsheet with a row to a sheet"].replace("Ансельм", "**Ансельм**"),
    "JSON list": json.dumps([DATA], separators=(",", ":"), ensure_ascii=False),
    "tab separated": LAYOUTS["spreadsheet with semicolons"].removeprefix("sep=;").replace(";", "\t"),
    "with derived": ANSELM + "system: Дуэль\nderived: {hp: 1, anything: [at, all]}\n",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_character(layout):
    assert read(DUEL, LAYOUTS[layout]) == DUEL.validate_sheet(DUEL.adapter.validate_python(DATA), {})


def test_lists_and_open_mappings_may_be_pasted():
    text = """
    Имя: Гвоздь
    Уровень 4
    Сила 7 Восприятие 6 Выносливость 7 Харизма 3 Интеллект 4 Ловкость 7 Удача 06
    Избранные навыки: лёгкое оружие, фехтование, кунг-фу
    Особенности
    Громила
    Умения:
    • Крутость
    • Крутость
    Очки навыков
    Лёгкое оружие 26
    Фехтование-13
    Броня
    20%
    Оружие
    Орёл (лёгкое оружие, 44)
    Дубина: фехтование, урон 6, ОД 3
    """
    assert read(SONNE, text) == read(SONNE, NAIL)


def test_a_key_that_begins_like_another_is_its_own():
    text = "Имя Ли\nnpc\nРаны 9\nСила воли 41\nСила (сил) 22\n"
    text += "Навыки\nЛовкость рук +10\nЛовкость 33\nБроня: голова 1"
    character = read(HERESY, text)
    assert [character.characteristics[key] for key in ("wp", "s", "ag")] == [41, 22, 33]
    assert (character.npc, character.skills, character.armour) == (True, {"sleight_of_hand": 10}, {"head": 1})


@pytest.mark.parametrize(
    ("typed", "value"), [("-5", -5), (" −5", -5), (" - 5", 5), (" — -5", -5), (": +5", 5)]
)
def test_a_dash_is_a_minus_only_where_it_touches_the_number(typed, value):
    assert read(DUEL, f"{ANSELM}Инициатива{typed}").initiative == value


@pytest.mark.parametrize("name", ["007", "no", "true", "1:30", "Жан-Поль д’Арк", "Сила"])
def test_a_name_is_kept_as_written(name):
    assert read(DUEL, ANSELM.replace("Ансельм", name)).name == name


@pytest.mark.parametrize("damage", ["2d10kh1", "2d6 - 1d4 + 9", "d%"])
def test_damage_in_any_notation_needs_no_key(damage):
    text = LAYOUTS["forum"].replace("1d8", damage)
    assert read(DUEL, text).weapons[0].damage == damage


def test_json_may_escape_an_emoji():
    assert read(DUEL, json.dumps(DATA | {"name": "Лис 🦊"})).name == "Лис 🦊"


BRUNO = DATA | {"name": "Бруно"}


@pytest.mark.parametrize(
    "text",
    [
        yaml.safe_dump([DATA, BRUNO]),
        yaml.safe_dump_all([DATA, None, BRUNO]),
        "Отряд\n" + yaml.safe_dump([DATA, BRUNO]),
        f"{json.dumps(DATA)}\n{json.dumps(BRUNO)}\n",
        f"{ANSELM}\n{ANSELM.replace('Ансельм', 'Бруно')}",
    ],
    ids=["list", "documents", "titled", "JSON lines", "one after another"],
)
def test_a_file_may_hold_several_sheets(text):
    assert read_all(DUEL, text) == [read_mapping(DUEL, sheet, {}) for sheet in (DATA, BRUNO)]


def test_given_names_the_fields_that_the_file_set():
    [sheet] = read_sheets(DUEL, LAYOUTS["every line a bullet"].encode() + "- система: duel".encode(), {})
    assert sheet.given == {"name", "attributes", "skills", "max_hp", "armour", "weapons"}


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("speed: 60", "speed: lots", "Line 6, field “attributes › speed”. “lots” is not valid"),
        ("speed: 60", "speed: 101", "from 1 to 100"),
        ("speed: 60", "speed: 6,5", "Line 6"),
        ("speed: 60", "speed:", "Line 6, field “attributes › speed”. There is no value"),
        ("speed: 60", "sped: 60", "Line 6, field “attributes › sped”. There is no such field. Did you mean"),
        ("armour: 1", "armur: 1", "Did you mean “armour”?"),
        ("armour: 1", "armour: [1, 2]", "Line 11, field “armour”. This takes one value"),
        ("armour: 1", "armour: 1\narmour: 2", "Line 12, field “armour”. This is given a second time"),
        ("armour: 1", "armour: 1\nБроня: 2", "Line 12, field “Броня”. This is given a second time"),
        ("armour: 1", "Сила: 50", "Line 11, field “attributes › Сила”. This is given a second time"),
        ("armour: 1", "weapons: [Нож, драка, 1d4]", "Line 12, field “weapons”. This is given a second time"),
        ("armour: 1", "remarks: tall", "There is no such field. Remove it"),
        ("armour: 1", "blunt: 3", "This field belongs under: state"),
        ("armour: 1", "id: 7", "Line 11, field “id”. There is no such field"),
        ("armour: 1", "clock: 7", "Line 11, field “clock”. There is no such field"),
        ("armour: 1", "fighter: {fight: 1}", "field “fighter”. There is no such field"),
        ("armour: 1", "npc: maybe", "“maybe” is not valid: enter “yes” or “no”"),
        ("armour: 1", "system: heresy", "This sheet is for “heresy”"),
        ("armour: 1", "portrait: http://example.org/a.png", "begins with `https://`"),
        ("armour: 1", "Биография", "Line 11, field “Биография”"),
        ("armour: 1", "Имя игрока: Аня", "Line 11, field “Имя игрока”"),
        ("name:", "remarks:\nname:", "Line 1, field “remarks”"),
        ("name:", "Возраст 30\nname:", "Line 1, field “Возраст”"),
        ("name:", "Раса: эльф\nname:", "Line 1, field “Раса”"),
        ("name: Ансельм\n", "", "These required fields are missing: name"),
        ("Ансельм", "Ансельм*", "asterisk"),
        ("Ансельм", "Ансельм, сын Гуго", "comma"),
        ("Ансельм", '" "', "There is no value"),
        ("Ансельм", '"Ансельм\\nГуго"', "one line"),
        ("Ансельм", "А" * 61, "60"),
        ("skill: fencing", "skill: fensing", "Line 14, field “weapons › skill”"),
        ("damage: 1d8", "damage: 1d", "Line 15, field “weapons › damage”"),
        ("    damage: 1d8\n", "", "Line 13, field “weapons”. These required fields are missing: damage"),
        ("type: ultimate}", "type: ultimate", "Line 16"),
    ],
)
def test_a_fault_is_named_with_its_line_and_field(old, new, expected):
    assert expected in refusal(DUEL, read, ANSELM.replace(old, new, 1))


def test_a_fault_in_pasted_lines_is_the_only_one_told():
    message = refusal(DUEL, read, LAYOUTS["forum"].replace("Скорость-60", "Скорость много"))
    assert message.count("•") == 1
    assert "Line 9, field “Характеристики › Скорость”. “много”" in message


def test_one_bad_sheet_is_named_and_imports_none():
    message = refusal(DUEL, read_all, yaml.safe_dump([DATA, BRUNO | {"armour": -1}, {"max_hp": "x"}]))
    assert "Sheet “Бруно”, line" in message
    assert "Sheet 3, line" in message
    assert "Ансельм" not in message


def test_the_games_own_refusal_is_tied_to_its_sheet():
    careless = CASSIA.replace("Кассия", "Ли").replace("ws: 35, ", "")
    assert "Sheet “Ли”, line 10" in refusal(HERESY, read_all, f"{CASSIA}---\n{careless}")


def test_two_sheets_cannot_share_a_name():
    text = json.dumps([DATA | {"name": "Пётр"}, DATA | {"name": "ПЕТР"}])
    assert "already has a sheet with this name" in refusal(DUEL, read_all, text)


def test_ten_problems_are_listed():
    message = refusal(DUEL, read, ANSELM + "".join(f"key{n}: 1\n" for n in range(30)))
    assert message.count("•") == 10
    assert message.endswith("there are more.")


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", "no sheet in the file"),
        ("Имя;Сила;Скорость;Броня", "no sheet in the file"),
        ("# nothing\n\n", "no sheet in the file"),
        ("- {name: a}\n" * (MAX_SHEETS + 1), "sheets, and the limit is"),
        ("name: " + "[" * 5000, "levels deep"),
    ],
    ids=["empty", "header", "comments", "many", "deep"],
)
def test_limits_are_stated(content, expected):
    assert expected in refusal(DUEL, read_all, content)
