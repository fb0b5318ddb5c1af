from contextlib import suppress

import discord
from discord import app_commands

from bot.cogs.base import Line, on_route, submitted_texts, suggesting
from bot.cogs.form_retries import FormCog
from bot.cogs.uploads import read_attachment, read_picture
from bot.inputs.uploads import MEGABYTE
from bot.services.autocomplete import character_choices
from bot.services.core import CallContext, Reply
from bot.services.core.exploring import waits_ended_by_post
from bot.services.core.waiting import end_wait
from bot.services.maps import drawing, layout, placing, saving, suggestions, viewing
from bot.ui.callers import caller_of
from bot.ui.registration import choices
from bot.ui.stories import author_of
from rules.core.maps.battle_map import (
    MAX_DICE,
    MAX_KEY,
    MAX_SCALE,
    MAX_SIDE,
    MAX_TEXT,
    MAX_VALUE,
    MIN_SCALE,
    Tiling,
)
from rules.engine.map.sight import waits_on
from rules.map.dungeon_files import read_map
from rules.text.phrases import Refusal

Scale = app_commands.Range[float, MIN_SCALE, MAX_SCALE]
Value = app_commands.Range[int, -MAX_VALUE, MAX_VALUE]
Light = app_commands.Range[int, 1, MAX_SIDE]

_PLAN_AGAIN = "map-plan-again"


class MapCog(FormCog):
    group = app_commands.Group(name="map", description="-", guild_only=True)

    @group.command()
    @suggesting(size=suggestions.sizes)
    @app_commands.choices(grid=choices("grid", (grid.value for grid in Tiling)))
    async def new(
        self,
        interaction: discord.Interaction,
        size: Line | None = None,
        file: discord.Attachment | None = None,
        fog: bool | None = None,
        light: Light | None = None,
        grid: str | None = None,
        scale: Scale | None = None,
        picture: discord.Attachment | None = None,
    ) -> None:
        options = layout.MapOptions(grid, scale, fog, light)
        if not (size or file or picture):
            await self.look(interaction, lambda context: layout.plan_form(context, options))
            return

        async def work() -> Reply:
            caller = caller_of(interaction)
            campaign = await self.runner.query(caller, CallContext.require_gm)
            if not (size or file):
                raise Refusal("map-size-needed")
            plan = None
            if file:
                plan = await read_attachment(
                    self.workers,
                    file,
                    read_map,
                    queue=campaign.id,
                    language=campaign.language,
                    limit=MEGABYTE,
                )
            board = layout.build_map(plan, size, options)
            background = await read_picture(self.workers, picture, queue=campaign.id) if picture else None
            return await self.runner.change(caller, lambda context: layout.new(context, board, background))

        await self.run(interaction, work)

    @on_route(layout.PLAN_ROUTE)
    async def plan_pasted(self, interaction: discord.Interaction, campaign: str, *fields: str) -> None:
        texts, options = submitted_texts(interaction), layout.MapOptions.from_route(*fields)

        def lay_out(context: CallContext) -> Reply:
            return layout.new_from_form(context, texts[0], options)

        retry = options.route(_PLAN_AGAIN, campaign)
        await self.run(interaction, lambda: self.submit_form(interaction, campaign, lay_out, texts, retry))

    @on_route(_PLAN_AGAIN)
    async def plan_again(self, interaction: discord.Interaction, campaign: str, *fields: str) -> None:
        options = layout.MapOptions.from_route(*fields)
        await self.reopen_form(
            interaction, campaign, lambda context, typed: layout.plan_form(context, options, typed)
        )

    @group.command()
    @suggesting(who=character_choices.actors, at=suggestions.suggest_cells)
    async def place(self, interaction: discord.Interaction, who: Line, at: Line) -> None:
        await self.change(interaction, lambda context: placing.place(context, who, at))

    @group.command()
    @app_commands.choices(kind=choices("terrain", drawing.KINDS))
    async def draw(
        self,
        interaction: discord.Interaction,
        kind: str,
        area: Line,
        value: Value | None = None,
        text: app_commands.Range[str, 1, MAX_TEXT] | None = None,
        dice: app_commands.Range[str, 1, MAX_DICE] | None = None,
        key: app_commands.Range[str, 1, MAX_KEY] | None = None,
    ) -> None:
        details = drawing.Details(value, text, dice, key)
        await self.change(interaction, lambda context: drawing.draw(context, kind, area, details))

    @group.command()
    async def reveal(self, interaction: discord.Interaction, area: Line) -> None:
        await self.change(interaction, lambda context: drawing.reveal(context, area))

    @group.command()
    async def conceal(self, interaction: discord.Interaction, area: Line) -> None:
        await self.change(interaction, lambda context: drawing.conceal(context, area), public=False)

    @group.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, viewing.show)

    @group.command()
    async def off(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, layout.off)

    @group.command()
    async def save(self, interaction: discord.Interaction, name: Line) -> None:
        await self.change(interaction, lambda context: saving.save(context, name), public=False)

    @group.command()
    @suggesting(name=suggestions.saved_maps)
    async def load(self, interaction: discord.Interaction, name: Line) -> None:
        await self.change(interaction, lambda context: saving.load(context, name), public=False)

    @group.command(name="list")
    async def list_saved(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, saving.list_maps)

    @group.command()
    @suggesting(name=suggestions.saved_maps)
    async def delete(self, interaction: discord.Interaction, name: Line) -> None:
        await self.change(interaction, lambda context: saving.delete(context, name), public=False)

    @FormCog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """End the party's wait when a GM writes in their channel. The message's text is not needed."""
        if message.guild is None or message.author.bot or message.is_system():
            return
        caller = author_of(message, message.guild)
        known = await self.runner.database.last_known(caller.channel_and_parent)
        asked = [waiting.question for campaign in known for waiting in campaign.questions.values()]
        if not any(waits_on(asked, caller.channel)):
            return
        if await self.runner.query(caller, waits_ended_by_post):
            # If the bot is too busy, the button is still there.
            with suppress(Refusal):
                if campaign := (await self.runner.change(caller, end_wait)).wakes:
                    self.sender.wake(campaign)
