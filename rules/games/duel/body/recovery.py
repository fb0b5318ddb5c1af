"""Passing game time: the dying die, the unconscious wake, and the wounded heal by the day."""

from dataclasses import replace

from rules.core.character import DAY, Condition
from rules.dice.formula import formula
from rules.games.duel.body import health
from rules.games.duel.character import sheet
from rules.games.duel.character.sheet import Duellist, DuelScene
from rules.games.duel.checks import edge, roll
from rules.games.duel.combat import openings
from rules.games.duel.settings import HARD_RECOVERY, MIXED_DAMAGE
from rules.games.duel.tables import TABLES
from rules.text.phrases import Event, Phrase, Span, Who, say


class DayRested(Event):
    day: int
    dice: str | None  # None for the fixed amount of a failure
    points: int


class Recovered(Event):
    who: Who
    span: Span
    health: Phrase
    whole: bool


class RestNeeded(Event):
    who: Who


def time_warning(character: Duellist, seconds: int) -> Phrase | None:
    countdown = character.condition(sheet.DYING)
    if countdown is None or not _is_fatal_span(seconds, countdown):
        return None
    return say("duel-danger-dying", who=character.who, span=Span(countdown.seconds or 0))


def pass_time(scene: DuelScene, character: Duellist, seconds: int, mode: str) -> None:
    character_id = character.id
    openings.end_openings(scene, character)
    if character.state.lethal:
        age = min(character.state.wound_age + seconds, sheet.AID_WINDOW + 1)
        scene.put(scene[character_id].with_state(wound_age=age))
    if countdown := character.condition(sheet.DYING):
        _advance_dying(scene, scene[character_id], countdown, seconds)
        return
    # Wake them before the days of healing; the engine's own countdown comes too late.
    sleep = character.condition(sheet.UNCONSCIOUS)
    if sleep and (sleep.rounds or (sleep.seconds and sleep.seconds <= seconds)):
        health.wake(scene, scene[character_id])
    if scene[character_id].hurt and mode == "rest":
        _rest(scene, scene[character_id], seconds)
    elif scene[character_id].hurt and seconds >= DAY and not character.npc:
        scene.tell(RestNeeded(character.who))


def _is_fatal_span(seconds: int, countdown: Condition) -> bool:
    """Check whether the countdown is exceeded. `_advance_dying` leaves one second if it is only reached."""
    return seconds > (countdown.seconds or 0) or countdown.seconds == 1


def _advance_dying(scene: DuelScene, character: Duellist, countdown: Condition, seconds: int) -> None:
    if _is_fatal_span(seconds, countdown):
        health.die(scene, character)
    elif seconds == countdown.seconds:
        scene.put(character.with_condition(replace(countdown, seconds=seconds + 1)))


def _rest(scene: DuelScene, patient: Duellist, seconds: int) -> None:
    days, spare = divmod(patient.state.rested + seconds, DAY)
    mended, day = patient.with_state(rested=spare), 0
    while day < days and mended.hurt:
        day += 1
        mended = _heal_for_day(scene, mended, day, elapsed=day * DAY - patient.state.rested)
    if day:
        change = health.health_change(patient, mended)
        scene.tell_about(patient, Recovered(patient.who, Span(day * DAY), change, not mended.hurt))
    health.record_change(scene, patient, mended)


def _heal_for_day(scene: DuelScene, patient: Duellist, day: int, *, elapsed: int) -> Duellist:
    lethal_first = MIXED_DAMAGE.of(scene.settings) == "lethal_first"
    heals_lethal = patient.state.lethal > 0 and (lethal_first or patient.state.blunt == 0)
    rates = TABLES.recovery[HARD_RECOVERY.of(scene.settings)]
    advantages = edge("care", _care_advantages(patient, elapsed))
    result = roll(scene, patient, sheet.ENDURANCE, "test", edges=advantages, passive=True)
    dice = (rates.lethal if heals_lethal else rates.blunt)[result.grade]
    points = formula(dice).roll(scene.dice(patient), "amount")
    scene.tell_about(patient, DayRested(day, dice if result.passed else None, points))
    # Points rolled at the blunt rate must not heal lethal damage.
    amount = points if heals_lethal else min(points, patient.state.blunt)
    return health.with_healing(patient, amount, lethal_first=heals_lethal)


def _care_advantages(patient: Duellist, elapsed: int) -> int:
    """Count the advantages from a doctor's care. Care that a GM set has no value, and may expire."""
    care = patient.condition(sheet.IN_CARE)
    return max(1, care.value) if care and elapsed <= (care.seconds or elapsed) else 0
