"""Harm that repeats every round: fire, blood loss, and wounds that get worse with movement."""

from rules.core.character import Condition
from rules.dice.formula import formula
from rules.games.heresy import settings
from rules.games.heresy.body.conditions import RISKS
from rules.games.heresy.body.death import kill
from rules.games.heresy.body.fatigue import collapse_if_exhausted, with_fatigue
from rules.games.heresy.body.wounds import take_damage
from rules.games.heresy.character.abilities import abilities
from rules.games.heresy.character.profile import bonus_sum
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.games.heresy.criticals.applying import DamageSource
from rules.games.heresy.criticals.tables import risks_by_row
from rules.text.phrases import Event, Phrase, Sum, Term, Value, Who, say

BLOOD_LOSS_PERCENT = 10
ROUND_SECONDS = 5
# When time is skipped, a fire burns out after a minute. Hardly anyone bleeds for 200 rounds and lives.
_FIRE_ROUNDS, _MAX_ROUNDS = 12, 200


class FlamesBit(Event):
    who: Who
    roll: int


class CaughtFire(Event):
    who: Who


class FireBurnedOut(Event):
    who: Who


class BestRollKept(Event):
    talent: Value
    rolls: tuple[int, ...]


class PerilRolled(Event):
    who: Who
    peril: Term
    roll: int
    percent: int
    struck: bool


def burn(scene: HeresyScene, victim: Acolyte) -> None:
    """Deal 1d10 energy damage to the body, ignoring armour, and a level of fatigue."""
    if victim.slain or not victim.has("on_fire"):
        return
    roll = scene.dice(victim).roll(10, "damage")
    scene.tell(FlamesBit(victim.who, roll))
    toughness = bonus_sum(victim, "t") if settings.FIRE_TOUGHNESS.of(scene.settings) else Sum()
    take_damage(scene, victim, roll, DamageSource("energy", "body"), toughness)
    collapse_if_exhausted(scene, scene.put(with_fatigue(scene[victim.id], 1)))


def catch_fire(scene: HeresyScene, victim: Acolyte, _value: int) -> None:
    """Set fire to a character who is in a burning cell of the map."""
    if not victim.has("on_fire"):
        scene.tell(CaughtFire(scene.put(victim.with_condition(Condition(id="on_fire"))).who))


def bleed(scene: HeresyScene, victim: Acolyte, *, quiet: bool = False) -> None:
    if victim.slain or not victim.has("blood_loss"):
        return
    spare = abilities(victim).at(scene.settings, "blood_loss_rolls")
    rolls = tuple(scene.dice(victim).roll(100, "blood_loss") for _ in range(1 + spare.total))
    if spare.parts and not quiet:
        scene.tell_about(victim, BestRollKept(spare.parts[0][0], rolls))
    if _report_roll(scene, victim, "blood_loss", BLOOD_LOSS_PERCENT, max(rolls), quiet=quiet):
        kill(scene, victim)


def roll_wound_risks(scene: HeresyScene, victim: Acolyte, *, quiet: bool = False) -> None:
    """Roll for each dangerous wound of a victim who is not keeping still."""
    for address, risk in risks_by_row().items():
        victim = scene[victim.id]
        if victim.slain or risk.each_round not in _active_risks(victim):
            continue
        roll = scene.dice(victim).roll(100, "chance")
        if not _report_roll(scene, victim, risk.each_round, risk.percent, roll, quiet=quiet):
            continue
        if risk.damage is None:
            kill(scene, victim)
        else:
            damage = formula(risk.damage).roll(scene.dice(victim), "damage")
            take_damage(scene, victim, damage, DamageSource(address.damage_type, address.part))


def _active_risks(victim: Acolyte) -> tuple[str, ...]:
    """List the wounds to roll for. The unconscious lie still, but cannot hold a wound shut."""
    if victim.has("unconscious"):
        return ("open_belly",) if victim.has("open_belly") else ()
    return () if victim.has("keeping_still") else tuple(risk for risk in RISKS if victim.has(risk))


def _report_roll(
    scene: HeresyScene, victim: Acolyte, peril: str, percent: int, roll: int, *, quiet: bool
) -> bool:
    """Post a roll, unless it is harmless and `quiet`, and return whether it does harm."""
    if roll <= percent or not quiet:
        scene.tell(PerilRolled(victim.who, Term("condition", peril), roll, percent, roll <= percent))
    return roll <= percent


def _active_hazards(character: Acolyte) -> tuple[str, ...]:
    lasting = (name for name in ("on_fire", "blood_loss") if character.has(name))
    return () if character.slain else (*lasting, *_active_risks(character))


def time_warning(character: Acolyte, seconds: int) -> Phrase | None:
    perils = tuple(Term("condition", name) for name in _active_hazards(character))
    in_danger = perils and seconds >= ROUND_SECONDS
    return say("heresy-time-danger", who=character.who, perils=perils) if in_danger else None


def apply_recurring_harm(scene: HeresyScene, character: Acolyte, seconds: int) -> None:
    """Apply the recurring harm for each round of a span of game time."""
    character_id = character.id
    for number in range(1, min(seconds // ROUND_SECONDS, _MAX_ROUNDS) + 1):
        if not _active_hazards(scene[character_id]):
            return
        roll_wound_risks(scene, scene[character_id], quiet=True)
        bleed(scene, scene[character_id], quiet=True)
        burn(scene, scene[character_id])
        if number == _FIRE_ROUNDS and "on_fire" in _active_hazards(scene[character_id]):
            scene.tell(FireBurnedOut(scene.put(scene[character_id].without_conditions("on_fire")).who))
