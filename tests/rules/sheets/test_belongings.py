"""The fields that every game shares: things, money, own skills and notes."""

import json
from dataclasses import replace

import pytest
import yaml
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from rules.games.duel.character.sheet import Gear
from rules.sheets.changes import describe_changes
from rules.sheets.editing import set_field
from rules.sheets.export import sheet_of, to_yaml
from rules.sheets.forms import form_boxes, notes_boxes, read_form, read_notes_form
from rules.sheets.reading import read_file
from rules.sheets.validation import sheet_warnings
from rules.text.phrases import Refusal
from tests.rules.sheets.samples import ANSELM, DUEL, NAIL, SONNE, read, refusal, worded

PASTED = "Имя Ансельм\nСила 50\nТелосложение 55\nВыносливость 45\nСкорость 60\nЗдоровье 12\n"
ROPES, FLASK = Gear(name="Верёвка", count=2), Gear(name="Фляга")


@pytest.mark.parametrize(
    "text",
    [
        ANSELM + "items:\n  - {name: Верёвка, count: 2}\n  - Фляга",
        ANSELM + "items: [Верёвка ×2, Фляга]",
        ANSELM + "items:\n- Верёвка ×2, Фляга",
        ANSELM + "items: {Верёвка: 2, Фляга: 1}",
        ANSELM + "items: [Верёвка, Фляга, веревка]",
        PASTED + "Вещи: Верёвка x2, Фляга",
        PASTED + "Инвентарь\n• Верёвка х 2\n• Фляга",
        PASTED + "Вещи\n2 × Верёвка\nФляга",
        PASTED + "Вещи:\n- Верёвка — 2 шт.\n- Фляга",
        PASTED + "Вещи:\nВерёвка (×2)\nФляга: 1",
        PASTED + "Вещи;\nВерёвка;2\nФляга;",
        PASTED + "Вещи\nНазвание\tКол-во\tВес\nВерёвка\t2\t\nФляга",
        PASTED + 'Вещи\t"Верёвка ×2\nФляга"',
    ],
)
def test_things_as_people_list_them(text):
    assert read(DUEL, text).items == (ROPES, FLASK)


@pytest.mark.parametrize(
    "name", ["2 верёвки", "Доска 2x4", "44", "9mm", "Фляга (пустая)", "Note from Fox", "Name tag"]
)
def test_other_words_are_a_name_as_it_stands(name):
    assert read(DUEL, f"{PASTED}Вещи: Фляга, {name}").items == (FLASK, Gear(name=name))
    assert read(DUEL, f"{PASTED}Вещи\n- Фляга\n- {name}").items == (FLASK, Gear(name=name))


@pytest.mark.parametrize("weight", ["0.5", "0,5", ".5", "1/2", "½"])
def test_a_weight_may_be_a_fraction(weight):
    assert read(DUEL, f"{PASTED}Вещи: Верёвка ×2, вес {weight}, Фляга").items == (
        replace(ROPES, weight=0.5),
        FLASK,
    )


def test_things_that_differ_do_not_stack():
    text = ANSELM + "items: [{name: Ключ, note: ржавый}, {name: Ключ, note: медный}, Ключ]"
    assert [(item.note, item.count) for item in read(DUEL, text).items] == [("ржавый", 2), ("медный", 1)]


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("Вещи: Верёвка ×0", "from 1 to a billion"),
        ("Вещи: Верёвка ×-2", "from 1 to a billion"),
        ("Вещи: Верёвка ×1000000000, Верёвка", "is a billion"),
        ("Вещи: Верёвка, вес: 3 кг", "with no unit"),
        ("Деньги: -5", "from 0 to"),
        ("Скрыт", "Only an NPC can be hidden"),
        ("Заметки: " + "я" * 2001, "2000"),
        ("Заметки: хромает\nРаса: эльф", "field “Раса”"),
        ("Заметки\nхромает\nЗаметки мастер: шпион", "Did you mean “GM's notes”?"),
        ("Навыки: Плавание 40", "under “Own skills:”"),
        ("Навыки: Фехтовние 40", "Did you mean “Fencing”?"),
    ],
)
def test_a_fault_is_named(line, expected):
    assert expected in refusal(DUEL, read, PASTED + line)


