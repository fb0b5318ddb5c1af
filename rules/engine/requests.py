"""A GM's request for a roll: a question for each character, all on one post."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules.core.character import C
from rules.core.orders import Order
from rules.core.questions import Question
from rules.core.rolling import DiceState
from rules.core.system import Scene
from rules.dice.scene_rolls import roll_notation
from rules.engine.perform import perform
from rules.text.phrases import Event, Who, say

QUESTION = ROLL = "roll"


class RequestRolled(Event):
    who: Who


def request(scene: Scene[C], character: C, text: str, order: Order | None, data: Mapping[str, Any]) -> None:
    """Ask a character to roll `order`, or, if there is none, the dice notation in `text`."""
    prompt = say("ask-roll", who=character.who, check=text)
    question = Question(kind=QUESTION, prompt=prompt, choices=(ROLL,), asked_of=character.id, default=ROLL)
    # Dice of their own, so that undoing one answer leaves the others alone.
    shared = scene.dice_state
    dice = DiceState(origin=f"{shared.origin}/{character.id}", hidden=shared.hidden, private=shared.private)
    scene.ask(replace(question, order=order, data={**data, "text": text}, cup=dice))


def roll_requested(scene: Scene[C], question: Question) -> None:
    if question.order:
        perform(scene, question.order)
    else:
        roller = scene[question.asked_of]
        scene.tell(RequestRolled(roller.who), roll_notation(scene.dice(roller), question.data["text"]))
