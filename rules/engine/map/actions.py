"""The actions of exploring, for any game: doors, searching and following.

A game names the check of each test in `System.exploring`. Where it names none, a lock needs its key, and
any other test uses the character's own skill of that name, or else a chance of 50.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core.character import HOUR, C
from rules.core.maps.battle_map import BattleMap, Cell, DoorState, Position, TrapState
from rules.core.maps.exploration import MAX_TRIES
from rules.core.orders import NOBODY, Order, Verb
from rules.core.system import Action, Scene
from rules.engine.checks import require_other
from rules.engine.map.boards import board_at, explorer_of, put_explorer, put_fixture
from rules.engine.map.doors import CLOSE, FORCE, OPEN, UNLOCK, can_open, change_door, has_key
from rules.engine.map.movement import FOLLOW
from rules.engine.map.positions import on_map, positions_of
from rules.engine.map.routes import MoverView, knows_position
from rules.engine.map.sight import GroundSeen, is_out_of_sight, keep_secret, look_around, require_no_wait
from rules.engine.points import require_turn
from rules.map.grids import adjacent_cells, distance, is_sealed
from rules.map.notation import looks_like_cell, nearest_cell
from rules.map.vision import field_of_view
from rules.text.names import fold
from rules.text.phrases import Event, Mark, Phrase, Refusal, Secret, Term, Who, say

SEARCH = "search"
SEARCH_RADIUS = 2

_PLAIN_CHANCE = 50
_SUITABLE = {
    OPEN: (DoorState.CLOSED, DoorState.LOCKED),
    CLOSE: (DoorState.OPEN,),
    UNLOCK: (DoorState.LOCKED,),
    FORCE: (DoorState.CLOSED, DoorState.LOCKED),
}


class PlainTestRolled(Event):
    who: Who
    face: int
    chance: int

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.face <= self.chance else Mark.NONE


class DoorHeld(Event):
    who: Who
    cell: str
    how: str


class Searched(Event):
    who: Who
    found: tuple[Phrase, ...]


class FollowingBegan(Event):
    who: Who
    leader: Who


class _Unmarked(Event):
    """An event of a blind roll. Its marks would tell the channel how the roll fell."""

    event: Event

    def phrase(self) -> Phrase:
        return self.event.phrase()


def exploring_actions(
    cost: Callable[[Scene[C], Order], int | None] = lambda _scene, _order: None,
) -> tuple[Action[C], ...]:
    """Build the actions. `cost` is the game's smallest. List them after the game's own ways of moving."""
    act = partial(Action, Verb.ACT, cost=cost, target="none")
    return (
        act(OPEN, _use_door, _check_door, takes=("to",), can_fail=False),
        act(CLOSE, _use_door, _check_door, takes=("to",), can_fail=False),
        act(UNLOCK, _try_door, _check_door, takes=("to", "modifier")),
        act(FORCE, _try_door, _check_door, takes=("to", "modifier")),
        act(SEARCH, _search, _check_search, takes=("modifier",), can_fail=False),
        Action(Verb.ACT, FOLLOW, _follow, _check_follow, can_fail=False),
    )


def _check_door(scene: Scene[Any], order: Order) -> Order:
    ground = MoverView.for_character(scene, order.actor)
    cell, actor = _neighbouring_door(ground, order), ground.mover
    door = ground.board.doors[cell]
    if door.state not in _SUITABLE[order.action]:
        raise Refusal("map-door-state", cell=cell.name, state=door.state.value)
    require_turn(scene, actor)
    require_no_wait(scene, actor.id)
    if order.action == OPEN and not can_open(scene, actor, door):
        raise Refusal("map-door-locked", cell=cell.name)
    if order.action == CLOSE and any(there.cell == cell for _, there in on_map(scene, ground.start.map)):
        raise Refusal("map-door-blocked", cell=cell.name)
    if order.action == FORCE or (order.action == UNLOCK and not has_key(scene, actor, door)):
        if order.action == UNLOCK and UNLOCK not in scene.system.exploring:
            raise Refusal("map-key-needed", cell=cell.name)
        _check_test(scene, order, ground.start.at(cell))
    return replace(order, to=cell.name, toward=NOBODY)


def _neighbouring_door(ground: MoverView, order: Order) -> Cell:
    """Return the door that the order names, or the only suitable one. Refuse every other cell alike."""
    board, here = ground.board, ground.start.cell
    near = [
        cell
        for cell in (here, *adjacent_cells(board, here))
        if cell in board.doors and board.doors[cell].state is not DoorState.SECRET
        if not is_sealed(board, here, cell)
    ]
    if order.to and looks_like_cell(order.to):
        named, exact = nearest_cell(board, order.to)
        near = [cell for cell in near if exact and cell == named]
    suitable = [cell for cell in near if board.doors[cell].state in _SUITABLE[order.action]] or near
    if not suitable:
        raise Refusal("map-no-door", who=ground.mover.who)
    if len(suitable) > 1 or order.toward or (order.to and not looks_like_cell(order.to)):
        raise Refusal("map-which-door", cells=tuple(cell.name for cell in suitable))
    return suitable[0]


def _door_of(scene: Scene[Any], order: Order) -> Position:
    here = scene.positions[order.actor]
    return here.at(nearest_cell(scene.maps[here.map], order.to or "")[0])


def _use_door(scene: Scene[Any], order: Order) -> None:
    position = _door_of(scene, order)
    change_door(scene, order.actor, position.map, position.cell, order.action)
    look_around(scene, position.map, waits=not scene[order.actor].npc)


def _try_door(scene: Scene[Any], order: Order) -> None:
    position, first = _door_of(scene, order), len(scene.events)
    door = board_at(scene, position.map).doors[position.cell]
    if order.action == UNLOCK and has_key(scene, scene[order.actor], door):
        _use_door(scene, replace(order, action=OPEN))
        return
    passed = _take_test(scene, replace(order, modifier=order.modifier + door.modifier), position)
    if not passed:
        scene.tell(DoorHeld(scene[order.actor].who, position.cell.name, order.action))
    if is_out_of_sight(scene, order.actor):
        keep_secret(scene, first)
    if passed:
        _use_door(scene, order)


def _check_search(scene: Scene[Any], order: Order) -> None:
    ground = MoverView.for_character(scene, order.actor)
    require_turn(scene, ground.mover)
    _check_test(scene, order, ground.start)


def _search(scene: Scene[Any], order: Order) -> None:
    position, first = scene.positions[order.actor], len(scene.events)
    was_hidden, scene.dice_state.hidden = scene.dice_state.hidden, True
    try:
        passed = _take_test(scene, order, position)
    finally:
        scene.dice_state.hidden = was_hidden
    rolled = (event.value if isinstance(event, Secret) else event for event in scene.events[first:])
    scene.events[first:] = [Secret(_Unmarked(event)) for event in rolled]
    # What an NPC finds out of sight would show on the party's map.
    unseen = is_out_of_sight(scene, order.actor)
    found = _uncover(scene, board_at(scene, position.map), position) if passed and not unseen else []
    scene.tell(Searched(scene[order.actor].who, tuple(found)), *([GroundSeen()] if found else []))
    if unseen:
        keep_secret(scene, first)


def _uncover(scene: Scene[Any], board: BattleMap, position: Position) -> list[Phrase]:
    """Uncover the secret doors and traps near a position. Those behind a wall stay as they are."""
    found = []
    for cell in sorted(field_of_view(replace(board, light=SEARCH_RADIUS), position.cell)):
        fixture = board.fixture_at(cell)
        if distance(board, position.cell, cell) > SEARCH_RADIUS:
            continue
        if (door := fixture.door) and door.state is DoorState.SECRET:
            put_fixture(
                scene, position.map, cell, replace(fixture, door=replace(door, state=DoorState.CLOSED))
            )
            found.append(say("map-found-door", cell=cell.name))
        elif (trap := fixture.trap) and trap.state is TrapState.UNSEEN:
            put_fixture(
                scene, position.map, cell, replace(fixture, trap=replace(trap, state=TrapState.FOUND))
            )
            found.append(say("map-found-trap", cell=cell.name))
    return found


def _check_test(scene: Scene[Any], order: Order, position: Position) -> None:
    actor = scene[order.actor]
    for action, cell, clock in explorer_of(scene, position.map, actor.id).tries:
        if (action, cell) == (order.action, position.cell.name) and actor.clock < clock + HOUR:
            raise Refusal("map-tried-already", who=actor.who, how=action, cell=cell)
    if test := _test_order(scene, order):
        scene.system.action(Verb.ROLL, "check").check(scene, test)


def _take_test(scene: Scene[Any], order: Order, position: Position) -> bool:
    """Roll the action's test, remember the try for an hour, and return whether it passed."""
    actor, first = scene[order.actor], len(scene.events)
    explorer = explorer_of(scene, position.map, actor.id)
    recent = [earlier for earlier in explorer.tries if actor.clock < earlier[2] + HOUR]
    tries = (*recent, (order.action, position.cell.name, actor.clock))[-MAX_TRIES:]
    put_explorer(scene, replace(explorer, tries=tries))
    if test := _test_order(scene, order):
        scene.system.action(Verb.ROLL, "check").carry_out(scene, test)
    else:
        face = scene.dice(actor).roll(100, "test")
        scene.tell(PlainTestRolled(actor.who, face, _PLAIN_CHANCE + order.modifier))
    return Mark.SUCCESS in replace(scene, events=scene.events[first:]).marks()


