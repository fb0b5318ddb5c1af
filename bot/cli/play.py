"""`rentgen play`."""

import argparse
import asyncio
import logging
import os
import sys
import warnings
from pathlib import Path

from bot.cli.console import Failure, console_renderer
from bot.play.games import game_named
from rules.registry import NAMED_GAMES
from rules.text.glossary import LANGUAGES

_EXTRA = ("simcord", "prompt_toolkit")


class _OneLineFormatter(logging.Formatter):
    """A formatter that gives an error's cause without its traceback."""

    def format(self, record: logging.LogRecord) -> str:
        return record.getMessage() + (f": {record.exc_info[1]!r}" if record.exc_info else "")


def configure(parser: argparse.ArgumentParser) -> None:
    renderer = console_renderer()
    parser.add_argument("file", nargs="?", type=Path, metavar="FILE", help=renderer("play-cli-file"))
    parser.add_argument("--web", action="store_true", help=renderer("play-cli-web"))
    parser.add_argument(
        "--language", choices=LANGUAGES, default=LANGUAGES[0], help=renderer("play-cli-language")
    )
    parser.add_argument(
        "--game", metavar="ID|FILE", default=NAMED_GAMES[0], help=renderer("play-cli-game", games=NAMED_GAMES)
    )


def main(arguments: argparse.Namespace) -> int:
    game = game_named(arguments.game, Path())
    _log_only_errors()
    try:
        from bot.play.program import play
    except ModuleNotFoundError as missing:
        if missing.name not in _EXTRA:
            raise
        raise Failure("play-not-installed") from missing
    try:
        return asyncio.run(play(arguments.file, game, arguments.language, in_browser=arguments.web))
    except BrokenPipeError:
        # The reader has gone, as `head` does. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0


def _log_only_errors() -> None:
    """Hide warnings, and log only errors."""
    warnings.simplefilter("ignore")
    handler = logging.StreamHandler()
    handler.setFormatter(_OneLineFormatter())
    logging.basicConfig(level=logging.ERROR, handlers=[handler])
