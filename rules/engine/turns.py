"""The turn order. Each fighter goes from waiting to acting to done exactly once a round."""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.character import C, Character, Stage
from rules.core.fight import Fight
from rules.core.orders import Order
from rules.core.system import Scene
from rules.engine.answers import expire_questions
from rules.engine.durations import count_down_rounds
from rules.engine.events import RoundBegan, TurnPassed, WorkAbandoned
from rules.engine.map.hazards import apply_hazards
from rules.engine.perform import perform
from rules.engine.points import abandon_long_action
from rules.text.phrases import Refusal, Term


def stage_of(character: Character) -> Stage | None:
    return character.fighter.stage if character.fighter else None


def in_order(scene: Scene[C], fight: Fight, *stages: Stage) -> list[C]:
    """Return the fight's members in turn order, only those at the given stages if any are given."""
    members = [member for member in scene.members_of(fight) if not stages or stage_of(member) in stages]
    return sorted(members, key=lambda member: scene.system.turn_rank(scene, fight, member))


def begin_turn(scene: Scene[C], character: C) -> None:
    character_id, begun = character.id, character.fighter is not None and character.fighter.begun
    _count_step(scene, character)
    if not begun and not character.dead:
        scene.system.begin_turn(scene, character)
    scene.put(with_points_refilled(scene, scene[character_id]).with_fighter(stage=Stage.ACTING, begun=True))
    _continue_long_action(scene, scene[character_id])


def end_turn(scene: Scene[C], character: C) -> None:
    """Finish one character's turn. `advance_fights` then starts the next."""
    character_id = character.id
    _count_step(scene, character)
    if not character.dead:
        apply_hazards(scene, character_id)
    if not scene[character_id].dead:
        scene.system.end_turn(scene, scene[character_id])
    count_down_rounds(scene, scene[character_id])
    scene.put(scene[character_id].with_fighter(stage=Stage.DONE, points=0, fresh=(), policy_since=None))


def end_round(scene: Scene[C], fight_id: int) -> None:
    """Run the turns that are left, as skipped ones, and open the next round."""
    expire_questions(scene, scene.fights[fight_id].members)
    remaining = in_order(scene, scene.fights[fight_id], Stage.ACTING, Stage.WAITING)
    for member_id in (member.id for member in remaining):
        if stage_of(scene[member_id]) is Stage.WAITING:
            begin_turn(scene, scene[member_id])
        if stage_of(scene[member_id]) is Stage.ACTING:
            end_turn(scene, scene[member_id])
    scene.system.end_round(scene, scene.fights[fight_id])
    fight = scene.fights[fight_id]
    scene.fights[fight_id] = replace(fight, round=fight.round + 1, departed=())
    scene.tell(RoundBegan(fight.round + 1))
    for member in scene.members_of(fight):
        refilled = with_points_refilled(scene, member)
        scene.put(refilled.with_fighter(stage=Stage.WAITING, begun=False, acted=False))


def advance_fights(scene: Scene[C], among: Iterable[int] | None = None) -> None:
    """Start the next turn in each running fight where nobody is acting. This runs after every command."""
    for fight_id in scene.running_fights if among is None else among:
        if _advance(scene, fight_id) and (acting := in_order(scene, scene.fights[fight_id], Stage.ACTING)):
            scene.tell(TurnPassed(tuple(member.who for member in acting)))


def with_points_refilled(scene: Scene[C], character: C) -> C:
    return character.with_fighter(points=scene.system.turn_points(scene, character) or 0)


def _advance(scene: Scene[C], fight_id: int) -> bool:
    """Advance a fight until a visible character is acting, and return whether any turn began."""
    system, moved, rounds_ended = scene.system, False, 0
    while True:
        fight = scene.fights[fight_id]
        # With everyone down, rounds would run on by themselves, bleeding and all.
        if all(member.hidden or system.is_down(member) for member in scene.members_of(fight)):
            return False
        for member in in_order(scene, fight, Stage.ACTING):
            if system.is_down(member):
                end_turn(scene, scene[member.id])
        acting = in_order(scene, fight, Stage.ACTING)
        if not all(member.hidden for member in acting):
            return moved
        for member in acting:
            end_turn(scene, scene[member.id])
        if waiting := in_order(scene, fight, Stage.WAITING):
            rank = system.turn_rank(scene, fight, waiting[0])
            for member in [other for other in waiting if system.turn_rank(scene, fight, other) == rank]:
                begin_turn(scene, scene[member.id])
            moved = True
        elif rounds_ended:
            return moved
        else:
            end_round(scene, fight_id)
            rounds_ended += 1


def _count_step(scene: Scene[C], character: C) -> None:
    if fight := scene.fight_of(character):
        scene.fights[fight.id] = replace(fight, step=fight.step + 1)


def _continue_long_action(scene: Scene[C], character: C) -> None:
    """Continue a long action without asking, since a question would cost the player a day."""
    fighter = character.fighter
    if not (fighter and fighter.plan and fighter.paid):
        return
    if not scene.system.can_act(character):
        abandon_long_action(scene, character)
        return
    resume_order(scene, fighter.plan)


def resume_order(scene: Scene[C], plan: Order) -> None:
    try:
        with scene.transaction(), scene.using_faces_of(plan):
            perform(scene, replace(plan, faces={}))
    except Refusal:
        actor = scene.put(scene[plan.actor].with_fighter(plan=None, paid=0))
        scene.tell(WorkAbandoned(actor.who, Term(plan.verb.value, plan.action)))
