"""What depends on a step's choice of a branch, a row or a number of passes."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.games.own.file.model import GameFile
from rules.games.own.file.steps import Hurt, Step, Stop, walk


class Decision(NamedTuple):
    names: frozenset[str]  # the variables, numbers and conditions that the chosen steps may set
    stops: bool  # whether they may end the steps around them


class Decisions:
    """The decisions of one file's steps. Each is worked out when it is first needed."""

    def __init__(self, rules: GameFile) -> None:
        self._rules = rules
        self._by_step: dict[int, Decision] = {}
        self._by_call: dict[tuple[str, ...], frozenset[str]] = {}

    def of(self, step: Step) -> Decision:
        if (decision := self._by_step.get(id(step))) is None:
            inside = list(walk((step,)))
            names = self._set_by(inside).union(*map(self._set_by_call, inside))
            decision = Decision(names, any(isinstance(inner, Stop) for inner in inside))
            self._by_step[id(step)] = decision
        return decision

    def _set_by_call(self, step: Step) -> frozenset[str]:
        if (called := tuple(self._rules.called_by(step))) not in self._by_call:
            self._by_call[called] = self._set_by(self._rules.reachable(*called))
        return self._by_call[called]

    def _set_by(self, steps: Iterable[Step]) -> frozenset[str]:
        variables, changed = set[str](), set[str]()
        for step in steps:
            variables.update(step.sets())
            changed.update((str(self._rules.health),) if isinstance(step, Hurt) else step.changes())
        return frozenset(variables | changed | (self._rules.following if changed else set()))
