"""The odds of a check, an attack or a treatment, found by running the game's own rules."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from random import Random
from threading import Lock
from typing import Generic

from cachetools import LRUCache, cached

from rules.core.character import C, Condition
from rules.core.maps.battle_map import BattleMap, Position
from rules.core.orders import Choices, Order
from rules.core.rolling import DiceState, Slot
from rules.core.shared_pools import SharedPools
from rules.core.system import Scene, System
from rules.engine.answers import answer_by_default
from rules.engine.perform import perform
from rules.odds.estimate import SEED, Estimate
from rules.odds.paths import DicePath
from rules.odds.sampling import Effort, Measurement, Trial, estimate_means
from rules.text.phrases import Mark, Refusal, Secret

FULL_EFFORT = Effort()
REDUCED_EFFORT = Effort(exact=1000, samples=600)
MINIMAL_EFFORT = Effort(exact=400, samples=400, each=4)

_MARKS = (Mark.SUCCESS, Mark.CRITICAL)
_MAX_QUESTIONS = 50
_STEPS_EACH_WAY = 4


@dataclass(frozen=True)
class Situation(Generic[C]):
    """An order with its characters and their map. It omits the system, since a worker has its own."""

    order: Order
    characters: tuple[C, ...]
    settings: Choices = field(default_factory=dict)
    by_gm: bool = False
    maps: Mapping[int, BattleMap] = field(default_factory=dict)
    positions: Mapping[int, Position] = field(default_factory=dict)
    shared: Mapping[int, SharedPools] = field(default_factory=dict)

    def __hash__(self) -> int:
        """Hash a few cheap fields, so that a situation's odds can be cached."""
        return hash((self.order.actor, self.order.target, self.order.action, self.order.location))


@dataclass(frozen=True)
class OrderOdds:
    """`death`, `down` and `health` are the target's, or the actor's if there is no target."""

    order: Order
    success: Estimate
    critical: Estimate
    death: Estimate
    down: Estimate  # death included
    health: Estimate  # the mean change, misses included: below zero for damage
    successes: Estimate  # the mean number of them, where an order rolls for each of several things
    samples: int  # 0 if every figure is exact


def order_odds(system: System[C], situation: Situation[C], effort: Effort = FULL_EFFORT) -> OrderOdds:
    """Compute an order's odds, ignoring turns and action points. Raises the order's own `Refusal`."""
    estimates, samples = estimate_means(_build_trial(system, situation), effort)
    success, critical, death, down, health, successes = estimates
    return OrderOdds(situation.order, success, critical, death, down, health, successes, samples)


def aim_odds(
    system: System[C], situation: Situation[C], effort: Effort = REDUCED_EFFORT
) -> tuple[OrderOdds, ...]:
    """Compute the odds unaimed, and then for each hit location that is not refused."""
    order, found, refusals = situation.order, [], []
    for location in (None, *system.action(order.verb, order.action).locations):
        aimed = replace(situation, order=replace(order, location=location))
        try:
            found.append(order_odds(system, aimed, effort))
        except Refusal as refusal:
            refusals.append(refusal)
    if not found:
        raise refusals[0]
    return tuple(found)


