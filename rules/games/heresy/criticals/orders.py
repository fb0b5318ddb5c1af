"""Reaching the tables without an attack: `/crit`, `/gm damage`, and the GM's answers to a row."""

from rules.core.guards import ordered_damage
from rules.core.orders import NOBODY, Order, Verb
from rules.core.questions import Answer, Question
from rules.core.system import Action
from rules.games.heresy.body.death import require_alive
from rules.games.heresy.body.wounds import soak_of, take_damage
from rules.games.heresy.character.sheet import DAMAGE_TYPES, LOCATIONS, HeresyScene
from rules.games.heresy.criticals.applying import Cause, Ordeal, apply_row
from rules.games.heresy.criticals.effects import Area, Fork
from rules.games.heresy.criticals.reading import CriticalEffectsListed, heading, preview
from rules.games.heresy.criticals.tables import Place
from rules.games.heresy.zones import caught
from rules.text.phrases import Refusal, say

_WITHIN = {"eyes": "head", "groin": "body"}
_SIDELESS = {"arm": "right_arm", "leg": "right_leg"}
_PLACES = (*LOCATIONS, *_SIDELESS, *_WITHIN)


def _location(order: Order) -> str:
    """A victim's limb is the right one unless the order says otherwise."""
    named = order.location or "body"
    return (_WITHIN | _SIDELESS if order.target else _WITHIN).get(named, named)


def read_table(scene: HeresyScene, order: Order) -> None:
    """Look a row up, or apply it to a target and leave their damage totals as they are."""
    if order.damage_type is None:
        raise Refusal("heresy-type-needed")
    if order.amount is None or order.amount < 1:
        raise Refusal("heresy-row-needed")
    location = _location(order)
    if order.target:
        require_alive(scene[order.target])
        apply_row(scene, scene[order.target], Cause(order.damage_type, location), order.amount)
        return
    place = Place.of(order.damage_type, location, order.amount)
    effects = tuple(
        say("heresy-bullet", effect=effect) for effect in preview(place.row.effects, scene.dice())
    )
    scene.tell(heading(place, location, scene.texts, None), CriticalEffectsListed(effects))


def deal_damage(scene: HeresyScene, order: Order) -> None:
    victim, location = scene[order.target], _location(order)
    require_alive(victim)
    soak = soak_of(scene, victim, location) if order.soak else None
    take_damage(scene, victim, ordered_damage(order), Cause(order.damage_type or "impact", location), soak)


def answer_bystanders(scene: HeresyScene, question: Question, answer: Answer) -> None:
    """Damage to a bystander strikes the body, and meets their armour and Toughness."""
    area = Area.model_validate(question.data["effect"])
    cause = Cause(question.data["damage_type"], "body", question.data.get("attacker", NOBODY))
    for one in (bystander.id for bystander in caught(scene, question, answer)):
        if one == question.data["victim"]:
            continue
        ordeal = Ordeal(scene, scene[one], cause)
        ordeal.undergo(area.then)
        for amount, damage_type in ordeal.damage:
            take_damage(
                scene, scene[one], amount, Cause(damage_type, "body"), soak_of(scene, scene[one], "body")
            )


def answer_obstacle(scene: HeresyScene, question: Question, answer: Answer) -> None:
    victim = scene.characters.get(question.data["victim"])
    if answer.choice == "yes" and victim and not victim.dead:
        fork = Fork.model_validate(question.data["effect"])
        Ordeal(scene, victim, Cause(question.data["damage_type"], "body")).undergo(fork.then)


TABLE_ACTIONS = (
    Action(Verb.CRIT, "table", read_table, target="optional", locations=_PLACES, damage_types=DAMAGE_TYPES),
    Action(Verb.GM, "damage", deal_damage, takes=("soak",), locations=_PLACES, damage_types=DAMAGE_TYPES),
)
