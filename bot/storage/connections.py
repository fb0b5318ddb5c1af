"""What storage asks of either database. `sqlite.py` and `postgres.py` each provide it."""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias, TypeVar

import sqlalchemy as sa
from pydantic_core import from_json, to_json

T = TypeVar("T")

# Runs a query and gives all its rows. It blocks, so it is for threads.
Fetch: TypeAlias = Callable[[sa.Executable, Any], sa.Result[Any]]

READERS = 4
ENGINE_OPTIONS: dict[str, Any] = {
    "hide_parameters": True,  # they hold dice keys and users' text, and errors are logged
    "json_serializer": lambda document: to_json(document).decode(),
    "json_deserializer": from_json,
}
READING_OPTIONS: dict[str, Any] = {
    "pool_size": READERS,
    "max_overflow": 0,
    "pool_use_lifo": True,  # so that a quiet bot keeps to one connection
    "isolation_level": "AUTOCOMMIT",
    "skip_autocommit_rollback": True,
}


class Link(Protocol):
    """A connection for one job, such as a backup. It is the part of `AsyncConnection` that they need."""

    async def run_sync(self, work: Callable[..., T], /, *arguments: Any) -> T: ...

    async def execute(self, statement: sa.Executable, parameters: Any = None, /) -> sa.Result[Any]: ...


class Connections(Protocol):
    """Those of a running bot: one that writes, and a few that read."""

    dialect: sa.Dialect

    def fetcher(self) -> Fetch: ...

    async def commit(self, work: Callable[[sa.Connection], T]) -> T: ...

    async def close(self) -> None: ...