def modifier_odds(system: System[C], situation: Situation[C]) -> dict[int, float]:
    """Compute the chance of success for modifiers around the order's, in steps of a tenth of its die."""
    _build_trial(system, situation)(path := DicePath(rng=Random(SEED)))
    order, step = situation.order, max(1, path.sides[0] // 10 if path.sides else 0)
    modifiers = [order.modifier + step * steps for steps in range(-_STEPS_EACH_WAY, _STEPS_EACH_WAY + 1)]
    varied = {modifier: replace(situation, order=replace(order, modifier=modifier)) for modifier in modifiers}
    return {
        modifier: float(order_odds(system, variant, REDUCED_EFFORT).success.value)
        for modifier, variant in varied.items()
    }


def success_odds(system: System[C], situation: Situation[C], give_up: Callable[[], bool]) -> Estimate | None:
    """Compute only the chance of success, which is cheaper: each run stops once it has succeeded."""
    try:
        return _chance_of_success(system, _outside_fight(situation), give_up)
    except TimeoutError:
        return None


@cached(LRUCache(maxsize=32), key=lambda system, situation, _: (system.key, situation), lock=Lock())
def _chance_of_success(system: System[C], situation: Situation[C], give_up: Callable[[], bool]) -> Estimate:
    def trial(path: DicePath) -> Measurement:
        if give_up():
            raise TimeoutError
        run = _Run(system, situation, path, until=Mark.SUCCESS)
        with suppress(_Decided):
            run.play()
        return Measurement((Mark.SUCCESS in run.scene.marks(),))

    return estimate_means(trial, MINIMAL_EFFORT)[0][0]


def mask_npc(system: System[C], npc: C, settings: Choices) -> C:
    """Build an ordinary NPC with only what anyone can see of this one, so a player's odds leak nothing."""
    sheet = {**system.default_target_sheet(), "name": npc.name, "npc": True, "id": npc.id, "clock": npc.clock}
    visible = {name: getattr(npc, name) for name in system.visible_fields}
    ordinary: C = _read_sheet(system, sheet | visible, settings)
    shown = (
        Condition(id=held.id, location=held.location, against=held.against, label=held.label)
        for held in npc.state.conditions
    )
    return ordinary.with_conditions(tuple(shown))


@cached(LRUCache(maxsize=256), key=lambda system, *values: (system.key, repr(values)), lock=Lock())
def _read_sheet(system: System[C], sheet: Mapping[str, object], settings: Choices) -> C:
    return system.validate_sheet(system.adapter.validate_python(sheet), settings)


class _Decided(Exception):
    """Stops a run once no later die can change what is measured."""


class _Run(Generic[C]):
    """One run of an order on the dice of one path, with default answers to its questions."""

    def __init__(
        self, system: System[C], situation: Situation[C], path: DicePath, until: Mark = Mark.NONE
    ) -> None:
        self._order, self._path, self._until = situation.order, path, until
        self._picks: dict[tuple[Slot, int], int] = {}
        self.events_before: list[int] = []  # the number of events before each die
        self.scene = Scene(
            system=system,
            draw=self._draw,
            dice_state=DiceState(origin="odds"),
            characters={character.id: character for character in situation.characters},
            maps=dict(situation.maps),
            positions=dict(situation.positions),
            shared=dict(situation.shared),
            settings=situation.settings,
            by_gm=situation.by_gm,
        )

    def play(self) -> None:
        scene = self.scene
        perform(scene, self._order)
        for _ in range(_MAX_QUESTIONS):
            if not scene.questions:
                break
            answer_by_default(scene, scene.questions[min(scene.questions)])

    def _draw(self, slot: Slot, sides: int) -> int:
        if (slot, sides) not in self._picks:
            if self._until and self._until in self.scene.marks():
                raise _Decided
            self._picks[slot, sides] = self._path.pick(sides)
            self.events_before.append(len(self.scene.events))
        return self._picks[slot, sides]


def _outside_fight(situation: Situation[C]) -> Situation[C]:
    return replace(
        situation,
        order=replace(situation.order, confirmed=True, faces={}),
        characters=tuple(replace(character, fighter=None) for character in situation.characters),
    )


def _build_trial(system: System[C], situation: Situation[C]) -> Trial:
    return partial(_run_trial, system, _outside_fight(situation))


def _run_trial(system: System[C], situation: Situation[C], path: DicePath) -> Measurement:
    run = _Run(system, situation, path)
    scene, characters = run.scene, dict(run.scene.characters)
    run.play()
    marks, early = scene.marks(), scene.marks(run.events_before[1] if len(run.events_before) > 1 else None)
    events = (event.value if isinstance(event, Secret) else event for event in scene.events)
    successes = sum(Mark.SUCCESS in event.marks() for event in events)
    return Measurement(
        (*(mark in marks for mark in _MARKS), *_measure_harm(scene, situation.order, characters), successes),
        frozenset(index for index, mark in enumerate(_MARKS) if mark in early),
    )


def _measure_harm(scene: Scene[C], order: Order, characters: Mapping[int, C]) -> tuple[int, int, int]:
    """Return whether the order killed, whether it put its subject down, and the change in health."""
    subject = order.target or order.actor
    before, after, system = characters.get(subject), scene.characters.get(subject), scene.system
    if before is None or after is None or after is before:
        return 0, 0, 0
    had, has = (system.health(side, scene.settings).counting_down().current for side in (before, after))
    return (
        after.dead and not before.dead,
        system.is_down(after) and not system.is_down(before),
        has - had,
    )
