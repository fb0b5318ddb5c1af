"""A fight: its members, turn order and round."""

from dataclasses import dataclass

SIDES, INITIATIVE = "sides", "initiative"


@dataclass(frozen=True, kw_only=True)
class Fight:
    id: int
    order: str = SIDES
    round: int = 1
    members: tuple[int, ...] = ()
    departed: tuple[int, ...] = ()  # left after their turn this round, so rejoining gives no second one
    step: int = 0  # counts changes of turn, so that undo sees that later turns depend on earlier ones
