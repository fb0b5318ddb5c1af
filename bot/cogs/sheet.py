import asyncio

import discord
from discord import app_commands

from bot.cogs.base import Cog, Line, Wiring, on_route, submitted, suggesting
from bot.cogs.drafts import Drafts
from bot.services import sheet_files, sheet_forms, sheets, suggestions
from bot.services.calls import Reply
from bot.services.visit import Visit
from bot.text.cards import route
from bot.ui.callers import caller_of, download
from rules.core.orders import Verb
from rules.sheets.reading import MAX_BYTES, read_sheets

_LEVEL = suggestions.fixed(Verb.SHEET, "level")


class SheetCog(Cog):
    sheet = app_commands.Group(name="sheet", description="-", guild_only=True)

    def __init__(self, wiring: Wiring) -> None:
        super().__init__(wiring)
        self._drafts = Drafts(self.desk)

    @sheet.command()
    @suggesting(character=suggestions.one_character)
    async def show(self, interaction: discord.Interaction, character: Line | None = None) -> None:
        await self.look(interaction, lambda visit: sheets.show(visit, character))

    @sheet.command()
    async def new(self, interaction: discord.Interaction, npc: bool = False) -> None:
        await self.look(interaction, lambda visit: sheet_forms.new_form(visit, npc=npc))

    @sheet.command()
    @suggesting(character=suggestions.one_own, field=suggestions.sheet_fields)
    async def edit(
        self,
        interaction: discord.Interaction,
        character: Line | None = None,
        field: Line | None = None,
        value: Line | None = None,
    ) -> None:
        if field or value:
            await self.change(
                interaction, lambda visit: sheet_forms.edit_field(visit, character, field, value)
            )
        else:
            await self.look(interaction, lambda visit: sheet_forms.edit_form(visit, character))

    @on_route("sheet")
    async def submit(
        self, interaction: discord.Interaction, campaign: str, subject: str, fingerprint: str
    ) -> None:
        texts, retry = submitted(interaction), route("sheet-again", campaign, subject)

        def save(visit: Visit) -> Reply:
            return sheet_forms.submit(visit, int(subject), fingerprint, texts)

        await self.run(interaction, lambda: self._drafts.submit(interaction, campaign, save, texts, retry))

    @on_route("sheet-again")
    async def correct(self, interaction: discord.Interaction, campaign: str, subject: str) -> None:
        draft = self._drafts.of(interaction, route("sheet-again", campaign, subject))
        await self.look(interaction, lambda visit: sheet_forms.form(visit, int(subject), draft), campaign)

    @sheet.command()
    @suggesting(character=suggestions.one_own)
    async def use(self, interaction: discord.Interaction, character: Line) -> None:
        await self.change(interaction, lambda visit: sheets.use(visit, character), public=False)

    @sheet.command(name="list")
    async def list_all(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, sheets.list_all)

    @on_route("sheets")
    async def list_page(self, interaction: discord.Interaction, campaign: str, page: str) -> None:
        await self.look(interaction, lambda visit: sheets.list_all(visit, int(page)), campaign)

    @sheet.command()
    @suggesting(
        character=suggestions.one_own,
        skill=suggestions.option_values(_LEVEL, "skill"),
        perk=suggestions.option_values(_LEVEL, "perk"),
    )
    async def level(
        self,
        interaction: discord.Interaction,
        character: Line | None = None,
        skill: Line | None = None,
        points: app_commands.Range[int, 1, 10_000] | None = None,
        perk: Line | None = None,
        faces: str | None = None,
    ) -> None:
        typed = {name: str(it) for name, it in {"skill": skill, "points": points, "perk": perk}.items() if it}
        await self.change(
            interaction, lambda visit: sheets.level(visit, character, typed, faces), public=bool(typed)
        )

    @sheet.command()
    @suggesting(character=suggestions.one_own)
    async def rename(
        self, interaction: discord.Interaction, name: Line, character: Line | None = None
    ) -> None:
        await self.change(interaction, lambda visit: sheets.rename(visit, character, name))

    @sheet.command()
    @suggesting(character=suggestions.one_character)
    async def owner(self, interaction: discord.Interaction, character: Line, owner: discord.User) -> None:
        await self.change(interaction, lambda visit: sheets.hand_over(visit, character, owner.id))

    @sheet.command()
    @suggesting(character=suggestions.one_own)
    async def archive(self, interaction: discord.Interaction, character: Line, restore: bool = False) -> None:
        await self.change(interaction, lambda visit: sheets.archive(visit, character, restore=restore))

    @sheet.command(name="import")
    async def import_file(
        self,
        interaction: discord.Interaction,
        file: discord.Attachment,
        owner: discord.User | None = None,
        replace: bool = False,
    ) -> None:
        async def work() -> Reply:
            caller = caller_of(interaction)
            campaign = await self.desk.query(caller, Visit.require_open)
            data = await download(file, MAX_BYTES)
            # Hundreds of sheets take long enough to keep other tables waiting.
            read = await asyncio.to_thread(read_sheets, campaign.game, data, campaign.settings)
            user = owner.id if owner else None
            return await self.desk.change(
                caller,
                lambda visit: sheet_files.import_sheets(
                    visit, campaign.system, read, user, replacing=replace
                ),
            )

        await self.run(interaction, work)

    @sheet.command()
    @suggesting(character=suggestions.actors)
    async def export(self, interaction: discord.Interaction, character: Line) -> None:
        caller = caller_of(interaction)
        await self.run(
            interaction, lambda: sheet_files.export_sheets(self.desk, caller, character), public=False
        )
