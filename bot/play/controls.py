"""Buttons and menus, found by their labels."""

import re
from collections.abc import Iterator, Sequence

import discord

from bot.play.simulation import InteractionResult
from bot.play.table import Table
from rules.core.names import echo, fold
from rules.core.phrases import Refusal

_OF_ENTRY = re.compile(r"(?P<label>.+?)\s+(?P<entry>#[0-9]+)")
_LISTED = 12


def buttons_of(message: discord.Message) -> list[discord.Button]:
    return [item for item in _items(message) if isinstance(item, discord.Button) and item.custom_id]


def menus_of(message: discord.Message) -> list[discord.SelectMenu]:
    return [item for item in _items(message) if isinstance(item, discord.SelectMenu)]


def newest_first(table: Table) -> list[discord.Message]:
    return table.channel.history(viewer=table.seat)[::-1]


def button_labels(table: Table) -> tuple[str, ...]:
    labels = (button.label or "" for message in newest_first(table) for button in buttons_of(message))
    return tuple(dict.fromkeys(labels))[:_LISTED]


def newest_menu(table: Table) -> tuple[discord.Message, discord.SelectMenu] | None:
    return next(((message, menu) for message in newest_first(table) for menu in menus_of(message)), None)


async def press(table: Table, text: str) -> InteractionResult:
    """The newest button with this label, or with `Label #12` that of one journal entry."""
    messages, label = newest_first(table), text
    if aimed := _OF_ENTRY.fullmatch(text):
        label, messages = aimed["label"], [one for one in messages if aimed["entry"] in _footer(one).split()]
    for message in messages:
        buttons = [button for button in buttons_of(message) if not button.disabled]
        if (found := _match(label.strip("[]"), [button.label or "" for button in buttons])) is not None:
            return await table.seat.click(message, custom_id=buttons[found].custom_id)
    raise Refusal("play-button-unknown", text=echo(text), names=button_labels(table))


async def pick(table: Table, text: str) -> InteractionResult:
    """Choose from the newest menu: one label, or several with commas between them."""
    if not (newest := newest_menu(table)):
        raise Refusal("play-no-menu")
    message, menu = newest
    labels = [option.label for option in menu.options]
    values = {}
    for name in [text] if fold(text) in map(fold, labels) else text.split(","):
        if (found := _match(name, labels)) is None:
            raise Refusal("play-pick-unknown", text=echo(name.strip()), names=tuple(labels))
        values[found] = menu.options[found].value
    return await table.seat.select(message, list(values.values()), custom_id=menu.custom_id)


def _match(text: str, labels: Sequence[str]) -> int | None:
    """The label that is `text`, or else the only one that holds it."""
    wanted, folded = fold(text), [fold(label) for label in labels]
    if wanted in folded:
        return folded.index(wanted)
    partial = [number for number, label in enumerate(folded) if wanted and wanted in label]
    if len(partial) > 1:
        raise Refusal(
            "play-label-unclear", text=echo(text), names=tuple(labels[number] for number in partial)
        )
    return partial[0] if partial else None


def _items(message: discord.Message) -> Iterator[discord.Component]:
    for row in message.components:
        yield from row.children if isinstance(row, discord.ActionRow) else ()


def _footer(message: discord.Message) -> str:
    return " ".join(embed.footer.text or "" for embed in message.embeds)
