"""Phrases as JSON, for the journal. A tagged value is a list that starts with its tag."""

import math
from collections.abc import Callable
from typing import Any

from rules.text.phrases import Event, Markup, Phrase, Secret, Span, Sum, Term, Who, Wording

_PLAIN = (int, str, type(None))
# A list weighs more, since wording one of a single item words that item twice.
_DEPTH_OF_LIST = 4


_ENCODERS: dict[type, Callable[[Any], Any]] = {
    Term: lambda term: ["term", term.kind, term.id],
    Who: lambda who: ["who", who.id, who.name, who.gender],
    Phrase: lambda phrase: [
        "phrase",
        phrase.key,
        {name: it if isinstance(it, _PLAIN) else encode(it) for name, it in phrase.args.items()},
    ],
    Secret: lambda secret: ["secret", encode(secret.value)],
    Sum: lambda total: ["sum", [[encode(label), amount] for label, amount in total.parts]],
    Span: lambda span: ["span", span.seconds],
    Markup: lambda markup: ["markup", markup.text],
    Wording: lambda it: ["wording", {one: list(map(encode, some)) for one, some in it.pieces.items()}],
}


def encode(value: Any) -> Any:
    if encoder := _ENCODERS.get(type(value)):
        return encoder(value)
    if isinstance(value, _PLAIN):
        return value
    return encode(value.phrase()) if isinstance(value, Event) else ["list", list(map(encode, value))]


def decode(data: Any, room: float = math.inf) -> Any:  # noqa: C901
    """The inverse of `encode`. Raises ValueError for what it did not write, or is deeper than `room`."""
    # Guards, since patterns such as `str(key)` take twice as long, and an import decodes millions.
    match data:
        case ["term", kind, name] if isinstance(kind, str) and isinstance(name, str):
            return Term(kind, name)
        case _ if isinstance(data, _PLAIN):
            return data
        case _ if room <= 0:
            pass
        case ["phrase", key, args] if isinstance(key, str) and isinstance(args, dict):
            return Phrase(
                key,
                {name: it if isinstance(it, _PLAIN) else decode(it, room - 1) for name, it in args.items()},
            )
        case ["who", number, name, gender] if all(map(isinstance, (number, name, gender), (int, str, str))):
            return Who(number, name, gender)
        case ["secret", inner]:
            return Secret(decode(inner, room - 1))
        case ["sum", parts] if isinstance(parts, list):
            return Sum(tuple([(decode(label, room - 1), int(amount)) for label, amount in parts]))
        case ["list", items] if isinstance(items, list):
            return tuple([decode(item, room - _DEPTH_OF_LIST) for item in items])
        case ["span", int(seconds)]:
            return Span(seconds)
        case ["markup", str(text)]:
            return Markup(text)
        case ["wording", dict(pieces)] if pieces and all(isinstance(some, list) for some in pieces.values()):
            return Wording({one: tuple(decode(it, room - 1) for it in some) for one, some in pieces.items()})
    raise ValueError(f"not a stored phrase: {data!r:.80}")
