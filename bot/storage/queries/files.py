"""A campaign's uploads, by their SHA-256. Parts hold only the digest, so they stay small."""

import hashlib
from typing import Any

import sqlalchemy as sa

from bot.storage.queries.statements import upsert
from bot.storage.schema import files
from rules.core.system import System
from rules.registry import game_of


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_row(campaign_id: int, data: bytes) -> dict[str, Any]:
    return {"campaign_id": campaign_id, "digest": digest_of(data), "data": data}


def keep(connection: sa.Connection, campaign_id: int, data: bytes) -> str:
    """It is written at once, so refuse before this."""
    upsert(connection, files, [file_row(campaign_id, data)])
    return digest_of(data)


def read(connection: sa.Connection, campaign_id: int, digest: str) -> bytes | None:
    query = sa.select(files.c.data).where(files.c.campaign_id == campaign_id, files.c.digest == digest)
    data: bytes | None = connection.scalar(query)
    return data


def digests(connection: sa.Connection, campaign_id: int) -> list[str]:
    return sorted(connection.scalars(sa.select(files.c.digest).where(files.c.campaign_id == campaign_id)))


def game_by_key(connection: sa.Connection, campaign_id: int, key: str) -> System[Any]:
    system, _, digest = key.partition(":")
    source = read(connection, campaign_id, digest) if digest else None
    return game_of(system, source.decode() if source else "")
