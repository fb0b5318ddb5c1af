"""Opening the host's database, and saying what to do when that fails."""

import asyncio
import errno
import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from bot.hosting.logs import describe_error
from bot.settings import Settings
from bot.storage import libpq
from bot.storage.engines import DatabaseUrl, database_url, sqlite_file
from bot.storage.migrating import check_writable, migrate, read_revision
from bot.storage.revisions import NewerDatabase
from bot.ui.failures import is_disk_full
from rules.text.phrases import Refusal

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 20
_NOT_OURS = ("SQLITE_NOTADB", "SQLITE_CORRUPT")
_UNWRITABLE = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM")


async def prepare_database(settings: Settings) -> None:
    url = _url(settings)
    if ignored := libpq.unsupported(url):
        log.warning("DATABASE_URL: the driver has no %s, and connects without", ", ".join(ignored))
    with _explain_errors(url, settings):
        if not sqlite_file(url):
            await _revision(url)
        await migrate(url)
        # A current database on a read-only volume has needed no write so far.
        await check_writable(url)


async def inspect_database(settings: Settings) -> str | None:
    """Return the database's revision, or None if the first start will create it. Nothing is changed."""
    url = _url(settings)
    with _explain_errors(url, settings):
        if file := sqlite_file(url):
            _try_writing(file)
        return await _revision(url) if file is None or file.exists() else None


def _url(settings: Settings) -> DatabaseUrl:
    try:
        return database_url(settings.database_url)
    except ValueError:
        raise Refusal("setting-bad", name="DATABASE_URL") from None


async def _revision(url: DatabaseUrl) -> str | None:
    async with asyncio.timeout(_CONNECT_SECONDS):
        return await read_revision(url)


def _try_writing(file: Path) -> None:
    TemporaryFile(dir=next(folder for folder in file.resolve().parents if folder.exists())).close()
    if file.exists() and not os.access(file, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))


@contextmanager
def _explain_errors(url: DatabaseUrl, settings: Settings) -> Iterator[None]:
    try:
        yield
    except NewerDatabase:
        raise Refusal("host-database-newer") from None
    except ModuleNotFoundError:
        raise Refusal("host-extra-missing", setting="DATABASE_URL", extra="postgres") from None
    # asyncpg raises errors of many kinds as they are, such as TypeError for an unknown option in the URL.
    except Exception as error:  # noqa: BLE001
        original = getattr(error, "orig", None) or error
        cause, file = describe_error(original, settings), sqlite_file(url)
        if is_disk_full(error):
            raise Refusal("host-disk-full") from None
        if file is None:
            raise Refusal("database-unreachable", reason=cause) from None
        if (name := getattr(original, "sqlite_errorname", "")) in _NOT_OURS:
            raise Refusal("database-damaged", path=str(file.resolve())) from None
        if isinstance(error, OSError) or name.startswith(_UNWRITABLE):
            raise Refusal("database-unwritable", path=str(file.resolve()), reason=cause) from None
        raise Refusal("database-failed", path=str(file.resolve()), reason=cause) from None
