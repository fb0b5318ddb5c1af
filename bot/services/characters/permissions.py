"""What of a sheet is the GM's, and how a change to one is announced."""

from dataclasses import MISSING, fields, replace
from typing import Any

from bot.services.core import CampaignDraft
from rules.core.character import TABLE_FIELDS
from rules.core.phrases import Term, say
from rules.sheets.changes import changes

GM_FIELDS = ("npc", "hidden", "fixed", "state")


def as_allowed(
    draft: CampaignDraft, new: Any, stored: Any | None, given: frozenset[str] = frozenset()
) -> Any:
    """A player's sheet with the GM's fields as they are stored, or at their defaults. They are told so."""
    if draft.context.is_gm:
        return new
    defaults = {
        field.name: field.default if field.default_factory is MISSING else field.default_factory()
        for field in fields(new)
        if field.name in GM_FIELDS
    }
    kept = {name: getattr(stored, name) if stored else default for name, default in defaults.items()}
    if ignored := [name for name in kept if getattr(new, name) != kept[name] or (stored and name in given)]:
        draft.scene.note(say("gm-fields-kept", fields=tuple(Term("field", name) for name in ignored)))
    return draft.game.vet(replace(new, **kept), draft.scene.settings)


def rewrite(draft: CampaignDraft, stored: Any, new: Any) -> None:
    """Put a new sheet in a stored one's place, and say what differs."""
    new = replace(new, **{name: getattr(stored, name) for name in TABLE_FIELDS})
    if new == stored:
        return
    draft.update_member(stored.id, character=new)
    draft.require_unique_names()
    differing = changes(draft.game, stored, new)
    draft.announce(
        "sheet-changed",
        who=new.who,
        changes=stored.secret(differing) if stored.npc else new.secret(differing),
    )
    warn(draft, new)


def warn(draft: CampaignDraft, character: Any) -> None:
    if warnings := tuple(draft.game.warnings(character, draft.scene.settings)):
        draft.announce_of(character, "sheet-warnings", who=character.who, warnings=warnings)


def welcome(draft: CampaignDraft, characters: list[Any], owner: int | None) -> None:
    """Enrol new characters. Players learn only that there are new NPCs, so an ambush stays one."""
    added = draft.enrol(characters, owner)
    if players := tuple(character.who for character in added if not character.npc):
        draft.announce("sheets-added", who=players)
    if npcs := [character for character in added if character.npc]:
        draft.announce("npcs-added", count=len(npcs), who=npcs[0].secret(tuple(npc.who for npc in npcs)))
    for character in added:
        warn(draft, character)