def test_money_goes_by_the_games_word_and_the_tables():
    assert read(SONNE, NAIL + "Крышки: 120").money == 120
    assert read_file(DUEL, PASTED + "Экю 7", {"money": "экю"}).sheets[0].character.money == 7
    assert set_field(DUEL, read(DUEL, ANSELM), "экю", "9", {"money": "Экю"}).character.money == 9


def test_an_own_skill_that_looks_like_a_slip_gets_the_suggestion():
    anselm = read(DUEL, PASTED + "Свои навыки: Фехтовние 40, Медитация 30")
    assert anselm.own_skills == {"Фехтовние": 40, "Медитация": 30}
    [warning] = sheet_warnings(DUEL, anselm, {})
    assert "“Fencing”" in worded(DUEL, warning)


NOTES = "Долг: 50; отдать, когда **сможет**.\nВещи оставил дома\n\n- Сила у него в правде # да"


@pytest.mark.parametrize(
    "text",
    [
        f"{PASTED}Заметки: {NOTES}\nБроня 2",
        f"{PASTED}Заметки\n{NOTES}\n\nБроня: 2",
        f'{PASTED}Заметки;"{NOTES}"\nБроня;2',
        ANSELM.replace("armour: 1", yaml.safe_dump({"notes": NOTES, "armour": 2})),
    ],
)
def test_notes_keep_their_lines_and_end_at_the_next_field(text):
    anselm = read(DUEL, text)
    assert (anselm.notes, anselm.armour, anselm.items) == (NOTES, 2, ())


def test_an_export_has_the_games_fields_before_the_shared_ones():
    keys = list(sheet_of(DUEL, read(DUEL, "notes: x\nitems: [Фляга]\n" + ANSELM), {}))
    assert keys[keys.index("weapons") :] == ["weapons", "items", "money", "xp", "notes", "state", "derived"]


def test_a_difference_never_holds_notes():
    before = read(DUEL, ANSELM)
    after = replace(before, notes="a", gm_notes="b", items=(ROPES,))
    assert worded(DUEL, describe_changes(DUEL, before, after)) == "Items added: Верёвка ×2"


def test_an_effect_is_announced_in_words():
    after = read(DUEL, ANSELM + "items: [{name: Эликсир, effect: strength +2}]")
    assert "эффект: Сила +2" in worded(DUEL, describe_changes(DUEL, read(DUEL, ANSELM), after), "ru")


def test_the_last_box_shows_belongings_and_any_box_adds_to_them():
    base = read(DUEL, ANSELM + "items: [Верёвка ×2]\nmoney: 5")
    boxes = [box.text for box in form_boxes(DUEL, base, "ru")]
    assert boxes[3].endswith("Вещи:\n- Верёвка ×2\nДеньги 5")
    edited = read_form(DUEL, base.name, [boxes[0] + "\nВещи: Фляга\nОпыт 30", *boxes[1:]], base, {})
    assert edited == replace(base, items=(ROPES, FLASK), xp=30)


words = st.text("аx×1 .,:-—()\"'#`", min_size=1, max_size=8) | st.sampled_from(
    ["Вещи", "Деньги 5", "вес 3", "а x2"]
)
paragraphs = st.lists(words | st.sampled_from(["", "```", "---", "name: Б", "  а"]), min_size=1).map(
    "\n".join
)


@settings(max_examples=60)
@given(names=st.lists(words, min_size=1, max_size=3), count=st.integers(1, 3), notes=paragraphs)
def test_anything_comes_back_from_an_export_and_the_forms(names, count, notes):
    things = [{"name": name, "count": count, "weight": 0.25 * (count - 1)} for name in names]
    sheet = yaml.safe_load(ANSELM) | {"items": things, "own_skills": {names[0]: 5}, "notes": notes}
    try:
        character = read(DUEL, json.dumps(sheet))
    except Refusal:
        reject()
    assert read(DUEL, to_yaml(sheet_of(DUEL, character, {}))) == character
    empty = replace(character, items=(), own_skills={}, notes=None)
    main = [box.text for box in form_boxes(DUEL, character, "ru")]
    second = [box.text for box in notes_boxes(DUEL, character, "ru", for_gm=False)]
    filled = read_form(DUEL, character.name, main, empty, {})
    assert read_notes_form(DUEL, second, filled, {}, for_gm=False) == character
