"""Action point costs, and what may spoil an action before its test: a recent run or a low attribute."""

from collections.abc import Callable, Iterable
from functools import partial

from rules.core.options import Flag
from rules.core.orders import Order
from rules.core.system import Action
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

tested_action = partial(Action, takes=("modifier",), options=HOUR_OPTIONS)


class FlawStruck(Event):
    who: Who
    flaw: str


def actor_stats(scene: SonneScene, order: Order, circumstances: Iterable[str] = ()) -> Stats:
    """Get the actor's stats, at the time of day that the order names, if any."""
    hours = [When(option.id) for option in HOUR_OPTIONS if option.of(order.options)]
    if len(hours) > 1:
        raise Refusal("sonne-day-or-night")
    return stats_of(scene, order.actor, *circumstances, *hours)


def modified_cost(stats: Stats, base: int) -> int:
    return max(1, stats.value(Quantity.ACTION_COST, base))


def add_settling_cost(scene: SonneScene, order: Order, cost: int, *, ran: bool = False) -> int:
    """Add the cost of catching one's breath after a run, if the order asks for it."""
    settles = (ran or scene[order.actor].has("running")) and SETTLE.of(order.options)
    return cost + (_SETTLING_COST if settles else 0)


def fixed_cost(base: int, *circumstances: str) -> Callable[[SonneScene, Order], int]:
    """Make the `cost` function of an action whose price before traits and perks is `base`."""
    return lambda scene, order: add_settling_cost(
        scene, order, modified_cost(stats_of(scene, order.actor, *circumstances), base)
    )


def backpack_points(stats: Stats) -> int:
    return stats.value(Quantity.BACKPACK_COST, _BACKPACK)


def backpack_cost(scene: SonneScene, order: Order) -> int:
    return fixed_cost(backpack_points(stats_of(scene, order.actor)))(scene, order)


def drawing_cost(stats: Stats, weapon: Weapon) -> int:
    """Get the cost of drawing a weapon: nothing for the two that are ready, else the backpack's."""
    return backpack_points(stats) if ARMOURY.must_draw(stats.character, weapon) else 0


def begin_action(
    scene: SonneScene, order: Order, circumstances: Iterable[str] = (), *, ran: bool = False
) -> Stats | None:
    """Begin a paid action. Return the actor's stats, or None if they fail to concentrate."""
    actor = scene[order.actor]
    hurried = (ran or actor.has("running")) and not SETTLE.of(order.options)
    # With no turns to count, a stance lasts until its holder does something else.
    scene.put(actor.without_conditions("running", *(() if actor.fighter else ("stance",))))
    stats = actor_stats(scene, order, (*circumstances, *([HURRIED] if hurried else [])))
    return stats if concentrates(scene, stats) else None


def with_concentration(carry_out: Callable[[SonneScene, Order], None]) -> Callable[[SonneScene, Order], None]:
    """Wrap an action that needs concentration but has no test of its own."""
    return lambda scene, order: carry_out(scene, order) if begin_action(scene, order) else None


def require_no_fight(scene: SonneScene, order: Order) -> None:
    """Object to work of minutes or hours during a fight."""
    if (actor := scene[order.actor]).fighter:
        scene.refuse_unless_gm(Refusal("sonne-not-in-a-fight", who=actor.who))


def concentrates(scene: SonneScene, stats: Stats) -> bool:
    return passes_flaw_test(scene, stats, "perception", "intelligence", "distracted")


def passes_flaw_test(scene: SonneScene, stats: Stats, low: str, test: str, flaw: str) -> bool:
    """Roll the attribute `test` if the attribute `low` is low, and return whether the action goes on."""
    if low not in stats.innate.low_attributes or attribute_test(scene, stats, test, "flaw").passed:
        return True
    scene.tell(FlawStruck(stats.character.who, flaw))
    return False


def skill_chance(stats: Stats, skill: str, order: Order) -> Sum:
    """Get the chance of a skill test. Attacks differ: there, hurry raises the target's armour class."""
    hurry = _HURRIED_PENALTY if stats.is_under(HURRIED) else 0
    return stats.chance(skill).plus(part("run"), -hurry).plus(part("modifier"), order.modifier)
