import discord
from discord import app_commands

from bot.cogs.base import Line, on_route, submitted_texts, suggesting
from bot.cogs.form_retries import FormCog
from bot.cogs.uploads import read_attachment
from bot.services.autocomplete import campaign_choices, character_choices, order_choices
from bot.services.builder import advancing, making
from bot.services.characters import files, forms, sheets
from bot.services.core import CallContext, Reply
from bot.text.cards import route
from bot.ui.callers import caller_of
from rules.core.annotations import MAX_NOTES
from rules.core.orders import Verb
from rules.sheets.forms import MAIN_FORM

_LEVEL = order_choices.fixed_action(Verb.SHEET, "level")


class SheetCog(FormCog):
    sheet = app_commands.Group(name="sheet", description="-", guild_only=True)

    @sheet.command()
    @suggesting(character=character_choices.one_character)
    async def show(self, interaction: discord.Interaction, character: Line | None = None) -> None:
        await self.look(interaction, lambda context: sheets.show(context, character))

    @on_route("sheet-tab")
    async def show_tab(
        self, interaction: discord.Interaction, campaign: str, character: str, tab: str, page: str
    ) -> None:
        await self.look(
            interaction, lambda context: sheets.show_tab(context, int(character), tab, int(page)), campaign
        )

    @on_route("sheet-form")
    async def open_form(
        self, interaction: discord.Interaction, campaign: str, subject: str, part: str
    ) -> None:
        await self.look(interaction, lambda context: forms.form(context, int(subject), part), campaign)

    @sheet.command()
    async def build(self, interaction: discord.Interaction, name: Line | None = None) -> None:
        if name:
            await self.change(interaction, lambda context: making.start(context, name), public=False)
        else:
            await self.look(interaction, making.ask_name)

    @sheet.command()
    async def new(self, interaction: discord.Interaction, npc: bool = False) -> None:
        await self.look(interaction, lambda context: forms.new_form(context, npc=npc))

    @sheet.command()
    @suggesting(character=character_choices.one_controlled_character, field=campaign_choices.sheet_fields)
    async def edit(
        self,
        interaction: discord.Interaction,
        character: Line | None = None,
        field: Line | None = None,
        value: app_commands.Range[str, 1, 2 * MAX_NOTES] | None = None,
    ) -> None:
        if value:
            await self.change(interaction, lambda context: forms.edit_field(context, character, field, value))
        else:
            await self.look(interaction, lambda context: forms.edit_form(context, character, field))

    @on_route("sheet")
    async def submit(
        self,
        interaction: discord.Interaction,
        campaign: str,
        subject: str,
        fingerprint: str,
        part: str = MAIN_FORM,
    ) -> None:
        texts, retry = submitted_texts(interaction), route("sheet-again", campaign, subject, part)

        def save(context: CallContext) -> Reply:
            return forms.submit(context, int(subject), fingerprint, part, texts)

        await self.run(
            interaction, lambda: self.submit_form(interaction, campaign, save, texts, retry, of_sheet=True)
        )

    @on_route("sheet-again")
    async def correct(
        self, interaction: discord.Interaction, campaign: str, subject: str, part: str = MAIN_FORM
    ) -> None:
        await self.reopen_form(
            interaction, campaign, lambda context, typed: forms.form(context, int(subject), part, typed)
        )

    @sheet.command()
    @suggesting(character=character_choices.one_controlled_character)
    async def use(self, interaction: discord.Interaction, character: Line) -> None:
        await self.change(interaction, lambda context: sheets.use(context, character), public=False)

    @sheet.command(name="list")
    async def list_all(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, sheets.list_all)

    @on_route("sheets")
    async def list_page(self, interaction: discord.Interaction, campaign: str, page: str) -> None:
        await self.look(interaction, lambda context: sheets.list_all(context, int(page)), campaign)

    @sheet.command()
    @suggesting(
        character=character_choices.one_controlled_character,
        skill=order_choices.option_values(_LEVEL, "skill"),
        perk=order_choices.option_values(_LEVEL, "perk"),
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
        options = {"skill": skill, "points": points, "perk": perk}
        typed = {name: str(value) for name, value in options.items() if value}
        if typed:
            await self.change(interaction, lambda context: sheets.level(context, character, typed, faces))
        else:
            await self.change(interaction, lambda context: advancing.start(context, character), public=False)

    @sheet.command()
    @suggesting(character=character_choices.one_controlled_character)
    async def rename(
        self, interaction: discord.Interaction, name: Line, character: Line | None = None
    ) -> None:
        await self.change(interaction, lambda context: sheets.rename(context, character, name))

    @sheet.command()
    @suggesting(character=character_choices.one_character)
    async def owner(self, interaction: discord.Interaction, character: Line, owner: discord.User) -> None:
        await self.change(interaction, lambda context: sheets.hand_over(context, character, owner.id))

    @sheet.command()
    @suggesting(character=character_choices.one_controlled_character)
    async def archive(self, interaction: discord.Interaction, character: Line, restore: bool = False) -> None:
        await self.change(interaction, lambda context: sheets.archive(context, character, restore=restore))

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
            campaign, game = await self.runner.query(caller, files.reading_arguments)
            read = await read_attachment(
                self.workers, file, files.read_text, *game, queue=campaign.id, language=campaign.language
            )
            key, user = campaign.game.key, owner.id if owner else None
            return await self.runner.change(
                caller, lambda context: files.import_sheets(context, key, read, user, replacing=replace)
            )

        await self.run(interaction, work)

    @sheet.command()
    @suggesting(character=character_choices.actors)
    async def export(self, interaction: discord.Interaction, character: Line) -> None:
        caller = caller_of(interaction)
        await self.run(interaction, lambda: files.export_sheets(self.runner, caller, character), public=False)
