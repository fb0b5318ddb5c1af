import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, on_route, submitted_texts, suggesting
from bot.services.autocomplete import character_choices, order_choices
from bot.services.panel import auto, simulation
from bot.services.panel.flow import Panel
from bot.services.panel.state import ROUTE, PanelState
from bot.ui import messages
from bot.ui.callers import caller_of

Runs = app_commands.Range[int, 1, simulation.MOST_RUNS]


class TurnCog(Cog):
    fight = app_commands.Group(name="fight", description="-", guild_only=True)

    @app_commands.command()
    @app_commands.guild_only()
    @app_commands.rename(actor="as")
    @suggesting(actor=character_choices.one_controlled_character)
    async def turn(self, interaction: discord.Interaction, actor: Line | None = None) -> None:
        panel = Panel(self.runner, caller_of(interaction))
        await self.run(interaction, lambda: panel.open(actor), public=False)

    @on_route("turn")
    async def my_turn(self, interaction: discord.Interaction, campaign: str) -> None:
        panel = Panel(self.runner, caller_of(interaction, int(campaign)))
        await self.run(interaction, lambda: panel.open(None), public=False)

    @on_route(ROUTE)
    async def press(self, interaction: discord.Interaction, pressed: str, *fields: str) -> None:
        drawing, picked = PanelState.from_route(*fields), messages.picked_values(interaction)
        is_form = interaction.type is discord.InteractionType.modal_submit
        texts = submitted_texts(interaction) if is_form else ()
        message = (interaction.message or interaction).id
        panel = Panel(self.runner, caller_of(interaction, drawing.campaign), message)
        await self.run(interaction, lambda: panel.press(drawing, pressed, picked, texts), public=False)

    @fight.command(name="auto")
    @suggesting(who=order_choices.targets)
    async def play(self, interaction: discord.Interaction, who: Line | None = None) -> None:
        await self.change(interaction, lambda context: auto.play(context, who))

    @fight.command()
    async def simulate(self, interaction: discord.Interaction, runs: Runs = simulation.USUAL_RUNS) -> None:
        caller = caller_of(interaction)
        await self.run(
            interaction, lambda: simulation.simulate(self.runner, self.workers, caller, runs), public=False
        )
