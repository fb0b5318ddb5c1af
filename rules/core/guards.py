"""Validation that every game shares."""

from collections.abc import Iterable

from rules.core.character import Character
from rules.core.orders import Order
from rules.text.glossary import Glossary, id_of
from rules.text.names import fold, shorten_input, suggest_name
from rules.text.phrases import Name, Refusal


def require_alive(character: Character) -> None:
    if character.dead:
        raise Refusal("target-dead", who=character.who)


def require_distinct(owner: Character, names: Iterable[Name]) -> None:
    """Refuse names that differ only in spelling, since commands find a weapon or a trait by name."""
    seen = set()
    for name in names:
        if (key := fold(id_of(name))) in seen:
            raise Refusal("listed-twice", who=owner.who, name=name)
        seen.add(key)


def require_damage_amount(order: Order) -> int:
    """Return the amount of `/gm damage`, refusing a missing or negative one."""
    if order.amount is None or order.amount < 0:
        raise Refusal("damage-negative")
    return order.amount


def find_trained(glossary: Glossary, character: Character, text: str, checks: Iterable[Name]) -> str:
    """Find one of a character's checks. A sheet may add any skill, so any other is one that they lack."""
    known = glossary.index(checks)
    if fold(text) not in known:
        suggestion = suggest_name(text, known)
        raise Refusal("not-trained", who=character.who, text=shorten_input(text), suggestion=suggestion)
    return id_of(known[fold(text)])
