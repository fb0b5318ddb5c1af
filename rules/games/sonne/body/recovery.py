"""What game time does: wounds and limbs mend, poison works, radiation fades and waits run out."""

from dataclasses import replace
from typing import NamedTuple

from rules.core.character import DAY
from rules.core.orders import Choices
from rules.engine.events import ConditionsEnded
from rules.games.sonne import settings as house
from rules.games.sonne.body import harm, poison, radiation, wounds
from rules.games.sonne.character.sheet import Survivor
from rules.games.sonne.character.stats import stats_for
from rules.games.sonne.rolls import Hidden, SonneScene
from rules.text.phrases import Event, Phrase, Term, Who, say

_BANDAGE_FACTOR = {"normal": 2, "travel": 2, "rest": 5}
_LIMB_RATE = {"normal": 10, "travel": 10, "rest": 20}
_WEEK = 7
_MOMENTARY = ("stance", "exposed", "running")  # they end without a line in the post
# These end when time passes outside a fight, unless the GM gave them a duration.
_FIGHT_CONDITIONS = ("bleeding", "shock", "winded", "pain_shock", "prone", "disarmed")


class LimbMended(Event):
    who: Who
    location: Term
    before: Hidden
    after: Hidden


class EnduranceRegained(Event):
    who: Who
    points: int


class Rested(Event):
    who: Who
    days: int
    rate: Hidden
    factor: int


class PoisonEndured(Event):
    """Poison and healing in the same span."""

    who: Who
    damage: int
    healed: int
    health: Phrase


class _Outcome(NamedTuple):
    """The result of a span of time for one character."""

    after: Survivor
    poison_damage: int
    felled: bool  # by the poison, if only for a while


def danger(scene: SonneScene, character: Survivor, seconds: int, mode: str) -> Phrase | None:
    bleeding = character.has("bleeding")
    deadly = character.state.poisons and _simulate_span(character, scene.settings, seconds, mode).felled
    if not (bleeding or deadly):
        return None
    kind = "both" if bleeding and deadly else "bleeding" if bleeding else "poison"
    return say("sonne-time-danger", who=character.who, kind=kind)


def pass_time(scene: SonneScene, character: Survivor, seconds: int, mode: str) -> None:
    character_id = character.id
    days = (character.clock + seconds) // DAY - character.clock // DAY
    if pending := sum(character.state.pending):
        scene.put(character.with_state(pending=()))
        harm.heal(scene, character_id, pending)
    _end_fight_conditions(scene, scene.put(scene[character_id].without_conditions(*_MOMENTARY)))
    before = scene[character_id]
    outcome = _simulate_span(before, scene.settings, seconds, mode)
    scene.put(_advance_countdowns(outcome.after, seconds))
    _report_health(scene, before, outcome, days, mode)
    _report_mending(scene, before, outcome.after)
    if not outcome.after.dead:
        radiation.decay(scene, scene[character_id], days)


def _end_fight_conditions(scene: SonneScene, character: Survivor) -> None:
    wakes = not (character.has("dying") or character.machine)
    passing = (*_FIGHT_CONDITIONS, "unconscious") if wakes else _FIGHT_CONDITIONS
    over = [
        condition.id
        for condition in character.state.conditions
        if condition.id in passing and not (condition.seconds or condition.rounds)
    ]
    if over:
        changed = character.without_conditions(*over)
        scene.put(wounds.stop_ongoing_damage(changed, "bleeding") if "bleeding" in over else changed)
        scene.tell(ConditionsEnded(character.who, tuple(Term("condition", name) for name in over)))


def _advance_countdowns(character: Survivor, seconds: int) -> Survivor:
    state = character.state
    return character.with_state(
        wounds=tuple(replace(wound, wait=max(0, wound.wait - seconds)) for wound in state.wounds),
        operated={name: left - seconds for name, left in state.operated.items() if left > seconds},
        doses=tuple(left - seconds for left in state.doses if left > seconds),
        meals=tuple(left - seconds for left in state.meals if left > seconds),
    )


def _simulate_span(character: Survivor, settings: Choices, seconds: int, mode: str) -> _Outcome:
    """Advance day by day, so that a week at once ends as seven single days would."""
    now, end, damage, felled = character.clock, character.clock + seconds, 0, False
    while now < end and not character.dead:
        earlier, step = character, min(end - now, DAY - now % DAY)
        now += step
        dose = poison.damage_over(character, step)
        character = wounds.with_vitals_in_play(poison.advance_poisons(character, step), settings)
        damage, felled = damage + dose, felled or (dose > 0 and character.has("dying", "dead"))
        if now % DAY == 0 and not (character.dead or character.machine):
            character = wounds.with_vitals_in_play(_recover_for_a_day(character, settings, mode), settings)
        if character == earlier:
            break
    return _Outcome(character, damage, felled)


def _report_health(scene: SonneScene, before: Survivor, outcome: _Outcome, days: int, mode: str) -> None:
    after, damage, who = outcome.after, outcome.poison_damage, before.who
    healed, health = before.harm + damage - after.harm, harm.health_change(before, after, scene.settings)
    if healed > 0:
        rate = before.secret_if_npc(stats_for(before, scene.settings).healing_rate)
        scene.tell(Rested(who, days, rate, _BANDAGE_FACTOR[mode]))
        scene.tell(PoisonEndured(who, damage, healed, health) if damage else harm.Healed(who, healed, health))
    elif damage:
        scene.tell(harm.Hurt(who, damage, health, "poison"))
    harm.report_vitals(scene, before, after)
    if before.state.poisons and not (after.state.poisons or after.dead):
        scene.tell(poison.PoisonEnded(who))


def _report_mending(scene: SonneScene, before: Survivor, after: Survivor) -> None:
    for location in before.state.treated:
        if after.limb(location) < before.limb(location):
            percents = before.secret_if_npc(before.limb(location)), before.secret_if_npc(after.limb(location))
            scene.tell(LimbMended(before.who, Term("location", location), *percents))
    if (regained := before.state.lost_endurance - after.state.lost_endurance) > 0:
        scene.tell(EnduranceRegained(before.who, regained))


def _recover_for_a_day(character: Survivor, settings: Choices, mode: str) -> Survivor:
    rate = stats_for(character, settings).healing_rate
    character, extra = wounds.healed(character, rate), rate * _BANDAGE_FACTOR[mode]
    if house.BANDAGE_HEALING.of(settings) == "per_wound":
        healed = (replace(wound, bandaged=max(0, wound.bandaged - extra)) for wound in character.state.wounds)
        character = wounds.with_wounds(character, healed)
    else:
        character = wounds.healed(character, extra, only_bandaged=True)
    for location in character.state.treated:
        character = wounds.with_limb(character, location, character.limb(location) - _LIMB_RATE[mode])
    state = character.state
    if mode == "rest" and state.lost_endurance:
        weeks, rest_days = divmod(state.rest_days + 1, _WEEK)
        character = character.with_state(lost_endurance=state.lost_endurance - weeks, rest_days=rest_days)
    return character
