"""The attack, up to the hits that it scores."""

from rules.core.options import Flag
from rules.core.orders import Order, Verb
from rules.core.phrases import Event, Mark, Name, Refusal, Secret, Term, Who, say
from rules.core.system import Action
from rules.heresy import settings
from rules.heresy.body.death import require_alive
from rules.heresy.character.profile import bonus, limb_works
from rules.heresy.character.sheet import LEGS, LOCATIONS, Acolyte, HeresyScene, Weapon
from rules.heresy.character.weapons import ARMOURY, UNARMED, hands_for, rate_of
from rules.heresy.checks import Result, take_test
from rules.heresy.combat.reactions import defend
from rules.heresy.combat.targeting import (
    MOVES,
    Move,
    attack_modifiers,
    hit_locations,
    location_of,
    reversed_digits,
)
from rules.heresy.combat.volley import Volley, has_fury
from rules.heresy.effort import ATTACKED, EXPOSED, FREE_ATTACK, FULL, MISSED
from rules.table.weapons import after_firing, rounds_left

UNAWARE = Flag("unaware")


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


class AttackFellWide(Event):
    roll: int
    jammed: bool


class ShotsFired(Event):
    weapon: str
    shots: int
    left: int | Secret[int]


def _check(scene: HeresyScene, order: Order) -> None:
    attacker = scene[order.actor]
    weapon = ARMOURY.named(attacker, order.weapon)
    require_alive(scene[order.target])
    _require_suitable(scene, order, weapon)
    _require_ready(scene, order, attacker, weapon)
    attack_modifiers(scene, order, attacker, weapon)


def _cost(scene: HeresyScene, order: Order) -> int:
    if scene[order.actor].note(FREE_ATTACK):
        return 0
    return FULL if order.location else MOVES[order.action].cost


def attack(scene: HeresyScene, order: Order) -> None:
    attacker, target, move = scene[order.actor], scene[order.target], MOVES[order.action]
    weapon = ARMOURY.named(attacker, order.weapon)
    modifiers = attack_modifiers(scene, order, attacker, weapon)

    scene.tell(AttackBegun(attacker.who, target.who, ARMOURY.label(weapon), Term("move", order.action)))
    shots = _commit(scene, order, attacker, weapon)
    attacker, skill = scene[attacker.id], "ws" if weapon.melee else "bs"
    result = take_test(
        scene, attacker, skill, "hit", modifiers, target=target, limbs=hands_for(attacker, weapon)
    )
    jam = settings.BURST_JAM if move.fire else settings.JAM
    jammed = weapon.firearm and result.roll >= jam.of(scene.settings)
    if jammed or not result.passed:
        _miss(scene, scene[attacker.id], weapon, result.roll, jammed=jammed)
        return

    hits, first = _count_hits(scene, move, result, shots), order.location or location_of(result.roll)
    digits = None if order.location else reversed_digits(result.roll)
    scene.tell(HitsScored(result.roll, Term("location", first), hits, digits))
    volley = Volley(
        attacker=attacker.id,
        npc=attacker.npc,
        weapon=weapon,
        locations=hit_locations(first, hits, scene.settings),
        strength=bonus(attacker, "s") if weapon.melee else 0,
        fury_chance=result.chance if has_fury(scene, attacker) else None,
    )
    defend(scene, volley, scene[target.id], aware=not UNAWARE.of(order.options))


def _shots(weapon: Weapon, move: Move) -> int:
    """0 if the weapon cannot be used that way."""
    if not weapon.firearm:
        return 0 if move.fire else 1
    rate = rate_of(weapon)
    return {"semi": rate.semi, "full": rate.full, None: rate.single}[move.fire]


def _require_suitable(scene: HeresyScene, order: Order, weapon: Weapon) -> None:
    move = MOVES[order.action]
    if order.action == "called" and not order.location:
        raise Refusal("heresy-aim-needed")
    if not _shots(weapon, move) or (move.melee_only and not weapon.melee):
        raise Refusal("heresy-wrong-weapon", weapon=ARMOURY.label(weapon), move=Term("move", order.action))
    if weapon.melee and order.distance is not None:
        scene.note(say("heresy-distance-idle"))


def _require_ready(scene: HeresyScene, order: Order, attacker: Acolyte, weapon: Weapon) -> None:
    who, name, state, free = attacker.who, ARMOURY.label(weapon), attacker.state, attacker.note(FREE_ATTACK)
    if weapon in ARMOURY.dropped(attacker):
        scene.object(Refusal("heresy-weapon-dropped", weapon=name))
    if weapon.name in state.jammed:
        scene.object(Refusal("heresy-weapon-jammed", weapon=name))
    if rounds_left(attacker, weapon) == 0 and not free:
        scene.object(Refusal("heresy-weapon-empty", weapon=name))
    if weapon != UNARMED and not all(limb_works(attacker, arm) for arm in hands_for(attacker, weapon)):
        scene.object(Refusal("heresy-arm-useless", who=who, weapon=name))
    if order.action == "charge" and (
        attacker.has("prone") or not all(limb_works(attacker, leg) for leg in LEGS)
    ):
        scene.object(Refusal("heresy-cannot-charge", who=who))
    if attacker.note(ATTACKED) and not free and settings.ONE_ATTACK.of(scene.settings):
        scene.object(Refusal("heresy-already-attacked", who=who))


def _commit(scene: HeresyScene, order: Order, attacker: Acolyte, weapon: Weapon) -> int:
    """Spend the aim and the ammunition, and return the number of shots."""
    move, free = MOVES[order.action], attacker.note(FREE_ATTACK)
    attacker = ARMOURY.wielding(attacker.without("aiming"), weapon)
    attacker = attacker.with_notes(**{ATTACKED: 1, FREE_ATTACK: 0})
    if order.action == "all_out":
        attacker = attacker.with_notes(**{EXPOSED: 1})
    shots, left = _shots(weapon, move), rounds_left(attacker, weapon)
    if left and not free:
        shots = min(shots, left)
        attacker = after_firing(attacker, weapon, shots)
        scene.tell_of(attacker, ShotsFired(weapon.name, shots, attacker.secret(left - shots)))
    scene.put(attacker)
    return shots


def _miss(scene: HeresyScene, attacker: Acolyte, weapon: Weapon, roll: int, *, jammed: bool) -> None:
    if not jammed:
        scene.put(attacker.with_notes(**{MISSED: 1}))
    elif weapon.name not in attacker.state.jammed:
        scene.put(attacker.with_state(jammed=(*attacker.state.jammed, weapon.name)))
    scene.tell(AttackFellWide(roll, jammed))


def _count_hits(scene: HeresyScene, move: Move, result: Result, shots: int) -> int:
    if not move.degrees_per_hit:
        return 1
    hits = 1 + result.degrees // move.degrees_per_hit
    return min(hits, shots) if settings.BURST_CAP.of(scene.settings) else hits


ATTACKS = tuple(
    Action(
        Verb.ATTACK,
        move,
        attack,
        _check,
        _cost,
        takes=("weapon", "distance", "modifier"),
        locations=LOCATIONS,
        options=(UNAWARE,),
    )
    for move in MOVES
)
