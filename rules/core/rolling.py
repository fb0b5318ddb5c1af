"""The source of dice. Every die has a purpose, and a slot that no other die shares."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeAlias

from rules.core.orders import Faces
from rules.text.phrases import Refusal, Term


class Slot(NamedTuple):
    """A die's identity. The same slot gives the same face, so nothing is ever rerolled."""

    origin: str  # the interaction, message or timer that began the action
    actor: int
    target: int
    purpose: str
    position: int  # counts from 0 among the dice that share the other four
    hidden: bool = False


class Die(NamedTuple):
    slot: Slot
    sides: int
    face: int
    given: bool = False  # supplied by a GM
    lowest: int = 1


# Gives a number from 0 up to, but not including, the number of sides.
Draw: TypeAlias = Callable[[Slot, int], int]


class Dice(Protocol):
    """The dice of one roller."""

    def roll(self, sides: int, purpose: str, *, lowest: int = 1) -> int: ...


def roll_sum(dice: Dice, count: int, sides: int, purpose: str) -> int:
    return sum(dice.roll(sides, purpose) for _ in range(count))


@dataclass(kw_only=True)
class DiceState:
    """The dice that one origin has used so far. A question stores it for the steps that follow."""

    origin: str
    hidden: bool = False
    supplied: dict[str, tuple[int, ...]] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    # When an action is amended, its new target gets the dice of the old one.
    stand_ins: Mapping[int, int] = field(default_factory=dict)
    private: bool = False  # out of the group's sight: the key is that of secret rolls, but the roll is open

    def copy(self) -> "DiceState":
        return replace(self, supplied=dict(self.supplied), counts=dict(self.counts))

    def next_slot(self, actor: int, target: int, purpose: str) -> Slot:
        actor, target = self.stand_ins.get(actor, actor), self.stand_ins.get(target, target)
        key = f"{actor}:{target}:{purpose}"
        position = self.counts.get(key, 0)
        self.counts[key] = position + 1
        return Slot(self.origin, actor, target, purpose, position, self.hidden or self.private)

    def take_supplied(self, purpose: str, lowest: int, highest: int) -> int | None:
        faces = self.supplied.get(purpose)
        if not faces:
            return None
        if not lowest <= faces[0] <= highest:
            raise Refusal(
                "face-impossible", purpose=Term("purpose", purpose), face=faces[0], low=lowest, high=highest
            )
        self.supplied[purpose] = faces[1:]
        return faces[0]

    def unused(self) -> Faces:
        return {purpose: faces for purpose, faces in self.supplied.items() if faces}
