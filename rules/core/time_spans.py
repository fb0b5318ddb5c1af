"""Lengths of game time: `3h`, `7d`, `2ч 30м`, `неделя`."""

import re

from rules.core.character import DAY, HOUR, MINUTE
from rules.text.names import shorten_input
from rules.text.phrases import Refusal, Span

MAX_SPAN = 366 * DAY
MAX_ROUNDS = 10_000

_UNITS = {
    r"m|mins?|minutes?|м|мин|минут[аыу]?": MINUTE,
    r"h|hrs?|hours?|ч|час|часа|часов": HOUR,
    r"d|days?|д|дн|день|дня|дней|сут|сутки|суток": DAY,
    r"w|weeks?|н|нед|недел[яиюь]": 7 * DAY,
}
_PART = re.compile(r"(?P<count>[0-9]{1,6}(?:[.,][0-9]{1,2})?)?\s*(?P<unit>[^\W\d]+)[\s,.]*")
_ROUNDS = re.compile(r"([0-9]{1,5})\s*(?:r|rounds?|р|раунд|раунда|раундов)?")


def parse_span(text: str) -> int:
    """Parse a length of game time into seconds."""
    written = text.strip().lower()
    parts = list(_PART.finditer(written))
    units = [
        next((size for name, size in _UNITS.items() if re.fullmatch(name, part["unit"])), 0) for part in parts
    ]
    if "".join(part[0] for part in parts) != written or not all(units):
        raise Refusal("span-malformed", text=shorten_input(text))
    counts = (float((part["count"] or "1").replace(",", ".")) for part in parts)
    seconds = round(sum(count * unit for count, unit in zip(counts, units, strict=True)))
    if not MINUTE <= seconds <= MAX_SPAN:
        raise Refusal("span-out-of-range", longest=Span(MAX_SPAN))
    return seconds


def parse_duration(text: str) -> tuple[int | None, int | None]:
    """Parse a duration into (rounds, seconds), one of which is None. A bare number is rounds."""
    if not (rounds := _ROUNDS.fullmatch(text.strip().lower())):
        return None, parse_span(text)
    if not 1 <= int(rounds[1]) <= MAX_ROUNDS:
        raise Refusal("number-expected", text=shorten_input(text), low=1, high=MAX_ROUNDS)
    return int(rounds[1]), None
