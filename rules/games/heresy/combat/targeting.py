"""The modifiers of an attack test."""

from typing import Any

from rules.core.options import Flag, Number
from rules.core.orders import Order
from rules.engine.map.positions import metres_to_target, positions_of
from rules.games.heresy import settings
from rules.games.heresy.character.abilities import abilities, qualities
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.character.weapons import range_of
from rules.games.heresy.checks import stated_modifier
from rules.games.heresy.combat.moves import MOVES, Strike
from rules.games.heresy.zones import adjacent_enemies
from rules.text.phrases import Sum, Term, say

POINT_BLANK_METRES = 3
SHOOTING_INTO_MELEE = -20
_GANGING_UP = {2: 10, 3: 20}

UNAWARE = Flag("unaware")
# The options that a map decides, if there is one.
COVER = Number("cover", high=100)
OUTNUMBER = Number("outnumber", 1, low=1, high=100)
INTO_MELEE = Flag("into_melee")
ENGAGED = Flag("engaged")
MAP_OPTIONS = (COVER, OUTNUMBER, INTO_MELEE, ENGAGED)


def volley_options(order: Order) -> dict[str, Any]:
    """Return the order's cover and unaware options as fields of a volley."""
    return {"cover": order.options.get(COVER.id), "unaware": UNAWARE.of(order.options)}


def attack_modifiers(scene: HeresyScene, strike: Strike) -> Sum:
    order, weapon, house_rules = strike.order, strike.weapon, scene.settings
    attacker, target = scene[order.actor], scene[order.target]
    modifiers = stated_modifier(order).plus(Term("move", order.action), strike.move.bonus) + strike.handling
    modifiers += _aim_modifier(scene, strike, attacker) + qualities(weapon).at(house_rules, "attack")
    if order.location:
        modifiers = modifiers.plus(Term("setting", "called_shot"), settings.CALLED_SHOT.of(house_rules))
        modifiers += abilities(attacker).at(house_rules, "called_shot")
    modifiers += abilities(target).at(house_rules, "melee_against" if weapon.melee else "shots_against")
    if weapon.melee:
        odds = min(3, _outnumbering(scene, order))
        return modifiers.plus(say("heresy-ganging-up"), _GANGING_UP.get(odds, 0))
    if is_into_melee(scene, order):
        modifiers = modifiers.plus(say("heresy-into-melee"), SHOOTING_INTO_MELEE)
    return modifiers + _range_modifier(scene, strike, attacker)


def is_aimed(attacker: Acolyte, order: Order) -> bool:
    return order.action == "aimed" or attacker.has("aiming")


def _aim_modifier(scene: HeresyScene, strike: Strike, attacker: Acolyte) -> Sum:
    """Sum the bonus for aiming. An aimed attack's own half action does not add to an earlier aim."""
    if not is_aimed(attacker, strike.order):
        return Sum()
    earlier, weapon = attacker.condition("aiming"), qualities(strike.weapon)
    included = MOVES["aimed"].bonus if strike.order.action == "aimed" else 0
    aim = Sum().plus(Term("condition", "aiming"), max(0, (earlier.value if earlier else 0) - included))
    if quality := weapon.source_of("no_aim"):
        return aim.adjusted_to(quality, -included)
    return aim + weapon.at(scene.settings, "aim")


def _outnumbering(scene: HeresyScene, order: Order) -> int:
    """Count the attackers for each defender."""
    if OUTNUMBER.id in order.options or not positions_of(scene, order.actor, order.target):
        return OUTNUMBER.of(order.options)
    attackers, defenders = (
        {own, *(foe.id for foe in adjacent_enemies(scene, scene[other]))}
        for own, other in ((order.actor, order.target), (order.target, order.actor))
    )
    return len(attackers) // len(defenders)


def opponents_of_target(scene: HeresyScene, order: Order) -> list[int] | None:
    """List those in melee with the target, whom a shot may hit, or None if the map cannot tell."""
    if not positions_of(scene, order.actor, order.target):
        return None
    target = scene[order.target]
    beside = [] if scene.system.is_down(target) else [foe.id for foe in adjacent_enemies(scene, target)]
    return [] if order.actor in beside else beside


def is_into_melee(scene: HeresyScene, order: Order) -> bool:
    if INTO_MELEE.id in order.options:
        return INTO_MELEE.of(order.options)
    return bool(opponents_of_target(scene, order))


def is_engaged(scene: HeresyScene, order: Order) -> bool:
    if ENGAGED.id in order.options:
        return ENGAGED.of(order.options)
    return not order.gm_distance and bool(adjacent_enemies(scene, scene[order.actor]))


def range_band(scene: HeresyScene, strike: Strike) -> Number | None:
    """Return the setting with the modifier for this distance. A pistol fired in melee has none."""
    order, weapon = strike.order, strike.weapon
    metres = None if weapon.melee else metres_to_target(scene, order)
    if metres is None or (weapon.class_ == "pistol" and is_engaged(scene, order)):
        return None
    reach = range_of(scene[order.actor], weapon)
    if metres <= POINT_BLANK_METRES:
        return settings.POINT_BLANK
    if not reach or reach <= 2 * metres <= 4 * reach:
        return None
    if metres < reach:
        return settings.SHORT_RANGE
    return settings.LONG_RANGE if metres <= 3 * reach else settings.EXTREME_RANGE


def is_far(band: Number | None) -> bool:
    return band in (settings.LONG_RANGE, settings.EXTREME_RANGE)


def _range_modifier(scene: HeresyScene, strike: Strike, attacker: Acolyte) -> Sum:
    if (band := range_band(scene, strike)) is None:
        return Sum()
    modifier = Sum().plus(Term("setting", band.id), band.of(scene.settings))
    talent = abilities(attacker).source_of("no_range_penalty")
    return modifier.adjusted_to(talent, 0) if talent and is_far(band) else modifier
