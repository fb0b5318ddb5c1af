"""What of a sheet is the GM's."""

from dataclasses import replace
from typing import Any

from bot.services.core import CampaignDraft, Roster
from rules.core.character import TABLE_FIELDS
from rules.sheets.schema import GM_NOTES, sheet_shape
from rules.sheets.validation import vet
from rules.text.phrases import Refusal, Term, say

GM_FIELDS = ("npc", "hidden", "fixed", "state", GM_NOTES)


def owned(roster: Roster, character: Any) -> Any:
    if not roster.owns(character):
        raise Refusal("not-your-character", who=character.who)
    return character


def own_character(draft: CampaignDraft, name: str | None) -> Any:
    """The named character, or the caller's active one. To play for someone who is away is not to own them."""
    roster = draft.roster()
    return owned(roster, roster.actor(name))


def as_known(character: Any, *, to_gm: bool) -> Any:
    """What an export, a form or a comparison may start from."""
    return character if to_gm else replace(character, gm_notes=None)


def as_allowed(draft: CampaignDraft, new: Any, stored: Any | None) -> Any:
    """A player's sheet with the GM's fields as they are stored, or at their defaults. They are told so."""
    game, settings = draft.game, draft.scene.settings
    if stored:
        new = replace(new, **{name: getattr(stored, name) for name in TABLE_FIELDS})
    if draft.context.is_gm:
        return new
    slots = [slot for slot in sheet_shape(game).slots.values() if slot.id in GM_FIELDS]
    kept = {slot.id: getattr(stored, slot.id) if stored else slot.default for slot in slots}
    allowed = vet(game, replace(new, **kept), settings)
    # Against the GM's real notes, the reply would tell a player whether a guess at them was right.
    known = as_known(allowed, to_gm=False)
    if ignored := [name for name in kept if getattr(new, name) != getattr(known, name)]:
        draft.scene.note(say("gm-fields-kept", fields=tuple(Term("field", name) for name in ignored)))
    return allowed
