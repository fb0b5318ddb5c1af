"""Whatever else a turn is spent on: the stance, foresight, a trip, inspecting and handling gear."""

from dataclasses import dataclass

from rules.core.character import Condition
from rules.core.guards import require_alive
from rules.core.orders import Order, Verb
from rules.core.phrases import Event, Mark, Name, Refusal, Sum, Term, Who
from rules.core.system import Action
from rules.sonne.body import harm
from rules.sonne.character import gear
from rules.sonne.character.stats import Stats
from rules.sonne.effort import HOUR_OPTIONS, SETTLE, chance_of, cost_of, exert
from rules.sonne.rolls import SonneScene, attribute_test, fateful_test, stats_of
from rules.sonne.vocabulary import Quantity, When, part

_STANCE, _FORESIGHT, _TRIP, _INSPECT, _RELOAD, _PICK_UP, _BACKPACK = 2, 2, 3, 5, 2, 2, 4


@dataclass(frozen=True)
class StanceTaken(Event):
    who: Who


@dataclass(frozen=True)
class Foreseen(Event):
    who: Who


@dataclass(frozen=True)
class Tripped(Event):
    who: Who
    target: Who
    fell: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if self.fell else Mark.NONE


@dataclass(frozen=True)
class Inspected(Event):
    """The one place where players learn an NPC's health."""

    who: Who
    target: Who
    hp: int
    max_hp: int
    weapons: tuple[Name, ...]


@dataclass(frozen=True)
class GearHandled(Event):
    who: Who
    act: Term
    weapon: str | None = None


def backpack_cost(stats: Stats) -> int:
    return cost_of(stats, stats.value(Quantity.BACKPACK_COST, _BACKPACK))


def _pay(scene: SonneScene, order: Order, base: int, *circumstances: str) -> Stats | None:
    return exert(scene, order, cost_of(stats_of(scene, order.actor, *circumstances), base), circumstances)


def _passes(scene: SonneScene, order: Order, stats: Stats, skill: str) -> bool:
    chance = stats.character.secret(chance_of(stats, skill, order))
    return fateful_test(scene, stats, skill, chance, scene.characters.get(order.target)).passed


def take_stance(scene: SonneScene, order: Order) -> None:
    actor = scene[order.actor]
    if stats_of(scene, actor.id).value(Quantity.STANCE, 1) <= 0:
        raise Refusal("sonne-no-stance", who=actor.who)
    if actor.has("stance"):
        raise Refusal("sonne-already", who=actor.who, condition=Term("condition", "stance"))
    if (stats := _pay(scene, order, _STANCE)) and _passes(scene, order, stats, "fencing"):
        scene.put(scene[actor.id].with_condition(Condition(id="stance")))
        scene.tell(StanceTaken(actor.who))


def foresee(scene: SonneScene, order: Order) -> None:
    target = scene[order.target]
    require_alive(target)
    if target.has("exposed"):
        raise Refusal("sonne-already", who=target.who, condition=Term("condition", "exposed"))
    if (stats := _pay(scene, order, _FORESIGHT)) and _passes(scene, order, stats, "throwing"):
        scene.put(scene[target.id].with_condition(Condition(id="exposed")))
        scene.tell(Foreseen(target.who))


def trip(scene: SonneScene, order: Order) -> None:
    target = scene[order.target]
    require_alive(target)
    if target.has("prone"):
        raise Refusal("sonne-already", who=target.who, condition=Term("condition", "prone"))
    if stats := _pay(scene, order, _TRIP, When.MELEE):
        bonus = Sum().plus(part("modifier"), order.modifier)
        fell = (
            attribute_test(scene, stats, "strength", "hit", bonus=bonus).passed
            and not attribute_test(scene, stats_of(scene, target.id), "strength", "test").passed
            and harm.knock_down(scene, target.id)
        )
        scene.tell(Tripped(stats.character.who, target.who, fell))


def inspect(scene: SonneScene, order: Order) -> None:
    target = stats_of(scene, order.target)
    stats = _pay(scene, order, stats_of(scene, order.actor).value(Quantity.INSPECT_COST, _INSPECT))
    if stats is None:
        return
    skills = ("mechanics", "science") if target.character.machine else ("herbalism", "medicine")
    if stats.value(Quantity.INSPECT_TEST, 1) <= 0 or _passes(scene, order, stats, stats.best_of(*skills)):
        weapons = tuple(weapon.name for weapon in target.character.weapons)
        learned = Inspected(stats.character.who, target.character.who, target.hp, target.max_hp, weapons)
        scene.tell_of(stats.character, learned)


def reload(scene: SonneScene, order: Order) -> None:
    actor, named = scene[order.actor], order.weapon
    candidates = [gear.find_weapon(actor, named)] if named else actor.weapons
    weapon = next((one for one in candidates if one.magazine and actor.state.fired.get(one.name)), None)
    if weapon is None:
        raise Refusal("sonne-nothing-to-reload", who=actor.who)
    if _pay(scene, order, _RELOAD):
        fired = {name: count for name, count in actor.state.fired.items() if name != weapon.name}
        scene.put(scene[actor.id].with_state(fired=fired))
        scene.tell(GearHandled(actor.who, Term("act", "reload"), weapon.name))


def pick_up(scene: SonneScene, order: Order) -> None:
    actor = scene[order.actor]
    if not actor.has("disarmed"):
        raise Refusal("sonne-not-disarmed", who=actor.who)
    if _pay(scene, order, _PICK_UP):
        scene.put(scene[actor.id].without("disarmed"))
        scene.tell(GearHandled(actor.who, Term("act", "pick_up")))


def rummage(scene: SonneScene, order: Order) -> None:
    if stats := exert(scene, order, backpack_cost(stats_of(scene, order.actor))):
        scene.tell(GearHandled(stats.character.who, Term("act", "backpack")))


_TESTED = (SETTLE, *HOUR_OPTIONS)
ACTIONS = (
    Action(Verb.ATTACK, "trip", trip, takes=("modifier",)),
    Action(Verb.ACT, "stance", take_stance, target="none", takes=("modifier",), options=_TESTED),
    Action(Verb.ACT, "foresight", foresee, takes=("modifier",), options=_TESTED),
    Action(Verb.ACT, "inspect", inspect, takes=("modifier",), options=_TESTED),
    Action(Verb.ACT, "reload", reload, target="none", takes=("weapon",)),
    Action(Verb.ACT, "pick_up", pick_up, target="none"),
    Action(Verb.ACT, "backpack", rummage, target="none"),
)
