"""What must hold for any game, any character and any input."""

import json
from contextlib import suppress

import pytest
import yaml
from hypothesis import given, reject, settings
from hypothesis import strategies as st

from rules.registry import SYSTEMS
from rules.sheets.changes import describe_changes
from rules.sheets.editing import field_suggestions, set_field
from rules.sheets.export import sheet_of, to_yaml
from rules.sheets.field_paths import FieldIndex
from rules.sheets.forms import form_boxes, read_form
from rules.sheets.schema import ListOf, MapOf, Record, options_of, sheet_shape
from rules.text.glossary import LANGUAGES
from rules.text.names import fold
from rules.text.phrases import Refusal
from tests.rules.sheets.samples import ANSELM, CASSIA, NAIL, read, read_all, worded

every_game = pytest.mark.parametrize("system", SYSTEMS.values(), ids=SYSTEMS)
quickly = settings(max_examples=60)

AWKWARD = ["no", "007", "08", "1:30", "null", "NULL", "<<", "=", "- a", "a: b", "#1", "[x]", "1e3", "Лис 🦊"]
AWKWARD += [
    "«Гром»",
    '"Гром"',
    "Урон небес",
    "Меч (урон 5)",
    "1. Меч",
    "нет",
    "a|b; c",
    "```",
    "[code]x[/code]",
]
SIGNS = [*"\n\n\n\t  ,;:|-—#*[]{}()\"'.=&!<>7", "  ", "- ", ": ", "1d6", "\n  ", "\n- ", "---"]
names = (
    st.sampled_from(AWKWARD) | st.text(min_size=1, max_size=20) | st.text("аб1 .,:-—()[]\"'\\", max_size=8)
)


def sample(system):
    fullest = {"duel": ANSELM, "heresy": CASSIA, "sonne": NAIL}
    return read(system, fullest[system.id]) if system.id in fullest else party(system, "ru")[0]


def party(system, language):
    return read_all(system, (system.folder / "data" / f"party-{language}.yaml").read_bytes())


def jumbles(system):
    words = sorted({*sheet_shape(system).keys, *field_suggestions(system, sample(system), "ru")})
    return st.lists(st.sampled_from(words) | st.sampled_from(SIGNS), max_size=30).map("".join)


def slots_in(shape):
    for option in options_of(shape):
        if isinstance(option, Record):
            for slot in option.slots.values():
                yield slot
                yield from slots_in(slot.shape)
        elif isinstance(option, (ListOf, MapOf)):
            yield from slots_in(option.item if isinstance(option, ListOf) else option.value)


@every_game
def test_every_field_has_a_name(system):
    assert {slot.id for slot in slots_in(sheet_shape(system))} <= set(system.glossary.ids("field"))


@every_game
@quickly
@given(data=st.data())
def test_any_bytes_give_sheets_or_a_refusal(system, data):
    text = to_yaml(sheet_of(system, sample(system), {}))
    cut, jumble = data.draw(st.integers(0, len(text))), data.draw(jumbles(system))
    for content in (data.draw(st.binary()), jumble.encode(), (text[:cut] + jumble + text[cut:]).encode()):
        try:
            assert read_all(system, content)
        except Refusal as refusal:
            phrase = refusal.phrase
        else:
            continue
        assert all(worded(system, phrase, language) for language in LANGUAGES)


@every_game
@quickly
@given(data=st.data())
def test_any_edit_gives_a_sheet_that_can_be_exported_or_a_refusal(system, data):
    base = sample(system)
    field = data.draw(st.sampled_from(field_suggestions(system, base, "en")) | jumbles(system))
    value = data.draw(st.sampled_from(["-", "1", "7", "yes"]) | jumbles(system))
    with suppress(Refusal):
        read_form(system, base.name, [value] * len(system.form), base, {})
    try:
        edit = set_field(system, base, field, value, {})
    except Refusal:
        return
    assert worded(system, (edit.label, edit.old, edit.new, *describe_changes(system, base, edit.character)))
    assert read(system, to_yaml(sheet_of(system, edit.character, {}))) == edit.character


@every_game
@quickly
@given(name=names, weapon=names)
def test_any_names_come_back_from_an_export_and_a_form(system, name, weapon):
    sheet = sheet_of(system, sample(system), {}) | {"name": name.replace(",", "").replace("*", "")}
    for first in sheet.get("weapons", [])[:1]:
        first["name"] = weapon
    try:
        character = read(system, json.dumps(sheet))
    except Refusal:
        assert not {name, weapon} <= set(AWKWARD)
        reject()
    assert name not in AWKWARD or character.name == name
    check_round_trips(system, character)


def check_round_trips(system, character):
    exported = sheet_of(system, character, {})
    assert yaml.safe_load(to_yaml([exported, exported])) == [exported, exported]
    assert read(system, to_yaml(exported)) == character
    for language in LANGUAGES:
        boxes = form_boxes(system, character, language)
        # A gap makes a box count as touched, so that it is really read.
        for texts in ([box.text for box in boxes], [box.text + "\n." for box in boxes]):
            assert read_form(system, character.name, texts, character, {}) == character


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sample_party_comes_back_from_an_export_and_a_form(system, language):
    for character in party(system, language):
        check_round_trips(system, character)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_forms_fit_discords_limits(system, language):
    boxes = form_boxes(system, None, language)
    assert 1 <= len(boxes) <= 4
    assert all(0 < len(box.label) <= 45 and len(box.placeholder) <= 100 for box in boxes)


@every_game
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_suggestion_names_a_place_of_its_own(system, language):
    for character in (sample(system), *party(system, language)):
        health, *others = field_suggestions(system, character, language)
        places = FieldIndex(system, character)
        found = {tuple((step.slot.id, step.position) for step in places.find(name)) for name in others}
        assert len(found) == len(others)
        assert fold(health) not in map(fold, others)
        assert set_field(system, character, health, "1", {}).root == "state"


def test_nested_values_come_back_from_an_export_and_a_form():
    sheet = yaml.safe_load(NAIL) | {
        "hobbies": [{"name": "Игра на нервах 2", "formula": "3*Харизма"}],
        "tagged": ["fencing", "Игра на нервах 2"],
        "skill_points": {"Игра на нервах 2": 4, "science": 0},
        "traits": [{"name": "specialist", "group": "doctor", "weaker": ["shooter", "mechanic"]}, "bruiser"],
        "perks": [
            "toughness",
            {"name": "Убийца, тихий", "modifiers": [{"quantity": "evasion", "add": -5}, {"quantity": "ap"}]},
            {"name": "Сила духа", "modifiers": [{"quantity": "luck", "add": 1}]},
            {"name": "Шрам"},
        ],
        "armour": {"general": 10, "head": 0},
        "state": {"wounds": [{"location": "head", "open": 3}, {"location": "body", "bandaged": 2}]},
    }
    system = SYSTEMS["sonne"]
    check_round_trips(system, read(system, json.dumps(sheet)))
