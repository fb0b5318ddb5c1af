"""`kill -9`, a full disk, an absent database and restores during play. Run as `python -m benchmarks.soak`."""

import argparse
import math
import os
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.support.loopback import Discord
from tests.support.soak.activities import ACTIVITIES
from tests.support.soak.audit import Audit
from tests.support.soak.hosts import host_for
from tests.support.soak.run import Soak

KINDS = {kind.__name__: kind for kind in ACTIVITIES}


def soak(home: Path, arguments: argparse.Namespace, audit: Audit) -> None:
    kinds = [KINDS[name] for name in arguments.only]
    with closing(Discord()) as discord, closing(host_for(discord, home, arguments.database)) as host:
        # A busy machine must not end the run: only speed is measured against Discord's three seconds.
        discord.deadline = math.inf
        Soak(host, arguments.seed, audit, kinds).run(arguments.kills)


def report(audit: Audit) -> None:
    for name, count in [*sorted(audit.counts.items()), ("faults", len(audit.faults))]:
        print(f"{name:<28}{count:>6}")
    for fault in audit.faults:
        print(fault)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--only", nargs="+", choices=KINDS, default=KINDS, help="what to play; by default all"
    )
    parser.add_argument(
        "--database",
        metavar="URL",
        default=os.environ.get("TEST_POSTGRES_URL"),
        help="an empty database; by default that of .ci/with-postgres, or else a new SQLite file",
    )
    arguments = parser.parse_args()
    audit = Audit()
    try:
        with TemporaryDirectory(prefix="rentgen-soak-") as folder:
            soak(Path(folder), arguments, audit)
    finally:
        report(audit)
    return 1 if audit.faults else 0


if __name__ == "__main__":
    sys.exit(main())
