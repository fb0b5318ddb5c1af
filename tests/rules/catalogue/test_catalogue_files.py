"""A catalogue as people write it, and its names on sheets."""

import pytest

from rules.catalogue.describing import describe_entry
from rules.catalogue.files import read_catalogue
from rules.catalogue.sheets import creature_of
from rules.catalogue.starter import starter_of
from rules.core.things.catalogue import CREATURE, Catalogue
from rules.registry import get_game
from rules.sheets.reading import read_file
from rules.text.phrases import Refusal

DUEL, SONNE = get_game("duel", ""), get_game("sonne", "")
RAPIER = ("weapon", "Рапира", 40, {"skill": "fencing", "damage": "1d8"})
LANTERN = ("item", "Фонарь", 5, {})


def read(text, game=DUEL):
    return read_catalogue(game, text, Catalogue())


@pytest.mark.parametrize(
    "text",
    [
        (
            "things:\n- {name: Рапира, kind: weapon, skill: fencing, damage: 1d8, price: 40}"
            "\n- {name: Фонарь, price: 5}"
        ),
        (
            "вещи:\n  - название: Рапира\n    навык: фехтование\n    урон: 1d8\n    цена: 40"
            "\n  - имя: Фонарь\n    цена: 5"
        ),
        (
            '[{"name": "Рапира", "skill": "fencing", "damage": "1d8", "price": 40}'
            ', {"name": "Фонарь", "price": 5}]'
        ),
        "Рапира, оружие, навык: фехтование, урон 1d8, цена 40\nФонарь, цена 5",
        "Рапира, фехтование, 1d8, цена 40; Фонарь, цена 5",
        "Оружие:\n- Рапира (фехтование, 1d8, цена 40)\n\nВещи:\n- Фонарь, цена: 5",
        "Название: Рапира\nНавык: фехтование\nУрон: 1d8\nЦена: 40\n\nНазвание: Фонарь\nЦена: 5",
        "Название\tВид\tНавык\tУрон\tЦена\nРапира\tоружие\tфехтование\t1d8\t40\nФонарь\t\t\t\t5",
        "name;kind;skill;damage;price\nРапира;weapon;fencing;1d8;40\nФонарь;;;;5\n",
        (
            "| Имя | Навык | Урон | Цена |\n|---|---|---|---|\n| Рапира | фехтование | 1d8 | 40 |"
            "\n| Фонарь | | | 5 |"
        ),
    ],
)
def test_every_way_to_write_it_gives_the_same_entries(text):
    assert [(entry.kind, entry.name("ru"), entry.price, entry.details) for entry in read(text)] == [
        RAPIER,
        LANTERN,
    ]


@pytest.mark.parametrize(
    "text",
    [
        (
            "creatures:"
            "\n- {name: Волк, max_hp: 9, skills: {brawl: 45}, "
            "weapons: [{name: Укус, skill: brawl, damage: 1d6}]}"
        ),
        "Существа:\nИмя: Волк\nЗдоровье 9\nДрака 45\nОружие:\n- Укус, драка, 1d6",
        "Существа:\nВолк\n  Здоровье 9\n  Драка 45\n  Оружие: Укус, драка, 1d6",
        "Волк, существо, здоровье 9, драка 45, оружие: (Укус, драка, 1d6)",
        "Имя\tВид\tЗдоровье\tДрака\tОружие\nВолк\tсущество\t9\t45\tУкус, драка, 1d6",
    ],
)
def test_a_creature_is_a_sheet(text):
    [entry] = read(text)
    wolf = creature_of(DUEL, Catalogue(), entry, "ru", {})
    assert (entry.kind, wolf.name, wolf.max_hp, wolf.skills) == (CREATURE, "Волк", 9, {"brawl": 45})
    assert [(weapon.name, weapon.damage) for weapon in wolf.weapons] == [("Укус", "1d6")]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("things:\n- {name: A, price: x}\n- {name: B}\n- {name: C, colour: red}", [2, 4]),
        ("things:\n- {name: A}\n- {name: a}", [3]),
        ("things:\n- {price: 1}", [2]),
        ("things:\n- {name: A, kind: weapon}", [2]),
        ("things:\n- {name: A, kind: wepon}", [2]),
        ("things:\n- {name: A, effect: luck +1}", [2]),
        ("things:\n- {name: A, count: 3}", [2]),
        ("things:\n- {name: {en: A, de: B}}", [2]),
        ("thngs:\n- {name: A}", [1]),
        ("things:\n- {name: A}\ncreatures:\n- {name: B}", [4]),
        ("A, цена 5\nB, цена много", [2]),
        ("name,price,colour\nA,5,red", [2]),
    ],
)
def test_a_bad_file_is_refused_with_its_lines(text, lines):
    with pytest.raises(Refusal) as refused:
        read(text)
    problems = refused.value.phrase.args["problems"]
    assert [
        part.args["line"] for problem in problems for part in problem.args["where"] if "line" in part.args
    ] == lines


def test_too_many_entries_are_refused():
    with pytest.raises(Refusal, match="catalogue-full"):
        read("\n".join(f"Thing {number}, price 1" for number in range(2001)))


@pytest.mark.parametrize(
    "lines",
    [
        "Вещи: Стимпак ×2, Нож, 30 патронов 9мм",
        "Оружие: Нож, Стимпак x2\nВещи: патронов 9мм ×30",
        "Лекарства:\n- Нож\n- Стимпак (2 шт)\n- 30 патронов 9мм",
        "items: [{name: Стимпак, count: 2}, {name: Нож}, 30 патронов 9мм]",
    ],
)
def test_a_name_brings_its_kind_under_any_heading(lines):
    [sheet] = read_file(SONNE, f"name: Пёс\nnpc: true\n{lines}", {}, starter_of(SONNE)).sheets
    dog = sheet.character
    assert [(drug.name, drug.count, bool(drug.heals)) for drug in dog.drugs] == [("Стимпак", 2, True)]
    assert [(weapon.name, bool(weapon.damage)) for weapon in dog.weapons] == [("Нож", True)]
    assert [item.count for item in dog.items] == [30]


def test_a_thing_with_numbers_of_its_own_takes_nothing():
    text = "name: Пёс\nnpc: true\nitems: [{name: Стимпак, weight: 2}]\nweapons: [{name: Нож, damage: 9}]"
    dog = read_file(SONNE, text, {}, starter_of(SONNE)).sheets[0].character
    assert (dog.drugs, dog.items[0].weight, dog.weapons[0].damage, dog.weapons[0].weight) == ((), 2, "9", 0)


@pytest.mark.parametrize(
    "line", ["Вещи: Верёвка, Броня", "Вещи:\n- Верёвка\n- Броня", "items: {Верёвка: 1, Броня: 1}"]
)
def test_a_thing_may_be_called_armour(line):
    dog = read_file(SONNE, f"name: Пёс\nnpc: true\n{line}", {}).sheets[0].character
    assert [item.name for item in dog.items] == ["Верёвка", "Броня"]


@pytest.mark.parametrize("game", ["sonne", "duel", "heresy"])
def test_every_starter_entry_can_be_described(game):
    system = get_game(game, "")
    catalogue = starter_of(system)
    for entry in catalogue.entries:
        assert len(list(describe_entry(system, catalogue, entry, "ru", {}))) > 1


def test_a_row_of_totals_is_no_entry():
    with pytest.raises(Refusal) as refused:
        read("название;цена\nФонарь;5\nВерёвка;2\nИтого:;7")
    assert "catalogue-totals" in repr(refused.value.phrase)
