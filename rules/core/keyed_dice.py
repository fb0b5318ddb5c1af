"""Dice that anyone can recompute once a key is revealed. docs/verification.md has the recipe."""

import hashlib
import hmac
from functools import lru_cache

from rules.core.rolling import Slot

_RANGE = 1 << 256


def commitment(key: bytes) -> str:
    return hashlib.sha256(key).hexdigest()


def draw(key: bytes, slot: Slot, sides: int) -> int:
    """A number from 0 to `sides` - 1."""
    # Digests past the last whole multiple of `sides` would favour the low faces.
    unbiased = _RANGE - _RANGE % sides
    place = f"{slot.origin}|{slot.actor}|{slot.target}|{slot.purpose}|{slot.position}"
    attempt = 0
    while (number := _digest(key, f"{place}|{attempt}")) >= unbiased:
        attempt += 1
    return number % sides


def _digest(key: bytes, text: str) -> int:
    keyed = _keyed(key).copy()
    keyed.update(text.encode())
    return int.from_bytes(keyed.digest())


@lru_cache(maxsize=64)
def _keyed(key: bytes) -> hmac.HMAC:
    """Taking up a key costs more than a digest does."""
    return hmac.new(key, digestmod="sha256")
