"""The messages that rules produce: catalogue keys with ids and numbers, never sentences."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from enum import Flag, auto
from functools import cache
from typing import ClassVar, Generic, TypeAlias, TypeVar, dataclass_transform

T_co = TypeVar("T_co", covariant=True)


@dataclass(frozen=True, slots=True)
class Who:
    """A character as a post names them."""

    id: int
    name: str
    gender: str


@dataclass(frozen=True, slots=True)
class Term:
    """A named thing of a game, such as `Term("skill", "medicine")`."""

    kind: str
    id: str

    def split(self) -> tuple["Term", str]:
        """Separate the user's words in brackets from the id, as in `forbidden_lore (Heresy)`."""
        name, bracket, words = self.id.partition(" (")
        return (Term(self.kind, name), bracket + words) if bracket else (self, "")


@dataclass(frozen=True, slots=True)
class Secret(Generic[T_co]):
    """A value, or a whole line, that only a GM may see."""

    value: T_co


@dataclass(frozen=True, slots=True)
class Span:
    """A length of game time."""

    seconds: int


@dataclass(frozen=True, slots=True)
class Markup:
    """Markdown that is already safe. A plain `str` is a user's text, and is escaped."""

    text: str


@dataclass(frozen=True, slots=True)
class Wording:
    """A user's text in each language, in pieces, so that a number in it can be a secret."""

    pieces: Mapping[str, tuple["Value", ...]]


@dataclass(frozen=True, slots=True)
class Sum:
    """A total that is computed from its labelled parts, so the two cannot disagree."""

    parts: tuple[tuple["Value", int], ...] = ()

    @classmethod
    def of(cls, label: "Value", amount: int) -> "Sum":
        return cls(((label, amount),))

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self.parts)

    def plus(self, label: "Value", amount: int) -> "Sum":
        return Sum((*self.parts, (label, amount))) if amount else self

    def adjusted_to(self, label: "Value", total: int) -> "Sum":
        """Record a halving, a cap or a replacement as the difference that it makes."""
        return self.plus(label, total - self.total)

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.parts + other.parts) if other.parts else self


@dataclass(frozen=True, slots=True)
class Phrase:
    """A catalogue message and its arguments."""

    key: str
    args: Mapping[str, "Value"] = field(default_factory=dict)


class Mark(Flag):
    """Flags that tell the engine how to treat an event of any game."""

    NONE = 0
    SUCCESS = auto()  # the attack hit, or the test was passed; /odds counts these
    CRITICAL = auto()  # the post also goes to the crit channel
    CALLS_GM = auto()  # the GM is pinged


@dataclass_transform(frozen_default=True)
class Event:
    """Something that happened. `class WoundDressed` is worded by the message `event-wound-dressed`.

    A subclass is a frozen dataclass. The message's value is a line of the post, and its `.detail` a line
    behind the Details button. Either may be absent. The journal keeps events for good,
    so released keys and fields stay.
    """

    mark: ClassVar[Mark] = Mark.NONE

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    def marks(self) -> Mark:
        """Return the event's flags. Override this where they depend on its fields."""
        return self.mark

    def phrase(self) -> Phrase:
        kind: type = type(self)
        return Phrase(event_key_and_fields(kind)[0], vars(self))


@cache
def event_key_and_fields(kind: type) -> tuple[str, tuple[str, ...]]:
    """Return the catalogue key and the field names of an event class."""
    key = "event" + re.sub(r"[A-Z]", lambda capital: "-" + capital[0].lower(), kind.__name__)
    return key, tuple(item.name for item in fields(kind))


Value: TypeAlias = (
    "int | str | Who | Term | Span | Markup | Wording | Sum | Phrase | Event"
    " | Secret[Value] | tuple[Value, ...] | None"
)
Line: TypeAlias = Phrase | Secret[Phrase]
# One of the game's own terms, or a name that a user wrote on a sheet.
Name: TypeAlias = Term | str


def say(key: str, /, **args: Value) -> Phrase:
    return Phrase(key, args)


class Refusal(Exception):
    """Bad input, or a move that the rules forbid. It is answered privately and changes nothing."""

    def __init__(self, key: str, /, **args: Value) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, args)
