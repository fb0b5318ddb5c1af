import discord
from discord import app_commands

from bot.cogs.base import Line, on_route, submitted_texts, suggesting
from bot.cogs.form_retries import FormCog
from bot.cogs.uploads import read_attachment
from bot.services.catalogue import browsing, editing
from bot.services.core import CallContext, Reply
from bot.text.cards import route
from bot.ui.callers import caller_of
from rules.text.phrases import Refusal


class CatalogueCog(FormCog):
    catalogue = app_commands.Group(name="catalogue", description="-", guild_only=True)

    @catalogue.command(name="list")
    @suggesting(kind=browsing.kinds)
    async def list_all(
        self, interaction: discord.Interaction, kind: Line | None = None, search: Line | None = None
    ) -> None:
        await self.look(interaction, lambda context: browsing.list_entries(context, kind, search))

    # A search may hold colons, which split a route.
    @on_route("catalogue")
    async def page(
        self, interaction: discord.Interaction, campaign: str, page: str, kind: str, *search: str
    ) -> None:
        await self.look(
            interaction,
            lambda context: browsing.list_entries(context, kind, ":".join(search), int(page)),
            campaign,
        )

    @catalogue.command()
    @suggesting(name=browsing.names)
    async def show(self, interaction: discord.Interaction, name: Line) -> None:
        await self.look(interaction, lambda context: browsing.show(context, name))

    @catalogue.command()
    async def add(
        self,
        interaction: discord.Interaction,
        text: str | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        if file:
            await self.run(interaction, lambda: self._add_file(interaction, file, text))
        elif text:
            await self.change(interaction, lambda context: editing.add_typed(context, text))
        else:
            await self.look(interaction, editing.form)

    @on_route("catalogue-form")
    async def submit(self, interaction: discord.Interaction, campaign: str) -> None:
        texts, retry = submitted_texts(interaction), route("catalogue-again", campaign)

        def save(context: CallContext) -> Reply:
            return editing.submit(context, texts)

        await self.run(interaction, lambda: self.submit_form(interaction, campaign, save, texts, retry))

    @on_route("catalogue-again")
    async def correct(self, interaction: discord.Interaction, campaign: str) -> None:
        await self.reopen_form(interaction, campaign, editing.form)

    @catalogue.command()
    @suggesting(name=browsing.names)
    async def delete(self, interaction: discord.Interaction, name: Line) -> None:
        await self.change(interaction, lambda context: editing.delete(context, name))

    async def _add_file(
        self, interaction: discord.Interaction, file: discord.Attachment, text: str | None
    ) -> Reply:
        caller = caller_of(interaction)
        campaign = await self.runner.query(caller, editing.require_can_add)
        if text:
            raise Refusal("catalogue-text-or-file")
        game = (campaign.system, campaign.source, tuple(campaign.catalogue_entries.values()))
        entries = await read_attachment(
            self.workers, file, editing.read_text, *game, queue=campaign.id, language=campaign.language
        )
        return await self.runner.change(
            caller, lambda context: editing.add(context, campaign.game.key, entries)
        )
