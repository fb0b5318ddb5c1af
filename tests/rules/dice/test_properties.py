"""Generated notation: `d20` is the oracle, and any text gives a result or our own error."""

import math
from contextlib import suppress
from fractions import Fraction
from random import Random
from unittest.mock import patch

import d20
from hypothesis import given, reject, seed, settings
from hypothesis import strategies as st

from bot.text.renderer import Renderer
from rules.dice import DiceError
from rules.dice.format import format_request
from rules.dice.parsing.parse import parse
from rules.dice.scene_rolls import roll_notation


class Seeded:
    def __init__(self, seed):
        self.rng = Random(seed)

    def roll(self, sides, purpose, *, lowest=1):
        return lowest + self.rng.randrange(sides)


def joined(*parts):
    return st.tuples(*(st.just(part) if isinstance(part, str) else part for part in parts)).map("".join)


def numbers(low, high):
    return st.integers(low, high).map(str)


def one_of(*texts):
    return st.sampled_from(texts)


def keeps_both_ends(modifiers):
    """On a tie `d20` takes one die as both the highest and the lowest; we take two."""
    return any({name + "h", name + "l"} <= {one[:-1] for one in modifiers} for name in ("k", "p", "e", "ro"))


def runs_of(modifier):
    return st.lists(modifier, max_size=3).filter(lambda some: not keeps_both_ends(some)).map("".join)


# Bare `k3` is left out: it means something else in `d20`.
CHOOSING = joined(one_of("kh", "kl", "k>", "k<", "p", "ph", "pl", "p>", "p<"), numbers(0, 4))
THROWING = joined(
    one_of("rr", "rr<", "ro", "ro>", "roh", "rol", "ra", "ra>", "e", "e>", "mi", "ma"), numbers(1, 6)
)
THROWS = joined(one_of("", "0", "1", "2", "3", "5"), "d", numbers(2, 12), runs_of(CHOOSING | THROWING))
EXPRESSIONS = st.recursive(
    joined(THROWS | numbers(0, 20), one_of("", "", " [a]")),
    lambda inner: st.one_of(
        joined(inner, one_of("+", " - ", "*", " / ", "//", "%", "+-"), inner),
        joined("(", inner, one_of("<", ">", "==", "!=", "<=", ">=").map(" {}".format), inner, ")"),
        joined("(", st.lists(inner, min_size=2, max_size=3).map(", ".join), ")", runs_of(CHOOSING)),
        joined("(", THROWS, ")", runs_of(CHOOSING)),
        joined("(", inner, ")"),
    ),
    max_leaves=6,
)
PIECES = [
    *"0123456789dкF%+-*/()[]{},.;#!<>= x",
    "kh",
    "rr",
    "e",
    "t",
    "f",
    "mi",
    "1d6",
    "max(",
    "round(",
    "~",
    "!!",
    "!p",
    "[[",
    "]]",
    " adv",
    " fire ",
]
TEXTS = st.text(max_size=30) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join)


@settings(max_examples=300)
@given(EXPRESSIONS, st.integers(0, 1000))
def test_totals_agree_with_d20(text, start):
    try:
        ours = roll_notation(Seeded(start), text).totals
    except DiceError as error:
        assert error.phrase.key in ("dice-endless", "dice-zero-divisor", "dice-divided-by-zero")  # noqa: PT017
        reject()
    # `d20` divides in floating point, which would make it the less exact of the two.
    with (
        patch("d20.expression.random", Random(start)),
        patch.dict(d20.BinOp.BINARY_OPS, {"/": Fraction}),
    ):
        assert ours == (math.trunc(d20.roll(text).expr.total),)


@settings(max_examples=500)
@given(TEXTS)
def test_any_text_gives_a_post_or_our_error(text):
    try:
        phrase = roll_notation(Seeded(0), text).phrase()
    except DiceError as error:
        phrase = error.phrase
    assert 0 < len(Renderer("ru").say(phrase)) < 3500


@settings(max_examples=300)
@given(TEXTS | EXPRESSIONS)
def test_the_echo_means_the_same(text):
    requests = ()
    with suppress(DiceError):
        requests = parse(text)
    for request in requests:
        [again] = parse(format_request(request, str))
        assert (again.expression, again.goal, again.repeats) == (
            request.expression,
            request.goal,
            request.repeats,
        )


WORDS = one_of(
    "", " fire", " холод", " sneak attack", " Мумия-2", " vs the old troll", ", then", " DC 15", " 🔥"
)
SIGNS = one_of("+", " +", " + ", " -", " - ", " −", " — ", " plus ", " минус ")
TERMS = st.tuples(SIGNS, st.integers(1, 50), one_of("{}", "{}d1", "({})", "({})d1", "[[{}к1]]"), WORDS)


@seed(12)
@settings(max_examples=500)
@given(WORDS, st.lists(TERMS, min_size=1, max_size=4))
def test_every_term_of_an_accepted_expression_is_in_its_total(words, terms):
    """Every die here has one side, so the total is known from the terms alone."""
    text = "7d1" + words + "".join(sign + form.format(size) + after for sign, size, form, after in terms)
    total = 7 + sum(size if sign.strip() in ("+", "plus") else -size for sign, size, *_ in terms)
    with suppress(DiceError):
        assert roll_notation(Seeded(0), text).totals == (total,)
    assert roll_notation(Seeded(0), f"7d1 # {text}").totals == (7,)
