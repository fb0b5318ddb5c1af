"""Reads an attachment without delaying other campaigns."""

import asyncio
import re
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

import discord

from bot.inputs.uploads import MAX_UPLOAD, OFFICE_SIGNATURES, read_upload
from bot.pictures import uploads as pictures
from bot.ui.callers import download
from bot.workers.lanes import Lane
from bot.workers.pool import Download, Workers
from rules.text.names import shorten_input
from rules.text.phrases import Refusal

T = TypeVar("T")

_SMALL = 64 << 10
_ANCHOR = re.compile(rb"&\S")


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
    fetch = _download_later(file, MAX_UPLOAD)
    if file.size <= _SMALL:
        data = await fetch()
        # A short text is read sooner than a process starts, unless YAML's anchors may unfold it.
        if not (data.startswith(OFFICE_SIGNATURES) or _ANCHOR.search(data)):
            async with workers.gates.short_texts.turn(queue):
                return await asyncio.to_thread(read_upload, data, limit, language, reader, arguments)
    job = (limit, language, reader, arguments)
    return await workers.run(read_upload, *job, queue=queue, lane=Lane.LARGE, download=fetch)


async def read_picture(workers: Workers, file: discord.Attachment, *, queue: int) -> bytes:
    """Return an uploaded picture as it is stored."""
    fetch = _download_later(file, pictures.MAX_BYTES)
    return await workers.run(pictures.shrink_picture, queue=queue, lane=Lane.LARGE, download=fetch)


def _download_later(file: discord.Attachment, limit: int) -> Download:
    """Refuse a file that is too large now, before it waits for a worker."""
    if file.size > limit:
        raise Refusal("upload-too-large", name=shorten_input(file.filename), megabytes=limit >> 20)
    return partial(download, file, limit)
