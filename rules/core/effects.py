"""What a table's own conditions add to a character's numbers."""

import re
from functools import lru_cache

from rules.core.character import Character
from rules.core.phrases import Sum

ALL_TESTS = "tests"

_TERM = re.compile(r"\s*(.+?) ([-+][0-9]{1,6})(?:,|$)")


def effects_on(character: Character, *ids: str) -> Sum:
    """A term for each condition that changes any of these attributes or skills, or `ALL_TESTS`."""
    total = Sum()
    for held in character.state.conditions:
        if held.effect:
            total = total.plus(held.name, sum(amount for key, amount in terms_of(held.effect) if key in ids))
    return total


@lru_cache(maxsize=1024)
def terms_of(effect: str) -> tuple[tuple[str, int], ...]:
    """An effect is stored with ids, as `strength +2, tests -10`."""
    return tuple((key, int(amount)) for key, amount in _TERM.findall(effect))
