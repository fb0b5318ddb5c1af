"""What a won parry leaves: an advantage against that opponent, unless it is spent on a riposte."""

from rules.core.questions import Question
from rules.engine.answers import answer_by_default
from rules.games.duel.character.sheet import OPENING, Duellist, DuelScene
from rules.games.duel.checks import edge
from rules.text.phrases import Event, Sum, Who, say

RIPOSTE_QUESTION = "riposte"
NOW, LATER = "riposte", "bide"


class OpeningKept(Event):
    who: Who
    opponent: Who


def offer(scene: DuelScene, defender: Duellist, opponent: Duellist) -> None:
    """The advantage is theirs already, so a player who stays silent holds nobody up."""
    data = {"opponent": opponent.id}
    if defender.riposte == "later":
        scene.tell(OpeningKept(defender.who, opponent.who))
    elif all(question.data != data for question in _questions(scene, defender)):
        scene.ask(
            Question(
                kind=RIPOSTE_QUESTION,
                prompt=say("duel-ask-riposte", who=defender.who, opponent=opponent.who),
                choices=(NOW, LATER),
                asked_of=defender.id,
                default=LATER,
                lapses=True,
                data=data,
            )
        )


def carry_into_round(scene: DuelScene, fighter: Duellist) -> None:
    """Last round's openings end with this one. A note keeps the one that their declaration can use."""
    aimed = fighter.plan.target if fighter.plan and fighter.bond(OPENING, fighter.plan.target) else 0
    scene.put(fighter.without(OPENING).with_notes(**{OPENING: aimed}))


def take(scene: DuelScene, attacker: Duellist, target: Duellist) -> Sum:
    """The advantage for this attack, if any. Attacking anyone uses up every opening."""
    held = attacker.bond(OPENING, target.id) is not None or attacker.note(OPENING) == target.id
    close(scene, attacker)
    return edge(OPENING, int(held))


def close(scene: DuelScene, character: Duellist) -> None:
    for question in _questions(scene, character):
        answer_by_default(scene, question)
    if character.has(OPENING):
        scene.put(scene[character.id].without(OPENING))


def _questions(scene: DuelScene, defender: Duellist) -> list[Question]:
    asked = scene.questions.values()
    return [one for one in asked if one.kind == RIPOSTE_QUESTION and one.asked_of == defender.id]
