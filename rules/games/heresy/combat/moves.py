"""The attack moves, and splitting an order into single strikes."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Literal

from rules.core.options import Pick, Text
from rules.core.orders import Order
from rules.engine.game_data import GameData
from rules.games.heresy import settings
from rules.games.heresy.character.abilities import Switch, abilities
from rules.games.heresy.character.sheet import ARMS, Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import ARMOURY, UNARMED, hands_for, rate_of, two_handed
from rules.games.heresy.content import DATA
from rules.text.glossary import id_of
from rules.text.names import fold, unknown_name_refusal
from rules.text.phrases import Refusal, Sum, say
from rules.text.strict_yaml import load_data

OFF_HAND = TWO_WEAPONS = -20
_MODES = ("standard", "semi", "full")

SECOND = Text("second", suggest=lambda actor: [item.name for item in actor.weapons if not two_handed(item)])
SECOND_TARGET = Text("second_target")
MODE = Pick("mode", "standard", kind="move", among=_MODES)
SECOND_MODE = Pick("second_mode", "standard", kind="move", among=_MODES)


class Move(GameData):
    cost: int
    bonus: int = 0
    melee_only: bool = False
    fire: Literal["semi", "full"] | None = None
    degrees_per_hit: int = 0
    strikes: int = 1
    needs: Switch | None = None


class _Combat(GameData):
    moves: Mapping[str, Move]
    locations: Mapping[int, str]
    later_hits: Mapping[str, tuple[str, ...]]


COMBAT = _Combat.model_validate(load_data(DATA / "combat.yaml"))
MOVES = COMBAT.moves


@dataclass(frozen=True)
class Strike:
    """One attack test. Its order names its own target and move."""

    order: Order
    weapon: Weapon
    arms: tuple[str, ...]
    handling: Sum  # the off-hand and two-weapon modifiers

    @classmethod
    def single(cls, attacker: Acolyte, weapon: Weapon, order: Order) -> "Strike":
        arms = hands_for(attacker, weapon)
        awkward = arms == ARMS[1:] and not abilities(attacker).source_of("no_off_hand")
        return cls(order, weapon, arms, Sum.of(say("heresy-off-hand"), OFF_HAND) if awkward else Sum())

    @property
    def move(self) -> Move:
        return MOVES[self.order.action]

    @property
    def shots(self) -> int:
        """The number of shots, or 0 if the weapon cannot be used for this move."""
        if not self.weapon.firearm:
            return 0 if self.move.fire else 1
        rate = rate_of(self.weapon)
        return {"semi": rate.semi, "full": rate.full, None: rate.single}[self.move.fire]


def strikes_of(scene: HeresyScene, order: Order) -> list[Strike]:
    attacker, count = scene[order.actor], MOVES[order.action].strikes
    weapon = ARMOURY.named(attacker, order.weapon)
    if order.action != "both_hands" and not SECOND.of(order.options):
        strike, other = Strike.single(attacker, weapon, order), _second_target(scene, order)
        last = strike if other == order.target else replace(strike, order=replace(order, target=other))
        return [*[strike] * (count - 1), last]
    pair = weapon, _second_weapon(scene, order, weapon)
    first = replace(order, action=MODE.of(order.options)) if order.action == "both_hands" else order
    second = replace(order, action=SECOND_MODE.of(order.options), target=_second_target(scene, order))
    main, off = _two_weapon_modifiers(scene, attacker, pair)
    if pair[0].off_hand and not pair[1].off_hand:
        return [*[Strike(first, pair[0], ARMS[1:], off)] * count, Strike(second, pair[1], ARMS[:1], main)]
    return [*[Strike(first, pair[0], ARMS[:1], main)] * count, Strike(second, pair[1], ARMS[1:], off)]


def _second_weapon(scene: HeresyScene, order: Order, first: Weapon) -> Weapon:
    attacker = scene[order.actor]
    offered = [*ARMOURY.in_hand(attacker), *ARMOURY.usable(attacker)]
    if text := SECOND.of(order.options):
        name = scene.system.glossary.choose("weapon", text, ARMOURY.labels(attacker))
        offered = [ARMOURY.named(attacker, id_of(name))]
    else:
        offered = [weapon for weapon in offered if weapon != UNARMED and not weapon.consumable]
    second = next((weapon for weapon in offered if weapon != first and not two_handed(weapon)), None)
    if second is None or two_handed(first):
        raise Refusal("heresy-needs-two-weapons", who=attacker.who)
    return second


def _second_target(scene: HeresyScene, order: Order) -> int:
    if not (text := SECOND_TARGET.of(order.options)):
        return order.target
    known = {
        fold(other.name): other for other in scene.characters.values() if scene.by_gm or not other.hidden
    }
    if fold(text) not in known:
        raise unknown_name_refusal("character", text, {key: other.name for key, other in known.items()})
    return known[fold(text)].id


def _two_weapon_modifiers(
    scene: HeresyScene, attacker: Acolyte, pair: tuple[Weapon, Weapon]
) -> tuple[Sum, Sum]:
    """Return the modifiers for the main hand and the off hand."""
    able, label = abilities(attacker), say("heresy-two-weapons")
    if all(able.source_of("pairs_melee" if weapon.melee else "pairs_ranged") for weapon in pair):
        pistols = ("two_pistols",) if all(weapon.class_ == "pistol" for weapon in pair) else ()
        trained = Sum.of(label, TWO_WEAPONS) + able.at(scene.settings, "two_weapons", *pistols)
        return trained, trained
    main = Sum().plus(label, settings.UNTRAINED_MAIN_HAND.of(scene.settings))
    if able.source_of("no_off_hand"):
        return main, main
    return main, main.adjusted_to(say("heresy-off-hand"), settings.UNTRAINED_OFF_HAND.of(scene.settings))
