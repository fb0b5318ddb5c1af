"""Attack orders: their checks, their cost, and making their strikes in turn."""

from dataclasses import replace
from typing import Any

from rules.core.maps.battle_map import TOUCH
from rules.core.options import Option
from rules.core.orders import Order, Verb
from rules.core.system import Action, Argument
from rules.engine.map.positions import cells_between, metres_to_target, positions_of
from rules.engine.map.reach import out_of_reach
from rules.engine.map.routes import with_charge_destination
from rules.engine.weapons import is_dropped
from rules.games.heresy import settings
from rules.games.heresy.action_costs import ATTACKED, EXPOSED, FREE_ATTACK, FULL, HALF
from rules.games.heresy.body.death import require_alive
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.sheet import LOCATIONS, Acolyte, HeresyScene, Weapon
from rules.games.heresy.character.weapons import ARMOURY, is_flamer, range_of, two_handed
from rules.games.heresy.combat import moves, targeting
from rules.games.heresy.combat.firing import burn_if_scalding, why_unusable
from rules.games.heresy.combat.movement import make_move, require_able_to_run
from rules.games.heresy.combat.moves import MOVES, Strike, strikes_of
from rules.games.heresy.combat.strike import AttackBegun, make_strike
from rules.text.phrases import Event, Phrase, Refusal, Term, say

FURTHEST = 4  # times the weapon's range
_MAX_METRES_BETWEEN_TARGETS = 10
_SWIFT_SKILL = 35


class CircumstancesStated(Event):
    """The circumstances that an order states and no sheet records."""

    claims: tuple[Phrase, ...]


def _check(scene: HeresyScene, order: Order) -> Order:
    attacker, order = scene[order.actor], _with_weapon(scene, _without_map_options(scene, order))
    _require_able(scene, order, attacker)
    first, *others = strikes_of(scene, order)
    for strike in (first, *(other for other in others if other is not first)):
        require_alive(scene[strike.order.target])
        _require_suitable(scene, strike)
        if refusal := why_unusable(attacker, strike, free=bool(attacker.note(FREE_ATTACK))):
            scene.refuse_unless_gm(refusal)
        if (furthest := _exceeded_range(scene, strike)) is not None:
            scene.refuse_unless_gm(
                Refusal("heresy-out-of-range", weapon=ARMOURY.label(strike.weapon), metres=furthest)
            )
    if attacker.fighter and _move_cost(order) == FULL and (_cost(scene, order) or 0) > FULL:
        scene.refuse_unless_gm(Refusal("heresy-draw-first", who=attacker.who, weapon=first.weapon.name))
    if others and others[-1] is not first:
        _require_second_in_reach(scene, order, others[-1])
    if order.action != "charge":
        return order
    if cells_between(scene, order.actor, order.target) == TOUCH and not order.to:
        scene.refuse_unless_gm(Refusal("heresy-no-room-to-charge", who=attacker.who))
    return require_able_to_run(scene, with_charge_destination(scene, order))


def _cost(scene: HeresyScene, order: Order) -> int | None:
    attacker = scene[order.actor]
    # With no map to trigger overwatch, the player fires it by hand, for free.
    watching = order.action == "suppress" and attacker.has("overwatch")
    if watching and not positions_of(scene, attacker.id, order.target):
        return None
    if attacker.note(FREE_ATTACK):
        return 0
    drawing = HALF if ARMOURY.must_draw(attacker, ARMOURY.named(attacker, order.weapon)) else 0
    return drawing + _move_cost(order)


def _move_cost(order: Order) -> int:
    return FULL if order.location else MOVES[order.action].cost


def _with_weapon(scene: HeresyScene, order: Order) -> Order:
    """If none is named, choose the readiest weapon that suits the move and reaches, and a grenade last."""
    attacker = scene[order.actor]
    if order.weapon or len(attacker.weapons) < 2:
        return order

    def suits(weapon: Weapon) -> bool:
        one_handed = order.action != "both_hands" or not two_handed(weapon)
        return one_handed and _suits(Strike.single(attacker, weapon, order))

    def reaches(weapon: Weapon) -> bool:
        if not weapon.melee:
            return _exceeded_range(scene, Strike.single(attacker, weapon, order)) is None
        if order.gm_distance or not positions_of(scene, order.actor, order.target):
            return (order.distance or 0) <= targeting.POINT_BLANK_METRES
        return cells_between(scene, order.actor, order.target) == TOUCH

    def reusable(weapon: Weapon) -> bool:
        return not (weapon.consumable and ARMOURY.must_draw(attacker, weapon))

    return replace(order, weapon=ARMOURY.preferred(attacker, suits, reaches, reusable).name)


def attack(scene: HeresyScene, order: Order) -> None:
    if order.action == "charge" and not make_move(scene, order):
        return
    attacker, strikes = scene[order.actor], strikes_of(scene, order)
    free, previous = bool(attacker.note(FREE_ATTACK)), None
    notes = {ATTACKED: 1, FREE_ATTACK: 0} | ({EXPOSED: 1} if order.action == "all_out" else {})
    scene.put(attacker.without_conditions("overwatch").with_notes(**notes))
    for strike in strikes[:1] if free else strikes:
        attacker, target = scene[order.actor], scene[strike.order.target]
        if previous and not _can_continue(scene, strike):
            continue
        if strike is not previous:
            move = order.action if strike.order.action == "standard" else strike.order.action
            scene.tell(
                AttackBegun(attacker.who, target.who, ARMOURY.label(strike.weapon), Term("move", move))
            )
        if previous is None:
            _post_circumstances(scene, order)
            _draw_weapon(scene, attacker, strike.weapon)
        make_strike(scene, previous := strike, free=free)


