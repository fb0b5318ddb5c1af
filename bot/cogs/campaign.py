import asyncio
import io

import discord
from discord import app_commands

from bot.cogs.base import Cog, CogDependencies, Line, on_route, suggesting
from bot.cogs.uploads import read_attachment
from bot.services.archive import exporting, importing
from bot.services.autocomplete import campaign_choices
from bot.services.campaigns import erase, game_files, manage, settings
from bot.services.core import CallContext, Reply
from bot.storage import bulk
from bot.storage.json_lines import DISCORD_LIMITS
from bot.ui.callers import caller_of, channel_from_option, download, find_channel
from bot.ui.registration import choices
from rules.registry import NAMED_GAMES, UPLOADED, named_game
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal

_MOST_TEXT_BYTES, _MOST_ARCHIVE_BYTES = 1 << 20, 25 << 20
_GAMES = (*NAMED_GAMES, UPLOADED)


class CampaignCog(Cog):
    campaign = app_commands.Group(name="campaign", description="-", guild_only=True)

    def __init__(self, dependencies: CogDependencies) -> None:
        super().__init__(dependencies)
        # One of each at a time bounds their memory, and leaves the processor to other campaigns.
        self._exporting, self._importing = asyncio.Lock(), asyncio.Lock()

    @Cog.listener()
    async def on_ready(self) -> None:
        await bulk.purge(self.runner.database, self.runner.now())

    @campaign.command()
    @app_commands.choices(system=choices("system", _GAMES), language=choices("language", LANGUAGES))
    async def create(
        self,
        interaction: discord.Interaction,
        name: Line,
        system: str,
        language: str | None = None,
        rules: discord.Attachment | None = None,
    ) -> None:
        async def work() -> Reply:
            caller = caller_of(interaction)
            manage.require_file_if_uploaded(system, attached=rules is not None)
            if rules:
                await self.runner.query(caller, manage.require_can_create)
                upload = await self._read_game(rules, caller.user, language or caller.language)
            else:
                upload = game_files.Upload(await asyncio.to_thread(named_game, system), failures=[])
            return await self.runner.change(
                caller, lambda context: manage.create(context, name, system, language, upload)
            )

        await self.run(interaction, work)

    @campaign.command()
    async def rules(self, interaction: discord.Interaction, file: discord.Attachment | None = None) -> None:
        if file is None:
            await self.look(interaction, game_files.send_rules_file)
            return

        async def work() -> Reply:
            caller = caller_of(interaction)
            campaign = await self.runner.query(caller, game_files.require_uploaded)
            upload = await self._read_game(file, caller.user, campaign.language)
            return await self.runner.change(caller, lambda context: game_files.replace_rules(context, upload))

        await self.run(interaction, work)

    async def _read_game(self, file: discord.Attachment, user: int, language: str) -> game_files.Upload:
        text = await read_attachment(self.workers, file, str, queue=user, language=language)
        return await game_files.read_game(self.workers, text, user)

    @campaign.command()
    async def show(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, settings.show)

    @campaign.command(name="set")
    @suggesting(option=campaign_choices.settings, value=campaign_choices.setting_values)
    async def set_option(self, interaction: discord.Interaction, option: Line, value: Line) -> None:
        channel = find_channel(interaction, value)
        await self.change(interaction, lambda context: settings.change(context, option, value, channel))

    @campaign.command()
    async def gm(self, interaction: discord.Interaction, user: discord.User, remove: bool = False) -> None:
        await self.change(interaction, lambda context: manage.change_gm(context, user.id, remove=remove))

    @campaign.command()
    async def link(
        self,
        interaction: discord.Interaction,
        channel: app_commands.AppCommandChannel | app_commands.AppCommandThread,
        remove: bool = False,
    ) -> None:
        linked, is_category = channel_from_option(channel), channel.type is discord.ChannelType.category
        await self.change(
            interaction, lambda context: manage.link(context, linked, remove=remove, is_category=is_category)
        )

    @campaign.command()
    async def texts(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async def work() -> Reply:
            caller = caller_of(interaction)
            campaign = await self.runner.query(caller, CallContext.require_gm)
            text = await read_attachment(
                self.workers, file, str, queue=caller.user, language=campaign.language, limit=_MOST_TEXT_BYTES
            )
            return await self.runner.change(caller, lambda context: settings.upload_texts(context, text))

        await self.run(interaction, work)

    @campaign.command()
    async def export(self, interaction: discord.Interaction) -> None:
        async def work() -> Reply:
            async with self._exporting:
                return await exporting.export(self.runner, caller_of(interaction), interaction.filesize_limit)

        await self.run(interaction, work, public=False)

    @campaign.command(name="import")
    async def import_file(self, interaction: discord.Interaction, file: discord.Attachment) -> None:
        async def work() -> Reply:
            caller = caller_of(interaction)
            await self.runner.query(caller, manage.require_can_create)
            if file.size > _MOST_ARCHIVE_BYTES:
                raise Refusal("archive-too-large")
            async with self._importing:
                archive = io.BytesIO(await download(file, _MOST_ARCHIVE_BYTES))
                return await importing.import_campaign(
                    self.runner, caller, archive, DISCORD_LIMITS, self.workers
                )

        await self.run(interaction, work)

    @campaign.command()
    async def erase(self, interaction: discord.Interaction) -> None:
        await self.look(interaction, erase.ask)

    @on_route("erase")
    async def confirm_erasing(self, interaction: discord.Interaction, campaign: str, entry: str) -> None:
        async def work() -> Reply:
            caller = caller_of(interaction, int(campaign))
            reply = await self.runner.change(caller, lambda context: erase.erase(context, int(entry)))
            await bulk.purge(self.runner.database, self.runner.now())
            return reply

        await self.run(interaction, work)

    @campaign.command()
    async def close(self, interaction: discord.Interaction) -> None:
        await self.change(interaction, manage.close)

    @campaign.command()
    @suggesting(name=campaign_choices.closed_campaigns)
    async def reopen(self, interaction: discord.Interaction, name: Line | None = None) -> None:
        await self.change(interaction, lambda context: manage.reopen(context, name))

    @campaign.command()
    async def restrict(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        role_id = role.id if role else None
        await self.change(
            interaction, lambda context: manage.set_creator_role(context, role_id), public=False
        )
