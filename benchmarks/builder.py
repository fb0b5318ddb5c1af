"""The time that a page of /sheet build takes, from the stored campaign to the card and its commit.

Run as `python -m benchmarks.builder`.
"""

import asyncio
import sys
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from bot.services.builder import making
from bot.services.builder.drafts import own_drafts
from bot.services.campaigns import manage
from bot.services.core import Caller, Service, ServiceRunner
from bot.storage import engines
from bot.storage.database import Database
from bot.storage.migrating import migrate
from bot.text.cards import Tone
from bot.views.building import OVERVIEW, Position
from rules.registry import SYSTEMS

TARGET_MILLISECONDS, REPEATS = 30, 40
_ORIGINS = count(1)


def caller(channel: int) -> Caller:
    return Caller(user=1, guild=1, channel=channel, origin=str(next(_ORIGINS)))


def services(key: str, pages: list[str]) -> Iterator[tuple[str, Service]]:
    for page in (OVERVIEW, *pages):
        yield f"page {page}", lambda context, page=page: making.show(context, key, Position(page))  # type: ignore[misc]
    yield "random", lambda context: making.randomise(context, key, OVERVIEW)


async def slowest(runner: ServiceRunner, game: str, channel: int) -> float:
    await runner.change(caller(channel), lambda context: manage.create(context, "Bench", game, "ru"))
    await runner.change(caller(channel), lambda context: making.start(context, "Марта"))
    [(key, draft)] = (await runner.query(caller(channel), own_drafts)).sheets.items()
    pages, medians = [page.id for page in SYSTEMS[game].creation({}, draft.chosen).pages], []
    for name, service in services(key, pages):
        times = []
        for _ in range(REPEATS):
            began = time.process_time()
            reply = await runner.change(caller(channel), service)
            times.append(1000 * (time.process_time() - began))
            if reply.private[0].tone is Tone.WAITING:
                raise RuntimeError(f"refused, so the run measures nothing: {reply.private[0].text}")
        medians.append(median(times))
        print(f"{game:8}{name:22}{medians[-1]:6.1f} ms of processor time")
    return max(medians)


async def main(folder: Path) -> int:
    await migrate(url := engines.sqlite_url(folder / "bot.db"))
    runner = ServiceRunner(database := Database(url))
    worst = [await slowest(runner, game, channel) for channel, game in enumerate(SYSTEMS, 1)]
    await database.close()
    return int(max(worst) > TARGET_MILLISECONDS)


if __name__ == "__main__":
    with TemporaryDirectory() as home:
        sys.exit(asyncio.run(main(Path(home))))
