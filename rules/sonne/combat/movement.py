"""Walking, running and getting up. The GM keeps the map; the bot counts the cost."""

from dataclasses import dataclass

from rules.core.character import Condition
from rules.core.options import Number
from rules.core.orders import Order, Verb
from rules.core.phrases import Event, Refusal, Who
from rules.core.system import Action
from rules.sonne.character.stats import Stats
from rules.sonne.effort import cost_of
from rules.sonne.rolls import SonneScene, stats_of
from rules.sonne.vocabulary import DESTROYED, LEGS, Quantity
from rules.table.points import spend

HEXES = Number("hexes", 1, 1, 100)
_WALK, _RUN, _STAND = 2, 1, 3


@dataclass(frozen=True)
class Moved(Event):
    who: Who
    hexes: int
    gait: str


@dataclass(frozen=True)
class StoodUp(Event):
    who: Who


def crawls(stats: Stats) -> bool:
    character = stats.character
    legless = all(character.limb(leg) >= DESTROYED for leg in LEGS)
    return legless or character.limb("groin") >= DESTROYED or character.has("prone")


def cost_of_moving(scene: SonneScene, stats: Stats, hexes: int, *, running: bool) -> int:
    character = stats.character
    if running:
        if crawls(stats) or any(character.limb(leg) >= DESTROYED for leg in LEGS):
            scene.object(Refusal("sonne-cannot-run", who=character.who, prone=character.has("prone")))
        if character.load > stats.carry:
            scene.object(Refusal("sonne-overloaded", who=character.who))
    return hexes * max(1, stats.value(Quantity.MOVE_COST, _RUN if running else _WALK))


def move(scene: SonneScene, order: Order) -> None:
    stats, running = stats_of(scene, order.actor), order.action == "run"
    hexes = order.distance or HEXES.of(order.options)
    mover = spend(scene, stats.character, cost_of_moving(scene, stats, hexes, running=running))
    if running:
        scene.put(mover.with_condition(Condition(id="running")))
    scene.tell(Moved(mover.who, hexes, "run" if running else "crawl" if crawls(stats) else "walk"))


def stand(scene: SonneScene, order: Order) -> None:
    stats = stats_of(scene, order.actor)
    if not stats.character.has("prone"):
        raise Refusal("sonne-not-prone", who=stats.character.who)
    risen = scene.put(spend(scene, stats.character, cost_of(stats, _STAND)).without("prone", "running"))
    scene.tell(StoodUp(risen.who))


ACTIONS = (
    Action(Verb.ACT, "move", move, target="none", takes=("distance",), options=(HEXES,)),
    Action(Verb.ACT, "run", move, target="none", takes=("distance",), options=(HEXES,)),
    Action(Verb.ACT, "stand", stand, target="none"),
)
