"""Openings: a won parry gives an advantage against that opponent, unless it is spent on a riposte."""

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


def offer_riposte(scene: DuelScene, defender: Duellist, opponent: Duellist) -> None:
    """Ask whether to riposte. The default keeps the advantage, so a silent player delays nobody."""
    data = {"opponent": opponent.id}
    if defender.riposte == "later":
        scene.tell(OpeningKept(defender.who, opponent.who))
    elif all(question.data != data for question in _riposte_questions(scene, defender)):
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
    """End last round's openings, keeping in a note the one against the declared target."""
    aimed = (
        fighter.plan.target if fighter.plan and fighter.condition_against(OPENING, fighter.plan.target) else 0
    )
    scene.put(fighter.without_conditions(OPENING).with_notes(**{OPENING: aimed}))


def use_openings(scene: DuelScene, attacker: Duellist, target: Duellist) -> Sum:
    """Use up the attacker's openings, and return the advantage from any against this target."""
    held = attacker.condition_against(OPENING, target.id) is not None or attacker.note(OPENING) == target.id
    end_openings(scene, attacker)
    return edge(OPENING, int(held))


def end_openings(scene: DuelScene, character: Duellist) -> None:
    for question in _riposte_questions(scene, character):
        answer_by_default(scene, question)
    if character.has(OPENING):
        scene.put(scene[character.id].without_conditions(OPENING))


def _riposte_questions(scene: DuelScene, defender: Duellist) -> list[Question]:
    ripostes = (question for question in scene.questions.values() if question.kind == RIPOSTE_QUESTION)
    return [question for question in ripostes if question.asked_of == defender.id]
