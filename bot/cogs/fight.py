import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, suggesting
from bot.services import fights, suggestions
from bot.services.calls import TIMER, Caller
from bot.ui.registration import choices
from rules.core.scene import INITIATIVE, SIDES


class FightCog(Cog):
    fight = app_commands.Group(name="fight", description="-", guild_only=True)

    @fight.command()
    @app_commands.choices(order=choices("order", (SIDES, INITIATIVE)))
    async def start(self, interaction: discord.Interaction, order: str | None = None) -> None:
        await self.change(interaction, lambda visit: fights.start(visit, order))

    @fight.command()
    @suggesting(who=suggestions.targets)
    async def add(self, interaction: discord.Interaction, who: Line, faces: str | None = None) -> None:
        await self.change(interaction, lambda visit: fights.add(visit, who, faces))

    @fight.command()
    @suggesting(who=suggestions.targets)
    async def remove(self, interaction: discord.Interaction, who: Line) -> None:
        await self.change(interaction, lambda visit: fights.remove(visit, who))

    @fight.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, fights.show, public=False)

    @fight.command()
    @app_commands.rename(actor="as")
    @suggesting(actor=suggestions.actors)
    async def done(self, interaction: discord.Interaction, actor: Line | None = None) -> None:
        await self.change(interaction, lambda visit: fights.done(visit, actor))

    @fight.command(name="next")
    async def end_turn(self, interaction: discord.Interaction, faces: str | None = None) -> None:
        await self.change(interaction, lambda visit: fights.move_on(visit, "next", faces))

    @fight.command(name="round")
    async def end_round(self, interaction: discord.Interaction, faces: str | None = None) -> None:
        await self.change(interaction, lambda visit: fights.move_on(visit, "round", faces))

    @fight.command(name="end")
    async def end_fight(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, lambda visit: fights.move_on(visit, "end"))

    @fight.command()
    @app_commands.rename(actor="as")
    @suggesting(defence=suggestions.defences, actor=suggestions.actors)
    async def defend(
        self, interaction: discord.Interaction, defence: Line, actor: Line | None = None
    ) -> None:
        await self.change(interaction, lambda visit: fights.defend(visit, defence, actor))

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._bring_back_tracker(event.guild_id, event.channel_id, {event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._bring_back_tracker(event.guild_id, event.channel_id, event.message_ids)

    async def _bring_back_tracker(self, guild: int | None, channel: int, deleted: set[int]) -> None:
        parent = getattr(self.client.get_channel(channel), "parent_id", None)
        caller = Caller(user=TIMER, guild=guild or 0, channel=channel, parent=parent, origin="")
        if await self.desk.query(caller, lambda visit: fights.is_tracker(visit, deleted)):
            reply = await self.desk.change(caller, fights.restore_tracker)
            if reply.wakes:
                self.courier.wake(reply.wakes)
