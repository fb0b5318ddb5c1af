"""Handles the web page's requests. Each public method is one request, and returns its answer."""

import asyncio
from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.play import commands, suggestions, values, words
from bot.play.files import within_limit
from bot.play.form import FileBox, OpenForm
from bot.play.session import COMMAND, STORY, Outcome, Session, discord_refusals
from bot.play.simulation import ChannelHandle, InteractionResult, MemberActor
from bot.play.table import LONGEST_POST, LocalTable
from bot.play.web import pages
from bot.play.words import Keyword
from bot.text.markdown import to_html
from bot.text.terms import glossary
from rules.registry import NAMED_GAMES
from rules.text.phrases import Refusal

Json = dict[str, Any]

_OFFERED = (
    *(Keyword.CHANNEL, Keyword.THREAD, Keyword.PRIVATE, Keyword.INVITE, Keyword.DISMISS),
    *(Keyword.WAIT, Keyword.RESTART, Keyword.GAME, Keyword.LANGUAGE),
)
_ACCEPTED = (*_OFFERED, Keyword.SEAT, Keyword.PRESS, Keyword.PICK)
_SENTENCE_ENDS = (".", "!", "?", "…")
_MOST_WORDS = 3  # in a line of the local table's own that begins with a capital


@dataclass(frozen=True)
class Tab:
    """The seat's number and the channel's id, as a page's address gives them."""

    seat: str = ""
    channel: str = ""


