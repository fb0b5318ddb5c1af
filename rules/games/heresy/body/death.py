"""Dying, and burning Fate to escape it."""

from dataclasses import replace

from rules.core import guards
from rules.core.character import DEAD, HOUR, Condition
from rules.core.questions import Answer, Question
from rules.engine.events import QuestionMoot
from rules.games.heresy.body.conditions import RISKS, end_grapple
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.text.phrases import Event, Refusal, Who, say

QUESTION = "fate"
BURN, DIE = "burn", "die"


class LifeEnded(Event):
    who: Who


class DeathLoomed(Event):
    who: Who


class FateBurned(Event):
    who: Who
    left: int


def require_alive(character: Acolyte) -> None:
    guards.require_alive(character)
    if character.slain:
        raise Refusal("heresy-target-dying", who=character.who)


def kill(scene: HeresyScene, victim: Acolyte) -> None:
    """Kill the victim, or first ask a player character with Fate, even spent, whether to burn a point."""
    if victim.slain:
        return
    end_grapple(scene, victim)
    victim = scene[victim.id]
    if victim.npc or not victim.fate:
        _die(scene, victim)
        return
    scene.put(victim.with_condition(Condition(id="dying")))
    scene.tell(DeathLoomed(victim.who))
    prompt = say("heresy-ask-fate", who=victim.who, fate=victim.fate)
    scene.ask(Question(kind=QUESTION, prompt=prompt, choices=(BURN, DIE), asked_of=victim.id, default=BURN))


def answer_fate(scene: HeresyScene, question: Question, answer: Answer) -> None:
    victim = scene[question.asked_of]
    # The GM may have removed the condition meanwhile.
    if victim.dead or not victim.has("dying"):
        scene.tell(QuestionMoot(say("no-longer-dying", who=victim.who)))
        return
    if answer.choice != BURN or not victim.fate:
        _die(scene, victim)
        return
    fate = victim.fate - 1
    # Fate would be wasted on someone who bled or burned to death a round later.
    saved = replace(victim, fate=fate).without_conditions("dying", "blood_loss", "on_fire", *RISKS)
    saved = saved.with_state(fate_spent=min(fate, victim.state.fate_spent))
    scene.put(saved.with_condition(Condition(id="unconscious", seconds=HOUR)))
    scene.tell(FateBurned(victim.who, fate))


def _die(scene: HeresyScene, victim: Acolyte) -> None:
    scene.put(victim.without_conditions("dying").with_condition(Condition(id=DEAD)))
    scene.tell(LifeEnded(victim.who))
