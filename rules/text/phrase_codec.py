"""Convert phrases to and from JSON for the journal. A tagged value is a list that starts with its tag."""

import math
from collections.abc import Callable
from typing import Any

from rules.text.phrases import Event, Markup, Phrase, Secret, Span, Sum, Term, Who, Wording

_PLAIN = (int, str, type(None))
# A list counts as several levels, since rendering a list of one item renders that item twice.
_DEPTH_OF_LIST = 4


_ENCODERS: dict[type, Callable[[Any], Any]] = {
    Term: lambda term: ["term", term.kind, term.id],
    Who: lambda who: ["who", who.id, who.name, who.gender],
    Phrase: lambda phrase: ["phrase", phrase.key, {name: encode(arg) for name, arg in phrase.args.items()}],
    Secret: lambda secret: ["secret", encode(secret.value)],
    Sum: lambda total: ["sum", [[encode(label), amount] for label, amount in total.parts]],
    Span: lambda span: ["span", span.seconds],
    Markup: lambda markup: ["markup", markup.text],
    Wording: lambda text: ["wording", {key: list(map(encode, text.pieces[key])) for key in text.pieces}],
}


def encode(value: Any) -> Any:
    if encoder := _ENCODERS.get(type(value)):
        return encoder(value)
    if isinstance(value, _PLAIN):
        return value
    return encode(value.phrase()) if isinstance(value, Event) else ["list", list(map(encode, value))]


def decode(data: Any, room: float = math.inf) -> Any:  # noqa: C901
    """Reverse `encode`. Raise ValueError for malformed data, or for nesting deeper than `room`."""
    match data:
        case ["term", str(kind), str(name)]:
            return Term(kind, name)
        case _ if isinstance(data, _PLAIN):
            return data
        case _ if room <= 0:
            pass
        case ["phrase", str(key), dict(args)]:
            return Phrase(key, {name: decode(arg, room - 1) for name, arg in args.items()})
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
        case ["wording", dict(texts)] if texts and all(isinstance(pieces, list) for pieces in texts.values()):
            return Wording({key: tuple(decode(piece, room - 1) for piece in texts[key]) for key in texts})
    raise ValueError(f"not a stored phrase: {data!r:.80}")
