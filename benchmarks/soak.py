"""`kill -9`, a full disk and an absent database in the middle of play. Run as `python -m benchmarks.soak`."""

import argparse
import math
import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.loopback import Discord
from tests.support.soak.activity import Audit
from tests.support.soak.hosts import host_for
from tests.support.soak.run import Soak


def soak(home: Path, kills: int, seed: int, database: str | None) -> Audit:
    with closing(Discord()) as discord, closing(host_for(discord, home, database)) as host:
        # A busy machine must not end the run: only speed is measured against Discord's three seconds.
        discord.deadline = math.inf
        return Soak(host, seed).run(kills)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--database",
        metavar="URL",
        default=os.environ.get("TEST_POSTGRES_URL"),
        help="an empty database; by default that of .ci/with-postgres, or else a new SQLite file",
    )
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="rentgen-soak-") as folder:
        audit = soak(Path(folder), arguments.kills, arguments.seed, arguments.database)
    for name, count in [*sorted(audit.counts.items()), ("faults", len(audit.faults))]:
        print(f"{name:<28}{count:>6}")
    for fault in audit.faults:
        print(fault)
    return 1 if audit.faults else 0


if __name__ == "__main__":
    sys.exit(main())
