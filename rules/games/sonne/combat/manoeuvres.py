"""Other actions in a fight: the stance, foresight, a trip, inspecting and handling gear."""

from collections.abc import Callable
from functools import partial

from rules.core.character import DISARMED, PRONE, Condition
from rules.core.guards import require_alive
from rules.core.orders import Order, Verb
from rules.core.system import Action
from rules.engine.conditions import requires_condition
from rules.engine.weapons import pick_up
from rules.games.sonne import action_costs
from rules.games.sonne.action_costs import HOUR_OPTIONS, SETTLE, begin_action, fixed_cost
from rules.games.sonne.body import harm
from rules.games.sonne.character import ammunition
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.rolls import SonneScene, attribute_test, roll_with_fumble, stats_of
from rules.games.sonne.vocabulary import Quantity, When, part
from rules.text.phrases import Event, Mark, Name, Refusal, Sum, Term, Who

_STANCE, _FORESIGHT, _TRIP, _INSPECT, _RELOAD, _PICK_UP = 2, 2, 3, 5, 2, 2


class StanceTaken(Event):
    who: Who


class Foreseen(Event):
    who: Who


class Tripped(Event):
    who: Who
    target: Who
    fell: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.fell else Mark.NONE


class Inspected(Event):
    """The only event that tells players an NPC's health."""

    who: Who
    target: Who
    hp: int
    max_hp: int
    weapons: tuple[Name, ...]


class GearHandled(Event):
    who: Who
    act: Term
    weapon: str | None = None


def _inspection_cost(scene: SonneScene, order: Order) -> int:
    return fixed_cost(stats_of(scene, order.actor).value(Quantity.INSPECT_COST, _INSPECT))(scene, order)


def _target_lacks(condition: str) -> Callable[[SonneScene, Order], None]:
    def check(scene: SonneScene, order: Order) -> None:
        require_alive(target := scene[order.target])
        if target.has(condition):
            raise Refusal("sonne-already", who=target.who, condition=Term("condition", condition))

    return check


def _passes(scene: SonneScene, order: Order, stats: Stats, skill: str) -> bool:
    chance = stats.character.secret_if_npc(action_costs.skill_chance(stats, skill, order))
    return roll_with_fumble(scene, stats, skill, chance, scene.characters.get(order.target)).passed


def _check_stance(scene: SonneScene, order: Order) -> None:
    actor = scene[order.actor]
    if stats_of(scene, actor.id).value(Quantity.STANCE, 1) <= 0:
        raise Refusal("sonne-no-stance", who=actor.who)
    if actor.has("stance"):
        raise Refusal("sonne-already", who=actor.who, condition=Term("condition", "stance"))


def take_stance(scene: SonneScene, order: Order) -> None:
    actor = scene[order.actor]
    if (stats := begin_action(scene, order)) and _passes(scene, order, stats, "fencing"):
        scene.put(scene[actor.id].with_condition(Condition(id="stance")))
        scene.tell(StanceTaken(actor.who))


def use_foresight(scene: SonneScene, order: Order) -> None:
    target = scene[order.target]
    if (stats := begin_action(scene, order)) and _passes(scene, order, stats, "throwing"):
        scene.put(scene[target.id].with_condition(Condition(id="exposed")))
        scene.tell(Foreseen(target.who))


def trip(scene: SonneScene, order: Order) -> None:
    target = scene[order.target]
    if stats := begin_action(scene, order, [When.MELEE]):
        bonus = Sum().plus(part("modifier"), order.modifier)
        fell = (
            attribute_test(scene, stats, "strength", "hit", bonus=bonus).passed
            and not attribute_test(scene, stats_of(scene, target.id), "strength", "test").passed
            and harm.knock_down(scene, target.id)
        )
        scene.tell(Tripped(stats.character.who, target.who, fell))


def inspect(scene: SonneScene, order: Order) -> None:
    target = stats_of(scene, order.target)
    if (stats := begin_action(scene, order)) is None:
        return
    skills = ("mechanics", "science") if target.character.machine else ("herbalism", "medicine")
    if stats.value(Quantity.INSPECT_TEST, 1) <= 0 or _passes(scene, order, stats, stats.best_of(*skills)):
        weapons = tuple(weapon.name for weapon in target.character.weapons)
        learned = Inspected(stats.character.who, target.character.who, target.hp, target.max_hp, weapons)
        scene.tell_about(stats.character, learned)


def use_backpack(scene: SonneScene, order: Order) -> None:
    scene.tell(GearHandled(scene[order.actor].who, Term("act", "backpack")))


_reload = action_costs.with_concentration(ammunition.reload)
_tested = partial(Action, Verb.ACT, takes=("modifier",), options=(SETTLE, *HOUR_OPTIONS))
_untested = partial(Action, Verb.ACT, target="none")
ACTIONS = (
    Action(
        Verb.ATTACK, "trip", trip, _target_lacks(PRONE), fixed_cost(_TRIP, When.MELEE), takes=("modifier",)
    ),
    _tested("stance", take_stance, _check_stance, fixed_cost(_STANCE), target="none"),
    _tested("foresight", use_foresight, _target_lacks("exposed"), fixed_cost(_FORESIGHT)),
    _tested("inspect", inspect, cost=_inspection_cost),
    _untested("reload", _reload, ammunition.check_reload, fixed_cost(_RELOAD), takes=("weapon",)),
    _untested(
        "pick_up",
        action_costs.with_concentration(pick_up),
        requires_condition(DISARMED),
        fixed_cost(_PICK_UP),
    ),
    _untested("backpack", action_costs.with_concentration(use_backpack), cost=action_costs.backpack_cost),
)
