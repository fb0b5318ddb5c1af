"""Working a command out in a thread and with no lock held, so that a large campaign holds no other up."""

import asyncio
from typing import Any, cast

import sqlalchemy as sa
from sqlalchemy.ext.asyncio import AsyncEngine

from bot.storage.records import Campaign
from bot.storage.transaction import REVISION, Transaction


class NeedsTheLock(Exception):
    """The command writes at once, and so must run in the writer's turn."""


class RemoteConnection:
    """Lets a thread read through the event loop's connections."""

    def __init__(self, engine: AsyncEngine) -> None:
        self._engine, self._loop, self.dialect = engine, asyncio.get_running_loop(), engine.dialect

    def execute(self, statement: sa.Executable, parameters: Any = None) -> sa.Result[Any]:
        if not statement.is_select:
            raise NeedsTheLock
        return asyncio.run_coroutine_threadsafe(self._fetch(statement, parameters), self._loop).result()

    def scalar(self, statement: sa.Executable, parameters: Any = None) -> Any:
        return self.execute(statement, parameters).scalar()

    def scalars(self, statement: sa.Executable, parameters: Any = None) -> sa.ScalarResult[Any]:
        return self.execute(statement, parameters).scalars()

    async def _fetch(self, statement: sa.Executable, parameters: Any) -> sa.Result[Any]:
        async with self._engine.connect() as connection:
            return await connection.execute(statement, parameters)


class Rehearsal(Transaction):
    """Stages as a transaction does, but locks and writes nothing. See `Transaction.adopt`."""

    _locks, _revision = False, REVISION

    def __init__(self, engine: AsyncEngine, cached: Campaign) -> None:
        super().__init__(cast(sa.Connection, RemoteConnection(engine)), {cached.id: cached})
