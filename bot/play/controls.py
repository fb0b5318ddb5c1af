"""Buttons and menus, found by their labels."""

import re
from collections.abc import Iterator, Sequence

import discord

from bot.play.simulation import InteractionResult
from bot.play.table import LocalTable
from rules.text.names import fold, shorten_input
from rules.text.phrases import Refusal

_OF_ENTRY = re.compile(r"(?P<label>.+?)\s+(?P<entry>#s?[0-9]+)")
_LISTED = 12
_PICTURES = ("image/png", "image/jpeg", "image/webp", "image/gif")


def buttons_of(message: discord.Message) -> list[discord.Button]:
    return [item for item in _items(message) if isinstance(item, discord.Button) and item.custom_id]


def menus_of(message: discord.Message) -> list[discord.SelectMenu]:
    return [item for item in _items(message) if isinstance(item, discord.SelectMenu)]


def is_picture(file: discord.Attachment) -> bool:
    return file.content_type in _PICTURES


def newest_first(table: LocalTable) -> list[discord.Message]:
    return table.channel.history(viewer=table.seat)[::-1]


def files(table: LocalTable) -> Iterator[discord.Attachment]:
    return (file for message in newest_first(table) for file in message.attachments)


def button_labels(table: LocalTable) -> tuple[str, ...]:
    labels = (button.label or "" for message in newest_first(table) for button in buttons_of(message))
    return tuple(dict.fromkeys(labels))[:_LISTED]


def item_labels(table: LocalTable) -> tuple[str, ...]:
    """List the menu items of the newest message that has menus."""
    menus = next(filter(None, map(menus_of, newest_first(table))), [])
    return tuple(option.label for menu in menus for option in menu.options)


async def press(table: LocalTable, text: str) -> InteractionResult:
    """Press the newest button with this label. `Label #12` picks that of one journal entry."""
    messages, label = newest_first(table), text
    if with_entry := _OF_ENTRY.fullmatch(text):
        label, messages = (
            with_entry["label"],
            [message for message in messages if with_entry["entry"] in _footer(message).split()],
        )
    for message in messages:
        buttons = [button for button in buttons_of(message) if not button.disabled]
        if (found := match_label(label.strip("[]"), [button.label or "" for button in buttons])) is not None:
            return await table.seat.click(message, custom_id=buttons[found].custom_id)
    raise Refusal("play-button-unknown", text=shorten_input(text), names=button_labels(table))


async def pick(table: LocalTable, text: str) -> InteractionResult:
    """Pick from the newest menu that has this item. Commas separate several, if the menu allows that."""
    if not (offered := item_labels(table)):
        raise Refusal("play-no-menu")
    for message in newest_first(table):
        items = [(menu, option) for menu in menus_of(message) for option in menu.options]
        labels = [option.label for _, option in items]
        several = any(menu.max_values > 1 for menu, _ in items) and fold(text) not in map(fold, labels)
        found = [match_label(name, labels) for name in (text.split(",") if several else [text])]
        if None not in found:
            picked = [items[number] for number in dict.fromkeys(found) if number is not None]
            chosen = [option.value for _, option in picked]
            return await table.seat.select(message, chosen, custom_id=picked[0][0].custom_id)
    raise Refusal("play-pick-unknown", text=shorten_input(text), names=offered)


def match_label(text: str, labels: Sequence[str]) -> int | None:
    """Find the label that equals `text`, with or without its details, or else the only one containing it."""
    wanted = fold(text)
    for names in (labels, [label.partition(" · ")[0] for label in labels]):
        if wanted in (folded := list(map(fold, names))):
            return folded.index(wanted)
    partial = [number for number, label in enumerate(labels) if wanted and wanted in fold(label)]
    if len(partial) > 1:
        raise Refusal(
            "play-label-unclear", text=shorten_input(text), names=tuple(labels[number] for number in partial)
        )
    return partial[0] if partial else None


def _items(message: discord.Message) -> Iterator[discord.Component]:
    for row in message.components:
        yield from row.children if isinstance(row, discord.ActionRow) else ()


def _footer(message: discord.Message) -> str:
    return " ".join(embed.footer.text or "" for embed in message.embeds)
