"""Which actions are worth offering in the panel."""

from rules.core.orders import Order
from rules.games.sonne.rolls import SonneScene, stats_of

_IN_A_FIGHT = ("stance", "foresight")
_CRAFTS = {"brew": "herbalism", "curse": "shamanism"}
_EVEN_CHANCE = 50


def can_matter(scene: SonneScene, order: Order) -> bool:
    if skill := _CRAFTS.get(order.action):
        stats = stats_of(scene, order.actor)
        return stats.is_tagged(skill) or stats.skill(skill) >= _EVEN_CHANCE
    if order.action in _IN_A_FIGHT:
        return scene[order.actor].fighter is not None
    # Giving, taking and using charge for the backpack by themselves.
    return order.action != "backpack"
