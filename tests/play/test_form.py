"""A form with every kind of box, in the terminal."""

import pytest

from bot.text.cards import CHECKED
from rules.text.phrases import Refusal


async def test_lists_and_ticks_are_shown_and_sent(session, play, mixed_form):
    shown = await play("press Open")
    assert [
        text for text in ("✓ Ford | Bridge", "Rope | Lamp | Salt, coarse", "[ ]") if text not in shown
    ] == []
    for line, key in (("submit", "box-needed"), ("fill 2 Ford, Bridge", "too-many"), ("fill 3 Axe", "among")):
        with pytest.raises(Refusal, match=key):
            await play(line)
    await play("fill 1 Raven", "fill 2 bridge", "fill 3 Rope, lamp", "fill 4 Town 11", "fill 5 yes", "submit")
    assert mixed_form == ["Raven", "bridge", "rope\nlamp", "11", CHECKED]
