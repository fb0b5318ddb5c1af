"""The committed keys that a campaign's dice come from."""

import hmac
import re
import secrets
from dataclasses import replace

from bot.storage.model.records import Campaign, DiceKey
from rules.core import keyed_dice
from rules.core.rolling import Draw

_KEY_BYTES = 32
_COUNTED = re.compile(r"([^/]+/|timer-).+")


def with_new_key(campaign: Campaign, *, hidden: bool) -> Campaign:
    """Add a key that is used from the next entry on."""
    secret = secrets.token_bytes(_KEY_BYTES)
    key = DiceKey(
        hidden=hidden,
        first_entry=campaign.last_entry + 1,
        commitment=keyed_dice.commitment(secret),
        secret=secret.hex(),
    )
    return replace(campaign, keys={**campaign.keys, max(campaign.keys, default=0) + 1: key})


def with_new_keys(campaign: Campaign) -> Campaign:
    return with_new_key(with_new_key(campaign, hidden=False), hidden=True)


def current_key(campaign: Campaign, *, hidden: bool) -> DiceKey:
    return campaign.keys[max(number for number, key in campaign.keys.items() if key.hidden == hidden)]


def dice_origin(campaign: Campaign, origin: str) -> str:
    """Return the origin of a command's dice, which everyone reads in the dice file.

    What follows a message's id or `timer-` may count secret entries, so it is replaced by a digest.
    """
    if not (campaign.keys and (found := _COUNTED.fullmatch(origin))):
        return origin
    secret = bytes.fromhex(current_key(campaign, hidden=True).secret or "")
    return found[1] + hmac.digest(secret, origin.encode(), "sha256")[:8].hex()


def keyed_draw(campaign: Campaign) -> Draw:
    latest = {key.hidden: key.secret or "" for _, key in sorted(campaign.keys.items())}
    return lambda slot, sides: keyed_dice.draw(bytes.fromhex(latest[slot.hidden]), slot, sides)
