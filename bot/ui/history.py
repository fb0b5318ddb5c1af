"""A channel's history as the posts of a story."""

from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import suppress
from typing import Any

import discord

from bot.services.chronicle.posts import AuthorKind, ChannelPost
from bot.text.inline_markdown import MENTION
from bot.text.renderer import Renderer
from rules.text.markdown import escape

_PAGE = 100  # as many as Discord sends at once
_MOST_LOOKUPS = 300  # of people, since each is a request and a post can mention anyone
_UNKNOWN = "…"

_Content = discord.Message | discord.MessageSnapshot


class History:
    def __init__(self, interaction: discord.Interaction, language: str) -> None:
        self._client, self._renderer = interaction.client, Renderer(language)
        self._channel = self._client.get_partial_messageable(interaction.channel_id or 0)
        self._names = _Names(interaction)

    async def pages(self) -> AsyncIterator[list[ChannelPost]]:
        """Yield pages of posts, oldest first. A page may be empty."""
        page: list[ChannelPost] = []
        read = 0
        async for message in self._channel.history(limit=None, oldest_first=True):
            opens_thread = message.type is discord.MessageType.thread_starter_message
            shown = await self._opening_post(message) if opens_thread else message
            if shown and self._is_readable(shown) and (post := await self._post(shown)):
                page.append(post)
            if (read := read + 1) % _PAGE == 0:
                yield page
                page = []
        yield page

    async def _opening_post(self, starter: discord.Message) -> discord.Message | None:
        """Return the post that a thread was started from, which Discord does not always send along."""
        source = starter.reference
        if source and source.message_id and source.resolved is None:
            with suppress(discord.NotFound, discord.Forbidden):
                parent = self._client.get_partial_messageable(source.channel_id)
                return await parent.fetch_message(source.message_id)
        return _referenced(starter)

    def _is_readable(self, message: discord.Message) -> bool:
        ours = message.author == self._client.user or message.application_id == self._client.application_id
        hidden = message.is_system() or message.flags.ephemeral
        return not hidden and (ours or self._client.intents.message_content)

    async def _post(self, message: discord.Message) -> ChannelPost | None:
        own, embeds = message.author == self._client.user, _rich_embeds(message)
        voice = _voice(message, own=own)
        quotes = [self._forwarded(snapshot) for snapshot in message.message_snapshots]
        content, footer = _own_text(message) if own else (message.content, "")
        lines: list[str | None] = [
            content,
            *_component_lines(message.components),
            *self._poll_lines(message.poll),
        ]
        if voice is AuthorKind.CHARACTER:
            # A proxy cannot reply, so it quotes the other post in an embed.
            quotes += [_joined(_embed_lines(embed)) for embed in embeds]
        else:
            lines += [line for embed in embeds for line in _embed_lines(embed, with_footer=not own)]
        text = _joined([*lines, *self._sticker_lines(message)])
        files = () if own else tuple(file.filename for file in message.attachments)
        if not (text or files or quotes):
            return None
        if not own and message.type is discord.MessageType.reply and (answered := _referenced(message)):
            name = await self._names.of_author(answered)
            quotes.insert(0, "-# " + self._renderer("chronicle-reply", name=name))
        return ChannelPost(
            message.id,
            message.created_at,
            voice,
            "" if own else await self._names.of_author(message),
            text,
            files,
            footer,
            tuple(quotes),
            await self._names.of_mentions(_joined([text, *quotes]), message.mentions),
        )

    def _forwarded(self, post: discord.MessageSnapshot) -> str:
        return _joined(
            [
                "-# " + self._renderer("chronicle-forwarded"),
                post.content,
                *_component_lines(post.components),
                *(line for embed in _rich_embeds(post) for line in _embed_lines(embed)),
                *self._sticker_lines(post),
                *(f"-# 📎 {escape(file.filename)}" for file in post.attachments),
            ]
        )

    def _sticker_lines(self, post: _Content) -> list[str]:
        return ["-# " + self._renderer("chronicle-sticker", name=sticker.name) for sticker in post.stickers]

    def _poll_lines(self, poll: discord.Poll | None) -> Iterator[str]:
        if poll is None:
            return
        yield f"📊 **{escape(poll.question)}**"
        for answer in poll.answers:
            text = f"{answer.emoji or ''} {escape(answer.text or '')}".strip()
            yield f"- {text} — {self._renderer('chronicle-votes', votes=answer.vote_count)}"


