"""Suggest what to write instead of a key that a sheet does not have."""

from rules.sheets.lines.splitting import find_slot, misspelt_slot
from rules.sheets.schema import DERIVED, Keyed, MapOf, Record, Slot, keyed_option
from rules.text.phrases import Phrase, say

_MAX_EXAMPLES = 8


def suggest_key(shape: Keyed, key: str) -> Phrase:
    if isinstance(shape, Record):
        homes = tuple(slot.label for slot in shape.slots.values() if _holds_key(slot, key))
        if homes:
            return say("sheet-key-misplaced", homes=homes)
    if near := misspelt_slot(shape, key):
        return say("sheet-key-near", suggestion=near.label)
    if isinstance(shape, MapOf) and shape.key.kind == "skill":
        return say("sheet-skill-unknown")
    labels = (slot.label for slot in shape.keys.values() if slot.id not in (DERIVED, "npc", "hidden"))
    takes_notes = isinstance(shape, Record) and shape.whole_sheet
    known = tuple(dict.fromkeys(labels))[:_MAX_EXAMPLES]
    return say("sheet-key-unknown", takes_notes=takes_notes, known=known)


def _holds_key(slot: Slot, key: str) -> bool:
    inner = keyed_option(slot.shape)
    return inner is not None and find_slot(inner, key) is not None