def _draw_weapon(scene: HeresyScene, attacker: Acolyte, weapon: Weapon) -> None:
    """Draw the weapon, unless it is a grenade, which is thrown without putting the other away."""
    if ARMOURY.must_draw(attacker, weapon) and not weapon.stacks:
        scene.put(ARMOURY.with_weapon_drawn(attacker, weapon))
        if is_dropped(attacker, weapon):
            burn_if_scalding(scene, scene[attacker.id], weapon)


def _can_continue(scene: HeresyScene, strike: Strike) -> bool:
    """Check that earlier strikes left the target alive, and the attacker standing and armed."""
    attacker = scene[strike.order.actor]
    armed = strike.weapon in ARMOURY.usable(attacker)
    return armed and not scene[strike.order.target].slain and not scene.system.is_down(attacker)


def _post_circumstances(scene: HeresyScene, order: Order) -> None:
    claims = [
        say("heresy-claim", option=option.id, value=order.options[option.id])
        for option in (*targeting.MAP_OPTIONS, targeting.UNAWARE)
        if order.options.get(option.id)
    ]
    if order.modifier and not scene[order.actor].npc:
        claims.append(say("heresy-claim", option="modifier", value=order.modifier))
    if claims:
        scene.tell(CircumstancesStated(tuple(claims)))


def _without_map_options(scene: HeresyScene, order: Order) -> Order:
    """Drop a player's options that the map decides. A GM's options override the map."""
    claimed = [option.id for option in targeting.MAP_OPTIONS if option.id in order.options]
    if not claimed or scene.by_gm or not positions_of(scene, order.actor, order.target):
        return order
    scene.note(say("heresy-map-decides", options=tuple(Term("option", name) for name in claimed)))
    return replace(order, options={key: value for key, value in order.options.items() if key not in claimed})


def _require_able(scene: HeresyScene, order: Order, attacker: Acolyte) -> None:
    needs, who = MOVES[order.action].needs, attacker.who
    if needs and not abilities(attacker).source_of(needs):
        raise Refusal("heresy-talent-needed", who=who, talent=Term("talent", f"{needs}_attack"))
    if needs and attacker.characteristics["ws"] < _SWIFT_SKILL:
        scene.refuse_unless_gm(Refusal("heresy-skill-too-low", who=who, least=_SWIFT_SKILL))
    if attacker.note(ATTACKED) and not attacker.note(FREE_ATTACK) and settings.ONE_ATTACK.of(scene.settings):
        scene.refuse_unless_gm(Refusal("heresy-already-attacked", who=who))


def _suits(strike: Strike) -> bool:
    if is_flamer(strike.weapon) and strike.order.action not in ("standard", "both_hands"):
        return False
    return strike.shots > 0 and (strike.weapon.melee or not strike.move.melee_only)


def _require_suitable(scene: HeresyScene, strike: Strike) -> None:
    order, weapon = strike.order, strike.weapon
    if order.action == "called" and not order.location:
        raise Refusal("heresy-aim-needed")
    if not _suits(strike):
        raise Refusal("heresy-wrong-weapon", weapon=ARMOURY.label(weapon), move=Term("move", order.action))
    if order.location and (strike.move.fire or is_flamer(weapon)):
        raise Refusal("heresy-cannot-call")
    if weapon.melee and order.distance is not None:
        scene.note(say("heresy-distance-idle"))
    idle = targeting.INTO_MELEE if weapon.melee else targeting.OUTNUMBER
    if idle.id in order.options:
        scene.note(say("heresy-option-idle", option=Term("option", idle.id), weapon=ARMOURY.label(weapon)))


def _exceeded_range(scene: HeresyScene, strike: Strike) -> int | None:
    """Return the maximum range of a ranged strike whose target is beyond it, and otherwise None."""
    order, weapon = strike.order, strike.weapon
    if weapon.melee or (metres := metres_to_target(scene, order)) is None:
        return None
    reach = range_of(scene[order.actor], weapon)
    furthest = reach // 2 if order.action == "suppress" else reach if is_flamer(weapon) else FURTHEST * reach
    return furthest if reach and metres > furthest else None


def _require_second_in_reach(scene: HeresyScene, order: Order, strike: Strike) -> None:
    """Check the second weapon and target, since the engine checks only the first."""
    second = replace(strike.order, weapon=strike.weapon.name)
    if refusal := out_of_reach(scene, second, scene.system.reach(scene, second)):
        scene.refuse_unless_gm(refusal)
    between = replace(order, actor=second.target, distance=None, gm_distance=False)
    if (metres_to_target(scene, between) or 0) > _MAX_METRES_BETWEEN_TARGETS:
        scene.refuse_unless_gm(Refusal("heresy-targets-apart", metres=_MAX_METRES_BETWEEN_TARGETS))


def _action(name: str) -> Action[Acolyte]:
    move = MOVES[name]
    takes: tuple[Argument, ...] = ("weapon", "distance", "modifier")
    options: tuple[Option[Any], ...] = (targeting.UNAWARE, targeting.COVER)
    if not move.fire:
        options += (targeting.OUTNUMBER,)
    if not move.melee_only and name != "suppress":
        options += (targeting.INTO_MELEE, targeting.ENGAGED)
    if name == "both_hands":
        options += (moves.SECOND, moves.SECOND_TARGET, moves.MODE, moves.SECOND_MODE)
    elif move.strikes > 1:
        options += (moves.SECOND, moves.SECOND_TARGET)
    if name == "charge":
        takes += ("to",)
    locations = () if move.fire else LOCATIONS
    return Action(Verb.ATTACK, name, attack, _check, _cost, takes=takes, locations=locations, options=options)


ATTACKS = tuple(map(_action, MOVES))
