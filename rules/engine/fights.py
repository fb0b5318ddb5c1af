"""The commands of a fight. Call `turns.advance_fights` after each."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core.character import C, Fighter, Stage
from rules.core.fight import Fight
from rules.core.orders import Order, Verb
from rules.core.system import Scene
from rules.engine import turns
from rules.engine.answers import expire_questions
from rules.engine.events import FightEnded, FightJoined, FightLeft, FightStarted, TurnEnded, TurnPassed
from rules.engine.points import abandon_long_action
from rules.text.phrases import Refusal, Term

MAX_FIGHTERS = 1000


def start(scene: Scene[C], fight_id: int, order: str | None = None) -> None:
    if fight_id in scene.fights:
        raise Refusal("fight-already")
    # A game with one order always uses it.
    chosen = order if order and order in scene.system.fight_orders else scene.system.fight_orders[0]
    scene.fights[fight_id] = Fight(id=fight_id, order=chosen)
    scene.tell(FightStarted(Term("order", chosen)))


def join(scene: Scene[C], fight_id: int, newcomers: Sequence[C]) -> None:
    for character in newcomers:
        if character.fighter:
            raise Refusal("already-fighting", who=character.who)
    if len(scene.fights[fight_id].members) + len(newcomers) > MAX_FIGHTERS:
        raise Refusal("fight-too-large", limit=MAX_FIGHTERS)
    if not all(character.hidden for character in newcomers):
        _restart_if_nobody_acted(scene, scene.fights[fight_id])
    scene.tell(FightJoined(tuple(character.who for character in newcomers)))
    acting = turns.in_order(scene, scene.fights[fight_id], Stage.ACTING)
    for newcomer in (character.id for character in newcomers):
        scene.put(replace(scene[newcomer], fighter=Fighter(fight=fight_id)))
        score = scene.system.initiative(scene, scene[newcomer])
        scene.put(turns.with_points_refilled(scene, scene[newcomer].with_fighter(initiative=score)))
        fight = scene.fights[fight_id]
        scene.fights[fight_id] = replace(fight, members=(*fight.members, newcomer))
    for newcomer in (character.id for character in newcomers):
        scene.system.join_fight(scene, scene[newcomer])
        _fit_into_round(scene, scene.fights[fight_id], scene[newcomer], acting[0] if acting else None)
    if now_acting := [joiner.who for joiner in newcomers if turns.stage_of(scene[joiner.id]) is Stage.ACTING]:
        scene.tell(TurnPassed(tuple(now_acting)))


def leave(scene: Scene[C], fight_id: int, leavers: Sequence[C]) -> None:
    for character in leavers:
        if character.id not in scene.fights[fight_id].members:
            raise Refusal("not-fighting", who=character.who)
    expire_questions(scene, [character.id for character in leavers])
    scene.tell(FightLeft(tuple(character.who for character in leavers)))
    for character in leavers:
        _remove(scene, fight_id, character.id)


def finish_turns(scene: Scene[C], finishers: Sequence[C]) -> None:
    """End these characters' turns, and the remaining ones too if nobody visible can still act."""
    for character in finishers:
        if turns.stage_of(character) is not Stage.ACTING:
            raise Refusal("out-of-turn" if character.fighter else "not-fighting", who=character.who)
    scene.tell(TurnEnded(tuple(character.who for character in finishers)))
    for character in finishers:
        turns.end_turn(scene, scene[character.id])
    for fight in {scene.fight_of(character) for character in finishers}:
        left = turns.in_order(scene, fight, Stage.ACTING) if fight else []
        if not any(scene.system.can_act(member) and not member.hidden for member in left):
            for character in left:
                turns.end_turn(scene, scene[character.id])


def next_turn(scene: Scene[C], fight_id: int) -> None:
    if acting := turns.in_order(scene, scene.fights[fight_id], Stage.ACTING):
        finish_turns(scene, acting)
    else:
        next_round(scene, fight_id)


def next_round(scene: Scene[C], fight_id: int) -> None:
    if not scene.fights[fight_id].members:
        raise Refusal("fight-empty")
    turns.end_round(scene, fight_id)


def end(scene: Scene[C], fight_id: int) -> None:
    expire_questions(scene, scene.fights[fight_id].members)
    scene.tell(FightEnded(scene.fights[fight_id].round))
    members = scene.fights[fight_id].members
    treatments = [plan for member in members if (plan := _treatment_under_way(scene, scene[member]))]
    for plan in treatments:
        scene.put(scene[plan.actor].with_fighter(plan=None, paid=0))
    for member in members:
        _remove(scene, fight_id, member)
    del scene.fights[fight_id]
    for plan in treatments:
        turns.resume_order(scene, plan)


def _treatment_under_way(scene: Scene[C], character: C) -> Order | None:
    """Return the treatment that the character has begun, which completes when the fight ends."""
    fighter = character.fighter
    begun = fighter.plan if fighter and fighter.paid and scene.system.can_act(character) else None
    return begun if begun and begun.verb is Verb.HEAL else None


def _restart_if_nobody_acted(scene: Scene[C], fight: Fight) -> None:
    """Restart the first round if nobody has acted, so that the order of joining does not matter."""
    fighters = [(member, member.fighter) for member in turns.in_order(scene, fight) if member.fighter]
    if fight.round == 1 and not any(
        fighter.acted or (fighter.stage is Stage.DONE and not (member.hidden or scene.system.is_down(member)))
        for member, fighter in fighters
    ):
        for member, fighter in fighters:
            if fighter.stage is Stage.ACTING:
                scene.put(member.with_fighter(stage=Stage.WAITING))


def _fit_into_round(scene: Scene[C], fight: Fight, newcomer: C, current: C | None) -> None:
    """Fit a newcomer into the round. One whose turn has already gone by waits for the next round."""
    rank = scene.system.turn_rank(scene, fight, newcomer)
    now = scene.system.turn_rank(scene, fight, current) if current else None
    if newcomer.id in fight.departed or (now is not None and rank < now):
        scene.put(newcomer.with_fighter(stage=Stage.DONE, points=0))
    elif rank == now:
        turns.begin_turn(scene, newcomer)


def _remove(scene: Scene[C], fight_id: int, leaver: int) -> None:
    fighter = scene[leaver].fighter
    had_turn = fighter is not None and (fighter.acted or fighter.stage is Stage.DONE)
    scene.system.leave_fight(scene, abandon_long_action(scene, scene[leaver]))
    scene.put(replace(scene[leaver], fighter=None))
    fight = scene.fights[fight_id]
    scene.fights[fight_id] = replace(
        fight,
        members=tuple(member for member in fight.members if member != leaver),
        departed=(*fight.departed, leaver) if had_turn else fight.departed,
    )
