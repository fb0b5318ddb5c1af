from dataclasses import replace

import pytest

from rules.sheets.forms import form_boxes, read_form
from tests.rules.sheets.samples import ANSELM, CASSIA, DUEL, HERESY, SONNE, read, refusal

ANSELMS_BOXES = [
    "Сила 50\nТелосложение: 55\nВыносливость 45\nСкорость 60",
    "Драка: \nФехтование: 65\nУклонение: 40\nМедицина: ",
    "Здоровье: 12\nБроня: 1",
    "Шпага, фехтование, 1d8\nПистоль, огнестрел, урон 2d6+1, ультимативный",
]


def texts(system, character, language="ru"):
    return [box.text for box in form_boxes(system, character, language)]


def test_a_new_form_is_filled_in_and_its_unused_blanks_are_skipped():
    assert texts(DUEL, None)[0] == "Сила: \nТелосложение: \nВыносливость: \nСкорость:"
    assert read_form(DUEL, " Ансельм ", ANSELMS_BOXES, None, {}) == read(DUEL, ANSELM)


def test_an_edit_form_is_in_easy_lines():
    attributes, *_, weapons = texts(DUEL, read(DUEL, ANSELM))
    assert attributes == "Сила 50\nТелосложение 55\nВыносливость 45\nСкорость 60"
    assert weapons.splitlines()[0] == "Шпага, навык: Фехтование, урон: 1d8"


def test_an_edit_keeps_what_the_form_does_not_show():
    base = replace(read(HERESY, CASSIA), id=3, clock=90, gender="neuter")
    boxes = [text.replace("Сила 30", "Сила 44") for text in texts(HERESY, base)]
    expected = replace(base, name="Касси", characteristics=base.characteristics | {"s": 44})
    assert read_form(HERESY, "Касси", boxes, base, {}) == expected


def test_an_emptied_box_empties_its_field():
    base = read(DUEL, ANSELM)
    assert read_form(DUEL, base.name, [*texts(DUEL, base)[:3], ""], base, {}) == replace(base, weapons=())


def test_a_box_may_begin_with_its_own_label():
    boxes = [*ANSELMS_BOXES[:3], "Оружие:\n" + ANSELMS_BOXES[3]]
    assert read_form(DUEL, "Ансельм", boxes, None, {}) == read(DUEL, ANSELM)


def test_a_fault_names_its_box_and_line():
    boxes = [ANSELMS_BOXES[0].replace("55", "много"), *ANSELMS_BOXES[1:]]
    message = refusal(DUEL, read_form, "Ансельм", boxes, None, {})
    assert "Box “attributes”, line 2, field “Телосложение”" in message


def test_the_gms_fields_cannot_be_typed_into_a_box():
    boxes = [*ANSELMS_BOXES[:2], "Здоровье 12\nnpc: yes\nstate: {blunt: 0}", ""]
    message = refusal(DUEL, read_form, "Ансельм", boxes, None, {})
    assert "field “npc”" in message
    assert "field “state”" in message


def test_values_too_long_for_a_box_are_kept():
    base = read(DUEL, ANSELM)
    arsenal = tuple(replace(base.weapons[1], name=f"{n:ы>60}", dodgeable=True) for n in range(30))
    base = replace(base, weapons=arsenal)
    boxes = texts(DUEL, base)
    assert boxes[3] == "…"
    assert read_form(DUEL, base.name, boxes, base, {}) == base
    assert "does not fit" in refusal(DUEL, read_form, base.name, [*boxes[:3], "Нож, драка, 1d4"], base, {})


SPECIAL = "С 5, В 7, Вын 4, Х 6, И 8, Л 9, У 1"
PROFILE = "НР 35, НС 42, С 30, Ст 34, Л 32, И 30, В 29, СВ 31, О 28"


def filled(system, *boxes, settings=None):
    return read_form(system, "Марта", [*boxes, *[""] * (4 - len(boxes))], None, settings or {})


