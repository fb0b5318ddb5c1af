"""Posts that wait to be sent, and the messages that they became."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.storage.model.records import Post, PostKind
from bot.storage.queries.journal import UPDATE_ENTRY
from bot.storage.queries.statements import Queries
from bot.storage.schema import campaigns, outbox, trackers

_GUILD_TIMESTAMP = 1 << 22
_WAITING = (
    sa.select(outbox, trackers.c.message_id)
    .outerjoin_from(
        outbox,
        trackers,
        (trackers.c.campaign_id == outbox.c.campaign_id) & (trackers.c.channel_id == outbox.c.channel_id),
    )
    .where(outbox.c.campaign_id == sa.bindparam("campaign"))
    .order_by(outbox.c.number)
)


@dataclass(frozen=True)
class Shards:
    """The shards that this process serves. A server belongs to one shard, so nothing is sent twice."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def include(self, guild_id: sa.ColumnElement[int]) -> sa.ColumnElement[bool]:
        return (guild_id // _GUILD_TIMESTAMP % self.count).in_(self.ids)


class Waiting(NamedTuple):
    posts: list[Post]  # in order
    trackers: dict[int, int | None]  # the tracker's message in each of their channels


class Outbox(Queries):
    def waiting_keys(self, shards: Shards) -> list[tuple[int, int]]:
        """Return the campaign and the number of each unsent post."""
        query = sa.select(outbox.c.campaign_id, outbox.c.number).where(shards.include(outbox.c.guild_id))
        return [(campaign, number) for campaign, number in self.connection.execute(query)]

    def campaigns_to_wake(self, shards: Shards, now: float) -> list[tuple[int, int]]:
        """Return the server and the id of each campaign with a reminder or a deadline due."""
        query = sa.select(campaigns.c.guild_id, campaigns.c.id).where(
            campaigns.c.wake_at <= now, shards.include(campaigns.c.guild_id)
        )
        return [(guild, campaign) for guild, campaign in self.connection.execute(query)]

    def waiting(self, campaign_id: int) -> Waiting:
        waiting = Waiting([], {})
        for row in self.connection.execute(_WAITING, {"campaign": campaign_id}):
            columns = row._asdict()
            waiting.trackers[row.channel_id] = columns.pop("message_id")
            waiting.posts.append(Post(**{**columns, "kind": PostKind(row.kind)}))
        return waiting

    def acknowledge(self, sent: Mapping[tuple[int, int], tuple[Post, int | None]]) -> None:
        """Delete posts that are done with, and link each entry to its message."""
        self.delete(outbox, [{"campaign_id": campaign, "number": number} for campaign, number in sent])
        originals, copies = [], []
        for post, message in sent.values():
            entry = {"campaign": post.campaign_id, "entry": post.entry}
            if message and post.kind is PostKind.ENTRY:
                originals.append({**entry, "message_id": message})
            elif message and post.kind is PostKind.COPY:
                copies.append({**entry, "copy_channel_id": post.channel_id, "copy_message_id": message})
        self.write(UPDATE_ENTRY, originals)
        self.write(UPDATE_ENTRY, copies)

    def tracker_message(self, campaign_id: int, channel_id: int) -> int | None:
        here = (trackers.c.campaign_id == campaign_id, trackers.c.channel_id == channel_id)
        message: int | None = self.connection.scalar(sa.select(trackers.c.message_id).where(*here))
        return message

    def set_tracker_message(self, campaign_id: int, channel_id: int, message_id: int | None) -> None:
        key = {"campaign_id": campaign_id, "channel_id": channel_id}
        if message_id is None:
            self.delete(trackers, [key])
        else:
            self.upsert(trackers, [{**key, "message_id": message_id}])


def post_row(post: Post) -> dict[str, Any]:
    return {**vars(post), "kind": post.kind.value}
