"""What is known of the whole database: its last restore, its campaigns, and the servers that are gone."""

from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from bot.storage.queries.outbox import Shards
from bot.storage.queries.statements import Queries
from bot.storage.schema import IS_ACTIVE, campaigns, departures, guilds, installation, journal, macros


class ListedCampaign(NamedTuple):
    id: int
    guild_id: int
    name: str
    closed: bool
    last_entry: int
    last_played: float | None
    server_gone: float | None  # when the bot noticed


class Installation(Queries):
    def unbroken_since(self) -> float:
        """Return the time of the first start after the latest restore or upgrade."""
        return self.connection.scalar(sa.select(installation.c.unbroken_since)) or 0.0

    def campaigns(self) -> list[ListedCampaign]:
        last = (journal.c.campaign_id == campaigns.c.id) & (journal.c.number == campaigns.c.last_entry)
        query = (
            sa.select(*campaigns.c["id", "guild_id", "name", "closed", "last_entry"])
            .add_columns(journal.c.created, departures.c.noticed)
            .outerjoin_from(campaigns, journal, last)
            .outerjoin(departures, departures.c.guild_id == campaigns.c.guild_id)
            .where(IS_ACTIVE)
            .order_by(campaigns.c.guild_id, campaigns.c.id)
        )
        return [ListedCampaign._make(row) for row in self.connection.execute(query)]

    def set_departure(self, guild: int, noticed: float | None) -> None:
        if noticed is None:
            self.delete(departures, [{"guild_id": guild}])
        else:
            self.upsert(departures, [{"guild_id": guild, "noticed": noticed}])

    def note_departures(self, shards: Shards, present: Collection[int], now: float) -> None:
        """Record which servers of these shards removed the bot, or took it back, while it was down."""
        with_campaigns = sa.select(campaigns.c.guild_id).where(
            shards.include(campaigns.c.guild_id), IS_ACTIVE
        )
        gone = set(self.connection.scalars(sa.select(departures.c.guild_id)))
        for guild in gone.intersection(present):
            self.set_departure(guild, None)
        for guild in set(self.connection.scalars(with_campaigns)).difference(present, gone):
            self.set_departure(guild, now)

    def erase_server(self, guild: int) -> None:
        """Delete what a server has apart from its campaigns."""
        for column in (macros.c.guild_id, departures.c.guild_id, guilds.c.id):
            self.write(column.table.delete().where(column == sa.bindparam("guild")), [{"guild": guild}])
