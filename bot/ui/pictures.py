"""Draws cards' pictures in the pool. The same drawing is made once, however many ask for it."""

import asyncio
import hashlib
import pickle
from collections.abc import Callable
from dataclasses import replace

from cachetools import LRUCache

from bot.text.cards import Card
from bot.text.renderer import Renderer
from bot.workers.lanes import Lane
from bot.workers.pool import Workers
from rules.text.phrases import Refusal

_CACHED_BYTES = 8 << 20


class Pictures:
    def __init__(self, workers: Workers) -> None:
        self._workers = workers
        self._drawn: LRUCache[bytes, bytes] = LRUCache(_CACHED_BYTES, getsizeof=len)
        self._under_way: dict[bytes, asyncio.Task[bytes | None]] = {}

    async def draw(self, card: Card, channel: int, language: str) -> Card:
        """Return the card with its picture, or with a line that says why it has none."""
        if card.drawing is None:
            return card
        digest = hashlib.sha256(pickle.dumps(card.drawing)).digest()
        if (picture := self._drawn.get(digest)) is None:
            if digest not in self._under_way:
                self._under_way[digest] = asyncio.create_task(self._draw(card.drawing, digest, channel))
            picture = await asyncio.shield(self._under_way[digest])
        text = card.text if picture else f"{card.text}\n{Renderer(language)('picture-not-drawn')}"
        return replace(card, text=text, picture=picture, drawing=None)

    async def _draw(self, drawing: Callable[[], bytes], digest: bytes, channel: int) -> bytes | None:
        try:
            picture = await self._workers.run(drawing, queue=channel, lane=Lane.DRAWING)
        except Refusal:
            return None
        finally:
            del self._under_way[digest]
        self._drawn[digest] = picture
        return picture
