"""Remove hidden characters from the lines of a post."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules.text.phrases import Event, Line, Phrase, Secret, Sum, Value, Who

# These name nobody, but do not continue the line before them.
_ABOUT_EVERYONE = ("event-round-began", "event-fight-started", "event-fight-ended", "event-time-passed")


class _NothingVisible(Exception):
    """Nothing of the value can be shown."""


def redact_lines(lines: Iterable[Line], hidden: Collection[int]) -> Iterator[Line]:
    """Drop or trim the lines that name hidden characters.

    A line that names nobody, such as a damage roll, is kept or dropped with the last that named someone.
    """
    dropping = False
    for line in lines:
        phrase = line.value if isinstance(line, Secret) else line
        visible = redact_phrase(phrase, hidden)
        if phrase.key in _ABOUT_EVERYONE or any(characters_named(phrase)):
            dropping = visible is None
        if visible and not dropping:
            yield Secret(visible) if isinstance(line, Secret) else visible


def redact_phrase(phrase: Phrase, hidden: Collection[int]) -> Phrase | None:
    """Remove hidden characters from a phrase's lists; None if it is about one, or a list had only them."""
    try:
        return Phrase(phrase.key, {name: _without(value, hidden) for name, value in phrase.args.items()})
    except _NothingVisible:
        return None


def characters_named(value: Value) -> Iterator[Who]:
    match value:
        case Who():
            yield value
        case Event():
            yield from characters_named(value.phrase())
        case Phrase():
            yield from characters_named(tuple(value.args.values()))
        case Secret():
            yield from characters_named(value.value)
        case Sum():
            yield from characters_named(tuple(label for label, _ in value.parts))
        case tuple():
            for item in value:
                yield from characters_named(item)


def with_names(value: Any, characters: Mapping[int, Who]) -> Any:
    """Return a line or a part of one, with these characters under their new names."""
    if not any(who.id in characters for who in characters_named(value)):
        return value
    match value:
        case Who():
            return characters[value.id]
        case Event() | Phrase():
            phrase = value.phrase() if isinstance(value, Event) else value
            return Phrase(
                phrase.key, {name: with_names(arg, characters) for name, arg in phrase.args.items()}
            )
        case Secret():
            return Secret(with_names(value.value, characters))
        case Sum():
            return replace(value, parts=with_names(value.parts, characters))
    return tuple(with_names(item, characters) for item in value)


def _without(value: Value, hidden: Collection[int]) -> Value:
    if not any(who.id in hidden for who in characters_named(value)):
        return value
    match value:
        case Secret():
            return Secret(_without(value.value, hidden))
        case Event() | Phrase():
            if visible := redact_phrase(value.phrase() if isinstance(value, Event) else value, hidden):
                return visible
        case tuple():
            if items := tuple(_visible_items(value, hidden)):
                return items
    raise _NothingVisible


def _visible_items(items: Iterable[Value], hidden: Collection[int]) -> Iterator[Value]:
    for item in items:
        with suppress(_NothingVisible):
            yield _without(item, hidden)
