"""Simulate a fight to its end many times, with the NPC policy playing both sides."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from fractions import Fraction
from random import Random
from typing import Generic

from rules.core.character import C, Stage
from rules.core.fight import Fight
from rules.core.maps.battle_map import BattleMap, Position
from rules.core.orders import Choices
from rules.core.questions import Question
from rules.core.rolling import DiceState
from rules.core.shared_pools import SharedPools
from rules.core.system import Scene, System
from rules.engine import autoplay, turns
from rules.engine.answers import answer_by_default
from rules.odds.estimate import SEED, Estimate, estimate_from_samples

# A fight is a draw after so many rounds, or when so many have left everyone's health as it was.
MAX_SIMULATED_ROUNDS, MAX_QUIET_ROUNDS = 300, 30


class Outcome(Enum):
    WON = "won"  # by the players
    LOST = "lost"
    DRAWN = "drawn"


@dataclass(frozen=True)
class FightSnapshot(Generic[C]):
    """A snapshot of a fight. It omits the system, since a worker has its own."""

    fight: Fight
    characters: tuple[C, ...]
    settings: Choices = field(default_factory=dict)
    questions: Mapping[int, Question] = field(default_factory=dict)
    maps: Mapping[int, BattleMap] = field(default_factory=dict)
    positions: Mapping[int, Position] = field(default_factory=dict)
    shared: Mapping[int, SharedPools] = field(default_factory=dict)


@dataclass
class Forecast:
    """How many simulated runs ended in each way."""

    endings: Counter[tuple[Outcome, int]] = field(default_factory=Counter)  # with the rounds that it took
    falls: Counter[int] = field(default_factory=Counter)  # by character; death included
    deaths: Counter[int] = field(default_factory=Counter)

    def __add__(self, other: "Forecast") -> "Forecast":
        return Forecast(self.endings + other.endings, self.falls + other.falls, self.deaths + other.deaths)

    @property
    def runs(self) -> int:
        return self.endings.total()

    def share(self, outcome: Outcome) -> Estimate:
        share = Fraction(sum(count for (end, _), count in self.endings.items() if end is outcome), self.runs)
        return estimate_from_samples(share, float(share * (1 - share)) / self.runs, self.runs)


def simulate(
    system: System[C], battle: FightSnapshot[C], runs: int, give_up: Callable[[], bool], seed: int = SEED
) -> Forecast:
    """Play the fight `runs` times, or until `give_up` returns true. Questions get their default answers."""
    forecast, rng = Forecast(), Random(seed)
    start = Scene(
        system=system,
        draw=lambda _slot, sides: int(rng.random() * sides),
        dice_state=DiceState(origin="simulation"),
        # Hidden fighters take part too.
        characters={character.id: replace(character, hidden=False) for character in battle.characters},
        fights={battle.fight.id: battle.fight},
        questions=dict(battle.questions),
        last_question=max(battle.questions, default=0),
        maps=dict(battle.maps),
        positions=dict(battle.positions),
        shared=dict(battle.shared),
        settings=battle.settings,
    )
    for _ in range(runs):
        run = _Run(start.fork(), battle.fight)
        if (outcome := run.play(give_up)) is None:
            break
        forecast.endings[outcome, run.rounds] += 1
        forecast.falls.update(run.fallen)
        forecast.deaths.update(member for member in battle.fight.members if run.scene[member].dead)
    return forecast


class _Run(Generic[C]):
    def __init__(self, scene: Scene[C], fight: Fight) -> None:
        self.scene, self._fight = scene, fight
        self.rounds, self.fallen = 0, set[int]()
        self._health: list[int] = []

    def play(self, give_up: Callable[[], bool]) -> Outcome | None:
        scene = self.scene
        while (outcome := self._outcome()) is None:
            if give_up():
                return None
            fight = scene.fights[self._fight.id]
            number = fight.round - self._fight.round + 1
            if scene.questions:
                answer_by_default(scene, scene.questions[min(scene.questions)])
            elif number > self.rounds and not self._begin_round(number):
                return Outcome.DRAWN
            elif acting := [
                member for member in fight.members if turns.stage_of(scene[member]) is Stage.ACTING
            ]:
                autoplay.play_turns(scene, acting)
            else:
                turns.advance_fights(scene)
            scene.events.clear()
            scene.rolled.clear()
        return outcome

    def _outcome(self) -> Outcome | None:
        """Return the outcome, or None while both sides stand or a question is open."""
        scene = self.scene
        down = {member for member in self._fight.members if scene.system.is_down(scene[member])}
        self.fallen |= down
        standing = {scene[member].npc for member in self._fight.members if member not in down}
        if len(standing) > 1 or scene.questions:
            return None
        return Outcome.DRAWN if not standing else Outcome.LOST if standing.pop() else Outcome.WON

    def _begin_round(self, number: int) -> bool:
        """Begin a round. Return False if the fight is a stalemate."""
        scene = self.scene
        if number > MAX_SIMULATED_ROUNDS:
            return False
        if number % MAX_QUIET_ROUNDS == 0:
            health = [
                scene.system.health(scene[member], scene.settings).current for member in self._fight.members
            ]
            if health == self._health:
                return False
            self._health = health
        # Drop the dead, so that their turns need not be skipped.
        fight = scene.fights[self._fight.id]
        scene.fights[fight.id] = replace(
            fight, members=tuple(member for member in fight.members if not scene[member].dead)
        )
        self.rounds = number
        return True
