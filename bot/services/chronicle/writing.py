"""Writes posts to HTML files as they arrive, splitting a long story into parts."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cache
from pathlib import Path
from shutil import copyfileobj
from tempfile import SpooledTemporaryFile
from typing import IO, Any

from jinja2 import Environment

from bot.services.chronicle.posts import AuthorKind, ChannelPost, StoryContext
from bot.text.dates import date_phrase, timestamp_text
from bot.text.markdown import to_html
from bot.text.renderer import Renderer
from rules.text.phrases import Phrase, say

_LARGEST_FILE = 10 << 20  # a boosted server takes more, but a phone's browser does not
_IN_MEMORY = 1 << 20
_OPENING_BYTES, _CONTENTS_LINE_BYTES = 7000, 150
_CLOSING = b"</main>\n</html>\n"
_GROUPING_SECONDS = 30 * 60  # seconds within which one author's posts share a heading


@cache
def _macros() -> Any:
    source = Path(__file__).with_name("story.html").read_text(encoding="utf-8")
    return Environment(autoescape=True, trim_blocks=True, lstrip_blocks=True).from_string(source).module


def _temporary_file() -> IO[bytes]:
    return SpooledTemporaryFile(_IN_MEMORY)


@dataclass
class _Part:
    body: IO[bytes] = field(default_factory=_temporary_file)
    days: list[date] = field(default_factory=list)
    fights: list[tuple[str, str]] = field(default_factory=list)  # anchors and names
    anchors: dict[str, str] = field(default_factory=dict)  # by entry number
    last: ChannelPost | None = None

    @property
    def size(self) -> int:
        """An upper bound on the size of the finished file."""
        return _OPENING_BYTES + self.body.tell() + _CONTENTS_LINE_BYTES * (len(self.days) + len(self.fights))


class StoryWriter:
    def __init__(self, setting: StoryContext, channel: str, remarks: Sequence[Phrase], limit: int) -> None:
        self._setting, self._channel, self._remarks = setting, channel, remarks
        self._limit = min(limit, _LARGEST_FILE)
        self._renderer = Renderer(setting.language, plain=True)
        self._part, self._fights = _Part(), 0
        self.posts = self.files = 0

    def add(self, posts: Iterable[ChannelPost]) -> list[IO[bytes]]:
        """Write posts, and return the files that they filled. The caller closes those."""
        full = []
        for post in posts:
            self._fights += self._setting.begins_fight(post)
            html = self._html(post)
            if self._part.last and self._part.size + len(html) + 2 * _CONTENTS_LINE_BYTES > self._limit:
                full.append(self._finish_part(numbered=True))
                html = self._html(post)
            self._append(post, html)
        return full

    def finish(self) -> IO[bytes]:
        return self._finish_part(numbered=self.files > 0)

    def _html(self, post: ChannelPost) -> bytes:
        macros, last, sent = _macros(), self._part.last, self._local_time(post)
        html = ""
        if sent.date() not in self._part.days[-1:]:
            html += str(macros.day(f"d{sent.date()}", self._renderer.say(date_phrase(sent))))
        if self._setting.begins_fight(post):
            heading = self._renderer("chronicle-fight", number=self._fights)
            html += str(macros.fight(f"f{self._fights}", heading))
        continues = last and (last.voice, last.author) == (post.voice, post.author) and not html
        continues = continues and last and (post.sent - last.sent).total_seconds() < _GROUPING_SECONDS
        author = "" if continues else post.author
        text, *quotes = [self._markdown(post, source) for source in (post.markdown, *post.quotes)]
        html += str(macros.post(post, self._anchor(post), author, f"{sent:%H:%M}", quotes, text))
        return html.encode(errors="replace")

    def _markdown(self, post: ChannelPost, source: str) -> str:
        def name(mention: re.Match[str]) -> str:
            if mention["time"]:
                return timestamp_text(mention, self._setting.zone, self._renderer)
            return post.mentions.get(mention[0], mention[0])

        return to_html(source, name, self._part.anchors if post.voice is AuthorKind.MECHANICS else None)

    def _anchor(self, post: ChannelPost) -> str:
        """Name the post of an entry. A number recurs if a later campaign is played in the same channel."""
        repeat = f"-{post.message}" if post.entry in self._part.anchors else ""
        return post.entry.replace("#", "e") + repeat

    def _append(self, post: ChannelPost, html: bytes) -> None:
        part, day = self._part, self._local_time(post).date()
        if day not in part.days[-1:]:
            part.days.append(day)
        if self._setting.begins_fight(post):
            name = self._renderer("chronicle-fight-on", number=self._fights, date=date_phrase(day))
            part.fights.append((f"f{self._fights}", name))
        if post.entry:
            part.anchors[post.entry] = self._anchor(post)
        part.body.write(html)
        part.last = post
        self.posts += 1

    def _finish_part(self, *, numbered: bool) -> IO[bytes]:
        part, self._part, renderer = self._part, _Part(), self._renderer
        self.files += 1
        months: dict[str, list[tuple[str, int]]] = {}
        for day in part.days:
            month = renderer("chronicle-month", month=day.month, year=day.year)
            months.setdefault(month, []).append((f"d{day}", day.day))
        first, last = date_phrase(part.days[0]), date_phrase(part.days[-1])
        span = first if first == last else say("chronicle-span", first=first, last=last)
        subtitle = renderer(
            "chronicle-subtitle", channel=self._channel, span=span, part=self.files if numbered else None
        )
        remarks = [renderer.say(remark) for remark in self._remarks]
        opening = _macros().opening(
            self._setting.language, self._setting.title, subtitle, remarks, renderer, part.fights, months
        )
        return _assemble_file(opening.encode(errors="replace"), part.body)

    def close(self) -> None:
        self._part.body.close()

    def _local_time(self, post: ChannelPost) -> datetime:
        return post.sent.astimezone(self._setting.zone)


def _assemble_file(opening: bytes, body: IO[bytes]) -> IO[bytes]:
    file = _temporary_file()
    file.write(opening)
    with body:
        body.seek(0)
        copyfileobj(body, file)
    file.write(_CLOSING)
    file.seek(0)
    return file
