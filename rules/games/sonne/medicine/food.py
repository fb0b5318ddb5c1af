"""Cooking, eating and overeating."""

from dataclasses import replace

from rules.core.character import HOUR, Condition
from rules.core.options import Flag, Number, Text
from rules.core.orders import Order, Verb
from rules.games.sonne import action_costs
from rules.games.sonne.action_costs import HOUR_OPTIONS, actor_stats, skill_chance, tested_action
from rules.games.sonne.body import harm
from rules.games.sonne.character.describe import item_name
from rules.games.sonne.character.modifiers import clamp
from rules.games.sonne.character.sheet import FOOD, MAX_DOSES, Food
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.character.validation import find_skill
from rules.games.sonne.medicine import care, supplies
from rules.games.sonne.rolls import HiddenSum, Roll, SonneScene, attribute_test, roll_with_fumble, stats_of
from rules.games.sonne.vocabulary import SKILLS, Quantity, check_name, part
from rules.text.phrases import Event, Name, Refusal, Span, Sum, Term, Who

ITEM = Text("item", suggest=lambda character: supplies.names(character.food))
HOBBY = Text("skill", "survival", suggest=lambda character: [hobby.name for hobby in character.hobbies])
POUNDS = Number("pounds", 1, 1, 100)
PLAIN = Flag("plain")
_DIGESTION = 5 * HOUR
_MOST_POTENT = 10_000


class Cooked(Event):
    who: Who
    food: Name
    nutrition: HiddenSum
    pounds: int


class Ate(Event):
    who: Who
    food: Name
    absorbed: HiddenSum


class Overate(Event):
    who: Who


def potency(scene: SonneScene, maker: Stats, skill: str, roll: Roll, percent: int = 100) -> Sum:
    """Get the strength of a dish or a remedy: a fifth of the roll, but at least a twentieth of the skill."""
    base = Sum.of(part("roll"), roll.face // 5)
    base = base.adjusted_to(check_name(skill), max(base.total, maker.skill(skill) // 20))
    base = base.adjusted_to(part("quality"), base.total * percent // 100)
    return clamp(
        maker.modified(Quantity.NUTRITION, base, scene.dice(maker.character), "amount"), 1, _MOST_POTENT
    )


def _cooking_skill(cook: Stats, order: Order) -> str:
    skill = find_skill(cook.character, HOBBY.of(order.options))
    if skill in SKILLS and skill != "survival":
        raise Refusal("sonne-cannot-cook-with", skill=check_name(skill))
    return skill


def _prepare(scene: SonneScene, order: Order, cook: Stats, skill: str) -> Food:
    character = cook.character
    roll = roll_with_fumble(scene, cook, skill, character.secret_if_npc(skill_chance(cook, skill, order)))
    fine = skill != "survival" and roll.passed
    name, percent = ("dish", 200) if fine else ("snack", 50) if PLAIN.of(order.options) else ("roast", 100)
    nutrition, pounds = potency(scene, cook, skill, roll, percent), POUNDS.of(order.options)
    scene.tell(Cooked(character.who, Term("item", name), character.secret_if_npc(nutrition), pounds))
    return Food(name=name, nutrition=nutrition.total, fine=fine, count=pounds)


def _check_cooking(scene: SonneScene, order: Order) -> None:
    action_costs.require_no_fight(scene, order)
    supplies.require_room(scene[order.actor], scene[order.actor].food)


def cook_ahead(scene: SonneScene, order: Order) -> None:
    cook = actor_stats(scene, order)
    character, skill = cook.character, _cooking_skill(cook, order)
    if action_costs.concentrates(scene, cook):
        supplies.add(scene, character.id, FOOD, _prepare(scene, order, cook, skill))


def _find_food(scene: SonneScene, order: Order) -> Food | None:
    """Find the named food, or else the first."""
    cook, name = scene[order.actor], ITEM.of(order.options)
    if not name:
        return next((food for food in cook.food if food.count != 0), None)
    food: Food | None = supplies.find(scene, cook, FOOD, name)
    if food is None:
        raise supplies.not_found(name, cook.food)
    return food


def _check_feeding(scene: SonneScene, order: Order) -> None:
    patient = care.patient_of(scene, order)
    if not patient.harm:
        raise Refusal("sonne-unhurt", who=patient.who)
    if patient.has("unconscious", "dying", "overfed"):
        raise Refusal("sonne-cannot-eat", who=patient.who, overfed=patient.has("overfed"))
    _find_food(scene, order)
    action_costs.require_no_fight(scene, order)


def feed(scene: SonneScene, order: Order) -> None:
    """Feed a pound from the actor's sheet, or else one cooked on the spot."""
    patient, cook = scene[order.target], actor_stats(scene, order)
    stock, skill = cook.character.food, _cooking_skill(cook, order)
    food = _find_food(scene, order)
    care.announce(scene, order, span=Span(HOUR))
    if food:
        scene.put(replace(cook.character, food=supplies.use_one(stock, food)))
    elif action_costs.concentrates(scene, cook):
        food = _prepare(scene, order, cook, skill)
    if food:
        _eat(scene, stats_of(scene, patient.id), food)


def _eat(scene: SonneScene, eater: Stats, food: Food) -> None:
    earlier = eater.character.state.meals
    character = scene.put(eater.character.with_state(meals=(*earlier, _DIGESTION)[-MAX_DOSES:]))
    if earlier and not attribute_test(scene, eater, "endurance", "endurance").passed:
        scene.put(character.with_condition(Condition(id="overfed", seconds=_DIGESTION)))
        scene.tell(Overate(character.who))
        return
    digestible = max(1, eater.skill("survival") // 20) * (2 if food.fine else 1)
    absorbed = Sum.of(Term("quantity", Quantity.NUTRITION.value), food.nutrition)
    absorbed = absorbed.adjusted_to(check_name("survival"), min(food.nutrition, digestible))
    absorbed = eater.modified(Quantity.FOOD_EFFECT, eater.modified(Quantity.RECOVERY, absorbed))
    absorbed = absorbed.adjusted_to(part("full"), max(0, absorbed.total) >> len(earlier))
    absorbed = clamp(absorbed, min(1, food.nutrition))
    scene.tell(Ate(character.who, item_name(food), character.secret_if_npc(absorbed)))
    harm.heal(scene, character.id, absorbed.total)


_COOKING = (HOBBY, PLAIN, *HOUR_OPTIONS)
ACTIONS = (
    tested_action(Verb.HEAL, "food", feed, _check_feeding, options=(ITEM, *_COOKING)),
    tested_action(Verb.ACT, "cook", cook_ahead, _check_cooking, target="none", options=(POUNDS, *_COOKING)),
)
