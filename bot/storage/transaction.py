"""Reading campaigns through a cache, and collecting what a transaction will write."""

import functools
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

import sqlalchemy as sa

from bot.storage.cache import CampaignCache
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign, Entry, Post
from bot.storage.prepared import prepared
from bot.storage.queries.journal import UPDATE_ENTRY, Journal, entry_row
from bot.storage.queries.loading import load_campaign
from bot.storage.queries.outbox import post_row
from bot.storage.queries.saving import Changes, campaign_row
from bot.storage.schema import campaigns, channels, journal, outbox

REVISION = sa.select(campaigns.c.revision).where(campaigns.c.id == sa.bindparam("id"))
_INSERT_ENTRY, _INSERT_POST = prepared(journal.insert()), prepared(outbox.insert())


class Reader:
    """A cached campaign is used only if its revision is still the stored one."""

    _locks, _revision = False, REVISION

    def __init__(self, connection: sa.Connection, cache: CampaignCache) -> None:
        self.connection = connection
        self._cache = cache
        self._homes: dict[int, int | None] = {}
        self._revisions: dict[int, int | None] = {}

    def locate(self, wanted: Iterable[int]) -> None:
        """Find the campaigns of many channels in one statement."""
        if missing := [channel for channel in set(wanted) if channel not in self._homes]:
            self._homes.update(dict.fromkeys(missing))
            named = {f"channel_{index}": channel for index, channel in enumerate(missing)}
            query = _at_channels(tuple(named), locking=self._locks)
            for channel, campaign, revision in self.connection.execute(query, named):
                self._homes[channel], self._revisions[campaign] = campaign, revision

    def preload(self, wanted: Sequence[int], campaign_id: int | None) -> list[Campaign]:
        """Bring that campaign into the cache, or else those of the channels."""
        self.locate(wanted)
        self._cache.remember_homes(self._homes)
        return list(filter(None, map(self._current, [campaign_id] if campaign_id else self._revisions)))

    def campaign_at(self, guild: int, *places: int) -> Campaign | None:
        """The campaign of the first of these channels that has one: a thread, then its parent."""
        self.locate(places)
        found = next(filter(None, map(self._homes.get, places)), None)
        return self.campaign(guild, found) if found else None

    def campaign(self, guild: int, campaign_id: int) -> Campaign | None:
        campaign = self._current(campaign_id)
        return campaign if campaign and campaign.guild_id == guild else None

    def journal(self, campaign_id: int) -> Journal:
        return Journal(self.connection, campaign_id)

    def _current(self, campaign_id: int) -> Campaign | None:
        if campaign_id not in self._revisions:
            self._revisions[campaign_id] = self.connection.scalar(self._revision, {"id": campaign_id})
        revision, cached = self._revisions[campaign_id], self._cache.get(campaign_id)
        if revision is None:
            return None
        return cached if cached and cached.revision >= revision else self._load(campaign_id)

    def _load(self, campaign_id: int) -> Campaign | None:
        # A reader holds no lock, so a write may fall between its statements.
        while campaign := load_campaign(self.connection, campaign_id):
            if self.connection.scalar(self._revision, {"id": campaign_id}) == campaign.revision:
                self._cache.remember(campaign)
                break
        return campaign


class Transaction(Reader):
    """Holds what commands stage until `flush`, so that a batch of them shares its statements."""

    # On PostgreSQL these lock the campaign's row. SQLite has locked the whole file already.
    _locks, _revision = True, REVISION.with_for_update()

    def __init__(self, connection: sa.Connection, cache: CampaignCache) -> None:
        super().__init__(connection, cache)
        self.staged: dict[int, Campaign] = {}
        self.read: dict[int, int] = {}  # the revision at which each campaign was found
        self._stored: dict[int, Campaign] = {}
        self._entries: list[Entry] = []
        self._posts: list[Post] = []
        self._marks: list[dict[str, int | None]] = []

    def create(self, campaign: Campaign) -> Campaign:
        """Store a new campaign, and return it with its id."""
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
        self.staged[campaign.id] = campaign = replace(campaign, revision=previous.revision + 1)
        self._entries += entries
        self._posts += posts
        if campaign.channels != previous.channels:
            self._homes.update(
                dict.fromkeys(previous.channels) | dict.fromkeys(campaign.channels, campaign.id)
            )
            # A channel may pass between campaigns, and those writes must keep their order.
            self.flush()
        return campaign

    def mark_undone(self, campaign_id: int, undone_by: dict[int, int | None]) -> None:
        self._marks += [
            {"campaign": campaign_id, "entry": entry, "undone_by": by} for entry, by in undone_by.items()
        ]

    def erase(self, campaign_id: int) -> None:
        self.flush()
        self.connection.execute(campaigns.delete().where(campaigns.c.id == campaign_id))
        self._revisions[campaign_id] = None
        self._cache.forget(campaign_id)
        for held in (self.staged, self._stored):
            held.pop(campaign_id, None)

    def journal(self, campaign_id: int) -> Journal:
        self.flush()
        return super().journal(campaign_id)

    def flush(self) -> None:
        self.take_changes().write(self.connection)

    def take_changes(self) -> Changes:
        """The rows of all that is staged, which from now on counts as stored."""
        changes = Changes()
        for number, campaign in self.staged.items():
            if campaign is not self._stored[number]:
                changes.add(self._stored[number], campaign)
                self._stored[number] = campaign
        changes.then(_INSERT_ENTRY, [entry_row(entry) for entry in self._entries])
        changes.then(_INSERT_POST, [post_row(post) for post in self._posts])
        changes.then(UPDATE_ENTRY, self._marks)
        self._entries, self._posts, self._marks = [], [], []
        return changes

    def adopt(self, other: "Transaction", changes: Changes) -> bool:
        """Write what was worked out elsewhere, unless its campaigns have changed since it read them."""
        for number in other.staged:
            if (current := self._current(number)) is None or current.revision != other.read[number]:
                return False
        self.flush()
        changes.write(self.connection)
        for held in (self.staged, self._stored):
            held.update(other.staged)
        return True

    def _current(self, campaign_id: int) -> Campaign | None:
        if campaign_id not in self._stored and (campaign := super()._current(campaign_id)):
            self._stored[campaign_id], self.read[campaign_id] = campaign, campaign.revision
        return self.staged.get(campaign_id) or self._stored.get(campaign_id)


@functools.cache
def _at_channels(parameters: tuple[str, ...], *, locking: bool) -> sa.Executable:
    """A statement for each count of channels: one with a list would be rewritten at every use."""
    query = (
        sa.select(channels.c.channel_id, campaigns.c.id, campaigns.c.revision)
        .join_from(channels, campaigns)
        .where(channels.c.channel_id.in_(list(map(sa.bindparam, parameters))))
        .order_by(campaigns.c.id)
    )
    return prepared(query.with_for_update(of=campaigns) if locking else query)
