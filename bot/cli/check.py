"""`rentgen check`."""

import argparse
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from bot.cli.console import console_language, console_renderer, open_for_reading
from bot.inputs.uploads import MAX_UPLOAD, upload_text
from bot.text.terms import glossary
from rules.core.system import System
from rules.registry import SYSTEMS, check_game, is_game_file, read_game
from rules.sheets.assembling import other_game_named
from rules.sheets.export import sheet_of, to_yaml
from rules.sheets.reading import SheetFile, read_file
from rules.sheets.validation import sheet_warnings
from rules.text.markdown import strip_markdown
from rules.text.phrases import Phrase, Refusal, Term, say


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help=console_renderer()("cli-check-file"))


def main(arguments: argparse.Namespace) -> int:
    with open_for_reading(arguments.file) as file:
        text = upload_text(file.read(MAX_UPLOAD + 1), language=console_language())
    return _check_game(text) if is_game_file(text) else _check_sheets(text)


def _check_game(text: str) -> int:
    report, passed = check_game(text)
    renderer = replace(console_renderer(read_game(text)), sees_secrets=True)
    for line in report:
        print(strip_markdown(renderer.say(line)))
    return 0 if passed else 1


def _check_sheets(text: str) -> int:
    """Try the file as each game's sheets, since there is no campaign to say which game it is."""
    refusals: dict[System[Any], Phrase] = {}
    for game in SYSTEMS.values():
        try:
            _show(game, read_file(game, text, {}))
        except Refusal as refusal:
            refusals[game] = refusal.phrase
        else:
            return 0
    others = {game: named for game, refusal in refusals.items() if (named := other_game_named(refusal))}
    if len(others) == len(refusals):
        # Refuses an unknown game, with a suggestion. A file of several games is reported below.
        glossary().resolve("system", next(iter(others.values())), SYSTEMS)
    game = min(refusals, key=lambda game: (game in others, _count(refusals[game].args.get("problems"))))
    _print_errors(game, refusals[game])
    if not others and "problems" in refusals[game].args:
        _print_errors(game, say("check-game-guessed", game=Term("system", game.id)))
    return 1


def _count(problems: object) -> int:
    return len(problems) if isinstance(problems, tuple) else 0


def _show(game: System[Any], file: SheetFile[Any]) -> None:
    characters = [sheet.character for sheet in file.sheets]
    sheets = [sheet_of(game, character, {}) for character in characters]
    print(to_yaml(sheets if sheets[1:] else sheets[0]), end="")
    if file.skipped:
        _print_errors(game, say("sheet-skipped"), *file.skipped)
    for character in characters:
        _print_errors(
            game,
            *(
                say("check-warning", who=character.who, warning=warning)
                for warning in sheet_warnings(game, character, {})
            ),
        )


def _print_errors(game: System[Any], *lines: Phrase) -> None:
    for line in lines:
        print(strip_markdown(console_renderer(game).say(line)), file=sys.stderr)
