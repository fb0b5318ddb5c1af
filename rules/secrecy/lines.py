"""Lines as they would be if some characters did not exist."""

from collections.abc import Collection, Iterable, Iterator

from rules.text.phrases import Event, Line, Phrase, Secret, Sum, Value, Who

# These name nobody, yet are no sequel to the line before them.
_ABOUT_EVERYONE = ("event-round-began", "event-fight-started", "event-fight-ended", "event-time-passed")


class _Concealed(Exception):
    """Nothing of the value can be shown."""


def lines_without(lines: Iterable[Line], hidden: Collection[int]) -> Iterator[Line]:
    """A line that names nobody, such as a roll for damage, goes with the last one that named someone."""
    dropping = False
    for line in lines:
        phrase = line.value if isinstance(line, Secret) else line
        kept = phrase_without(phrase, hidden)
        if phrase.key in _ABOUT_EVERYONE or any(named(phrase)):
            dropping = kept is None
        if kept and not dropping:
            yield Secret(kept) if isinstance(line, Secret) else kept


def phrase_without(phrase: Phrase, hidden: Collection[int]) -> Phrase | None:
    """They are left out of its lists. None if it is about one of them, or a list held only them."""
    try:
        return Phrase(phrase.key, {name: _without(value, hidden) for name, value in phrase.args.items()})
    except _Concealed:
        return None


def named(value: Value) -> Iterator[Who]:
    match value:
        case Who():
            yield value
        case Event():
            yield from named(value.phrase())
        case Phrase():
            yield from named(tuple(value.args.values()))
        case Secret():
            yield from named(value.value)
        case Sum():
            yield from named(tuple(label for label, _ in value.parts))
        case tuple():
            for item in value:
                yield from named(item)


def _without(value: Value, hidden: Collection[int]) -> Value:
    if not any(who.id in hidden for who in named(value)):
        return value
    match value:
        case Secret():
            return Secret(_without(value.value, hidden))
        case Event() | Phrase():
            if kept := phrase_without(value.phrase() if isinstance(value, Event) else value, hidden):
                return kept
        case tuple():
            if items := tuple(_kept(value, hidden)):
                return items
    raise _Concealed


def _kept(items: Iterable[Value], hidden: Collection[int]) -> Iterator[Value]:
    for item in items:
        try:
            yield _without(item, hidden)
        except _Concealed:
            continue