class Room:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._first = self._current_tab()
        # The simulated Discord takes one interaction at a time, so the others queue.
        self._condition = asyncio.Condition()
        self._version = 0
        self._forms: dict[int, OpenForm] = {}

    @property
    def table(self) -> LocalTable:
        return self._session.table

    def resolve(self, tab: Tab) -> tuple[MemberActor, ChannelHandle]:
        """Return a tab's seat and its channel, or the first channel if that seat may not view it."""
        seats = {str(number): seat for number, seat in enumerate(self.table.seats)}
        seat = seats.get(tab.seat or self._first.seat, self.table.gm)
        channel = tab.channel or self._first.channel
        return seat, self.table.channels.or_first(int(channel) if channel.isdecimal() else 0, seat)

    async def news(self, tab: Tab, after: str | None) -> Json:
        """Answer once there is something that the page has not seen."""
        async with self._condition:
            await self._condition.wait_for(lambda: str(self._version) != after)
            seat, channel = self.resolve(tab)
            return {
                "version": self._version,
                "channel": str(channel.id),
                "channels": pages.channels(self.table, seat),
                "posts": pages.posts(self.table, seat, channel),
            }

    async def close(self) -> None:
        """Release the pages that are waiting for new posts."""
        async with self._changing(Tab()):
            pass

    async def suggest(self, tab: Tab, line: str) -> Json:
        if line.startswith(COMMAND) and suggestions.file_being_named(self.table, line) is not None:
            return {"wantsFile": True}
        async with self._in_tab(tab):
            if line.startswith(COMMAND):
                found = await suggestions.suggest(self.table, line)
            else:
                own = not line or self._keyword(line)
                found = suggestions.suggest_words(self.table, line, _OFFERED) if own else []
        return {
            "suggestions": [
                {"label": item.label, "about": item.about, "line": self._completed(line, item)}
                for item in found
            ]
        }

    async def send(self, tab: Tab, line: str, file: Json | None = None) -> Json:
        async with self._changing(tab):
            if keyword := self._keyword(line):
                return self._answer(await self._perform(*keyword)) | {"tab": vars(self._current_tab())}
            if line.startswith(COMMAND):
                return self._answer(await self._command(line, file))
            if len(line) > LONGEST_POST:
                raise Refusal("play-web-post-long", limit=LONGEST_POST)
            story = line.removeprefix(STORY).lstrip()
            await self.table.seat.send(
                self.table.channel, story if self._keyword(story) else line, attachments=_uploads(file)
            )
            return {}

    async def press(self, tab: Tab, post: str, route: str, chosen: list[str] | None = None) -> Json:
        """Press a button, or pick from a menu if something is `chosen`."""
        async with self._changing(tab):
            seat = self.table.seat
            seen = {str(message.id): message for message in self.table.channel.history(viewer=seat)}
            if post not in seen:
                raise Refusal("play-web-post-gone")
            if chosen is None:
                return self._answer(await seat.click(seen[post], custom_id=route))
            return self._answer(await seat.select(seen[post], chosen, custom_id=route))

    async def submit(self, tab: Tab, answers: list[Any]) -> Json:
        async with self._changing(tab):
            form = self._forms.get(self.table.seat.id)
            if form is None or len(form.boxes) != len(answers):
                raise Refusal("play-no-form")
            for box, answer in zip(form.boxes, answers, strict=True):
                box.replace(_uploads(answer) if isinstance(box, FileBox) else answer)
            result = await form.submit()
            del self._forms[self.table.seat.id]
            return self._answer(result)

    def _keyword(self, line: str) -> tuple[Keyword, str] | None:
        """Split a line of the local table's own. A sentence such as "Wait for me!" is a story post."""
        word, text = self._session.split(line)
        sentence = line[:1].isupper() and (line.endswith(_SENTENCE_ENDS) or len(line.split()) > _MOST_WORDS)
        return (word, text) if word and not sentence else None

    async def _perform(self, word: Keyword, text: str) -> Outcome:
        table = self.table
        if word is Keyword.HELP:
            return words.help_lines(_OFFERED, table.language)
        try:
            if word not in _ACCEPTED:
                raise Refusal("play-web-terminal-only", word=word.text(table.language))
            # A page must not read this computer's files, so it takes a game only by its name.
            named = glossary().resolve("system", text, NAMED_GAMES) if word is Keyword.GAME and text else text
            outcome = await self._session.perform(word, named)
        except Refusal as mistake:
            raise Refusal("play-web-word-mistake", reason=mistake.phrase) from mistake
        return outcome if self.table is table else None

    async def _command(self, line: str, file: Json | None) -> InteractionResult:
        def attached(_name: str) -> tuple[str, bytes]:
            """Return the uploaded file and ignore the name: a page must not read this computer's files."""
            if not file:
                raise Refusal("play-web-attach")
            return _uploads(file)[0]

        table = self.table
        typed = commands.parse(table.commands, line)
        if file:
            takers = [option.id for option in typed.command.children if option.kind is Kind.attachment]
            if not takers:
                raise Refusal("play-web-no-file-option")
            typed.texts[next((name for name in takers if name in typed.texts), takers[0])] = file["name"]
        return await table.seat.slash(table.channel, typed.path, **values.arguments(table, typed, attached))

    def _answer(self, outcome: Outcome) -> Json:
        if isinstance(outcome, str):
            return {"note": to_html(outcome)}
        if outcome is None or outcome.modal is None:
            return {}
        self._forms[self.table.seat.id] = form = OpenForm(self.table.seat, outcome)
        return {"form": pages.form(self.table, form)}

    def _completed(self, line: str, chosen: suggestions.Suggestion) -> str:
        """Apply a suggestion, and open the next required option, as Discord does."""
        line = line.removesuffix(chosen.replaces) + chosen.text + " " * chosen.is_value
        if not line.startswith(COMMAND):
            return line
        with suppress(Refusal):
            typed = commands.parse(self.table.commands, line)
            for option in typed.command.children:
                if line.endswith(" ") and option.required and option.id not in typed.texts:
                    return f"{line}{option.text('name', self.table.language)}:"
        return line

    def _current_tab(self) -> Tab:
        return Tab(str(self.table.seats.index(self.table.seat)), str(self.table.channel.id))

    @asynccontextmanager
    async def _in_tab(self, tab: Tab) -> AsyncIterator[None]:
        async with self._condition:
            self.table.seat, self.table.channel = self.resolve(tab)
            with discord_refusals():
                yield

    @asynccontextmanager
    async def _changing(self, tab: Tab) -> AsyncIterator[None]:
        async with self._in_tab(tab):
            try:
                # What was meant for a private channel must not land in the first one instead.
                if tab.channel not in ("", str(self.table.channel.id)):
                    raise Refusal("play-web-channel-gone")
                yield
            finally:
                self._version += 1
                self._condition.notify_all()


def _uploads(file: Json | None) -> list[tuple[str, bytes]]:
    return [(file["name"], within_limit(file["name"], b64decode(file["content"])))] if file else []
