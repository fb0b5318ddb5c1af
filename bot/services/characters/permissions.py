"""Which sheets and fields a player may see and change."""

from dataclasses import replace
from typing import Any

from bot.services.core import CampaignDraft, Roster
from rules.core.character import ENGINE_FIELDS
from rules.sheets.schema import GM_NOTES, sheet_shape
from rules.sheets.validation import validate_character
from rules.text.phrases import Refusal, Term, say

GM_FIELDS = ("npc", "hidden", "fixed", "state", GM_NOTES)


def require_owned(roster: Roster, character: Any) -> Any:
    if not roster.owns(character):
        raise Refusal("not-your-character", who=character.who)
    return character


def own_character(draft: CampaignDraft, name: str | None) -> Any:
    """Find the named character or the caller's active one. A delegate does not own them."""
    roster = draft.roster()
    return require_owned(roster, roster.actor(name))


def without_gm_notes(character: Any, *, to_gm: bool) -> Any:
    """Remove the GM's notes and the secret lengths of conditions from a sheet, unless it is for a GM."""
    if to_gm:
        return character
    conditions = tuple(
        replace(held, rounds=None, seconds=None) if held.secret_length else held
        for held in character.state.conditions
    )
    return replace(character.with_conditions(conditions), gm_notes=None)


def keep_gm_fields(draft: CampaignDraft, new: Any, stored: Any | None) -> Any:
    """Reset the GM's fields in a player's sheet to their stored or default values, and tell the player."""
    game, settings = draft.game, draft.scene.settings
    if stored:
        new = replace(new, **{name: getattr(stored, name) for name in ENGINE_FIELDS})
    if draft.context.is_gm:
        return new
    slots = [slot for slot in sheet_shape(game).slots.values() if slot.id in GM_FIELDS]
    gm_values = {slot.id: getattr(stored, slot.id) if stored else slot.default for slot in slots}
    allowed = validate_character(game, replace(new, **gm_values), settings)
    # Comparing with the GM's real notes would tell a player whether a guess at them was right.
    known = without_gm_notes(allowed, to_gm=False)
    if ignored := [name for name in gm_values if getattr(new, name) != getattr(known, name)]:
        draft.scene.note(say("gm-fields-kept", fields=tuple(Term("field", name) for name in ignored)))
    return allowed
