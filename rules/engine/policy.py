"""Plays a turn when nobody does, in any game. What to do with it is decided in tactics.py."""

from collections.abc import Iterable

from rules.core.character import C, Character, Stage
from rules.core.orders import Order, Verb
from rules.core.system import Scene
from rules.engine import turns
from rules.engine.perform import as_player, perform
from rules.engine.tactics import next_orders
from rules.text.phrases import Event, Refusal, Who

# No real turn is this long, but an uploaded game may have actions that cost nothing.
_MOST_ACTIONS = 60


class TurnIdled(Event):
    who: Who


def play_turn(scene: Scene[C], character: int) -> None:
    play_turns(scene, [character])


def play_turns(scene: Scene[C], characters: Iterable[int]) -> None:
    """Play and end the turns of those who are up, and of those who then come up with no one in between.

    Play stops at a question that it raises for a character. `go_on` takes it up again.
    """
    for character in [scene[one] for one in characters]:
        if character.fighter and character.fighter.stage is not Stage.DONE and _since(character) is None:
            scene.put(character.with_fighter(policy_since=scene.last_question))
    go_on(scene)


def go_on(scene: Scene[C]) -> None:
    """Continue whatever turns were waiting for an answer that has now been given."""
    for fight in list(scene.fights):
        while up := _taken_over(scene, fight, Stage.ACTING):
            if not all(_play(scene, one) for one in up):
                break
            turns.settle(scene)
        else:
            for one in _taken_over(scene, fight, Stage.WAITING):
                scene.put(scene[one].with_fighter(policy_since=None))


def awaits_answer(scene: Scene[C], character: Character) -> bool:
    """Whether the policy has their turn, and has stopped for a question of the game's."""
    if (since := _since(character)) is None or (fight := scene.fight_of(character)) is None:
        return False
    return any(
        number > since and question.kind in scene.system.answers and question.asked_of in fight.members
        for number, question in scene.questions.items()
    )


def _since(character: Character) -> int | None:
    return character.fighter.policy_since if character.fighter else None


def _taken_over(scene: Scene[C], fight: int, stage: Stage) -> list[int]:
    members = (scene[one] for one in scene.fights[fight].members)
    return [one.id for one in members if _since(one) is not None and turns.stage_of(one) is stage]


def _play(scene: Scene[C], one: int) -> bool:
    """Whether their turn is over."""
    for _ in range(_MOST_ACTIONS):
        if awaits_answer(scene, scene[one]) or not _act(scene, one):
            break
    if awaits_answer(scene, actor := scene[one]):
        return False
    if actor.fighter and actor.fighter.stage is Stage.ACTING:
        if not actor.fighter.acted:
            scene.tell(TurnIdled(actor.who))
        turns.end_turn(scene, actor)
    return True


def _act(scene: Scene[C], one: int) -> bool:
    """Do the best thing that can be done, and say whether the turn may hold more."""
    actor, system = scene[one], scene.system
    if not (actor.fighter and actor.fighter.stage is Stage.ACTING and system.can_act(actor)):
        return False
    if not (points := actor.fighter.points) and system.turn_points(scene, actor) is not None:
        return False
    with as_player(scene):
        done = next((order for order in next_orders(scene, actor) if _attempt(scene, order)), None)
    if done is None or (fighter := scene[one].fighter) is None:
        return False
    spent, last = points - fighter.points, actor.fighter.last_attack
    # With the weapon already in use, another attack would cost the same. A free one is made once.
    would_cost = spent if last and last.weapon == done.weapon else 1
    return done.verb is not Verb.ATTACK or (spent != 0 and would_cost <= fighter.points)


def _attempt(scene: Scene[C], order: Order) -> bool:
    try:
        with scene.all_or_nothing():
            perform(scene, order)
    except Refusal:
        return False
    return True
