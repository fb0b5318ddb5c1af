import pytest

from bot.inputs.uploads import upload_text
from rules.sheets.reading import read_file
from tests.rules.sheets.samples import ANSELM, DUEL, read, read_all, worded
from tests.support.office import xlsx

KEYS = ["Имя", "Сила", "Телосложение", "Выносливость", "Скорость", "Здоровье"]
PARTY = [["Ансельм", 50, 55, 45, 60, 12], ["Бруно", 60, 50, 55, 40, 14]]


def pairs(row):
    return list(zip(KEYS, row, strict=True))


@pytest.mark.parametrize(
    "worksheets",
    [
        [[["Отряд"], [], KEYS, *PARTY]],
        [[KEYS, PARTY[0]], [KEYS[::-1], PARTY[1][::-1]]],
        [pairs(PARTY[0]), pairs(PARTY[1])],
        [[("Поле", "Значение"), *pairs(row)] for row in PARTY],
        [list(zip(KEYS, *PARTY, strict=True))],
        [[["Броня", *KEYS], [1, *PARTY[0]], [None, *PARTY[1]]]],
        [[["Выгружено 12.01"]], [KEYS, *PARTY], [["Спросить мастера"], ["о броне"]]],
    ],
    ids=[
        "a row each",
        "a table on each worksheet",
        "a worksheet each",
        "with column names",
        "a column each",
        "an empty first cell",
        "among other worksheets",
    ],
)
def test_a_party_in_a_workbook(worksheets):
    party = read_all(DUEL, upload_text(xlsx(*worksheets)))
    assert [[one.name, *one.attributes.values(), one.max_hp] for one in party] == PARTY


@pytest.mark.parametrize(
    "weapons",
    [
        "Оружие;Навык;Урон;Тип\nШпага;фехтование;1d8;\nПистоль;огнестрел;2d6+1;ультимативный",
        "Оружие\n| Урон | Название | Навык | Тип |\n|-|\n| 1d8 | Шпага | фехтование | |\n"
        "| 2d6+1 | Пистоль | огнестрел | ультимативный |",
        'Оружие;"Шпага, фехтование, 1d8\nПистоль, огнестрел, 2d6+1, ультимативный"',
    ],
)
def test_weapons_in_a_table_of_their_own_or_in_one_cell(weapons):
    text = "".join(f"{key};{value}\n" for key, value in pairs(PARTY[0])) + weapons
    assert read(DUEL, text).weapons == read(DUEL, ANSELM).weapons


@pytest.mark.parametrize(
    ("text", "skipped"),
    [
        (f"Раса эльф\n{ANSELM}", "Line 1: “Раса эльф”"),
        ("Анкета\nИмя Ли\n## Родом с юга\nnpc\nЗдоровье 9", "Line 1: “Анкета”, Line 3: “Родом с юга”"),
        ("# Отряд\nИмя;npc;Здоровье\nЛи;да;9", "Line 1: “Отряд”"),
        ("Имя;npc;Здоровье\nЛи;да;9\n\nИтого", "Line 4: “Итого”"),
        (f"# a comment\n{ANSELM}", ""),
    ],
)
def test_a_line_that_sets_nothing_is_named(text, skipped):
    assert worded(DUEL, read_file(DUEL, text, {}).skipped) == skipped
