"""Treating wounds one by one: a herbalist's dressings, a mechanic's repairs, and taking bandages off."""

from dataclasses import dataclass, replace

from rules.core.character import DAY, MINUTE, Condition
from rules.core.orders import Order, Verb
from rules.core.phrases import Event, Mark, Phrase, Refusal, Span, Sum, Term, Who
from rules.core.system import Action
from rules.sonne.body import harm, wounds
from rules.sonne.character.sheet import MAX_HARM, MAX_POINTS, Survivor, Wound
from rules.sonne.character.stats import Stats
from rules.sonne.effort import HOUR_OPTIONS, at_leisure, chance_of, concentrates
from rules.sonne.medicine import aid, care
from rules.sonne.rolls import FUMBLE_FROM, Grade, Hidden, Roll, Table, Tested, kept, stats_of
from rules.sonne.vocabulary import LOCATIONS, Quantity, check_name, part

_LUCKY_MINUTES, _RISK_PER_DRESSING = 3, 3


@dataclass(frozen=True)
class WoundTreated(Event):
    location: Term
    face: int
    grade: str
    change: int  # healed, bandaged or added, by the grade
    machine: bool

    def marks(self) -> Mark:
        return Mark.SUCCESS if Grade(self.grade).passed else Mark.NONE


@dataclass(frozen=True)
class Mummified(Event):
    who: Who


@dataclass(frozen=True)
class WoundsTreated(Event):
    who: Who
    health: Phrase
    bandaged: Hidden
    span: Span
    risk: int | None  # of mummification at the next dressing


@dataclass(frozen=True)
class Undressed(Event):
    who: Who


def dress(scene: Table, order: Order) -> None:
    care.patient_of(scene, order)
    _treat_wounds(scene, order)


def repair(scene: Table, order: Order) -> None:
    """A robot that is down is restarted; one that runs has its wounds mended."""
    robot = care.patient_of(scene, order, machine=True)
    if robot.has("dying"):
        aid.bring_back(scene, order)
    elif robot.has(*aid.AILING):
        aid.bring_round(scene, order)
    else:
        _treat_wounds(scene, order)


def _due(patient: Survivor, location: str | None) -> list[int]:
    """The wounds that may be treated now, smallest first."""
    held = patient.state.wounds
    opened = [
        at for at in wounds.smallest_first(held) if held[at].open and location in (None, held[at].location)
    ]
    if not opened:
        raise Refusal("sonne-no-open-wounds", who=patient.who)
    if all(held[at].wait for at in opened):
        raise Refusal("sonne-dressed-today", who=patient.who, wait=Span(min(held[at].wait for at in opened)))
    return [at for at in opened if not held[at].wait]


def _treat_wounds(scene: Table, order: Order) -> None:
    before = scene[order.target]
    due, healer = _due(before, order.location), at_leisure(scene, order)
    skill = healer.best_of("mechanics", "science") if before.machine else "herbalism"
    chance = chance_of(healer, skill, order)
    if not _safe_enough(scene, order, healer, skill, [before.state.wounds[at] for at in due]):
        return
    care.announce(scene, order)
    if not concentrates(scene, healer):
        return
    minutes = 0
    for index in due:
        wound = scene[before.id].state.wounds[index]
        against = kept(chance.plus(part("wound"), -wound.size), healer.character, before)
        roll = care.graded_test(scene, healer, skill, against, before, Tested)
        _treat(scene, order, healer, index, roll)
        minutes += roll.face // 5 + (_LUCKY_MINUTES if roll.grade is Grade.CRITICAL else 0)
    treated = scene[before.id]
    after = scene.put(
        wounds.with_wounds(treated.with_state(wounds=before.state.wounds), treated.state.wounds)
    )
    bandaged = sum(wound.bandaged for wound in after.state.wounds)
    risk = 101 - _mummifies_from(after) if bandaged and not after.has("mummified") else None
    health = harm.health_change(before, after, scene.settings)
    scene.tell(WoundsTreated(after.who, health, after.secret(bandaged), Span(minutes * MINUTE), risk))
    harm.settle(scene, after.id)


