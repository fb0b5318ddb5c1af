"""The way that a move would take. It is planned from what the mover knows, so it betrays nobody hidden."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.core.battle_map import BattleMap, Cell, Position
from rules.core.character import Character
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.map.positions import on_map, place_of, places_of
from rules.map.grids import distance, touching
from rules.map.notation import last_cell, looks_like_cell, nearest_cell
from rules.map.paths import Search, Step
from rules.text.names import echo, fold, nearest
from rules.text.phrases import Phrase, Refusal, say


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
        """What is paid for, in cells: rough ground and every second diagonal count twice."""
        return self.steps[-1].spent if self.steps else 0


@dataclass(frozen=True)
class Ground:
    """A map as one mover knows it."""

    mover: Character
    start: Position
    board: BattleMap
    taken: Collection[Cell]  # where a move cannot end
    barred: Collection[Cell]  # where it cannot pass either

    @classmethod
    def under(cls, scene: Scene[Any], character: int) -> "Ground":
        mover, start = scene[character], place_of(scene, character)
        if start is None:
            raise Refusal("map-not-placed" if scene.maps else "map-none", who=mover.who)
        known = [
            (one, place.cell)
            for one, place in on_map(scene, start.map)
            if one.id != character and not one.dead and not is_unknown(one, to=mover)
        ]
        barred = {cell for one, cell in known if one.npc != mover.npc and not scene.system.is_down(one)}
        return cls(mover, start, scene.maps[start.map], {cell for _, cell in known}, barred)

    def search(self) -> Search:
        return Search(self.board, self.start.cell, self.barred)

    def route_to(self, wanted: Callable[[Cell], bool]) -> Route | None:
        """To the cheapest free cell that is wanted."""
        search = self.search()
        end = next((cell for cell, _ in search if cell not in self.taken and wanted(cell)), None)
        return None if end is None else Route(self.mover.id, self.start, search.path(end))

    def stops(self, budget: int | None) -> list[Step]:
        """Every cell where a move may end, cheapest first. The first is where they stand."""
        found: list[Step] = []
        for step in self.search():
            if budget is not None and step.spent > budget:
                break
            if not found or step.cell not in self.taken:
                found.append(step)
        return found

    def furthest(self, steps: Sequence[Step], budget: int | None) -> Cell:
        """The last of these steps that is within the budget and free."""
        paid = [cell for cell, spent in steps if budget is None or spent <= budget]
        return next((cell for cell in reversed(paid) if cell not in self.taken), self.start.cell)

    def closest(self, goal: Cell, wanted: Callable[[Cell], bool], budget: int | None) -> Cell:
        """Where to stop on the way to a wanted cell, or, if there is no way, nearest to the goal."""
        if way := self.route_to(wanted):
            return self.furthest(way.steps, budget)
        return min(self.stops(budget), key=lambda step: distance(self.board, step.cell, goal)).cell


def is_unknown(other: Character, *, to: Character) -> bool:
    """NPCs know of each other, since one GM moves them all."""
    return other.hidden and not (other.npc and to.npc)


def route_of(scene: Scene[Any], order: Order) -> Route | None:
    """The cheapest way to the order's `to` or `toward`, however long. None if it names neither."""
    if not (order.to or order.toward):
        return None
    ground = Ground.under(scene, order.actor)
    goal, ends, obstacle = (_beside if order.toward else _onto)(scene, ground, order)
    if route := ground.route_to(lambda cell: cell in ends):
        return route
    near = touching(ground.board, goal) if ends else [goal]
    stop = ground.closest(goal, lambda cell: cell in near, scene.system.stride(scene, order))
    raise _refusal(ground, obstacle, stop)


def require_stride(scene: Scene[Any], order: Order, route: Route) -> None:
    budget = scene.system.stride(scene, order)
    if budget is not None and route.length > budget:
        ground = Ground.under(scene, order.actor)
        obstacle = say("map-too-far", cell=route.end.cell.name, cells=route.length)
        raise _refusal(ground, obstacle, ground.furthest(route.steps, budget))


def require_destination(scene: Scene[Any], order: Order) -> None:
    """The check of an action that only moves: on a map it must lead somewhere."""
    who, route = scene[order.actor].who, route_of(scene, order)
    if route and not route.steps:
        raise Refusal("map-already-there", who=who, cell=route.end.cell.name)
    if not route and place_of(scene, order.actor):
        scene.object(Refusal("map-where-to", who=who))


def charging(scene: Scene[Any], order: Order) -> Order:
    """For the check of a charge: on a map, it leads next to its target unless it names a cell."""
    if order.to or order.toward or not places_of(scene, order.actor, order.target):
        return order
    return replace(order, toward=order.target)


def _beside(scene: Scene[Any], ground: Ground, order: Order) -> tuple[Cell, Sequence[Cell], Phrase]:
    other, places = scene[order.toward], places_of(scene, order.actor, order.toward)
    if places is None:
        raise Refusal("map-not-placed", who=other.who)
    goal = places[1].cell
    ends = [goal] if goal == ground.start.cell else touching(ground.board, goal)
    return goal, ends, say("map-no-way-to", other=other.who)


def _onto(scene: Scene[Any], ground: Ground, order: Order) -> tuple[Cell, Sequence[Cell], Phrase]:
    if not looks_like_cell(text := order.to or ""):
        names = {fold(one.name): one.name for one, _ in on_map(scene, ground.start.map) if not one.hidden}
        last, meant = last_cell(ground.board), nearest(text, names)
        raise Refusal("map-goal-unclear", text=echo(text), last=last, suggestion=meant)
    goal, exact = nearest_cell(ground.board, text)
    if not exact:
        return goal, (), say("map-cell-outside", text=echo(text), last=last_cell(ground.board))
    return goal, [goal], say("map-cell-taken" if goal in ground.taken else "map-no-way", cell=goal.name)


def _refusal(ground: Ground, obstacle: Phrase, stop: Cell) -> Refusal:
    cell = None if stop == ground.start.cell else stop.name
    return Refusal("map-move-refused", obstacle=obstacle, who=ground.mover.who, cell=cell)
