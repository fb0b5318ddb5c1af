"""Work on a whole journal, a page at a time, so that years of play hold nobody else up.

A campaign that is being imported or erased is in limbo: it belongs to no server, so nothing finds it.
"""

from collections.abc import AsyncIterator, Sequence
from functools import partial
from typing import Any

import sqlalchemy as sa

from bot.storage.database import Database
from bot.storage.model.records import Campaign
from bot.storage.prepared import prepared
from bot.storage.queries import files
from bot.storage.queries.saving import campaign_row
from bot.storage.queries.statements import delete
from bot.storage.schema import campaigns, channels, journal, outbox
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
    sa.cast(journal.c.document, sa.Text).label("document"),
)
# PostgreSQL stores a document with a null character in any of its texts, but will not look inside it.
_READABLE = sa.cast(sa.func.replace(sa.cast(journal.c.document, sa.Text), r"\u0000", r"\u0020"), _JSON_TEXT)
DICE_OF_ENTRIES = sa.select(
    journal.c.number, journal.c.origin, sa.type_coerce(_READABLE, sa.JSON)["dice"].as_string().label("dice")
)
_INSERT_ENTRIES = prepared(
    journal.insert().values(document=sa.cast(sa.bindparam("document", type_=sa.Text), _JSON_TEXT))
)

_NO_SERVER = 0
_LONGEST_IMPORT = 6 * 3600


async def journal_pages(
    database: Database,
    campaign: Campaign,
    query: sa.Select[*tuple[Any, ...]],
    *,
    size: int = PAGE,
    backwards: bool = False,
) -> AsyncIterator[Sequence[Any]]:
    """The entries that `campaign` had when it was read."""
    starts = range(1, campaign.last_entry + 1, size)
    order = journal.c.number.desc() if backwards else journal.c.number
    for first in reversed(starts) if backwards else starts:
        last = min(first + size - 1, campaign.last_entry)
        page = query.where(journal.c.campaign_id == campaign.id, journal.c.number.between(first, last))
        rows = await database.read(partial(_rows, query=page.order_by(order)))
        if len(rows) <= last - first:
            raise Refusal("erased-meanwhile")
        yield rows


def undone_marks(connection: sa.Connection, campaign_id: int) -> dict[int, int]:
    query = sa.select(journal.c.number, journal.c.undone_by).where(
        journal.c.campaign_id == campaign_id, journal.c.undone_by.is_not(None)
    )
    return {row.number: row.undone_by for row in connection.execute(query)}


def campaign_named(store: Reader, number: int) -> Campaign | None:
    """For the host, on any server: by its id, or by that of one of its channels."""
    holder = sa.select(channels.c.campaign_id).where(channels.c.channel_id == number).scalar_subquery()
    wanted = sa.func.coalesce(sa.cast(holder, sa.BigInteger), sa.literal(number, sa.BigInteger))
    query = sa.select(campaigns.c.guild_id, campaigns.c.id).where(
        campaigns.c.id == wanted, campaigns.c.guild_id != _NO_SERVER
    )
    found = store.connection.execute(query).first()
    return store.campaign(found.guild_id, found.id) if found else None


def reserve(store: Transaction, now: float) -> int:
    """An id in limbo, to store a journal under. Its `clock` is the real time at which it is given up."""
    blank = Campaign(guild_id=_NO_SERVER, name="", system=next(iter(SYSTEMS)), language=LANGUAGES[0])
    row = {**campaign_row(blank), "clock": int(now) + _LONGEST_IMPORT}
    reserved: int = store.connection.execute(
        campaigns.insert().values(row).returning(campaigns.c.id)
    ).scalar_one()
    return reserved


def add_entries(store: Transaction, campaign_id: int, rows: Sequence[dict[str, Any]]) -> None:
    """Their documents are JSON already."""
    store.connection.execute(_INSERT_ENTRIES, [{**row, "campaign_id": campaign_id} for row in rows])


def add_file(store: Transaction, campaign_id: int, data: bytes) -> None:
    files.keep(store.connection, campaign_id, data)


def admit(store: Transaction, campaign: Campaign) -> Campaign:
    """Bring a reserved campaign out of limbo, as `campaign`."""
    _update(store, campaign.id, guild_id=campaign.guild_id)
    if store.campaign(campaign.guild_id, campaign.id) is None:
        raise Refusal("erased-meanwhile")
    return store.stage(campaign)


def give_up(store: Transaction, campaign_id: int) -> None:
    """Leave a reserved campaign to `purge`, unless it was admitted after all."""
    reserved = campaigns.update().where(campaigns.c.id == campaign_id, campaigns.c.guild_id == _NO_SERVER)
    store.connection.execute(reserved.values(clock=0))


def banish(store: Transaction, campaign: Campaign) -> None:
    """Delete all but the journal, and leave that in limbo for `purge`."""
    kept: dict[str, Any] = {name: getattr(campaign, name) for name in ("id", "system", "source", "language")}
    store.stage(Campaign(guild_id=_NO_SERVER, name="", closed=True, **kept))
    store.flush()
    _update(store, campaign.id, guild_id=_NO_SERVER)
    store.connection.execute(outbox.delete().where(outbox.c.campaign_id == campaign.id))


async def purge(database: Database, now: float) -> None:
    """Delete what is in limbo and no longer wanted, also what a crash has left there."""
    unwanted = sa.select(campaigns.c.id).where(
        campaigns.c.guild_id == _NO_SERVER, campaigns.c.clock <= int(now)
    )
    for (campaign_id,) in await database.read(partial(_rows, query=unwanted)):
        while await database.write(partial(_delete_page, campaign_id=campaign_id)):
            pass


def _delete_page(store: Transaction, campaign_id: int) -> bool:
    """Returns whether there may be more."""
    query = sa.select(journal.c.campaign_id, journal.c.number).where(journal.c.campaign_id == campaign_id)
    keys = [row._asdict() for row in store.connection.execute(query.limit(PAGE))]
    delete(store.connection, journal, keys)
    if len(keys) < PAGE:
        store.erase(campaign_id)
    return len(keys) == PAGE


def _rows(store: Reader, query: sa.Select[*tuple[Any, ...]]) -> Sequence[Any]:
    return store.connection.execute(query).all()


def _update(store: Transaction, campaign_id: int, **values: int) -> None:
    store.connection.execute(campaigns.update().where(campaigns.c.id == campaign_id).values(values))
