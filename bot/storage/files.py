"""A campaign's uploads, by their SHA-256. Parts hold only the digest, so they stay small."""

import hashlib

import sqlalchemy as sa

from bot.storage.statements import upsert
from bot.storage.tables import files


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def keep(connection: sa.Connection, campaign_id: int, data: bytes) -> str:
    """It is written at once, so refuse before this."""
    digest = digest_of(data)
    upsert(connection, files, [{"campaign_id": campaign_id, "digest": digest, "data": data}])
    return digest


def read(connection: sa.Connection, campaign_id: int, digest: str) -> bytes | None:
    query = sa.select(files.c.data).where(files.c.campaign_id == campaign_id, files.c.digest == digest)
    data: bytes | None = connection.scalar(query)
    return data


def digests(connection: sa.Connection, campaign_id: int) -> list[str]:
    return sorted(connection.scalars(sa.select(files.c.digest).where(files.c.campaign_id == campaign_id)))
