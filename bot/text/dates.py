"""Dates, and Discord's timestamps as its client shows them."""

import re
from datetime import UTC, date, datetime, timedelta, tzinfo

from bot.text.renderer import Renderer
from rules.text.phrases import Phrase, say

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)


def date_phrase(day: date) -> Phrase:
    return say("chronicle-date", day=day.day, month=day.month, year=day.year)


def timestamp_text(mention: re.Match[str], zone: tzinfo | None, renderer: Renderer) -> str:
    """Write a timestamp in a zone, or else this computer's. A relative one would go stale, so it is dated."""
    try:
        moment = (_EPOCH + timedelta(seconds=int(mention["time"]))).astimezone(zone)
    except (OverflowError, ValueError, OSError):
        return mention[0]
    short, long = f"{moment:%d.%m.%Y}", renderer.say(date_phrase(moment))
    minutes, seconds = f"{moment:%H:%M}", f"{moment:%H:%M:%S}"
    styles = {
        "t": minutes,
        "T": seconds,
        "d": short,
        "D": long,
        "s": f"{short}, {minutes}",
        "S": f"{short}, {seconds}",
        "F": f"{renderer('chronicle-weekday', day=moment.isoweekday())}, {long}, {minutes}",
    }
    return styles.get(mention["style"], f"{long}, {minutes}")
