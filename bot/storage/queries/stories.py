"""Which rolls of a story post have been made. The story's own text is never stored."""

from dataclasses import dataclass

import sqlalchemy as sa

from bot.storage.model.documents import from_document, to_document
from bot.storage.queries.statements import Queries
from bot.storage.schema import campaigns, channels, journal, stories


@dataclass(frozen=True, kw_only=True)
class Ledger:
    rolled: tuple[str, ...] = ()  # as they were written, folded
    warned: bool = False  # the channel has been told that the post has too many rolls
    faults: tuple[int, ...] = ()  # checksums of the faulty rolls that the channel has been told of
    # Checksums of the words around the rolls, by which a proxy's copy is known. A copy has None.
    wording: tuple[int, ...] | None = None


class Ledgers(Queries):
    def get(self, message: int) -> Ledger | None:
        document = self.connection.scalar(
            sa.select(stories.c.document).where(stories.c.message_id == message)
        )
        return None if document is None else from_document(Ledger, document)

    def since(self, channel: int, time: float) -> list[Ledger]:
        """Return the ledgers of the channel's posts from `time` on, newest first."""
        query = sa.select(stories.c.document).where(
            stories.c.channel_id == channel, stories.c.created >= time
        )
        documents = self.connection.scalars(query.order_by(stories.c.message_id.desc()))
        return [from_document(Ledger, document) for document in documents]

    def save(self, channel: int, message: int, ledger: Ledger, campaign: int | None, now: float) -> None:
        columns = {"message_id": message, "channel_id": channel, "campaign_id": campaign}
        self.upsert(stories, [{**columns, "created": now, "document": to_document(ledger)}])

    def last_played(self, guild: int, before: float) -> dict[int, float]:
        """Return, by channel, when a person last acted in each of a server's open campaigns."""
        latest = (
            sa.select(journal.c.created)
            .where(
                journal.c.campaign_id == campaigns.c.id, journal.c.user_id != 0, journal.c.created < before
            )
            .order_by(journal.c.number.desc())
            .limit(1)
            .scalar_subquery()
        )
        query = (
            sa.select(channels.c.channel_id, latest)
            .select_from(channels.join(campaigns))
            .where(campaigns.c.guild_id == guild, ~campaigns.c.closed)
        )
        return {channel: time for channel, time in self.connection.execute(query) if time}
