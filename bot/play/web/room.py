"""Handles the web page's requests. Each public method is one request, and returns its answer."""

import asyncio
from base64 import b64decode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from discord import AppCommandOptionType as Kind

from bot.play import commands, suggestions, values
from bot.play.files import within_limit
from bot.play.form import OpenForm
from bot.play.simulation import InteractionResult, MemberActor, SetupError
from bot.play.table import LONGEST_POST, LocalTable
from bot.play.web import pages
from rules.text.phrases import Refusal

Json = dict[str, Any]


class Room:
    def __init__(self, table: LocalTable) -> None:
        self.table, self.first_seat = table, table.seat
        # The simulated Discord takes one interaction at a time, so the others queue.
        self._condition = asyncio.Condition()
        self._version = 0
        self._forms: dict[int, OpenForm] = {}

    async def changed_since(self, version: str | None) -> int:
        async with self._condition:
            await self._condition.wait_for(lambda: str(self._version) != version)
            return self._version

    async def close(self) -> None:
        """Release the pages that are waiting for new posts."""
        async with self._changing(self.first_seat):
            pass

    async def suggest(self, seat: MemberActor, line: str) -> Json:
        if suggestions.file_being_named(self.table, line) is not None:
            return {"wantsFile": True}
        async with self._as_seat(seat):
            found = await suggestions.suggest(self.table, line)
        return {
            "suggestions": [
                {"label": item.label, "about": item.about, "line": self._completed(line, item)}
                for item in found
            ]
        }

    async def send(self, seat: MemberActor, line: str, file: Json | None = None) -> Json:
        async with self._changing(seat):
            if line.startswith("/"):
                return self._outcome(seat, await self._command(seat, line, file))
            if len(line) > LONGEST_POST:
                raise Refusal("play-web-post-long", limit=LONGEST_POST)
            await seat.send(self.table.channel, line)
            return {}

    async def press(self, seat: MemberActor, post: str, route: str, chosen: list[str] | None = None) -> Json:
        """Press a button, or pick from a menu if something is `chosen`."""
        async with self._changing(seat):
            seen = {str(message.id): message for message in self.table.channel.history(viewer=seat)}
            if post not in seen:
                raise Refusal("play-web-post-gone")
            if chosen is None:
                return self._outcome(seat, await seat.click(seen[post], custom_id=route))
            return self._outcome(seat, await seat.select(seen[post], chosen, custom_id=route))

    async def submit(self, seat: MemberActor, texts: list[str]) -> Json:
        async with self._changing(seat):
            form = self._forms.get(seat.id)
            if form is None or len(form.boxes) != len(texts):
                raise Refusal("play-no-form")
            for box, text in zip(form.boxes, texts, strict=True):
                box.replace(text)
            result = await form.submit()
            del self._forms[seat.id]
            return self._outcome(seat, result)

    async def _command(self, seat: MemberActor, line: str, file: Json | None) -> InteractionResult:
        def attached(_name: str) -> tuple[str, bytes]:
            """Return the uploaded file and ignore the name: a page must not read this computer's files."""
            if not file:
                raise Refusal("play-web-attach")
            return file["name"], within_limit(file["name"], b64decode(file["content"]))

        typed = commands.parse(self.table.commands, line)
        for option in typed.command.children:
            if file and option.kind is Kind.attachment:
                typed.texts[option.id] = file["name"]
        return await seat.slash(
            self.table.channel, typed.path, **values.arguments(self.table, typed, attached)
        )

    def _outcome(self, seat: MemberActor, result: InteractionResult) -> Json:
        if result.modal is None:
            return {}
        self._forms[seat.id] = form = OpenForm(seat, result)
        return {"form": pages.form(self.table, form)}

    def _completed(self, line: str, chosen: suggestions.Suggestion) -> str:
        """Apply a suggestion, and open the next required option, as Discord does."""
        line = line.removesuffix(chosen.replaces) + chosen.text + " " * chosen.is_value
        with suppress(Refusal):
            typed = commands.parse(self.table.commands, line)
            for option in typed.command.children:
                if line.endswith(" ") and option.required and option.id not in typed.texts:
                    return f"{line}{option.text('name', self.table.language)}:"
        return line

    @asynccontextmanager
    async def _as_seat(self, seat: MemberActor) -> AsyncIterator[None]:
        async with self._condition:
            self.table.seat = seat
            try:
                yield
            except SetupError as error:
                raise Refusal("play-discord-refuses", reason=str(error)) from error

    @asynccontextmanager
    async def _changing(self, seat: MemberActor) -> AsyncIterator[None]:
        async with self._as_seat(seat):
            try:
                yield
            finally:
                self._version += 1
                self._condition.notify_all()
