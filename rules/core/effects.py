"""Effects: the modifiers that a group writes as text for its own conditions, items and drugs.

An effect is stored with ids, and a sheet's own names in quotes: `tests -10, «Stealth» +5`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from rules.core.character import Character
from rules.core.modifiers import Modifier, Modifiers
from rules.core.things.belongings import MAX_EFFECT
from rules.core.time_spans import parse_duration
from rules.text.glossary import Glossary, id_of
from rules.text.names import fold, shorten_input
from rules.text.phrases import Name, Phrase, Refusal, Span, Sum, Term, Value, say

ALL_TESTS = "tests"
EVERY_TEST = Term("effect", ALL_TESTS)
LARGEST = 1000

_STORED = re.compile(r"\s*(.+?) ([-+][0-9]{1,6})(?:,|$)")
_AMOUNT = r"(?P<sign>[-+−–—])\s*(?P<amount>[0-9]{1,9})%?"
_NAME_FIRST = re.compile(rf"(?P<name>.+?)[\s:]*{_AMOUNT}(?:\s*[,;.]\s*|\s+(?![-+−–—\s])|$)")
_AMOUNT_FIRST = re.compile(rf"{_AMOUNT}\s*(?:to\s+)?(?P<name>[^,;]+)(?:[,;]\s*|$)")


def active_effects(character: Character) -> list[Modifiers]:
    """List the modifiers of everything that has an effect on the character. Their points are folded ids."""
    sources = [(held.name, held.effect) for held in character.state.conditions if held.effect]
    sources += [(item.name, item.while_worn) for item in character.items if item.worn and item.while_worn]
    return [
        Modifiers(Modifier(name, fold(key), amount) for key, amount in split_effect(effect))
        for name, effect in sources
    ]


def sum_effects(character: Character, *ids: str) -> Sum:
    """Sum the effects on these attributes or skills, or on `ALL_TESTS`, with a term for each source."""
    return sum((modifiers.sum_at(*set(map(fold, ids))) for modifiers in active_effects(character)), Sum())


def split_effect(effect: str) -> list[tuple[str, int]]:
    """Split a stored effect into pairs of an id and an amount."""
    return [(key.strip("«»"), int(amount)) for key, amount in _STORED.findall(effect)]


def parse_effect(text: str, glossary: Glossary, checks: Iterable[Name]) -> str:
    """Convert typed text, such as `сила +2, agility -1`, to the stored form. A quoted name may be unknown."""
    names: list[Name] = [*checks, EVERY_TEST]
    terms = []
    for typed, amount in _typed_terms(text.strip()):
        quoted = re.fullmatch("«(.+)»", typed)
        name = glossary.index(names).get(fold(quoted[1]), quoted[1]) if quoted else None
        name = name or glossary.choose("check", typed, names)
        terms.append(f"{f'«{name}»' if isinstance(name, str) else name.id} {amount:+}")
    if len(stored := ", ".join(terms)) > MAX_EFFECT:
        raise Refusal("text-too-long", limit=MAX_EFFECT)
    return stored


def describe_effect(effect: str | None, checks: Iterable[Name]) -> tuple[Phrase, ...]:
    """Describe a stored effect for a post."""
    names = {id_of(name): name for name in (*checks, EVERY_TEST)}
    terms = split_effect(effect or "")
    return tuple(say("effect-term", name=_name_of(key, names), amount=amount) for key, amount in terms)


def describe_item_effects(thing: Mapping[str, Any], checks: Iterable[Name]) -> Iterator[Value]:
    """Describe what an item or a drug does, from its fields `effect`, `lasts` and `rads`."""
    yield from describe_effect(thing.get("effect"), checks)
    if lasts := thing.get("lasts"):
        yield describe_duration(*parse_duration(lasts))
    if rads := thing.get("rads"):
        yield say("effect-term", name=Term("field", "rads"), amount=rads)


def describe_duration(rounds: int | None, seconds: int | None) -> Value:
    return Span(seconds) if seconds else say("span-rounds", count=rounds) if rounds else None


def _name_of(key: str, names: Mapping[str, Name]) -> Value:
    """Name what an effect changes. In a game file that may be a stat for one word, as in `armour[head]`."""
    stat, _, word = key.removesuffix("]").partition("[")
    if key not in names and word.isidentifier() and isinstance(names.get(stat), Term):
        return say("effect-for-word", name=names[stat], word=Term("word", word))
    return names.get(key, key)


def _typed_terms(text: str) -> Iterator[tuple[str, int]]:
    pattern = _AMOUNT_FIRST if re.match(_AMOUNT, text) else _NAME_FIRST
    found = list(pattern.finditer(text))
    if not found or "".join(term[0] for term in found) != text:
        raise Refusal("effect-malformed", text=shorten_input(text))
    for term in found:
        if (amount := int(term["amount"])) > LARGEST:
            raise Refusal("number-expected", text=term["amount"], low=-LARGEST, high=LARGEST)
        yield term["name"].strip(), amount if term["sign"] == "+" else -amount
