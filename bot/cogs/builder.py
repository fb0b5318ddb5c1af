"""The buttons, menus and forms of /sheet build and of plain /sheet level."""

import discord

from bot.cogs.base import on_route, submitted_texts
from bot.cogs.form_retries import FormCog
from bot.services.builder import advancing, making, presses
from bot.services.builder.taps import Tap
from bot.services.core import CallContext, Reply, Service
from bot.text.cards import route
from bot.ui.messages import picked_values
from bot.views.building import OVERVIEW, Position


class BuilderCog(FormCog):
    @on_route("build")
    async def ask_name(self, interaction: discord.Interaction, campaign: str) -> None:
        await self.look(interaction, making.ask_name, campaign)

    @on_route("build-rename")
    async def ask_new_name(self, interaction: discord.Interaction, campaign: str, key: str) -> None:
        await self.look(interaction, lambda context: making.ask_name(context, key), campaign)

    @on_route("build-named")
    async def named(self, interaction: discord.Interaction, campaign: str, key: str) -> None:
        texts, retry = submitted_texts(interaction), route("build-name-again", campaign, key)

        def save(context: CallContext) -> Reply:
            return making.rename(context, key, texts[0]) if key else making.start(context, texts[0])

        await self.run(
            interaction, lambda: self.submit_form(interaction, campaign, save, texts, retry), public=False
        )

    @on_route("build-name-again")
    async def correct_name(self, interaction: discord.Interaction, campaign: str, key: str) -> None:
        await self.reopen_form(
            interaction, campaign, lambda context, typed: making.ask_name(context, key, "".join(typed))
        )

    @on_route("build-page")
    async def turn_page(self, interaction: discord.Interaction, campaign: str, key: str, page: str) -> None:
        await self.look(interaction, lambda context: presses.show(context, key, Position(page)), campaign)

    @on_route("build-pages")
    async def pick_page(self, interaction: discord.Interaction, campaign: str, key: str) -> None:
        await self.turn_page(
            interaction, campaign, key, next(iter(picked_values(interaction).values), OVERVIEW)
        )

    @on_route("build-stat")
    async def pick_stat(self, interaction: discord.Interaction, campaign: str, key: str, page: str) -> None:
        picked = picked_values(interaction)
        position = Position(page, int(next(iter(picked.values), 0)), picked.start or 0)
        await self.look(interaction, lambda context: presses.show(context, key, position), campaign)

    @on_route("build-choose")
    async def choose(
        self, interaction: discord.Interaction, campaign: str, key: str, page: str, index: str
    ) -> None:
        tap = Tap(page, int(index), picked_values(interaction))
        await self._edit(interaction, campaign, lambda context: presses.tap(context, key, tap))

    @on_route("build-kit")
    async def choose_kit(self, interaction: discord.Interaction, campaign: str, key: str) -> None:
        picked = picked_values(interaction)
        await self._edit(interaction, campaign, lambda context: making.choose_kit(context, key, picked))

    @on_route("build-roll")
    async def roll_again(self, interaction: discord.Interaction, campaign: str, key: str, page: str) -> None:
        await self._edit(interaction, campaign, lambda context: making.roll_again(context, key, page))

    @on_route("build-random")
    async def randomise(self, interaction: discord.Interaction, campaign: str, key: str, page: str) -> None:
        await self._edit(interaction, campaign, lambda context: making.randomise(context, key, page))

    @on_route("build-done")
    async def finish(self, interaction: discord.Interaction, campaign: str, key: str) -> None:
        await self._edit(interaction, campaign, lambda context: presses.finish(context, key))

    @on_route("advance")
    async def choose_advance(
        self, interaction: discord.Interaction, campaign: str, character: str, index: str
    ) -> None:
        picked = picked_values(interaction)
        await self.look(
            interaction,
            lambda context: advancing.choose_advance(context, int(character), int(index), picked),
            campaign,
        )

    @on_route("advance-cost")
    async def buy(self, interaction: discord.Interaction, campaign: str, character: str, option: str) -> None:
        texts, retry = submitted_texts(interaction), route("advance-again", campaign, character, option)

        def save(context: CallContext) -> Reply:
            return advancing.buy(context, int(character), option, *texts)

        await self.run(
            interaction, lambda: self.submit_form(interaction, campaign, save, texts, retry), public=False
        )

    @on_route("advance-again")
    async def correct(
        self, interaction: discord.Interaction, campaign: str, character: str, option: str
    ) -> None:
        await self.reopen_form(
            interaction,
            campaign,
            lambda context, typed: advancing.ask_cost(context, int(character), option, typed),
        )

    async def _edit(self, interaction: discord.Interaction, campaign: str, service: Service) -> None:
        await self.change(interaction, service, campaign, public=False)
