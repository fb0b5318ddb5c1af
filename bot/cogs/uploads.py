"""Reads an attachment without delaying other campaigns."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

import discord

from bot.inputs.uploads import MAX_UPLOAD, OFFICE_SIGNATURES, read_upload
from bot.ui.callers import download
from bot.workers.pool import Workers

T = TypeVar("T")

_SMALL = 64 << 10


async def read_attachment(
    workers: Workers,
    file: discord.Attachment,
    reader: Callable[..., T],
    *arguments: Any,
    queue: int,
    language: str,
    limit: int = MAX_UPLOAD,
) -> T:
    """Return `reader(text, *arguments)`, all of which must pickle. `limit` is the text's size in bytes."""
    data = await download(file, MAX_UPLOAD)
    # A short text is read sooner than a process starts.
    if len(data) <= _SMALL and not data.startswith(OFFICE_SIGNATURES):
        return await asyncio.to_thread(read_upload, data, limit, language, reader, arguments)
    return await workers.run(read_upload, data, limit, language, reader, arguments, queue=queue)
