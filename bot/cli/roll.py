"""`rentgen roll`."""

import argparse
import secrets

from bot.cli.console import console_renderer
from rules.dice.scene_rolls import roll_notation
from rules.text.markdown import strip_markdown


class _FairDice:
    def roll(self, sides: int, purpose: str, *, lowest: int = 1) -> int:
        return lowest + secrets.randbelow(sides)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "words", nargs="+", metavar="EXPRESSION", help=console_renderer()("cli-roll-expression")
    )
    # An expression may begin with a minus, so nothing is taken for a flag.
    parser.prefix_chars = ""
    parser.set_defaults(print_help=parser.print_help)


def main(arguments: argparse.Namespace) -> None:
    if arguments.words in (["-h"], ["--help"]):
        arguments.print_help()
    else:
        print(strip_markdown(console_renderer().say(roll_notation(_FairDice(), " ".join(arguments.words)))))
