import discord
from discord import app_commands

from bot.cogs.base import Line, Modifier, on_route, secrecy_choices, submitted_texts, suggesting
from bot.cogs.form_retries import FormCog
from bot.cogs.uploads import read_attachment
from bot.services.core import CallContext, Reply
from bot.services.random_tables import editing, rolling
from bot.storage.model.records import Secrecy
from bot.text.cards import route
from bot.ui.callers import caller_of
from rules.random_tables.reading import read_table
from rules.text.phrases import Refusal


class TableCog(FormCog):
    table = app_commands.Group(name="table", description="-", guild_only=True)

    @table.command()
    async def add(
        self,
        interaction: discord.Interaction,
        name: Line,
        rows: str | None = None,
        file: discord.Attachment | None = None,
    ) -> None:
        if rows or file:
            await self.run(interaction, lambda: self._add(interaction, name, rows or "", file))
        else:
            await self.look(interaction, lambda context: editing.form(context, name))

    # A name may hold colons, which split a route.
    @on_route("table")
    async def submit(self, interaction: discord.Interaction, campaign: str, *name: str) -> None:
        [rows] = submitted_texts(interaction)
        await self.run(interaction, lambda: self._add_typed(interaction, campaign, ":".join(name), rows))

    @on_route("table-again")
    async def correct(self, interaction: discord.Interaction, campaign: str, *name: str) -> None:
        await self.reopen_form(
            interaction,
            campaign,
            lambda context, typed: editing.form(context, ":".join(name), "".join(typed)),
        )

    @table.command()
    @secrecy_choices
    @suggesting(name=rolling.names)
    async def roll(
        self,
        interaction: discord.Interaction,
        name: Line,
        modifier: Modifier = 0,
        secret: str | None = None,
        faces: str | None = None,
    ) -> None:
        secrecy = Secrecy(secret) if secret else Secrecy.OPEN
        await self.change(interaction, lambda context: rolling.roll(context, name, modifier, secrecy, faces))

    @table.command(name="list")
    async def list_all(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, rolling.list_all)

    @table.command()
    @suggesting(name=rolling.names)
    async def show(self, interaction: discord.Interaction, name: Line) -> None:
        await self.look(interaction, lambda context: rolling.show(context, name))

    @table.command()
    @suggesting(name=rolling.names)
    async def delete(self, interaction: discord.Interaction, name: Line) -> None:
        await self.change(interaction, lambda context: editing.delete(context, name))

    async def _add(
        self, interaction: discord.Interaction, typed: str, rows: str, file: discord.Attachment | None
    ) -> Reply:
        caller = caller_of(interaction)
        campaign, name = await self.runner.query(
            caller, lambda context: editing.require_can_add(context, typed)
        )
        if file is None:
            return await self._add_typed(interaction, str(campaign.id), name, rows)
        if rows:
            raise Refusal("random-table-rows-or-file")
        read = await read_attachment(
            self.workers, file, read_table, name, queue=campaign.id, language=campaign.language
        )
        return await self.runner.change(caller, lambda context: editing.add(context, name, read))

    async def _add_typed(
        self, interaction: discord.Interaction, campaign: str, name: str, rows: str
    ) -> Reply:
        """Add typed rows. If they are refused, a button reopens them in the form."""

        def add(context: CallContext) -> Reply:
            return editing.add(context, name, read_table(rows, name))

        retry = route("table-again", campaign, name)
        return await self.submit_form(interaction, campaign, add, [rows], retry)
