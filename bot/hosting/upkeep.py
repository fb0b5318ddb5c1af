"""What a SQLite database needs while the bot runs: backups, and a stamp that no earlier copy matches."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime

from bot.hosting.backups import back_up_if_due
from bot.storage.engines import DatabaseUrl, sqlite_file
from bot.storage.stamps import renew_stamp
from bot.ui.failures import FailureLog, cancel_and_wait

_PAUSE_SECONDS = 60


@asynccontextmanager
async def running_upkeep(url: DatabaseUrl, backup_hours: float) -> AsyncIterator[None]:
    if (file := sqlite_file(url)) is None:
        yield
        return
    failures = FailureLog()

    async def stamp() -> None:
        with failures.catching("renew the database's stamp"):
            await renew_stamp(url)

    async def repeat() -> None:
        while True:
            if backup_hours:
                with failures.catching("back the database up"):
                    await back_up_if_due(file, backup_hours, datetime.now(UTC))
            await asyncio.sleep(min(_PAUSE_SECONDS, backup_hours * 3600 or _PAUSE_SECONDS))
            await stamp()

    task = asyncio.create_task(repeat())
    try:
        yield
    finally:
        await cancel_and_wait([task])
        await stamp()
