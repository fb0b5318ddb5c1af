"""Read a map from a plan in text, in which each character is a cell."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rules.core.maps.battle_map import (
    MAX_FIXTURES,
    MAX_SIDE,
    MAX_TEXT,
    BattleMap,
    Cell,
    Door,
    DoorState,
    Fixture,
    Note,
    Terrain,
    Tiling,
)
from rules.map.grids import all_cells, patches
from rules.text.phrases import Refusal

_WALL, _ENTRANCE, _FLOOR, _NOTES = "#", "@", ". ", "123456789"
_TERRAIN = {"~": Terrain.ROUGH, "o": Terrain.COVER}
_DOORS = {"+": DoorState.CLOSED, "L": DoorState.LOCKED, "S": DoorState.SECRET}
_SIGNS = {_WALL, _ENTRANCE, *_FLOOR, *_NOTES, *_TERRAIN, *_DOORS}
# Cyrillic look-alikes, and what a phone's keyboard puts for a space and for three dots.
_LOOKALIKES = str.maketrans({"о": "o", "О": "o", "Ѕ": "S", "ѕ": "S", "З": "3", "\xa0": " ", "…": "..."})
_FENCE = re.compile(r"^ *(?:```|~~~(?=[a-z]{2,}))(?:[a-z]{2,}$)?|```$")
_NOTE = re.compile(r" *([1-9З]) *:(.*)")

_Lines = list[tuple[int, str]]  # with their numbers in the file


def read_plan(text: str) -> BattleMap:
    lines = list(_without_fence(text))
    first_note = next((index for index, (_, line) in enumerate(lines) if _NOTE.match(line)), len(lines))
    rows = _plan_rows(lines[:first_note])
    cells = defaultdict[str, list[Cell]](list)
    for row, (_, line) in enumerate(rows):
        for column, sign in enumerate(line):
            cells[sign].append(Cell(column, row))
    if len(cells[_ENTRANCE]) > 1:
        raise Refusal("plan-two-entrances", line=rows[cells[_ENTRANCE][1].row][0])
    board = BattleMap(columns=max(len(line) for _, line in rows), rows=len(rows), grid=Tiling.SQUARE)
    texts = _note_texts(lines[first_note:], marked={sign for sign in _NOTES if cells[sign]})
    if unwritten := next((sign for sign in _NOTES if cells[sign] and sign not in texts), None):
        raise Refusal("plan-note-unwritten", sign=unwritten, line=rows[cells[unwritten][0].row][0])
    return furnish(
        board,
        floor={cell for sign, found in cells.items() if sign != _WALL for cell in found},
        terrain={kind: cells[sign] for sign, kind in _TERRAIN.items()},
        doors={cell: state for sign, state in _DOORS.items() for cell in cells[sign]},
        notes=[
            Note(text=note, area=frozenset(area))
            for sign, note in texts.items()
            for area in patches(board, cells[sign])
        ],
        entrance=next(iter(cells[_ENTRANCE]), None),
    )


def furnish(
    board: BattleMap,
    *,
    floor: set[Cell],
    terrain: Mapping[Terrain, Iterable[Cell]],
    doors: Mapping[Cell, DoorState],
    notes: Iterable[Note],
    entrance: Cell | None,
) -> BattleMap:
    """Fill an empty map. Whatever is not floor becomes wall."""
    if not floor:
        raise Refusal("plan-no-floor")
    areas = {Terrain.WALL: [cell for cell in all_cells(board) if cell not in floor], **terrain}
    fixtures = {cell.name: Fixture(door=Door(state=state)) for cell, state in doors.items()}
    for note in notes:
        fixture = fixtures.get(name := min(note.area).name, Fixture())
        fixtures[name] = replace(fixture, notes=(*fixture.notes, note))
    require_few_fixtures(fixtures)
    return replace(
        board,
        terrain={kind: names for kind, cells in areas.items() if (names := {cell.name: 0 for cell in cells})},
        fixtures=fixtures,
        entrance=entrance.name if entrance else None,
        fog=True,
    )


def require_few_fixtures(fixtures: Mapping[str, Fixture]) -> None:
    counts = (len(fixture.notes) or bool(fixture.door or fixture.trap) for fixture in fixtures.values())
    if sum(counts) > MAX_FIXTURES:
        raise Refusal("map-too-many-fixtures", limit=MAX_FIXTURES)


def _without_fence(text: str) -> Iterator[tuple[int, str]]:
    """Yield the numbered lines. Spaces at a line's end cannot be seen, so they are not floor."""
    for number, line in enumerate(text.splitlines(), 1):
        bare = _FENCE.sub("", line.rstrip())
        if bare or not line.strip():
            yield number, bare


def _plan_rows(lines: _Lines) -> _Lines:
    filled = [index for index, (_, line) in enumerate(lines) if line]
    if not filled:
        raise Refusal("plan-empty")
    rows = [(number, line.translate(_LOOKALIKES)) for number, line in lines[filled[0] : filled[-1] + 1]]
    for row, (number, line) in enumerate(rows):
        if column := next((column for column, sign in enumerate(line, 1) if sign not in _SIGNS), None):
            sign = line[column - 1]
            shown = sign if sign.isprintable() else f"U+{ord(sign):04X}"
            raise Refusal("plan-unknown-sign", sign=shown, line=number, column=column)
        if len(line) > MAX_SIDE or row == MAX_SIDE:
            raise Refusal("plan-too-large", line=number, limit=MAX_SIDE)
    return rows


def _note_texts(lines: _Lines, marked: set[str]) -> dict[str, str]:
    """Read the notes that follow a plan. A line with no number continues the note before it."""
    texts, sign = dict[str, str](), ""
    for number, line in lines:
        if found := _NOTE.match(line):
            sign, line = found[1].translate(_LOOKALIKES), found[2]
            if sign in texts or sign not in marked:
                raise Refusal(
                    "plan-note-twice" if sign in texts else "plan-note-unmarked", sign=sign, line=number
                )
        elif _WALL in line and _SIGNS.issuperset(line):
            raise Refusal("plan-after-notes", line=number)
        texts[sign] = f"{texts.get(sign, '')} {line.strip()}".strip()
        if len(texts[sign]) > MAX_TEXT:
            raise Refusal("plan-note-too-long", line=number, limit=MAX_TEXT)
    return {sign: text for sign, text in texts.items() if text}
