"""Phrases as JSON, for the journal. A tagged value is a list that starts with its tag."""

from typing import Any

from rules.core.phrases import Event, Markup, Phrase, Secret, Span, Sum, Term, Value, Who, Wording

_PLAIN = (int, str, type(None))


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


def decode(data: Any) -> Any:  # noqa: C901
    """The inverse of `encode`. Raises ValueError for anything that it did not write."""
    if isinstance(data, _PLAIN):
        return data
    match data:
        case ["term", str(kind), str(name)]:
            return Term(kind, name)
        case ["who", int(number), str(name), str(gender)]:
            return Who(number, name, gender)
        case ["phrase", str(key), dict(args)]:
            return Phrase(key, {name: decode(arg) for name, arg in args.items()})
        case ["secret", inner]:
            return Secret(decode(inner))
        case ["sum", list(parts)]:
            return Sum(tuple((decode(label), int(amount)) for label, amount in parts))
        case ["span", int(seconds)]:
            return Span(seconds)
        case ["markup", str(text)]:
            return Markup(text)
        case ["wording", dict(pieces)] if pieces and all(isinstance(some, list) for some in pieces.values()):
            return Wording({language: tuple(map(decode, some)) for language, some in pieces.items()})
        case ["list", list(items)]:
            return tuple(decode(item) for item in items)
    raise ValueError(f"not a stored phrase: {data!r:.80}")
