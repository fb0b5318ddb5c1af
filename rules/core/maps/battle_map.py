"""The stored form of a battle map and of a position on it."""

import base64
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import compress
from math import inf
from string import ascii_uppercase
from typing import Annotated, NamedTuple, Self, TypeAlias

from propcache import cached_property
from pydantic import Field, PlainSerializer, PlainValidator, model_validator

MAX_SIDE = 100
MIN_SCALE, MAX_SCALE = 0.1, 1000.0
MAX_VALUE = 10_000
DEFAULT_LIGHT = 12
MAX_FIXTURES, MAX_TEXT, MAX_KEY, MAX_DICE = 1000, 1000, 100, 100
# Special values of `System.reach`, in cells.
TOUCH, IN_SIGHT = 1, inf

COLUMNS = tuple(first + last for first in ("", *ascii_uppercase) for last in ascii_uppercase)[:MAX_SIDE]


class Cell(NamedTuple):
    """A cell's coordinates, counted from zero: A1 is (0, 0)."""

    column: int
    row: int

    @property
    def name(self) -> str:
        return f"{COLUMNS[self.column]}{self.row + 1}"


CELLS = {cell.name: cell for cell in (Cell(x, y) for x in range(MAX_SIDE) for y in range(MAX_SIDE))}
NAMES = {cell: name for name, cell in CELLS.items()}


def _pack_area(cells: frozenset[Cell]) -> str:
    flags = bytearray(len(CELLS))
    for column, row in cells:
        flags[column * MAX_SIDE + row] = 1
    return base64.b64encode(zlib.compress(flags)).decode()


def _unpack_area(text: object) -> frozenset[Cell]:
    try:
        flags = zlib.decompressobj().decompress(base64.b64decode(str(text), validate=True), len(CELLS))
    except zlib.error:
        raise ValueError("not a set of cells") from None
    return frozenset(compress(CELLS.values(), flags))


# Stored as a compressed byte for each cell of the largest map, column by column.
Area: TypeAlias = Annotated[frozenset[Cell], PlainValidator(_unpack_area), PlainSerializer(_pack_area)]


class Tiling(StrEnum):
    HEX = "hex"
    SQUARE = "square"


class Terrain(StrEnum):
    WALL = "wall"
    ROUGH = "rough"
    COVER = "cover"
    RADIATION = "radiation"
    FIRE = "fire"


class DoorState(StrEnum):
    OPEN = "open"
    CLOSED = "closed"
    LOCKED = "locked"
    SECRET = "secret"
    BROKEN = "broken"  # forced, and open for good

    @property
    def is_shut(self) -> bool:
        return self not in (DoorState.OPEN, DoorState.BROKEN)


class TrapState(StrEnum):
    UNSEEN = "unseen"
    FOUND = "found"
    SPRUNG = "sprung"


_Side = Annotated[int, Field(ge=1, le=MAX_SIDE)]
_Index = Annotated[int, Field(ge=0, lt=MAX_SIDE)]
_Value = Annotated[int, Field(ge=0, le=MAX_VALUE)]
_Text = Annotated[str, Field(min_length=1, max_length=MAX_TEXT)]


@dataclass(frozen=True, kw_only=True)
class Door:
    state: DoorState = DoorState.CLOSED
    key: Annotated[str, Field(min_length=1, max_length=MAX_KEY)] | None = None
    modifier: Annotated[int, Field(ge=-MAX_VALUE, le=MAX_VALUE)] = 0  # to unlock or force it
    last_seen: DoorState | None = None  # set while it has changed out of the party's sight


@dataclass(frozen=True, kw_only=True)
class Trap:
    state: TrapState = TrapState.UNSEEN
    text: _Text | None = None
    dice: Annotated[str, Field(min_length=1, max_length=MAX_DICE)] | None = None


@dataclass(frozen=True, kw_only=True)
class Note:
    text: _Text
    area: Area  # it is read out when any of these cells is first seen
    for_gm: bool = False
    read: bool = False


@dataclass(frozen=True, kw_only=True)
class LastSeen:
    """What the party knew of a cell before the GM redrew it out of their sight."""

    terrain: Mapping[Terrain, _Value] = field(default_factory=dict)
    door: Door | None = None
    trap: Trap | None = None

    def __hash__(self) -> int:
        return hash((frozenset(self.terrain.items()), self.door, self.trap))


