"""Finding what is stored about one person, and removing it."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

import sqlalchemy as sa
from pydantic_core import to_json

from bot.storage import schema
from bot.storage.before_images import CHANGES, is_changes
from bot.storage.model.documents import from_document, to_document
from bot.storage.model.parts import BY_NAME, KEY, RECORDS, Records
from bot.storage.model.records import Campaign
from bot.storage.queries.journal import UPDATE_ENTRY, search_columns
from bot.storage.schema import IS_ACTIVE, campaigns, characters, journal, macros, outbox
from bot.storage.transaction import Reader, Transaction

# Stands for anyone who was forgotten. Discord shows it as an unknown user, and 0 is the timer.
FORGOTTEN = 1
PAGE = 250

# Where nobody must take a forgotten person's role.
_ROLES = ("owner", "delegate")
_NOTES = ["sheet", "notes"]


def campaigns_of(store: Reader, user: int, guild: int) -> list[tuple[int, int]]:
    """Return the server and id of each campaign that a person has a part in, and of each one on `guild`."""
    by_key = [part.name for part in RECORDS if part.user == KEY]
    by_field = [part.name for part in RECORDS if part.user not in (None, KEY)]
    parts = schema.parts.c
    own_parts = (parts.part.in_(by_key) & (parts.number == user)) | (
        parts.part.in_(by_field) & _mentions(parts.document, user)
    )
    query = sa.select(campaigns.c.guild_id, campaigns.c.id).where(
        IS_ACTIVE,
        (campaigns.c.guild_id == guild)
        | _mentions(campaigns.c.gms, user)
        | campaigns.c.id.in_(sa.select(journal.c.campaign_id).where(journal.c.user_id == user))
        | campaigns.c.id.in_(sa.select(characters.c.campaign_id).where(characters.c.owner_id == user))
        | campaigns.c.id.in_(sa.select(parts.campaign_id).where(own_parts)),
    )
    return [(row.guild_id, row.id) for row in store.connection.execute(query.order_by(campaigns.c.id))]


def macro_names(store: Reader, user: int) -> list[str]:
    query = sa.select(macros.c.name).where(macros.c.user_id == user).order_by(macros.c.name_key)
    return list(store.connection.scalars(query))


def delete_macros(store: Transaction, user: int) -> None:
    store.connection.execute(macros.delete().where(macros.c.user_id == user))


def count_entries(store: Reader, campaign_id: int, user: int) -> int:
    query = sa.select(sa.func.count()).where(journal.c.campaign_id == campaign_id, journal.c.user_id == user)
    return store.connection.scalar(query) or 0


def own_records(campaign: Campaign, user: int) -> dict[str, list[int]]:
    """Return the numbers of a person's own records, by the name of each part that has any."""
    found = {
        part.name: [
            number for number, record in part.of(campaign).items() if _owner(part, number, record) == user
        ]
        for part in RECORDS
    }
    return {name: numbers for name, numbers in found.items() if numbers}


def without_person(campaign: Campaign, user: int) -> Campaign:
    """Drop a person's records, notes and proposals, free their characters, and replace their id elsewhere."""
    own, changed = own_records(campaign, user), dict[str, Any]()
    own["question"] = [number for number, asked in campaign.questions.items() if _names(asked, user)]
    for part in RECORDS:
        changed[part.field] = {
            number: from_document(part.kind, _without_id(to_document(record), user))
            if _names(record, user)
            else record
            for number, record in part.of(campaign).items()
            if number not in own.get(part.name, ())
        }
    freed = {
        number: replace(member, owner=None, active=False, character=replace(member.character, notes=None))
        for number, member in campaign.members.items()
        if member.owner == user
    }
    gms = tuple(gm for gm in campaign.gms if gm != user)
    return replace(campaign, members={**campaign.members, **freed}, gms=gms, **changed)


def clear_journal_page(
    store: Transaction, campaign_id: int, user: int, first: int, their_characters: Collection[int]
) -> None:
    """Take a person's id, records and notes out of the page of entries that starts at `first`."""
    store.flush()
    named = [journal.c.touched.contains(f" character:{number} ") for number in their_characters]
    query = sa.select(*journal.c["number", "user_id", "involved", "document"]).where(
        journal.c.campaign_id == campaign_id,
        journal.c.number.between(first, first + PAGE - 1),
        sa.or_(journal.c.user_id == user, _mentions(journal.c.document, user), *named),
    )
    rows = []
    for row in store.connection.execute(query).all():
        before = _images_without(row.document["before"], user, their_characters)
        document = _without_id({**row.document, "before": before}, user)
        columns = {"user_id": _without_id(row.user_id, user), "document": document}
        touched = search_columns((), document)["touched"]
        rows.append({"campaign": campaign_id, "entry": row.number, "touched": touched, **columns})
    if rows:
        store.connection.execute(UPDATE_ENTRY, rows)


def clear_unsent_posts(store: Transaction, campaign_id: int, user: int) -> None:
    store.flush()
    for post in store.outbox.waiting(campaign_id).posts:
        if (document := _without_id(post.document, user)) != post.document:
            key = (outbox.c.campaign_id == campaign_id, outbox.c.number == post.number)
            store.connection.execute(outbox.update().where(*key).values(document=document))


def _owner(part: Records[Any], number: int, record: Any) -> int | None:
    return number if part.user == KEY else getattr(record, part.user) if part.user else None


def _mentions(column: sa.ColumnElement[Any], user: int) -> sa.ColumnElement[bool]:
    return sa.cast(column, sa.Text).contains(str(user))


def _names(record: object, user: int) -> bool:
    return str(user).encode() in to_json(to_document(record))


def _images_without(
    before: Mapping[str, Any], user: int, their_characters: Collection[int]
) -> dict[str, Any]:
    kept: dict[str, Any] = {}
    for name, image in before.items():
        kind, _, number = name.partition(":")
        part = BY_NAME.get(kind)
        if part and part.user == KEY and int(number) == user:
            continue
        if (kind == "question" or (part and part.user not in (None, KEY))) and _without_id(
            image, user
        ) != image:
            kept[name] = None
        elif (
            kind == "character" and image and (int(number) in their_characters or image.get("owner") == user)
        ):
            kept[name] = _without_notes(image)
        else:
            kept[name] = image
    return kept


def _without_notes(image: dict[str, Any]) -> dict[str, Any]:
    if is_changes(image):
        return {CHANGES: [change for change in image[CHANGES] if change[0] != _NOTES]}
    return {**image, "sheet": {name: value for name, value in image["sheet"].items() if name != "notes"}}


def _without_id(value: Any, user: int) -> Any:
    """Replace an id throughout a document. Discord's ids are too long to be met by chance."""
    match value:
        case dict():
            return {
                _without_id(key, user): None if key in _ROLES and held == user else _without_id(held, user)
                for key, held in value.items()
            }
        case [[str(role)], held] if role in _ROLES and held == user:  # a change, as in json_changes.py
            return [[role], None]
        case list():
            return [_without_id(held, user) for held in value]
        case str():
            return value.replace(str(user), str(FORGOTTEN))
    return FORGOTTEN if value == user else value
