"""Moving, running and disengaging, and the attacks that a move provokes."""

from dataclasses import replace
from functools import partial

from rules.core.character import PRONE, Condition, Stage
from rules.core.maps.battle_map import Position, Terrain
from rules.core.orders import Order, Verb
from rules.core.questions import Answer, Question
from rules.core.system import Action, fixed_cost
from rules.engine.map.destinations import away_from
from rules.engine.map.movement import walk
from rules.engine.map.positions import in_cells, map_of, positions_of
from rules.engine.map.routes import Route, require_destination, route_of
from rules.games.heresy import settings
from rules.games.heresy.action_costs import FULL, HALF
from rules.games.heresy.character.abilities import abilities, condition_sets
from rules.games.heresy.character.profile import limb_works, pace
from rules.games.heresy.character.sheet import LEGS, Acolyte, HeresyScene
from rules.games.heresy.character.weapons import ARMOURY, UNARMED
from rules.games.heresy.combat import overwatch
from rules.games.heresy.combat.acts import WHOLE_TURN, DeedDone, roll_to_stay_up
from rules.games.heresy.combat.moves import Strike
from rules.games.heresy.combat.strike import AttackBegun, make_strike
from rules.games.heresy.combat.suppression import unpin
from rules.games.heresy.combat.targeting import ENGAGED
from rules.games.heresy.zones import adjacent_enemies, affected_characters, circle_around, resolve_affected
from rules.map.grids import distance
from rules.text.phrases import Refusal, Term, say

QUESTION = "free_attack"
GAITS = {"move": "walk", "disengage": "walk", "run": "run", "charge": "charge"}


def _metres(scene: HeresyScene, order: Order, halves: int) -> int:
    """Return how far an order may move. Only a plain move depends on the half actions spent."""
    paces = {
        "move": halves,
        "run": settings.RUN_PACES.of(scene.settings),
        "charge": settings.CHARGE_PACES.of(scene.settings),
    }
    return paces.get(order.action, 1) * pace(scene[order.actor])


def _cells(scene: HeresyScene, order: Order, halves: int) -> int:
    board = map_of(scene, order.actor)
    return max(1, in_cells(board, _metres(scene, order, halves))) if board else 0


def movement_budget(scene: HeresyScene, order: Order) -> int | None:
    actor = scene[order.actor]
    if actor.fighter is None or order.action not in GAITS:
        return _cells(scene, order, FULL) if order.action == "charge" else None
    acting = actor.fighter.stage is Stage.ACTING
    if not acting and actor.has("delaying"):
        return _cells(scene, order, HALF)
    return _cells(scene, order, HALF if acting and actor.fighter.points == HALF else FULL)


def _move_cost(scene: HeresyScene, order: Order) -> int:
    if route := route_of(scene, order):
        far = route.length > _cells(scene, order, HALF)
    else:
        far = (order.distance or 0) > _metres(scene, order, HALF)
    return FULL if far or WHOLE_TURN.of(order.options) else HALF


def _check(scene: HeresyScene, order: Order) -> Order:
    require_destination(scene, order)
    actor, most = scene[order.actor], _metres(scene, order, FULL)
    if (order.distance or 0) > most and actor.fighter:
        scene.refuse_unless_gm(Refusal("heresy-too-far", who=actor.who, metres=most))
    return (
        require_able_to_run(scene, order) if order.action == "run" else _require_safe_direction(scene, order)
    )


def _can_run(character: Acolyte) -> bool:
    return not character.has(PRONE) and all(limb_works(character, leg) for leg in LEGS)


def require_able_to_run(scene: HeresyScene, order: Order) -> Order:
    if not _can_run(actor := scene[order.actor]):
        scene.refuse_unless_gm(Refusal("heresy-cannot-charge", who=actor.who))
    return _require_safe_direction(scene, order)


def _require_safe_direction(scene: HeresyScene, order: Order) -> Order:
    """Require the pinned to move toward cover, and the frightened not to approach what they fear."""
    actor = scene[order.actor]
    for held in actor.state.conditions:
        if held.id == "pinned" or condition_sets(held.id, "keeps_away"):
            route, at_source = route_of(scene, order), order.target and order.target == held.against
            if _goes_wrong_way(scene, route, held) if route else at_source:
                scene.refuse_unless_gm(Refusal("heresy-dares-not", who=actor.who, condition=held.id))
    return order


def _goes_wrong_way(scene: HeresyScene, route: Route, held: Condition) -> bool:
    board, ends = scene.maps[route.start.map], (route.start.cell, route.end.cell)
    if held.id == "pinned" and (cover := board.cells_of(Terrain.COVER)):
        before, after = (min(distance(board, end, cell) for cell in cover) for end in ends)
        return after > 0 and after >= before
    if (positions := positions_of(scene, route.mover, held.against)) is None:
        return False
    before, after = (distance(board, end, positions[1].cell) for end in ends)
    return after < before


def _move(scene: HeresyScene, order: Order) -> None:
    actor = scene[order.actor]
    if not (order.to or order.toward):
        metres = actor.secret_if_npc(_metres(scene, order, _move_cost(scene, order)))
        scene.tell(DeedDone(actor.who, Term("act", order.action), amount=order.distance or metres))
    if order.action == "run":
        scene.put(actor.with_condition(Condition(id="running")))
    make_move(scene, order)


