from dataclasses import replace
from functools import reduce
from operator import getitem

import pytest

from rules.core.character import Condition, Fighter
from rules.sheets.changes import describe_changes
from rules.sheets.editing import set_field
from rules.sheets.export import sheet_of
from tests.rules.sheets.samples import ANSELM, CASSIA, DUEL, HERESY, NAIL, SONNE, read, refusal, worded


@pytest.fixture
def cassia():
    return replace(read(HERESY, CASSIA), id=7, clock=60, fighter=Fighter(fight=1))


def edited(character, field, value):
    return set_field(HERESY, character, field, value, {}).character


@pytest.mark.parametrize("field", ["Сила", "s", "characteristics.s", "Характеристики.СИЛА"])
def test_a_field_is_found_by_any_name(cassia, field):
    edit = set_field(HERESY, cassia, field, "45", {})
    assert edit.character == replace(cassia, characteristics=cassia.characteristics | {"s": 45})
    assert (edit.root, edit.old, edit.new) == ("characteristics", 30, 45)
    assert worded(HERESY, edit.label, "ru") == "Сила"


def test_health_goes_through_the_game(cassia):
    edit = set_field(HERESY, cassia, "hp", "11", {})
    assert (edit.root, edit.old, edit.new, edit.character.state.damage) == ("state", 8, 11, 1)


def test_the_new_value_is_the_one_that_the_game_kept(cassia):
    edit = set_field(HERESY, cassia, "damage", "20", {})
    assert (edit.root, edit.new, edit.character.state.critical) == ("state", 12, 8)


def test_one_location_of_a_whole_suit_leaves_the_others(cassia):
    assert edited(cassia, "броня.голова", "5").armour == {"general": 3, "head": 5}


@pytest.mark.parametrize("value", ["голова 1, руки 2", "{head: 1, arms: 2}"])
def test_a_mapping_is_typed_or_given_as_yaml(cassia, value):
    assert edited(cassia, "armour", value).armour == {"head": 1, "arms": 2}


@pytest.mark.parametrize("field", ["weapons.Меч Мк. 2.damage", "оружие.1.урон", "меч мк. 2.урон"])
def test_an_item_is_found_by_name_or_number(cassia, field):
    assert edited(cassia, field, "2d10").weapons == (replace(cassia.weapons[0], damage="2d10"),)


def test_an_item_is_added_and_removed(cassia):
    armed = edited(cassia, "weapons.Нож", "класс метательное, 1d5, режущий")
    assert [(weapon.name, weapon.class_) for weapon in armed.weapons[1:]] == [("Нож", "thrown")]
    assert edited(armed, "weapons.нож", "-") == cassia


@pytest.mark.parametrize("value", ["слепота, оглушение, раунды 3", "[{id: blind}, {id: stunned, rounds: 3}]"])
def test_a_list_is_typed_or_given_as_yaml(cassia, value):
    conditions = edited(cassia, "conditions", value).state.conditions
    assert conditions == (Condition(id="blind"), Condition(id="stunned", rounds=3))


def test_a_dash_clears(cassia):
    assert edited(cassia, "dodge", "-").skills == {"sleight_of_hand": 10}
    assert edited(cassia, "weapons", "-").weapons == ()
    assert edited(edited(cassia, "strength_bonus", "6"), "fixed.strength_bonus", "—") == cassia


@pytest.mark.parametrize(
    ("field", "value", "expected"),
    [
        ("fatige", "1", "Did you mean “fatigue”?"),
        ("state.fatige", "1", "Did you mean “fatigue”?"),
        ("id", "1", "There is no field “id”"),
        ("clock", "1", "There is no field “clock”"),
        ("fate", "21", "from 0 to 20"),
        ("hp", "full", "whole number"),
        ("name", "-", "cannot be left empty"),
        ("name", "А, Б", "comma"),
        ("portrait", "file:///a.png", "https://"),
        ("weapons.Нож", "1d5", "required fields are missing"),
    ],
)
def test_a_bad_edit_is_refused(cassia, field, value, expected):
    assert expected in refusal(HERESY, set_field, cassia, field, value, {})


@pytest.mark.parametrize(
    ("field", "path"),
    [
        ("Сила", ["attributes", "strength"]),
        ("radiation", ["state", "radiation"]),
        ("level", ["level"]),
        ("max_hp", ["fixed", "max_hp"]),
        ("small_guns", ["fixed", "small_guns"]),
        ("Медицина", ["fixed", "medicine"]),
        ("очки навыков.Медицина", ["skill_points", "medicine"]),
        ("limbs.тело", ["state", "limbs", "body"]),
    ],
)
def test_a_short_name_means_the_likeliest_place(field, path):
    edit = set_field(SONNE, read(SONNE, NAIL), field, "9", {})
    assert (edit.root, reduce(getitem, path, sheet_of(SONNE, edit.character, {}))) == (path[0], 9)


def test_an_ambiguous_name_lists_its_places():
    message = refusal(SONNE, set_field, read(SONNE, NAIL), "body", "9", {})
    assert "state.limbs.body" in message
    assert "armour.body" in message


def announced(before, after, gm=True):
    return [worded(DUEL, line, "ru", gm) for line in describe_changes(DUEL, before, after)]


def test_changes_are_short_lines():
    text = ANSELM.replace("strength: 50", "strength: 57").replace("1d8", "1d10").replace("Пистоль", "Мушкет")
    assert announced(read(DUEL, ANSELM), read(DUEL, text + "kit: yes")) == [
        "Сила 50 → 57",
        "Врачебный набор: нет → да",
        "Шпага › урон: 1d8 → 1d10",
        "Оружие — убрано: Пистоль (навык: Огнестрельное оружие, урон 2d6+1, тип: ультимативный)",
        "Оружие — добавлено: Мушкет (навык: Огнестрельное оружие, урон 2d6+1, тип: ультимативный)",
    ]


def test_a_new_order_of_weapons_is_a_change():
    before = read(DUEL, ANSELM)
    assert announced(before, before) == []
    assert announced(before, replace(before, weapons=before.weapons[::-1])) == ["Оружие: новый порядок"]


def test_an_npcs_numbers_stay_secret():
    before = read(DUEL, ANSELM + "npc: true")
    edit = set_field(DUEL, before, "armour", "4", {})
    assert announced(before, edit.character, gm=False) == ["Броня: ? → ?"]
    assert [worded(DUEL, value, gm=False) for value in (edit.old, edit.new)] == ["?", "?"]
