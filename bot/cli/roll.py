"""`rentgen roll`."""

import argparse
import secrets

from bot.cli.console import console_voice
from rules.dice.scene_rolls import roll_notation
from rules.text.markdown import unformatted


class _FairDice:
    def roll(self, sides: int, purpose: str, *, lowest: int = 1) -> int:
        return lowest + secrets.randbelow(sides)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="EXPRESSION", help=console_voice()("cli-roll-expression"))
    # An expression may begin with a minus, so nothing is taken for a flag.
    parser.prefix_chars = ""
    parser.set_defaults(print_help=parser.print_help)


def main(arguments: argparse.Namespace) -> None:
    if arguments.words in (["-h"], ["--help"]):
        arguments.print_help()
    else:
        print(unformatted(console_voice().say(roll_notation(_FairDice(), " ".join(arguments.words)))))
