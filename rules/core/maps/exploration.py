"""The stored form of what play changes on a map, and of saved maps.

Each character and each changed cell is a small record of its own. So a move never stores the map again,
and undoing one player's move leaves the others' alone unless they used the same door.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Annotated, Self

from pydantic import Field, model_validator

from rules.core.maps.battle_map import CELLS, Area, BattleMap, Fixture

MAX_MAP_NAME, MAX_TRIES = 60, 200


@dataclass(frozen=True, kw_only=True)
class Explorer:
    """What one character has found out and tried on one map."""

    map: int  # its channel
    character: int
    seen: Area = frozenset()
    met: frozenset[int] = frozenset()  # NPCs
    detected: Area = frozenset()  # radiation
    # The tests of the last game hour: the action, the cell's name and the character's clock.
    tries: Annotated[tuple[tuple[str, str, int], ...], Field(max_length=MAX_TRIES)] = ()


@dataclass(frozen=True, kw_only=True)
class ChangedCell:
    """A cell's door, trap and notes as they are now, in place of those that the map was drawn with."""

    map: int
    cell: str
    fixture: Fixture


@dataclass(frozen=True, kw_only=True)
class SavedMap:
    name: Annotated[str, Field(min_length=1, max_length=MAX_MAP_NAME)]
    board: BattleMap  # with all that play had changed
    npcs: Mapping[int, str] = field(default_factory=dict)  # their cells
    automatic: bool = False  # saved because another map replaced it

    @model_validator(mode="after")
    def _require_npcs_on_map(self) -> Self:
        if not all(name in CELLS and self.board.contains(CELLS[name]) for name in self.npcs.values()):
            raise ValueError("a cell is off the map")
        return self
