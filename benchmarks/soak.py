"""`kill -9` in the middle of play, over and over. Run as `python -m benchmarks.soak`."""

import argparse
import math
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.loopback import Bot, Discord
from tests.support.loopback.crashes import Audit, Crashes


def soak(home: Path, kills: int, seed: int, database: str | None) -> Audit:
    discord = Discord()
    # A busy machine must not end the run: only speed is measured against Discord's three seconds.
    discord.deadline = math.inf
    bot = Bot(discord, home, **({"DATABASE_URL": database} if database else {})).start()
    try:
        audit = Crashes(bot, kills, seed).run(also_while_starting=0.2)
    finally:
        bot.kill()
        discord.close()
    audit.faults += discord.faults + [line for line in bot.log.splitlines() if " ERROR " in line]
    return audit


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--database", metavar="URL", help="an empty database; a new SQLite file by default")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="rentgen-soak-") as folder:
        audit = soak(Path(folder), arguments.kills, arguments.seed, arguments.database)
    for name, count in [*audit.counts.items(), ("faults", len(audit.faults))]:
        print(f"{name:<22}{count:>6}")
    for fault in audit.faults:
        print(fault)
    return 1 if audit.faults else 0


if __name__ == "__main__":
    sys.exit(main())
