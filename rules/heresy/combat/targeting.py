"""The ways to attack, what helps or hinders them, and where their hits land."""

from collections.abc import Mapping
from typing import Literal

from rules.core.orders import Choices, Order
from rules.core.phrases import Refusal, Sum, Term
from rules.core.strict_yaml import load_data
from rules.heresy import settings
from rules.heresy.character.sheet import Acolyte, HeresyScene, Weapon
from rules.heresy.character.weapons import ARMOURY
from rules.heresy.checks import stated_modifier
from rules.heresy.content import DATA
from rules.table.content import Content

STUNNED_TARGET = 20
POINT_BLANK_METRES = 3
FURTHEST = 4  # times the weapon's range


class Move(Content):
    cost: int
    bonus: int = 0
    melee_only: bool = False
    fire: Literal["semi", "full"] | None = None
    degrees_per_hit: int = 0


class _Combat(Content):
    moves: Mapping[str, Move]
    locations: Mapping[int, str]
    later_hits: Mapping[str, tuple[str, ...]]


_COMBAT = _Combat.model_validate(load_data(DATA / "combat.yaml"))
MOVES = _COMBAT.moves


def attack_modifiers(scene: HeresyScene, order: Order, attacker: Acolyte, weapon: Weapon) -> Sum:
    modifiers = stated_modifier(order).plus(Term("move", order.action), MOVES[order.action].bonus)
    # The aimed attack has its own half action of aiming, which does not add to an earlier one.
    if aim := attacker.condition("aiming"):
        included = MOVES["aimed"].bonus if order.action == "aimed" else 0
        modifiers = modifiers.plus(Term("condition", "aiming"), max(0, aim.value - included))
    if order.location:
        modifiers = modifiers.plus(Term("setting", "called_shot"), settings.CALLED_SHOT.of(scene.settings))
    if scene[order.target].has("stunned"):
        modifiers = modifiers.plus(Term("condition", "stunned"), STUNNED_TARGET)
    if order.distance is not None and not weapon.melee:
        modifiers += _range_modifier(scene, weapon, order.distance)
    return modifiers


def _range_modifier(scene: HeresyScene, weapon: Weapon, metres: int) -> Sum:
    reach = weapon.range
    if reach and metres > FURTHEST * reach:
        scene.object(Refusal("heresy-out-of-range", weapon=ARMOURY.label(weapon), metres=FURTHEST * reach))
    if metres <= POINT_BLANK_METRES:
        band = settings.POINT_BLANK
    elif not reach or reach <= 2 * metres <= 4 * reach:
        return Sum()
    elif metres < reach:
        band = settings.SHORT_RANGE
    else:
        band = settings.LONG_RANGE if metres <= 3 * reach else settings.EXTREME_RANGE
    return Sum().plus(Term("setting", band.id), band.of(scene.settings))


def reversed_digits(roll: int) -> str:
    """5 is 05 and gives 50, and 100 is 00 both ways."""
    return f"{roll % 100:02}"[::-1]


def location_of(roll: int) -> str:
    number = int(reversed_digits(roll)) or 100
    return _COMBAT.locations[min(top for top in _COMBAT.locations if number <= top)]


def hit_locations(first: str, hits: int, house_rules: Choices) -> tuple[str, ...]:
    """Later hits on a limb take the first hit's side, or else the right."""
    if not settings.BURST_SPREAD.of(house_rules):
        return (first,) * hits
    side, _, part = first.rpartition("_")
    pattern = _COMBAT.later_hits[part]
    later = (pattern[min(index, len(pattern) - 1)] for index in range(hits - 1))
    return (first, *(f"{side or 'right'}_{part}" if part in ("arm", "leg") else part for part in later))
