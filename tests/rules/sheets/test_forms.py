from dataclasses import replace

from rules.sheets.forms import form_boxes, read_form
from tests.rules.sheets.samples import ANSELM, CASSIA, DUEL, HERESY, read, refusal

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
