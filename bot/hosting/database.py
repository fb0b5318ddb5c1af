"""Opening the host's database, and saying what to do when that fails."""

import asyncio
import errno
import logging
import os
import ssl
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from bot.hosting.backups import newest_backup
from bot.hosting.logs import describe_error
from bot.hosting.upkeep import running_upkeep
from bot.services.campaigns.recovery import recover_from_restore
from bot.settings import Settings
from bot.storage import libpq
from bot.storage.engines import DatabaseUrl, database_url, sqlite_file
from bot.storage.integrity import Damaged, require_sound
from bot.storage.locks import ShardTaken, holding_shards
from bot.storage.migrating import migrate, read_revision
from bot.storage.queries.outbox import Shards
from bot.storage.revisions import NewerDatabase
from bot.storage.stamps import renew_stamp, stamp_files, was_restored
from bot.ui.failures import is_disk_full
from rules.text.phrases import Refusal, say

log = logging.getLogger(__name__)

_CONNECT_SECONDS = 20
_UNWRITABLE = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM")


@asynccontextmanager
async def serving_database(settings: Settings) -> AsyncIterator[None]:
    """Check, lock and migrate the database, recover from a restore, and look after it until the end."""
    url = _url(settings)
    if ignored := libpq.unsupported(url):
        log.warning("DATABASE_URL: the driver has no %s, and connects without", ", ".join(ignored))
    await inspect_database(settings)
    shards = Shards(settings.shard_count or 1, settings.shard_ids) if settings.shard_ids else Shards()
    async with AsyncExitStack() as stack:
        with _explain_errors(url, settings):
            await stack.enter_async_context(holding_shards(url, shards))
            await migrate(url)
            if restored := await was_restored(url):
                log.warning("The database is a restored or moved copy, so every campaign gets new dice keys")
                await recover_from_restore(url)
            await renew_stamp(url, restored=restored)
        await stack.enter_async_context(running_upkeep(url, settings.backup_hours))
        yield


async def inspect_database(settings: Settings) -> str | None:
    """Return the database's revision, or None if the first start will create it. Nothing is changed."""
    url = _url(settings)
    with _explain_errors(url, settings):
        if file := sqlite_file(url):
            _try_writing(file)
            if not file.exists():
                if stamp_files(file):
                    raise _damage_refusal(file, "missing")
                return None
            await require_sound(file)
        return await _revision(url)


def _damage_refusal(file: Path, fault: str, reason: str | None = None) -> Refusal:
    newest = newest_backup(file.resolve())
    advice = say("database-restore-advice", backup=str(newest) if newest else None)
    return Refusal("database-damaged", path=str(file.resolve()), fault=fault, reason=reason, advice=advice)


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
    except (Refusal, ShardTaken):
        raise
    except Damaged as damage:
        raise _damage_refusal(damage.file, "damaged" if damage.reason else "empty", damage.reason) from None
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
        if isinstance(original, ssl.SSLCertVerificationError):
            raise Refusal("database-certificate", reason=cause) from None
        if file is None:
            raise Refusal("database-unreachable", reason=cause) from None
        if isinstance(error, OSError) or getattr(original, "sqlite_errorname", "").startswith(_UNWRITABLE):
            raise Refusal("database-unwritable", path=str(file.resolve()), reason=cause) from None
        raise Refusal("database-failed", path=str(file.resolve()), reason=cause) from None
