import asyncio
import logging
from dataclasses import replace
from datetime import timedelta
from typing import cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.cogs.base import Cog, CogDependencies, Line, suggesting
from bot.services.autocomplete import character_choices
from bot.services.core import CallContext, Caller, Reply
from bot.services.story import posts, say
from bot.services.story.parsing import Story
from bot.storage.database import AlreadyApplied
from bot.storage.transaction import Reader
from bot.ui import missed_posts, sending
from bot.ui.callers import caller_of
from bot.ui.failures import FailureLog, cancel_and_wait
from bot.ui.personas import Personas
from bot.ui.stories import author_of, story_of
from rules.text.phrases import Refusal

log = logging.getLogger(__name__)

# Long enough for an edit that Discord replays after a lost connection.
_RECENT_EDIT = timedelta(minutes=10)


class StoryCog(Cog):
    def __init__(self, dependencies: CogDependencies) -> None:
        super().__init__(dependencies)
        self._personas = Personas(self.client)
        self._started, self._failures = self.runner.now(), FailureLog()
        self._catching_up = asyncio.Lock()  # one server at a time, to leave the rate limit to play
        self._catch_ups: set[asyncio.Task[None]] = set()

    async def cog_load(self) -> None:
        # discord.py has no decorator for a context menu in a cog.
        menu = app_commands.ContextMenu(name="Roll this post", callback=self.roll_post)
        menu.guild_only = True
        cast(commands.Bot, self.client).tree.add_command(menu)

    async def cog_unload(self) -> None:
        await cancel_and_wait(self._catch_ups)

    async def roll_post(self, interaction: discord.Interaction, message: discord.Message) -> None:
        story = self._story(message)

        def service(context: CallContext) -> Reply:
            if story is None:
                raise Refusal("story-by-bot")
            return posts.answer_on_request(context, story)

        await self.change(interaction, service)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(actor=character_choices.one_controlled_character)
    async def say(
        self,
        interaction: discord.Interaction,
        text: app_commands.Range[str, 1, say.LONGEST_SPEECH],
        actor: Line | None = None,
    ) -> None:
        caller = replace(caller_of(interaction), token=None)

        async def work() -> Reply:
            try:
                speaker = await self.runner.query(caller, lambda context: say.speaker(context, text, actor))
                posted = await self._personas.post(speaker, text, caller.channel, caller.parent)
            except Refusal as refusal:
                reason = refusal
                return await self.runner.look(
                    caller, lambda context: say.refuse_with_text(context, reason, text)
                )
            if speaker.hidden:
                told = await self.runner.change(
                    caller, lambda context: say.reveal_speaker(context, speaker.name)
                )
                if told.wakes:
                    self.sender.wake(told.wakes)
            story = Story(message=posted.message, author=caller.user, text=text, actor=speaker.name)
            if story.rolls:
                await self._answer(caller, story)
            return await self.runner.look(
                caller, lambda context: context.private_reply("say-sent", whole=posted.in_character)
            )

        await self.run(interaction, work, public=False)

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        # Without the intent Discord still shows a post that mentions the bot, but the host has said no.
        if not self.client.intents.message_content or "[[" not in message.content or message.guild is None:
            return
        story, caller = self._story(message), author_of(message, message.guild)
        if story and story.rolls and not self.responder.rejection_for(caller.user, caller.language):
            await self._answer(caller, story)

    @Cog.listener()
    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        # Pinning, unpinning and link previews also come as edits, with the time of the last real one.
        edited = event.message.edited_at
        if edited and discord.utils.utcnow() - edited < _RECENT_EDIT:
            await self.on_message(event.message)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Answer the rolls that were written while the bot was down. Discord does not replay them."""
        if self.client.intents.message_content:
            self._catch_ups.add(task := asyncio.create_task(self._catch_up_in(guild)))
            task.add_done_callback(self._catch_ups.discard)

    async def _catch_up_in(self, guild: discord.Guild) -> None:
        async with self._catching_up:
            with self._failures.catching("read missed posts"):
                unread = await self.runner.database.read(lambda store: self._unread_since(store, guild.id))
                for linked, since in unread.items():
                    for channel in missed_posts.with_threads(guild, linked):
                        await self._catch_up(guild, channel, since)

    def _unread_since(self, store: Reader, guild: int) -> dict[int, float]:
        # A restored database has forgotten which of the earlier posts were answered.
        earliest = max(store.installation.unbroken_since(), self.runner.now() - missed_posts.LONGEST_ABSENCE)
        played = store.ledgers.last_played(guild, before=self._started)
        return {channel: max(time, earliest) for channel, time in played.items()}

    async def _catch_up(self, guild: discord.Guild, channel: discord.abc.Messageable, since: float) -> None:
        try:
            async for message in missed_posts.posts_since(channel, since):
                if (story := self._story(message)) and story.rolls:
                    await self._answer_if_missed(author_of(message, guild), story)
        except sending.SEND_FAILURES as error:
            log.warning("Could not read missed posts in server %s: %s", guild.id, error)

    async def _answer_if_missed(self, caller: Caller, story: Story) -> None:
        if await self.runner.query(caller, lambda context: posts.was_missed(context, story)):
            await self._answer(caller, story)

    def _story(self, message: discord.Message) -> Story | None:
        return None if self._personas.wrote(message) else story_of(message)

    async def _answer(self, caller: Caller, story: Story) -> None:
        """Answer a story post. The post sender sends an answer that is in the journal; send any other
        here.
        """
        try:
            reply = await self.runner.change(caller, lambda context: posts.answer(context, story))
            if reply.wakes:
                self.sender.wake(reply.wakes)
            if reply.public:
                post = discord.MessageReference(
                    message_id=story.message, channel_id=caller.channel, fail_if_not_exists=False
                )
                await sending.post_to(self.client, caller.channel, reply.public, reference=post)
        except (AlreadyApplied, Refusal, *sending.SEND_FAILURES) as error:
            log.warning("Could not answer post %s: %r", story.message, error)
