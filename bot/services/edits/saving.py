"""The one way in which a command ends that makes or changes sheets."""

from collections.abc import Sequence
from dataclasses import replace

from bot.services.core import CampaignDraft, Reply, record
from bot.services.edits import approval
from bot.services.edits.applying import SheetEdit, apply_edits
from bot.storage.records import Kind, Secrecy
from rules.core.phrases import say


def save(draft: CampaignDraft, edits: Sequence[SheetEdit], kind: Kind = Kind.SHEET) -> Reply:
    real = [edit for edit in edits if edit.new != edit.stored]
    is_all = not draft.scene.events  # the caller has announced nothing else, such as a new owner
    if not real and is_all:
        draft.scene.notes.insert(0, say("sheet-unchanged", who=tuple(edit.new.who for edit in edits)))
    if approval.is_needed(draft, real):
        approval.hold(draft, real)
        return record(draft, kind, involved=[edit.stored.id for edit in real if edit.stored])
    subjects = apply_edits(draft, real)
    involved = [character.id for character in subjects]
    if not (real and is_all and all(edit.only_notes for edit in real)):
        return record(draft, kind, involved=involved)
    reply = record(draft, kind, involved=involved, secrecy=Secrecy.HIDDEN)
    saved = draft.context.tell("sheet-notes-saved", who=tuple(character.who for character in subjects))
    return replace(reply, private=[*saved.private, *reply.private[1:]])
