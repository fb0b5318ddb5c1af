"""Match names against the text typed so far."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

from bot.services.core import CallContext
from bot.text.terms import glossary
from rules.text.names import fold
from rules.text.phrases import Name, Term

MAX_CHOICES, LONGEST_CHOICE = 25, 100


@dataclass(frozen=True)
class TypedOptions:
    """The text typed so far in the focused option, and the values of the others."""

    text: str
    others: Mapping[str, Any]

    def other(self, *names: str) -> str | None:
        return next((str(self.others[name]) for name in names if self.others.get(name)), None)


# Labels and values.
Suggestions: TypeAlias = list[tuple[str, str | int]]
Suggester: TypeAlias = Callable[[CallContext, TypedOptions], Suggestions]


def suggest_matching(context: CallContext, text: str, names: Iterable[Name]) -> Suggestions:
    """Suggest the names that contain the text in any spelling, those that start with it first."""
    terms, typed = glossary(context.system), fold(text)
    found = [(name, [spelling.find(typed) for spelling in terms.spellings(name)]) for name in names]
    matching = [(name, offsets) for name, offsets in found if max(offsets) >= 0]
    ranked = sorted(matching, key=lambda pair: 0 not in pair[1])
    shown = dict.fromkeys(terms.name(name, context.caller.language) for name, _ in ranked)
    return [(name, name) for name in islice(shown, MAX_CHOICES)]


def suggest_terms(context: CallContext, typing: TypedOptions, kind: str, ids: Iterable[str]) -> Suggestions:
    return suggest_matching(context, typing.text, [Term(kind, name) for name in ids])
