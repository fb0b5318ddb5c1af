"""Game time: the dying run out of it, the unconscious wake, and the wounded mend a day at a time."""

from dataclasses import replace

from rules.core.character import DAY, Condition
from rules.dice.formula import formula
from rules.games.duel.body import health
from rules.games.duel.character.sheet import (
    AID_WINDOW,
    DYING,
    ENDURANCE,
    IN_CARE,
    UNCONSCIOUS,
    Duellist,
    DuelScene,
)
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


def danger(character: Duellist, seconds: int) -> Phrase | None:
    clock = character.condition(DYING)
    if clock is None or not _outlasts(seconds, clock):
        return None
    return say("duel-danger-dying", who=character.who, span=Span(clock.seconds or 0))


def pass_time(scene: DuelScene, character: Duellist, seconds: int, mode: str) -> None:
    one = character.id
    openings.close(scene, character)
    if character.state.lethal:
        age = min(character.state.wound_age + seconds, AID_WINDOW + 1)
        scene.put(scene[one].with_state(wound_age=age))
    if clock := character.condition(DYING):
        _linger(scene, scene[one], clock, seconds)
        return
    # Waking comes before the days that follow it, so it cannot wait for the table's countdown.
    sleep = character.condition(UNCONSCIOUS)
    if sleep and (sleep.rounds or (sleep.seconds and sleep.seconds <= seconds)):
        health.wake(scene, scene[one])
    if scene[one].hurt and mode == "rest":
        _rest(scene, scene[one], seconds)
    elif scene[one].hurt and seconds >= DAY and not character.npc:
        scene.tell(RestNeeded(character.who))


def _outlasts(seconds: int, clock: Condition) -> bool:
    """Death comes after the last minute, not on it. `_linger` leaves a single second for that moment."""
    return seconds > (clock.seconds or 0) or clock.seconds == 1


def _linger(scene: DuelScene, character: Duellist, clock: Condition, seconds: int) -> None:
    if _outlasts(seconds, clock):
        health.die(scene, character)
    elif seconds == clock.seconds:
        scene.put(character.with_condition(replace(clock, seconds=seconds + 1)))


def _rest(scene: DuelScene, patient: Duellist, seconds: int) -> None:
    days, spare = divmod(patient.state.rested + seconds, DAY)
    mended, day = patient.with_state(rested=spare), 0
    while day < days and mended.hurt:
        day += 1
        mended = _mend(scene, mended, day, elapsed=day * DAY - patient.state.rested)
    if day:
        change = health.health_change(patient, mended)
        scene.tell_of(patient, Recovered(patient.who, Span(day * DAY), change, not mended.hurt))
    health.record(scene, patient, mended)


def _mend(scene: DuelScene, patient: Duellist, day: int, *, elapsed: int) -> Duellist:
    lethal_first = MIXED_DAMAGE.of(scene.settings) == "lethal_first"
    slow = patient.state.lethal > 0 and (lethal_first or patient.state.blunt == 0)
    rates = TABLES.recovery[HARD_RECOVERY.of(scene.settings)]
    edges = edge("care", _care(patient, elapsed))
    made = roll(scene, patient, ENDURANCE, "test", edges=edges, passive=True)
    dice = (rates.lethal if slow else rates.blunt)[made.grade]
    points = formula(dice).roll(scene.dice(patient), "amount")
    scene.tell_of(patient, DayRested(day, dice if made.passed else None, points))
    # What a quick day has left over must not mend lethal damage at the rate of bruises.
    return health.healed(patient, points if slow else min(points, patient.state.blunt), lethal_first=slow)


def _care(patient: Duellist, elapsed: int) -> int:
    """The advantages from a doctor. Care that a GM set has no value, and may have a duration."""
    care = patient.condition(IN_CARE)
    return max(1, care.value) if care and elapsed <= (care.seconds or elapsed) else 0
