"""Getting up and moving, in any game."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import chain, pairwise
from typing import TypeAlias

from rules.core.character import PRONE, C
from rules.core.maps.battle_map import BattleMap, Cell, Position, Terrain, Tiling
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.events import StoodUp
from rules.engine.map.boards import board_at
from rules.engine.map.doors import OPEN, can_open, change_door
from rules.engine.map.hazards import apply_hazard
from rules.engine.map.positions import on_map, positions_of
from rules.engine.map.routes import (
    ODD_DIAGONAL,
    MoverView,
    Route,
    bars_the_way,
    has_odd_diagonal,
    is_unknown,
    knows_position,
    route_of,
)
from rules.engine.map.sight import (
    is_out_of_sight,
    is_under_fog,
    known_map,
    look_around,
    new_npcs,
    record_sight,
    uses_sight,
)
from rules.engine.map.traps import spring_trap
from rules.map.grids import GRIDS, is_sealed
from rules.map.lines import ray
from rules.map.paths import Search
from rules.map.vision import field_of_view
from rules.secrecy.revealing import reveal
from rules.text.phrases import Event, Secret, Who

FOLLOW = "follow"

OnStep: TypeAlias = Callable[[Position, Position], bool | None]


class TokenMoved(Event):
    who: Who
    gait: str
    start: str
    end: str


class TokenEmerged(Event):
    who: Who
    cell: str


class TokenVanished(Event):
    who: Who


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


def walk(scene: Scene[C], route: Route, gait: str = "walk", on_step: OnStep | None = None) -> Route:
    """Move the token and whoever follows it, and return as much of the route as was walked.

    `gait` is walk, run, crawl or charge. `on_step` is told each cell left and the one entered, with the
    token already there. The move stops at someone unseen, in a door that it opens, in a trap, at the sight
    of a new NPC, when the mover goes down, and when `on_step` returns True.
    """
    done = _travel(scene, route, gait, on_step)
    _bring_followers(scene, done, None)
    look_around(scene, route.start.map, waits=not scene[route.mover].npc)
    return done


def _travel(scene: Scene[C], route: Route, gait: str, on_step: OnStep | None) -> Route:
    """Move one token and report it. A follower does not look, since the leader has just done so."""
    mover, first_line, started_unseen = route.mover, len(scene.events), is_out_of_sight(scene, route.mover)
    done, seen = _take_steps(scene, route, on_step, looks=not scene[mover].npc and gait != FOLLOW)
    if done.steps:
        _count_diagonals(scene, done)
        scene.events[first_line:first_line] = _move_events(scene, done, gait, started_unseen=started_unseen)
        if started_unseen and is_out_of_sight(scene, mover):
            _glimpse(scene, done)
    if seen:
        record_sight(scene, route.start.map, mover, seen, seen, waits=True)
    return done


def _take_steps(
    scene: Scene[C], route: Route, on_step: OnStep | None, *, looks: bool
) -> tuple[Route, set[Cell]]:
    """Walk until something ends the move. Return the part walked, and the cells seen on the way."""
    mover, channel = route.mover, route.start.map
    others, strangers = _occupants(scene, route.start, but=mover), new_npcs(scene, channel)
    looks = looks and not scene[mover].hidden and uses_sight(board_at(scene, channel))
    # In a fight, radiation acts at the end of the turn.
    hazards = [Terrain.FIRE, *([] if scene[mover].fighter else [Terrain.RADIATION])]
    walked, seen = 0, set[Cell]()
    for number, (cell, _) in enumerate(route.steps, 1):
        if (other := others.get(cell)) and is_unknown(other, to=scene[mover]):
            _run_into(scene, mover, other)
            break
        board = board_at(scene, channel)
        door = board.doors.get(cell)
        opens = door is not None and door.state.is_shut
        # The party's map may be out of date.
        if (cell in board.solid and not opens) or is_sealed(board, scene.positions[mover].cell, cell):
            break
        if (other and bars_the_way(scene, other, scene[mover])) or (
            door and opens and not can_open(scene, scene[mover], door)
        ):
            break
        was_up, entered = not scene.system.is_down(scene[mover]), route.start.at(cell)
        if opens:
            change_door(scene, mover, channel, cell, OPEN)
        left, scene.positions[mover] = scene.positions[mover], entered
        walked = walked if other else number
        view = field_of_view(board_at(scene, channel), cell) if looks and not other else frozenset()
        seen |= view
        hazards = [kind for kind in hazards if not apply_hazard(scene, mover, kind)]
        trapped = not other and spring_trap(scene, mover, entered)
        halted = on_step and on_step(left, entered)
        fell = was_up and scene.system.is_down(scene[mover])
        if halted or fell or trapped or opens or not view.isdisjoint(strangers):
            break
    done = replace(route, steps=route.steps[:walked])
    scene.positions[mover] = done.end
    return done, seen


def _move_events(
    scene: Scene[C], route: Route, gait: str, *, started_unseen: bool
) -> list[Event | Secret[Event]]:
    """Report a move. Of an NPC's move under fog, players learn only the part that is in sight."""
    who, channel = scene[route.mover].who, route.start.map
    moved = TokenMoved(who, gait, route.start.cell.name, route.end.cell.name)
    if not is_out_of_sight(scene, route.mover):
        is_met = route.mover in board_at(scene, channel).met
        return (
            [Secret(moved), *([TokenEmerged(who, moved.end)] if is_met else [])]
            if started_unseen
            else [moved]
        )
    return [Secret(moved), *([] if started_unseen else [TokenVanished(who)])]


