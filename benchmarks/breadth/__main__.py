"""Time every command, button, menu, form and autocomplete. Run as `python -m benchmarks.breadth`."""

import argparse
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.breadth.campaigns import LARGE, USUAL, begin_round, lay
from benchmarks.breadth.coverage import uncovered
from benchmarks.breadth.games import GAMES, Game
from benchmarks.breadth.people import DiscordWithForms
from benchmarks.breadth.report import ROUND_TRIP, UPLINK, Row, print_acknowledgements, print_report
from benchmarks.breadth.running import play, scenes_with
from benchmarks.breadth.stage import Failure
from tests.support.loopback import Bot


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.breadth", description=__doc__)
    parser.add_argument("texts", nargs="*", help="play only the scenes with such a step, as in '/map draw'")
    parser.add_argument("--game", action="append", choices=GAMES, help="may be repeated; all by default")
    parser.add_argument("--rounds", type=int, default=3, help="how many times to take the median of")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of the inputs")
    parser.add_argument(
        "--link", action="store_true", help="time acknowledgements over a slow link, on the large campaign"
    )
    return parser.parse_args()


def measure(bot: Bot, game: Game, arguments: argparse.Namespace, errors: list[str]) -> list[Row]:
    """Play each scene on both campaigns in turn, so that a busy moment costs both alike."""
    seed, rows = arguments.seed, dict[str, Row]()
    scales = (LARGE,) if arguments.link else (USUAL, LARGE)
    stages = [lay(bot.discord, game, scale, guild, seed) for guild, scale in enumerate(scales)]
    if arguments.link:
        bot.discord.round_trip, bot.discord.uplink = ROUND_TRIP, UPLINK
    for number in range(arguments.rounds):
        for stage in stages:
            begin_round(stage, number, seed)
        for scene, steps in scenes_with(game.id, arguments.texts).items():
            for stage in stages:
                try:
                    for sample in play(bot, stage, steps):
                        row = rows.setdefault(sample.name, Row(game.id, sample.name))
                        (row.usual if stage.scale == USUAL else row.large).append(sample)
                except Failure as failure:
                    errors.append(f"{game.id} ×{stage.scale}, {scene}: {failure}")
    return [row for row in rows.values() if row.large and (row.usual or arguments.link)]


def main() -> int:
    arguments, rows, errors = parse_arguments(), list[Row](), list[str]()
    for game in arguments.game or GAMES:
        print(f"Playing {game} with the seed {arguments.seed}", file=sys.stderr)
        discord = DiscordWithForms()
        discord.deadline = float("inf")  # a late answer is a figure here, and no fault
        with TemporaryDirectory(prefix="rentgen-bench-") as folder:
            bot = Bot(discord, Path(folder)).start()
            try:
                rows += measure(bot, GAMES[game], arguments, errors)
            finally:
                bot.stop()
                discord.close()
            errors += [*discord.faults, *(line for line in bot.log.splitlines() if " ERROR " in line)]
    errors += [f"no scene has {name}" for name in uncovered(discord.commands)]
    if rows:
        (print_acknowledgements if arguments.link else print_report)(rows)
    for error in dict.fromkeys(errors):
        print(f"ERROR {error}")
    return 1 if errors or not rows else 0


sys.exit(main())
