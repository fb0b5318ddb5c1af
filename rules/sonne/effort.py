"""What stands between an order and its test: action points, a run just made, and a wandering mind."""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.core.options import Flag
from rules.core.orders import Order
from rules.core.phrases import Event, Refusal, Sum, Who
from rules.sonne.character.stats import Stats
from rules.sonne.rolls import SonneScene, attribute_test, stats_of
from rules.sonne.vocabulary import Quantity, When, part
from rules.table.points import spend, work_on

NIGHT, DAY = Flag("night"), Flag("day")
SETTLE = Flag("settle")
HOUR_OPTIONS = (NIGHT, DAY)
HURRIED = "hurried"  # a circumstance: the first action after a run
_SETTLING_COST, _HURRIED_PENALTY = 2, 20


@dataclass(frozen=True)
class FlawStruck(Event):
    who: Who
    flaw: str


def acting(scene: SonneScene, order: Order, circumstances: Iterable[str] = ()) -> Stats:
    """The actor's numbers, at the hour that the order names, if it names one."""
    hours = [When(option.id) for option in HOUR_OPTIONS if option.of(order.options)]
    if len(hours) > 1:
        raise Refusal("sonne-day-or-night")
    return stats_of(scene, order.actor, *circumstances, *hours)


def cost_of(stats: Stats, base: int) -> int:
    return max(1, stats.value(Quantity.ACTION_COST, base))


def exert(
    scene: SonneScene,
    order: Order,
    cost: int,
    circumstances: Iterable[str] = (),
    *,
    ran: bool = False,
    long: bool = False,
) -> Stats | None:
    """Pay for an action. Returns the actor ready to roll, or None if it does not happen now."""
    actor = scene[order.actor]
    ran = ran or actor.has("running")
    settles = ran and SETTLE.of(order.options)
    cost += _SETTLING_COST if settles else 0
    if not long:
        spend(scene, actor, cost)
    elif not work_on(scene, order, cost):
        return None
    # With no turns to count, a stance lasts until its holder does something else.
    scene.put(scene[order.actor].without("running", *(() if actor.fighter else ("stance",))))
    stats = acting(scene, order, (*circumstances, *([HURRIED] if ran and not settles else [])))
    return stats if concentrates(scene, stats) else None


def at_leisure(scene: SonneScene, order: Order) -> Stats:
    """The actor, about to begin work that takes minutes or hours."""
    if (actor := scene[order.actor]).fighter:
        scene.object(Refusal("sonne-not-in-a-fight", who=actor.who))
    return acting(scene, order)


def concentrates(scene: SonneScene, stats: Stats) -> bool:
    return overcomes(scene, stats, "perception", "intelligence", "distracted")


def overcomes(scene: SonneScene, stats: Stats, low: str, test: str, flaw: str) -> bool:
    """Someone with this attribute low must pass a test of another."""
    if low not in stats.low_attributes or attribute_test(scene, stats, test, "flaw").passed:
        return True
    scene.tell(FlawStruck(stats.character.who, flaw))
    return False


def chance_of(stats: Stats, skill: str, order: Order) -> Sum:
    """For any test but an attack's, where hurry raises the target's armour class instead."""
    hurry = _HURRIED_PENALTY if stats.is_under(HURRIED) else 0
    return stats.chance(skill).plus(part("run"), -hurry).plus(part("modifier"), order.modifier)
