"""Getting up and moving, in any game."""

from collections.abc import Callable
from dataclasses import replace

from rules.core.battle_map import Cell, Position, Terrain
from rules.core.character import PRONE, C
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.events import StoodUp
from rules.engine.map.hazards import apply_hazard
from rules.engine.map.positions import on_map, positions_of
from rules.engine.map.routes import Route, is_unknown, route_of
from rules.map.grids import GRIDS
from rules.map.lines import ray
from rules.text.phrases import Event, Who


class TokenMoved(Event):
    who: Who
    gait: str
    start: str
    end: str


class RanInto(Event):
    who: Who
    other: Who
    cell: str


class TokenThrown(Event):
    who: Who
    start: str
    end: str
    stopped: bool


def stand(scene: Scene[C], order: Order) -> None:
    """Stand up. The game's `remove_condition` ends whatever else depends on being prone."""
    scene.system.remove_condition(scene, scene[order.actor], PRONE)
    scene.tell(StoodUp(scene[order.actor].who))


def move(scene: Scene[C], order: Order) -> None:
    """Carry out a move, for a game that adds no rules to it."""
    if route := route_of(scene, order):
        walk(scene, route)


def walk(
    scene: Scene[C],
    route: Route,
    gait: str = "walk",
    on_step: Callable[[Position, Position], bool | None] | None = None,
) -> Route:
    """Move the token, and return as much of the route as was walked.

    `gait` is walk, run, crawl or charge. `on_step` is told each cell left and the one entered, with the
    token already there. The move stops at someone hidden, when the mover goes down, and
    when `on_step` returns True.
    """
    mover, first_line = route.mover, len(scene.events)
    others = _occupants(scene, route.start, but=mover)
    walked, burnt = 0, False
    for number, (cell, _) in enumerate(route.steps, 1):
        if (other := others.get(cell)) and is_unknown(other, to=scene[mover]):
            _run_into(scene, mover, other)
            break
        was_up = not scene.system.is_down(scene[mover])
        left, scene.positions[mover] = scene.positions[mover], route.start.at(cell)
        walked = walked if other else number
        burnt = burnt or apply_hazard(scene, mover, Terrain.FIRE)
        halted = on_step and on_step(left, route.start.at(cell))
        if halted or (was_up and scene.system.is_down(scene[mover])):
            break
    done = replace(route, steps=route.steps[:walked])
    scene.positions[mover] = done.end
    if done.steps:
        moved = TokenMoved(scene[mover].who, gait, route.start.cell.name, done.end.cell.name)
        scene.events.insert(first_line, moved)
    return done


def knock_back(scene: Scene[C], victim: int, source: int | Position, cells: int) -> int | None:
    """Throw a victim straight away from a character or a position, until a wall or somebody stops them.

    Return the cells flown, which are fewer only if they were stopped; None if the two are not on one map.
    """
    positions = positions_of(scene, victim, victim if isinstance(source, Position) else source)
    if positions is None or not cells:
        return 0 if positions else None
    start, origin = positions[0], source if isinstance(source, Position) else positions[1]
    board, others = scene.maps[start.map], _occupants(scene, start, but=victim)
    grid = GRIDS[board.grid]
    # On squares the last diagonal may not fit, so only a look beyond tells that nothing was in the way.
    beyond = ray(board, start.cell, grid.bearing(origin.cell, start.cell), cells + 1)
    flight = [cell for cell in beyond if grid.distance(start.cell, cell) <= cells]
    met = next((cell for cell in flight if cell in others), None)
    end = [start.cell, *(flight[: flight.index(met)] if met else flight)][-1]
    flown = grid.distance(start.cell, end) if met or flight == beyond else cells
    scene.positions[victim] = start.at(end)
    scene.tell(TokenThrown(scene[victim].who, start.cell.name, end.name, stopped=flown < cells))
    if met and others[met].hidden and not scene[victim].hidden:
        _run_into(scene, victim, others[met])
    if end != start.cell:
        apply_hazard(scene, victim, Terrain.FIRE)
    return flown


def _occupants(scene: Scene[C], position: Position, *, but: int) -> dict[Cell, C]:
    present = on_map(scene, position.map)
    return {there.cell: other for other, there in present if other.id != but and not other.dead}


def _run_into(scene: Scene[C], mover: int, hidden: C) -> None:
    scene.put(replace(scene[hidden.id], hidden=False))
    scene.tell(RanInto(scene[mover].who, hidden.who, scene.positions[hidden.id].cell.name))
