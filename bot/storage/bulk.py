"""Work on a whole journal, a page at a time, so that years of play delay no other campaign.

A campaign that is being imported or erased has a status under which nothing finds it.
"""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.model.records import Campaign
from bot.storage.queries.saving import campaign_row
from bot.storage.schema import IS_ACTIVE, Status, campaigns, channels, journal, outbox
from bot.storage.transaction import Reader, Transaction
from rules.registry import SYSTEMS
from rules.text.glossary import LANGUAGES
from rules.text.phrases import Refusal

PAGE = 250

_JSON_TEXT = sa.Text().with_variant(sa.JSON(), "postgresql")
# JSON is left as text: either it is passed on as it is, or a thread parses it.
WHOLE_ENTRIES = sa.select(
    *(
        journal.c[name]
        for name in ("number", "origin", "kind", "user_id", "created", "secrecy", "involved", "joins")
    ),
    journal.c.channel_id,
    sa.cast(journal.c.document, sa.Text).label("document"),
)
# PostgreSQL stores a document with a null character in any of its texts, but will not look inside it.
_READABLE = sa.cast(sa.func.replace(sa.cast(journal.c.document, sa.Text), r"\u0000", r"\u0020"), _JSON_TEXT)
DICE_OF_ENTRIES = sa.select(
    journal.c.number, journal.c.origin, sa.type_coerce(_READABLE, sa.JSON)["dice"].as_string().label("dice")
)
_INSERT_ENTRIES = journal.insert().values(
    document=sa.cast(sa.bindparam("document", type_=sa.Text), _JSON_TEXT)
)

_IS_IMPORTING = campaigns.c.status == Status.IMPORTING
_LONGEST_IMPORT = 6 * 3600


async def journal_pages(
    database: Database,
    campaign: Campaign,
    query: sa.Select[*tuple[Any, ...]],
    *,
    size: int = PAGE,
    backwards: bool = False,
) -> AsyncIterator[Sequence[Any]]:
    """Yield the entries that `campaign` had when it was read, a page at a time."""
    starts = range(1, campaign.last_entry + 1, size)
    order = journal.c.number.desc() if backwards else journal.c.number
    for first in reversed(starts) if backwards else starts:
        last = min(first + size - 1, campaign.last_entry)
        page = query.where(journal.c.campaign_id == campaign.id, journal.c.number.between(first, last))
        rows = await database.read(partial(_rows, query=page.order_by(order)))
        if len(rows) <= last - first:
            raise Refusal("erased-meanwhile")
        yield rows


def undone_marks(store: Reader, campaign_id: int) -> dict[int, int]:
    query = sa.select(journal.c.number, journal.c.undone_by).where(
        journal.c.campaign_id == campaign_id, journal.c.undone_by.is_not(None)
    )
    return {row.number: row.undone_by for row in store.connection.execute(query)}


def find_campaign(store: Reader, number: int) -> Campaign | None:
    """Find a campaign on any server, by its id or by that of one of its channels."""
    holder = sa.select(channels.c.campaign_id).where(channels.c.channel_id == number).scalar_subquery()
    wanted = sa.func.coalesce(sa.cast(holder, sa.BigInteger), sa.literal(number, sa.BigInteger))
    query = sa.select(campaigns.c.guild_id, campaigns.c.id).where(campaigns.c.id == wanted, IS_ACTIVE)
    found = store.connection.execute(query).first()
    return store.campaign(found.guild_id, found.id) if found else None


def start_import(store: Transaction, guild: int, now: float) -> int:
    """Reserve a campaign's id, to store a journal under."""
    blank = Campaign(guild_id=guild, name="", system=next(iter(SYSTEMS)), language=LANGUAGES[0])
    row = {**campaign_row(blank), "status": Status.IMPORTING, "expires_at": now + _LONGEST_IMPORT}
    campaign_id: int = store.connection.scalar(campaigns.insert().values(row).returning(campaigns.c.id))
    return campaign_id


def add_entries(store: Transaction, campaign_id: int, rows: Sequence[dict[str, Any]]) -> None:
    """Insert journal rows whose documents are JSON text already."""
    store.connection.execute(_INSERT_ENTRIES, [{**row, "campaign_id": campaign_id} for row in rows])


def add_file(store: Transaction, campaign_id: int, data: bytes) -> None:
    store.files.add(campaign_id, data)


def finish_import(store: Transaction, campaign: Campaign) -> Campaign:
    """Store `campaign` under its reserved id, and let it be found."""
    store.flush()
    _set_status(store, campaign.id, Status.ACTIVE, _IS_IMPORTING)
    if store.campaign(campaign.guild_id, campaign.id) is None:
        raise Refusal("erased-meanwhile")
    return store.stage(campaign)


def abandon_import(store: Transaction, campaign_id: int) -> None:
    """Leave an import to `purge`, unless it has finished."""
    _set_status(store, campaign_id, Status.DELETED, _IS_IMPORTING)


def mark_deleted(store: Transaction, campaign: Campaign) -> None:
    """Delete all of a campaign but its journal, which is left to `purge`."""
    names = ("id", "guild_id", "system", "source", "language")
    store.stage(Campaign(name="", **{name: getattr(campaign, name) for name in names}))
    store.forget(campaign.id)
    _set_status(store, campaign.id, Status.DELETED, IS_ACTIVE)
    store.connection.execute(outbox.delete().where(outbox.c.campaign_id == campaign.id))


async def purge(database: Database, now: float) -> None:
    """Remove deleted campaigns and expired imports, including those that a crash has left."""
    unwanted = (campaigns.c.status == Status.DELETED) | (campaigns.c.expires_at <= now)
    for (campaign_id,) in await database.read(
        partial(_rows, query=sa.select(campaigns.c.id).where(unwanted))
    ):
        # An expired import may have finished since it was read.
        mark = partial(_set_status, campaign_id=campaign_id, status=Status.DELETED, condition=unwanted)
        more = await database.write(mark)
        while more:
            more = await database.write(partial(_delete_page, campaign_id=campaign_id))


def _delete_page(store: Transaction, campaign_id: int) -> bool:
    """Delete a page of entries, and the campaign with the last one. Return whether there may be more."""
    own = journal.c.campaign_id == campaign_id
    page = sa.select(journal.c.number).where(own).limit(PAGE).correlate(None)
    deleted = store.connection.execute(journal.delete().where(own, journal.c.number.in_(page))).rowcount
    if deleted < PAGE:
        store.erase(campaign_id)
    return deleted == PAGE


def _rows(store: Reader, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
    return store.connection.execute(query).all()


def _set_status(
    store: Transaction, campaign_id: int, status: Status, condition: sa.ColumnElement[bool]
) -> bool:
    """Set the status if the campaign meets the condition, and return whether it did."""
    statement = campaigns.update().where(campaigns.c.id == campaign_id, condition)
    return store.connection.execute(statement.values(status=status, expires_at=None)).rowcount > 0
