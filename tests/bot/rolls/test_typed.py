"""A check as people type it."""

from contextlib import suppress

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from bot.services.rolls.typed import mark_comment, read_check
from rules.text.phrases import Refusal


@pytest.mark.parametrize(
    ("text", "check"),
    [
        ("Кунг-фу", ("Кунг-фу", 0, 0, "")),
        ("Lock picking +10% − 5", ("Lock picking", 5, 0, "")),
        ("Медицина -20 лечу Мумия-2", ("Медицина", -20, 0, "лечу Мумия-2")),
        ("Медицина с помехой перевязка", ("Медицина", 0, -1, "перевязка")),
        ("Medicine adv -20", ("Medicine", -20, 1, "")),
        ("Medicine -20 stitches, with advantage", ("Medicine", -20, 1, "stitches")),
        ("Medicine # adv +5", ("Medicine", 0, 0, "adv +5")),
        ("Advantage +5", ("Advantage", 5, 0, "")),
    ],
)
def test_its_parts(text, check):
    assert read_check(text) == read_check(mark_comment(text)) == check


@seed(12)
@settings(max_examples=300)
@given(
    st.lists(
        st.tuples(
            st.sampled_from(["+", " +", " + ", " -", " − "]),
            st.integers(1, 50),
            st.sampled_from(["", "%", " темно", " under fire", " adv", " Мумия-2"]),
        ),
        min_size=1,
        max_size=4,
    )
)
def test_every_term_of_an_accepted_check_is_in_its_modifier(terms):
    text = "Медицина" + "".join(f"{sign}{size}{words}" for sign, size, words in terms)
    with suppress(Refusal):
        check = read_check(mark_comment(text))
        assert check[:2] == ("Медицина", sum(size if "+" in sign else -size for sign, size, _ in terms))
