"""The three defences: the dodge (or cover), the parry and flight."""

from dataclasses import dataclass

from rules.core.character import PRONE
from rules.core.orders import Order, Verb
from rules.engine.defences import ASK, AUTO, NONE
from rules.games.duel.body.health import end_holds
from rules.games.duel.character.sheet import (
    ATHLETICS,
    BRAWL,
    DODGE,
    FENCING,
    GRAPPLED,
    Duellist,
    DuelScene,
    Weapon,
)
from rules.games.duel.character.weapons import ARMOURY
from rules.games.duel.checks import NO_ADVANTAGE, Roll, edge, roll
from rules.games.duel.combat.initiative import acts_before
from rules.games.duel.grades import Grade
from rules.text.phrases import Event, Phrase, Who

PARRY, FLEE = "parry", "flee"
ACTIVE = (DODGE, PARRY, FLEE)
STANDING = (AUTO, ASK, *ACTIVE, NONE)

# Notes of the round: made the unopposed roll to flee, failed an opposed one, got away.
RAN, CAUGHT, AWAY = "ran", "caught", "away"


class FlightTried(Event):
    who: Who
    roll: Phrase
    away: bool


@dataclass(frozen=True)
class DefenceRoll:
    """A defence that was rolled against one attack."""

    kind: str
    roll: Roll
    holds: bool


def chosen_defence(defender: Duellist) -> str:
    """Return the declared defence, `none` if anything else was declared, or else the standing defence."""
    if defender.plan is None:
        return defender.defence
    return defender.plan.action if is_defence(defender.plan) else NONE


def is_defence(plan: Order | None) -> bool:
    return plan is not None and plan.verb is Verb.ACT and plan.action in ACTIVE


def why_useless(scene: DuelScene, kind: str, defender: Duellist, attacker: Duellist, weapon: Weapon) -> str:
    """Return why a defence is useless against an attack, as the id of an `obstacle` term, or ""."""
    if not scene.system.can_act(defender) or defender.has(GRAPPLED):
        return "helpless"
    if weapon.needs_cover:
        if kind != DODGE:
            return "cover_only"
        return "" if acts_before(scene, defender, attacker) else "too_slow"
    if kind != DODGE and not weapon.melee:
        return "ranged"
    return "prone" if kind == FLEE and defender.has(PRONE) else ""


def usable_defences(scene: DuelScene, defender: Duellist, attacker: Duellist, weapon: Weapon) -> list[str]:
    return [kind for kind in ACTIVE if not why_useless(scene, kind, defender, attacker, weapon)]


def score_defence(defender: Duellist, kind: str) -> int | None:
    """Score a defence for the automatic choice, which never flees. A hindrance roughly squares a chance."""
    chances = {DODGE: 100 * defender.rating(DODGE), PARRY: defender.rating(parrying_skill(defender)) ** 2}
    return chances.get(kind) or None


def parrying_skill(defender: Duellist) -> str:
    """Choose the higher of Fencing and Brawl, or Brawl if the defender has dropped their blade."""
    has_blade = any(weapon.skill == FENCING for weapon in ARMOURY.usable(defender))
    lost_blade = any(weapon.skill == FENCING for weapon in ARMOURY.dropped(defender))
    return BRAWL if lost_blade and not has_blade else max((FENCING, BRAWL), key=defender.rating)


def roll_defence(
    scene: DuelScene, kind: str, defender: Duellist, attacker: Duellist, attack: Grade
) -> DefenceRoll:
    """Roll a defence. A tie of grades favours one who dodges or flees, but not one who parries."""
    check = {DODGE: DODGE, PARRY: parrying_skill(defender), FLEE: ATHLETICS}[kind]
    result = _roll(scene, defender, check, attacker, hindered=kind == PARRY)
    holds = result.grade > attack if kind == PARRY else result.passed and result.grade >= attack
    if kind == FLEE:
        _record_flight(scene, defender, {AWAY if holds else CAUGHT: 1})
    return DefenceRoll(kind, result, holds)


def roll_to_flee(scene: DuelScene, runner: Duellist) -> None:
    """Flee from everyone slower, which takes one plain success."""
    if runner.note(RAN) or runner.note(AWAY):
        return
    result = _roll(scene, runner, ATHLETICS, None)
    scene.tell(FlightTried(runner.who, result.brief, result.passed))
    _record_flight(scene, runner, {RAN: 1, AWAY: int(result.passed)})


def _record_flight(scene: DuelScene, runner: Duellist, notes: dict[str, int]) -> None:
    scene.put(runner.with_notes(**notes))
    if notes.get(AWAY):
        end_holds(scene, runner, [GRAPPLED])


def _roll(
    scene: DuelScene, defender: Duellist, check: str, attacker: Duellist | None, *, hindered: bool = False
) -> Roll:
    plan = defender.plan if is_defence(defender.plan) else None
    edges = (edge(PARRY, -1) if hindered else NO_ADVANTAGE) + edge("given", plan.advantage if plan else 0)
    modifier = plan.modifier if plan else 0
    return roll(scene, defender, check, "defence", against=attacker, modifier=modifier, edges=edges)
