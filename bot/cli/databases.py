"""What the subcommands that work on the host's database share."""

import argparse
import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, TypeVar

import sqlalchemy as sa
from pydantic import ValidationError

from bot.cli.console import Failure, console_voice
from bot.settings import load_settings
from bot.storage.backups import NothingStored
from bot.storage.database import Database
from bot.storage.engines import database_url, sqlite_file
from bot.storage.schema import NewerDatabase, migrate

T = TypeVar("T")


def checked_url(text: str) -> sa.URL:
    try:
        return database_url(text)
    except ValueError:
        raise Failure("data-bad-url") from None


def shown(url: sa.URL) -> str:
    """Without a password, which the query may hold too."""
    return str(sqlite_file(url) or url.set(query={}).render_as_string(hide_password=True))


def on_database(work: Callable[[sa.URL], Coroutine[Any, Any, T]]) -> T:
    """Run `work` on the database of the host's settings, and word whatever stops it."""
    try:
        url = checked_url(load_settings().database_url)
    except ValidationError as error:
        names = tuple(
            str(fault["loc"][0]).upper() if fault["loc"] else "SHARD_IDS" for fault in error.errors()
        )
        raise Failure("data-bad-settings", names=names) from None
    try:
        return asyncio.run(work(url))
    except NothingStored:
        raise Failure("data-nothing-stored", database=shown(url)) from None
    except NewerDatabase:
        raise Failure("data-newer-database") from None
    except ModuleNotFoundError:
        raise Failure("data-no-driver") from None
    except Exception as error:
        # asyncpg's errors of connecting reach us as they are.
        if isinstance(error, OSError | sa.exc.DBAPIError) or type(error).__module__.startswith("asyncpg"):
            raise Failure("data-failed", reason=str(getattr(error, "orig", error))) from None
        raise


@asynccontextmanager
async def opened(url: sa.URL) -> AsyncIterator[Database]:
    await migrate(url)
    database = Database(url)
    try:
        yield database
    finally:
        await database.close()


@contextmanager
def keeping(file: Path) -> Iterator[None]:
    """For work that writes a new file, and never over an old one."""
    try:
        yield
    except FileExistsError:
        raise Failure("data-file-exists", file=str(file)) from None


def identifier(text: str) -> int:
    """An argument that is the id of a campaign, or of something on Discord."""
    if not (text.isdecimal() and 0 < int(text) < 2**63):
        raise argparse.ArgumentTypeError(console_voice()("data-bad-id", text=text))
    return int(text)
