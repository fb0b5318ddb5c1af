import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, suggesting
from bot.cogs.uploads import read_picture
from bot.services.autocomplete import character_choices
from bot.services.core import CallContext, Reply
from bot.services.maps import layout, placing, suggestions, viewing
from bot.ui.callers import caller_of
from bot.ui.registration import choices
from rules.core.battle_map import MAX_SCALE, MAX_VALUE, MIN_SCALE, Tiling

Scale = app_commands.Range[float, MIN_SCALE, MAX_SCALE]
Value = app_commands.Range[int, 1, MAX_VALUE]


class MapCog(Cog):
    group = app_commands.Group(name="map", description="-", guild_only=True)

    @group.command()
    @suggesting(size=suggestions.sizes)
    @app_commands.choices(grid=choices("grid", (grid.value for grid in Tiling)))
    async def new(
        self,
        interaction: discord.Interaction,
        size: Line,
        grid: str | None = None,
        scale: Scale | None = None,
        picture: discord.Attachment | None = None,
    ) -> None:
        async def work() -> Reply:
            caller = caller_of(interaction)
            campaign = await self.runner.query(caller, CallContext.require_gm)
            board = layout.build_map(size, grid, scale)
            background = await read_picture(self.workers, picture, queue=campaign.id) if picture else None
            return await self.runner.change(caller, lambda context: layout.new(context, board, background))

        await self.run(interaction, work)

    @group.command()
    @suggesting(who=character_choices.actors, at=suggestions.suggest_cells)
    async def place(self, interaction: discord.Interaction, who: Line, at: Line) -> None:
        await self.change(interaction, lambda context: placing.place(context, who, at))

    @group.command()
    @app_commands.choices(kind=choices("terrain", layout.KINDS))
    async def draw(
        self, interaction: discord.Interaction, kind: str, area: Line, value: Value | None = None
    ) -> None:
        await self.change(interaction, lambda context: layout.draw(context, kind, area, value))

    @group.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, viewing.show)

    @group.command()
    async def off(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, layout.off)
