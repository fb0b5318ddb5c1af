"""The pages of `/rule`, each with where its rules come from and the settings that change them."""

from typing import Any

from rules.core.options import Option
from rules.core.system import Topic
from rules.games.sonne import settings as house
from rules.text.phrases import Term

WRITTEN, READING, FALLOUT, HOUSE = "written", "reading", "fallout", "house"

# The page that explains each condition.
_CONDITIONS = {
    "conditions": (
        *("shock", "winded", "pain_shock", "stunned", "unconscious"),
        *("prone", "disarmed", "blind", "drunk", "no_glasses"),
    ),
    "bleeding": ("bleeding",),
    "dying": ("dying", "dead", "weakened"),
    "bandages": ("mummified", "loosened"),
    "operations": ("antidote", "susceptible"),
    "drugs": ("overdose",),
    "food": ("overfed",),
    "manoeuvres": ("stance", "exposed"),
    "movement": ("running",),
}


def _topic(name: str, basis: tuple[str, ...], *settings: Option[Any]) -> Topic:
    covers = tuple(Term("condition", condition) for condition in _CONDITIONS.get(name, ()))
    return Topic(name, basis, tuple(setting.id for setting in settings), covers=covers)


TOPICS = (
    _topic("checks", (READING, FALLOUT, HOUSE)),
    _topic(
        "attributes",
        (WRITTEN, FALLOUT, HOUSE),
        house.ATTRIBUTE_POINTS,
        house.TRAITS_ALLOWED,
        house.TAGS_ALLOWED,
    ),
    _topic("low_attributes", (WRITTEN, READING)),
    _topic("skills", (WRITTEN, READING), house.TAG_BONUS),
    _topic("levels", (WRITTEN, READING, FALLOUT)),
    _topic("learning", (WRITTEN, READING)),
    _topic("traits", (WRITTEN, READING)),
    _topic("more_traits", (WRITTEN, READING)),
    _topic("perks", (WRITTEN, READING)),
    _topic("custom_perks", (READING,)),
    _topic("action_points", (FALLOUT, HOUSE)),
    _topic("movement", (WRITTEN, READING, HOUSE)),
    _topic("attack", (WRITTEN, READING), house.LOCATION_DIE),
    _topic("range", (WRITTEN, READING), house.CLOSE_RANGE),
    _topic("damage", (WRITTEN, READING, HOUSE), house.POWER_FROM_HIT),
    _topic("criticals", (WRITTEN, READING)),
    _topic("chains", (WRITTEN, READING)),
    _topic("conditions", (WRITTEN, HOUSE)),
    _topic("limbs", (WRITTEN, READING)),
    _topic("bleeding", (WRITTEN, HOUSE)),
    _topic("dying", (WRITTEN, READING, HOUSE)),
    _topic("bursts", (WRITTEN, HOUSE), house.BURST_SHARE),
    _topic("manoeuvres", (WRITTEN, READING, HOUSE)),
    _topic("weapons", (WRITTEN, FALLOUT)),
    _topic("aid", (WRITTEN, READING, HOUSE)),
    _topic("dressing", (WRITTEN, READING), house.LUCKY_TREATMENT),
    _topic("bandages", (WRITTEN, READING), house.BANDAGE_RATE),
    _topic("operations", (WRITTEN, READING, HOUSE), house.LUCKY_TREATMENT, house.PURGE_ROLL),
    _topic("drugs", (WRITTEN, READING, HOUSE)),
    _topic("food", (WRITTEN, READING, HOUSE)),
    _topic("robots", (HOUSE,)),
    _topic("recovery", (WRITTEN, FALLOUT, HOUSE), house.BANDAGE_HEALING),
    _topic("poison", (FALLOUT, HOUSE)),
    _topic("radiation", (WRITTEN, FALLOUT, HOUSE), house.RADIATION_SICKNESS, house.PURGE_ROLL),
    _topic("dealings", (WRITTEN, READING)),
    _topic("bestiary", (WRITTEN, HOUSE), house.CREATURE_EVASION),
)
