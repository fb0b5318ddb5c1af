"""The names that people may type: the bot's own terms together with a game's."""

from functools import cache
from pathlib import Path
from typing import Any

from bot.text.catalogue import BOT_LOCALES
from rules.core.system import System
from rules.text.glossary import Glossary
from rules.text.phrases import Markup


def glossary(system: System[Any] | None = None) -> Glossary:
    if system is None:
        return _of_folders()
    shared = _of_folders(system.folder / "locales")
    return shared.extended(system.glossary.vocabulary) if system.source else shared


@cache
def _of_folders(*folders: Path) -> Glossary:
    return Glossary(BOT_LOCALES, *folders)


def user_mention(user: int) -> Markup:
    return Markup(f"<@{user}>")


def channel_mention(channel: int) -> Markup:
    return Markup(f"<#{channel}>")


def entry_number(label: str) -> Markup:
    return Markup(f"#{label}")
