"""The difference between two states of a campaign, as rows. Many campaigns share each statement."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import zip_longest
from operator import attrgetter
from typing import Any, TypeVar

import sqlalchemy as sa

from bot.storage import schema
from bot.storage.model.documents import to_document
from bot.storage.model.parts import RECORDS, Records
from bot.storage.model.records import Campaign, Member
from bot.storage.queries.files import file_row
from bot.storage.queries.loading import WOUND_COLUMNS
from bot.storage.queries.statements import Queries

T = TypeVar("T")
Row = dict[str, Any]

_COUNTERS = ("revision", "clock", "last_entry", "last_character", "last_question", "last_post", "wake_at")
_DETAILS = ("name", "language", "closed", "gms", "settings", "texts")
_details_of = attrgetter("system", "source", *_DETAILS)
_UPDATE_CAMPAIGN = schema.campaigns.update().where(schema.campaigns.c.id == sa.bindparam("campaign"))
_PARENTS_FIRST = dict.fromkeys(
    (schema.files, schema.channels, schema.characters, schema.wounds, *(part.table for part in RECORDS))
)


def campaign_row(campaign: Campaign) -> Row:
    names = ("guild_id", *_DETAILS, *_COUNTERS)
    return {"system": campaign.game.key, **{name: getattr(campaign, name) for name in names}}


def differences(before: Mapping[int, T], after: Mapping[int, T]) -> list[tuple[int, T | None, T | None]]:
    """List each key whose value differs, with its old and its new value."""
    if before is after:
        return []
    found: list[tuple[int, T | None, T | None]] = [
        (key, old, new) for key, new in after.items() if (old := before.get(key)) is not new and old != new
    ]
    return found + [(key, before[key], None) for key in before.keys() - after.keys()]


class Changes:
    def __init__(self) -> None:
        self._counters: list[Row] = []
        self._details: list[Row] = []
        self._upserts: defaultdict[sa.Table, list[Row]] = defaultdict(list)
        self._deletes: defaultdict[sa.Table, list[Row]] = defaultdict(list)

    def add(self, before: Campaign, after: Campaign) -> None:
        self._counters.append({"campaign": after.id, **{name: getattr(after, name) for name in _COUNTERS}})
        if _details_of(before) != _details_of(after):
            self._details.append({"campaign": after.id, **campaign_row(after)})
        if after.source and after.source != before.source:
            self._upserts[schema.files].append(file_row(after.id, after.source.encode()))
        for channel in before.channels - after.channels:
            self._deletes[schema.channels].append({"channel_id": channel})
        for channel in after.channels - before.channels:
            self._upserts[schema.channels].append({"channel_id": channel, "campaign_id": after.id})
        for number, old, new in differences(before.members, after.members):
            self._member(after.id, number, old, new)
        for part in RECORDS:
            self._records(part, before, after)

    def write(self, queries: Queries) -> None:
        queries.write(_UPDATE_CAMPAIGN, self._counters)
        queries.write(_UPDATE_CAMPAIGN, self._details)
        for table in _PARENTS_FIRST:
            queries.delete(table, self._deletes[table])
            queries.upsert(table, self._upserts[table])

    def _records(self, part: Records[Any], before: Campaign, after: Campaign) -> None:
        for number, _, new in differences(part.of(before), part.of(after)):
            key = part.row_key(after.id, number)
            if new is None:
                self._deletes[part.table].append(key)
            else:
                self._upserts[part.table].append({**key, "document": to_document(new)})

    def _member(self, campaign: int, number: int, old: Member | None, new: Member | None) -> None:
        if new is None:
            self._deletes[schema.characters].append({"campaign_id": campaign, "number": number})
            return
        if old is None or _apart_from_wounds(old) != _apart_from_wounds(new):
            self._upserts[schema.characters].append({"campaign_id": campaign, **_character_row(new)})
        for position, wound in _changed_wounds(old, new):
            key = {"campaign_id": campaign, "character": number, "position": position}
            if wound is None:
                self._deletes[schema.wounds].append(key)
            else:
                self._upserts[schema.wounds].append({**key, **_wound_row(wound)})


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
    """Return what the character's own row holds. Most hits only add a wound, and leave it unchanged."""
    character = member.character
    state = vars(character.state) | {"wounds": None}
    return {**vars(character), "state": state}, member.owner, member.active, member.archived


def _changed_wounds(old: Member | None, new: Member) -> Iterable[tuple[int, Any]]:
    """List the changed wounds by position. None is a wound that is gone."""
    had, has = (getattr(member.character.state, "wounds", ()) if member else () for member in (old, new))
    pairs = enumerate(zip_longest(had, has))
    return [(position, now) for position, (was, now) in pairs if was != now]
