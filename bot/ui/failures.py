"""Recognising a full disk or an unreachable database, and handling the failures of background tasks."""

import asyncio
import errno
import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

import aiohttp
from cachetools import TTLCache

from bot.storage.errors import CONNECTION_FAILURES

log = logging.getLogger(__name__)

# SQLite calls it a failed write when the limit is a quota rather than the disk's size.
_SQLITE_FULL = ("SQLITE_FULL", "SQLITE_IOERR_WRITE", "SQLITE_IOERR_SHMSIZE")
_POSTGRES_FULL = "53100"
_POSTGRES_AWAY = ("08", "57P", "53300")  # the connection, a shutdown or a start, too many clients
_REMEMBERED, _QUIET_SECONDS = 1000, 300


def is_disk_full(error: BaseException | None) -> bool:
    return any(
        getattr(cause, "sqlite_errorname", None) in _SQLITE_FULL
        or getattr(cause, "sqlstate", None) == _POSTGRES_FULL
        or getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        for cause in _causes(error)
    )


def is_database_unavailable(error: BaseException | None) -> bool:
    """Say whether the server is down, restarting or unreachable, or another program has locked the file."""
    return not isinstance(error, aiohttp.ClientError) and any(
        isinstance(cause, CONNECTION_FAILURES)
        or getattr(cause, "connection_invalidated", False)
        or str(getattr(cause, "sqlstate", "")).startswith(_POSTGRES_AWAY)
        or getattr(cause, "sqlite_errorname", "").startswith("SQLITE_BUSY")
        for cause in _causes(error)
    )


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__


async def cancel_and_wait(tasks: Iterable[asyncio.Task[Any] | None]) -> None:
    """Cancel tasks, and wait until they have returned their connections, which closing a pool would miss."""
    if running := [task for task in tasks if task and task.cancel()]:
        await asyncio.wait(running)


class FailureLog:
    """A log for background work that is retried often. Each failure is logged only once in a while."""

    def __init__(self) -> None:
        self._recent: TTLCache[tuple[str, type], bool] = TTLCache(_REMEMBERED, _QUIET_SECONDS)

    @contextmanager
    def catching(self, work: str) -> Iterator[None]:
        """Log and suppress any exception. `work` says what was being done."""
        try:
            yield
        except Exception as error:
            if (subject := (work, type(error))) in self._recent:
                return
            self._recent[subject] = True
            if is_disk_full(error):
                log.error("Could not %s: the disk is full", work)
            elif is_database_unavailable(error):
                log.error("Could not %s: the database is away", work)
            else:
                log.exception("Could not %s", work)
