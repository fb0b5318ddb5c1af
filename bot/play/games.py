"""Resolves the game and the language of the local table."""

from pathlib import Path
from typing import Any

from bot.inputs.uploads import upload_text
from bot.play.files import read_file
from bot.text.terms import glossary
from rules.core.system import System
from rules.registry import NAMED_GAMES, named_game, read_game


def game_named(text: str, folder: Path) -> System[Any]:
    """Load a game by its name, or a game file. A relative path starts at `folder`."""
    if Path(text).suffix or Path(text).name != text:
        return read_game(upload_text(read_file(folder / text)))
    return named_game(glossary().resolve("system", text, NAMED_GAMES))


def language_named(text: str) -> str:
    return glossary().resolve("language", text)
