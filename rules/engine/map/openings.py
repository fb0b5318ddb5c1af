"""Where exploring can go on: the doors that are still shut, and the passages that lead into the fog."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from math import tau
from typing import Any

from rules.core.character import Character
from rules.core.maps.battle_map import Cell, DoorState, PartyMap, Tiling
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.map.destinations import default_move
from rules.engine.map.routes import MoverView
from rules.engine.map.sight import is_out_of_sight
from rules.map.fog import frontier
from rules.map.grids import GRIDS, adjacent_cells, distance, patches
from rules.text.phrases import Phrase, Term, say

_DIRECTIONS = ("east", "south_east", "south", "south_west", "west", "north_west", "north", "north_east")
# A wide edge of the fog is offered in several parts.
_WIDEST_PASSAGE = 12


@dataclass(frozen=True)
class Opening:
    kind: str  # door, locked or passage
    cell: Cell
    stop: Cell  # where to move: into it, or next to a door that the mover cannot open
    label: Phrase


def openings(ground: MoverView) -> list[Opening]:
    """List the openings that the mover can walk to without opening another door, nearest first."""
    costs = dict(iter(ground.search()))
    found = sorted([*_doors(ground, costs), *_passages(ground, costs)])
    return [
        Opening(kind, cell, stop, say(f"map-go-{kind}-at", side=_direction(ground, cell), cell=cell.name))
        for _, cell, kind, stop in found
    ]


def search_for_enemies(scene: Scene[Any], actor: Character) -> Order | None:
    """Return a move towards the nearest opening, if the fog hides an enemy who is in the actor's fight."""
    fight, move = scene.fight_of(actor), default_move(scene, actor.id)
    if fight is None or move is None or actor.npc:
        return None
    standing = (
        other for other in scene.members_of(fight) if not (other.hidden or scene.system.is_down(other))
    )
    if not any(is_out_of_sight(scene, other.id) for other in standing):
        return None
    return next((order for order, _ in towards_openings(scene, move)), None)


def towards_openings(scene: Scene[Any], move: Order) -> Iterator[tuple[Order, Phrase]]:
    """Yield an affordable move towards each opening that is not locked, with the opening's label."""
    ground, budget = MoverView.for_character(scene, move.actor), scene.system.movement_budget(scene, move)
    for opening in openings(ground):
        if opening.kind != "locked":
            end = ground.closest(opening.stop, opening.stop.__eq__, budget)
            if end != ground.start.cell:
                yield replace(move, to=end.name), opening.label


def _doors(ground: MoverView, costs: dict[Cell, int]) -> Iterator[tuple[int, Cell, str, Cell]]:
    board = ground.board
    for cell, door in board.doors.items():
        before = [
            near
            for near in adjacent_cells(board, cell)
            if near in costs and _can_step(ground, costs, near, cell)
        ]
        if not (before and door.state in (DoorState.CLOSED, DoorState.LOCKED)):
            continue
        free = [near for near in before if near not in ground.taken]
        if cell in ground.doors:
            yield min(map(costs.__getitem__, before)), cell, "door", cell
        elif free:
            stop = min(free, key=costs.__getitem__)
            yield costs[stop], cell, "locked", stop


def _can_step(ground: MoverView, costs: dict[Cell, int], start: Cell, end: Cell) -> bool:
    """Tell whether a step is straight, or else has a side that is known to be open."""
    sides = {Cell(start.column, end.row), Cell(end.column, start.row)}
    return ground.board.grid is Tiling.HEX or not sides.isdisjoint(costs)


def _passages(ground: MoverView, costs: dict[Cell, int]) -> Iterator[tuple[int, Cell, str, Cell]]:
    board = ground.board
    edge = frontier(board) & costs.keys() if isinstance(board, PartyMap) else set()
    for patch in patches(board, edge - {*ground.taken, ground.start.cell}):
        rest = patch
        while rest:
            part = [cell for cell in rest if distance(board, rest[0], cell) <= _WIDEST_PASSAGE]
            middle = min(part, key=lambda cell: (sum(distance(board, cell, other) for other in part), cell))
            yield costs[middle], middle, "passage", middle
            rest = [cell for cell in rest if cell not in part]


def _direction(ground: MoverView, cell: Cell) -> Term:
    """Name a cell's side. A door in a straight wall is named for the way in which it leads."""
    board, start = ground.board, ground.start.cell
    if cell in board.doors and board.grid is Tiling.SQUARE:
        column, row = cell
        if {(column - 1, row), (column + 1, row)} <= board.solid and start.row != row:
            start = Cell(column, start.row)
        elif {(column, row - 1), (column, row + 1)} <= board.solid and start.column != column:
            start = Cell(start.column, row)
    turn = GRIDS[board.grid].bearing(start, cell) / tau
    return Term("direction", _DIRECTIONS[round(turn * len(_DIRECTIONS)) % len(_DIRECTIONS)])
