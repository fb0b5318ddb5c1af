"""Work in a thread and with no lock held, so that it holds no other table up."""

from collections.abc import Callable
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.storage.connections import Connections
from bot.storage.transaction import REVISION, Transaction

T = TypeVar("T")


class NeedsTheLock(Exception):
    """The command writes at once, and so must run in the writer's turn."""


class ReadingConnection:
    """Stands in for a connection in a thread. It holds a real one only for the length of a query."""

    def __init__(self, connections: Connections) -> None:
        self._fetch, self.dialect = connections.fetcher(), connections.dialect

    def execute(self, statement: sa.Executable, parameters: Any = None) -> sa.Result[Any]:
        if not statement.is_select:
            raise NeedsTheLock
        return self._fetch(statement, parameters)

    def scalar(self, statement: sa.Executable, parameters: Any = None) -> Any:
        return self.execute(statement, parameters).scalar()

    def scalars(self, statement: sa.Executable, parameters: Any = None) -> sa.ScalarResult[Any]:
        return self.execute(statement, parameters).scalars()


class Rehearsal(Transaction):
    """Stages as a transaction does, but locks and writes nothing."""

    _locks, _revision = False, REVISION

    def of(self, work: Callable[[Transaction], T]) -> Callable[[Transaction], T]:
        """The same work, which has only its rows left to write unless another command comes between."""
        result, changes = work(self), self.take_changes()
        return lambda transaction: result if transaction.adopt(self, changes) else work(transaction)
