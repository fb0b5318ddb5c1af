"""The plain dice of weapons and tables, such as `2d6+1`. Rules look inside them, unlike full notation."""

import re
from dataclasses import dataclass
from functools import lru_cache

from rules.core.chance import Dice
from rules.core.names import echo
from rules.core.phrases import Refusal

_MAX_DICE, _MAX_SIDES = 100, 1000
_SAME = str.maketrans({"к": "d", "д": "d", "−": "-", "–": "-", "—": "-"})
_PART = re.compile(r"\+(?P<count>[0-9]{0,3})d(?P<sides>[0-9]{1,4})|(?P<bonus>[-+][0-9]{1,6})")


@dataclass(frozen=True)
class Formula:
    dice: tuple[int, ...] = ()  # the sides of each die
    bonus: int = 0

    @property
    def maximum(self) -> int:
        return sum(self.dice) + self.bonus

    def roll(self, dice: Dice, purpose: str) -> int:
        return sum(dice.roll(sides, purpose) for sides in self.dice) + self.bonus


@lru_cache(maxsize=1024)
def formula(text: str | int) -> Formula:
    written = re.sub(r"\s*([-+])\s*", r"\1", str(text).strip().lower().translate(_SAME))
    signed = written if written.startswith(("+", "-")) else "+" + written
    parts = list(_PART.finditer(signed))
    dice = tuple(
        int(part["sides"]) for part in parts if part["sides"] for _ in range(int(part["count"] or 1))
    )
    whole = "".join(part[0] for part in parts) == signed
    if not whole or len(dice) > _MAX_DICE or not all(1 <= sides <= _MAX_SIDES for sides in dice):
        raise Refusal("formula-malformed", text=echo(str(text)))
    return Formula(dice, sum(int(part["bonus"] or 0) for part in parts))
