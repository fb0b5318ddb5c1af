"""What game time does: wounds and limbs mend, poison works, radiation fades and waits run out."""

from dataclasses import dataclass, replace

from rules.core.character import DAY
from rules.core.orders import Choices
from rules.core.phrases import Event, Phrase, Term, Who, say
from rules.sonne import settings as house
from rules.sonne.body import harm, poison, radiation, wounds
from rules.sonne.character.sheet import Survivor
from rules.sonne.character.stats import Stats
from rules.sonne.rolls import Hidden, Table
from rules.table.events import ConditionsEnded

_BANDAGE_FACTOR = {"normal": 2, "travel": 2, "rest": 5}
_LIMB_RATE = {"normal": 10, "travel": 10, "rest": 20}
_WEEK = 7
# What nobody stays in once a fight is behind them, unless the GM gave it a duration.
_PASSING = ("bleeding", "shock", "winded", "pain_shock", "prone", "disarmed", "stance", "exposed", "running")


@dataclass(frozen=True)
class LimbMended(Event):
    who: Who
    location: Term
    before: Hidden
    after: Hidden


@dataclass(frozen=True)
class EnduranceRegained(Event):
    who: Who
    points: int


@dataclass(frozen=True)
class Rested(Event):
    who: Who
    days: int
    rate: Hidden
    factor: int


def danger(scene: Table, character: Survivor, seconds: int) -> Phrase | None:
    hp = Stats(character, scene.settings).hp
    bleeding = character.has("bleeding")
    deadly = poison.damage_over(character, seconds) >= max(1, hp)
    if not (bleeding or deadly):
        return None
    kind = "both" if bleeding and deadly else "bleeding" if bleeding else "poison"
    return say("sonne-time-danger", who=character.who, kind=kind)


def pass_time(scene: Table, character: Survivor, seconds: int, mode: str) -> None:
    one = character.id
    days = (character.clock + seconds) // DAY - character.clock // DAY
    if pending := sum(character.state.pending):
        scene.put(character.with_state(pending=()))
        harm.restore(scene, one, pending)
    _shake_off(scene, scene[one])
    poison.work(scene, scene[one], seconds)
    scene.put(_counted_down(scene[one], seconds))
    if days and not scene[one].dead:
        if not character.machine:
            _mend(scene, scene[one], days, mode)
        radiation.fade(scene, scene[one], days)


def _shake_off(scene: Table, character: Survivor) -> None:
    passing = _PASSING if character.has("dying") or character.machine else (*_PASSING, "unconscious")
    over = [
        one.id for one in character.state.conditions if one.id in passing and not (one.seconds or one.rounds)
    ]
    if over:
        changed = character.without(*over)
        scene.put(wounds.staunched(changed, "bleeding") if "bleeding" in over else changed)
        scene.tell(ConditionsEnded(character.who, tuple(Term("condition", name) for name in over)))


def _counted_down(character: Survivor, seconds: int) -> Survivor:
    state = character.state
    return character.with_state(
        wounds=tuple(replace(wound, wait=max(0, wound.wait - seconds)) for wound in state.wounds),
        operated={name: left - seconds for name, left in state.operated.items() if left > seconds},
        doses=tuple(left - seconds for left in state.doses if left > seconds),
        meals=tuple(left - seconds for left in state.meals if left > seconds),
    )


def _mend(scene: Table, before: Survivor, days: int, mode: str) -> None:
    after = before
    for _ in range(days):
        earlier, after = after, _a_day_later(after, scene.settings, mode)
        if after == earlier:
            break
    if after.harm < before.harm:
        rate = before.secret(Stats(before, scene.settings).healing_rate)
        scene.tell(Rested(before.who, days, rate, _BANDAGE_FACTOR[mode]))
    harm.report_healing(scene, before, after)
    for location in before.state.treated:
        percents = before.secret(before.limb(location)), before.secret(after.limb(location))
        scene.tell(LimbMended(before.who, Term("location", location), *percents))
    if regained := before.state.lost_endurance - after.state.lost_endurance:
        scene.tell(EnduranceRegained(before.who, regained))


def _a_day_later(character: Survivor, settings: Choices, mode: str) -> Survivor:
    rate = Stats(character, settings).healing_rate
    character, extra = wounds.healed(character, rate), rate * _BANDAGE_FACTOR[mode]
    if house.BANDAGE_HEALING.of(settings) == "per_wound":
        each = (replace(one, bandaged=max(0, one.bandaged - extra)) for one in character.state.wounds)
        character = wounds.with_wounds(character, each)
    else:
        character = wounds.healed(character, extra, only_bandaged=True)
    for location in character.state.treated:
        character = wounds.with_limb(character, location, character.limb(location) - _LIMB_RATE[mode])
    state = character.state
    if mode == "rest" and state.lost_endurance:
        weeks, rest_days = divmod(state.rest_days + 1, _WEEK)
        character = character.with_state(lost_endurance=state.lost_endurance - weeks, rest_days=rest_days)
    return character
