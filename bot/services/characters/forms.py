"""/sheet new and edit: forms for a phone, and single fields."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from bot.services.characters.permissions import GM_FIELDS, as_allowed, rewrite, welcome
from bot.services.core import CallContext, CampaignDraft, Reply, record
from bot.storage.records import Kind
from bot.text.cards import Box, Form, route
from rules.core.phrases import Refusal, Term
from rules.sheets.editing import set_field
from rules.sheets.forms import form_boxes, read_form

NEW_PLAYER, NEW_NPC = 0, -1
_BOX_LENGTH = 4000


def new_form(context: CallContext, *, npc: bool) -> Reply:
    if npc:
        context.require_gm()
    return form(context, NEW_NPC if npc else NEW_PLAYER)


def form(context: CallContext, subject: int, typed_before: Sequence[str] = ()) -> Reply:
    """`subject` is a character, or one of the two kinds of new one."""
    draft, renderer = CampaignDraft(context), context.plain_renderer
    stored = _stored(draft, subject)
    boxes = [
        Box(renderer("form-name"), stored.name if stored else "", required=True),
        *(
            Box(box.label, box.text, box.placeholder, long=True)
            for box in form_boxes(draft.game, stored, context.caller.language)
        ),
    ]
    if any(len(box.text) > _BOX_LENGTH for box in boxes):
        raise Refusal("sheet-too-long-for-form")
    boxes[: len(typed_before)] = [
        replace(box, text=text) for box, text in zip(boxes, typed_before, strict=False)
    ]
    title = renderer("form-title", who=stored.who if stored else None)
    return Reply(
        form=Form(title, route("sheet", draft.start.id, subject, _fingerprint(draft, stored)), boxes)
    )


def submit(context: CallContext, subject: int, fingerprint: str, texts: Sequence[str]) -> Reply:
    draft = CampaignDraft(context)
    stored = _stored(draft, subject)
    # Saving would quietly take back what changed meanwhile, such as armour worn by a hit.
    if fingerprint != _fingerprint(draft, stored):
        raise Refusal("sheet-changed-meanwhile")
    typed = read_form(draft.game, texts[0], texts[1:], stored, draft.scene.settings)
    new = as_allowed(draft, replace(typed, npc=True) if subject == NEW_NPC else typed, stored)
    if stored:
        rewrite(draft, stored, new)
    else:
        welcome(draft, [new], context.caller.user)
    return record(draft, Kind.SHEET)


def edit_form(context: CallContext, name: str | None) -> Reply:
    return form(context, CampaignDraft(context).roster().actor(name).id)


def edit_field(context: CallContext, name: str | None, field: str | None, value: str | None) -> Reply:
    draft = CampaignDraft(context)
    if not (field and value):
        raise Refusal("field-and-value")
    stored = draft.roster().actor(name)
    edit = set_field(draft.game, stored, field, value, draft.scene.settings)
    if edit.root in GM_FIELDS and not context.is_gm:
        raise Refusal("field-is-the-gms", field=Term("field", edit.root))
    rewrite(draft, stored, edit.character)
    return record(draft, Kind.SHEET)


def _stored(draft: CampaignDraft, subject: int) -> Any | None:
    return draft.roster().require_control(draft.scene[subject]) if subject > 0 else None


def _fingerprint(draft: CampaignDraft, stored: Any | None) -> str:
    shown = [stored.name, *(box.text for box in form_boxes(draft.game, stored, "en"))] if stored else []
    return blake2b(repr(shown).encode(), digest_size=4).hexdigest()
