"""A mistake is refused with its cause and its place, in both languages."""

import pickle

import pytest

from bot.text.renderer import Renderer
from rules.dice import DiceError, roll
from rules.dice.scene_rolls import check_notation, roll_notation
from rules.text.glossary import LANGUAGES

MISTAKES = [
    (" ", "empty", None),
    ("1d20+", "unfinished", "1d20+►"),
    ("1d20 + STR", "operand-expected", "1d20 + ►STR"),
    ("1d20 - сила", "operand-expected", "1d20 - ►сила"),
    ("1d20 1d6", "operator-expected", "1d20 ►1d6"),
    ("8d6 d4", "operator-expected", "8d6 ►d4"),
    ("1d20 5", "operator-expected", "1d20 ►5"),
    ("1d20 (2d6)", "operator-expected", "1d20 ►(2d6)"),
    ("4к6 к3", "operator-expected", "4к6 ►к3"),
    ("1d20атака", "leftover", "1d20►атака"),
    ("1.5d6", "second-letter", "1.5►d6"),
    ("2d", "no-sides", "2d►"),
    ("1d0", "sides", "1d►0"),
    ("1d1000001", "sides", "1d►1000001"),
    ("2*(1d6", "unclosed", "2*►(1d6"),
    ("(1d6}", "unclosed", "(1d6►}"),
    ("1d6[fire", "unclosed", "1d6►[fire"),
    ("1d6 )", "unopened", "1d6 ►)"),
    ("3d6r1", "bare-reroll", "3d6►r1"),
    ("3d6 r<2", "bare-reroll", "3d6 ►r<2"),
    ("4к6к3", "second-letter", "4к6►к3"),
    ("1d20d6", "second-letter", "1d20►d6"),
    ("4d6k", "broken-modifier", "4d6►k"),
    ("4d6kh 3 stats", "broken-modifier", "4d6kh ►3 stats"),
    ("4d6 kh3x", "broken-modifier", "4d6 ►kh3x"),
    ("4d6+1 kh3", "broken-modifier", "4d6+1 ►kh3"),
    ("2d20+5 kh", "broken-modifier", "2d20+5 ►kh"),
    ("2d6 rr", "broken-modifier", "2d6 ►rr"),
    ("2d6!!!", "broken-modifier", "2d6►!!!"),
    ("1d20 cs>19", "foreign-modifier", "1d20 ►cs>19"),
    ("4d10 t8 b1", "foreign-modifier", "4d10 t8 ►b1"),
    ("4d6 km2", "foreign-modifier", "4d6 ►km2"),
    ("1d20 adv2", "foreign-modifier", "1d20 … ►adv2"),
    ("3d6 sd", "foreign-modifier", "3d6 ►sd"),
    ("4d6 drop lowest", "foreign-modifier", "4d6 … ►drop lowest"),
    ("4d6 stats kh3", "foreign-modifier", "4d6 … ►kh3"),
    ("1d20 r1 + 2", "bare-reroll", "1d20 ►r1 + 2"),
    ("1d20 атака - 2d6 урон", "term-in-comment", None),
    ("1d20 attack with a +1 sword", "term-in-comment", None),
    ("2d6 fire and 1d4 cold", "term-in-comment", None),
    ("1d20 attack (+5)", "term-in-comment", None),
    ("1d20 плюс 5", "term-in-comment", None),
    ("2d6 crit x2", "term-in-comment", None),
    ("2d6 fire / 2", "term-in-comment", None),
    ("1d20 — атака +5", "term-in-comment", None),
    ("5 adv", "advantage-needs-dice", None),
    ("1d(2-2)", "sides", "1d►0"),
    ("[[1d6+[[1d4]]", "unclosed", "►[[1d6+[[1d4]]"),
    ("2d1!!", "endless", "2d1►!!"),
    ("1d6 х2", "times", "1d6 ►х2"),
    ("1d6*1,5", "decimal-comma", "1d6*1►,5"),
    ("(1d6+1)e6", "only-for-dice", "(1d6+1)►e6"),
    ("5d10t7!", "count-last", "5d10t7►!"),
    ("2d1e1", "endless", "2d1►e1"),
    ("1d6rr<7", "endless", "1d6►rr<7"),
    ("1d3rr<2rr>2rr2", "endless", "1d3rr<2rr>2►rr2"),
    ("2d6rrl1", "endless", "2d6►rrl1"),
    ("1<1d6<5", "one-comparison", "1<1d6►<5"),
    ("floor(1, 2)", "one-argument", "►floor(1, 2)"),
    ("max(2d6)", "several-arguments", "►max(2d6)"),
    ("1/0", "zero-divisor", "1/►0"),
    ("9" * 16, "number-too-long", "►" + "9" * 16),
    ("1" + " " * 1000, "too-long", None),
    ("(" * 33 + "1" + ")" * 33, "too-deep", "…" + "(" * 24 + "►(1" + ")" * 22 + "…"),
    ("5000000d1000000", "too-many", None),
    ("2x 500d6; 1d6", "too-many", None),
    ("101x 1d6", "repeats", None),
    ("0x 1d6", "repeats", None),
    ("100x 1; 1", "repeats", None),
    ("100x 1" + "+1" * 100, "too-complex", None),
]


class Highest:
    def roll(self, sides, purpose, *, lowest=1):
        return lowest + sides - 1


def assert_worded(error):
    for language in LANGUAGES:
        assert Renderer(language).say(error.phrase).endswith(".")
    assert str(error).endswith(".")


@pytest.mark.parametrize(("text", "key", "place"), MISTAKES, ids=[case[0][:20] for case in MISTAKES])
def test_refused_before_any_die_is_rolled(text, key, place):
    with pytest.raises(DiceError) as caught:
        check_notation(text)
    assert (caught.value.phrase.key, caught.value.phrase.args.get("place")) == ("dice-" + key, place)
    assert_worded(caught.value)


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("1d6!", "too-many"),
        ("(d2000)d6", "too-many"),
        ("1d(d4-4)", "sides"),
        ("1d(d1)!", "endless"),
        ("600d6ro6", "too-many"),
        ("10/(1d4-4)", "divided-by-zero"),
        ("d1000000*d1000000*d1000000", "result-too-long"),
        ("1" + "/999983" * 6, "result-too-long"),
        ("1000d6" + "kh999pl0" * 50, "too-complex"),
    ],
)
def test_refused_by_what_the_dice_show(text, key):
    with pytest.raises(DiceError) as caught:
        roll_notation(Highest(), text)
    assert caught.value.phrase.key == "dice-" + key
    assert_worded(caught.value)


@pytest.mark.parametrize("text", ["2x 1d6", "1d6; 1d6"])
def test_the_python_api_takes_one_expression(text):
    with pytest.raises(ValueError, match="One expression") as caught:
        roll(text)
    assert_worded(caught.value)


def test_a_doubtful_term_is_refused_with_both_readings():
    with pytest.raises(DiceError, match=r"“2d6 -1”.*“2d6 # fire - 1”"):
        roll("2d6 fire - 1")


def test_an_error_crosses_processes_with_its_hint():
    with pytest.raises(DiceError) as caught:
        roll("3d6r1")
    assert "`ro1`" in str(pickle.loads(pickle.dumps(caught.value)))