def _treat(scene: Table, order: Order, healer: Stats, index: int, roll: Roll) -> None:
    """A closed wound stays in the list for now, so that the others keep their places."""
    patient = scene[order.target]
    old = patient.state.wounds[index]
    new, change = _treated(scene, order, healer, old, roll.grade)
    held = (
        *patient.state.wounds[:index],
        replace(new, wait=DAY, cause=None),
        *patient.state.wounds[index + 1 :],
    )
    scene.tell(
        WoundTreated(Term("location", old.location), roll.face, roll.grade.value, change, patient.machine)
    )
    if not patient.machine:
        if roll.face >= _mummifies_from(patient) and not patient.has("mummified"):
            patient = patient.with_condition(Condition(id="mummified"))
            scene.tell(Mummified(patient.who))
        patient = patient.with_state(dressings=min(MAX_POINTS, patient.state.dressings + 1))
    scene.put(patient.with_state(wounds=held))


def _treated(scene: Table, order: Order, healer: Stats, wound: Wound, grade: Grade) -> tuple[Wound, int]:
    patient = scene[order.target]
    if grade is Grade.FAILURE and patient.machine:
        return wound, 0
    amount = care.rolled(scene, order, "d10")
    if grade is Grade.FUMBLE:
        return replace(wound, open=min(MAX_HARM, wound.open + amount.total)), amount.total
    if grade is Grade.FAILURE:
        return wounds.bound(wound, amount.total), min(amount.total, wound.open)
    if grade is Grade.CRITICAL:
        amount += Sum.of(check_name("intelligence"), healer.attribute("intelligence"))
    points = care.healing(
        scene, healer, patient, amount, Quantity.REPAIR if patient.machine else Quantity.TREATMENT
    )
    left = wounds.shrunk(wound, points)
    return left if patient.machine else wounds.bound(left, left.open), min(points, wound.size)


def _mummifies_from(patient: Survivor) -> int:
    return max(1, FUMBLE_FROM - _RISK_PER_DRESSING * patient.state.dressings)


def _safe_enough(scene: Table, order: Order, healer: Stats, skill: str, due: list[Wound]) -> bool:
    """The odds count only the plain d10 of a success, so a gifted healer's risk is a little overstated."""
    margin, d10 = care.margin_of(stats_of(scene, order.target)), care.spread_of("d10")
    if order.confirmed or margin > max(d10) * len(due):
        return True
    chance, steps, all_fail = chance_of(healer, skill, order).total, [], 1.0
    for wound in due:
        odds = care.grade_odds(healer, skill, chance - wound.size)
        healed = care.capped({-points: share for points, share in d10.items()}, -wound.size)
        steps.append(care.mixed(odds, {Grade.FUMBLE: d10, Grade.SUCCESS: healed, Grade.CRITICAL: healed}))
        all_fail *= odds[Grade.FAILURE] + odds[Grade.FUMBLE]
    return care.agreed(scene, order, care.chance_to_lose(margin, steps), 1 - all_fail)


def undress(scene: Table, order: Order) -> None:
    patient = care.patient_of(scene, order)
    if not (patient.has("mummified") or any(wound.bandaged for wound in patient.state.wounds)):
        raise Refusal("sonne-no-bandages", who=patient.who)
    at_leisure(scene, order)
    care.announce(scene, order)
    opened = (wounds.bound(wound, -wound.bandaged) for wound in patient.state.wounds)
    scene.put(wounds.unwrapped(wounds.with_wounds(patient, opened)))
    scene.tell(Undressed(patient.who))


ACTIONS = (
    Action(Verb.HEAL, "dress", dress, takes=("modifier",), locations=LOCATIONS, options=HOUR_OPTIONS),
    Action(Verb.HEAL, "undress", undress),
    Action(Verb.HEAL, "repair", repair, takes=("modifier",), locations=LOCATIONS, options=HOUR_OPTIONS),
)
