"""The odds of a check, an attack or a treatment, found by running the game's own rules."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from typing import Generic

from rules.core.chance import DiceState, Slot
from rules.core.character import C
from rules.core.orders import Choices, Order
from rules.core.phrases import Mark, Refusal
from rules.core.system import Scene, System
from rules.odds.estimate import SEED, Estimate
from rules.odds.paths import Path
from rules.odds.strata import Effort, Reading, Trial, measure
from rules.table.answers import answer_by_default
from rules.table.perform import perform

ONE_ORDER = Effort()
EACH_OF_MANY = Effort(exact=1000, samples=600)

_MARKS = (Mark.SUCCESS, Mark.CRITICAL)
_MOST_QUESTIONS = 50
_STEPS_EACH_WAY = 4


@dataclass(frozen=True)
class Situation(Generic[C]):
    """An order and everyone in it. The system is passed apart, since a worker process has its own."""

    order: Order
    characters: tuple[C, ...]
    settings: Choices = field(default_factory=dict)
    by_gm: bool = False


@dataclass(frozen=True)
class OrderOdds:
    """`death`, `down` and `health` are the target's, or the actor's if there is no target."""

    order: Order
    success: Estimate
    critical: Estimate
    death: Estimate
    down: Estimate  # death included
    health: Estimate  # the mean change, misses included: below zero for damage
    samples: int  # 0 if every figure is exact


def order_odds(system: System[C], situation: Situation[C], effort: Effort = ONE_ORDER) -> OrderOdds:
    """Raises the `Refusal` that the order itself would get. Turns and action points are left out."""
    estimates, samples = measure(_trial_of(system, situation), effort)
    success, critical, death, down, health = estimates
    return OrderOdds(situation.order, success, critical, death, down, health, samples)


def aim_odds(
    system: System[C], situation: Situation[C], effort: Effort = EACH_OF_MANY
) -> tuple[OrderOdds, ...]:
    """The odds with no location named, then at each of the action's. Those that are refused are left out."""
    order, found, refusals = situation.order, [], []
    for location in (None, *system.action(order.verb, order.action).locations):
        try:
            found.append(
                order_odds(system, replace(situation, order=replace(order, location=location)), effort)
            )
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return tuple(found)


def modifier_odds(system: System[C], situation: Situation[C]) -> dict[int, float]:
    """The chance of success at the order's modifier and around it, in steps of a tenth of its die."""
    _trial_of(system, situation)(path := Path(rng=Random(SEED)))
    order, step = situation.order, max(1, path.sides[0] // 10 if path.sides else 0)
    modifiers = [order.modifier + step * steps for steps in range(-_STEPS_EACH_WAY, _STEPS_EACH_WAY + 1)]
    varied = {modifier: replace(situation, order=replace(order, modifier=modifier)) for modifier in modifiers}
    return {
        modifier: float(order_odds(system, one, EACH_OF_MANY).success.value)
        for modifier, one in varied.items()
    }


def ordinary_stand_in(system: System[C], npc: C, settings: Choices) -> C:
    """Takes an NPC's place in a player's odds. It shares their name and none of their numbers."""
    sheet = {**system.ordinary_target(), "name": npc.name, "npc": True, "id": npc.id, "clock": npc.clock}
    return system.vet(system.adapter.validate_python(sheet), settings)


def _trial_of(system: System[C], situation: Situation[C]) -> Trial:
    order = replace(situation.order, confirmed=True, faces={})
    cast = {character.id: replace(character, fighter=None) for character in situation.characters}
    return partial(_trial, system, replace(situation, order=order), cast)


def _trial(system: System[C], situation: Situation[C], cast: Mapping[int, C], path: Path) -> Reading:
    picks: dict[tuple[Slot, int], int] = {}
    told: list[int] = []  # how many events came before each die

    def draw(slot: Slot, sides: int) -> int:
        if (slot, sides) not in picks:
            picks[slot, sides] = path.pick(sides)
            told.append(len(scene.events))
        return picks[slot, sides]

    scene = Scene(
        system=system,
        draw=draw,
        dice_state=DiceState(origin="odds"),
        characters=dict(cast),
        settings=situation.settings,
        by_gm=situation.by_gm,
    )
    perform(scene, situation.order)
    for _ in range(_MOST_QUESTIONS):
        if not scene.questions:
            break
        answer_by_default(scene, scene.questions[min(scene.questions)])

    marks, early = scene.marks(), scene.marks(told[1] if len(told) > 1 else None)
    return Reading(
        (*(mark in marks for mark in _MARKS), *_harm(scene, situation.order, cast)),
        frozenset(index for index, mark in enumerate(_MARKS) if mark in early),
    )


def _harm(scene: Scene[C], order: Order, cast: Mapping[int, C]) -> tuple[int, int, int]:
    """Whether the order killed, whether it put down, and its change to health."""
    subject = order.target or order.actor
    before, after, system = cast.get(subject), scene.characters.get(subject), scene.system
    if before is None or after is None or after is before:
        return 0, 0, 0
    return (
        after.dead and not before.dead,
        system.is_down(after) and not system.is_down(before),
        system.health(after, scene.settings).current - system.health(before, scene.settings).current,
    )