def _glimpse(scene: Scene[C], route: Route) -> None:
    """Tell of an NPC whose move crossed the party's sight, though it began and ended under fog."""
    mover, channel = scene[route.mover], route.start.map
    crossed = [cell for cell, _ in route.steps if not is_under_fog(scene, channel, cell)]
    if not crossed or (mover.hidden and mover.id not in scene.unknown):
        return
    if mover.id in board_at(scene, channel).met:
        scene.tell(TokenEmerged(mover.who, crossed[0].name))
    reveal(scene, mover)
    scene.positions[mover.id] = route.start.at(crossed[0])
    look_around(scene, channel)
    scene.positions[mover.id] = route.end
    scene.tell(TokenVanished(mover.who))


def _count_diagonals(scene: Scene[C], route: Route) -> None:
    """Remember an odd diagonal, so that the next move of this turn continues the count."""
    mover, cells = scene[route.mover], [route.start.cell, *(step.cell for step in route.steps)]
    diagonals = sum(
        left.column != entered.column and left.row != entered.row for left, entered in pairwise(cells)
    )
    if (
        (fight := scene.fight_of(mover))
        and diagonals % 2
        and scene.maps[route.start.map].grid is Tiling.SQUARE
    ):
        scene.put(mover.with_notes(**{ODD_DIAGONAL: 0 if has_odd_diagonal(scene, mover) else fight.round}))


def _bring_followers(scene: Scene[C], route: Route, known: BattleMap | None) -> None:
    """Walk each follower to the last free cell of the leader's trail, or else near its start.

    `known` is the party's map, which all the followers of one move share.
    """
    leader, channel = route.mover, route.start.map
    followers = [other for other, position in on_map(scene, channel) if position.follows == leader]
    able = [other.id for other in followers if not other.fighter and scene.system.can_act(other)]
    if scene[leader].fighter or not (able and route.steps):
        return
    known = known or known_map(scene, channel)
    trail = [*(step.cell for step in reversed(route.steps[:-1])), route.start.cell]
    for follower in able:
        ground = MoverView.for_character(scene, follower, known)
        if knows_position(scene, ground.mover, scene[leader]) and (way := _way_behind(ground, trail)):
            _bring_followers(scene, _travel(scene, way, FOLLOW, None), known)
            scene.positions[follower] = replace(scene.positions[follower], follows=leader)


def _way_behind(ground: MoverView, trail: Sequence[Cell]) -> Route | None:
    behind = chain(trail, (step.cell for step in Search(ground.board, trail[-1], ground.barred)))
    goal = next((cell for cell in behind if cell not in ground.taken and cell not in ground.traps), None)
    return None if goal == ground.start.cell else ground.route_to(lambda cell: cell == goal)


def knock_back(scene: Scene[C], victim: int, source: int | Position, cells: int) -> int | None:
    """Throw a victim straight away from a character or a position, until a wall or somebody stops them.

    Return the cells flown, which are fewer only if they were stopped; None if the two are not on one map.
    """
    positions = positions_of(scene, victim, victim if isinstance(source, Position) else source)
    if positions is None or not cells:
        return 0 if positions else None
    start, origin = positions[0], source if isinstance(source, Position) else positions[1]
    board, others = board_at(scene, start.map), _occupants(scene, start, but=victim)
    grid = GRIDS[board.grid]
    # On squares the last diagonal may not fit, so only a look beyond tells that nothing was in the way.
    beyond = ray(board, start.cell, grid.bearing(origin.cell, start.cell), cells + 1)
    flight = [cell for cell in beyond if grid.distance(start.cell, cell) <= cells]
    met = next((cell for cell in flight if cell in others), None)
    end = [start.cell, *(flight[: flight.index(met)] if met else flight)][-1]
    flown = grid.distance(start.cell, end) if met or flight == beyond else cells
    scene.positions[victim] = start.at(end)
    thrown = TokenThrown(scene[victim].who, start.cell.name, end.name, stopped=flown < cells)
    scene.events.append(Secret(thrown) if is_out_of_sight(scene, victim) else thrown)
    if met and others[met].hidden and not scene[victim].hidden:
        _run_into(scene, victim, others[met])
    if end != start.cell:
        apply_hazard(scene, victim, Terrain.FIRE)
        spring_trap(scene, victim, start.at(end))
    return flown


def _occupants(scene: Scene[C], position: Position, *, but: int) -> dict[Cell, C]:
    present = on_map(scene, position.map)
    return {there.cell: other for other, there in present if other.id != but and not other.dead}


def _run_into(scene: Scene[C], mover: int, hidden: C) -> None:
    scene.put(replace(scene[hidden.id], hidden=False))
    scene.tell(RanInto(scene[mover].who, hidden.who, scene.positions[hidden.id].cell.name))
