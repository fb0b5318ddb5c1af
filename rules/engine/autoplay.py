"""Autoplay: play a character's turn automatically, in any game. tactics.py chooses the actions."""

from collections.abc import Iterable

from rules.core.character import C, Character, Stage
from rules.core.orders import Order, Verb
from rules.core.system import Scene
from rules.engine import turns
from rules.engine.events import TurnPlayed
from rules.engine.perform import as_player, perform
from rules.engine.tactics import next_orders
from rules.text.phrases import Event, Refusal, Who

# No real turn is this long, but an uploaded game may have actions that cost nothing.
_MAX_ACTIONS = 60


class TurnIdled(Event):
    who: Who


def play_turn(scene: Scene[C], character: int) -> None:
    play_turns(scene, [character])


def play_turns(scene: Scene[C], characters: Iterable[int]) -> None:
    """Play and end the turns of those characters who are acting, or whose turns follow directly.

    Play pauses when it asks a character a question, and `resume_autoplay` continues it.
    """
    for character in [scene[character_id] for character_id in characters]:
        if turns.stage_of(character) in (Stage.WAITING, Stage.ACTING) and _autoplay_since(character) is None:
            scene.put(character.with_fighter(policy_since=scene.last_question))
    resume_autoplay(scene)


def resume_autoplay(scene: Scene[C]) -> None:
    """Continue the turns that were waiting for an answer that has now been given."""
    for fight in scene.running_fights:
        while acting := _autoplayed(scene, fight, Stage.ACTING):
            if not all(_play(scene, member) for member in acting):
                break
            turns.advance_fights(scene)
        else:
            for member in _autoplayed(scene, fight, Stage.WAITING):
                scene.put(scene[member].with_fighter(policy_since=None))


def awaits_answer(scene: Scene[C], character: Character) -> bool:
    """Return whether autoplay has the character's turn, and is paused for one of the game's questions."""
    if (since := _autoplay_since(character)) is None or (fight := scene.fight_of(character)) is None:
        return False
    return any(
        number > since and question.kind in scene.system.answers and question.asked_of in fight.members
        for number, question in scene.questions.items()
    )


def _autoplay_since(character: Character) -> int | None:
    return character.fighter.policy_since if character.fighter else None


def _autoplayed(scene: Scene[C], fight: int, stage: Stage) -> list[int]:
    at_stage = [member for member in scene.members_of(scene.fights[fight]) if turns.stage_of(member) is stage]
    return [member.id for member in at_stage if _autoplay_since(member) is not None]


def _play(scene: Scene[C], actor_id: int) -> bool:
    """Play a character's turn, and return whether it is over."""
    for _ in range(_MAX_ACTIONS):
        if awaits_answer(scene, scene[actor_id]) or not _act(scene, actor_id):
            break
    if awaits_answer(scene, actor := scene[actor_id]):
        return False
    if actor.fighter and actor.fighter.stage is Stage.ACTING:
        if not actor.fighter.acted:
            scene.tell(TurnIdled(actor.who))
        turns.end_turn(scene, actor)
    scene.tell(TurnPlayed(actor.who))
    return True


def _act(scene: Scene[C], actor_id: int) -> bool:
    """Perform the best available order, and return whether the turn may continue."""
    actor, system = scene[actor_id], scene.system
    if not (actor.fighter and actor.fighter.stage is Stage.ACTING and system.can_act(actor)):
        return False
    if not (points := actor.fighter.points) and system.turn_points(scene, actor) is not None:
        return False
    with as_player(scene):
        done = next((order for order in next_orders(scene, actor) if _attempt(scene, order)), None)
    if done is None or (fighter := scene[actor_id].fighter) is None:
        return False
    spent, last = points - fighter.points, actor.fighter.last_attack
    # With the weapon already in use, another attack would cost the same. A free one is made once.
    would_cost = spent if last and last.weapon == done.weapon else 1
    return done.verb is not Verb.ATTACK or (spent != 0 and would_cost <= fighter.points)


def _attempt(scene: Scene[C], order: Order) -> bool:
    try:
        with scene.transaction():
            perform(scene, order)
    except Refusal:
        return False
    return True
