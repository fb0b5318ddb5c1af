"""What the subcommands that work on the host's database share."""

import argparse
import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from typing import Any, TypeVar

from bot.cli.console import Failure, console_renderer
from bot.hosting.logs import describe_error
from bot.settings import load_settings
from bot.storage.backups import NothingStored
from bot.storage.database import Database
from bot.storage.engines import DatabaseUrl, database_url, sqlite_file
from bot.storage.integrity import Damaged
from bot.storage.migrating import migrate
from bot.storage.revisions import NewerDatabase
from rules.text.phrases import Refusal

T = TypeVar("T")


def checked_url(text: str) -> DatabaseUrl:
    try:
        return database_url(text)
    except ValueError:
        raise Failure("data-bad-url") from None


def display_url(url: DatabaseUrl) -> str:
    """Format a URL without its password, which the query may hold too."""
    return str(sqlite_file(url) or url.set(query={}).render_as_string(hide_password=True))


def run_on_database(work: Callable[[DatabaseUrl], Coroutine[Any, Any, T]]) -> T:
    """Run `work` on the database of the host's settings, and turn its errors into messages."""
    settings = load_settings()
    url = checked_url(settings.database_url)
    try:
        return asyncio.run(work(url))
    except NothingStored:
        raise Failure("data-nothing-stored", database=display_url(url)) from None
    except Damaged as damage:
        raise Failure("data-damaged", database=display_url(url), reason=damage.reason) from None
    except NewerDatabase:
        raise Failure("data-newer-database") from None
    except ModuleNotFoundError:
        raise Failure("data-no-driver") from None
    except (Failure, Refusal):
        raise
    # asyncpg raises errors of many kinds as they are, such as TypeError for an unknown option in the URL.
    except Exception as error:  # noqa: BLE001
        raise Failure(
            "data-failed", reason=describe_error(getattr(error, "orig", None) or error, settings)
        ) from None


@asynccontextmanager
async def open_database(url: DatabaseUrl) -> AsyncIterator[Database]:
    await migrate(url)
    database = Database(url)
    try:
        yield database
    finally:
        await database.close()


@contextmanager
def refusing_overwrite(file: Path) -> Iterator[None]:
    """Turn the error of writing over an existing file into a message."""
    try:
        yield
    except FileExistsError as error:
        raise Failure("data-file-exists", file=str(error.filename or file)) from None


def identifier(text: str) -> int:
    """Parse an argument that is the id of a campaign, or of something on Discord."""
    if not (text.isdecimal() and 0 < int(text) < 2**63):
        raise argparse.ArgumentTypeError(console_renderer()("data-bad-id", text=text))
    return int(text)
