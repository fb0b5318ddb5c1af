"""The bot: its cogs, its connection to Discord, and the work that runs between commands."""

import asyncio
import logging
import time
from collections.abc import Callable
from typing import Any

import discord
from discord import app_commands
from discord.ext import commands, tasks

from bot.cogs import COGS
from bot.cogs.base import CogDependencies, Handler, OutOfRange
from bot.services.core import Reply, ServiceRunner
from bot.settings import Settings
from bot.storage.database import Database
from bot.storage.engines import database_url
from bot.storage.migrating import migrate
from bot.storage.queries.outbox import Shards
from bot.text.catalogue import catalogue
from bot.ui import registration, timekeeping
from bot.ui.failures import FailureLog, cancel_and_wait
from bot.ui.pictures import Pictures
from bot.ui.post_sender import PostSender
from bot.ui.responder import Responder
from bot.workers.pool import Workers
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal

log = logging.getLogger(__name__)

_ROUTED = (discord.InteractionType.component, discord.InteractionType.modal_submit)
_POLL_SECONDS = 2
# Together these are within the ten seconds that Docker allows.
_LAST_COMMANDS_SECONDS, _LAST_POSTS_SECONDS = 5, 3


class _Tree(app_commands.CommandTree["Rentgen"]):
    """A command tree in which several cogs may each add a part of one group, such as `/gm`."""

    def add_command(self, command: Any, /, **options: Any) -> None:
        existing = self.get_command(command.name)
        if isinstance(existing, app_commands.Group):
            for part in command.commands:
                part.parent = existing
                existing.add_command(part)
        else:
            super().add_command(command, **options)


class Rentgen(commands.AutoShardedBot):
    def __init__(
        self, settings: Settings, *, now: Callable[[], float] = time.time, acknowledge_after: float = 0.25
    ) -> None:
        count = settings.shard_count
        shards: dict[str, Any] = {"shard_ids": list(settings.shard_ids)} if settings.shard_ids else {}
        super().__init__(
            command_prefix=(),
            help_command=None,
            tree_cls=_Tree,
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=settings.inline_rolls),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            member_cache_flags=discord.MemberCacheFlags.none(),
            proxy=settings.discord_proxy,
            shard_count=count,
            **shards,
        )
        self.settings = settings
        self.runner = ServiceRunner(Database(database_url(settings.database_url)), now)
        self.own_shards = Shards(count or 1, settings.shard_ids) if settings.shard_ids else Shards()
        self._workers = Workers()
        pictures = Pictures(self._workers)
        self.sender = PostSender(self, self.runner, pictures, self.own_shards, acknowledge_after)
        self.responder = Responder(self.runner, self.sender, pictures, settings.commands_per_minute)
        self._routes: dict[str, Handler] = {}
        self._failures = FailureLog()
        self._connected_shards: set[int] = set()
        self._finishing: asyncio.Task[None] | None = None
        self.tree.error(self._on_command_error)

    @property
    def connected(self) -> bool:
        return self._connected_shards >= set(self.shard_ids or range(self.shard_count or 1))

    async def add_cogs(self) -> None:
        dependencies = CogDependencies(self, self.runner, self.responder, self.sender, self._workers)
        for cog in (kind(dependencies) for kind in COGS):
            await self.add_cog(cog)
            self._routes.update(cog.routes())

    async def setup_hook(self) -> None:
        await migrate(self.runner.database.url)
        _load_catalogues()
        await self.add_cogs()
        await registration.register(self, self.tree)
        self._poll.start()

    async def close(self) -> None:
        """Finish running commands and posts while Discord can still be reached, then disconnect."""
        self._finishing = self._finishing or asyncio.create_task(self._finish())
        await asyncio.shield(self._finishing)

    async def on_shard_connect(self, shard: int) -> None:
        log.info("Shard %d is connected as %s", shard, self.user)
        self._connected_shards.add(shard)
        self.responder.lateness.catching_up.discard(shard)

    async def on_shard_resumed(self, shard: int) -> None:
        await self.on_shard_connect(shard)

    async def on_shard_disconnect(self, shard: int) -> None:
        self._connected_shards.discard(shard)
        self.responder.lateness.catching_up.add(shard)

    async def on_message(self, message: discord.Message) -> None:
        """Do nothing: there are no prefix commands."""

    async def on_thread_join(self, thread: discord.Thread) -> None:
        if (
            thread.is_private()
            and (reply := await timekeeping.show_tracker_in_thread(self.runner, thread)).wakes
        ):
            self.sender.wake(reply.wakes)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type not in _ROUTED:
            return
        data: Any = interaction.data
        name, *arguments = data["custom_id"].split(":")
        try:
            await self._routes.get(name, self._outdated)(interaction, *arguments)
        except Exception as error:  # noqa: BLE001 - logged with its incident id
            await self.responder.report_error(interaction, error)

    async def run_due_work(self) -> None:
        """Act on the reminders and deadlines that are due, and send overdue posts."""
        database, now = self.runner.database, self.runner.now()
        due = await database.read(lambda store: store.outbox.campaigns_to_wake(self.own_shards, now))
        for guild, campaign in due:
            with self._failures.catching(f"run the timer of campaign {campaign}"):
                await timekeeping.run_timer(self, self.runner, guild, campaign)
        await self.sender.sweep()

    async def _finish(self) -> None:
        await self.responder.finish(_LAST_COMMANDS_SECONDS)
        await cancel_and_wait([self._poll.get_task()])
        await self.sender.finish(_LAST_POSTS_SECONDS)
        try:
            await super().close()
        finally:
            await self.runner.database.close()

    @tasks.loop(seconds=_POLL_SECONDS)
    async def _poll(self) -> None:
        with self._failures.catching("look for overdue posts and timers"):
            await self.run_due_work()
        with self._failures.catching("stop the idle fork server"):
            await self._workers.processes.stop_if_idle()

    @_poll.after_loop
    async def _close_if_abandoned(self) -> None:
        """Close the database under simcord, which cancels the bot's tasks and never calls `close`."""
        if not self._finishing:
            await self.runner.database.close()

    async def _outdated(self, interaction: discord.Interaction, *_arguments: str) -> None:
        await self._refuse(interaction, Refusal("button-outdated"))

    async def _refuse(self, interaction: discord.Interaction, refusal: Refusal) -> None:
        async def refuse() -> Reply:
            raise refusal

        await self.responder.respond(interaction, refuse, public=False)

    async def _on_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        if isinstance(error, app_commands.CommandNotFound | app_commands.CommandSignatureMismatch):
            await self._outdated(interaction)
        elif isinstance(error, OutOfRange):
            await self._refuse(interaction, error.refusal)
        else:
            await self.responder.report_error(interaction, error)


def _load_catalogues() -> None:
    """Load every catalogue at the start, so that no command waits for one."""
    for game in SYSTEMS.values():
        game.glossary.ids("purpose")
        for language in LANGUAGES:
            catalogue(language, game.folder)
