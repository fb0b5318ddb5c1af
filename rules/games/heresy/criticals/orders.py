"""`/crit`, `/gm damage`, and the GM's answers to the questions that a row asks."""

from rules.core.guards import require_damage_amount
from rules.core.orders import NOBODY, Order, Verb
from rules.core.questions import Answer, Question
from rules.core.system import Action
from rules.games.heresy.body.death import require_alive
from rules.games.heresy.body.wounds import soak_of, take_damage
from rules.games.heresy.character.sheet import DAMAGE_TYPES, LOCATIONS, HeresyScene
from rules.games.heresy.criticals.applying import DamageSource, EffectApplier, apply_row
from rules.games.heresy.criticals.effects import Area, Branch
from rules.games.heresy.criticals.reading import CriticalEffectsListed, describe_effects, quote_row
from rules.games.heresy.criticals.tables import RowAddress
from rules.games.heresy.zones import affected_characters
from rules.text.phrases import Refusal, say

_CONTAINING_PART = {"eyes": "head", "groin": "body"}
_DEFAULT_SIDE = {"arm": "right_arm", "leg": "right_leg"}
_CHOICES = (*LOCATIONS, *_DEFAULT_SIDE, *_CONTAINING_PART)


def _location(order: Order) -> str:
    """Return the order's hit location. A target's limb defaults to the right one."""
    named = order.location or "body"
    return (_CONTAINING_PART | _DEFAULT_SIDE if order.target else _CONTAINING_PART).get(named, named)


def read_table(scene: HeresyScene, order: Order) -> None:
    """Look a row up, or apply it to a target and leave their damage totals as they are."""
    if order.damage_type is None:
        raise Refusal("heresy-type-needed")
    if order.amount is None or order.amount < 1:
        raise Refusal("heresy-row-needed")
    location = _location(order)
    if order.target:
        require_alive(scene[order.target])
        apply_row(scene, scene[order.target], DamageSource(order.damage_type, location), order.amount)
        return
    address = RowAddress.of(order.damage_type, location, order.amount)
    described = describe_effects(address.row.effects, scene.dice())
    effects = tuple(say("heresy-bullet", effect=effect) for effect in described)
    scene.tell(quote_row(address, location, scene.texts, None), CriticalEffectsListed(effects))


def deal_damage(scene: HeresyScene, order: Order) -> None:
    victim, location = scene[order.target], _location(order)
    require_alive(victim)
    soak = soak_of(scene, victim, location) if order.soak else None
    take_damage(
        scene,
        victim,
        require_damage_amount(order),
        DamageSource(order.damage_type or "impact", location),
        soak,
    )


def answer_bystanders(scene: HeresyScene, question: Question, answer: Answer) -> None:
    """Apply an area effect to those chosen. Damage hits the body, less armour and Toughness."""
    area = Area.model_validate(question.data["effect"])
    cause = DamageSource(question.data["damage_type"], "body", question.data.get("attacker", NOBODY))
    for bystander in affected_characters(scene, question, answer):
        if bystander.id == question.data["victim"]:
            continue
        applier = EffectApplier(scene, bystander, cause)
        applier.apply(area.then)
        for amount, damage_type in applier.damage:
            victim = scene[bystander.id]
            take_damage(
                scene, victim, amount, DamageSource(damage_type, "body"), soak_of(scene, victim, "body")
            )


def answer_obstacle(scene: HeresyScene, question: Question, answer: Answer) -> None:
    victim = scene.characters.get(question.data["victim"])
    if answer.choice == "yes" and victim and not victim.dead:
        branch = Branch.model_validate(question.data["effect"])
        EffectApplier(scene, victim, DamageSource(question.data["damage_type"], "body")).apply(branch.then)


TABLE_ACTIONS = (
    Action(Verb.CRIT, "table", read_table, target="optional", locations=_CHOICES, damage_types=DAMAGE_TYPES),
    Action(Verb.GM, "damage", deal_damage, takes=("soak",), locations=_CHOICES, damage_types=DAMAGE_TYPES),
)
