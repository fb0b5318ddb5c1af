"""Text and dice with `{formula}` in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rules.games.own.formulas import Formula, bracketed, parse
from rules.text.names import echo
from rules.text.phrases import Refusal, Value

_BRACES = re.compile(r"\{\{|\}\}|\{(?P<formula>[^{}]*)\}|[{}]")
_DIE = re.compile(r"[dкд][0-9%f(]|[dкд]$", re.IGNORECASE)
_OPERATOR = re.compile(r"[-+*/−×]")


@dataclass(frozen=True, slots=True)
class Template:
    """`literals` stand before, between and after the `formulas`."""

    text: str
    line: int
    literals: tuple[str, ...] = ("",)
    formulas: tuple[Formula, ...] = ()

    def counts_dice(self, place: int) -> bool:
        """Whether this formula says how many dice there are, as in `{skill}d10`."""
        return _DIE.match(self.literals[place + 1]) is not None

    def stands_apart(self, place: int) -> bool:
        """Whether this formula is a whole term, so that dice could stand there."""
        return not (self.literals[place][-1:].isalnum() or self.counts_dice(place))

    def pieces(self, fills: Sequence[Value]) -> tuple[Value, ...]:
        pairs = zip(fills, self.literals[1:], strict=True)
        return self.literals[0], *(piece for pair in pairs for piece in pair)

    def as_dice(self, fills: Sequence[int | str]) -> str:
        """A text among `fills` is a weapon's dice."""
        filled = (
            self._term(place, fill) + after
            for place, (fill, after) in enumerate(zip(fills, self.literals[1:], strict=True))
        )
        return self.literals[0] + "".join(filled)

    def _term(self, place: int, fill: int | str) -> str:
        if isinstance(fill, int):
            return str(max(0, fill)) if self.counts_dice(place) else bracketed(fill)
        return f"({fill})" if _OPERATOR.search(fill) and any(self.literals) else fill


def template(text: str, line: int) -> Template:
    """`{{` and `}}` are the braces themselves."""
    literals, formulas, done = [""], [], 0
    for found in _BRACES.finditer(text):
        literals[-1] += text[done : found.start()]
        done = found.end()
        if found["formula"] is not None:
            formulas.append(parse(found["formula"], line))
            literals.append("")
        elif len(found[0]) == 2:
            literals[-1] += found[0][0]
        else:
            raise Refusal("own-brace-unmatched", text=echo(text))
    literals[-1] += text[done:]
    return Template(text, line, tuple(literals), tuple(formulas))
