"""Dice that anyone can recompute once a key is revealed. docs/library.md has the recipe."""

import hashlib
import hmac

from rules.core.rolling import Slot

_RANGE = 1 << 256


def commitment(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


def draw(key: bytes, slot: Slot, sides: int) -> int:
    """Return the slot's number, from 0 to `sides` - 1."""
    # Digests past the last whole multiple of `sides` would favour the low faces.
    unbiased = _RANGE - _RANGE % sides
    slot_text = f"{slot.origin}|{slot.actor}|{slot.target}|{slot.purpose}|{slot.position}"
    attempt = 0
    while (number := _digest(key, f"{slot_text}|{attempt}")) >= unbiased:
        attempt += 1
    return number % sides


def _digest(key: bytes, text: str) -> int:
    return int.from_bytes(hmac.digest(key, text.encode(), "sha256"))