@dataclass(frozen=True, kw_only=True)
class Fixture:
    """What a cell holds besides terrain. A note over several cells is held by the first."""

    door: Door | None = None
    trap: Trap | None = None
    notes: Annotated[tuple[Note, ...], Field(max_length=MAX_FIXTURES)] = ()
    last_seen: LastSeen | None = None


@dataclass(frozen=True, kw_only=True)
class BattleMap:
    """A map as the GM laid it out. What play changes is stored apart: see exploration.py."""

    columns: _Side
    rows: _Side
    grid: Tiling = Tiling.HEX
    scale: Annotated[float, Field(ge=MIN_SCALE, le=MAX_SCALE)] = 2  # metres to a cell
    picture: Annotated[str, Field(max_length=128)] | None = None  # the digest of a stored file
    # Values by cell name. 0 means the game's default.
    terrain: Mapping[Terrain, Mapping[str, _Value]] = field(default_factory=dict)
    detected: tuple[str, ...] = ()  # the radioactive cells that players know of
    fixtures: Annotated[Mapping[str, Fixture], Field(max_length=len(CELLS))] = field(default_factory=dict)
    entrance: str | None = None
    fog: bool = False
    light: _Side = DEFAULT_LIGHT  # how many cells one can see
    explored: Area = frozenset()
    met: frozenset[int] = frozenset()  # the NPCs that the party has seen here

    @model_validator(mode="after")
    def _require_cells_on_map(self) -> Self:
        names = set(self.fixtures).union(self.detected, filter(None, [self.entrance]), *self.terrain.values())
        if not names <= CELLS.keys():
            raise ValueError("a cell is off the map")
        noted = (note.area for fixture in self.fixtures.values() for note in fixture.notes)
        if not all(map(self.contains, self.explored.union(map(CELLS.__getitem__, names), *noted))):
            raise ValueError("a cell is off the map")
        return self

    def __hash__(self) -> int:
        """Hash a few cheap fields, so that what is computed from a map can be cached."""
        return hash((self.columns, self.rows, len(self.explored), *map(len, self.terrain.values())))

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell.column < self.columns and 0 <= cell.row < self.rows

    def value_at(self, kind: Terrain, cell: Cell) -> int | None:
        """Return the terrain's value in a cell, or None if the cell has no such terrain."""
        return self.terrain.get(kind, {}).get(cell.name)

    def cells_of(self, kind: Terrain) -> set[Cell]:
        return set(map(CELLS.__getitem__, self.terrain.get(kind, ())))

    def fixture_at(self, cell: Cell) -> Fixture:
        return self.fixtures.get(cell.name) or Fixture()

    @cached_property
    def doors(self) -> Mapping[Cell, Door]:
        return {CELLS[name]: fixture.door for name, fixture in self.fixtures.items() if fixture.door}

    @cached_property
    def traps(self) -> Mapping[Cell, Trap]:
        return {CELLS[name]: fixture.trap for name, fixture in self.fixtures.items() if fixture.trap}

    @cached_property
    def unnoticed(self) -> Mapping[str, Fixture]:
        """The fixtures that being seen would change: unread notes, and what has changed out of sight."""
        return {
            name: fixture
            for name, fixture in self.fixtures.items()
            if fixture.last_seen
            or (fixture.door and fixture.door.last_seen)
            or not all(note.read for note in fixture.notes)
        }

    @cached_property
    def solid(self) -> frozenset[Cell]:
        """The cells that stop sight and movement: walls, and doors that are shut."""
        shut = (cell for cell, door in self.doors.items() if door.state.is_shut)
        return frozenset(self.cells_of(Terrain.WALL).union(shut))


@dataclass(frozen=True, kw_only=True)
class PartyMap(BattleMap):
    """A map under fog as the party knows it. It ends with the last explored cell, and is never stored."""

    in_sight: frozenset[Cell] = frozenset()
    # Whether the party has seen the map end after its last column, and after its last row.
    ends: tuple[bool, bool] = (False, False)

    __hash__ = BattleMap.__hash__


@dataclass(frozen=True, kw_only=True)
class Position:
    map: int  # its channel
    column: _Index
    row: _Index
    follows: int | None = None  # the character whom this one walks behind

    @property
    def cell(self) -> Cell:
        return Cell(self.column, self.row)

    def at(self, cell: Cell) -> "Position":
        """Return the position of another cell on the same map."""
        return Position(map=self.map, column=cell.column, row=cell.row)
