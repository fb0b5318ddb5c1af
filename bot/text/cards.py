"""Messages and forms as plain values. The `ui` layer fits them to Discord and its limits."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

PAGE_LENGTH = 3600


class Tone(Enum):
    PLAIN = 0x5865F2
    CRITICAL = 0xD83C3E
    WAITING = 0xF0B232
    QUIET = 0x80848E


@dataclass(frozen=True)
class Button:
    label: str
    route: str
    prominent: bool = False


@dataclass(frozen=True)
class Menu:
    """Picks any number of its options, which are labels by value."""

    prompt: str
    route: str
    options: Mapping[str, str]


@dataclass(frozen=True)
class Card:
    text: str
    title: str = ""
    fields: Sequence[tuple[str, str]] = ()
    footer: str = ""
    tone: Tone = Tone.PLAIN
    rows: Sequence[Sequence[Button | Menu]] = ()
    pings: Sequence[int] = ()  # the only users whom the message may mention
    files: Mapping[str, bytes] = field(default_factory=dict)
    picture: bytes | None = None  # a PNG
    drawing: Callable[[], bytes] | None = None  # makes the picture, in a thread, just before it is sent


@dataclass(frozen=True)
class Box:
    label: str
    text: str = ""
    hint: str = ""
    long: bool = False
    required: bool = False


@dataclass(frozen=True)
class Form:
    title: str
    route: str
    boxes: Sequence[Box]


def route(name: str, *arguments: object) -> str:
    """What a button carries. It holds ids only: the handler reloads and authorises."""
    return ":".join((name, *map(str, arguments)))


def clip(text: str, limit: int) -> str:
    """Discord counts in UTF-16, where most emoji are two units."""
    if 2 * len(text) <= limit or length(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\")
        + "…"
    )


def length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def pages(lines: Iterable[str], limit: int = PAGE_LENGTH) -> list[list[str]]:
    """Whole lines, in pages of at most `limit` characters. There is always a first page."""
    result: list[list[str]] = [[]]
    used = 0
    for line in (clip(line, limit) for line in lines):
        if result[-1] and used + length(line) > limit:
            result.append([])
            used = 0
        result[-1].append(line)
        used += length(line) + 1
    return result
