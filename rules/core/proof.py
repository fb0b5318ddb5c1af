"""Dice that anyone can recompute once a key is revealed. docs/verification.md has the recipe."""

import hashlib
import hmac
from itertools import count

from rules.core.chance import Slot

_RANGE = 1 << 256


def commitment(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


def draw(key: bytes, slot: Slot, sides: int) -> int:
    """A number from 0 to `sides` - 1."""
    # Digests past the last whole multiple of `sides` would favour the low faces.
    unbiased = _RANGE - _RANGE % sides
    place = f"{slot.origin}|{slot.actor}|{slot.target}|{slot.purpose}|{slot.position}"
    digests = (hmac.digest(key, f"{place}|{attempt}".encode(), "sha256") for attempt in count())
    return next(number for number in map(int.from_bytes, digests) if number < unbiased) % sides
