"""Fewer trips to aiosqlite's thread. It takes three or four for each statement, and they cost more than
a small statement does. This is the only module that knows aiosqlite's insides.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sa

_WITHOUT_IO = ("Connection.cursor", "Cursor.close")
_BRIEF = "brief statements"


def spare_trips(connection: Any, record: Any) -> None:
    """Listens for "connect". Opening and closing a cursor touch no file, so they stay on the event loop."""
    driver, state = connection.driver_connection, record.info
    in_thread = driver._execute

    async def execute(function: Any, *args: Any, **kwargs: Any) -> Any:
        if state.get(_BRIEF) or function.__qualname__ in _WITHOUT_IO:
            return function(*args, **kwargs)
        return await in_thread(function, *args, **kwargs)

    driver._execute = execute


@contextmanager
def briefly(connection: sa.Connection) -> Iterator[None]:
    """Statements stay on the loop too. Only for those that wait for no lock, no scan and no commit."""
    state = connection.info
    state[_BRIEF] = True
    try:
        yield
    finally:
        state[_BRIEF] = False
