"""Find rolls in double brackets inside prose."""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from rules.dice.limits import MAX_CHARACTERS
from rules.dice.parsing.patterns import DIE
from rules.dice.parsing.wrappers import bracket_pairs

_OPENING = re.compile(r"(?<!\\)\[")
_DICE = rf"\s*[0-9(]*{DIE}"
_STARTS_WITH_DICE = re.compile(_DICE, re.IGNORECASE)
_INNER_OPERAND = re.compile(r"(?:[-+−*/×(,]\s*|[0-9][dкд])\[\[|\]\](?:[dкд][0-9]|\s*[-+−*/×])", re.IGNORECASE)
# `[[1d6]`, `[[1d6+[[1d4]]` and `[1d6]]`.
_UNPAIRED = re.compile(
    rf"\[\[{_DICE}[^\[\]\n]{{0,60}}(?:(?<=[-+*/])\s*\[\[[^\[\]\n]*\]\]|\])?|\[{_DICE}[^\[\]\n]*\]\]",
    re.IGNORECASE,
)


class InlineRoll(NamedTuple):
    start: int
    end: int
    text: str  # without the brackets, unless they do not pair up


def find_inline_rolls(prose: str) -> Iterator[InlineRoll]:
    """Yield everything in double brackets, whether or not it is valid notation."""
    pairs, position = bracket_pairs(prose), 0
    while opening := _OPENING.search(prose, position):
        found = _inline_at(prose, opening.start(), pairs)
        position = found.end if found else opening.end()
        if found and found.text:
            yield found


def _inline_at(prose: str, start: int, pairs: Mapping[int, int]) -> InlineRoll | None:
    end = pairs.get(start)
    if end and pairs.get(start + 1) == end - 1:
        text = prose[start + 2 : end - 2].strip()
        return InlineRoll(start, end, text) if _is_one_roll(text) else None
    found = None if prose.startswith("\\[", start - 2) else _UNPAIRED.match(prose, start)
    return InlineRoll(start, found.end(), found[0].strip()) if found else None


def _is_one_roll(text: str) -> bool:
    """Tell a roll with nested rolls as operands from a bracketed remark that holds a roll."""
    if len(text) > MAX_CHARACTERS:
        return True
    if "[[" in text:
        return bool(_STARTS_WITH_DICE.match(text) or _INNER_OPERAND.search(text))
    return not text.startswith("[")
