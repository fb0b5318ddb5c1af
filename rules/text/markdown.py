"""Escape users' text for Discord's Markdown."""

import re

_SPECIAL = re.compile(r"[\\*_~`|\[\]<]|^[>#]|^[-+](?= |#)|(?<=^\d)\.(?= )|(?<=^\d\d)\.(?= )")
# Direction overrides would turn the rest of a post's line backwards.
_CONTROLS = re.compile(r"[\x00-\x1f\x7f\u202a-\u202e\u2066-\u2069]")
_MARKS = re.compile(r"\\([^\w\s]|_)|~(~)|\*\*")


def one_line(text: str) -> str:
    return _CONTROLS.sub("", " ".join(text.split()))


def escape(text: str) -> str:
    """Turn text into one line that formats nothing and mentions nobody."""
    return _SPECIAL.sub(lambda found: f"\\{found[0]}", one_line(text)).replace("@", "@\u200b")


def strip_markdown(markdown: str) -> str:
    """Strip the bot's own Markdown for a terminal. A dropped die stays between tildes."""
    return _MARKS.sub(lambda found: found[1] or found[2] or "", markdown).replace("@\u200b", "@")
