"""Remembering what has just been dealt with, in a fifth of the memory that a cache takes."""

from collections.abc import Hashable


class Recent:
    """Holds at least the last `size` things that were added, and at most twice as many."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._newer: set[Hashable] = set()
        self._older: set[Hashable] = set()

    def __contains__(self, thing: Hashable) -> bool:
        return thing in self._newer or thing in self._older

    def add(self, thing: Hashable) -> None:
        if len(self._newer) >= self._size:
            self._newer, self._older = set(), self._newer
        self._newer.add(thing)
