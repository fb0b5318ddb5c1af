import discord
from discord import app_commands

from bot.cogs.base import Cog, on_route
from bot.services.campaigns import privacy
from bot.storage.queries.outbox import Shards
from bot.ui.callers import caller_of


class PrivacyCog(Cog):
    privacy = app_commands.Group(name="privacy", description="-")

    @privacy.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, lambda: privacy.show(self.runner, caller_of(interaction)), public=False)

    @privacy.command()
    async def forget(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, privacy.ask)

    @on_route("forget")
    async def confirm_forgetting(self, interaction: discord.Interaction) -> None:
        await self.run(interaction, lambda: privacy.forget(self.runner, caller_of(interaction)), public=False)

    @Cog.listener()
    async def on_shard_ready(self, shard: int) -> None:
        shards, now = Shards(self.client.shard_count or 1, (shard,)), self.runner.now()
        present = {guild.id for guild in self.client.guilds}
        await self.runner.database.write(
            lambda store: store.installation.note_departures(shards, present, now)
        )

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.runner.database.write(lambda store: store.installation.set_departure(guild.id, None))

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        now = self.runner.now()
        await self.runner.database.write(lambda store: store.installation.set_departure(guild.id, now))
