"""What a formula gives for the values that it has read, and how Details show that."""

from functools import lru_cache

from propcache import cached_property

from rules.games.own.events import OwnTested
from rules.games.own.file.formulas import Formula
from rules.games.own.secrecy import Reading, Tracked, combine_origins, is_from_npc, secret_if_from_npc
from rules.text.phrases import Value


class Evaluation:
    def __init__(self, formula: Formula, readings: tuple[Reading, ...]) -> None:
        self._formula, self._operands = formula, [value for value, _ in readings]
        origin = combine_origins([origin for _, origin in readings])
        self.result = Tracked(formula.evaluate(self._operands), origin)

    @cached_property
    def working(self) -> Value:
        """The arithmetic and its result, such as `3 + 2 = 5`."""
        text = str(self.result.value) or "—"
        if not self._formula.lone and (worked := self._formula.worked(self._operands)) != text:
            text = f"{worked} = {text}"
        return secret_if_from_npc(text, self.result.origin)

    @cached_property
    def as_test(self) -> OwnTested | None:
        """The event of a test, unless it fails with nothing but zeros to show."""
        value, origin = self.result
        if not (value or any(self._operands) or is_from_npc(origin)):
            return None
        working = secret_if_from_npc(self._formula.worked(self._operands), origin)
        return OwnTested(self._formula.text, working, secret_if_from_npc(bool(value), origin))


@lru_cache(maxsize=2048)
def evaluation_of(formula: Formula, *readings: Reading) -> Evaluation:
    """Evaluate a formula. Most read the same few values in one action after another."""
    return Evaluation(formula, readings)
