"""Templates: text or dice with `{formula}` in them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rules.games.own.file.formulas import Formula, as_operand, parse
from rules.text.names import shorten_input
from rules.text.phrases import Refusal, Value

_BRACES = re.compile(r"\{\{|\}\}|\{(?P<formula>[^{}]*)\}|[{}]")
_DIE = re.compile(r"[dкд][0-9%f(]|[dкд]$", re.IGNORECASE)
_OPERATOR = re.compile(r"[-+*/−×]")


@dataclass(frozen=True)
class Template:
    """A parsed template. `literals` stand before, between and after the `formulas`."""

    text: str
    line: int
    literals: tuple[str, ...] = ("",)
    formulas: tuple[Formula, ...] = ()

    def counts_dice(self, index: int) -> bool:
        """Return whether this formula is a number of dice, as in `{skill}d10`."""
        return _DIE.match(self.literals[index + 1]) is not None

    def stands_apart(self, index: int) -> bool:
        """Return whether this formula is a whole term, which dice could replace."""
        return not (self.literals[index][-1:].isalnum() or self.counts_dice(index))

    def shapes_dice(self, index: int) -> bool:
        """Return whether this formula is a number of dice or their sides."""
        return self.counts_dice(index) or self.literals[index][-1:].lower() in ("d", "к", "д")

    def pieces(self, fills: Sequence[Value]) -> tuple[Value, ...]:
        pairs = zip(fills, self.literals[1:], strict=True)
        return self.literals[0], *(piece for pair in pairs for piece in pair)

    def as_dice(self, fills: Sequence[int | str]) -> str:
        """Fill in the formulas to give dice notation. A string among `fills` is a weapon's dice."""
        return "".join(map(str, self.pieces([self._term(index, fill) for index, fill in enumerate(fills)])))

    def _term(self, index: int, fill: int | str) -> str:
        if isinstance(fill, int):
            return str(max(0, fill)) if self.counts_dice(index) else as_operand(fill)
        return f"({fill})" if _OPERATOR.search(fill) and any(self.literals) else fill


def parse_template(text: str, line: int) -> Template:
    """Parse a template. `{{` and `}}` are literal braces."""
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
            raise Refusal("own-brace-unmatched", text=shorten_input(text))
    literals[-1] += text[done:]
    return Template(text, line, tuple(literals), tuple(formulas))
