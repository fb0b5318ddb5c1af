"""Getting Wounds back, and natural healing as game time passes."""

from rules.core.character import DAY
from rules.games.heresy.body.conditions import lasting_until, without_expired
from rules.games.heresy.body.wounds import health_change
from rules.games.heresy.character.abilities import AbilityApplied, abilities
from rules.games.heresy.character.profile import bonus, healing_severity, severity
from rules.games.heresy.character.sheet import Acolyte, HeresyScene
from rules.text.phrases import Event, Phrase, Secret, Term, Who

WEEK = 7 * DAY


class WoundsRegained(Event):
    who: Who
    amount: int | Secret[int]
    outcome: Phrase


class InjuriesMended(Event):
    who: Who
    injuries: tuple[Term, ...]


def with_healing(patient: Acolyte, points: int, *, critical_too: bool = True) -> Acolyte:
    """Return the patient with points of damage removed, critical damage first."""
    state = patient.state
    critical = min(points, state.critical) if critical_too else 0
    patient = patient.with_state(
        critical=state.critical - critical, damage=max(0, state.damage - points + critical)
    )
    if severity(patient) == "unhurt":
        return patient.without_conditions("in_care", "well_tended").with_state(
            convalescence=0, bed_rest=0, aided=False
        )
    return patient


def record_healing(scene: HeresyScene, before: Acolyte, after: Acolyte) -> None:
    """Save and post a healing. Broken bones and halved characteristics end with the critical damage."""
    scene.put(after)
    points = before.state.damage + before.state.critical - after.state.damage - after.state.critical
    if not points:
        return
    if healing_severity(before) != severity(before):
        scene.tell_about(before, AbilityApplied(before.who, abilities(before).source_of("heals_lightly")))
    scene.tell(WoundsRegained(after.who, after.secret_if_npc(points), health_change(before, after)))
    if not after.state.critical:
        end_injuries(scene, after, "healed")


def end_injuries(scene: HeresyScene, patient: Acolyte, moment: str, *also: str) -> None:
    """End the conditions that last until this moment, and those named."""
    ended = (*lasting_until(patient, moment), *(name for name in also if patient.has(name)))
    if ended:
        scene.put(without_expired(patient, moment).without_conditions(*also))
        scene.tell(InjuriesMended(patient.who, tuple(Term("condition", name) for name in ended)))


def heal_naturally(scene: HeresyScene, before: Acolyte, seconds: int, *, resting: bool) -> None:
    """Heal light wounds by the day and worse ones by the week. Rest counts if it fills the period."""
    patient = before
    while severity(patient) != "unhurt":
        state, period = patient.state, DAY if healing_severity(patient) == "light" else WEEK
        rested = resting and state.bed_rest + seconds >= period
        needed = max(0, period - (state.bed_rest if rested else state.convalescence))
        if needed > seconds:
            bed_rest = state.bed_rest + seconds if resting else 0
            patient = patient.with_state(convalescence=state.convalescence + seconds, bed_rest=bed_rest)
            break
        seconds -= needed
        patient = with_healing(patient, _natural_healing(patient, rested=rested))
        patient = patient.without_conditions("in_care", "well_tended").with_state(convalescence=0, bed_rest=0)
    record_healing(scene, before, patient)


def _natural_healing(patient: Acolyte, *, rested: bool) -> int:
    if healing_severity(patient) == "critical":
        points = int(rested and patient.has("in_care", "well_tended"))
    else:
        points = max(1, bonus(patient, "t")) if rested else 1
    care = patient.condition("well_tended")
    return 2 * points + max(0, care.value) if care and points else points
