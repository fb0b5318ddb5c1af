"""What a service sees of the database: campaigns through a cache, other records, and staged changes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from bot.storage.cache import CampaignCache
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign, Entry, Post
from bot.storage.queries.files import Files
from bot.storage.queries.installation import Installation
from bot.storage.queries.journal import UPDATE_ENTRY, Journal, entry_row
from bot.storage.queries.loading import load_campaign
from bot.storage.queries.outbox import Outbox, post_row
from bot.storage.queries.saving import Changes, campaign_row
from bot.storage.queries.servers import Servers
from bot.storage.queries.statements import Queries, Rows
from bot.storage.queries.stories import Ledgers
from bot.storage.schema import IS_ACTIVE, campaigns, channels, journal, outbox

_REVISION = sa.select(campaigns.c.revision).where(campaigns.c.id == sa.bindparam("id"), IS_ACTIVE)
_AT_CHANNELS = (
    sa.select(channels.c.channel_id, campaigns.c.id, campaigns.c.revision)
    .join_from(channels, campaigns)
    .where(channels.c.channel_id.in_(sa.bindparam("channels")))
    .order_by(campaigns.c.id)
)


class NeedsWriteLock(Exception):
    """The work reads what it has written, or moves a channel, so it must run in the writer's transaction."""


class Reader:
    """Read access. A cached campaign is used only if its revision is still the stored one."""

    _revision_query, _channels_query = _REVISION, _AT_CHANNELS

    def __init__(self, connection: sa.Connection, cache: CampaignCache) -> None:
        self.connection = connection  # for use within this package only
        self.files = Files(connection, self._write, self._current)
        self.installation = Installation(connection, self._write)
        self.outbox = Outbox(connection, self._write)
        self.servers = Servers(connection, self._write)
        self.ledgers = Ledgers(connection, self._write)
        self._cache = cache
        self._by_channel: dict[int, int | None] = {}
        self._revisions: dict[int, int | None] = {}

    def locate(self, channel_ids: Iterable[int]) -> None:
        """Find the campaigns of many channels in one statement."""
        if missing := list(set(channel_ids) - self._by_channel.keys()):
            self._by_channel.update(dict.fromkeys(missing))
            for row in self.connection.execute(self._channels_query, {"channels": missing}):
                self._by_channel[row.channel_id], self._revisions[row.id] = row.id, row.revision

    def preload(self, channel_ids: Sequence[int], campaign_id: int | None) -> list[Campaign]:
        """Bring that campaign into the cache, or else those of the channels."""
        self.locate(channel_ids)
        self._cache.remember_channels(self._by_channel)
        return list(filter(None, map(self._current, [campaign_id] if campaign_id else self._revisions)))

    def campaign_at(self, guild: int, *channel_ids: int) -> Campaign | None:
        """Return the campaign of the first of these channels that has one: a thread, then its parent."""
        self.locate(channel_ids)
        campaign_id = next(filter(None, map(self._by_channel.get, channel_ids)), None)
        return self.campaign(guild, campaign_id) if campaign_id else None

    def campaign(self, guild: int, campaign_id: int) -> Campaign | None:
        campaign = self._current(campaign_id)
        return campaign if campaign and campaign.guild_id == guild else None

    def campaign_with_post(self, post: Post) -> Campaign | None:
        """Return a post's campaign as it was when the post was stored, or later."""
        cached = self._cache.get(post.campaign_id)
        return cached if cached and cached.last_post >= post.number else self._current(post.campaign_id)

    def journal(self, campaign_id: int) -> Journal:
        return Journal(self.connection, campaign_id)

    def _write(self, statement: sa.Executable, rows: Rows) -> None:
        raise TypeError("a reader cannot write")

    def _revision(self, campaign_id: int) -> int | None:
        if campaign_id not in self._revisions:
            self._revisions[campaign_id] = self.connection.scalar(self._revision_query, {"id": campaign_id})
        return self._revisions[campaign_id]

    def _current(self, campaign_id: int) -> Campaign | None:
        if (revision := self._revision(campaign_id)) is None:
            return None
        cached = self._cache.get(campaign_id)
        return cached if cached and cached.revision >= revision else self._load(campaign_id)

    def _load(self, campaign_id: int) -> Campaign | None:
        # A reader holds no lock, so a write may fall between its statements.
        while campaign := load_campaign(self.connection, campaign_id):
            if self.connection.scalar(self._revision_query, {"id": campaign_id}) == campaign.revision:
                self._cache.remember(campaign)
                break
        return campaign


