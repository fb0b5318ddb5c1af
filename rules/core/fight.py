"""A fight: who is in it, and how far it has got."""

from dataclasses import dataclass

SIDES, INITIATIVE = "sides", "initiative"


@dataclass(frozen=True, kw_only=True)
class Fight:
    id: int
    order: str = SIDES
    round: int = 1
    members: tuple[int, ...] = ()
    departed: tuple[int, ...] = ()  # left after their turn this round, so rejoining gives no second one
    step: int = 0  # counts every change of turn, which makes later ones depend on it for undo
