"""Finish a command that creates or changes sheets."""

from collections.abc import Sequence
from dataclasses import replace

from bot.services.core import CampaignDraft, Reply, record
from bot.services.edits import approval
from bot.services.edits.applying import SheetEdit
from bot.services.edits.new_things import announce_written_in, suggest_entries
from bot.storage.model.records import Kind, Secrecy
from rules.text.phrases import Phrase, Refusal, say

MOST_OWN_CHARACTERS = 20


def save(
    draft: CampaignDraft, edits: Sequence[SheetEdit], kind: Kind = Kind.SHEET, remarks: Sequence[Phrase] = ()
) -> Reply:
    """Apply the edits or hold them for approval. `remarks` end the post, or are private if there is none."""
    _require_room(draft, sum(edit.stored is None for edit in edits))
    changed = [edit for edit in edits if edit.new != edit.stored]
    only_edits = not draft.scene.events  # the caller has announced nothing else, such as a new owner
    if not changed and only_edits:
        draft.scene.notes.insert(0, say("sheet-unchanged", who=tuple(edit.new.who for edit in edits)))
    if approval.is_needed(draft, changed):
        approval.hold_for_approval(draft, changed)
        subjects = [edit.stored for edit in changed if edit.stored]
    else:
        subjects = approval.apply_or_ask(draft, changed, ask_gm=draft.context.is_gm)
    for edit in changed:
        announce_written_in(draft, edit)
    suggest_entries(draft, changed)
    is_silent = only_edits and all(edit.only_notes for edit in changed)
    for remark in remarks:
        if is_silent:
            draft.scene.note(remark)
        else:
            draft.announce(remark.key, **remark.args)
    involved = [character.id for character in subjects]
    if not (changed and is_silent):
        return record(draft, kind, involved=involved)
    reply = record(draft, kind, involved=involved, secrecy=Secrecy.HIDDEN)
    who = tuple(character.who for character in subjects)
    saved = draft.context.private_reply("sheet-notes-saved", who=who)
    return replace(reply, private=[*saved.private, *reply.private[1:]])


def _require_room(draft: CampaignDraft, new: int) -> None:
    """Keep one player from filling the campaign. Archived characters count, since they take room too."""
    count = new + sum(member.owner == draft.caller.user for member in draft.start.members.values())
    if new and count > MOST_OWN_CHARACTERS and not draft.context.is_gm:
        raise Refusal("too-many-own-characters", count=count, limit=MOST_OWN_CHARACTERS)
