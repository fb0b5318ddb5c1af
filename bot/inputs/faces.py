"""`faces`: dice that a GM rolled elsewhere, as in `hit=3 endurance=9,8,2`."""

import re
from typing import Any

from rules.core.system import System
from rules.registry import SYSTEMS
from rules.text.glossary import Glossary, id_of
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal, Term

_NUMBER = r"-?[0-9]{1,7}"
_NUMBERS = rf"{_NUMBER}(?:[\s,]+{_NUMBER})*(?![0-9])"
_NAMED = re.compile(rf"(?P<purpose>[0-9]*[^\W\d][^=:,;]{{0,60}}?)\s*[=:]\s*(?P<faces>{_NUMBERS})[\s,;]*")


def parse_faces(
    text: str, system: System[Any] | None, *, bare: str | None = None
) -> dict[str, tuple[int, ...]]:
    """Parse faces by purpose. `bare` is the purpose of a list that names none, if that is allowed."""
    text = text.replace("−", "-").strip(" ,")
    if bare and re.fullmatch(_NUMBERS, text):
        return {bare: _numbers(text)}
    faces: dict[str, tuple[int, ...]] = {}
    while text:
        if not (found := _NAMED.match(text)):
            raise Refusal("faces-malformed", text=shorten_input(text))
        purpose = _purpose(found["purpose"], system)
        faces[purpose] = faces.get(purpose, ()) + _numbers(found["faces"])
        text = text[found.end() :]
    return faces


def _numbers(text: str) -> tuple[int, ...]:
    return tuple(map(int, re.findall(_NUMBER, text)))


def _purpose(text: str, system: System[Any] | None) -> str:
    """Resolve a die's purpose. One from another game is accepted, and an unknown word is refused."""
    own = system.glossary if system else Glossary()
    for glossary in (own, *(game.glossary for game in SYSTEMS.values())):
        if known := glossary.index(Term("purpose", name) for name in glossary.ids("purpose")).get(fold(text)):
            return id_of(known)
    return own.resolve("purpose", text)
