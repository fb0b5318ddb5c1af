"""Put new and changed sheets into a draft, and announce the differences."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from bot.services.core import CampaignDraft
from bot.services.core.draft import Announced
from rules.engine.maximum_health import falls_by_lower_maximum, kept_dying
from rules.sheets.changes import describe_changes, without_notes
from rules.sheets.validation import sheet_warnings
from rules.text.phrases import Phrase, Secret, say

_LINES_TOGETHER = 8  # Details breaks its pages only between announcements


@dataclass(frozen=True)
class SheetEdit:
    new: Any
    stored: Any | None = None  # None for a new character
    owner: int | None = None  # of a new one
    chosen: bool = False  # a new one becomes its owner's active character

    @property
    def only_notes(self) -> bool:
        return self.stored is not None and without_notes(self.new) == without_notes(self.stored)


def apply_edits(draft: CampaignDraft, edits: Sequence[SheetEdit]) -> list[Any]:
    """Apply the edits and return the characters, the new ones with their ids."""
    for edit in edits:
        if edit.stored:
            _update_character(draft, edit)
    draft.require_unique_names()
    newcomers = [edit for edit in edits if not edit.stored]
    added = _add_characters(draft, newcomers) if newcomers else []
    return [*(edit.new for edit in edits if edit.stored), *added]


def is_fatal(draft: CampaignDraft, edit: SheetEdit) -> bool:
    """Return whether the edit lowers a wounded character's maximum so far that no health is left."""
    game, settings = draft.game, draft.scene.settings
    return edit.stored is not None and falls_by_lower_maximum(game, edit.stored, edit.new, settings)


def make_active_character(draft: CampaignDraft, character: Any) -> None:
    """Make a character its owner's active one."""
    members = draft.campaign.members
    owner = members[character.id].owner
    own = [number for number, member in members.items() if member.owner == owner and not member.archived]
    for number in own:
        if members[number].active != (number == character.id):
            draft.update_member(number, active=number == character.id)


def announce_lines(
    draft: CampaignDraft, key: str, character: Any, lines: Sequence[Phrase], *, secret: bool
) -> None:
    first, *rest = [
        tuple(lines[start : start + _LINES_TOGETHER]) for start in range(0, len(lines), _LINES_TOGETHER)
    ] or [()]
    draft.announce(key, who=character.who, changes=Secret(first) if secret else first)
    for more in rest:
        line = Announced(say("sheet-more-lines", who=character.who, changes=more))
        draft.scene.events.append(Secret(line) if secret else line)


def _update_character(draft: CampaignDraft, edit: SheetEdit) -> None:
    stored: Any = edit.stored
    new = kept_dying(draft.game, stored, edit.new, draft.scene.settings)
    draft.update_member(new.id, character=new)
    if edit.only_notes:
        draft.scene.events.append(Secret(Announced(say("sheet-notes-changed", who=new.who))))
        return
    secret = new.npc or stored.npc
    announce_lines(draft, "sheet-changed", new, describe_changes(draft.game, stored, new), secret=secret)
    if is_fatal(draft, edit):
        draft.announce("lower-maximum-fell", who=new.who, dies=new.dead)
    old_warnings = sheet_warnings(draft.game, stored, draft.scene.settings)
    _warn(draft, new, already_shown=old_warnings)


def _add_characters(draft: CampaignDraft, edits: Sequence[SheetEdit]) -> list[Any]:
    """Add new characters. Players learn only the number of new NPCs, and nothing of hidden ones."""
    added = draft.add_characters([edit.new for edit in edits], edits[0].owner)
    if players := tuple(new.who for new in added if not new.npc):
        draft.announce("sheets-added", who=players)
    if npcs := tuple(new.who for new in added if new.npc and not new.hidden):
        draft.announce("npcs-added", count=len(npcs), who=Secret(npcs))
    if hidden := tuple(new.who for new in added if new.hidden):
        draft.announce("sheets-added-hidden", who=hidden)
    for edit, character in zip(edits, added, strict=True):
        _warn(draft, character)
        if edit.chosen and _owner_has_others(draft, character):
            make_active_character(draft, character)
            if edit.owner == draft.caller.user:
                draft.scene.note(say("sheet-new-is-chosen", who=character.who))
    return added


def _owner_has_others(draft: CampaignDraft, character: Any) -> bool:
    owner = draft.campaign.members[character.id].owner
    return any(member.owner == owner and not member.archived for member in draft.start.members.values())


def _warn(draft: CampaignDraft, character: Any, already_shown: Sequence[Phrase] = ()) -> None:
    current = sheet_warnings(draft.game, character, draft.scene.settings)
    if found := tuple(warning for warning in current if warning not in already_shown):
        draft.announce_of(character, "sheet-warnings", who=character.who, warnings=found)
