"""What an interaction reports of the bot's permissions in its channel, and telling a GM what is lacking."""

from dataclasses import replace

import discord

from bot.hosting.connecting import PERMISSIONS
from bot.text.cards import Card
from bot.text.renderer import Renderer
from bot.ui.callers import language_of
from rules.text.phrases import Markup, Term

# The commands that begin play in a channel.
_CHECKED_COMMANDS = ("campaign create", "campaign import", "campaign reopen", "fight start")


def bot_may_post(interaction: discord.Interaction) -> bool:
    lacking = _lacking(interaction)
    return not (lacking.view_channel or lacking.send_messages or lacking.send_messages_in_threads)


def with_lacking_permissions(card: Card, interaction: discord.Interaction) -> Card:
    """Add the permissions that the bot lacks to the post of a command that begins play."""
    command, lacking = interaction.command, _lacking(interaction)
    if not (command and command.qualified_name in _CHECKED_COMMANDS and lacking.value):
        return card
    renderer = Renderer(language_of(interaction))
    names = tuple(Term("permission", name.replace("_", "-")) for name, is_set in lacking if is_set)
    advice = renderer("permissions-advice", names=names, bot=Markup(f"<@{interaction.application_id}>"))
    return replace(card, fields=[*card.fields, (renderer("permissions-lacking"), advice)])


def _lacking(interaction: discord.Interaction) -> discord.Permissions:
    granted = interaction.app_permissions
    lacking = discord.Permissions.none() if granted.administrator else PERMISSIONS & ~granted
    in_thread = isinstance(interaction.channel, discord.Thread)
    lacking.update(**{"send_messages" if in_thread else "send_messages_in_threads": False})
    return lacking
