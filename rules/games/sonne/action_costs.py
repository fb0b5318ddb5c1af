"""What stands between an order and its test: action points, a run just made, and a wandering mind."""

from collections.abc import Callable, Iterable

from rules.core.options import Flag
from rules.core.orders import Order
from rules.games.sonne.character.gear import ARMOURY
from rules.games.sonne.character.sheet import Weapon
from rules.games.sonne.character.stats import Stats
from rules.games.sonne.rolls import SonneScene, attribute_test, stats_of
from rules.games.sonne.vocabulary import Quantity, When, part
from rules.text.phrases import Event, Refusal, Sum, Who

NIGHT, DAY = Flag("night"), Flag("day")
SETTLE = Flag("settle")
HOUR_OPTIONS = (NIGHT, DAY)
HURRIED = "hurried"  # a circumstance: the first action after a run
_SETTLING_COST, _HURRIED_PENALTY, _BACKPACK = 2, 20, 4


class FlawStruck(Event):
    who: Who
    flaw: str


def acting(scene: SonneScene, order: Order, circumstances: Iterable[str] = ()) -> Stats:
    """The actor's numbers, at the hour that the order names, if it names one."""
    hours = [When(one.id) for one in HOUR_OPTIONS if one.of(order.options)] if order.options else []
    if len(hours) > 1:
        raise Refusal("sonne-day-or-night")
    return stats_of(scene, order.actor, *circumstances, *hours)


def cost_of(stats: Stats, base: int) -> int:
    return max(1, stats.value(Quantity.ACTION_COST, base))


def with_settling(scene: SonneScene, order: Order, cost: int, *, ran: bool = False) -> int:
    """The cost, and that of catching one's breath after a run if the order asks for it."""
    settles = (ran or scene[order.actor].has("running")) and SETTLE.of(order.options)
    return cost + (_SETTLING_COST if settles else 0)


def costing(base: int, *circumstances: str) -> Callable[[SonneScene, Order], int]:
    """The `cost` of an action with a fixed price, before traits and perks."""
    return lambda scene, order: with_settling(
        scene, order, cost_of(stats_of(scene, order.actor, *circumstances), base)
    )


def backpack_points(stats: Stats) -> int:
    return stats.value(Quantity.BACKPACK_COST, _BACKPACK)


def backpack_cost(scene: SonneScene, order: Order) -> int:
    return costing(backpack_points(stats_of(scene, order.actor)))(scene, order)


def drawing_cost(stats: Stats, weapon: Weapon) -> int:
    """Two weapons are ready. Any other comes out of the backpack."""
    return backpack_points(stats) if ARMOURY.must_draw(stats.character, weapon) else 0


def exert(
    scene: SonneScene, order: Order, circumstances: Iterable[str] = (), *, ran: bool = False
) -> Stats | None:
    """Begin an action that is paid for. Returns the actor ready to roll, or None if their mind wanders."""
    actor = scene[order.actor]
    hurried = (ran or actor.has("running")) and not SETTLE.of(order.options)
    # With no turns to count, a stance lasts until its holder does something else.
    scene.put(actor.without("running", *(() if actor.fighter else ("stance",))))
    stats = acting(scene, order, (*circumstances, *([HURRIED] if hurried else [])))
    return stats if concentrates(scene, stats) else None


def exerting(carry_out: Callable[[SonneScene, Order], None]) -> Callable[[SonneScene, Order], None]:
    """For an action that needs attention but rolls nothing."""
    return lambda scene, order: carry_out(scene, order) if exert(scene, order) else None


def require_leisure(scene: SonneScene, order: Order) -> None:
    """For work that takes minutes or hours."""
    if (actor := scene[order.actor]).fighter:
        scene.object(Refusal("sonne-not-in-a-fight", who=actor.who))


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
