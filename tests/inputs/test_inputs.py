from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.inputs.faces import parse_faces
from bot.inputs.options import parse_options
from bot.text.cards import clip, discord_length, paginate
from rules.core.options import Flag, Number, Text
from rules.core.time_spans import parse_duration, parse_span
from rules.text.glossary import Glossary
from rules.text.markdown import escape
from rules.text.phrases import Refusal

OPTIONS = (Number("hexes", high=9), Flag("night"), Flag("on_the_run"), Text("drug"))


@pytest.mark.parametrize(
    ("text", "faces"),
    [
        ("hit=3 damage=9,8,2", {"hit": (3,), "damage": (9, 8, 2)}),
        ("hit = 03, damage: 9, 8; hit=4", {"hit": (3, 4), "damage": (9, 8)}),
        ("Попадание=3", {"hit": (3,)}),
        ("4, 5 −1", {"roll": (4, 5, -1)}),
    ],
)
def test_faces(text, faces):
    assert parse_faces(text, None, bare="roll") == faces


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("hexes=5 night", {"hexes": 5, "night": True}),
        ("on the run, HEXES = 5", {"on_the_run": True, "hexes": 5}),
        ("night=нет", {"night": False}),
        ("drug=Супер стимпак night", {"drug": "Супер стимпак", "night": True}),
        ("drug=«night cap» hexes=1", {"drug": "night cap", "hexes": 1}),
    ],
)
def test_options(text, chosen):
    assert parse_options(text, OPTIONS, Glossary()) == chosen


@pytest.mark.parametrize("text", ["hexes", "hexes=", "hexes=10", "hexes=5 nihgt", "night night", "=5"])
def test_faulty_options_are_refused(text):
    with pytest.raises(Refusal):
        parse_options(text, OPTIONS, Glossary())


@pytest.mark.parametrize(
    ("text", "minutes"), [("3h", 180), ("2ч 30м", 150), ("1,5 часа", 90), ("7D", 10_080), ("неделя", 10_080)]
)
def test_spans(text, minutes):
    assert parse_span(text) == 60 * minutes


@pytest.mark.parametrize("text", ["", "3", "0h", "-1h", "3 месяца", "400d", "2h then"])
def test_faulty_spans_are_refused(text):
    with pytest.raises(Refusal):
        parse_span(text)


def test_a_bare_duration_is_rounds():
    assert [parse_duration(text) for text in ("2", "3 раунда", "1ч")] == [(2, None), (3, None), (None, 3600)]


@given(st.text('hitexsnчм=:,; -−019«»"²٣', max_size=30))
def test_any_text_gives_a_value_or_a_refusal(text):
    for parse in (
        parse_duration,
        lambda it: parse_faces(it, None),
        lambda it: parse_options(it, OPTIONS, Glossary()),
    ):
        with suppress(Refusal):
            assert parse(text) is not None


@given(st.lists(st.text("я🎲\\", max_size=30)))
def test_pages_keep_every_line_within_the_limit(lines):
    paged = paginate(lines, 20)
    assert [line for page in paged for line in page] == [clip(line, 20) for line in lines]
    assert all(discord_length("\n".join(page)) <= 20 for page in paged)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("**a** `b`", r"\*\*a\*\* \`b\`"),
        ("# a\n> b", r"\# a > b"),
        ("[a](b) ||c||", r"\[a\](b) \|\|c\|\|"),
        ("Враг-1", "Враг-1"),
        ("a\u202eb\x00", "ab"),
    ],
)
def test_users_text_stays_text(text, shown):
    assert escape(text) == shown
