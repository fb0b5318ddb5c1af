"""A campaign's uploads, by their SHA-256. Parts hold only the digest, so they stay small."""

import hashlib
from typing import Any

import sqlalchemy as sa

from bot.storage.queries.statements import Queries
from bot.storage.schema import files
from rules.core.system import System
from rules.registry import get_game

_DATA = sa.select(files.c.data).where(
    files.c.campaign_id == sa.bindparam("campaign"), files.c.digest == sa.bindparam("digest")
)


class Files(Queries):
    def save(self, campaign_id: int, data: bytes) -> str:
        """Store a file and return its digest. A later refusal does not take it back."""
        self.upsert(files, [file_row(campaign_id, data)])
        return digest_of(data)

    def read(self, campaign_id: int, digest: str) -> bytes | None:
        data: bytes | None = self.connection.scalar(_DATA, {"campaign": campaign_id, "digest": digest})
        return data

    def digests(self, campaign_id: int) -> list[str]:
        query = sa.select(files.c.digest).where(files.c.campaign_id == campaign_id)
        return sorted(self.connection.scalars(query))


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_row(campaign_id: int, data: bytes) -> dict[str, Any]:
    return {"campaign_id": campaign_id, "digest": digest_of(data), "data": data}


def game_by_key(connection: sa.Connection, campaign_id: int, key: str) -> System[Any]:
    system, _, digest = key.partition(":")
    source = connection.scalar(_DATA, {"campaign": campaign_id, "digest": digest}) if digest else None
    return get_game(system, source.decode() if source else "")
