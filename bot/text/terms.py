"""The names that people may type: the bot's own terms together with a game's."""

from functools import cache
from typing import Any

from bot.text.catalogue import BOT_LOCALES
from rules.core.glossary import Glossary
from rules.core.phrases import Markup
from rules.core.system import System


@cache
def glossary(system: System[Any] | None = None) -> Glossary:
    return Glossary(BOT_LOCALES, *([system.folder / "locales"] if system else []))


def user_mention(user: int) -> Markup:
    return Markup(f"<@{user}>")


def channel_mention(channel: int) -> Markup:
    return Markup(f"<#{channel}>")


def entry_number(number: int) -> Markup:
    return Markup(f"#{number}")
