"""Before-images: the parts of a campaign that an entry changed, as they were. Undo puts them back.

A part is named `character:3`, `fighter:3`, or as in parts.py: `question:7`, `clock`.
Its image is None if it did not exist. A character's state in a fight is a part of its own, so that
ending a turn does not count as touching their wounds.

A large character or record is stored as `{CHANGES: [...]}`: what turns the part as the entry left it into the
part as it was. `images_before` makes such images whole.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from operator import attrgetter
from typing import Any

from pydantic_core import to_json

from bot.storage.model.audiences import KnownIn
from bot.storage.model.documents import from_document, to_document
from bot.storage.model.json_changes import changes_between, with_changes
from bot.storage.model.parts import BY_NAME, FIELDS, KEY, RECORDS
from bot.storage.model.records import Campaign, Entry, Member
from bot.storage.queries.journal import Journal
from bot.storage.queries.saving import differences
from rules.core.character import Fighter

CHANGES = "$changes"

_FIELD_VALUES = {part: attrgetter(*names) for part, names in FIELDS.items()}
_LARGE_IMAGE = 2000  # bytes of JSON
_ENTRIES_AT_ONCE = 200


def changed_parts(before: Campaign, after: Campaign) -> Iterator[str]:
    for number, old, new in differences(before.members, after.members):
        if not (old and new) or _undo_key(old) != _undo_key(new):
            yield f"character:{number}"
        if not (old and new) or old.character.fighter != new.character.fighter:
            yield f"fighter:{number}"
    for spec in RECORDS:
        for number, was, now in differences(spec.of(before), spec.of(after)):
            if spec.undo_key and (was is None or now is None or spec.undo_key(was) != spec.undo_key(now)):
                yield f"{spec.name}:{number}"
    yield from (part for part, values in _FIELD_VALUES.items() if values(before) != values(after))


def changed_fights(before: Campaign, after: Campaign) -> set[int]:
    """Return the channels of the fights that changed, or one of whose members did."""
    members = (member for _, *pair in differences(before.members, after.members) for member in pair if member)
    return {
        *(channel for channel, _, _ in differences(before.fights, after.fights)),
        *(member.character.fighter.fight for member in members if member.character.fighter),
    }


def take_images(campaign: Campaign, parts: Iterable[str]) -> dict[str, Any]:
    return {part: _image(campaign, part) for part in parts}


def entry_images(before: Campaign, after: Campaign, parts: Iterable[str]) -> dict[str, Any]:
    """Take the images that an entry stores, each as its changes where those are shorter."""
    images = take_images(before, parts)
    for part, image in images.items():
        if not (may_be_changes(part) and (size := len(to_json(image))) > _LARGE_IMAGE):
            continue
        if (later := _image(after, part)) is not None and _is_wholly_journalled(after, part):
            changes = list(changes_between(later, image))
            if len(to_json(changes)) < size:
                images[part] = {CHANGES: changes}
    return images


def may_be_changes(part: str) -> bool:
    """Say whether a part's images can be stored as changes, which an import must not have to rewrite."""
    kind = part.partition(":")[0]
    spec = BY_NAME.get(kind)
    return kind == "character" or bool(
        spec and spec.exported and spec.channel in (None, KEY) and spec.kind is not KnownIn
    )


def is_changes(image: Any) -> bool:
    return isinstance(image, dict) and CHANGES in image


def images_before(campaign: Campaign, journal: Journal, entries: Mapping[str, Entry]) -> dict[str, Any]:
    """Return each part's whole image from before its entry. `campaign` is as the journal's end left it."""
    images = {part: entry.before[part] for part, entry in entries.items()}
    first = {part: entries[part].number for part, image in images.items() if is_changes(image)}
    if not first:
        return images
    images |= take_images(campaign, first)
    # Undone entries and their undoings count too: each one's changes start from what the next one found.
    numbers = [
        trace.number
        for trace in reversed(journal.traces_after(min(first.values()) - 1))
        if any(part in first and trace.number >= first[part] for part in trace.touched)
    ]
    for start in range(0, len(numbers), _ENTRIES_AT_ONCE):
        for entry in reversed(journal.get_many(numbers[start : start + _ENTRIES_AT_ONCE])):
            for part in entry.before.keys() & first.keys():
                if entry.number >= first[part]:
                    images[part] = earlier_image(images[part], entry.before[part])
    return images


def earlier_image(later: Any, stored: Any) -> Any:
    """Return the whole image that an entry stored, given the part as that entry left it."""
    return with_changes(later, stored[CHANGES]) if is_changes(stored) else stored


def tracks_turns(part: str) -> bool:
    """Say whether the part only tracks turns in a fight."""
    return part.startswith(("fighter:", "fight:"))


def restore(campaign: Campaign, saved: Mapping[str, Any], now: float) -> Campaign:
    # The campaign's own fields come first, since they say what game its characters belong to.
    campaign = replace(
        campaign, **{name: value for part in FIELDS for name, value in saved.get(part, {}).items()}
    )
    members = dict(campaign.members)
    changed: dict[str, Any] = {"members": members}
    # Sorted, so that a character is back before their state in a fight is.
    for part, image in sorted(saved.items()):
        kind, _, number = part.partition(":")
        if kind == "character":
            _restore_member(members, int(number), image, campaign.game.character_type)
        elif kind == "fighter" and (member := members.get(int(number))):
            fighter = image and from_document(Fighter, image)
            members[int(number)] = replace(member, character=replace(member.character, fighter=fighter))
        elif spec := BY_NAME.get(kind):
            records = changed.setdefault(spec.field, dict(spec.of(campaign)))
            records.pop(int(number), None)
            if image is not None:
                records[int(number)] = spec.on_restore(from_document(spec.kind, image), now)
    return replace(campaign, **changed)


def _image(campaign: Campaign, part: str) -> Any:
    kind, _, number = part.partition(":")
    if kind in FIELDS:
        return {name: getattr(campaign, name) for name in FIELDS[kind]}
    if spec := BY_NAME.get(kind):
        record = spec.of(campaign).get(int(number))
        return None if record is None else to_document(record)
    if (member := campaign.members.get(int(number))) is None:
        return None
    if kind == "fighter":
        return member.character.fighter and to_document(member.character.fighter)
    sheet = to_document(member.character)
    sheet.pop("fighter", None)
    return {"sheet": sheet, "owner": member.owner, "archived": member.archived}


def _is_wholly_journalled(campaign: Campaign, part: str) -> bool:
    kind, _, number = part.partition(":")
    if (spec := BY_NAME.get(kind)) is None:
        return True
    record = spec.of(campaign)[int(number)]
    return spec.undo_key is not None and spec.undo_key(record) is record


def _undo_key(member: Member) -> tuple[Any, ...]:
    return {**vars(member.character), "fighter": None}, member.owner, member.archived


def _restore_member(members: dict[int, Member], number: int, image: Any, character_type: type) -> None:
    current = members.get(number)
    if image is None:
        members.pop(number, None)
        return
    character: Any = replace(
        from_document(character_type, image["sheet"]), fighter=current.character.fighter if current else None
    )
    active = current is not None and current.active and current.owner == image["owner"]
    members[number] = Member(character, image["owner"], active, image["archived"])
