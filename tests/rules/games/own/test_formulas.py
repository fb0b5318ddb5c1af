import ast
import gc

import pytest

from rules.games.own.file.formulas import parse
from rules.games.own.file.templates import parse_template
from tests.support.own import refusal_of

NUMBERS = {"a": 7, "target.def": -2, "сила": 3, "2h": 5, "min": 4}


def value_of(text):
    formula = parse(text, 12)
    return formula.evaluate([NUMBERS[str(name)] for name in formula.references])


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3 - 4", 3),
        ("a / 2", 3),
        ("-a / 2", -4),
        ("-a % 3", 2),
        ("a − target.def × сила", 13),
        ("цель.def", -2),
        ("010 + 2h", 15),
        ("(a > 3) + (a ≥ 7) + (a != 7) + true", 3),
        ("1 < сила <= 3", 1),
        ("not a or сила == 3 and a", 7),
        ("1 if a < 0 else 2 if a < 9 else 3", 2),
        ("min(a, min, 9) + max(1) + abs(target.def)", 7),
        ("0 and 1 / 0", 0),
        ("1000000000", 10**9),
        ("-" * 299 + "1", -1),
    ],
)
def test_values(text, expected):
    assert type(value_of(text)) is int
    assert value_of(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *("9**9**9", "a // 2", "1 << 99", "a = 1", "'a b'", "[1]", "a[0", "(1, 2)", "()", "a +", "1 2"),
        *("lambda: 1", "open(a)", "a.b(1)", "abs(1, 2)", "min()", "max(*a)", "abs(1)(2)", "(a)(1)", "a in a"),
        *("(a).real", "a; a", "a if a", "{a}", "1 +" * 100 + " 1"),
    ],
)
def test_nothing_else_is_a_formula(text):
    assert refusal_of(lambda: parse(text, 1))


@pytest.mark.parametrize(
    "text", ["a / 0", "a % (сила - 3)", "1000000000 + 1", "99999 * 99999 * 0", "-2000000000"]
)
def test_zero_and_a_billion_are_refused_by_line(text):
    assert "line 12" in refusal_of(lambda: value_of(text))


@pytest.mark.parametrize(
    ("text", "fills", "dice"),
    [
        ("1d20 - {a}", [-2], "1d20 - (-2)"),
        ("{a}d10t8", [-1], "0d10t8"),
        ("{a}к6 + 1d{a}", [2, 8], "2к6 + 1d8"),
        ("{a} * 2", ["1d6+1"], "(1d6+1) * 2"),
        ("{a}kh1", ["2d6"], "2d6kh1"),
        ("{{1d6, {a}}}kh1", [3], "{1d6, 3}kh1"),
    ],
)
def test_dice_are_filled_in(text, fills, dice):
    assert parse_template(text, 1).as_dice(fills) == dice


def test_a_file_of_long_formulas_keeps_few_of_their_trees():
    formulas = [parse(f"{number}{'+1' * 100}", 1) for number in range(600)]
    assert [formula.evaluate([]) for formula in formulas] == list(range(100, 700))
    gc.collect()
    assert sum(type(one) is ast.BinOp for one in gc.get_objects()) < 300 * 100
