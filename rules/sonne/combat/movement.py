"""Walking, running and getting up. The GM keeps the map; the bot counts the cost."""

from rules.core.character import PRONE, Condition
from rules.core.options import Number
from rules.core.orders import Order, Verb
from rules.core.phrases import Event, Refusal, Who
from rules.core.system import Action
from rules.sonne.character.stats import Stats
from rules.sonne.effort import costing
from rules.sonne.rolls import SonneScene, stats_of
from rules.sonne.vocabulary import DESTROYED, LEGS, Quantity
from rules.table.conditions import only_while
from rules.table.movement import stand

HEXES = Number("hexes", 1, 1, 100)
_WALK, _RUN, _STAND = 2, 1, 3


class Moved(Event):
    who: Who
    hexes: int
    gait: str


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


def _hexes(order: Order) -> int:
    return order.distance or HEXES.of(order.options)


def _cost(scene: SonneScene, order: Order) -> int:
    return cost_of_moving(scene, stats_of(scene, order.actor), _hexes(order), running=order.action == "run")


def move(scene: SonneScene, order: Order) -> None:
    stats, running = stats_of(scene, order.actor), order.action == "run"
    if running:
        scene.put(stats.character.with_condition(Condition(id="running")))
    gait = "run" if running else "crawl" if crawls(stats) else "walk"
    scene.tell(Moved(stats.character.who, _hexes(order), gait))


def _get_up(scene: SonneScene, order: Order) -> None:
    scene.put(scene[order.actor].without("running"))
    stand(scene, order)


ACTIONS = (
    Action(Verb.ACT, "move", move, cost=_cost, target="none", takes=("distance",), options=(HEXES,)),
    Action(Verb.ACT, "run", move, cost=_cost, target="none", takes=("distance",), options=(HEXES,)),
    Action(Verb.ACT, "stand", _get_up, only_while(PRONE), costing(_STAND), target="none"),
)
