"""A campaign's uploads, by their SHA-256. Parts hold only the digest, so they stay small."""

import hashlib
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from bot.storage.model.documents import to_document
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign
from bot.storage.queries.statements import Queries
from bot.storage.schema import campaigns, files
from rules.core.system import System
from rules.registry import get_game
from rules.text.phrases import Refusal

CAMPAIGN_QUOTA, SERVER_QUOTA = 25 << 20, 200 << 20
# How many replaced ones are kept for undo.
SPARE_PICTURES, SPARE_TABLES = 3, 20

_DATA = sa.select(files.c.data).where(
    files.c.campaign_id == sa.bindparam("campaign"), files.c.digest == sa.bindparam("digest")
)
_DIGEST = re.compile(rb"[0-9a-f]{64}")
_PICTURE_STARTS, _ROWS_START = (b"\xff\xd8", b"\x89P", b"RI"), b"[["
_SIZE = sa.func.length(files.c.data)
_LISTED = sa.select(
    files.c.digest,
    files.c.unused_since,
    _SIZE.label("size"),
    sa.func.substr(files.c.data, 1, 2, type_=sa.LargeBinary).label("start"),
).where(files.c.campaign_id == sa.bindparam("campaign"))
_MARK = files.update().where(
    files.c.campaign_id == sa.bindparam("campaign"), files.c.digest == sa.bindparam("file")
)


@dataclass(frozen=True)
class Files(Queries):
    campaign_by_id: Callable[[int], Campaign | None]

    def save(self, campaign_id: int, data: bytes) -> str:
        """Store a file within the quotas, and return its digest. A later refusal does not take it back."""
        if (campaign := self.campaign_by_id(campaign_id)) is None:
            raise Refusal("erased-meanwhile")
        self.require_room(campaign, data)
        self.add(campaign_id, data)
        return digest_of(data)

    def add(self, campaign_id: int, data: bytes) -> None:
        """Store a file, whatever the quotas."""
        self.upsert(files, [file_row(campaign_id, data)])

    def require_room(self, campaign: Campaign, data: bytes) -> None:
        """Make room for a file by deleting replaced ones, or refuse it and delete nothing."""
        digest, in_use = digest_of(data), _named_digests(campaign)
        stored = self.connection.execute(_LISTED, {"campaign": campaign.id}).all()
        unused = _unused(stored, campaign, {*in_use, digest})
        kept = _spare(unused)
        needed = sum(row.size for row in stored) - sum(row.size for row in unused)
        room = CAMPAIGN_QUOTA - needed
        if all(row.digest != digest for row in stored):
            if room < len(data):
                raise Refusal("quota-campaign", megabytes=CAMPAIGN_QUOTA >> 20)
            server_room = self.require_server_room(campaign.guild_id, needed + len(data), campaign.id)
            room = min(room - len(data), server_room)
        dropped = []
        for row in unused:
            if row.digest in kept and row.size <= room:
                room -= row.size
            else:
                dropped.append({"campaign_id": campaign.id, "digest": row.digest})
        self.delete(files, dropped)
        marks = [
            {"campaign": campaign.id, "file": row.digest, "unused_since": since}
            for row in stored
            if (since := None if row.digest in in_use else row.unused_since or campaign.revision)
            != row.unused_since
        ]
        self.write(_MARK, marks)

    def require_server_room(self, guild: int, size: int, apart_from: int = 0) -> int:
        """Refuse unless `size` bytes fit beside the server's other campaigns. Return what is then left."""
        others = (campaigns.c.guild_id == guild, campaigns.c.id != apart_from)
        taken = self.connection.scalar(
            sa.select(sa.func.sum(_SIZE)).join_from(files, campaigns).where(*others)
        )
        if (left := SERVER_QUOTA - int(taken or 0) - size) < 0:
            raise Refusal("quota-server", megabytes=SERVER_QUOTA >> 20)
        return left

    def read(self, campaign_id: int, digest: str) -> bytes | None:
        data: bytes | None = self.connection.scalar(_DATA, {"campaign": campaign_id, "digest": digest})
        return data

    def worth_exporting(self, campaign: Campaign) -> list[str]:
        """List the digests of all but old replaced files, which an earlier release may have piled up."""
        stored = self.connection.execute(_LISTED, {"campaign": campaign.id}).all()
        unused = _unused(stored, campaign, _named_digests(campaign))
        surplus = {row.digest for row in unused} - _spare(unused)
        return sorted({row.digest for row in stored} - surplus)

    def digests(self, campaign_id: int) -> list[str]:
        query = sa.select(files.c.digest).where(files.c.campaign_id == campaign_id)
        return sorted(self.connection.scalars(query))


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def file_row(campaign_id: int, data: bytes) -> dict[str, Any]:
    return {"campaign_id": campaign_id, "digest": digest_of(data), "data": data, "unused_since": None}


def game_by_key(connection: sa.Connection, campaign_id: int, key: str) -> System[Any]:
    system, _, digest = key.partition(":")
    source = connection.scalar(_DATA, {"campaign": campaign_id, "digest": digest}) if digest else None
    return get_game(system, source.decode() if source else "")


def _unused(stored: Sequence[Any], campaign: Campaign, in_use: set[str]) -> list[Any]:
    """List the replaced pictures and tables, latest first. A game's files stay, to word the journal."""
    replaceable = (row for row in stored if row.start in (*_PICTURE_STARTS, _ROWS_START))
    unused = [row for row in replaceable if row.digest not in in_use]
    return sorted(unused, key=lambda row: row.unused_since or campaign.revision + 1, reverse=True)


def _spare(unused: Sequence[Any]) -> set[str]:
    pictures = [row.digest for row in unused if row.start != _ROWS_START]
    tables = [row.digest for row in unused if row.start == _ROWS_START]
    return {*pictures[:SPARE_PICTURES], *tables[:SPARE_TABLES]}


def _named_digests(campaign: Campaign) -> set[str]:
    records = (record for part in RECORDS for record in part.of(campaign).values())
    return {found.decode() for record in records for found in _DIGEST.findall(to_json(to_document(record)))}
