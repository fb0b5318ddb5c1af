import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, on_route, suggesting
from bot.services.autocomplete import campaign_choices, character_choices, order_choices
from bot.services.core import TIMER, Caller
from bot.services.turns import away, fights, tracker
from bot.storage.model.records import StandingOrders
from bot.ui.registration import choices
from rules.core.fight import INITIATIVE, SIDES


class FightCog(Cog):
    fight = app_commands.Group(name="fight", description="-", guild_only=True)

    @fight.command()
    @app_commands.choices(order=choices("order", (SIDES, INITIATIVE)))
    async def start(self, interaction: discord.Interaction, order: str | None = None) -> None:
        await self.change(interaction, lambda context: fights.start(context, order))

    @fight.command()
    @suggesting(who=order_choices.targets)
    async def add(self, interaction: discord.Interaction, who: Line, faces: str | None = None) -> None:
        await self.change(interaction, lambda context: fights.add(context, who, faces))

    @fight.command()
    @suggesting(who=order_choices.targets)
    async def remove(self, interaction: discord.Interaction, who: Line) -> None:
        await self.change(interaction, lambda context: fights.remove(context, who))

    @fight.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, tracker.show, public=False)

    @fight.command()
    @app_commands.rename(actor="as")
    @suggesting(actor=character_choices.actors)
    async def done(self, interaction: discord.Interaction, actor: Line | None = None) -> None:
        await self.change(interaction, lambda context: fights.done(context, actor))

    @fight.command(name="next")
    async def end_turn(self, interaction: discord.Interaction, faces: str | None = None) -> None:
        await self.change(interaction, lambda context: fights.advance_fight(context, "next", faces))

    @fight.command(name="round")
    async def end_round(self, interaction: discord.Interaction, faces: str | None = None) -> None:
        await self.change(interaction, lambda context: fights.advance_fight(context, "round", faces))

    @fight.command(name="end")
    async def end_fight(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, lambda context: fights.advance_fight(context, "end"))

    @fight.command()
    @app_commands.rename(actor="as")
    @suggesting(defence=campaign_choices.defences, actor=character_choices.actors)
    async def defend(
        self, interaction: discord.Interaction, defence: Line, actor: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: fights.defend(context, defence, actor))

    @on_route("tracker")
    async def more_fighters(
        self, interaction: discord.Interaction, campaign: str, channel: str, page: str
    ) -> None:
        await self.look(
            interaction, lambda context: tracker.tracker_page(context, int(channel), int(page)), campaign
        )

    @on_route("questions")
    async def more_questions(self, interaction: discord.Interaction, campaign: str, page: str) -> None:
        await self.look(interaction, lambda context: tracker.questions_page(context, int(page)), campaign)

    @app_commands.command(name="away")
    @app_commands.guild_only()
    @app_commands.choices(orders=choices("orders", StandingOrders))
    async def go_away(
        self,
        interaction: discord.Interaction,
        span: Line,
        orders: str | None = None,
        delegate: discord.User | None = None,
    ) -> None:
        delegate_id = delegate.id if delegate else None
        await self.change(interaction, lambda context: away.leave(context, span, orders, delegate_id))

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await self._bring_back_tracker(event.guild_id, event.channel_id, {event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await self._bring_back_tracker(event.guild_id, event.channel_id, event.message_ids)

    async def _bring_back_tracker(self, guild: int | None, channel: int, deleted: set[int]) -> None:
        if not (deleted := {message for message in deleted if message not in self.sender.own_deletions}):
            return
        parent = getattr(self.client.get_channel(channel), "parent_id", None)
        caller = Caller(user=TIMER, guild=guild or 0, channel=channel, parent=parent, origin="")
        if await self.runner.query(caller, lambda context: tracker.is_tracker(context, deleted)):
            reply = await self.runner.change(caller, tracker.restore_tracker)
            if reply.wakes:
                self.sender.wake(reply.wakes)
