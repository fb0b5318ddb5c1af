"""A file is checked whole, and each problem has its line and a suggestion."""

import json
import re
import unicodedata
from pathlib import Path

import pytest

from rules.games.own.file.schema import json_schema
from rules.games.own.game import OwnGame
from rules.registry import check_game, is_game_file
from rules.sheets.forms import form_boxes
from rules.sheets.reading import read_sheets
from tests.support.own import BASE, EXAMPLES, LANTERN, refusal_of, source

DOCS = Path(__file__).parents[4] / "docs"


def nested(depth):
    return "[{if: 1, then: " * depth + "[stop]" + "}]" * depth


def tables(**rows):
    return "{" + ", ".join(f"{name}: {{rows: {written}}}" for name, written in rows.items()) + "}"


def leading_to(table):
    return f"{{1: {{text: x, steps: [{{table: {{name: {table}, row: 1}}}}]}}}}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (source(atack="{}"), "no key “atack” here. Did you mean “attack”"),
        (source(атаки="{}"), "Did you mean “атака”"),
        (source("[{hurt: target.male}]"), "Did you mean “target.mail”"),
        (source("[{hurt: might}]"), "Did you mean “actor.might”"),
        (source("[{hurt: x}, {let: {x: 1}}]"), "“x” is not known"),
        (source("[{if: 1, then: [{let: {x: 1}}], else: [{hurt: x}]}]"), "“x” is not known"),
        (source("[{hurt: amount}]"), "“amount” is not known"),
        (source("[{hurt: actor.might.__class__}]"), "__class__"),
        (source("[{hurt: 1d6}]"), "Roll dice in a `roll` step"),
        (source("[{hurt: 1.5}]"), "whole numbers"),
        (source("[{hurt: weapon.damage}]"), "only be filled into a roll"),
        (source("[{roll: {x: '{weapon.damage + 1}'}}]"), "only be filled into a roll"),
        (source("[{roll: {x: 1d20 + might}}]"), "A name in dice goes in braces"),
        (source("[{roll: {x: 1d20 might}}]"), "“might” is not a part of the dice"),
        (source("[{roll: {x: {weapon.damage}}}]"), "put it in quotes"),
        (source("[{say: 'Hit for {'}]"), "brace with no pair"),
        (source("[{say: Hit, and hard}]"), "a comma ends a value"),
        (source("[{say: {de: Treffer}}]"), "“de” is not a language"),
        (source("[{if: 1 = 1, then: []}]"), "write `==`"),
        (source("[{if: 1}]"), "missing: then"),
        (source("[{then: []}]"), "stand under their `if`"),
        (source("[{say: a, hurt: 1}]"), "several steps in one"),
        (source("[{sey: a}]"), "Did you mean “say”"),
        (source("[say]"), "This is not a step"),
        (source("{say: a}"), "takes a list"),
        (source("[{change: {target.guard: 1}}]"), "cannot be changed"),
        (source("[{condition: {who: target, add: dased}}]"), "Did you mean “dazed”"),
        (source("[{condition: {who: enemy, add: dazed}}]"), "actor, target"),
        (source("[{condition: {who: target}}]"), "needs `add` or `remove`"),
        (source("[{table: {name: scars, row: 1}}]"), "no table “scars”"),
        (source(nested(11)), "more than 10 deep"),
        (source(damage="[{if: 1, then: [{hurt: 1}]}]"), "`hurt` is not allowed"),
        (
            source(
                damage="[{table: {name: a, row: 1}}]", tables=tables(a="{1: {text: x, steps: [{hurt: 1}]}}")
            ),
            "`hurt` is not allowed",
        ),
        (source(tables=tables(a="{1-2: x, 6+: y}")), "no row for 3–5"),
        (source(tables=tables(a="{1+: x, 6: y}")), "1+ and 6 overlap"),
        (source(tables=tables(a="{6-1: x}")), "“6-1” is not a row"),
        (source(tables=tables(a="{}")), "has no rows"),
        (source(tables=tables(a=leading_to("b"), b=leading_to("a"))), "in a circle"),
        (source(tables=tables(a=leading_to("a"))), "a → a"),
        (source(tables=tables(**{f"t{n}": "{1: x}" for n in range(101)})), "at most 100 tables"),
        (source(pools="{hp: 1, " + ", ".join(f"d{n}: 1" for n in range(197)) + "}"), "at most 200"),
        (source(derived="{guard: later, later: guard}"), "depend on each other"),
        (source(pools="{hp: hp + 1}"), "hp → hp"),
        (source(derived="{guard: weapon.bonus}"), "reads only that sheet"),
        (source("[{condition: {add: weak, lasts: 1d6h}}]"), "Roll first"),
        (source(derived="{guard: 1, Might: 1}"), "taken on line 2"),
        (source(derived="{guard: 1, npc: 1}"), "meaning of its own"),
        (source(derived="{guard: 1, two words: 1}"), "cannot be an id"),
        (source(stats="{might: {default: 10, max: 9}}"), "`min` ≤ `default` ≤ `max`"),
        (source(stats="{might: {default: много}}"), "a whole number"),
        (source(health="hq"), "no pool “hq”"),
        (source(conditions="{weak: {modifiers: {hp: 1}}}"), "no stat or derived value “hp”"),
        (source(weapon="{range: 1d6}"), "whole number of cells"),
        (source(weapon="{damage: sharp}"), "sharp"),
        (source(initiative="'1d6 + {target.might}'"), "reads only that sheet"),
        (source(examples="[{name: x}]"), "exactly one of"),
    ],
    ids=lambda value: value[-40:].strip(),
)
def test_a_problem_is_named_with_its_line(text, said):
    refusal = refusal_of(lambda: OwnGame(text))
    assert said in refusal
    assert re.findall(r"• Line (\d+)", refusal) == [str(text.count("\n"))]


