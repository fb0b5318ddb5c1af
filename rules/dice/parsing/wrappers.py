"""Strip what people type around a roll: backticks, double brackets, another bot's command."""

import re

_WRAPPERS = re.compile(
    r"(?P<ticks>`+)(?P<code>[^`]+)(?P=ticks)(?P<after>[^`]*)"
    r"|[/!.$](?:roll|rr?|бросок)(?:\s+(?:dice|кубики):|\s|(?=[0-9]|[dкд][0-9]))(?P<arguments>.*)",
    re.IGNORECASE | re.DOTALL,
)
_MOST_LAYERS = 3
_BRACKET = re.compile(r"[\[\]]")


def strip_wrappers(text: str) -> str:
    text = text.strip()
    for _ in range(_MOST_LAYERS):
        if found := _WRAPPERS.fullmatch(text):
            text = (found["code"] + found["after"] if found["ticks"] else found["arguments"]).strip()
        elif text.startswith("[[") and _wholly_bracketed(text):
            text = text[2:-2].strip()
    return text


def _wholly_bracketed(text: str) -> bool:
    pairs = bracket_pairs(text)
    return (pairs.get(0), pairs.get(1)) == (len(text), len(text) - 1)


def bracket_pairs(text: str) -> dict[int, int]:
    """Map the position of each closed `[` to the position after its `]`."""
    pairs, opened = {}, []
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "[":
            opened.append(bracket.start())
        elif opened:
            pairs[opened.pop()] = bracket.end()
    return pairs
