"""Finding the entries of a journal that began a fight."""

import sqlalchemy as sa

from bot.storage.model.records import Kind
from bot.storage.schema import journal
from bot.storage.transaction import Reader
from rules.engine.events import FightStarted
from rules.text.phrases import event_key_and_fields

PAGE = 2000


def find_in_page(store: Reader, campaign: int, channel: int, first: int) -> dict[int, int | None]:
    """Return their message ids by entry number, for the page of entries that starts at `first`."""
    query = sa.select(journal.c.number, journal.c.message_id).where(
        journal.c.campaign_id == campaign,
        journal.c.number.between(first, first + PAGE - 1),
        journal.c.channel_id == channel,
        journal.c.kind == Kind.FIGHT.value,
        journal.c.undone_by.is_(None),
        sa.cast(journal.c.document, sa.Text).contains(f'"{event_key_and_fields(FightStarted)[0]}"'),
    )
    return {row.number: row.message_id for row in store.connection.execute(query)}
