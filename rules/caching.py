"""A cache for functions of immutable records, which hold mappings and so have no hash."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, TypeVar, cast

F = TypeVar("F", bound=Callable[..., Any])


class _Call:
    """Arguments as a cache's key. Holding them keeps their ids from passing to other objects."""

    __slots__ = ("_key", "arguments")

    def __init__(self, arguments: tuple[Any, ...]) -> None:
        self.arguments = arguments
        self._key = tuple([value if type(value) in (int, str, tuple) else id(value) for value in arguments])

    def __hash__(self) -> int:
        return hash(self._key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Call) and self._key == other._key


def cached_by_identity(size: int) -> Callable[[F], F]:
    """Cache by positional arguments: numbers, strings and tuples by value, and all else by identity."""

    def decorate(function: F) -> F:
        cached = lru_cache(size)(lambda call: function(*call.arguments))
        return cast("F", wraps(function)(lambda *arguments: cached(_Call(arguments))))

    return decorate
