"""Effects as people type them, and what a sheet may add to a game."""

from dataclasses import replace

import pytest

from rules.core.effects import parse_effect
from rules.core.things.belongings import Item
from rules.registry import SYSTEMS
from rules.sheets.additions import validate_additions
from rules.text.phrases import Refusal

SONNE, DUEL = SYSTEMS["sonne"], SYSTEMS["duel"]


def anyone(game, **fields):
    return replace(game.adapter.validate_python(game.default_target_sheet()), **fields)


def parsed(text):
    return parse_effect(text, SONNE.glossary, SONNE.checks(anyone(SONNE, own_skills={"Хип-хоп": 40})))


@pytest.mark.parametrize(
    ("typed", "stored"),
    [
        ("strength +2, agility -1", "strength +2, agility -1"),
        ("Сила+2; ловкость − 1.", "strength +2, agility -1"),
        ("сила +2 ловкость -1", "strength +2, agility -1"),
        ("+2 strength, -10 to tests", "strength +2, tests -10"),
        ("проверки: -10%", "tests -10"),
        ("small guns +15", "small_guns +15"),
        ("хип-хоп -5", "«Хип-хоп» -5"),
        ("«Чужой навык» +5", "«Чужой навык» +5"),
    ],
)
def test_an_effect_is_read_and_its_stored_form_reads_the_same(typed, stored):
    assert parsed(typed) == parsed(stored) == stored


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("strength", "effect-malformed"),
        ("strength 2", "effect-malformed"),
        ("strength +2, agility", "effect-malformed"),
        ("strength +1d4", "effect-malformed"),
        ("strenght +2", "unknown-name-near"),
        ("tests -5000", "number-expected"),
    ],
)
def test_no_part_of_an_effect_is_dropped(typed, key):
    with pytest.raises(Refusal, match=key):
        parsed(typed)


@pytest.mark.parametrize(
    ("fields", "key"),
    [
        ({"own_skills": {"Фехтование": 90}}, "own-skill-taken"),
        ({"own_skills": {"Ёрш": 1, "ерш": 2}}, "listed-twice"),
        ({"items": (Item(name="pill", lasts="a while"),)}, "span-malformed"),
        ({"items": (Item(name="pill", rads=-5),)}, "rads-not-in-this-game"),
    ],
)
def test_an_addition_that_cannot_be_played_is_refused(fields, key):
    with pytest.raises(Refusal, match=key):
        validate_additions(DUEL, anyone(DUEL, **fields))


@pytest.mark.parametrize("game", [SONNE, DUEL], ids=lambda game: game.id)
def test_every_condition_has_a_topic(game):
    covered = {term.id for topic in game.topics for term in topic.covers if term.kind == "condition"}
    assert set(game.glossary.ids("condition")) - covered == {"own"}
