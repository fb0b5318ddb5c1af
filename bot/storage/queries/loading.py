"""Building a `Campaign` from its rows."""

from collections import defaultdict
from typing import Any

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.model.documents import from_document
from bot.storage.model.parts import RECORDS
from bot.storage.model.records import Campaign, Member
from bot.storage.queries.files import game_by_key

WOUND_COLUMNS = ("location", "open", "bandaged")


def load_campaign(connection: sa.Connection, campaign_id: int) -> Campaign | None:
    row = next(iter(_rows(connection, schema.campaigns, campaign_id)), None)
    if row is None or row.status != schema.Status.ACTIVE:
        return None
    game = game_by_key(connection, campaign_id, row.system)
    columns = {name: value for name, value in row._asdict().items() if name not in ("status", "expires_at")}
    return Campaign(
        **{**columns, "gms": tuple(row.gms), "system": game.id, "source": game.source},
        channels=frozenset(channel.channel_id for channel in _rows(connection, schema.channels, campaign_id)),
        members=_members(connection, campaign_id, game.character_type),
        **_records(connection, campaign_id),
    )


def _rows(connection: sa.Connection, table: sa.Table, campaign_id: int) -> list[Any]:
    owner = table.c.id if table is schema.campaigns else table.c.campaign_id
    return list(connection.execute(table.select().where(owner == campaign_id).order_by(*table.primary_key)))


def _records(connection: sa.Connection, campaign_id: int) -> dict[str, Any]:
    rows = {table: _rows(connection, table, campaign_id) for table in {part.table for part in RECORDS}}
    return {
        part.field: {
            row[-2]: from_document(part.kind, row.document)
            for row in rows[part.table]
            if part.table is not schema.parts or row.part == part.name
        }
        for part in RECORDS
    }


def _members(connection: sa.Connection, campaign_id: int, character_type: type) -> dict[int, Member]:
    wounds = defaultdict(list)
    for row in _rows(connection, schema.wounds, campaign_id):
        columns = {name: value for name in WOUND_COLUMNS if (value := getattr(row, name)) is not None}
        wounds[row.character].append({**row.document, **columns})

    members = {}
    for row in _rows(connection, schema.characters, campaign_id):
        state = dict(row.document.get("state", {}))
        if row.number in wounds:
            state["wounds"] = wounds[row.number]
        if row.radiation is not None:
            state["radiation"] = row.radiation
        document = {**row.document, "id": row.number, "name": row.name, "state": state}
        members[row.number] = Member(
            from_document(character_type, document), row.owner_id, row.active, row.archived
        )
    return members