class _Names:
    """The names of people, roles and channels, as the user sees them on this server."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._client, self._guild, self._user = interaction.client, interaction.guild, interaction.user
        self._people = {self._user.id: self._user.display_name}

    async def of_author(self, message: discord.Message) -> str:
        author = message.author
        return author.display_name if author.bot else await self._person(author.id, author.display_name)

    async def of_mentions(self, text: str, users: Iterable[discord.abc.User]) -> dict[str, str]:
        known, names = {user.id: user.display_name for user in users}, {}
        for found in MENTION.finditer(text):
            number = int(found["id"] or 0)
            match found["kind"]:
                case "@":
                    names[found[0]] = "@" + await self._person(number, known.get(number))
                case "@&":
                    role = self._guild and self._guild.get_role(number)
                    names[found[0]] = "@" + (role.name.removeprefix("@") if role else _UNKNOWN)
                case "#":
                    names[found[0]] = "#" + self._channel(number)
        return names

    async def _person(self, number: int, global_name: str | None) -> str:
        if number not in self._people and len(self._people) < _MOST_LOOKUPS:
            self._people[number] = await self._fetch_name(number, global_name)
        return self._people.get(number) or global_name or _UNKNOWN

    async def _fetch_name(self, number: int, global_name: str | None) -> str:
        """Ask Discord for a name, since the history has no nicknames, and an embed's mentions no names."""
        with suppress(discord.HTTPException):
            if self._guild:
                member = await self._guild.fetch_member(number)
                return member.nick or global_name or member.display_name
        with suppress(discord.HTTPException):
            return global_name or (await self._client.fetch_user(number)).display_name
        return ""

    def _channel(self, number: int) -> str:
        """Return a channel's name only if the user can see that channel, as Discord does."""
        channel = self._guild.get_channel_or_thread(number) if self._guild else None
        if not channel or not isinstance(self._user, discord.Member):
            return _UNKNOWN
        closed = isinstance(channel, discord.Thread) and (channel.is_private() or not channel.parent)
        return channel.name if not closed and channel.permissions_for(self._user).view_channel else _UNKNOWN


def _referenced(message: discord.Message) -> discord.Message | None:
    found = message.reference and message.reference.resolved
    return found if isinstance(found, discord.Message) else None


def _rich_embeds(post: _Content) -> list[discord.Embed]:
    return [embed for embed in post.embeds if embed.type in ("rich", None)]


def _own_text(message: discord.Message) -> tuple[str, str]:
    """Return the text and the footer of the bot's own post. Beside an embed, its text is only pings."""
    if embeds := _rich_embeds(message):
        return "", embeds[0].footer.text or ""
    text, mark, footer = message.content.rpartition("\n-# #")
    return (text, f"#{footer}") if mark else (message.content, "")


def _voice(message: discord.Message, *, own: bool) -> AuthorKind:
    if not message.author.bot:
        return AuthorKind.PERSON
    if own:
        # Where it has no webhook, the bot speaks for a character in plain text, under their name in bold.
        text, footer = _own_text(message)
        speaks = text.startswith("**") and not footer
    else:
        proxied = bool(message.webhook_id and not message.interaction_metadata)
        speaks = proxied and bool(message.content or message.attachments or not _rich_embeds(message))
    return AuthorKind.CHARACTER if speaks else AuthorKind.MECHANICS


def _embed_lines(embed: discord.Embed, *, with_footer: bool = True) -> Iterator[str | None]:
    yield embed.author.name and f"-# {escape(embed.author.name)}"
    yield embed.title and f"**{escape(embed.title)}**"
    yield embed.description
    for field in embed.fields:
        yield f"**{field.name}**\n{field.value}"
    if with_footer and embed.footer.text:
        yield f"-# {escape(embed.footer.text)}"


def _component_lines(components: Iterable[Any]) -> Iterator[str]:
    """Yield the text of a post that is laid out in components."""
    for component in components:
        if isinstance(component, discord.TextDisplay):
            yield component.content
        yield from _component_lines(getattr(component, "children", ()))


def _joined(lines: Iterable[str | None]) -> str:
    return "\n".join(filter(None, lines))
