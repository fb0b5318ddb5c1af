"""Reading an attachment without making any other table wait."""

import asyncio
from collections.abc import Callable
from typing import Any, TypeVar

import discord

from bot.inputs.uploads import MAX_UPLOAD, read_upload
from bot.ui.callers import download
from bot.workers.pool import Workers
from rules.text.encoding import is_utf8

T = TypeVar("T")

_SMALL = 64 << 10


async def read_attachment(
    workers: Workers,
    file: discord.Attachment,
    reader: Callable[..., T],
    *arguments: Any,
    table: int,
    limit: int = MAX_UPLOAD,
) -> T:
    """`reader(text, *arguments)`, all of which must pickle. `limit` is of the text, in bytes."""
    data = await download(file, MAX_UPLOAD)
    # A process would cost more than such a file does. Any other needs chardet's models, or the GIL for long.
    if len(data) <= _SMALL and is_utf8(data):
        return await asyncio.to_thread(read_upload, data, limit, reader, arguments)
    return await workers.run(read_upload, data, limit, reader, arguments, table=table)
