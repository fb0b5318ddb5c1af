"""Messages and forms as plain values. The `ui` layer fits them to Discord and its limits."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum

from rules.text.names import fold
from rules.text.phrases import Refusal

PAGE_LENGTH = 3600
MENU_ITEMS = 25
ROW_BUTTONS = 5
CHECKED = "1"  # what a ticked `Checkbox` submits

_PAGE_MARK = "\N{RIGHTWARDS ARROW}"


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
    """A select menu with any number of options, as labels by value.

    A last item, `more`, leads to those that do not fit. When it is picked, draw the menu again with
    `start`.
    """

    prompt: str
    route: str
    options: Mapping[str, str]
    multiple: bool = False
    chosen: Collection[str] = ()  # shown as picked, on every page
    hints: Mapping[str, str] = field(default_factory=dict)  # a second line, by value
    more: str = "…"
    start: int = 0
    most: int | None = None  # of a `multiple` menu: how many may be picked, which may then be none

    def page(self) -> Mapping[str, str]:
        """Return the options that are shown. The last page leads back to the first."""
        if len(self.options) <= MENU_ITEMS:
            return self.options
        values = list(self.options)
        pinned = [value for value in values if value in self.chosen][: MENU_ITEMS - 1]
        first = self.start if self.start < len(values) else 0
        rest = [index for index in range(first, len(values)) if values[index] not in pinned]
        room = MENU_ITEMS - 1 - len(pinned)
        next_start = rest[room] if len(rest) > room else 0
        shown = {*pinned, *(values[index] for index in rest[:room])}
        page = {value: label for value, label in self.options.items() if value in shown}
        return page | {f"{_PAGE_MARK}{next_start}": self.more}


@dataclass(frozen=True)
class Picked:
    """What was picked from a menu."""

    values: tuple[str, ...] = ()
    start: int | None = None  # of the page that was asked for, if one was

    @classmethod
    def of(cls, sent: Sequence[str]) -> "Picked":
        starts = [int(value[1:]) for value in sent if re.fullmatch(rf"{_PAGE_MARK}[0-9]+", value)]
        return cls(
            tuple(value for value in sent if not value.startswith(_PAGE_MARK)), min(starts, default=None)
        )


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
    picture: bytes | None = None  # a PNG or a WebP
    # Makes the picture just before the card is sent. It runs in a worker, so it must pickle and be pure.
    drawing: Callable[[], bytes] | None = None


class RefusalWithButtons(Refusal):
    """A refusal whose private message offers ways forward."""

    def __init__(self, refusal: Refusal, buttons: Sequence[Button]) -> None:
        super().__init__(refusal.phrase.key, **refusal.phrase.args)
        self.buttons = buttons


@dataclass(frozen=True)
class Box:
    label: str
    text: str = ""
    hint: str = ""
    long: bool = False
    required: bool = False


@dataclass(frozen=True)
class Choice:
    """A form's pick among 1 to 25 options, as labels by value. It submits the picked values, one to a line.

    A few options are shown as radio buttons, or as checkboxes if `multiple`. Many are shown as a menu.
    """

    label: str
    options: Mapping[str, str]
    chosen: Collection[str] = ()
    multiple: bool = False
    hint: str = ""
    hints: Mapping[str, str] = field(default_factory=dict)  # a second line, by value
    required: bool = False

    def __post_init__(self) -> None:
        if not 1 <= len(self.options) <= MENU_ITEMS:
            raise ValueError(f"a form cannot offer {len(self.options)} options")


@dataclass(frozen=True)
class Checkbox:
    """A form's yes or no. It submits `CHECKED` or an empty text."""

    label: str
    checked: bool = False
    hint: str = ""


@dataclass(frozen=True)
class Form:
    title: str
    route: str
    boxes: Sequence[Box | Choice | Checkbox]  # five at most


def button_rows(buttons: Sequence[Button]) -> list[Sequence[Button]]:
    """Lay buttons out in as few rows as Discord allows."""
    return [buttons[start : start + ROW_BUTTONS] for start in range(0, len(buttons), ROW_BUTTONS)]


def rows_of(refusal: Refusal) -> list[Sequence[Button]]:
    """Return the rows of buttons that a refusal offers."""
    return button_rows(refusal.buttons) if isinstance(refusal, RefusalWithButtons) else []


def route(name: str, *arguments: object) -> str:
    """Build a component's custom id. It holds only ids: the handler loads and authorises again."""
    return ":".join((name, *map(str, arguments)))


def natural_sort_key(name: str) -> list[int | str]:
    """Return a sort key under which «Мумия-2» comes before «Мумия-10»."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split("([0-9]+)", fold(name)))]


def clip(text: str, limit: int) -> str:
    """Shorten text to `limit` UTF-16 units, with an ellipsis."""
    if discord_length(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore").rstrip("\\")
        + "…"
    )


def discord_length(text: str) -> int:
    """Count UTF-16 units, as Discord does. Most emoji are two."""
    return len(text.encode("utf-16-le", "replace")) // 2


def paginate(lines: Iterable[str], limit: int = PAGE_LENGTH) -> list[list[str]]:
    """Group whole lines into pages of at most `limit` characters. There is always a first page."""
    result: list[list[str]] = [[]]
    used = 0
    for line in (clip(line, limit) for line in lines):
        size = discord_length(line)
        if result[-1] and used + size > limit:
            result.append([])
            used = 0
        result[-1].append(line)
        used += size + 1
    return result
