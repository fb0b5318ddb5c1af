"""Plan the route of a move. Only what the mover knows is used, so that no hidden character is revealed."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rules.core.character import Character
from rules.core.maps.battle_map import BattleMap, Cell, DoorState, PartyMap, Position, TrapState
from rules.core.orders import Order, Verb
from rules.core.system import Scene
from rules.engine.map.boards import board_at
from rules.engine.map.doors import DOOR_ACTIONS, openable_doors
from rules.engine.map.positions import on_map, position_of, positions_of
from rules.engine.map.sight import is_out_of_sight, known_map
from rules.map.grids import adjacent_cells, distance
from rules.map.notation import last_cell, looks_like_cell, nearest_cell
from rules.map.paths import Search, Step
from rules.text.names import fold, shorten_input, suggest_name
from rules.text.phrases import Phrase, Refusal, say

# A fighter's note: the round in which they have made an odd number of diagonal steps.
ODD_DIAGONAL = "odd_diagonal"


@dataclass(frozen=True)
class Route:
    mover: int
    start: Position
    steps: tuple[Step, ...]

    @property
    def end(self) -> Position:
        return self.start.at(self.steps[-1].cell) if self.steps else self.start

    @property
    def length(self) -> int:
        """The cost in cells: rough ground and every second diagonal count twice."""
        return self.steps[-1].spent if self.steps else 0


@dataclass(frozen=True)
class MoverView:
    """A map as one moving character knows it."""

    mover: Character = field(compare=False)  # the rest decides the ways
    start: Position
    board: BattleMap
    taken: frozenset[Cell]  # where a move cannot end
    barred: frozenset[Cell]  # where it cannot pass either
    traps: frozenset[Cell]  # known ones, which are entered only on purpose
    doors: frozenset[Cell]  # shut ones that the mover can open
    odd_diagonal: bool

    @classmethod
    def for_character(
        cls, scene: Scene[Any], character: int, party_map: BattleMap | None = None
    ) -> "MoverView":
        """Build the view. `party_map` is given where several moves are planned on the same one."""
        mover, start = scene[character], position_of(scene, character)
        if start is None:
            raise Refusal("map-not-placed" if scene.maps else "map-none", who=mover.who)
        board = board_at(scene, start.map) if mover.npc else party_map or known_map(scene, start.map)
        known = [
            (other, position.cell)
            for other, position in on_map(scene, start.map)
            if other.id != character and not other.dead and knows_position(scene, mover, other)
        ]
        return cls(
            mover,
            start,
            board,
            taken=frozenset(cell for _, cell in known),
            barred=frozenset(cell for other, cell in known if bars_the_way(scene, other, mover)),
            traps=frozenset(cell for cell, trap in board.traps.items() if trap.state is TrapState.FOUND),
            doors=frozenset(openable_doors(scene, mover, board)),
            odd_diagonal=has_odd_diagonal(scene, mover),
        )

    def search(self, doors: Collection[Cell] = ()) -> Search:
        blocked = (*self.barred, *self.traps)
        return Search(self.board, self.start.cell, blocked, doors=doors, odd_diagonal=self.odd_diagonal)

    def route_to(self, wanted: Callable[[Cell], bool]) -> Route | None:
        """Return the route to the cheapest free cell that is wanted.

        It leads through a shut door only if there is no open way, and then ends in that door.
        """
        for doors in dict.fromkeys((frozenset(filter(wanted, self.doors)), frozenset(self.doors))):
            search = self.search(doors)
            end = next((cell for cell, _ in search if cell not in self.taken and wanted(cell)), None)
            if end is not None:
                steps = search.path(end)
                first_door = (number for number, step in enumerate(steps, 1) if step.cell in doors)
                return Route(self.mover.id, self.start, steps[: next(first_door, None)])
        return None

    def stops(self, budget: int | None) -> Iterator[Step]:
        """Yield every cell where a move may end, cheapest first, starting with the mover's own."""
        for step in self.search():
            if budget is not None and step.spent > budget:
                break
            if step.cell == self.start.cell or step.cell not in self.taken:
                yield step

    def furthest(self, steps: Sequence[Step], budget: int | None) -> Cell:
        """Return the last of these steps that is free and within the budget."""
        paid = [cell for cell, spent in steps if budget is None or spent <= budget]
        return next((cell for cell in reversed(paid) if cell not in self.taken), self.start.cell)

    def closest(self, goal: Cell, wanted: Callable[[Cell], bool], budget: int | None) -> Cell:
        """Return where to stop on the way to a wanted cell or, with no route, nearest to the goal."""
        if way := self.route_to(wanted):
            return self.furthest(way.steps, budget)
        return min(self.stops(budget), key=lambda step: distance(self.board, step.cell, goal)).cell


def is_unknown(other: Character, *, to: Character) -> bool:
    """Return whether `other` is hidden from `to`. NPCs know of each other, since one GM moves them all."""
    return other.hidden and not (other.npc and to.npc)


