"""A weapon's dice: any notation, with answers that stay right for it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules.dice.formula import formula
from rules.text.phrases import Refusal


class Scripted:
    def __init__(self, *faces):
        self.faces = list(faces)

    def roll(self, sides, purpose, *, lowest=1):
        assert lowest <= self.faces[0] < lowest + sides
        return self.faces.pop(0)


# fmt: off
RANGES = [
    ("3", 3, 3), ("0d0", 0, 0), ("2d6+1", 3, 13), ("2d10kh1", 1, 10), ("2d6-1d4", -2, 11), ("d%", 1, 100),
    ("4dF", -4, 4), ("1d6!", 1, 6), ("2d6rr6", 2, 10), ("2d6mi3", 6, 12), ("3d6p6", 0, 15), ("5d10tl3", 0, 5),
    ("(1d6+1)*2", 4, 14), ("1d6/2", 0, 3), ("12/1d4", 3, 12), ("max(1d4, 2)", 2, 4), ("-1d4", -4, -1),
    ("(1d6, 1d8)kl1", 1, 6), ("1d6%3", 0, 2), ("(1d6=3)*5", 0, 5), ("1d6[fire]+2", 3, 8),
]
# fmt: on


@pytest.mark.parametrize(("text", "minimum", "maximum"), RANGES)
def test_the_range_of_the_total(text, minimum, maximum):
    assert (formula(text).minimum, formula(text).maximum) == (minimum, maximum)


@pytest.mark.parametrize(
    ("text", "spare", "faces", "total", "counted", "spared"),
    [
        ("1d10+3", 0, [10], 13, [(10, 10)], []),
        ("2d10+3", 1, [4, 2, 9], 16, [(4, 10), (9, 10)], [(2, 10)]),
        ("2d10kl1", 0, [10, 3], 3, [(3, 10)], []),
        ("2d10kh1", 1, [1, 5, 7], 7, [(7, 10)], [(1, 10)]),
        ("2d6-1d10", 0, [6, 5, 10], 1, [(6, 6), (5, 6)], []),
        ("(1d10, 1d4)kl1+1d6", 0, [10, 2, 3], 5, [(2, 4), (3, 6)], []),
        ("4", 1, [], 4, [], []),
    ],
)
def test_a_throw_says_which_dice_counted(text, spare, faces, total, counted, spared):
    thrown = formula(text).throw(Scripted(*faces), "damage", spare=spare)
    assert (thrown.total, list(thrown.counted), list(thrown.spared)) == (total, counted, spared)


@pytest.mark.parametrize(
    "text",
    ["", "sharp", "1d10+3 I", "1d6>3", "2x 1d6", "1d6; 1", "6/(1d4-1)", "101d6", "d1001", "d9*9999999999"],
)
def test_what_is_not_one_amount_is_refused(text):
    with pytest.raises(Refusal, match="formula-"):
        formula(text)


GAPS = st.sampled_from(["", " ", "\t", "\u00a0"])
DICE = st.tuples(st.integers(0, 20), st.sampled_from("dDкКдД"), st.integers(1, 1000))
NUMBERS = st.tuples(st.sampled_from("+-−–—"), st.integers(0, 999_999))


@given(st.lists(DICE | NUMBERS, min_size=1, max_size=5), GAPS, GAPS, st.booleans())
def test_plain_dice_are_read_however_they_are_spelt(terms, before, after, bare):
    signed = [("+", "".join(map(str, term))) if len(term) == 3 else term for term in terms]
    text = "".join(f"{before}{sign}{after}{term}" for sign, term in signed)
    read = formula(text.strip().removeprefix("+") if bare else text)
    assert sorted(read.dice) == sorted(term[2] for term in terms if len(term) == 3 for _ in range(term[0]))
    assert read.minimum - len(read.dice) == sum(
        term[1] if term[0] == "+" else -term[1] for term in terms if len(term) == 2
    )
