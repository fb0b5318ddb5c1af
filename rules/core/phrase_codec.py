"""Phrases as JSON, for the journal. A tagged value is a list that starts with its tag."""

import math
from typing import Any

from rules.core.phrases import Event, Markup, Phrase, Secret, Span, Sum, Term, Value, Who, Wording

_PLAIN = (int, str, type(None))
# A list weighs more, since wording one of a single item words that item twice.
_DEPTH_OF_LIST = 4


def encode(value: Value) -> Any:  # noqa: C901 - a case for each kind of value
    if isinstance(value, _PLAIN):
        return value
    if isinstance(value, Event):
        value = value.phrase()
    match value:
        case Term():
            return ["term", value.kind, value.id]
        case Who():
            return ["who", value.id, value.name, value.gender]
        case Phrase():
            return ["phrase", value.key, {name: encode(arg) for name, arg in value.args.items()}]
        case Secret():
            return ["secret", encode(value.value)]
        case Sum():
            return ["sum", [[encode(label), amount] for label, amount in value.parts]]
        case Span():
            return ["span", value.seconds]
        case Markup():
            return ["markup", value.text]
        case Wording():
            return ["wording", {language: list(map(encode, some)) for language, some in value.pieces.items()}]
    return ["list", [encode(item) for item in value]]


def decode(data: Any, room: float = math.inf) -> Any:  # noqa: C901
    """The inverse of `encode`. Raises ValueError for what it did not write, or is deeper than `room`."""
    match data:
        case ["term", str(kind), str(name)]:
            return Term(kind, name)
        case int() | str() | None:
            return data
        case _ if room <= 0:
            pass
        case ["phrase", str(key), dict(args)]:
            return Phrase(
                key,
                {name: it if isinstance(it, _PLAIN) else decode(it, room - 1) for name, it in args.items()},
            )
        case ["who", int(number), str(name), str(gender)]:
            return Who(number, name, gender)
        case ["secret", inner]:
            return Secret(decode(inner, room - 1))
        case ["sum", list(parts)]:
            return Sum(tuple((decode(label, room - 1), int(amount)) for label, amount in parts))
        case ["list", list(items)]:
            return tuple(decode(item, room - _DEPTH_OF_LIST) for item in items)
        case ["span", int(seconds)]:
            return Span(seconds)
        case ["markup", str(text)]:
            return Markup(text)
        case ["wording", dict(pieces)] if pieces and all(isinstance(some, list) for some in pieces.values()):
            return Wording({one: tuple(decode(it, room - 1) for it in some) for one, some in pieces.items()})
    raise ValueError(f"not a stored phrase: {data!r:.80}")