class Transaction(Reader):
    """Write access. What commands stage is held until `flush`, so that a batch shares its statements."""

    # On PostgreSQL these lock the campaign's row. SQLite has locked the whole file already.
    _revision_query = _REVISION.with_for_update()
    _channels_query = _AT_CHANNELS.with_for_update(of=campaigns)

    def __init__(self, connection: sa.Connection, cache: CampaignCache) -> None:
        super().__init__(connection, cache)
        self.staged: dict[int, Campaign] = {}
        self._first_revisions: dict[int, int] = {}  # at which each campaign was read
        self._stored: dict[int, Campaign] = {}
        self._entries: list[Entry] = []
        self._posts: list[Post] = []
        self._undo_marks: list[dict[str, int | None]] = []

    def create(self, campaign: Campaign) -> Campaign:
        """Store a new campaign, and return it with its id."""
        if campaign.source:
            self.files.require_room(campaign, campaign.source.encode())
        self.flush()
        statement = campaigns.insert().values(campaign_row(campaign)).returning(campaigns.c.id)
        number = self.connection.execute(statement).scalar_one()
        empty: dict[str, Any] = {part.field: {} for part in RECORDS}
        bare = replace(campaign, id=number, source="", channels=frozenset(), members={}, **empty)
        self._stored[number] = self.staged[number] = bare
        return self.stage(replace(campaign, id=number))

    def stage(
        self, campaign: Campaign, entries: Iterable[Entry] = (), posts: Iterable[Post] = ()
    ) -> Campaign:
        previous = self.staged.get(campaign.id) or self._stored[campaign.id]
        if previous.source and campaign.source and campaign.source != previous.source:
            self.files.require_room(campaign, campaign.source.encode())
        self.staged[campaign.id] = campaign = replace(campaign, revision=previous.revision + 1)
        self._entries += entries
        self._posts += posts
        if campaign.channels != previous.channels:
            self._by_channel |= dict.fromkeys(previous.channels)
            self._by_channel |= dict.fromkeys(campaign.channels, campaign.id)
            # A channel may pass between campaigns, and those writes must keep their order.
            self.flush()
        return campaign

    def mark_undone(self, campaign_id: int, undone_by: dict[int, int | None]) -> None:
        self._undo_marks += [
            {"campaign": campaign_id, "entry": entry, "undone_by": by} for entry, by in undone_by.items()
        ]

    def erase(self, campaign_id: int) -> None:
        self.forget(campaign_id)
        self.connection.execute(campaigns.delete().where(campaigns.c.id == campaign_id))

    def forget(self, campaign_id: int) -> None:
        """Flush, and from then on treat the campaign as missing."""
        self.flush()
        self._revisions[campaign_id] = None
        self._cache.forget(campaign_id)
        self.staged.pop(campaign_id, None)
        self._stored.pop(campaign_id, None)

    def journal(self, campaign_id: int) -> Journal:
        if self._entries or self._undo_marks:
            self.flush()
        return super().journal(campaign_id)

    def flush(self) -> None:
        """Write what is staged now, so that the next statement sees it."""
        self.write_staged()

    def write_staged(self) -> None:
        changes = Changes()
        for number, campaign in self.staged.items():
            if campaign is not self._stored[number]:
                changes.add(self._stored[number], campaign)
                self._stored[number] = campaign
        changes.write(Queries(self.connection, self._write))
        self._write(journal.insert(), [entry_row(entry) for entry in self._entries])
        self._write(outbox.insert(), [post_row(post) for post in self._posts])
        self._write(UPDATE_ENTRY, self._undo_marks)
        self._entries, self._posts, self._undo_marks = [], [], []

    def _write(self, statement: sa.Executable, rows: Rows) -> None:
        if rows:
            self.connection.execute(statement, rows)

    def _revision(self, campaign_id: int) -> int | None:
        staged = self.staged.get(campaign_id)
        return staged.revision if staged else super()._revision(campaign_id)

    def _current(self, campaign_id: int) -> Campaign | None:
        if campaign_id not in self._stored and (campaign := super()._current(campaign_id)):
            self._stored[campaign_id], self._first_revisions[campaign_id] = campaign, campaign.revision
        return self.staged.get(campaign_id) or self._stored.get(campaign_id)


class DeferredTransaction(Transaction):
    """A transaction that takes no lock, and collects its statements for `save_if_unchanged`."""

    _revision_query, _channels_query = _REVISION, _AT_CHANNELS

    def __init__(self, connection: sa.Connection, cache: CampaignCache) -> None:
        super().__init__(connection, cache)
        self.statements: list[tuple[sa.Executable, Rows]] = []

    def flush(self) -> None:
        raise NeedsWriteLock

    def save_if_unchanged(self, writer: Transaction) -> bool:
        """Run the collected statements, unless a campaign has changed since it was read."""
        if any(writer._revision(number) != revision for number, revision in self._first_revisions.items()):
            return False
        for statement, rows in self.statements:
            writer._write(statement, rows)
        writer.staged |= self.staged
        writer._stored |= self.staged
        return True

    def _write(self, statement: sa.Executable, rows: Rows) -> None:
        if rows:
            self.statements.append((statement, rows))
