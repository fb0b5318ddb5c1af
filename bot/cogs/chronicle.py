import asyncio
import logging
import time
from contextlib import suppress
from typing import IO, Any

import discord
from discord import app_commands

from bot.cogs.base import Cog, CogDependencies
from bot.services.chronicle.posts import StoryContext, load_story_context
from bot.services.chronicle.writing import StoryWriter
from bot.services.core import Reply
from bot.text.cards import Card, Tone
from bot.text.renderer import Renderer
from bot.ui import messages
from bot.ui.callers import caller_of, language_of
from bot.ui.history import History
from bot.ui.sending import SEND_FAILURES
from rules.text.phrases import Phrase, Refusal, say

log = logging.getLogger(__name__)

_MOST_AT_ONCE = 3  # more would take the processor from play
_MOST_STORIES = 24  # being written or waiting
_PROGRESS_SECONDS = 2
_LONGEST_SECONDS = 13 * 60  # after 15 minutes Discord takes no more answers
_LONGEST_WAIT_SECONDS = 10 * 60  # in the queue, which leaves some time for reading


class ChronicleCog(Cog):
    campaign = app_commands.Group(name="campaign", description="-", guild_only=True)

    def __init__(self, dependencies: CogDependencies) -> None:
        super().__init__(dependencies)
        self._waiting_users: set[int] = set()
        self._writing = asyncio.Semaphore(_MOST_AT_ONCE)

    @campaign.command()
    async def story(self, interaction: discord.Interaction) -> None:
        user, accepted = interaction.user.id, list[StoryContext]()
        began = time.monotonic()

        async def accept() -> Reply:
            setting = await load_story_context(self.runner, caller_of(interaction))
            if not (interaction.permissions.read_message_history or interaction.permissions.administrator):
                raise Refusal("chronicle-not-readable")
            if user in self._waiting_users:
                raise Refusal("chronicle-under-way")
            if len(self._waiting_users) >= _MOST_STORIES:
                raise Refusal("queue-full", limit=_MOST_STORIES)
            self._waiting_users.add(user)
            accepted.append(setting)
            begun = Renderer(language_of(interaction))("chronicle-begun", queued=self._writing.locked())
            return Reply(private=[Card(begun, tone=Tone.QUIET)])

        try:
            await self.run(interaction, accept, public=False)
            if accepted:
                await _StoryExport(interaction, accepted[0], began).run(self._writing)
        finally:
            if accepted:
                self._waiting_users.discard(user)


class _StoryExport:
    """Writes a channel's story. The private reply shows progress and then the file; parts follow it."""

    def __init__(self, interaction: discord.Interaction, setting: StoryContext, began: float) -> None:
        self._began = began
        self._interaction, self._renderer = interaction, Renderer(language_of(interaction))
        self._history = History(interaction, setting.language)
        self._remarks = (
            [] if interaction.client.intents.message_content else [say("chronicle-without-intent")]
        )
        channel = getattr(interaction.channel, "name", "")
        self._writer = StoryWriter(setting, channel, self._remarks, interaction.filesize_limit)
        self._sent = 0

    async def run(self, writing: asyncio.Semaphore) -> None:
        try:
            await self._write_in_turn(writing)
        except SEND_FAILURES as error:
            log.info("No story of channel %s: %s", self._interaction.channel_id, error)
            failed = self._renderer("chronicle-failed", forbidden=isinstance(error, discord.Forbidden))
            with suppress(*SEND_FAILURES):
                await self._show(Card(failed, tone=Tone.WAITING))
        finally:
            self._writer.close()

    async def _write_in_turn(self, writing: asyncio.Semaphore) -> None:
        try:
            async with asyncio.timeout(self._began + _LONGEST_WAIT_SECONDS - time.monotonic()):
                await writing.acquire()
        except TimeoutError:
            await self._show(Card(self._renderer("chronicle-busy"), tone=Tone.WAITING))
            return
        try:
            await self._read()
            await self._finish()
        finally:
            writing.release()

    async def _read(self) -> None:
        shown = time.monotonic()
        async for page in self._history.pages():
            for file in await asyncio.to_thread(self._writer.add, page):
                with file:
                    await self._send_part(file)
            now = time.monotonic()
            if page and now - self._began > _LONGEST_SECONDS:
                self._remarks.append(say("chronicle-cut-short"))
                return
            if page and now - shown > _PROGRESS_SECONDS:
                shown, day = now, f"{page[-1].sent:%d.%m.%Y}"
                progress = self._renderer("chronicle-progress", posts=self._writer.posts, day=day)
                await self._show(Card(progress, tone=Tone.QUIET))

    async def _finish(self) -> None:
        writer = self._writer
        if not writer.posts:
            await self._show(self._summary(say("chronicle-nothing")))
            return
        with await asyncio.to_thread(writer.finish) as file:
            summary = self._summary(say("chronicle-ready", posts=writer.posts, files=writer.files))
            if self._sent:
                await self._send_part(file)
                await self._show(summary)
            else:
                await self._show(summary, attachments=[_attachment(file, "story.html")])

    def _summary(self, outcome: Phrase) -> Card:
        return Card("\n".join(map(self._renderer.say, [outcome, *self._remarks])))

    async def _send_part(self, file: IO[bytes]) -> None:
        self._sent += 1
        text = messages.send_arguments(Card(self._renderer("chronicle-part", number=self._sent)))
        await self._interaction.followup.send(
            ephemeral=True, file=_attachment(file, f"story-{self._sent}.html"), **text
        )

    async def _show(self, card: Card, **more: Any) -> None:
        await self._interaction.edit_original_response(**messages.edit_arguments(card) | more)


def _attachment(file: Any, name: str) -> discord.File:
    """Wrap an open file as an attachment, so that it is sent from the disk."""
    return discord.File(file, name)
