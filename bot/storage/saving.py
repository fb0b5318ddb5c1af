"""The difference between two states of a campaign, as rows. Many campaigns share each statement."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.storage import tables
from bot.storage.documents import to_document
from bot.storage.files import file_row
from bot.storage.loading import WOUND_COLUMNS
from bot.storage.parts import RECORDS, Records
from bot.storage.records import Campaign, Member
from bot.storage.statements import delete, upsert

T = TypeVar("T")
Row = dict[str, Any]

_COUNTERS = ("revision", "clock", "last_entry", "last_character", "last_question", "last_post", "wake_at")
_PARTICULARS = ("name", "language", "closed", "gms", "settings", "texts")
_UPDATE_CAMPAIGN = tables.campaigns.update().where(tables.campaigns.c.id == sa.bindparam("campaign"))
_PARENTS_FIRST = dict.fromkeys(
    (tables.files, tables.channels, tables.characters, tables.wounds, *(part.table for part in RECORDS))
)


def campaign_row(campaign: Campaign) -> Row:
    names = ("guild_id", *_PARTICULARS, *_COUNTERS)
    return {"system": campaign.game.key, **{name: getattr(campaign, name) for name in names}}


def differences(before: Mapping[int, T], after: Mapping[int, T]) -> Iterator[tuple[int, T | None, T | None]]:
    """Each key whose value differs, with its old and its new value."""
    if before is after:
        return
    for key, new in after.items():
        old = before.get(key)
        if old is not new and old != new:
            yield key, old, new
    for key in before.keys() - after.keys():
        yield key, before[key], None


class Changes:
    def __init__(self) -> None:
        self._counters: list[Row] = []
        self._particulars: list[Row] = []
        self._upserts: defaultdict[sa.Table, list[Row]] = defaultdict(list)
        self._deletes: defaultdict[sa.Table, list[Row]] = defaultdict(list)
        self._further: list[tuple[sa.Executable, list[Row]]] = []

    def then(self, statement: sa.Executable, rows: list[Row]) -> None:
        if rows:
            self._further.append((statement, rows))

    def add(self, before: Campaign, after: Campaign) -> None:
        self._counters.append({"campaign": after.id, **{name: getattr(after, name) for name in _COUNTERS}})
        if any(getattr(before, name) != getattr(after, name) for name in ("system", "source", *_PARTICULARS)):
            self._particulars.append({"campaign": after.id, **campaign_row(after)})
        if after.source and after.source != before.source:
            self._upserts[tables.files].append(file_row(after.id, after.source.encode()))
        for channel in before.channels - after.channels:
            self._deletes[tables.channels].append({"channel_id": channel})
        for channel in after.channels - before.channels:
            self._upserts[tables.channels].append({"channel_id": channel, "campaign_id": after.id})
        for number, old, new in differences(before.members, after.members):
            self._member(after.id, number, old, new)
        for part in RECORDS:
            self._records(part, before, after)

    def write(self, connection: sa.Connection) -> None:
        for rows in filter(None, (self._counters, self._particulars)):
            connection.execute(_UPDATE_CAMPAIGN, rows)
        for table in _PARENTS_FIRST:
            delete(connection, table, self._deletes[table])
            upsert(connection, table, self._upserts[table])
        for statement, rows in self._further:
            connection.execute(statement, rows)

    def _records(self, part: Records[Any], before: Campaign, after: Campaign) -> None:
        for number, _, new in differences(part.of(before), part.of(after)):
            key = part.row_key(after.id, number)
            if new is None:
                self._deletes[part.table].append(key)
            else:
                self._upserts[part.table].append({**key, "document": to_document(new)})

    def _member(self, campaign: int, number: int, old: Member | None, new: Member | None) -> None:
        if new is None:
            self._deletes[tables.characters].append({"campaign_id": campaign, "number": number})
            return
        if old is None or _apart_from_wounds(old) != _apart_from_wounds(new):
            self._upserts[tables.characters].append({"campaign_id": campaign, **_character_row(new)})
        for position, _, wound in differences(_wounds_of(old), _wounds_of(new)):
            key = {"campaign_id": campaign, "character": number, "position": position}
            if wound is None:
                self._deletes[tables.wounds].append(key)
            else:
                self._upserts[tables.wounds].append({**key, **_wound_row(wound)})


def _character_row(member: Member) -> Row:
    document = to_document(member.character, exclude={"state": {"wounds"}})
    return {
        "number": document.pop("id"),
        "name": document.pop("name"),
        "owner_id": member.owner,
        "active": member.active,
        "archived": member.archived,
        "radiation": document.get("state", {}).pop("radiation", None),
        "document": document,
    }


def _wound_row(wound: Any) -> Row:
    columns = {name: getattr(wound, name) for name in WOUND_COLUMNS}
    return {**columns, "document": to_document(wound, exclude=set(columns))}


def _apart_from_wounds(member: Member) -> tuple[Any, ...]:
    """Most hits only add a wound, and leave the character's own row as it was."""
    character = member.character
    state = [getattr(character.state, one.name) for one in fields(character.state) if one.name != "wounds"]
    return {**vars(character), "state": state}, member.owner, member.active, member.archived


def _wounds_of(member: Member | None) -> dict[int, Any]:
    return dict(enumerate(getattr(member.character.state, "wounds", ()))) if member else {}