@pytest.mark.parametrize(
    "text",
    [
        SPECIAL,
        SPECIAL.replace(",", ""),
        "С5 В7 Вын4 Х6 И8 Л9 У1",
        "С: 5\nВ: 7\nВын.: 4\nХ-6\nИ = 8\nЛовк 9\nУд 1",
        "S 5, P 7, E 4, C 6, IN 8, A 9, L 1",
        "С В Вын Х И Л У\n5 7 4 6 8 9 1",
    ],
)
def test_attributes_go_by_their_first_letters(text):
    for character in (filled(SONNE, text), read(SONNE, f"Имя: Марта\n{text}")):
        assert list(character.attributes.values()) == [5, 7, 4, 6, 8, 9, 1]


def test_words_that_begin_like_an_abbreviation_stay_words():
    notes = "В 1990 году ушла.\nУ костра молчит."
    assert read(SONNE, f"Имя: Марта\n{SPECIAL}\nЗаметки:\n{notes}").notes == notes


@pytest.mark.parametrize("box", range(4))
@pytest.mark.parametrize("money", ["Деньги: 50 крышек", "50 крышек", "Крышки 50", "Money: 50 caps"])
def test_any_field_in_any_box(box, money):
    boxes = [SPECIAL, "", "", ""]
    boxes[box] += f"\nЛекарства: Бальзам, лечит 2d10\n{money}\nПол: женский\nУровень 2, опыт 1000 опыта"
    marta = filled(SONNE, *boxes)
    assert (marta.money, marta.level, marta.xp, marta.gender) == (50, 2, 1000, "female")
    assert [(drug.name, drug.heals) for drug in marta.drugs] == [("Бальзам", "2d10")]


def test_money_is_counted_in_the_campaigns_word_and_in_no_other():
    assert filled(SONNE, f"{SPECIAL}, деньги 7 золотых", settings={"money": "золото"}).money == 7
    assert "whole number" in refusal(SONNE, filled, SPECIAL, "Деньги: 5 тысяч")


def test_a_line_needs_no_heading_where_one_field_can_hold_it():
    marta = filled(
        SONNE, SPECIAL, "", "Громила\nКрутость", "Броня 10\nНож, фехтование, урон 6\nОрёл, патрон 44"
    )
    assert (len(marta.traits), len(marta.perks), marta.armour) == (1, 1, 10)
    assert [weapon.name for weapon in marta.weapons] == ["Нож", "Орёл"]


def test_a_duellist_as_a_newcomer_writes_one():
    marta = filled(
        DUEL,
        "С 50, Тел 55, Вын 45, Ск 60, здоровье 12/12",
        "Фехтование 65%",
        "Броня 1, инициатива +5\nАптечка: да",
        "Деньги 5\nНабор, драка, 1d4",
    )
    assert marta.attributes == {"strength": 50, "build": 55, "endurance": 45, "speed": 60}
    assert (marta.max_hp, marta.initiative, marta.kit, marta.weapons[0].name) == (12, 5, True, "Набор")


def test_an_acolyte_as_a_newcomer_writes_one():
    marta = filled(HERESY, PROFILE, "Раны: 12 ран\nСудьба 2, страх 1", "Уклонение +10", "Деньги: 30 тронов")
    assert list(marta.characteristics.values()) == [35, 42, 30, 34, 32, 30, 29, 31, 28]
    assert (marta.max_wounds, marta.fate, marta.fear, marta.money) == (12, 2, 1, 30)
    assert marta.skills == {"dodge": 10}


def test_two_boxes_may_not_disagree():
    assert "two boxes" in refusal(SONNE, filled, SPECIAL, "Уровень 2", "Уровень 3")
    assert "two boxes" in refusal(SONNE, filled, SPECIAL, "Сила 6")
    assert filled(SONNE, SPECIAL, "Уровень: 1", "Уровень 3").level == 3
