"""A small campaign, and changes to it, made without any service."""

from dataclasses import replace

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.engines import snapshot
from bot.storage.model.documents import from_document
from bot.storage.model.records import Campaign, Entry, Kind, Member
from rules.registry import SYSTEMS
from rules.text.phrases import say

GUILD, CHANNEL = 2**62 + 1, 2**62 + 2
WOUNDS = [{"location": "body", "open": 13}, {"location": "head", "open": 2, "bandaged": 4, "wait": 60}]


def survivor(**state):
    return from_document(SYSTEMS["sonne"].character_type, {"id": 1, "name": "Гвоздь", "state": state})


def found(store, channel=CHANNEL):
    return store.create(
        Campaign(
            guild_id=GUILD,
            name="Пустошь",
            system="sonne",
            language="ru",
            gms=(2**62 + 3,),
            channels=frozenset({channel}),
            members={1: Member(survivor(wounds=WOUNDS, radiation=258), owner=2**62 + 4)},
            last_character=1,
        )
    )


def campaign(store):
    return store.campaign_at(GUILD, CHANNEL)


def tick(store, origin=None):
    """Move the clock on by a second, and journal it."""
    before = campaign(store)
    number = before.last_entry + 1
    entry = Entry(
        campaign_id=before.id,
        number=number,
        origin=origin or f"tick-{number}",
        kind=Kind.TIME,
        user_id=1,
        channel_id=CHANNEL,
        created=1_800_000_000.25,
        system="sonne",
        lines=(say("roll-comment", text="«ё» 🎲 \\ \" '"),),
    )
    return store.stage(replace(before, clock=before.clock + 1, last_entry=number), [entry]).clock


async def contents(url):
    """Every row of every table, apart from the stamp, which differs between copies."""
    async with snapshot(url) as connection:
        return {
            table.name: (await connection.execute(sa.select(table).order_by(*table.primary_key))).all()
            for table in schema.metadata.sorted_tables
            if table is not schema.installation
        }
