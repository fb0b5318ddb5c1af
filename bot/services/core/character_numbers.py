"""Give characters ids, and copies of an NPC numbers, from which players cannot count the secret ones."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import count

from bot.services.core.roster import in_group, numbered_name, split_numbered_name
from bot.storage.model.audiences import Numbering
from bot.storage.model.records import Campaign

_FIRST_SECRET_ID = 1_000_000
_EPOCH = 1_767_225_600  # the start of 2026


def take_id(campaign: Campaign, now: float, *, secret: bool) -> tuple[Campaign, int]:
    """Take the next open id, or a secret one. Secret ids follow the clock, so they have gaps anyway."""
    if not secret:
        return replace(campaign, last_character=campaign.last_character + 1), campaign.last_character + 1
    runs = campaign.secret_characters
    by_clock = _FIRST_SECRET_ID + max(0, int(now) - _EPOCH) // 60
    number = max(by_clock, *(first + run.length for first, run in runs.items()), campaign.last_character + 1)
    return replace(campaign, secret_characters=Numbering(runs).with_secret(number)), number


def make_room(
    campaign: Campaign, stem: str, copies: int, unknown: Collection[int]
) -> tuple[list[str], dict[int, str]]:
    """Return names for new copies that follow the known ones, and new names for unknown NPCs in the way."""
    numbers = _group(campaign, stem)
    last = max((number for character, number in numbers.items() if character not in unknown), default=0)
    wanted = range(last + 1, last + 1 + copies)
    in_the_way = sorted(
        (character for character in numbers if numbers[character] in wanted), key=numbers.__getitem__
    )
    free = count(max([*numbers.values(), *wanted]) + 1)
    renamed = {character: numbered_name(stem, next(free)) for character in in_the_way}
    return [numbered_name(stem, number) for number in wanted], renamed


def close_gaps(campaign: Campaign, appeared: Iterable[int], unknown: Collection[int]) -> dict[int, str]:
    """Return new names that give NPCs who have just appeared the lower numbers of those still unknown."""
    names = {number: campaign.members[number].character.name for number in appeared}
    renamed = {}
    for stem in {parts[0] for name in names.values() if (parts := split_numbered_name(name))}:
        numbers = _group(campaign, stem)
        ordered = sorted(numbers, key=numbers.__getitem__)
        newcomers = [character for character in ordered if character in names]
        pool = [character for character in ordered if character in names or character in unknown]
        lowest = pool[: len(newcomers)]
        too_high = [character for character in newcomers if character not in lowest]
        too_low = [character for character in lowest if character not in newcomers]
        for newcomer, other in zip(too_high, too_low, strict=True):
            renamed[newcomer] = numbered_name(stem, numbers[other])
            renamed[other] = numbered_name(stem, numbers[newcomer])
    return renamed


def with_names(campaign: Campaign, names: dict[int, str]) -> Campaign:
    renamed = {
        number: replace(member, character=replace(member.character, name=name))
        for number, name in names.items()
        for member in [campaign.members[number]]
    }
    return replace(campaign, members={**campaign.members, **renamed})


def _group(campaign: Campaign, stem: str) -> dict[int, int]:
    """Return the number in each member's name, by id."""
    return {
        number: parts[1]
        for number, member in campaign.members.items()
        if in_group(member.character.name, stem) and (parts := split_numbered_name(member.character.name))
    }
