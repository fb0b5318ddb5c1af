"""The settings that every campaign has, whatever its game."""

import re
from dataclasses import dataclass
from typing import Any

from bot.text.terms import channel_mention
from rules.core.options import Number, Option, Pick
from rules.core.things.belongings import MONEY_NAME
from rules.text.glossary import Glossary
from rules.text.names import shorten_input
from rules.text.phrases import Name, Refusal, Term, Value

_HOURS = re.compile(r"([0-9]{1,2})(?::00)?\s*[-–—]\s*([0-9]{1,2})(?::00)?")
_A_MONTH = 24 * 30


def is_off(text: str, glossary: Glossary) -> bool:
    return text.strip().lower() in glossary.spellings(Term("switch", "off"))


@dataclass(frozen=True)
class Hours(Number):
    """A number of real hours; 0 is off."""

    high: int = _A_MONTH

    def parse(self, text: str, glossary: Glossary) -> int:
        return 0 if is_off(text, glossary) else super().parse(text.strip().rstrip("hч "), glossary)

    def suggestions(self, actor: Any) -> list[Name]:
        return ["12", "24", "48", "72", Term("switch", "off")]

    def show(self, value: int) -> Value:
        return value or Term("switch", "off")


@dataclass(frozen=True)
class QuietHours(Option[str]):
    """A range of hours of the day, such as `23-8`."""

    default: str = ""

    def parse(self, text: str, glossary: Glossary) -> str:
        if is_off(text, glossary):
            return ""
        found = _HOURS.fullmatch(text.strip())
        hours = [int(hour) for hour in found.groups()] if found else []
        if not hours or max(hours) > 24 or hours[0] % 24 == hours[1] % 24:
            raise Refusal("quiet-hours-malformed", text=shorten_input(text))
        return f"{hours[0] % 24}-{hours[1] % 24}"

    def suggestions(self, actor: Any) -> list[Name]:
        return ["23-8", "0-9", Term("switch", "off")]

    def show(self, value: str) -> Value:
        return value or Term("switch", "off")


@dataclass(frozen=True)
class ChannelId(Option[int]):
    """A channel. Text can only turn it off: it is chosen through Discord, which knows the caller's rights."""

    default: int = 0

    def parse(self, text: str, glossary: Glossary) -> int:
        if not is_off(text, glossary):
            raise Refusal("channel-expected", text=shorten_input(text))
        return 0

    def suggestions(self, actor: Any) -> list[Name]:
        return [Term("switch", "off")]

    def show(self, value: int) -> Value:
        return channel_mention(value) if value else Term("switch", "off")


CRIT_CHANNEL = ChannelId("crit_channel")
REMINDER_HOURS = Hours("reminder_hours")
SKIP_HOURS = Hours("skip_hours")
ANSWER_HOURS = Hours("answer_hours")
QUIET_HOURS = QuietHours("quiet_hours")
UTC_OFFSET = Number("utc_offset", default=3, low=-12, high=14)

SHEET_EDITS = Pick("sheet_edits", default="open", kind="edits", among=("open", "approved"))
COMMON_SETTINGS: tuple[Option[Any], ...] = (
    CRIT_CHANNEL,
    REMINDER_HOURS,
    SKIP_HOURS,
    ANSWER_HOURS,
    QUIET_HOURS,
    UTC_OFFSET,
    SHEET_EDITS,
    MONEY_NAME,
)
