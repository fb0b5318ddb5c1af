"""What people put round a roll out of habit: backticks, double brackets, another bot's command."""

import re

_WRAPPERS = re.compile(
    r"(?P<ticks>`+)(?P<code>[^`]+)(?P=ticks)(?P<after>[^`]*)"
    r"|[/!.$](?:roll|rr?|бросок)(?:\s+(?:dice|кубики):|\s|(?=[0-9]|[dкд][0-9]))(?P<arguments>.*)",
    re.IGNORECASE | re.DOTALL,
)
_BRACKET = re.compile(r"[\[\]]")


def unwrapped(text: str) -> str:
    text = text.strip()
    while True:
        if found := _WRAPPERS.fullmatch(text):
            text = (found["code"] + found["after"] if found["ticks"] else found["arguments"]).strip()
        elif text.startswith("[[") and closing(text, 0) == len(text) and closing(text, 1) == len(text) - 1:
            text = text[2:-2].strip()
        else:
            return text


def closing(text: str, start: int) -> int | None:
    """The position after the square bracket that closes the one at `start`."""
    depth = 0
    for bracket in _BRACKET.finditer(text, start):
        depth += 1 if bracket[0] == "[" else -1
        if depth == 0:
            return bracket.end()
    return None
