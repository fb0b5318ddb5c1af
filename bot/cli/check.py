"""`rentgen check`."""

import argparse
import sys
from pathlib import Path
from typing import Any

from bot.cli.console import console_voice, reading
from bot.text.terms import glossary
from rules.core.markdown import unformatted
from rules.core.phrases import Refusal, Term
from rules.core.system import System
from rules.registry import SYSTEMS
from rules.sheets.export import sheet_of, to_yaml
from rules.sheets.reading import MAX_BYTES, declared_system, read_sheets


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=console_voice()("cli-check-file"))


def main(arguments: argparse.Namespace) -> int:
    with reading(arguments.file) as file:
        data = file.read(MAX_BYTES + 1)
    games, refusals = _candidates(data), {}
    for game in games:
        try:
            _show(game, [sheet.character for sheet in read_sheets(game, data, {})])
        except Refusal as refusal:
            refusals[game] = refusal.phrase
        else:
            return 0
    game = min(games, key=lambda game: _count(refusals[game].args.get("problems")))
    renderer = console_voice(game)
    print(unformatted(renderer.say(refusals[game])), file=sys.stderr)
    if len(games) > 1 and "problems" in refusals[game].args:
        print(unformatted(renderer("check-game-guessed", game=Term("system", game.id))), file=sys.stderr)
    return 1


def _candidates(data: bytes) -> list[System[Any]]:
    """There is no campaign here to supply the game, so a file that names none is tried with each."""
    named = declared_system(data)
    return [SYSTEMS[glossary().resolve("system", named, SYSTEMS)]] if named else list(SYSTEMS.values())


def _count(problems: object) -> int:
    return len(problems) if isinstance(problems, tuple) else 0


def _show(game: System[Any], characters: list[Any]) -> None:
    sheets, renderer = [sheet_of(game, character, {}) for character in characters], console_voice(game)
    print(to_yaml(sheets if sheets[1:] else sheets[0]), end="")
    for character in characters:
        for warning in game.warnings(character, {}):
            print(unformatted(renderer("check-warning", who=character.who, warning=warning)), file=sys.stderr)
