"""Converts cards to discord.py's arguments, within Discord's limits."""

import hashlib
import io
from collections.abc import Sequence
from typing import Any

import discord

from bot.text.cards import Button, Card, Menu, Picked, clip, discord_length

_EMBED_TOTAL, _CONTENT = 6000, 2000
_FULL_TEXT = "whole.txt"
_EMBED_TEXT = 4096


def picture_name(picture: bytes) -> str:
    """Name a picture by its digest, so that a message tells which picture it already shows."""
    kind = "webp" if picture.startswith(b"RIFF") else "png"
    return f"picture-{hashlib.sha256(picture).hexdigest()[:12]}.{kind}"


def upload_size(card: Card) -> int:
    return sum(map(len, _files(card).values()))


def send_arguments(card: Card, *, as_text: bool = False) -> dict[str, Any]:
    """Build the arguments that send a card. `as_text` is for where the bot may not embed or attach."""
    mentions = " ".join(f"<@{user}>" for user in card.pings)
    allowed = discord.AllowedMentions.none()
    allowed.users = [discord.Object(user) for user in card.pings] or False
    arguments: dict[str, Any] = {"allowed_mentions": allowed}
    if as_text:
        arguments["content"] = _as_text(card, mentions)
    else:
        arguments["embed"] = _embed(card)
        if mentions:
            arguments["content"] = mentions
        if files := _files(card):
            arguments["files"] = [discord.File(io.BytesIO(data), name) for name, data in files.items()]
    if card.rows:
        arguments["view"] = _view(card.rows)
    return arguments


def edit_arguments(
    card: Card, *, as_text: bool = False, shown: discord.Message | None = None
) -> dict[str, Any]:
    """Build the arguments that edit a message into this card, removing what the card lacks.

    If the message is given as `shown`, and has the card's picture already, that is not uploaded again.
    """
    arguments = {"content": None, "embed": None, "view": None, **send_arguments(card, as_text=as_text)}
    files = arguments.pop("files", None) or []
    if len(files) == 1 and shown and _has_only_picture(shown, files[0].filename):
        return arguments
    return arguments | {"attachments": files}


def _has_only_picture(message: discord.Message, name: str) -> bool:
    # Discord leaves a file that an embed shows out of the message's attachments.
    in_embed = any(name in (embed.image.url or "") for embed in message.embeds)
    return in_embed and all(file.filename == name for file in message.attachments)


def picked_values(interaction: discord.Interaction) -> Picked:
    data: Any = interaction.data
    return Picked.of(data.get("values", ()))


def _files(card: Card) -> dict[str, bytes]:
    """Collect a card's attachments. Text that is too long for an embed is attached in full."""
    files = dict(card.files)
    if card.picture:
        files[picture_name(card.picture)] = card.picture
    if discord_length(card.text) > _EMBED_TEXT:
        files[_FULL_TEXT] = card.text.encode(errors="replace")
    return files


def _embed(card: Card) -> discord.Embed:
    title, text, footer = clip(card.title, 256), clip(card.text, _EMBED_TEXT), clip(card.footer, 256)
    embed = discord.Embed(title=title or None, description=text or None, colour=card.tone.value)
    room = _EMBED_TOTAL - discord_length(title + text + footer)
    for name, value in card.fields[:25]:
        name = clip(name, 256)
        if (room := room - discord_length(name)) < 2:
            break
        embed.add_field(name=name, value=(value := clip(value, min(1024, room))), inline=False)
        room -= discord_length(value)
    if footer:
        embed.set_footer(text=footer)
    if card.picture:
        embed.set_image(url=f"attachment://{picture_name(card.picture)}")
    return embed


def _as_text(card: Card, mentions: str) -> str:
    fields = (f"**{name}**\n{value}" for name, value in card.fields)
    footer = f"\n-# {card.footer}" if card.footer else ""
    body = "\n".join(filter(None, (mentions, card.title and f"**{card.title}**", card.text, *fields)))
    return clip(body, _CONTENT - discord_length(footer)) + footer


def _view(rows: Sequence[Sequence[Button | Menu]]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for row, items in enumerate(rows[:5]):
        for item in items[:5]:
            view.add_item(_component(item, row))
    # A stopped view is not kept in memory. Presses find their handler by route, also after a restart.
    view.stop()
    return view


def _component(item: Button | Menu, row: int) -> discord.ui.Item[Any]:
    if isinstance(item, Button):
        style = discord.ButtonStyle.primary if item.prominent else discord.ButtonStyle.secondary
        return discord.ui.Button(label=clip(item.label, 80), custom_id=item.route, style=style, row=row)
    options = [
        discord.SelectOption(
            label=clip(label, 100),
            value=value,
            description=clip(item.hints.get(value, ""), 100) or None,
            default=value in item.chosen,
        )
        for value, label in item.page().items()
    ]
    return discord.ui.Select(
        custom_id=item.route,
        placeholder=clip(item.prompt, 150),
        options=options,
        min_values=0 if item.most else 1,
        max_values=min(item.most or len(options), len(options)) if item.multiple else 1,
        row=row,
    )
