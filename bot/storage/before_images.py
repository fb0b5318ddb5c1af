"""Before-images: the parts of a campaign that an entry changed, as they were. Undo puts them back.

A part is named `character:3`, `fighter:3`, or as in parts.py: `question:7`, `clock`.
Its image is None if it did not exist. A character's state in a fight is a part of its own, so that
ending a turn does not count as touching their wounds.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from bot.storage.model.documents import from_document, to_document
from bot.storage.model.parts import BY_NAME, FIELDS, RECORDS
from bot.storage.model.records import Campaign, Member
from bot.storage.queries.saving import differences
from rules.core.character import Fighter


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
    yield from (part for part in FIELDS if _image(before, part) != _image(after, part))


def take_images(campaign: Campaign, parts: Iterable[str]) -> dict[str, Any]:
    return {part: _image(campaign, part) for part in parts}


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
