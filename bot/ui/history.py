"""A channel's history as the posts of a story."""

import re
from collections.abc import AsyncIterator, Iterator
from datetime import datetime, timezone

import discord

from bot.services.chronicle.posts import AuthorKind, ChannelPost
from rules.text.markdown import escape

_PAGE = 100  # as many as Discord sends at once
_MENTION = re.compile(
    r"(?<!\\)<(?P<kind>@!?|@&|#|t:|a?:\w{1,32}:|/[^:<>]{1,100}:)(?P<id>[0-9]{1,20})(?::\w)?>"
)
_LATEST_TIMESTAMP = 4_000_000_000


class History:
    def __init__(self, interaction: discord.Interaction, zone: timezone) -> None:
        self._interaction, self._client, self._zone = interaction, interaction.client, zone
        # A mention inside an embed comes with no name, so names are learnt from the posts before it.
        self._names = {interaction.user.id: interaction.user.display_name}

    async def pages(self) -> AsyncIterator[list[ChannelPost]]:
        """Yield pages of posts, oldest first. A page may be empty."""
        channel = self._client.get_partial_messageable(self._interaction.channel_id or 0)
        page: list[ChannelPost] = []
        read = 0
        async for message in channel.history(limit=None, oldest_first=True):
            page += filter(None, [self._post(message)])
            if (read := read + 1) % _PAGE == 0:
                yield page
                page = []
        yield page

    def _post(self, message: discord.Message) -> ChannelPost | None:
        caller = message.interaction_metadata.user if message.interaction_metadata else None
        for user in filter(None, (message.author, caller, *message.mentions)):
            self._names.setdefault(user.id, user.display_name)
        own = message.author == self._client.user
        via_our_webhook = message.application_id == self._client.application_id
        if (
            message.is_system()
            or message.flags.ephemeral
            or not (own or via_our_webhook or self._client.intents.message_content)
        ):
            return None
        embeds = [embed for embed in message.embeds if embed.type in ("rich", None)]
        # Beside an embed, the bot's own text is only its pings.
        lines = [
            "" if own and embeds else message.content,
            *(line for embed in embeds for line in _lines(embed)),
        ]
        text = _MENTION.sub(self._mention_text, "\n".join(filter(None, lines)))
        files = (
            *(file.filename for file in message.attachments if not own),
            *(sticker.name for sticker in message.stickers),
        )
        if not (text or files):
            return None
        voice = _voice(message, has_embeds=bool(embeds), own=own)
        author = "" if own else message.author.display_name
        footer = embeds[0].footer.text if embeds else message.content.rpartition("\n-# ")[2]
        return ChannelPost(message.id, message.created_at, voice, author, text, files, (own and footer) or "")

    def _mention_text(self, found: re.Match[str]) -> str:
        kind, number, guild = found["kind"], int(found["id"]), self._interaction.guild
        if kind == "t:":
            return f"{datetime.fromtimestamp(min(number, _LATEST_TIMESTAMP), self._zone):%d.%m.%Y %H:%M}"
        if kind in ("@", "@!"):
            return "@" + escape(self._names.get(number, "…"))
        if kind == "@&":
            role = guild and guild.get_role(number)
            return "@" + escape(role.name if role else "…")
        if kind == "#":
            return "#" + escape(self._channel_name(number))
        return escape(kind.rstrip(":") if kind.startswith("/") else kind.removeprefix("a"))

    def _channel_name(self, number: int) -> str:
        """Return a channel's name only if the user can see that channel, as Discord does."""
        guild, user = self._interaction.guild, self._interaction.user
        channel = guild.get_channel(number) if guild else None
        visible = channel and isinstance(user, discord.Member) and channel.permissions_for(user).view_channel
        return channel.name if channel and visible else "…"


def _voice(message: discord.Message, *, has_embeds: bool, own: bool) -> AuthorKind:
    if not message.author.bot:
        return AuthorKind.PERSON
    # Where it has no webhook, the bot speaks for a character in plain text, under their name in bold.
    speaks = (
        (message.content.startswith("**") and "\n-# #" not in message.content)
        if own
        else message.webhook_id and not message.interaction_metadata
    )
    return AuthorKind.CHARACTER if speaks and not has_embeds else AuthorKind.MECHANICS


def _lines(embed: discord.Embed) -> Iterator[str | None]:
    yield embed.title and f"**{escape(embed.title)}**"
    yield embed.description
    for field in embed.fields:
        yield f"**{field.name}**\n{field.value}"
