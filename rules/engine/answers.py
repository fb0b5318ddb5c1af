"""Answer questions. An answer applies to the current state, with the dice of the action that asked."""

from collections.abc import Collection
from dataclasses import replace

from rules.core.character import C
from rules.core.questions import CONFIRM, PROCEED, Answer, Answerer, Question
from rules.core.system import Scene
from rules.engine import clock, requests
from rules.engine.events import Answered, AnsweredFor, Picked, QuestionMoot
from rules.engine.perform import perform
from rules.text.phrases import Refusal


def answer(scene: Scene[C], question: Question, reply: Answer) -> None:
    del scene.questions[question.id]
    asked = scene.characters.get(question.asked_of)
    if reply.choice and question.kind != requests.QUESTION:
        label = question.label(reply.choice)
        if asked and reply.by and not asked.npc:
            scene.tell(AnsweredFor(asked.who, label, reply.by))
        else:
            scene.tell(Answered(asked.who if asked else None, label))
    elif not reply.choice:
        scene.tell(Picked(tuple(scene[picked].who for picked in reply.picked)))

    command_dice, scene.dice_state = scene.dice_state, (question.cup or scene.dice_state).copy()
    try:
        _apply(scene, question, reply)
        # Questions of one action share its dice state, so that no slot is used twice.
        for other in list(scene.questions.values()):
            if other.cup and other.cup.origin == scene.dice_state.origin:
                scene.questions[other.id] = replace(other, cup=scene.dice_state)
    finally:
        scene.dice_state = command_dice


def answer_by_default(scene: Scene[C], question: Question, by: Answerer = "default") -> None:
    """Answer with the default. Close a question that no longer applies, so that it blocks nobody."""
    try:
        with scene.transaction():
            answer(scene, question, Answer(question.default, by=by))
    except Refusal as refusal:
        del scene.questions[question.id]
        scene.tell(QuestionMoot(refusal.phrase))


def expire_questions(scene: Scene[C], characters: Collection[int]) -> None:
    """Give the default answer to these characters' questions that expire, such as defences."""
    for number in sorted(scene.questions):
        question = scene.questions.get(number)
        if question and question.lapses and question.asked_of in characters:
            answer_by_default(scene, question)


def _apply(scene: Scene[C], question: Question, reply: Answer) -> None:
    if question.kind == CONFIRM:
        if reply.choice == PROCEED and question.order:
            perform(scene, replace(question.order, confirmed=True))
    elif question.kind == requests.QUESTION:
        requests.roll_requested(scene, question)
    elif question.kind == clock.QUESTION:
        if reply.choice == PROCEED:
            clock.resume(scene, question)
    else:
        scene.system.answers[question.kind](scene, question, reply)