def make_move(scene: HeresyScene, order: Order) -> bool:
    """Make the order's move, and return whether the mover arrived able to continue."""
    mover_id, route = order.actor, route_of(scene, order)
    if route and not route.steps:
        return True
    upright, was_able = not scene[mover_id].has(PRONE), scene.system.can_act(scene[mover_id])
    was_pinned, watchers = scene[mover_id].has("pinned"), overwatch.watchers_of(scene, scene[mover_id])
    slippery = _slippery_positions(scene, order, route) if route else set()

    def halted() -> bool:
        mover = scene[mover_id]
        floored, pinned = upright and mover.has(PRONE), mover.has("pinned") and not was_pinned
        return floored or pinned or (was_able and not scene.system.can_act(mover))

    def on_step(_left: Position, entered: Position) -> bool:
        for watcher in watchers:
            overwatch.on_entering(scene, watcher, mover_id, entered)
        if entered in slippery and upright:
            roll_to_stay_up(scene, replace(order, action="cross"))
        return halted()

    if order.action != "disengage" and settings.FREE_ATTACKS.of(scene.settings):
        _leave_melee(scene, order, route)
    for watcher in watchers:
        overwatch.on_moving(scene, watcher, mover_id)
    if route is None or halted():
        return not halted()
    walked = walk(scene, route, GAITS[order.action] if upright else "crawl", on_step)
    _refund_half_action(scene, order, route, walked)
    arrived = walked == route and not halted()
    for foe in adjacent_enemies(scene, scene[mover_id]):
        unpin(scene, foe)
        unpin(scene, scene[mover_id])
    return arrived


def _refund_half_action(scene: HeresyScene, order: Order, planned: Route, walked: Route) -> None:
    """Return half an action if a full move was cut short within the distance of a half move."""
    mover = scene[order.actor]
    if order.action != "move" or WHOLE_TURN.of(order.options) or not scene.system.can_act(mover):
        return
    cut_short = walked.length <= _cells(scene, order, HALF) < planned.length
    if (
        cut_short
        and mover.fighter
        and mover.fighter.stage is Stage.ACTING
        and scene.maps[planned.start.map].fog
    ):
        scene.put(mover.with_fighter(points=mover.fighter.points + FULL - HALF))


def flee(scene: HeresyScene, character: Acolyte, feared: int) -> None:
    """Force a character to flee. On a map, one with no way out stays where they are."""
    order = Order(verb=Verb.ACT, action="run" if _can_run(character) else "move", actor=character.id)
    if not positions_of(scene, character.id, feared):
        _move(scene, order)
    elif refuge := away_from(scene, order, scene[feared]):
        _move(scene, refuge.order)


def _slippery_positions(scene: HeresyScene, order: Order, route: Route) -> set[Position]:
    """Find where the route first enters each slippery area left by a critical effect."""
    pools = [
        circle_around(scene, character.id, held.value)
        for character in scene.characters.values()
        for held in character.state.conditions
        if held.id == "slippery" and ("run_or_charge" not in held.applies_to or GAITS[order.action] != "walk")
    ]
    steps = [route.start.at(step.cell) for step in route.steps]
    entries = (next((step for step in steps if pool and pool.contains(scene, step)), None) for pool in pools)
    return {entry for entry in entries if entry}


def _leave_melee(scene: HeresyScene, order: Order, route: Route | None) -> None:
    mover = scene[order.actor]
    if route and mover.fighter:
        board = scene.maps[route.start.map]
        for foe in adjacent_enemies(scene, mover):
            if foe.fighter and distance(board, scene.positions[foe.id].cell, route.end.cell) > 1:
                _free_attack(scene, scene[foe.id], mover.id)
    elif ENGAGED.of(order.options):
        prompt = say("heresy-ask-melee", who=mover.who)
        question = Question(kind=QUESTION, prompt=prompt, data={"mover": mover.id})
        resolve_affected(scene, question, mover.id, None, spared=(mover.id,))


def answer_free_attack(scene: HeresyScene, question: Question, answer: Answer) -> None:
    for foe in affected_characters(scene, question, answer):
        _free_attack(scene, foe, question.data["mover"])


def _free_attack(scene: HeresyScene, foe: Acolyte, mover: int) -> None:
    if scene[mover].slain or not scene.system.can_act(foe) or abilities(foe).allowed_actions:
        return
    weapon = next((held for held in ARMOURY.in_hand(foe) if held.melee), UNARMED)
    scene.tell(AttackBegun(foe.who, scene[mover].who, ARMOURY.label(weapon), Term("act", "free_attack")))
    order = Order(verb=Verb.ATTACK, action="standard", actor=foe.id, target=mover)
    make_strike(scene, Strike.single(foe, weapon, order))


_moving = partial(Action, Verb.ACT, carry_out=_move, check=_check, target="none", takes=("to", "distance"))
MOVEMENTS = (
    _moving("move", cost=_move_cost, options=(WHOLE_TURN, ENGAGED)),
    _moving("run", cost=fixed_cost(FULL), options=(ENGAGED,)),
    _moving("disengage", cost=fixed_cost(FULL)),
)
