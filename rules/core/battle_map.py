"""The stored form of a battle map and of a position on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from math import inf
from string import ascii_uppercase
from typing import Annotated, NamedTuple

from pydantic import Field

MAX_SIDE = 52
MIN_SCALE, MAX_SCALE = 0.1, 1000.0
MAX_VALUE = 10_000
# Special values of `System.reach`, in cells.
TOUCH, IN_SIGHT = 1, inf

COLUMNS = (*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase))


class Cell(NamedTuple):
    """A cell's coordinates, counted from zero: A1 is (0, 0)."""

    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"


CELLS = {cell.name: cell for cell in (Cell(x, y) for x in range(MAX_SIDE) for y in range(MAX_SIDE))}


class Tiling(StrEnum):
    HEX = "hex"
    SQUARE = "square"


class Terrain(StrEnum):
    WALL = "wall"
    ROUGH = "rough"
    COVER = "cover"
    RADIATION = "radiation"
    FIRE = "fire"


_Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
_Index = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
_Value = Annotated[int, Field(ge=0, le=MAX_VALUE)]


@dataclass(frozen=True, kw_only=True)
class BattleMap:
    columns: _Side
    rows: _Side
    grid: Tiling = Tiling.HEX
    scale: Annotated[float, Field(ge=MIN_SCALE, le=MAX_SCALE)] = 2  # metres to a cell
    picture: Annotated[str, Field(max_length=128)] | None = None  # the digest of a stored file
    # Values by cell name. 0 means the game's default.
    terrain: Mapping[Terrain, Mapping[str, _Value]] = field(default_factory=dict)
    detected: tuple[str, ...] = ()  # the radioactive cells that players know of

    def __post_init__(self) -> None:
        for names in (*self.terrain.values(), self.detected):
            if not all(name in CELLS and self.contains(CELLS[name]) for name in names):
                raise ValueError("a cell is off the map")

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.column < self.columns and 0 <= cell.row < self.rows

    def value_at(self, kind: Terrain, cell: Cell) -> int | None:
        """Return the terrain's value in a cell, or None if the cell has no such terrain."""
        return self.terrain.get(kind, {}).get(cell.name)

    def cells_of(self, kind: Terrain) -> set[Cell]:
        return {CELLS[name] for name in self.terrain.get(kind, ())}


@dataclass(frozen=True, kw_only=True)
class Position:
    map: int  # its channel
    column: _Index
    row: _Index

    @property
    def cell(self) -> Cell:
        return Cell(self.column, self.row)

    def at(self, cell: Cell) -> "Position":
        """Return the position of another cell on the same map."""
        return Position(map=self.map, column=cell.column, row=cell.row)
