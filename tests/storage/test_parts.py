from dataclasses import fields

from bot.storage import schema
from bot.storage.model.parts import FIELDS, RECORDS
from bot.storage.model.records import Campaign

# What places a campaign, or only ever counts up. Undo leaves these alone.
BOOKKEEPING = {
    *("id", "guild_id", "system", "closed", "gms", "channels", "revision", "wake_at"),
    *("last_entry", "last_character", "last_question", "last_post"),
}


def test_every_field_of_a_campaign_is_a_part_or_bookkeeping():
    parts = {"members", *(part.field for part in RECORDS), *(name for it in FIELDS.values() for name in it)}
    assert {field.name for field in fields(Campaign)} - BOOKKEEPING == parts


def test_every_table_of_a_campaign_holds_a_part_or_its_history():
    owned = {table.name for table in schema.metadata.tables.values() if "campaign_id" in table.c}
    parts = {"characters", "wounds", "parts", *(part.table.name for part in RECORDS)}
    assert owned - parts == {"channels", "files", "journal", "outbox", "stories", "trackers"}
