"""One strike, from the attack test to its hits."""

from dataclasses import replace
from typing import Any

from rules.engine.map.positions import positions_of
from rules.games.heresy import settings
from rules.games.heresy.action_costs import MISSED, SHOT_AT
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import HeresyScene
from rules.games.heresy.character.weapons import blast_of, is_flamer
from rules.games.heresy.checks import Result, take_test
from rules.games.heresy.combat import targeting
from rules.games.heresy.combat.areas import burn_cone, explode_on_target, scatter
from rules.games.heresy.combat.damage import has_fury
from rules.games.heresy.combat.firing import AttackFellWide, fire, resolve_malfunction
from rules.games.heresy.combat.locations import hit_locations, location_of, reversed_digits
from rules.games.heresy.combat.moves import Strike
from rules.games.heresy.combat.reactions import defend
from rules.games.heresy.combat.suppression import suppress, unpin, zone_of
from rules.games.heresy.combat.volley import Volley, distribute_hits
from rules.text.phrases import Event, Mark, Name, Sum, Term, Who, say

_CERTAIN = 100
_MAX_ACCURATE_DICE = 2


class AttackBegun(Event):
    who: Who
    target: Who
    weapon: Name
    move: Term


class HitsScored(Event):
    mark = Mark.SUCCESS

    roll: int
    location: Term
    hits: int
    digits: str | None  # what chose the location, unless it was called


class HelplessStruck(Event):
    who: Who


class ShotStrayed(Event):
    """A shot that hits someone else in the melee."""


def make_strike(scene: HeresyScene, strike: Strike, *, free: bool = False) -> None:
    """Resolve a strike. A `free` one uses no ammunition."""
    order, weapon = strike.order, strike.weapon
    if order.action == "suppress":
        positions = positions_of(scene, order.actor, order.target)
        zone = zone_of(weapon, *positions) if positions else None
        suppress(scene, strike, zone, Sum.of(Term("move", order.action), strike.move.bonus))
        return
    _update_pinning(scene, strike)
    shots = fire(scene, strike, free=free)
    if is_flamer(weapon):
        scene.put(scene[order.actor].without_conditions("aiming"))
        burn_cone(scene, order, _volley(scene, strike, ("body",)))
        return
    result, aimed = attack_test(scene, strike), targeting.is_aimed(scene[order.actor], order)
    scene.put(scene[order.actor].without_conditions("aiming"))
    if resolve_malfunction(scene, strike, result.roll):
        return
    if result.passed:
        _resolve_hits(scene, strike, result, _count_hits(scene, strike, result, shots), aimed=aimed)
    else:
        _miss(scene, strike, result)


def _update_pinning(scene: HeresyScene, strike: Strike) -> None:
    order = strike.order
    if strike.weapon.melee:
        unpin(scene, scene[order.actor])
        unpin(scene, scene[order.target])
    elif (target := scene[order.target]).has("pinned"):
        scene.put(target.with_notes(**{SHOT_AT: 1}))


def _always_hits(scene: HeresyScene, strike: Strike) -> bool:
    return strike.weapon.melee and abilities(scene[strike.order.target]).source_of("helpless") is not None


def attack_test(scene: HeresyScene, strike: Strike) -> Result:
    """Roll to hit. In melee against a helpless target, the die only gives the location."""
    attacker, target = scene[strike.order.actor], scene[strike.order.target]
    if _always_hits(scene, strike):
        scene.tell(HelplessStruck(target.who))
        return Result(scene.dice(attacker, target).roll(100, "hit"), _CERTAIN, passed=True, degrees=0)
    skill, modifiers = "ws" if strike.weapon.melee else "bs", targeting.attack_modifiers(scene, strike)
    return take_test(scene, attacker, skill, "hit", modifiers, target=target, limbs=strike.arms)


def _volley(scene: HeresyScene, strike: Strike, locations: tuple[str, ...], **rest: Any) -> Volley:
    return Volley.from_attack(
        scene[strike.order.actor], strike.weapon, locations, **targeting.volley_options(strike.order), **rest
    )


def _count_hits(scene: HeresyScene, strike: Strike, result: Result, shots: int) -> int:
    hits = 1 + (result.degrees // strike.move.degrees_per_hit if strike.move.degrees_per_hit else 0)
    if settings.BURST_CAP.of(scene.settings):
        hits = min(hits, shots)
    if "scatter" in strike.weapon.qualities and targeting.range_band(scene, strike) is settings.POINT_BLANK:
        hits += result.degrees // 2
    return hits


def _resolve_hits(scene: HeresyScene, strike: Strike, result: Result, hits: int, *, aimed: bool) -> None:
    order, weapon = strike.order, strike.weapon
    strays = hits > 1 and _may_stray(scene, strike)
    first = order.location or location_of(result.roll)
    digits = None if order.location else reversed_digits(result.roll)
    scene.tell(HitsScored(result.roll, Term("location", first), hits, digits))
    suits = "accurate" in weapon.qualities and weapon.class_ == "basic" and not strike.move.fire
    accurate = suits and settings.ACCURATE_DAMAGE.of(scene.settings)
    volley = _volley(
        scene,
        strike,
        hit_locations(first, hits - strays, scene.settings),
        fury_chance=result.chance if has_fury(scene, scene[order.actor]) else None,
        helpless=_always_hits(scene, strike),
        spread_out="scatter" in weapon.qualities and targeting.is_far(targeting.range_band(scene, strike)),
        accurate_dice=min(_MAX_ACCURATE_DICE, result.degrees // 2) if aimed and accurate else 0,
    )
    if blast_of(weapon) is None:
        defend(scene, volley, scene[order.target])
    else:
        explode_on_target(scene, order, volley)
    if strays:
        _hit_bystander(scene, strike)


def _miss(scene: HeresyScene, strike: Strike, result: Result) -> None:
    order, weapon = strike.order, strike.weapon
    scene.tell(AttackFellWide(result.roll, jammed=False))
    if weapon.stacks or blast_of(weapon) is not None:
        scatter(scene, order, _volley(scene, strike, ("",)))
    elif result.roll <= result.chance - targeting.SHOOTING_INTO_MELEE and _may_stray(scene, strike):
        _hit_bystander(scene, strike)
    else:
        scene.put(scene[order.actor].with_notes(**{MISSED: 1}))


def _may_stray(scene: HeresyScene, strike: Strike) -> bool:
    allowed = settings.STRAY_INTO_MELEE.of(scene.settings) and not strike.weapon.melee
    return allowed and targeting.is_into_melee(scene, strike.order)


def _hit_bystander(scene: HeresyScene, strike: Strike) -> None:
    order = strike.order
    scene.tell(ShotStrayed())
    volley = replace(_volley(scene, strike, ("",)), cover=None)
    prompt = say("heresy-ask-melee", who=scene[order.target].who)
    distribute_hits(
        scene, volley, targeting.opponents_of_target(scene, order) or None, prompt, spared=(order.target,)
    )