def test_every_kind_of_problem_is_told_at_once_in_order():
    text = (
        LANTERN.replace("target.guard\n", "target.gard\n")
        .replace("helpless:", "helples:")
        .replace("4-5:", "5:")
        .replace("health: life", "")
    )
    lines = [text[: text.index(part)].count("\n") + 1 for part in ("helples:", "gard", "  5:")]
    refusal = refusal_of(lambda: OwnGame(text))
    assert re.findall(r"• Line (\d+)", refusal) == ["1", *map(str, lines)]
    assert "missing: health" in refusal


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("", "not a game file"),
        ("- a\n- b", "not a game file"),
        (BASE + "---\n" + BASE, "not a game file"),
        (BASE + "game: Again", "Line 8"),
        (BASE + "day:\n\t- stop", "Line 9 is indented with a tab"),
        (BASE + "#" * 256 * 1024, "256 KB"),
        (BASE + f"help: &a {'x' * 100_000}\nday: [" + "{say: *a}, " * 9 + "]", "too many values"),
    ],
    ids=range(7),
)
def test_what_is_no_game_at_all(text, said):
    assert said in refusal_of(lambda: OwnGame(text))


@pytest.mark.parametrize(
    "text",
    [
        "{game: 1812, stats: {}, pools: {hp: 1}, health: hp}",
        source(nested(10)),
        source(stats="{might: , mail: {}, def: {min: 1}, max_hp: 4}"),
        source(tables=tables(a="{-3--1: x, 0: {en: y}, 1–2: 13, 3+: {text: {ru: я}}}")),
        source("[{let: {crit: 1}}, {hurt: 1}, {say: '{left}'}]", damage="[{let: {left: amount + crit}}]"),
        source(pools="{hp: {max: 9, min: -max_hp, start: max_hp / 2}, luck: hp + npc}"),
        source(conditions="{dead: {name: Slain}, stunned: }"),
    ],
    ids=range(7),
)
def test_what_is_unusual_but_sound(text):
    assert OwnGame(text).source == text
    assert is_game_file(text)


def test_a_file_copied_from_a_chat_is_the_same_game():
    text = (EXAMPLES / "orbit.yaml").read_text(encoding="utf-8")
    copied = "```yaml\n" + unicodedata.normalize("NFD", text).replace(": ", ":\u00a0") + "```"
    assert OwnGame(copied).file.outline == OwnGame(text).file.outline


def test_a_weapons_field_is_typed_by_its_name_too():
    game = OwnGame(source(weapon="{dice: {name: Сила удара, default: 1d4}}"))
    [sheet] = read_sheets(game, "name: Ann\nweapons: [{name: Axe, сила удара: 2d6, range: 2}]".encode(), {})
    assert sheet.character.weapons[0].values == {"dice": "2d6", "range": 2}


@pytest.mark.parametrize(
    ("keys", "sound"),
    [({"party": "[{name: Ann, mihgt: 1}]"}, False), ({"derived": "{guard: 9 / mail}"}, True)],
)
def test_a_form_opens_though_the_party_or_the_defaults_cannot_be_played(keys, sound):
    assert "might 3" in form_boxes(OwnGame(source(**keys)), None, "en")[0].placeholder.lower()
    assert check_game(source(**keys))[1] is sound


def test_a_sheet_is_not_taken_for_a_game():
    assert not any(
        map(is_game_file, ["name: Ann\ngame: duel\nhealth: 3", "Имя: Аня\nИгра: Дуэль", "- {name: Ann}"])
    )


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_example_games_pass_their_own_examples(path):
    text = path.read_text(encoding="utf-8")
    assert OwnGame(text).rules.examples
    assert check_game(text)[1]


@pytest.mark.parametrize(
    ("old", "new", "key"),
    [
        ("target.life: 7", "target.life: 8", "own-example-differs"),
        ("hit: [9], damage: [5]", "hit: [9]", "own-example-no-faces"),
        ("fire: [3]", "fire: [3, 3]", "own-example-spare-faces"),
        ("says: The oil is gone", "says: Gone is the oil", "own-example-not-said"),
        ("{pools: {oil: 0}}", "{pools: {oil: 1}}", "own-example-not-refused"),
    ],
)
def test_an_example_that_does_not_come_out_is_reported(old, new, key):
    [failure, _], passed = check_game(LANTERN.replace(old, new))
    assert not passed
    assert [fault.key for fault in failure.args["faults"]] == [key]


def test_the_published_schema_is_current():
    assert json.loads((DOCS / "own-game.schema.json").read_text(encoding="utf-8")) == json_schema()
