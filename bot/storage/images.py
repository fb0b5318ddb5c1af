"""Before-images: the parts of a campaign that an entry changed, as they were. Undo puts them back.

A part is named `character:3`, `fighter:3`, `fight:<channel>`, `question:7`, `clock`, `settings` or `texts`.
Its image is None if it did not exist. A character's place in a fight is a part of its own, so that
ending a turn does not count as touching their wounds.
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from bot.storage.documents import from_document, to_document
from bot.storage.records import Campaign, FightRecord, Member, OpenQuestion
from bot.storage.saving import differences
from rules.core.character import Fighter

_WHOLE = {"clock": ("clock",), "settings": ("name", "language", "settings"), "texts": ("texts",)}


def changed_parts(before: Campaign, after: Campaign) -> Iterator[str]:
    for number, old, new in differences(before.members, after.members):
        if not (old and new) or _essence(old) != _essence(new):
            yield f"character:{number}"
        if not (old and new) or old.character.fighter != new.character.fighter:
            yield f"fighter:{number}"
    for channel, record, current in differences(before.fights, after.fights):
        if not (record and current and record.fight == current.fight):
            yield f"fight:{channel}"
    for number, _, _ in differences(before.questions, after.questions):
        yield f"question:{number}"
    for part, names in _WHOLE.items():
        if any(getattr(before, name) != getattr(after, name) for name in names):
            yield part


def images(campaign: Campaign, parts: Iterable[str]) -> dict[str, Any]:
    return {part: _image(campaign, part) for part in parts}


def is_turn_keeping(part: str) -> bool:
    return part.startswith(("fighter:", "fight:"))


def restore(campaign: Campaign, taken: Mapping[str, Any], now: float) -> Campaign:
    """A wait that comes back starts afresh, so that its deadline has not already passed."""
    members, fights, questions = dict(campaign.members), dict(campaign.fights), dict(campaign.questions)
    whole: dict[str, Any] = {}
    # Sorted, so that a character is back before their place in a fight is.
    for part, image in sorted(taken.items()):
        kind, _, number = part.partition(":")
        if kind in _WHOLE:
            whole.update(image)
        elif kind == "character":
            _restore_member(members, int(number), image, campaign.game.character_type)
        elif kind == "fighter" and (member := members.get(int(number))):
            fighter = image and from_document(Fighter, image)
            members[int(number)] = replace(member, character=replace(member.character, fighter=fighter))
        elif kind == "fight":
            _restore_wait(fights, int(number), image and from_document(FightRecord, image), now)
        elif kind == "question":
            _restore_wait(questions, int(number), image and from_document(OpenQuestion, image), now)
    return replace(campaign, members=members, fights=fights, questions=questions, **whole)


def _image(campaign: Campaign, part: str) -> Any:
    kind, _, number = part.partition(":")
    if kind in _WHOLE:
        return {name: getattr(campaign, name) for name in _WHOLE[kind]}
    if kind in ("fight", "question"):
        record = (campaign.fights if kind == "fight" else campaign.questions).get(int(number))
        return record and to_document(record)
    if (member := campaign.members.get(int(number))) is None:
        return None
    if kind == "fighter":
        return member.character.fighter and to_document(member.character.fighter)
    sheet = to_document(member.character)
    sheet.pop("fighter", None)
    return {"sheet": sheet, "owner": member.owner, "archived": member.archived}


def _essence(member: Member) -> tuple[Any, ...]:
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


def _restore_wait(records: dict[int, Any], key: int, record: Any, now: float) -> None:
    if record is None:
        records.pop(key, None)
    else:
        records[key] = replace(record, since=now, reminded=False)
