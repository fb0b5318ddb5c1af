"""Dodging and parrying: once a round, after the hit and before its damage."""

from functools import partial

from pydantic import TypeAdapter

from rules.core.phrases import Event, Term, Who, say
from rules.core.questions import Answer, Question
from rules.heresy.character.sheet import Acolyte, HeresyScene
from rules.heresy.character.weapons import ARMOURY, hands_for
from rules.heresy.checks import chance_of, take_test
from rules.heresy.combat.volley import Volley, land
from rules.heresy.effort import EXPOSED, REACTED_IN
from rules.table.defences import ASK, AUTO, NONE, choose_defence

DODGE, PARRY = "dodge", "parry"
DEFENCES = (AUTO, ASK, DODGE, PARRY, NONE)

_CHECKS = {DODGE: "dodge", PARRY: "ws"}
_STORED = TypeAdapter(Volley)


class ReactionTaken(Event):
    who: Who
    reaction: Term
    roll: int
    avoided: int
    of: int


class ReactionUnavailable(Event):
    who: Who
    dead: bool


def defend(scene: HeresyScene, volley: Volley, target: Acolyte, *, aware: bool) -> None:
    """Meet the hits with the target's standing defence, or ask them."""
    offered = _open_reactions(scene, target, volley) if aware else ()
    weapon, hits = ARMOURY.label(volley.weapon), len(volley.locations)
    reaction = choose_defence(
        scene,
        target,
        target.defence,
        offered,
        partial(_chance, scene, target),
        say("heresy-ask-defence", who=target.who, weapon=weapon, hits=hits),
        data=_STORED.dump_python(volley, mode="json"),
    )
    if reaction:
        _resolve(scene, volley, target, reaction if reaction in offered else NONE)


def answer_defence(scene: HeresyScene, question: Question, answer: Answer) -> None:
    volley, target = _STORED.validate_python(question.data), scene[question.asked_of]
    reaction = answer.choice or NONE
    if target.slain or (reaction != NONE and reaction not in _open_reactions(scene, target, volley)):
        scene.tell(ReactionUnavailable(target.who, target.slain))
        reaction = NONE
    _resolve(scene, volley, target, reaction)


def _open_reactions(scene: HeresyScene, target: Acolyte, volley: Volley) -> tuple[str, ...]:
    fight = scene.fight_of(target)
    spent = fight is not None and target.note(REACTED_IN) == fight.round
    if spent or target.note(EXPOSED) or not scene.system.can_act(target):
        return ()
    return (DODGE, PARRY) if volley.weapon.melee else (DODGE,)


def _limbs(target: Acolyte, reaction: str) -> tuple[str, ...]:
    held = ARMOURY.in_hand(target) if reaction == PARRY else []
    return hands_for(target, held[0]) if held else ()


def _chance(scene: HeresyScene, target: Acolyte, reaction: str) -> int:
    return chance_of(scene, target, _CHECKS[reaction], limbs=_limbs(target, reaction)).total


def _resolve(scene: HeresyScene, volley: Volley, target: Acolyte, reaction: str) -> None:
    avoided = 0 if reaction == NONE else _react(scene, volley, target, reaction)
    land(scene, volley, target.id, avoided)


def _react(scene: HeresyScene, volley: Volley, target: Acolyte, reaction: str) -> int:
    """The hits avoided: one, and against a burst one more for each degree."""
    if fight := scene.fight_of(target):
        target = target.with_notes(**{REACTED_IN: fight.round})
    target, attacker = scene.put(target.without("aiming")), scene.characters.get(volley.attacker)
    result = take_test(
        scene, target, _CHECKS[reaction], "reaction", target=attacker, limbs=_limbs(target, reaction)
    )
    hits = len(volley.locations)
    avoided = min(hits, 1 + result.degrees) if result.passed else 0
    scene.tell(ReactionTaken(target.who, Term("defence", reaction), result.roll, avoided, hits))
    return avoided