def knows_position(scene: Scene[Any], character: Character, other: Character) -> bool:
    return not is_unknown(other, to=character) and (character.npc or not is_out_of_sight(scene, other.id))


def bars_the_way(scene: Scene[Any], other: Character, mover: Character) -> bool:
    return other.npc != mover.npc and not scene.system.is_down(other)


def has_odd_diagonal(scene: Scene[Any], mover: Character) -> bool:
    fight = scene.fight_of(mover)
    return fight is not None and mover.note(ODD_DIAGONAL) == fight.round


def route_of(scene: Scene[Any], order: Order) -> Route | None:
    """Return the cheapest route to the order's `to` or `toward`, however long. None if it has neither."""
    if not (order.to or order.toward) or (order.verb is Verb.ACT and order.action in DOOR_ACTIONS):
        return None
    ground = MoverView.for_character(scene, order.actor)
    goal, ends, obstacle = (_goal_beside if order.toward else _goal_at)(scene, ground, order)
    if not order.toward:
        ground = replace(ground, traps=ground.traps - {goal})
    if ends and (steps := _steps_to(ground, frozenset(ends))) is not None:
        return Route(order.actor, ground.start, steps)
    near = adjacent_cells(ground.board, goal) if ends else [goal]
    stop = ground.closest(goal, lambda cell: cell in near, scene.system.movement_budget(scene, order))
    raise _refusal(ground, obstacle, stop)


@lru_cache(maxsize=16)
def _steps_to(ground: MoverView, ends: frozenset[Cell]) -> tuple[Step, ...] | None:
    """Search once, though an order's route is needed to check it, to pay for it and to walk it."""
    route = ground.route_to(ends.__contains__)
    return route.steps if route else None


def require_affordable_route(scene: Scene[Any], order: Order, route: Route) -> None:
    budget = scene.system.movement_budget(scene, order)
    if budget is not None and route.length > budget:
        ground = MoverView.for_character(scene, order.actor)
        obstacle = say("map-too-far", cell=route.end.cell.name, cells=route.length)
        raise _refusal(ground, obstacle, ground.furthest(route.steps, budget))


def require_destination(scene: Scene[Any], order: Order) -> None:
    """Check an action that only moves: on a map it must have a destination."""
    who, route = scene[order.actor].who, route_of(scene, order)
    if route and not route.steps:
        raise Refusal("map-already-there", who=who, cell=route.end.cell.name)
    if not route and position_of(scene, order.actor):
        scene.refuse_unless_gm(Refusal("map-where-to", who=who))


def with_charge_destination(scene: Scene[Any], order: Order) -> Order:
    """Make a charge on a map end next to its target, unless it already has a destination."""
    if order.to or order.toward or not positions_of(scene, order.actor, order.target):
        return order
    return replace(order, toward=order.target)


def _goal_beside(scene: Scene[Any], ground: MoverView, order: Order) -> tuple[Cell, Sequence[Cell], Phrase]:
    other, positions = scene[order.toward], positions_of(scene, order.actor, order.toward)
    if positions is None:
        raise Refusal("map-not-placed", who=other.who)
    if not ground.mover.npc and is_out_of_sight(scene, other.id):
        raise Refusal("map-out-of-sight", who=other.who)
    goal = positions[1].cell
    ends = [goal] if goal == ground.start.cell else adjacent_cells(ground.board, goal)
    return goal, ends, say("map-no-way-to", other=other.who)


def _goal_at(scene: Scene[Any], ground: MoverView, order: Order) -> tuple[Cell, Sequence[Cell], Phrase]:
    if not looks_like_cell(text := order.to or ""):
        present = on_map(scene, ground.start.map)
        names = {
            fold(other.name): other.name
            for other, _ in present
            if not (other.hidden or is_out_of_sight(scene, other.id))
        }
        last, meant = last_cell(ground.board), suggest_name(text, names)
        raise Refusal("map-goal-unclear", text=shorten_input(text), last=last, suggestion=meant)
    goal, exact = nearest_cell(ground.board, text)
    if isinstance(ground.board, PartyMap) and not (exact and goal in ground.board.explored):
        raise Refusal("map-unexplored")
    if not exact:
        return goal, (), say("map-cell-outside", text=shorten_input(text), last=last_cell(ground.board))
    if (door := ground.board.doors.get(goal)) and door.state is DoorState.LOCKED and goal not in ground.doors:
        raise Refusal("map-door-locked", cell=goal.name)
    key = "map-no-way-past" if ground.traps or ground.board.doors else "map-no-way"
    return goal, [goal], say("map-cell-taken" if goal in ground.taken else key, cell=goal.name)


def _refusal(ground: MoverView, obstacle: Phrase, stop: Cell) -> Refusal:
    cell = None if stop == ground.start.cell else stop.name
    return Refusal("map-move-refused", obstacle=obstacle, who=ground.mover.who, cell=cell)