def _test_order(scene: Scene[Any], order: Order) -> Order | None:
    """Return the roll that an action needs, or None if neither the game nor the sheet has a check for it."""
    system = scene.system
    spellings = system.glossary.spellings(Term(Verb.ACT.value, order.action))
    can_fail = any(action.can_fail for action in system.actions_of(Verb.ROLL))
    own = (name for name in scene[order.actor].own_skills if can_fail and fold(name) in spellings)
    check = system.exploring.get(order.action) or next(own, None)
    if not check:
        return None
    return Order(
        verb=Verb.ROLL, action="check", actor=order.actor, check=check, modifier=order.modifier, at_once=True
    )


def _check_follow(scene: Scene[Any], order: Order) -> None:
    require_other(scene, order)
    ground, leader = MoverView.for_character(scene, order.actor), scene[order.target]
    if ground.mover.fighter:
        raise Refusal("map-follow-in-fight")
    if not (positions_of(scene, order.actor, leader.id) and knows_position(scene, ground.mover, leader)):
        raise Refusal(
            "map-out-of-sight" if ground.board.fog and leader.npc else "map-not-placed", who=leader.who
        )
    if ground.start.follows == leader.id:
        raise Refusal("map-already-following", who=ground.mover.who, leader=leader.who)


def _follow(scene: Scene[Any], order: Order) -> None:
    first = len(scene.events)
    scene.positions[order.actor] = replace(scene.positions[order.actor], follows=order.target)
    scene.tell(FollowingBegan(scene[order.actor].who, scene[order.target].who))
    if is_out_of_sight(scene, order.actor):
        keep_secret(scene, first)
