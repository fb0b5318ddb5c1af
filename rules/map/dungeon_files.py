"""Read a map from the JSON that Watabou's One Page Dungeon generator exports."""

import json
from collections.abc import Iterator
from math import floor
from typing import Annotated

from pydantic import BaseModel, Field, FiniteFloat, ValidationError

from rules.core.maps.battle_map import (
    MAX_FIXTURES,
    MAX_SIDE,
    MAX_TEXT,
    BattleMap,
    Cell,
    DoorState,
    Note,
    Terrain,
    Tiling,
)
from rules.map.plans import furnish, read_plan
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

_DOORS = {1: DoorState.CLOSED, 6: DoorState.SECRET, **dict.fromkeys((4, 5, 7), DoorState.LOCKED)}
_ENTRANCE = 3
_MOST_ITEMS = MAX_SIDE**2


class _Spot(BaseModel):
    x: FiniteFloat
    y: FiniteFloat


class _Rect(BaseModel):
    x: int
    y: int
    w: Annotated[int, Field(ge=1)]
    h: Annotated[int, Field(ge=1)]


class _Door(_Spot):
    type: int = 0


class _Note(BaseModel):
    text: Annotated[str, Field(max_length=MAX_TEXT)]
    pos: _Spot


class _Dungeon(BaseModel):
    rects: Annotated[list[_Rect], Field(min_length=1, max_length=_MOST_ITEMS)]
    doors: Annotated[list[_Door], Field(max_length=_MOST_ITEMS)] = []
    notes: Annotated[list[_Note], Field(max_length=MAX_FIXTURES)] = []
    water: Annotated[list[_Spot], Field(max_length=_MOST_ITEMS)] = []


def read_map(text: str) -> BattleMap:
    """Read a plan or a dungeon file. No sign of a plan is a bracket."""
    return read_dungeon(text) if text.lstrip().startswith(("{", "[")) else read_plan(text)


def read_dungeon(text: str) -> BattleMap:
    dungeon = _parse(text)
    # A border of wall surrounds the floor.
    left, top = min(rect.x for rect in dungeon.rects) - 1, min(rect.y for rect in dungeon.rects) - 1
    columns = max(rect.x + rect.w for rect in dungeon.rects) - left + 1
    rows = max(rect.y + rect.h for rect in dungeon.rects) - top + 1
    if max(columns, rows) > MAX_SIDE + 1:
        raise Refusal(
            "dungeon-too-large",
            columns=shorten_input(str(columns)),
            rows=shorten_input(str(rows)),
            limit=MAX_SIDE,
        )
    board = BattleMap(columns=min(columns, MAX_SIDE), rows=min(rows, MAX_SIDE), grid=Tiling.SQUARE)

    def cell_at(spot: _Spot) -> Cell:
        return Cell(floor(spot.x) - left, floor(spot.y) - top)

    for name, spots in (("doors", dungeon.doors), ("notes", [note.pos for note in dungeon.notes])):
        for number, spot in enumerate(spots, 1):
            if not board.contains(cell_at(spot)):
                raise Refusal("dungeon-off-map", field=name, number=number)
    ground = {*_floor(dungeon, left, top), *map(cell_at, dungeon.doors)}
    doors = {cell_at(door): _DOORS[door.type] for door in dungeon.doors if door.type in _DOORS}
    return furnish(
        board,
        floor=ground,
        terrain={Terrain.ROUGH: sorted(ground.intersection(map(cell_at, dungeon.water)) - doors.keys())},
        doors=doors,
        notes=[
            Note(text=note.text.strip(), area=frozenset([cell_at(note.pos)]), for_gm=True)
            for note in dungeon.notes
            if note.text.strip()
        ],
        entrance=next((cell_at(door) for door in dungeon.doors if door.type == _ENTRANCE), None),
    )


def _parse(text: str) -> _Dungeon:
    try:
        return _Dungeon.model_validate(json.loads(text))
    except json.JSONDecodeError as error:
        raise Refusal("dungeon-not-json", line=error.lineno, column=error.colno) from None
    except ValidationError as error:
        path = (str(part + 1) if isinstance(part, int) else part for part in error.errors()[0]["loc"])
        raise Refusal("dungeon-bad-field", field=" → ".join(path) or "rects") from None
    except (RecursionError, ValueError):
        raise Refusal("dungeon-bad-field", field="rects") from None


def _floor(dungeon: _Dungeon, left: int, top: int) -> Iterator[Cell]:
    """Yield the cells of the rectangles, which may overlap."""
    filled = [0] * MAX_SIDE
    for rect in dungeon.rects:
        for row in range(rect.y - top, rect.y - top + rect.h):
            filled[row] |= (2**rect.w - 1) << (rect.x - left)
    return (
        Cell(column, row)
        for row, bits in enumerate(filled)
        for column in range(MAX_SIDE)
        if bits >> column & 1
    )
