"""An action's questions as its `options`, so that a command can answer them beforehand."""

from dataclasses import dataclass
from typing import Any

from rules.core.options import Number, Option, Pick
from rules.games.own.file.formulas import ACTOR, TARGET
from rules.games.own.file.keys import GM
from rules.games.own.file.model import GameFile
from rules.games.own.file.steps import Ask, Change, Do, If, Let, Refuse, Say, Step, walk
from rules.games.own.limits import MAX_VALUE
from rules.games.own.terms import answer_kind
from rules.text.glossary import Glossary, id_of
from rules.text.phrases import Name, Term, Value

_MOST_OPENING_STEPS = 30


@dataclass(frozen=True)
class _Choice(Pick):
    """A choice among the answers of every `ask` of one name."""

    terms: tuple[Term, ...] = ()

    def parse(self, text: str, glossary: Glossary) -> str:
        return id_of(glossary.choose("choice", text, self.terms))

    def suggestions(self, actor: Any) -> list[Name]:
        return list(self.terms)

    def show(self, value: str) -> Value:
        return next((term for term in self.terms if term.id == value), value)


def options_of(rules: GameFile, block: str, *, attacks: bool) -> tuple[Option[Any], ...]:
    steps, first = rules.reachable(block), opening_question(rules, block)
    swaps = any(isinstance(step, Do) and (step.swap or step.each) for step in steps)
    others = {GM, TARGET} if attacks and not swaps else {GM}
    by_name: dict[str, list[Ask]] = {}
    for ask in (step for step in steps if isinstance(step, Ask)):
        by_name.setdefault(ask.ask, []).append(ask)
    found: list[Option[Any]] = []
    for name, asks in by_name.items():
        flags: dict[str, Any] = {
            "gm_only": all(ask.who in others for ask in asks),
            "asked_later": name != first,
            "posted": True,
        }
        terms = {word: Term(answer_kind(ask), word) for ask in asks for word in rules.choices_of(ask)}
        if terms:
            found.append(_Choice(name, among=tuple(terms), terms=tuple(terms.values()), **flags))
        else:
            found.append(Number(name, low=-MAX_VALUE, high=MAX_VALUE, **flags))
    return tuple(found)


def opening_question(rules: GameFile, block: str) -> str | None:
    """Return the name of the choice that the actor is asked before any dice, if there is one."""
    steps = list(rules.blocks.get(block, ()))
    for _ in range(_MOST_OPENING_STEPS):
        match steps:
            case [Ask() as ask, *_]:
                return ask.ask if ask.who == ACTOR and not ask.number else None
            case [Do(swap=False, each=None) as call, *rest]:
                steps = [*rules.rules[call.do].steps, *rest]
            case [step, *rest] if _only_prepares(step):
                steps = rest
    return None


def _only_prepares(step: Step) -> bool:
    return all(isinstance(inner, If | Let | Refuse | Change | Say) for inner in walk((step,)))
