"""Give out the ids of characters. Players can read ids, so those must not count what was made in secret."""

from dataclasses import replace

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
